"""Marks the steps of one piece of work in order, carrying the writer's own values forward."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from pcagen.checker.analysis import Analysis, floats
from pcagen.checker.comparing.comparers import FAR, Reference
from pcagen.checker.comparing.reading import DECIMALS, Reading
from pcagen.checker.grading import diagnosis
from pcagen.checker.grading.attempt import Attempt, Shown
from pcagen.checker.grading.choices import before_reason, read_choice
from pcagen.checker.grading.entries import Entry, read_entry
from pcagen.checker.grading.flaws import Flaws
from pcagen.checker.grading.follow_through import Bar, Trail
from pcagen.checker.grading.hints import hint, imprecise
from pcagen.checker.grading.rough_work import is_replayed
from pcagen.checker.grading.roughness import Roughness
from pcagen.checker.grading.tolerance import (
    Bases,
    Tolerance,
    Values,
    Way,
    far_limit,
    free_choices,
    true_reference,
)
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.steps import Step
from pcagen.checker.steps.work import UNROUNDED, Precision, Work
from pcagen.checker.support.errors import UnreadableError

# A value that is off by no more than this share of its size hides no slip worth a mark.
_SLIGHT = 0.01


class Marker:
    def __init__(self, analysis: Analysis, claims: bool = False) -> None:
        self.analysis = analysis
        self.claims = claims
        self.trail = Trail(analysis)
        self._tolerance = Tolerance(analysis)
        self._flaws = Flaws(self.trail)
        self._shown = Shown()

    def mark(self, step: Step, text: str) -> Verdict:
        if step.choices:
            choice = read_choice(text, step.options(self.analysis.problem))
            return replace(self._mark_choice(step, choice), entry=choice)
        try:
            entry = read_entry(step, text, self.analysis, self.claims)
        except UnreadableError:
            if (value := before_reason(text)) in ("", text):
                raise
            entry = read_entry(step, value, self.analysis, self.claims)
        # A slip can carry a share past 1, where it would be taken for a percentage.
        if entry.as_typed and self._followed(
            Attempt(step, entry.as_typed.reading("answer"), self._tolerance)
        ):
            entry = entry.as_typed
        return replace(self._mark_entry(entry), entry=entry)

    def right_from_the_givens(self, entry: Entry) -> Verdict | None:
        """A bound on so many unshown steps would hide a slip, so a real rounding must give three decimals."""
        attempt = Attempt(entry.step, entry.reading("answer"), self._tolerance)
        if (attempt.reading.places or 0) < DECIMALS or not is_replayed(attempt, {}, may_keep_one=False):
            return None
        verdict = replace(self._mark_entry(entry), entry=entry)
        return verdict if verdict.status == "correct" else None

    def _mark_choice(self, step: Step, choice: str) -> Verdict:
        position = floats(step.options(self.analysis.problem).index(choice))
        attempt = Attempt(step, Reading(position, 0 * position), self._tolerance)
        if attempt.matches(true_reference(step, self.analysis)):
            return Verdict("correct")
        followed = self._followed(attempt)
        return followed[0] if followed else Verdict("wrong", message=hint(None, step.family))

    def _mark_entry(self, entry: Entry) -> Verdict:
        step, trail = entry.step, self.trail
        reading = entry.reading("claim" if self.claims else "answer")
        attempt = Attempt(step, reading, self._tolerance, self.claims, self._shown)
        self._shown = self._shown.after(reading)
        if not entry.fits:
            return diagnosis.wrong_layout(attempt, trail.written)
        if step.is_direction and not reading.values.any():
            if trail.is_rounded_away(step):
                return imprecise(self._tolerance.decimals(step))
            return Verdict("wrong", "zero-vector", hint("zero-vector", step.family))
        chosen = free_choices(step, Work(self.analysis, trail.right), reading.values)
        if self._is_right(attempt, chosen):
            if flawed := self._flaws.of(attempt, entry):
                trail.add_wrong(step, reading)
                return flawed
            trail.add_right(step, reading)
            return Verdict("correct")
        if followed := self._followed(attempt):
            verdict, bar = followed
            trail.add_followed(step, reading, bar)
            if trail.rough.issuperset(verdict.sources):
                trail.rough.add(step.name)
            return verdict if bar else self._flaws.of(attempt, entry) or verdict
        return self._mark_wrong(entry, attempt, chosen)

    def _is_right(self, attempt: Attempt, chosen: Values) -> bool:
        step, right = attempt.step, self.trail.right
        true = true_reference(step, self.analysis, chosen)
        if attempt.matches(true):
            reading, most = attempt.reading, step.comparer.most_lost
            is_fine = not np.count_nonzero(reading.slack > most * np.abs(reading.values))
            if is_right := self.claims or is_fine or attempt.is_near(true, most):
                self.trail.settle(step, reading, true.value)
            return is_right
        if step.is_exact or not attempt.is_near(true):
            return False
        bases = Bases(chosen, {**chosen, **right})
        if self._fits(attempt, bases, attempt.as_asked):
            return True
        # A decimal less makes the bound ten times as wide, and wide enough to hide a slip.
        if not self._fits(attempt, bases, attempt.fair):
            return False
        is_slight = attempt.shows_fewer_decimals and attempt.matches(
            far_limit(step, true, self.analysis, _SLIGHT)
        )
        return any(is_replayed(attempt, base, may_keep_one=False) for base in bases) or (
            is_slight and not diagnosis.is_known_mistake(attempt, bases)
        )

    def _fits(self, attempt: Attempt, bases: Bases, precision: Precision | None) -> bool:
        """Digits that were carried and not written must agree with those that were."""
        settled = {**self.trail.settled, **bases.true}
        is_carried = attempt.fits([bases.true], precision) and attempt.fits([settled], precision)
        return is_carried or attempt.fits([bases.own], precision)

    def _followed(self, attempt: Attempt) -> tuple[Verdict, Bar | None] | None:
        """The best that can be said of a value, if it is rightly worked from the writer's own wrong ones."""
        barred = None
        for way in self._ways_on(attempt):
            if way.sources and _says_enough(attempt, way.reference):
                value = attempt.reading.values if attempt.step.is_direction else way.reference.value
                judged = self.trail.judged(attempt.step, value, way.sources)
                if judged[1] is None:
                    return judged
                if judged[1] == "trivial" and self.trail.rough >= way.sources:
                    judged = imprecise(self._tolerance.decimals(attempt.step)), "trivial"
                barred = barred or judged
        return barred

    def _ways_on(self, attempt: Attempt) -> Iterator[Way]:
        """Those that round nothing come first, since they are many times quicker to work out."""
        for written in self.trail.mistaken():
            yield from attempt.explained(written, UNROUNDED)
        for written in self.trail.starts():
            yield from attempt.explained(written, attempt.fair or UNROUNDED)
        yield from attempt.freely_chosen(self.trail.written)

    def _mark_wrong(self, entry: Entry, attempt: Attempt, chosen: Values) -> Verdict:
        step, reading, trail = attempt.step, attempt.reading, self.trail
        bases = Bases(chosen, {**chosen, **trail.written})
        finding = diagnosis.diagnose(attempt, bases)
        trail.suspect(step, finding.suspects)
        roughness = Roughness(attempt, entry, bases, finding, is_shown=bool(trail.rough))
        if trail.is_rounded_away(step) or roughness.explains():
            trail.add_wrong(step, reading)
            trail.rough.add(step.name)
            return imprecise(self._tolerance.decimals(step))
        is_foreign = step.ties_work_to_data and not finding.verdict.mistake
        trail.add_wrong(step, reading, "foreign" if is_foreign else None)
        return finding.verdict


def _says_enough(attempt: Attempt, reference: Reference) -> bool:
    """Its own last place may take more of a value than earlier roundings may."""
    is_plain = attempt.matches(Reference(reference.value, 0 * reference.spread))
    return attempt.is_near(reference, attempt.step.comparer.most_lost if is_plain else FAR)
