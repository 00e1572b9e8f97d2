"""Reads a class list: plain names, or a table as an LMS or Excel saves it."""

import re
import unicodedata
from pathlib import Path

from pcagen.checker.classroom import lms_names, roster_columns
from pcagen.checker.classroom.people import Person
from pcagen.checker.classroom.roster_columns import NamedColumns, Rows, listing
from pcagen.checker.support.errors import InputError, counted, quoted
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.tables import numbered, sheets_of

MOST_STUDENTS = 5000
_LONGEST_TEXT = 200
_NOT_STUDENTS = (lms_names.CANVAS_MAXIMUM, lms_names.CANVAS_TEST_STUDENT, "Test Student")
_LIKE_AN_ID = re.compile(r"[0-9@]")
_REMARK = re.compile(
    r"^# |\w:( |$)|^(grand )?totals?\b|^(mean|sum|count|summe|gesamt)$"
    r"|\b(students|participants|section|average)\b",
    re.IGNORECASE,
)
# These can be surnames, so they mark a title only in the first line.
_TITLE = re.compile(r"\b((class|name|student) ?list|list of|roster|course|\w{4,}liste)\b", re.IGNORECASE)
_NUMBERING = re.compile(r"^([0-9]{1,3}[.)]|[-*•]) +")
_ROUNDED = re.compile(r"[0-9]([.,][0-9]+)?E\+[0-9]+", re.IGNORECASE)
_OPTIONS = "--id-column and --name-columns"
_HEAD_IT = f"Put the headings 'id' and 'name' above the students, or name your own headings with {_OPTIONS}."


@frozen
class Roster:
    # Their ids are empty if the list has only names.
    people: list[Person]
    # Which rows and columns were used, for the teacher to check.
    notes: list[str]


def read_roster(path: Path, choice: NamedColumns) -> Roster:
    source = str(path)
    candidates = []
    for sheet in sheets_of(path):
        if rows := _tidy_rows(sheet.rows):
            candidates.append((*roster_columns.heading_row(rows, choice), rows, sheet))
            if candidates[-1][0] == roster_columns.SURE:
                break
    if not candidates:
        raise InputError("It lists no student.", _HEAD_IT, source)
    has_headings, top, rows, sheet = max(candidates, key=lambda one: one[0])
    if has_headings:
        people, notes = _headed(rows, top, choice, source)
    elif choice.headings:
        raise roster_columns.missing(choice, rows, source)
    elif len(candidates) > 1:
        cause = f"It is not clear which of {listing([sheet.name, *sheet.others])} lists the class."
        raise InputError(cause, _HEAD_IT, source)
    else:
        people, notes = _unheaded(rows, source)
    _check(people, source)
    if sheet.others:
        notes.append(
            f"The class is taken from the sheet {quoted(sheet.name)}. Not read: {listing(sheet.others)}."
        )
    notes[0] = f"Read {counted(len(people), 'student')} from rows {min(people)} to {max(people)}, {notes[0]}"
    return Roster(list(people.values()), notes)


def _tidy_rows(table: list[list[str]]) -> Rows:
    rows = numbered([[_tidy(cell) for cell in row] for row in table])
    return {number: row for number, row in rows.items() if re.search(r"\w", "".join(row))}


def _tidy(cell: str) -> str:
    visible = "".join(char for char in cell if char.isspace() or unicodedata.category(char) != "Cc")
    return " ".join(unicodedata.normalize("NFC", visible).replace("\u200b", "").split())


def _headed(rows: Rows, top: int, choice: NamedColumns, source: str) -> tuple[dict[int, Person], list[str]]:
    headings = rows[top]
    body = {number: row for number, row in rows.items() if number > top and row != headings}
    if not any(headings[1:]):
        # A list under the heading "Name" may have names such as "Lee, Ann".
        body = {number: [", ".join(filter(None, row))] for number, row in body.items()}
    columns = roster_columns.columns_of([headings, *body.values()], choice)
    names = {number: _joined([row[index] for index in columns.names]) for number, row in body.items()}
    body = {
        number: row
        for number, row in body.items()
        if names[number] not in _NOT_STUDENTS and (names[number] or any(row[at] for at in columns.ids))
    }
    remarks = [number for number, row in body.items() if _is_remark(row, columns.names)]
    passed_over = [" ".join(body.pop(number)) for number in remarks]

    def tells_apart(index: int) -> bool:
        pairs = {(row[index], names[number]) for number, row in body.items()}
        return len(pairs) == len({id for id, _ in pairs if id})

    id_column = [index for index in columns.ids if columns.is_id_settled or tells_apart(index)][:1]
    people = {}
    for number, row in body.items():
        id = "".join(row[index] for index in id_column)
        if not (id if id_column else names[number]):
            cause = f"This student has no {'id' if id_column else 'name'}."
            raise InputError(
                cause, f"Fill it in, or choose other columns with {_OPTIONS}.", _at(source, number)
            )
        is_participant = columns.is_worksheet or re.fullmatch(r"(Participant |Teilnehmer/in)[0-9]{1,18}", id)
        own = lms_names.participant(id)[1] if is_participant else id
        # A key may know them by another column, or by the whole of "Participant 7".
        cells = (row[index] for index in columns.ids)
        aliases = tuple(cell for cell in cells if cell and (cell != own or "@" in cell))
        people[number] = Person(own, names[number], aliases=aliases)
    notes = _columns_told(headings, id_column, columns.names)
    return people, notes + [f"Not taken for students: {listing(passed_over)}."] * bool(passed_over)


