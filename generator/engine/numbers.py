"""Numbers that stay exact while they can: fractions, then sums of square roots, then floats."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import gcd, isqrt, lcm
from math import sqrt as float_sqrt
from operator import mul
from typing import TypeAlias

import numpy as np

from pcagen.checker.support import roots

ZERO, ONE = Fraction(0), Fraction(1)
# Beyond this, finding the square factors of a number is slow and its root too long to print.
LARGEST_RADICAND = 10**12
# Divisors up to this are tried one by one, and the larger ones all at once.
_LARGEST_TRIAL = 2000
# Relative to its terms, what floating-point arithmetic leaves of a sum that is zero.
CANCELLED = 1e-12


@dataclass(frozen=True, slots=True)
class Surd:
    """An irrational sum of q·√r, as (r, q) by rising square-free r. Such a form is unique."""

    terms: tuple[tuple[int, Fraction], ...]

    def __float__(self) -> float:
        return sum(float(factor) * float_sqrt(radicand) for radicand, factor in self.terms)

    def __neg__(self) -> Surd:
        return Surd(tuple((radicand, -factor) for radicand, factor in self.terms))

    def __add__(self, other: Number) -> Number:
        if isinstance(other, float):
            return float(self) + other
        return _collected((*self.terms, *terms_of(other)))

    def __mul__(self, other: Number) -> Number:
        if isinstance(other, float):
            return float(self) * other
        # √r·√s = g·√(rs/g²), where g is their common factor.
        return _collected(
            (r * s // gcd(r, s) ** 2, p * q * gcd(r, s)) for r, p in self.terms for s, q in terms_of(other)
        )

    def __lt__(self, other: Number | int) -> bool:
        return self != other and float(self) < float(other)

    def __gt__(self, other: Number | int) -> bool:
        return self != other and float(self) > float(other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __sub__(self, other: Number) -> Number:
        return self + -other

    def __rsub__(self, other: Number) -> Number:
        return -self + other

    def __truediv__(self, other: Number) -> Number:
        return self * (ONE / other)

    def __rtruediv__(self, other: Number) -> Number:
        if len(self.terms) == 1:
            ((radicand, factor),) = self.terms
            return Surd(((radicand, 1 / (factor * radicand)),)) * other
        # Multiplying by the conjugate in one prime's root clears that root from the denominator.
        prime = _factors(self.terms[-1][0])[0][0]
        conjugate = Surd(tuple((r, q if r % prime else -q) for r, q in self.terms))
        return conjugate * other / (conjugate * self)


Number: TypeAlias = Fraction | Surd | float
Row: TypeAlias = tuple[Number, ...]
Rows: TypeAlias = tuple[Row, ...]


def terms_of(value: Fraction | Surd) -> tuple[tuple[int, Fraction], ...]:
    return value.terms if isinstance(value, Surd) else ((1, value),)


def _collected(terms: Iterable[tuple[int, Fraction]]) -> Fraction | Surd:
    sums: dict[int, Fraction] = {}
    for radicand, factor in terms:
        sums[radicand] = sums[radicand] + factor if radicand in sums else factor
    left = sorted(term for term in sums.items() if term[1])
    return Surd(tuple(left)) if left and left[-1][0] > 1 else sums.get(1, ZERO)


@lru_cache(maxsize=4096)
def _factors(whole: int) -> tuple[tuple[int, int], ...]:
    """The primes with their powers."""
    found: Counter[int] = Counter()
    trial = 2
    while trial * trial <= whole:
        if trial > _LARGEST_TRIAL:
            if whole > LARGEST_RADICAND:
                from pcagen.generator.engine import algebra

                return (*found.items(), *algebra.prime_factors(whole).items())
            trials = np.arange(trial, isqrt(whole) + 1, dtype=np.int64)
            trial = min(trials[whole % trials == 0].tolist(), default=whole)
        if whole % trial:
            trial += 1
        else:
            found[trial] += 1
            whole //= trial
    if whole != 1:
        found[whole] += 1
    return tuple(found.items())


def sqrt(value: Number) -> Number:
    """Exact for a fraction; a nested root becomes a float."""
    if not isinstance(value, Fraction) or max(value.as_integer_ratio()) > LARGEST_RADICAND:
        return float_sqrt(max(float(value), 0.0))
    if not value:
        return ZERO
    # √(a/b) = √(ab)/b, and a and b share no prime.
    outside, inside = 1, 1
    for prime, power in _factors(value.numerator) + _factors(value.denominator):
        outside *= prime ** (power // 2)
        inside *= prime ** (power % 2)
    factor = Fraction(outside, value.denominator)
    return factor if inside == 1 else Surd(((inside, factor),))


def as_given(values: Iterable[Fraction]) -> Row:
    """Givens with their roots restored. One that has no short form is a float."""

    def restored(value: Fraction) -> Number:
        form = roots.root_form(float(value))
        return form.rational + sqrt(form.square) * Fraction(form.sign) if form else float(value)

    return tuple(restored(value) if roots.is_irrational(value) else value for value in values)


def total(values: Iterable[Number]) -> Number:
    first, *rest = terms = list(values) or [ZERO]
    result = sum(rest, first)
    if isinstance(result, float) and abs(result) < CANCELLED * max(map(abs, map(float, terms))):
        return 0.0
    return result


def dot(left: Sequence[Number], right: Sequence[Number]) -> Number:
    return total(map(mul, left, right))


def scaled(vector: Sequence[Number], factor: Number) -> Row:
    return tuple(entry * factor for entry in vector)


def difference(left: Sequence[Number], right: Sequence[Number]) -> Row:
    return tuple(total((a, -b)) for a, b in zip(left, right, strict=True))


def over_common_denominator(value: Fraction | Surd) -> tuple[list[tuple[int, int]], int]:
    """The whole-number terms (r, a) and the denominator b of (Σ a·√r)/b."""
    terms = terms_of(value)
    denominator = lcm(*(factor.denominator for _, factor in terms))
    return [(r, q.numerator * (denominator // q.denominator)) for r, q in terms], denominator


def simplest(vector: Sequence[Number]) -> Row:
    """The least multiple of an exact vector that has no fractions and starts with a positive integer."""
    leading = next((entry for entry in vector if entry), ONE)
    ratios = scaled(vector, ONE / leading)
    denominators = (q.denominator for x in ratios if not isinstance(x, float) for _, q in terms_of(x))
    return scaled(ratios, Fraction(lcm(*denominators)))


def readable(value: Number) -> bool:
    """Is the exact form short enough to tell a reader more than a decimal would?"""
    if isinstance(value, float):
        return False
    if isinstance(value, Fraction):
        size, denominator = abs(value.numerator), value.denominator
        return size < 10**12 if denominator == 1 else denominator <= 2500 and size < 10**7
    terms, denominator = over_common_denominator(value)
    return len(terms) <= 2 and denominator <= 2500 and all(r < 10**4 and abs(a) < 10**4 for r, a in terms)
