"""For each step of a problem: the right value, how near an answer must come, and the known wrong values."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from math import hypot

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, unit
from pcagen.checker.comparing import reading
from pcagen.checker.grading.replays import outcomes
from pcagen.checker.grading.tolerance import Tolerance, Values, true_reference
from pcagen.checker.model import Exercise
from pcagen.checker.questions import decimals_asked, question_named
from pcagen.checker.questions.find_error import before_the_error
from pcagen.checker.steps import Step
from pcagen.checker.steps.components import component, unit_component, whole_multiple
from pcagen.checker.steps.work import Work, Written, fixed, truth
from pcagen.generator.worked.records import Record, record_of

# One more than on a sheet: an LMS reads 0,447 or 0.447 as 447 if its language has the other decimal mark.
DECIMALS = reading.DECIMALS + 1
# Anything smaller in a unit vector is floating-point noise.
ZERO = 1e-9


@dataclass(frozen=True)
class Target:
    step: Step
    # A component is a unit vector. Under a tie it is the one that ends in the most zeros.
    value: Array
    # For each entry. For a component, the share of its length by which it may miss its eigenspace.
    tolerance: Array
    # It is slow, and an export that gives no hints needs it for few steps.
    replay: Callable[[], list[tuple[str, Array]]]
    decimals: int
    # Orthonormal columns: a component's eigenspace, and for scores that of PC1.
    space: Array | None
    # Each column may be flipped as a whole. It differs from the step's where a quiz asks for entries singly.
    any_sign: bool

    @property
    def mistakes(self) -> list[tuple[str, Array]]:
        """Each known mistake, with a value that it leads to."""
        return self.replay()

    @property
    def record(self) -> Record:
        return record_of(self.step.name)

    @property
    def is_tied(self) -> bool:
        return self.space is not None and self.space.shape[1] > 1


def settled(space: Array, earlier: list[Array]) -> Array:
    """The unit vector of the space, perpendicular to the earlier ones, that ends in the most zeros."""
    if space.shape[1] == 1:
        return space[:, 0]
    projector = space @ space.T
    for normal in (*earlier, *np.eye(len(space))[::-1]):
        within = projector @ normal
        if np.trace(projector) > 1.5 and within @ within > ZERO:
            projector = projector - np.outer(within, within) / (within @ within)
    return unit(projector[:, np.argmax(np.diag(projector))])


class Targets:
    """A box cannot see how finely a student writes, so it takes the checker's bound for a sheet."""

    def __init__(self, exercise: Exercise, analysis: Analysis) -> None:
        self.analysis = analysis
        self._rounding = Tolerance(analysis)
        self._on_a_sheet = decimals_asked(self._rounding, exercise.parts)
        self.decimals = self._on_a_sheet + DECIMALS - reading.DECIMALS

    def of(self, name: str) -> Target:
        question = question_named(name)
        step = question.graded_as(self.analysis)
        assert step
        # A correction may be worked from the rounded results that stand above the error.
        printed = [before_the_error(self.analysis).trail.right] if question.is_about_working else []
        with np.errstate(all="ignore"):
            return self._component(step, printed) if step.is_direction else self._entries(step, printed)

    def _tolerance(self, step: Step, chosen: Values, printed: list[Values]) -> Array:
        true = true_reference(step, self.analysis, chosen)
        bounds = [
            self._rounding.bound(step, self._on_a_sheet, written, true) for written in (chosen, *printed)
        ]
        # A box includes its limits, and a whole last place off, as 0.251 is from 0.25, is no rounding.
        return floats(np.max(bounds, axis=0) + 0.9 * 10.0**-self._on_a_sheet)

    def _direction(self, rank: int) -> Array:
        earlier = [self._direction(index) for index in range(rank)] if self.analysis.is_tied(rank) else []
        return settled(true_reference(component(rank), self.analysis).value, earlier)

    def _component(self, step: Step, printed: list[Values]) -> Target:
        space, tolerance = true_reference(step, self.analysis).value, self._tolerance(step, {}, printed)

        @cache
        def mistakes() -> list[tuple[str, Array]]:
            across, found = np.eye(len(space)) - space @ space.T, outcomes(step, truth(self.analysis))
            return [(name, vector) for name, vector in found if hypot(*across @ vector) > tolerance]

        value = settled(space, []) if step.of_raw_data else self._direction(step.rank)
        return Target(
            step, value, np.full(len(value), tolerance), mistakes, self.decimals, space, step.any_sign
        )

    def _entries(self, step: Step, printed: list[Values]) -> Target:
        follows_pc1 = record_of(step.name).tied_component == 0
        space = true_reference(component(0), self.analysis).value if follows_pc1 else None
        is_tied = space is not None and space.shape[1] > 1
        chosen: Values = {component(0): Written(fixed(whole_multiple(self._direction(0))))} if is_tied else {}
        if record_of(step.name).spans_ties and not self.analysis.problem.components:
            tied = filter(self.analysis.is_tied, range(self.analysis.problem.dimension))
            chosen = {unit_component(rank): Written(fixed(self._direction(rank))) for rank in tied}
        work = Work(self.analysis, chosen) if chosen else truth(self.analysis)
        value = work.value(step)
        tolerance = np.zeros(value.shape) if step.is_exact else self._tolerance(step, chosen, printed)

        @cache
        def mistakes() -> list[tuple[str, Array]]:
            found = [(name, wrong) for name, wrong in outcomes(step, work) if wrong.shape == value.shape]
            if space is None or not is_tied:
                return found
            return [(name, wrong) for name, wrong in found if not self._are_scores(wrong, space)]

        return Target(step, value, tolerance, mistakes, self.decimals, space, step.any_sign)

    def _are_scores(self, values: Array, space: Array) -> bool:
        """Are these the scores on some direction of a tie? A replay may rightly choose another than ours."""
        along = self.analysis.points @ space
        return bool(np.allclose(along @ unit(values @ along), values))
