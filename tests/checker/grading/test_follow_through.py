"""One slip costs one step, and invented work earns nothing. The students' values come from numpy."""

import numpy as np
import pytest
from checking import CLOUD, last, report

from pcagen.checker import check

DATA = np.array([[7, 9], [4, 2], [4, 4], [6, 5], [4, 5]])
PARTS = ("mean", "covariance", "eigenvalues", "pc1", "pc2", "scores", "evr")


def worked(data=DATA, mean=None, slip=0, covariance=None):
    mean = data.mean(0) if mean is None else mean
    centered = data - mean + slip
    covariance = centered.T @ centered / 4 if covariance is None else np.array(covariance)
    values, vectors = np.linalg.eigh(covariance)
    found = (
        mean,
        covariance,
        values[::-1],
        *vectors.T[::-1],
        centered @ vectors[:, 1],
        values[1] / values.sum(),
    )
    return {step: np.round(value, 3) for step, value in zip(PARTS, found, strict=True)}


def lost(answer, parts=PARTS):
    verdicts = check({"data": DATA}, {step: answer[step] for step in parts}).answer
    return [step for step, verdict in verdicts.items() if verdict.status not in ("correct", "follows")]


def at(row, column, size):
    slip = np.zeros(DATA.shape)
    slip[row, column] = size
    return slip


@pytest.mark.parametrize("size", [1, -7, 30, 0.5])
@pytest.mark.parametrize("place", [(0, 0), (1, 1), (3, 0)])
def test_a_centered_entry_or_a_datum_of_any_size_costs_one_step(place, size):
    assert lost(worked(slip=at(*place, size))) == ["covariance"]
    assert lost(worked(DATA + at(*place, size))) == ["mean"]


@pytest.mark.parametrize("parts", [PARTS[1:], PARTS[2:], PARTS[3:]])
def test_a_slip_in_a_step_that_was_not_asked_is_inferred(parts):
    for answer in (worked(slip=at(0, 0, 1)), worked(mean=np.array([5, 7])), worked(DATA + at(1, 1, -2))):
        assert lost(answer, parts) == [parts[0]]


def test_a_borrowed_matrix_earns_nothing_and_goes_before_the_teacher():
    verdicts = check({"data": DATA}, worked(covariance=[[9, 4], [4, 3]])).answer
    for step in PARTS[2:]:
        assert (verdicts[step].status, verdicts[step].mistake, verdicts[step].doubt) == (
            "wrong",
            None,
            "at-stake",
        )
        assert "rightly worked" in verdicts[step].message
    assert verdicts["covariance"].doubt == ""


def test_a_borrowed_table_of_centered_values_cuts_the_link_too():
    centered = "centered: [[1, 2], [-1, 0], [3, 1], [-2, -2], [-1, -1]]"
    assert last(CLOUD, f"{centered}\ncovariance: [[4, 2.5], [2.5, 2.5]]") == "wrong"


@pytest.mark.parametrize("covariance", [[[2, 0], [0, 6.5]], [[6.5, 3], [3, 6.5]]])
def test_nothing_follows_from_a_slip_that_leaves_nothing_to_work_out(covariance):
    verdict = check({"data": DATA}, worked(covariance=covariance)).answer["eigenvalues"]
    assert (verdict.status, verdict.doubt) == ("wrong", "")


def test_a_verdict_follows_from_the_writers_own_product():
    problem = "covariance: [[5, -1, -4], [-1, 13, 4], [-4, 4, 8]]\ncandidate: [1, -3, -2]"
    assert last(problem, "cu: [16, -46, -32]\nverdict: neither") == "follows"
    assert last(problem, "cu: [16, -46, -32]\nverdict: lesser") == "wrong"


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        ("eigenvalues: [30, 4]", "roots-not-halved"),
        ("eigenvalues: [-2, -15]", "trace-sign"),
        ("pc1: [6, -26]", "plus-lambda"),
        ("pc1: [-4, 6]", "row-as-vector"),
        ("scores: [23, -1, 0, -13, -9]/13", "squared-length"),
        ("pc1: [1, 1]", None),
    ],
)
def test_a_message_is_true_of_what_was_written(answer, mistake):
    (verdict,) = report(CLOUD, answer).answer.values()
    assert (verdict.status, verdict.mistake) == ("wrong", mistake)


