"""Cell M: project and rebuild a point with components that are given."""

from fractions import Fraction
from math import sqrt

from pcagen.checker.model import Matrix, Problem, Vector
from pcagen.checker.support import roots
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.integer_algebra import Grid, Ints, dot, exact, is_square

_THIRDS = ((1, 2, 2), (2, 1, -2), (2, -2, 1))
_HALVES = ((1, 1, 1, 1), (1, 1, -1, -1), (1, -1, 1, -1), (1, -1, -1, 1))
_FIFTHS = ((1, 2, 2, 4), (2, -1, 4, -2), (2, -4, -1, 2), (4, 2, -2, -1))
_OF_FIVE = tuple(tuple(5 * (i == j) - 2 for j in range(5)) for i in range(5))
# Perpendicular rows, by the number of features. Their lengths are whole, so their unit vectors have no roots.
RATIONAL: dict[int, tuple[Grid, ...]] = {
    2: (((3, 4), (4, -3)),),
    3: (_THIRDS,),
    4: (_HALVES, _FIFTHS),
    5: (_OF_FIVE,),
}
# These are as small as eigenvectors found by hand.
AS_FOUND: dict[int, tuple[Grid, ...]] = {
    2: tuple(((a, b), (b, -a)) for a, b in ((1, 2), (1, 3), (2, 3), (3, 4))),
    3: (_THIRDS, ((1, 1, 1), (1, 0, -1), (1, -2, 1)), ((1, 2, 0), (2, -1, 1), (2, -1, -5))),
    4: (_HALVES, _FIFTHS),
    5: (_OF_FIVE,),
}
# The leading components of a correlation matrix. No squared weight may exceed the others together.
OF_CORRELATIONS: dict[int, tuple[Grid, ...]] = {
    2: (((1, 1),),),
    3: (((1, 2, 2),),),
    4: (_HALVES[:2],),
    5: (((3, 2, 2, 2, 2),),),
}
DEVIATIONS = (2, 3, 4, 5, 6, 10)


def _shuffled(chance: Chance, rows: Grid) -> Grid:
    """The same perpendicular rows, in another order and with the features reordered and flipped."""
    features = [(j, chance.sign()) for j in chance.shuffled(range(len(rows[0])))]
    turned = (tuple(row[j] * sign for j, sign in features) for row in chance.shuffled(rows))
    return tuple(row if next(filter(None, row)) > 0 else tuple(-x for x in row) for row in turned)


def _units(rows: Grid) -> Matrix:
    return tuple(tuple(roots.settled(x / sqrt(dot(row, row))) for x in row) for row in rows)


def _is_instructive(offset: Ints, mean: Ints, kept: Grid) -> bool:
    """No score and no error is zero, the reconstruction is simple, and forgetting the mean shows."""
    multiples = [Fraction(dot(offset, row), dot(row, row)) for row in kept]
    rebuilt = [
        sum(m * x for m, x in zip(multiples, column, strict=True)) for column in zip(*kept, strict=True)
    ]
    error = sum((x - y) ** 2 for x, y in zip(offset, rebuilt, strict=True))
    is_simple = all(one.denominator in (1, 2, 3, 4, 5, 10) for one in multiples)
    # An error of 1 is its own root, and a small one would be lost in rounding.
    is_telling = error != 1 and 2 * error < dot(offset, offset) <= 8 * error
    return is_simple and is_telling and all(multiples) and all(offset) and all(dot(mean, row) for row in kept)


def _spectrum(chance: Chance, count: int) -> Vector | None:
    """Different eigenvalues in any order, but for the largest, which is not listed first."""
    values = [chance.between(3, 40) for _ in range(count)]
    is_clear = len(set(values)) == count and values[0] != max(values) and 1000 % sum(values) == 0
    return exact([values])[0] if is_clear else None


def build(chance: Chance, spec: Spec) -> Problem | None:
    size, is_standardized = spec.features, spec.level == "hard"
    offered = {"easy": RATIONAL, "medium": AS_FOUND, "hard": OF_CORRELATIONS}[spec.level][size]
    # Every student gets the same family and the same count of components, and so the same amount of work.
    rows = _shuffled(chance, offered[spec.shared % len(offered)] if size > 2 else chance.pick(offered))
    keep = len(rows) if is_standardized else min(size - 1, 2)
    values = None
    while spec.level == "medium" and values is None:
        values = _spectrum(chance, size)
    ranked = sorted(rows, key=lambda row: -values[rows.index(row)]) if values else rows
    reach = (3 if is_standardized else 10 if size == 2 else 6) + spec.reach * (not is_standardized)
    offset = tuple(chance.between(-reach, reach) for _ in range(size))
    std = tuple(chance.shuffled(DEVIATIONS)[:size]) if is_standardized else (1,) * size
    mean = tuple(
        5 * chance.between(one, one + 10) if is_standardized else chance.between(2, 12) for one in std
    )
    if not _is_instructive(offset, mean, tuple(ranked[:keep])):
        return None
    # The point lies within two standard deviations along every component, as a real sample might.
    if values and any(dot(offset, row) ** 2 > 4 * values[at] * dot(row, row) for at, row in enumerate(rows)):
        return None
    squared = dot(rows[0], rows[0])
    return Problem(
        components=exact(rows) if values else _units(rows[:keep]),
        eigenvalues=values,
        mean=exact([mean])[0],
        std=exact([std])[0] if is_standardized else None,
        point=exact([[m + s * x for m, s, x in zip(mean, std, offset, strict=True)]])[0],
        keep=keep,
        unit=True,
        places=1 if not values and is_square(squared) and 100 % squared == 0 else None,
    )


def parts(features: int) -> dict[str, Fraction]:
    """The first two are left out where the components are given ready to use."""
    return marks(pc1=2, retained=1, new_centered=1, new_scores=2, new_reconstruction=2, new_error=1)


CELL = Cell(
    letter="M",
    name="apply",
    summary="given components and a mean; at medium an eigendecomposition, and at hard standardized features",
    lesson="a new point is treated as the data were, and rebuilt from its scores and the mean",
    build=build,
    parts=parts,
    features=(2, 3, 4, 5),
    rows=(),
)
