"""The exact engine against numpy."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest
from own_problems import exact, own_problem

from pcagen.checker.model import Problem
from pcagen.generator.engine import Solution, algebra
from pcagen.generator.engine.factoring import irreducible_factors
from pcagen.generator.engine.numbers import Surd, dot, sqrt
from pcagen.generator.worked.records import record_of


def close(found, expected, size=1.0):
    np.testing.assert_allclose(np.array(found, float), expected, rtol=1e-7, atol=1e-9 * size)


def test_factors_are_those_that_sympy_finds():
    random = Random(0)

    def monic(factors):
        return sorted(tuple(entry / factor[0] for entry in factor) for factor in factors)

    for _ in range(300):
        size, below = random.choice((3, 30, 10**9)), random.choice((1, 4, 2499))
        polynomial = np.array([Fraction(1)])
        for degree in random.choices((1, 1, 1, 2, 3), k=random.randint(1, 3)):
            factor = [Fraction(1), *(Fraction(random.randint(-size, size), below) for _ in range(degree))]
            for _ in range(random.choice((1, 1, 2, 3))):
                polynomial = np.convolve(polynomial, factor)
        assert monic(irreducible_factors(tuple(polynomial))) == monic(algebra.irreducible_factors(polynomial))


@pytest.mark.parametrize(
    ("outside", "inside"), [(1, 32797788521), (2003, 2011), (999983, 1), (6, 2003 * 2011 * 2017), (2003, 6)]
)
def test_a_root_sheds_large_square_factors(outside, inside):
    expected = Surd(((inside, Fraction(outside)),)) if inside > 1 else outside
    assert sqrt(Fraction(outside**2 * inside)) == expected


def surd(random):
    return sum(
        Fraction(random.randint(-9, 9), random.randint(1, 4)) * sqrt(Fraction(r))
        for r in random.sample(range(1, 31), 3)
    )


def test_surds_are_a_field_that_agrees_with_floats():
    random = Random(0)
    for _ in range(150):
        a, b = surd(random), surd(random) or Fraction(1)
        x, y = float(a), float(b)
        close([a + b, a - b, a * b, a / b], [x + y, x - y, x * y, x / y])
        assert a / b * b == a
        assert a - a == 0


def test_a_root_is_exact_unless_it_is_nested_or_huge():
    assert sqrt(Fraction(9, 4)) == Fraction(3, 2)
    assert sqrt(Fraction(8, 3)) == Surd(((6, Fraction(2, 3)),))
    assert sqrt(1 + sqrt(Fraction(2))) == pytest.approx(1.5537739740)
    assert sqrt(Fraction(10**40 + 1)) == pytest.approx(1e20)


def test_every_value_agrees_with_an_svd():
    derived = 0
    for exercise in map(own_problem, range(250)):
        problem, solution = exercise.problem, Solution(exercise.problem)
        if not problem.data:
            continue
        data = np.array(problem.data, float)
        centered = data - data.mean(axis=0)
        std = np.sqrt((centered**2).sum(axis=0) / problem.divide_by)
        points = centered / std if problem.standardize else centered
        _, singular, rows = np.linalg.svd(points)
        values = np.pad(singular**2, (0, problem.dimension - len(singular))) / problem.divide_by
        vectors = np.array([one.unit for one in solution.components], float).T
        close(solution.mean, data.mean(axis=0))
        close(solution.covariance, centered.T @ centered / problem.divide_by, std.max() ** 2)
        close(solution.eigenvalues, values, values[0])
        close(solution.cumulative, values.cumsum() / values.sum())
        close(vectors.T @ vectors, np.eye(problem.dimension))
        close(points.T @ points @ vectors / problem.divide_by, vectors * values, values[0])
        close(solution.projected, points @ vectors, singular[0])
        if "reconstruction" in exercise.parts:
            near = points @ rows[: problem.keep].T @ rows[: problem.keep]
            close(
                solution.reconstruction,
                data.mean(axis=0) + near * (std if problem.standardize else 1),
                np.abs(data).max(),
            )
            close(
                record_of("error").value(solution),
                ((points - near) ** 2).sum() / problem.divide_by,
                values[0],
            )
        if "pc1_correlations" in exercise.parts:
            close(
                record_of("pc1_correlations").value(solution),
                np.corrcoef(points @ vectors[:, 0], data.T)[0, 1:],
            )
        derived += solution.spectrum.exact
    assert derived > 60


@pytest.mark.parametrize(
    "covariance",
    [
        [[5, 1], [1, 2]],
        [[3, 1, -1], [1, 3, 1], [-1, 1, 3]],
        [[1, 2, 2], [2, 4, 4], [2, 4, 4]],
        [[2, 1, 0], [1, 2, 1], [0, 1, 2]],
        [[2, 1, 0, 0], [1, 3, 0, 0], [0, 0, 2, 1], [0, 0, 1, 3]],
        [[3, 1, 0, 0], [1, 1, 0, 0], [0, 0, 2, 1], [0, 0, 1, 3]],
    ],
)
def test_a_polynomial_of_small_factors_is_solved_exactly_without_the_checker(covariance):
    solution = Solution(Problem(covariance=exact(covariance)))
    del solution.analysis
    for i, one in enumerate(solution.components):
        assert not isinstance(one.value, float)
        assert [dot(row, one.direction) for row in solution.matrix] == [one.value * x for x in one.direction]
        assert all(dot(one.direction, other.direction) == 0 for other in solution.components[:i])
    assert len(solution.components) == len(covariance)


def test_an_irreducible_cubic_is_solved_in_decimals():
    covariance = [[4, 1, 1], [1, 3, 0], [1, 0, 1]]
    solution = Solution(Problem(covariance=exact(covariance)))
    assert not solution.spectrum.exact
    close(solution.eigenvalues, np.linalg.eigvalsh(covariance)[::-1])


@pytest.mark.parametrize(("threshold", "k"), [("0.6", 1), ("0.9", 2), ("0.90000000000000001", 3), ("1", 3)])
def test_a_share_equal_to_the_threshold_meets_it(threshold, k):
    problem = Problem(eigenvalues=exact([[0.1, 0.6, 0, 0.3]])[0], threshold=Fraction(threshold))
    assert record_of("k").value(Solution(problem)) == k


@pytest.mark.parametrize("outside", [1, 2, 12, 1999, 2003, 6 * 2011])
@pytest.mark.parametrize("inside", [2, 30, 1997, 3 * 2017])
def test_a_root_loses_its_square_factors_whether_they_are_small_or_large(outside, inside):
    assert sqrt(Fraction(outside**2 * inside)) == Surd(((inside, Fraction(outside)),))
