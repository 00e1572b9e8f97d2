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


@pytest.mark.parametrize(
    ("correction", "status"),
    [("[34, 0.667]", "correct"), ("[33.966, 0.666]", "correct"), ("[33.667, 1]", "wrong")],
)
def test_a_correction_may_start_again_from_the_data(correction, status):
    """The eigenvalues are 34 and 2/3. Whoever multiplies by 0.333 gets 0.999 of each."""
    problem = (
        "data: [[9, 3], [11, 3], [4, 12], [12, 2]]\ndivisor: n-1\n"
        "working:\n  covariance: [[12.667, -16], [-16, 22]]\n  eigenvalues: [5.831, 0.816]"
    )
    assert last(problem, f"correction: {correction}") == status


def test_a_short_correction_gets_no_room_for_roundings_that_the_working_rules_out():
    """The shares are 0.9345 and 0.0655, and a sum that is off by 1 gives these."""
    problem = (
        "data: [[4, 5], [8, 2], [6, 5]]\ndivisor: n\nworking:\n"
        "  covariance: [[2.667, -2], [-2, 2]]\n  eigenvalues: [4.361, 0.306]\n  evr: [0.791, 0.209]"
    )
    assert last(problem, "correction: [0.91, 0.09]") == "imprecise"


# Mean (7, 4), C = [[16, 5], [5, 5.5]], λ = 18 and 3.5, PC1 = (5, 2).
WIDE = np.array([[4, 5], [12, 6], [2, 1], [9, 2], [8, 6]])


def statuses(problem, **answer):
    return [verdict.mistake or verdict.status for verdict in check(problem, answer).answer.values()]


@pytest.mark.parametrize("vector", [(1, 0.4), (2.5, 1), np.array([5, 2]) / 21**0.5])
@pytest.mark.parametrize("pc1", ["1, 0.4", "5, 2", "0.928, 0.371"])
def test_a_vector_of_the_wrong_length_is_named_and_costs_one_step(pc1, vector):
    scores, new_score = ((WIDE - (7, 4)) @ vector).round(3), round(np.dot((3, 5), vector), 3)
    found = statuses({"data": WIDE, "point": [10, 9]}, pc1=pc1, scores=scores, new_score=new_score)
    assert found == ["correct", "not-normalized", "follows"]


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


def test_a_swapped_matrix_alone_is_followed_only_in_a_story_and_never_after_a_right_mean():
    swapped = "5.5 5; 5 16"
    values = np.linalg.eigvalsh([[5.5, 5], [5, 16]]).round(3)
    pc1 = np.linalg.eigh([[5.5, 5], [5, 16]])[1][:, 1].round(3)
    work = {"covariance": swapped, "eigenvalues": values, "pc1": pc1}
    story = {"data": WIDE, "table": False, "text": "The data are told here."}
    assert statuses(story, **work)[-1] == "follows"
    assert statuses(story, mean="7, 4", **work)[-1] != "follows"
    assert statuses({"data": WIDE}, **work)[-1] != "follows"


def test_later_steps_may_follow_from_digits_that_were_carried_and_not_written():
    data = [[0.06, 0.19], [0.12, 0.07], [0.08, 0.23]]
    matrix = np.cov(np.transpose(data))
    values = 2 * np.linalg.eigvalsh(matrix)[::-1]
    pc1 = np.array([matrix[0, 1], values[0] - matrix[0, 0]])
    work = {"covariance": matrix, "eigenvalues": values, "pc1": pc1 / np.linalg.norm(pc1)}
    found = statuses({"data": data}, **{step: value.round(7) for step, value in work.items()})
    assert found == ["correct", "wrong-divisor", "follows"]


def test_scores_follow_from_more_digits_of_a_vector_of_the_wrong_length():
    problem = {"data": [[0, 3], [4, 11], [2, 7], [2, 3]], "unit": True}
    found = statuses(problem, pc1="0.126, 0.332", scores="-1.249, 1.914, 0.332, -0.997")
    assert found == ["squared-length", "follows"]


