"""Numbers and text as the cells of a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from pcagen.checker.printout import plain_number

Cell = str | Fraction | None

_NUMBER = re.compile(r"([0-9]{0,9})(?:[.,]([0-9]{1,17}))?")
# Where Excel's list separator is the semicolon, a cell can also start in the middle of a field.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-+=@＝＋－＠])")
_HARMLESS = re.compile(r"-[0-9.,]*")


def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return text if _HARMLESS.fullmatch(text) else _FORMULA.sub(r"\1'", text)


def number_in(cell: str) -> Fraction | None:
    """A number that is not negative, with a decimal point or a decimal comma."""
    found = _NUMBER.fullmatch(cell.strip())
    return Fraction(f"0{found[1]}.{found[2] or 0}") if found and found[0] else None


def shown(cell: Cell) -> str:
    return "" if cell is None else as_text(cell) if isinstance(cell, str) else str(plain_number(cell))


def as_csv(rows: Iterable[Sequence[str]], encoding: str = "utf-8-sig") -> bytes:
    """Excel takes a file for UTF-8 only if it starts with the byte-order mark."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding, errors="replace")


def table(rows: Iterable[Sequence[Cell]]) -> bytes:
    return as_csv([shown(cell) for cell in row] for row in rows)
