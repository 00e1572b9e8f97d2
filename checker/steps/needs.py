"""What a step may need of a problem. templates/checker/needs.yaml words each lack."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Analysis
from pcagen.checker.support import limits


class Need(NamedTuple):
    name: str
    is_met: Callable[[Analysis], object]
    # How many features it takes, if that is what is needed.
    features: int = 0


def features(count: int) -> Need:
    return Need("features", lambda analysis: analysis.problem.dimension >= count, count)


def component(rank: int) -> Need:
    return Need("component", lambda analysis: analysis.problem.component_count > rank, rank + 1)


def _has_no_ties(analysis: Analysis) -> bool:
    # Components with eigenvalue zero give zero scores, whichever of them are chosen.
    return not any(analysis.is_tied(index) for index, value in enumerate(analysis.eigenvalues) if value)


def _cuts_cleanly(analysis: Analysis) -> bool:
    """Where the components are given, a tie leaves no choice."""
    keep = analysis.problem.keep
    return bool(analysis.problem.components) or keep not in analysis.ties(keep - 1)


def _kept_are_unique(analysis: Analysis) -> bool:
    return bool(analysis.problem.components) or not any(map(analysis.is_tied, range(analysis.problem.keep)))


def _has_unequal_weights(analysis: Analysis) -> bool:
    """PC1 of two features has a zero weight if they are uncorrelated, and equal ones if they vary alike."""
    if analysis.problem.dimension != 2 or analysis.problem.standardize or analysis.problem.change:
        return False
    (first, between), (_, second) = analysis.exact_covariance
    return bool(between) and first != second


def _has_a_determinant_in_range(analysis: Analysis) -> bool:
    values = np.abs(analysis.eigenvalues)
    return not values.all() or abs(np.log10(values).sum()) < limits.EXPONENT


def _has_deviations(analysis: Analysis) -> bool:
    problem = analysis.problem
    return not problem.standardize or bool(problem.std) or (problem.has_matrix and not problem.correlation)


DETERMINANT_IN_RANGE = Need("determinant_in_range", _has_a_determinant_in_range)
DATA = Need("data", lambda analysis: analysis.problem.data)
MATRIX = Need("matrix", lambda analysis: analysis.problem.has_matrix)
RAW_MATRIX = Need("raw_matrix", lambda analysis: not analysis.problem.correlation)
AXES = Need("axes", lambda analysis: analysis.problem.has_matrix or analysis.problem.components)
SPECTRUM = Need("spectrum", lambda analysis: analysis.problem.has_spectrum)
# Singular values alone give the shares, but not the variances.
VARIANCES = (
    SPECTRUM,
    Need("divisor", lambda analysis: analysis.problem.has_divisor or not analysis.problem.singular_values),
)
EVERY_FEATURE_VARIES = Need(
    "every_feature_varies", lambda analysis: (analysis.covariance.diagonal() > 0).all()
)
# A change may copy a feature, and a part must fit every change or none.
FULL_RANK = Need("full_rank", lambda analysis: analysis.eigenvalues.min() > 0 and not analysis.problem.change)
THRESHOLD = Need("threshold", lambda analysis: analysis.problem.threshold is not None)
CANDIDATE = Need("candidate", lambda analysis: analysis.problem.candidate)
POINT = Need("point", lambda analysis: analysis.problem.point)
# All that it takes to treat a new point as the data were treated.
NEW_POINT = (
    AXES,
    Need("mean", lambda analysis: analysis.problem.data or analysis.problem.mean),
    Need("std", _has_deviations),
    POINT,
)
UNIQUE_PC1 = Need("unique_pc1", lambda analysis: not analysis.is_tied(0))
NO_TIES = Need("no_ties", _has_no_ties)
# The data have no spread along components with eigenvalue zero, but a new point may have.
KEPT_SPACE = Need("clean_cut", _cuts_cleanly)
CLEAN_CUT = Need(
    "clean_cut", lambda analysis: _cuts_cleanly(analysis) or not analysis.eigenvalues[analysis.problem.keep]
)
KEPT_ARE_UNIQUE = Need("kept_are_unique", _kept_are_unique)
DIRECTION = Need("direction", lambda analysis: analysis.problem.direction)
SUMS = Need("divisor", lambda analysis: analysis.problem.has_divisor or analysis.problem.singular_values)
UNEQUAL_WEIGHTS = Need("unequal_weights", _has_unequal_weights)
