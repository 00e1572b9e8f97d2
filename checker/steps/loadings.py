"""Loadings, and how much of each feature the kept components account for."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from pcagen.checker.analysis import Array, floats
from pcagen.checker.comparing.comparers import ANY_SIGN
from pcagen.checker.steps import needs
from pcagen.checker.steps.components import (
    NOT_NORMALIZED,
    best_fitting_axes,
    directions,
    first_components,
    leading_columns,
)
from pcagen.checker.steps.given_table import HABITS, taken_like_pc1
from pcagen.checker.steps.spectrum import EIGENVALUES, PC_STD, feature_deviations, slips_in_squaring
from pcagen.checker.steps.step import Mistake, Step
from pcagen.checker.steps.work import Work


def _scaled(work: Work, factors: Array) -> Array:
    count = work.problem.component_count
    return floats(directions(work, count) * factors[:count])


def _loadings_like_pc1(work: Work, habit: int) -> Array | None:
    taken = taken_like_pc1(work, habit)
    return floats(taken.axes * work[PC_STD][taken.ranks]) if taken else None


LOADINGS: Step = Step(
    "loadings",
    (
        lambda work: _scaled(work, work[PC_STD]),
        *(partial(_loadings_like_pc1, habit=habit) for habit in HABITS),
    ),
    order=1820,
    form="weights",
    comparer=ANY_SIGN,
    rests_on=lambda problem: [PC_STD, *first_components(problem.component_count)],
    needs=(needs.AXES, *needs.VARIANCES),
    mistakes=(
        Mistake("vectors-for-loadings", lambda work: [directions(work, work.problem.component_count)]),
        Mistake("variance-for-std", lambda work: [_scaled(work, work[EIGENVALUES])]),
        Mistake("rows-for-columns", lambda work: [work.unrounded(LOADINGS).swapaxes(0, 1)]),
        NOT_NORMALIZED,
    ),
    may_stop_after=leading_columns,
    free_choices=best_fitting_axes,
)


def _over_deviations(work: Work, columns: Array) -> Array:
    return floats(columns / feature_deviations(work)[:, None])


def _correlations_of_own_loadings(work: Work) -> Array | None:
    if LOADINGS not in work.written or work[LOADINGS].shape[1] < work.problem.dimension:
        return None
    return _over_deviations(work, work[LOADINGS])


PC_CORRELATIONS = Step(
    "pc_correlations",
    (
        lambda work: _over_deviations(work, work.rounded(_scaled(work, work[PC_STD]))),
        _correlations_of_own_loadings,
    ),
    order=1825,
    form="weights",
    comparer=ANY_SIGN,
    rests_on=lambda problem: [PC_STD, *first_components(problem.dimension)],
    needs=(needs.MATRIX, needs.FULL_RANK, needs.NO_TIES),
    mistakes=(
        Mistake("variance-for-std", lambda work: [_over_deviations(work, _scaled(work, work[EIGENVALUES]))]),
        NOT_NORMALIZED,
    ),
    may_stop_after=leading_columns,
    bounded=True,
)


def _from_squared_weights(work: Work) -> Array:
    keep = work.problem.keep
    return work.total(work.rounded(directions(work, keep) ** 2) * work[EIGENVALUES][:keep], axis=1)


def _from_loadings(work: Work) -> Array:
    keep = work.problem.keep
    if LOADINGS in work.written:
        return work.total(work[LOADINGS][:, :keep] ** 2, axis=1)
    return work.total(work.rounded(directions(work, keep) * work[PC_STD][:keep]) ** 2, axis=1)


def _communalities_like_pc1(work: Work, habit: int) -> Array | None:
    loadings = _loadings_like_pc1(work, habit)
    return (
        None if loadings is None else work.total(work.rounded(loadings[:, : work.problem.keep]) ** 2, axis=1)
    )


def _not_squared(work: Work) -> Iterator[Array]:
    yield np.sqrt(np.abs(work.unrounded(COMMUNALITIES)))
    yield work[LOADINGS][:, : work.problem.keep].sum(axis=1)


COMMUNALITIES: Step = Step(
    "communalities",
    (
        _from_loadings,
        _from_squared_weights,
        *(partial(_communalities_like_pc1, habit=habit) for habit in HABITS),
    ),
    order=1830,
    form="features",
    rests_on=lambda problem: [EIGENVALUES, *first_components(problem.keep)],
    needs=(needs.AXES, *needs.VARIANCES, needs.CLEAN_CUT),
    mistakes=(
        Mistake(
            "vectors-for-loadings", lambda work: [(directions(work, work.problem.keep) ** 2).sum(axis=1)]
        ),
        Mistake("not-squared", _not_squared),
    ),
    slips=slips_in_squaring,
)

STEPS = (LOADINGS, PC_CORRELATIONS, COMMUNALITIES)
