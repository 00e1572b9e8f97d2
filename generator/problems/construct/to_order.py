"""Whole-number data for a first component and eigenvalues that somebody else has chosen.

With n rows, n·XcᵀXc is a matrix of whole numbers even when the mean is not whole. Eigenvalues here are that
matrix's: whole numbers, n × divisor times those of the covariance.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice, product
from math import gcd, isqrt, prod

from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.clouds import EFFORT, can_span, points_with
from pcagen.generator.problems.construct.integer_algebra import Grid, Ints, dot
from pcagen.generator.problems.construct.matrices import matrix_along

MOST_FRAMES = 24
# For each kind of spectrum: how many are tried, and how many of their matrices are searched for points.
MOST_SPECTRA = 6000
MOST_MATRICES = 600


@dataclass(frozen=True)
class Order:
    # In lowest terms.
    direction: Ints
    # The leading eigenvalues, λ1 at least.
    values: Ints
    rows: int
    divide_by: int
    # The column sums modulo `rows`, which fix the fractional part of the mean. None if any will do.
    remainders: Ints | None


def _cross(a: Ints, b: Ints) -> Ints:
    """Returns the cross product in lowest terms."""
    cross = [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]
    return tuple(entry // (gcd(*cross) or 1) for entry in cross)


@cache
def _frames(direction: Ints) -> tuple[Grid, ...]:
    """Orthogonal vectors that start with `direction`, the shortest first."""
    if len(direction) == 2:
        return ((direction, (-direction[1], direction[0])),)
    crosses = (_cross(direction, other) for other in product(range(-4, 5), repeat=3))
    seconds = {second for second in crosses if second > (0, 0, 0)}
    shortest = sorted(seconds, key=lambda second: (dot(second, second), second))[: MOST_FRAMES // 2]
    pairs = [(second, _cross(direction, second)) for second in shortest]
    return tuple((direction, *pair[::way]) for pair in pairs for way in (1, -1))


def _lesser_values(chance: Chance, order: Order, step: int) -> list[int]:
    """Multiples of `step` for the eigenvalues left open: small beside λ1 if possible, and zero last."""
    values = range(step, order.values[-1], step)
    clear = [
        value for value in values if 4 * value <= order.values[0] and value != order.rows * order.divide_by
    ]
    return [
        *sorted(clear, key=lambda value: value * chance.fraction()),
        *sorted(set(values).difference(clear)),
        0,
    ]


def _spectra(chance: Chance, order: Order, step: int) -> Iterator[Ints]:
    # n centered rows span at most n − 1 dimensions, so later eigenvalues are zero.
    rank = min(len(order.direction), order.rows - 1)
    open_values = rank - len(order.values)
    if open_values <= 0 or not step:
        return iter([order.values])
    lesser = _lesser_values(chance, order, step)
    if open_values == 1:
        return ((*order.values, value) for value in lesser)
    pairs = ((a, b) for i, a in enumerate(lesser) for b in lesser[:i])
    ties = ((value, value) for value in reversed(lesser))
    return ((*order.values, max(pair), min(pair)) for pair in chain(islice(pairs, MOST_SPECTRA // 2), ties))


def _matrices(chance: Chance, order: Order, step: int) -> Iterator[Grid]:
    seen = set()
    for values in islice(_spectra(chance, order, step), MOST_SPECTRA):
        values = (*values, 0, 0)[: len(order.direction)]
        # Π(M − μI) over the other eigenvalues is Π(λ − μ)·wwᵀ/|w|², so |w|² must divide that product.
        first, second = (prod(values[k] - other for other in values[:k] + values[k + 1 :]) for k in (0, 1))
        if first % dot(order.direction, order.direction):
            continue
        # The scatter's determinant is this product over nᵈ, and an even power of n does not matter.
        if not can_span(order.rows, len(values), prod(values) * order.rows ** len(values)):
            continue
        for frame in _frames(order.direction):
            matrix = None if second % dot(frame[1], frame[1]) else matrix_along(frame, values)
            if matrix and matrix not in seen:
                seen.add(matrix)
                yield matrix


def _products(matrix: Grid, sums: Sequence[int], rows: int) -> Grid | None:
    """XᵀX = (n·XcᵀXc + s·sᵀ)/n for the column sums s, if that is made of whole numbers."""
    total = [
        [entry + a * b for entry, b in zip(row, sums, strict=True)]
        for row, a in zip(matrix, sums, strict=True)
    ]
    if any(entry % rows for row in total for entry in row):
        return None
    return tuple(tuple(entry // rows for entry in row) for row in total)


def _clouds(chance: Chance, order: Order, step: int, remainders: Sequence[Ints]) -> Iterator[Grid]:
    targets = (
        (products, sums)
        for matrix in _matrices(chance, order, step)
        for sums in remainders
        if (products := _products(matrix, sums, order.rows))
    )
    # One search costs about as much as there are columns of that length.
    columns = 1 + isqrt((order.values[0] // order.rows) ** (order.rows - 1))
    for products, sums in islice(targets, min(MOST_MATRICES, 10 + EFFORT // columns)):
        if cloud := points_with(chance, products, sums, order.rows):
            yield cloud


def cloud_to_order(chance: Chance, order: Order) -> Grid | None:
    """Points whose mean lies in [0, 1). Whole eigenvalues, a whole mean and distinct points are preferred."""
    n, features = order.rows, len(order.direction)
    plain = [order.remainders or (0,) * features]
    every = [order.remainders] if order.remainders else list(product(range(n), repeat=features))
    repeating = None
    # The eigenvalues left open are multiples of a step: in the last resort, of zero.
    for step, remainders in ((n * order.divide_by, plain), (n, plain), (1, every), (0, every)):
        for cloud in _clouds(chance, order, step, remainders):
            if len(set(cloud)) == n:
                return cloud
            repeating = repeating or cloud
    return repeating
