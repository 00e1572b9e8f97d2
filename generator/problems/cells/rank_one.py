"""Cell C: points on a slanted line."""

from dataclasses import replace

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Cell, Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.integer_algebra import dot
from pcagen.generator.problems.construct.matrices import DIRECTIONS, matrix_along

SPACE_DIRECTIONS = ((1, 1, 2), (1, 2, 2), (1, 2, 3), (1, 1, 3))


def build(chance: Chance, spec: Spec) -> Problem | None:
    slope = chance.pick(DIRECTIONS) if spec.features == 2 else chance.shuffled(chance.pick(SPACE_DIRECTIONS))
    direction = tuple(entry * chance.sign() for entry in slope)
    length = dot(direction, direction)
    # Even with three features no cubic has to be factored, so fractions are as harmless as with two.
    spec = spec if spec.features == 2 else replace(spec, features=2)
    step = 2 * length if spec.even else length
    # Points on a line are whole steps apart, so they need more room than a cloud does.
    room = spec.size * (1 if spec.given == "covariance" else 3)
    if step > room:
        return None
    matrix = matrix_along((direction,), (step * chance.between(1, room // step),))
    return problem_with(chance, spec, matrix, repeats=min(spec.reach, spec.rows > 3) + max(0, spec.rows - 6))


CELL = Cell(
    letter="C",
    name="rank-1",
    summary="points on a slanted line, so every later eigenvalue is 0",
    lesson="one component loses nothing",
    build=build,
    levels=("easy", "medium"),
    patience=1,
)
