"""Reads each upload as an answer file, or says why it is none."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from html.parser import HTMLParser
from pathlib import PurePosixPath

from pcagen.checker.classroom.senders import Sender, brightspace_indexes, senders_of
from pcagen.checker.classroom.uploads import Upload
from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.model import ExerciseFile, Problem
from pcagen.checker.support import files
from pcagen.checker.support.command import progress
from pcagen.checker.support.errors import InputError, Line
from pcagen.checker.support.frozen import unique
from pcagen.checker.support.wording import say
from pcagen.checker.support.workers import in_parallel

_ANSWER_SUFFIXES = (".yaml", ".yml", ".txt", ".json")
# A file is read so quickly that fewer do not pay for a worker.
_FEWEST_EACH = 64
_RECEIPT_PART = re.compile(r"^(Submission Field|Comments|Files):\s*$", re.MULTILINE)
_NOTHING_TYPED = ("There is no student submission text", "There are no student comments")


@unique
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
        name = self.sender.file if self.sender else self.path.name
        return self.file is not None or name.lower().endswith(_ANSWER_SUFFIXES)


def read_submissions(
    uploads: Sequence[Upload], is_known: Callable[[Sender], bool], expected: Iterable[Problem] = ()
) -> list[Submission]:
    """What an LMS adds of its own is left out. Workers need not send back the `expected` problems."""
    indexes = brightspace_indexes(uploads)
    uploads = [upload for upload in uploads if upload.path not in indexes]
    senders = senders_of(uploads, is_known)
    with_files = {(sender.id, sender.time) for sender in senders if sender and sender.file}
    # Workers would share one position in a zip, so they do not open it.
    contents = [*map(_content, uploads)]

    def read(at: int) -> Submission | None:
        sender = senders[at]
        # Beside a student's file, Moodle also puts the editor that they left empty, and Blackboard a receipt.
        may_be_empty = sender is not None and (
            sender.lms != "Blackboard" or (sender.id, sender.time) in with_files
        )
        return _read(uploads[at], contents[at], sender, may_be_empty)

    submissions = in_parallel(read, len(uploads), expected, _FEWEST_EACH)
    return list(filter(None, progress(submissions, "Reading", len(uploads))))


def _content(upload: Upload) -> bytes | InputError:
    try:
        return upload.refusal or upload.content()
    except InputError as error:
        return error


def _read(
    upload: Upload, content: bytes | InputError, sender: Sender | None, may_be_empty: bool
) -> Submission | None:
    time = sender.time if sender else upload.modified
    try:
        if isinstance(content, InputError):
            raise content
        text = files.decode(content, "")
        if sender and not sender.file:
            text = _EditorText.of(_typed_on_receipt(text) if sender.lms == "Blackboard" else text)
            if not text and may_be_empty:
                return None
        file = read_text(text, "", submission=True)
    except InputError as error:
        # Any other place is a path, which the student is not to see.
        trouble = str(InputError(error.cause, error.remedy, error.place if type(error.place) is Line else ""))
        return Submission(upload.path, sender, time, None, trouble)
    return Submission(upload.path, sender, time, file)


def _typed_on_receipt(receipt: str) -> str:
    """The text that a student gave Blackboard or, failing that, their comment."""
    _, *pieces = _RECEIPT_PART.split(receipt)
    texts = (text.strip() for title, text in zip(pieces[::2], pieces[1::2], strict=True) if title != "Files")
    return next((text for text in texts if text and not text.startswith(_NOTHING_TYPED)), "")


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
