"""Errors, divided by who can put them right."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

from pcagen.checker.support.wording import in_language, phrasebook, say
from pcagen.templates.phrases import NO_BREAK_SPACES


class Line(NamedTuple):
    """A place in a file. A file that was handed in has no name here, since its path is the teacher's."""

    file: str
    number: int

    def __str__(self) -> str:
        # A value that a program gave has a name, and no line.
        if not self.number:
            return self.file
        entry = "file_and_line" if self.file else "line"
        return say(f"checker/errors.{entry}", file=self.file, line=self.number)


class InputError(Exception):
    """A file or an option cannot be used. Commands print it as one message and exit with 2."""

    exit_code = 2

    def __init__(self, cause: str, remedy: str = "", place: str | Line = "") -> None:
        super().__init__(cause, remedy, place)
        self.cause = cause
        self.remedy = remedy
        self.place = place
        # The rest of the message is made later, and must be in the language of its cause.
        self.language = phrasebook().language

    @classmethod
    def worded(cls, key: str, place: str | Line = "", /, **values: object) -> Self:
        """From an entry of the wording that has a `cause` and a `remedy`."""
        return cls(say(f"{key}.cause", **values), say(f"{key}.remedy", **values), place)

    def __str__(self) -> str:
        message = f"{self.cause} {self.remedy}".strip()
        with in_language(self.language):
            placed = (
                say("checker/errors.placed", place=self.place, message=message) if self.place else message
            )
        return printable(placed)

    def announced(self) -> str:
        with in_language(self.language):
            return say("checker/errors.error", message=self)


class BrokenProblemError(InputError):
    """A problem's givens are impossible, or what it or its key states does not hold."""

    exit_code = 3


class UnreadableError(Exception):
    """One typed entry is not understood. The other entries of its file still count."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Puts `place` before that of any InputError that is raised inside."""
    try:
        yield
    except InputError as error:
        if place:
            error.place = f"{place}: {error.place}" if error.place else place
        raise


def disk_error(error: OSError) -> InputError:
    return InputError.worded(
        "checker/errors.system", str(error.filename or ""), reason=error.strerror or error
    )


def printable(text: str) -> str:
    """Text for a terminal: control and direction characters are spelt out, so they cannot act."""
    return text if text.isprintable() else "".join(map(_harmless, text))


def _harmless(char: str) -> str:
    if char.isprintable() or char in NO_BREAK_SPACES:
        return char
    return " " if unicodedata.category(char) == "Zs" else ascii(char)[1:-1]


def quoted(text: str, longest: int = 40) -> str:
    """Quotes a user's text for a message, and shortens it."""
    text = " ".join(text.split())
    return say("language.quoted", text=printable(text if len(text) <= longest else text[: longest - 1] + "…"))


def counted(count: int, noun: str) -> str:
    """An English plural, so only for messages that a teacher reads."""
    return f"{count} {noun}{'s' * (count != 1)}"


def suggestion(word: str, known: Sequence[str]) -> str:
    """The remedy for a name that is not among the known ones."""
    from difflib import get_close_matches

    nearest = get_close_matches(word.lower(), known, n=1)
    if nearest:
        return say("checker/errors.nearest", name=nearest[0])
    return say("checker/errors.choices", names=", ".join(known))