@pytest.mark.parametrize(("correction", "status"), [("0.882", "wrong"), ("[0.882, 0.118]", "correct")])
def test_a_correction_must_correct_something(correction, status):
    assert (
        last(f"{CLOUD}\nworking:\n  eigenvalues: [15, 2]\n  evr: [0.882, 1]", f"correction: {correction}")
        == status
    )


# Mean (7, 4), C = [[16, 5], [5, 5.5]], λ = 18 and 3.5, PC1 = (5, 2).
WIDE = np.array([[4, 5], [12, 6], [2, 1], [9, 2], [8, 6]])


def statuses(problem, **answer):
    return [verdict.mistake or verdict.status for verdict in check(problem, answer).answer.values()]


@pytest.mark.parametrize("vector", [(1, 0.4), (2.5, 1), np.array([5, 2]) / 21**0.5])
@pytest.mark.parametrize("pc1", ["1, 0.4", "5, 2", "0.928, 0.371"])
def test_a_vector_of_the_wrong_length_is_named_and_costs_one_step(pc1, vector):
    scores, new_score = ((WIDE - (7, 4)) @ vector).round(3), round(np.dot((3, 5), vector), 3)
    found = statuses({"data": WIDE, "point": [10, 9]}, pc1=pc1, scores=scores, new_score=new_score)
    # To one decimal 1/√29 is 0.2, which turns (5, 2) into (1, 0.4).
    is_rounding = pc1 == "5, 2" and vector[0] == 1
    assert found == ["correct", "imprecise" if is_rounding else "not-normalized", "follows"]


@pytest.mark.parametrize("length", [1, 1.5])
def test_a_table_of_scores_on_vectors_of_the_wrong_length_is_followed(length):
    axes = np.array([[1, -0.4], [0.4, 1]]) * length
    projected = (WIDE - (7, 4)) @ axes
    rebuilt = np.outer(projected[:, 0], axes[:, 0]) + np.array([7, 4])
    found = statuses({"data": WIDE}, projected=projected.round(3), reconstruction=rebuilt.round(3))
    assert found == ["not-normalized" if length == 1 else "wrong", "follows"]


def test_features_in_the_other_order_are_one_slip():
    swapped = worked(DATA[:, ::-1])
    assert lost(swapped) == ["covariance"]
    assert statuses({"data": WIDE}, mean="4, 7", covariance="5.5 5; 5 16") == ["wrong", "follows"]
    centered = (WIDE - (7, 4))[:, ::-1]
    assert statuses({"data": WIDE}, centered=centered, covariance="5.5 5; 5 16") == ["entry-slip", "follows"]


def test_an_eigenvalue_that_the_sheet_states_may_be_used_with_the_writers_own_matrix():
    answer = {"covariance": "17 5; 5 5.5", "eigenvalues": "18, 4.5"}
    assert statuses({"data": WIDE, "hints": ["eigenvalue"]}, **answer)[-1] == "follows"
    assert statuses({"data": WIDE}, **answer)[-1] == "wrong-roots"
    # C = [[10, 4, 8], [4, 8, 2], [8, 2, 11]] has the eigenvalue 20.
    three = {"data": [[2, 8, 5], [4, 4, 5], [0, 8, 2], [6, 8, 11], [8, 12, 7]], "hints": ["eigenvalue"]}
    own = np.array([[10, 4, 8], [4, 9, 2], [8, 2, 11]])
    others = np.roots([1, 20 - own.trace(), np.linalg.det(own) / 20]).round(3)
    assert statuses(three, covariance=own, eigenvalues=[20, *others])[-1] == "follows"


@pytest.mark.parametrize(("hints", "status"), [(["raw_eigenvalue"], "follows"), (["eigenvalue"], "wrong")])
def test_the_raw_component_may_be_solved_with_the_stated_eigenvalue(hints, status):
    """The sheet states 1603.528, and the writer has divided by n."""
    problem = {"data": [[6, 40], [11, 20], [5, 40], [3, 80], [5, 120]], "standardize": True, "hints": hints}
    found = statuses(problem, covariance="7.2 -60; -60 1280", raw_pc1="-60, 1596.328")
    assert found == ["wrong-divisor", status]


@pytest.mark.parametrize(("pc1", "status"), [("0.316, -0.949", "follows"), ("3, 1", "wrong-total")])
def test_whoever_picks_the_wrong_given_component_may_take_its_share(pc1, status):
    problem = {"eigenvalues": [16, 34], "components": [[1, -3], [3, 1]], "unit": True, "keep": 1}
    assert statuses(problem, pc1=pc1, retained="32%")[-1] == status
