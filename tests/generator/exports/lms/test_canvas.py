"""A Canvas question gives what its step starts from, marks rightly, and gives away no other's answer."""

import io
import re
import zipfile
from fractions import Fraction
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
from by_hand import is_component
from oracle import Oracle, number
from quiz_readers import canvas_groups, shown
from quiz_students import RECIPES, WORDING, canvas_items, differ, in_one_box, mistakes, quiz_of, right_value

from pcagen.generator.exports.lms import canvas
from pcagen.generator.exports.lms.packages import packed
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.formats.document import Figure
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.selection import Selection
from pcagen.templates.environment import Wording

every_recipe = pytest.mark.parametrize("recipe", RECIPES)

STEP_TITLED = {
    WORDING.step_name(step): step
    for step in [
        "mean",
        "centered",
        "covariance",
        "std",
        "correlation",
        "eigenvalues",
        "cu",
        "cumulative",
        "new_centered",
        "new_reconstruction",
        "pc_std",
    ]
} | {f"Principal component {rank}": f"pc{rank}" for rank in (1, 2, 3)}


@cache
def canvas_items_of(recipe):
    """All the tests that share these are in this file, and so in one process. They take long to draw."""
    return canvas_items(quiz_of(2, for_each_part=True, **RECIPES[recipe]))


def read_tex(tex):
    tex = re.sub(r"\\(?:begin|end)\{bmatrix\}", "", tex).strip()
    if tex.startswith("(") and ", " in tex:
        tex = tex[1:-1]
    tex = re.sub(r"(?<=\d)(?=\\sqrt)", "*", tex)
    rows = re.sub(r"\\sqrt\{(\d+)\}", r"sqrt(\1)", tex).replace("&", ",").split(r"\\")
    return number("[[" + "],[".join(rows) + "]]")


def given(item):
    """The earlier results as a student reads them."""
    listed = re.search(r"as your own:</p>\s*<ul>(.*?)</ul>", item.text, re.S)
    lines = (shown(one).split(": ", 1) for one in re.findall("<li>(.*?)</li>", listed[1] if listed else ""))
    sides = r"(?:=|\\approx) (.*?)\\\)"
    return {
        STEP_TITLED[title]: np.squeeze([read_tex(tex) for tex in re.findall(sides, value)])
        for title, value in lines
    }


def test_each_part_starts_where_the_one_before_it_ends():
    starts = {
        step: (
            "data" if "<table" in item.text else "C" if "this covariance" in item.text else "λ",
            *given(item),
        )
        for _, step, item in canvas_items(quiz_of(2, for_each_part=True, cells=("A",)))
    }
    assert starts == {
        "forecast": ("data",),
        "mean": ("data",),
        "covariance": ("data", "centered"),
        "eigenvalues": ("C",),
        "pc1": ("C", "eigenvalues"),
        "pc2": ("C", "eigenvalues", "pc1"),
        "unique": ("λ",),
        "scores": ("data", "centered", "pc1"),
        "evr": ("λ",),
    }


@pytest.mark.parametrize(("cell", "stated"), [("A", ["eigenvalues"]), ("M", [])])
def test_the_matrix_of_components_is_not_given_its_columns(cell, stated):
    ((_, _, item), *_) = canvas_items(quiz_of(2, cells=(cell,), ask={"components": Fraction(1)}))
    assert list(given(item)) == stated


@every_recipe
def test_what_is_given_is_right_to_six_decimals_and_is_not_what_is_asked(recipe):
    for exercise, step, item in canvas_items_of(recipe):
        assert step not in given(item)
        for name, value in given(item).items():
            right = right_value(exercise.problem, name)
            signs = (1, -1) if is_component(name) else (1,)
            assert any(np.allclose(sign * value, right, 0, 6e-7) for sign in signs), (exercise, name)


@pytest.mark.parametrize("recipe", ["usual", "hard", "further three"])
def test_scores_worked_from_the_printed_results_are_right(recipe):
    asked = [one for one in canvas_items_of(recipe) if one[1] == "scores" and not one[0].problem.standardize]
    assert asked
    for exercise, step, item in asked:
        scores = given(item)["centered"] @ given(item)["pc1"]
        assert item.is_right(in_one_box(item.text, exercise.problem, step, scores))


@pytest.mark.parametrize("form", [{}, {"given": "covariance", "level": "easy"}])
def test_no_question_shows_what_another_asks(form):
    printed, asked = {}, []
    for exercise, step, item in canvas_items(quiz_of(6, for_each_part=True, cells=tuple("AADDB"), **form)):
        problem = exercise.problem
        results = [value for name, value in given(item).items() if not is_component(name)]
        for value in (problem.data or problem.covariance or problem.eigenvalues, *results):
            printed.setdefault(str(np.array(value, float).round(5) + 0), set()).add((exercise.id, step))
        if step in ("mean", "covariance", "eigenvalues"):
            asked.append((str(Oracle(problem).value(step).round(5) + 0), (exercise.id, step)))
    assert {len(groups) for groups in printed.values()} == {1}
    assert not [group for value, group in asked if printed.get(value, {group}) != {group}]


@pytest.mark.parametrize("chosen", ["--bank generic", "--cells A --variants 1"])
def test_parts_that_share_their_data_give_nothing(pcagen, tmp_path, chosen):
    pcagen("export", "canvas", *chosen.split())
    items = [item for _, group in canvas_groups((tmp_path / "pca-canvas.zip").read_bytes()) for item in group]
    assert len({item.text.split("</table>")[0] for item in items}) == 1 < len(items)
    assert not any(map(given, items))


