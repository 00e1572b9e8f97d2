"""What an earlier run left in the marks folder, and whether that was for the same sheet."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

from pcagen.checker.classroom.key import Key
from pcagen.checker.classroom.marking import Result
from pcagen.checker.classroom.spreadsheets import shown
from pcagen.checker.support.errors import InputError
from pcagen.checker.support.tables import read_table

# The overrides are not among them, since no run may replace those.
_OUTPUTS = ("grades.csv", "steps.csv", "report.html")
_OUTPUTS_FOR_AN_LMS = ("feedback-moodle.zip", "feedback-canvas.zip", "upload-moodle.csv", "upload-canvas.csv")


class EarlierMarks:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.grades = self._rows("grades.csv", {"student", "flags", "feedback"})

    def _rows(self, name: str, columns: set[str]) -> list[dict[str, str]]:
        with suppress(InputError):
            headings, *rows = read_table(self.folder / name) or [[]]
            if columns <= {*headings}:
                return [defaultdict(str, zip(headings, row, strict=False)) for row in rows if any(row)]
        return []

    @cached_property
    def files(self) -> list[Path]:
        """Its grades name its feedback, so a teacher's own files there are left alone."""
        feedback = [self.folder / "feedback" / Path(row["feedback"]).name for row in self.grades]
        paths = (
            *(self.folder / name for name in (*_OUTPUTS, *_OUTPUTS_FOR_AN_LMS)),
            *dict.fromkeys(feedback),
        )
        return [path for path in paths if path.is_file()]

    @property
    def regraded(self) -> set[str]:
        """Whom it regraded, so that a forgotten --overrides does not go unnoticed."""
        return {row["student"] for row in self.grades if "regraded" in row["flags"]}

    @property
    def code(self) -> str:
        return next((row["sheet"] for row in self.grades if row["sheet"]), "")

    def is_for_another(self, key: Key, results: Sequence[Result]) -> bool:
        """It is false where there was no earlier run."""
        if self.code:
            return self.code not in key.codes
        if key.code or not self.grades:
            # Release 0.1 wrote no code, and could not read a key that has one.
            return bool(self.grades)
        return not (self._has_title(key.title) and self._marked_the_same_work(results))

    def _has_title(self, title: str) -> bool:
        """Release 0.1 starts a student's feedback with the title, or else with these English words."""
        with suppress(OSError, UnicodeError, StopIteration):
            feedback = next(path for path in self.files if path.suffix == ".txt").read_text("utf-8-sig")
            return feedback.startswith(" ".join(title.split()) + "\n" if title else "Feedback for ")
        return True

    def _marked_the_same_work(self, results: Sequence[Result]) -> bool:
        """Marks without a code are this sheet's if most of its files still fare the same."""
        steps = defaultdict(list)
        for row in self._rows("steps.csv", {"student", "exercise", "cell", "step", "status"}):
            steps[row["student"]].append((row["exercise"], row["cell"], row["step"], row["status"]))
        earlier = {row["student"]: (row["file"], steps[row["student"]]) for row in self.grades if row["file"]}
        now = {shown(one.person.id): _work_of(one) for one in results if one.submission}
        telling = [id for id in earlier if any(status != "correct" for *_, status in steps[id])]
        if not telling:
            # Perfect work looks the same every week, so only its age can tell.
            telling = [*earlier]
            marked = datetime.fromtimestamp((self.folder / "grades.csv").stat().st_mtime)
            if any(one.submission and (one.submission.time or marked) > marked for one in results):
                return False
        return 2 * sum(earlier[id] == now.get(id) for id in telling) > len(telling)


def marks_among(paths: Sequence[Path]) -> list[Path]:
    """What earlier runs wrote anywhere in these folders, which is no student's work."""
    runs = (EarlierMarks(file.parent) for path in paths if path.is_dir() for file in path.rglob("grades.csv"))
    return [file for run in runs if run.grades for file in (*run.files, run.folder / "overrides.csv")]


def _work_of(result: Result) -> tuple[str, list[tuple[str, str, str, str]]]:
    assert result.submission
    return shown(str(result.submission.path)), [
        (shown(report.exercise.id), report.exercise.cell, step, verdict.status)
        for report in result.reports
        for step, verdict in report.answer.items()
    ]
