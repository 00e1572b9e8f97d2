"""Eigenvalues and orthonormal eigenvectors, with the stages by which a person finds them."""

from fractions import Fraction
from functools import cached_property
from itertools import groupby

from pcagen.checker.analysis import Array
from pcagen.checker.model import Vector, is_decimal, is_unit_as_printed
from pcagen.checker.support.frozen import frozen
from pcagen.generator.engine.factoring import irreducible_factors
from pcagen.generator.engine.numbers import (
    ONE,
    ZERO,
    Number,
    Row,
    Rows,
    as_given,
    difference,
    dot,
    readable,
    scaled,
    simplest,
    sqrt,
    total,
)

# For so many features, sympy takes far longer to import than it could save.
_MOST_WITHOUT_SYMPY = 6


@frozen
class Component:
    value: Number
    # Exact and free of fractions where the eigenvalue is exact; otherwise the unit vector itself.
    direction: Row

    @cached_property
    def squared_length(self) -> Number:
        return dot(self.direction, self.direction)

    @cached_property
    def length(self) -> Number:
        return sqrt(self.squared_length)

    @cached_property
    def unit(self) -> Row:
        return scaled(self.direction, ONE / self.length)


class _AsPrinted(Component):
    """A unit vector in rounded decimals is used as it stands."""

    @cached_property
    def squared_length(self) -> Number:
        return ONE


def given_component(value: Number, row: Vector) -> Component:
    """It keeps its sign. (1, 2)/√5 and (2, 1, 2)/3 are easier to multiply by as whole numbers."""
    direction = as_given(row)
    if is_unit_as_printed(row) and all(map(is_decimal, row)):
        return _AsPrinted(value, direction)
    whole = simplest(direction)
    if not is_unit_as_printed(row) or not all(isinstance(entry, Fraction) for entry in whole):
        return Component(value, direction)
    return Component(value, whole if dot(whole, direction) > 0 else scaled(whole, -ONE))


@frozen
class Eigenspace:
    components: tuple[Component, ...]
    # C − λI, then what each round of elimination leaves. Empty for a numerical result.
    stages: tuple[Rows, ...] = ()
    # One solution for each free unknown, before Gram–Schmidt.
    basis: Rows = ()


@frozen
class Spectrum:
    """The eigenspaces of a symmetric matrix, largest eigenvalue first."""

    spaces: tuple[Eigenspace, ...]

    @cached_property
    def components(self) -> tuple[Component, ...]:
        return tuple(component for space in self.spaces for component in space.components)

    @property
    def values(self) -> Row:
        return tuple(component.value for component in self.components)

    @property
    def exact(self) -> bool:
        return bool(self.spaces[0].stages)

    def space_of(self, index: int) -> tuple[Eigenspace, int]:
        """The eigenspace of a component, and the component's place in it."""
        return [(space, place) for space in self.spaces for place in range(len(space.components))][index]


def _rational(values: Row) -> Vector | None:
    found = tuple(value for value in values if isinstance(value, Fraction))
    return found if len(found) == len(values) else None


def characteristic_polynomial(matrix: Rows) -> Row:
    """The coefficients of det(λI − matrix), highest power first."""
    rows = list(filter(None, map(_rational, matrix)))
    if len(rows) == len(matrix) > _MOST_WITHOUT_SYMPY:
        from pcagen.generator.engine import algebra

        return algebra.characteristic_polynomial(rows)
    # The method of Faddeev and LeVerrier needs only sums and products, so it takes roots, and no sympy.
    coefficients: list[Number] = [ONE]
    product = matrix
    for power in range(1, len(matrix) + 1):
        if power > 1:
            columns = list(zip(*shifted(product, -coefficients[-1]), strict=True))
            product = tuple(tuple(dot(row, column) for column in columns) for row in matrix)
        coefficients.append(total(row[i] for i, row in enumerate(product)) / Fraction(-power))
    return tuple(coefficients)


def exact_roots(polynomial: Vector) -> Row | None:
    """The roots, all real, largest first; None unless every irreducible factor has degree one or two."""
    roots: list[Number] = []
    for factor in irreducible_factors(polynomial) if len(polynomial) > 3 else [polynomial]:
        if len(factor) > 3:
            return None
        if len(factor) == 2:
            roots += [-factor[1] / factor[0]]
        else:
            middle = -factor[1] / (2 * factor[0])
            reach = sqrt(middle * middle - factor[2] / factor[0])
            roots += [middle + reach, middle - reach]
    return tuple(sorted(roots, key=float, reverse=True))


def exact_spectrum(matrix: Rows, polynomial: Row) -> Spectrum | None:
    """Returns None where the eigenvalues cannot be written down readably."""
    rational = _rational(polynomial)
    roots = exact_roots(rational) if rational else None
    if roots is None or not all(map(readable, roots)):
        return None
    return Spectrum(tuple(_eigenspace(matrix, value) for value, _ in groupby(roots)))


def numerical_spectrum(values: Array, vectors: Array) -> Spectrum:
    """The checker's eigenpairs."""
    components = map(Component, values.tolist(), map(tuple, vectors.T.tolist()))
    return Spectrum(tuple(Eigenspace(tuple(tie)) for _, tie in groupby(components, lambda one: one.value)))


def shifted(matrix: Rows, value: Number) -> Rows:
    """matrix − value·I"""
    return tuple((*row[:i], row[i] - value, *row[i + 1 :]) for i, row in enumerate(matrix))


def overlap(vector: Row, direction: Row) -> Number:
    """The multiple of `direction` that Gram–Schmidt takes off `vector`."""
    return dot(vector, direction) / dot(direction, direction)


def _eigenspace(matrix: Rows, value: Number) -> Eigenspace:
    stages, pivots = _eliminate(shifted(matrix, value))
    size = len(matrix)
    basis = []
    for free in (column for column in range(size) if column not in pivots):
        solution: list[Number] = [ONE if column == free else ZERO for column in range(size)]
        for row, pivot in zip(stages[-1], pivots, strict=False):
            solution[pivot] = -row[free] / row[pivot]
        basis.append(simplest(solution))
    directions: list[Row] = []
    for vector in basis:
        for earlier in directions:
            vector = simplest(difference(vector, scaled(earlier, overlap(vector, earlier))))
        directions.append(vector)
    return Eigenspace(tuple(Component(value, direction) for direction in directions), stages, tuple(basis))


def _eliminate(matrix: Rows) -> tuple[tuple[Rows, ...], list[int]]:
    """Gauss–Jordan elimination as done on paper, keeping every row in its smallest whole numbers."""
    rows = [simplest(row) for row in matrix]
    stages = [matrix, tuple(rows)]
    pivots: list[int] = []
    for column in range(len(rows)):
        top = len(pivots)
        found = next((index for index in range(top, len(rows)) if rows[index][column]), None)
        if found is None:
            continue
        pivot = rows.pop(found)
        rows = [
            simplest(difference(row, scaled(pivot, row[column] / pivot[column]))) if row[column] else row
            for row in rows
        ]
        rows.insert(top, pivot)
        pivots.append(column)
        stages.append(tuple(rows))
    return tuple(stage for stage, _ in groupby(stages)), pivots
