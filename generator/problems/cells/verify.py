"""Cell J: is a claimed vector the first component?"""

from dataclasses import replace
from fractions import Fraction

from pcagen.checker.model import Problem
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.integer_algebra import (
    Grid,
    Ints,
    diagonal_of,
    dot,
    exact,
    is_eigenvector,
    reordered,
    times,
    with_signs,
)
from pcagen.generator.problems.construct.matrices import FRAMES, dense
from pcagen.generator.problems.workload import of_the_entries

# Every candidate is one of these, with its entries reordered and signed at random whatever the verdict.
LOOKS = ((1, 2, 2), (1, 1, 2), (1, 1, 1), (1, 2, 3))
VERDICTS = ("first", "lesser", "neither")


def _frame(chance: Chance, look: Ints, verdict: str) -> tuple[Grid, Ints]:
    """Three eigenvectors, PC1 first, and the candidate."""
    frame = chance.pick([frame for frame in FRAMES if (frame[0] == look) != (verdict == "neither")])
    if verdict == "first":
        return frame, look
    if verdict == "lesser":
        return chance.pick(((frame[1], look, frame[2]), (frame[1], frame[2], look))), look
    # With the signs of PC1 or of another eigenvector, it looks as plausible as they do.
    frame = chance.pick((frame, (frame[1], frame[0], frame[2])))
    model = chance.pick([vector for vector in frame if all(vector)])
    return frame, tuple(
        size if entry > 0 else -size for size, entry in zip(chance.shuffled(look), model, strict=True)
    )


def _is_plainly_lesser(matrix: Grid, vector: Ints) -> bool:
    """λ1 is at least every variance, so an eigenvalue below one of them is not λ1."""
    largest_variance = max(diagonal_of(matrix))
    return dot(vector, times(matrix, vector)) < largest_variance * dot(vector, vector)


def build(chance: Chance, spec: Spec) -> Problem | None:
    verdict, look = VERDICTS[spec.secret % 3], LOOKS[spec.secret // 3 % len(LOOKS)]
    frame, candidate = _frame(chance, look, verdict)
    # With λ1 over half of the trace, the verdict never needs the cubic.
    matrix = dense(chance, spec, frame, dominant=True)
    if not matrix or is_eigenvector(matrix, candidate) == (verdict == "neither"):
        return None
    if verdict == "lesser" and not _is_plainly_lesser(matrix, candidate):
        return None
    order = chance.shuffled(range(3))
    candidate = tuple(candidate[i] for i in order)
    signs = (1 if candidate[0] > 0 else -1, chance.sign(), chance.sign())
    problem = problem_with(chance, spec, with_signs(reordered(matrix, order), signs))
    signed = [entry * sign for entry, sign in zip(candidate, signs, strict=True)]
    return problem and replace(problem, candidate=exact([signed])[0])


def parts(features: int) -> dict[str, Fraction]:
    return marks(mean=1, covariance=3, trace=1, cu=2, verdict=2)


CELL = Cell(
    letter="J",
    name="verify",
    summary="a vector that is PC1, a lesser eigenvector, or neither",
    lesson="test Cu = λu, then that λ is the largest",
    build=build,
    parts=parts,
    levels=("easy", "medium"),
    features=(3,),
    # No component is found, and a root in PC1 would tell of the verdict.
    workload=of_the_entries,
)
