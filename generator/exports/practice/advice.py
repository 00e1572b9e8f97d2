"""What the page can say about steps and mistakes without waiting for the checker."""

from collections.abc import Iterable

from pcagen.checker.grading.replays import mistakes_of
from pcagen.checker.model import TRUTH, Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.questions.multiple_choice import CHOICES
from pcagen.generator.engine import solve
from pcagen.generator.formats.html import phrase
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import record_of
from pcagen.templates.environment import Wording

# This names no misunderstanding, so the summary lists it under its step.
_SLIP = "entry-slip"


def hint_on(name: str, wording: Wording) -> str:
    """A reminder of the method, if the table of this name has one. It never states a value.

    A step has a `reminder` where its `hint` is true only of a wrong answer.
    """
    table = wording.table(f"{name}.yaml")
    return wording.phrases.say(f"{name}.reminder") if "reminder" in table else str(table.get("hint", ""))


def on_steps(steps: Iterable[str], wording: Wording) -> dict[str, dict[str, str]]:
    return {
        step: {
            "title": wording.step_name(step),
            "hint": hint_on(f"steps/{question_named(step).family}", wording),
        }
        for step in dict.fromkeys(steps)
    }


def on_mistakes(wording: Wording) -> dict[str, dict[str, str]]:
    return {
        name: {"cause": entry["cause"], "hint": entry["hint"]}
        for name, entry in wording.table("checker/mistakes.yaml").items()
        if name != _SLIP
    }


def known_mistakes(exercise: Exercise, name: str) -> list[str]:
    """Those of this part's step. The page asks the checker which of them matter with these numbers."""
    step = question_named(name).step
    pairs = mistakes_of(step, solve(exercise.givens).analysis) if step else []
    return sorted({mistake.name for _, mistake in pairs})


def on_choice(exercise: Exercise, name: str, wording: Wording) -> dict[str, str]:
    """A multiple choice is named only by its place, so the summary needs its topic and its question."""
    if name not in CHOICES:
        return {}
    record, desk, choice = record_of(name), Desk(exercise, wording), CHOICES[name].choice(exercise.givens)
    question: str = record.ask(desk)
    # A false statement that stood alone would be taken for the lesson.
    if choice.options == TRUTH:
        question = f"({' / '.join(record.options(desk).values())}) {question}"
    return {"topic": choice.rule, "question": phrase(question, wording)}
