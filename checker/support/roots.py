"""A given with a root is kept as the nearest binary fraction, from which its form is found again."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

# What a few floating-point operations leave of an exact equality, as a share of the terms.
NOISE = 2e-15
_LARGEST_DENOMINATOR = 10**5
# The bounds of p and q in a form such as (p + √r)/q.
_LARGEST_TERM, _LARGEST_DIVISOR = 300, 24


class Root(NamedTuple):
    """rational + sign·√square"""

    rational: Fraction
    sign: int
    square: Fraction

    def __float__(self) -> float:
        return float(self.rational) + self.sign * sqrt(self.square)


def is_irrational(value: Fraction) -> bool:
    return value.denominator > 2**24 and value.denominator.bit_count() == 1


def has_roots(rows: Iterable[Iterable[Fraction]]) -> bool:
    return any(is_irrational(entry) for row in rows for entry in row)


def _simple(value: float, terms: float) -> Fraction | None:
    near = Fraction(value).limit_denominator(_LARGEST_DENOMINATOR)
    return near if abs(near - value) <= NOISE * terms else None


@lru_cache(maxsize=4096)
def root_form(value: float) -> Root | None:
    """The short form with one square root that has this value, if there is one."""
    if square := _simple(value * value, value * value):
        return Root(Fraction(0), 1 if value > 0 else -1, square)
    # The model imports this module, and --help must start without numpy.
    import numpy as np

    terms = np.arange(-_LARGEST_TERM, _LARGEST_TERM + 1)
    multiples = value * np.arange(1, _LARGEST_DIVISOR + 1)[:, None]
    rests = multiples - terms
    squares = (rests * rests).round()
    misses = np.abs(np.sqrt(squares) - np.abs(rests))
    fits = (misses <= NOISE * (np.abs(multiples) + np.abs(terms))) & (squares < _LARGEST_DENOMINATOR)
    for row, column in np.argwhere(fits & (squares > 0)).tolist():
        square = Fraction(int(squares[row, column]), (row + 1) ** 2)
        return Root(Fraction(int(terms[column]), row + 1), int(np.sign(rests[row, column])), square)
    return None


def settled(value: float, terms: float = 0.0) -> Fraction:
    """One fraction for 1/√2 and √2/2, and a rational for √2·√2. `terms` is the size of what was added up."""
    rational = _simple(value, terms or abs(value))
    return Fraction(float(root_form(value) or value)) if rational is None else rational
