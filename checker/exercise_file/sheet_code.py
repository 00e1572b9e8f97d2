"""The code by which answer files, keys and regrades tell one piece of work from another, such as K7M-2QX.

All versions of a sheet, and all of a roster's sheets, share one code.
"""

import re
from collections.abc import Iterable
from os import urandom

from pcagen.checker.model import Exercise, ExerciseFile

# Without vowels a code spells no word, and without 0 and 1 it is not misread.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_SYMBOLS = _LETTERS + "23456789"
PATTERN = f"[{_LETTERS}][{_SYMBOLS}]{{2}}-?[{_SYMBOLS}]{{3}}"


def random_code() -> str:
    """This is for a graded sheet. Any code that followed from its problems could be used to test a guess."""
    return _spelt(urandom(8))


def code_of(sheet: Iterable[Exercise]) -> str:
    """It follows from what an ordinary answer file shows anyway, so the same seed gives the same files.

    Overrides are labelled with it where a key has no code, so it must not change between releases.
    """
    # It loads OpenSSL, which most runs can do without.
    from hashlib import sha256

    lines = []
    for exercise in sheet:
        problem = exercise.givens
        lines += [" ".join(map(str, row)) for row in problem.stated_rows]
        lines += [" ".join((*choice.about, *choice.options)) for choice in problem.choices]
        lines.append(" ".join(sorted(exercise.parts)))
    return _spelt(sha256("\n".join(lines).encode()).digest())


def may_keep_code(key: ExerciseFile, graded: bool) -> bool:
    """A sheet that becomes graded needs a new code, since its old one follows from its problems."""
    return not graded or "graded" in key.options


def as_printed(typed: str) -> str:
    """A code may be typed in small letters, or without its hyphen. Other text is no code."""
    text = re.sub(r"[\W_]", "", typed).upper()
    return f"{text[:3]}-{text[3:]}" if re.fullmatch(PATTERN, text) else ""


def _spelt(digest: bytes) -> str:
    # A letter comes first, so that neither YAML nor a spreadsheet takes the code for a number.
    return as_printed(
        _LETTERS[digest[0] % len(_LETTERS)] + "".join(_SYMBOLS[one % len(_SYMBOLS)] for one in digest[1:6])
    )
