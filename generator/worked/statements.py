"""The givens of a problem, as its statement shows them. A sheet never rounds or abridges them."""

from collections.abc import Sequence
from fractions import Fraction

from pcagen.checker.model import Matrix
from pcagen.checker.support.limits import DIGITS
from pcagen.generator.engine import digits
from pcagen.generator.worked import slips
from pcagen.generator.worked.desk import Desk, Working
from pcagen.generator.worked.maths import Maths, atom, equation, grid, joined, row, shown
from pcagen.generator.worked.pen import TALLEST

# Columns in one table; a wider one is continued in another.
WIDEST = 6


def _exactly(desk: Desk, value: Fraction) -> Maths:
    return atom((digits.ending(value, DIGITS) if desk.write.decimals else None) or str(value))


def _in_table(desk: Desk, value: Fraction) -> Maths:
    """With as many places as the rest, so that a column lines up."""
    places = desk.problem.places
    fits = places and places <= digits.MOST_PLACES and digits.ending(value, places)
    return atom(digits.fixed(value, places)) if places and fits else _exactly(desk, value)


def _vector(desk: Desk, symbol: str, vector: Sequence[Fraction]) -> Maths:
    entries = joined((_exactly(desk, entry) for entry in vector), ", ")
    return equation(desk.symbol(symbol), row("(", entries, ")")).inline


def _tables(desk: Desk, matrix: Matrix, abridged: bool) -> list[tuple[range, list[tuple[int, list[Maths]]]]]:
    """For each block of columns, the numbered rows. Number 0 stands for those left out."""
    places = shown(len(matrix), TALLEST if abridged else len(matrix))
    blocks = [range(desk.features)[at : at + WIDEST] for at in range(0, desk.features, WIDEST)]

    def line(i: int | None, columns: range) -> tuple[int, list[Maths]]:
        if i is None:
            return 0, [atom(r"\vdots")] * len(columns)
        return i + 1, [_in_table(desk, matrix[i][j]) for j in columns]

    return [(columns, [line(i, columns) for i in places]) for columns in (blocks[:1] if abridged else blocks)]


def statement(desk: Desk, abridged: bool) -> Working:
    problem = desk.problem
    matrix = ""
    if problem.covariance and desk.features <= WIDEST:
        whole = grid([[_exactly(desk, entry) for entry in line] for line in problem.covariance])
        matrix = "" if r"\cdots" in whole else equation(desk.symbol("covariance"), whole).inline
    table = problem.data or problem.covariance
    return {
        "paragraphs": [text for text in problem.text.split("\n\n") if text.strip()],
        "tables": _tables(desk, table, abridged) if table else [],
        "left_out": max(0, desk.features - WIDEST) if abridged else 0,
        "matrix": matrix,
        "eigenvalues": [_exactly(desk, value) for value in problem.eigenvalues or ()],
        "centered": desk.arrives_centered,
        "candidate": _vector(desk, "candidate", problem.candidate) if problem.candidate else "",
        "working": [(step, slips.as_written(desk, step, text), text) for step, text in problem.working],
    }


def in_question(desk: Desk, step: str) -> list[Maths]:
    """The given that only this step's question mentions, if there is one."""
    if step == "new_score" and desk.problem.point:
        return [_vector(desk, "point", desk.problem.point)]
    if step == "k" and desk.problem.threshold:
        percent = desk.problem.threshold * 100
        return [atom(rf"{digits.ending(percent, DIGITS) or percent}\%")]
    return []
