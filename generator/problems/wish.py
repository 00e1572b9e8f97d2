"""The answer that a teacher names for `pcagen design`, and which answers can be had at all."""

from dataclasses import dataclass
from itertools import pairwise
from math import gcd, lcm

from pcagen.checker.model import Divisor, Vector, divisor_value
from pcagen.checker.support.errors import InputError, counted
from pcagen.generator.problems.construct.integer_algebra import Ints

# For each number of rows, the largest λ1 × divisor that can be searched at once.
LARGEST_SCATTER = {2: 6000, 3: 6000, 4: 6000, 5: 4000, 6: 1800}
LARGEST_WEIGHT = 20
LARGEST_MEAN = 10**6


@dataclass(frozen=True)
class Wish:
    pc1: Vector
    # The leading eigenvalues. The rest are chosen.
    eigenvalues: Vector = ()
    mean: Vector | None = None
    rows: int | None = None
    divisor: Divisor = "n-1"
    seed: int = 0

    @property
    def direction(self) -> Ints:
        """PC1 in the smallest whole numbers."""
        scale = lcm(*(entry.denominator for entry in self.pc1))
        whole = [int(entry * scale) for entry in self.pc1]
        return tuple(entry // gcd(*whole) for entry in whole)


def listed(values: Vector | Ints, separator: str = ",") -> str:
    return separator.join(map(str, values))


def check(wish: Wish) -> None:
    _check_pc1(wish)
    _check_lists(wish)


def _check_pc1(wish: Wish) -> None:
    if len(wish.pc1) not in (2, 3):
        raise InputError(
            f"A problem to do by hand has 2 or 3 features, and --pc1 gives {len(wish.pc1)}.",
            "Give one entry for each feature, such as --pc1 1,2,2.",
        )
    if not any(wish.pc1):
        raise InputError("The zero vector has no direction, so it cannot be PC1.", "Make an entry non-zero.")
    if max(map(abs, wish.direction)) > LARGEST_WEIGHT:
        shape = [entry / max(map(abs, wish.pc1)) for entry in wish.pc1]
        sizes = range(1, LARGEST_WEIGHT // 2 + 1)
        size = min(sizes, key=lambda k: max(abs(entry * k - round(entry * k)) for entry in shape))
        raise InputError(
            f"In whole numbers that PC1 has an entry above {LARGEST_WEIGHT}, too large to work by hand.",
            f"The nearest small one is --pc1 {listed(tuple(round(entry * size) for entry in shape))}.",
        )


def _check_lists(wish: Wish) -> None:
    features, values = len(wish.pc1), wish.eigenvalues
    if len(values) > features:
        raise InputError(
            f"{features} features have {features} eigenvalues, not {len(values)}.",
            f"Give at most {features}.",
        )
    if values and (min(values) < 0 or max(values) == 0):
        raise InputError(
            "Eigenvalues are variances: none can be negative, and the first must be above zero.",
            "Give a positive --eigenvalue.",
        )
    if any(earlier < later for earlier, later in pairwise(values)):
        raise InputError(
            "PC1 belongs to the largest eigenvalue, so the eigenvalues go largest first.",
            f"Use --eigenvalue {listed(tuple(sorted(values, reverse=True)))}.",
        )
    if wish.mean and len(wish.mean) != features:
        raise InputError(
            f"--pc1 has {features} entries, and --mean has {len(wish.mean)}.", "Give one for each feature."
        )
    if wish.mean and max(map(abs, wish.mean)) > LARGEST_MEAN:
        raise InputError("That mean is too large to work by hand.", f"Keep it within ±{LARGEST_MEAN:,}.")
    if wish.rows is not None and wish.rows not in LARGEST_SCATTER:
        low, high = min(LARGEST_SCATTER), max(LARGEST_SCATTER)
        raise InputError(
            f"A designed problem has {low} to {high} rows, not {wish.rows}.",
            f"The nearest is --rows {min(max(wish.rows, low), high)}.",
        )


def obstacle(wish: Wish, rows: int) -> str | None:
    """Says why no data with this many rows can have that answer, where arithmetic alone shows it."""
    divide_by, rank = divisor_value(wish.divisor, rows), sum(value > 0 for value in wish.eigenvalues)
    if rank >= rows:
        return f"{rows} points vary in at most {counted(rows - 1, 'direction')}, not {rank}."
    for entry in wish.mean or ():
        if (entry * rows).denominator > 1:
            return f"{rows} whole numbers cannot have the mean {entry}."
    for value in wish.eigenvalues:
        if (value * rows * divide_by).denominator > 1:
            return f"With {rows} rows, a rational eigenvalue is a multiple of 1/{rows * divide_by}."
        if value * divide_by > LARGEST_SCATTER[rows]:
            return (
                f"With {rows} rows, the largest eigenvalue on offer is {LARGEST_SCATTER[rows] // divide_by}."
            )
    return None
