"""`check`, for a notebook or an autograder's test."""

from collections.abc import Mapping
from html import escape

import click

from pcagen.checker import printout
from pcagen.checker.exercise_file.values import exercise_from
from pcagen.checker.questions.report import Report, grade
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import say

_COLORS = {"correct": "#1a7f37", "follows": "#0b7285", "wrong": "#cf222e"}
_CELL = 'style="text-align:left;vertical-align:top"'


@frozen
class CheckReport(Report):
    """It is true only if everything is correct, so that `assert check(…)` fails on a wrong answer."""

    def __bool__(self) -> bool:
        return self.all_correct and bool(self.answer or self.claims)

    def __repr__(self) -> str:
        return click.unstyle(printout.as_text([self]))

    def _repr_html_(self) -> str:
        rows = []
        for name, verdict in (*self.claims.items(), *self.answer.items()):
            word = escape(say(f"checker/printout.statuses.{verdict.status}"))
            status = f'<b style="color:{_COLORS.get(verdict.status, "#9a6700")}">{word}</b>'
            cells = (f"<code>{escape(name)}</code>", status, escape(verdict.message))
            rows.append("<tr>" + "".join(f"<td {_CELL}>{cell}</td>" for cell in cells) + "</tr>")
        lines = (f"<b>{escape(printout.title(self))}</b>", *map(escape, self.faults))
        return "".join(f"<p>{line}</p>" for line in lines) + f"<table>{''.join(rows)}</table>"


def check(
    problem: Mapping[str, object],
    answer: Mapping[str, object] | None = None,
    *,
    claims: Mapping[str, object] | None = None,
    marks: Mapping[str, object] | None = None,
) -> CheckReport:
    """Grades an answer, or audits claims. The four mappings are the blocks of an exercise file."""
    return CheckReport(
        **vars(grade(exercise_from(problem=problem, answer=answer, claims=claims, marks=marks)))
    )
