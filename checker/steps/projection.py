"""Scores, the projected data, and the way back."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from pcagen.checker.analysis import Array, floats, unit
from pcagen.checker.comparing.comparers import ANY_SIGN, FAR
from pcagen.checker.steps import mistakes, needs, objections
from pcagen.checker.steps.components import (
    NOT_NORMALIZED,
    SQUARED_LENGTH,
    component,
    directions,
    first_components,
    leading_columns,
    rounded_length,
    unit_component,
)
from pcagen.checker.steps.moments import CENTERED, COVARIANCE, DATA, MEAN, POINTS, STD, diagonal, scatter
from pcagen.checker.steps.spectrum import EIGENVALUES, SINGULAR_VALUES, feature_deviations
from pcagen.checker.steps.step import Earlier, Mistake, Step
from pcagen.checker.steps.work import Route, Work, fixed, stacked, truth


def _projected(work: Work, count: int) -> Array:
    return work.product(work[POINTS], directions(work, count))


def _scores_divided_last(work: Work) -> Array | None:
    """The rows are multiplied by PC1 as it was written, and only the sums are divided by its length."""
    if work.precision is None or component(0) not in work.written:
        return None
    vector = work[component(0)]
    sums = work.perhaps_rounded(work.total(work[POINTS] * vector, axis=1))
    return work.over_length(sums, rounded_length(work, vector))


def _of_raw_rows(work: Work) -> Iterator[Earlier]:
    """The components are right, and the rows that are projected on them were not centered."""
    yield {CENTERED: work.unrounded(DATA), COVARIANCE: work.unrounded(COVARIANCE)}


def _on_raw_components(work: Work) -> Iterator[Earlier]:
    if work.problem.standardize:
        yield {POINTS: work.unrounded(CENTERED)}
        yield {
            POINTS: work.unrounded(CENTERED),
            component(0): fixed(work.analysis.standardized(False).vectors[:, 0]),
        }


_OF_ROWS = (
    Mistake("not-centered", _of_raw_rows),
    Mistake("not-standardized", _on_raw_components),
    SQUARED_LENGTH,
)


def _wrong_lengths(work: Work, typed: Array) -> Iterator[Earlier]:
    """Each component has the length that best fits its column of scores."""
    columns = typed.reshape(len(typed), -1)
    right = _projected(work, columns.shape[1])[..., 0]
    lengths = np.abs((columns * right).sum(axis=0)) / (right * right).sum(axis=0)
    units = map(unit_component, range(len(lengths)))
    pairs = zip(units, lengths, strict=True)
    if found := {one: work.unrounded(one) * length for one, length in pairs if 0 < length < np.inf}:
        yield found


def _largest_score(work: Work) -> float:
    return float(np.linalg.norm(work.value(POINTS), axis=1).max())


def _best_fitting_pc1(work: Work, scores: Array) -> Earlier:
    """Under a tie, scores go with the writer's own PC1 or, failing that, with the one that fits them best."""
    analysis, first = work.analysis, component(0)
    if not analysis.is_tied(0):
        return {}
    if first in work.written:
        return {first: work.written[first].value}
    basis = first.reference(truth(analysis).unrounded(first), truth(analysis)).value
    fitted = basis @ np.linalg.lstsq(analysis.points[: len(scores)] @ basis, scores)[0]
    return {first: fixed(unit(fitted) if fitted.any() else basis[:, 0])}


SCORES: Step = Step(
    "scores",
    (lambda work: _projected(work, 1)[:, 0], _scores_divided_last),
    exact=lambda analysis: analysis.scores_on(0),
    order=1610,
    form="rows",
    comparer=ANY_SIGN,
    rests_on=lambda problem: first_components(1),
    needs=(needs.DATA,),
    mistakes=(
        *_OF_ROWS,
        Mistake(
            "not-normalized",
            NOT_NORMALIZED.replay,
            lambda work, typed: mistakes.multiple_of(work.unrounded(SCORES), typed),
        ),
    ),
    slips=_wrong_lengths,
    scale=_largest_score,
    objections=objections.to_deviations,
    free_choices=_best_fitting_pc1,
)


def _pc1_correlations(work: Work) -> Array:
    loadings = work.rounded(work[unit_component(0)] * work.rounded(np.sqrt(np.abs(work[EIGENVALUES][0]))))
    return floats(loadings / feature_deviations(work))


PC1_CORRELATIONS = Step(
    "pc1_correlations",
    (_pc1_correlations,),
    order=1810,
    form="features",
    comparer=ANY_SIGN,
    rests_on=lambda problem: [component(0), STD],
    needs=(needs.MATRIX, needs.EVERY_FEATURE_VARIES, needs.UNIQUE_PC1),
    bounded=True,
)


def _projected_beside_scores(work: Work) -> Array | None:
    if SCORES not in work.written:
        return None
    return stacked([work[SCORES], *_projected(work, work.problem.dimension).swapaxes(0, 1)[1:]], axis=1)


PROJECTED = Step(
    "projected",
    (lambda work: _projected(work, work.problem.dimension), _projected_beside_scores),
    exact=lambda analysis: np.transpose(
        [analysis.scores_on(rank) for rank in range(analysis.problem.dimension)]
    ),
    order=1910,
    form="table",
    comparer=ANY_SIGN,
    rests_on=lambda problem: first_components(problem.dimension),
    needs=(needs.DATA, needs.NO_TIES),
    mistakes=(*_OF_ROWS, NOT_NORMALIZED),
    slips=_wrong_lengths,
    scale=_largest_score,
    may_stop_after=leading_columns,
)


