"""Each comparer is one relation in which a typed value may stand to its reference."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pcagen.checker.analysis import SAME, Array, floats, unit
from pcagen.checker.comparing.reading import FLOAT_NOISE, Reading

Mask = NDArray[np.bool_]

# However fair the roundings, a value that is further off than this share of its size does not count. For a
# direction that is just under 2°.
FAR = 1 / 30
# A value's own last place may take this share of it before it says too little, as 0.00 does for 0.004.
_LOST = 0.1
# Software prints a zero eigenvalue as ±1e-07 of the largest, and a zero σ as the root of 1e-15.
PRINTED_ZERO = 1e-6


class Reference(NamedTuple):
    value: Array
    # How far rounding can move each entry, or turn a unit vector.
    spread: Array
    # The share by which a rounded length can stretch a vector, or each column of a table, as a whole.
    stretch: Array | float = 0.0


class Entrywise:
    """Each entry is near the reference's entry in the same place."""

    most_lost = _LOST

    def reference(self, trials: Array) -> Reference:
        """The moves of all the roundings add up."""
        if trials.shape[-1] == 1:
            return Reference(trials[..., 0], np.zeros(trials.shape[:-1]))
        return Reference(trials[..., 0], np.abs(trials - trials[..., :1]).sum(axis=-1))

    def around(self, value: Array, share: float, floor: float) -> Reference:
        """Each entry may be off by this share of its size, which counts as at least `floor`."""
        return Reference(value, share * np.maximum(np.abs(value), floor))

    def reach(self, reference: Reference) -> Array:
        """The most that rounding can do to each entry."""
        return reference.spread + reference.stretch * np.abs(reference.value)

    def distance(self, reference: Reference, true: Reference) -> Array:
        return np.abs(reference.value - true.value)

    def apart(self, typed: Array, trials: Array) -> Array:
        """For each trial, a measure of its distance from the typed value, by which trials can be ranked."""
        leading = trials[: len(typed)] if typed.ndim == 1 else trials
        return floats(np.abs(leading - typed[..., None]).reshape(-1, trials.shape[-1]).sum(axis=0))

    def matches(self, reading: Reading, reference: Reference) -> bool:
        wrong = self._misses(reading, reference)
        return wrong is not None and not np.count_nonzero(wrong)

    def wrong_entries(self, reading: Reading, reference: Reference) -> Mask | None:
        """The fewest entries that can be blamed."""
        return self._misses(reading, reference)

    def _misses(self, reading: Reading, reference: Reference) -> Mask | None:
        """It is None if the two cannot be laid side by side. A short reading holds the leading values."""
        value, spread, stretch = reference
        if reading.values.shape != value.shape:
            asked = list(reading.positions or range(reading.values.shape[-1] if reading.values.ndim else 0))
            if not asked or reading.values.shape[:-1] != value.shape[:-1] or asked[-1] >= value.shape[-1]:
                return None
            value, spread = value[..., asked], spread[..., asked]
            stretch = np.asarray(stretch)[asked] if np.ndim(stretch) else stretch
        return self._side_by_side(reading, self._fitted(reading.values, value, stretch), spread)

    def _fitted(self, typed: Array, value: Array, stretch: Array | float) -> Array:
        """Of the equally right forms of the reference, the one nearest to the typed value."""
        return value

    def _side_by_side(self, reading: Reading, value: Array, spread: Array) -> Mask:
        size = np.abs(value)
        # Floating-point arithmetic leaves a little of a zero, and more beside larger values.
        noise = FLOAT_NOISE * size + SAME * (min(1.0, size.max()) or 1.0)
        return np.asarray(~(np.abs(reading.values - value) <= reading.slack + spread + noise))


class AnySign(Entrywise):
    """Each column comes from one component, so it may be flipped as a whole."""

    def reference(self, trials: Array) -> Reference:
        """A rounded length stretches a whole column, and so excuses no single entry."""
        if trials.shape[-1] == 1:
            return super().reference(trials)
        value = trials[..., :1]
        moves = trials - value
        along = _factors(moves, value)
        return Reference(
            value[..., 0], np.abs(moves - along * value).sum(axis=-1), np.abs(along).sum(axis=-1)
        )

    def apart(self, typed: Array, trials: Array) -> Array:
        if typed.shape == trials.shape[:-1]:
            trials = trials * np.where(_factors(trials, typed[..., None]) < 0, -1, 1)
        return super().apart(typed, trials)

    def wrong_entries(self, reading: Reading, reference: Reference) -> Mask | None:
        """One entry that is far off would pull the stretch its way, and so put the others out of line."""
        wrong = self._misses(reading, reference)
        if wrong is None or wrong.sum() < 2 or wrong.shape != reference.value.shape:
            return wrong
        fitted = self._fitted(reading.values, reference.value, 0.0)
        misses = np.abs(reading.values - fitted)
        worst: Mask = misses == misses.max()
        mended = replace(reading, values=np.where(worst, fitted, reading.values))
        others = self._misses(mended, reference)
        return wrong if others is None or others.any() else worst

    def _fitted(self, typed: Array, value: Array, stretch: Array | float) -> Array:
        factors = _factors(typed[..., None], value[..., None])[..., 0]
        sizes = np.minimum(np.maximum(np.abs(factors), 1 - stretch), 1 + stretch)
        return floats(value * np.where(factors < 0, -sizes, sizes))


