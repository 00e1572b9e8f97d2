"""Turns a target into boxes that are marked one at a time, and do not depend on a component's sign."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Array, floats
from pcagen.checker.comparing.reading import FEWEST_DECIMALS
from pcagen.generator.exports.lms.targets import DECIMALS, ZERO, Target
from pcagen.generator.worked.records import Place

# Weights for a dot product that tells directions apart. Each is repeated to the vector's length.
_PROBES = ((2, 7, 3), (7, 3, 1), (3, -8, 5), (9, -2, 4))
_ANY_RATIO = 1000


class Window(NamedTuple):
    """The numbers that stand for one value. Both ends are included."""

    value: float
    tolerance: float

    def holds(self, number: float, margin: float = 0.0) -> bool:
        return abs(number - self.value) <= self.tolerance + margin


@dataclass(frozen=True)
class NumberBox:
    # The first is the key.
    right: tuple[Window, ...]
    decimals: int
    # Gives windows with the mistakes that lead there. They count only where no right window holds the answer.
    wrong: Callable[[], Mapping[Window, Sequence[str]]] = dict


@dataclass(frozen=True)
class Menu:
    # Markdown.
    options: tuple[str, ...]
    right: frozenset[int]
    wrong: Mapping[int, Sequence[str]] = field(default_factory=dict)


def window(value: float, tolerance: float, decimals: int) -> Window:
    """The window's value is rounded to the decimals, and its tolerance makes up for that."""
    key = round(value, decimals)
    units = math.ceil((tolerance + abs(key - value)) * 10**decimals - 1e-6)
    return Window(key, max(units, 1) / 10**decimals)


def _fewest_decimals(target: Target) -> int:
    return target.decimals - DECIMALS + FEWEST_DECIMALS


def reach(target: Target) -> float:
    """How near a wrong answer must be to a mistake's value to get its hint."""
    if target.step.is_exact:
        return 0.0
    return max(10.0 ** -_fewest_decimals(target) / 2, float(target.tolerance.max()))


def number(target: Target, value: float, tolerance: float, asked: Callable[[Array], float]) -> NumberBox:
    """Beside the value it takes what the checker takes: a right rounding to two decimals, or a percentage.

    `asked` takes the box's number from a mistaken value of the step.
    """
    decimals = target.decimals
    places = _fewest_decimals(target)
    half = 10.0**-places / 2
    signs = (1, -1) if target.any_sign else (1,)
    keys = list(dict.fromkeys(window(sign * value, tolerance, decimals) for sign in signs))

    @cache
    def wrong() -> dict[Window, list[str]]:
        found: dict[Window, list[str]] = {}
        near = reach(target)
        for mistake, other in dict.fromkeys((name, float(asked(one))) for name, one in target.mistakes):
            if not (keys[0].holds(other) or keys[-1].holds(other)):
                for sign in signs:
                    _note(found.setdefault(window(sign * other, near, decimals), []), mistake)
        return found

    nearest = {round(value + nudge, places) for nudge in (-half * 1e-6, half * 1e-6)}
    short = [sign * one for one in sorted(nearest) for sign in signs if one and not keys[0].holds(one)]
    further = [window(one, 0, decimals) for one in short]
    if target.step.is_share and value > 0.01:
        further += [window(100 * value, 100 * tolerance, decimals)]
        further += [window(100 * one, 0, decimals) for one in short]
    safe = [one for one in further if not any(one.holds(other.value) for other in wrong())]
    return NumberBox((*keys, *safe), decimals, wrong)


def _note(mistakes: list[str], mistake: str) -> None:
    if mistake not in mistakes:
        mistakes.append(mistake)


def places(target: Target) -> tuple[Place, ...]:
    return tuple(target.record.worth_asking(list(product(*map(range, target.value.shape)))))


def entry(target: Target, place: Place) -> NumberBox:
    return number(target, float(target.value[place]), float(target.tolerance[place]), itemgetter(place))


def _divided(vector: Array, lead: int) -> list[float]:
    weights: list[float] = (vector / vector[lead]).tolist()
    return weights[:lead] + weights[lead + 1 :]


def _lead(vector: Array) -> int:
    sizes = np.abs(vector).tolist()
    least = max(sizes) - ZERO
    return next(at for at, size in enumerate(sizes) if size >= least)


