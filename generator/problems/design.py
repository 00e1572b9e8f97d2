"""A problem made to order: whole-number data with the PC1, eigenvalues and mean that a teacher names."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import islice, pairwise, product
from math import ceil, floor

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Exercise, Problem, Vector, divisor_value
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError
from pcagen.generator.problems.cells.cell import marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import shifted
from pcagen.generator.problems.construct.integer_algebra import Grid, dot, exact
from pcagen.generator.problems.construct.to_order import Order, cloud_to_order
from pcagen.generator.problems.wish import LARGEST_SCATTER, Wish, check, listed, obstacle

ROWS_BY_PREFERENCE = (5, 4, 6)
NEIGHBORS = 12


def _cloud(wish: Wish, rows: int) -> Grid | None:
    if obstacle(wish, rows):
        return None
    chance, divide_by = Chance(wish.seed, "design", rows), divisor_value(wish.divisor, rows)
    remainders = tuple(int(entry * rows) % rows for entry in wish.mean) if wish.mean else None
    for eigenvalues in [wish.eigenvalues] if wish.eigenvalues else _own_eigenvalues(chance, wish, rows):
        values = tuple(int(value * rows * divide_by) for value in eigenvalues)
        if cloud := cloud_to_order(chance, Order(wish.direction, values, rows, divide_by, remainders)):
            return cloud
    return None


def _own_eigenvalues(chance: Chance, wish: Wish, rows: int) -> list[Vector]:
    """Lists choices of λ1 for a teacher who names none: whole numbers first, and not the very smallest."""
    length, divide_by = dot(wish.direction, wish.direction), divisor_value(wish.divisor, rows)
    least = max(8, length // divide_by)
    values: list[int | Fraction] = [
        *chance.shuffled(range(least, least + 20)),
        *(length * k for k in range(1, 7)),
    ]
    # Some fractional means allow no whole eigenvalue.
    finer = (
        Fraction(k, rows * divide_by) for k in range(least * rows * divide_by, 3 * least * rows * divide_by)
    )
    values += islice((value for value in finer if value.denominator > 1), 60)
    return [(Fraction(value),) for value in values if value * divide_by <= LARGEST_SCATTER[rows]]


def _nearby_eigenvalues(wish: Wish, rows: int) -> Iterator[Vector]:
    """Lists whole eigenvalues one change from the wish, nearest first, with no new tie or zero."""
    largest = LARGEST_SCATTER[rows] // divisor_value(wish.divisor, rows)
    start = [min(ceil(value), largest) for value in wish.eigenvalues]
    moves = sorted(range(-NEIGHBORS, NEIGHBORS + 1), key=abs)
    for move, index in product(moves, reversed(range(len(start)))):
        values = [value + move * (i == index) for i, value in enumerate(start)]
        if values[index] > 0 and all(a > b or a == b == 0 for a, b in pairwise(values)):
            yield tuple(map(Fraction, values))


def _nearest(wish: Wish, rows: int) -> str:
    """Suggests changes to one option, each of which has been tried and works."""
    options = []
    if wish.rows:
        others = sorted(range(3, max(LARGEST_SCATTER) + 1), key=lambda other: (abs(other - rows), -other))
        options.append(next((f"--rows {n}" for n in others if n != rows and _cloud(wish, n)), ""))
    nearby = (
        values
        for values in _nearby_eigenvalues(wish, rows)
        if _cloud(replace(wish, eigenvalues=values), rows)
    )
    options.append(next((f"--eigenvalue {listed(values)}" for values in nearby), ""))
    if wish.mean:
        whole = tuple(Fraction(round(entry)) for entry in wish.mean)
        if whole != wish.mean and _cloud(replace(wish, mean=whole), rows):
            options.append(f"--mean {listed(whole)}")
    if not any(options):
        return "Leave out --eigenvalue, --mean or --rows, and they will be chosen to fit."
    return f"The nearest that works is {', or '.join(filter(None, options))}."


def _placed(wish: Wish, cloud: Grid) -> Grid:
    if wish.mean:
        return shifted(cloud, [floor(entry) for entry in wish.mean])
    return shifted(cloud, [1 - min(column) for column in zip(*cloud, strict=True)])


def _answered(wish: Wish, data: Grid) -> Exercise:
    """Answers the exercise with what was wished for, so that the checker tests the wish itself."""
    problem = Problem(data=exact(data), divisor=wish.divisor)
    analysis, grain = Analysis(problem), len(data) * problem.divide_by
    chosen = [
        Fraction(round(value * grain), grain)
        for value in analysis.eigenvalues[len(wish.eigenvalues) :].tolist()
    ]
    mean = wish.mean or tuple(Fraction(sum(column), len(data)) for column in zip(*data, strict=True))
    rows = ", ".join(f"[{listed(row, ', ')}]" for row in analysis.exact_covariance)
    answer = {
        "mean": f"[{listed(mean, ', ')}]",
        "covariance": f"[{rows}]",
        "eigenvalues": f"[{listed((*wish.eigenvalues, *chosen), ', ')}]",
        "pc1": f"[{listed(wish.direction, ', ')}]",
    }
    return Exercise(problem, marks=marks(mean=1, covariance=3, eigenvalues=3, pc1=3), answer=answer)


def design(wish: Wish) -> Exercise:
    """Makes an exercise with the wished answer, which the checker has passed."""
    check(wish)
    choices = (wish.rows,) if wish.rows else ROWS_BY_PREFERENCE
    cloud = next(filter(None, (_cloud(wish, rows) for rows in choices)), None)
    if cloud is None:
        rows = next((rows for rows in choices if not obstacle(wish, rows)), choices[0])
        counts = wish.rows or f"{min(choices)} to {max(choices)}"
        unfound = (
            f"No {counts} rows of whole numbers were found with that answer. Sums of squares and products "
            "of whole numbers can take only certain values."
        )
        raise InputError(obstacle(wish, rows) or unfound, _nearest(wish, rows))
    exercise = _answered(wish, _placed(wish, cloud))
    if not grade(exercise).all_correct:
        raise AssertionError(f"The checker does not pass the problem designed for {wish}.")
    return exercise
