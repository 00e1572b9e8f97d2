"""Chooses which of a student's files count: the newest, and older ones for what it leaves out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from pcagen.checker.classroom.attempts import Attempt, same_numbers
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


class CountedFiles:
    """Adds up a student's readable files, which come newest first.

    An older file adds its answers to a problem unless a newer one has some of the same steps. Then the
    problem was done again, and two workings are not mixed.
    """

    def __init__(self, attempts: Sequence[Attempt]) -> None:
        self.attempts = attempts
        self.sheet = attempts[0].sheet
        self.paired = list(attempts[0].paired)
        # For each problem, the attempt that gives each step.
        self.sources: list[dict[str, Attempt]] = [{} for _ in self.sheet]
        for attempt in attempts:
            for at, answers in enumerate(attempt.answers):
                if answers and self._has_room(at, attempt):
                    self._add(at, attempt)
        giving = {attempt for sources in self.sources for attempt in sources.values()}
        self.used = [one for one in attempts if one in giving] or [attempts[0]]

    def _has_room(self, at: int, attempt: Attempt) -> bool:
        own, givens = attempt.paired[at], self.sheet[at].exercise.givens
        is_other_problem = own and own.problem and not same_numbers(own.problem, givens)
        return self.sources[at].keys().isdisjoint(attempt.answers[at]) and not (
            self.sources[at] and is_other_problem
        )

    def _add(self, at: int, attempt: Attempt) -> None:
        newer, answers = self.paired[at], attempt.answers[at]
        joined = newer and self.sources[at] and replace(newer, answer={**newer.answer, **answers})
        self.paired[at] = joined or attempt.paired[at]
        self.sources[at] |= dict.fromkeys(answers, attempt)

    @property
    def unanswered(self) -> list[str]:
        return [task.exercise.id for task, given in zip(self.sheet, self.sources, strict=True) if not given]

    def _given(self, attempt: Attempt) -> Iterator[tuple[Attempt | None, bool]]:
        """For each of its answers: the attempt that counts for that step, and whether that says the same."""
        for at, answers in enumerate(attempt.answers):
            for step, text in answers.items():
                source = self.sources[at].get(step)
                yield source, source is not None and source.answers[at][step] == text

    def doubt_about(self, attempt: Attempt) -> Note | None:
        given, name = list(self._given(attempt)), attempt.submission.name
        arrival = _arrival(attempt.submission)
        if any(source and not same and _arrival(source.submission) == arrival for source, same in given):
            return note("same-time", file=name)
        if not all(source for source, _ in given):
            return note("older-has-more", file=name)
        return None

    def is_unlike(self, attempt: Attempt) -> bool:
        """A file that shares no answer with those that count is hardly an earlier draft of them."""
        return bool(attempt.submission.answers) and not any(same for _, same in self._given(attempt))


def notes_on_files(files: Sequence[Submission], choice: CountedFiles | None) -> Iterator[Note]:
    """Names every file that was sent beside the one that counts."""
    used = [one.submission for one in choice.used] if choice else files[:1]
    counted, others = used[0], [one for one in files if one not in used]
    if counted.file is None:
        yield note("unreadable-file", file=counted.name, reason=counted.trouble)
    if len(used) > 1:
        yield note("combined", files=_listed(sorted(used, key=lambda one: one.name)))
    earlier = [one for one in others if one.is_meant_as_answers and counted.file]
    if earlier:
        yield note("resubmitted", file=_listed(used), others=_listed(earlier))
    newer = [one for one in earlier if one.file is None and _arrival(one) >= _arrival(used[-1])]
    yield from (note("newer-unreadable", file=one.name, reason=one.trouble) for one in newer)
    if rest := [one for one in others if one not in earlier]:
        yield note("other-files", others=_listed(rest))
    if choice and len(files) > 1:
        yield from filter(None, map(choice.doubt_about, choice.attempts))
        drafts = [one.submission for one in choice.attempts if not choice.is_unlike(one)]
        unused = [one for one in others if one not in (*newer, *drafts)]
        if unused and choice.unanswered:
            yield note("unused-file", problems=", ".join(choice.unanswered), files=_listed(unused))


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