def _with_own_divisor(route: Route, work: Work) -> Array | None:
    """Whoever took another divisor for the covariance matrix takes it here too."""
    own, problem = work.written.get(COVARIANCE), work.problem
    if not (own and own.source and problem.data) or problem.standardize:
        return None
    ratio = np.trace(work.value(COVARIANCE)) / np.trace(work.analysis.covariance)
    for other in mistakes.other_divisors(problem):
        if abs(ratio * other / problem.divide_by - 1) < FAR and (trials := route(work)) is not None:
            return trials * problem.divide_by / other
    return None


def _covariance_of_projected(work: Work) -> Array | None:
    if not work.problem.data:
        return None
    return work.divided(scatter(work, work[PROJECTED]), work.problem.divide_by)


PROJECTED_COVARIANCE = Step(
    "projected_covariance",
    (
        lambda work: np.eye(work.problem.dimension)[..., None] * work[EIGENVALUES],
        _covariance_of_projected,
        partial(_with_own_divisor, _covariance_of_projected),
    ),
    order=2010,
    needs=needs.VARIANCES,
    form="square",
    rests_on=lambda problem: [EIGENVALUES],
    scale=lambda work: (
        float(np.sqrt(np.prod(work.value(EIGENVALUES)[:2]))) or float(work.value(EIGENVALUES)[0])
    ),
)


def _rebuilt(work: Work, scores: Array) -> Array:
    rows = work.product(scores, directions(work, work.problem.keep).swapaxes(0, 1))
    return floats((work.rounded(rows * work[STD]) if work.problem.standardize else rows) + work[MEAN])


def _rebuilt_from_own_scores(work: Work) -> Array | None:
    keep = work.problem.keep
    if PROJECTED in work.written:
        scores = work[PROJECTED][:, :keep]
    elif SCORES in work.written and keep == 1:
        scores = work[SCORES][:, None]
    else:
        return None
    # The writer's scores may run against the writer's component.
    # Most entries decide, so that one lost sign does not. Their sizes only break a tie.
    along = (scores * _projected(work, keep))[..., :1]
    votes = 2 * np.sign(along).sum(axis=0) + np.sign(along.sum(axis=0))
    return _rebuilt(work, scores * np.where(votes < 0, -1, 1))


RECONSTRUCTION: Step = Step(
    "reconstruction",
    (lambda work: _rebuilt(work, _projected(work, work.problem.keep)), _rebuilt_from_own_scores),
    order=2110,
    form="table",
    rests_on=lambda problem: first_components(problem.keep),
    needs=(needs.DATA, needs.CLEAN_CUT),
    mistakes=(
        NOT_NORMALIZED,
        SQUARED_LENGTH,
        Mistake("not-centered", lambda work: [work.unrounded(RECONSTRUCTION) - work[MEAN]]),
    ),
    scale=lambda work: float(np.linalg.norm(work.value(CENTERED), axis=1).max()),
)


def _squared_residuals(work: Work) -> Array:
    residuals = work.unrounded(DATA) - work[RECONSTRUCTION]
    residuals = work.rounded(residuals / work[STD]) if work.problem.standardize else residuals
    return floats(work.total(residuals**2).sum(axis=0))


def _error_of_residuals(work: Work) -> Array | None:
    return work.divided(_squared_residuals(work), work.problem.divide_by) if work.problem.data else None


def _dropped_variance(work: Work) -> Array | None:
    if PROJECTED_COVARIANCE not in work.written:
        return None
    return floats(diagonal(work[PROJECTED_COVARIANCE])[work.problem.keep :].sum(axis=0))


ERROR = Step(
    "error",
    (
        lambda work: work[EIGENVALUES][work.problem.keep :].sum(axis=0),
        _error_of_residuals,
        partial(_with_own_divisor, _error_of_residuals),
        _dropped_variance,
    ),
    order=2210,
    needs=needs.VARIANCES,
    form="number",
    rests_on=lambda problem: [EIGENVALUES],
    is_trivial=mistakes.vanishes,
    scale=lambda work: min(1.0, float(work.value(EIGENVALUES)[0])),
)


def _times_divisor(work: Work) -> Array:
    return work[ERROR] * work.problem.divide_by


def _sum_of_residuals(work: Work) -> Array | None:
    return _squared_residuals(work) if work.problem.data else None


def _dropped_squares(work: Work) -> Array | None:
    if SINGULAR_VALUES not in work.written:
        return None
    return work.total(work[SINGULAR_VALUES][work.problem.keep :] ** 2)


def _with_another_divisor(work: Work) -> Iterator[Array]:
    return (work[ERROR] * other for other in mistakes.other_divisors(work.problem))


SQUARED_ERROR: Step = Step(
    "squared_error",
    (_times_divisor, _sum_of_residuals, _dropped_squares),
    order=2220,
    form="number",
    rests_on=lambda problem: [EIGENVALUES],
    needs=(needs.SPECTRUM, needs.SUMS),
    mistakes=(
        Mistake("wrong-divisor", _with_another_divisor),
        Mistake("not-squared", lambda work: [np.sqrt(np.abs(work.unrounded(SQUARED_ERROR)))]),
    ),
    is_trivial=mistakes.vanishes,
    scale=lambda work: min(1.0, float(work.value(EIGENVALUES)[0])),
)

STEPS = (SCORES, PC1_CORRELATIONS, PROJECTED, PROJECTED_COVARIANCE, RECONSTRUCTION, ERROR, SQUARED_ERROR)
