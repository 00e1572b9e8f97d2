"""Writes what a marked class leaves behind: the grades, the feedback, the report and the uploads."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count

from pcagen.checker.classroom.gradebook import Gradebook
from pcagen.checker.classroom.marking import WHOLE, Result
from pcagen.checker.classroom.senders import Sender
from pcagen.checker.classroom.spreadsheets import Cell, table
from pcagen.checker.classroom.texts import Texts
from pcagen.checker.notation.spreadsheet_numbers import marks_in
from pcagen.checker.support.archive import zipped
from pcagen.checker.support.command import progress
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.output import Stage, file_name
from pcagen.checker.support.workers import started


@frozen
class Filling:
    """What went into the copy of a gradebook."""

    gradebook: Gradebook
    file: str
    filled: int
    replaced: int


def write_marks(stage: Stage, results: Sequence[Result], texts: Texts, show_answers: bool) -> None:
    names = _feedback_files(results)
    replies: dict[str, dict[str, bytes]] = defaultdict(dict)
    with started(lambda at: texts.feedback(results[at], show_answers), len(results)) as written:
        stage.write("grades.csv", table(_grades(results, texts, names)))
        stage.write("steps.csv", table(_steps(results)))
        stage.write("report.html", texts.report(results, names))
        for result, text in zip(results, progress(written, "Writing", len(results)), strict=True):
            # With the byte-order mark, a browser shows λ rightly whatever a server says of the encoding.
            feedback = text.encode("utf-8-sig")
            stage.write(names[result.person.id], feedback)
            if sender := _reply_to(result):
                replies[sender.lms.lower()][sender.reply] = feedback
    for lms, files in replies.items():
        stage.write(f"feedback-{lms}.zip", zipped(files))


def _reply_to(result: Result) -> Sender | None:
    """The sender of the file that counts or, if the LMS takes no reply to that file, of another."""
    candidates = (result.submission, *result.person.submissions)
    return next((one.sender for one in candidates if one and one.sender and one.sender.reply), None)


def _feedback_files(results: Sequence[Result]) -> dict[str, str]:
    """The names are distinct even on a disk that ignores case."""
    names: dict[str, str] = {}
    copies: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    for result in results:
        stem = file_name(result.person.id)
        copy = next(copies[stem.casefold()])
        names[result.person.id] = f"feedback/{stem}{f'~{copy}' * (copy > 1)}.txt"
    return names


def _grades(results: Sequence[Result], texts: Texts, feedback: Mapping[str, str]) -> Iterator[list[Cell]]:
    ids = dict.fromkeys(task.exercise.id for task in texts.key.tasks)
    waits = any(result.waiting for result in results)
    versions = texts.key.audience == "versions"
    yield [
        *("student", "score", "max_score", "name", "status", "needs_look", "flags", "notes"),
        *["version"] * versions,
        *["so_far", "waiting_marks"] * waits,
        *(f"problem_{id}" for id in ids),
        *("lms_id", "file", "feedback", "sheet"),
    ]
    for result in results:
        person, steps = result.person, result.doubtful_steps
        flags = [one.kind for one in result.notes] + [f"{one.answer[step].doubt}-step" for one, step in steps]
        notes = [*map(texts.for_teacher, result.notes)] or [texts.words["missing"]] * (not result.submission)
        yield [
            *(person.id, result.score, result.max_score, person.name, result.status),
            *("yes" if result.doubts or steps else "", " ".join(dict.fromkeys(flags)), " ".join(notes)),
            *[result.sheet[-1].exercise.student if result.sheet else ""] * versions,
            *([result.so_far[WHOLE], result.waiting_marks] if result.waiting else ["", ""]) * waits,
            *(result.earned.get((id, "")) for id in ids),
            " ".join(account.id for account in person.accounts),
            *(str(result.submission.path) if result.submission else "", feedback[person.id]),
            texts.key.label,
        ]


def _steps(results: Sequence[Result]) -> Iterator[tuple[Cell, ...]]:
    yield "student", "exercise", "cell", "step", "status", "mistake", "marks", "max_marks"
    for result in results:
        for report in result.reports:
            exercise = report.exercise
            for step, verdict in report.answer.items():
                place = (result.person.id, exercise.id, exercise.cell, step)
                yield (
                    *place,
                    result.status_of(report, step),
                    verdict.mistake,
                    result.earned.get((exercise.id, step)),
                    exercise.marks[step],
                )


def write_gradebook(stage: Stage, results: Sequence[Result], gradebook: Gradebook) -> Filling:
    """Scores are scaled to the assignment's maximum. Whoever has no score, or is excused, is left alone."""
    grades: dict[int, Fraction] = {}
    replaced = 0
    for result in results:
        for account in result.person.accounts:
            if account.row is None or result.score is None or gradebook.is_excused(account):
                continue
            scale = gradebook.out_of / result.max_score if gradebook.out_of and result.max_score else 1
            grades[account.row] = round(result.score * scale, 2)
            replaced += marks_in(gradebook.grade_of(account)) not in (None, grades[account.row])
    name = f"upload-{gradebook.lms.lower()}.csv"
    stage.write(name, gradebook.filled(grades))
    return Filling(gradebook, name, len(grades), replaced)
