"""What the practice page calls. Text goes in and out as JSON, so the browser needs numpy and no YAML."""

import json
from dataclasses import asdict, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Choice, Exercise, ExerciseFile, Problem
from pcagen.checker.questions.report import grade
from pcagen.checker.support.wording import speak
from pcagen.templates.phrases import Phrasebook

# The page brings the tables of these folders of templates/, as one JSON file beside this module.
SPOKEN = ("checker", "steps")
TABLES = "tables.json"


def start() -> None:
    speak(Phrasebook(json.loads(Path(__file__).with_name(TABLES).read_bytes()).get))


def packed(exercise: Exercise) -> str:
    """No more than a student's own file holds: no cell, title or answer."""
    fields = {"id": exercise.id, "problem": asdict(exercise.givens), "marks": exercise.parts}
    return json.dumps(fields, default=lambda value: {"fraction": str(value)})


def check(request: str) -> str:
    """Takes {exercise: packed, answer: {step: text}}, and gives each step's verdict."""
    report = grade(_answered(json.loads(request)))
    verdicts = {
        step: {
            "status": verdict.status,
            "mistake": verdict.mistake,
            "message": verdict.message,
            "reading": str(verdict.entry or ""),
            "earned": float(report.earned(step)),
        }
        for step, verdict in report.answer.items()
    }
    return json.dumps(verdicts)


def answer_file(request: str) -> str:
    """Takes {student, problems: [requests as for `check`]}, and gives the text of answer.yaml."""
    asked = json.loads(request)
    return json.dumps(write_text(ExerciseFile(tuple(map(_answered, asked["problems"])), asked["student"])))


def _answered(request: dict[str, Any]) -> Exercise:
    fields = json.loads(request["exercise"], object_hook=_restored)
    exercise = Exercise(Problem(**fields["problem"]), fields["id"], marks=fields["marks"])
    return replace(exercise, answer=request["answer"])


def _restored(fields: dict[str, Any]) -> object:
    if "fraction" in fields:
        return Fraction(fields["fraction"])
    values: dict[str, Any] = {name: _frozen(value) for name, value in fields.items()}
    return Choice(**values) if "rule" in fields else values


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
