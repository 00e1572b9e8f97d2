"""How a Moodle question reads, and how it asks for signs."""

import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from own_problems import exact
from quiz_readers import cloze_parts, questions, shown
from quiz_students import RECIPES, WORDING, in_boxes, quiz_of, right_value

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.exports.lms import moodle
from pcagen.generator.exports.lms.quiz import Quiz


def parts_of(problem, **marks):
    exercise = Exercise(problem, marks={step: Fraction(one) for step, one in marks.items()})
    ((_, question),) = questions(moodle.export(Quiz([[exercise]], WORDING)))
    return cloze_parts(question)


def along_a_line(*steps):
    return Problem(data=exact([[3 * step, 4 * step] for step in steps]))


@pytest.mark.parametrize("form", [{}, {"features": 3}, {"unit": True}])
def test_a_question_says_each_thing_once_and_keeps_its_parts_apart(form):
    ((_, question),) = questions(moodle.export(quiz_of(cells=("A",), **form)))
    text, parts = question.findtext("questiontext/text"), cloze_parts(question)
    with_rule = [shown(part.text) for part in parts if "is not unique" in part.text]
    assert (
        len(with_rule) == 1 and "first principal component" in with_rule[0] and "later parts" in with_rule[0]
    )
    assert "Any length" not in text
    assert text.count("<hr") == len(parts)


def test_no_list_is_longer_than_there_are_features():
    for _, question in questions(moodle.export(quiz_of(**RECIPES["further three"]))):
        assert max(len(field.options) for part in cloze_parts(question) for field in part.fields) == 3


@pytest.mark.parametrize("steps", [(0, 1, -3, 2), (1, 0, 0, -1), (1, 2, 3, -4, 5, -6, 7, -8)])
def test_only_the_two_right_patterns_of_signs_pass(steps):
    problem = along_a_line(*steps)
    (part,) = parts_of(problem, scores=1)
    scores = 5.0 * np.array(steps)
    for signs in product((1, -1), repeat=len(steps)):
        given = scores * signs
        is_right = np.array_equal(given, scores) or np.array_equal(given, -scores)
        assert part.is_right(in_boxes(part, problem, "scores", given)) == is_right


def test_a_zero_that_rounding_has_given_a_sign_costs_nothing():
    for size in range(1, 12):
        problem = along_a_line(0, size, 0, -size, 0)
        (part,) = parts_of(problem, scores=1)
        for noise in (0.0001, -0.0001):
            assert part.is_right(in_boxes(part, problem, "scores", right_value(problem, "scores") + noise))


def test_a_size_may_be_typed_with_its_sign_and_its_key_has_none():
    (part,) = parts_of(along_a_line(1, 2, -3), scores=1)
    for field, size in zip([one for one in part.fields if not one.options], (5, 10, 15), strict=True):
        assert field.mark(size)[0] and field.mark(-size)[0]
        assert field.answers[0][1].startswith(f"{size}:")


def test_the_reference_for_the_signs_does_not_show_where_the_zeros_are():
    places = set()
    for size in range(1, 20):
        (part,) = parts_of(along_a_line(size, 1, -size, -1), scores=1)
        places.add(shown(part.text).split("___ ★")[0].count("Sample"))
    assert places == {1, 2, 3, 4}


def test_the_weights_fit_moodles_column():
    problem = Problem(data=exact([[row, row * row % 7] for row in range(29)]))
    marks = {"scores": "1/7", "projected": 3, "reconstruction": "0.333", "pc1": 20}
    weights = [part.weight for part in parts_of(problem, **marks)]
    assert sum(weights) < 10**5
    shares = np.array([float(Fraction(one)) for one in marks.values()])
    assert sorted(np.array(weights) / sum(weights)) == pytest.approx(sorted(shares / shares.sum()), abs=1e-3)


def test_a_question_with_only_choices_says_nothing_of_typing():
    texts = [
        one.findtext("questiontext/text") for _, one in questions(moodle.export(quiz_of(cells=tuple("OPQ"))))
    ]
    assert ["as a decimal" in text for text in texts] == [False, True, False]


@pytest.mark.parametrize(
    ("typed", "is_right"), [("0.25", True), ("0.2504", True), ("0.251", False), ("0.249", False)]
)
def test_a_whole_last_place_off_is_no_rounding(typed, is_right):
    (part,) = parts_of(Problem(covariance=exact([["1/4", 0], [0, 0]])), trace=1)
    assert part.is_right([typed]) == is_right


def test_a_corrected_component_must_be_scaled():
    # PC1 is (0.957, -0.290), which is almost perpendicular to one of the vectors that a quiz may give.
    data = np.array([[9, 3], [3, 5], [7, 3], [5, 4], [1, 5]])
    right = np.linalg.eigh(np.cov(data.T))[1][:, 1]
    for shift in range(12):
        problem = Problem(data=exact((data + shift).tolist()), working=(("pc1", "[0.290, -0.957]"),))
        (part,) = parts_of(problem, correction=1)
        given = np.array(re.search(r"\((-?\d), (-?\d)\)", part.text).groups(), float)
        assert part.is_right([f"{abs(given @ right):.4f}"])
        assert not part.is_right([f"{abs(given @ right / right[0]):.4f}"])
