"""Moodle: right answers get full marks, and mistaken ones do not."""

from fractions import Fraction
from functools import cache

import numpy as np
import pytest
from by_hand import Student, is_component
from oracle import CHOICES, Oracle, number
from own_problems import own_problem
from quiz_readers import cloze_parts, questions
from quiz_students import (
    FLIPS,
    RECIPES,
    WORDING,
    differ,
    exercises_of,
    fit_for_a_quiz,
    in_boxes,
    mistakes,
    quiz_of,
    right_value,
)
from styles import Digits, throughout

from pcagen.checker.grading.hints import hint
from pcagen.checker.questions import question_named
from pcagen.generator.exports.lms import moodle
from pcagen.generator.exports.lms.quiz import Quiz

every_recipe = pytest.mark.parametrize("recipe", RECIPES)


def cloze(quiz):
    """Each (exercise, step, part)."""
    pairs = zip(exercises_of(quiz), questions(moodle.export(quiz)), strict=True)
    return [
        (exercise, step, part)
        for exercise, (_, question) in pairs
        for step, part in zip(exercise.parts, cloze_parts(question), strict=True)
    ]


@cache
def cloze_of(recipe):
    return cloze(quiz_of(3, **RECIPES[recipe]))


@every_recipe
@pytest.mark.parametrize("sign", [1, -1])
def test_moodle_takes_right_answers_of_either_sign(recipe, sign):
    for exercise, step, part in cloze_of(recipe):
        value = right_value(exercise.problem, step, sign)
        assert part.is_right(in_boxes(part, exercise.problem, step, value)), (exercise, step)


@every_recipe
def test_moodle_refuses_known_mistakes_and_names_them(recipe):
    refused = named = 0
    for exercise, step, part in cloze_of(recipe):
        problem = exercise.problem
        right = in_boxes(part, problem, step, right_value(problem, step))
        for mistake, value in mistakes(problem, step):
            typed = in_boxes(part, problem, step, value)
            if part.is_right(typed):
                # Such as a sign in the lower triangle, which is not asked.
                assert not differ(typed, right, step), (exercise, step, mistake)
                assert not is_component(step), (exercise, step, mistake)
                assert step not in FLIPS or mistake != "sign-slip" or value.size == 1
            elif step != "correction" and (step not in FLIPS or mistake != "sign-slip"):
                refused += 1
                named += hint(mistake, question_named(step).family) in part.feedback(typed)
    assert named > 0.9 * refused > 0


@every_recipe
def test_a_choice_has_one_right_option(recipe):
    for _, step, part in cloze_of(recipe):
        if step in CHOICES:
            assert sum(part.is_right([index]) for index in range(len(part.fields[0].options))) == 1


@every_recipe
def test_moodle_weighs_the_parts_as_the_sheet_does(recipe):
    scales = {}
    for exercise, step, part in cloze_of(recipe):
        scales.setdefault(id(exercise), set()).add(part.weight / exercise.parts[step])
    assert {len(found) for found in scales.values()} == {1}


@pytest.mark.parametrize("recipe", ["usual", "hard", "three"])
def test_rounding_every_step_to_four_decimals_loses_nothing(recipe):
    for exercise, step, part in cloze_of(recipe):
        problem = exercise.problem
        if step in CHOICES or step == "correction":
            continue
        if exercise.cell in "CD" and (is_component(step) or step == "scores"):
            continue  # This student does not follow the rule for ties.
        routes = {"hand in": "unit", "divide": "divide"}
        student = Student(problem, throughout(Digits(4)), step, routes=routes)
        value = np.array(student.values.get(step, right_value(problem, step)), dtype=float)
        value = np.sort(value)[::-1] if step == "singular_values" else value
        assert part.is_right(in_boxes(part, problem, step, value)), (exercise, step)


def test_two_decimals_and_percentages_pass_but_a_near_miss_does_not():
    for exercise, step, part in cloze_of("hard"):
        if step in ("evr", "eigenvalues", "scores"):
            problem, value = exercise.problem, right_value(exercise.problem, step)
            assert part.is_right(in_boxes(part, problem, step, value, places=2))
            assert not part.is_right(in_boxes(part, problem, step, value * 1.0067 + 0.0003))
            assert part.is_right(in_boxes(part, problem, step, value * 100)) == (step == "evr")


def test_any_vector_is_a_pc1_when_every_direction_is():
    for exercise, step, part in cloze(quiz_of(2, cells=("D",), ask={"pc1": Fraction(1)})):
        for vector in ([1, 0], [0, 1], [-3, 4], [1, 1]):
            assert part.is_right(in_boxes(part, exercise.problem, step, np.array(vector)))


def test_the_printed_error_is_not_taken_for_its_correction():
    for exercise, step, part in cloze(quiz_of(40, cells=("L",))):
        if step == "correction":
            problem = exercise.problem
            printed = number(dict(problem.working)[Oracle(problem).first_error()])
            assert part.is_right(in_boxes(part, problem, step, right_value(problem, step)))
            assert not part.is_right(in_boxes(part, problem, step, printed))


@pytest.mark.parametrize("seed", range(20))
def test_a_teachers_own_problem(seed):
    exercise = fit_for_a_quiz(own_problem(seed))
    problem = exercise.problem
    for _, step, part in cloze(Quiz([[exercise]], WORDING)):
        assert part.is_right(in_boxes(part, problem, step, right_value(problem, step), 9)), step
