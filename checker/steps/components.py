"""The principal components, and what the first one means."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import product
from math import copysign, isfinite, lcm, nan

import numpy as np

from pcagen.checker.analysis import SAME, Analysis, Array, equal_to, floats, spectrum, tied_with, unit
from pcagen.checker.comparing.comparers import ANY_SIGN, EIGENVECTOR, EXACT, FAR, lengths_of
from pcagen.checker.model import Problem, is_unit_as_printed
from pcagen.checker.steps import mistakes, needs
from pcagen.checker.steps.moments import COVARIANCE, analyzed, unseen_slips
from pcagen.checker.steps.spectrum import (
    EIGENVALUES,
    eigenpairs,
    eigenvalues_by_hand,
    stated_raw_eigenvalue,
    symmetrized,
)
from pcagen.checker.steps.step import Earlier, Mistake, Step
from pcagen.checker.steps.work import Quantity, Route, Work, fixed, roughness, same, stacked
from pcagen.checker.support.frozen import frozen

# People solve (C − λI)u = 0 by its rows with up to three features, and misread V with up to four.
_MOST_ROWS_SOLVED = 3
_MOST_ROWS_MISREAD = 4
# A component that is found by hand in whole numbers has ratios with no larger denominator.
_LARGEST_DENOMINATOR = 100
# A vector whose squared length is this near 1, as that of (0.9, 0.4) is, was meant as a unit vector.
_ROUGHLY_UNIT = 0.1


def whole_multiple(vector: Array) -> Array:
    """(1, 2) for (0.447, 0.894): the vector as found before it is scaled. Else its first weight is 1."""
    ratios = vector / _first_weight(vector.tolist())
    denominators = [_denominator(ratio) for ratio in ratios.tolist()]
    return floats(ratios * (lcm(*denominators) or 1))


@lru_cache(maxsize=256)
def _denominator(ratio: float) -> int:
    """It is 0 for a ratio that is no simple fraction."""
    simple = Fraction(ratio).limit_denominator(_LARGEST_DENOMINATOR)
    return simple.denominator if abs(simple - ratio) < SAME else 0


def _first_weight(weights: list[float]) -> float:
    """The first that is not faint."""
    faint = SAME * max(map(abs, weights))
    return next((weight for weight in weights if abs(weight) > faint), nan)


def _cross(first: Array, second: Array) -> Array:
    return floats(first[[1, 2, 0]] * second[[2, 0, 1]] - first[[2, 0, 1]] * second[[1, 2, 0]])


def rounded_length(work: Work, vector: Array) -> Array:
    return work.rounded(np.sqrt(work.total(vector * vector)))


def of_length_one(work: Work, vector: Array) -> Array:
    if np.count_nonzero(vector[:, 0]) == 1:
        # Anybody sees that (0, 11.5) is (0, 1).
        return floats(vector / lengths_of(vector))
    return work.over_length(vector, rounded_length(work, vector))


def _as_found(work: Work, vector: Array) -> Array | None:
    """A solution, by way of ratios such as (1, 0.667), at length 1 and with a positive first weight."""
    base = vector[:, 0].tolist()
    if not (all(map(isfinite, base)) and any(base)):
        return None
    sign = copysign(1, _first_weight(base))
    if work.precision is None:
        return floats(vector / lengths_of(vector) * sign)
    largest = vector[base.index(max(base, key=abs))]
    ratios = work.rounded(vector / largest)
    if ratios.shape[-1] == 1:
        # (0.75, 1) needs no rounding, but the same solution does as (1, 1.333).
        smallest = ratios[np.where(np.abs(ratios[:, 0]) > SAME, np.abs(ratios[:, 0]), np.inf).argmin()]
        ratios = work.rounded(ratios / smallest) * smallest
    ratios = ratios * (copysign(1, largest[0]) * sign)
    # They scale the solution itself, or its ratios. The roughest counts.
    forms = [_scaled(work, ratios * scale) for scale in dict.fromkeys((abs(largest[0]), 1.0))]
    return max(forms, key=roughness) if len(forms) > 1 else forms[0]


def _scaled(work: Work, vector: Array) -> Array:
    """Where nothing was rounded before, most routes end in the same few vectors."""
    if vector.shape[-1] > 1:
        return of_length_one(work, vector)
    if (key := tuple(f"{weight:.12g}" for weight in vector[:, 0].tolist())) not in work.memory:
        work.memory[key] = of_length_one(work, vector)
    return floats(work.memory[key])


@frozen
class _Eigenvector:
    """The routes to one eigenvector of the analyzed matrix, or of the covariance matrix if `raw`."""

    rank: int
    raw: bool = False
    # The eigenvalue is the one that the sheet states, whatever the writer's own matrix has.
    is_hinted: bool = False

    def matrix(self, work: Work) -> Array:
        return work[COVARIANCE if self.raw else analyzed(work.problem)]

    def pairs(self, work: Work) -> tuple[Array, Array]:
        """The matrix's own eigenpairs without any rounding. The true matrix has those of the analysis."""
        if work.problem.components:
            # Only the ties matter here, and they are known without the eigenvalues.
            ranks = range(work.problem.component_count)
            return floats([-work.analysis.ties(rank)[0] for rank in ranks]), work.analysis.vectors
        matrix = self.matrix(work)[..., 0]
        if (key := ("eigenpairs", self.raw)) not in work.memory:
            analysis = work.analysis.standardized(False) if self.raw else work.analysis
            is_true = matrix.tolist() == analysis.matrix.tolist()
            work.memory[key] = (
                (analysis.eigenvalues, analysis.vectors) if is_true else spectrum(symmetrized(matrix))
            )
        values, vectors = work.memory[key]
        return values, vectors

    def eigenspace(self, work: Work) -> Array:
        values, vectors = self.pairs(work)
        return vectors[:, equal_to(values, self.rank)]

    def as_given(self, work: Work) -> Array:
        problem = work.problem
        row = (problem.components or ())[problem.component_order[self.rank]]
        vector = work.given(row)
        if not is_unit_as_printed(row):
            return of_length_one(work, vector)
        # They may use it as printed, or scale it again.
        return (
            vector * work.moved(fixed(1), abs(np.linalg.norm(floats(row)) - 1)) if work.precision else vector
        )

    def is_given(self, problem: Problem) -> bool:
        """It is, if there is nothing to pick and nothing to scale."""
        order, rows = problem.component_order, problem.components or ()
        return self.rank < len(rows) and order == sorted(order) and is_unit_as_printed(rows[self.rank])

    def exactly(self, work: Work) -> Array | None:
        if work.problem.components:
            return self.as_given(work)
        matrix, vector = self.matrix(work), fixed(self.pairs(work)[1][:, self.rank])
        if matrix.shape[-1] > 1:
            trials = eigenpairs(matrix)[1][:, self.rank]
            trials[:, :1] = vector
            vector = trials * np.where((trials * vector).sum(axis=0) < 0, -1, 1)
        return _as_found(
            work, vector * np.linalg.norm(whole_multiple(vector[:, 0])) if work.precision else vector
        )

    def eigenvalue(self, work: Work) -> Array:
        if self.is_hinted:
            return stated_raw_eigenvalue(work)
        if self.raw and work.problem.standardize:
            return work.rounded(eigenvalues_by_hand(work, self.matrix(work))[self.rank])
        return floats(work[EIGENVALUES][self.rank])

    def shifted(self, work: Work, sign: int = 1) -> Array:
        """C − λI, or C + λI."""
        matrix = self.matrix(work)
        return floats(matrix - sign * np.eye(len(matrix))[..., None] * self.eigenvalue(work))

    def without_row(self, work: Work, row: int, sign: int = 1) -> Array | None:
        """One equation is left out. It matters which only where something is rounded or wrong."""
        size = work.problem.dimension
        if work.problem.components or not row < size or not 1 < size <= _MOST_ROWS_SOLVED:
            return None
        shifted = self.shifted(work, sign)
        rows = shifted[[other for other in range(size) if other != row]]
        solution = stacked([rows[0, 1], -rows[0, 0]]) if size == 2 else _cross(rows[0], rows[1])
        is_zero = np.abs(solution[:, 0]).max() <= SAME * np.abs(self.matrix(work)[..., 0]).max() ** (size - 1)
        # Elimination sets one unknown to 1, and never sees the size of a cross product.
        return (
            None
            if is_zero
            else _as_found(work, solution if size == 2 else solution / np.abs(solution[:, 0]).max())
        )

    def by_one_row(self, work: Work, row: int, typed: Array) -> Array | None:
        """For a double root one equation is enough, so whoever has a wrong one may solve just one row."""
        own = work.written.get(EIGENVALUES)
        if not (own and own.source and work.problem.has_matrix and len(typed) == _MOST_ROWS_SOLVED):
            return None
        first, *others = tied_with(work.value(EIGENVALUES), self.rank)
        if len(others) != 1:
            return None
        equation = self.shifted(work)[row]
        beside = _cross(equation, fixed(typed)) if self.rank == first else work[component(first)]
        solution = _cross(equation, beside)
        return _as_found(work, solution / np.abs(solution[:, 0]).max())

    def routes_towards(self, typed: Array) -> tuple[Route, ...]:
        rows = range(0 if self.raw else _MOST_ROWS_SOLVED)
        return tuple(partial(self.by_one_row, row=row, typed=typed) for row in rows)

    def with_the_hint(self, work: Work, row: int) -> Array | None:
        """The hint is rounded. Exact work, as in a marking scheme, takes the matrix's own eigenvalue."""
        if "raw_eigenvalue" not in work.problem.hints or not (work.precision and work.has_slipped):
            return None
        return replace(self, is_hinted=True).without_row(work, row)

    def rescaled(self, work: Work) -> Array | None:
        """A rounded unit vector, scaled from (0.95, 0.32) to (9.50, 3.20), shows digits that it lacks."""
        if work.precision is None or work.problem.components:
            return None
        return _as_found(work, fixed(self.pairs(work)[1][:, self.rank].round(work.precision.decimals)))

    def at_right_angles(self, work: Work) -> Array | None:
        """The last component is perpendicular to all the others."""
        if work.problem.components or not 0 < self.rank == work.problem.dimension - 1 < _MOST_ROWS_SOLVED:
            return None
        first = work[component(0)]
        return _as_found(
            work, stacked([-first[1], first[0]]) if self.rank == 1 else _cross(first, work[component(1)])
        )

    def of_other_eigenvalues(self, work: Work) -> Iterator[Array]:
        values, vectors = self.pairs(work)
        return (
            fixed(vectors[:, other])
            for other in range(len(values))
            if other not in equal_to(values, self.rank)
        )

    def in_another_eigenspace(self, work: Work, typed: Array) -> Iterator[Array]:
        values, vectors = self.pairs(work)
        for tie in {tuple(equal_to(values, other)) for other in range(len(values))}:
            if self.rank not in tie and (nearest := vectors[:, tie] @ (vectors[:, tie].T @ typed)).any():
                yield fixed(nearest)

    def rows_of_v(self, work: Work) -> Iterator[Array]:
        """Software gives each column either sign, and often puts the largest eigenvalue last."""
        vectors = self.pairs(work)[1]
        if len(vectors) == vectors.shape[1] <= _MOST_ROWS_MISREAD:
            rows = (vectors[self.rank], vectors[::-1, ::-1][self.rank], vectors[self.rank, ::-1])
            for row, signs in product(rows, product((1, -1), repeat=len(vectors) - 1)):
                yield fixed(row * (1, *signs))

    def rows_of_shifted(self, work: Work) -> Iterator[Array]:
        """A row that is itself an eigenvector, as with two features, is more likely another component."""
        for row in self.shifted(work) if work.problem.has_matrix else ():
            matrix, direction = self.matrix(work)[..., 0], unit(row[:, 0])
            image = matrix @ direction
            if np.linalg.norm(image - (image @ direction) * direction) > SAME * np.abs(matrix).max():
                yield row

    def typed_row(self, work: Work, typed: Array) -> Iterator[Array]:
        """The very numbers of a row show where they come from, unless they are in lowest terms anyway."""
        for row in self.shifted(work) if work.problem.has_matrix else ():
            is_typed = row[:, 0].any() and np.abs(typed - row[:, 0]).max() < FAR * np.abs(typed).max()
            if is_typed and not same(np.abs(whole_multiple(row[:, 0])), np.abs(row[:, 0])):
                yield row

    def with_lambda_added(self, work: Work) -> Iterator[Array]:
        solutions = (self.without_row(work, row, sign=-1) for row in range(_MOST_ROWS_SOLVED))
        return (solution for solution in solutions if solution is not None)

    def of_the_other_matrix(self, work: Work) -> Iterator[Array]:
        if self.raw and (other := mistakes.standardized(work, True)):
            yield other.unrounded(component(self.rank))

    def slips_behind(self, work: Work, typed: Array) -> Iterator[Earlier]:
        """Where the eigenvalues were not shown, each row of (C − λI)u = 0 tells which λ gives this vector."""
        if EIGENVALUES in work.written or self.rank or self.raw:
            return
        if work.problem.components:
            return
        yield from unseen_slips(work)
        matrix, (largest, *others) = self.matrix(work)[..., 0], work.value(EIGENVALUES)
        if len(others) == 1:
            found = [value for value in matrix @ typed / typed if np.isfinite(value)]
            # The other root went wrong with it by their sum or by a common factor, or stayed right.
            pairs = [
                (one, other)
                for one in found
                for other in (matrix.trace() - one, others[0] * one / largest, others[0])
            ]
            yield {EIGENVALUES: floats(pairs).reshape(-1, 2).T}

    def step(self, name: str, order: float, rests_on: Callable[..., list[Step]]) -> Step:
        by_rows: list[Route] = [partial(self.without_row, row=row) for row in range(_MOST_ROWS_SOLVED)]
        by_rows += [partial(self.with_the_hint, row=row) for row in range(_MOST_ROWS_SOLVED) if self.raw]
        return Step(
            name,
            (self.exactly, *by_rows, self.at_right_angles, self.rescaled),
            order=order,
            form="features",
            comparer=EIGENVECTOR,
            rests_on=rests_on,
            is_given=self.is_given,
            needs=(needs.MATRIX, needs.RAW_MATRIX)
            if self.raw
            else (needs.AXES, needs.features(self.rank + 1), needs.component(self.rank)),
            mistakes=(
                Mistake(
                    "wrong-component", self.of_other_eigenvalues, self.in_another_eigenspace, is_carried=True
                ),
                Mistake("row-as-vector", self.rows_of_shifted, self.typed_row),
                Mistake("not-standardized", self.of_the_other_matrix),
                Mistake("rows-for-columns", self.rows_of_v),
                Mistake("plus-lambda", self.with_lambda_added),
            ),
            slips=self.slips_behind,
            routes_towards=self.routes_towards,
            is_trivial=_is_an_axis_by_mistake,
            rank=self.rank,
            eigenspace=self.eigenspace,
            of_raw_data=self.raw,
        )