def test_shares_are_added_up_in_the_order_and_to_the_length_that_their_mistake_gave():
    problem = {"eigenvalues": [58, 22, 12, 8]}
    found = statuses(problem, evr="0.58, 0.8, 0.92, 1", cumulative="0.58, 1.38, 2.3, 3.3")
    assert found == ["wrong-total", "follows"]
    work = {"trace": "200", "evr": "0.341", "cumulative": "0.341, 0.575, 0.801, 0.999"}
    assert statuses({"eigenvalues": [89, 42, 39, 30]}, **work) == ["correct", "sigma-for-lambda", "follows"]


def test_one_sum_of_products_among_three_features_is_inferred_from_the_eigenvalues():
    data = np.array([[2.5, 3.5, 2.4], [2, 4.9, 1.7], [1.9, 6.1, 2.7], [1.3, 5.9, 2.1]])
    matrix = np.cov(data.T) + np.array([[0, 1, 0], [1, 0, 0], [0, 0, 0]]) * 0.7 / 3
    values, vectors = np.linalg.eigh(matrix)
    found = statuses({"data": data}, eigenvalues=values.round(4), pc1=vectors[:, -1].round(4))
    assert found[1] == "follows"


@pytest.mark.parametrize("slip", [at(0, 0, -4), at(1, 1, 35)], ids=["sign", "far off"])
def test_a_centered_entry_is_inferred_from_the_deviations_or_the_correlation(slip):
    centered = DATA - 5 + slip
    std = np.sqrt((centered**2).sum(0) / 4)
    correlation = (centered / std).T @ (centered / std) / 4
    scores = centered / std @ np.linalg.eigh(correlation)[1][:, 1]
    work = {"std": std.round(3), "correlation": correlation.round(3), "scores": scores.round(3)}
    found = statuses({"data": DATA, "standardize": True}, **work)
    assert sum(status not in ("correct", "follows") for status in found) == 1


def test_a_miscounted_divisor_is_one_slip():
    matrix = np.cov(WIDE.T) * (len(WIDE) - 1) / (len(WIDE) - 2)
    found = statuses(
        {"data": WIDE}, covariance=matrix.round(3), eigenvalues=np.linalg.eigvalsh(matrix).round(3)
    )
    assert found == ["entry-slip", "follows"]


def test_whoever_takes_the_smallest_eigenvalue_first_loses_only_pc1():
    problem = {"data": [[8, 13], [7, 7], [6, 11], [5, 10], [4, 4]]}
    work = {"eigenvalues": "1.25, 13.75", "pc1": "3, -1", "pc2": "1, 3", "evr": "0.083"}
    assert statuses(problem, **work) == ["correct", "wrong-component", "follows", "follows"]
    assert statuses(problem, **work | {"pc1": "3, -2"})[-1] == "wrong-component"


def test_a_reconstruction_follows_from_a_lost_sign_in_the_largest_score():
    data = np.array([[3, 2], [3, 5], [3, 6], [7, 9], [7, 6], [13, 8]])
    axes = np.array([[2, -1], [1, 2]]) / 5**0.5
    projected = (data - 6) @ axes
    projected[-1, 0] *= -1
    rebuilt = np.outer(projected[:, 0], axes[:, 0]) + 6
    found = statuses({"data": data}, projected=projected.round(3), reconstruction=rebuilt.round(3))
    assert found == ["sign-slip", "follows"]


def test_copying_the_data_earns_no_error_of_zero():
    assert statuses({"data": DATA}, reconstruction=DATA, error="0") == ["wrong", "wrong"]
    given = {"components": [[0.6, -0.8]], "mean": [11, 10], "point": [17, 7]}
    assert statuses(given, new_reconstruction="17, 7", new_error="0")[1] == "wrong"


SDEV = np.array([1.7624, 0.6325, 0.5394, 0.4506])
WEIGHTS = np.array([[0.506, 0.523, -0.477, 0.493], [0.284, 0.013, 0.824, 0.49], [0.656, 0.2, 0.189, -0.703]])
PRINTOUT = {"sdev": SDEV, "components": WEIGHTS, "standardize": True, "keep": 2, "printed": "prcomp"}


