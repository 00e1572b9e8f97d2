"""Testing a vector that somebody claims to be the first component."""

from functools import partial

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, unit
from pcagen.checker.comparing.comparers import EXACT
from pcagen.checker.comparing.reading import FEWEST_DECIMALS, FLOAT_NOISE
from pcagen.checker.steps import needs
from pcagen.checker.steps.moments import on_the_matrix, unseen_slips
from pcagen.checker.steps.spectrum import TRACE, eigenpairs, matrix_of
from pcagen.checker.steps.step import Step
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

STEPS = (CU, VERDICT)
