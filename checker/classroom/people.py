"""The people of a class, and how to find one by an id or a name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from pcagen.checker.classroom.gradebook import Account
from pcagen.checker.classroom.notes import Note
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.support.output import file_name

_MOST_WORDS = 12


@dataclass(eq=False)
class Person:
    """Filled in while the submissions are handed to their owners."""

    id: str
    name: str = ""
    on_roster: bool = False
    accounts: list[Account] = field(default_factory=list)
    submissions: list[Submission] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.name != self.id else self.id


def plain_id(text: str) -> str:
    """Without what a spreadsheet or a typist changes: case, outer spaces, leading zeros, an apostrophe."""
    text = unicodedata.normalize("NFC", text).strip().lstrip("'").casefold()
    whole = text.removesuffix(".0")
    return (whole.lstrip("0") or "0") if whole.isdecimal() else text


def _words_of(name: str) -> list[str]:
    letters = (
        char for char in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(char)
    )
    return re.findall(r"[^\W_]+", "".join(letters))


@lru_cache(maxsize=32768)
def spellings(name: str) -> frozenset[str]:
    """Each LMS drops its own choice of spaces and punctuation, and Canvas puts the family name first."""
    words = _words_of(name)[:_MOST_WORDS]
    return frozenset("".join(words[start:] + words[:start]) for start in range(len(words)))


def may_be_called(name: str, other: str) -> bool:
    """People sign with a short form of their name, so one word in common is enough."""
    first, second = _words_of(name), _words_of(other)
    pairs = ((first, "".join(second)), (second, "".join(first)))
    return not (first and second) or any(
        word in whole for words, whole in pairs for word in words if word[1:]
    )


class Directory:
    def __init__(self, people: Iterable[Person]) -> None:
        self._exact: dict[str, Person] = {}
        self._ids: dict[str, list[Person]] = defaultdict(list)
        self._other_ids: dict[str, list[Person]] = defaultdict(list)
        self._names: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            self._add(person)

    def _add(self, person: Person) -> None:
        self._exact[person.id] = person
        self._ids[plain_id(person.id)].append(person)
        others = [file_name(person.id), *(id for one in person.accounts for id in (one.id, *one.aliases))]
        for id in set(map(plain_id, others)):
            self._other_ids[id].append(person)
        for spelling in spellings(person.name).union(*(spellings(one.name) for one in person.accounts)):
            self._names[spelling].append(person)

    def with_id(self, id: str) -> Person | None:
        if not id or id in self._exact:
            return self._exact.get(id)
        found = self._ids.get(plain_id(id)) or self._other_ids.get(plain_id(id), [])
        return found[0] if len(found) == 1 else None

    def named(self, name: str) -> list[Person]:
        found = (person for spelling in sorted(spellings(name)) for person in self._names.get(spelling, ()))
        return list(dict.fromkeys(found))

    def find(self, text: str) -> Person | None:
        """By an id, or by a name that only one person has."""
        person = self.with_id(text)
        named = [person] if person else self.named(text)
        return named[0] if len(named) == 1 else None
