"""Where the checker's sentences come from. They are entries of the tables in templates/."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from pcagen.templates.phrases import Phrasebook

_IN_USE: ContextVar[Phrasebook | None] = ContextVar("phrasebook", default=None)


@cache
def _built_in() -> Phrasebook:
    # The browser has no YAML reader, and brings its own tables.
    from pcagen.templates.tables import Tables

    return Phrasebook(Tables().table)


def phrasebook() -> Phrasebook:
    return _IN_USE.get() or _built_in()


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
