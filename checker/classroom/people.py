"""Decides who is who. Class lists, keys, gradebooks and files all compare ids and names by these rules."""

import hashlib
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from pcagen.checker.support.output import file_name

# Every sheet names its folders by these rules, and need not wait for the marking of a class to load.
if TYPE_CHECKING:
    from pcagen.checker.classroom.gradebook import Account
    from pcagen.checker.classroom.notes import Note
    from pcagen.checker.classroom.submissions import Submission

_MOST_WORDS = 12


@dataclass(eq=False)
class Person:
    """Somebody as one source knows them. It is filled in while the submissions are handed to their owners."""

    id: str
    name: str = ""
    on_roster: bool = False
    # Their email address, student number and the like.
    aliases: tuple[str, ...] = ()
    accounts: list["Account"] = field(default_factory=list)
    submissions: list["Submission"] = field(default_factory=list)
    notes: list["Note"] = field(default_factory=list)

    @property
    def is_in_gradebook(self) -> bool:
        return any(account.row is not None for account in self.accounts)

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name and self.name != self.id else self.id


def plain_id(text: str) -> str:
    """Without what a spreadsheet or a typist changes: case, outer spaces, leading zeros, a leading ' or #."""
    text = unicodedata.normalize("NFKC", text).strip().lstrip("'#").casefold()
    whole = text.removesuffix(".0")
    return (whole.lstrip("0") or "0") if whole.isdecimal() else text


def folder_of(student: str) -> str:
    """An id that is no safe file name gets a fingerprint, so that two such ids never share a folder."""
    name = file_name(student)
    return name if name == student else f"{name}-{hashlib.sha256(student.encode()).hexdigest()[:6]}"


@lru_cache(maxsize=32768)
def _words_of(name: str) -> tuple[str, ...]:
    """Accents are dropped. Other marks are kept, since Indian scripts write their vowels with them."""
    text = unicodedata.normalize("NFKD", name.casefold())
    kept = (char for char in text if not unicodedata.combining(char))
    return tuple("".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in kept).split())


@lru_cache(maxsize=32768)
def _spellings(name: str) -> frozenset[str]:
    """Each LMS drops its own choice of spaces and punctuation, and many lists put the family name first."""
    words = _words_of(name)[:_MOST_WORDS]
    return frozenset("".join(words[start:] + words[:start]) for start in range(len(words)))


def is_same_name(name: str, other: str) -> bool:
    """Two records of one name may differ in its order, its accents, its punctuation and a middle name."""
    first, second = set(_words_of(name)), set(_words_of(other))
    return first <= second or second <= first or not _spellings(name).isdisjoint(_spellings(other))


def may_be_called(name: str, other: str) -> bool:
    """People sign with a short form of their name, so one word in common is enough. An initial is no word."""
    first, second = _words_of(name), _words_of(other)
    pairs = ((first, "".join(second)), (second, "".join(first)))
    return is_same_name(name, other) or any(
        word in whole for words, whole in pairs for word in words if word[1:] or not word.islower()
    )


class Directory:
    def __init__(self, people: Iterable[Person]) -> None:
        self._exact: dict[str, Person] = {}
        self._ids: dict[str, list[Person]] = defaultdict(list)
        self._other_ids: dict[str, list[Person]] = defaultdict(list)
        self._names: dict[str, list[Person]] = defaultdict(list)
        for person in people:
            self.add(person)

    def add(self, person: Person) -> None:
        self._exact[person.id] = person
        self._ids[plain_id(person.id)].append(person)
        others = (file_name(person.id), folder_of(person.id), *person.aliases)
        for id in {plain_id(id) for id in (*others, *(one.id for one in person.accounts))}:
            self._other_ids[id].append(person)
        for spelling in _spellings(person.name).union(*(_spellings(one.name) for one in person.accounts)):
            self._names[spelling].append(person)

    def with_id(self, id: str) -> Person | None:
        if not id or id in self._exact:
            return self._exact.get(id)
        found = self._ids.get(plain_id(id)) or self._other_ids.get(plain_id(id), [])
        return found[0] if len(found) == 1 else None

    def named(self, name: str) -> list[Person]:
        found = (person for spelling in sorted(_spellings(name)) for person in self._names.get(spelling, ()))
        return list(dict.fromkeys(found))

    def find(self, text: str) -> Person | None:
        """By an id, or by a name that only one person has."""
        person = self.with_id(text)
        named = [person] if person else self.named(text)
        return named[0] if len(named) == 1 else None


# A clue gives those of the known people whom a stranger may be.
Clue = Callable[[Person, Directory], list[Person]]


def by_alias(stranger: Person, known: Directory) -> list[Person]:
    """An email address or a user name settles it. A bare number may be somebody's id by chance."""
    for alias in stranger.aliases:
        if (one := known.with_id(alias)) and (
            not plain_id(alias).isdecimal() or may_be_called(one.name, stranger.name)
        ):
            return [one]
    return []


def by_id(stranger: Person, known: Directory) -> list[Person]:
    """Lists are renumbered and each LMS counts for itself, so the name must not contradict the id."""
    one, namesakes = known.with_id(stranger.id), known.named(stranger.name)
    fits = one and (one in namesakes if namesakes and one.name else is_same_name(one.name, stranger.name))
    return [one] if one and fits else []


def by_name(stranger: Person, known: Directory) -> list[Person]:
    return known.named(stranger.name)


def recognised(
    strangers: Sequence[Person], known: Directory, clue: Clue, taken: Iterable[Person]
) -> dict[Person, Person]:
    """Stranger → known person, wherever the clue leaves no choice on either side."""
    taken = set(taken)
    options = {one: [other for other in clue(one, known) if other not in taken] for one in strangers}
    rivals = Counter(found[0] for found in options.values() if len(found) == 1)
    return {one: found[0] for one, found in options.items() if len(found) == 1 and rivals[found[0]] == 1}
