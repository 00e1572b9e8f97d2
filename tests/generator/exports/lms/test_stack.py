"""STACK's response trees, run in plain Maxima."""

import shutil
from fractions import Fraction

import numpy as np
import pytest
from oracle import CHOICES, Oracle
from quiz_readers import questions, stack_marks
from quiz_students import RECIPES, exercises_of, for_stack, quiz_of, right_value

from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.replays import replays
from pcagen.checker.questions import question_named
from pcagen.generator.exports.lms import stack

needs_maxima = pytest.mark.skipif(not shutil.which("maxima"), reason="Maxima is not installed")
RIGHT = (1, "right")


def exported(quiz):
    found = [question for _, question in questions(stack.export(quiz))]
    return list(zip(exercises_of(quiz), found, strict=True))


def attempt(exercise, question, sign=1, places=4, **instead):
    values = {step: right_value(exercise.problem, step, sign) for step in exercise.parts} | instead
    return question, for_stack(question, exercise.problem, values, places)


def test_trees_carry_the_sheets_marks_and_every_input_is_shown():
    for exercise, question in exported(quiz_of(**RECIPES["usual"])):
        assert [Fraction(tree.findtext("value")) for tree in question.iterfind("prt")] == [
            *exercise.parts.values()
        ]
        assert Fraction(question.findtext("defaultgrade")) == sum(exercise.parts.values())
        text = question.findtext("questiontext/text")
        assert text.count("[[") == 3 * len(exercise.parts)
        for field in question.iterfind("input"):
            assert f"[[input:{field.findtext('name')}]]" in text
            assert field.findtext("forbidfloat") == "0"
        # STACK keeps these in short columns of its database.
        assert max(len(one.text) for name in ("sans", "tans") for one in question.iter(name)) < 255


@needs_maxima
@pytest.mark.parametrize("recipe", RECIPES)
def test_right_answers_mistakes_and_the_questions_own_tests(recipe, tmp_path):
    attempts, expected = [], []
    for exercise, question in exported(quiz_of(**RECIPES[recipe])):
        analysis = Analysis(exercise.problem)
        attempts += [attempt(exercise, question), attempt(exercise, question, -1, 3)]
        expected += [dict.fromkeys(exercise.parts, RIGHT)] * 2
        for test in question.iterfind("qtest"):
            attempts.append((question, {one[0].text: one[1].text for one in test.iterfind("testinput")}))
            notes = [
                (one.findtext("expectedanswernote").split("-", 1), one[1].text)
                for one in test.iter("expected")
            ]
            expected.append({step: (float(score), finding) for (step, finding), score in notes})
        wrong = {
            step: [
                value
                for mistake, value in replays(analysis, question_named(step).graded_as(analysis))
                if step != "evr" or abs(value[0] - analysis.shares[0]) > 0.003
            ]
            for step in exercise.parts
            if step not in (*CHOICES, "correction")
            and not (step in ("scores", "components", "loadings") and analysis.is_tied(0))
        }
        for turn in range(4):
            given = {step: values[turn * len(values) // 4] for step, values in wrong.items() if values}
            attempts.append(attempt(exercise, question, **given))
            expected.append(dict.fromkeys(given))
    for (_, answers), wanted, marks in zip(attempts, expected, stack_marks(attempts, tmp_path), strict=True):
        for step, outcome in wanted.items():
            assert marks[step] == outcome if outcome else marks[step][0] == 0, (step, answers)
            assert outcome or marks[step][1] != "wrong", (step, answers)


@needs_maxima
def test_any_length_passes_and_other_vectors_do_not(tmp_path):
    ((exercise, question),) = exported(quiz_of(cells=("A",), level="hard"))
    x, y = vector = right_value(exercise.problem, "pc1")
    cases = [
        (vector * -37, RIGHT),
        (vector.round(2), RIGHT),
        ("sqrt(3)*pca_key5", RIGHT),
        (vector + 0.02 * np.array([-y, x]), (0, "wrong")),
        (np.array([-y, x]), (0, "wrong-component")),
        (np.array([-x, y]), (0, "sign-slip")),
        (vector * 0, (0, "zero-vector")),
        ("matrix([x],[y])", (0, "not-numbers")),
        ("%i*pca_key5", (0, "not-numbers")),
    ]
    marks = stack_marks([attempt(exercise, question, pc1=given) for given, _ in cases], tmp_path)
    assert [one["pc1"] for one in marks] == [outcome for _, outcome in cases]


@needs_maxima
def test_a_tie_leaves_the_choice_free_but_holds_the_student_to_it(tmp_path):
    ((exercise, question),) = exported(quiz_of(cells=("D",)))
    points, blank = Oracle(exercise.problem).points, "matrix([null],[null])"
    own, across = "matrix([3],[-4])", "matrix([4],[3])"
    cases = [
        ({"pc1": own, "pc2": across, "scores": points @ [-0.6, 0.8]}, (1, 1, 1)),
        ({"pc1": own, "pc2": own, "scores": points @ [0.8, 0.6]}, (1, 0, 0)),
        ({"pc1": own, "pc2": "matrix([0],[1])", "scores": points @ [3, -4]}, (1, 0, 0)),
        ({"pc1": blank, "pc2": own, "scores": points @ [0.8, 0.6]}, (0, 1, 1)),
        ({"pc1": "matrix([0],[0])", "pc2": own, "scores": points @ [0, 0]}, (0, 1, 0)),
    ]
    marks = stack_marks([attempt(exercise, question, **given) for given, _ in cases], tmp_path)
    assert [tuple(one[step][0] for step in ("pc1", "pc2", "scores")) for one in marks] == [
        to for _, to in cases
    ]


@needs_maxima
def test_length_counts_when_it_is_asked(tmp_path):
    ((exercise, question),) = exported(quiz_of(cells=("E",), unit=True))
    vector = right_value(exercise.problem, "pc1")
    marks = stack_marks(
        [attempt(exercise, question, pc1=one) for one in (vector.round(2), vector * 1.03)], tmp_path
    )
    assert [one["pc1"] for one in marks] == [RIGHT, (0, "not-normalized")]
