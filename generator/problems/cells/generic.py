"""Cell A: features that rise together."""

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Cell, Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.matrices import rising


def build(chance: Chance, spec: Spec) -> Problem | None:
    return problem_with(chance, spec, rising(chance, spec))


CELL = Cell(
    letter="A",
    name="generic",
    summary="positive covariance and one leading direction",
    lesson="the whole recipe: center, covariance, eigenpairs, scores, variance share",
    build=build,
    features=(2, 3, 4),
)
