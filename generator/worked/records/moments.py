"""From the data to the matrix: mean, covariance, correlation, trace and determinant."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from operator import truediv

from pcagen.checker.model import Problem
from pcagen.generator.engine import Solution
from pcagen.generator.engine.numbers import Number, Row, Rows, Surd, total
from pcagen.generator.problems.construct.integer_algebra import diagonal_of
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import (
    Equation,
    Maths,
    abridged,
    atom,
    display,
    equation,
    grid,
    joined,
    over,
    root,
    row,
    shown,
    wrapped,
)
from pcagen.generator.worked.pen import TALLEST, Pen, divided
from pcagen.generator.worked.record import Place, Record, by_scaling, record_of

# With more features than this, a few entries stand for the rest.
MOST_WORKED = 4


class Mean(Record, family="mean"):
    symbol, room, variants, reveals_mean = "mean", (1, 1), (by_scaling,), True

    def value(self, solution: Solution) -> Row:
        return solution.mean

    def divisor(self, problem: Problem) -> int | None:
        return problem.rows

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        count = atom(str(len(solution.data)))

        def line(j: int) -> Equation:
            column = tuple(sample[j] for sample in solution.data)
            working = divided(write.sum(column), count), over(write.flat(solution.sums[j]), count)
            return equation(desk.symbol("feature_mean", j), *working, write.number(solution.mean[j]))

        return {"means": display(abridged(line, desk.features, MOST_WORKED))}


def arrives_centered(desk: Desk) -> bool:
    """Are the data centered, and may the statement say so without answering a part?"""
    mentioned = map(record_of, [*desk.exercise.parts, *dict(desk.problem.working)])
    hidden = not any(record.reveals_mean for record in mentioned)
    return bool(desk.problem.data) and hidden and not any(desk.solution.sums)


class Centered(Record, family="centered"):
    symbol, room, variants, reveals_mean = "centered", (3, 3), (by_scaling,), True

    def value(self, solution: Solution) -> Rows:
        return solution.centered

    def shown_after(self, desk: Desk) -> list[str]:
        return [] if arrives_centered(desk) else super().shown_after(desk)

    def explain(self, desk: Desk) -> Facts:
        return {"moved": any(desk.solution.mean)}

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        solution = desk.solution
        if any(solution.mean) and len(solution.data) <= TALLEST and desk.features <= MOST_WORKED:
            yield grid([list(map(desk.write.minus, sample, solution.mean)) for sample in solution.data])


class Standardized(Record, family="standardized"):
    symbol, room = "standardized", (3, 4)

    def value(self, solution: Solution) -> Rows:
        return tuple(tuple(map(truediv, sample, solution.std)) for sample in solution.centered)


class _FeatureMatrix(Record):
    def most_telling(self, places: list[Place]) -> list[Place]:
        return sorted(places, key=lambda place: place[0] == place[1])


class Covariance(_FeatureMatrix, family="covariance"):
    symbol, room, variants, is_long = "covariance", (5, 7), (by_scaling,), True

    def value(self, solution: Solution) -> Rows:
        return solution.covariance

    def divisor(self, problem: Problem) -> int | None:
        return problem.divide_by if problem.data else None

    def explain(self, desk: Desk) -> Facts:
        if not desk.problem.data:
            return {}
        solution, write = desk.solution, desk.write
        divisor = Fraction(desk.problem.divide_by)
        columns = list(zip(*solution.centered, strict=True))

        def line(i: int, j: int) -> Equation:
            terms = write.squares(columns[i]) if i == j else write.products(columns[i], columns[j])
            value = solution.covariance[i][j]
            summed = divided([write.flat(value * divisor)], write.flat(divisor))
            working = divided(terms, write.flat(divisor)), summed
            return equation(desk.symbol("covariance_entry", i, j), *working, write.number(value))

        # Apart from the longer covariances, the variances can share a line, and a page can end between them.
        worked = range(desk.features if desk.features <= 3 else 2)
        groups = [line(j, j) for j in worked], [line(*pair) for pair in combinations(worked, 2)]
        return {"groups": [display(group) for group in groups if group], "all": desk.features <= 3}


def _deviations(desk: Desk) -> Row:
    """All exact or all in decimals: nobody multiplies a root by a rounded number."""
    std = desk.solution.std
    if not any(desk.write.flat(one).rounded for one in std):
        return std
    return tuple(float(one) if isinstance(one, Surd) else one for one in std)


class Std(Record, family="std"):
    symbol, room, variants, names_entries = "std", (1, 2), (by_scaling,), True

    def value(self, solution: Solution) -> Row:
        return solution.std

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write

        def line(j: int) -> Equation:
            working = root(write.number(solution.variances[j]))
            return equation(desk.symbol("std", j), working, write.number(_deviations(desk)[j]))

        return {"roots": display(abridged(line, desk.features, MOST_WORKED))}

    def result(self, desk: Desk) -> list[Equation]:
        """Unless they are asked, the roots that the working has just listed need no repeating."""
        return super().result(desk) if self.name in desk.exercise.parts else []


class Correlation(_FeatureMatrix, family="correlation"):
    symbol, room = "correlation", (2, 2)

    def value(self, solution: Solution) -> Rows:
        return solution.correlation

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write

        def line(i: int, j: int) -> Equation:
            std = _deviations(desk)
            working = over(write.flat(solution.covariance[i][j]), write.product(std[i], std[j]))
            return equation(
                desk.symbol("correlation_entry", i, j), working, write.number(solution.correlation[i][j])
            )

        pairs = [(i, j) for i, j in ((0, 1), (0, 2), (1, 2)) if j < desk.features]
        return {"entries": display(line(*pair) for pair in pairs) if pairs else ""}

    def worth_asking(self, places: list[Place]) -> list[Place]:
        """The diagonal is 1 in every problem."""
        return [(i, j) for i, j in places if j > i] or places


def trace_symbol(desk: Desk) -> Maths:
    return row(r"\operatorname{tr}", "(", desk.matrix, ")")


def determinant_symbol(desk: Desk) -> Maths:
    return row(r"\det(", desk.matrix, ")")


def trace_line(desk: Desk, left: Maths, matrix: Rows) -> Equation:
    diagonal = diagonal_of(matrix)
    return equation(left, wrapped(desk.write.sum(diagonal)), desk.write.number(total(diagonal)))


def minor(desk: Desk, matrix: Rows, i: int, j: int) -> Maths:
    """The determinant of rows and columns i and j, written out with the places that its result takes."""
    a, b, d = matrix[i][i], matrix[i][j], matrix[j][j]
    result = total((a * d, -b * b))

    def is_enough(pen: Pen) -> bool:
        return desk.write.leads_to(total((pen.read(a) * pen.read(d), -pen.read(b) * pen.read(b))), result)

    write = desk.write.finer(is_enough) or desk.write
    return row(write.product(a, d), " - ", write.square(b))


def trace_and_determinant(desk: Desk, name: Maths, matrix: Rows, determinant: Number) -> str:
    """The two lines that work them out for a 2 × 2 matrix."""
    product = equation(row(r"\det(", name, ")"), minor(desk, matrix, 0, 1), desk.write.number(determinant))
    return display([trace_line(desk, row(r"\operatorname{tr}(", name, ")"), matrix), product])


class Trace(Record, family="trace"):
    room = (1, 1)

    def value(self, solution: Solution) -> Number:
        return solution.trace

    def left_side(self, desk: Desk) -> Maths:
        return trace_symbol(desk)

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        solution = desk.solution
        terms = solution.eigenvalues if desk.problem.eigenvalues else diagonal_of(solution.matrix)
        yield wrapped(desk.write.sum(terms))


class Determinant(Record, family="determinant"):
    room = (1, 3)

    def value(self, solution: Solution) -> Number:
        return solution.determinant

    def left_side(self, desk: Desk) -> Maths:
        return determinant_symbol(desk)

    def shown_after(self, desk: Desk) -> list[str]:
        """Nobody expands a larger determinant, so it is the product of the eigenvalues."""
        by_product = desk.features not in (2, 3) and not desk.problem.eigenvalues
        return ["eigenvalues"] if by_product else super().shown_after(desk)

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        solution, write = desk.solution, desk.write
        if desk.problem.eigenvalues or desk.features not in (2, 3):
            values: Row = solution.eigenvalues
            yield joined(
                (r"\cdots" if i is None else write.factor(values[i]) for i in shown(len(values))), r" \cdot "
            )
        elif desk.features == 2:
            yield minor(desk, solution.matrix, 0, 1)
        else:
            top, *below = solution.matrix
            blocks = [
                [[x for column, x in enumerate(line) if column != j] for line in below] for j in range(3)
            ]
            bars = [grid([list(map(write.flat, line)) for line in block], "vmatrix") for block in blocks]
            products = [
                write.product(x, total((a * d, -b * c)))
                for x, ((a, b), (c, d)) in zip(top, blocks, strict=True)
            ]
            for terms in ([row(write.factor(x), bar) for x, bar in zip(top, bars, strict=True)], products):
                yield wrapped([row(sign, term) for sign, term in zip(("", " - ", " + "), terms, strict=True)])
