"""The trace, the determinant, the singular values and the eigenvalues."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from pcagen.checker.analysis import Array, floats, tied_with
from pcagen.checker.comparing.comparers import ANY_ORDER, EXACT
from pcagen.checker.comparing.reading import DECIMALS
from pcagen.checker.model import DEVIATION_PLACES, Problem
from pcagen.checker.steps import mistakes, needs, objections, slips
from pcagen.checker.steps.moments import (
    CENTERED,
    YES_NO,
    analyzed,
    diagonal,
    on_the_matrix,
    scatter,
    unseen_slips,
)
from pcagen.checker.steps.step import Earlier, Mistake, Step
from pcagen.checker.steps.work import Work, fixed, in_moved_trials, is_finite, stacked


def matrix_of(work: Work) -> Array:
    return work[analyzed(work.problem)]


def feature_deviations(work: Work) -> Array:
    """Of the features as they are analyzed, so they are 1 after standardizing."""
    return work.rounded(np.sqrt(np.abs(diagonal(matrix_of(work)))))


def symmetrized(matrix: Array) -> Array:
    """A slip may have left the matrix asymmetric, or divided by zero."""
    mean = (matrix + matrix.swapaxes(0, 1)) / 2
    return mean if is_finite(mean) else np.where(np.isfinite(mean), mean, 0.0)


def eigenpairs(matrix: Array) -> tuple[Array, Array]:
    """Largest first, with the vectors as columns."""
    distinct, places = in_moved_trials(symmetrized(matrix))
    values, vectors = np.linalg.eigh(distinct.transpose(2, 0, 1))
    return values[places].T[::-1], vectors[places].transpose(1, 2, 0)[:, ::-1]


def _slips_behind(work: Work, eigenvalues: Array) -> Iterator[Earlier]:
    """The eigenvalues of a correlation matrix say nothing of a slip's size. A trace counts as one value."""
    if work.problem.standardize:
        return unseen_slips(work)
    squares = float(eigenvalues @ eigenvalues) if eigenvalues.ndim else None
    return unseen_slips(work, float(eigenvalues.sum()), squares)


def _on_the_matrix_or_spectrum(problem: Problem) -> list[Step]:
    return [EIGENVALUES] if problem.singular_values else on_the_matrix(problem)


def slips_in_squaring(work: Work, typed: Array) -> Iterator[Earlier]:
    """One printed standard deviation was squared wrongly. Some such slip would explain any single number."""
    if work.problem.shows_deviations and EIGENVALUES not in work.written and typed.size > 1:
        for places in range(DECIMALS):
            yield {EIGENVALUES: slips.of_small_size(work.value(EIGENVALUES), places)}


def _trace(work: Work) -> Array:
    problem = work.problem
    if not problem.eigenvalues:
        return floats(diagonal(matrix_of(work)).sum(axis=0))
    # Each standardized feature has the variance 1, whatever the writer has for the eigenvalues.
    return fixed(work.analysis.eigenvalues.sum()) if problem.standardize else work[EIGENVALUES].sum(axis=0)


def _sum_of_standardized_eigenvalues(work: Work) -> Array | None:
    return work[EIGENVALUES].sum(axis=0) if work.problem.eigenvalues and work.problem.standardize else None


TRACE = Step(
    "trace",
    (_trace, _sum_of_standardized_eigenvalues),
    order=810,
    form="number",
    rests_on=_on_the_matrix_or_spectrum,
    needs=needs.VARIANCES,
    slips=_slips_behind,
)


def _minor(work: Work, matrix: Array, rows: tuple[int, int], columns: tuple[int, int]) -> Array:
    (top, bottom), (left, right) = rows, columns
    return work.total(
        stacked([matrix[top, left] * matrix[bottom, right], -matrix[top, right] * matrix[bottom, left]])
    )


def _determinant_of(work: Work, matrix: Array) -> Array:
    if len(matrix) == 2:
        return _minor(work, matrix, (0, 1), (0, 1))
    if len(matrix) == 3:
        cofactors = [_minor(work, matrix, (1, 2), ((at + 1) % 3, (at + 2) % 3)) for at in range(3)]
        return work.total(matrix[0] * stacked(cofactors))
    return floats(np.linalg.det(np.nan_to_num(matrix.transpose(2, 0, 1))))


