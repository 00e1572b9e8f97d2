"""A teacher's own part, such as "explain why". Its answer is in words, and only a person can mark it."""

import re

from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.marker import Marker
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.questions.kind import Question
from pcagen.checker.support.wording import say

FAMILY = "extra"
NAME = re.compile(f"{FAMILY}([1-9][0-9]?)")
MOST = 99
# They come after every step, and after every choice.
_FIRST_PLACE = 20_000


def name_of(position: int) -> str:
    """Of the part at this position in an exercise's `extra`, from 1."""
    return f"{FAMILY}{position}"


def waiting() -> Verdict:
    return Verdict("waiting", message=say("checker/grading.by_hand"))


class ByHand(Question):
    family, form, is_by_hand = FAMILY, "words", True

    def __init__(self, position: int) -> None:
        self.name, self.order = name_of(position), _FIRST_PLACE + position

    def obstacle(self, analysis: Analysis) -> str | None:
        return None

    def right_answer(self, analysis: Analysis) -> str:
        """The teacher's solution is in the exercise, and nothing is compared with it."""
        return ""

    def mark(self, marker: Marker, text: str) -> Verdict:
        return waiting()
