"""What keeps users' text from being read as Markdown."""

import string
from collections.abc import Iterable
from functools import lru_cache
from numbers import Number

from pcagen.templates.phrases import SPACES

_ESCAPES = str.maketrans({mark: "\\" + mark for mark in string.punctuation})


class Markdown(str):
    """Finished Markdown, which a template inserts as it is."""

    __slots__ = ()


class Tex(str):
    """LaTeX maths without its dollar signs, which a template inserts as it is. Never users' text."""

    __slots__ = ()


def as_markdown(value: object) -> str:
    if isinstance(value, (Markdown, Tex)):
        return value
    return str(value) if not isinstance(value, str) and isinstance(value, Number) else _escaped(str(value))


@lru_cache(maxsize=2048)
def _escaped(text: str) -> str:
    return SPACES.sub(" ", text).translate(_ESCAPES)


def concatenated(pieces: Iterable[str]) -> Markdown:
    return Markdown("".join(pieces))


def joined(values: Iterable[object], separator: str = "") -> Markdown:
    return Markdown(separator.join(map(as_markdown, values)))


def inline_maths(value: object) -> Markdown:
    return Markdown(f"${as_markdown(value)}$")


def trimmed(value: object) -> Markdown:
    return Markdown(as_markdown(value).strip())
