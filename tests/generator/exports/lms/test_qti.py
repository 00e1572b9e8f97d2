"""QTI 2.1: a part is marked as a whole, so any sign and length pass, and known mistakes do not."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
from by_hand import Student, is_component
from oracle import CHOICES, Oracle
from own_problems import exact, own_problem
from qti_player import sections
from quiz_students import (
    RECIPES,
    WORDING,
    components,
    exercises_of,
    fit_for_a_quiz,
    in_one_box,
    mistakes,
    quiz_of,
    right_value,
)
from styles import Digits, throughout

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions import mark_all
from pcagen.generator.exports.lms import qti
from pcagen.generator.exports.lms.quiz import Quiz

every_recipe = pytest.mark.parametrize("recipe", RECIPES)


def items(quiz):
    found = [item for section in sections(qti.export(quiz)) for item in section]
    return list(zip(exercises_of(quiz), found, strict=True))


@cache
def items_of(recipe):
    return items(quiz_of(**RECIPES[recipe]))


def typed(item, problem, step, value, places=4):
    if value is None or step in CHOICES:
        return value
    if step == "correction":
        markup = re.sub(r"(</?)ns\d:", r"\1", ElementTree.tostring(item.body, encoding="unicode"))
        return [in_one_box(markup.replace("−", "-"), problem, step, value, places)]
    return [f"{entry:.{places}f}" for entry in np.ravel(value)[: 1 if step == "evr" else None]]


def verdicts(exercise, item, values, places=4):
    """Parts without a value are left blank."""
    answers = [typed(item, exercise.problem, step, values.get(step), places) for step in exercise.parts]
    return dict(zip(exercise.parts, item.verdicts(answers), strict=True))


def right_values(exercise, sign=1):
    return {step: right_value(exercise.problem, step, sign) for step in exercise.parts}


@every_recipe
@pytest.mark.parametrize(("sign", "length"), [(1, 1), (-1, 1), (-1, 37.5)])
def test_right_answers_of_any_sign_and_length(recipe, sign, length):
    for exercise, item in items_of(recipe):
        values = right_values(exercise, sign)
        stretched = {step: length * value for step, value in values.items() if is_component(step)}
        wrong = {step for step, right in verdicts(exercise, item, values | stretched).items() if not right}
        assert wrong == (set(stretched) if exercise.problem.unit and length != 1 else set()), exercise


@every_recipe
def test_the_key_gets_full_marks_and_a_blank_gets_none(recipe):
    for exercise, item in items_of(recipe):
        full, blank = item.outcomes(item.key), item.outcomes({})
        assert (full["SCORE"], full["FEEDBACK"]) == (exercise.worth, "feedback_correct")
        assert (blank["SCORE"], blank["FEEDBACK"]) == (0, "feedback_unanswered")


@every_recipe
def test_what_the_checker_refuses_of_the_known_mistakes_is_refused(recipe):
    refused = 0
    for exercise, item in items_of(recipe):
        for step in set(exercise.parts) - {"correction"}:
            for mistake, value in mistakes(exercise.problem, step):
                # The checker is slow to explain a wrong answer, so it is asked only about those that pass.
                if verdicts(exercise, item, {step: value})[step]:
                    text = str(np.round(value[0] if step == "evr" else value, 4).tolist())
                    verdict = mark_all(Analysis(exercise.problem), {step: text})[step]
                    assert verdict.status == "correct", (exercise, step, mistake)
                else:
                    refused += 1
    assert refused > 10


def test_two_decimals_and_any_order_pass_but_near_misses_do_not():
    for exercise, item in items_of("hard"):
        values = right_values(exercise)
        if "pc1" in values:
            first, eigenvalues = values["pc1"], values["eigenvalues"]
            rough = verdicts(exercise, item, values | {"eigenvalues": eigenvalues[::-1]}, places=2)
            assert rough["pc1"] and rough["eigenvalues"]
            turned = first + 0.025 * first[::-1] * (1, -1)
            for vector in (turned, first * (1, -1), 0 * first):
                assert not verdicts(exercise, item, {"pc1": vector})["pc1"]
            assert not verdicts(exercise, item, {"eigenvalues": eigenvalues[[0, 0]]})["eigenvalues"]


@pytest.mark.parametrize("recipe", ["usual", "hard", "three"])
def test_rounding_every_step_to_four_decimals_loses_nothing(recipe):
    for exercise, item in items_of(recipe):
        worked = Student(exercise.problem, throughout(Digits(4)), "qti", routes={"divide": "divide"}).values
        values = {step: np.array(worked[step], float) for step in worked.keys() - {*CHOICES, "correction"}}
        judged = verdicts(exercise, item, values)
        assert all(judged[step] for step in values if step in judged), (exercise, judged)


@pytest.mark.parametrize("features", [2, 3])
@pytest.mark.parametrize("places", [2, 4])
def test_under_a_tie_the_later_parts_go_with_the_students_own_pc1(features, places):
    ask = dict.fromkeys(("pc1", "pc2", "scores"), Fraction(1))
    for at, (exercise, item) in enumerate(
        items(quiz_of(6, cells=("D",), features=features, ask=ask, unit=True))
    ):
        oracle, (cos, sin) = Oracle(exercise.problem), (np.cos(at + 0.4), np.sin(at + 0.4))
        a, b = components(oracle)[:2]
        first, second = cos * a + sin * b, cos * b - sin * a
        own = {"pc1": first, "pc2": second, "scores": -oracle.points @ first}
        assert all(verdicts(exercise, item, own, places).values())
        mixed = verdicts(
            exercise,
            item,
            own | {"pc2": (second + first / 9) / np.hypot(1, 1 / 9), "scores": oracle.points @ a},
            places,
        )
        assert list(mixed.values()) == [True, False, False]
        assert list(verdicts(exercise, item, own | {"pc1": None}, places).values()) == [False, True, True]
        assert not verdicts(exercise, item, {"scores": 1.05 * own["scores"]}, places)["scores"]


def test_parts_look_alike_whatever_the_cell():
    texts = ("".join(item.body.itertext()) for _, item in items(quiz_of(cells=tuple("ABCDE"))))
    assert len({text.split("Type each number")[1] for text in texts}) == 1


def test_the_solution_has_its_figure_and_nothing_shows_it_during_the_test():
    sources = []
    for _, item in items_of("usual"):
        feedback = item.root.find("{*}modalFeedback")
        assert feedback.get("showHide") == "show"
        assert feedback.get("outcomeIdentifier") not in item.outcomes(item.key)
        sources += [image.get("src") for image in feedback.iterfind(".//{*}img")]
    assert len(sources) > 8
    assert all(source.startswith("images/") for source in sources)


def test_users_text_stays_text():
    text = r'<b>]]> "a" \(x\) \[y\] <br> style="x" $$ & [](box) ![a](b) @@PLUGINFILE@@'
    problem = Problem(data=exact([[1, 2], [2, 1], [4, 7], [5, 9]]), text=text, features=(text, "y"))
    exercise = Exercise(problem, marks=dict.fromkeys(("mean", "meaning"), Fraction(1)))
    ((_, item),) = items(Quiz([[replace(exercise, title=text)]], WORDING, text))
    assert "".join(item.body.itertext()).strip().startswith(text)
    assert text in "".join(item.body.find(".//{*}simpleChoice").itertext())


@pytest.mark.parametrize("seed", range(12))
def test_a_teachers_own_problem(seed):
    exercise = fit_for_a_quiz(own_problem(seed))
    ((_, item),) = items(Quiz([[exercise]], WORDING))
    assert all(verdicts(exercise, item, right_values(exercise, -1), 9).values())
    assert item.outcomes(item.key)["FEEDBACK"] == "feedback_correct"
