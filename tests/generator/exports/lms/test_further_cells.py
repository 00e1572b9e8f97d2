"""Cells N to Q, which the oracle cannot solve. Their own tests prove the keys, and a quiz must keep them."""

import shutil

import numpy as np
import pytest
from oracle import number
from qti_player import sections
from quiz_readers import cloze_parts, questions, shown, stack_marks
from quiz_students import canvas_items, exercises_of, in_boxes, in_one_box, quiz_of

from pcagen.checker.questions import question_named
from pcagen.generator.exports.lms import moodle, qti, stack
from pcagen.generator.worked.key import keyed

CELLS = tuple("NOPQ")


def tries(exercise, step):
    """Each (value, whether it is right). For a choice these are the positions of all its options."""
    key, question = keyed(exercise).answer[step], question_named(step)
    if question.choices:
        return [(at, word == key) for at, word in enumerate(question.options(exercise.givens))]
    value = number(key)
    if question.is_direction:
        return [(value, True), (-value, True), (np.array([-value[1], value[0]]), False)]
    return [(value, True), (value + 1, False)]


def listed(step, value):
    return [f"{entry:.4f}" for entry in np.ravel(value)[: 1 if step == "evr" else None]]


def test_moodle():
    quiz = quiz_of(2, cells=CELLS)
    for exercise, (_, question) in zip(exercises_of(quiz), questions(moodle.export(quiz)), strict=True):
        for step, part in zip(exercise.parts, cloze_parts(question), strict=True):
            for value, is_right in tries(exercise, step):
                typed = [value] if type(value) is int else in_boxes(part, exercise.problem, step, value)
                assert part.is_right(typed) == is_right, (exercise.cell, step, typed)


def test_canvas():
    for exercise, step, item in canvas_items(quiz_of(1, for_each_part=True, cells=CELLS)):
        for value, is_right in tries(exercise, step):
            typed = value if type(value) is int else in_one_box(item.text, exercise.problem, step, value)
            assert item.is_right(typed) == is_right, (exercise.cell, step, typed)


def test_qti():
    quiz = quiz_of(cells=CELLS)
    for exercise, (item,) in zip(exercises_of(quiz), sections(qti.export(quiz)), strict=True):
        for at, step in enumerate(exercise.parts):
            for value, is_right in tries(exercise, step):
                typed = value if type(value) is int else listed(step, value)
                answers = [typed if other == step else None for other in exercise.parts]
                assert item.verdicts(answers)[at] == is_right, (exercise.cell, step, typed)


@pytest.mark.skipif(not shutil.which("maxima"), reason="Maxima is not installed")
def test_stack(tmp_path):
    def in_maxima(step, value):
        if type(value) is int:
            return str(value + 1)
        if step == "evr" or not np.ndim(value):
            return listed(step, value)[0]
        return "matrix(" + ",".join(f"[{','.join(listed(step, row))}]" for row in value) + ")"

    quiz, attempts, expected = quiz_of(cells=CELLS), [], []
    for exercise, (_, question) in zip(exercises_of(quiz), questions(stack.export(quiz)), strict=True):
        inputs = {step: f"ans{at}" for at, step in enumerate(exercise.parts, 1)}
        others = {name: in_maxima(step, tries(exercise, step)[0][0]) for step, name in inputs.items()}
        for step, name in inputs.items():
            for value, is_right in tries(exercise, step):
                attempts.append((question, others | {name: in_maxima(step, value)}))
                expected.append((step, is_right))
    marks = stack_marks(attempts, tmp_path)
    assert [(step, one[step][0] == 1) for (step, _), one in zip(expected, marks, strict=True)] == expected


def test_each_choice_of_a_picture_has_a_hint_and_a_title_of_its_own():
    ((_, question),) = questions(moodle.export(quiz_of(1, cells=("O",))))
    hints = [
        {said for right, _, said in part.fields[0].answers if not right} for part in cloze_parts(question)
    ]
    assert len(set().union(*hints)) == len(hints) == 5
    solution = question.findtext("generalfeedback/text")
    assert "(e) Effect of the outlier" in solution
    assert "Choice" not in solution


def test_a_solution_names_the_option_as_the_quiz_shows_it():
    for _, question in questions(moodle.export(quiz_of(1, cells=CELLS))):
        solution = question.findtext("generalfeedback/text")
        for letter, part in zip("abcdefg", cloze_parts(question), strict=False):
            (field, *others) = part.fields
            if field.options and not others:
                (right,) = (shown(text) for is_right, text, _ in field.answers if is_right)
                assert f"Answer ({letter}): {right}." in shown(solution)