def _is_an_axis_by_mistake(value: Array, right: Array) -> bool:
    return bool(np.count_nonzero(value) == 1 < np.count_nonzero(np.abs(right) > SAME))


@cache
def component(rank: int) -> Step:
    return _Eigenvector(rank).step(
        f"pc{rank + 1}", 1310 + rank, lambda problem: [EIGENVALUES] if problem.has_matrix else []
    )


def _of_unit_length(work: Work, step: Step) -> Array:
    if step in work.written:
        vector = work.unrounded(step)
    elif COMPONENTS in work.written:
        vector = work.unrounded(COMPONENTS)[:, step.rank]
    else:
        return work.unrounded(step)
    base = vector[:, 0]
    is_typed_as_unit = work.precision and abs(base @ base - 1) < FAR and np.abs(base).max() < 1
    scaled = of_length_one(work, vector)
    # They may use it as typed, or scale it again.
    return scaled * work.moved(fixed(1), abs(np.linalg.norm(base) - 1)) if is_typed_as_unit else scaled


@cache
def unit_component(rank: int) -> Quantity:
    """A component as the writer multiplies by it."""
    return Quantity(f"unit pc{rank + 1}", (partial(_of_unit_length, step=component(rank)),))


def first_components(count: int) -> list[Step]:
    return [component(rank) for rank in range(count)]


