"""The teacher's regrades: a small table that is applied on every run."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from pcagen.checker.classroom.key import Task
from pcagen.checker.classroom.marking import WHOLE, Part, Regrade, Result
from pcagen.checker.classroom.notes import note
from pcagen.checker.classroom.people import Directory, Person, plain_id
from pcagen.checker.classroom.spreadsheets import shown, table
from pcagen.checker.exercise_file.sheet_code import as_printed
from pcagen.checker.notation.spreadsheet_numbers import marks_in
from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.names import canonical
from pcagen.checker.support.tables import heading, numbered, read_table

COLUMNS = ("student", "exercise", "step", "marks", "note", "same_as")
EVERYBODY = "*"
_HEADINGS = {heading(name): name for name in COLUMNS} | {
    **{"id": "student", "studentid": "student", "problem": "exercise", "part": "step", "mark": "marks"},
    **{"points": "marks", "score": "marks", "notes": "note", "comment": "note", "comments": "note"},
}
_LAYOUT = f"Save it as CSV or xlsx, with the headings {', '.join(COLUMNS[:5])}."


@frozen
class Override:
    place: str
    student: str
    exercise: str
    step: str
    marks: str
    note: str
    same_as: str

    def error(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, self.place)


@frozen
class OverrideFile:
    path: Path
    # The sheet that it is for, if a heading says so.
    code: str
    rows: tuple[Override, ...]


def read_overrides(path: Path) -> OverrideFile:
    rows = numbered(read_table(path))
    names = {number: [_HEADINGS.get(heading(cell), "") for cell in row] for number, row in rows.items()}
    top = next((number for number, row in names.items() if "student" in row and "marks" in row), None)
    if top is None:
        if rows:
            raise InputError("It has no row of headings with 'student' and 'marks'.", _LAYOUT, str(path))
        return OverrideFile(path, "", ())
    _check_headings(names[top], f"{path}, row {top}")
    code = next(filter(None, map(_code_in, rows[top])), "")
    return OverrideFile(path, code, tuple(_filled_rows(path, rows, top, names[top])))


def label(code: str) -> str:
    """As a heading, the code goes with the file when it is sorted, copied or saved as a workbook."""
    return f"sheet {code}"


def _code_in(title: str) -> str:
    return as_printed(heading(title).removeprefix("sheet")) if heading(title).startswith("sheet") else ""


def _filled_rows(path: Path, rows: Mapping[int, list[str]], top: int, names: list[str]) -> Iterator[Override]:
    titles = ["" if _code_in(title) else title.strip() for title in rows[top]]
    for number, row in rows.items():
        cells = dict.fromkeys(COLUMNS, "") | {
            name: cell.strip() for name, cell in zip(names, row, strict=True) if name
        }
        override = Override(f"{path}, row {number}", **cells)
        if number <= top or row == rows[top]:
            continue
        _check_column_of_marks(override)
        if not (override.marks or override.note or override.same_as):
            continue
        if any(cell.strip() and not title for title, cell in zip(titles, row, strict=True)):
            raise override.error("A cell has no heading.", "Put text or a number with a comma in quotes.")
        if override.marks.isdecimal() and override.note.isdecimal():
            raise override.error(
                "The note is a number, perhaps from a decimal comma.", "Use a decimal point."
            )
        if not override.student:
            raise override.error("It names no student.", f"Give an id, or {EVERYBODY} for everybody.")
        yield override


def _check_column_of_marks(override: Override) -> None:
    """A mark that is typed one column off would change nothing."""
    for column, cell in (("note", override.note), ("step", override.step)):
        if not override.marks and re.fullmatch(r"[-+]?[\d.,]*\d(?: ?/ ?[\d.,]+)?", cell):
            cause = f"The column '{column}' holds the number {quoted(cell)}, and 'marks' is empty."
            raise override.error(cause, "Move it to 'marks' if it is the mark, or else delete it.")


def same_as(overrides: Iterable[Override]) -> dict[str, str]:
    """The student whom the teacher names for each account, file or paper."""
    students: dict[str, str] = {}
    for one in (one for one in overrides if one.same_as):
        earlier = students.setdefault(one.same_as.lstrip("'"), one.student)
        if plain_id(earlier) != plain_id(one.student):
            cause = f"An earlier row gives {quoted(one.same_as)} to {quoted(earlier)}."
            raise one.error(cause, "Keep one of them.")
    return students


def _check_headings(names: list[str], place: str) -> None:
    """Without its column for the step, a row would set the mark of the whole problem."""
    for name in COLUMNS[:4]:
        if names.count(name) != 1:
            raise InputError(f"It needs exactly one column '{name}'.", _LAYOUT, place)


def apply(overrides: Iterable[Override], results: Sequence[Result]) -> list[Result]:
    by_person = {result.person: result for result in results}
    directory = Directory(by_person)
    own: dict[Person, dict[Part, Regrade]] = defaultdict(dict)
    common: dict[Person, dict[Part, Regrade]] = defaultdict(dict)
    for override in overrides:
        if not (override.marks or override.note):
            continue
        if override.student == EVERYBODY:
            for result in _everybody_with(override, results):
                _add(common[result.person], override, result)
        else:
            person = _student(override, directory)
            _add(own[person], override, by_person[person])
    return [_regraded(result, _merged(common[result.person], own[result.person])) for result in results]


def _merged(common: Mapping[Part, Regrade], own: Mapping[Part, Regrade]) -> dict[Part, Regrade]:
    """A student's own mark outranks the one for everybody. Their own note alone is added to it."""
    merged = {**common, **own}
    for part in common.keys() & own.keys():
        mine, shared = own[part], common[part]
        if mine.marks is None or shared.marks is None:
            marks = shared.marks if mine.marks is None else mine.marks
            merged[part] = Regrade(marks, f"{shared.note} {mine.note}".strip())
    return merged