def _columns_told(headings: list[str], ids: list[int], names: list[int]) -> list[str]:
    used = {"ids": ids, "names": names}
    told = [f"{what} from {listing(headings[at] for at in own)}" for what, own in used.items() if own]
    notes = [f"with {' and '.join(told)}."]
    if unused := [cell for at, cell in enumerate(headings) if cell and at not in ids + names]:
        notes.append(f"Not used: {listing(unused)}. Choose the columns yourself with {_OPTIONS}.")
    return notes


def _joined(parts: list[str]) -> str:
    """A column "Name" holds the whole name in some lists, and only the other half in others."""
    whole = max(parts, key=len, default="")
    words = set(whole.replace(",", " ").split())
    repeats = len(words) > 1 and all(words > set(part.split()) for part in parts if part != whole)
    return whole if repeats else " ".join(filter(None, parts))


def _is_remark(row: list[str], name_columns: list[int]) -> bool:
    """A line such as "Section B" or "Total: 25" starts with a text, and has at most numbers beside it."""
    first, *others = filter(None, row)
    is_nameless_phrase = bool(name_columns) and row.index(first) not in name_columns and first.count(" ") > 1
    is_alone = not re.search(r"[^\W\d]", "".join(others))
    return roster_columns.is_headings(row) or (
        is_alone and (is_nameless_phrase or bool(_REMARK.search(first)))
    )


def _unheaded(rows: Rows, source: str) -> tuple[dict[int, Person], list[str]]:
    if all(_NUMBERING.match(row[0]) for row in rows.values()):
        rows = {number: [_NUMBERING.sub("", row[0]), *row[1:]] for number, row in rows.items()}
    columns = [index for index, cells in enumerate(zip(*rows.values(), strict=True)) if any(cells)]
    like_ids = {index: [bool(_LIKE_AN_ID.search(row[index])) for row in rows.values()] for index in columns}
    ids = [index for index in columns if all(like_ids[index])][:1] if len(columns) > 1 else []
    if len(columns) > 3 or (len(columns) > 1 and not ids and any(map(_mostly, like_ids.values()))):
        raise InputError("It is not clear which columns hold the ids and the names.", _HEAD_IT, source)
    if crowded := [number for number, row in rows.items() if _is_several_people(row)]:
        cause = "This row seems to list several students."
        raise InputError(cause, f"Give each a row. Otherwise: {_HEAD_IT}", _at(source, crowded[0]))
    people = {
        number: Person(
            "".join(row[at] for at in ids), ", ".join(row[at] for at in columns if row[at] and at not in ids)
        )
        for number, row in rows.items()
    }
    if (number := _title_line(people)) is not None:
        cause = f"{quoted(' '.join(rows[number]))} may be a title or a heading, and not a student."
        raise InputError(cause, f"Take it out if so. Otherwise: {_HEAD_IT}", _at(source, number))
    first, *_, last = (quoted(one.name or one.id) for one in [*people.values()] * 2)
    return people, [f"which have no headings: {first} to {last}."]


def _is_several_people(row: list[str]) -> bool:
    """As in a mail's line of recipients, or names that are parted by commas."""
    line = ",".join(row)
    return line.count("<") > 1 or line.count("@") > 2 or sum(" " in cell for cell in row) > 2


def _mostly(marks: list[bool]) -> bool:
    return 2 * sum(marks) >= len(marks)


def _title_line(people: dict[int, Person]) -> int | None:
    """The number of a line that is worded as a title or a remark, or is unlike the other lines."""
    numbers = [*people]
    first, last = numbers[0], numbers[-1]
    with_digits = {number for number, one in people.items() if re.search(r"[0-9]", one.name)}
    odd = {number for number, one in people.items() if _REMARK.search(f"{one.id} {one.name}".strip())}
    if 2 * len(with_digits) <= len(people):
        odd |= with_digits & {first}
        odd |= {last} if re.search(r"[0-9]{4}", people[last].name) else set()
    if _mostly([bool(one.name) for one in people.values()]):
        odd |= {number for number, one in people.items() if not one.name}
    is_set_apart = len(numbers) > 2 and numbers[1] > first + 1 and last - numbers[1] == len(numbers) - 2
    if is_set_apart or (not people[first].id and _TITLE.search(people[first].name)):
        odd.add(first)
    return min(odd, default=None)


def _check(people: dict[int, Person], source: str) -> None:
    if not people:
        raise InputError("It lists no student.", _HEAD_IT, source)
    if len(people) > MOST_STUDENTS:
        raise InputError(f"It lists more than {MOST_STUDENTS:,} students.", "Split the class.", source)
    seen: dict[str, int] = {}
    for number, one in people.items():
        place = _at(source, number)
        if max(len(one.id), len(one.name)) > _LONGEST_TEXT:
            raise InputError(f"A name or id is longer than {_LONGEST_TEXT} characters.", "Shorten it.", place)
        if _ROUNDED.fullmatch(one.id):
            cause = f"A spreadsheet has rounded the id to {quoted(one.id)}."
            raise InputError(cause, "Export the list again, and keep that column as text.", place)
        if one.id and (earlier := seen.setdefault(one.id.casefold(), number)) != number:
            cause = f"The id {quoted(one.id)} is also in row {earlier}."
            raise InputError(cause, "Give each student one row and an id of their own.", place)


def _at(source: str, row: int) -> str:
    return f"{source}, row {row}"
