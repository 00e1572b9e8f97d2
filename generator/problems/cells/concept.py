"""Cell Q: statements to judge and a choice to make, from the bank of concepts."""

from fractions import Fraction

from pcagen.checker.model import TRUTH, Problem
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.concepts import concepts
from pcagen.generator.problems.construct.chance import Chance

STATEMENTS = 3


def build(chance: Chance, spec: Spec) -> Problem | None:
    bank = concepts().values()
    # Each statement is true by the toss of a coin, however many of either kind the bank has.
    answers = [TRUTH[spec.secret >> at & 1] for at in range(STATEMENTS)]
    pools = [[one for one in bank if one.is_statement and one.answer == answer] for answer in answers]
    pools.append([one for one in bank if not one.is_statement])
    if not all(pools):
        return None
    drawn = [chance.pick(pool) for pool in pools]
    # Two of one topic could answer each other. A teacher's bank may have too few topics to avoid that.
    is_varied = len({one.topic for one in drawn}) >= min(len(drawn), len({one.topic for one in bank}))
    if len({one.name for one in drawn}) < len(drawn) or not (is_varied or spec.reach):
        return None
    return Problem(choices=tuple(one.posed(chance) for one in drawn))


def parts(features: int) -> dict[str, Fraction]:
    return marks(choice1=1, choice2=1, choice3=1, choice4=2)


CELL = Cell(
    letter="Q",
    name="concept",
    summary="three statements to judge and one choice, with no numbers",
    lesson="what holds for every data set, and what only seems to",
    build=build,
    parts=parts,
    features=(),
)
