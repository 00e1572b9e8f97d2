"""A file's reports, as JSON and for a terminal."""

import json
import shutil
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

import click

from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.questions.report import Report
from pcagen.checker.support.display import show_marks
from pcagen.checker.support.errors import printable

_COLORS = {"correct": "green", "readable": "green", "follows": "cyan", "wrong": "red"}
_TO_FIX = ("wrong", "unreadable", "imprecise")
_DESIGN = "To get sound data with an answer of your choice, see: pcagen design --help"


def exit_code(reports: Sequence[Report]) -> int:
    if any(report.broken for report in reports):
        return 3
    return 0 if all(report.all_correct for report in reports) else 1


def json_number(marks: Fraction) -> object:
    return json.loads(show_marks(marks))


def as_json(reports: Sequence[Report]) -> dict[str, object]:
    def verdicts(steps: Mapping[str, Verdict]) -> dict[str, object]:
        return {
            name: {"status": verdict.status, "mistake": verdict.mistake, "message": verdict.message}
            for name, verdict in steps.items()
        }

    return {
        "exercises": [
            {
                "id": report.exercise.id,
                **({"student": report.exercise.student} if report.exercise.student else {}),
                "broken": report.broken,
                "faults": list(report.faults),
                "claims": verdicts(report.claims),
                "answer": verdicts(report.answer),
                "score": json_number(report.score),
                "max_score": json_number(report.max_score),
            }
            for report in reports
        ]
    }


def as_text(reports: Sequence[Report]) -> str:
    width = max(60, min(100, shutil.get_terminal_size().columns))
    lines = [click.style(line, bold=True) for line in textwrap.wrap(_headline(reports), width)]
    for report in reports:
        lines += ["", *_exercise(report, width)]
    worth = sum((report.max_score for report in reports), Fraction(0))
    if worth and len(reports) > 1:
        score = sum((report.score for report in reports), Fraction(0))
        lines += ["", click.style(f"Total: {show_marks(score)} of {show_marks(worth)}", bold=True)]
    if any(report.broken for report in reports):
        lines += ["", _DESIGN]
    return "\n".join(lines)


def _name(report: Report) -> str:
    student = report.exercise.student
    return printable(f"problem {report.exercise.id}" + (f" of {student}" if student else ""))


def _first(reports: Sequence[Report], statuses: tuple[str, ...]) -> str | None:
    for report in reports:
        for name, verdict in (*report.claims.items(), *report.answer.items()):
            if verdict.status in statuses:
                return f"'{name}' in {_name(report)}"
    return None


def _headline(reports: Sequence[Report]) -> str:
    """The first thing to fix."""
    for report in reports:
        if report.faults:
            return f"Broken: the givens of {_name(report)} are impossible."
        if report.broken:
            return f"Broken: the first wrong claim is {_first([report], ('wrong', 'follows'))}."
    if step := _first(reports, _TO_FIX):
        return f"Fix first: {step}. Then check again."
    if step := _first(reports, ("missing",)):
        return f"Next to answer: {step}."
    if any(report.exercise.problem is None for report in reports):
        return "Every entry is readable, so the file is ready to hand in. This does not say that it is right."
    if not any(report.claims or report.answer for report in reports):
        return "The givens are sound. There is no answer or claim to check."
    return "All correct." if any(report.answer for report in reports) else "Sound: every claim holds."


def _exercise(report: Report, width: int) -> Iterator[str]:
    title = _name(report)
    score = f": {show_marks(report.score)} of {show_marks(report.max_score)}" if report.max_score else ""
    yield click.style(title[0].upper() + title[1:] + (": broken" if report.broken else score), bold=True)
    for fault in report.faults:
        yield textwrap.fill(fault, width, initial_indent="  ", subsequent_indent="  ")
    column = max(map(len, (*report.claims, *report.answer)), default=0)
    for heading, steps in (("Claims", report.claims), ("Answers", report.answer)):
        if steps and report.claims:
            yield f" {heading}"
        for name, verdict in steps.items():
            status = click.style(verdict.status, fg=_COLORS.get(verdict.status, "yellow"))
            yield f"  {name:<{column}}  {status}" + (f" ({verdict.mistake})" if verdict.mistake else "")
            message = verdict.message
            if verdict.status == "wrong" and not verdict.mistake and steps is report.answer and verdict.entry:
                message = f"Read as {textwrap.shorten(str(verdict.entry), 120)}. {message}"
            if message:
                yield textwrap.fill(
                    printable(message), width, initial_indent=" " * 6, subsequent_indent=" " * 6
                )
