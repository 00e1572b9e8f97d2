"""The one bound on rounding: how far a step's value can move when everything before it is rounded."""

import math
import sys
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import combinations, islice, product
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import SAME, Analysis, Array, floats
from pcagen.checker.comparing.comparers import FAR, Reference
from pcagen.checker.comparing.reading import DECIMALS, FEWEST_DECIMALS
from pcagen.checker.steps import Step
from pcagen.checker.steps.work import (
    Derived,
    Factor,
    Precision,
    Quantity,
    Quotient,
    Work,
    Written,
    is_finite,
    same,
    truth,
)
from pcagen.checker.support.frozen import frozen

# Σx² − n·x̄² with x̄ from a rounded 1/n would need ten decimals on large data, which nobody else does.
_MOST_FOR_FACTORS = 2
# The routes through steps that were not shown multiply, so this limits the time.
_MOST_BRANCHES = 30

Values = Mapping[Quantity, Written]


@frozen
class Bases:
    """What a step may have been worked from: the true values, or the writer's own."""

    # It holds only what the writer was free to choose under a tie.
    true: Values
    own: Values

    def __iter__(self) -> Iterator[Values]:
        yield self.true
        if any(value is not self.true.get(step) for step, value in self.own.items()):
            yield self.own


class Way(NamedTuple):
    """One way to work a step out."""

    reference: Reference
    # The wrong steps that it starts from.
    sources: frozenset[str]


def true_reference(step: Step, analysis: Analysis, chosen: Values | None = None) -> Reference:
    """`chosen` holds what the writer was free to choose under a tie."""
    if chosen:
        return next(_ways_in(step, Work(analysis, chosen))).reference
    return analysis.remembered(("true", step), lambda: next(_ways_in(step, truth(analysis))).reference)


def free_choices(step: Step, work: Work, typed: Array) -> Values:
    return {earlier: Written(value) for earlier, value in step.free_choices(work, typed).items()}


def far_limit(step: Step, reference: Reference, analysis: Analysis, share: float = FAR) -> Reference:
    floor = analysis.remembered(("floor", step), lambda: step.floor(truth(analysis)))
    return step.comparer.around(reference.value, share, floor)


