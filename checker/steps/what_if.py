"""What a change to the data does. Every other step of such a problem is about the changed data."""

from collections.abc import Iterator

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats
from pcagen.checker.comparing.comparers import EXACT
from pcagen.checker.model import Matrix
from pcagen.checker.steps.needs import Need
from pcagen.checker.steps.step import Mistake, Step
from pcagen.checker.steps.work import Work, fixed

EFFECTS = ("neither", "eigenvalues", "direction", "both")


def _effect(analysis: Analysis) -> int:
    """It is decided exactly, from the entries."""
    assert analysis.problem.change
    before, after = analysis.problem.change.before, analysis.exact_covariance
    if len(after) != len(before):
        return EFFECTS.index("both")
    ((a, b), (_, c)), ((p, q), (_, r)) = before, after
    keeps_eigenvalues = (a + c, a * c - b * b) == (p + r, p * r - q * q)
    # The vector (a − c, 2b) makes twice PC1's angle with the first axis.
    keeps_direction = (a - c) * q == (p - r) * b and (a - c) * (p - r) + b * q > 0
    return (not keeps_eigenvalues) + 2 * (not keeps_direction)


def is_round(matrix: Matrix) -> bool:
    """Whether two features have a tie."""
    return matrix[0][0] == matrix[1][1] and not matrix[0][1]


def _has_a_direction(analysis: Analysis) -> bool:
    change = analysis.problem.change
    return change is not None and not is_round(change.before) and not analysis.is_tied(0)


def _factor_not_squared(work: Work) -> Iterator[Array]:
    if (change := work.problem.change) and change.kind in ("scale_all", "scale_one"):
        factors = np.diag(floats(change.weights))
        scaled = np.logical_or.outer(factors != 1, factors != 1)
        yield fixed(np.where(scaled, float(change.by[0]), 1) * floats(change.before))


def _divisors_mixed_up(work: Work) -> Iterator[Array]:
    if (change := work.problem.change) and change.samples:
        old, new = change.divisors
        factor = change.repeats if change.repeats > 1 else new / old
        yield fixed(factor * floats(change.before))


# These are made in the covariance matrix. Keeping the old matrix is not among them, so it is not followed.
MISTAKES = (
    Mistake("factor-not-squared", _factor_not_squared, is_carried=True),
    Mistake("wrong-divisor", _divisors_mixed_up, is_carried=True),
)

EFFECT = Step(
    "effect",
    (lambda work: fixed(_effect(work.analysis)),),
    order=5,
    form="choice",
    comparer=EXACT,
    choices=EFFECTS,
    needs=(Need("change", _has_a_direction),),
)

STEPS = (EFFECT,)
