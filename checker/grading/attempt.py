"""A typed value for one step, and the roundings that may explain it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from pcagen.checker.analysis import Analysis
from pcagen.checker.comparing.comparers import FAR, Reference
from pcagen.checker.comparing.reading import DECIMALS, FEWEST_DECIMALS, FEWEST_DIGITS, Reading
from pcagen.checker.grading.tolerance import Tolerance, Values, Way, far_limit
from pcagen.checker.steps import Step
from pcagen.checker.steps.work import UNROUNDED, Precision, Quotient, truth
from pcagen.checker.support.frozen import frozen

# A published solution hides its intermediate results. Misprints in real ones begin at about 0.4%.
CLAIM_SHARE = 0.002


class Shown(NamedTuple):
    """How finely somebody wrote their earlier steps."""

    # The most significant digits.
    digits: int = 0
    # The decimals of the last step that had any.
    places: int | None = None
    # Some step had two decimals or more, so they do not round everything to one decimal.
    is_fine: bool = False

    def after(self, reading: Reading) -> "Shown":
        is_fine = self.is_fine or (reading.places or 0) >= FEWEST_DECIMALS
        return Shown(max(self.digits, reading.digits), reading.places or self.places, is_fine)


@frozen
class Attempt:
    step: Step
    reading: Reading
    tolerance: Tolerance
    is_claim: bool = False
    shown: Shown = Shown()

    @property
    def analysis(self) -> Analysis:
        return self.tolerance.analysis

    @cached_property
    def fair(self) -> Precision | None:
        """They round as finely as they write, and what the sheet asks for is always enough.

        More than one decimal short of that, the bound would be so wide that it says nothing.
        """
        places = self.reading.places
        if self.step.is_exact or not (places or self.is_claim):
            return None
        needed = self.tolerance.needed_decimals(self.step)
        if self.is_claim:
            return Precision(max(places or needed, needed - 1), of_givens=True)
        decimals = min(max(places or 0, needed - 1), needed)
        # A factor may have more digits than the rest, and still move a large value.
        factors = {
            start + more for start in (decimals, max(places or 0, decimals)) for more in range(DECIMALS)
        }
        return Precision(decimals, factors=tuple(sorted(factors)))

    @cached_property
    def as_asked(self) -> Precision | None:
        """They keep all the decimals that are needed, and see a quotient that comes out whole."""
        if self.is_claim or not self.fair:
            return self.fair
        needed = self.tolerance.needed_decimals(self.step)
        factors = tuple(count for count in self.fair.factors if count >= needed)
        return Precision(needed, factors=factors, factors_from=Quotient.SHORT)

    @property
    def shows_fewer_decimals(self) -> bool:
        """One decimal does not count, since 25.7 is more often 25.700 with its zeros dropped."""
        shown = (self.reading.places or 0, self.shown.places or 0)
        return any(FEWEST_DECIMALS <= places < self.tolerance.needed_decimals(self.step) for places in shown)

    @property
    def _places(self) -> int | None:
        """Rounded equations can have a solution in whole numbers."""
        return self.reading.places or (self.shown.places if self.step.is_direction else None)

    @property
    def may_be_rounded(self) -> bool:
        return not (self.is_claim or self.step.is_exact) and bool(self._places or self.reading.slack.any())

    @cached_property
    def coarse(self) -> Precision | None:
        """They keep a decimal less than is needed, or only the digits that they show, or multiply by 0.33."""
        if not self.may_be_rounded:
            return None
        kept = max(self._places or FEWEST_DECIMALS, FEWEST_DECIMALS * self.shown.is_fine)
        decimals = min(kept, self.tolerance.needed_decimals(self.step) - 1)
        factors = tuple(sorted({FEWEST_DECIMALS, DECIMALS, max(decimals, DECIMALS)}))
        return Precision(
            decimals,
            max(FEWEST_DIGITS, self.reading.digits, self.shown.digits),
            factors,
            may_cut=decimals == self.reading.places,
        )

    @cached_property
    def bare(self) -> Reading:
        return replace(self.reading, slack=0 * self.reading.slack)

    def matches(self, reference: Reference) -> bool:
        step = self.step
        if step.comparer.matches(self.reading, reference):
            return True
        if not (self.is_claim and self.reading.slack.any()):
            return False
        floor = step.scale(truth(self.analysis)) if step.scale else 0.0
        return step.comparer.matches(self.bare, step.comparer.around(reference.value, CLAIM_SHARE, floor))

    def is_near(self, reference: Reference, share: float = FAR) -> bool:
        """A claim may be printed as roughly as its author likes, so it keeps its slack."""
        reading = self.reading if self.is_claim else self.bare
        return self.step.comparer.matches(reading, far_limit(self.step, reference, self.analysis, share))

    def explained(self, written: Values, precision: Precision | None) -> Iterator[Way]:
        """The ways of working from these values that can lead to the typed one."""
        return (
            way for way in self.tolerance.ways(self.step, written, precision) if self.matches(way.reference)
        )

    def freely_chosen(self, written: Values) -> Iterator[Way]:
        """The ways in which the typed value is one of many that these values allow."""
        ways = self.tolerance.ways_towards(self.step, self.reading.values, written, self.fair or UNROUNDED)
        return (way for way in ways if self.matches(way.reference))

    def fits(self, bases: Iterable[Values], precision: Precision | None) -> bool:
        return any(any(self.explained(base, precision)) for base in bases)
