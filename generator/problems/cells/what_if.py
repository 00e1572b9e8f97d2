"""Cell P: a known PCA, and a change to its data."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import isqrt

from pcagen.checker.changes import Change
from pcagen.checker.model import Matrix, Problem
from pcagen.generator.problems.cells.cell import GROWTH, Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.integer_algebra import is_square

# The changes with each effect: on neither, on the eigenvalues, on PC1, and on both.
# Each is a kind, with the divisors from which it may start.
BY_EFFECT = (
    (("shift", ("",)), ("repeat", ("n",))),
    (("scale_all", ("",)), ("divisor", ("n-1", "n")), ("repeat", ("n-1",))),
    (("rotate", ("",)), ("swap", ("",))),
    (("scale_one", ("",)), ("copy", ("",))),
)
LARGEST_VARIANCE = 24
LARGEST_RESULT = 250


def _has_whole_eigenvalues(first: int, between: int, second: int) -> bool:
    return is_square((first - second) ** 2 + 4 * between**2)


@cache
def _matrices(largest: int) -> list[tuple[int, int, int]]:
    """Two variances and their covariance, with whole eigenvalues above 1 and a PC1 that cannot be guessed."""
    return [
        (first, between, second)
        for first, second in product(range(2, largest + 1), repeat=2)
        for between in range(2, isqrt((first - 1) * (second - 1) - 1) + 1)
        if first != second and _has_whole_eigenvalues(first, between, second)
    ]


def _amounts(chance: Chance, kind: str, is_easy: bool) -> tuple[Fraction, ...]:
    match kind:
        case "shift":
            return tuple(Fraction(chance.sign() * chance.between(2, 9)) for _ in range(2))
        case "scale_all" | "scale_one":
            return (Fraction(chance.pick(("2", "3", "-2", "1/2", "1/3"))),)
        case "rotate":
            cosine, sine = (0, 5) if is_easy else chance.pick(((3, 4), (4, 3)))
            return Fraction(cosine, 5), Fraction(chance.sign() * sine, 5)
        case "repeat":
            return (Fraction(chance.between(2, 3)),)
    return ()


def _is_pleasant(change: Change, after: Matrix, is_easy: bool) -> bool:
    entries = [entry for row in after for entry in row]
    if max(entries) > LARGEST_RESULT or max(entry.denominator for entry in entries) > (1 if is_easy else 5):
        return False
    if change.kind not in ("scale_one", "copy"):
        # If only the covariance's sign changed, the old matrix would pass for a slip, and be followed.
        return after[0][1] != 0 and (change.kind != "rotate" or after[0][0] != change.before[0][0])
    # A copy has the eigenvalues of a feature that is scaled by √2.
    own, other = (change.before[j][j] for j in (change.feature - 1, 2 - change.feature))
    # With equal variances, a student who does not square the factor could earn no follow-through.
    if change.by and abs(change.by[0]) * own == other:
        return False
    growth = change.by[0] ** 2 if change.by else 2
    gap = growth * own - other
    squared = gap**2 + 4 * growth * change.before[0][1] ** 2
    # A copy must not leave a PC1 of (1, ±1, 1), which could be guessed.
    return (
        abs(gap) != (0 if change.by else abs(change.before[0][1]))
        and is_square(squared.numerator)
        and is_square(squared.denominator)
    )


def build(chance: Chance, spec: Spec) -> Problem | None:
    # The effect is chosen before the change, so that no effect is a better guess than another.
    # Changes that move PC1 take longer, so everyone at this place on a sheet has theirs in the same half.
    changes = BY_EFFECT[2 * (spec.shared % 2) + spec.turn % 2]
    kind, divisors = changes[spec.turn // 2 % len(changes)]
    first, between, second = chance.pick(_matrices(LARGEST_VARIANCE * GROWTH[spec.reach] // 10))
    covariance, divisor = Fraction(chance.sign() * between), chance.pick(divisors)
    change = Change(
        kind,
        ((Fraction(first), covariance), (covariance, Fraction(second))),
        _amounts(chance, kind, spec.level == "easy"),
        feature=chance.between(1, 2) if kind in ("scale_one", "copy") else 0,
        samples=chance.between(3, 8) if divisor else 0,
        divisor=divisor,
    )
    return Problem(change=change) if _is_pleasant(change, change.after, spec.level == "easy") else None


def parts(features: int) -> dict[str, Fraction]:
    return marks(effect=2, covariance=2, eigenvalues=2, pc1=2)


CELL = Cell(
    letter="P",
    name="what-if",
    summary="a known PCA of two features, and one change to its data",
    lesson="which changes move the eigenvalues, which move the components, and how",
    build=build,
    parts=parts,
    levels=("easy", "medium"),
    features=(),
)
