"""Typed numbers as values, each with the distance that its own last place excuses."""

import math
from typing import Literal

import numpy as np

from pcagen.checker.analysis import SAME, Array, floats
from pcagen.checker.notation.number import Numeral
from pcagen.checker.support.frozen import frozen

# A sheet asks for at least this many decimals, and an answer needs the fewest decimals or the fewest digits.
DECIMALS = 3
FEWEST_DECIMALS = 2
FEWEST_DIGITS = 3
# Software prints at least this many digits, and in single precision those after them are noise.
_PRINTED_DIGITS = 7
# What a few floating-point operations can do to a value, as a share of it.
FLOAT_NOISE = 1e-13
# Cutting digits off moves a value by less than one last place, so 2.51 for 2.5 is no rounding.
_UNDER_ONE_PLACE = 0.999
# A decimal below 1 shows at least its tenths, however it is spelled.
_TENTHS = 0.1

# "answer" adds zeros to a short entry; "coarse" asks only for a right rounding; "claim" takes it as printed.
Strictness = Literal["answer", "coarse", "claim"]
# What a step's whole numbers are when no decimal or fraction stands beside them.
WholeNumbers = Literal["rounded", "share", "direction"]


@frozen
class Reading:
    values: Array
    # It is zero for an entry that was typed exactly.
    slack: Array
    # The decimals that the writer works to, or None if no entry has any.
    places: int | None = None
    # The most significant digits that an entry shows.
    digits: int = 0
    # Which of the step's values these are, where labels say so.
    positions: tuple[int, ...] | None = None


def read_numerals(
    numerals: tuple[Numeral, ...], shape: tuple[int, ...], strictness: Strictness, wholes: WholeNumbers
) -> Reading:
    values = [float(numeral.value) for numeral in numerals]
    finest = min((numeral.place for numeral in numerals if numeral.form == "decimal"), default=0.0)
    many_digits = 10 ** (FEWEST_DIGITS - 1)
    if finest:
        whole_place = min(finest, 1.0)
    elif any(numeral.form == "exact" for numeral in numerals):
        whole_place = 0.0
    elif wholes == "direction" and sum(map(abs, values)) != 1:
        # (551, 834) is a rounded unit vector, scaled up.
        whole_place = 1.0 if max(map(abs, values)) >= many_digits else 0.0
    else:
        # Nobody rounds a share, a unit vector or a whole matrix to 0 or 1, but 1 may be a rough 1.0.
        hidden_decimals = 1 if strictness == "coarse" else FEWEST_DECIMALS
        whole_place = 1.0 if wholes == "rounded" and any(values) else 10.0**-hidden_decimals
    wholes_at = [numeral.form == "whole" for numeral in numerals]
    places = [
        (_last_significant_place(value) if whole_place and abs(value) >= many_digits else whole_place)
        if is_whole
        else numeral.place
        for numeral, value, is_whole in zip(numerals, values, wholes_at, strict=True)
    ]
    entries = list(zip(values, places, wholes_at, strict=True))
    shown = (
        leading_place(value) / max(place, is_whole) for value, place, is_whole in entries if value and place
    )
    digits = 1 + round(math.log10(max(shown, default=1)))
    slack = [
        _slack(value, place, is_whole and place >= 1, strictness, digits, finest)
        for value, place, is_whole in entries
    ]
    if digits >= _PRINTED_DIGITS:
        noise = min(10.0 ** (1 - _PRINTED_DIGITS) * max(map(abs, values)), 10.0 ** -(DECIMALS + 1))
        slack = [max(one, noise) for one in slack]
    decimals = max(1, round(-math.log10(finest))) if finest else None
    return Reading(floats(values).reshape(shape), floats(slack).reshape(shape), decimals, digits)


def as_if_typed(values: Array, decimals: int = DECIMALS) -> Reading:
    return Reading(values, np.full(values.shape, 10.0**-decimals), decimals)


def leading_place(value: float) -> float:
    return 10.0 ** math.floor(math.log10(abs(value)) + SAME) if value else 0.0


def _last_significant_place(whole: float) -> float:
    """1730 may be 1734 to three digits."""
    place = leading_place(whole) / 10.0 ** (FEWEST_DIGITS - 1)
    while place > 1 and whole % place:
        place /= 10
    return place


def _slack(
    value: float, place: float, whole: bool, strictness: Strictness, digits: int, finest: float
) -> float:
    """How far the entry may be from the truth on account of its own last place."""
    leading = leading_place(value)
    # 0.01*500 is no rougher than the 5 that it stands for.
    place = min(place, max(leading, 1.0 if whole else _TENTHS))
    half = place / 2
    if strictness == "claim":
        return half if whole else place * _UNDER_ONE_PLACE
    padded = max(10.0**-FEWEST_DECIMALS, leading / 10 ** (FEWEST_DIGITS - 1))
    fine = min(half if whole else place * _UNDER_ONE_PLACE, padded * _UNDER_ONE_PLACE)
    # In (0.6, 0.8789) the first entry has only lost its zeros.
    shown = max(finest, (leading or 1) / 10 ** (digits - 1))
    return fine if strictness == "answer" else max(fine, min(half, shown / 2))
