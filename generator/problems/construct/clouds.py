"""Whole-number data with a chosen scatter matrix: the answer comes first, and the points are found for it.

A column with a given sum and a given sum of squares lies on a small sphere, which can be listed in full.
The products between columns then filter those lists.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from math import isqrt, sqrt
from operator import sub

import numpy as np
from numpy.typing import NDArray

from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.integer_algebra import (
    Grid,
    Ints,
    is_semidefinite,
    is_square,
    reordered,
    scaled,
)

Pool = NDArray[np.int64]

# How many candidates one level of the search may look at. Problems of the usual size stay far below it.
EFFORT = 1_000_000
# Longer columns are too many to list, so any further rows are chosen freely first.
MOST_LISTED = 6


def _affordable(pools: list[Pool]) -> int:
    """Says how many times these pools may be filtered."""
    return 1 + EFFORT // (1 + sum(map(len, pools)))


def can_span(rows: int, features: int, determinant: int) -> bool:
    """A quick test of a scatter's determinant. With one row more than features, n times it is det[1 | X]²."""
    return rows != features + 1 or is_square(determinant * rows)


def _ascending(length: int, total: int, squares: int, least: int) -> Iterator[Ints]:
    room = length * squares - total * total
    if room < 0:
        return
    if length == 2:
        gap = isqrt(room)
        if gap * gap == room and total - gap >= 2 * least:
            yield (total - gap) // 2, (total + gap) // 2
        return
    # The smallest entry lies between 1/√(n−1) and √(n−1) standard deviations below the mean.
    lowest = (total - isqrt(room * (length - 1))) // length
    highest = (total - isqrt(room // (length - 1))) // length
    for first in range(max(least, lowest), highest + 1):
        for rest in _ascending(length - 1, total - first, squares - first * first, first):
            yield first, *rest


@lru_cache(maxsize=1024)
def _sorted_columns(length: int, total: int, squares: int) -> Grid:
    return tuple(_ascending(length, total, squares, -isqrt(squares)))


@cache
def _orders(positions: Ints) -> Pool:
    return np.array(sorted(set(permutations(positions))), dtype=np.int64)


@lru_cache(maxsize=128)
def _columns(length: int, total: int, squares: int) -> Pool:
    """Lists each column of this length that has this sum and this sum of squares."""
    blocks = [np.empty((0, length), dtype=np.int64)]
    for column in _sorted_columns(length, total, squares):
        blocks.append(np.array(column, dtype=np.int64)[_orders(tuple(map(column.index, column)))])
    return np.concatenate(blocks)


def _complete(chance: Chance, products: Grid, chosen: Grid, pools: list[Pool]) -> Grid | None:
    """`pools` holds the candidates for each later column that agree with all of `chosen` but the last."""
    if not pools:
        return chosen
    latest, wanted = np.array(chosen[-1]), products[len(chosen) - 1][len(chosen) :]
    pools = [pool[pool @ latest == product] for pool, product in zip(pools, wanted, strict=True)]
    if not all(map(len, pools)):
        return None
    start = chance.below(len(pools[0]))
    for offset in range(min(len(pools[0]), _affordable(pools[1:]))):
        column = tuple(pools[0][start - offset].tolist())
        if found := _complete(chance, products, (*chosen, column), pools[1:]):
            return found
    return None


def _search(chance: Chance, products: Grid, sums: Ints, rows: int) -> list[Ints] | None:
    # Reordering rows changes nothing, so the column with the most candidates is taken in ascending order.
    order = sorted(range(len(sums)), key=lambda j: -products[j][j])
    arranged = reordered(products, order)
    first, *others = [(rows, sums[j], products[j][j]) for j in order]
    candidates = chance.shuffled(_sorted_columns(*first))
    pools = [_columns(*other) for other in others if candidates]
    for column in candidates[: _affordable(pools)]:
        if columns := _complete(chance, arranged, (column,), pools):
            return [columns[order.index(j)] for j in range(len(sums))]
    return None


@lru_cache(maxsize=1024)
def _shortened(products: Grid, sums: Ints) -> tuple[Grid, Ints, tuple[tuple[int, int, int], ...]]:
    """Lagrange's reduction: take multiples of one column from another while that shortens it.

    Short columns have few candidates. Each step (i, j, k) took k times column j from column i.
    """
    gram, totals = [list(row) for row in products], list(sums)
    steps: list[tuple[int, int, int]] = []
    while True:
        before = len(steps)
        for i, j in permutations(range(len(sums)), 2):
            if 2 * abs(gram[i][j]) > gram[j][j] > 0:
                multiple = (2 * gram[i][j] + gram[j][j]) // (2 * gram[j][j])
                gram[i] = [a - multiple * b for a, b in zip(gram[i], gram[j], strict=True)]
                for row in gram:
                    row[i] -= multiple * row[j]
                totals[i] -= multiple * totals[j]
                steps.append((i, j, multiple))
        if len(steps) == before:
            return tuple(map(tuple, gram)), tuple(totals), tuple(steps)


def _point_near(chance: Chance, scatter: Grid, rows: int) -> Ints:
    """A random point of a centered cloud of this shape, by a Cholesky factor of its covariance."""
    left = [[entry / rows for entry in row] for row in scatter]
    point = [0.0] * len(left)
    for j in range(len(left)):
        if left[j][j] > 1e-9:
            axis, along = [entry / sqrt(left[j][j]) for entry in left[j]], 3.4 * chance.fraction() - 1.7
            point = [entry + along * step for entry, step in zip(point, axis, strict=True)]
            left = [[entry - axis[i] * axis[k] for k, entry in enumerate(row)] for i, row in enumerate(left)]
    return tuple(map(round, point))


def _less_outer(matrix: Grid, vector: Ints) -> Grid:
    return tuple(tuple(x - vector[i] * vector[j] for j, x in enumerate(row)) for i, row in enumerate(matrix))


def centered_points(chance: Chance, scatter: Grid, rows: int) -> Grid | None:
    """As `points_with`, for any number of rows whose mean is zero."""
    free: list[Ints] = []
    products, sums = scatter, (0,) * len(scatter)
    for _ in range(10 * rows):
        if (listed := rows - len(free)) <= MOST_LISTED:
            rest = points_with(chance, products, sums, listed)
            return rest and tuple(chance.shuffled((*free, *rest)))
        point = _point_near(chance, scatter, rows)
        left, totals = _less_outer(products, point), tuple(map(sub, sums, point))
        # The other rows must be left a scatter about their own mean.
        if point not in free and is_semidefinite(_less_outer(scaled(left, listed - 1), totals)):
            free.append(point)
            products, sums = left, totals
    return None


def points_with(chance: Chance, products: Grid, sums: Ints, rows: int) -> Grid | None:
    """Rows X of whole numbers with these column sums and XᵀX = `products`, which has no negative eigenvalue.

    None if there are none, or if they are large and too rare to find quickly.
    """
    products, sums, steps = _shortened(products, sums)
    columns = _search(chance, products, sums, rows)
    if columns is None:
        return None
    for i, j, multiple in reversed(steps):
        columns[i] = tuple(a + multiple * b for a, b in zip(columns[i], columns[j], strict=True))
    return tuple(chance.shuffled(zip(*columns, strict=True)))
