"""Factors a characteristic polynomial. Those of usual problems do not wait for sympy."""

from fractions import Fraction
from itertools import accumulate
from math import lcm

import numpy as np

from pcagen.checker.model import Vector

_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)


def irreducible_factors(polynomial: Vector) -> list[Vector]:
    """Each as often as it divides. The polynomial starts with 1."""
    # With its roots multiplied by this, its coefficients are whole, and so is every rational root.
    scale = lcm(*(one.denominator for one in polynomial))
    rest = [int(one * scale**power) for power, one in enumerate(polynomial)]
    factors: list[Vector] = []
    # Floats only propose a root. Whole numbers decide.
    for guess in np.roots([*map(float, polynomial)]).real.tolist():
        *quotient, remainder = _divided(rest, root := round(Fraction(guess) * scale))
        if not remainder:
            factors.append((Fraction(1), Fraction(-root, scale)))
            rest = quotient
    left = tuple(Fraction(one, scale**power) for power, one in enumerate(rest))
    if len(rest) == 1:
        return factors
    if len(rest) <= 4 and _surely_has_no_whole_root(rest):
        return [*factors, left]
    from pcagen.generator.engine import algebra

    return factors + algebra.irreducible_factors(left)


def _divided(polynomial: list[int], root: int) -> list[int]:
    """The quotient by x − root, and last the remainder, which is the polynomial's value there."""
    return [*accumulate(polynomial, lambda value, coefficient: value * root + coefficient)]


def _surely_has_no_whole_root(polynomial: list[int]) -> bool:
    """A whole root would also be a root modulo every prime."""
    return any(all(_divided(polynomial, x)[-1] % prime for x in range(prime)) for prime in _PRIMES)