def _factors(columns: Array, base: Array) -> Array:
    """In each trial, the multiple of each column of `base` that is nearest to that of `columns`."""
    axes = (0,) if base.ndim > 1 else ()
    squares = (base * base).sum(axis=axes)
    return floats((columns * base).sum(axis=axes) / np.where(squares > 0, squares, np.inf))


class AnyOrder(Entrywise):
    """The values of the components pass in any order, unless labels state one."""

    def apart(self, typed: Array, trials: Array) -> Array:
        return super().apart(np.sort(typed)[::-1], trials)

    def _side_by_side(self, reading: Reading, value: Array, spread: Array) -> Mask:
        if not value.all():
            zero = min(PRINTED_ZERO * value.max(), FAR * value[value > 0].min(initial=np.inf))
            spread = spread + zero * ((value == 0) & (reading.slack > 0))
        order = np.arange(len(value))
        if reading.positions is None:
            # Of two equal entries the first stands for the larger value.
            order[(-reading.values).argsort(kind="stable")] = (-value).argsort()
        by_size = super()._side_by_side(reading, value[order], spread[order])
        if reading.positions is not None or np.count_nonzero(by_size) < 2:
            return by_size
        # One wrong value can change its place in the order, and so push the right ones out of line.
        gaps = np.nan_to_num(np.abs(reading.values[:, None] - value))
        for _ in value:
            ours, theirs = np.unravel_index(gaps.argmin(), gaps.shape)
            order[ours] = theirs
            gaps[ours, :] = gaps[:, theirs] = np.inf
        return min(by_size, super()._side_by_side(reading, value[order], spread[order]), key=np.sum)


class Exact(Entrywise):
    """A count or a choice, which no rounding excuses."""

    def _side_by_side(self, reading: Reading, value: Array, spread: Array) -> Mask:
        return np.asarray(reading.values != value)


class Eigenvector(Entrywise):
    """The vector lies in the span of the reference's orthonormal columns, at any length.

    For an eigenspace this is the test Cu = λu, in a form that is free of the gaps between eigenvalues.
    """

    most_lost = FAR

    def reference(self, trials: Array, space: Array | None = None) -> Reference:
        """`space` is the eigenspace of a tie. It counts if the vector lies in it."""
        lengths = lengths_of(trials)
        vectors = trials / lengths
        if space is None or space.shape[1] == 1 or np.linalg.norm(space.T @ vectors[:, 0]) < 1 - SAME:
            space = vectors[:, :1]
        if trials.shape[-1] == 1:
            return Reference(space, floats(0))
        moves = vectors - vectors[:, :1]
        turns = lengths_of(moves - space @ (space.T @ moves))
        return Reference(space, floats(turns.sum()), float(np.abs(lengths - lengths[0]).sum()))

    def around(self, value: Array, share: float, floor: float) -> Reference:
        return Reference(value, floats(share))

    def reach(self, reference: Reference) -> Array:
        return reference.spread

    def distance(self, reference: Reference, true: Reference) -> Array:
        apart = reference.value - true.value @ (true.value.T @ reference.value)
        return floats(_length(apart.ravel()))

    def matches(self, reading: Reading, reference: Reference) -> bool:
        vector, space = reading.values, reference.value
        if vector.shape != space.shape[:1] or not vector.any():
            return False
        miss = vector - space @ (space.T @ vector)
        allowed = reading.slack @ np.abs(unit(miss)) + (reference.spread + SAME) * _length(vector)
        return bool(_length(miss) <= allowed)

    def apart(self, typed: Array, trials: Array) -> Array:
        return floats(-np.abs(typed @ trials) / lengths_of(trials))

    def has_unit_length(self, reading: Reading, stretch: float) -> bool:
        allowed = reading.slack @ np.abs(unit(reading.values)) + stretch + SAME
        return bool(abs(_length(reading.values) - 1) <= allowed)

    def slant(self, first: Reading, second: Reading) -> tuple[float, float]:
        """The size of the cosine between them, and how much of it their last places explain."""
        doubt = first.slack @ np.abs(second.values) + second.slack @ np.abs(first.values)
        lengths = _length(first.values) * _length(second.values)
        return float(abs(first.values @ second.values) / lengths), float(doubt / lengths) + SAME

    def wrong_entries(self, reading: Reading, reference: Reference) -> Mask | None:
        """They are judged against the unit vector, or any multiple that two non-zero entries agree on."""
        values = reading.values
        if reference.value.shape != (len(values), 1):
            return None
        right, allowed = reference.value[:, 0], reading.slack + SAME
        masks = [np.abs(values - sign * right) > allowed for sign in (1, -1)]
        for value, weight in zip(values, right, strict=True):
            if value and abs(weight) > FAR:
                wrong = np.abs(values - value / weight * right) > 2 * allowed
                if wrong.any() and (~wrong & (values != 0)).sum() >= 2:
                    masks.append(wrong)
        return min(masks, key=np.sum)


def lengths_of(columns: Array) -> Array:
    return floats(np.sqrt(np.add.reduce(columns * columns)))


def _length(vector: Array) -> float:
    return math.sqrt(vector @ vector)


ENTRYWISE, ANY_SIGN, ANY_ORDER, EXACT, EIGENVECTOR = (
    Entrywise(),
    AnySign(),
    AnyOrder(),
    Exact(),
    Eigenvector(),
)
