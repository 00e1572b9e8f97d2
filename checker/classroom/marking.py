"""Marks one person. The key decides the problems, the steps and the marks; a file gives only answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from datetime import datetime
from fractions import Fraction
from functools import cached_property
from typing import Literal

from pcagen.checker.classroom import belonging, file_choice, passed_over
from pcagen.checker.classroom.attempts import Attempt, Paired, graded, same_numbers
from pcagen.checker.classroom.key import Key, Sheet, worth
from pcagen.checker.classroom.notes import NOT_THEIR_OWN, Note, note
from pcagen.checker.classroom.people import Person
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.model import Problem, total
from pcagen.checker.questions import find_question, is_by_hand
from pcagen.checker.questions.report import Report
from pcagen.checker.support.errors import quoted
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import in_language

Status = Literal["marked", "marked by hand", "waiting", "unreadable", "unmatched", "missing"]
# (exercise, step). Without a step it is a whole exercise, and without either the whole sheet.
Part = tuple[str, str]
WHOLE: Part = ("", "")


@frozen
class Regrade:
    # None for a note alone.
    marks: Fraction | None
    note: str


@frozen
class Result:
    person: Person
    # None where it is not known which sheet is theirs.
    sheet: Sheet | None
    submission: Submission | None
    # One for each problem of the sheet, or none if no file could be marked.
    reports: tuple[Report, ...]
    notes: tuple[Note, ...]
    max_score: Fraction
    regrades: Mapping[Part, Regrade] = field(default_factory=dict)
    # The parts of a paper that no marker has entered, or on which two disagree.
    undecided: frozenset[Part] = frozenset()
    # That of its verdicts. Empty means the key's.
    language: str = ""

    @property
    def status(self) -> Status:
        if self.waiting:
            return "waiting"
        if self.reports:
            return "marked"
        if self.score is not None:
            return "marked by hand"
        return "missing" if not self.submission else "unmatched" if self.submission.file else "unreadable"

    @property
    def _is_marked_in_parts(self) -> bool:
        set_by_hand = (part for part, one in self.regrades.items() if one.marks is not None)
        return bool(self.reports) or any(part != WHOLE for part in set_by_hand)

    @cached_property
    def waiting(self) -> dict[Part, Fraction]:
        """The parts that only a person can mark and nobody yet has, with their worth."""
        tasks = self.sheet if self.sheet and self._is_marked_in_parts else ()
        return {
            (task.exercise.id, step): marks
            for task in tasks
            for step, marks in task.exercise.marks.items()
            if is_by_hand(step) or (task.exercise.id, step) in self.undecided
            if not self.is_settled(task.exercise.id, step)
        }

    @property
    def is_overridden(self) -> bool:
        """Marks from a marker's file are among `regrades` too, but are no overrides."""
        return any(one.kind == "regraded" for one in self.notes)

    @property
    def waiting_marks(self) -> Fraction:
        return _total([*self.waiting.values()])

    def status_of(self, report: Report, step: str) -> str:
        """The checker's verdict, unless the part was waiting for a mark that it now has."""
        if not self.needs_a_person(report, step):
            return report.answer[step].status
        return "waiting" if (report.exercise.id, step) in self.waiting else "by-hand"

    def needs_a_person(self, report: Report, step: str) -> bool:
        return step in report.waiting or (report.exercise.id, step) in self.undecided

    @cached_property
    def earned(self) -> dict[Part, Fraction]:
        """The marks that are final. A total that holds a waiting part is not among them."""
        unfinished = {part for id, _ in self.waiting for part in ((id, ""), WHOLE)}
        return {part: marks for part, marks in self.so_far.items() if part not in unfinished}

    @cached_property
    def so_far(self) -> dict[Part, Fraction]:
        """The marks of each step, each problem and the whole. A wider regrade overrules a narrower one."""
        by_hand = {part: one.marks for part, one in self.regrades.items() if one.marks is not None}
        if not self._is_marked_in_parts:
            return by_hand
        steps = (
            (one, step) for one in self.reports for step in one.answer if not self.needs_a_person(one, step)
        )
        earned = {(one.exercise.id, step): one.earned(step) for one, step in steps} | by_hand
        for task in self.sheet or ():
            id = task.exercise.id
            earned.setdefault((id, ""), _total([earned.get((id, step)) for step in task.exercise.marks]))
        earned.setdefault(WHOLE, _total([earned[task.exercise.id, ""] for task in self.sheet or ()]))
        return earned

    @property
    def score(self) -> Fraction | None:
        """None is not zero: nothing was marked, or a part is waiting."""
        return self.earned.get(WHOLE)

    @property
    def doubtful_steps(self) -> list[tuple[Report, str]]:
        """What the checker could not judge, and no regrade has settled."""
        # Work on other numbers is all at stake, which the note on the whole file says better.
        explained = ("at-stake",) if any(one.kind in NOT_THEIR_OWN for one in self.notes) else ()
        return [
            (report, step)
            for report in self.reports
            for step, verdict in report.answer.items()
            if verdict.doubt not in ("", *explained) and not self.is_settled(report.exercise.id, step)
        ]

    def is_settled(self, exercise: str = "", step: str = "") -> bool:
        """The teacher has set the mark of this part, or of one that holds it. A note alone sets none."""
        regrades = (self.regrades.get(part) for part in ((exercise, step), (exercise, ""), WHOLE))
        return any(one and one.marks is not None for one in regrades)

    @property
    def doubts(self) -> list[Note]:
        """The notes that need a look. A mark for the whole sheet shows that it has had one."""
        settled = self.is_settled()
        notes = (one for one in self.notes if one.kind != "markers-clash" or self.undecided & {*self.waiting})
        return [one for one in notes if one.needs_a_look and (not settled or one.kind == "not-in-gradebook")]


