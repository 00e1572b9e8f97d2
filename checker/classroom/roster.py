"""Reads a class list: plain names, or a table as Moodle, Canvas or Excel saves it."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pcagen.checker.classroom import lms_names
from pcagen.checker.support.errors import InputError, quoted
from pcagen.checker.support.output import file_name
from pcagen.checker.support.tables import TITLE_ROWS, heading, numbered, read_table

MOST_STUDENTS = 5000
_LONGEST_TEXT = 200

# Headings without case, spaces or punctuation. The ids that an LMS's zip carries come first.
_OWN_IDS = (
    lms_names.MOODLE_ID,
    lms_names.CANVAS_ID,
    "studentid",
    "studentnumber",
    "studentno",
    "matrikelnummer",
)
# An LMS exports these even when they are empty.
_SPARE_IDS = ("idnumber", "sisuserid", "username", "sisloginid", "login", "emailaddress", "email")
_NAMES = ("name", "names", lms_names.MOODLE_NAME, "studentname", "student", "students")
_FIRST_NAMES = ("firstname", "givenname", "first", "vorname", "prénom", "nombre")
_LAST_NAMES = ("lastname", "surname", "familyname", "last", "nachname", "nom", "apellidos")
_HEADINGS = frozenset((*_OWN_IDS, *_SPARE_IDS, *_NAMES, *_FIRST_NAMES, *_LAST_NAMES))
_NOT_STUDENTS = (lms_names.CANVAS_MAXIMUM, lms_names.CANVAS_TEST_STUDENT, "Test Student")
_COLUMNS = "Give it a first row with the headings 'id' and 'name', or list one name on each line."


class _Row(NamedTuple):
    place: str
    id: str
    name: str


def read_roster(path: Path, known: Mapping[str, str] | None = None) -> dict[str, str]:
    """Id → name. Where the roster has only names, those in `known` keep their ids, in any order."""
    table = [[_tidy(cell) for cell in row] for row in read_table(path)]
    rows = list(_rows(table, str(path)))
    if not rows:
        raise InputError("It lists no student.", _COLUMNS, str(path))
    if len(rows) > MOST_STUDENTS:
        raise InputError(f"It lists more than {MOST_STUDENTS:,} students.", "Split the class.", str(path))
    if not rows[0].id:
        rows = _with_ids(rows, known or {})
    spelling = {id.casefold(): id for id in known or {}}
    seen: dict[str, _Row] = {}
    for row in rows:
        if max(len(row.id), len(row.name)) > _LONGEST_TEXT:
            raise InputError(
                f"A name or id is longer than {_LONGEST_TEXT} characters.", "Shorten it.", row.place
            )
        if (earlier := seen.setdefault(row.id.casefold(), row)) is not row:
            cause = f"The id {quoted(row.id)} is also in {earlier.place.rpartition(', ')[2]}."
            raise InputError(cause, "Give each student one row and an id of their own.", row.place)
    return {spelling.get(key, row.id): row.name for key, row in seen.items()}


def folder_of(student: str) -> str:
    """An id that is no safe file name gets a fingerprint, so that two such ids never share a folder."""
    name = file_name(student)
    return name if name == student else f"{name}-{hashlib.sha256(student.encode()).hexdigest()[:6]}"


def _tidy(cell: str) -> str:
    visible = "".join(char for char in cell if char.isspace() or unicodedata.category(char) != "Cc")
    return " ".join(unicodedata.normalize("NFC", visible).replace("\u200b", "").split())


def _is_headings(row: list[str], first: bool) -> bool:
    """One known word is not always enough: "Last, Ann" is a student."""
    cells = [heading(cell) for cell in row if cell]
    known = [cell for cell in cells if cell in _HEADINGS]
    alone = len(cells) == 1 or (first and set(known).isdisjoint(_FIRST_NAMES + _LAST_NAMES))
    return len(known) > 1 or (len(known) == 1 and alone)


def _rows(table: list[list[str]], source: str) -> Iterator[_Row]:
    body = {number: row for number, row in numbered(table).items() if re.search(r"\w", "".join(row))}
    starts = [*body][:TITLE_ROWS]
    top = next((number for number in starts if _is_headings(body[number], number == starts[0])), None)
    return _unheaded(body, source) if top is None else _headed(body, top, source)


def _name_columns(column: Mapping[str, int]) -> list[int]:
    given, family, whole = (
        [column[key] for key in keys if key in column][:1] for keys in (_FIRST_NAMES, _LAST_NAMES, _NAMES)
    )
    return given + family if given and family else given + whole or family


def _headed(body: dict[int, list[str]], top: int, source: str) -> Iterator[_Row]:
    column = {heading(cell): index for index, cell in reversed([*enumerate(body[top])])}
    name_columns = _name_columns(column)
    if len(body[top]) > 1 and not any(body[top][1:]):
        # A list under the heading "Name" may have names such as "Lee, Ann".
        body = {number: [", ".join(filter(None, row))] for number, row in body.items()}
    ids = [column[key] for key in (*_OWN_IDS, *_SPARE_IDS) if key in column]
    people = {
        number: (row, name)
        for number, row in body.items()
        if number > top and row != body[top]
        if (name := " ".join(row[index] for index in name_columns if row[index])) not in _NOT_STUDENTS
        if name or any(row[index] for index in ids)
    }
    complete = [index for index in ids if all(row[index] for row, _ in people.values())]
    id_column = ids[:1] if any(key in column for key in _OWN_IDS) or not name_columns else complete[:1]
    for number, (row, name) in people.items():
        id = "".join(row[index] for index in id_column)
        if not (id if id_column else name):
            lack = "id" if id_column else "name"
            raise InputError(f"This student has no {lack}.", "Fill it in.", f"{source}, row {number}")
        yield _Row(f"{source}, row {number}", re.sub(r"^Participant (?=[0-9]+$)", "", id), name)


def _unheaded(body: dict[int, list[str]], source: str) -> Iterator[_Row]:
    columns = [index for index, cells in enumerate(zip(*body.values(), strict=True)) if any(cells)]
    with_digits = {
        index: [bool(re.search(r"[0-9@]", row[index])) for row in body.values()] for index in columns
    }
    ids = [index for index in columns if all(with_digits[index])][:1] if len(columns) > 1 else []
    unknown_headings = len(columns) > 1 and any(
        marks[1:] and all(marks[1:]) and not marks[0] for marks in with_digits.values()
    )
    if unknown_headings or len(columns) > 3:
        raise InputError("It is not clear which columns hold the ids and the names.", _COLUMNS, source)
    for number, row in body.items():
        name = ", ".join(row[index] for index in columns if index not in ids and row[index])
        yield _Row(f"{source}, row {number}", "".join(row[index] for index in ids), name)


def _with_ids(rows: list[_Row], known: Mapping[str, str]) -> list[_Row]:
    free: dict[str, list[str]] = {}
    for id, name in known.items():
        free.setdefault(name.casefold(), []).append(id)
    used, named = {id.casefold() for id in known}, []
    for row in rows:
        if earlier := free.get(row.name.casefold()):
            id = earlier.pop(0)
        else:
            stem = file_name(row.name.lower())[:50].strip("_.-") or "student"
            ids = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            id = next(id for id in ids if id.casefold() not in used)
            used.add(id.casefold())
        named.append(row._replace(id=id))
    return named
