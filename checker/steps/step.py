"""What a step declares. The rest of the code asks this, and never tests a step's name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY
from functools import cached_property
from typing import Literal

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.comparing import comparers
from pcagen.checker.comparing.comparers import Entrywise, Reference
from pcagen.checker.model import Problem
from pcagen.checker.steps.needs import Need
from pcagen.checker.steps.work import Quantity, Route, Work, truth
from pcagen.checker.support.frozen import unique
from pcagen.checker.support.wording import say

# "weights" has a row for each feature and a column for each component. "kept" is a list by kept component.
Form = Literal[
    "number", "features", "rows", "square", "table", "weights", "kept", "coefficients", "choice", "words"
]
# Values for earlier quantities, from which a step is then worked.
Earlier = Mapping[Quantity, Array]


@unique
class Mistake:
    """One way to go wrong at the step that declares it. templates/checker/mistakes.yaml words it."""

    name: str
    # It yields the step's mistaken value, or the mistaken earlier values that lead to it.
    replay: Callable[[Work], Iterable[Array | Earlier]] = lambda work: ()
    # For a mistake of any size: it yields the mistaken value that comes nearest to a typed one.
    fit: Callable[[Work, Array], Iterable[Array]] = lambda work, typed: ()
    # The steps that rest on this one are searched for it too.
    is_carried: bool = False


@unique
class Step(Quantity):
    _: KW_ONLY
    # Its place among all steps, in teaching order.
    order: float
    form: Form
    comparer: Entrywise = comparers.ENTRYWISE
    # The steps from which it is directly worked.
    rests_on: Callable[[Problem], Iterable["Step"]] = lambda problem: ()
    is_given: Callable[[Problem], object] = lambda problem: False
    needs: tuple[Need, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    # The single slips in earlier steps that might give a typed value, one in each trial.
    slips: Callable[[Work, Array], Iterable[Earlier]] = lambda work, typed: ()
    # A wrong value is followed only if one slip or mistake explains it, since it could be anybody's.
    ties_work_to_data: bool = False
    # Whether a value leaves nothing to work out, where the true one, which comes second, does.
    is_trivial: Callable[[Array, Array], object] = lambda value, right: False
    # The size against which a small entry is far off, where the step is a difference of larger terms.
    scale: Callable[[Work], float] | None = None
    # What a reader can hold against a claimed value and its slack, without solving the problem.
    objections: Callable[[Array, float, Analysis], Iterable[str]] = lambda values, slack, analysis: ()
    # The lengths, short of the whole, at which an answer may stop.
    may_stop_after: Callable[[Problem], Iterable[int]] = lambda problem: ()
    # Its entries lie between −1 and 1.
    bounded: bool = False
    is_share: bool = False
    # Every option that a choice can have. A route gives the right one's position in `options`.
    choices: tuple[str, ...] = ()
    offered: Callable[[Problem], tuple[str, ...]] | None = None
    # Under a tie: the earlier values that the writer was free to choose, as best fit a typed value.
    free_choices: Callable[[Work, Array], Earlier] = lambda work, typed: {}
    # Where the writer's own wrong values leave a choice: the routes that end nearest to a typed value.
    routes_towards: Callable[[Array], tuple[Route, ...]] = lambda typed: ()
    # The step whose sign this one must share, since both come from one component.
    signed_as: "Step | None" = None
    # A component has a rank, from 0, and an eigenspace.
    rank: int = 0
    eigenspace: Callable[[Work], Array] | None = None
    # It is of the covariance matrix, even where the problem is to standardize.
    of_raw_data: bool = False

    @cached_property
    def family(self) -> str:
        """The name of its table in templates/steps/, which all components share."""
        return "pc" if self.is_direction and not self.of_raw_data else self.name

    @cached_property
    def is_direction(self) -> bool:
        return self.comparer is comparers.EIGENVECTOR

    @cached_property
    def any_sign(self) -> bool:
        return self.comparer is comparers.ANY_SIGN

    @cached_property
    def any_order(self) -> bool:
        return self.comparer is comparers.ANY_ORDER

    @cached_property
    def is_exact(self) -> bool:
        return self.comparer is comparers.EXACT

    def prerequisites(self, problem: Problem) -> list["Step"]:
        """The steps from which it is directly worked, leaving out those that the problem gives."""
        return [step for step in self.rests_on(problem) if not step.is_given(problem)]

    def ancestors(self, problem: Problem) -> list["Step"]:
        """Every step that it rests on, directly or not, the given ones too."""
        found = dict.fromkeys(() if self.is_given(problem) else self.rests_on(problem))
        return list(found | {earlier: None for step in found for earlier in step.ancestors(problem)})

    def obstacle(self, analysis: Analysis) -> str | None:
        """Why it cannot be asked of this problem, if it cannot."""
        for need in self.needs:
            if not need.is_met(analysis):
                counts = {"needed": need.features, "present": analysis.problem.dimension}
                return say(f"checker/needs.{need.name}", step=self.name, **counts)
        return None

    def options(self, problem: Problem) -> tuple[str, ...]:
        return self.offered(problem) if self.offered else self.choices

    def shape(self, analysis: Analysis) -> tuple[int, ...]:
        problem = analysis.problem
        rows, size = problem.rows or 0, problem.dimension
        shapes = {"features": (size,), "rows": (rows,), "square": (size, size), "table": (rows, size)}
        shapes |= {
            "weights": (size, problem.component_count),
            "kept": (problem.keep,),
            "coefficients": (size + 1,),
        }
        return shapes.get(self.form, ())

    def reference(self, trials: Array, work: Work | None = None) -> Reference:
        """Under a tie in `work`, a component's reference is its whole eigenspace."""
        if self.eigenspace and work:
            return comparers.EIGENVECTOR.reference(trials, self.eigenspace(work))
        return self.comparer.reference(trials)

    def floor(self, work: Work) -> float:
        """Each entry is judged by its own size, but a small one by this."""
        if self.scale:
            return self.scale(work) or 1.0
        return min(1.0, float(np.abs(work.value(self)).max())) or 1.0


def true_value(analysis: Analysis, step: Step) -> Array | str:
    """For a choice it is the right option, and for a component one right unit vector."""
    value = truth(analysis).value(step)
    return step.options(analysis.problem)[int(value)] if step.choices else value
