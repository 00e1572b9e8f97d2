"""Puts the English words for those of the student's language, so that one grammar reads both."""

import re
import unicodedata
from functools import lru_cache

from pcagen.checker.support.wording import phrasebook
from pcagen.templates.phrases import ENGLISH, Phrasebook

_TABLE = "checker/typed_words"


def unaccented(text: str) -> str:
    return (
        text
        if text.isascii()
        else re.sub("(?<=[a-zA-Z])[\u0300-\u0333]+", "", unicodedata.normalize("NFD", text))
    )


def in_english(text: str) -> str:
    """`22 und Wurzel aus 2` becomes `22 and sqrt 2`."""
    if phrasebook().language == ENGLISH:
        return text
    pattern, names = _dictionary(phrasebook())
    return pattern.sub(lambda found: names[(found.lastindex or 1) - 1], unaccented(text))


def in_own_words(word: str) -> str:
    """A message must not quote the English that `in_english` put there."""
    phrases = phrasebook()
    return phrases.words(f"{_TABLE}.{word}")[0] if word in phrases.entry(_TABLE) else word


@lru_cache(maxsize=8)
def _dictionary(phrases: Phrasebook) -> tuple[re.Pattern[str], list[str]]:
    """A pattern with a group for each word, the longest first, and the English for each group."""
    english = {
        unaccented(word): name for name in phrases.entry(_TABLE) for word in phrases.words(f"{_TABLE}.{name}")
    }
    words = sorted(english, key=len, reverse=True)
    groups = "|".join(f"({_pattern_of(word)})" for word in words)
    return re.compile(rf"(?i)(?<![^\W\d])(?:{groups})(?![^\W\d])"), [english[word] for word in words]


def _pattern_of(word: str) -> str:
    if len(word) == 1:
        # The Spanish for "and" is also a variable, and a label.
        return rf"(?<= ){re.escape(word)}(?= ++[^=:])"
    return r"[\s'’]+".join(map(re.escape, re.split(r"[\s'’]+", word)))
