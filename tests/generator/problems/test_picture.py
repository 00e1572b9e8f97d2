"""Cell O, against an SVD of the points that the plot's own description lists."""

import re
import zipfile
from base64 import b64decode
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from gzip import decompress

import numpy as np
import pytest
from oracle import number

from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError
from pcagen.generator import make_quiz, make_sheet
from pcagen.generator.exports.practice.problem import problem_html
from pcagen.generator.figures import statement_figures
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.draw import draw
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording

WORDING = Wording()
KEYS = [keyed(draw(Recipe(cells=("O",), seed=seed))[0]) for seed in range(200)]


def pairs(text):
    return np.array(re.findall(r"\((-?\d+), (-?\d+)\)", text.replace("−", "-")), float)


def pca(points):
    _, values, axes = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
    return axes, values[0] ** 2 / (values @ values)


def degrees_between(one, other):
    return np.degrees(np.arccos(min(1, abs(one @ other) / np.linalg.norm(one) / np.linalg.norm(other))))


def chosen_and_others(key, part):
    options = list(key.problem.choices[part - 1].options)
    return options.pop("abcd".index(key.answer[f"choice{part}"])), options


def test_two_hundred_seeds_are_right_and_clear_cut():
    for key in KEYS:
        plain, with_outlier = (figure.alt for figure in statement_figures(key, WORDING))
        _, ones, twos, *arrows = map(pairs, re.split(r"class \d|Arrow", plain))
        points = np.vstack([ones, twos])
        axes, share = pca(points)

        angles = [degrees_between(arrow[0], axes[0]) for arrow in arrows]
        assert angles.pop("abcd".index(key.answer["choice1"])) < 3 and min(angles) > 42

        right, others = chosen_and_others(key, 2)
        covariance = np.cov(points.T)
        assert np.abs(number(right) - covariance).max() <= 0.5 + 1e-9
        assert all(np.abs(number(one) - covariance).max() > 0.3 * covariance.trace() for one in others)

        rest = 1 - float(chosen_and_others(key, 3)[0]) / 100
        assert 0.9 < (1 - share) / rest < 1.1

        a, b = ones @ axes.T, twos @ axes.T
        gaps = np.maximum(a.min(0) - b.max(0), b.min(0) - a.max(0)) / np.ptp(points @ axes.T, axis=0)
        seen = [name for name, gap in zip(("first", "second"), gaps, strict=True) if gap > 0]
        assert [chosen_and_others(key, 4)[0]] == (seen or ["neither"]) and min(abs(gaps)) > 0.2

        new_axes, new_share = pca(np.vstack([points, pairs(with_outlier)]))
        turn = degrees_between(axes[0], new_axes[0])
        effect = "turns" if turn > 45 else "gains" if new_share > share else "loses"
        assert chosen_and_others(key, 5)[0] == effect and not 3 < turn < 70


def test_no_fixed_guess_beats_chance():
    for part, choice in zip(KEYS[0].parts, KEYS[0].problem.choices, strict=True):
        chance, counts = 1 / len(choice.options), Counter(key.answer[part] for key in KEYS)
        assert max(counts.values()) < 200 * chance + 3 * (200 * chance * (1 - chance)) ** 0.5
    leftward = sum(number(chosen_and_others(key, 1)[0])[0] < 0 for key in KEYS)
    assert 78 < leftward < 122


def test_every_other_option_is_marked_wrong():
    for key in KEYS[:20]:
        for part, choice in zip(key.parts, key.problem.choices, strict=True):
            scores = {word: grade(replace(key, answer={part: word})).score for word in choice.words}
            assert {word for word, score in scores.items() if score} == {key.answer[part]}


@pytest.mark.parametrize(
    ("part", "shown"), [("choice1", "Arrow"), ("choice4", "class"), ("choice5", "outlier"), ("drawing", None)]
)
def test_a_plot_shows_only_what_is_asked(part, shown):
    figures = statement_figures(replace(KEYS[0], marks={part: Fraction(1)}), WORDING)
    text = " ".join(figure.name + figure.svg for figure in figures)
    assert set(re.findall("Arrow|class|outlier|PC", text)) == {shown} - {None}


@pytest.mark.parametrize("about", [(), ("3",), ("AB",), ("[1, 2, 3]",), ("$x",)])
def test_a_choice_that_does_not_fit_its_data_is_not_marked(about):
    problem = KEYS[0].problem
    broken = replace(problem, choices=tuple(replace(one, about=about) for one in problem.choices))
    verdicts = grade(replace(KEYS[0], problem=broken)).answer
    assert {verdicts[f"choice{part}"].status for part in (1, 4, 5)} == {"unreadable"}


def test_only_an_exam_waits_for_a_marker_who_sees_each_versions_own_figure(tmp_path):
    assert not grade(KEYS[0]).waiting
    make_sheet({"cells": "O", "exam": True, "versions": 2, "format": "md"}, out=tmp_path / "exam")
    teacher = tmp_path / "exam/teacher"
    for key in read_file(teacher / "key.yaml").exercises:
        assert grade(key).waiting == {"drawing": 2} and "choice1" not in key.parts
    (body,) = re.findall(r'"body": ?"([^"]+)"', (teacher / "marking.html").read_text("utf-8"))
    assert len(set(re.findall(r"<img src=\S+", decompress(b64decode(body)).decode()))) == 2
    with pytest.raises(InputError, match="needs a printed sheet"):
        make_quiz({"from": str(teacher / "key.yaml")}, out=tmp_path / "quiz.xml")


def test_a_student_who_joins_an_exam_late_draws_too(tmp_path):
    roster, out = tmp_path / "class.csv", tmp_path / "exam"
    roster.write_text("id,name\ns1,Ann\n")
    make_sheet({"cells": "O", "exam": True, "roster": str(roster), "format": "md"}, out=out)
    roster.write_text("id,name\ns1,Ann\ns2,Bo\n")
    make_sheet({"extend": str(out), "roster": str(roster)})
    assert ["drawing" in one.parts for one in read_file(out / "teacher/key.yaml").exercises] == [True, True]


def test_nothing_is_calculated_from_a_plot(tmp_path):
    with pytest.raises(InputError, match="from a plot"):
        make_sheet({"cells": "O", "ask": "eigenvalues"}, out=tmp_path / "sheet")


@pytest.mark.parametrize("kind", ["moodle", "stack", "moodle-quiz", "canvas", "qti"])
def test_every_quiz_carries_the_plots(kind, tmp_path):
    suffix = {"moodle": "xml", "stack": "xml", "moodle-quiz": "mbz"}.get(kind, "zip")
    out = tmp_path / f"quiz.{suffix}"
    make_quiz({"cells": "O", "variants": 1, "exam": True}, kind, out=out)
    if suffix == "xml":
        (question,) = re.findall(r"(?s)<questiontext.*?</questiontext>", out.read_text("utf-8"))
        files = [b64decode(one) for one in re.findall(r'"base64">([^<]+)', question)]
    else:
        with zipfile.ZipFile(out) as archive:
            files = [archive.read(name) for name in archive.namelist()]
    assert sum(b">The samples<" in one or b">With an outlier<" in one for one in files) == 2


def test_the_practice_page_has_the_plots_and_no_tool_that_answers_them():
    html = problem_html(KEYS[0], WORDING)
    assert all(figure.alt in html for figure in statement_figures(KEYS[0], WORDING))
    assert "divisor" not in html and "divisor" in problem_html(keyed(draw(Recipe(cells=("A",)))[0]), WORDING)
