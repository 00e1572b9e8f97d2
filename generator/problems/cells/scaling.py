"""Cell F: two features on very different scales."""

from fractions import Fraction
from math import gcd

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import GROWTH, Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import cloud_for, hides_centering, shifted, small_mean
from pcagen.generator.problems.construct.integer_algebra import Grid, exact

LARGEST_DENOMINATOR = 25


def _unscaled(chance: Chance, spec: Spec) -> Grid | None:
    """A scatter matrix whose standard deviations and correlation are rational."""
    # With a square divisor, a standard deviation may be a half.
    base = 1 if spec.divide_by == 4 else spec.divide_by
    most = (10 if base == 1 else 4) * GROWTH[spec.reach] // 10
    first, second = chance.between(2, most), chance.between(2, most)
    limit = base * first * second
    between = chance.between((limit + 1) // 2, limit - 1)
    # A long denominator only tests division.
    if limit // gcd(limit, between) > LARGEST_DENOMINATOR:
        return None
    between *= chance.sign()
    scatter = (base * first**2, between), (between, base * second**2)
    # A standard deviation of 1 would hide a student's forgetting to divide by it.
    return None if spec.divide_by in (scatter[0][0], scatter[1][1]) else scatter


def build(chance: Chance, spec: Spec) -> Problem | None:
    scatter = _unscaled(chance, spec)
    if scatter is None:
        return None
    wide = chance.below(2)
    factor = chance.pick((10, 10, 100))
    if scatter[wide][wide] * factor**2 < 100 * scatter[1 - wide][1 - wide]:
        return None
    units = (1, factor) if wide else (factor, 1)
    if spec.given == "covariance":
        covariance = [
            [entry * units[i] * units[j] for j, entry in enumerate(row)] for i, row in enumerate(scatter)
        ]
        return Problem(covariance=exact(covariance), standardize=True)
    data = cloud_for(chance, spec, scatter)
    if data and not spec.centered:
        mean = tuple(entry + 1 for entry in small_mean(chance, data))
        data = None if hides_centering(scatter, mean) else shifted(data, mean)
    if not data:
        return None
    return Problem(
        data=exact((x * units[0], y * units[1]) for x, y in data), divisor=spec.divisor, standardize=True
    )


def parts(features: int) -> dict[str, Fraction]:
    # The standardized PC1 is always (1, ±1), so it is worth little.
    return marks(forecast=1, mean=1, covariance=2, raw_pc1=2, correlation=2, eigenvalues=2, pc1=1, evr=1)


CELL = Cell(
    letter="F",
    name="scaling",
    summary="one variance is at least 100 times the other",
    lesson="raw PCA follows the units, and standardized PCA does not",
    build=build,
    parts=parts,
    levels=("medium",),
    features=(2,),
    rows=(5, 6),
)
