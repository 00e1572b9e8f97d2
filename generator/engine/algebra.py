"""What the engine asks of sympy, which takes as long to import as a sheet to make. It is loaded on use."""

from collections.abc import Sequence
from fractions import Fraction

from sympy import QQ, factorint
from sympy.polys.factortools import dup_factor_list
from sympy.polys.matrices import DomainMatrix

from pcagen.checker.model import Vector


def _rationals(values: Vector) -> list[QQ]:
    return [QQ(entry.numerator, entry.denominator) for entry in values]


def _fractions(coefficients: list[QQ]) -> Vector:
    return tuple(Fraction(int(entry.numerator), int(entry.denominator)) for entry in coefficients)


def characteristic_polynomial(matrix: Sequence[Vector]) -> Vector:
    return _fractions(DomainMatrix([*map(_rationals, matrix)], (len(matrix),) * 2, QQ).charpoly())


def irreducible_factors(polynomial: Vector) -> list[Vector]:
    """Each as often as it divides."""
    _, factors = dup_factor_list(_rationals(polynomial), QQ)
    return [_fractions(factor) for factor, power in factors for _ in range(power)]


def prime_factors(whole: int) -> dict[int, int]:
    """Each with its power."""
    return {int(prime): int(power) for prime, power in factorint(whole).items()}
