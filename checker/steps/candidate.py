"""What the matrix does to one vector: a claimed component, or any direction."""

from functools import partial

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, unit
from pcagen.checker.comparing.comparers import EXACT
from pcagen.checker.comparing.reading import FEWEST_DECIMALS, FLOAT_NOISE
from pcagen.checker.steps import needs
from pcagen.checker.steps.components import of_length_one
from pcagen.checker.steps.moments import POINTS, on_the_matrix, unseen_slips
from pcagen.checker.steps.spectrum import TRACE, eigenpairs, matrix_of
from pcagen.checker.steps.step import Mistake, Step
from pcagen.checker.steps.work import Work, fixed

_FIRST, _LESSER, _NEITHER = range(3)

CU = Step(
    "cu",
    (lambda work: work.total(matrix_of(work) * fixed(work.problem.candidate), axis=1),),
    slips=lambda work, typed: unseen_slips(work),
    order=710,
    form="features",
    rests_on=on_the_matrix,
    needs=(needs.MATRIX, needs.CANDIDATE),
)


def _true_verdict(analysis: Analysis) -> int:
    """A candidate may hold a root, so Cu = λu is tested to the last digits of its terms."""
    candidate = unit(floats(analysis.problem.candidate))
    image, terms = analysis.matrix @ candidate, np.abs(analysis.matrix) @ np.abs(candidate)
    largest = np.abs(candidate).argmax()
    stretch = image[largest] / candidate[largest] if candidate.any() else np.nan
    if not (
        np.abs(image - stretch * candidate) <= FLOAT_NOISE * (terms + terms[largest] * np.abs(candidate))
    ).all():
        return _NEITHER
    return _FIRST if np.linalg.norm(candidate @ analysis.vectors[:, analysis.ties(0)]) > 1 / 2 else _LESSER


def _verdict(work: Work, by_trace: bool) -> Array:
    """An eigenvalue is the largest if no other is larger or, more quickly, if it is over half the trace."""
    candidate, image = floats(work.problem.candidate), work.value(CU)
    stretch = image @ candidate / (candidate @ candidate)
    rounding = 10.0**-FEWEST_DECIMALS * np.abs(candidate).sum()
    if not np.abs(image - stretch * candidate).max() <= rounding:
        return fixed(_NEITHER)
    bar = work.value(TRACE) / 2 if by_trace else eigenpairs(matrix_of(work))[0][0, 0] - rounding
    return fixed(_FIRST if stretch >= bar else _LESSER)


VERDICT = Step(
    "verdict",
    (partial(_verdict, by_trace=False), partial(_verdict, by_trace=True)),
    exact=_true_verdict,
    order=1210,
    form="choice",
    comparer=EXACT,
    choices=("first", "lesser", "neither"),
    rests_on=lambda problem: [CU],
    needs=(needs.MATRIX, needs.CANDIDATE),
)


def _quadratic_form(work: Work, vector: Array) -> Array:
    return work.total(vector * work.total(matrix_of(work) * vector, axis=1))


def _over_its_length(work: Work, power: int) -> Array:
    """The direction is used as it is given, and the result is divided by this power of its length."""
    direction = floats(work.problem.direction)
    return floats(_quadratic_form(work, fixed(direction)) / np.linalg.norm(direction) ** power)


def _along_unit_direction(work: Work) -> Array:
    return _quadratic_form(work, work.rounded(of_length_one(work, fixed(work.problem.direction))))


def _variance_of_scores(work: Work) -> Array | None:
    if not work.problem.data:
        return None
    scores = work.total(
        work[POINTS] * work.rounded(of_length_one(work, fixed(work.problem.direction))), axis=1
    )
    return work.divided(work.total(scores**2), work.problem.divide_by)


VARIANCE_ALONG = Step(
    "variance_along",
    (partial(_over_its_length, power=2), _along_unit_direction, _variance_of_scores),
    order=720,
    form="number",
    rests_on=on_the_matrix,
    needs=(needs.MATRIX, needs.DIRECTION),
    mistakes=(Mistake("not-normalized", lambda work: (_over_its_length(work, power) for power in (0, 1))),),
    scale=lambda work: min(1.0, float(work.value(TRACE))),
)

STEPS = (CU, VARIANCE_ALONG, VERDICT)
