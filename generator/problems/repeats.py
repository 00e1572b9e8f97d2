"""Draws one problem that differs from all those drawn before."""

from collections.abc import Container
from dataclasses import replace
from math import gcd

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import GROWTH, Cell, Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.integer_algebra import (
    Grid,
    Ints,
    diagonal_of,
    dot,
    without_fractions,
)

# A kind of given, a denominator, and whole numbers over it.
Fingerprint = tuple[str, int, Grid]

ATTEMPTS = 8000
# Numbers are allowed to grow after this many attempts, or this many repeats of a problem that is taken.
ATTEMPTS_PER_REACH = 800
REPEATS_PER_REACH = 5
# How many times a problem is passed over for having the eigenvalues of one near it on the sheet.
MOST_CLASHES = 40


def _in_lowest_terms(kind: str, denominator: int, grid: Grid) -> Fingerprint:
    common = gcd(denominator, *(entry for row in grid for entry in row))
    return kind, denominator // common, tuple(tuple(entry // common for entry in row) for row in grid)


def fingerprint(problem: Problem) -> Fingerprint:
    """Problems that differ only by a shift of the data or the order of the rows have equal fingerprints."""
    if not problem.dimension:
        return " ".join(sorted(" ".join(choice.about) for choice in problem.choices)), 1, ()
    is_spectrum = problem.eigenvalues and not problem.components
    given = (tuple(sorted(problem.eigenvalues or ())),) if is_spectrum else problem.stated_rows
    grid, scale = without_fractions(given)
    if not problem.data:
        return "covariance" if problem.covariance else "eigenvalues", scale, grid
    sums = [sum(column) for column in zip(*grid, strict=True)]
    centered = (
        tuple(len(grid) * entry - total for entry, total in zip(row, sums, strict=True)) for row in grid
    )
    return _in_lowest_terms("data", scale * len(grid), tuple(sorted(centered)))


def _scatter_fingerprint(mark: Fingerprint) -> Fingerprint:
    kind, scale, grid = mark
    if kind != "data":
        return mark
    columns = list(zip(*grid, strict=True))
    return _in_lowest_terms("scatter", scale**2, tuple(tuple(dot(a, b) for a in columns) for b in columns))


def fingerprints(problem: Problem) -> tuple[Fingerprint, Fingerprint]:
    """What drawing this problem adds to `taken`: its own fingerprint, and that of its scatter matrix."""
    mark = fingerprint(problem)
    return mark, _scatter_fingerprint(mark)


def spectrum_mark(problem: Problem) -> Ints:
    """Problems with the same eigenvalues have equal marks, as when features are swapped or flipped."""
    return _invariants(fingerprints(problem)[1])


def _invariants(scatter: Fingerprint) -> Ints:
    _, scale, grid = scatter
    return scale, sum(diagonal_of(grid)), sum(dot(row, row) for row in grid)


def fresh_problem(
    chance: Chance, cell: Cell, spec: Spec, taken: set[Fingerprint], nearby: Container[Ints] = ()
) -> Problem | None:
    """Draws a problem that is not yet taken, with the smallest numbers that are left."""
    repeats = clashes = 0
    for attempt in range(ATTEMPTS):
        reach = min(attempt // ATTEMPTS_PER_REACH + repeats // REPEATS_PER_REACH, len(GROWTH) - 1)
        if reach != spec.reach:
            spec = replace(spec, reach=reach)
        problem = cell.build(chance, spec)
        if problem is None:
            continue
        mark, scatter = fingerprints(problem)
        if clashes < MOST_CLASHES and _invariants(scatter) in nearby:
            clashes += 1
            continue
        if mark not in taken and (scatter not in taken or repeats >= cell.patience):
            taken.update((mark, scatter))
            return problem
        repeats += 1
    return None
