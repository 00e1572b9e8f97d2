"""Cell B: uncorrelated features with different variances."""

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Cell, Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.integer_algebra import diagonal
from pcagen.generator.problems.construct.matrices import lone_variance


def build(chance: Chance, spec: Spec) -> Problem | None:
    variances = [lone_variance(chance, spec) for _ in range(spec.features)]
    if len(set(variances)) < spec.features:
        return None
    return problem_with(chance, spec, diagonal(variances))


CELL = Cell(
    letter="B",
    name="axis-aligned",
    summary="zero covariance and different variances",
    lesson="the components are the axes; the largest variance leads, and it is not always the first",
    build=build,
    levels=("easy", "medium"),
)
