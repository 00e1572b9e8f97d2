"""Cell K: diagonalize, project and reconstruct."""

from dataclasses import replace
from fractions import Fraction

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Cell, Spec, forecast, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.matrices import slanted

# Their squared lengths are 5, 10 and 25, so the reconstruction is in decimals that end.
DIRECTIONS = ((1, 2), (2, 1), (1, 3), (3, 1), (3, 4), (4, 3))


def build(chance: Chance, spec: Spec) -> Problem | None:
    problem = problem_with(chance, spec, slanted(chance, spec, DIRECTIONS))
    return problem and replace(problem, keep=1 + spec.shared % (spec.features - 1))


def parts(features: int) -> dict[str, Fraction]:
    return forecast(features) | marks(
        covariance=2,
        eigenvalues=2,
        pc1=1,
        projected=3,
        projected_covariance=1,
        reconstruction=3,
        error=1,
    )


CELL = Cell(
    letter="K",
    name="project",
    summary="full-rank data to project and rebuild from fewer components",
    lesson="the projected data have a diagonal covariance, and the error is the dropped variance",
    build=build,
    parts=parts,
    givens=("data",),
)
