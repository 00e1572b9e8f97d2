"""From the data to the matrix: mean, covariance, correlation, trace and determinant."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement

from pcagen.generator.engine.numbers import Number, Row, Rows, total
from pcagen.generator.problems.construct.integer_algebra import diagonal_of
from pcagen.generator.worked.desk import Desk, Working
from pcagen.generator.worked.maths import (
    Equation,
    Maths,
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
from pcagen.generator.worked.pen import TALLEST, divided

# With more features than this, a few entries stand for the rest.
MOST_WORKED = 4


def data(desk: Desk) -> Working:
    return {"matrix": display([equation(desk.symbol("data"), desk.write.matrix(desk.solution.data))])}


def mean(desk: Desk) -> Working:
    solution, write = desk.solution, desk.write
    count = atom(str(len(solution.data)))

    def line(j: int) -> Equation:
        column = tuple(sample[j] for sample in solution.data)
        working = divided(write.sum(column), count), over(write.flat(solution.sums[j]), count)
        return equation(desk.symbol("feature_mean", j), *working, write.number(solution.mean[j]))

    return {"means": display(None if j is None else line(j) for j in shown(desk.features, MOST_WORKED))}


def centered(desk: Desk) -> Working:
    return {"moved": any(desk.solution.mean)}


def centered_working(desk: Desk) -> Iterator[Maths]:
    solution = desk.solution
    if any(solution.mean) and len(solution.data) <= TALLEST and desk.features <= MOST_WORKED:
        yield grid([list(map(desk.write.minus, sample, solution.mean)) for sample in solution.data])


def standardized(desk: Desk) -> Working:
    return {"matrix": display([equation(desk.points, desk.write.matrix(desk.solution.points))])}


def covariance(desk: Desk) -> Working:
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

    pairs = list(combinations_with_replacement(range(desk.features if desk.features <= 3 else 2), 2))
    pairs.sort(key=lambda pair: pair[0] != pair[1])
    return {"entries": display(line(*pair) for pair in pairs), "all": desk.features <= 3}


def std(desk: Desk) -> Working:
    solution, write = desk.solution, desk.write

    def line(j: int) -> Equation:
        return equation(
            desk.symbol("std", j), root(write.number(solution.variances[j])), write.number(solution.std[j])
        )

    return {"roots": display(None if j is None else line(j) for j in shown(desk.features, MOST_WORKED))}


def correlation(desk: Desk) -> Working:
    solution, write = desk.solution, desk.write

    def line(i: int, j: int) -> Equation:
        working = over(write.flat(solution.covariance[i][j]), write.product(solution.std[i], solution.std[j]))
        return equation(
            desk.symbol("correlation_entry", i, j), working, write.number(solution.correlation[i][j])
        )

    pairs = [(i, j) for i, j in ((0, 1), (0, 2), (1, 2)) if j < desk.features]
    return {"entries": display(line(*pair) for pair in pairs) if pairs else ""}


def trace_symbol(desk: Desk) -> Maths:
    return row(r"\operatorname{tr}", "(", desk.matrix, ")")


def determinant_symbol(desk: Desk) -> Maths:
    return row(r"\det(", desk.matrix, ")")


def trace_line(desk: Desk, left: Maths, matrix: Rows) -> Equation:
    diagonal = diagonal_of(matrix)
    return equation(left, wrapped(desk.write.sum(diagonal)), desk.write.number(total(diagonal)))


def trace_working(desk: Desk) -> Iterator[Maths]:
    solution = desk.solution
    terms = solution.eigenvalues if desk.problem.eigenvalues else diagonal_of(solution.matrix)
    yield wrapped(desk.write.sum(terms))


def minor(desk: Desk, matrix: Rows, i: int, j: int) -> Maths:
    """The determinant of rows and columns i and j, written out."""
    return row(desk.write.product(matrix[i][i], matrix[j][j]), " - ", desk.write.square(matrix[i][j]))


def trace_and_determinant(desk: Desk, name: Maths, matrix: Rows, determinant: Number) -> str:
    """Of a 2 × 2 matrix."""
    product = equation(row(r"\det(", name, ")"), minor(desk, matrix, 0, 1), desk.write.number(determinant))
    return display([trace_line(desk, row(r"\operatorname{tr}(", name, ")"), matrix), product])


def determinant_working(desk: Desk) -> Iterator[Maths]:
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
        blocks = [[[x for column, x in enumerate(line) if column != j] for line in below] for j in range(3)]
        bars = [grid([list(map(write.flat, line)) for line in block], "vmatrix") for block in blocks]
        products = [
            write.product(x, total((a * d, -b * c))) for x, ((a, b), (c, d)) in zip(top, blocks, strict=True)
        ]
        for terms in ([row(write.factor(x), bar) for x, bar in zip(top, bars, strict=True)], products):
            yield wrapped([row(sign, term) for sign, term in zip(("", " - ", " + "), terms, strict=True)])
