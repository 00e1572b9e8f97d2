"""Small symmetric matrices of whole numbers, built from chosen eigenvectors and eigenvalues."""

from dataclasses import replace
from functools import cache, lru_cache
from math import isqrt, lcm

from pcagen.generator.problems.cells.cell import Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.integer_algebra import (
    Grid,
    Ints,
    diagonal_of,
    dot,
    has_eigenvalue,
    is_square,
    plus_identity,
    reordered,
    with_signs,
)

# (1, 1) is left out: it comes with equal variances, and can be guessed.
SLOPES = ((1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (2, 5), (3, 5))
DIRECTIONS: Grid = (*SLOPES, *(slope[::-1] for slope in SLOPES))

# Orthogonal rows, PC1 first. Reordering the features and changing their signs gives the rest.
FRAMES: tuple[Grid, ...] = (
    ((1, 2, 2), (2, 1, -2), (2, -2, 1)),
    ((1, 2, 2), (0, 1, -1), (4, -1, -1)),
    ((1, 2, 2), (2, -1, 0), (2, 4, -5)),
    ((1, 1, 1), (1, -1, 0), (1, 1, -2)),
    ((1, 1, 1), (1, 1, -2), (1, -1, 0)),
    ((1, 1, 2), (1, 1, -1), (1, -1, 0)),
    ((1, 1, 2), (1, -1, 0), (1, 1, -1)),
    ((1, 1, 2), (2, 0, -1), (1, -5, 2)),
    ((1, 1, 3), (1, -1, 0), (3, 3, -2)),
    ((1, 1, 3), (1, 2, -1), (7, -4, -1)),
    ((1, 2, 3), (1, 1, -1), (5, -4, 1)),
    ((1, 2, 3), (1, -2, 1), (4, 1, -2)),
    ((1, 2, 3), (2, -1, 0), (3, 6, -5)),
)

LARGEST_RADICAND = 150


# Drawing a class tries the same few again and again.
@lru_cache(maxsize=8192)
def matrix_along(vectors: Grid, values: Ints) -> Grid | None:
    """Σ λ·wwᵀ/|w|² over orthogonal vectors w, or None if it is not made of whole numbers."""
    common = lcm(*(dot(vector, vector) for vector in vectors))
    weights = [value * common // dot(vector, vector) for vector, value in zip(vectors, values, strict=True)]
    columns = list(zip(*vectors, strict=True))
    matrix = []
    for column in columns:
        weighted = [weight * entry for weight, entry in zip(weights, column, strict=True)]
        row = [dot(weighted, other) for other in columns]
        if any(entry % common for entry in row):
            return None
        matrix.append(tuple(entry // common for entry in row))
    return tuple(matrix)


def lifted(chance: Chance, spec: Spec, matrix: Grid, most: int) -> Grid | None:
    """The matrix plus up to `most` times I, which keeps its eigenvectors and raises every eigenvalue."""
    entries = diagonal_of(matrix)
    amounts = range(1, min(most, (spec.size - sum(entries)) // len(entries)) + 1)
    if spec.even:
        amounts = amounts[1 - entries[0] % 2 :: 2]
    return plus_identity(matrix, chance.pick(amounts)) if amounts else None


def lone_variance(chance: Chance, spec: Spec) -> int:
    """An entry of a diagonal matrix.

    With no polynomial to solve, it may take twice its share of the size, so classmates seldom share one.
    """
    step = 2 if spec.even else 1
    return step * chance.between(1, spec.size * 2 // (spec.features * step))


def _rational(chance: Chance, spec: Spec, directions: Grid) -> Grid | None:
    direction = chance.pick(directions)
    length = dot(direction, direction)
    step = 2 * length if spec.even and length % 2 else length
    # The larger of two draws, because a larger gap has room for more values of λ2.
    gap = step * max(chance.between(1, max(1, spec.size // step)) for _ in range(2))
    matrix = matrix_along((direction,), (gap,))
    return matrix and lifted(chance, spec, matrix, gap // 3)


def _irrational(chance: Chance, spec: Spec) -> Grid | None:
    step = 2 if spec.even else 1
    first, second = (step * chance.between(1, spec.size // (2 * step)) for _ in range(2))
    between = isqrt(first * second) - chance.below(1 + min(first, second) // 2)
    product = first * second - between * between
    # λ1 ≥ 4·λ2 exactly when 4·trace² ≥ 25·determinant.
    if not between or product <= 0 or 4 * (first + second) ** 2 < 25 * product:
        return None
    discriminant = (first - second) ** 2 + 4 * between * between
    root = max(k for k in range(1, isqrt(discriminant) + 1) if discriminant % (k * k) == 0)
    if is_square(discriminant) or discriminant // (root * root) > LARGEST_RADICAND * (1 + spec.reach):
        return None
    return (first, between), (between, second)


@cache
def _gaps(frame: Grid, size: int, even: bool) -> tuple[tuple[int, int, Grid], ...]:
    """Each λ1 − λ3 > λ2 − λ3 > 0 that gives whole numbers without a zero, and its matrix."""
    first, second = (dot(vector, vector) for vector in frame[:2])
    found = []
    for low in range(1, size // 2):
        for high in range(low + 1, size - low - 2):
            # One entry rules out most pairs, at a fraction of the cost.
            if (high * frame[0][0] ** 2 * second + low * frame[1][0] ** 2 * first) % (first * second):
                continue
            matrix = matrix_along(frame[:2], (high, low))
            if not matrix or not all(map(all, matrix)):
                continue
            if not even or len({entry % 2 for entry in diagonal_of(matrix)}) == 1:
                found.append((high, low, matrix))
    return tuple(found)


def dense(chance: Chance, spec: Spec, frame: Grid, dominant: bool = False) -> Grid | None:
    """Builds a matrix without zeros on these eigenvectors. A dominant λ1 is over half the trace."""
    options = _gaps(frame, spec.size, spec.even)
    if not options:
        return None
    high, low, matrix = chance.pick(options)
    return lifted(chance, spec, matrix, high - low - 1 if dominant else high)


def _in_blocks(chance: Chance, spec: Spec) -> Grid | None:
    """Two pairs of features that are uncorrelated with each other, so that two quadratics solve it."""
    upper, lower = (_rational(chance, replace(spec, features=2), DIRECTIONS) for _ in range(2))
    if not upper or not lower:
        return None
    (a, b), (_, c) = upper
    gap = isqrt((a - c) ** 2 + 4 * b * b)
    if any(has_eigenvalue(lower, (a + c + sign * gap) // 2) for sign in (1, -1)):
        return None
    return *((*row, 0, 0) for row in upper), *((0, 0, *row) for row in lower)


def rising(chance: Chance, spec: Spec, directions: Grid = DIRECTIONS) -> Grid | None:
    """Builds a matrix of full rank with no negative entry. With two features, λ1 ≥ 4·λ2."""
    if spec.features == 4:
        return _in_blocks(chance, spec)
    if spec.features == 2:
        return _irrational(chance, spec) if spec.level == "hard" else _rational(chance, spec, directions)
    frame = chance.pick(FRAMES)
    # Any other PC1 becomes three or six directions once the features are reordered.
    if frame[0] == (1, 1, 1) and chance.below(4):
        return None
    matrix = dense(chance, spec, frame)
    if not matrix or min(map(min, matrix)) < 0:
        return None
    return reordered(matrix, chance.shuffled(range(3)))


def falling(chance: Chance, spec: Spec, directions: Grid = DIRECTIONS) -> Grid | None:
    """As `rising`, but the second feature falls as the first rises."""
    matrix = rising(chance, spec, directions)
    return matrix and with_signs(matrix, (1, -1, 1, -1) if spec.features == 4 else (1, -1, chance.sign()))


def slanted(chance: Chance, spec: Spec, directions: Grid = DIRECTIONS) -> Grid | None:
    return chance.pick((rising, falling))(chance, spec, directions)
