"""Lays one file's answers against the problems of a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from pcagen.checker.classroom.key import Sheet, numbers_of
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions.report import Report, grade
from pcagen.checker.support.frozen import unique

# For each problem of the sheet, what the student wrote for it.
Paired = Sequence[Exercise | None]


@unique
class Attempt:
    submission: Submission
    sheet: Sheet
    # The id or the version code under which the key has the sheet.
    owner: str

    @cached_property
    def written(self) -> list[Exercise]:
        exercises = self.submission.file.exercises if self.submission.file else ()
        return [one for one in exercises if one.student in ("", self.owner, self.submission.student)]

    @cached_property
    def paired(self) -> Paired:
        """Pairs exercises by their ids, unless their numbers show that they were renumbered."""
        by_id = {one.id: one for one in self.written}
        paired = {task.exercise.id: by_id.get(task.exercise.id) for task in self.sheet}
        for task in self.sheet:
            own, givens = paired[task.exercise.id], task.exercise.givens
            if own is None or (own.problem and not same_numbers(own.problem, givens)):
                moved = (one for one in self.written if one.problem and same_numbers(one.problem, givens))
                if found := next(moved, None):
                    paired = {id: None if one is found else one for id, one in paired.items()}
                    paired[task.exercise.id] = found
        return list(paired.values())

    @cached_property
    def answers(self) -> list[dict[str, str]]:
        """For each problem of the sheet, the asked steps that are filled in."""
        return [
            {step: text for step, text in _asked(task.exercise, own).items() if not is_blank(text)}
            for task, own in zip(self.sheet, self.paired, strict=True)
        ]


def same_numbers(first: Problem, second: Problem) -> bool:
    return first == second or numbers_of(first) == numbers_of(second)


def graded(sheet: Sheet, paired: Paired, follow_credit: Fraction = Fraction(1)) -> tuple[Report, ...]:
    return tuple(
        grade(replace(task.exercise, answer=_asked(task.exercise, own)), task.analysis, follow_credit)
        for task, own in zip(sheet, paired, strict=True)
    )


def _asked(exercise: Exercise, written: Exercise | None) -> dict[str, str]:
    """A step that was not asked is dropped, or it could be made up to earn follow-through."""
    return {step: written.answer.get(step, "") if written else "" for step in exercise.marks}
