"""Cell F: features on very different scales."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import gcd, isqrt, sqrt
from operator import mul

from pcagen.checker.model import Matrix, Problem
from pcagen.generator.plans.recipe import MATRICES
from pcagen.generator.problems.cells.cell import GROWTH, LARGEST_SIMPLE_DIVISOR, Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import cloud_for, hides_centering, shifted, small_mean
from pcagen.generator.problems.construct.integer_algebra import (
    Grid,
    diagonal_of,
    exact,
    has_eigenvalue,
    is_semidefinite,
    is_square,
    reordered,
    with_signs,
)
from pcagen.generator.problems.construct.spread import Spread
from pcagen.generator.problems.repeats import Fingerprint, covariance_mark
from pcagen.generator.problems.workload import Workload, of_the_entries

LARGEST_DENOMINATOR = 25
# Of the three correlations of three features.
DENOMINATORS = (4, 5, 6, 8, 9, 10, 12, 15, 16, 20)
# The raw PC1 is nearly an axis, centered or not. A turn of this many degrees shows in its third decimal.
_LEAST_TURN = 0.2


@cache
def _correlations() -> tuple[Grid, ...]:
    """Three features' correlation matrices, in whole numbers, with different rational eigenvalues."""
    found = []
    for one in DENOMINATORS:
        for x, y, z in combinations_with_replacement(range(one), 3):
            # This is the discriminant of the characteristic polynomial.
            apart = 4 * (x * x + y * y + z * z) ** 3 - 108 * (x * y * z) ** 2
            if not y or not apart or not is_square(apart) or gcd(one, x, y, z) > 1 or 2 * z < one:
                continue
            for sign in (1, -1) if x else (1,):
                matrix = (one, sign * x, y), (sign * x, one, z), (y, z, one)
                roots = [value for value in range(3 * one) if has_eigenvalue(matrix, value)]
                if len(roots) == 3 and roots[0] and is_semidefinite(matrix):
                    found.append(matrix)
    return tuple(found)


def _unscaled(chance: Chance, spec: Spec) -> Grid | None:
    """A scatter matrix whose standard deviations, correlations and their eigenvalues are rational."""
    # With the divisor 4, a standard deviation may be a half.
    base = 1 if spec.divide_by == 4 else spec.divide_by
    # With fewer standard deviations to draw from, a classmate's matrix often differs in one entry only.
    most = (6 + 3 * spec.features if base == 1 else 6) * GROWTH[spec.reach] // 10
    step = 2 if spec.given == "data" and base % 2 else 1
    spreads = [step * chance.between(2 // step, most // step) for _ in range(spec.features)]
    if spec.features == 2:
        one = base * spreads[0] * spreads[1]
        between = chance.between((one + 1) // 2, one - 1)
        # A long denominator only tests division.
        if one // gcd(one, between) > LARGEST_DENOMINATOR:
            return None
        correlations: Grid = (one, between), (between, one)
        # Rising clouds are passed over more often, so a sign that was drawn anew would be easier to guess.
        signs = [1, (-1) ** spec.secret]
    else:
        correlations = reordered(chance.pick(_correlations()), chance.shuffled(range(3)))
        one, signs = correlations[0][0], [chance.sign() for _ in spreads]
    scatter = with_signs(correlations, [*map(mul, spreads, signs)])
    if any(base * entry % one for row in scatter for entry in row):
        return None
    scatter = tuple(tuple(base * entry // one for entry in row) for row in scatter)
    if spec.divide_by > LARGEST_SIMPLE_DIVISOR and any(entry % base for row in scatter for entry in row):
        return None
    # A standard deviation of 1 would hide a student's forgetting to divide by it.
    return None if spec.divide_by in diagonal_of(scatter) else scatter


def _correlations_of(scatter: Grid) -> Matrix:
    return tuple(
        tuple(Fraction(entry, isqrt(row[i] * scatter[j][j])) for j, entry in enumerate(row))
        for i, row in enumerate(scatter)
    )


def _turn_if_not_centered(data: Grid) -> float:
    """Beside their mirror images the points have the mean zero, so centering leaves them as they are."""
    return Spread(data).away_from(Spread([*data, *((-x, -y) for x, y in data)]).angle)


def build(chance: Chance, spec: Spec) -> Problem | None:
    scatter = _unscaled(chance, spec)
    if scatter is None:
        return None
    # A cubic in fractions cannot be factored by trying whole numbers.
    bare = Problem(standardize=True, hints=("eigenvalue",) * (spec.features > 2))
    if spec.given == "correlation":
        return replace(bare, correlation=_correlations_of(scatter))
    units = chance.shuffled([chance.pick((10, 10, 100))] + [1] * (spec.features - 1))
    *_, second, widest = sorted(diagonal_of(with_signs(scatter, units)))
    if widest < 100 * second:
        return None
    if spec.given == "covariance":
        return replace(bare, covariance=exact(with_signs(scatter, units)))
    _, scale, grid = covariance_mark(with_signs(scatter, units), spec.divide_by)
    data = cloud_for(chance, spec, scatter) if spec.admits(("standardized", scale, grid)) else None
    if data and not spec.centered:
        mean = tuple(entry + 1 for entry in small_mean(chance, data))
        data = None if hides_centering(scatter, mean) else shifted(data, mean)
    if not data:
        return None
    data = tuple(tuple(map(mul, row, units)) for row in data)
    if spec.features == 2 and not spec.centered and _turn_if_not_centered(data) < _LEAST_TURN:
        return None
    return replace(bare, data=exact(data), divisor=spec.divisor)


def parts(features: int) -> dict[str, Fraction]:
    if features > 2:
        return marks(mean=1, covariance=3, correlation=2, eigenvalues=3, pc1=2, evr=1)
    # The standardized PC1 is always (1, ±1), so it is worth little.
    return marks(forecast=1, mean=1, covariance=2, raw_pc1=2, correlation=2, eigenvalues=2, pc1=1, evr=1)


def workload(core: Fingerprint) -> Workload:
    """The work is done with standard deviations, and longer if a correlation's decimals never end."""
    (scale, trace), (_, _, grid) = of_the_entries(core), core
    squares = (Fraction(x * x, row[i] * grid[j][j]) for i, row in enumerate(grid) for j, x in enumerate(row))
    return Workload((scale, all(10**10 % square.denominator == 0 for square in squares)), sqrt(trace))


CELL = Cell(
    letter="F",
    name="scaling",
    summary="one variance is at least 100 times any other",
    lesson="raw PCA follows the units, and standardized PCA does not",
    build=build,
    parts=parts,
    levels=("medium",),
    rows=tuple(range(5, 11)),
    givens=("data", *MATRICES),
    workload=workload,
)
