"""Draws the versions of one problem: of equal work, and too different to copy from."""

from collections import Counter, defaultdict
from collections.abc import Container, Hashable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import cycle, islice
from statistics import median_high
from typing import NamedTuple

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.problems.cells.cell import GROWTH, Cell, Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.draw_one import fresh_problem, within_share
from pcagen.generator.problems.repeats import (
    Fingerprint,
    fingerprints,
    slip_marks,
    spectrum_mark,
    under_other_divisors,
)
from pcagen.generator.problems.workload import Workload, spectrum_of


class Apart(IntEnum):
    """How versions differ. Each includes those before it."""

    GIVENS = 0
    CORES = 1
    # Otherwise a classmate's matrix would pass for one's own with a slip, and earn follow-through.
    SLIPS = 2
    EIGENVALUES = 3


class Demand(NamedTuple):
    apart: Apart
    # A size is within this factor of the target's.
    width: float
    # How much further than the target's reach the numbers of that size may lie.
    reach: int
    same_kind: bool = True
    # How many other versions may have one of its eigenvalues after all.
    sharers: int = 0


# When no more versions meet one of these, the next takes over.
DEMANDS = (
    Demand(Apart.EIGENVALUES, 1.25, 0),
    Demand(Apart.EIGENVALUES, 1.5, 1),
    Demand(Apart.SLIPS, 1.5, 1),
    Demand(Apart.SLIPS, 2, 2),
    Demand(Apart.CORES, 2, 2),
    Demand(Apart.CORES, 2, 2, same_kind=False),
    Demand(Apart.GIVENS, 2, 2, same_kind=False),
    Demand(Apart.GIVENS, 3, 4, same_kind=False),
)
# Up to this many versions, other targets are tried until one has room for different eigenvalues.
FEW = 8
_WIDE = Demand(Apart.EIGENVALUES, 2, 2)
# Each has a reach, and the demands that may be used.
TARGETS = (
    *((reach, DEMANDS[:2]) for reach in (0, 1, 1, 1, 2, 2, 3)),
    *((reach, (_WIDE,)) for reach in (1, 2, 2, 3, 3, 3, 4, 4)),
    *((reach, (_WIDE._replace(sharers=1), _WIDE._replace(sharers=2))) for reach in (1, 2, 2, 3)),
)
# A larger class has one target, whose reach rises by one for so many students.
STUDENTS_PER_REACH = 120
# It rises no further than this, which is also the last resort of a few versions.
ROOMY = 2
MOST_SAMPLES = 40
# A demand is given up after this many cores, or this many attempts, without a version.
PATIENCE = 150
ATTEMPTS = 3000


class Seat(NamedTuple):
    """One student's place at a problem."""

    # With the spec's `turn` and `secret`, it is the student's own.
    chance: Chance
    spec: Spec
    # The marks of the eigenvalues that are on this student's sheet already.
    nearby: Container[Hashable]


class _Group:
    """Versions that are being drawn around one target."""

    def __init__(
        self,
        cell: Cell,
        target: Workload,
        reach: int,
        taken: Container[Fingerprint],
        demands: Sequence[Demand],
    ) -> None:
        self.cell, self.target, self.reach, self.taken = cell, target, reach, taken
        self._demands = list(demands)
        self._marks: set[Fingerprint] = set()
        self._slips: set[Hashable] = set()
        self._eigenvalues: Counter[float] = Counter()

    def __contains__(self, mark: object) -> bool:
        return mark in self._marks or mark in self.taken

    def keep_apart_from(self, problem: Problem) -> None:
        mark, core = fingerprints(problem)
        self._marks |= {mark, core}
        self._eigenvalues.update(spectrum_of(core).values)
        if problem.rows:
            self._slips |= slip_marks(core) | under_other_divisors(core, problem.rows)

    def serve(self, seats: Sequence[Seat], at_any_cost: bool = False) -> list[Problem]:
        """Stops at the first seat for which no problem is left."""
        problems = []
        for seat in seats:
            problem = None
            while self._demands and not (problem := self._meeting(self._demands[0], seat, len(seats))):
                del self._demands[0]
            if not problem and at_any_cost:
                problem = fresh_problem(seat.chance, self.cell, seat.spec, self, seat.nearby)
            if not problem:
                break
            problems.append(problem)
            self.keep_apart_from(problem)
        return problems

    def _meets(self, core: Fingerprint, demand: Demand) -> bool:
        if demand.apart >= Apart.CORES and core in self:
            return False
        kind, size = self.cell.workload(core)
        return (
            self.target.size / demand.width <= size <= self.target.size * demand.width
            and (kind == self.target.kind or not demand.same_kind)
            and (demand.apart < Apart.SLIPS or self._slips.isdisjoint({core, *slip_marks(core)}))
            and (demand.apart < Apart.EIGENVALUES or self._sharers(core) <= demand.sharers)
        )

    def _sharers(self, core: Fingerprint) -> int:
        return max((self._eigenvalues[value] for value in spectrum_of(core).values), default=0)

    def _meeting(self, demand: Demand, seat: Seat, seats: int) -> Problem | None:
        # A scarce cell finds what it has left slowly, so the last resorts are tried for longer.
        is_last_resort = demand.apart == Apart.GIVENS or (seats <= FEW and demand.width >= 2)
        patience = PATIENCE * (8 if is_last_resort else 2 if seats <= FEW else 1)

        def meets(core: Fingerprint) -> bool:
            nonlocal patience
            patience -= 1
            return self._meets(core, demand) and spectrum_mark(core) not in seat.nearby

        spec = within_share(seat.spec, meets)
        specs = [replace(spec, reach=reach) for reach in range(len(GROWTH))[self.reach :][: demand.reach + 1]]
        for attempt in range(ATTEMPTS):
            if patience <= 0:
                break
            if problem := self.cell.build(seat.chance, specs[attempt % len(specs)]):
                mark, core = fingerprints(problem)
                if spec.admits(core) and mark not in self:
                    return problem
        return None


