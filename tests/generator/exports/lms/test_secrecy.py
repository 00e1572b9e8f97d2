"""Nothing that a student sees gives away an answer, and a user's text stays text."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest
from own_problems import exact
from quiz_readers import FIELD, canvas_groups, cloze_parts, questions, shown
from quiz_students import RECIPES, WORDING, quiz_of

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.exports.lms import canvas, moodle, stack
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.problems.cells import CELLS

FORMS = [{}, {"features": 3}, {"unit": True}, {"given": "covariance"}]


def look(question):
    """All that Moodle shows of the parts before they are answered, but for where the ★ happens to stand."""
    return tuple(
        (
            part.text.replace("\xa0★", "\xa0___"),
            tuple(sorted((one.kind, one.weight, tuple(one.options), one.width) for one in part.fields)),
        )
        for part in cloze_parts(question)
    )


@pytest.mark.parametrize("form", FORMS)
def test_moodle_parts_look_alike_whatever_the_cell(form):
    content = moodle.export(quiz_of(3, cells=tuple("ABCDE"), **form))
    assert len({look(question) for _, question in questions(content)}) == 1


@pytest.mark.parametrize("form", FORMS)
def test_stack_parts_look_alike_whatever_the_cell(form):
    looks = set()
    for _, question in questions(stack.export(quiz_of(cells=tuple("ABCDE"), **form))):
        inputs = tuple(tuple(child.text for child in one) for one in question.iterfind("input"))
        looks.add((question.findtext("questiontext/text").split("Type each number")[1], inputs))
    assert len(looks) == 1


def test_the_correction_does_not_show_which_step_is_wrong():
    quiz = quiz_of(24, cells=("L",))
    parts = [cloze_parts(question) for _, question in questions(moodle.export(quiz))]
    assert (
        len(
            {
                first.fields[0].options[[one[0] for one in first.fields[0].answers].index(True)]
                for first, _ in parts
            }
        )
        > 2
    )
    assert {(len(second.fields), second.text.count("<li>")) for _, second in parts} == {(1, 6)}
    assert (
        len({feedback for _, second in parts for right, _, feedback in second.fields[0].answers if not right})
        == 1
    )


def test_names_hold_neither_cell_nor_seed():
    quiz = quiz_of(seed=987654321, **RECIPES["usual"])
    content = moodle.export(quiz)
    names = [f"{category} {question.findtext('name/text')}" for category, question in questions(content)]
    names += [item.element.get("title") for _, items in canvas_groups(canvas.export(quiz)) for item in items]
    assert not [name for name in names if any(cell.name in name for cell in CELLS.values())]
    assert b"987654321" not in content


@pytest.mark.parametrize("export", [moodle.export, stack.export])
def test_users_text_stays_text(export):
    text = r'{1:NUMERICAL:=1} {#1} [[input:ans1]] {@1+1@} /* <b>]]> "a" \(x\) $$ (y) ~ = # & } 5% [](box)'
    problem = Problem(data=exact([[1, 2], [2, 1], [4, 7], [5, 9]]), text=text, features=(text, "y"))
    exercise = Exercise(problem, marks=dict.fromkeys(("mean", "meaning"), Fraction(1)), title=text)
    plain = replace(exercise, problem=replace(problem, text="t", features=("x", "y")))
    (category, question), (_, usual) = questions(export(Quiz([[exercise], [plain]], WORDING, "a/b & <c>")))
    assert category == "top/a//b & <c> / Problem 1"
    body, usual_body = (one.findtext("questiontext/text") for one in (question, usual))
    assert shown(body).startswith(text)
    for active in (FIELD, r"\[\[", r"\{[@#]", r"/\*", "<b>", r"\$\$", r"\(y\)"):
        assert len(re.findall(active, FIELD.sub("{1:NUMERICAL:}", body))) == len(
            re.findall(active, FIELD.sub("{1:NUMERICAL:}", usual_body))
        )
    if export is moodle.export:
        assert text in cloze_parts(question)[1].fields[0].options[0]
