"""Takes apart a list or a table as pcagen and most people write it, so that each entry is parsed only once.

A class types the same few entries again and again, and such a text has one reading under every convention.
"""

import re
from functools import lru_cache
from itertools import chain

from pcagen.checker.notation import number, values
from pcagen.checker.notation.errors import NotationError
from pcagen.checker.notation.number import Numeral
from pcagen.checker.notation.parser import Convention, parse

# An entry is a decimal, or is made of whole numbers and their roots, as -(3+2*sqrt(5))/4 is.
_ENTRY = re.compile(r"-?([0-9]++(?:\.[0-9]++)?)|-?(?:\(?(?:[0-9]++|sqrt\([0-9]++\))\)?(?:[-+*/](?!\Z)|\Z))++")


def plain_numbers(text: str) -> tuple[tuple[Numeral, ...], tuple[int, ...]] | None:
    """The numbers row by row, and their shape. It is None for any other text."""
    if text[:2] == "[[" and text[-2:] == "]]":
        rows = [row.split(", ") for row in text[2:-2].split("], [")]
        if len(set(map(len, rows))) > 1:
            return None
        shape: tuple[int, ...] = (len(rows), len(rows[0]))
        entries = [*chain(*rows)]
    elif text[:1] == "[" and text[-1] == "]":
        entries = text[1:-1].split(", ")
        shape = (len(entries),)
    else:
        entries, shape = [text], ()
    numbers = tuple(filter(None, map(_entry, entries)))
    return (numbers, shape) if len(numbers) == len(entries) else None


@lru_cache(maxsize=20_000)
def _entry(text: str) -> Numeral | None:
    if not (found := _ENTRY.fullmatch(text)):
        return None
    try:
        if found[1]:
            return number.negate(number.literal(found[1])) if text[0] == "-" else number.literal(text)
        return values.single(parse(text, Convention()))
    except NotationError:
        return None
