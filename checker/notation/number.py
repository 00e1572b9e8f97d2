"""A typed number: its value, and how finely it was written."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from pcagen.checker.notation.errors import NotationError
from pcagen.checker.support import limits
from pcagen.checker.support.errors import quoted

Form = Literal["whole", "decimal", "exact"]

_LARGEST = 10.0**limits.EXPONENT
# Past this size an exact fraction only costs time.
_LONGEST_FRACTION_BITS = 1000


class Numeral(NamedTuple):
    value: Fraction | float
    form: Form = "exact"
    # One unit in the last typed place, carried through any arithmetic. Zero unless the form is decimal.
    place: float = 0.0
    # The 2 of "λ2 = …".
    label: int | None = None
    percent: bool = False
    # The 10^-3 of 4.2*10^-3.
    power_of_ten: bool = False


ZERO = Numeral(Fraction(0), "whole")
ONE = Numeral(Fraction(1), "whole")


# A class types the same few numbers again and again.
@lru_cache(maxsize=4096)
def literal(text: str) -> Numeral:
    digits, _, exponent = text.lower().partition("e")
    if len(digits) > limits.DIGITS + 1:
        raise NotationError("too_many_digits", text=quoted(text, 20), limit=limits.DIGITS)
    if len(exponent) > 5 or abs(int(exponent or 0)) > limits.EXPONENT:
        raise NotationError("out_of_range", limit=limits.EXPONENT)
    whole, _, decimals = digits.partition(".")
    if not decimals and not exponent:
        return Numeral(Fraction(int(whole)), "whole")
    shift = int(exponent or 0) - len(decimals)
    value = Fraction(int(whole + decimals) * 10 ** max(shift, 0), 10 ** max(-shift, 0))
    return _result(value, 10.0**shift)


def _result(value: Fraction | float, place: float) -> Numeral:
    # Comparing a fraction with a float is slow, and a short numerator is always in range.
    short = type(value) is Fraction and value.numerator.bit_length() <= limits.EXPONENT
    if not short and not -_LARGEST <= value <= _LARGEST:
        raise NotationError("out_of_range", limit=limits.EXPONENT)
    if isinstance(value, Fraction) and value.denominator.bit_length() > _LONGEST_FRACTION_BITS:
        value = float(value)
    return Numeral(value, "decimal" if place else "exact", min(place, _LARGEST))


def as_operand(number: Numeral) -> Numeral:
    """In 0.5*(7 + √13) or 3.5 + √2, the decimal stands for a fraction, and is no rough rounding."""
    is_neat = (
        number.place >= 0.01 and isinstance(number.value, Fraction) and number.value.denominator in (2, 4, 5)
    )
    return number._replace(place=1e-4) if is_neat else number


def negate(number: Numeral) -> Numeral:
    return Numeral(-number.value, *number[1:])


def add(left: Numeral, right: Numeral) -> Numeral:
    return _result(left.value + right.value, left.place + right.place)


def multiply(left: Numeral, right: Numeral) -> Numeral:
    place = left.place * abs(float(right.value)) + right.place * abs(float(left.value))
    return _result(left.value * right.value, place)


def divide(left: Numeral, right: Numeral) -> Numeral:
    size = abs(float(right.value))
    if size < 1 / _LARGEST:
        raise NotationError("division_by_zero")
    place = (left.place + right.place * abs(float(left.value)) / size) / size
    return _result(left.value / right.value, place)


def power(base: Numeral, exponent: Numeral) -> Numeral:
    size, degree = abs(float(base.value)), float(exponent.value)
    if abs(degree) > limits.EXPONENT or (size and abs(degree * math.log10(size)) > limits.EXPONENT):
        raise NotationError("out_of_range", limit=limits.EXPONENT)
    if not size:
        if degree <= 0:
            raise NotationError("division_by_zero")
        return _result(Fraction(0), base.place)
    if base.value < 0 and not degree.is_integer():
        raise NotationError("negative_root")
    value = base.value ** int(degree) if degree.is_integer() else size**degree
    result = _result(value, base.place * abs(degree * float(value)) / size)
    is_power_of_ten = base.form == exponent.form == "whole" and base.value == 10
    return result._replace(power_of_ten=is_power_of_ten)


def shifted(number: Numeral, factor: Fraction | float) -> Numeral:
    """A power of ten moves the last typed place, so that 4.2*10^-3 is the same numeral as 4.2e-3."""
    place = Fraction(1 if number.form == "whole" else repr(number.place))
    return _result(number.value * factor, abs(float(place * factor)))


def root(number: Numeral) -> Numeral:
    result = power(number, Numeral(Fraction(1, 2)))
    if isinstance(number.value, Fraction):
        rational = Fraction(math.isqrt(number.value.numerator), math.isqrt(number.value.denominator))
        if rational * rational == number.value:
            return result._replace(value=rational)
    return result


def percentage(number: Numeral) -> Numeral:
    """73% counts as 0.73, with two decimals."""
    place = 0.01 if number.form == "whole" else number.place / 100
    return _result(number.value / 100, place)._replace(label=number.label, percent=True)
