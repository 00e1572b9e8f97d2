"""Draws one problem that differs from all those drawn before."""

from collections.abc import Callable, Container, Hashable
from dataclasses import replace

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import GROWTH, Cell, Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.repeats import Fingerprint, fingerprints, is_for_practice, spectrum_mark

ATTEMPTS_PER_REACH = 800
ATTEMPTS = 12_000
# Numbers are also allowed to grow after this many repeats of a problem that is taken.
REPEATS_PER_REACH = 5
# How many times a problem is passed over for having the eigenvalues of one near it on the sheet.
MOST_CLASHES = 40


def within_share(spec: Spec, further: Callable[[Fingerprint], bool] = bool) -> Spec:
    """The spec that admits only cores of its own share, practice or not, which pass a further test."""

    def admits(core: Fingerprint) -> bool:
        # Without numbers a problem is made of concepts, each of which the bank assigns to a share.
        return (not core[2] or is_for_practice(core) == spec.published) and further(core)

    return replace(spec, admits=admits)


def fresh_problem(
    chance: Chance, cell: Cell, spec: Spec, taken: Container[Fingerprint], nearby: Container[Hashable] = ()
) -> Problem | None:
    """Draws a problem that is not yet taken, with the smallest numbers that are left."""
    spec, least = within_share(spec), spec.reach
    repeats = clashes = 0
    for attempt in range(ATTEMPTS):
        reach = min(least + attempt // ATTEMPTS_PER_REACH + repeats // REPEATS_PER_REACH, len(GROWTH) - 1)
        if reach != spec.reach:
            spec = replace(spec, reach=reach)
        problem = cell.build(chance, spec)
        if problem is None:
            continue
        mark, core = fingerprints(problem)
        if not spec.admits(core):
            continue
        if clashes < MOST_CLASHES and spectrum_mark(core) in nearby:
            clashes += 1
        elif mark not in taken and (core not in taken or repeats >= cell.patience):
            return problem
        else:
            repeats += 1
    return None
