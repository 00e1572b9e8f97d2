"""Sentences by key, and what users' text may put into them. The browser runs this module too."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

ENGLISH = "en"
# French ties a colon or a question mark to its word with these, so that no line starts with one.
NO_BREAK_SPACES = "\u00a0\u202f"
SPACES = re.compile(rf"[^\S{NO_BREAK_SPACES}]+")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Numbers(str):
    """Numbers with points and commas, as a program reads them. A sentence gives them its language's marks."""

    __slots__ = ()


class Phrasebook:
    """The key `steps/mean.hint` names the entry `hint` of the table steps/mean.yaml."""

    def __init__(self, table: Callable[[str], Mapping[str, Any]], language: str = ENGLISH) -> None:
        self.table = table
        self.language = language
        self._entries: dict[str, Any] = {}

    def entry(self, key: str) -> Any:
        if key not in self._entries:
            name, *path = key.split(".")
            found: Any = self.table(f"{name}.yaml")
            for part in path:
                found = found[part]
            self._entries[key] = found
        return self._entries[key]

    def say(self, key: str, /, **values: object) -> str:
        """An entry with the forms `one` and `other` is chosen by the value `count`."""
        entry = self.entry(key)
        if not isinstance(entry, str):
            # A form that does not print its count says "one" in words, which is untrue of 0 or 1,5.
            count = values["count"]
            is_one = self.is_singular(count) if "{count}" in entry["one"] else str(count) == "1"
            entry = entry["one" if is_one else "other"]
        if self.has_decimal_comma:
            values |= {name: self.numbers(one) for name, one in values.items() if isinstance(one, Numbers)}
        return filled(entry, **values)

    def marks(self, table: str, marks: str) -> str:
        """A part's worth, from a table's entries `one_mark` and `marks`."""
        return self.say(
            f"{table}.{'one_mark' if self.is_singular(marks) else 'marks'}", marks=self.numbers(marks)
        )

    def is_singular(self, count: object) -> bool:
        pattern = r"[01]([.,]\d+)?" if self.entry("language.singular") == "below-two" else "1"
        return bool(re.fullmatch(pattern, str(count)))

    @cached_property
    def has_decimal_comma(self) -> bool:
        return self.language != ENGLISH and self.entry("language.decimal_mark") == "comma"

    def numbers(self, text: str) -> str:
        """Numbers that we have printed with points and commas, as the language writes them: [0,5; 2]."""
        return re.sub(r"(?<=\d)\.(?=\d)", ",", text.replace(", ", "; ")) if self.has_decimal_comma else text

    def words(self, key: str) -> list[str]:
        """An entry that lists words between commas."""
        return [word.strip() for word in self.entry(key).split(",") if word.strip()]

    def choice_words(self, options: Iterable[str]) -> dict[str, str]:
        """What a student is told to type for each option. Letters and the names of steps stay as they are."""
        names = {option: option for option in options}
        if names.keys() <= self.entry("checker/choices").keys():
            return {option: self.words(f"checker/choices.{option}")[0] for option in names}
        return names

    def answer(self, text: str) -> str:
        """An answer of a key, or a choice that was read, as a student would type it."""
        is_as_we_print = ";" not in text and not re.search(r"\d,\d", text)
        return self.numbers(self.choice_words([text])[text]) if is_as_we_print else text


def one_line(text: str) -> str:
    """Without control characters, or those that would turn the direction of the text around them."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text))


def squeezed(text: str) -> str:
    """With one plain space for each run of spaces and line breaks. No-break spaces stay."""
    return SPACES.sub(" ", text).strip()


def filled(pattern: str, /, **values: object) -> str:
    """A phrase with its {names} filled in. Unlike str.format, this cannot fail or reach attributes."""
    text, places = places_in(pattern)
    for name, after in places:
        text += f"{values[name]!s}{after}" if name in values else f"{{{name}}}{after}"
    return text


@lru_cache(maxsize=4096)
def places_in(pattern: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The text before the first {name}, and each name with the text that follows it."""
    start, *rest = _PLACEHOLDER.split(pattern)
    return start, tuple(zip(rest[::2], rest[1::2], strict=True))
