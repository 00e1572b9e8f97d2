"""The givens of a problem, as its statement shows them. A sheet never rounds or abridges them."""

from fractions import Fraction

from pcagen.checker.model import Matrix, is_unit_as_printed
from pcagen.checker.questions.picture import is_pictured
from pcagen.generator.engine import digits
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import Maths, atom, equation, grid, shown
from pcagen.generator.worked.pen import TALLEST
from pcagen.generator.worked.printouts import printout
from pcagen.generator.worked.records import record_of
from pcagen.generator.worked.records.eigenvalues import stated_hint
from pcagen.generator.worked.records.find_error import as_written
from pcagen.generator.worked.records.moments import arrives_centered
from pcagen.generator.worked.records.what_if import statement_of

# Columns in one table; a wider one is continued in another.
WIDEST = 6


def _in_table(desk: Desk, value: Fraction) -> Maths:
    """An entry has as many places as the rest, so that a column lines up."""
    places = desk.problem.places
    fits = places and places <= digits.MOST_PLACES and digits.ending(value, places)
    return atom(digits.fixed(value, places)) if places and fits else desk.given(value)


def _tables(desk: Desk, matrix: Matrix, abridged: bool) -> list[tuple[range, list[tuple[int, list[Maths]]]]]:
    """For each block of columns, the numbered rows. Number 0 stands for those left out."""
    places = shown(len(matrix), TALLEST if abridged else len(matrix))
    blocks = [range(desk.features)[at : at + WIDEST] for at in range(0, desk.features, WIDEST)]

    def line(i: int | None, columns: range) -> tuple[int, list[Maths]]:
        if i is None:
            return 0, [atom(r"\vdots")] * len(columns)
        return i + 1, [_in_table(desk, matrix[i][j]) for j in columns]

    return [(columns, [line(i, columns) for i in places]) for columns in (blocks[:1] if abridged else blocks)]


def statement(desk: Desk, abridged: bool) -> Facts:
    problem = desk.problem
    matrix, kind = "", "correlation" if problem.correlation else "covariance"
    if problem.covariance and desk.features <= WIDEST:
        whole = grid([[desk.given(entry) for entry in line] for line in problem.covariance])
        matrix = "" if r"\cdots" in whole else equation(desk.symbol(kind), whole).inline
    table = problem.data or problem.covariance or problem.components
    asks_point = any(record_of(name).given == "point" for name in desk.exercise.parts)
    spectrum = [desk.given(value) for value in problem.singular_values or problem.eigenvalues or ()]
    return {
        "paragraphs": [text for text in problem.text.split("\n\n") if text.strip()],
        "pictured": is_pictured(problem),
        "tables": _tables(desk, table, abridged) if table else [],
        "left_out": max(0, desk.features - WIDEST) if abridged else 0,
        "matrix": matrix,
        "change": problem.change and statement_of(desk, problem.change),
        "printout": problem.printed and printout(problem),
        "kind": kind,
        "spectrum": spectrum,
        # Each eigenvalue then stands beside its eigenvector, in whatever order they were given.
        "paired": not problem.singular_values and len(spectrum) == len(problem.components or ()),
        "are_units": all(map(is_unit_as_printed, problem.components or ())),
        "mean": desk.given_vector("mean", problem.mean) if problem.mean else "",
        "point": desk.given_vector("point", problem.point) if problem.point and asks_point else "",
        "std": desk.given_vector("std", problem.std) if problem.std else "",
        "centered": arrives_centered(desk),
        "candidate": desk.given_vector("candidate", problem.candidate) if problem.candidate else "",
        "analyzed": desk.matrix,
        "hints": [(name, stated_hint(desk, name)) for name in problem.hints],
        "working": [(step, as_written(desk, step, text), text) for step, text in problem.working],
    }