def _regraded(result: Result, regrades: dict[Part, Regrade]) -> Result:
    if not regrades:
        return result
    # What a paper's marker has set stands, unless the teacher sets another mark.
    return replace(
        result, regrades=_merged(result.regrades, regrades), notes=(*result.notes, note("regraded"))
    )


def _everybody_with(override: Override, results: Sequence[Result]) -> list[Result]:
    """Only work that was marked: a mark for one step must not turn a missing file into a low score."""
    marked = [result for result in results if result.reports]
    asked = [result for result in marked if _step_in(override.step, _task_of(override, result))]
    return asked or marked


def _student(override: Override, directory: Directory) -> Person:
    if person := directory.find(override.student):
        return person
    several = directory.named(override.student)
    cause = f"{'Several students are' if several else 'No student is'} called {quoted(override.student)}."
    raise override.error(cause, "Copy the id from the column 'student' of grades.csv.")


def _add(regrades: dict[Part, Regrade], override: Override, result: Result) -> None:
    part, most = _part(override, result)
    if part in regrades:
        raise override.error("An earlier row is for the same student and part.", "Keep one of them.")
    marks = marks_in(override.marks)
    if override.marks and (marks is None or marks > most):
        remedy = f"Give the new mark for this part: a number from 0 to {shown(most)}."
        raise override.error(f"The marks are {quoted(override.marks)}.", remedy)
    regrades[part] = Regrade(marks, override.note)


def _part(override: Override, result: Result) -> tuple[Part, Fraction]:
    """The part that is meant, and what it is worth."""
    if not (override.exercise or override.step):
        return WHOLE, result.max_score
    if result.sheet is None:
        raise override.error(
            "It is not known which sheet this student had.", "Leave exercise and step empty."
        )
    task = _task_of(override, result)
    if task is None:
        ids = ", ".join(task.exercise.id for task in result.sheet)
        raise override.error(
            f"The sheet has no exercise {quoted(override.exercise)}.", f"Choose from: {ids}."
        )
    id, marks = task.exercise.id, task.exercise.marks
    if not override.step:
        return (id, ""), task.exercise.worth
    if step := _step_in(override.step, task):
        return (id, step), marks[step]
    raise override.error(
        f"Exercise {id} does not ask {quoted(override.step)}.", suggestion(override.step, [*marks])
    )


def _task_of(override: Override, result: Result) -> Task | None:
    return next(
        (one for one in result.sheet or () if plain_id(one.exercise.id) == plain_id(override.exercise)), None
    )


def _step_in(text: str, task: Task | None) -> str | None:
    """By its name, or by its letter on the sheet."""
    letters = task.exercise.letters if task else {}
    name = canonical(text.strip("() "))
    return name if name in letters else next((step for step in letters if letters[step] == name), None)


def starter(results: Iterable[Result], code: str) -> bytes:
    """A row for each thing that needs a look or a mark. It does nothing until something is typed into it."""
    rows: list[Sequence[str]] = [(*COLUMNS, label(code))]
    for result in results:
        rows += [(result.person.id, "", "", "", "", "", "")] * (result.status == "unreadable")
        rows += [
            (result.person.id, one.exercise.id, step, "", "", "", "") for one, step in result.doubtful_steps
        ]
        rows += [(result.person.id, id, step, "", "", "", "") for id, step in result.waiting]
    return table(rows)
