"""From a cell's matrix to the givens of a problem: the matrix itself, or data that have it."""

from collections.abc import Sequence, Sized
from functools import lru_cache
from itertools import combinations

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.clouds import can_span, centered_points
from pcagen.generator.problems.construct.integer_algebra import (
    Grid,
    Ints,
    determinant,
    diagonal_of,
    dot,
    exact,
    has_eigenvalue,
    is_eigenvector,
    plus_identity,
    scaled,
)
from pcagen.generator.problems.repeats import covariance_mark

LARGEST_ENTRY = 20


def is_wanted(spec: Spec, scatter: Grid) -> bool:
    divide_by = spec.divide_by
    return spec.admits(covariance_mark(scatter, divide_by)) and not _rewards_luck(scatter, divide_by)


@lru_cache(maxsize=8192)
def _rewards_luck(scatter: Grid, divide_by: int) -> bool:
    """An eigenvalue of 1 is its own root, and a covariance of ±1 in a 2×2 determinant needs no squaring."""
    if len(scatter) == 2 and abs(scatter[0][1]) == divide_by:
        return True
    return has_eigenvalue(scatter, divide_by)


def _kendall(cloud: Grid) -> float:
    slopes = [(x - u) * (y - v) for (x, y), (u, v) in combinations(cloud, 2)]
    return sum((slope > 0) - (slope < 0) for slope in slopes) / len(slopes)


def can_be_sketched(data: Sequence[Sized]) -> bool:
    """A trend needs a plane to show in, and three points that do not line up always make an arch."""
    return len(data[0]) == 2 and len(data) > 3


def _arch(across: Ints, up: Ints) -> float:
    """The share of the spread of centered points that a parabola explains, beyond what a line does."""
    rows, spread, squares = len(across), dot(across, across), [x * x for x in across]
    skew = dot(squares, across)
    # This is a multiple of the part of x² that is perpendicular to 1 and to x.
    bend = [spread * (rows * x * x - spread) - rows * skew * x for x in across]
    return dot(bend, up) ** 2 / (dot(bend, bend) * dot(up, up) or 1)


def shows_its_trend(cloud: Grid, scatter: Grid) -> bool:
    """Is the forecast fair from a sketch? One outlier must not overturn what the other points suggest."""
    (first, between), (_, second) = scatter
    across, up = zip(*cloud, strict=True)
    # An arch rises and then falls. One that lies on its side misleads less.
    if _arch(across, up) > 0.5 or _arch(up, across) > 0.75:
        return False
    kendall = _kendall(cloud)
    if between == 0:
        # Any three points may happen to rise, but four in a row look like a trend.
        others = combinations(cloud, len(cloud) - 1) if len(cloud) > 4 else ()
        return abs(kendall) <= 0.2 and all(abs(_kendall(rest)) < 0.8 for rest in others)
    return kendall * between > 0 and abs(kendall) >= 0.4 and 4 * between**2 >= first * second


def cloud_for(chance: Chance, spec: Spec, scatter: Grid, repeats: int = 0) -> Grid | None:
    """Finds centered whole-number points with this scatter, of which at most `repeats` are repeats."""
    if any(entry % 2 for entry in diagonal_of(scatter)):
        return None
    if not can_span(spec.rows, len(scatter), determinant(scatter)):
        return None
    cloud = centered_points(chance, scatter, spec.rows)
    if not cloud or len(set(cloud)) < spec.rows - repeats:
        return None
    return cloud if not can_be_sketched(cloud) or shows_its_trend(cloud, scatter) else None


def hides_centering(scatter: Grid, mean: Sequence[int]) -> bool:
    """Would a student who forgets to center still get something right?"""
    if not all(mean):
        return True
    every_direction_is_one = not any(map(any, plus_identity(scatter, -scatter[0][0])))
    return is_eigenvector(scatter, mean) and not every_direction_is_one


def shifted(cloud: Grid, mean: Sequence[int]) -> Grid:
    return tuple(tuple(entry + shift for entry, shift in zip(row, mean, strict=True)) for row in cloud)


def small_mean(chance: Chance, cloud: Grid) -> Ints:
    """Chooses a mean that leaves the data small and, where there is room, not negative."""
    return tuple(
        min(chance.below(5) - min(column), LARGEST_ENTRY - max(column)) for column in zip(*cloud, strict=True)
    )


def problem_with(chance: Chance, spec: Spec, matrix: Grid | None, repeats: int = 0) -> Problem | None:
    """Makes a problem whose covariance is `matrix` × grain / divisor."""
    if matrix is None:
        return None
    scatter = matrix if spec.grain == 1 else scaled(matrix, spec.grain)
    if not is_wanted(spec, scatter):
        return None
    if spec.given == "covariance":
        return Problem(covariance=exact(matrix))
    data = cloud_for(chance, spec, scatter, repeats)
    if data and not spec.centered:
        mean = small_mean(chance, data)
        data = None if hides_centering(scatter, mean) else shifted(data, mean)
    if not data or max(abs(entry) for row in data for entry in row) > LARGEST_ENTRY:
        return None
    return Problem(data=exact(data), divisor=spec.divisor)
