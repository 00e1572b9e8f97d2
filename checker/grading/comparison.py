"""Tests one typed value against a reference, in the way that its step declares."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, tied_with, unit
from pcagen.checker.grading import rounding
from pcagen.checker.grading.rounding import Mask, Reading
from pcagen.checker.steps import Step, formulas
from pcagen.checker.steps.work import Work, truth

_PRINTED_ZERO = 1e-6


def references(step: Step, work: Work) -> Iterator[Array]:
    """The step by each route that a person might take. Each may be right; a component is an eigenspace."""
    main = work.derive(step)
    if step.test == "component" and _is_a_wider_tie(step, main, work.analysis):
        return
    yield main
    if not work.is_true:
        yield from (floats(value) for route in step.other_routes if (value := route(work)) is not None)


def _is_a_wider_tie(step: Step, basis: Array, analysis: Analysis) -> bool:
    """A tie that only rounding or a slip made would let any vector pass."""
    return len(basis.T) > 1 and len(basis.T) > len(truth(analysis).derive(step).T)


def allowance(step: Step, reading: Reading, reference: Array, analysis: Analysis) -> Array:
    """How far each entry of a step that is no component may be from the reference."""
    share = rounding.SHARE
    scale: Array | float = np.abs(reference)
    if step.test == "any order":
        # Software prints a zero eigenvalue as 1e-07 in single precision, and a zero σ as the root of 1e-15.
        scale = np.where(reference, scale, _PRINTED_ZERO / share * np.max(scale))
    elif step.scale == "nothing":
        scale = 0.0
    elif step.scale == "diagonal" and reference.ndim == 2:
        scale = np.sqrt(np.abs(np.outer(np.diag(reference), np.diag(reference))))
    elif step.scale in ("largest", "spread", "offset"):
        if step.scale == "offset":
            scale = float(np.linalg.norm(formulas.offset_of_point(truth(analysis))))
        else:
            scale = float(np.abs(reference - reference.mean(axis=0) * (step.scale == "spread")).max())
        if reading.places == rounding.FEWEST_DECIMALS:
            share = rounding.SHARE_OF_COARSE_SCORES
    return rounding.allowance(reading, reference, scale, share)


@dataclass(frozen=True)
class Attempt:
    """A typed value for one step, ready to be compared."""

    step: Step
    reading: Reading
    analysis: Analysis
    positions: tuple[int, ...] | None = None

    def matches(self, reference: Array, work: Work | None = None, unit_length: bool = False) -> bool:
        """`work` is where the reference came from: its eigenvalues may excuse a component."""
        values = self.reading.values
        if self.step.test == "component":
            if values.shape != reference.shape[:1]:
                return False
            return rounding.lies_in(self.reading, reference, self._excuse(work), unit_length)
        if self.step.test == "exact":
            return bool(np.array_equal(values, reference))
        wrong = self.wrong_entries(reference)
        return wrong is not None and not wrong.any()

    def _excuse(self, work: Work | None) -> float:
        """Solving (C − λI)u = 0 with λ off by e turns u by about 2e over the gap to the next eigenvalue."""
        if work is None or self.reading.places is None or self.step.name == "raw_pc1":
            return 0.0
        values, rank = work.eigenpairs[0], self.step.rank
        written = [round(values[rank], self.reading.places)]
        if "eigenvalues" in work.own and formulas.eigenvalue_is_near(work, work.own["eigenvalues"][rank]):
            written.append(work.own["eigenvalues"][rank])
        gaps = np.abs(np.delete(values, tied_with(values, rank)) - values[rank])
        return (
            float(2 * max(abs(value - values[rank]) for value in written) / gaps.min()) if gaps.size else 0.0
        )

    def wrong_entries(self, reference: Array) -> Mask | None:
        """Which typed entries miss the reference; None if the two cannot be laid side by side."""
        values = self.reading.values
        if self.step.test == "component":
            return self._wrong_weights(reference)
        if self.positions is not None and len(reference) > self.positions[-1]:
            reference = reference[list(self.positions)]
        elif values.ndim == reference.ndim == 1 and (len(reference),) == self.step.shape(self.analysis):
            reference = reference[: len(values)]
        if values.shape != reference.shape:
            return None
        if self.step.test == "any order" and self.positions is None:
            return self._wrong_in_any_order(reference)
        wrong = self._misses(reference)
        if self.step.test == "any sign" and wrong.any():
            flipped = self._misses(-reference)
            axis = 0 if values.ndim else None
            return np.where(flipped.sum(axis) < wrong.sum(axis), flipped, wrong)
        return wrong

    def _misses(self, reference: Array) -> Mask:
        allowed = allowance(self.step, self.reading, reference, self.analysis)
        return np.asarray(~(np.abs(self.reading.values - reference) <= allowed))

    def _wrong_in_any_order(self, reference: Array) -> Mask:
        values = self.reading.values
        paired = np.empty_like(reference)
        paired[np.argsort(values)] = np.sort(reference)
        by_size = self._misses(paired)
        if by_size.sum() < 2:
            return by_size
        # One wrong value can change its place in the order, and so push the right ones out of line.
        gaps = np.nan_to_num(np.abs(values[:, None] - reference))
        for _ in values:
            ours, theirs = np.unravel_index(gaps.argmin(), gaps.shape)
            paired[ours] = reference[theirs]
            gaps[ours, :] = gaps[:, theirs] = np.inf
        return min(by_size, self._misses(paired), key=np.sum)

    def _wrong_weights(self, basis: Array) -> Mask | None:
        """Against the unit vector, or against any multiple that at least two non-zero entries agree on."""
        values = self.reading.values
        if basis.shape != (len(values), 1):
            return None
        right = unit(basis[:, 0])
        allowed = rounding.allowance(self.reading, right, 1.0)
        masks = [np.abs(values - sign * right) > allowed for sign in (1, -1)]
        for value, weight in zip(values, right, strict=True):
            if value and abs(weight) > 0.1:
                wrong = np.abs(values - value / weight * right) > 2 * allowed
                if wrong.any() and (~wrong & (values != 0)).sum() >= 2:
                    masks.append(wrong)
        return min(masks, key=np.sum)
