"""A file's reports, as JSON and for a terminal."""

import os
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

import click

from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.questions.report import Report
from pcagen.checker.support.display import show_marks
from pcagen.checker.support.errors import printable, quoted
from pcagen.checker.support.wording import say

_COLORS = {"correct": "green", "readable": "green", "follows": "cyan", "waiting": "cyan", "wrong": "red"}
_TO_FIX = ("wrong", "unreadable", "imprecise")


def exit_code(reports: Sequence[Report]) -> int:
    if any(report.broken for report in reports):
        return 3
    return 0 if all(report.all_correct for report in reports) else 1


def _by_hand(reports: Sequence[Report]) -> Fraction:
    return sum((marks for report in reports for marks in report.waiting.values()), Fraction(0))


def json_number(marks: Fraction) -> float:
    shown = show_marks(marks)
    return float(shown) if "." in shown else int(shown)


def as_json(
    reports: Sequence[Report], passed_over: Sequence[tuple[int, str]] = ()
) -> dict[str, list[dict[str, object]]]:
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
                **({"by_hand": json_number(_by_hand([report]))} if report.waiting else {}),
            }
            for report in reports
        ],
        "passed_over": [{"line": line, "text": text} for line, text in passed_over],
    }


def _columns() -> int:
    """shutil would tell too, but it loads three libraries for compression."""
    if (stated := os.environ.get("COLUMNS", "")).isdecimal() and int(stated):
        return int(stated)
    try:
        return os.get_terminal_size(1).columns or 80
    except OSError:
        return 80


def as_text(reports: Sequence[Report], passed_over: Sequence[tuple[int, str]] = ()) -> str:
    width = max(60, min(100, _columns()))
    lines = [click.style(line, bold=True) for line in textwrap.wrap(_headline(reports), width)]
    for report in reports:
        lines += ["", *_exercise(report, width)]
    worth = sum((report.max_score for report in reports), Fraction(0))
    if worth and len(reports) > 1:
        score = sum((report.score for report in reports), Fraction(0))
        entry = "total_so_far" if any(report.waiting for report in reports) else "total"
        values = {"score": score, "marks": worth, "by_hand": _by_hand(reports)}
        total = say(f"checker/printout.{entry}", **{name: show_marks(one) for name, one in values.items()})
        lines += ["", click.style(total, bold=True)]
    if passed_over:
        lines += ["", *textwrap.wrap(say("checker/printout.passed_over", count=len(passed_over)), width)]
        for line, text in passed_over:
            lines.append("  " + say("checker/printout.passed_line", line=line, text=quoted(text, width - 16)))
    if any(report.broken for report in reports):
        lines += ["", say("checker/printout.design")]
    return "\n".join(lines)


def _about(report: Report, entry: str, **values: object) -> str:
    """A sentence that names the report's problem."""
    id, student = report.exercise.id, report.exercise.student
    group = "problem_of_student" if student else "problem"
    return printable(say(f"checker/printout.{group}.{entry}", id=id, student=student, **values))


def _about_first(reports: Sequence[Report], statuses: tuple[str, ...], entry: str) -> str:
    """A sentence about the first step that has one of the statuses, if any has."""
    for report in reports:
        for name, verdict in (*report.claims.items(), *report.answer.items()):
            if verdict.status in statuses:
                return _about(report, entry, step=name)
    return ""


def _headline(reports: Sequence[Report]) -> str:
    """Names the first thing to fix."""
    for report in reports:
        if report.faults:
            return _about(report, "impossible")
        if report.broken:
            return _about_first([report], ("wrong", "follows"), "wrong_claim")
    for statuses, entry in ((_TO_FIX, "fix_first"), (("missing",), "answer_next")):
        if sentence := _about_first(reports, statuses, entry):
            return sentence
    if any(report.exercise.problem is None for report in reports):
        return say("checker/printout.all_readable")
    if any(report.waiting for report in reports):
        return say("checker/printout.rest_by_hand")
    if any(report.answer for report in reports):
        return say("checker/printout.all_correct")
    has_claims = any(report.claims for report in reports)
    return say("checker/printout.claims_hold" if has_claims else "checker/printout.nothing_to_check")


def title(report: Report) -> str:
    entry = "broken_title" if report.broken else "scored_title" if report.max_score else "title"
    entry = "title_so_far" if entry == "scored_title" and report.waiting else entry
    values = {"score": report.score, "marks": report.max_score, "by_hand": _by_hand([report])}
    return _about(report, entry, **{name: show_marks(one) for name, one in values.items()})


def _exercise(report: Report, width: int) -> Iterator[str]:
    yield click.style(title(report), bold=True)
    for fault in report.faults:
        yield textwrap.fill(fault, width, initial_indent="  ", subsequent_indent="  ")
    column = max(map(len, (*report.claims, *report.answer)), default=0)
    for heading, steps in (("claims", report.claims), ("answers", report.answer)):
        if steps and report.claims:
            yield " " + say(f"checker/printout.{heading}")
        for name, verdict in steps.items():
            word = say(f"checker/printout.statuses.{verdict.status}")
            status = click.style(word, fg=_COLORS.get(verdict.status, "yellow"))
            yield f"  {name:<{column}}  {status}" + (f" ({verdict.mistake})" if verdict.mistake else "")
            message = verdict.message
            if verdict.status == "wrong" and not verdict.mistake and steps is report.answer and verdict.entry:
                reading = say("checker/printout.read_as", value=textwrap.shorten(verdict.reading, 120))
                message = f"{reading} {message}"
            if message:
                yield textwrap.fill(
                    printable(message), width, initial_indent=" " * 6, subsequent_indent=" " * 6
                )