class Tolerance:
    """What rounding can do to the steps of one problem. It keeps the rounded works, which are large."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self._works: dict[object, Work] = {}

    def ways(self, step: Step, written: Values, precision: Precision | None) -> Iterator[Way]:
        """Every usual way to work the step from these values, the plainest first."""
        work = self.work(written, precision, {})
        yield from _branched_ways(step, work)
        if precision is None:
            return
        divisions = sorted(work.uneven_divisions.items())
        purposes = [one for one, quotient in divisions if quotient >= precision.factors_from]
        subsets = [some for count in range(len(purposes)) for some in combinations(purposes, count + 1)]
        cuts = (False, True) if precision.digits else (False,)
        for decimals, is_cut, some in product(precision.factors, cuts, subsets):
            factors = dict.fromkeys(some, Factor(decimals, is_cut))
            yield from _branched_ways(step, self.work(written, precision, factors))

    def ways_towards(self, step: Step, typed: Array, written: Values, precision: Precision) -> Iterator[Way]:
        work = self.work(written, precision, {})
        derived = work.by_each_route(Quantity(step.name, step.routes_towards(typed)))
        return filter(None, (_way(step, work, one) for one in derived))

    def work(self, written: Values, precision: Precision | None, factors: Mapping[str, Factor]) -> Work:
        """A wrong value is held against the same work several times, and most steps share the true one."""
        rounding = precision and precision._replace(factors=(), factors_from=Quotient.WHOLE)
        # The work keeps these values alive, so no other can take their identity.
        key = (*((step, id(value)) for step, value in written.items()), rounding, *factors.items())
        if key not in self._works:
            self._works[key] = Work(self.analysis, dict(written), rounding, factors)
        return self._works[key]

    def decimals(self, step: Step) -> int:
        """A sheet asks for the needed decimals, or more where a rounded factor would carry the step far."""
        needed = self.needed_decimals(step)
        counts = range(needed, needed + _MOST_FOR_FACTORS)
        with np.errstate(all="ignore"):
            return next(
                (count for count in counts if self._suffices(step, _as_asked(count, count))), counts.stop
            )

    def needed_decimals(self, step: Step) -> int:
        """Whoever rounds everything to so many is never far off."""
        # Floating-point numbers have no more digits to ask for.
        counts = range(self.fewest_decimals, self.fewest_decimals + sys.float_info.dig - DECIMALS)
        with np.errstate(all="ignore"):
            return next((count for count in counts if self._suffices(step, _as_asked(count))), counts.stop)

    @cached_property
    def fewest_decimals(self) -> int:
        """They show the smallest variance to three digits."""
        problem = self.analysis.problem
        if problem.printed:
            # A printout has no more digits to offer.
            return max(DECIMALS, problem.places or 0)
        variances = np.diag(self.analysis.covariance) if problem.has_matrix else problem.eigenvalues or [1]
        smallest = min(float(value) for value in variances if value > 0)
        return max(DECIMALS, FEWEST_DECIMALS - math.floor(math.log10(smallest)))

    def _suffices(self, step: Step, precision: Precision) -> bool:
        key = ("suffices", step, precision)
        return step.is_exact or self.analysis.remembered(key, lambda: self._stays_near(step, precision))

    def _stays_near(self, step: Step, precision: Precision) -> bool:
        analysis, comparer = self.analysis, step.comparer
        chosen = free_choices(step, truth(analysis), truth(analysis).value(step))
        true = true_reference(step, analysis, chosen)
        own = np.abs(true.value - true.value.round(precision.decimals)).max()
        limit = far_limit(step, true, analysis).spread - own
        references = (way.reference for way in self.ways(step, chosen, precision))
        moves = (
            comparer.distance(one, true) if precision.factors else comparer.reach(one) for one in references
        )
        return all((move <= limit).all() for move in moves)

    def bound(self, step: Step, decimals: int, written: Values, true: Reference) -> Array:
        """How far off somebody can be who rounds everything to these decimals, and a factor to one more.

        For a component it is the share of its length by which it may miss its eigenspace.
        """
        ways = self.ways(step, written, _as_asked(decimals, decimals + 1))
        # The stretch is that of a factor too.
        references = (one._replace(stretch=one.stretch / 10) for one, _ in ways)
        moves = [step.comparer.distance(one, true) + step.comparer.reach(one) for one in references]
        furthest = np.max(moves, axis=0)
        return floats(np.minimum(furthest, far_limit(step, true, self.analysis).spread))


def _as_asked(decimals: int, *factors: int) -> Precision:
    return Precision(decimals, factors=factors, factors_from=Quotient.ROUNDED)


def _ways_in(step: Step, work: Work) -> Iterator[Way]:
    for route, derived in enumerate(work.by_each_route(step)):
        if (key := (step, route)) not in work.memory:
            work.memory[key] = _way(step, work, derived)
        if way := work.memory[key]:
            yield way


def _way(step: Step, work: Work, derived: Derived) -> Way | None:
    trials = derived.trials
    if not is_finite(trials):
        if not is_finite(trials[..., 0]):
            return None
        # A trial that divides by zero has been carried as far as can be.
        trials = np.where(np.isfinite(trials), trials, trials[..., :1] / SAME)
    return Way(step.reference(trials, work), derived.relied_on - {""})


def _branched_ways(step: Step, work: Work) -> Iterator[Way]:
    """After a slip the routes to a step disagree, so each is tried for the steps that were not shown."""
    earlier = step.ancestors(work.problem) if work.factors or work.has_slipped else []
    unshown = sorted((one for one in earlier if one not in work.written), key=lambda one: one.order)
    for branch in islice(_branches(work, unshown), _MOST_BRANCHES):
        yield from _ways_in(step, branch)


def _branches(work: Work, unshown: list[Step]) -> Iterator[Work]:
    if not unshown:
        yield work
        return
    first, *rest = unshown
    yield from _branches(work, rest)
    usual, *others = work.by_each_route(first)
    for route, (trials, relied_on) in enumerate(others):
        if not same(trials[..., 0], usual.trials[..., 0]):
            if (key := ("branch", first, route)) not in work.memory:
                work.memory[key] = work.having({first: Written(trials, max(relied_on, default=""))})
            yield from _branches(work.memory[key], rest)
