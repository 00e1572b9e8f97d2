"""Versions are of equal work and hard to copy from, and practice gives none of them away."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations
from math import lcm

import numpy as np
import pytest
from oracle import Oracle, is_simple_fraction

from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.model import DIVISORS, Exercise, Problem
from pcagen.generator import make_practice, make_quiz, make_sheet
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems import selection
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.construct.integer_algebra import exact
from pcagen.generator.problems.draw import draw, draw_class
from pcagen.generator.problems.repeats import fingerprints, is_for_practice
from pcagen.generator.problems.selection import Selection
from pcagen.generator.problems.versions import shared_eigenvalues


def versions(cell, count, seed=2, **options):
    sheets = draw_class([Recipe(cells=(cell,), seed=seed, **options)], map(str, range(count)), set())
    return [Oracle(sheet[0].problem) for sheet in sheets]


def kind(oracle):
    denominators = (
        lcm(*(Fraction(x).limit_denominator(100).denominator for x in np.ravel(values)))
        for values in (oracle.covariance, oracle.values)
    )
    return *denominators, oracle.choice("unique") == "yes" and is_simple_fraction(oracle.axes[0], 50)


def spread(oracles):
    traces = [oracle.covariance.trace() for oracle in oracles]
    return max(traces) / min(traces)


def is_one_slip_away(one, other):
    if np.triu(np.abs(one.covariance - other.covariance) > 1e-9).sum() < 2:
        return True
    return any(np.allclose(one.covariance * a, other.covariance * b) for a, b in permutations((1, 4, 5), 2))


@pytest.mark.parametrize(
    ("cells", "count", "options"),
    [
        ("ABCDEGIKL", 8, {}),
        ("ABCD", 8, {"level": "easy"}),
        ("ABCD", 8, {"given": "covariance"}),
        ("ABCD", 4, {"features": 3}),
    ],
)
def test_versions_are_equal_work_with_different_answers(cells, count, options):
    for cell in cells:
        oracles = versions(cell, count, **options)
        assert len(set(map(kind, oracles))) == 1, cell
        assert spread(oracles) <= (4 if cell == "D" else 2.25) + 1e-9, cell
        for one, other in combinations(oracles, 2):
            assert set(one.values.round(6)) & set(other.values.round(6)) <= {0}, cell
            assert "given" in options or not is_one_slip_away(one, other), cell


def test_too_few_eigenvalues_are_shared_out_evenly():
    oracles = versions("F", 6, features=3, given="covariance", seed=3)
    assert max(Counter(value for one in oracles for value in one.values.round(6)).values()) == 2


def test_versions_that_share_an_eigenvalue_are_named():
    def key(*matrices):
        problems = (Problem(covariance=exact(one)) for one in matrices)
        return [
            Exercise(one, "1", student=code, marks={"eigenvalues": 1})
            for code, one in zip("ABC", problems, strict=True)
        ]

    six_and_one, three_and_one, nine_and_four = [[5, 2], [2, 2]], [[2, 1], [1, 2]], [[8, 2], [2, 5]]
    (note,) = shared_eigenvalues(key(six_and_one, nine_and_four, three_and_one))
    assert note.endswith("side by side: A and C.")
    assert not [*shared_eigenvalues(key(six_and_one, six_and_one, six_and_one))]


def test_a_place_in_a_roster_says_nothing_of_the_work():
    oracles = versions("A", 300)
    traces = [oracle.covariance.trace() for oracle in oracles]
    assert spread(oracles) <= 4 + 1e-9
    assert abs(np.corrcoef(range(300), traces)[0, 1]) < 0.2
    assert len({tuple(oracle.covariance.round(6).flat) for oracle in oracles}) == 300


def test_the_order_of_a_roster_changes_nobodys_problems():
    recipes = [Recipe(cells=("A", "C"), seed=1)]
    assert draw_class(recipes, "abcde", set()) == draw_class(recipes, "edcba", set())[::-1]


def test_late_students_get_the_work_of_their_class(tmp_path):
    roster, out = tmp_path / "class.csv", tmp_path / "sheet"
    lines = ["id,name", *(f"s{number},Student {number}" for number in range(8))]
    roster.write_text("\n".join(lines[:6]))
    problems = [{"bank": "tie"}, {"cell": "A"}, {"cell": "E", "level": "easy"}]
    make_sheet({"problems": problems}, out, roster=roster, seed=4, format="md", ask="eigenvalues")
    roster.write_text("\n".join(lines))
    key = read_file(make_sheet({"extend": out, "roster": roster}).key)
    for number in "23":
        oracles = [Oracle(one.problem) for one in key.exercises if one.id == number]
        assert len(oracles) == 8 and len(set(map(kind, oracles))) == 1 and spread(oracles) <= 4
        assert not any(is_one_slip_away(*pair) for pair in combinations(oracles, 2))


def test_the_variants_of_a_quiz_are_equal_work():
    (slot,) = Selection(Recipe(cells=("A",), seed=1, ask={"pc1": 1, "evr": 1})).variants(
        10, for_each_part=True
    )
    oracles = [Oracle(one.problem) for one in slot]
    assert len(oracles) == 20 and len(set(map(kind, oracles))) == 1 and spread(oracles) <= 4


def test_no_concept_is_both_published_and_on_a_sheet():
    def asked(published):
        sheets = draw_class([Recipe(cells=("Q",), seed=1, count=7, published=published)], "abcdef", set())
        return {choice.about for sheet in sheets for one in sheet for choice in one.problem.choices}

    on_pages, on_sheets = asked(True), asked(False)
    assert len(on_pages) > 20 and len(on_sheets) > 45 and on_pages.isdisjoint(on_sheets)


@pytest.mark.parametrize("letter", [letter for letter in CELLS if letter != "Q"])
def test_every_cell_has_problems_for_practice_and_others_for_sheets(letter):
    def cores(published):
        drawn = draw(Recipe(cells=(letter,), seed=1, count=10, published=published))
        return {fingerprints(one.problem)[1] for one in drawn}

    assert all(map(is_for_practice, cores(True))) and not any(map(is_for_practice, cores(False)))


def test_a_published_problem_stays_so_in_any_disguise():
    for exercise in draw(Recipe(cells=tuple("ABCDF"), seed=1, count=5, published=True)):
        problem, standardize = exercise.problem, exercise.problem.standardize
        turned = tuple((7 - y, x) for x, y in problem.data)
        disguises = [Problem(data=turned, divisor=one, standardize=standardize) for one in DIVISORS]
        scatter = (4 * Oracle(problem).covariance).round().astype(int).tolist()
        disguises.append(Problem(covariance=exact(scatter), standardize=standardize))
        assert all(is_for_practice(fingerprints(one)[1]) for one in disguises)


def test_the_rule_is_the_same_in_every_release():
    found = [v for v in range(1, 40) if is_for_practice(("covariance", 1, ((v, 0), (0, v))))]
    assert found == [11, 17, 22, 23, 33, 34, 37]


def test_only_pages_and_scorm_draw_what_is_for_practice(tmp_path, monkeypatch):
    shares = []

    def watched(*arguments):
        sheets = draw_class(*arguments)
        shares.append({is_for_practice(fingerprints(sheet[0].problem)[1]) for sheet in sheets})
        return sheets

    monkeypatch.setattr(selection, "draw_class", watched)
    plan = {"cells": "A", "given": "covariance", "seed": 1, "variants": 2}
    make_practice(plan, tmp_path / "page")
    make_quiz(plan, "scorm", tmp_path / "scorm.zip")
    make_quiz(plan, "moodle", tmp_path / "quiz.xml")
    make_sheet(plan, tmp_path / "sheet", format="md")
    assert shares == [{True}, {True}, {False}, {False}]


def test_a_scarce_cell_gives_a_page_fewer_sets_of_numbers():
    (slot,) = Selection(Recipe(cells=("D",), seed=1, given="covariance", published=True)).variants(80)
    assert 30 <= len(slot) == len({one.problem for one in slot}) < 80
