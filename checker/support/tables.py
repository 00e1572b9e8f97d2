"""Reads a CSV or spreadsheet file as rows of text."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from pcagen.checker.support import files, limits
from pcagen.checker.support.errors import InputError, quoted, suggestion

# How far down a table its row of headings is looked for.
TITLE_ROWS = 10
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\r?\n')
_MOST_CELLS = 2_000_000
_UNPACKED_BYTES = 10 * limits.TABLE_BYTES


def is_table(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv", ".txt", *_WORKBOOKS)


def is_surely_table(path: Path) -> bool:
    """A .txt file may be an exercise file instead."""
    return is_table(path) and path.suffix != ".txt"


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in _WORKBOOKS


def heading(cell: str) -> str:
    """Headings are compared without their case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", cell.casefold())


def numbered(rows: list[list[str]]) -> dict[int, list[str]]:
    """The rows that hold anything, all of one width, by their numbers in a spreadsheet."""
    width = max((index + 1 for row in rows for index, cell in enumerate(row) if cell.strip()), default=0)
    return {
        number: (row + [""] * width)[:width] for number, row in enumerate(rows, 1) if any(map(str.strip, row))
    }


class Worksheet(NamedTuple):
    # Every row, empty ones too, so that row numbers are those that a spreadsheet shows.
    rows: list[list[str]]
    # Of a text file.
    separator: str = ""
    # Of a workbook: the name of this sheet, of the other visible ones, and of the hidden ones.
    name: str = ""
    others: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()


def read_table(path: Path) -> list[list[str]]:
    return read_sheet(path).rows


def read_sheet(path: Path, name: str = "", is_spaced: Callable[[str], bool] = lambda _: False) -> Worksheet:
    """`is_spaced` says whether spaces part the columns of a text, since in a roster they only part names."""
    data = files.read_bytes(path, limits.TABLE_BYTES)
    if is_workbook(path):
        return _workbook(data, name, str(path))
    text = files.decode(data, str(path))
    try:
        separator = separator_of(text)
        if separator == "," and not _SEPARATOR_LINE.match(text) and is_spaced(text):
            text, separator = "\n".join(line.strip().expandtabs() for line in text.splitlines()), " "
        return Worksheet(_rows(text, separator), separator)
    except csv.Error as error:
        raise InputError(f"It is not a table ({error}).", "Save it as CSV or xlsx.", str(path)) from None


def sheets_of(path: Path) -> Iterator[Worksheet]:
    """Each visible sheet in turn, since a workbook may start with a cover sheet."""
    yield (first := read_sheet(path))
    yield from (read_sheet(path, name) for name in first.others)


def _rows(text: str, separator: str) -> list[list[str]]:
    text = _SEPARATOR_LINE.sub("", text, count=1) if _SEPARATOR_LINE.match(text) else text
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))


def separator_of(text: str) -> str:
    """Commas come last, because with semicolons they are decimal marks. csv.Sniffer trips on a title row."""
    if declared := _SEPARATOR_LINE.match(text):
        return declared[1]
    for separator in "\t;":
        widths = [len(row) for row in _rows(text[:20_000], separator) if any(row)]
        if widths and 2 * sum(width > 1 for width in widths) >= len(widths):
            return separator
    return ","


def _workbook(data: bytes, name: str, source: str) -> Worksheet:
    """The sheet of that name, or else the first visible one that has anything on it."""
    import python_calamine

    try:
        if zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(member.file_size for member in archive.infolist()) > _UNPACKED_BYTES:
                    raise files.too_large(_UNPACKED_BYTES, f"{source} (unpacked)")
        workbook = python_calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = python_calamine.SheetVisibleEnum.Visible
        visible = [one.name for one in workbook.sheets_metadata if one.visible == shown]
        names = (
            [one for one in workbook.sheet_names if one.casefold() == name.casefold()] if name else visible
        )
        if name and not names:
            raise InputError(
                f"It has no sheet {quoted(name)}.", suggestion(name, workbook.sheet_names), source
            )
        sheets = (workbook.get_sheet_by_name(one, load_merged_cells=False) for one in names)
        sheet = next((sheet for sheet in sheets if sheet.end), None)
    except (python_calamine.CalamineError, zipfile.BadZipFile):
        raise InputError("It is not a readable workbook.", "Save it again as xlsx or CSV.", source) from None
    unread = [one for one in workbook.sheet_names if sheet is None or one != sheet.name]
    others = tuple(one for one in unread if one in visible)
    hidden = tuple(one for one in unread if one not in visible)
    if sheet is None or sheet.end is None:
        return Worksheet([], "", "", others, hidden)
    if (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_CELLS:
        raise InputError(f"The sheet spans more than {_MOST_CELLS:,} cells.", "Delete stray cells.", source)
    rows = [[_cell_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    return Worksheet(rows, "", sheet.name, others, hidden)


def _cell_text(cell: object) -> str:
    # Spreadsheets show 15 digits; what lies beyond them is binary noise.
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
