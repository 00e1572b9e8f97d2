"""From the data to the matrix that is analyzed: the mean, the centering, covariances and correlations."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats
from pcagen.checker.comparing.comparers import EXACT
from pcagen.checker.comparing.reading import DECIMALS
from pcagen.checker.model import Problem
from pcagen.checker.steps import mistakes, needs, objections, slips, what_if
from pcagen.checker.steps.step import Earlier, Mistake, Step
from pcagen.checker.steps.work import Quantity, Work, fixed

# It is never rounded, so routes read it with `unrounded`. It is written only where a datum was miscopied.
DATA = Quantity("data", (lambda work: fixed(work.analysis.data),))
# It is written only where the rows were miscounted.
_DIVISOR = Quantity("divisor", (lambda work: fixed(work.problem.divide_by),))


def diagonal(matrix: Array) -> Array:
    return matrix.diagonal().T


def _mirrored(matrix: Array) -> Array:
    """People work out the upper triangle, and copy it."""
    return np.where(slips.lower_triangle(len(matrix)), matrix.swapaxes(0, 1), matrix)


def _forecast(analysis: Analysis) -> int:
    if spectrum := analysis.problem.eigenvalues:
        return 0 if 2 * max(spectrum) > sum(spectrum) else 1
    together = analysis.exact_covariance[0][1]
    return 0 if together > 0 else 1 if together < 0 else 2


YES_NO = ("yes", "no")
_TRENDS = ("rising", "falling", "flat")
FORECAST = Step(
    "forecast",
    (lambda work: fixed(_forecast(work.analysis)),),
    order=10,
    form="choice",
    comparer=EXACT,
    choices=_TRENDS + YES_NO,
    offered=lambda problem: YES_NO if problem.eigenvalues else _TRENDS,
    needs=(needs.SPECTRUM, needs.features(2)),
)


def _mean(work: Work) -> Array:
    if work.problem.mean:
        return work.given(work.problem.mean)
    data = work.unrounded(DATA)
    return work.divided(work.perhaps_rounded(data.sum(axis=0)), len(data), "mean")


def _mean_over_another_divisor(work: Work) -> Iterator[Array]:
    data = work.unrounded(DATA)
    return (data.sum(axis=0) / other for other in (len(data) - 1, 1))


def _miscopied(work: Work, changes_of_sums: Array) -> Iterator[Earlier]:
    """Any one datum that would change its column's sum by this much."""
    data = work.value(DATA)
    if data.size <= mistakes.MOST_ENTRIES:
        sizes = np.stack([changes_of_sums.round(work.problem.places or 0), changes_of_sums], axis=-1)
        yield {DATA: slips.with_one_entry_moved(data, np.broadcast_to(sizes, (*data.shape, 2)))}


def _shows_the_order(work: Work) -> bool:
    """A written mean does, unless both features have the same."""
    return CENTERED in work.written or (MEAN in work.written and len(set(work.analysis.mean)) > 1)


def _with_columns_swapped(work: Work) -> Iterator[Earlier]:
    """Two features were copied in the other order, as is easy from a story. It shows in the first step."""
    if work.problem.data and work.problem.dimension == 2 and not _shows_the_order(work):
        yield {DATA: work.unrounded(DATA)[:, ::-1]}


def _slips_before_the_mean(work: Work, typed: Array) -> Iterator[Earlier]:
    yield from _miscopied(work, (typed - work.value(MEAN)) * len(work.value(DATA)))
    yield from _with_columns_swapped(work)


MEAN: Step = Step(
    "mean",
    (_mean,),
    exact=lambda analysis: analysis.mean,
    order=110,
    is_given=lambda problem: problem.mean,
    form="features",
    needs=(needs.DATA,),
    mistakes=(
        Mistake("wrong-divisor", _mean_over_another_divisor),
        Mistake("transposed-data", lambda work: [work.unrounded(DATA).mean(axis=1)]),
    ),
    slips=_slips_before_the_mean,
)


def _centered_by_rows(work: Work) -> Array:
    data = work.unrounded(DATA)
    return floats(data - work.rounded(data.mean(axis=1, keepdims=True)))


def _standardized_too(work: Work) -> Iterator[Array]:
    if other := mistakes.standardized(work, True):
        yield other.unrounded(POINTS)


def _slips_before_centering(work: Work, typed: Array) -> Iterator[Earlier]:
    shifts = typed - work.value(CENTERED)
    yield {MEAN: slips.with_one_entry_moved(work.value(MEAN), -shifts.mean(axis=0)[:, None])}
    # A miscopied datum moves its column's mean, and so every other entry alike.
    odd = shifts - np.median(shifts, axis=0)
    yield from _miscopied(work, odd[np.abs(odd).argmax(axis=0), np.arange(odd.shape[1])])
    yield from _with_columns_swapped(work)


