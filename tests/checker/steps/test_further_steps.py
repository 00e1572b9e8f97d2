"""The steps beyond the recipe, such as loadings and a new point, and the givens that they start from."""

from dataclasses import replace

import numpy as np
import pytest
from oracle import Oracle
from own_problems import own_problem, with_every_part
from product import decimals_asked, drawn, verdicts

from pcagen.checker import check
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.exercise_file.values import exercise_from
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import ExerciseFile
from pcagen.checker.support.errors import InputError
from pcagen.generator import solve
from pcagen.generator.worked.key import keyed

FURTHER = {
    *(
        "standardized",
        "polynomial",
        "components",
        "pc_std",
        "loadings",
        "communalities",
        "retained",
        "shares",
    ),
    *(
        "kaiser",
        "variance_along",
        "squared_error",
        "new_centered",
        "new_scores",
        "new_reconstruction",
        "new_error",
    ),
    *("pc_correlations", "raw_evr"),
}
MATRIX = {"covariance": [[5, 2], [2, 2]], "mean": [1, 1], "point": [4, 2], "direction": [1, 1]}
CUBIC = {"covariance": [[2, 1, 0], [1, 2, 0], [0, 0, 5]]}
COMPARED = {"covariance": [[1, 4], [4, 100]], "standardize": True}
TIE = {"covariance": [[4, 0, 0], [0, 4, 0], [0, 0, 1]]}
DATA = {"data": [[1, 2], [2, 4], [4, 3], [5, 7]]}
UNSORTED = {"components": [[1, -2], [2, 1]], "eigenvalues": [1, 6], "mean": [1, 1], "point": [4, 2]}
SCALED = {"components": [[0.6, 0.8]], "mean": [10, 20], "std": [2, 5], "point": [14, 25]}
TRIANGLE = {"data": "[[1, 0], [-1/2, sqrt(3)/2], [-1/2, -sqrt(3)/2]]"}
GIVENS = [
    MATRIX,
    UNSORTED,
    SCALED,
    TRIANGLE,
    {"correlation": "[[1, 1/sqrt(2), 0], [sqrt(2)/2, 1, 0], [0, 0, 1]]", "keep": 2},
    {"correlation": [[1, 0.6], [0.6, 1]], "mean": [10, 20.5], "std": [2, 5], "point": [12, 10]},
    {"singular_values": "6, sqrt(8), 1"},
    {"singular_values": [3, 6, 1], "samples": 10},
    {"components": "[[1, 1], [1, -1]]/sqrt(2)", "mean": [1, 2], "point": "[sqrt(2), 3]"},
    {"data": "[[1, 0], [2, sqrt(3)], [sqrt(2), 5], [1 + sqrt(5), 1]]"},
]


def problem_of(givens):
    return exercise_from(problem=givens).problem


def test_the_oracle_confirms_each_step_on_own_problems():
    seen = set()
    for seed in range(60):
        exercise = own_problem(seed)
        marks = {step: worth for step, worth in exercise.marks.items() if step in FURTHER}
        oracle = Oracle(exercise.problem)
        # The oracle's slack is absolute, so it cannot judge huge values.
        if oracle.values.sum() < 300:
            key = keyed(replace(exercise, marks=marks)).answer
            if oracle.values.prod() > 1e4:
                del key["polynomial"]
            assert oracle.wrong_steps(key) == [], seed
            seen |= set(key)
    assert seen == FURTHER


@pytest.mark.parametrize("givens", GIVENS)
def test_new_givens_are_solved_and_read_back(givens, tmp_path):
    exercise = with_every_part(problem_of(givens))
    key = keyed(exercise)
    assert (
        Oracle(key.problem).wrong_steps({step: key.answer[step] for step in FURTHER & set(key.answer)}) == []
    )
    (tmp_path / "key.yaml").write_text(write_text(ExerciseFile((key,))))
    assert read_file(tmp_path / "key.yaml").exercises[0].problem.stated_rows == key.problem.stated_rows
    assert solve(tmp_path / "key.yaml").exercises[0].answer == key.answer


def test_roots_keep_their_ties_and_are_printed_as_roots():
    result = solve(TRIANGLE, ask="eigenvalues,unique")
    assert result.exercises[0].answer == {"eigenvalues": "[3/4, 3/4]", "unique": "no"}
    assert r"\sqrt{3}/2" in result.markdown


