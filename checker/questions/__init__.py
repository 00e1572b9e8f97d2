"""Everything that a part can ask, by name. Kinds of question stand above grading, and may use it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from pcagen.checker.analysis import Analysis
from pcagen.checker.comparing.reading import DECIMALS
from pcagen.checker.grading.marker import Marker
from pcagen.checker.grading.tolerance import Tolerance
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.questions import by_hand
from pcagen.checker.questions.find_error import Correction, FirstError
from pcagen.checker.questions.kind import Question, StepQuestion, marked
from pcagen.checker.questions.multiple_choice import CHOICES
from pcagen.checker.questions.picture import DRAWING
from pcagen.checker.steps import STEPS, find_step
from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.checker.support.wording import say

__all__ = [
    "QUESTIONS",
    "Question",
    "decimals_asked",
    "find_question",
    "in_order",
    "is_by_hand",
    "mark_all",
    "question_named",
]

_ALL = (FirstError(), Correction(), CHOICES["choice1"], *map(StepQuestion, STEPS.values()))
# In teaching order. Of the components, only pc1 is listed, and of the choices only choice1.
QUESTIONS = {question.name: question for question in sorted(_ALL, key=lambda question: question.order)}
_UNLISTED: dict[str, Question] = {**CHOICES, DRAWING.name: DRAWING}


@lru_cache(maxsize=1024)
def find_question(name: str) -> Question | None:
    if question := QUESTIONS.get(name) or _UNLISTED.get(name):
        return question
    if found := by_hand.NAME.fullmatch(name):
        return by_hand.ByHand(int(found[1]))
    step = find_step(name)
    return StepQuestion(step) if step else None


def question_named(name: str, place: str = "") -> Question:
    if question := find_question(name):
        return question
    cause = say("checker/grading.no_such_step", name=quoted(name))
    raise InputError(cause, suggestion(name, [*QUESTIONS, "pc2", "pc3"]), place)


def is_by_hand(name: str) -> bool:
    return bool((question := find_question(name)) and question.is_by_hand)


def in_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: question_named(name).order)


def decimals_asked(tolerance: Tolerance, names: Iterable[str]) -> int:
    """So many that a student who rounds everything to them loses nothing on these parts."""
    if not tolerance.analysis.problem.dimension:
        return DECIMALS
    steps = filter(None, (question_named(name).step for name in names))
    return max(map(tolerance.decimals, steps), default=tolerance.fewest_decimals)


def mark_all(analysis: Analysis, typed: Mapping[str, str], claims: bool = False) -> dict[str, Verdict]:
    """Marks one writer's work in teaching order, so that each part may follow from those before it."""
    marker = Marker(analysis, claims)
    return {name: marked(question_named(name), marker, typed[name]) for name in in_order(typed)}
