"""Where the checker's sentences come from. They are entries of the tables in templates/."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from functools import cache

from pcagen.templates.phrases import ENGLISH, Phrasebook

_IN_USE: ContextVar[Phrasebook | None] = ContextVar("phrasebook", default=None)


@cache
def phrasebook_of(language: str) -> Phrasebook:
    # The browser has no YAML reader, and brings its own tables.
    from pcagen.templates.tables import Tables

    return Phrasebook(Tables(language=language).table, language)


def phrasebook() -> Phrasebook:
    return _IN_USE.get() or phrasebook_of(ENGLISH)


def say(key: str, /, **values: object) -> str:
    return phrasebook().say(key, **values)


def speak(phrases: Phrasebook) -> None:
    """From now on the checker's sentences are those of `phrases`."""
    _IN_USE.set(phrases)


@contextmanager
def speaking(phrases: Phrasebook) -> Iterator[None]:
    """Inside this block the checker's sentences are those of `phrases`."""
    token = _IN_USE.set(phrases)
    try:
        yield
    finally:
        _IN_USE.reset(token)


def in_language(language: str) -> AbstractContextManager[None]:
    """A file that names no language leaves the one that is being spoken."""
    return speaking(phrasebook() if language in ("", phrasebook().language) else phrasebook_of(language))
