"""Works a problem as people who round too roughly really do, with one habit in each trial.

A bound on such rounding is so wide that it would explain invented values too. To give a typed value to its
last digit says far more.
"""

from itertools import product

import numpy as np

from pcagen.checker.analysis import SAME, Analysis, Array, floats
from pcagen.checker.comparing.comparers import Mask
from pcagen.checker.comparing.reading import DECIMALS, FEWEST_DECIMALS, FEWEST_DIGITS
from pcagen.checker.grading.attempt import Attempt
from pcagen.checker.grading.tolerance import Values
from pcagen.checker.steps.work import Derived, Precision, Quantity, Work, fixed

# Each is a count, whether it counts significant digits or decimals, and whether the rest is cut off.
_STYLES = (
    *((count, False, False) for count in range(1, DECIMALS + 2)),
    *((count, False, True) for count in (FEWEST_DECIMALS, DECIMALS)),
    *((count, True, False) for count in (FEWEST_DIGITS, FEWEST_DIGITS + 1)),
)
# Each style comes with every choice of the last four flags. Trial 0 rounds nothing, so its row is a stand-in.
_HABITS = [(*style, *flags) for style in _STYLES for flags in product((False, True), repeat=4)]
_COUNT, *_FLAGS = np.transpose([_HABITS[0], *_HABITS])
_SIGNIFICANT, _CUTS, _ROUNDS_ALL, _TAKES_LAST_ROUTE, _MEAN_BY_FACTOR, _SUMS_BY_FACTOR = np.array(_FLAGS, bool)


class RoughWork(Work):
    is_replay = True

    def __init__(self, analysis: Analysis, written: Values) -> None:
        super().__init__(analysis, written, Precision(FEWEST_DECIMALS, FEWEST_DIGITS))

    def rounded(self, values: Array) -> Array:
        return _rounded(values, _SIGNIFICANT)

    def perhaps_rounded(self, values: Array) -> Array:
        return np.where(_ROUNDS_ALL, self.rounded(values), values)

    def total(self, terms: Array, axis: int = 0) -> Array:
        return floats(self.rounded(terms).sum(axis))

    def divided(self, values: Array, divisor: int, purpose: str = "sums") -> Array:
        return _over(values, fixed(divisor), _MEAN_BY_FACTOR if purpose == "mean" else _SUMS_BY_FACTOR)

    def over_length(self, values: Array, length: Array) -> Array:
        return _over(values, length, _SUMS_BY_FACTOR)

    def moved(self, values: Array, amounts: Array | float) -> Array:
        return values

    def unknown_route(self, quantity: Quantity) -> Derived:
        first, *_ = routes = self.agreeing_routes(quantity)
        last = routes[-1]
        return Derived(
            np.where(_TAKES_LAST_ROUTE, last.trials, first.trials), first.relied_on | last.relied_on
        )


def _over(values: Array, divisor: Array, takes_factor: Mask) -> Array:
    return floats(values * np.where(takes_factor, _rounded(1 / divisor, np.True_), 1 / divisor))


def _rounded(values: Array, is_significant: Mask | np.bool_) -> Array:
    sizes = np.abs(values)
    leading = np.floor(np.log10(np.where(sizes > 0, sizes, 1)) + SAME)
    place = 10.0 ** (np.where(is_significant, leading + 1, 0) - _COUNT)
    trials = np.sign(values) * np.floor(sizes / place + np.where(_CUTS, SAME, 0.5 + SAME)) * place
    trials[..., 0] = values[..., 0]
    return floats(trials)


def is_replayed(attempt: Attempt, written: Values, may_keep_one: bool) -> bool:
    """Whether some habit leads from these values to the typed one. The roughest keeps one decimal."""
    step, typed, work = attempt.step, attempt.reading.values, RoughWork(attempt.analysis, written)
    if work.precision is None or typed.shape != step.shape(attempt.analysis):
        return False
    # No habit rounds to whole numbers, so 5 stands for 5.0.
    reading = attempt.reading if attempt.reading.places else attempt.bare
    # People may write more decimals than they carry, but whoever keeps only one does not write 0.7211.
    ends_rounded = (
        np.isclose(work.rounded(fixed(typed)), fixed(typed), SAME, 0).reshape(typed.size, -1).all(0)
    )
    for derived in work.by_each_route(step):
        trials = np.where(ends_rounded, work.rounded(derived.trials), derived.trials)
        trials = trials[..., (ends_rounded & may_keep_one) | (_COUNT >= FEWEST_DECIMALS)]
        distances = np.nan_to_num(step.comparer.apart(typed, trials), nan=np.inf)
        nearest = trials[..., [distances.argmin()]]
        if np.isfinite(nearest).all() and step.comparer.matches(reading, step.reference(nearest)):
            return True
    return False
