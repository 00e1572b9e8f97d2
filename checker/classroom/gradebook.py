"""Reads the teacher's Moodle grading worksheet or Canvas gradebook export, and fills a copy for upload."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from pcagen.checker.classroom import lms_names
from pcagen.checker.classroom.senders import Lms
from pcagen.checker.classroom.spreadsheets import as_csv, as_text
from pcagen.checker.notation.spreadsheet_numbers import marks_in
from pcagen.checker.support.errors import InputError, quoted
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.tables import TITLE_ROWS, heading, numbered, sheets_of

_ASSIGNMENT = re.compile(r"(.+) \(([0-9]+)\)")
_AGAIN = "Download it again, and leave its columns as they are."


@frozen
class Account:
    """Somebody as an LMS knows them."""

    lms: Lms
    id: str
    name: str
    # Their email address, student number and the like.
    aliases: tuple[str, ...] = ()
    # Moodle's words, such as "Submitted for grading - 2 hours late".
    status: str = ""
    # In the gradebook, if they are in it.
    row: int | None = None


@frozen
class Gradebook:
    lms: Lms
    path: Path
    # What is to be uploaded, with the headings first.
    rows: Sequence[Sequence[str]]
    column: int
    # The assignment's full marks, as the LMS writes them.
    maximum: str
    accounts: Sequence[Account]

    @property
    def out_of(self) -> Fraction | None:
        return marks_in(self.maximum) or None

    def grade_of(self, account: Account) -> str:
        return "" if account.row is None else self.rows[account.row][self.column].strip()

    def is_excused(self, account: Account) -> bool:
        return self.lms == "Canvas" and self.grade_of(account).upper() == "EX"

    def filled(self, grades: Mapping[int, Fraction]) -> bytes:
        """`grades` are by row. Every other row keeps the grade that it has."""
        rows = [[as_text(cell) for cell in row] for row in self.rows]
        for number, grade in grades.items():
            rows[number][self.column] = f"{float(grade):.2f}"
        if self.lms == "Canvas":
            # Its importer compares a first heading of "LastName" with the byte-order mark still on.
            return as_csv(rows, "utf-8")
        # Moodle saves the last column as the teacher's comments, so it goes back untouched.
        kept = max(len(rows[0]) - 1, self.column + 1)
        return as_csv([*row[:kept], *old[kept:]] for row, old in zip(rows, self.rows, strict=True))


def read_gradebook(path: Path, column: str = "") -> Gradebook:
    for sheet in sheets_of(path):
        rows = list(numbered(sheet.rows).values())
        for top, row in enumerate(rows[:TITLE_ROWS]):
            headings, below = [heading(cell) for cell in row], [one for one in rows[top + 1 :] if one != row]
            if lms_names.CANVAS_ID in headings and lms_names.CANVAS_SECTION in headings:
                return _canvas(path, [row, *below], column)
            if sum(map(bool, headings)) > 3 and below and _participant(below[0][_id_column(row)]):
                return _moodle(path, [row, *below], column)
    remedy = (
        "In Moodle, choose the assignment's 'Download grading worksheet'. In Canvas, choose Grades, Export."
    )
    raise InputError("This is neither a Moodle grading worksheet nor a Canvas gradebook.", remedy, str(path))


def _participant(cell: str) -> str:
    return lms_names.participant(cell)[1]


def _id_column(headings: Sequence[str]) -> int:
    return _find(headings, lms_names.MOODLE_ID) or 0


def _find(headings: Sequence[str], wanted: str) -> int | None:
    return next((index for index, cell in enumerate(headings) if heading(cell) == heading(wanted)), None)


def _moodle(path: Path, rows: list[list[str]], title: str) -> Gradebook:
    """Moodle translates the headings, but keeps the columns in one order."""
    headings = rows[0]
    title = title or lms_names.MOODLE_GRADE
    column = _find(headings, title)
    if column is None:
        remedy = f"Name the column for the grades with --column: {', '.join(map(quoted, headings))}."
        raise InputError(f"The worksheet has no column {quoted(title)}.", remedy, str(path))
    limit = _find(headings, lms_names.MOODLE_MAXIMUM) or column + 1
    maximum = rows[1][limit] if limit < len(headings) else ""
    if not marks_in(maximum):
        cause = f"The maximum grade is {quoted(maximum)}, which is not a number of points."
        remedy = "Set the assignment's grade type to Point, and download the worksheet again."
        raise InputError(cause, remedy, str(path))
    id, status = _id_column(headings), _find(headings, lms_names.MOODLE_STATUS)
    name = lms_names.moodle_name_column(rows) if column > 1 else None
    details = [index for index in range(status or column) if index not in (id, name)]
    # Other languages also have a column "Status", but only English statuses are understood.
    status = None if _find(headings, lms_names.MOODLE_ID) is None else status
    accounts = [
        Account(
            "Moodle", _participant(row[id]), row[name] if name else "", (), row[status] if status else "", at
        )
        for at, row in enumerate(rows[1:], 1)
    ]
    return Gradebook("Moodle", path, rows, column, maximum, _completed(accounts, rows, details, path))


def _canvas(path: Path, rows: list[list[str]], title: str) -> Gradebook:
    """Other assignments are left out, so that an old export cannot undo newer grades."""
    id, section = _find(rows[0], lms_names.CANVAS_ID), _find(rows[0], lms_names.CANVAS_SECTION)
    column = _assignment(rows[0], title, path)
    if id not in (1, 2) or section is None or not id < section < column:
        raise InputError("Its columns are not in the order that Canvas needs.", _AGAIN, str(path))
    rows = [[*row[: section + 1], row[column]] for row in rows]
    maxima = [row for row in rows if heading(row[0]) == heading(lms_names.CANVAS_MAXIMUM)]
    maximum = maxima[0][-1] if maxima else ""
    if maximum and marks_in(maximum) is None:
        cause = f"The points possible are {quoted(maximum)}."
        raise InputError(cause, "Write them as a plain number, such as 1000.", str(path))
    accounts = [
        Account("Canvas", row[id].strip(), ", ".join(filter(None, row[:id])), row=at)
        for at, row in enumerate(rows[1:], 1)
        if any(row[:-1]) and row not in maxima and row[0] != lms_names.CANVAS_TEST_STUDENT
    ]
    accounts = _completed(accounts, rows, range(id + 1, section), path)
    return Gradebook("Canvas", path, rows, section + 1, maximum, accounts)


def _assignment(headings: Sequence[str], title: str, path: Path) -> int:
    found = {
        index: match for index, cell in enumerate(headings) if (match := _ASSIGNMENT.fullmatch(cell.strip()))
    }
    if not found:
        remedy = "Publish the assignment in Canvas, and export the gradebook again."
        raise InputError("The gradebook has no assignment.", remedy, str(path))
    fitting = [
        index
        for index, match in found.items()
        if not title or title.strip().casefold() in (match[0].casefold(), match[1].casefold(), match[2])
    ]
    if len(fitting) != 1:
        cause = (
            "It is not clear which assignment to fill."
            if fitting
            else f"It has no assignment {quoted(title)}."
        )
        choices = ", ".join(quoted(found[index][0], 80) for index in fitting or found)
        raise InputError(cause, f"Give --column the title or the number of one of: {choices}.", str(path))
    return fitting[0]


def _completed(
    accounts: list[Account], rows: list[list[str]], details: Sequence[int], path: Path
) -> list[Account]:
    """A detail that no other row has is another name for its student."""
    cells = [{rows[account.row or 0][index].strip() for index in details} - {""} for account in accounts]
    uses, ids = Counter(cell for own in cells for cell in own), Counter(account.id for account in accounts)
    for account in accounts:
        if not account.id.isdecimal() or ids[account.id] > 1:
            who = quoted(account.name or " ".join(rows[account.row or 0]))
            raise InputError(f"The row of {who} has no id of its own.", _AGAIN, str(path))
    return [
        replace(
            account, name=account.name.strip(), aliases=tuple(sorted(one for one in own if uses[one] == 1))
        )
        for account, own in zip(accounts, cells, strict=True)
    ]
