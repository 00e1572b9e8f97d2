"""A quick share of benchmarks/simulate.py, and checks of the simulated students themselves."""

from functools import cache
from random import Random

import numpy as np
import pytest
from by_hand import Student
from settings import FROM_SCRATCH, GIVEN_PCA, exercise_in, slips_in, student_in
from simulations import ROWS
from styles import Digits, throughout

STUDENTS = {"slip": 92, "invented": 60, "small": 40, "sheet": 96, "honest": 114, "planted": 102}


@cache
def cases_of(name):
    return [case for case in ROWS[name].cases(STUDENTS[name], settings=FROM_SCRATCH) if not case.aside]


@pytest.mark.parametrize("name", ROWS)
def test_the_grader_meets_its_target(name):
    row, cases = ROWS[name], cases_of(name)
    counted = [case for case in cases if case.counted]
    assert len(cases) >= 0.8 * STUDENTS[name]
    assert len(counted) <= row.target * len(cases), f"{row.title}: {len(counted)} times, as in\n{counted[0]}"


@pytest.mark.parametrize(
    ("name", "count"),
    {"slip": 45, "invented": 12, "small": 12, "sheet": 18, "honest": 18, "planted": 36}.items(),
)
def test_the_grader_meets_its_target_where_a_pca_is_given(name, count):
    cases = [case for case in ROWS[name].cases(count, settings=GIVEN_PCA) if not case.aside]
    counted = [case for case in cases if case.counted]
    assert len(cases) >= 0.8 * count
    assert len(counted) <= ROWS[name].target * len(cases), counted[0]


def test_planted_mistakes_are_named_first_or_as_a_rival_that_gives_the_same_value():
    cases = cases_of("planted")
    assert {case.kind for case in cases} == {kind for kind, slip in slips_in("A").items() if slip.mistake}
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


@pytest.mark.parametrize("setting", FROM_SCRATCH)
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


def _changed_by_numpy(change):
    """The covariance matrix of real data that have the old one, after the change is made to those data."""
    count, short = change.samples or 6, int(change.divisor != "n")
    noise = np.random.default_rng(0).normal(size=(count, 2))
    white = np.linalg.svd(noise - noise.mean(0), full_matrices=False)[0] * np.sqrt(count - short)
    data, by = white @ np.linalg.cholesky(np.array(change.before, float)).T, np.array(change.by, float)
    changed = {
        "shift": lambda: data + by,
        "scale_all": lambda: data * by,
        "scale_one": lambda: data * np.where(np.arange(1, 3) == change.feature, by, 1),
        "rotate": lambda: (data @ [1, 1j] * (by @ [1, 1j])).view(float).reshape(-1, 2),
        "swap": lambda: data[:, ::-1],
        "copy": lambda: data[:, [0, 1, change.feature - 1]],
        "repeat": lambda: np.tile(data, (int(by[0]), 1)),
        "divisor": lambda: data,
    }[change.kind]()
    return np.cov(changed.T, ddof=1 - short if change.kind == "divisor" else short)


def given_pca_by_numpy(problem, student):
    right, keep = {}, problem.keep
    if problem.change:
        right["covariance"] = matrix = _changed_by_numpy(problem.change)
        old, new = np.linalg.eigh(np.array(problem.change.before, float)), np.linalg.eigh(matrix)
        values, units = new[0][::-1].clip(0), new[1][:, ::-1]
        units = units * np.sign((units * np.array(student.units, float).T).sum(0))
        grown = len(matrix) == 3
        moved = grown or not np.allclose(old[0], new[0])
        turned = grown or not np.isclose(abs(old[1][:, -1] @ units[:, 0]), 1)
        assert student.values["effect"] == ("neither", "eigenvalues", "direction", "both")[moved + 2 * turned]
        pc1 = np.array(student.values["pc1"], float)
        right["pc1"] = units[:, 0] * np.linalg.norm(pc1)
    else:
        values, units = np.array(problem.eigenvalues or (), float), np.array(problem.components, float).T
        if len(values) and not problem.printed:
            values, units = (
                np.sort(values)[::-1],
                (units / np.linalg.norm(units, axis=0))[:, np.argsort(-values)],
            )
            right["pc1"] = units[:, 0]
    if problem.point:
        point, mean, std = (np.array(one, float) for one in (problem.point, problem.mean, problem.std or 1))
        right["new_centered"] = (point - mean) / std
        right["new_scores"] = right["new_centered"] @ units[:, :keep]
        right["new_reconstruction"] = units[:, :keep] @ right["new_scores"] * std + mean
        right["new_error"] = ((point - right["new_reconstruction"]) ** 2).sum()
    if len(values):
        shares, loadings = values / values.sum(), units * np.sqrt(values[: units.shape[1]])
        right |= {"evr": shares, "cumulative": shares.cumsum(), "retained": shares[:keep].sum()}
        right |= {"loadings": loadings, "communalities": (loadings[:, :keep] ** 2).sum(1)}
        right["kaiser"] = (values > values.mean() + 1e-9).sum()
        if problem.change or problem.shows_deviations:
            right["eigenvalues"] = values
        if problem.threshold:
            right["k"] = 1 + (shares.cumsum() < problem.threshold - 1e-9).sum()
    return right


@pytest.mark.parametrize("cell", GIVEN_PCA)
def test_a_student_of_a_given_pca_agrees_with_numpy(cell):
    for seed in range(40):
        problem = exercise_in(cell, Random(f"{cell} {seed}")).problem
        student = student_in(cell)(problem, throughout(Digits(24)), seed)
        assert not student.stuck
        # R prints four decimals, and they are all that the student has.
        margin = 3e-4 if problem.shows_deviations else 1e-5
        for step, right in given_pca_by_numpy(problem, student).items():
            assert np.array(student.values[step], float) == pytest.approx(right, abs=margin), (seed, step)
