"""A quick share of benchmarks/simulate.py, and checks of the simulated students themselves."""

from functools import cache
from random import Random

import numpy as np
import pytest
from by_hand import Student
from settings import SETTINGS, exercise_in
from simulations import ROWS
from styles import Digits, throughout

STUDENTS = {"slip": 92, "invented": 60, "small": 40, "sheet": 96, "honest": 114, "planted": 102}


@cache
def cases_of(name):
    return [case for case in ROWS[name].cases(STUDENTS[name]) if not case.aside]


@pytest.mark.parametrize("name", ROWS)
def test_the_grader_meets_its_target(name):
    row, cases = ROWS[name], cases_of(name)
    counted = [case for case in cases if case.counted]
    assert len(cases) >= 0.8 * STUDENTS[name]
    assert len(counted) <= row.target * len(cases), f"{row.title}: {len(counted)} times, as in\n{counted[0]}"


def test_planted_mistakes_are_named_first_or_as_a_rival_that_gives_the_same_value():
    cases = cases_of("planted")
    assert {case.kind for case in cases} == set(ROWS["planted"].kinds)
    assert sum(case.remark in ("named", "rival") for case in cases) >= 0.95 * len(cases)


def by_numpy(problem, units):
    """The steps' values. Those that depend on a choice of components use the student's, which are checked."""
    right = {}
    if problem.eigenvalues:
        values = np.sort(np.array(problem.eigenvalues, float))[::-1]
    else:
        if problem.data:
            data = np.array(problem.data, float)
            right |= {"mean": data.mean(0), "centered": data - data.mean(0)}
            right["covariance"] = right["centered"].T @ right["centered"] / problem.divide_by
        covariance = right.get("covariance", np.array(problem.covariance or 0, float))
        right["std"] = np.sqrt(np.diag(covariance))
        scale = right["std"] if problem.standardize else np.ones(len(covariance))
        matrix = right["correlation"] = covariance / np.outer(scale, scale)
        values = right["eigenvalues"] = np.linalg.eigvalsh(matrix)[::-1]
        right["determinant"] = np.linalg.det(matrix)
        assert units.T @ units == pytest.approx(np.eye(len(units)), abs=1e-5)
        assert matrix @ units == pytest.approx(units * values, abs=1e-5 * values[0])
        if problem.candidate:
            right["cu"] = matrix @ np.array(problem.candidate, float)
        if problem.data:
            points = right["centered"] / scale
            right |= {"projected": points @ units, "scores": points @ units[:, 0], "error": values[1:].sum()}
            right |= {"singular_values": np.linalg.svd(points)[1], "projected_covariance": np.diag(values)}
            right["reconstruction"] = np.outer(right["scores"], units[:, 0]) * scale + right["mean"]
            right["pc1_correlations"] = [np.corrcoef(right["scores"], column)[0, 1] for column in data.T]
            if problem.point:
                right["new_score"] = (np.array(problem.point, float) - right["mean"]) / scale @ units[:, 0]
    shares = values / values.sum()
    return right | {"trace": values.sum(), "evr": shares, "cumulative": shares.cumsum()}


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_student_with_no_slip_and_many_decimals_agrees_with_numpy(setting):
    for seed in range(6):
        problem = exercise_in(setting, Random(f"{setting} {seed}")).problem
        student = Student(problem, throughout(Digits(24)), seed)
        assert not student.stuck
        units = None if problem.eigenvalues else np.array(student.units, float).T
        right = by_numpy(problem, units)
        assert {"trace", "evr"} < right.keys() & student.values.keys()
        for step in right.keys() & student.values.keys():
            margin = 1e-5 * max(
                1, np.abs(right[step]).max(), right["trace"] ** 3 * 1e-9 * (step == "determinant")
            )
            assert np.array(student.values[step], float) == pytest.approx(right[step], abs=margin), step
