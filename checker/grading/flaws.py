"""What can still be wrong with a value that matches its reference: its length, or how it goes with others."""

from dataclasses import replace

import numpy as np

from pcagen.checker.comparing.comparers import EIGENVECTOR, FAR
from pcagen.checker.comparing.reading import Reading
from pcagen.checker.grading.attempt import Attempt
from pcagen.checker.grading.entries import Entry
from pcagen.checker.grading.follow_through import Trail
from pcagen.checker.grading.hints import hint, imprecise
from pcagen.checker.grading.tolerance import true_reference
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.steps.components import component, unit_component, whole_multiple
from pcagen.checker.steps.work import Precision, truth


class Flaws:
    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._analysis = trail.analysis
        self._tied_components: list[tuple[Attempt, Reading]] = []

    def of(self, attempt: Attempt, entry: Entry) -> Verdict | None:
        step = attempt.step
        if self._runs_against_its_component(attempt):
            return Verdict("wrong", "sign-slip", hint("sign-slip", step.family))
        if not step.is_direction:
            return None
        if slanted := self._of_angle(attempt, entry):
            return slanted
        if self._analysis.problem.unit and not self._has_unit_length(attempt, attempt.fair):
            return self._of_length(attempt, entry)
        return None

    def _runs_against_its_component(self, attempt: Attempt) -> bool:
        step, reading, true = attempt.step, attempt.reading, truth(self._analysis)
        if not step.signed_as:
            return False
        # A given component has its sign, unless the writer has turned it round.
        is_given = self._analysis.problem.components
        leader = component(0) if is_given else step.signed_as
        own = self._trail.right.get(leader)
        if not (own or is_given):
            return False
        turn = own.value[..., 0] @ true.value(leader) if own else 1
        return bool(
            ((turn * reading.values * true.value(step) < 0) & (abs(reading.values) > reading.slack)).any()
        )

    def _of_angle(self, attempt: Attempt, entry: Entry) -> Verdict | None:
        """Under a tie an answer's components must still be perpendicular. Claims need not be."""
        step = attempt.step
        if attempt.is_claim or step.of_raw_data or not self._analysis.is_tied(step.rank):
            return None
        if not attempt.is_near(true_reference(step, self._analysis)):
            return None
        rough = entry.reading("coarse") if attempt.reading.places else attempt.reading
        for earlier, its_rough in self._tied_components:
            if not self._are_perpendicular(attempt, earlier):
                cosine, doubt = EIGENVECTOR.slant(rough, its_rough)
                if cosine <= doubt:
                    return imprecise(attempt.tolerance.decimals(step))
                return Verdict("wrong", "not-orthogonal", hint("not-orthogonal", step.family))
        self._tied_components.append((attempt, rough))
        return None

    def _are_perpendicular(self, first: Attempt, second: Attempt) -> bool:
        cosine, doubt = EIGENVECTOR.slant(first.reading, second.reading)
        # A slip that broke the tie leaves components that are only as perpendicular as their rounding.
        return cosine <= FAR and (
            cosine <= doubt
            or any(self._trail.mistaken())
            or cosine <= EIGENVECTOR.slant(_as_carried(first), _as_carried(second))[1]
        )

    def _has_unit_length(self, attempt: Attempt, precision: Precision | None, limit: float = FAR) -> bool:
        # No route leads to a vector that was chosen freely, so only its rounded length can be allowed for.
        is_free = self._analysis.is_tied(attempt.step.rank)
        if EIGENVECTOR.has_unit_length(
            attempt.reading, 10.0**-precision.decimals if precision and is_free else 0.0
        ):
            return True
        ways = (way for written in ({}, self._trail.written) for way in attempt.explained(written, precision))
        return any(
            EIGENVECTOR.has_unit_length(attempt.reading, min(float(way.reference.stretch), limit))
            for way in ways
        )

    def _of_length(self, attempt: Attempt, entry: Entry) -> Verdict:
        step, vector = attempt.step, attempt.reading.values
        if not step.of_raw_data:
            self._trail.suspect_use(step, attempt.reading, unit_component(step.rank))
        # (0.7, 0.7) has the right direction, and may be a rough unit vector.
        rough = replace(attempt, reading=entry.reading("coarse"))
        # (1, −0.46) is as it was found, however roughly one rounds.
        is_as_found = np.abs(vector).max() == 1 and (attempt.reading.places or 0) > 1
        if attempt.coarse and not is_as_found and self._has_unit_length(rough, attempt.coarse, np.inf):
            return imprecise(attempt.tolerance.decimals(step))
        length = np.linalg.norm(vector)
        found = (
            whole_multiple(truth(self._analysis).value(step)),
            *(vector / weight for weight in vector if weight),
        )
        is_squared = length < 1 - FAR and any(abs(length * np.linalg.norm(one) - 1) < FAR for one in found)
        flaw = "squared-length" if is_squared else "not-normalized"
        return Verdict("wrong", flaw, hint(flaw, step.family))


def _as_carried(attempt: Attempt) -> Reading:
    """They may write more decimals than they carry."""
    least = 10.0**-attempt.fair.decimals / 2 if attempt.fair else 0.0
    return replace(attempt.reading, slack=np.maximum(attempt.reading.slack, least))
