"""Chooses which of a student's files counts."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from pcagen.checker.classroom.notes import Note, note
from pcagen.checker.classroom.people import Person
from pcagen.checker.classroom.submissions import Submission


def newest_first(submissions: Sequence[Submission]) -> list[Submission]:
    """The newest answer file that can be read leads. A scan or a message does not displace it."""
    return sorted(
        submissions,
        key=lambda one: (one.file is not None, one.is_meant_as_answers, _arrival(one), len(one.answers)),
        reverse=True,
    )


def _arrival(submission: Submission) -> tuple[datetime, int]:
    """A file with a time of its own, such as a copy that the teacher has mended, counts as the newer."""
    return submission.time or datetime.min, submission.sender.serial if submission.sender else 0


def notes_on_files(files: Sequence[Submission]) -> Iterator[Note]:
    counted, *others = files
    if counted.file is None:
        yield note("unreadable-file", file=counted.name, reason=counted.trouble)
    attempts = [one for one in others if one.is_meant_as_answers and counted.file]
    if attempts:
        yield note("resubmitted", file=counted.name, others=_listed(attempts))
    for other in attempts:
        if other.file is None and _arrival(other) >= _arrival(counted):
            yield note("newer-unreadable", file=other.name, reason=other.trouble)
        elif _arrival(other) == _arrival(counted) and other.answers and other.answers != counted.answers:
            yield note("same-time", file=other.name)
        elif len(other.answers) > len(counted.answers):
            yield note("older-has-more", file=other.name)
    if rest := [one for one in others if one not in attempts]:
        yield note("other-files", others=_listed(rest))


def _listed(submissions: Sequence[Submission]) -> str:
    return ", ".join(one.name for one in submissions)


def notes_on_time(person: Person, counted: Submission | None, due: datetime | None) -> Iterator[Note]:
    statuses = [part for account in person.accounts for part in account.status.split(" - ") if part]
    late = [part for part in statuses if part.endswith(" late")]
    if counted and late:
        yield note("late", detail=late[0].removesuffix(" late"))
    elif counted and any(one.sender and one.sender.late for one in person.submissions):
        yield note("late", detail="says Canvas")
    elif counted and counted.time and due and counted.time > due:
        yield note("late", detail=f"{counted.time:%Y-%m-%d %H:%M}")
    submitted = any(part.startswith("Submitted") for part in statuses)
    if submitted and not counted:
        yield note("not-in-zip")
    elif counted and statuses and not submitted:
        yield note("lms-status", status=statuses[0])
