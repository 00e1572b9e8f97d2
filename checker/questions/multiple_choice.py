"""Multiple choice: the part `choice2` asks the second of a problem's `choices`."""

from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.choices import read_choice
from pcagen.checker.grading.marker import Marker
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.model import LETTERS, TRUTH, Choice, Problem
from pcagen.checker.questions import choice_rules, picture, reading_output
from pcagen.checker.questions.kind import Question
from pcagen.checker.support import limits
from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.wording import phrasebook, say

_TOPICS = (choice_rules, picture, reading_output)
RULES = {rule.name: rule for topic in _TOPICS for rule in topic.RULES}


class MultipleChoice(Question):
    family, form, choices = "choice", "choice", (*LETTERS, *TRUTH)

    def __init__(self, position: int) -> None:
        self.position = position
        # Choices come after all steps.
        self.name, self.order = f"choice{position + 1}", 10_000 + position

    def choice(self, problem: Problem) -> Choice:
        return problem.choices[self.position]

    def options(self, problem: Problem) -> tuple[str, ...]:
        return self.choice(problem).words

    def hint_table(self, problem: Problem) -> str:
        own = f"choices/{self.choice(problem).rule}"
        return own if "hint" in phrasebook().entry(own) else super().hint_table(problem)

    def obstacle(self, analysis: Analysis) -> str | None:
        if self.position >= len(analysis.problem.choices):
            return say("checker/needs.choices", step=self.name, count=self.position + 1)
        return None if len(self._right(analysis)) == 1 else say("checker/needs.one_option", step=self.name)

    def right_answer(self, analysis: Analysis) -> str:
        return self._right(analysis)[0]

    def mark(self, marker: Marker, text: str) -> Verdict:
        problem = marker.analysis.problem
        word = read_choice(text, self.options(problem))
        if word == self.right_answer(marker.analysis):
            return Verdict("correct", entry=word)
        return Verdict("wrong", message=say(f"{self.hint_table(problem)}.hint"), entry=word)

    def _right(self, analysis: Analysis) -> list[str]:
        choice = self.choice(analysis.problem)
        return analysis.remembered(choice, lambda: _right_words(analysis, choice))


def _right_words(analysis: Analysis, choice: Choice) -> list[str]:
    rule = RULES[choice.rule]
    if rule.needs_numbers and not analysis.problem.dimension:
        return []
    try:
        return [choice.word_for(one) for one in choice.options if rule.holds(analysis, choice, one)]
    except (LookupError, ValueError, UnreadableError):
        return []


CHOICES = {question.name: question for question in map(MultipleChoice, range(limits.CHOICES))}