def _determinant(work: Work) -> Array:
    if work.problem.eigenvalues:
        return floats(work[EIGENVALUES].prod(axis=0))
    return _determinant_of(work, matrix_of(work))


def _largest_term(work: Work) -> float:
    problem = work.problem
    return float(
        np.prod(work.value(EIGENVALUES) if problem.eigenvalues else np.diag(work.value(analyzed(problem))))
    )


DETERMINANT = Step(
    "determinant",
    (_determinant,),
    exact=lambda analysis: analysis.eigenvalues.prod(),
    order=910,
    form="number",
    rests_on=_on_the_matrix_or_spectrum,
    needs=(*needs.VARIANCES, needs.DETERMINANT_IN_RANGE),
    slips=lambda work, typed: unseen_slips(work),
    scale=_largest_term,
)


def _quadratic_roots(work: Work, trace: Array, determinant: Array) -> Array:
    discriminant = work.total(stacked([trace * trace, -4 * determinant]))
    root = work.rounded(np.sqrt(np.maximum(discriminant, 0)))
    return stacked([trace + root, trace - root]) / 2


def _sum_of_minors(work: Work, matrix: Array) -> Array:
    return floats(
        stacked([_minor(work, matrix, pair, pair) for pair in ((0, 1), (0, 2), (1, 2))]).sum(axis=0)
    )


def _roots(work: Work, matrix: Array, trace: Array, determinant: Array) -> Array:
    """The roots of the characteristic polynomial of two or three features, largest first."""
    if len(matrix) == 2:
        return _quadratic_roots(work, trace, determinant)
    return _real_roots(stacked([-trace, _sum_of_minors(work, matrix), -determinant]))


def _real_roots(coefficients: Array) -> Array:
    """Of a polynomial that begins with 1, and goes on with these."""
    distinct, places = in_moved_trials(np.where(np.isfinite(coefficients), coefficients, 0.0))
    companions = np.tile(np.eye(len(distinct), k=-1), (distinct.shape[-1], 1, 1))
    companions[:, 0] = -distinct.T
    return floats(np.sort(np.linalg.eigvals(companions).real)[places].T[::-1])


def _expanded(values: Array) -> Array:
    return np.transpose([np.poly(trial) for trial in values.T])


def _polynomial(work: Work) -> Array:
    size = work.problem.dimension
    if work.problem.eigenvalues:
        return _expanded(work[EIGENVALUES])
    if size not in (2, 3):
        return _expanded(eigenpairs(matrix_of(work))[0])
    minors = [_sum_of_minors(work, matrix_of(work))] if size == 3 else []
    return stacked([fixed(1), -work[TRACE], *minors, (-1) ** size * work[DETERMINANT]])


def _with_trace_added(work: Work) -> Iterator[Array]:
    yield work.unrounded(POLYNOMIAL) * fixed(np.where(np.arange(work.problem.dimension + 1) == 1, -1, 1))


POLYNOMIAL: Step = Step(
    "polynomial",
    (_polynomial,),
    exact=lambda analysis: np.poly(analysis.eigenvalues),
    order=950,
    is_given=lambda problem: "polynomial" in problem.hints,
    form="coefficients",
    rests_on=_on_the_matrix_or_spectrum,
    needs=DETERMINANT.needs,
    mistakes=(
        Mistake("trace-sign", _with_trace_added),
        Mistake("negated-polynomial", lambda work: [-work.unrounded(POLYNOMIAL)]),
    ),
    is_trivial=lambda value, right: not value[0] or (not value[2:].any() and right[2:].any()),
)


def eigenvalues_by_hand(work: Work, matrix: Array) -> Array:
    """They are worked out from this matrix alone, whatever the writer has for the eigenvalues."""
    if len(matrix) not in (2, 3):
        return eigenpairs(matrix)[0]
    return _roots(work, matrix, work.rounded(diagonal(matrix).sum(axis=0)), _determinant_of(work, matrix))


def _singular_values(work: Work) -> Array:
    return np.sqrt(work.rounded(np.maximum(work[EIGENVALUES], 0) * work.problem.divide_by))


