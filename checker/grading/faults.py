"""What is impossible in the givens themselves."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import NOISE, Analysis, Array, floats
from pcagen.checker.comparing.comparers import PRINTED_ZERO
from pcagen.checker.model import Matrix, Problem
from pcagen.checker.support.display import show
from pcagen.checker.support.wording import say

# A matrix that is possible only if every entry was rounded by a full half place is taken for a misprint.
_UNDER_HALF_A_PLACE = 0.49


class Fault(NamedTuple):
    key: str
    values: dict[str, object]
    # Nothing can be computed from such givens, so no claim can be checked either.
    fatal: bool

    @property
    def message(self) -> str:
        return say(f"checker/faults.{self.key}", **self.values)


def _fault(key: str, fatal: bool = True, **values: object) -> Fault:
    return Fault(key, values, fatal)


def faults_in(analysis: Analysis) -> tuple[Fault, ...]:
    return analysis.remembered("faults", lambda: tuple(_faults(analysis)))


def _faults(analysis: Analysis) -> Iterator[Fault]:
    problem = analysis.problem
    if not problem.dimension:
        return
    # Each test of the numbers relies on those before it having passed.
    yield from islice(_in_matrix(analysis) if problem.has_matrix else _in_spectrum(problem), 1)
    yield from islice(_in_components(problem), 1)
    if problem.std and min(problem.std) <= 0:
        yield _fault("std_not_positive", value=show(min(problem.std)))
    if problem.direction and not any(problem.direction):
        yield _fault("zero_direction")
    if problem.threshold is not None and not 0 < problem.threshold <= 1:
        yield _fault("threshold", fatal=False, threshold=show(problem.threshold))


def _in_spectrum(problem: Problem) -> Iterator[Fault]:
    values = problem.eigenvalues
    if not values:
        return
    if problem.singular_values and min(problem.singular_values) < 0:
        yield _fault("negative_singular_value", value=show(min(problem.singular_values)))
    if min(values) < -PRINTED_ZERO * max(values):
        yield _fault("negative_given", fatal=sum(values) <= 0, value=show(min(values)))
    if not any(values):
        yield _fault("all_zero")
    positive = sum(value > PRINTED_ZERO * max(values) for value in values)
    if problem.samples and positive >= problem.samples:
        yield _fault("too_few_samples", fatal=False, positive=positive, samples=problem.samples)


def _in_components(problem: Problem) -> Iterator[Fault]:
    rows = problem.components or ()
    if len(rows) > problem.dimension:
        yield _fault("too_many_components", count=len(rows), features=problem.dimension)
    yield from (_fault("zero_component", row=at) for at, row in enumerate(rows, 1) if not any(row))
    for (first, left), (second, right) in combinations(enumerate(rows, 1), 2):
        ours, theirs = floats(left), floats(right)
        rounding = 10.0**-problem.places / 2 if problem.places else 0
        slack = rounding * (np.abs(ours) + np.abs(theirs)).sum() + NOISE * (np.abs(ours) @ np.abs(theirs))
        if abs(ours @ theirs) > slack:
            yield _fault(
                "not_perpendicular", fatal=False, first=first, second=second, product=show(ours @ theirs)
            )


def _in_matrix(analysis: Analysis) -> Iterator[Fault]:
    problem = analysis.problem
    if problem.rows == 1:
        yield _fault("one_sample")
    if problem.covariance:
        yield from _in_layout(problem.covariance, "correlation" if problem.correlation else "covariance")
    if problem.correlation:
        yield from _in_correlations(problem.correlation)
    variances = np.diag(analysis.covariance)
    if not analysis.covariance.any():
        yield _fault("nothing_varies")
    if variances.min() < 0:
        yield _fault("negative_variance", feature=int(variances.argmin()) + 1, value=show(variances.min()))
    if problem.standardize and not variances.all():
        yield _fault("constant", feature=int(variances.argmin()) + 1)
    if problem.covariance:
        values, vectors = analysis.raw_eigenpairs.values, analysis.raw_eigenpairs.vectors
        if values[-1] < -_rounding_along(vectors[:, -1], analysis) - NOISE * values[0]:
            key = "impossible_correlations" if problem.correlation else "negative_eigenvalue"
            yield _fault(key, fatal=not variances.any(), value=show(values[-1]))


def _rounding_along(direction: Array, analysis: Analysis) -> float:
    """Just short of the most that rounding the matrix can take from its variance in this direction."""
    if analysis.problem.places is None:
        return 0.0
    weights = np.abs(np.outer(direction, direction))
    variances = np.diag(analysis.covariance)
    if (variances == variances.round()).all():
        # Such as the ones of a correlation matrix, which are not rounded.
        np.fill_diagonal(weights, 0)
    return float(_UNDER_HALF_A_PLACE * 10.0**-analysis.problem.places * weights.sum())


def _in_correlations(matrix: Matrix) -> Iterator[Fault]:
    for at, row in enumerate(matrix):
        if row[at] != 1:
            yield _fault("diagonal_not_one", feature=at + 1, value=show(row[at]))
        if abs(largest := max(row, key=abs)) > 1:
            yield _fault("correlation_over_one", value=show(largest))


def _in_layout(matrix: Matrix, kind: str) -> Iterator[Fault]:
    if len(matrix) != len(matrix[0]):
        yield _fault(f"not_square.{kind}", rows=len(matrix), columns=len(matrix[0]))
    for row, column in combinations(range(len(matrix)), 2):
        value, mirror = matrix[row][column], matrix[column][row]
        if value != mirror:
            yield _fault(
                f"not_symmetric.{kind}",
                row=row + 1,
                column=column + 1,
                value=show(value, 10),
                mirror=show(mirror, 10),
            )
