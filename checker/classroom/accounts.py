"""Finds the student behind each LMS account. The LMS knows who sent a file; the file only says so."""

from collections.abc import Callable, Mapping, Sequence

from pcagen.checker.classroom.gradebook import Account, Gradebook
from pcagen.checker.classroom.key import Key
from pcagen.checker.classroom.notes import note
from pcagen.checker.classroom.people import (
    Directory,
    Person,
    by_alias,
    by_id,
    by_name,
    may_be_called,
    recognised,
)
from pcagen.checker.classroom.senders import Sender
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.support.errors import InputError, quoted


def on_record(key: Key, gradebook: Gradebook | None) -> Callable[[Sender], bool]:
    """Tells whether the gradebook has a sender's account under such a name, or the roster has the name."""
    names = {(one.lms, one.id): one.name for one in (gradebook.accounts if gradebook else ())}
    students = Directory(Person(id, name) for id, name in key.names.items())

    def is_known(sender: Sender) -> bool:
        listed = names.get((sender.lms, sender.id))
        return (listed is not None and may_be_called(listed, sender.name)) or bool(
            students.named(sender.name)
        )

    return is_known


def account_holders(submissions: Sequence[Submission], gradebook: Gradebook | None) -> list[Person]:
    """One person for each row of the gradebook and for each other sender, with what they sent."""
    listed = {(one.lms, one.id): _holder(one) for one in (gradebook.accounts if gradebook else ())}
    others: dict[tuple[str, str, str], Person] = {}
    for submission in submissions:
        if sender := submission.sender:
            holder = listed.get((sender.lms, sender.id))
            # A Moodle group's number stands where a participant's does, and may equal one.
            if holder is None or (sender.lms == "Moodle" and not may_be_called(holder.name, sender.name)):
                account = Account(sender.lms, sender.id, sender.name, tuple(filter(None, [sender.alias])))
                holder = others.setdefault((sender.lms, sender.id, sender.name), _holder(account))
            holder.submissions.append(submission)
    if gradebook and others and not any(holder.submissions for holder in listed.values()):
        cause = f"Nobody who sent a file is in this {gradebook.lms} gradebook."
        remedy = "Download it from the same assignment. Group or anonymous work may not be in it."
        raise InputError(cause, remedy, str(gradebook.path))
    return [*listed.values(), *others.values()]


def _holder(account: Account) -> Person:
    return Person(account.id, account.name, aliases=account.aliases, accounts=[account])


def enrol(holders: list[Person], roster: list[Person], same_as: Mapping[str, str]) -> list[Person]:
    """Gives each holder's account and files to their student, best evidence first. Returns the rest."""
    students, pairs = Directory(roster), {}
    for holder in holders:
        if stated := same_as.get(holder.id):
            if not (student := students.find(stated)):
                cause = f"{quoted(stated)} is not on the key's roster."
                raise InputError(cause, "Correct it in the overrides.")
            pairs[holder] = student
    for clue in (by_alias, _by_account_id, by_name, _by_statement):
        found = recognised([one for one in holders if one not in pairs], students, clue, pairs.values())
        pairs |= found
    # What the last clue found rests on the files' own word.
    for holder, student in found.items():
        kind = "matched-by-file" if holder.name else "anonymous"
        student.notes.append(note(kind, account=Person(holder.accounts[0].id, holder.name).label))
    for holder, student in pairs.items():
        student.name = student.name or holder.name
        student.aliases += holder.aliases
        student.accounts += holder.accounts
        student.submissions += holder.submissions
    return [holder for holder in holders if holder not in pairs]


def _by_account_id(holder: Person, students: Directory) -> list[Person]:
    """Where no name can confirm the LMS's number, the file must at least not contradict it."""
    found = by_id(Person(holder.accounts[0].id, holder.name), students)
    return [
        one for one in found if (one.name and holder.name) or _by_statement(holder, students) in ([], [one])
    ]


def _by_statement(holder: Person, students: Directory) -> list[Person]:
    """By the file's own 'student:' line. It may choose among namesakes, but not overrule a name."""
    stated = {student for one in holder.submissions if (student := students.with_id(one.student))}
    namesakes = students.named(holder.name)
    return [one for one in stated if len(stated) == 1 and (not namesakes or one in namesakes)]
