"""Cell Q: statements to judge and a choice to make, from the bank of concepts."""

from fractions import Fraction

from pcagen.checker.model import TRUTH, Problem
from pcagen.checker.support.errors import InputError
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.concepts import Concept, concepts
from pcagen.generator.problems.construct.chance import Chance
from pcagen.templates.tables import CONCEPTS

STATEMENTS = 3
# As far as the bank goes, this many problems in a row share no concept.
HANDS = 8


def _hand(spec: Spec, answer: str | None) -> list[Concept]:
    """This problem's share of the statements with this answer, or of the choices. Its topics differ."""
    share = (one for one in concepts().values() if one.is_for_practice == spec.published)
    pool = [one for one in share if (one.answer if one.is_statement else None) == answer]
    if len(pool) < STATEMENTS:
        cause = (
            f"Cell Q needs at least {STATEMENTS} true statements, as many false ones, and as many choices."
        )
        raise InputError(
            cause, "Add some to the bank, both with and without 'practice: true'.", str(CONCEPTS)
        )
    # All the problems of one student's sheet are dealt from the same deck.
    deck = sorted(Chance(spec.turn - spec.place).shuffled(pool), key=lambda one: one.topic)
    hands = 1 if spec.reach > 1 else min(HANDS, len(deck) // (STATEMENTS if answer else 1))
    return deck[spec.turn % hands :: hands]


def build(chance: Chance, spec: Spec) -> Problem:
    # Each statement is true by the toss of a coin, however many of either kind the bank has.
    # The coins are tossed again if the hand has no problem left for their first fall.
    coins = chance.below(2**STATEMENTS) if spec.reach else spec.secret
    answers = [TRUTH[coins >> at & 1] for at in range(STATEMENTS)]
    drawn: list[Concept] = []
    for answer in (*answers, None):
        # Two of one topic could hint at each other's answers.
        left = [one for one in _hand(spec, answer) if one not in drawn]
        topics = {one.topic for one in drawn}
        drawn.append(chance.pick([one for one in left if one.topic not in topics] or left))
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
    levels=("medium",),
    features=(),
)
