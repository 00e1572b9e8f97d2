"""A teacher's sentences hold signs that YAML acts on. No question may lose its end that way."""

import re
from collections.abc import Container

from pcagen.checker.support.errors import InputError, Line, quoted
from pcagen.checker.support.names import canonical

# Only a teacher's file has these keys.
OWN_WORDS = ("markdown", "solution")
_REMEDY = "Put the text between single quotes, and double each single quote inside it."
# What stands between a comma and the next one has no colon, so it is not an entry of its own.
_CUT = r" (#)|(,)[^:,{}]*[^\s:,{}] *[,}]"


def refuse_cut(name: str, rest_of_line: str, place: Line) -> None:
    """`rest_of_line` follows a text without quotes. Two spaces before a # show that a comment is meant."""
    if found := re.match(_CUT, rest_of_line):
        cause = f"YAML ends the text of '{name}' at '{found[1] or found[2]}', before {quoted(rest_of_line)}."
        comment = " Before a comment, put two spaces." if found[1] else ""
        raise InputError(cause, _REMEDY + comment, place)


def refuse_misread(line: str, prose: Container[str], place: Line) -> None:
    """Names the cause, if YAML gave up at this line because of a sign in a sentence."""
    found = re.match(r"""[ -]*(\w+): +([\[{*&@`%].*|'.*'.*'.*|[^'"].*:(?: .*)?)$""", line)
    if found and canonical(found[1]) in prose:
        raise InputError(f"YAML takes a sign in {quoted(found[2])} for its own.", _REMEDY, place)
