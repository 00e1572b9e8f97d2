"""Cell I: PCA through the singular values of the centered data."""

from fractions import Fraction

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Cell, Spec, forecast, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.integer_algebra import has_eigenvalue, scaled
from pcagen.generator.problems.construct.matrices import slanted


def build(chance: Chance, spec: Spec) -> Problem | None:
    matrix = slanted(chance, spec)
    # A singular value of 1 is its own square.
    if matrix and has_eigenvalue(scaled(matrix, spec.grain), 1):
        return None
    return problem_with(chance, spec, matrix)


def parts(features: int) -> dict[str, Fraction]:
    return forecast(features) | marks(
        centered=1, covariance=2, eigenvalues=2, singular_values=3, pc1=2, evr=1
    )


CELL = Cell(
    letter="I",
    name="svd",
    summary="data as in A or E, taken to their singular values",
    lesson="λ = σ²/(n − 1), and the right singular vectors are the components",
    build=build,
    parts=parts,
    givens=("data",),
)
