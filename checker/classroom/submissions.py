"""Reads each upload as an answer file, or says why it is none."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from html.parser import HTMLParser
from pathlib import PurePosixPath

from pcagen.checker.classroom.senders import Sender, senders_of
from pcagen.checker.classroom.uploads import Upload
from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.model import ExerciseFile
from pcagen.checker.support import files
from pcagen.checker.support.command import progress
from pcagen.checker.support.errors import InputError, Line
from pcagen.checker.support.wording import say

_ANSWER_SUFFIXES = (".yaml", ".yml", ".txt", ".json")


@dataclass(frozen=True, eq=False)
class Submission:
    path: PurePosixPath
    sender: Sender | None
    # None where a zip gives the time of the download instead.
    time: datetime | None
    file: ExerciseFile | None
    # Why there is no `file`.
    trouble: str = ""

    @property
    def name(self) -> str:
        """The name that the student gave the file."""
        return self.sender.file or say("checker/files.online_text") if self.sender else self.path.name

    @property
    def student(self) -> str:
        """The id or the version that the file states."""
        if self.file is None:
            return ""
        owners = {exercise.student for exercise in self.file.exercises} - {""}
        return self.file.student or (owners.pop() if len(owners) == 1 else "")

    @property
    def signed(self) -> str:
        """The name that the file states."""
        return self.file.name if self.file else ""

    @property
    def answers(self) -> dict[tuple[str, str], str]:
        exercises = self.file.exercises if self.file else ()
        return {
            (one.id, step): text
            for one in exercises
            for step, text in one.answer.items()
            if not is_blank(text)
        }

    @property
    def is_meant_as_answers(self) -> bool:
        """A scan of the working, or a covering message, is not meant as answers."""
        return self.file is not None or self.path.suffix.lower() in _ANSWER_SUFFIXES


def read_submissions(uploads: Sequence[Upload]) -> list[Submission]:
    pairs = zip(uploads, senders_of([upload.path for upload in uploads]), strict=True)
    return list(filter(None, (_read(*pair) for pair in progress(pairs, "Reading", len(uploads)))))


def _read(upload: Upload, sender: Sender | None) -> Submission | None:
    typed_online = sender is not None and not sender.file
    time = None if typed_online or (sender and sender.lms == "Canvas") else upload.modified
    try:
        if refusal := upload.refusal:
            raise refusal
        text = files.decode(upload.content(), "")
        # Beside a student's file, Moodle also puts the editor that they left empty.
        if typed_online and not (text := _EditorText.of(text)):
            return None
        file = read_text(text, "", submission=True)
    except InputError as error:
        # Any other place is a path, which the student is not to see.
        trouble = str(InputError(error.cause, error.remedy, error.place if type(error.place) is Line else ""))
        return Submission(upload.path, sender, time, None, trouble)
    return Submission(upload.path, sender, time, file)


class _EditorText(HTMLParser):
    """What a student pasted into an LMS's editor. Canvas puts a title and a heading above it."""

    _LINE_ENDS = ("p", "div", "br", "pre", "li")
    _HEADINGS = ("title", "h1")

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.in_heading = False

    @classmethod
    def of(cls, html: str) -> str:
        parser = cls()
        parser.feed(html.replace("<![", "&lt;!["))
        parser.close()
        return re.sub(r"\A\s+", "", "".join(parser.pieces))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.in_heading |= tag in self._HEADINGS
        self.pieces += ["\n"] * (tag in self._LINE_ENDS)

    def handle_endtag(self, tag: str) -> None:
        self.in_heading &= tag not in self._HEADINGS

    def handle_data(self, data: str) -> None:
        self.pieces += [data] * (not self.in_heading)