def test_a_part_that_can_get_no_numbers_of_its_own_gives_nothing():
    ask = dict.fromkeys(("eigenvalues", "pc1", "evr"), Fraction(1))
    (slot,) = Selection(Recipe(cells=("D",), seed=1, ask=ask)).variants(150)
    spectra = [round(Oracle(one.problem).values[0], 6) for one in slot]
    alike = [
        one for one, value in zip(slot, spectra, strict=True) if value == max(spectra, key=spectra.count)
    ]
    assert len(alike) >= 3
    found = canvas_items(Quiz([alike[:3]], WORDING))
    has_data = {(step, bool(exercise.problem.data)) for exercise, step, _ in found}
    assert has_data == {("eigenvalues", False), ("pc1", True), ("evr", True)}
    assert not any(given(item) for _, _, item in found)


def test_a_cell_with_few_problems_still_makes_a_quiz():
    quiz = quiz_of(20, for_each_part=True, cells=("D",), given="covariance", level="easy")
    assert all(items for _, items in canvas_groups(canvas.export(quiz)))


def test_parts_look_alike_whatever_the_cell():
    groups = canvas_groups(canvas.export(quiz_of(1, for_each_part=True, cells=tuple("ABCDE"))))
    items = [item for _, group in groups for item in group]
    assert len({re.sub(r"\\\(.*?\\\)|\\\[.*?\\\]", "", item.text) for item in items}) == len(groups) / 5
    assert len({item.element.get("ident") for item in items}) == len(items)


def test_a_solution_has_its_questions_letter():
    for _, _, item in canvas_items_of("usual"):
        headed = re.findall(r"\(([a-z])\)", shown("".join(re.findall("<h4.*?</h4>", item.solution))))
        assert headed == [item.element.get("title")[-2]]


def test_both_quiz_engines_hide_the_solutions():
    with zipfile.ZipFile(io.BytesIO(canvas.export(quiz_of(cells=("H",))))) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("assessment_meta.xml"))
        settings = {one.tag.split("}")[1]: one.text for one in ElementTree.fromstring(archive.read(name))}
    assert (settings["hide_results"], settings["result_view_restricted"]) == ("always", "true")
    assert settings["display_item_feedback"] == settings["display_item_correct_answer"] == "false"


def test_the_decimal_comma_is_refused(pcagen, tmp_path):
    assert "4472" in pcagen("export", "canvas", "--cells", "H", "--decimal-comma", expect=2).output
    assert not list(tmp_path.iterdir())


def test_only_the_figures_that_are_shown_become_files():
    figures = (Figure("a.svg", "<svg>a</svg>", "A"), Figure("b.svg", "<svg>b</svg>", "B"))
    text, files = packed(quiz_of(cells=("H",)).html("![A](a.svg)", figures), figures, "base/")
    assert files == {re.search('src="base/(.*?)"', text)[1]: b"<svg>a</svg>"}


def test_no_attempt_can_draw_one_statement_twice():
    parts = {}
    for _, step, item in canvas_items(quiz_of(10, for_each_part=True, cells=("Q",))):
        parts.setdefault(item.text, set()).add(step)
    assert len(parts) > 20 and {len(steps) for steps in parts.values()} == {1}


def test_a_changed_matrix_is_asked_where_it_has_changed():
    kinds = set()
    for exercise, _, item in canvas_items(quiz_of(2, cells=("P",), count=8, ask={"covariance": 1})):
        problem = exercise.problem
        old = np.pad(np.array(problem.change.before, dtype=float), (0, 1))
        kinds.add(problem.change.kind)
        copied = item.is_right(in_one_box(item.text, problem, "covariance", old))
        assert copied == (problem.change.kind == "shift"), problem
    assert kinds >= {"swap", "copy", "scale_one"}


def test_a_component_is_given_one_length():
    texts = [shown(item.text) for _, step, item in canvas_items_of("usual") if is_component(step)]
    assert texts and all("to length 1" in text and "Any length" not in text for text in texts)


def test_the_number_to_type_is_in_the_form_that_was_asked():
    slots = quiz_of(3, for_each_part=True, cells=("A",), ask={"scores": 1}).slots
    quiz = Quiz(slots, Wording(language="de"))
    for _, _, item in canvas_items(quiz):
        # Only the absolute value is asked, with a decimal point.
        assert re.search(r"Einzugeben ist die Zahl \d+(\.\d+)?\.$", shown(item.solution))


@every_recipe
@pytest.mark.parametrize("sign", [1, -1])
def test_canvas_takes_right_answers_of_either_sign(recipe, sign):
    for exercise, step, item in canvas_items_of(recipe):
        value = right_value(exercise.problem, step, sign)
        assert item.is_right(in_one_box(item.text, exercise.problem, step, value)), (exercise, step)


@every_recipe
def test_canvas_refuses_known_mistakes(recipe):
    refused = 0
    for exercise, step, item in canvas_items_of(recipe):
        problem = exercise.problem
        right = in_one_box(item.text, problem, step, right_value(problem, step))
        for mistake, value in mistakes(problem, step):
            typed = in_one_box(item.text, problem, step, value)
            if item.is_right(typed):
                assert not differ([typed], [right], step), (exercise, step, mistake)
                # For an eigenvalue near zero, C + λI gives the right vector to within rounding.
                assert not is_component(step) or mistake == "plus-lambda", (exercise, step, mistake)
            else:
                refused += 1
    assert refused > 20


def test_a_canvas_solution_ends_with_the_number_to_type():
    for _, _, item in canvas_items_of("usual"):
        if not item.options:
            assert item.is_right(re.search(r"to type is</strong> <code>(.*)</code>\.</p>$", item.solution)[1])


@every_recipe
def test_a_choice_has_one_right_option(recipe):
    for _, _, item in canvas_items_of(recipe):
        assert sum(map(item.is_right, range(len(item.options)))) == bool(item.options)