def ratios(target: Target, forms: Sequence[str]) -> tuple[Menu, list[NumberBox]]:
    """A direction divided by its largest entry: where the 1 stands, and the other entries."""
    vector, lead = target.value, _lead(target.value)
    if target.step.rank == 0 and target.space is not None and target.space.shape[1] == len(vector):
        # Every vector is a PC1, so whoever overlooks the rule for ties is still right.
        anything = NumberBox((Window(0, _ANY_RATIO),), target.decimals)
        return Menu(tuple(forms), frozenset(range(len(forms)))), [anything] * (len(vector) - 1)
    led = ((mistake, value, _lead(value)) for mistake, value in target.mistakes)
    mistaken = [(mistake, other, _divided(value, other)) for mistake, value, other in led]
    # In a box, a mistake that leaves the 1 in its place is the likelier one.
    likely = sorted(mistaken, key=lambda one: one[1] != lead)
    divided = replace(target, replay=lambda: [(mistake, floats(weights)) for mistake, _, weights in likely])
    numbers = [
        number(
            divided,
            weight,
            float(target.tolerance[0] * math.hypot(1, weight) / abs(vector[lead])),
            itemgetter(index),
        )
        for index, weight in enumerate(_divided(vector, lead))
    ]
    right = frozenset(
        other
        for other in range(len(vector))
        if abs(vector[other]) > abs(vector[lead]) / 2
        and all(
            box.right[0].holds(weight) for box, weight in zip(numbers, _divided(vector, other), strict=True)
        )
    )
    wrong: dict[int, list[str]] = {}
    for mistake, other, _ in mistaken:
        if other not in right:
            _note(wrong.setdefault(other, []), mistake)
    return Menu(tuple(forms), right, wrong), numbers


def size(target: Target, place: Place) -> NumberBox:
    """An entry without its sign. The positive value is the key, and the negative one passes too."""
    box = entry(target, place)
    return replace(box, right=tuple(sorted(box.right, key=lambda one: one.value < 0)))


def signs(values: Array, tolerance: Array, order: Sequence[int], labels: Sequence[str]) -> list[Menu | None]:
    """For a list that may be flipped as a whole: whether each entry has the sign of one reference entry.

    The reference has no menu. It is the first in `order` that settles the other signs, which a zero cannot.
    The labels are for the same sign and for the opposite sign, and a zero goes with both.
    """
    known = np.sign(values) * (np.abs(values) > tolerance)
    reference = next(row for row in order if known[row] or np.count_nonzero(known) < 2)
    right = {1: frozenset({0}), -1: frozenset({1}), 0: frozenset({0, 1})}
    return [
        None if row == reference else Menu(tuple(labels), right[sign * known[reference]])
        for row, sign in enumerate(known)
    ]


def singles(target: Target) -> Iterator[tuple[Place, NumberBox]]:
    """Single numbers that can stand for the step, the most telling first.

    For a component, the place is a vector, and the number is its dot product with the unit component.
    """
    if not target.step.is_direction:
        return ((place, size(target, place)) for place in target.record.most_telling([*places(target)]))
    probed = [_probed(target, np.resize(weights, len(target.value))) for weights in _PROBES]
    return iter(sorted(probed, key=lambda one: blindness(target, *one)))


def _probed(target: Target, probe: Array) -> tuple[Place, NumberBox]:
    along = abs(float(probe @ target.value))
    # Turning the component moves the product only by the part of the probe that lies across it.
    across = math.sqrt(max(float(probe @ probe) - along**2, 0))
    tolerance = float(target.tolerance[0] * across + np.abs(probe).sum() * 10.0**-target.decimals)
    return tuple(probe.tolist()), number(flippable(target), along, tolerance, probe.dot)


def blindness(target: Target, probe: Place, box: NumberBox) -> tuple[bool, bool]:
    """For a component: whether a known mistake comes near the key, and whether the unscaled vector does."""
    if not target.step.is_direction:
        return False, False
    key = box.right[0]

    def comes_near(vector: Array) -> bool:
        return key.holds(abs(float(vector @ probe)), key.tolerance / 2)

    unscaled = target.value / np.abs(target.value).max()
    return any(comes_near(value) for _, value in target.mistakes), comes_near(unscaled)


def flippable(target: Target) -> Target:
    """A unit component, as a list of entries that may be flipped as a whole."""
    return replace(target, any_sign=True)


def accepts(box: NumberBox, value: float) -> bool:
    return any(one.holds(value) for one in box.right)
