"""A hint is true, is used by the solution, and stays with its problem."""

import re
from fractions import Fraction

import numpy as np
import pytest
from oracle import Oracle

from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.support.errors import InputError
from pcagen.generator import make_sheet
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.draw import draw
from pcagen.generator.problems.fitting import notes
from pcagen.generator.sheets.documents import statement
from pcagen.templates.environment import Wording


def hint_of(**options):
    (exercise,) = draw(Recipe(**options))
    (formula,) = re.findall(r"Hint: .*\$(.+?)\$\.", statement(exercise, Wording()).markdown)
    return re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", formula), Oracle(exercise.problem)


@pytest.mark.parametrize("form", [{}, {"features": 3}, {"features": 4, "given": "covariance"}])
def test_a_hint_holds_true_eigenvalues(form):
    for seed in range(4):
        formula, oracle = hint_of(cells=("E",), seed=seed, hint="eigenvalue", **form)
        assert np.isclose(float(Fraction(formula.split("=")[1])), oracle.values).any()
        formula, oracle = hint_of(cells=("E",), seed=seed, hint="polynomial", **form)
        roots = [float(Fraction(root)) for root in re.findall(r"lambda - ([\d/]+)", formula)]
        assert np.allclose(roots[::-1], oracle.values)


def test_the_raw_pc1_of_f_needs_no_large_root():
    for seed in range(10):
        formula, oracle = hint_of(cells=("F",), seed=seed)
        assert abs(float(formula.split()[-1]) - np.linalg.norm(oracle.covariance, 2)) < 6e-4


def test_the_solution_uses_the_hint_and_the_key_keeps_it(tmp_path):
    problems = [
        {"cell": "A", "hint": "eigenvalue"},
        {"cell": "A", "hint": "eigenvalue", "features": 3},
        {"cell": "C", "hint": "polynomial", "features": 3},
        {"cell": "F"},
        {"cell": "F", "features": 3},
    ]
    made = make_sheet({"problems": problems, "seed": 1, "format": "md"}, tmp_path / "first")
    for solution in (made.folder / "teacher/solutions.md").read_text("utf-8").split("\n## Problem")[1:]:
        assert re.search("The hint gives|in the hint", solution)
        assert not re.search(r"\\sqrt\{\d{6}", solution)
    again = make_sheet({"from": made.key}, tmp_path / "again")
    sheets = [(one.folder / "student/sheet.md").read_text("utf-8") for one in (made, again)]
    assert sheets[0] == sheets[1] and sheets[0].count("Hint:") == len(problems)


def test_a_hint_that_cannot_be_given_is_named(tmp_path):
    assert notes(Recipe(cells=("A", "H", "L"), hint="eigenvalue")) == ["H takes no hint.", "L takes no hint."]
    (tmp_path / "own.yaml").write_text("problem:\n  covariance: [[2, 1], [1, 2]]\n  hints: [answer]\n")
    with pytest.raises(InputError, match=r"line 3.*eigenvalue, polynomial"):
        read_file(tmp_path / "own.yaml")
