"""Somebody's work: the values that they wrote, and every other value worked out from those.

Every array here has one more axis at its end, the trials. Trial 0 rounds nothing, and each other moves one
intermediate result by half its last place. A route indexes and sums as if that axis were not there.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import field
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pcagen.checker.analysis import SAME, Analysis, Array, floats
from pcagen.checker.comparing.comparers import FAR
from pcagen.checker.comparing.reading import FLOAT_NOISE, leading_place
from pcagen.checker.support.frozen import unique

# Beyond this many roundings, several share a trial.
_TRIALS = 128
# Nobody works by hand through a covariance matrix of more products than this, so nothing in it is rounded.
_MOST_PRODUCTS = 10_000

# A route returns None where a person would not take it.
Route = Callable[["Work"], Array | None]


@unique
class Quantity:
    """Something that is worked out on the way: a step, or a value between steps that nobody is asked for."""

    name: str
    # The usual route comes first, and always applies.
    routes: tuple[Route, ...]
    # The true value, where the analysis has it more accurately than a route would.
    exact: Callable[[Analysis], object] | None = field(default=None, kw_only=True)


class Quotient(IntEnum):
    """The longer it is, the more people multiply by a factor such as 0.167 where others divide."""

    WHOLE = 0
    SHORT = 1
    ROUNDED = 2


class Precision(NamedTuple):
    """How somebody rounds."""

    decimals: int
    # Large values are cut to this many significant digits too.
    digits: int | None = None
    # They may multiply by 0.333 where others divide by 3. These are the decimals that such a factor may have.
    factors: tuple[int, ...] = ()
    # They take a factor from this kind of quotient on. Some write 42 × 0.167 even for 42 ÷ 6.
    factors_from: Quotient = Quotient.WHOLE
    # They may cut digits off, which moves a value by up to a whole place.
    may_cut: bool = False
    # The givens were themselves printed rounded.
    of_givens: bool = False


# Nothing is rounded, but the writer may still have had more digits of a value than they wrote.
UNROUNDED = Precision(decimals=30)


class Factor(NamedTuple):
    """How a reciprocal such as 0.333 is rounded."""

    decimals: int
    is_cut: bool


class Written(NamedTuple):
    # With the axis of trials.
    value: Array
    # The wrong step that it comes from. It is empty for a right value.
    source: str = ""
    # How far the value that the writer carried on with may be from this one.
    doubt: Array | float = 0.0
    # It is the true value itself, so what is worked from it still comes from the problem alone.
    is_true: bool = False


class Derived(NamedTuple):
    trials: Array
    # The sources of the written values that it relied on. It is empty if it comes from the problem alone.
    relied_on: frozenset[str]


class Work:
    """With nothing written and nothing rounded, it is the true solution."""

    # Whether each trial is one person's real rounding, and no part of a bound.
    is_replay = False

    def __init__(
        self,
        analysis: Analysis,
        written: Mapping[Quantity, Written] | None = None,
        precision: Precision | None = None,
        factors: Mapping[str, Factor] | None = None,
    ) -> None:
        self.analysis, self.problem = analysis, analysis.problem
        self.written = written or {}
        by_hand = (self.problem.rows or 1) * self.problem.dimension**2 <= _MOST_PRODUCTS
        self.precision = precision if by_hand else None
        self._derived: dict[Quantity, list[Derived]] = {}
        self._carried: dict[Quantity, Derived] = {}
        self._relied_on: set[str] = set()
        self._roundings = 0
        # The factor that takes the place of a division, by what that division is for.
        self.factors = factors or {}
        # The divisions that a factor could replace, each with its longest quotient.
        self.uneven_divisions: dict[str, Quotient] = {}
        # Routes keep here what they share, and do not round.
        self.memory: dict[object, Any] = {}

    def __getitem__(self, quantity: Quantity) -> Array:
        """The value as the writer carries it forward, which is rounded."""
        if quantity not in self._carried:
            trials, relied_on = self._before_rounding(quantity)
            self._carried[quantity] = Derived(self.rounded(trials), relied_on)
        return self._noted(self._carried[quantity])

    def unrounded(self, quantity: Quantity) -> Array:
        return self._noted(self._before_rounding(quantity))

    def value(self, quantity: Quantity) -> Array:
        """The value alone, without the axis of trials."""
        return self.unrounded(quantity)[..., 0]

    def _noted(self, derived: Derived) -> Array:
        self._relied_on |= derived.relied_on
        return derived.trials

    def _before_rounding(self, quantity: Quantity) -> Derived:
        if own := self.written.get(quantity):
            trials = self.moved(own.value, own.doubt) if self.precision else own.value
            return Derived(trials, frozenset(() if own.is_true else [own.source]))
        if self.precision is None:
            return next(self.by_each_route(quantity))
        return self.unknown_route(quantity)

    def unknown_route(self, quantity: Quantity) -> Derived:
        """Of the routes to a step that the writer did not show, the roughest counts."""
        routes = self.agreeing_routes(quantity)
        if len(routes) == 1:
            return routes[0]
        return max(routes, key=lambda one: roughness(one.trials))

    def agreeing_routes(self, quantity: Quantity) -> list[Derived]:
        usual, *others = self.by_each_route(quantity)
        return [usual, *(other for other in others if same(other.trials[..., 0], usual.trials[..., 0]))]

    def by_each_route(self, quantity: Quantity) -> Iterator[Derived]:
        """It is worked out anew, even if it is written. Only as many routes are taken as are asked for."""
        known = self._derived.setdefault(quantity, [])
        is_true = not self.written and self.precision is None
        for index, route in enumerate(quantity.routes[: 1 if is_true else None]):
            if index == len(known):
                known.append(self._along(route, quantity, is_true))
            if known[index] is not _NOT_TAKEN:
                yield known[index]

    def _along(self, route: Route, quantity: Quantity, is_true: bool) -> Derived:
        if quantity.exact and is_true:
            return Derived(fixed(quantity.exact(self.analysis)), frozenset())
        outer, self._relied_on = self._relied_on, set()
        trials = route(self)
        relied_on, self._relied_on = frozenset(self._relied_on), outer
        if trials is None:
            return _NOT_TAKEN
        if quantity.exact and not relied_on:
            trials = trials - trials[..., :1] + truth(self.analysis).unrounded(quantity)
        return Derived(trials, relied_on)

    @property
    def has_slipped(self) -> bool:
        return any(value.source for value in self.written.values())

    def having(self, written: Mapping[Quantity, Written]) -> "Work":
        return Work(self.analysis, {**self.written, **written}, self.precision, self.factors)

    def rounded(self, values: Array) -> Array:
        return values if self.precision is None else self.moved(values, self._roundings_of(values))

    def perhaps_rounded(self, values: Array) -> Array:
        """Some write this value down, and others keep it in their calculator."""
        return self.rounded(values)

    def total(self, terms: Array, axis: int = 0) -> Array:
        """A sum whose terms are each rounded first."""
        sums = floats(terms.sum(axis))
        return sums if self.precision is None else self.moved(sums, self._roundings_of(terms).sum(axis))

    def product(self, left: Array, right: Array) -> Array:
        """The product of two matrices."""
        if self.precision is None:
            return floats(np.einsum("ijt,jkt->ikt", left, right))
        return self.total(left[:, :, None] * right[None], axis=1)

    def divided(self, values: Array, divisor: int, purpose: str = "sums") -> Array:
        """A rounded factor has one known value, so it gets a work of its own and not a trial."""
        # Past 1/FAR a rounded factor could stand for a wrong divisor.
        if self.precision is None or divisor * FAR >= 1 or 100 % divisor == 0:
            return values / divisor
        quotients = values / divisor
        kind = Quotient.SHORT if (quotients % 1).any() else Quotient.WHOLE
        kind = Quotient.ROUNDED if self._roundings_of(quotients).any() else kind
        self.uneven_divisions[purpose] = max(kind, self.uneven_divisions.get(purpose, kind))
        if purpose not in self.factors:
            return quotients
        self._relied_on.add("")
        decimals, is_cut = self.factors[purpose]
        return floats(values * ((2 * 10**decimals + divisor * (not is_cut)) // (2 * divisor)) / 10**decimals)

    def over_length(self, values: Array, length: Array) -> Array:
        """They divide by it, or multiply by its rounded reciprocal, which moves the values more."""
        # A small factor keeps its significant digits.
        shift = leading_place(length[0]) if 1 < length[0] * FAR < np.inf else 1.0
        return floats(values * self.rounded(shift / length) / shift)

    def given(self, values: object) -> Array:
        """Books print a matrix or a spectrum rounded, beside results that come from the full values."""
        trials, places = fixed(values), self.problem.places
        if not (self.precision and self.precision.of_givens and places):
            return trials
        return self.moved(trials, 10.0**-places / 2 * (trials != trials.round())[..., 0])

    def _roundings_of(self, values: Array) -> Array:
        """It is zero for a value that needs no rounding in any trial."""
        assert self.precision
        if self.precision == UNROUNDED:
            return np.zeros(values.shape[:-1])
        place: Array | float = 10.0**-self.precision.decimals
        most = place if self.precision.may_cut else place / 2
        if digits := self.precision.digits:
            sizes = np.maximum(np.abs(values[..., :1]), place)
            place = np.maximum(place, 10.0 ** (np.floor(np.log10(sizes) + SAME) + 1 - digits))
            most = np.maximum(most, place / 2)
        units = values / place
        excess = np.maximum.reduce(np.abs(units - np.rint(units)), axis=-1, keepdims=True)
        return floats((excess > SAME + np.abs(units[..., :1]) * FLOAT_NOISE) * most)[..., 0]

    def moved(self, values: Array, amounts: Array | float) -> Array:
        """Each entry is moved by its amount, in a trial of its own."""
        # For the few entries of a problem that is worked by hand, a loop is quicker than numpy.
        moves = [move for move in enumerate(np.asarray(amounts).ravel().tolist()) if move[1]]
        if not moves:
            return values
        trials = np.empty((*values.shape[:-1], _TRIALS))
        trials[...] = values
        rows = trials.reshape(-1, _TRIALS)
        for entry, amount in moves:
            rows[entry, 1 + self._roundings % (_TRIALS - 1)] += amount
            self._roundings += 1
        return trials


_NOT_TAKEN = Derived(np.empty(0), frozenset())


def fixed(values: object) -> Array:
    """Values that are the same in every trial."""
    return np.asarray(values, float)[..., None]


def stacked(rows: list[Array], axis: int = 0) -> Array:
    alike = rows if len({row.shape for row in rows}) == 1 else np.broadcast_arrays(*rows)
    return np.stack(alike, axis) if axis else np.array(alike)


def in_moved_trials(trials: Array) -> tuple[Array, NDArray[np.intp]]:
    """Most trials are the same as the first. This drops them, and gives the index that restores them."""
    is_moved = (trials != trials[..., :1]).reshape(-1, trials.shape[-1]).any(axis=0)
    places = is_moved.cumsum() * is_moved
    is_moved[:1] = True
    return trials[..., is_moved], places


def roughness(trials: Array) -> float:
    """How far all the roundings together move all the entries."""
    return float(np.abs(trials - trials[..., :1]).sum())


def is_finite(values: Array) -> bool:
    # One sum is quicker than a test of each entry, and is finite only if they all are.
    return math.isfinite(np.add.reduce(values, None))


def same(first: Array, second: Array) -> bool:
    return bool(np.abs(first - second).max() <= SAME * np.abs(second).max())


def truth(analysis: Analysis) -> Work:
    return analysis.remembered("truth", lambda: Work(analysis))