def directions(work: Work, count: int) -> Array:
    """The first unit components, as columns."""
    return stacked([work[unit_component(rank)] for rank in range(count)], axis=1)


def leading_columns(problem: Problem) -> range:
    """Where a table may stop. One column alone is a step of its own, and is no table."""
    return range(max(2, problem.keep), problem.component_count)


def _unscaled(work: Work, power: int) -> Iterator[Earlier]:
    """Each component as it was found, or with one weight set to 1, over that power of its length."""
    found = []
    for step in first_components(work.problem.component_count):
        vector = work.value(step)
        if work.problem.components and step not in work.written:
            vector = floats(work.problem.components[work.problem.component_order[step.rank]])
        is_shown = step in work.written or work.problem.components
        is_as_found = is_shown and abs(vector @ vector - 1) > _ROUGHLY_UNIT
        found.append(vector if is_as_found else whole_multiple(vector))
    forms = [found, found[:1]]
    if not work.problem.components:
        forms += [[_with_weight_one(one, pick) for one in found] for pick in (max, min)]
    for vectors in forms:
        yield {
            unit_component(rank): fixed(vector / lengths_of(vector) ** power)
            for rank, vector in enumerate(vectors)
        }


def _with_weight_one(vector: Array, pick: Callable[[Array], float]) -> Array:
    sizes = np.abs(vector)
    return vector / pick(sizes[sizes > SAME * sizes.max()])


