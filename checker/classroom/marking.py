"""Marks one person. The key decides the problems, the steps and the marks; a file gives only answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from fractions import Fraction
from functools import cached_property
from typing import Literal

from pcagen.checker.classroom import file_choice
from pcagen.checker.classroom.key import Key, Sheet, numbers_of, worth
from pcagen.checker.classroom.notes import Note, note
from pcagen.checker.classroom.people import Person
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions import find_question
from pcagen.checker.questions.report import Report, grade
from pcagen.checker.support.errors import quoted

Status = Literal["marked", "marked by hand", "unreadable", "unmatched", "missing"]
# (exercise, step). Without a step it is a whole exercise, and without either the whole sheet.
Part = tuple[str, str]
WHOLE: Part = ("", "")


@dataclass(frozen=True)
class Regrade:
    # None for a note alone.
    marks: Fraction | None
    note: str


@dataclass(frozen=True)
class Result:
    person: Person
    # None where it is not known which sheet is theirs.
    sheet: Sheet | None
    submission: Submission | None
    # One for each problem of the sheet, or none if no file could be marked.
    reports: tuple[Report, ...]
    notes: tuple[Note, ...]
    max_score: Fraction
    regrades: Mapping[Part, Regrade] = field(default_factory=dict)

    @property
    def status(self) -> Status:
        if self.reports:
            return "marked"
        if self.score is not None:
            return "marked by hand"
        return "missing" if not self.submission else "unmatched" if self.submission.file else "unreadable"

    @cached_property
    def earned(self) -> dict[Part, Fraction]:
        """The marks of each step, each problem and the whole. A wider regrade overrules a narrower one."""
        by_hand = {part: one.marks for part, one in self.regrades.items() if one.marks is not None}
        if not self.reports and not by_hand.keys() - {WHOLE}:
            return by_hand
        earned = {(one.exercise.id, step): one.earned(step) for one in self.reports for step in one.answer}
        earned |= by_hand
        for task in self.sheet or ():
            id = task.exercise.id
            earned.setdefault((id, ""), _total([earned.get((id, step)) for step in task.exercise.marks]))
        earned.setdefault(WHOLE, _total([earned[task.exercise.id, ""] for task in self.sheet or ()]))
        return earned

    @property
    def score(self) -> Fraction | None:
        """None is not zero: nothing was marked."""
        return self.earned.get(WHOLE)

    @property
    def doubtful_steps(self) -> list[tuple[Report, str]]:
        """What the checker could not judge, and no regrade has settled."""
        return [
            (report, step)
            for report in self.reports
            for step, verdict in report.answer.items()
            if verdict.status in ("unreadable", "imprecise")
            and self.regrades.keys().isdisjoint(((report.exercise.id, step), (report.exercise.id, ""), WHOLE))
        ]

    @property
    def doubts(self) -> list[Note]:
        """The notes that need a look. A mark for the whole sheet shows that it has had one."""
        settled = WHOLE in self.regrades and self.regrades[WHOLE].marks is not None
        return [
            one for one in self.notes if one.needs_a_look and (not settled or one.kind == "not-in-gradebook")
        ]


def _total(marks: Sequence[Fraction | None]) -> Fraction:
    return sum(filter(None, marks), Fraction(0))


def mark(person: Person, key: Key, follow_credit: Fraction, due: datetime | None) -> Result:
    files = file_choice.newest_first(person.submissions)
    counted = files[0] if files else None
    notes = [*(file_choice.notes_on_files(files) if files else ()), *person.notes]
    notes += file_choice.notes_on_time(person, counted, due)
    owner = _sheet_owner(person, counted, key)
    sheet = None if owner is None else key.sheets[owner]
    reports: tuple[Report, ...] = ()
    if counted and counted.file and sheet:
        written = [one for one in counted.file.exercises if one.student in ("", owner, counted.student)]
        paired = _paired(sheet, written)
        reports = tuple(
            grade(replace(task.exercise, answer=_asked(task.exercise, own)), task.analysis, follow_credit)
            for task, own in zip(sheet, paired, strict=True)
        )
        notes += _notes_on_problems(key, sheet, paired, reports)
        notes += _notes_on_answers(counted, written, paired, reports)
    elif key.audience == "roster" and not sheet:
        notes.append(note("not-on-roster"))
    elif counted and counted.file:
        notes.append(note("no-version", versions=", ".join(key.sheets)))
    return Result(
        person, sheet, counted, reports, tuple(notes), worth(sheet or next(iter(key.sheets.values())))
    )


def _sheet_owner(person: Person, submission: Submission | None, key: Key) -> str | None:
    if key.audience == "everybody":
        return ""
    if key.audience == "roster":
        return person.id if person.on_roster else None
    if not submission or not submission.file:
        return None
    stated = next((code for code in key.sheets if code.casefold() == submission.student.casefold()), None)
    return stated or key.owner_of_problems(one.problem for one in submission.file.exercises if one.problem)


def _paired(sheet: Sheet, written: Sequence[Exercise]) -> list[Exercise | None]:
    """Pairs exercises by their ids, unless their numbers show that they were renumbered."""
    by_id = {one.id: one for one in written}
    paired = {task.exercise.id: by_id.get(task.exercise.id) for task in sheet}
    for task in sheet:
        own, givens = paired[task.exercise.id], task.exercise.givens
        if own is None or (own.problem and not _same_numbers(own.problem, givens)):
            moved = (one for one in written if one.problem and _same_numbers(one.problem, givens))
            if found := next(moved, None):
                paired = {id: None if one is found else one for id, one in paired.items()}
                paired[task.exercise.id] = found
    return list(paired.values())


def _same_numbers(first: Problem, second: Problem) -> bool:
    return first == second or numbers_of(first) == numbers_of(second)


def _asked(exercise: Exercise, written: Exercise | None) -> dict[str, str]:
    """A step that was not asked is dropped, or it could be made up to earn follow-through."""
    return {step: written.answer.get(step, "") if written else "" for step in exercise.marks}


def _notes_on_problems(
    key: Key, sheet: Sheet, paired: Sequence[Exercise | None], reports: Sequence[Report]
) -> Iterator[Note]:
    changed = {
        task.exercise.id: own.problem
        for task, own in zip(sheet, paired, strict=True)
        if own and own.problem and not _same_task(own.problem, task.exercise.givens)
    }
    other = key.owner_of_problems(changed.values()) if changed else None
    if other is None or key.sheets[other] is sheet:
        if changed:
            yield note("edited-problem", problems=", ".join(changed))
        other = key.owner_of_answers(reports)
    if other is not None and key.sheets[other] is not sheet:
        yield note("other-sheet", owner=Person(other, key.names.get(other, "")).label)


def _same_task(first: Problem, second: Problem) -> bool:
    rules = [(one.divisor, one.standardize, one.unit, one.keep) for one in (first, second)]
    return rules[0] == rules[1] and _same_numbers(first, second)


def _notes_on_answers(
    submission: Submission,
    written: Sequence[Exercise],
    paired: Sequence[Exercise | None],
    reports: Sequence[Report],
) -> Iterator[Note]:
    if submission.file and (submission.file.options or any(one.cell for one in written)):
        yield note("looks-like-key")
    used = {id(one) for one in paired}
    if strays := [
        one.id for one in written if id(one) not in used and not all(map(is_blank, one.answer.values()))
    ]:
        yield note("unknown-problem", problems=", ".join(strays))
    typed = (item for one in written for item in one.answer.items())
    if misspelt := dict.fromkeys(
        name for name, text in typed if not find_question(name) and not is_blank(text)
    ):
        yield note("unknown-step", steps=", ".join(map(quoted, list(misspelt)[:5])))
    if all(verdict.status == "missing" for report in reports for verdict in report.answer.values()):
        yield note("no-answers")
