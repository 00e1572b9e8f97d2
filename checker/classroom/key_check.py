"""Whether an exercise of a key holds together, so that no damage and no edit can lead to a wrong mark."""

from math import isclose

import numpy as np

from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.faults import faults_in
from pcagen.checker.model import Exercise
from pcagen.checker.notation.plain_lists import plain_numbers
from pcagen.checker.questions import question_named
from pcagen.checker.questions.report import grade

# Floats that differ by this share are the same value.
_SAME = 1e-11


def fault_of(exercise: Exercise, analysis: Analysis) -> str | None:
    if faults := faults_in(analysis):
        return faults[0].message
    for step in exercise.parts:
        if reason := question_named(step).obstacle(analysis):
            return f"The part {reason}"
    # To grade the answers would add a fifth to the time that marking a class takes.
    parts = exercise.parts
    if not exercise.claims and all(
        step in parts and _is_the_true_value(text, step, analysis) for step, text in exercise.answer.items()
    ):
        return None
    report = grade(exercise, analysis)
    for what, verdicts in (("claim about", report.claims), ("answer to", report.answer)):
        for step, verdict in verdicts.items():
            if verdict.status not in ("correct", "missing", "waiting"):
                return f"Its own {what} '{step}' does not hold for its problem."
    return None


def _is_the_true_value(text: str, name: str, analysis: Analysis) -> bool:
    """It is exact and in full, as pcagen writes it. An answer that is not may still be right."""
    question = question_named(name)
    if not (step := question.step) or step.signed_as:
        return False
    true = question.right_answer(analysis)
    if isinstance(true, str):
        return text == true
    if not (plain := plain_numbers(text)) or plain[1] != np.shape(true):
        return False
    pairs = [(float(one.value), value) for one, value in zip(plain[0], np.ravel(true).tolist(), strict=True)]
    signs = (1, -1) if step.is_direction or step.any_sign else (1,)
    return any(all(isclose(sign * typed, value, rel_tol=_SAME) for typed, value in pairs) for sign in signs)