@pytest.mark.parametrize("total", [4, SDEV.sum()], ids=["the number of features", "their own sum"])
def test_shares_follow_from_unsquared_deviations_with_either_total(total):
    found = statuses(PRINTOUT, eigenvalues=SDEV.round(3), shares=(SDEV / total).round(3))
    assert found == ["sigma-for-lambda", "follows"]


def test_a_wrongly_squared_deviation_is_inferred():
    values = SDEV**2 - [0.3, 0, 0, 0]
    communalities = (values[:2] @ WEIGHTS[:2] ** 2).round(3)
    assert statuses(PRINTOUT, communalities=communalities, evr=round(values[0] / 4, 3))[1] == "follows"
    assert statuses(PRINTOUT, communalities=communalities, evr=0.61)[1] != "follows"


def test_one_entry_of_a_changed_matrix_is_inferred_from_the_eigenvalues():
    problem = {"covariance": [[6, 2], [2, 9]], "change": {"kind": "scale_one", "feature": 2, "by": "1/2"}}
    values, vectors = np.linalg.eigh([[6, 0.5], [0.5, 2.25]])
    assert statuses(problem, eigenvalues=values.round(3), pc1=vectors[:, 1].round(3))[1] == "follows"


def test_a_rounded_square_of_a_common_factor_is_no_slip():
    problem = {"covariance": [[9, 6], [6, 18]], "change": {"kind": "scale_all", "by": "1/3"}}
    assert statuses(problem, covariance=(0.111 * np.array(problem["covariance"])).round(3)) == ["correct"]


def test_a_rounded_quadratic_beside_a_zero_is_not_wrong():
    # The trace is 46, whose square is 2120 to three digits.
    problem = {"covariance": [[12, 12, 12], [12, 22, 12], [12, 12, 12]]}
    assert statuses(problem, eigenvalues="40.1, 5.95, 0") in (["correct"], ["imprecise"])
    assert statuses(problem, eigenvalues="41.1, 4.95, 0") not in (["correct"], ["imprecise"])


@pytest.mark.parametrize("row", range(3))
def test_components_follow_from_one_row_under_a_wrong_double_root(row):
    matrix = np.array([[14, -6, -6], [-6, 14, -6], [-6, -6, 14]])
    equation = (matrix - 100 * np.eye(3))[row]
    pc1 = np.cross(equation, [1, 2, 4])
    pc1, pc2 = ((one / np.linalg.norm(one)).round(3) for one in (pc1, np.cross(equation, pc1)))
    work = {"eigenvalues": "100, 100, 10", "pc1": pc1, "pc2": pc2}
    assert statuses({"covariance": matrix}, **work)[1:] == ["follows", "follows"]
    assert statuses({"covariance": matrix}, **work | {"pc2": pc1})[2] != "follows"
    assert statuses({"covariance": matrix}, **work | {"pc1": "1, 2, 4"})[1] != "follows"


def test_the_diagonal_and_the_axes_earn_nothing_under_a_tie():
    problem = {"covariance": [[9, -1, 2], [-1, 9, 2], [2, 2, 6]]}
    found = statuses(problem, eigenvalues="9, 9, 6", pc1="1, 0, 0", pc2="0, 1, 0")
    assert not {"correct", "follows"} & set(found)


def test_unsquared_deviations_are_inferred_from_a_share_of_the_number_of_features():
    found = statuses(PRINTOUT, evr=round(SDEV[0] / 4, 3), retained=round(SDEV[:2].sum() / 4, 3))
    assert found == ["sigma-for-lambda", "follows"]


def test_one_share_is_too_little_to_infer_a_wrong_square_from():
    values = SDEV**2 + [0, 0.5, 0, 0]
    shares = (values / values.sum()).round(2)
    assert statuses(PRINTOUT, evr=shares[0], retained=shares[:2].sum().round(2))[1] != "follows"


def test_a_known_mistake_does_not_hide_in_two_decimals():
    """The raw PC1 is (1, −0.004), and (1, 0.009) without centering."""
    problem = {"data": [[200, 7], [300, 13], [1200, 5], [400, 7], [400, 8]], "standardize": True}
    assert statuses(problem, raw_pc1="1.00, 0.01") == ["not-centered"]
    assert statuses(problem, raw_pc1="1.00, 0.00") == ["correct"]