NOT_NORMALIZED = Mistake("not-normalized", partial(_unscaled, power=0))
SQUARED_LENGTH = Mistake("squared-length", partial(_unscaled, power=2))


def best_fitting_axes(work: Work, columns: Array) -> Earlier:
    """Under a tie: the perpendicular unit vectors of its eigenspace that lie nearest to the typed columns."""
    analysis = work.analysis
    chosen: dict[Quantity, Array] = {}
    ties = {tuple(analysis.ties(rank)) for rank in range(0 if work.problem.components else columns.shape[1])}
    whole = np.pad(columns, ((0, 0), (0, len(columns) - columns.shape[1])))
    for tie in (tie for tie in ties if len(tie) > 1):
        basis = analysis.vectors[:, tie]
        left, _, right = np.linalg.svd(basis.T @ whole[:, tie])
        chosen |= dict(zip(map(unit_component, tie), map(fixed, (basis @ left @ right).T), strict=True))
    return chosen


def _misread(work: Work) -> Iterator[Array]:
    """Software gives each column either sign, which shows in the columns of the transpose."""
    axes = work.unrounded(COMPONENTS)
    if len(axes) == axes.shape[1] <= _MOST_ROWS_MISREAD:
        for signs in product((1, -1), repeat=len(axes) - 1):
            yield (axes * fixed((1, *signs))).swapaxes(0, 1)


