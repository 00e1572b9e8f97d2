"""Cell L: somebody's working, with one known mistake in it."""

from dataclasses import replace
from fractions import Fraction

from pcagen.checker.model import Problem
from pcagen.checker.questions.planting import PLANTABLE, mistaken_working
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import problem_with
from pcagen.generator.problems.construct.matrices import slanted

WORKED_STEPS = ("mean", "covariance", "eigenvalues", "pc1", "scores", "evr")


def build(chance: Chance, spec: Spec) -> Problem | None:
    problem = problem_with(chance, spec, slanted(chance, spec))
    if problem is None:
        return None
    steps = WORKED_STEPS[1:] if spec.centered else WORKED_STEPS
    # The step is chosen before the mistake, so that a step with many known mistakes is no better a guess.
    suspects = [step for step in steps if step in dict(PLANTABLE)]
    # A late error takes longer to reach, so everyone at this place on a sheet has theirs in the same half.
    middle = len(suspects) // 2
    suspects = suspects[middle:] if spec.shared % 2 else suspects[:middle]
    wrong = suspects[spec.secret % len(suspects)]
    mistake = chance.pick([mistake for step, mistake in PLANTABLE if step == wrong])
    working = mistaken_working(problem, steps, wrong, mistake)
    return replace(problem, working=working) if working else None


def parts(features: int) -> dict[str, Fraction]:
    return marks(first_error=2, correction=3)


CELL = Cell(
    letter="L",
    name="find-error",
    summary="a student's working with one known mistake in it",
    lesson="find the first wrong step and mend it",
    build=build,
    parts=parts,
    features=(2,),
    givens=("data",),
    patience=0,
)
