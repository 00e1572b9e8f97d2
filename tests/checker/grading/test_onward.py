"""What later parts come to from somebody's own values, against numpy and against the checker."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from own_problems import exact, own_problem
from product import drawn

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions.onward import as_text, consequences, onward
from pcagen.checker.questions.report import grade
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.worked.key import keyed

DATA = np.array([[7, 4], [1, 2], [5, 2], [3, 0], [4, 2]])
ANALYSIS = Analysis(Problem(data=exact(DATA.tolist())))
PARTS = ["mean", "covariance", "eigenvalues", "pc1", "pc2", "evr"]
KEY = keyed(Exercise(ANALYSIS.problem, marks=dict.fromkeys(PARTS, Fraction(1))))


def test_the_commonest_mistakes_lead_where_numpy_says():
    found = {one.mistake: one.parts for one in consequences(ANALYSIS, KEY.answer, 4)}
    matrices = {
        "wrong-divisor": np.cov(DATA.T, ddof=0),
        "not-centered": DATA.T @ DATA / 4,
        "sign-slip": np.cov(DATA.T) * [[1, -1], [-1, 1]],
    }
    true_values, true_vectors = np.linalg.eigh(np.cov(DATA.T))
    for mistake, matrix in matrices.items():
        values, vectors = np.linalg.eigh(matrix)
        shown = {"eigenvalues": true_values[::-1], "pc1": true_vectors[:, 1]}
        shown |= {step: part.value for step, part in found[mistake].items()}
        assert shown["covariance"] == pytest.approx(matrix)
        assert shown["eigenvalues"] == pytest.approx(values[::-1])
        assert abs(shown["pc1"] @ vectors[:, 1]) == pytest.approx(1)
    assert list(found["wrong-divisor"]) == ["covariance", "eigenvalues"]
    assert onward(ANALYSIS, PARTS, {"pc1": "1, -2"})["pc2"].value == pytest.approx(np.array([2, 1]) / 5**0.5)


def test_right_values_change_nothing_but_a_choice_under_a_tie_does():
    assert onward(ANALYSIS, PARTS, {"covariance": "5 2; 2 2", "pc1": "-0.894, -0.447"}) == {}
    tied = Analysis(Problem(data=exact([[1, 0], [-1, 0], [0, 1], [0, -1]])))
    assert onward(tied, ["pc1", "scores"], {"pc1": "3, 4"})["scores"].value == pytest.approx(
        [0.6, -0.6, 0.8, -0.8]
    )


def test_a_wrong_divisor_leaves_the_raw_component_right_whatever_the_hint():
    hinted = Analysis(replace(ANALYSIS.problem, standardize=True, hints=("raw_eigenvalue",)))
    assert onward(hinted, ["covariance", "raw_pc1"], {"covariance": "4 1.6; 1.6 1.6"}) == {}


@pytest.mark.parametrize("source", [*CELLS, 15, 24, 38])
def test_a_student_who_writes_a_row_of_the_scheme_gets_the_marks_that_it_promises(source):
    exercise = keyed(drawn(source, 3) if source in CELLS else own_problem(source))
    rows = consequences(Analysis(exercise.problem), exercise.answer, 4) if exercise.has_givens else ()
    assert len(rows) == 4 or source not in ("A", "E", 24, 38)
    for one in rows:
        written = {step: as_text(part.value) for step, part in one.parts.items()}
        report = grade(replace(exercise, answer={**exercise.answer, **written}))
        lost = {step for step in exercise.marks if not report.earned(step)}
        assert lost == {
            next(iter(one.parts)),
            *(step for step, part in one.parts.items() if not part.earns),
        }, one
