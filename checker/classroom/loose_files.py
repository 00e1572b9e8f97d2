"""Finds the owners of files that came through no LMS, by their paths and by their own lines."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from pcagen.checker.classroom.key import Key
from pcagen.checker.classroom.notes import note
from pcagen.checker.classroom.people import Directory, Person, is_same_name, plain_id
from pcagen.checker.classroom.submissions import Submission

# Shorter than this, a part of a file's name is more likely a week or a copy number than an id.
_SHORTEST_ID = 4


def stated_id(submission: Submission, key: Key) -> str:
    return "" if key.audience == "versions" else submission.student


class LooseFiles:
    """A folder is one person's only if nothing in it points to two people."""

    def __init__(self, submissions: Sequence[Submission], people: Sequence[Person], key: Key) -> None:
        self.key = key
        # Those that name somebody come first, so that a scan finds the owner of the answers beside it.
        self.submissions = sorted(submissions, key=lambda one: (one.file is None, not self._signature(one)))
        self.known = Directory(people)
        self.shared = _shared_folders(submissions)
        self.labels = {one: _label(one.path, self.shared) for one in submissions}
        self.newcomers: dict[Hashable, Person] = {}
        self.by_label: dict[str, Person] = {}
        contents: dict[PurePosixPath, list[Submission]] = defaultdict(list)
        self.claims: dict[PurePosixPath, set[Hashable]] = defaultdict(set)
        for one in filter(lambda one: one.file, submissions):
            contents[one.path.parent].append(one)
            claim = self._by_lines(one) or self._signature(one)
            claim = claim or self.known.find(one.path.stem) or self._by_problems(one)
            for folder in one.path.parents:
                self.claims[folder] |= {claim} - {None}
                claim = claim or self.known.find(_name_of(folder))
        self.one_persons = {
            folder
            for folder, own in contents.items()
            if len(folder.parts) > self.shared and len(self.claims[folder]) < 2 and _add_up(own)
        }

    def hand_out(self, same_as: Mapping[str, str]) -> list[Person]:
        """Gives each file to its owner, and returns the owners who were not known before."""
        for submission in self.submissions:
            label = self.labels[submission]
            if stated := same_as.get(label) or same_as.get(self._row_of(submission)):
                owner = self.known.find(stated) or self._newcomer(("id", plain_id(stated)), stated, "")
            else:
                owner = self._by_path_or_lines(submission) or self._by_guess(submission)
            owner.submissions.append(submission)
            self.by_label.setdefault(label, owner)
            self.by_label.setdefault(self._row_of(submission), owner)
        for person in self.newcomers.values():
            first = person.submissions[0].signed
            if _overlap(person.submissions) or not all(
                is_same_name(one.signed, first) for one in person.submissions
            ):
                person.notes.append(note("same-signature"))
        return list(self.newcomers.values())

    @property
    def rows(self) -> set[str]:
        """What 'same_as' may name."""
        return {*self.labels.values(), *map(self._row_of, self.submissions)}

    def _signature(self, submission: Submission) -> Hashable:
        if id := stated_id(submission, self.key):
            return "id", plain_id(id)
        return ("name", submission.signed.casefold()) if submission.signed else None

    def _by_problems(self, submission: Submission) -> Person | None:
        if self.key.audience != "roster" or submission.file is None:
            return None
        problems = (one.problem for one in submission.file.exercises if one.problem)
        return self.known.with_id(self.key.owner_of_problems(problems) or "")

    def _by_path_or_lines(self, submission: Submission) -> Person | None:
        """The outermost name decides. Where the path may mean somebody else, the teacher is told."""
        path, signer = submission.path, self._by_lines(submission)
        folders = [*reversed(path.parents[: max(1, len(path.parent.parts) - self.shared)])]
        own = [_name_of(one) for one in folders if len(self.claims[one]) < 2]
        decisive = next(filter(self.known.find, (*own, path.stem)), "")
        if not (owner := self.known.find(decisive) or signer):
            return None
        names = (name for name in (*map(_name_of, folders), path.stem) if not _is_small_number(name))
        if rival := next((one for one in map(self.known.find, names) if one not in (None, owner)), None):
            owner.notes.append(note("two-owners", file=submission.name, other=rival.label))
        elif decisive in own and _is_small_number(decisive) and submission.file and not signer:
            owner.notes.append(note("matched-by-path", file=submission.name))
        return owner

    def _by_lines(self, submission: Submission) -> Person | None:
        id = stated_id(submission, self.key)
        # An id that the roster does not have is another class's, even if a name here is the same.
        by_name = None if id and self.key.audience == "roster" else self.known.find(submission.signed)
        return self.known.find(id) or by_name

    def _by_guess(self, submission: Submission) -> Person:
        pieces = [piece for piece in re.split(r"[\W_]+", submission.path.stem) if len(piece) >= _SHORTEST_ID]
        named = {person for piece in pieces if (person := self.known.with_id(piece))}
        if len(named) == 1:
            owner = named.pop()
            owner.notes.append(note("matched-by-path", file=submission.name))
            return owner
        signature, row = self._signature(submission), self._row_of(submission)
        if signature and self.key.audience != "roster":
            return self._newcomer(
                signature, stated_id(submission, self.key) or submission.signed, submission.signed
            )
        neighbor = self.by_label.get(row)
        if neighbor and not signature:
            return neighbor
        return self._newcomer(("path", row), row, submission.signed)

    def _row_of(self, submission: Submission) -> str:
        """What a file that names nobody is listed under."""
        folder = submission.path.parent
        return (
            "/".join(folder.parts[self.shared :]) if folder in self.one_persons else self.labels[submission]
        )

    def _newcomer(self, signature: Hashable, id: str, name: str) -> Person:
        return self.newcomers.setdefault(signature, Person(id, name))


def _name_of(folder: PurePosixPath) -> str:
    return folder.name.removesuffix(".zip")


def _is_small_number(name: str) -> bool:
    """Sections, problems and pages are numbered too."""
    return name.isdecimal() and len(name) < _SHORTEST_ID


def _overlap(submissions: Iterable[Submission]) -> bool:
    """Whether two of these files answer one step."""
    uses = Counter(step for one in submissions for step in one.answers)
    return max(uses.values(), default=0) > 1


def _add_up(readable: Sequence[Submission]) -> bool:
    """Whether a folder's answer files look like one piece of work: answer.yaml, or the parts of a sheet."""
    if len(readable) == 1:
        return readable[0].path.stem.lower() in ("answer", "answers")
    return all(one.answers for one in readable) and not _overlap(readable)


def _shared_folders(submissions: Sequence[Submission]) -> int:
    levels = zip(*(one.path.parent.parts for one in submissions), strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))


def _label(path: PurePosixPath, shared: int) -> str:
    """What tells a path from the others: ann for class/ann.yaml, and also for class/ann/answer.yaml."""
    return re.sub(r"(?i)/answers?$", "", "/".join((*path.parent.parts[shared:], path.stem)))