def by_hand(problem, places, slip=None):
    """Somebody who rounds every result, and may miscalculate the first entry of one step."""
    answer = {}

    def note(step, value):
        value = np.array(value, float).round(places)
        if step == slip:
            value.flat[0] += 2
        answer[step] = np.array2string(value, separator=", ", formatter={"all": f"{{:.{places}f}}".format})
        return value

    rows = np.array(problem.components, float)
    rows = (
        rows[np.argsort(-np.array(problem.eigenvalues, float))[: len(rows)]] if problem.eigenvalues else rows
    )
    axes = (rows / np.linalg.norm(rows, axis=1, keepdims=True).round(places)).round(places)[: problem.keep]
    point, mean, std = (np.array(one, float) for one in (problem.point, problem.mean, problem.std or 1))
    scores = note("new_scores", axes @ note("new_centered", (point - mean) / std))
    rebuilt = note("new_reconstruction", (scores @ axes).round(places) * std + mean)
    note("new_error", np.sum((point - rebuilt) ** 2))
    return answer


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_rounded_work_on_a_new_point_passes_and_one_slip_costs_one_step(level):
    for seed in range(8):
        exercise = drawn("M", seed, level=level, features=2 + seed % 4)
        places = decimals_asked(exercise)
        assert places <= 4
        honest = verdicts(exercise, by_hand(exercise.problem, places))
        assert {verdict.status for verdict in honest.values()} == {"correct"}, (seed, honest)
        slip = list(honest)[seed % 3]
        marked = verdicts(exercise, by_hand(exercise.problem, places, slip))
        assert [step for step, one in marked.items() if one.status not in ("correct", "follows")] == [slip], (
            seed
        )


@pytest.mark.parametrize("seed", range(8))
def test_rounded_work_from_data_passes(seed):
    exercise = drawn(
        "AEK"[seed % 3], seed, ask=FURTHER, features=2 + seed % 2, level=("medium", "hard")[seed % 4 == 0]
    )
    oracle, keep, places = Oracle(exercise.problem), exercise.problem.keep, decimals_asked(exercise)
    matrix = oracle.covariance.round(places)
    values, vectors = (part.round(places)[..., ::-1] for part in np.linalg.eigh(matrix))
    loadings = (vectors * np.sqrt(values).round(places)).round(places)
    direction = np.array(exercise.problem.direction, float)
    unit = (direction / np.linalg.norm(direction)).round(places)
    work = {
        "standardized": oracle.centered / np.sqrt(matrix.diagonal()).round(places),
        "variance_along": unit @ (matrix @ unit).round(places),
        "polynomial": np.poly(matrix),
        "pc_std": np.sqrt(values),
        "components": vectors,
        "new_scores": oracle.new_point @ vectors[:, :keep],
        "loadings": loadings,
        "pc_correlations": loadings / np.sqrt(matrix.diagonal()).round(places)[:, None],
        "communalities": (loadings[:, :keep] ** 2).sum(axis=1),
        "squared_error": values[keep:].sum() * oracle.divisor,
        "retained": (values / values.sum()).round(places)[:keep].sum(),
    }
    marked = verdicts(exercise, {step: str(np.round(value, places).tolist()) for step, value in work.items()})
    assert {step: one.status for step, one in marked.items() if one.status != "correct"} == {}


@pytest.mark.parametrize("features", [2, 3])
def test_the_raw_share_is_worked_from_the_hint(features):
    for seed in range(10):
        exercise = drawn("F", seed, ask={"raw_evr"}, features=features)
        matrix = Oracle(exercise.problem).covariance
        share = np.linalg.eigvalsh(matrix)[-1].round(3) / matrix.trace()
        assert verdicts(exercise, {"raw_evr": f"{share:.3f}"})["raw_evr"].status == "correct"
        assert verdicts(exercise, {"raw_evr": f"{share - 0.05:.3f}"})["raw_evr"].status == "wrong"


def test_rounded_work_on_a_new_sample_of_a_printout_passes():
    for seed in range(12):
        exercise = drawn("N", seed, ask={"new_centered", "new_scores", "new_reconstruction", "new_error"})
        marked = verdicts(exercise, by_hand(exercise.problem, decimals_asked(exercise)))
        assert {verdict.status for verdict in marked.values()} == {"correct"}, (seed, marked)