def _singular_values_of_scatter(work: Work) -> Array | None:
    if work.problem.standardize:
        return None
    return np.sqrt(work.rounded(np.maximum(eigenvalues_by_hand(work, scatter(work, work[CENTERED])), 0)))


def _eigenvalues_for_singular_values(work: Work) -> list[Array]:
    values = np.abs(work[EIGENVALUES])
    return [values, values * work.problem.divide_by, np.sqrt(values)]


SINGULAR_VALUES = Step(
    "singular_values",
    (_singular_values, _singular_values_of_scatter),
    order=1010,
    form="features",
    comparer=ANY_ORDER,
    rests_on=lambda problem: [EIGENVALUES],
    needs=(needs.DATA,),
    mistakes=(Mistake("sigma-for-lambda", _eigenvalues_for_singular_values),),
    slips=lambda work, typed: _slips_behind(work, typed**2 / work.problem.divide_by),
    may_stop_after=lambda problem: [problem.rows or 0],
)


def _eigenvalues(work: Work) -> Array:
    if stated := work.problem.singular_values:
        squares = work.given(sorted(stated, reverse=True)) ** 2
        return work.divided(work.rounded(squares), work.problem.divide_by)
    if work.problem.shows_deviations and work.precision:
        # The student squares a root that was printed rounded, and may have rounded it again.
        deviations = np.sqrt(work.analysis.eigenvalues)
        printed = work.moved(fixed(deviations), np.full(len(deviations), 10.0**-DEVIATION_PLACES / 2))
        return work.rounded(work.rounded(printed) ** 2)
    if work.problem.eigenvalues:
        return work.given(work.analysis.eigenvalues)
    return eigenpairs(matrix_of(work))[0]


def _eigenvalues_by_polynomial(work: Work) -> Array | None:
    if work.problem.eigenvalues or work.problem.dimension not in (2, 3):
        return None
    return _roots(work, matrix_of(work), work[TRACE], work[DETERMINANT])


def _eigenvalues_by_half_the_trace(work: Work) -> Array | None:
    """m ± √(m² − det) rounds other numbers than the usual formula. A bound on them would explain slips."""
    if work.problem.eigenvalues or work.problem.dimension != 2 or not work.is_replay:
        return None
    middle = work.rounded(work[TRACE] / 2)
    root = work.rounded(np.sqrt(np.maximum(work.rounded(middle * middle) - work[DETERMINANT], 0)))
    return stacked([middle + root, middle - root])


def _eigenvalues_beside_a_zero(work: Work) -> Array | None:
    """With λ taken out, a quadratic is left. Near a tie, a bound on its roundings would explain slips."""
    problem = work.problem
    if problem.eigenvalues or problem.dimension != 3 or work.analysis.eigenvalues[-1] or not work.is_replay:
        return None
    return stacked([*_quadratic_roots(work, work[TRACE], _sum_of_minors(work, matrix_of(work))), fixed(0)])


def stated_raw_eigenvalue(work: Work) -> Array:
    return work.rounded(fixed(work.analysis.raw_eigenpairs.values[0]))


def _eigenvalues_beside_the_hint(work: Work, rank: int) -> Array | None:
    """The sheet states a true eigenvalue. The writer's own trace and determinant give the others."""
    size = work.problem.dimension
    if "eigenvalue" not in work.problem.hints or not work.has_slipped or size not in (2, 3) or rank >= size:
        return None
    stated = work.rounded(fixed(work.analysis.eigenvalues[rank]))
    if size == 3 and not stated[0]:
        return None
    rest = work[TRACE] - stated
    others = [rest] if size == 2 else _quadratic_roots(work, rest, work.rounded(work[DETERMINANT] / stated))
    return np.sort(stacked([stated, *others]), axis=0)[::-1]


def _roots_of_own_polynomial(work: Work) -> Array | None:
    if POLYNOMIAL not in work.written or work.problem.eigenvalues:
        return None
    first, *rest = work[POLYNOMIAL]
    if len(rest) == 2:
        return _quadratic_roots(work, -rest[0] / first, rest[1] / first)
    return _real_roots(stacked(rest) / first)


