"""Bounds on what rounding may excuse, and on what follow-through may pay for."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np

from pcagen.checker.analysis import Analysis, Array, tied_with, unit
from pcagen.checker.grading.comparison import Attempt
from pcagen.checker.grading.rounding import FEWEST_DECIMALS, NOISE
from pcagen.checker.model import Problem
from pcagen.checker.steps import Step
from pcagen.checker.steps.work import Work, truth

# Of the step's size: how far honest rounding of earlier steps may carry a value that still counts as right.
DRIFT = 0.05
# And how far its own rounding may.
_LOST = 0.25
# Of its true size: what is left of a covariance or a weight that has been wiped out.
_WIPED_OUT = 0.05
_MOST_FEATURES_NUDGED = 12


def _within(attempt: Attempt, reference: Array, distance: float) -> bool:
    reading = attempt.reading
    if attempt.step.test == "component":
        distance *= float(np.linalg.norm(reading.values))
    widened = replace(reading, slack=reading.slack + distance, strictness="claim")
    return replace(attempt, reading=widened).matches(reference)


def is_lost_in_rounding(attempt: Attempt, true_work: Work) -> bool:
    """Two decimals say nothing of a step whose values are all as small as their last place."""
    if attempt.step.test in ("component", "exact") or not attempt.reading.rounded.any():
        return False
    if attempt.reading.slack.max() <= _LOST * _size(attempt, true_work):
        return False
    bare = replace(attempt, reading=replace(attempt.reading, slack=0 * attempt.reading.slack))
    return has_drifted(bare, true_work, _LOST)


def has_drifted(attempt: Attempt, true_work: Work, share: float = DRIFT) -> bool:
    """Each rounding may be fair, and yet their result be far from the truth."""
    return not _within(attempt, true_work.derive(attempt.step), share * _size(attempt, true_work))


def _size(attempt: Attempt, true_work: Work) -> float:
    step, values = attempt.step, attempt.analysis.eigenvalues
    if step.test == "component":
        return 1.0
    largest = float(np.abs(true_work[step.name]).max())
    # These are differences of larger terms, and may well be near zero.
    powers = {"determinant": len(values), "error": 1, "new_score": 0.5, "mean": 0.5}
    return max(largest, float(values[0] ** powers[step.name])) if step.name in powers else largest


def fits_unrounded_givens(attempt: Attempt) -> bool:
    """Books print a matrix or a spectrum rounded, beside results that come from the full values."""
    step, analysis = attempt.step, attempt.analysis
    if step.test == "exact" or not (nudged := _nudged(analysis)):
        return False
    right = truth(analysis).derive(step)
    if step.test == "component":
        others = [truth(other).derive(step)[:, 0] for other in nudged if right.shape[1] == 1]
        changes = [other - right @ (right.T @ other) for other in others]
    else:
        changes = [np.abs(truth(other).derive(step)) - np.abs(right) for other in nudged]
    # Rounding errors are independent, so they add in squares.
    spread = float(np.sqrt(np.max(sum(change**2 for change in changes))))
    return _within(attempt, right, min(spread, DRIFT * max(float(np.abs(right).max()), 1)))


def _nudged(analysis: Analysis) -> list[Analysis]:
    """The problem with each decimal given in turn moved by half a unit in its last place."""
    problem = analysis.problem
    if problem.data or (problem.places or 0) < FEWEST_DECIMALS or problem.dimension > _MOST_FEATURES_NUDGED:
        return []
    places = combinations_with_replacement(range(problem.dimension), 2)
    return analysis.remembered(
        "nudged", lambda: [Analysis(other) for at in places if (other := _nudge(problem, *at))]
    )


def _nudge(problem: Problem, row: int, column: int) -> Problem | None:
    half = Fraction(1, 2 * 10 ** (problem.places or 0))
    if values := problem.eigenvalues:
        moved = tuple(value + half * (at == row) for at, value in enumerate(values))
        return replace(problem, eigenvalues=moved) if row == column else None
    matrix = [list(entries) for entries in problem.covariance or ()]
    if matrix[row][column].denominator == 1:
        return None
    matrix[row][column] = matrix[column][row] = matrix[row][column] + half
    return replace(problem, covariance=tuple(map(tuple, matrix)))


def is_trivial(step: Step, value: Array, right: Array) -> bool:
    """Whether a value leaves nothing to work out, where the true one does."""
    if value.shape != right.shape:
        return False
    if step.name == "eigenvalues":
        lost_rank = np.count_nonzero(value) == 1 < np.count_nonzero(right)
        return bool(lost_rank or len(tied_with(value, 0)) == len(value) > len(tied_with(right, 0)))
    if step.test == "component":
        typed, true = (np.sort(np.abs(unit(vector)))[:-1] for vector in (value, right))
    elif step.form == "square":
        typed, true = (np.abs(matrix - np.diag(np.diag(matrix))) for matrix in (value, right))
    else:
        return False
    largest = true.max(initial=0)
    return bool(largest > NOISE * np.abs(right).max() and typed.max() < _WIPED_OUT * largest)
