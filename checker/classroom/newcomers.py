"""Finds the students of a class list who have no sheet yet, and gives each an id of their own."""

from collections.abc import Mapping, Sequence
from itertools import count

from pcagen.checker.classroom.people import (
    Directory,
    Person,
    by_alias,
    by_id,
    by_name,
    is_same_name,
    plain_id,
    recognised,
)
from pcagen.checker.support.errors import InputError, counted, quoted
from pcagen.checker.support.output import file_name

_IF_THE_SAME = "If they are one person, take that row out of the list, or write it as the key does."


def newcomers(listed: Sequence[Person], in_key: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """Id → name for those whom the key lacks, and what the teacher should be told."""
    students = [Person(id, name) for id, name in in_key.items()]
    known = Directory(students)
    pairs = _paired(listed, students, known)
    otherwise = {row: student for row, student in pairs.items() if _is_written_otherwise(row, student)}
    _refuse_lone_guesses(otherwise, listed, known, min(len(listed), len(students)))
    new, still_listed = [row for row in listed if row not in pairs], set(pairs.values())
    for row in new:
        if (holder := known.with_id(row.id)) and holder not in still_listed:
            cause = f"The class list has {_shown(row)}, where the key has {_shown(holder)}."
            raise InputError(cause, f"{_IF_THE_SAME} If not, give the new student an unused id.")
    ids = _own_ids(new, in_key)
    notes = [
        f"{_shown(row)} gets the id {quoted(id)}, since {quoted(row.id)} is somebody else's in the key."
        for row, id in ids.items()
        if row.id not in ("", id)
    ]
    for row, student in [*otherwise.items()][:1]:
        notes.append(
            f"Known by name alone: {counted(len(otherwise), 'student')}, such as {_shown(row)}, "
            f"who is {_shown(student)} in the key. The key's ids still hold."
        )
    return {id: row.name for row, id in ids.items()}, notes


def _paired(listed: Sequence[Person], students: Sequence[Person], known: Directory) -> dict[Person, Person]:
    """Row → student, by the best evidence first. Namesakes who are left over are paired in their order."""
    pairs: dict[Person, Person] = {}
    for clue in (_as_in_the_key, by_alias, by_id, by_name):
        pairs |= recognised([row for row in listed if row not in pairs], known, clue, pairs.values())
    taken = set(pairs.values())
    free = [one for one in students if one.name and one not in taken]
    for fits in (str.__eq__, is_same_name):
        for row in [row for row in listed if row.name and row not in pairs]:
            if student := next((one for one in free if fits(one.name, row.name)), None):
                pairs[row] = student
                free.remove(student)
    return pairs


def _as_in_the_key(row: Person, known: Directory) -> list[Person]:
    """This keeps apart two students whose ids or names differ only as 007 and 7 do."""
    if row.id:
        return [one for one in by_id(row, known) if one.id == row.id]
    return [one for one in by_name(row, known) if one.name == row.name]


def _is_written_otherwise(row: Person, student: Person) -> bool:
    if not row.id:
        return row.name.casefold() != student.name.casefold()
    return plain_id(student.id) not in map(plain_id, (row.id, *row.aliases))


def _refuse_lone_guesses(
    otherwise: Mapping[Person, Person], listed: Sequence[Person], known: Directory, size: int
) -> None:
    """When most of a list has changed, it is one class written anew. A lone change may be a second person."""
    numbers = {known.with_id(row.id) for row in listed}
    guesses = []
    for row, student in otherwise.items():
        renumbered = student in numbers or known.with_id(row.id)
        has_two_ids = row.id and not student.id.startswith(_id_from(student.name))
        if not renumbered and (has_two_ids or student not in by_name(row, known)):
            guesses.append((row, student))
    if 0 < len(guesses) < max(2, size / 2):
        row, student = guesses[0]
        cause = f"{_shown(row)} of the class list may be {_shown(student)} of the key."
        raise InputError(cause, f"{_IF_THE_SAME} If not, list both.")


def _own_ids(new: Sequence[Person], in_key: Mapping[str, str]) -> dict[Person, str]:
    """Whoever has no id, or one that the key has given away, gets one made from their name."""
    taken = {id.casefold() for id in in_key}
    used, ids = taken | {row.id.casefold() for row in new}, {}
    for row in new:
        id = row.id
        if not id or id.casefold() in taken:
            stem = _id_from(row.name)
            choices = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            id = next(one for one in choices if one.casefold() not in used)
            used.add(id.casefold())
        ids[row] = id
    return ids


def _id_from(name: str) -> str:
    return file_name(name.lower())[:50].strip("_.-") or "student"


def _shown(person: Person) -> str:
    return quoted(person.label if person.id else person.name, 80)
