"""What a change to the data does. Every other step of such a problem is about the changed data."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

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
        # Whoever sees that a variance cannot be negative drops the factor's sign.
        for factor in dict.fromkeys((change.by[0], abs(change.by[0]))):
            yield fixed(np.where(scaled, float(factor), 1) * floats(change.before))


def _divisors_mixed_up(work: Work) -> Iterator[Array]:
    if (change := work.problem.change) and change.samples:
        old, new = change.divisors
        factor = change.repeats if change.repeats > 1 else new / old
        yield fixed(factor * floats(change.before))


def _of_another_change(work: Work) -> Iterator[Array]:
    """The other feature is changed, or the cloud is turned the other way."""
    change = work.problem.change
    if change and change.feature:
        yield fixed(replace(change, feature=3 - change.feature).after)
    elif change and change.kind == "rotate":
        yield fixed(replace(change, by=(change.by[0], -change.by[1])).after)


def _worked_by_hand(work: Work, as_decimal: bool) -> Array | None:
    """The ratio of the divisors, or the square of a common factor, enters as 4 × 0.333 or as 1.333."""
    change = work.problem.change
    if not (change and work.precision):
        return None
    weights, ratio = fixed(change.weights), Fraction(*change.divisors) * change.repeats
    if change.kind == "scale_all":
        weights, ratio = fixed(np.eye(2)), change.by[0] ** 2
    matrix = work.product(work.product(weights, fixed(change.before)), weights.swapaxes(0, 1))
    if not as_decimal:
        return work.divided(matrix * ratio.numerator, ratio.denominator, "ratio")
    if work.is_replay:
        return floats(matrix * work.rounded(fixed(ratio)))
    # This tells the work that the ratio needs rounding, even where the new matrix is whole.
    work.divided(fixed(ratio.numerator), ratio.denominator, "ratio")
    if "ratio" not in work.factors:
        return None
    decimals, is_cut = work.factors["ratio"]
    return floats(matrix * int(ratio * 10**decimals + Fraction(not is_cut, 2)) / 10**decimals)


# These lead to the covariance matrix.
ROUTES = tuple(partial(_worked_by_hand, as_decimal=as_decimal) for as_decimal in (False, True))

# These are made in the covariance matrix. Keeping the old matrix is not among them, so it is not followed.
MISTAKES = (
    Mistake("factor-not-squared", _factor_not_squared, is_carried=True),
    Mistake("wrong-divisor", _divisors_mixed_up, is_carried=True),
    Mistake("change-misread", _of_another_change, is_carried=True),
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
