"""What is impossible in the givens themselves."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import NOISE, Analysis, Array
from pcagen.checker.model import Matrix, Problem
from pcagen.checker.support.display import show

# Software prints a zero eigenvalue as -1e-12, or as -2e-08 in single precision.
_PRINTED_ZERO = 1e-7


class Fault(NamedTuple):
    message: str
    # Nothing can be computed from such givens, so no claim can be checked either.
    fatal: bool = True


def faults_in(analysis: Analysis) -> tuple[Fault, ...]:
    return analysis.remembered("faults", lambda: tuple(_faults(analysis)))


def _faults(analysis: Analysis) -> Iterator[Fault]:
    problem = analysis.problem
    # Each test of the numbers relies on those before it having passed.
    yield from islice(_in_spectrum(problem) if problem.eigenvalues else _in_matrix(analysis), 1)
    if problem.threshold is not None and not 0 < problem.threshold <= 1:
        message = f"The threshold is {show(problem.threshold)}, but a share is above 0 and at most 1 (100%)."
        yield Fault(message, fatal=False)


def _in_spectrum(problem: Problem) -> Iterator[Fault]:
    values = problem.eigenvalues or ()
    if min(values) < -_PRINTED_ZERO * max(values):
        message = f"The eigenvalue {show(min(values))} is negative, but an eigenvalue is a variance."
        yield Fault(message, fatal=sum(values) <= 0)
    if not any(values):
        yield Fault("Every eigenvalue is zero, so there is no variance to explain.")


def _in_matrix(analysis: Analysis) -> Iterator[Fault]:
    problem = analysis.problem
    if problem.rows == 1:
        yield Fault("The data have one sample, and one point has no spread.")
    if problem.covariance:
        yield from _in_layout(problem.covariance)
    variances = np.diag(analysis.covariance)
    if not analysis.covariance.any():
        yield Fault("Nothing varies, so there is no variance to explain.")
    if variances.min() < 0:
        feature = int(variances.argmin()) + 1
        yield Fault(
            f"The variance of feature {feature} is {show(variances.min())}, but none can be negative."
        )
    if problem.standardize and not variances.all():
        feature = int(variances.argmin()) + 1
        yield Fault(f"Feature {feature} is constant, so it cannot be standardized: its deviation is zero.")
    if problem.covariance:
        values, vectors = np.linalg.eigh(analysis.covariance)
        if values[0] < -_rounding_along(vectors[:, 0], analysis) - NOISE * values[-1]:
            yield Fault(
                f"The covariance matrix has the negative eigenvalue {show(values[0])}, so no data "
                "can have it: a covariance is too large for its variances.",
                fatal=not variances.any(),
            )


def _rounding_along(direction: Array, analysis: Analysis) -> float:
    """Just short of the most that rounding the matrix can take from its variance in this direction."""
    if analysis.problem.places is None:
        return 0.0
    weights = np.abs(np.outer(direction, direction))
    variances = np.diag(analysis.covariance)
    if (variances == variances.round()).all():
        # Such as the ones of a correlation matrix, which are not rounded.
        np.fill_diagonal(weights, 0)
    return float(0.49 * 10.0**-analysis.problem.places * weights.sum())


def _in_layout(matrix: Matrix) -> Iterator[Fault]:
    if len(matrix) != len(matrix[0]):
        yield Fault(f"The covariance matrix is {len(matrix)} × {len(matrix[0])}, but it must be square.")
    for row in range(len(matrix)):
        for column in range(row + 1, len(matrix)):
            if matrix[row][column] != matrix[column][row]:
                yield Fault(
                    f"The covariance matrix is not symmetric: row {row + 1}, column {column + 1} is "
                    f"{show(matrix[row][column], 10)}, but row {column + 1}, column {row + 1} is "
                    f"{show(matrix[column][row], 10)}."
                )
