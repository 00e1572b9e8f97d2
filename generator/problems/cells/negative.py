"""Cell E: one feature falls as the other rises."""

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Cell, Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.matrices import falling


def build(chance: Chance, spec: Spec) -> Problem | None:
    return problem_with(chance, spec, falling(chance, spec))


CELL = Cell(
    letter="E",
    name="negative",
    summary="negative covariance and one leading direction",
    lesson="the entries of PC1 have opposite signs",
    build=build,
    features=(2, 3, 4),
)
