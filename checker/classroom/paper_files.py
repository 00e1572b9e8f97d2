"""Reads the files that teacher/marking.html saves. Only --paper leads here, so no student's file can."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pcagen.checker.classroom.key import Key, Sheet
from pcagen.checker.classroom.marking import Part, Regrade
from pcagen.checker.classroom.spreadsheets import shown
from pcagen.checker.exercise_file.sheet_code import code_of
from pcagen.checker.model import PAPER_MARKS
from pcagen.checker.notation.spreadsheet_numbers import marks_in
from pcagen.checker.support import files, limits
from pcagen.checker.support.errors import InputError, quoted
from pcagen.checker.support.frozen import frozen

FORMAT = 1


@frozen
class Paper:
    """What one marker has entered of one student's paper."""

    path: Path
    marker: str
    student: str
    # The id or the version code under which the key has the sheet.
    owner: str
    # A part that the student left blank is "". One that the marker has not reached is absent.
    answers: Mapping[Part, str]
    by_hand: Mapping[Part, Regrade]


def paper_files(paths: Iterable[Path]) -> list[Path]:
    found: list[Path] = []
    for path in paths:
        inside = sorted(path.glob("*.json")) if path.is_dir() else [path]
        if not inside:
            raise InputError("This folder has no .json file.", "Put the markers' files into it.", str(path))
        found += inside
    return found


def refuse_as_submissions(paths: Iterable[Path]) -> None:
    """After `--paper *.json`, the shell leaves all files but the first as submissions."""
    for path in (one for one in paths if one.suffix == ".json"):
        with suppress(OSError), path.open("rb") as file:
            if PAPER_MARKS.encode() in file.read(2 * len(PAPER_MARKS)):
                remedy = "If it is a marker's, put --paper before it. It never counts as a submission."
                raise InputError("This is a file of the marking page.", remedy, str(path))


def read_papers(paths: Iterable[Path], key: Key) -> list[Paper]:
    """A browser saves all that it holds, so only its newest file counts, unless another has opened that."""
    newest: dict[str, tuple[str, list[Paper]]] = {}
    continued: list[tuple[str, str]] = []
    for path in paths:
        text = files.read_text(path, limits.KEY_BYTES)
        try:
            fields = json.loads(text)
            if int(fields[PAPER_MARKS]) > FORMAT:
                raise InputError("A newer pcagen made this file.", "Upgrade pcagen.", str(path))
            browser, saved, marker = _texts(fields, "browser", "saved", "marker")
            earlier = fields.get("continues", {})
            continued += zip(earlier.keys(), _texts(earlier, *earlier), strict=True)
            papers = [_paper(one, path, marker or path.name, key) for one in fields["papers"]]
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
            cause = "This is not a file as the marking page saves it."
            raise InputError(cause, "Save it again from teacher/marking.html.", str(path)) from None
        if browser not in newest or saved > newest[browser][0]:
            newest[browser] = saved, papers
    outdated = {browser for browser, until in continued if browser in newest and newest[browser][0] <= until}
    return [paper for browser, (_, papers) in newest.items() if browser not in outdated for paper in papers]


def _texts(fields: Mapping[str, Any], *names: str) -> Sequence[str]:
    """A missing text is empty. Half a character, which a browser may save, becomes a question mark."""
    return [str.encode(fields.get(name, ""), errors="replace").decode().strip() for name in names]


def _paper(fields: Mapping[str, Any], path: Path, marker: str, key: Key) -> Paper:
    student, owner, code = _texts(fields, "student", "sheet", "code")
    if not student:
        raise ValueError
    place, sheet = f"{path}, paper of {quoted(student)}", key.sheets.get(owner)
    if sheet is None or code != code_of(task.exercise for task in sheet):
        remedy = "Nobody was marked. Give the key.yaml from the folder of the page that saved this file."
        raise InputError("It was marked against other problems than the key's.", remedy, place)
    answers, by_hand = {}, {}
    for entry in fields["parts"]:
        id, step, answer, marks, note = _texts(entry, "problem", "step", "answer", "marks", "note")
        regrade = _regrade(sheet, (id, step), marks, note, place)
        if "answer" in entry:
            answers[id, step] = answer
        if marks or note:
            by_hand[id, step] = regrade
    return Paper(path, marker, student, owner, answers, by_hand)


def _regrade(sheet: Sheet, part: Part, marks: str, note: str, place: str) -> Regrade:
    id, step = part
    most = next((task.exercise.marks.get(step) for task in sheet if task.exercise.id == id), None)
    if most is None:
        cause = f"The key's problem {quoted(id)} does not ask {quoted(step)}."
        raise InputError(cause, "Save the file again from the page beside this key.", place)
    # The page shows marks rounded, so full marks may be typed as a little more or less than they are.
    given = most if marks == shown(most) else marks_in(marks)
    if marks and (given is None or given > most):
        cause = f"The marks for {quoted(step)} in problem {quoted(id)} are {quoted(marks)}."
        raise InputError(cause, f"Give a number from 0 to {shown(most)}.", place)
    return Regrade(given, note)
