"""Grades one exercise: the faults in its givens, then its claims, then its answers."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from pcagen.checker import notation
from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.choices import read_choice
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.grading.faults import faults_in
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.model import Exercise
from pcagen.checker.questions import by_hand, in_order, is_by_hand, mark_all, question_named
from pcagen.checker.questions.find_error import Correction, FirstError
from pcagen.checker.questions.kind import Question
from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import phrasebook, say


@frozen
class Report:
    exercise: Exercise
    faults: tuple[str, ...]
    claims: Mapping[str, Verdict]
    answer: Mapping[str, Verdict]
    # The share of a step's marks that follow-through earns.
    follow_credit: Fraction = Fraction(1)

    @property
    def broken(self) -> bool:
        return bool(self.faults) or any(
            claim.status in ("wrong", "follows") for claim in self.claims.values()
        )

    @property
    def all_correct(self) -> bool:
        verdicts = (*self.claims.values(), *self.answer.values())
        return not self.faults and all(one.status in ("correct", "readable", "waiting") for one in verdicts)

    @cached_property
    def _parts(self) -> dict[str, Fraction]:
        return self.exercise.parts

    @cached_property
    def waiting(self) -> dict[str, Fraction]:
        """The parts that a person marks, with their worth. `score` and `max_score` leave them out."""
        return {name: marks for name, marks in self._parts.items() if is_by_hand(name)}

    def worth(self, step: str) -> Fraction:
        if self.exercise.problem is None or self.answer[step].status in ("ungraded", "waiting"):
            return Fraction(0)
        return self._parts.get(step, Fraction(0))

    def earned(self, step: str) -> Fraction:
        status = self.answer[step].status
        if status == "correct":
            return self.worth(step)
        return self.worth(step) * self.follow_credit if status == "follows" else Fraction(0)

    @property
    def score(self) -> Fraction:
        return sum(map(self.earned, self.answer), Fraction(0))

    @property
    def max_score(self) -> Fraction:
        return sum(map(self.worth, self.answer), Fraction(0))


def grade(
    exercise: Exercise, analysis: Analysis | None = None, follow_credit: Fraction = Fraction(1)
) -> Report:
    """Pass the problem's `analysis` to share its work between many answers."""
    typed = dict.fromkeys((*exercise.marks, *exercise.extra), "") | dict(exercise.answer)
    if not exercise.has_givens:
        return Report(exercise, (), {}, {name: _readability(name, typed) for name in in_order(typed)})
    analysis = analysis or Analysis(exercise.givens)
    faults = faults_in(analysis)
    messages = tuple(fault.message for fault in faults)
    if any(fault.fatal for fault in faults):
        return Report(
            exercise,
            messages,
            dict.fromkeys(exercise.claims, _ungraded("not_checked")),
            dict.fromkeys(typed, _ungraded("not_marked")),
        )
    claims: dict[str, Verdict] = {}
    if exercise.claims:
        # Most runs grade an answer, and never need the audit's code.
        from pcagen.checker.questions.audit import audit

        claims = audit(analysis, exercise.claims)
    report = Report(exercise, messages, claims, mark_all(analysis, typed), follow_credit)
    if report.broken:
        kept = {
            name: verdict if verdict.status == "correct" else _ungraded("not_marked")
            for name, verdict in report.answer.items()
        }
        return Report(exercise, messages, claims, kept)
    return report


def _ungraded(reason: str) -> Verdict:
    return Verdict("ungraded", message=say(f"checker/grading.{reason}"))


def _read_like(name: str, answer: Mapping[str, str]) -> Question:
    """A correction has the form of the step that the student has named as wrong."""
    question = question_named(name)
    if isinstance(question, Correction):
        with suppress(UnreadableError):
            named = question_named(read_choice(answer.get(FirstError.name, ""), FirstError.choices))
            return question if named.choices else named
    return question


def _readability(name: str, answer: Mapping[str, str]) -> Verdict:
    """All that can be said without the problem."""
    text = answer[name]
    if is_by_hand(name):
        return by_hand.waiting()
    if is_blank(text):
        return Verdict("missing")
    step = _read_like(name, answer)
    depth = {"number": 0, "square": 2, "table": 2, "weights": 2}.get(step.form, 1)
    try:
        if step.choices:
            return Verdict(
                "readable",
                message=say(
                    "checker/grading.read_as", value=phrasebook().answer(read_choice(text, step.choices))
                ),
            )
        typed = notation.read(
            text,
            lambda typed: len(typed.extent) == depth,
            combination=step.is_direction,
            polynomial=step.form == "coefficients",
        )
    except UnreadableError as error:
        return Verdict("unreadable", message=str(error))
    return Verdict("readable", message=say("checker/grading.read_as", value=typed))
