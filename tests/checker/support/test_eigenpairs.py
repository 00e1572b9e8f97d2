"""Zeros, ties and small eigenvalues, against mpmath at 300 digits."""

from fractions import Fraction
from itertools import permutations
from random import Random

import mpmath
import numpy as np
import pytest
from own_problems import COUNTRIES, exact

from pcagen.checker.analysis import Analysis, floats, spectrum, tied_with
from pcagen.checker.model import Problem

TINY = Fraction(1, 10**30)


def by_mpmath(problem):
    """The eigenvalues, the eigenvectors, and the scores if there are data."""
    with mpmath.workdps(300):
        rows = problem.data or problem.covariance
        matrix = points = mpmath.matrix([[mpmath.mpf(x.numerator) / x.denominator for x in r] for r in rows])
        if problem.data:
            points -= mpmath.ones(len(rows)) * points / len(rows)
            matrix = points.T * points / problem.divide_by
        if problem.standardize:
            scale = mpmath.diag([matrix[i, i] ** -0.5 for i in range(matrix.rows)])
            matrix, points = scale * matrix * scale, points * scale
        values, vectors = mpmath.eigsy(matrix)
        values = floats([x if abs(x) > 1e-250 else 0 for x in values])
        return values[::-1], floats(vectors.tolist())[:, ::-1], floats((points * vectors).tolist())[:, ::-1]


def assert_right(problem):
    analysis, (values, vectors, scores) = Analysis(problem), by_mpmath(problem)
    np.testing.assert_allclose(analysis.eigenvalues, values, rtol=1e-10, atol=0)
    for index in (i for i, value in enumerate(values) if (values == value).sum() == 1):
        way = np.sign(analysis.vectors[:, index] @ vectors[:, index])
        np.testing.assert_allclose(analysis.vectors[:, index], way * vectors[:, index], atol=1e-10)
        if problem.data:
            slack = 1e-6 * values[index] ** 0.5 + 1e-200
            np.testing.assert_allclose(analysis.scores_on(index), way * scores[:, index], atol=slack)


def mixed_table(seed, rows, features):
    """Columns of any scale, of which some copy another, exactly or nearly."""
    random, columns = Random(seed), []
    for _ in range(features):
        scale = Fraction(10) ** random.randint(-12, 11)
        column = [scale * entry for entry in random.sample(range(-9999, 9999), rows)]
        if columns and random.random() < 0.4:
            share = random.choice([0, Fraction(1, 10**6)])
            column = [x + share * y for x, y in zip(random.choice(columns), column, strict=True)]
        columns.append(column)
    return tuple(zip(*columns, strict=True))


def turned(values, seed=0):
    """A full matrix with these eigenvalues."""
    random = Random(seed)
    normal = np.array([Fraction(random.randint(1, 9)) for _ in values])
    mirror = np.eye(len(values), dtype=object) - 2 * np.outer(normal, normal) / (normal @ normal)
    return tuple(map(tuple, (mirror * np.array(values, dtype=object)) @ mirror))


@pytest.mark.parametrize("standardize", [False, True])
def test_the_countries_in_any_column_order(standardize):
    for order in permutations(range(3)):
        data = tuple(tuple(row[j] for j in order) for row in COUNTRIES)
        assert_right(Problem(data=data, standardize=standardize))
    assert Analysis(Problem(data=COUNTRIES)).eigenvalues[1] == pytest.approx(130.86, abs=0.005)


@pytest.mark.parametrize("seed", range(40))
def test_tables_of_mixed_scale(seed):
    assert_right(Problem(data=mixed_table(seed, 3 + seed % 7, 2 + seed % 5), standardize=seed % 3 == 0))


@pytest.mark.parametrize(
    "values",
    [
        [5, 5, 1],
        [5, 0, 0],
        [5 + TINY, 5, 5],
        [10**15, 2, 2, 1, 0, 0],
        [1, TINY**4, 0, -(TINY**4)],
        [10**15, *[3 + TINY] * 20, *[3] * 20, *[0] * 9],
    ],
)
def test_ties_zeros_and_signs_are_exact(values):
    analysis = Analysis(Problem(covariance=turned(values)))
    np.testing.assert_allclose(analysis.eigenvalues, floats(values), rtol=1e-12, atol=0)
    for index, value in enumerate(values):
        assert analysis.ties(index) == [i for i, other in enumerate(values) if other == value]


def test_a_near_tie_has_the_right_vectors():
    analysis = Analysis(Problem(covariance=((Fraction(5), -TINY), (-TINY, Fraction(5)))))
    np.testing.assert_allclose(analysis.vectors, floats([[1, 1], [-1, 1]]) / 2**0.5)


def test_irrational_ties_of_standardized_data():
    blocks = exact([[2, 1, 0, 0], [1, 3, 0, 0], [0, 0, 6, 10**6], [0, 0, 10**6, 10**12]])
    analysis = Analysis(Problem(covariance=blocks, standardize=True))
    assert (analysis.ties(0), analysis.ties(2)) == ([0, 1], [2, 3])


@pytest.mark.parametrize(
    ("values", "threshold", "needed"),
    [
        ([6, 3, 1], Fraction(9, 10), 2),
        ([6, 3, 1 + TINY], Fraction(9, 10), 3),
        ([6, 3, 1 - TINY], Fraction(9, 10), 2),
        ([10**15, 1, TINY, 0], Fraction(1), 3),
    ],
)
def test_a_threshold_is_met_or_missed_exactly(values, threshold, needed):
    assert Analysis(Problem(covariance=turned(values), threshold=threshold)).components_needed == needed


def test_noise_in_a_written_matrix_breaks_no_tie_and_a_huge_eigenvalue_makes_none():
    assert tied_with(spectrum(floats(turned([7, 0, 0])))[0], 1) == [1, 2]
    assert tied_with(spectrum(floats(turned([7, 7, 1])))[0], 0) == [0, 1]
    values = spectrum(Analysis(Problem(data=COUNTRIES)).covariance[::-1, ::-1])[0]
    np.testing.assert_allclose(values, by_mpmath(Problem(data=COUNTRIES))[0], rtol=1e-9)
    assert tied_with(values, 1) == [1]
