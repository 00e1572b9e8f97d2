"""Finds the data in a teacher's own table. No row is dropped in silence."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

from pcagen.checker.exercise_file.problem_reader import check_range, check_size, places_of
from pcagen.checker.model import Problem
from pcagen.checker.notation.number import Numeral
from pcagen.checker.notation.spreadsheet_numbers import fits, is_number, parsed, tidied
from pcagen.checker.support import files, limits, tables
from pcagen.checker.support.errors import InputError, UnreadableError, quoted, suggestion

# Such columns hold numbers that name a row or its group, and measure nothing.
_LABEL_HEADING = re.compile(
    r"(?i)(.*[ _])?(id|no\.?|nr\.?)|#|index|row(name)?s?|obs|sample|class|label|target|species|group"
)
_SUMMARY_ROW = re.compile(r"(?i)(grand )?(totals?|sum|mean|average)\b.{0,2}")


@dataclass(frozen=True)
class Dataset:
    problem: Problem
    # Which columns and rows were used, for the teacher to confirm.
    notes: tuple[str, ...]


def read_dataset(path: Path, columns: tuple[str, ...] = (), decimal: str | None = None) -> Dataset:
    """`columns` are headings or spreadsheet letters; `decimal` is the decimal mark."""
    table = _Table(path)
    headings = table.take_headings()
    used = [_column_named(name, headings) for name in columns] or table.measured_columns(headings)
    notes = table.drop_summaries()
    if not used or not table.rows:
        raise InputError(
            "It has no column of numbers.",
            "Put one sample in each row, one feature in each column.",
            str(path),
        )
    check_size(len(table.rows), len(used), str(path))
    decimal = decimal or table.decimal_mark(used)
    numbers = [
        [table.number(row, column, headings[column], decimal) for column in used] for row in table.rows
    ]
    check_range([number.value for row in numbers for number in row], "data", str(path))

    def named(indices: list[int]) -> str:
        return ", ".join(quoted(headings[index]) if headings[index] else _letter(index) for index in indices)

    others = [index for index in table.filled_columns() if index not in used]
    first, last = min(table.rows), max(table.rows)
    notes.insert(0, f"Using {len(numbers)} samples (rows {first} to {last}) of the columns {named(used)}.")
    if others:
        notes.insert(1, f"Not used: {named(others)}. Choose the columns yourself with --columns.")
    problem = Problem(
        data=tuple(tuple(Fraction(number.value) for number in row) for row in numbers),
        places=places_of(number for row in numbers for number in row),
        features=tuple(headings[index] for index in used) if all(headings[index] for index in used) else (),
    )
    return Dataset(problem, tuple(notes))


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _column_named(name: str, headings: list[str]) -> int:
    for known in (
        [heading.lower() for heading in headings],
        [_letter(at).lower() for at in range(len(headings))],
    ):
        if name.lower() in known:
            return known.index(name.lower())
    known = [heading or _letter(index) for index, heading in enumerate(headings)]
    raise InputError(f"There is no column {quoted(name)}.", suggestion(name, known), "--columns")


class _Table:
    def __init__(self, path: Path) -> None:
        self.path = path
        cells = [[" ".join(cell.split()) for cell in row] for row in tables.read_table(path)]
        self.width = max(map(len, cells), default=0)
        check_size(sum(map(any, cells)) - tables.TITLE_ROWS, 0, str(path))
        if self.width * len(cells) > 10 * limits.NUMBERS_IN_A_VALUE:
            raise InputError(
                f"It has more than {10 * limits.NUMBERS_IN_A_VALUE:,} cells.", "Use a sample.", str(path)
            )
        # By the row numbers that a spreadsheet shows.
        self.rows = {at: row + [""] * (self.width - len(row)) for at, row in enumerate(cells, 1) if any(row)}

    def filled_columns(self) -> list[int]:
        return [index for index in range(self.width) if any(row[index] for row in self.rows.values())]

    def numeric_columns(self) -> list[int]:
        """A third of its rows is enough for a column, so that bad cells are reported and not skipped."""
        sample = list(self.rows.values())[-200:]
        counts = [sum(is_number(row[index]) for row in sample) for index in range(self.width)]
        return [index for index, found in enumerate(counts) if found and 3 * found >= max(counts)]

    def take_headings(self) -> list[str]:
        """Removes the title rows and the row of headings."""
        numeric, headings = self.numeric_columns(), [""] * self.width
        for at in list(self.rows)[: tables.TITLE_ROWS]:
            row = self.rows[at]
            cells = [row[index] for index in numeric]
            if _are_headings(row, numeric) or _are_numbered_headings(row, numeric):
                headings = self.rows.pop(at)
                break
            is_title = not is_number(next(filter(None, row))) and (sum(map(bool, row)) == 1 or not all(cells))
            if not is_title or (sum(map(is_number, cells)) and not self.has_headings_after(at, numeric)):
                break
            del self.rows[at]
        return headings

    def has_headings_after(self, start: int, numeric: list[int]) -> bool:
        later = [row for at, row in list(self.rows.items())[: tables.TITLE_ROWS] if at > start]
        return any(_are_headings(row, numeric) for row in later)

    def measured_columns(self, headings: list[str]) -> list[int]:
        numeric = self.numeric_columns()
        # R and pandas write row numbers under an empty first heading.
        unnamed = [0] if any(headings) and not headings[0] else []
        return [
            index
            for index in numeric
            if index not in unnamed and not _LABEL_HEADING.fullmatch(headings[index])
        ]

    def drop_summaries(self) -> list[str]:
        """Removes totals under the data, and remarks after an empty row."""
        notes = []
        for at in reversed(list(self.rows)):
            row = self.rows[at]
            first = next(filter(None, row))
            is_remark = at - 1 not in self.rows and sum(map(bool, row)) == 1 and not is_number(first)
            if not (is_remark or _SUMMARY_ROW.fullmatch(first)):
                break
            notes.append(f"Row {at}, {quoted(first)}, is not taken as a sample.")
            del self.rows[at]
        return notes

    def decimal_mark(self, used: list[int]) -> str:
        cells = {tidied(row[index]) for row in self.rows.values() for index in used}
        marked = [cell for cell in cells if ("," in cell or "." in cell) and is_number(cell)]
        support = {mark: sum(fits(cell, mark) for cell in marked) for mark in ".,"}
        if not marked or support["."] != support[","]:
            return max(support, key=support.__getitem__)
        # Each such cell is like 1,234 or 1.234. Files with semicolons come from where the comma is decimal.
        semicolons = (
            not tables.is_workbook(self.path)
            and tables.separator_of(files.decode(self.path.read_bytes(), "")) == ";"
        )
        usual = "," if semicolons else "."
        if all(usual in cell for cell in marked):
            return usual
        doubtful = min(cell for cell in marked if usual not in cell)
        at, index = next(
            (at, index) for at, row in self.rows.items() for index in used if doubtful in row[index]
        )
        raise InputError(
            f"{quoted(doubtful)} may have a decimal mark or a thousands separator.",
            "Say which mark is decimal with --decimal point or --decimal comma.",
            f"{self.path}, cell {_letter(index)}{at}",
        )

    def number(self, at: int, index: int, heading: str, decimal: str) -> Numeral:
        cell = self.rows[at][index]
        try:
            if number := parsed(cell, decimal):
                return number
            cause = f"{quoted(cell)} is not a number." if cell else "The cell is empty."
            if is_number(cell):
                cause = f"{quoted(cell)} has another decimal mark than the rest of the table."
        except UnreadableError as error:
            cause = str(error)
        column = f" (row {at}, column {quoted(heading)})" if heading else f" (row {at}, column {index + 1})"
        raise InputError(
            cause, "Fill in its value, or delete its row.", f"{self.path}, cell {_letter(index)}{at}{column}"
        )


def _are_headings(row: list[str], numeric: list[int]) -> bool:
    cells = [row[index] for index in numeric if index or row[index]]
    return bool(cells) and all(cell and not is_number(cell) for cell in cells)


def _are_numbered_headings(row: list[str], numeric: list[int]) -> bool:
    """Are these numbers headings? Years beside a label are, as is pandas' 0, 1, 2 … after an empty corner."""
    cells = [row[index] for index in numeric if row[index]]
    if len(cells) < 2 or not all(cell.isdecimal() and len(cell) < 5 for cell in cells):
        return False
    consecutive = all(int(second) == int(first) + 1 for first, second in pairwise(cells))
    return consecutive and (1900 <= int(cells[0]) <= 2100 or (cells[0] == "0" and not row[0]))
