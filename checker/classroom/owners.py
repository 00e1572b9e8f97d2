"""Hands every submission to its owner. A file that fits nobody gets a row of its own."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from pcagen.checker.classroom.accounts import account_holders, enrol, with_own_ids
from pcagen.checker.classroom.gradebook import Gradebook
from pcagen.checker.classroom.key import Key
from pcagen.checker.classroom.notes import note
from pcagen.checker.classroom.people import Directory, Person, may_be_called, plain_id
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.support.errors import InputError, quoted

# pcagen adds six digits to a student's folder when the id is no safe file name.
_NOT_OF_THE_ID = re.compile(r"(-[0-9a-f]{6}|\.zip)$")
# Shorter than this, a part of a file's name is more likely a week or a copy number than an id.
_SHORTEST_ID = 4


def find_owners(
    submissions: Sequence[Submission], key: Key, gradebook: Gradebook | None, same_as: Mapping[str, str]
) -> list[Person]:
    """`same_as` is the teacher's word on whose an LMS account or a file is."""
    people = account_holders(submissions, gradebook)
    known: set[str] = set()
    if key.audience == "roster":
        roster = [Person(id, key.names.get(id, ""), on_roster=True) for id in key.sheets]
        holders = with_own_ids(roster + people)[len(roster) :]
        known = {holder.id for holder in holders}
        people = roster + enrol(holders, roster, same_as)
    loose = _LooseFiles([one for one in submissions if not one.sender], with_own_ids(people), key)
    for unknown in same_as.keys() - known - set(loose.labels.values()):
        remedy = "Copy it from the column 'student' of an unmatched row of grades.csv, or take the row out."
        raise InputError(
            f"In the overrides, 'same_as' is {quoted(unknown)}, which is no sender or file.", remedy
        )
    people = with_own_ids(loose.hand_out(same_as))
    _note_other_names(people, key)
    for person in people if gradebook else ():
        if person.submissions and all(account.row is None for account in person.accounts):
            person.notes.append(note("not-in-gradebook"))
    return people


class _LooseFiles:
    """Files that did not come through an LMS: only their paths and their own lines say whose they are."""

    def __init__(self, submissions: list[Submission], people: list[Person], key: Key) -> None:
        # Those that can be read come first, so that a scan finds the owner of the answers beside it.
        self.submissions = sorted(submissions, key=lambda one: one.file is None)
        self.people = people
        self.key = key
        self.known = Directory(people)
        self.shared = _shared_folders(submissions)
        self.labels = {one: _label(one.path, self.shared) for one in submissions}
        self.newcomers: dict[tuple[str, str], Person] = {}
        self.by_label: dict[str, Person] = {}
        self.signatures: dict[PurePosixPath, set[tuple[str, str]]] = defaultdict(set)
        for one in submissions:
            for folder in one.path.parents:
                self.signatures[folder] |= {self.signature(one)} - {("", "")}

    def signature(self, submission: Submission) -> tuple[str, str]:
        id = _stated_id(submission, self.key)
        return (plain_id(id), "") if id else ("", submission.signed.casefold())

    def hand_out(self, same_as: Mapping[str, str]) -> list[Person]:
        for submission in self.submissions:
            label = self.labels[submission]
            if stated := same_as.get(label):
                owner = self.known.find(stated) or self.newcomer((plain_id(stated), ""), stated, "")
            else:
                owner = (
                    self.by_path(submission.path) or self.by_lines(submission) or self.by_guess(submission)
                )
            owner.submissions.append(submission)
            self.by_label.setdefault(label, owner)
        for person in self.newcomers.values():
            if len({frozenset(one.answers.items()) for one in person.submissions if one.file}) > 1:
                person.notes.append(note("same-signature"))
        return [*self.people, *self.newcomers.values()]

    def by_path(self, path: PurePosixPath) -> Person | None:
        """The outermost name decides. A folder with several people's files is nobody's, whatever its name."""
        depth = max(1, len(path.parent.parts) - self.shared)
        folders = [one.name for one in reversed(path.parents[:depth]) if len(self.signatures[one]) < 2]
        names = [name for one in folders for name in (one, _NOT_OF_THE_ID.sub("", one))]
        return next(filter(None, map(self.known.find, (*names, path.stem))), None)

    def by_lines(self, submission: Submission) -> Person | None:
        id = _stated_id(submission, self.key)
        # An id that the roster does not have is another class's, even if a name here is the same.
        by_name = None if id and self.key.audience == "roster" else self.known.find(submission.signed)
        return self.known.find(id) or by_name

    def by_guess(self, submission: Submission) -> Person:
        label = self.labels[submission]
        pieces = [piece for piece in re.split(r"[\W_]+", submission.path.stem) if len(piece) >= _SHORTEST_ID]
        named = {person for piece in pieces if (person := self.known.with_id(piece))}
        if len(named) == 1:
            owner = named.pop()
            owner.notes.append(note("matched-by-path", file=submission.name))
            return owner
        signature = self.signature(submission)
        if any(signature) and self.key.audience != "roster":
            id = _stated_id(submission, self.key) or submission.signed
            return self.newcomer(signature, id, submission.signed)
        neighbor = self.by_label.get(label) or self.by_label.get(label.rpartition("/")[0])
        if neighbor and not any(signature):
            return neighbor
        return self.newcomer(("/", label), label, submission.signed)

    def newcomer(self, signature: tuple[str, str], id: str, name: str) -> Person:
        return self.newcomers.setdefault(signature, Person(id, name))


def _shared_folders(submissions: Sequence[Submission]) -> int:
    levels = zip(*(one.path.parent.parts for one in submissions), strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))


def _label(path: PurePosixPath, shared: int) -> str:
    """What tells a path from the others: ann for class/ann.yaml, and also for class/ann/answer.yaml."""
    return re.sub(r"(?i)/answers?$", "", "/".join((*path.parent.parts[shared:], path.stem)))


def _stated_id(submission: Submission, key: Key) -> str:
    return "" if key.audience == "versions" else submission.student


def _note_other_names(people: Sequence[Person], key: Key) -> None:
    """Flags a file that says it is somebody else's."""
    directory = Directory(people)
    users: dict[str, set[Person]] = defaultdict(set)
    for person in people:
        for submission in person.submissions:
            users[plain_id(_stated_id(submission, key))].add(person)
    for person in people:
        for submission in person.submissions:
            id, name = _stated_id(submission, key), submission.signed
            found, namesakes = directory.find(id), directory.named(name)
            # On a shared sheet, students type an id that neither the key nor the LMS need know.
            stranger = person.on_roster or found is not None or len(users[plain_id(id)]) > 1
            other_id = id and found is not person and stranger and person not in directory.named(id)
            other_name = person not in namesakes and (namesakes or not may_be_called(person.name, name))
            if (other_id or other_name) and (person.on_roster or key.audience != "roster"):
                stated = Person(id or name, name).label
                person.notes.append(note("other-name", file=submission.name, stated=stated))
