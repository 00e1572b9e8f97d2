"""What an earlier run left in a sheet's folder. Only its key says which files are its own."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path

from pcagen.checker.classroom.people import folder_of
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.exercise_file.sheet_code import code_of
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.model import ExerciseFile
from pcagen.checker.support.errors import InputError
from pcagen.generator.formats import FORMATS, USUAL_FORMATS
from pcagen.generator.sheets.handout import ALL_SHEETS, ANSWERS, KEY, LATE_SHEETS, MARKING_PAGE, PLAN, SCHEME


class EarlierRun:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def key(self) -> ExerciseFile:
        """It has no exercises if there is none to be read."""
        try:
            return read_file(self.folder / KEY)
        except InputError:
            return ExerciseFile(())

    @cached_property
    def codes(self) -> set[str]:
        """The code that follows from each student's problems."""
        sheets = defaultdict(list)
        for exercise in filter(lambda one: one.problem, self.key.exercises):
            sheets[exercise.student].append(exercise)
        return set(map(code_of, sheets.values()))

    def answered(self) -> set[Path]:
        """The answer files that somebody has typed into."""
        paths = (self.folder / "student" / own / ANSWERS for own in self._own_folders)
        return {path for path in paths if path.is_file() and _has_answers(path)}

    def files(self) -> list[Path]:
        """These must not stay beside a new key. A teacher's own files are not among them."""
        key, folder, teacher = self.key, self.folder, self.folder / "teacher"
        typed = key.options.get("format", "").lower()
        formats = [format for format in FORMATS if format in typed] or USUAL_FORMATS
        paths = [folder / KEY, folder / PLAN, *[folder / MARKING_PAGE] * bool(key.exercises)]
        if "pdf" in formats and key.audience != "everybody":
            paths += [teacher / f"{ALL_SHEETS}.pdf", teacher / f"{LATE_SHEETS}.pdf"]
            paths += teacher.glob(f"{LATE_SHEETS}-[0-9]*.pdf")
        stems = [teacher / SCHEME] if key.exercises else []
        for own in self._own_folders:
            paths.append(folder / "student" / own / ANSWERS)
            stems += [folder / "student" / own / "sheet", teacher / own / "solutions"]
        for stem in stems:
            paths += [stem.with_suffix(f".{format}") for format in formats]
            figures = stem.with_name(f"{stem.name}-figures")
            paths += [*figures.glob("problem-*"), figures / "words.pdf"]
        return [path for path in paths if path.is_file()]

    @property
    def _own_folders(self) -> list[str]:
        return [*map(folder_of, self.key.students)] or [""] * bool(self.key.exercises)


def _has_answers(path: Path) -> bool:
    try:
        exercises = read_file(path).exercises
    except InputError:
        # It was readable when it was written.
        return True
    return not all(is_blank(text) for one in exercises for text in one.answer.values())
