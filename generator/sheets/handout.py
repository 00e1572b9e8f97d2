"""Writes the folder of a sheet: student/ to hand out, and teacher/ to keep."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pcagen.checker.classroom.roster import folder_of
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.model import Audience, Exercise
from pcagen.checker.support.errors import InputError
from pcagen.generator.engine.key import keyed
from pcagen.generator.formats import FORMATS, USUAL_FORMATS
from pcagen.generator.formats.document import Document, Page
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.answer_file import blank_answers
from pcagen.generator.sheets.marking_scheme import marking_scheme
from pcagen.generator.sheets.press import Press
from pcagen.templates.environment import Wording

KEY = "teacher/key.yaml"
ALL_SHEETS = "all-sheets"
LATE_SHEETS = "late-sheets"


@dataclass(frozen=True)
class Handout:
    page: Page
    audience: Audience
    graded: bool
    wording: Wording


def write_sheets(
    press: Press,
    handout: Handout,
    sheets: Iterable[Sequence[Exercise]],
    names: Mapping[str, str],
    together: str,
) -> list[Exercise]:
    """Returns the exercises of the key. `together` is the stem of the one PDF of a class's sheets."""
    key: list[Exercise] = []
    printed: list[Document] = []
    for exercises in sheets:
        answered = [keyed(exercise) for exercise in exercises]
        key += answered
        printed.append(_write_one(press, handout, answered, names))
    if handout.audience != "everybody":
        press.print_together(printed, "teacher/", together)
    if handout.audience == "versions":
        page = replace(titled(handout.page, "scheme", handout.wording), compact=True)
        press.print(marking_scheme(key, page, handout.wording), "teacher/", "marking-scheme")
    press.finish()
    return key


def written_earlier(folder: Path) -> list[Path]:
    """Lists the files of the run whose key is in the folder, which must not stay beside a new key.

    Only that key says which they are, so a teacher's own files are left alone.
    """
    try:
        key = read_file(folder / KEY)
    except InputError:
        return [path for path in [folder / KEY] if path.is_file()]
    typed = key.options.get("format", "").lower()
    formats = [format for format in FORMATS if format in typed] or USUAL_FORMATS
    teacher = folder / "teacher"
    paths = [folder / KEY]
    if "pdf" in formats and key.audience != "everybody":
        paths += [teacher / f"{ALL_SHEETS}.pdf", teacher / f"{LATE_SHEETS}.pdf"]
        paths += teacher.glob(f"{LATE_SHEETS}-[0-9]*.pdf")
    stems = [teacher / "marking-scheme"] if key.audience == "versions" else []
    for own in [*map(folder_of, key.students)] or [""]:
        paths.append(folder / "student" / own / "answer.yaml")
        stems += [folder / "student" / own / "sheet", teacher / own / "solutions"]
    for stem in stems:
        paths += [stem.with_suffix(f".{format}") for format in formats]
        figures = stem.with_name(f"{stem.name}-figures")
        paths += [*figures.glob("problem-*"), figures / "words.pdf"]
    return [path for path in paths if path.is_file()]


def _write_one(
    press: Press, handout: Handout, exercises: Sequence[Exercise], names: Mapping[str, str]
) -> Document:
    student, wording = exercises[0].student, handout.wording
    name = names.get(student, "")
    if handout.audience == "versions":
        page = replace(handout.page, version=student)
    else:
        page = replace(handout.page, student=student, name=name)
    own = f"{folder_of(student)}/" if student else ""
    sheet = documents.sheet(exercises, replace(titled(page, "sheet", wording), name_line=True), wording)
    press.print(sheet, f"student/{own}", "sheet")
    press.stage.write(
        f"student/{own}answer.yaml", blank_answers(exercises, wording, student, name, handout.graded)
    )
    solutions = documents.solutions(exercises, titled(page, "solutions", wording), wording)
    press.print(solutions, f"teacher/{own}", "solutions")
    return sheet


def titled(page: Page, kind: str, wording: Wording) -> Page:
    titles = wording.table("titles.yaml")
    return replace(page, title=f"{page.title or titles['default']}{titles[kind]}")
