"""For each step of a problem: the right value, how near an answer must come, and the known wrong values."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, unit
from pcagen.checker.grading import comparison, rounding
from pcagen.checker.grading.mistakes import outcomes, whole_multiple
from pcagen.checker.questions import question_named
from pcagen.checker.questions.find_error import before_the_error
from pcagen.checker.steps import Step
from pcagen.checker.steps.work import Work, eigenpairs, truth
from pcagen.generator.worked.records import Record, record_of

# One more than on a sheet: an LMS reads 0,447 or 0.447 as 447 if its language has the other decimal mark.
DECIMALS = rounding.DECIMALS + 1
# People round in more places than the checker's routes do.
_CARRY = 2
# Anything smaller in a unit vector is floating-point noise.
ZERO = 1e-9


@dataclass(frozen=True)
class Target:
    step: Step
    # A component is a unit vector. Under a tie it is the one that ends in the most zeros.
    value: Array
    # For each entry. For a component, the share of its length by which it may miss its eigenspace.
    tolerance: Array
    mistakes: tuple[tuple[str, Array], ...]
    decimals: int
    # Orthonormal columns: a component's eigenspace, and for scores that of PC1.
    space: Array | None
    # Each column may be flipped as a whole. It differs from the step's where a quiz asks for entries singly.
    any_sign: bool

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
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.truth = truth(analysis)

    @cached_property
    def decimals(self) -> int:
        return rounding.decimals_for(self.analysis, DECIMALS)

    def of(self, name: str) -> Target:
        question = question_named(name)
        step, corrects = question.graded_as(self.analysis), question.is_about_working
        assert step
        with np.errstate(all="ignore"):
            if step.is_direction:
                return self._component(step, rounding.DECIMALS if corrects else self.decimals)
            return self._entries(step, corrects)

    def _direction(self, rank: int) -> Array:
        earlier = [self._direction(index) for index in range(rank)] if self.analysis.is_tied(rank) else []
        return settled(self.truth.eigenspace(rank), earlier)

    def _component(self, step: Step, places: int) -> Target:
        raw, space = step.of_raw_data, self.truth.derive(step)
        values = eigenpairs(self.analysis.covariance)[0] if raw else self.analysis.eigenvalues
        gaps = np.sort(np.abs(values - values[step.rank]))[space.shape[1] :]
        # Rounding the matrix and the eigenvalue turns the vector by about their error over the gap.
        turn = len(values) * 10.0**-places / gaps[0] if gaps.size else 0.0
        carried = min(turn, rounding.COMPONENT_SHARE)
        vectors = [(mistake, basis[:, 0]) for mistake, basis in outcomes(step, self.truth)]
        misses = [math.sqrt(max(1 - ((vector @ space) ** 2).sum(), 0)) for _, vector in vectors]
        allowed = rounding.SHARE + carried
        mistakes = tuple(one for one, miss in zip(vectors, misses, strict=True) if miss > allowed)
        # A mistake that the checker only just refuses is kept well clear of, whatever form it is typed in.
        tolerance = min([allowed, *((miss + carried) / 2 for miss in misses if miss > allowed)])
        value = settled(space, []) if raw else self._direction(step.rank)
        return Target(
            step, value, np.full(len(value), tolerance), mistakes, self.decimals, space, step.any_sign
        )

    def _entries(self, step: Step, corrects: bool) -> Target:
        follows_pc1 = record_of(step.name).tied_component == 0
        work, space = self.truth, self.truth.eigenspace(0) if follows_pc1 else None
        if space is not None and space.shape[1] > 1:
            work = Work(self.analysis, {"pc1": whole_multiple(self._direction(0))})
        value = work.derive(step)
        tolerance = np.zeros(value.shape)
        if not step.is_exact:
            rounded = self._from_printed() if corrects else self._rounded(work)
            reading = rounding.exactly(value)
            reading = replace(reading, slack=reading.slack * 10.0 ** (DECIMALS - self.decimals))
            carried = np.max(
                [_distance(step, other, value) for other in comparison.references(step, rounded)], axis=0
            )
            allowed = comparison.allowance(step, reading, value, self.analysis)
            tolerance = np.maximum(allowed, _CARRY * carried + 10.0**-self.decimals)
        mistakes = tuple((name, wrong) for name, wrong in outcomes(step, work) if wrong.shape == value.shape)
        if space is not None and space.shape[1] > 1:
            mistakes = tuple(one for one in mistakes if not self._are_scores(one[1], space))
        return Target(step, value, floats(tolerance), mistakes, self.decimals, space, step.any_sign)

    def _are_scores(self, values: Array, space: Array) -> bool:
        """Are these the scores on some direction of a tie? A replay may rightly choose another than ours."""
        along = self.analysis.points @ space
        return bool(np.allclose(along @ unit(values @ along), values))

    def _rounded(self, work: Work) -> Work:
        """The same working by somebody who rounds every step."""
        return Work(self.analysis, work.own, self.decimals) if work.own else self._rounded_truth

    @cached_property
    def _rounded_truth(self) -> Work:
        return Work(self.analysis, {}, self.decimals)

    def _from_printed(self) -> Work:
        """A correction may be worked from the rounded results that stand above the error."""
        return Work(self.analysis, before_the_error(self.analysis).right, rounding.DECIMALS)


def _distance(step: Step, other: Array, value: Array) -> Array:
    return floats(np.abs(np.abs(other) - np.abs(value) if step.any_sign else other - value))
