"""The autograder that runs in Gradescope. It marks one submission as `pcacheck --key` would."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import click

from pcagen.checker import printout
from pcagen.checker.classroom import belonging
from pcagen.checker.classroom.attempts import Attempt
from pcagen.checker.classroom.key import Key, Sheet, Task, read_key
from pcagen.checker.classroom.marking import WHOLE, Result, Rules, mark
from pcagen.checker.classroom.notes import note
from pcagen.checker.classroom.owners import find_owners
from pcagen.checker.classroom.people import Directory, Person
from pcagen.checker.classroom.senders import Sender
from pcagen.checker.classroom.submissions import Submission, read_submissions
from pcagen.checker.classroom.texts import Texts
from pcagen.checker.classroom.uploads import find_uploads
from pcagen.checker.grading.choices import read_choice
from pcagen.checker.grading.entries import read_entry
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.model import Exercise
from pcagen.checker.questions import find_question, is_by_hand, question_named
from pcagen.checker.questions.report import Report, grade
from pcagen.checker.steps import Step
from pcagen.checker.support.errors import InputError, UnreadableError, printable, quoted
from pcagen.checker.support.wording import in_language

KEY = "key.yaml"
# These say only that the sheet was not found, so they give no verdict away.
_NO_SHEET = ("not-on-roster", "no-version")

Test = dict[str, object]


def autograde(folder: Path) -> None:
    """`folder` is laid out like Gradescope's /autograder."""
    key = read_key(folder / "source" / KEY)
    users = json.loads((folder / "submission_metadata.json").read_bytes())["users"]
    with in_language(key.language):
        tests = list(_Autograder(key).tests(folder / "submission", users))
    results = {"tests": tests, "visibility": "after_published", "stdout_visibility": "hidden"}
    (folder / "results" / "results.json").write_text(json.dumps(results, indent=2), encoding="utf-8")


def points(sheet: Sheet) -> Fraction:
    """Parts that only a person can mark are left to Gradescope's manual grading."""
    parts = (part for task in sheet for part in task.exercise.parts.items())
    return sum((marks for name, marks in parts if not is_by_hand(name)), Fraction(0))


