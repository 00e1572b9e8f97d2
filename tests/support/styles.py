"""How people round, and how they type a number."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction

from pencil import is_simple


def _half_up(size):
    return math.floor(size + Fraction(1, 2))


@dataclass(frozen=True)
class Digits:
    """A number of decimals, or of significant digits."""

    count: int
    significant: bool = False
    cut: Callable = _half_up

    def places(self, value):
        if self.significant and value:
            return self.count - 1 - math.floor(math.log10(abs(value)))
        return self.count

    def __call__(self, value):
        unit = Fraction(10) ** -self.places(value)
        # Binary noise must not truncate 2 to 1.999.
        size = abs(Fraction(f"{value:.14e}") if isinstance(value, float) else value)
        return self.cut(size / unit) * unit * (-1 if value < 0 else 1)


def _decimal(value):
    return Decimal(value.numerator) / value.denominator


@dataclass(frozen=True)
class Style:
    # The rounding of intermediates; None for a calculator's memory.
    carried: Digits | None
    # The rounding of answers. With several, each step takes one of them.
    written: tuple[Digits, ...]
    # Simple fractions stay exact, both in the working and in the answers.
    fractions: bool = False
    # The rounding of a reciprocal to multiply by, where that is the point of the style.
    factor: Digits | None = None
    # The decimals of a share that is written as a percentage.
    percent: int | None = None
    # A pattern for a number in powers of ten.
    powers: str = ""
    routes: Mapping[str, str] = field(default_factory=dict)

    def rounded(self, value, digits):
        if digits is None or (self.fractions and is_simple(value)):
            return value
        # A float, so that nothing worked from a rounded value is typed as a fraction.
        return float(digits(value)) if self.fractions else digits(value)

    def reciprocal(self, value):
        """Nobody multiplies by 0.001 for 1/740, so a small factor keeps its significant digits."""
        digits = self.factor or self.carried
        return self.rounded(Fraction(1) / value, digits and Digits(digits.count, True, digits.cut))

    def typed(self, value, digits, zeros):
        """The text of a rounded value, with or without its trailing zeros."""
        value = digits(value) if isinstance(value, float) else value
        if value != digits(value):
            return str(value)
        if self.powers and value:
            mantissa, exponent = f"{_decimal(value):.{digits.count - 1}e}".split("e")
            return self.powers.format(mantissa, int(exponent))
        if zeros and not self.fractions:
            return f"{_decimal(value):.{max(digits.places(value), 0)}f}"
        return f"{_decimal(value):f}"


def throughout(digits, **more):
    return Style(digits, (digits,), **more)


# People copy the digits of a product, but do not pad 0.667 to 0.66700.
_UNPADDED = {"zeros": False}
EXACT = Style(None, (Digits(12),), fractions=True)


def obedient(places):
    """The ways to round to at least the decimals that a sheet asks for."""
    asked, finer = Digits(places), Digits(places + 1)
    return {
        "rounds everything": throughout(asked),
        "rounds only answers": Style(None, (asked,)),
        "keeps fractions": throughout(asked, fractions=True),
        "one decimal more": throughout(finer),
        "carries more than is written": Style(Digits(places + 2), (asked,), routes={"reuse": "carried"}),
        "writes more than is carried": Style(asked, (finer, Digits(places + 2)), routes=_UNPADDED),
    }


_TWO, _THREE, _FOUR = Digits(2), Digits(3), Digits(4)
_THREE_DIGITS = Digits(3, significant=True)
FOUR_DECIMALS_NEAR_A_TENTH = "four decimals on data near 0.1"
HONEST = {
    "one decimal": throughout(Digits(1)),
    "two decimals": throughout(_TWO),
    "two decimals, halves to even": throughout(Digits(2, cut=round)),
    "two decimals from a calculator": Style(None, (_TWO,)),
    "fractions, and roots to two decimals": throughout(_TWO, fractions=True),
    "two decimals carried, four written": Style(_TWO, (_FOUR,), routes=_UNPADDED),
    "three significant digits": throughout(_THREE_DIGITS),
    "four significant digits": throughout(Digits(4, significant=True)),
    "truncates to two decimals": throughout(Digits(2, cut=math.floor)),
    "truncates to three decimals": throughout(Digits(3, cut=math.floor)),
    "times 0.33": throughout(_TWO, factor=_TWO, routes={"divide": "factor"}),
    "times 0.333, two decimals": throughout(_TWO, factor=_THREE, routes={"divide": "factor"}),
    FOUR_DECIMALS_NEAR_A_TENTH: throughout(_FOUR),
    "percentages to one decimal": throughout(_THREE, percent=1),
    "whole percentages": throughout(_TWO, percent=0),
    "mixed precision": Style(_FOUR, (_TWO, _THREE, _FOUR, _THREE_DIGITS), routes={"reuse": "written"}),
    "rescales a rounded vector": throughout(_TWO, routes={"hand in": "rescaled"}),
    "4.20e-3": throughout(_THREE_DIGITS, powers="{}e{}"),
    "4.20*10^-3": throughout(_THREE_DIGITS, powers="{}*10^{}"),
}
