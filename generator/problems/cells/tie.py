"""Cell D: the two largest eigenvalues are equal."""

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Cell, Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.integer_algebra import Grid, diagonal, dot, plus_identity
from pcagen.generator.problems.construct.matrices import lifted, lone_variance, matrix_along

# The eigenvector of λ3. With two entries that are not zero, the matrix is not diagonal.
NORMALS = ((1, 1, 1), (1, 1, 2), (1, 2, 2), (1, 1, 0), (1, 2, 0), (1, 1, 3), (1, 2, 3))


def _disc(chance: Chance, spec: Spec) -> Grid | None:
    """gap·(I − wwᵀ/|w|²) + λ3·I has its tie in the plane perpendicular to w."""
    normal = tuple(entry * chance.sign() for entry in chance.shuffled(chance.pick(NORMALS)))
    length = dot(normal, normal)
    gap = length * chance.between(1, max(1, spec.size // (2 * length)))
    dent = matrix_along((normal,), (-gap,))
    return dent and lifted(chance, spec, plus_identity(dent, gap), spec.size)


def build(chance: Chance, spec: Spec) -> Problem | None:
    if spec.features == 3:
        return problem_with(chance, spec, _disc(chance, spec))
    variance = lone_variance(chance, spec)
    return problem_with(chance, spec, diagonal((variance, variance)))


CELL = Cell(
    letter="D",
    name="tie",
    summary="the two largest eigenvalues are equal",
    lesson="PC1 is not unique: any direction in the eigenspace is right",
    build=build,
    levels=("easy", "medium"),
    patience=1,
)
