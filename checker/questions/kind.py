"""What every kind of question can say and do, and the plainest kind: work out one step."""

from abc import ABC, abstractmethod

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.grading.marker import Marker
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.model import Problem
from pcagen.checker.steps import Form, Step, true_value
from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.wording import say


class Question(ABC):
    """A part of an exercise. A new kind is a subclass, listed in `pcagen.checker.questions`."""

    name: str
    # Its place among all questions, in teaching order.
    order: float
    # The name of its table in templates/steps/, which all components share.
    family: str
    # The layout of an answer, as far as the question may reveal it.
    form: Form
    # Every word that an answer can be, in any problem. Empty unless it is a choice.
    choices: tuple[str, ...] = ()
    # The step that it asks for, if it asks for the same one in every problem.
    step: Step | None = None
    # It is about the working that a problem shows, and so may be asked beside one.
    is_about_working = False
    # Only a person can mark it.
    is_by_hand = False

    @property
    def is_direction(self) -> bool:
        return bool(self.step and self.step.is_direction)

    @property
    def can_be_guessed(self) -> bool:
        """It has so few possible answers that trying them all would find the right one."""
        return bool(self.choices or (self.step and self.step.is_exact))

    def options(self, problem: Problem) -> tuple[str, ...]:
        return self.choices

    def hint_table(self, problem: Problem) -> str:
        """The table of wording whose `hint` recalls the method."""
        return f"steps/{self.family}"

    def graded_as(self, analysis: Analysis) -> Step | None:
        """The step whose value answers it in this problem, if there is one."""
        return self.step

    @abstractmethod
    def obstacle(self, analysis: Analysis) -> str | None:
        """What the problem lacks for it to be asked, if anything."""

    @abstractmethod
    def right_answer(self, analysis: Analysis) -> Array | str:
        """For a choice it is the right option, and for a component one right unit vector."""

    @abstractmethod
    def mark(self, marker: Marker, text: str) -> Verdict:
        """`marker` holds what the writer answered before. It may raise UnreadableError."""


class StepQuestion(Question):
    step: Step

    def __init__(self, step: Step) -> None:
        self.step = step
        self.name, self.order, self.family = step.name, step.order, step.family
        self.form, self.choices = step.form, step.choices

    def options(self, problem: Problem) -> tuple[str, ...]:
        return self.step.options(problem)

    def obstacle(self, analysis: Analysis) -> str | None:
        if not analysis.problem.dimension:
            return say("checker/needs.numbers", step=self.name)
        return self.step.obstacle(analysis)

    def right_answer(self, analysis: Analysis) -> Array | str:
        return true_value(analysis, self.step)

    def mark(self, marker: Marker, text: str) -> Verdict:
        return marker.mark(self.step, text)


def marked(question: Question, marker: Marker, text: str) -> Verdict:
    # A part that is marked by hand may have been answered on paper.
    if is_blank(text) and not question.is_by_hand:
        return Verdict("missing")
    if reason := question.obstacle(marker.analysis):
        return Verdict("unreadable", message=say("checker/grading.cannot_be_checked", reason=reason))
    try:
        # Wrong values are worked on, and may divide by zero. What comes of that matches nothing.
        with np.errstate(all="ignore"):
            return question.mark(marker, text)
    except UnreadableError as error:
        return Verdict("unreadable", message=str(error))
