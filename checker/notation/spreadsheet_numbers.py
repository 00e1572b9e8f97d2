"""Numbers as a spreadsheet's cells hold them: with either decimal mark, grouped digits, % or a currency."""

import re
from fractions import Fraction

from pcagen.checker.notation.number import Numeral, literal, negate, percentage

_NUMBER = {
    mark: re.compile(
        rf"([-+]?)((?:[1-9][0-9]{{0,2}}(?:[{group} '’][0-9]{{3}})+|[0-9]+)(?:[{mark}][0-9]*)?|[{mark}][0-9]+)"
        r"([eE][-+]?[0-9]+)? ?(%?)"
    )
    for mark, group in ((".", ","), (",", "."))
}
_TIDY = str.maketrans({"−": "-", "–": "-", "$": "", "€": "", "£": "", "\u200b": ""})
# The full-width forms of East Asian keyboards.
_TIDY |= {ord(plain) + 0xFEE0: plain for plain in "0123456789.,+-%"}


def tidied(cell: str) -> str:
    return cell.translate(_TIDY).strip()


def fits(cell: str, decimal: str) -> bool:
    """Is it a number with this decimal mark?"""
    return bool(_NUMBER[decimal].fullmatch(tidied(cell)))


def is_number(cell: str) -> bool:
    return fits(cell, ".") or fits(cell, ",")


def parsed(cell: str, decimal: str) -> Numeral | None:
    found = _NUMBER[decimal].fullmatch(tidied(cell))
    if not found:
        return None
    sign, digits, exponent, percent = found.groups()
    number = literal(re.sub(f"[^0-9{decimal}]", "", digits).replace(",", ".") + (exponent or ""))
    number = percentage(number) if percent else number
    return negate(number) if sign == "-" else number


def marks_in(cell: str) -> Fraction | None:
    """Marks have either decimal mark and nothing else, so that 50% is never taken for half a mark."""
    text = cell.strip().replace(",", ".")
    number = parsed(text, ".") if re.fullmatch(r"[0-9.]{1,27}", text) else None
    return Fraction(number.value) if number else None