@pytest.mark.parametrize(
    ("givens", "step", "typed", "finding"),
    [
        *(
            (MATRIX, "polynomial", typed, "correct")
            for typed in (
                *("λ^2 - 7λ + 6", "λ² − 7λ + 6 = 0", "[1, -7, 6]", "(λ-1)(λ-6)", "6 - 7*x + x**2", "1 -7 6"),
                *(
                    r"\lambda^{2}-7\lambda+6",
                    "p(t) = t^2 - 7t + 6",
                    "det(λI - C) = (5-λ)(2-λ) - 4",
                    "L^2-7L+6",
                ),
                *("2 lambda^2 - 14 lambda + 12 = 0", "λ^2 - 7,0λ + 6 = (λ - 1)(λ - 6) = 0"),
            )
        ),
        (MATRIX, "polynomial", "λ^2 + 7λ + 6", "sign-slip"),
        (MATRIX, "polynomial", "λ^2 - 7λ + 14", "entry-slip"),
        *(
            (MATRIX, "polynomial", typed, "unreadable")
            for typed in ("λ^99999", "1/λ", "λ^2 - 7λ +", "λ = 6", "(λ^40)^40")
        ),
        (CUBIC, "polynomial", "-λ^3 + 9λ^2 - 23λ + 15", "negated-polynomial"),
        (CUBIC, "polynomial", "-λ^3 + 9λ^2 - 23λ + 15 = 0", "correct"),
        (CUBIC, "components", "[[0, 0.707], [0, 0.707], [-1, 0]]", "correct"),
        (CUBIC, "components", "[[0, 0, 1], [0.707, 0.707, 0], [0.707, -0.707, 0]]", "rows-for-columns"),
        (MATRIX, "components", "[[2, 1], [1, -2]]", "not-normalized"),
        (TIE, "components", "[[0.6, -0.8, 0], [0.8, 0.6, 0], [0, 0, 1]]", "correct"),
        (TIE, "components", "[[0.6, 0.8, 0], [0.8, 0.6, 0], [0, 0, 1]]", "wrong"),
        (TIE, "loadings", "[[1.2, -1.6], [1.6, 1.2], [0, 0]]", "correct"),
        (TIE, "communalities", "[4, 0, 0]", "unreadable"),
        (MATRIX, "loadings", "[[0.894, 0.447], [0.447, -0.894]]", "vectors-for-loadings"),
        (UNSORTED, "new_error", "1/sqrt(5)", "not-squared"),
        (MATRIX, "pc_correlations", "[[0.980, -0.2], [0.775, 0.632]]", "correct"),
        (MATRIX, "pc_correlations", "[[0.980, 0.2], [0.775, 0.632]]", "wrong"),
        (MATRIX, "pc_correlations", "[[2.191, 0.447], [1.095, -0.894]]", "wrong"),
        (TIE, "pc_correlations", "[[1, 0, 0], [0, 1, 0], [0, 0, 1]]", "unreadable"),
        (COMPARED, "raw_evr", "99.2%", "correct"),
        (COMPARED, "raw_evr", "100.16/101", "correct"),
        (COMPARED, "raw_evr", "100/101", "wrong"),
        (COMPARED, "raw_evr", "0.7", "not-standardized"),
        (MATRIX, "pc_std", "6, 1", "variance-for-std"),
        (MATRIX, "variance_along", "11", "not-normalized"),
        (MATRIX, "retained", "85.7%", "correct"),
        (MATRIX, "shares", "6/7", "unreadable"),
        (MATRIX, "new_scores", "-7/sqrt(5)", "correct"),
        (UNSORTED, "new_scores", "-7/sqrt(5)", "sign-slip"),
        (UNSORTED, "new_score", "-7/sqrt(5)", "sign-slip"),
        (UNSORTED, "new_scores", "1/sqrt(5)", "wrong-component"),
        (UNSORTED, "new_scores", "7", "not-normalized"),
        (UNSORTED, "new_reconstruction", "2.8, 1.4", "not-centered"),
        (SCALED, "new_scores", "6.4", "not-standardized"),
        (DATA, "standardized", "[[-0.6, -3/7], [-0.3, 0], [0.3, -3/14], [0.6, 9/14]]", "variance-for-std"),
        ({"singular_values": [6, 3, 1]}, "shares", "0.6, 0.3, 0.1", "sigma-for-lambda"),
        ({"singular_values": [6, 3, 1]}, "squared_error", "10", "correct"),
        ({"singular_values": [6, 3, 1]}, "eigenvalues", "36, 9, 1", "unreadable"),
        ({"eigenvalues": [6, 4, 2]}, "kaiser", "1", "correct"),
        ({"eigenvalues": [6, 4, 2]}, "kaiser", "3", "wrong-bar"),
        ({"correlation": [[1, 0.3, 0], [0.3, 1, 0], [0, 0, 1]]}, "kaiser", "2", "wrong-bar"),
    ],
)
def test_one_answer(givens, step, typed, finding):
    verdict = check(givens, {step: typed}).answer[step]
    assert finding in (verdict.status, verdict.mistake), verdict


