"""The short check of a key passes nothing that grading would refuse."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

from pcagen.checker.analysis import Analysis
from pcagen.checker.classroom import key_check
from pcagen.checker.questions import QUESTIONS
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.draw import draw
from pcagen.generator.worked.key import keyed


def edits(text):
    """Other signs, digits and layouts, and another option."""
    signs = re.sub(r"(?:(?<=[\[ ])|\A)(-?)(?=[\d(s])", lambda found: "" if found[1] else "-", text)
    last_digit = re.sub(r"\d(?=\D*\Z)", lambda found: str((int(found[0]) + 1) % 10), text)
    return {signs, last_digit, text.replace("-", "", 1), text.replace("], [", ", "), "no"} - {text}


@pytest.mark.parametrize("cell", "ADEFHKM")
def test_an_edited_answer_passes_only_if_grading_passes_it(cell):
    key = keyed(draw(Recipe(cells=(cell,), seed=3, ask=dict.fromkeys(QUESTIONS, Fraction(1))))[0])
    analysis = Analysis(key.problem)
    typed = [(step, one) for step, text in key.answer.items() for one in (text, *edits(text))]
    passed = [(step, one) for step, one in typed if key_check._is_the_true_value(one, step, analysis)]
    assert len(key.answer) / 2 < len(passed) < len(typed) / 2
    for step, one in passed:
        report = key_check.grade(replace(key, marks={}, answer={step: one}), analysis)
        assert report.all_correct, (step, one)


def test_a_usual_key_is_not_graded_and_an_edit_to_its_data_is_found(monkeypatch):
    keys = [keyed(one) for one in draw(Recipe(cells=tuple("ABCDE"), count=2, seed=4))]
    for key in keys:
        (x, y), *others = key.problem.data
        problem = replace(key.problem, data=((x, y + 1), *others))
        assert key_check.fault_of(replace(key, problem=problem), Analysis(problem))
    monkeypatch.delattr(key_check, "grade")
    assert [key_check.fault_of(key, Analysis(key.problem)) for key in keys] == [None] * 10
