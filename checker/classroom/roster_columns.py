"""Finds the headings of a class list, and the columns that hold its ids and its names."""

from collections.abc import Iterable, Mapping, Sequence

from pcagen.checker.classroom import lms_names
from pcagen.checker.support.errors import InputError, quoted
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.tables import TITLE_ROWS, heading

# Headings without case, spaces or punctuation, the best first. An LMS's zip carries the first two.
_OWN_IDS = (
    *(lms_names.MOODLE_ID, lms_names.CANVAS_ID),
    *("studentid", "studentnumber", "studentno", "matrikelnummer"),
)
# Exports have these even when they are not filled in, so they count only if everybody has their own.
_SPARE_IDS = (
    *(
        start + end
        for start in ("matr", "matrikel", "matric", "matriculation", "roll", "reg", "registration")
        for end in ("no", "nr", "number")
    ),
    *("enrolmentno", "enrolmentnumber", "enrollmentno", "enrollmentnumber", "candidateno", "candidatenumber"),
    *("studentnr", "studentnummer", "numéroétudiant", "matricule", "matrícula", "matricola", "学号"),
    *("idnumber", "sisuserid", "username", "sisloginid", "login", "emailaddress", "email"),
    *("orgdefinedid", "userid", "netid", "idnummer", "emailadresse"),
)
_NAMES = (
    *("name", "names", lms_names.MOODLE_NAME, "studentname", "student", "students"),
    *(
        "nameofstudent",
        "vollständigername",
        "nomcomplet",
        "nombrecompleto",
        "teilnehmer",
        "naam",
        "nome",
        "姓名",
    ),
)
_FIRST_NAMES = ("firstname", "givenname", "first", "vorname", "prénom", "nombre", "forename", "voornaam")
_LAST_NAMES = (
    *("lastname", "surname", "familyname", "last", "nachname", "nom", "apellidos"),
    *("familienname", "nomdefamille", "apellido", "achternaam", "cognome"),
)
_HEADINGS = frozenset((*_OWN_IDS, *_SPARE_IDS, *_NAMES, *_FIRST_NAMES, *_LAST_NAMES))
# These are no use, but show that a row with one other known heading is the row of headings.
_BYSTANDERS = frozenset(("no", "nr", "sno", "slno", "srno", "group", "section", "grade"))
SURE = 2
_WORKSHEET_WIDTH = 5
# Moodle's word for a participant is at least this long in Latin letters. The start of an id is shorter.
_PARTICIPANT_LETTERS = 8

# The rows that hold anything, by their numbers in a spreadsheet.
Rows = Mapping[int, list[str]]


@frozen
class NamedColumns:
    """The headings that the teacher has named."""

    id: str = ""
    names: tuple[str, ...] = ()

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.id, *self.names)))


@frozen
class Columns:
    # Those that may hold the ids, the best first.
    ids: list[int]
    names: list[int]
    # Whether the first of `ids` must be used, even if somebody lacks that id.
    is_id_settled: bool
    is_worksheet: bool


def heading_row(rows: Rows, choice: NamedColumns) -> tuple[int, int]:
    """How surely it has headings, from 0 to SURE, and in which row. A title can look like one heading."""
    wanted, starts = set(map(heading, choice.headings)), [*rows][: TITLE_ROWS + 1]
    found, is_under_titles = [], True
    for number, below in zip(starts, [*starts[1:], starts[-1]], strict=True):
        cells = [heading(cell) for cell in rows[number] if cell]
        known = [cell for cell in cells if cell in _HEADINGS]
        # "Last, Ann" is a student, and so is "Three, Student" below the first row.
        surnames = (*_FIRST_NAMES, *_LAST_NAMES, *["student"] * (number != starts[0]))
        if wanted:
            found.append((SURE * wanted.issubset(cells), 0, number))
        elif (known and (known[1:] or _BYSTANDERS & {*cells})) or _is_worksheet([rows[number], rows[below]]):
            found.append((SURE, 0, number))
        elif known and (len(cells) == 1 or (is_under_titles and known[0] not in surnames)):
            found.append((1, len(cells), number))
        is_under_titles &= len(cells) == 1
    sureness, _, top = max(found, key=lambda one: one[:2], default=(0, 0, 0))
    return sureness, top


def is_headings(row: Sequence[str]) -> bool:
    return _HEADINGS.issuperset(heading(cell) for cell in row if cell)


def _is_worksheet(rows: Sequence[Sequence[str]]) -> bool:
    """Under the headings of Moodle's worksheet, each row starts with one word and a number of its own."""
    (word, _), *participants = (lms_names.participant(row[0]) for row in rows)
    words = {one for one, _ in participants}
    if word or sum(map(bool, rows[0])) < _WORKSHEET_WIDTH or len(words) != 1:
        return False
    (word,) = words
    is_long = len(word) >= _PARTICIPANT_LETTERS and word[0].isupper() and not word.isupper()
    return (is_long or not word.isascii()) and len(set(participants)) == len(participants)


def columns_of(rows: Sequence[list[str]], choice: NamedColumns) -> Columns:
    """`rows` start with the headings."""
    column = {heading(cell): index for index, cell in reversed([*enumerate(rows[0])])}

    def among(headings: Iterable[str]) -> list[int]:
        return [column[one] for one in map(heading, headings) if one in column]

    given, whole, family = (among(keys)[:1] for keys in (_FIRST_NAMES, _NAMES, _LAST_NAMES))
    names = among(choice.names) or (given + family if given and family else given + whole + family)
    own = [index for index in among(_OWN_IDS) if any(row[index] for row in rows[1:])]
    is_worksheet = own[:1] in ([], [0]) and 0 not in names and _is_worksheet(rows)
    if is_worksheet:
        own, names = [0], names or list(filter(None, [lms_names.moodle_name_column(rows)]))
    own = among([choice.id]) if choice.id else own
    return Columns([*own, *among(_SPARE_IDS)], names, bool(own) or not names, is_worksheet and own == [0])


def missing(choice: NamedColumns, rows: Rows, source: str) -> InputError:
    """The error for headings that the teacher has named and the list lacks."""
    likely = heading_row(rows, NamedColumns())[1] or max(
        rows, key=lambda number: sum(map(bool, rows[number]))
    )
    cause = f"It has no row with the headings {' and '.join(map(quoted, choice.headings))}."
    return InputError(cause, f"Row {likely} has {listing(filter(None, rows[likely]))}.", source)


def listing(texts: Iterable[str], most: int = 8) -> str:
    shown = [*map(quoted, texts)]
    return ", ".join(shown[:most]) + f" and {len(shown) - most} more" * (len(shown) > most)
