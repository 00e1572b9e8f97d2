"""Cell P, against data that are really changed and analyzed anew."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from concept_claims import Pca, close
from oracle import number

from pcagen.checker import browser
from pcagen.checker.changes import KINDS
from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.model import Exercise
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.asking import parts_for
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.answer_file import blank_answers
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording

WORDING = Wording()
KEYS = [
    keyed(draw(Recipe(cells=("P",), seed=seed, level="medium" if seed % 4 else "easy"))[0])
    for seed in range(200)
]
ONE_OF_EACH = {key.problem.change.kind: key for key in KEYS}


def before_and_after(change):
    rows, ddof = change.samples or 5, int(change.divisor != "n")
    noise = np.random.default_rng(0).normal(size=(rows, 2))
    white = np.linalg.qr(noise - noise.mean(axis=0))[0] * np.sqrt(rows - ddof)
    data = white @ np.linalg.cholesky(np.array(change.before, float)).T + [3, -7]
    by, (x, y) = np.array(change.by, float), data.T
    changed = {
        "shift": lambda: data + by,
        "scale_all": lambda: data * by,
        "scale_one": lambda: np.column_stack([x * by, y] if change.feature == 1 else [x, y * by]),
        "rotate": lambda: ((x + 1j * y) * complex(*by)).view(float).reshape(-1, 2),
        "swap": lambda: data[:, ::-1],
        "copy": lambda: np.column_stack([data, data[:, change.feature - 1]]),
        "repeat": lambda: data.repeat(int(by[0]), axis=0),
        "divisor": lambda: data,
    }[change.kind]()
    return Pca(data, ddof), Pca(changed, 1 - ddof if change.kind == "divisor" else ddof)


def confirm(key):
    before, after = before_and_after(key.problem.change)
    assert close(before.cov, np.array(key.problem.change.before, float))
    assert np.allclose(number(key.answer["covariance"]), after.cov)
    assert np.allclose(number(key.answer["eigenvalues"]), after.values, atol=1e-5)
    assert np.isclose(abs(number(key.answer["pc1"]) @ after.pc1), 1)
    stay = close(before.values, after.values), after.d == 2 and after.serves(before.pc1)
    effects = {(True, True): "neither", (False, True): "eigenvalues", (True, False): "direction"}
    assert key.answer["effect"] == effects.get(stay, "both")


def own(change, covariance="[[5, 2], [2, 2]]", more=""):
    return read_text(
        f"problem:\n  covariance: {covariance}\n  change: {change}\n{more}", "own.yaml"
    ).exercises[0]


def test_two_hundred_seeds():
    assert set(ONE_OF_EACH) == set(KINDS)
    for key in KEYS:
        confirm(key)
        assert "sqrt" not in key.answer["eigenvalues"]
    assert not any("/" in key.answer["covariance"] + key.answer["eigenvalues"] for key in KEYS[::4])


def test_no_effect_is_a_better_guess_than_another():
    counts = Counter(key.answer["effect"] for key in KEYS)
    assert len(counts) == 4 and all(abs(count - 50) < 19 for count in counts.values())


def test_copying_the_known_pca_earns_only_what_really_stays():
    for key in KEYS:
        before, after = before_and_after(key.problem.change)
        old = {"covariance": before.cov, "eigenvalues": before.values, "pc1": before.pc1}
        report = grade(replace(key, answer={name: str(one.round(5).tolist()) for name, one in old.items()}))
        stay = (
            close(before.cov, after.cov),
            close(before.values, after.values),
            after.d == 2 and after.serves(before.pc1),
        )
        assert report.score == 2 * sum(stay), key


@pytest.mark.parametrize(
    ("change", "matrix", "values"),
    [
        ("{kind: scale_one, feature: 1, by: 2}", "[[5, 4], [4, 8]]", "10.772, 2.228"),
        ("{kind: copy, feature: 1}", "[[5, 2, 2], [2, 2, 2], [2, 2, 2]]", "7.372, 1.628, 0"),
    ],
)
def test_a_misread_change_is_named_and_followed(change, matrix, values):
    verdicts = grade(own(change, more=f"answer:\n  covariance: {matrix}\n  eigenvalues: {values}")).answer
    assert (verdicts["covariance"].mistake, verdicts["eigenvalues"].status) == ("change-misread", "follows")


@pytest.mark.parametrize(
    ("matrix", "status"),
    [
        ("[[7.998, -7.998], [-7.998, 19.995]]", "correct"),
        ("[[7.992, -7.992], [-7.992, 19.98]]", "correct"),
        ("[[8, -8], [-8, 19.995]]", "wrong"),
    ],
)
def test_the_ratio_of_the_divisors_may_be_rounded(matrix, status):
    change, answer = "{kind: divisor, samples: 4, divisor: n}", f"answer:\n  covariance: {matrix}"
    assert grade(own(change, "[[6, -6], [-6, 15]]", more=answer)).answer["covariance"].status == status


def test_a_factor_that_is_not_squared_is_named_and_followed():
    answers = "answer:\n  covariance: [[15, 6], [6, 6]]\n  eigenvalues: 18, 3\n  pc1: 2, 1"
    verdicts = grade(own("{kind: scale_all, by: 3}", more=answers)).answer
    assert [one.status for one in verdicts.values()] == ["wrong", "follows", "correct"]
    assert verdicts["covariance"].mistake == "factor-not-squared"


@pytest.mark.parametrize("key", ONE_OF_EACH.values(), ids=ONE_OF_EACH)
def test_a_students_file_and_page_hold_only_the_old_matrix(key):
    blank, packed = blank_answers([key], WORDING), browser.packed(key)
    assert f"covariance: {[list(map(int, row)) for row in key.problem.change.before]}" in blank
    assert '"covariance": null' in packed
    assert read_text(blank, "").exercises[0].problem == key.problem == browser.unpacked(packed, {}).problem


@pytest.mark.parametrize(
    ("change", "covariance"),
    [
        ("{kind: rotate, by: [-1, 0]}", "[[5, 2], [2, 2]]"),
        ("{kind: swap}", "[[3, 2], [2, 3]]"),
        ("{kind: scale_all, by: -1}", "[[5, 1], [1, 2]]"),
        ("{kind: scale_one, feature: 2, by: -1}", "[[5, 2], [2, 2]]"),
        ("{kind: scale_one, feature: 1, by: 2}", "[[5, 0], [0, 2]]"),
        ("{kind: scale_one, feature: 2, by: 2}", "[[5, 0], [0, 2]]"),
        ("{kind: scale_one, feature: 2, by: 2.5}", "[[5.5, 1.2], [1.2, 2]]"),
        ("{kind: copy, feature: 2}", "[[5, 1], [1, 2]]"),
    ],
)
def test_a_teachers_own_change_is_keyed_and_worked(change, covariance):
    problem = own(change, covariance).problem
    key = keyed(Exercise(problem, marks=parts_for(problem, {})))
    confirm(key)
    assert f"`{key.answer['effect']}`" in documents.worked_solution(key, WORDING)


def test_the_effect_is_not_asked_under_a_tie():
    problem = own("{kind: scale_one, feature: 2, by: 2}", "[[4, 0], [0, 1]]").problem
    assert list(parts_for(problem, {"effect": Fraction(1), "pc1": Fraction(1)})) == ["pc1"]


@pytest.mark.parametrize(
    ("change", "more", "cause"),
    [
        ("{kind: stretch}", "", "kind of change"),
        ("{kind: copy}", "", "kind, feature"),
        ("{kind: copy, feature: 3}", "", "1 or 2"),
        ("{kind: rotate, by: [1, 1]}", "", "cosine"),
        ("{kind: scale_all, by: 0}", "", "factor is 0"),
        ("{kind: repeat, by: 1.5, samples: 4, divisor: n}", "", "repeats"),
        ("{kind: divisor, samples: 1, divisor: n}", "", "count of samples"),
        ("{kind: swap}", "  standardize: true", "only beside"),
    ],
)
def test_a_faulty_change_is_located(change, more, cause):
    with pytest.raises(InputError, match=rf"(?s)own\.yaml, line 3\b.*{cause}"):
        own(change, more=more)


def test_a_factor_that_is_not_squared_leaves_two_different_variances():
    changes = [key.problem.change for key in KEYS if key.problem.change.kind == "scale_one"]
    assert len(changes) > 15
    for change in changes:
        own, other = (change.before[at][at] for at in (change.feature - 1, 2 - change.feature))
        assert abs(change.by[0]) * own != other


def test_a_negative_factor_that_is_neither_squared_nor_kept_negative_is_followed():
    answers = "answer:\n  covariance: [[10, 4], [4, 4]]\n  eigenvalues: 12, 2"
    verdicts = grade(own("{kind: scale_all, by: -2}", more=answers)).answer
    assert (verdicts["covariance"].mistake, verdicts["eigenvalues"].status) == (
        "factor-not-squared",
        "follows",
    )
