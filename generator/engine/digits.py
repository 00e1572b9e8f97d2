"""How one number is written: exactly, as a decimal, or as text to type."""

from fractions import Fraction
from math import floor, lcm, log10

from pcagen.checker.comparing.reading import DECIMALS
from pcagen.checker.model import Problem
from pcagen.generator.engine.numbers import Number, Surd, over_common_denominator, readable

MOST_PLACES = 6


def given_in_decimals(problem: Problem) -> bool:
    """Whoever is given 2.5 expects 1.25 back, not 5/4."""
    if problem.places:
        return True
    listed = problem.singular_values, problem.eigenvalues, problem.mean, problem.std
    denominator = lcm(*{entry.denominator for row in problem.data or listed for entry in row or ()})
    return denominator > 1 and 10**MOST_PLACES % denominator == 0


def ending(value: Number, most_places: int = MOST_PLACES) -> str | None:
    """The exact decimal, if it ends soon enough."""
    if not isinstance(value, Fraction) or 10**most_places % value.denominator:
        return None
    return fixed(value, most_places).rstrip("0").rstrip(".")


def rounded(value: Number, places: int = DECIMALS) -> str:
    """That many decimals, or that many significant digits if they reach further."""
    size = abs(float(value))
    if not size:
        return "0"
    return fixed(value, max(places, places - 1 - floor(log10(size))))


def is_moderate(value: Number, smallest: float = 1e-5) -> bool:
    """Can it do without a power of ten?"""
    return not value or smallest <= abs(float(value)) < 1e9


def as_printed(value: Number, places: int = DECIMALS) -> Fraction:
    """What a reader takes the value to be when it is written as a decimal."""
    if exact := ending(value, places + 1):
        return Fraction(exact)
    return Fraction(rounded(value, places) if is_moderate(value) else f"{float(value):.{places}e}")


def fixed(value: Number, places: int) -> str:
    """A half rounds away from zero, as on paper."""
    top, bottom = (value if isinstance(value, Fraction) else float(value)).as_integer_ratio()
    nearest = (2 * abs(top) * 10**places + bottom) // (2 * bottom)
    whole, rest = divmod(nearest, 10**places)
    return f"{'-' * (top < 0 < nearest)}{whole}.{rest:0{places}}"


def spelt(value: Fraction | Surd, root: str, times: str) -> tuple[str, str, str]:
    """The sign, numerator and denominator ("" for none), with `root` as the pattern of a square root."""

    def term(radicand: int, size: int) -> str:
        if radicand == 1:
            return str(size)
        return (f"{size}{times}" if size > 1 else "") + root % radicand

    terms, denominator = over_common_denominator(value)
    sign = "-" if all(size < 0 for _, size in terms) else ""
    if len(terms) == 1:
        ((radicand, size),) = terms
        # 2/√5 is how the entry of a unit vector arises, and it is shorter than 2√5/5.
        if radicand > 1 and denominator % radicand == 0:
            return sign, str(abs(size)), term(radicand, denominator // radicand)
    if sign:
        terms = [(radicand, -size) for radicand, size in terms]
    first, *rest = sorted(terms, key=lambda pair: pair[1] < 0)
    top = term(*first) + "".join(("-" if size < 0 else "+") + term(r, abs(size)) for r, size in rest)
    return sign, top, str(denominator) if denominator > 1 else ""


def on_one_line(value: Fraction | Surd, root: str, times: str) -> str:
    sign, top, bottom = spelt(value, root, times)
    if ("+" in top or "-" in top) and (bottom or sign):
        top = f"({top})" if bottom else top.translate(str.maketrans("+", "-"))
    if bottom[:1].isdigit() and not bottom.isdigit():
        bottom = f"({bottom})"
    return sign + top + (f"/{bottom}" if bottom else "")


def stays_exact(value: Number, decimals: bool) -> bool:
    """Is it printed without rounding? Where decimals were given, fractions are not mixed in."""
    if decimals and isinstance(value, Fraction):
        return ending(value) is not None and abs(value) < 10**12
    return readable(value)


def typed(value: Number, decimals: bool = False, exact: bool = True, places: int = MOST_PLACES) -> str:
    """Text for a key, which the checker reads back."""
    if isinstance(value, float) or not exact:
        plain = is_moderate(value, smallest=1e-15)
        return rounded(value, places) if plain else f"{float(value):.{2 * MOST_PLACES}e}"
    return (ending(value) if decimals else None) or on_one_line(value, "sqrt(%d)", "*")
