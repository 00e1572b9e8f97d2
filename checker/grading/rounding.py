"""The rounding rule: how far a typed value may stand from its reference."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from pcagen.checker.analysis import Analysis, Array, floats, unit
from pcagen.checker.notation.number import Numeral

# What sheets ask for. Two decimals are accepted, but carried through every step they can drift too far.
DECIMALS = 3
FEWEST_DECIMALS = 2
FEWEST_DIGITS = 3
# Real mistakes begin at about 0.4%.
SHARE = 0.002
SHARE_OF_COARSE_SCORES = 0.01
NOISE = 1e-9
# Of a component's length: the coarsest last place that tells its direction, and the most that a rounded
# eigenvalue can excuse.
COMPONENT_SHARE = 0.02
# Just under 2°, however the allowances add up.
WIDEST_MISS = 0.033

# "answer" adds zeros to a short entry; "coarse" asks only for a right rounding; "claim" takes it as printed.
Strictness = Literal["answer", "coarse", "claim"]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Reading:
    """Typed values, each with the distance that its last place excuses."""

    values: Array
    slack: Array
    # False for an entry that was typed exactly, which no percentage excuses.
    rounded: Mask
    # The decimals that the writer works to; None if no entry has any.
    places: int | None
    strictness: Strictness

    def rearranged(self, order: NDArray[np.intp]) -> "Reading":
        values, slack, rounded = self.values[order], self.slack[order], self.rounded[order]
        return Reading(
            np.asarray(values), np.asarray(slack), np.asarray(rounded), self.places, self.strictness
        )


def decimals_for(analysis: Analysis, usual: int = DECIMALS) -> int:
    """What to ask for: more than usual only for data in very small units."""
    variances = analysis.problem.eigenvalues or np.diag(analysis.covariance)
    smallest = min(float(value) for value in variances if value > 0)
    return max(usual, FEWEST_DECIMALS - math.floor(math.log10(smallest)))


def _leading_place(value: float) -> float:
    return 10.0 ** math.floor(math.log10(abs(value)) + 1e-12) if value else 0.0


def _last_significant_place(whole: float) -> float:
    """1730 may be 1734 to three digits."""
    place = _leading_place(whole) / 10.0 ** (FEWEST_DIGITS - 1)
    while place > 1 and whole % place:
        place /= 10
    return place


def _slack(value: float, place: float, whole: bool, strictness: Strictness) -> float:
    leading = _leading_place(value)
    # 0.01*500 is no rougher than the 5 that it stands for.
    place = min(place, max(leading, 1.0 if whole else 0.1))
    half = place / 2 * (1 + 2 * NOISE)
    if strictness == "claim":
        return half if whole else place
    fine = min(half if whole else place, max(10.0**-FEWEST_DECIMALS, leading / 10 ** (FEWEST_DIGITS - 1)))
    return fine if strictness == "answer" else max(fine, half)


def reading(
    numbers: tuple[Numeral, ...],
    strictness: Strictness,
    whole_numbers: Literal["round", "share", "direction"],
) -> Reading:
    """`whole_numbers` says what a step's whole numbers are when nothing else stands beside them."""
    values = [float(number.value) for number in numbers]
    finest = min((number.place for number in numbers if number.form == "decimal"), default=0.0)
    many_digits = 10 ** (FEWEST_DIGITS - 1)
    if finest:
        whole_place = min(finest, 1.0)
    elif any(number.form == "exact" for number in numbers):
        whole_place = 0.0
    elif whole_numbers == "direction":
        # (551, 834) is a rounded unit vector, scaled up.
        whole_place = 1.0 if max(map(abs, values)) >= many_digits else 0.0
    else:
        # Nobody rounds a share, a correlation or a whole matrix to 0 or 1.
        whole_place = 1.0 if whole_numbers == "round" and any(values) else 10.0**-FEWEST_DECIMALS
    slack, rounded = [], []
    for number, value in zip(numbers, values, strict=True):
        place = whole_place if number.form == "whole" else number.place
        if number.form == "whole" and place and abs(value) >= many_digits:
            place = _last_significant_place(value)
        slack.append(_slack(value, place, number.form == "whole" and place >= 1, strictness))
        rounded.append(place > 0)
    places = max(FEWEST_DECIMALS, min(15, round(-math.log10(finest)))) if finest else None
    return Reading(floats(values), floats(slack), np.array(rounded), places, strictness)


def exactly(values: Array) -> Reading:
    """A computed value as if it were typed to the decimals that sheets ask for."""
    slack = np.full(values.shape, 10.0**-DECIMALS)
    return Reading(values, slack, np.ones(values.shape, dtype=bool), DECIMALS, "answer")


def allowance(reading: Reading, reference: Array, scale: Array | float, share: float = SHARE) -> Array:
    """The largest accepted distance for each entry. `scale` is what the percentage is taken of."""
    # "Less than one unit": 2.51 is wrong for 2.5.
    last_place = reading.slack * (1 - NOISE)
    noise = NOISE * (float(np.abs(reference).max()) or 1e-3)
    return floats(np.maximum(np.maximum(last_place, share * scale * reading.rounded), noise))


def lies_in(reading: Reading, basis: Array, further: float = 0.0, unit_length: bool = False) -> bool:
    """Whether a vector is in the span of the orthonormal columns of `basis`.

    For an eigenspace this is the test Cu = λu, in a form that does not depend on the gaps between the
    eigenvalues. `further` is the share of its length that a rounded eigenvalue excuses.
    """
    vector = reading.values
    length = math.sqrt(vector @ vector)
    if not length:
        return False
    nearest = basis @ (basis.T @ vector)
    miss = np.abs(vector - (unit(nearest) if unit_length else nearest))
    if reading.strictness == "answer":
        if math.sqrt(miss @ miss) > WIDEST_MISS * length:
            return False
        reading = replace(reading, slack=np.minimum(reading.slack, COMPONENT_SHARE * length))
    elif reading.strictness == "coarse":
        # Projecting moves part of one entry's rounding into the others.
        reading = replace(reading, slack=reading.slack * 1.25)
    excess = np.maximum(miss - allowance(reading, vector, length), 0)
    excused = min(further, COMPONENT_SHARE) * length if reading.rounded.any() else 0.0
    return math.sqrt(excess @ excess) <= excused


def perpendicular(first: Reading, second: Reading) -> bool:
    def doubt(one: Reading, other: Reading) -> float:
        length = math.sqrt(one.values @ one.values)
        slack = np.minimum(allowance(one, one.values, length), COMPONENT_SHARE * length)
        return float(slack @ np.abs(other.values))

    lengths = math.sqrt((first.values @ first.values) * (second.values @ second.values))
    excused = min(doubt(first, second) + doubt(second, first), WIDEST_MISS * lengths)
    return abs(float(first.values @ second.values)) <= excused
