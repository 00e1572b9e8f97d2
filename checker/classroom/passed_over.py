"""Tells of the lines that reading passed over. A greeting needs no look, but a stray answer does."""

import re
from collections.abc import Iterator, Sequence

from pcagen.checker.classroom.notes import Note, note
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.exercise_file.comments import offered_words
from pcagen.checker.questions import question_named
from pcagen.checker.questions.report import Report
from pcagen.checker.support.errors import quoted
from pcagen.checker.support.wording import say

_MOST_LINES = 4
# Dates and times hold digits, and are no answers.
_WHEN = re.compile(
    r"\b\d\d?([./-])\d\d?\1\d\d+|\b(?:\d\d?\S* \w+|\w+ \d\d?\w*),? 20\d\d\b|\b20\d\d-\d\d-\d\d|\b\d\d?:\d\d"
)
# A small whole number may be that of a homework or a problem. Any other is more likely a result.
_RESULT = re.compile(r"\d[.,/] ?-?\d|[\[(=] *-?\d|\d ?%|sqrt|√")


def notes_on(submission: Submission, reports: Sequence[Report]) -> Iterator[Note]:
    lines = submission.file.passed_over if submission.file else ()
    doubtful = [line for line in lines if _may_be_an_answer(line[1], reports)]
    if doubtful:
        yield note("stray-answer", file=submission.name, lines=_listed(doubtful))
    if rest := [line for line in lines if not _may_be_an_answer(line[1], reports)]:
        yield note("passed-over", file=submission.name, lines=_listed(rest))


def _may_be_an_answer(text: str, reports: Sequence[Report]) -> bool:
    """Only a step that is not yet right has anything to gain."""
    text = _WHEN.sub("", text).casefold()
    words = set(re.findall(r"\w+", text))
    has_digit = any(word.isdecimal() for word in words)
    for report in reports:
        for step, verdict in report.answer.items():
            has_value = (
                bool(words & offered_words(choices))
                if (choices := question_named(step).choices)
                else has_digit
            )
            is_wanted = verdict.status == "missing" or step in words
            if verdict.status != "correct" and ((has_value and is_wanted) or _RESULT.search(text)):
                return True
    return False


def _listed(lines: Sequence[tuple[int, str]]) -> str:
    shown = [
        say("checker/printout.passed_line", line=at, text=quoted(text)) for at, text in lines[:_MOST_LINES]
    ]
    return "; ".join(shown + ["…"] * (len(lines) > _MOST_LINES))