class _Autograder:
    def __init__(self, key: Key) -> None:
        self.key = key
        self.texts = Texts(key, key.language)
        self.say = self.texts.wording.phrases.say
        self.roster = Directory(Person(id) for id in key.sheets)

    def tests(self, inbox: Path, users: Sequence[Mapping[str, object]]) -> Iterator[Test]:
        try:
            files = self._files(inbox)
        except InputError as error:
            yield self._test("receipt", "visible", error.cause)
            yield self._marks(None)
            return
        # A group hands in one member's sheet. A teacher's trial run has no student at all.
        results = [self._marked(files, user) for user in users or [{}]]
        result = max(results, key=lambda one: (bool(one.reports), one.so_far.get(WHOLE, 0)))
        if not self.key.shows_verdicts:
            # The best result would show whose sheet the answers fit.
            named = max(results, key=lambda one: (bool(one.sheet), not _of_others(one)))
            receipt = (*self._mix_ups(files, results), *self._receipt(files, named))
            yield self._test("receipt", "visible", "\n\n".join(receipt))
        yield self._marks(result)
        if doubts := list(self._doubts(result)):
            yield self._test("doubts", "hidden", "\n".join(doubts)) | {"status": "failed"}

    def _files(self, inbox: Path) -> list[Submission]:
        with ExitStack() as open_zips:
            files = read_submissions(find_uploads([inbox], (), open_zips), lambda _: False)
        if not files:
            raise InputError(self.say("classroom/gradescope.no_file"))
        return files

    def _marked(self, files: Sequence[Submission], user: Mapping[str, object]) -> Result:
        """Gradescope says who sent the files, whatever they are called."""
        number, email, name = (str(user.get(field) or "") for field in ("sid", "email", "name"))
        alias = next(filter(self.roster.with_id, (number, email, email.partition("@")[0])), "")
        sender = Sender("Gradescope", number or email, name, "", alias=alias)
        sent = [replace(one, sender=replace(sender, file=one.path.name), time=None) for one in files]
        (owner,) = (one for one in find_owners(sent, self.key, None, {}) if one.submissions)
        return mark(owner, self.key, Rules())

    def _test(self, name: str, visibility: str, output: str) -> Test:
        title = self.say(f"classroom/gradescope.tests.{name}")
        return {
            "name": title,
            "score": 0,
            "visibility": visibility,
            "output": output,
            "output_format": "text",
        }

    def _marks(self, result: Result | None) -> Test:
        """Gradescope hides the total from a student while any test is hidden."""
        visibility = "visible" if self.key.shows_verdicts else "after_published"
        sheet = (result and result.sheet) or next(iter(self.key.sheets.values()))
        score = result.so_far.get(WHOLE, 0) if result else 0
        scores = {"score": float(score), "max_score": float(points(sheet))}
        return self._test("marks", visibility, self.texts.feedback(result) if result else "") | scores

    def _mix_ups(self, files: Sequence[Submission], results: Sequence[Result]) -> Iterator[str]:
        """These are told from the files alone, while there is still time to hand in again."""
        if len({frozenset(one.answers.items()) for one in files if one.answers}) > 1:
            yield self.say("classroom/gradescope.several_files")
        # On a roster, pcagen wrote the file's owner into it. It may be any member of a group.
        if set.intersection(*map(_of_others, results)) and self.key.audience == "roster":
            yield self.say("classroom/gradescope.other_student")

    def _receipt(self, files: Sequence[Submission], result: Result) -> Iterator[str]:
        """It is the same for right and wrong answers, however often they are sent."""
        yield from self.texts.for_student([one for one in result.notes if one.kind in _NO_SHEET])
        for one in [one for one in files if one.is_meant_as_answers] or files:
            name = printable(one.path.name)
            if one.file is None:
                yield from self.texts.for_student([note("unreadable-file", file=name, reason=one.trouble)])
                continue
            if other_code := belonging.other_code(one, self.key):
                yield self.say("classroom/gradescope.other_code", file=name)
            steps = {step for exercise in one.file.exercises for step in exercise.answer}
            if misspelt := sorted(step for step in steps if not find_question(step)):
                yield from self.texts.for_student(
                    [note("unknown-step", steps=", ".join(map(quoted, misspelt)))]
                )
            sheet = () if other_code else result.sheet or ()
            attempt = Attempt(one, sheet, result.person.id)
            # What a file leaves out of the sheet is listed as missing.
            reports = [self._as_read(own, task) for own, task in zip(attempt.paired, sheet, strict=True)]
            strays = [own for own in attempt.written if not any(own is other for other in attempt.paired)]
            if sheet and strays:
                ids = ", ".join(own.id for own in strays)
                yield from self.texts.for_student([note("unknown-problem", problems=ids)])
            reports = reports or [_readability(own.id, own.answer) for own in one.file.exercises]
            yield f"{name}\n{click.unstyle(printout.as_text(reports, one.file.passed_over))}"
        yield self.say("classroom/gradescope." + ("later" if any(one.answers for one in files) else "again"))

    def _as_read(self, own: Exercise | None, task: Task) -> Report:
        """Of the problem it uses only the answers' sizes and options, which the sheet shows too."""
        typed = {step: own.answer.get(step, "") if own else "" for step in task.exercise.marks}
        report = _readability(task.exercise.id, typed)
        misfits = {
            step: Verdict("unreadable", message=message)
            for step, verdict in report.answer.items()
            if verdict.status == "readable" and (message := self._misfit(step, typed[step], task, verdict))
        }
        return replace(report, answer={**report.answer, **misfits})

    def _misfit(self, name: str, text: str, task: Task, verdict: Verdict) -> str:
        """Why an answer that can be read is no answer to this part, if it is none."""
        question = question_named(name)
        if question.choices:
            try:
                read_choice(text, question.options(task.exercise.givens))
            except UnreadableError as error:
                return str(error)
        # A correction has no step of its own, and its size would show which step is wrong.
        elif question.step and not _has_right_size(question.step, text, task):
            return f"{verdict.message} {self.say('classroom/gradescope.wrong_size')}"
        return ""

    def _doubts(self, result: Result) -> Iterator[str]:
        yield from map(self.texts.for_teacher, (one for one in result.doubts if one.kind not in _NO_SHEET))
        if not result.reports:
            yield self.say("classroom/gradescope.not_marked")
        for report, step in result.doubtful_steps:
            verdict = self.texts.words["verdicts"][report.answer[step].status]
            yield self.say("classroom/gradescope.doubtful", id=report.exercise.id, step=step, verdict=verdict)


def _of_others(result: Result) -> set[str]:
    """The files that name somebody else as their owner."""
    return {one.details["file"] for one in result.notes if one.kind == "other-name"}


def _readability(id: str, answer: Mapping[str, str]) -> Report:
    return grade(Exercise(None, id, answer={step: answer[step] for step in filter(find_question, answer)}))


def _has_right_size(step: Step, text: str, task: Task) -> bool:
    try:
        return read_entry(step, text, task.analysis).fits
    except UnreadableError:
        return False


if __name__ == "__main__":
    autograde(Path(sys.argv[1]))
