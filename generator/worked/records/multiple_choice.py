"""A multiple choice, as it is asked and explained.

Each rule of the checker has a subclass of Topic in a module of records/, such as
`class Concept(Topic, rule="concept")`. Its sentences are in templates/choices/RULE.yaml, and
templates/solution/choices/RULE.md.j2 lays out its reasoning.
"""

from abc import ABC, abstractmethod

from pcagen.checker import model
from pcagen.checker.questions.multiple_choice import CHOICES
from pcagen.generator.engine import Solution
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.record import ChoiceRecord
from pcagen.templates.escaping import Markdown

_TOPICS: dict[str, type["Topic"]] = {}


class Topic(ABC):
    def __init_subclass__(cls, rule: str = "") -> None:
        if rule:
            _TOPICS[rule] = cls

    def __init__(self, choice: model.Choice) -> None:
        self.choice = choice

    @abstractmethod
    def right(self, solution: Solution) -> str:
        """The right one of `choice.options`, by a route that is independent of the checker's."""

    def say(self, desk: Desk, entry: str, /, **values: object) -> Markdown:
        return desk.say(f"choices/{self.choice.rule}.{entry}", **values)

    def ask(self, desk: Desk) -> Markdown:
        return self.say(desk, "question")

    def label(self, desk: Desk, option: str) -> Markdown:
        """One line, which may hold maths. The option may be a user's text, so it must never enter maths."""
        return self.say(desk, f"options.{option}")

    def shown_after(self, desk: Desk) -> list[str]:
        """The passages that the solution must have shown before this one."""
        return []

    def explain(self, desk: Desk) -> Facts:
        """The facts for its template, which also gets `right`, the right option."""
        return {}


class MultipleChoice(ChoiceRecord, family="choice"):
    plot, prints_question = "plane", True

    def topic(self, problem: model.Problem) -> Topic:
        choice = CHOICES[self.name].choice(problem)
        return _TOPICS[choice.rule](choice)

    def title(self, desk: Desk) -> str:
        return desk.wording.step_name(self.name, f"choices/{self.topic(desk.problem).choice.rule}")

    def value(self, solution: Solution) -> str:
        topic = self.topic(solution.problem)
        return topic.choice.word_for(topic.right(solution))

    def ask(self, desk: Desk) -> Markdown:
        return self.topic(desk.problem).ask(desk)

    def label(self, desk: Desk, option: str) -> Markdown:
        topic = self.topic(desk.problem)
        if topic.choice.options == model.TRUTH:
            return super().label(desk, option)
        return topic.label(desk, topic.choice.options[topic.choice.words.index(option)])

    def shown_after(self, desk: Desk) -> list[str]:
        return self.topic(desk.problem).shown_after(desk)

    def explain(self, desk: Desk) -> Facts:
        topic = self.topic(desk.problem)
        facts = {"question": topic.ask(desk), "rule": topic.choice.rule, "right": topic.right(desk.solution)}
        return facts | topic.explain(desk)