CENTERED = Step(
    "centered",
    (lambda work: work.unrounded(DATA) - work[MEAN],),
    exact=lambda analysis: analysis.centered,
    order=210,
    form="table",
    rests_on=lambda problem: [MEAN],
    needs=(needs.DATA,),
    mistakes=(
        Mistake("not-centered", lambda work: [work.unrounded(DATA)], is_carried=True),
        Mistake("not-standardized", _standardized_too),
        Mistake("transposed-data", lambda work: [_centered_by_rows(work)]),
    ),
    slips=_slips_before_centering,
    ties_work_to_data=True,
    objections=objections.to_deviations,
)


def scatter(work: Work, rows: Array) -> Array:
    """XᵀX, the sums of squares and products of the columns."""
    return _mirrored(work.product(rows.swapaxes(0, 1), rows))


def _covariance(work: Work) -> Array:
    if work.problem.covariance:
        return _mirrored(work.given(work.analysis.covariance))
    sums = scatter(work, work[CENTERED])
    return (
        sums / work.unrounded(_DIVISOR)
        if _DIVISOR in work.written
        else work.divided(sums, work.problem.divide_by)
    )


def _covariance_by_shortcut(work: Work) -> Array | None:
    """Σxy − n·x̄·ȳ magnifies the rounding of the mean. With an exact mean it is the usual route over again."""
    if not work.problem.data or not (
        MEAN in work.written
        or (work.precision and work.precision.digits)
        or work.factors
        or work[MEAN].shape[-1] > 1
    ):
        return None
    data, mean = work.unrounded(DATA), work[MEAN]
    correction = work.rounded(len(data) * work.perhaps_rounded(mean[:, None] * mean))
    sums = work.perhaps_rounded(scatter(work, data)) - correction
    return work.divided(_mirrored(sums), work.problem.divide_by)


def _over_another_divisor(work: Work, matrix: Step) -> Iterator[Array]:
    for other in mistakes.other_divisors(work.problem) if work.problem.rows else ():
        yield work.unrounded(matrix) * work.problem.divide_by / other


def _covariance_of_rows(work: Work) -> Iterator[Array]:
    if not work.problem.data or work.analysis.data.size > mistakes.MOST_ENTRIES:
        return
    by_rows, divisor, size = _centered_by_rows(work), work.problem.divide_by, work.problem.dimension
    yield scatter(work, by_rows) / divisor
    for rows, other in product((work[CENTERED], by_rows), {divisor, size - 1, size}):
        yield scatter(work, rows.swapaxes(0, 1)) / max(other, 1)


def _correlation_instead(work: Work) -> Iterator[Array]:
    if needs.EVERY_FEATURE_VARIES.is_met(work.analysis):
        yield work.unrounded(CORRELATION)


def _slips_in_the_data(work: Work, trace: float) -> Iterator[Earlier]:
    """The slips before the sums that would give the covariance matrix this trace."""
    if not work.problem.data or work.analysis.data.size > mistakes.MOST_ENTRIES:
        return
    divisor, values = work.problem.divide_by, (work.value(DATA), work.value(MEAN), work.value(CENTERED))
    # They may have multiplied by 0.333 for a third.
    factors = {1 / divisor, *(round(1 / divisor, decimals) for decimals in (DECIMALS, DECIMALS + 1))}
    for factor in sorted(factors):
        change = trace / factor - np.trace(work.value(COVARIANCE)) * divisor
        guesses = slips.changing_squares(*values, change, work.problem.places or 0)
        yield {CENTERED: guesses.centered}
        yield {DATA: guesses.data}
        yield {MEAN: guesses.mean}


def _with_the_rows_miscounted(work: Work) -> Iterator[Earlier]:
    """The divisor is one too large or too small."""
    if work.problem.data and (divisor := work.problem.divide_by) > 2:
        yield {_DIVISOR: floats([divisor + 1, divisor - 1])}


def _slips_before_the_sums(work: Work, typed: Array) -> Iterator[Earlier]:
    yield from _slips_in_the_data(work, float(np.trace(typed)))
    yield from _with_the_rows_miscounted(work)
    # Few swap the columns of a table, and classmates often have each other's matrix in the other order.
    if MEAN in work.written or not work.problem.table:
        yield from _with_columns_swapped(work)


def unseen_slips(work: Work, trace: float | None = None, squares: float | None = None) -> Iterator[Earlier]:
    """The slips in a covariance matrix that was not shown.

    Its trace and the sum of its squared entries, where they are known, give their size.
    """
    problem, places = work.problem, work.problem.places or 0
    has_data = problem.data and work.analysis.data.size <= mistakes.MOST_ENTRIES
    if COVARIANCE in work.written or not (has_data or problem.change):
        return
    matrix, by = work.value(COVARIANCE), problem.divide_by if has_data else 1
    if has_data:
        yield {COVARIANCE: slips.in_one_product(matrix, work.value(CENTERED), by, places)}
        if trace is None:
            yield from ({one: slips.of_small_size(work.value(one), places)} for one in (CENTERED, DATA, MEAN))
        else:
            yield from _slips_in_the_data(work, trace)
    if trace is not None:
        change = None if squares is None else (squares - (matrix * matrix).sum()) * by**2
        yield {
            COVARIANCE: slips.in_one_sum(matrix * by, (trace - np.trace(matrix)) * by, change, places) / by
        }


