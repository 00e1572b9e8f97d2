"""Tells a value that was only rounded too roughly from one that is wrong."""

from dataclasses import replace
from functools import cached_property

from pcagen.checker.comparing.comparers import Reference
from pcagen.checker.comparing.reading import FEWEST_DECIMALS, FEWEST_DIGITS
from pcagen.checker.grading.attempt import Attempt
from pcagen.checker.grading.diagnosis import Finding
from pcagen.checker.grading.entries import Entry
from pcagen.checker.grading.rough_work import is_replayed
from pcagen.checker.grading.tolerance import Bases
from pcagen.checker.steps.work import UNROUNDED, Precision
from pcagen.checker.support.frozen import frozen

# Rounding that could move a step by this share of its size would explain anything, so it is presumed only of
# somebody whose earlier steps have shown it.
_SENSELESS = 0.3


@frozen
class Roughness:
    """The rougher the rounding that a value needs, the more easily a known mistake or a slip outweighs it."""

    attempt: Attempt
    entry: Entry
    bases: Bases
    finding: Finding
    # An earlier step of this writer was too rough to count.
    is_shown: bool

    def explains(self) -> bool:
        attempt = self.attempt
        if attempt.is_claim:
            return False
        if attempt.step.is_exact:
            # A count may be read off the writer's own rounded shares.
            return any(attempt.explained(self.bases.own, UNROUNDED))
        if attempt.may_be_rounded and (
            self._is_cut_short() or self._fits_as_written() or self._fits_more_coarsely()
        ):
            return True
        return bool(attempt.may_be_rounded or attempt.shown.digits) and self._is_replayed()

    @cached_property
    def _rough(self) -> Attempt:
        return replace(self.attempt, reading=self.entry.reading("coarse"))

    @cached_property
    def _is_mistake(self) -> bool:
        """A mistake gives 0.9 or (0.6, 0.8) by chance too easily."""
        reading, count = self.attempt.reading, self.attempt.reading.values.size
        is_short = count * reading.digits < FEWEST_DIGITS and (count == 1 or reading.places)
        return self.finding.is_exact and not is_short

    def _is_cut_short(self) -> bool:
        """Nothing but the value itself was rounded."""
        if self.finding.is_traced or (self._is_mistake and not self.attempt.reading.places):
            return self.attempt.fits(self.bases, None)
        return self.attempt.fits(self.bases, None) or any(self._rough.explained(self.bases.true, None))

    def _fits_as_written(self) -> bool:
        places = self.attempt.reading.places or 0
        if places < FEWEST_DECIMALS or (self._is_mistake and not self.is_shown):
            return False
        return self.attempt.fits(self.bases, Precision(places))

    def _fits_more_coarsely(self) -> bool:
        if self._is_mistake or self.finding.is_traced:
            return False
        ways = self._rough.explained(self.bases.own, self.attempt.coarse)
        return any(self.is_shown or self._is_sensible(way.reference) for way in ways)

    def _is_sensible(self, reference: Reference) -> bool:
        reach = self.attempt.step.comparer.reach(reference)
        return self._rough.is_near(reference) or reach.max() <= _SENSELESS * abs(reference.value).max()

    def _is_replayed(self) -> bool:
        """To outweigh a mistake, a habit must agree with their earlier work, and show there or do little."""
        attempt = self.attempt
        if not self._is_mistake:
            return any(
                is_replayed(attempt, base, may_keep_one=self.is_shown or not attempt.shown.is_fine)
                for base in self.bases
            )
        ways = attempt.tolerance.ways(attempt.step, self.bases.own, None)
        is_likely = self.is_shown or any(attempt.is_near(way.reference) for way in ways)
        return is_likely and is_replayed(attempt, self.bases.own, may_keep_one=self.is_shown)
