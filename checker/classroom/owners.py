"""Hands every submission to its owner. A file that fits nobody gets a row of its own."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pcagen.checker.classroom.accounts import account_holders, enrol
from pcagen.checker.classroom.gradebook import Gradebook
from pcagen.checker.classroom.key import Key
from pcagen.checker.classroom.loose_files import LooseFiles, stated_id
from pcagen.checker.classroom.notes import note
from pcagen.checker.classroom.people import Directory, Person, may_be_called, plain_id
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.support.errors import InputError, quoted


def find_owners(
    submissions: Sequence[Submission], key: Key, gradebook: Gradebook | None, same_as: Mapping[str, str]
) -> list[Person]:
    """`same_as` is the teacher's word on whose an LMS account or a file is."""
    people = account_holders(submissions, gradebook)
    known: set[str] = set()
    if key.audience == "roster":
        roster = [Person(id, key.names.get(id, ""), on_roster=True) for id in key.sheets]
        holders = _with_own_ids(roster + people)[len(roster) :]
        known = {holder.id for holder in holders}
        people = roster + enrol(holders, roster, same_as)
    people = _with_own_ids(people)
    loose = LooseFiles([one for one in submissions if not one.sender], people, key)
    for unknown in same_as.keys() - known - loose.rows:
        remedy = "Copy it from the column 'student' of an unmatched row of grades.csv, or take the row out."
        raise InputError(
            f"In the overrides, 'same_as' is {quoted(unknown)}, which is no sender or file.", remedy
        )
    people = _with_own_ids(people + loose.hand_out(same_as))
    _note_other_names(people, key)
    for person in people if gradebook else ():
        if person.submissions and not person.is_in_gradebook:
            person.notes.append(note("not-in-gradebook"))
    return people


def _with_own_ids(people: Sequence[Person]) -> list[Person]:
    """An LMS's number can equal somebody else's id, and no two rows may share one."""
    uses: Counter[str] = Counter()
    renamed = []
    for person in people:
        id = person.id
        while uses[id]:
            uses[person.id] += 1
            id = f"{person.id} ({uses[person.id]})"
        uses[id] += 1
        renamed.append(person if id == person.id else replace(person, id=id))
    return renamed


def _note_other_names(people: Sequence[Person], key: Key) -> None:
    """Flags a file that says it is somebody else's."""
    directory = Directory(people)
    users: dict[str, set[Person]] = defaultdict(set)
    for person in people:
        for submission in person.submissions:
            users[plain_id(stated_id(submission, key))].add(person)
    for person in people:
        own_ids = {plain_id(stated_id(one, key)) for one in person.submissions} - {""}
        for submission in person.submissions:
            id, name = stated_id(submission, key), submission.signed
            found, namesakes = directory.find(id), directory.named(name)
            # On a shared sheet, students type an id that neither the key nor the LMS need know.
            stranger = (
                person.on_roster or found is not None or len(users[plain_id(id)]) > 1 or len(own_ids) > 1
            )
            other_id = id and found is not person and stranger and person not in directory.named(id)
            other_name = person not in namesakes and (namesakes or not may_be_called(person.name, name))
            if (other_id or other_name) and (person.on_roster or key.audience != "roster"):
                stated = Person(id or name, name).label
                person.notes.append(note("other-name", file=submission.name, stated=stated))