def _between(matrix: Array) -> float:
    """The largest entry off the diagonal."""
    return float(np.abs(matrix - np.diag(np.diag(matrix))).max())


def _is_trivial_covariance(value: Array, right: Array) -> bool:
    """With two equal variances the components are (1, ±1), whatever the covariance is."""
    evened = len(value) == 2 and value[0, 0] == value[1, 1] and right[0, 0] != right[1, 1]
    return bool(evened) or _between(value) < _between(right) / 10**DECIMALS


COVARIANCE: Step = Step(
    "covariance",
    (_covariance, _covariance_by_shortcut, *what_if.ROUTES),
    exact=lambda analysis: analysis.covariance,
    order=310,
    form="square",
    rests_on=lambda problem: [CENTERED] if problem.data else [],
    is_given=lambda problem: problem.covariance and not problem.change,
    needs=(needs.MATRIX, needs.RAW_MATRIX),
    mistakes=(
        Mistake("wrong-divisor", lambda work: _over_another_divisor(work, COVARIANCE), is_carried=True),
        Mistake("not-standardized", _correlation_instead),
        Mistake("transposed-data", _covariance_of_rows),
        *what_if.MISTAKES,
    ),
    slips=_slips_before_the_sums,
    ties_work_to_data=True,
    is_trivial=_is_trivial_covariance,
    objections=objections.to_covariance,
)


def _std(work: Work) -> Array:
    return work.given(work.problem.std) if work.problem.std else np.sqrt(np.abs(diagonal(work[COVARIANCE])))


STD = Step(
    "std",
    (_std,),
    is_given=lambda problem: problem.std or problem.correlation,
    slips=lambda work, typed: unseen_slips(work, float(typed @ typed)),
    order=510,
    form="features",
    rests_on=lambda problem: [COVARIANCE],
    needs=(needs.MATRIX, needs.RAW_MATRIX),
)


Z_SCORES = Step(
    "standardized",
    (lambda work: work[CENTERED] / work[STD],),
    order=550,
    form="table",
    rests_on=lambda problem: [CENTERED, STD],
    needs=(needs.DATA, needs.EVERY_FEATURE_VARIES),
    mistakes=(
        Mistake("not-centered", lambda work: [work.unrounded(DATA) / work[STD]]),
        Mistake("not-standardized", lambda work: [work.unrounded(CENTERED)]),
        Mistake("variance-for-std", lambda work: [work[CENTERED] / diagonal(work[COVARIANCE])]),
    ),
    ties_work_to_data=True,
    objections=objections.to_deviations,
)


def _correlation(work: Work) -> Array:
    if work.problem.correlation:
        return work[COVARIANCE]
    std = work[STD]
    return _with_ones(work[COVARIANCE] / _mirrored(work.rounded(std[:, None] * std)))


def _with_ones(matrix: Array) -> Array:
    return np.where(np.eye(len(matrix))[..., None], 1.0, matrix)


def _correlation_of_z_scores(work: Work, sets_ones: bool) -> Array | None:
    if not work.problem.data:
        return None
    matrix = work.divided(scatter(work, work[Z_SCORES]), work.problem.divide_by)
    return _with_ones(matrix) if sets_ones else matrix


CORRELATION: Step = Step(
    "correlation",
    (_correlation, *(partial(_correlation_of_z_scores, sets_ones=ones) for ones in (True, False))),
    exact=lambda analysis: analysis.correlation,
    order=610,
    form="square",
    rests_on=lambda problem: [STD],
    is_given=lambda problem: problem.correlation,
    needs=(needs.MATRIX, needs.EVERY_FEATURE_VARIES),
    mistakes=(
        Mistake("wrong-divisor", lambda work: _over_another_divisor(work, CORRELATION), is_carried=True),
        Mistake("not-standardized", lambda work: [work.unrounded(COVARIANCE)], is_carried=True),
    ),
    slips=lambda work, typed: unseen_slips(work),
    is_trivial=lambda value, right: not _between(value) and _between(right),
    objections=objections.to_correlation,
    bounded=True,
)


def analyzed(problem: Problem) -> Step:
    """The step of the matrix whose eigenvectors are the components."""
    return CORRELATION if problem.standardize else COVARIANCE


def on_the_matrix(problem: Problem) -> list[Step]:
    return [analyzed(problem)] if problem.has_matrix else []


# The rows that are projected: centered, and standardized if the problem says so.
POINTS = Quantity(
    "points", (lambda work: work.unrounded(Z_SCORES if work.problem.standardize else CENTERED),)
)

STEPS = (FORECAST, MEAN, CENTERED, COVARIANCE, STD, Z_SCORES, CORRELATION)
