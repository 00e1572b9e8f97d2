"""Numbers and text as the cells of a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from pcagen.checker.support.display import show_marks

Cell = str | Fraction | None

# Where Excel's list separator is the semicolon, a cell can also start in the middle of a field.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-+=@＝＋－＠])")
_HARMLESS = re.compile(r"-[0-9.,]*")


# Most cells of a large table say one of a few things.
@lru_cache(maxsize=1024)
def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return text if _HARMLESS.fullmatch(text) else _FORMULA.sub(r"\1'", text)


def shown(cell: Cell) -> str:
    return "" if cell is None else as_text(cell) if isinstance(cell, str) else show_marks(cell)


def as_csv(rows: Iterable[Sequence[str]], encoding: str = "utf-8-sig") -> bytes:
    """Excel takes a file for UTF-8 only if it starts with the byte-order mark."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding, errors="replace")


def table(rows: Iterable[Sequence[Cell]]) -> bytes:
    return as_csv([*map(shown, row)] for row in rows)
