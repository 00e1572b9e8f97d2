"""The language that a file names. It is found first, so that even a broken file is answered in it."""

import re

from pcagen.checker.support.errors import InputError, Line, quoted
from pcagen.templates.phrases import ENGLISH
from pcagen.templates.tables import OWN_LANGUAGES, languages

# Mail may have quoted the line. A key's `options` have one like it, which ends in a comma.
_LINE = r"""(?mi)^[> \t]*+language: *+["']?([\w-]++)["']? *+(?:#.*)?\r?$"""


def known_language(code: str, place: str | Line = "") -> str:
    """The code as the language's folder spells it."""
    known = [ENGLISH, *languages()]
    for one in known:
        if one.lower() == code.lower():
            return one
    remedy = f"Choose from {', '.join(known)}. For a translation of your own, set {OWN_LANGUAGES}."
    raise InputError(f"There is no language {quoted(code)}.", remedy, place)


def language_of(text: str, source: str, lenient: bool = False) -> str:
    """It is empty if the file names none or, if `lenient`, an unknown one."""
    # The pattern is slow on a large key.
    found = re.search(_LINE, text) if "anguage:" in text else None
    try:
        return known_language(found[1], Line(source, text.count("\n", 0, found.start()) + 1)) if found else ""
    except InputError:
        if lenient:
            return ""
        raise
