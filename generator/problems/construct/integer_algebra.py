"""Vectors and matrices of whole numbers, on which problems are constructed exactly."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations
from math import isqrt, lcm
from operator import mul
from typing import TypeVar

from pcagen.checker.model import Matrix

Entry = TypeVar("Entry")
Ints = tuple[int, ...]
Grid = tuple[Ints, ...]


def dot(left: Iterable[int], right: Iterable[int]) -> int:
    return int(sum(map(mul, left, right)))


def times(matrix: Grid, vector: Sequence[int]) -> Ints:
    return tuple(dot(row, vector) for row in matrix)


def scaled(matrix: Grid, factor: int) -> Grid:
    return tuple(tuple(entry * factor for entry in row) for row in matrix)


def diagonal(entries: Sequence[int]) -> Grid:
    return tuple(tuple(entry * (i == j) for j in range(len(entries))) for i, entry in enumerate(entries))


def diagonal_of(matrix: Sequence[Sequence[Entry]]) -> tuple[Entry, ...]:
    return tuple(row[i] for i, row in enumerate(matrix))


def plus_identity(matrix: Grid, amount: int) -> Grid:
    return tuple(
        tuple(entry + amount * (i == j) for j, entry in enumerate(row)) for i, row in enumerate(matrix)
    )


def with_signs(matrix: Grid, signs: Sequence[int]) -> Grid:
    """The covariance once each feature is multiplied by its sign, or by any other factor."""
    return tuple(
        tuple(entry * signs[i] * signs[j] for j, entry in enumerate(row)) for i, row in enumerate(matrix)
    )


def reordered(matrix: Grid, order: Sequence[int]) -> Grid:
    return tuple(tuple(matrix[i][j] for j in order) for i in order)


def determinant(matrix: Grid) -> int:
    if len(matrix) == 1:
        return matrix[0][0]
    return sum(
        (-entry if j % 2 else entry) * determinant(tuple(row[:j] + row[j + 1 :] for row in matrix[1:]))
        for j, entry in enumerate(matrix[0])
    )


def is_semidefinite(matrix: Grid) -> bool:
    """A symmetric matrix has no negative eigenvalue exactly when no principal minor is negative."""
    subsets = (kept for size in range(len(matrix)) for kept in combinations(range(len(matrix)), size + 1))
    return all(determinant(reordered(matrix, kept)) >= 0 for kept in subsets)


def has_eigenvalue(matrix: Grid, value: int) -> bool:
    return determinant(plus_identity(matrix, -value)) == 0


def is_eigenvector(matrix: Grid, vector: Sequence[int]) -> bool:
    image = times(matrix, vector)
    return all(image[i] * vector[j] == image[j] * vector[i] for i, j in combinations(range(len(vector)), 2))


def is_square(number: int) -> bool:
    return number >= 0 and isqrt(number) ** 2 == number


def without_fractions(matrix: Matrix) -> tuple[Grid, int]:
    """The entries times their common denominator, and that denominator."""
    scale = lcm(*{entry.denominator for row in matrix for entry in row})
    return tuple(tuple(x.numerator * (scale // x.denominator) for x in row) for row in matrix), scale


def exact(matrix: Iterable[Iterable[int]]) -> Matrix:
    return tuple(tuple(map(Fraction, row)) for row in matrix)
