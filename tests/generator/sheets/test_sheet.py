"""The sheet, the answer file, the key and the marking scheme."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest
import yaml
from arithmetic import formulas
from own_problems import exact, own_problem, with_every_part

from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions.report import grade
from pcagen.generator.engine import Solution
from pcagen.generator.formats.document import Page
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.answer_file import blank_answers
from pcagen.generator.sheets.marking_scheme import marking_scheme
from pcagen.generator.worked.key import WrongKeyError, keyed
from pcagen.templates.environment import Wording

WORDING = Wording()
EVERY_CELL = draw(Recipe(cells=tuple(CELLS), seed=1))
HOSTILE = r"O'Brien & Søn_#1 $5 <b> \input{x} | ::: `x`"


def sheet(*exercises):
    return documents.sheet(exercises, Page(), WORDING).markdown


def test_a_sheet_states_the_divisor_the_rows_the_decimals_and_the_marks():
    problem = Problem(data=exact([[1, 2], [2, 1], [3, 6]]), divisor="n")
    text = sheet(Exercise(problem, marks={"forecast": Fraction(1, 2), "mean": Fraction(2)}))
    for phrase in ("divisor $n$", "rows are $n = 3$ samples", "3 decimal places", "::::: problem 2.5"):
        assert phrase in text
    assert re.findall(r"^:::: part (\S+)", text, re.M) == ["0.5", "2"]
    assert "Answer `rising`, `falling` or `flat`." in text
    assert "`mean`" in text


@pytest.mark.parametrize("options", [{}, {"features": 3}, {"given": "covariance"}])
def test_the_wording_is_the_same_in_cells_a_to_e(options):
    exercises = draw(Recipe(cells=tuple("ABCDE"), seed=2, **options))
    texts = (re.sub(r"!\[.*", "", sheet(exercise)) for exercise in exercises)
    assert len({re.sub(r"-?\d+(/\d+)?", "0", text) for text in texts}) == 1


def test_find_the_error_reads_the_same_wherever_the_error_is():
    exercises = draw(Recipe(cells=("L",), count=20, seed=3))
    assert len({keyed(exercise).answer["first_error"] for exercise in exercises}) > 3
    assert len({sheet(exercise).split("**(a)**")[1] for exercise in exercises}) == 1
    assert len({blank_answers([exercise], WORDING).split("answer:")[1] for exercise in exercises}) == 1


def test_nothing_for_the_student_holds_the_title_the_cell_or_the_key():
    bare = [replace(exercise, cell="") for exercise in EVERY_CELL]
    telling = [
        replace(keyed(one), title="A tie", claims={"trace": "1"}, student="s042") for one in EVERY_CELL
    ]
    assert sheet(*telling) == sheet(*bare)
    assert blank_answers(telling, WORDING) == blank_answers(bare, WORDING)


def test_centered_data_are_announced_unless_that_answers_a_part():
    problem = Problem(data=exact([[1, 2], [-2, 1], [1, -3]]))
    assert "already centered" in sheet(Exercise(problem, marks={"pc1": Fraction(1)}))
    assert "already centered" not in sheet(Exercise(problem, marks={"mean": Fraction(1)}))


def test_a_part_has_room_for_the_steps_that_it_needs_and_nobody_asked():
    def rooms(problem, *steps):
        text = sheet(Exercise(problem, marks=dict.fromkeys(steps, Fraction(1))))
        return [int(lines) for lines in re.findall(r"^:::: part \S+ (\d+)", text, re.M)]

    data, given = Problem(data=exact([[1, 2], [2, 1], [3, 6]])), Problem(covariance=exact([[5, 2], [2, 2]]))
    asked = rooms(data, "covariance", "eigenvalues", "pc1", "scores", "evr")
    assert rooms(data, "scores", "evr") == [sum(asked[:4]), asked[4]]
    assert rooms(given, "pc1") == [sum(asked[1:3])]


def test_find_the_error_says_when_a_component_must_have_length_one():
    for unit in (True, False):
        assert ("length 1" in sheet(*draw(Recipe(cells=("L",), seed=1, unit=unit)))) == unit


def test_givens_are_never_rounded():
    problem = Problem(data=exact([["0.12345678", 2], [2, "1/3"], [3, 6]]), places=8)
    text = sheet(Exercise(problem, marks={"mean": Fraction(1)}))
    assert "$0.12345678$" in text
    assert "$1/3$" in text


def test_users_text_stays_out_of_maths_and_step_titles():
    problem = Problem(data=exact([[1, 2], [2, 1], [4, 9]]), features=(HOSTILE, HOSTILE + "2"), text=HOSTILE)
    exercise = replace(with_every_part(problem), title=HOSTILE, id=HOSTILE, student=HOSTILE)
    for make in (documents.sheet, documents.solutions, marking_scheme):
        text = make([keyed(exercise)], Page(), WORDING).markdown
        assert "Brien" in text
        assert "<b>" not in text
        assert not any("Brien" in tex for tex in formulas(text.replace(r"\$", "")))
        assert not re.search(r"^:::.*Brien", text, re.M)


def test_the_blank_answer_file_is_plain_yaml_that_carries_its_problems():
    text = blank_answers(EVERY_CELL, WORDING, student="s042", name="Student One")
    for plain, exercise in zip(yaml.safe_load(text)["exercises"], EVERY_CELL, strict=True):
        assert plain["answer"] == dict.fromkeys(exercise.marks)
    file = read_text(text, "answer.yaml")
    assert (file.student, file.name) == ("s042", "Student One")
    for read, exercise in zip(file.exercises, EVERY_CELL, strict=True):
        assert {verdict.status for verdict in grade(read).answer.values()} == {"missing"}
        assert grade(replace(read, answer=keyed(exercise).answer)).score == sum(exercise.marks.values())


def test_a_graded_answer_file_leaves_the_problems_out():
    exercises = yaml.safe_load(blank_answers(EVERY_CELL, WORDING, graded=True))["exercises"]
    assert all(set(exercise) == {"id", "marks", "answer"} for exercise in exercises)


def test_each_complete_example_is_readable_and_wrong():
    # Under a tie in two features, no vector is wrong.
    for exercise in (exercise for exercise in EVERY_CELL if exercise.cell != "D"):
        blank = blank_answers([exercise], WORDING)
        examples = [
            (example, step)
            for comment, step in re.findall(r"# \(\w\) (.*)\n *(\w+):", blank)
            for example in re.findall(r"(?:like|divisor:) (\[.*?(?=, or|$)|\S+)", comment)
        ]
        whole = [(example, step) for example, step in examples if "..." not in example]
        for example, step in whole:
            (typed,) = read_text(
                blank.replace(f" {step}:\n", f" {step}: {example}\n"), "answer.yaml"
            ).exercises
            assert grade(typed).answer[step].status == "wrong", example
        assert whole or exercise.cell in "LOQ"
        assert (("[17, -56]/sqrt(19)", "pc1") in whole) == ("pc1" in exercise.parts)


def test_a_key_is_exact_text():
    exercise = Exercise(Problem(data=exact([[1, 2], [2, 4], [3, 6], [4, 8]])))
    parts = dict.fromkeys(("mean", "eigenvalues", "pc1", "scores", "unique"), Fraction(1))
    assert keyed(replace(exercise, marks=parts)).answer == {
        "mean": "[5/2, 5]",
        "eigenvalues": "[25/3, 0]",
        "pc1": "[1/sqrt(5), 2/sqrt(5)]",
        "scores": "[-3*sqrt(5)/2, -sqrt(5)/2, sqrt(5)/2, 3*sqrt(5)/2]",
        "unique": "yes",
    }


def test_any_part_of_a_teachers_own_problem_has_a_key_that_passes():
    for exercise in map(own_problem, range(150)):
        answer = keyed(exercise).answer
        assert list(answer) == list(exercise.marks)
        assert all(yaml.safe_load(text) is not None for text in answer.values())


def test_a_key_holds_a_determinant_with_more_digits_than_can_be_typed():
    problem = Problem(eigenvalues=exact([["123456789.5"] * 8])[0])
    answer = keyed(Exercise(problem, marks={"determinant": Fraction(1)})).answer
    assert float(answer["determinant"]) == pytest.approx(123456789.5**8)


def test_a_key_that_the_checker_refuses_is_never_returned(monkeypatch):
    monkeypatch.setattr(Solution, "forecast", "flat")
    with pytest.raises(WrongKeyError, match="forecast"):
        keyed(EVERY_CELL[0])


def test_the_marking_scheme_has_each_versions_values_and_the_marks():
    marks = {"eigenvalues": Fraction(2), "pc1": Fraction(3), "unique": Fraction(1)}
    versions = {"A": [[5, 2], [2, 2]], "B": [[3, 0], [0, 3]]}
    exercises = [
        keyed(Exercise(Problem(covariance=exact(c)), student=code, marks=marks))
        for code, c in versions.items()
    ]
    lines = marking_scheme(exercises, Page(), WORDING).markdown.splitlines()
    assert "| *Marks* | *2* | *3* | *1* |" in lines
    assert r"| **A** | $(6, 1)$ | $\begin{matrix} (2, 1) \\ 0.89, 0.45 \end{matrix}$ | yes |" in lines
    assert r"| **B**\* | $(3, 3)$ | $(1, 0)$ | no |" in lines


def test_the_marking_scheme_shows_what_a_mistake_leads_to_and_a_roster_only_the_answers():
    data = exact([[7, 4], [1, 2], [5, 2], [3, 0], [4, 2]])
    marks = dict.fromkeys(("covariance", "eigenvalues", "pc1"), Fraction(1))
    key = [keyed(Exercise(Problem(data=data), student="A", marks=marks))]
    matrix = r"\begin{bmatrix} 4 & 1.6 \\ 1.6 & 1.6 \end{bmatrix}"
    assert (
        f"| (a) wrong divisor | ${matrix}$ | $(4.8, 0.8)$ |  |"
        in marking_scheme(key, Page(), WORDING).markdown
    )
    roster = marking_scheme(key, Page(), WORDING, {"A": "Student One"}).markdown
    assert roster.replace("\\", "").strip().endswith("| A Student One | 5, 2; 2, 2 | 6, 1 | 2, 1 |")


def test_the_marking_scheme_never_lists_the_right_value_as_a_mistake():
    # The cumulative shares begin with PC1's share, which is all that is asked.
    problem = Problem(eigenvalues=exact([[6, 3, 1]])[0])
    key = [keyed(Exercise(problem, student="A", marks={"evr": Fraction(1)}))]
    rows = [line for line in marking_scheme(key, Page(), WORDING).markdown.splitlines() if "| (a) " in line]
    assert any("σ and λ" in row for row in rows)
    assert not any(re.search(r"\$(0\.6|3/5)\$", row) for row in rows)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_no_hint_of_a_blank_answer_file_is_taken_for_an_answer(language):
    own = with_every_part(Problem(data=exact([[1, 2], [2, 1], [3, 6]])))
    for exercises in (EVERY_CELL, [own]):
        blank = blank_answers(exercises, Wording(language=language))
        assert read_text(blank, "answer.yaml", submission=True).passed_over == ()