def _total(marks: Sequence[Fraction | None]) -> Fraction:
    return total(one for one in marks if one is not None)


@frozen
class Rules:
    follow_credit: Fraction = Fraction(1)
    due: datetime | None = None
    # True: a file is marked even if it seems to answer another week's sheet.
    trust_key: bool = False


def mark(person: Person, key: Key, rules: Rules) -> Result:
    """A sheet may be printed in two languages, so a student's own file outranks the key."""
    sent = file_choice.newest_first(person.submissions)
    language = next((one.file.language for one in sent if one.file and one.file.language), key.language)
    with in_language(language):
        return replace(_marked(person, sent, key, rules), language=language)


def _marked(person: Person, sent: Sequence[Submission], key: Key, rules: Rules) -> Result:
    strays = [] if rules.trust_key else _for_other_work(person, sent, key)
    files = [one for one in sent if one not in strays]
    stated = (_sheet_owner(person, one, key) for one in (*files, None))
    owner = next((one for one in stated if one is not None), None)
    sheet = None if owner is None else key.sheets[owner]
    attempts = [
        Attempt(one, sheet, owner or "")
        for one in files
        if sheet and one.file and _sheet_owner(person, one, key) in (owner, None)
    ]
    choice = file_choice.CountedFiles(attempts) if attempts else None
    counted = choice.used[0].submission if choice else next(iter((*files, *strays)), None)
    notes = [*(file_choice.notes_on_files(files, choice) if files else ()), *person.notes]
    notes += [note("other-work", file=one.name) for one in strays]
    notes += file_choice.notes_on_time(person, counted, rules.due)
    reports: tuple[Report, ...] = ()
    if choice:
        reports = graded(choice.sheet, choice.paired, rules.follow_credit)
        notes += _notes_on_problems(key, choice.sheet, choice.paired, reports)
        notes += _notes_on_answers(choice.used, reports)
        notes += _notes_on_belonging(choice.used[0].submission, key, reports, notes)
    elif key.audience == "roster" and not sheet:
        notes.append(note("not-on-roster"))
    elif files and files[0].file:
        notes.append(note("no-version", versions=", ".join(key.sheets)))
    return Result(
        person, sheet, counted, reports, tuple(notes), worth(sheet or next(iter(key.sheets.values())))
    )


