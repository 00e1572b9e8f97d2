"""Numbers as text."""

from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from pcagen.templates.phrases import Numbers

_LONGEST_LIST = 12
_CANCELLED = 1e-12


def show(value: object, digits: int = 5, terms: ArrayLike = 0.0) -> str:
    """A number, list or matrix as it could be typed: simple fractions exactly, the rest in decimals.

    For sums of floats, `terms` is the size of what was added, so that the noise left of a zero is shown as 0.
    """
    array = np.array(value, dtype=float)
    tidied = np.where(np.abs(array) <= _CANCELLED * np.abs(terms), 0.0, array)
    return Numbers(_nested(tidied, digits))


def plain(value: float, decimals: int) -> str:
    """Without an exponent, which not every system reads."""
    return f"{round(value, decimals) + 0.0:.{decimals}f}".rstrip("0").rstrip(".")


def show_marks(marks: Fraction, decimals: int = 4) -> str:
    return _marks(*marks.as_integer_ratio(), decimals)


# A class earns the same few marks again and again. A fraction is slow to hash.
@lru_cache(maxsize=1024)
def _marks(top: int, bottom: int, decimals: int) -> str:
    return Numbers(plain(top / bottom, decimals))


def _nested(array: np.typing.NDArray[np.float64], digits: int) -> str:
    if not array.ndim:
        return _number(float(array), digits)
    items = [_nested(item, digits) for item in array[:_LONGEST_LIST]]
    return "[" + ", ".join(items + ["…"] * (len(array) > _LONGEST_LIST)) + "]"


def _number(value: float, digits: int) -> str:
    if not np.isfinite(value) or abs(value) >= 1e15:
        return f"{value:.{digits}g}"
    decimal = f"{value:.{max(digits, len(str(int(abs(value)))) + 2)}g}"
    simple = Fraction(value).limit_denominator(60)
    terminates = abs(float(decimal) - value) <= 1e-12 * abs(value)
    return str(simple) if not terminates and abs(simple - value) <= 1e-12 * abs(value) else decimal