def _typical(cell: Cell, problems: Sequence[Problem]) -> Workload:
    """The commonest kind, which has room for the most versions, with the middle one of its sizes."""
    loads = [cell.workload(fingerprints(problem)[1]) for problem in problems]
    ((kind, _),) = Counter(load.kind for load in loads).most_common(1)
    return Workload(kind, median_high(load.size for load in loads if load.kind == kind))


def versions(
    cell: Cell, seats: Sequence[Seat], taken: Container[Fingerprint], earlier: Sequence[Problem] = ()
) -> list[Problem]:
    """A problem for each seat, or fewer if the cell runs out. They join any `earlier` versions."""
    first = seats[0]
    if len(seats) == 1 and not earlier:
        problem = fresh_problem(first.chance, cell, first.spec, taken, first.nearby)
        return [problem] if problem else []

    def group(reach: int, demands: Sequence[Demand]) -> _Group:
        count = min(len(seats) + 1, FEW + 1 + len(seats) // 10, MOST_SAMPLES)
        drawn = (
            fresh_problem(seat.chance, cell, replace(seat.spec, reach=reach), ())
            for seat in islice(cycle(seats), count)
        )
        found = _Group(cell, _typical(cell, earlier or [*filter(None, drawn)]), reach, taken, demands)
        for problem in earlier:
            found.keep_apart_from(problem)
        return found

    if earlier:
        # The reach at which they were drawn is not known.
        return group(0, [one._replace(reach=len(GROWTH)) for one in DEMANDS]).serve(seats, at_any_cost=True)
    for reach, demands in TARGETS if len(seats) <= FEW else ():
        if len(problems := group(reach, demands).serve(seats)) == len(seats):
            return problems
    reach = ROOMY if len(seats) <= FEW else min(len(seats) // STUDENTS_PER_REACH, ROOMY)
    return group(reach if cell.features else 0, DEMANDS).serve(seats, at_any_cost=True)


def shared_eigenvalues(exercises: Sequence[Exercise]) -> Iterator[str]:
    """A few versions are promised different ones, so the teacher is told where a cell has too few."""
    if len({one.student for one in exercises}) > FEW:
        return
    having: dict[tuple[str, float], list[Exercise]] = defaultdict(list)
    for one in (one for one in exercises if "eigenvalues" in one.marks):
        for value in spectrum_of(fingerprints(one.givens)[1]).values:
            having[one.id, value].append(one)
    groups: dict[str, set[str]] = defaultdict(set)
    for (id, _), alike in having.items():
        # A teacher's own problem is the same in all versions, of which another note tells.
        if any(one.problem != alike[0].problem for one in alike):
            groups[id].add(" and ".join(one.student for one in alike))
    for id, sharing in groups.items():
        yield (
            f"Problem {id} has too few sets of eigenvalues for so many versions. "
            f"Do not seat these side by side: {'; '.join(sorted(sharing))}."
        )
