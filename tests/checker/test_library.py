"""check(), as a notebook or an autograder calls it."""

from fractions import Fraction

import numpy as np
import pytest
import sympy

from pcagen.checker import InputError, check

DATA = [[10, 9], [6, 3], [5, 5], [2, 3], [2, 5]]


@pytest.mark.parametrize("kind", [np.float64, np.float32])
def test_what_numpy_computes_is_correct(kind):
    for seed in range(10):
        data = np.random.default_rng(seed).integers(0, 9, (6, 3)) if seed else np.array(DATA)
        centered = (data - data.mean(0)).astype(kind)
        covariance = centered.T @ centered / kind(len(data) - 1)
        values, vectors = np.linalg.eigh(covariance)
        answer = {"covariance": covariance, "eigenvalues": values, "pc1": vectors[:, -1:]}
        assert check({"data": data}, answer | {"scores": centered @ vectors[:, -1], "trace": values.sum()})


def test_a_verdict_prints_without_the_graders_insides():
    shown = repr(check({"data": DATA}, {"pc1": [2, -3]}).answer["pc1"])
    assert "wrong-component" in shown and "Step(" not in shown


def test_sympy_values_fractions_and_text_are_read():
    answer = {
        "covariance": sympy.Matrix([[11, 6], [6, 6]]),
        "eigenvalues": "15, 2",
        "PC 1": sympy.Matrix([3, 2]) / sympy.sqrt(13),
        "pc2": (complex(2), complex(-3)),
        "unique": True,
        "evr": Fraction(15, 17),
    }
    report = check({"data": sympy.Matrix(DATA), "standardize": False}, answer)
    assert report.score == report.max_score == 6


@pytest.mark.parametrize("answer", [{"pc1": [2, 3]}, {"pc1": None}, {"pc1": [np.nan, 1]}, {}])
def test_a_report_is_false_unless_everything_is_correct(answer):
    assert not check({"data": DATA}, answer)


def test_a_part_with_marks_and_no_answer_is_missing():
    report = check({"data": DATA}, {"mean": [5, 5]}, marks={"mean": 1, "pc1": 2.5})
    assert (report.answer["pc1"].status, report.score, report.max_score) == ("missing", 1, 3.5)


def test_claims_are_audited():
    assert check({"data": DATA}, claims={"pc1": [1, 2]}).broken


def test_a_report_shows_its_hints_and_keeps_typed_text_as_text(capsys):
    report = check({"data": DATA}, {"eigenvalues": [60, 8], "unique": "<b>x</b>"})
    assert "another divisor" in repr(report)
    assert "another divisor" in report._repr_html_()
    assert "<b>x" not in report._repr_html_()
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("problem", "answer", "words"),
    [
        ({"dta": DATA}, {}, "problem['dta']: 'dta' does not belong"),
        ({"data": [[1, 2], [3]]}, {}, "problem['data']"),
        ({"data": DATA}, {"eigenvalue": 3}, "Did you mean 'eigenvalues'?"),
        (DATA, {}, "problem"),
    ],
)
def test_bad_input_raises_an_error_that_names_its_place(problem, answer, words):
    with pytest.raises(InputError) as caught:
        check(problem, answer)
    assert words in str(caught.value)


@pytest.mark.parametrize("given", ["covariance", "correlation"])
def test_a_matrix_from_corrcoef_is_sound_but_a_slip_in_it_is_not(given):
    for seed in range(10):
        matrix = np.corrcoef(np.random.default_rng(seed).normal(size=(4, 30)))
        assert check({given: matrix}, {"eigenvalues": np.linalg.eigvalsh(matrix)})
    matrix[0, 1] += 1e-6
    assert check({given: matrix}).broken
