"""Finds the person behind each LMS account. The LMS knows who sent a file; the file only says so."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pcagen.checker.classroom.gradebook import Account, Gradebook
from pcagen.checker.classroom.notes import note
from pcagen.checker.classroom.people import Directory, Person, may_be_called, spellings
from pcagen.checker.classroom.senders import Sender
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.support.errors import InputError, quoted


def account_holders(submissions: Sequence[Submission], gradebook: Gradebook | None) -> list[Person]:
    """One person for each row of the gradebook and for each other sender, with what they sent."""
    listed = {
        (one.lms, one.id): Person(one.id, one.name, accounts=[one])
        for one in (gradebook.accounts if gradebook else ())
    }
    others: dict[tuple[str, str], Person] = {}
    for submission in submissions:
        if sender := submission.sender:
            holder = listed.get((sender.lms, sender.id))
            if holder is None or not _is_theirs(holder.accounts[0], sender):
                account = Account(sender.lms, sender.id, sender.name)
                holder = others.setdefault(
                    (sender.lms, sender.id), Person(sender.id, sender.name, accounts=[account])
                )
            holder.submissions.append(submission)
    if gradebook and others and not any(holder.submissions for holder in listed.values()):
        cause = f"Nobody who sent a file is in this {gradebook.lms} gradebook."
        remedy = "Download it from the same assignment. Group or anonymous work may not be in it."
        raise InputError(cause, remedy, str(gradebook.path))
    return [*listed.values(), *others.values()]


def _is_theirs(account: Account, sender: Sender) -> bool:
    # A Moodle group's number stands where a participant's does, and may equal one.
    return sender.lms == "Canvas" or may_be_called(account.name, sender.name)


def enrol(holders: list[Person], roster: list[Person], same_as: Mapping[str, str]) -> list[Person]:
    """Gives each holder's account and files to their student, best evidence first. Returns the rest."""
    students = Directory(roster)
    for holder in holders:
        if stated := same_as.get(holder.id):
            if not (student := students.find(stated)):
                raise InputError(
                    f"{quoted(stated)} is not on the key's roster.", "Correct it in the overrides."
                )
            _join(holder, student)
    left = [holder for holder in holders if holder.id not in same_as]
    left = _join_where_unique(left, lambda holder: _by_id(holder, students))
    left = _join_where_unique(left, lambda holder: _by_name(holder, students))
    return _join_where_unique(left, lambda holder: _by_statement(holder, students), doubtful=True)


def _join_where_unique(
    holders: list[Person], guess: Callable[[Person], Person | None], doubtful: bool = False
) -> list[Person]:
    guesses = {holder: guess(holder) for holder in holders}
    rivals = Counter(guesses.values())
    left = []
    for holder, student in guesses.items():
        if student is None or student.accounts or rivals[student] > 1:
            left.append(holder)
            continue
        if doubtful:
            kind = "matched-by-file" if holder.name else "anonymous"
            student.notes.append(note(kind, account=Person(holder.accounts[0].id, holder.name).label))
        _join(holder, student)
    return left


def _join(holder: Person, student: Person) -> None:
    student.name = student.name or holder.name
    student.accounts += holder.accounts
    student.submissions += holder.submissions


def _by_id(holder: Person, students: Directory) -> Person | None:
    """A bare number may be a roster's id by chance, so something else must agree with it."""
    for alias in holder.accounts[0].aliases:
        if (student := students.with_id(alias)) and (
            not alias.isdecimal() or may_be_called(student.name, holder.name)
        ):
            return student
    student = students.with_id(holder.accounts[0].id)
    if student and student.name and holder.name:
        return student if spellings(student.name) & spellings(holder.name) else None
    return student if _by_statement(holder, students) in (student, None) else None


def _by_name(holder: Person, students: Directory) -> Person | None:
    free = [student for student in students.named(holder.name) if not student.accounts]
    return free[0] if len(free) == 1 else None


def _by_statement(holder: Person, students: Directory) -> Person | None:
    """By the file's own 'student:' line. It may choose among namesakes, but not overrule a name."""
    stated = {students.with_id(one.student) for one in holder.submissions} - {None}
    student = stated.pop() if len(stated) == 1 else None
    namesakes = students.named(holder.name)
    return student if not namesakes or student in namesakes else None


def with_own_ids(people: Sequence[Person]) -> list[Person]:
    """An LMS's number can equal somebody else's id, and no two rows may share one."""
    uses: Counter[str] = Counter()
    renamed = []
    for person in people:
        uses[person.id] += 1
        renamed.append(
            replace(person, id=f"{person.id} ({uses[person.id]})") if uses[person.id] > 1 else person
        )
    return renamed
