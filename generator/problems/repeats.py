"""When two problems count as the same, and when they are too close for classmates."""

from collections.abc import Hashable
from fractions import Fraction
from functools import lru_cache
from hashlib import sha256
from itertools import chain, combinations, permutations
from math import gcd

from pcagen.checker.model import Problem
from pcagen.generator.problems.construct.integer_algebra import (
    Grid,
    diagonal_of,
    dot,
    scaled,
    without_fractions,
)

# A kind of given, a denominator, and whole numbers over it.
Fingerprint = tuple[str, int, Grid]

# It was chosen to leave sheets the simplest slopes of cell C and the simplest variances of cell D.
_SALT = "6081"


def _in_lowest_terms(kind: str, denominator: int, grid: Grid) -> Fingerprint:
    common = gcd(denominator, *(entry for row in grid for entry in row))
    return kind, denominator // common, tuple(tuple(entry // common for entry in row) for row in grid)


def fingerprint(problem: Problem) -> Fingerprint:
    """Problems that differ only by a shift of the data or the order of the rows have equal fingerprints."""
    if not problem.dimension:
        return " ".join(sorted(" ".join(choice.about) for choice in problem.choices)), 1, ()
    if problem.components:
        # A printout is the same problem with a new point and without one.
        rows = (*problem.components, problem.eigenvalues or ()) if problem.printed else problem.stated_rows
        return "components", 1000, (tuple(round(1000 * x) for row in rows for x in row),)
    given = problem.data or problem.covariance or (tuple(sorted(problem.eigenvalues or ())),)
    grid, scale = without_fractions(given)
    if not problem.data:
        return "covariance" if problem.covariance else "eigenvalues", scale, grid
    sums = [sum(column) for column in zip(*grid, strict=True)]
    centered = (
        tuple(len(grid) * entry - total for entry, total in zip(row, sums, strict=True)) for row in grid
    )
    return _in_lowest_terms("data", scale * len(grid), tuple(sorted(centered)))


# Drawing a class meets the same few matrices again and again.
@lru_cache(maxsize=8192)
def covariance_mark(scatter: Grid, divide_by: int) -> Fingerprint:
    return _in_lowest_terms("covariance", divide_by, scatter)


def fingerprints(problem: Problem) -> tuple[Fingerprint, Fingerprint]:
    """The problem's own fingerprint, and its core: that of the covariance matrix, if it has one.

    Problems with the same core share most of their answers.
    """
    mark = core = kind, scale, grid = fingerprint(problem)
    if kind == "data":
        columns = list(zip(*grid, strict=True))
        scatter = tuple(tuple(dot(a, b) for a in columns) for b in columns)
        core = covariance_mark(scatter, scale**2 * problem.divide_by)
    is_standardized = problem.standardize and core[0] == "covariance"
    return mark, ("standardized", *core[1:]) if is_standardized else core


def has_matrix(core: Fingerprint) -> bool:
    return core[0] in ("covariance", "standardized")


def spectrum_mark(core: Fingerprint) -> Hashable:
    """Cores with the same eigenvalues have equal marks, as when features are swapped or flipped."""
    _, scale, grid = core
    return (scale, sum(diagonal_of(grid)), sum(dot(row, row) for row in grid)) if has_matrix(core) else core


@lru_cache(maxsize=8192)
def is_for_practice(core: Fingerprint) -> bool:
    """A quarter of all cores are for pages that publish solutions, and the rest for sheets and quizzes.

    The rule ignores the features' order and signs, and any factor by which two divisors can differ.
    Pages stay online for years, so it must not change between releases.
    """
    kind, _, grid = core
    common = gcd(*chain(*grid)) or 1
    if kind == "standardized":
        pairs = combinations(range(len(grid)), 2)
        sizes = [str(Fraction(grid[i][j] ** 2, grid[i][i] * grid[j][j])) for i, j in pairs]
    else:
        # The power holds every factor 2, 3, 5 and 7 that `common` has.
        rest = common // gcd(common, 210 ** common.bit_length())
        sizes = [f"{rest}x{abs(entry) // common}" for entry in chain(*grid)]
    return sha256(" ".join((_SALT, kind, *sorted(sizes))).encode()).digest()[0] < 64


def slip_marks(core: Fingerprint) -> set[Hashable]:
    """Two covariance matrices share one of these if they differ in only one entry."""
    _, scale, grid = core
    entries = [entry / scale for i, row in enumerate(grid) for entry in row[i:]]
    return {(*entries[:at], None, *entries[at + 1 :]) for at in range(len(entries))}


def under_other_divisors(core: Fingerprint, rows: int) -> set[Fingerprint]:
    """What the covariance matrix becomes when one of the three divisors is taken for another."""
    kind, scale, grid = core
    return {
        _in_lowest_terms(kind, scale * wrong, scaled(grid, right))
        for right, wrong in permutations((rows - 1, rows, 1), 2)
    }
