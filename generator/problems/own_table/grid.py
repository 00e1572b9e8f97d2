"""The cells of a table, and the numbers in them."""

import re
from collections.abc import Container, Iterable
from itertools import groupby
from pathlib import Path

from pcagen.checker.exercise_file.problem_reader import check_size
from pcagen.checker.notation.number import Numeral
from pcagen.checker.notation.spreadsheet_numbers import fits, is_number, parsed, tidied
from pcagen.checker.support import limits, tables
from pcagen.checker.support.errors import InputError, UnreadableError, quoted

# Enough rows to tell what kind of table it is.
_SAMPLE = 200
_MOST_CELLS = 10 * limits.NUMBERS_IN_A_VALUE


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def spans(rows: Iterable[int]) -> str:
    """Row numbers as --samples takes them."""
    runs = ([at for _, at in run] for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _is_spaced(text: str) -> bool:
    """Most lines have several words, and hold no comma but those inside numbers or quotes."""
    lines = [re.sub(r'"[^"]*"', "x", line).split() for line in text.splitlines()[:_SAMPLE]]
    lines = [words for words in lines if words]
    spaced = sum(len(words) > 1 and all(is_number(word) for word in words if "," in word) for words in lines)
    # Under "a,b" the line "1,1 800" has two cells.
    has_commas_above = any(len(words) == 1 and not is_number(words[0]) and "," in words[0] for words in lines)
    return 2 * spaced > len(lines) and not has_commas_above


class Grid:
    def __init__(self, path: Path, worksheet: str) -> None:
        if worksheet and not tables.is_workbook(path):
            raise InputError("--worksheet is for workbooks.", "Leave it out.", str(path))
        self.path = path
        self.sheet = tables.read_sheet(path, worksheet, _is_spaced)
        cells = [[" ".join(cell.split()) for cell in row] for row in self.sheet.rows]
        cells = [[] if row[:1] and row[0].startswith("```") else row for row in cells]
        self.width = max(map(len, cells), default=0)
        check_size(sum(map(any, cells)) - tables.TITLE_ROWS, 0, str(path))
        if self.width * len(cells) > _MOST_CELLS:
            raise InputError(f"It has more than {_MOST_CELLS:,} cells.", "Use a sample.", str(path))
        # By the row numbers that a spreadsheet shows.
        self.rows = {at: row + [""] * (self.width - len(row)) for at, row in enumerate(cells, 1) if any(row)}
        self.headings = [""] * self.width

    @property
    def sheet_note(self) -> str:
        unread = ", ".join(map(quoted, self.sheet.others + self.sheet.hidden))
        if not unread:
            return ""
        read = f"The sheet {quoted(self.sheet.name)} was read" if self.sheet.name else "No sheet was read"
        return f"{read}, and not {unread}. Name another with --worksheet."

    def named(self, columns: Iterable[int]) -> str:
        return ", ".join(
            quoted(self.headings[index]) if self.headings[index] else letter(index) for index in columns
        )

    def filled_columns(self) -> list[int]:
        return [index for index in range(self.width) if any(row[index] for row in self.rows.values())]

    def numeric_columns(self) -> list[int]:
        """A third of its rows is enough for a column, so that bad cells are reported and not skipped."""
        sample = list(self.rows.values())[-_SAMPLE:]
        counts = [sum(is_number(row[index]) for row in sample) for index in range(self.width)]
        # One number at the top of a column of words is part of a title.
        return [
            index
            for index, found in enumerate(counts)
            if found > (max(counts) > 2) and 3 * found >= max(counts)
        ]

    def doubt(self, at: int, cause: str, alike: Container[int] = ()) -> InputError:
        """The error for a row that may be a sample or not. The rows `alike` go or stay with it."""
        without, every = spans(row for row in self.rows if row != at and row not in alike), spans(self.rows)
        remedy = (
            f"Say which rows are samples: --samples {without} leaves it out, and --samples {every} keeps it."
        )
        return InputError(cause, remedy, f"{self.path}, row {at}")

    def decimal_mark(self, used: list[int]) -> str:
        cells = {tidied(row[index]) for row in self.rows.values() for index in used}
        marked = [cell for cell in cells if ("," in cell or "." in cell) and is_number(cell)]
        support = {mark: sum(fits(cell, mark) for cell in marked) for mark in ".,"}
        if not marked or support["."] != support[","]:
            return max(support, key=support.__getitem__)
        # Each such cell is like 1,234 or 1.234. Semicolons come from where the comma is decimal, and tabs and
        # spaces from anywhere. A workbook's numbers are given to us with points.
        usual = {";": ",", ",": ".", "": "."}.get(self.sheet.separator)
        for index in used:
            column = {at: tidied(row[index]) for at, row in self.rows.items()}
            # Beside 950, the likelier meaning of 1.234 is a thousand and more.
            has_hundreds = self.sheet.separator and any(
                re.fullmatch(r"-?[0-9]{3}", one) for one in column.values()
            )
            for at, cell in column.items():
                if (
                    ("," in cell or "." in cell)
                    and is_number(cell)
                    and (not usual or usual not in cell or has_hundreds)
                ):
                    raise InputError(
                        f"{quoted(cell)} may have a decimal mark or a thousands separator.",
                        "Say which mark is decimal with --decimal point or --decimal comma.",
                        f"{self.path}, cell {letter(index)}{at}",
                    )
        return usual or "."

    def number(self, at: int, index: int, decimal: str) -> Numeral:
        cell, heading = self.rows[at][index], self.headings[index]
        try:
            if number := parsed(cell, decimal):
                return number
            cause = f"{quoted(cell)} is not a number." if cell else "The cell is empty."
            if is_number(cell):
                cause = f"{quoted(cell)} has another decimal mark than the rest of the table."
        except UnreadableError as error:
            cause = str(error)
        column = quoted(heading) if heading else index + 1
        place = f"{self.path}, cell {letter(index)}{at} (row {at}, column {column})"
        raise InputError(cause, "Fill in its value, or leave its row out with --samples.", place)
