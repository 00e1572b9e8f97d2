"""What a page calls, through templates/scripts/checker.js.

Text goes in and out as JSON, so the browser needs numpy and no YAML.
"""

import json
from fractions import Fraction
from pathlib import Path
from typing import Any

from pcagen.checker import notation
from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.changes import Change
from pcagen.checker.grading.entries import Entry
from pcagen.checker.grading.hints import lettered_message
from pcagen.checker.grading.replays import replayed_mistakes
from pcagen.checker.model import Choice, Exercise, Problem
from pcagen.checker.questions import question_named
from pcagen.checker.questions.onward import as_text, onward
from pcagen.checker.questions.report import grade
from pcagen.checker.steps.components import whole_multiple
from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.wording import say, speak
from pcagen.templates.phrases import Phrasebook

# The page brings the tables of these folders of templates/, and their language, in one JSON file.
SPOKEN = ("checker", "steps", "choices")
TABLES = "tables.json"


def start() -> None:
    language, tables = json.loads(Path(__file__).with_name(TABLES).read_bytes())
    speak(Phrasebook(tables.get, language))


def packed(exercise: Exercise) -> str:
    """No more than a student's own file holds: no cell, title or answer."""
    # After a change, the covariance matrix is an answer.
    problem = _as_json(exercise.givens) | ({"covariance": None} if exercise.givens.change else {})
    return json.dumps({"id": exercise.id, "problem": problem, "marks": exercise.parts}, default=_as_json)


def _as_json(value: Fraction | Problem | Choice | Change) -> dict[str, object]:
    if isinstance(value, Fraction):
        return {"fraction": str(value)}
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def unpacked(exercise: str, answer: dict[str, str]) -> Exercise:
    fields = json.loads(exercise, object_hook=_restored)
    return Exercise(Problem(**fields["problem"]), fields["id"], marks=fields["marks"], answer=answer)


def check(request: str) -> str:
    """Takes {exercise: packed, answer: {step: text}}, and gives each step's verdict.

    For a matrix that was typed into a grid, `boxes: {step: texts}` lets the verdict name the box at fault.
    """
    asked = json.loads(request)
    report = grade(unpacked(asked["exercise"], asked["answer"]))
    verdicts = {
        step: {
            "status": verdict.status,
            "mistake": verdict.mistake,
            "message": lettered_message(verdict, report.exercise.letters),
            "reading": verdict.reading,
            "values": _values(verdict.entry),
            "earned": float(report.earned(step)),
        }
        for step, verdict in report.answer.items()
    }
    for step, texts in asked.get("boxes", {}).items():
        if report.answer[step].status == "unreadable":
            verdicts[step] |= _fault_in_grid(texts, report.exercise.givens.dimension)
    return json.dumps(verdicts)


def _values(entry: Entry | str | None) -> list[float]:
    return [float(number.value) for number in entry.numbers] if isinstance(entry, Entry) else []


def possible_mistakes(request: str) -> str:
    """Takes {exercise: packed}. Gives for each part the known mistakes that lead to a wrong answer."""
    exercise = unpacked(json.loads(request)["exercise"], {})
    analysis, steps = Analysis(exercise.givens), {name: question_named(name).step for name in exercise.parts}
    return json.dumps(
        {name: sorted(replayed_mistakes(analysis, step)) if step else [] for name, step in steps.items()}
    )


def follow(request: str) -> str:
    """Takes what `check` does. Gives its `verdicts`, and under `onward` what follows from the answer."""
    asked = json.loads(request)
    exercise = unpacked(asked["exercise"], asked["answer"])
    following = {
        step: {"text": as_text(part.value), "earns": part.earns, **shown_forms(step, part.value)}
        for step, part in onward(Analysis(exercise.givens), exercise.parts, exercise.answer).items()
    }
    return json.dumps({"verdicts": json.loads(check(request)), "onward": following})


def shown_forms(step: str, value: Array | str) -> dict[str, str]:
    """The forms in which a marker may meet a value on paper."""
    if isinstance(value, str):
        return {}
    ratio = {"ratio": as_text(whole_multiple(value))} if question_named(step).is_direction else {}
    return {**ratio, "decimals": as_text(value)}


def _fault_in_grid(texts: list[str], columns: int) -> dict[str, Any]:
    for box, text in enumerate(texts):
        if reason := _fault_in_box(text):
            row, column = divmod(box, columns)
            return {
                "box": box,
                "message": say("checker/grid.in_box", row=row + 1, column=column + 1, reason=reason),
            }
    return {"message": say("checker/grid.unclear")}


def _fault_in_box(text: str) -> str:
    try:
        is_one_number = notation.read(text, lambda typed: not typed.shape).shape == ()
    except UnreadableError as error:
        return str(error)
    return "" if is_one_number else say("checker/grid.one_number")


def _restored(fields: dict[str, Any]) -> object:
    if "fraction" in fields:
        return Fraction(fields["fraction"])
    values: dict[str, Any] = {name: _frozen(value) for name, value in fields.items()}
    return Choice(**values) if "rule" in fields else Change(**values) if "before" in fields else values


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