COMPONENTS: Step = Step(
    "components",
    (lambda work: directions(work, work.problem.component_count),),
    order=1400,
    form="weights",
    comparer=ANY_SIGN,
    rests_on=lambda problem: first_components(problem.component_count),
    is_given=lambda problem: all(one.is_given(problem) for one in first_components(problem.component_count)),
    needs=(needs.AXES,),
    mistakes=(
        NOT_NORMALIZED,
        SQUARED_LENGTH,
        Mistake("wrong-component", lambda work: [work.unrounded(COMPONENTS)[:, ::-1]]),
        Mistake("rows-for-columns", _misread),
    ),
    is_trivial=lambda value, right: all(map(_is_an_axis_by_mistake, value.T, right.T)),
    may_stop_after=leading_columns,
    bounded=True,
    free_choices=best_fitting_axes,
)


def _meaning(work: Work) -> Array:
    first, second = work.value(component(0))
    return fixed(2 * int(first * second < 0) + int(abs(second) > abs(first)))


def _true_meaning(analysis: Analysis) -> int:
    """The feature with the larger variance has the larger weight."""
    (first, between), (_, second) = analysis.exact_covariance
    return 2 * (between < 0) + (second > first)


RAW_PC1 = _Eigenvector(0, raw=True).step("raw_pc1", 410, lambda problem: [COVARIANCE])
MEANING = Step(
    "meaning",
    (_meaning,),
    exact=_true_meaning,
    order=1510,
    form="choice",
    comparer=EXACT,
    choices=("a", "b", "c", "d"),
    rests_on=lambda problem: [component(0)],
    needs=(needs.MATRIX, needs.UNEQUAL_WEIGHTS),
)

STEPS = (RAW_PC1, component(0), COMPONENTS, MEANING)
