"""Errors, divided by who can put them right."""

import unicodedata
from collections.abc import Sequence


class InputError(Exception):
    """A file or an option cannot be used. Commands print it as one message and exit with 2."""

    exit_code = 2

    def __init__(self, cause: str, remedy: str = "", place: str = "") -> None:
        super().__init__(cause, remedy, place)
        self.cause = cause
        self.remedy = remedy
        self.place = place

    def __str__(self) -> str:
        message = f"{self.place}: {self.cause}" if self.place else self.cause
        return printable(f"{message} {self.remedy}".strip())


class BrokenProblemError(InputError):
    """A problem's givens are impossible, or what it or its key states does not hold."""

    exit_code = 3


class UnreadableError(Exception):
    """One typed entry is not understood. The other entries of its file still count."""


def printable(text: str) -> str:
    """Text for a terminal: control and direction characters are spelt out, so they cannot act."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else " " if unicodedata.category(char) == "Zs" else ascii(char)[1:-1]
        for char in text
    )


def quoted(text: str, longest: int = 40) -> str:
    """A user's text inside a message."""
    text = " ".join(text.split())
    return "'" + printable(text if len(text) <= longest else text[: longest - 1] + "…") + "'"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def suggestion(word: str, known: Sequence[str]) -> str:
    """The remedy for a name that is not among the known ones."""
    from difflib import get_close_matches

    nearest = get_close_matches(word.lower(), known, n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(known)}."