def _eigenvalues_from_singular_values(work: Work) -> Array | None:
    if SINGULAR_VALUES not in work.written:
        return None
    return work.divided(work.rounded(work[SINGULAR_VALUES] ** 2), work.problem.divide_by)


def _roots_for_eigenvalues(work: Work) -> Iterator[Array]:
    values = np.abs(work[EIGENVALUES])
    yield from (np.sqrt(values * divisor) for divisor in {work.problem.divide_by, 1})


def _over_another_divisor(work: Work) -> Iterator[Array]:
    for other in mistakes.other_divisors(work.problem) if work.problem.singular_values else ():
        yield work.unrounded(EIGENVALUES) * work.problem.divide_by / other


def _has_a_polynomial(work: Work) -> bool:
    return not work.problem.eigenvalues


def _wrong_roots(work: Work) -> Iterator[Array]:
    if _has_a_polynomial(work):
        matrix = matrix_of(work)
        if len(matrix) == 2:
            # The entry off the diagonal was not squared.
            yield _quadratic_roots(work, work[TRACE], matrix[0, 0] * matrix[1, 1] - np.abs(matrix[0, 1]))
        yield np.sort(diagonal(matrix), axis=0)[::-1]


def _with_the_right_sum(work: Work, typed: Array) -> Iterator[Array]:
    if _has_a_polynomial(work) and len(typed) == work.problem.dimension > 1:
        yield mistakes.largest_first(typed) + (work[TRACE] - typed.sum()) / len(typed)


def _not_halved(work: Work) -> Iterator[Array]:
    if _has_a_polynomial(work) and work.problem.dimension == 2:
        yield 2 * work[EIGENVALUES]


def _are_all_tied(values: Array) -> bool:
    return len(tied_with(values, 0)) == len(values)


EIGENVALUES: Step = Step(
    "eigenvalues",
    (
        _eigenvalues,
        _eigenvalues_by_half_the_trace,
        _eigenvalues_beside_a_zero,
        _eigenvalues_by_polynomial,
        *(partial(_eigenvalues_beside_the_hint, rank=rank) for rank in range(3)),
        _roots_of_own_polynomial,
        _eigenvalues_from_singular_values,
    ),
    exact=lambda analysis: analysis.eigenvalues,
    order=1110,
    form="features",
    comparer=ANY_ORDER,
    rests_on=on_the_matrix,
    is_given=lambda problem: (
        problem.eigenvalues and not (problem.singular_values or problem.shows_deviations)
    ),
    needs=needs.VARIANCES,
    mistakes=(
        Mistake("wrong-divisor", _over_another_divisor),
        Mistake("sigma-for-lambda", _roots_for_eigenvalues, is_carried=True),
        Mistake("roots-not-halved", _not_halved),
        Mistake("trace-sign", lambda work: [-work[EIGENVALUES][::-1]] if _has_a_polynomial(work) else []),
        Mistake("wrong-roots", _wrong_roots, _with_the_right_sum),
    ),
    slips=_slips_behind,
    is_trivial=lambda value, right: _are_all_tied(value) and not _are_all_tied(right),
    objections=objections.to_eigenvalues,
)

PC_STD = Step(
    "pc_std",
    (lambda work: np.sqrt(np.abs(work[EIGENVALUES])),),
    order=1120,
    is_given=lambda problem: problem.shows_deviations,
    form="features",
    comparer=ANY_ORDER,
    rests_on=lambda problem: [EIGENVALUES],
    needs=needs.VARIANCES,
    mistakes=(
        Mistake("variance-for-std", lambda work: [work.unrounded(EIGENVALUES)]),
        Mistake("sigma-for-lambda", lambda work: [work.unrounded(SINGULAR_VALUES)]),
    ),
)

UNIQUE = Step(
    "unique",
    (lambda work: fixed(len(tied_with(work.value(EIGENVALUES), 0)) > 1),),
    order=1410,
    form="choice",
    comparer=EXACT,
    choices=YES_NO,
    exact=lambda analysis: analysis.is_tied(0),
    needs=(needs.SPECTRUM,),
    rests_on=lambda problem: [EIGENVALUES],
)

STEPS = (TRACE, DETERMINANT, POLYNOMIAL, SINGULAR_VALUES, EIGENVALUES, PC_STD, UNIQUE)
