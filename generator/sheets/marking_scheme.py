"""The marking scheme of an exam: the final values of all its versions, side by side."""

from collections.abc import Sequence
from dataclasses import replace

from pcagen.checker.model import Exercise
from pcagen.generator.engine import solve
from pcagen.generator.formats.document import Document, Page
from pcagen.generator.sheets.documents import shown_marks
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.records import record_of
from pcagen.templates.environment import Wording

# In em. The marking scheme may be set a little smaller than the text. A wider table is split.
_WIDTH = 62


def marking_scheme(exercises: Sequence[Exercise], page: Page, wording: Wording) -> Document:
    """A table for each problem, with a row for each version. `student` holds an exercise's version."""
    versions: dict[tuple[object, ...], list[Exercise]] = {}
    for exercise in exercises:
        versions.setdefault((exercise.id, *exercise.parts.items()), []).append(exercise)
    problems = [
        {
            "id": same[0].id,
            "marks": shown_marks(same[0].worth),
            "versions": [(one.student, _has_tie(one)) for one in same],
            "tables": _tables([Desk(exercise, wording) for exercise in same]),
        }
        for same in versions.values()
    ]
    return Document(wording.render("solution/scheme.md.j2", problems=problems), replace(page, one_page=True))


def _has_tie(exercise: Exercise) -> bool:
    """Is a component asked for that is not the only right one?"""
    solution, ranks = solve(exercise.givens), (record_of(step).tied_component for step in exercise.parts)
    if any(record_of(step).spans_ties for step in exercise.parts):
        return any(map(solution.analysis.is_tied, range(exercise.givens.component_count)))
    return any(solution.analysis.is_tied(rank) for rank in ranks if rank is not None)


def _tables(desks: Sequence[Desk]) -> list[list[Facts]]:
    """The columns, one for each part, in as many tables as their width needs."""
    first, width = desks[0], 0.0
    tables: list[list[Facts]] = [[]]
    for step, marks in first.exercise.parts.items():
        record = record_of(step)
        values = [record.brief(desk) for desk in desks]
        needed = 1.5 + max(getattr(value, "width", 3.5) for value in values)
        if width and width + needed > _WIDTH:
            tables.append([])
            width = 0.0
        width += needed
        tables[-1].append(
            {
                "letter": first.exercise.letters[step],
                "symbol": record.left_side(first),
                "marks": shown_marks(marks),
                "choice": bool(record.question.choices),
                "cells": values,
            }
        )
    return tables