@pytest.mark.parametrize(
    ("givens", "answer", "statuses"),
    [
        (MATRIX, {"polynomial": "λ^2 - 7λ + 10", "eigenvalues": "5, 2", "pc_std": "2.236, 1.414"}, "wff"),
        (
            MATRIX,
            {"loadings": "[[2, 0.447], [1, -0.894]]", "pc_correlations": "[[0.894, 0.2], [0.707, -0.632]]"},
            "wf",
        ),
        (MATRIX, {"components": "[[0.6, 0.8], [0.8, -0.6]]", "new_scores": "2.6"}, "wf"),
        (MATRIX, {"loadings": "[[2.191, 0.447], [1.5, -0.894]]", "communalities": "4.8, 2.25"}, "wf"),
        ({"eigenvalues": [6, 3, 1], "keep": 2}, {"shares": "0.6, 0.2, 0.1", "retained": "0.8"}, "wf"),
        (UNSORTED, {"pc1": "-2, -1", "new_scores": "-7/sqrt(5)", "new_reconstruction": "3.8, 2.4"}, "ccc"),
        (UNSORTED, {"pc1": "1, -2", "new_scores": "1/sqrt(5)", "new_reconstruction": "1.2, 0.6"}, "wff"),
    ],
)
def test_later_steps_follow(givens, answer, statuses):
    assert "".join(one.status[0] for one in check(givens, answer).answer.values()) == statuses


@pytest.mark.parametrize(
    ("givens", "words"),
    [
        ({"correlation": [[2, 0], [0, 1]]}, "must be 1"),
        ({"correlation": [[1, 1.2], [1.2, 1]]}, "between"),
        ({"correlation": [[1, 0.9, 0.9], [0.9, 1, -0.9], [0.9, -0.9, 1]]}, "negative eigenvalue"),
        ({"singular_values": [3, -1]}, "negative"),
        ({"singular_values": [3, 2, 1], "samples": 3}, "more than 3 samples"),
        ({"components": [[1, 2], [2, 1]]}, "perpendicular"),
        ({"components": [[1, 2], [0, 0]]}, "is zero"),
        ({**SCALED, "std": [2, 0]}, "above zero"),
        ({**MATRIX, "direction": [0, 0]}, "zero vector"),
    ],
)
def test_faults_in_the_givens(givens, words):
    assert words in " ".join(check(givens, {}).faults)


@pytest.mark.parametrize(
    "extra", [{"mean": [3, 4]}, {"components": [[1, 0]]}, {"correlation": [[1, 0], [0, 1]]}]
)
def test_what_follows_from_the_data_cannot_be_given_too(extra):
    with pytest.raises(InputError, match="claims"):
        check(DATA | extra, {})


def test_a_table_is_solved_with_its_importance_equations_and_loadings(tmp_path):
    (tmp_path / "plants.csv").write_text("height,width\n1,2\n2,4\n4,3\n5,7\n")
    result = solve(tmp_path / "plants.csv")
    (key,) = result.exercises
    assert {"pc_std", "components", "loadings"} <= set(key.answer)
    assert Oracle(key.problem).wrong_steps(key.answer) == []
    assert all(words in result.markdown for words in ("Cumulative share", "Y_{2} &", "| height |"))
