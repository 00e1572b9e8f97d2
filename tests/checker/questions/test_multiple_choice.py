"""How a multiple choice is read, marked and audited."""

import pytest

from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import TRUTH, Choice, Exercise, ExerciseFile, Problem
from pcagen.checker.questions import in_order
from pcagen.checker.questions.choice_rules import sealed
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError

PROBLEM = Problem(
    choices=(
        sealed(Choice("concept", TRUTH, ("one",)), "false"),
        sealed(Choice("concept", ("x", "[[1, 2], [2, 5]]", "z"), ("two",)), "z"),
    )
)
FILE = write_text(ExerciseFile((Exercise(PROBLEM),)))


def report(lines, block="answer", text=FILE):
    return grade(read_text(f"{text}    {block}:\n      {lines}", "a.yaml", untidy=True).exercises[0])


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("choice1: False.", "correct"),
        ("choice1: not true", "correct"),
        ("choice1: F", "correct"),
        ("choice1: true, by symmetry", "wrong"),
        ("choice1: true or false", "unreadable"),
        ("choice1: b", "unreadable"),
        ("choice2: (C)", "correct"),
        ("choice2: a", "wrong"),
        ("choice2: a, c", "unreadable"),
        ("choice2: c, a", "unreadable"),
        ("choice2: d", "unreadable"),
        ("choice3: a", "unreadable"),
        ("eigenvalues: 2, 1", "unreadable"),
    ],
)
def test_what_is_typed(line, status):
    (verdict,) = report(line).answer.values()
    assert verdict.status == status


def test_choices_survive_the_loss_of_their_indentation():
    flat = "\n".join(map(str.strip, FILE.splitlines()))
    assert read_text(flat, "a.yaml", untidy=True).exercises[0].problem == PROBLEM


def test_an_audit_names_the_right_option():
    audited = report("choice2: a", "claims")
    assert audited.broken and "'c'" in audited.claims["choice2"].message


@pytest.mark.parametrize("letter", "abc")
def test_an_edited_choice_has_no_right_option(letter):
    verdict = report(f"choice2: {letter}", text=FILE.replace("[x,", "[w,")).answer["choice2"]
    assert verdict.status == "unreadable" and "exactly one right option" in verdict.message


@pytest.mark.parametrize(
    ("old", "new", "cause"), [("rule: concept", "rule: guess", "rule"), ('"true", ', "", "2 to 8")]
)
def test_a_faulty_choice_is_located(old, new, cause):
    with pytest.raises(InputError, match=rf"a\.yaml, line 6\b.*{cause}"):
        read_text(FILE.replace(old, new, 1), "a.yaml")


def test_a_teachers_own_parts_come_after_every_choice():
    assert in_order(["extra1", "choice3", "choice1"]) == ["choice1", "choice3", "extra1"]
