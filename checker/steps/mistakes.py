"""The known mistakes in order of likelihood, and the replays that steps of several topics share."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

import numpy as np

from pcagen.checker.analysis import SAME, Array
from pcagen.checker.comparing.comparers import FAR
from pcagen.checker.model import Problem
from pcagen.checker.steps import needs
from pcagen.checker.steps.step import Mistake, Step
from pcagen.checker.steps.work import Work, fixed

# Where several fit, the first is reported. Grading itself finds zero-vector, not-orthogonal and entry-slip.
BY_LIKELIHOOD = (
    *(
        "wrong-divisor",
        "factor-not-squared",
        "change-misread",
        "row-as-vector",
        "wrong-component",
        "squared-length",
        "not-normalized",
        "not-centered",
    ),
    *(
        "not-standardized",
        "sign-slip",
        "transposed-data",
        "sigma-for-lambda",
        "roots-not-halved",
        "trace-sign",
    ),
    *("wrong-roots", "wrong-total", "k-off-by-one", "rows-for-columns", "plus-lambda"),
    *("vectors-for-loadings", "variance-for-std", "not-squared", "negated-polynomial", "wrong-bar"),
)
# Past this many entries, trying every sign or sample would be slow and would explain anything.
MOST_ENTRIES = 100


@cache
def common_to(step: Step) -> tuple[Mistake, ...]:
    """A sign can be lost in any value that has one."""
    return () if step.is_exact else (Mistake("sign-slip", lambda work: _with_one_sign_lost(step, work)),)


def _with_one_sign_lost(step: Step, work: Work) -> Iterator[Array]:
    right = work.unrounded(step)
    if right[..., 0].size > MOST_ENTRIES or (step.eigenspace and step.eigenspace(work).shape[1] > 1):
        return
    pairs = combinations(range(len(right) if step.form == "square" else 0), 2)
    mirrored: list[list[tuple[int, ...]]] = [
        [(row, column), (column, row)] for row, column in pairs if right[row, column, 0]
    ]
    single = [[at] for at in product(*map(range, right.shape[:-1]))]
    for places in mirrored + single:
        slipped = right.copy()
        for at in places:
            slipped[at] *= -1
        yield slipped


def other_divisors(problem: Problem) -> list[int]:
    """Of n, n − 1 and 1, those that the problem does not ask for."""
    count = problem.rows or problem.samples or 1
    return [other for other in dict.fromkeys((count, count - 1, 1)) if other not in (0, problem.divide_by)]


def standardized(work: Work, standardize: bool) -> Work | None:
    """The same problem, standardized or not as told, if it can be."""
    analysis = work.analysis
    if (
        work.problem.correlation
        or not work.problem.has_matrix
        or not needs.EVERY_FEATURE_VARIES.is_met(analysis)
    ):
        return None
    return Work(analysis.standardized(standardize), precision=work.precision)


def multiple_of(right: Array, typed: Array) -> Iterator[Array]:
    """The multiple of a list that comes nearest to the typed one, unless that is nearly the list itself."""
    value = right[..., 0]
    if value.shape == typed.shape and np.count_nonzero(typed) > 1 and value.any():
        factor = float(typed @ value / (value @ value))
        if abs(abs(factor) - 1) > FAR:
            yield right * factor


def vanishes(value: Array, right: Array) -> bool:
    """An error of 0 takes no work, as when the data are copied for their reconstruction."""
    return bool(abs(value) < SAME * abs(right))


def largest_first(values: Array) -> Array:
    return fixed(np.sort(values)[::-1])