def _for_other_work(person: Person, files: Sequence[Submission], key: Key) -> list[Submission]:
    """The files that answer another week's sheet. A mark for them would say nothing about the student."""
    has_own = len(files) > 1 and any(belonging.is_vouched_for(one, key) for one in files)
    return [
        one
        for one in files
        if belonging.other_code(one, key) or (has_own and belonging.holds_other_problems(one, key))
        if not belonging.answers_fit(_alone(person, one, key))
    ]


def _alone(person: Person, submission: Submission, key: Key) -> tuple[Report, ...]:
    owner = _sheet_owner(person, submission, key)
    if owner is None:
        return ()
    return graded(key.sheets[owner], Attempt(submission, key.sheets[owner], owner).paired)


def _notes_on_belonging(
    submission: Submission, key: Key, reports: Sequence[Report], notes: Sequence[Note]
) -> list[Note]:
    if belonging.is_vouched_for(submission, key) or any(one.kind == "other-sheet" for one in notes):
        return []
    code = belonging.other_code(submission, key)
    found = [note("other-code", file=submission.name, code=code)] if code else []
    return [*found, note("nothing-fits")] if belonging.nothing_fits(reports) else found


def _sheet_owner(person: Person, submission: Submission | None, key: Key) -> str | None:
    if key.audience == "everybody":
        return ""
    if key.audience == "roster":
        return person.id if person.on_roster else None
    if not submission or not submission.file:
        return None
    stated = next((code for code in key.sheets if code.casefold() == submission.student.casefold()), None)
    return stated or key.owner_of_problems(one.problem for one in submission.file.exercises if one.problem)


def _notes_on_problems(key: Key, sheet: Sheet, paired: Paired, reports: Sequence[Report]) -> Iterator[Note]:
    changed = {
        task.exercise.id: own.problem
        for task, own in zip(sheet, paired, strict=True)
        if own and own.problem and not _same_task(own.problem, task.exercise.givens)
    }
    other = key.owner_of_problems(changed.values()) if changed else None
    if other is None or key.sheets[other] is sheet:
        if changed:
            yield note("edited-problem", problems=", ".join(changed))
        other = key.owner_of_answers(reports)
    if other is not None and key.sheets[other] is not sheet:
        yield note("other-sheet", owner=Person(other, key.names.get(other, "")).label)


def _same_task(first: Problem, second: Problem) -> bool:
    rules = [(one.divisor, one.standardize, one.unit, one.keep) for one in (first, second)]
    return rules[0] == rules[1] and same_numbers(first, second)


def _notes_on_answers(attempts: Sequence[Attempt], reports: Sequence[Report]) -> Iterator[Note]:
    written = [one for attempt in attempts for one in attempt.written]
    files = [one.submission.file for one in attempts if one.submission.file]
    if any(file.options for file in files) or any(one.cell for one in written):
        yield note("looks-like-key")
    for attempt in attempts:
        yield from passed_over.notes_on(attempt.submission, reports)
    used = {id(one) for attempt in attempts for one in attempt.paired}
    if strays := [
        one.id for one in written if id(one) not in used and not all(map(is_blank, one.answer.values()))
    ]:
        yield note("unknown-problem", problems=", ".join(strays))
    typed = (item for one in written for item in one.answer.items())
    if misspelt := dict.fromkeys(
        name for name, text in typed if not find_question(name) and not is_blank(text)
    ):
        yield note("unknown-step", steps=", ".join(map(quoted, list(misspelt)[:5])))
    if all(is_blank(text) for report in reports for text in report.exercise.answer.values()):
        yield note("no-answers")
