"""Each limit of the grader lies between two answers that a teacher would mark differently.

A limit that only saves time or memory is held, on that side, by a count of the work that it allows.
"""

import tracemalloc

import numpy as np
import pytest

from pcagen.checker import check
from pcagen.checker.analysis import Analysis
from pcagen.checker.comparing.comparers import ENTRYWISE
from pcagen.checker.model import Problem
from pcagen.checker.steps.work import Precision, Work, fixed

# Mean (5, 5), C = [[11, 6], [6, 6]], λ = 15 and 2, PC1 = (3, 2).
CLOUD = {"data": [[10, 9], [6, 3], [5, 5], [2, 3], [2, 5]]}
# C = [[5/3, 10/3], [10/3, 20/3]], λ = 25/3 and 0, PC1 = (1, 2).
LINE = {"data": [[1, 2], [2, 4], [3, 6], [4, 8]]}
# λ = 13, 6 and 4, with the components (2, 2, 1), (1, −1, 0) and (1, 1, −4).
THREE = {"covariance": [[9, 3, 2], [3, 9, 2], [2, 2, 5]]}


def verdict(problem, **answer):
    return check(problem, answer).answer[list(answer)[-1]]


def status(problem, **answer):
    return verdict(problem, **answer).status


def claimed(problem, **claim):
    (found,) = check(problem, claims=claim).claims.values()
    return found.status


def test_rounding_may_carry_a_value_a_little_off_but_not_far():
    """Two decimals carry the determinant of 26/9 under a hundredth off, and that of 1/9 a tenth."""
    assert status({"covariance": "[[4/3, 2/3], [2/3, 5/2]]"}, determinant="2.87") == "correct"
    assert status({"covariance": "[[1/3, 1/3], [1/3, 2/3]]"}, determinant="0.10") == "imprecise"


def test_the_last_place_may_take_a_little_of_a_value_but_not_much():
    assert status({"eigenvalues": [0.1, 0.026]}, trace="0.13") == "correct"
    assert status({"eigenvalues": [0.01, 0.004]}, trace="0.01") == "imprecise"


def test_what_software_prints_for_zero_is_zero_but_a_small_value_is_not():
    flat = {"covariance": [[1, 2], [2, 4]]}
    assert status(flat, eigenvalues="5, 2.4e-06") == "correct"
    assert status(flat, eigenvalues="5, 2.4e-05") != "correct"


def test_a_rough_answer_is_asked_for_three_decimals():
    assert "keep 3 decimals" in verdict(CLOUD, evr="0.9").message


def test_two_decimals_are_enough_and_one_is_not():
    assert status({"eigenvalues": [5, 2]}, evr="0.71") == "correct"
    assert status({"eigenvalues": [5, 2]}, evr="0.7") == "imprecise"


def test_three_digits_are_enough_and_two_are_not():
    assert status({"eigenvalues": [1700, 34]}, trace="1730") == "correct"
    assert status({"eigenvalues": [1700, 34]}, trace="1700") != "correct"


def test_single_precision_noise_passes_but_a_wrong_digit_before_it_does_not():
    assert status(CLOUD, eigenvalues="15.000004, 2.000000") == "correct"
    assert status(CLOUD, eigenvalues="15.00006, 2.00000") != "correct"


def test_a_root_is_exact_and_a_fraction_near_it_is_not():
    assert status({"covariance": [[2, 0], [0, 1]]}, std="sqrt(8)/2, 1") == "correct"
    assert status({"covariance": [[2, 0], [0, 1]]}, std="19601/13860, 1") == "wrong"


def test_a_sum_that_is_off_by_one_is_wrong_even_in_the_trillions():
    problem = {"eigenvalues": [3_000_000_000_001, 2]}
    assert status(problem, trace="3000000000003") == "correct"
    assert status(problem, trace="3000000000004") != "correct"


def test_digits_may_be_cut_off_but_a_whole_last_place_is_wrong():
    assert status(LINE, std="1.290, 2.581") == "correct"
    assert status(CLOUD, trace="17.01") == "wrong"


def test_a_claimed_zero_stands_for_less_than_a_tenth_however_it_is_spelled():
    assert claimed({"covariance": [[1, 0.98], [0.98, 1]]}, determinant="0.0") == "correct"
    assert claimed({"covariance": [[1, 0.8], [0.8, 1]]}, determinant="0.0e1") == "wrong"


def test_a_claim_may_hide_its_rounding_but_not_a_misprint():
    assert claimed(CLOUD, eigenvalues="15.015, 2.000") == "correct"
    assert claimed(CLOUD, eigenvalues="15.090, 2.000") == "wrong"


def test_a_bare_number_is_a_share_up_to_one_and_a_percentage_beyond():
    assert status(CLOUD, evr="0.882") == "correct"
    assert status({"eigenvalues": [3, 3, 3, 3, 3, 3, 3, 2, 1]}, evr="12.5") == "correct"


def test_a_matrix_may_be_impossible_by_its_rounding_but_by_no_more():
    """The first is [[1/3, 2/3], [2/3, 4/3]], which has rank 1."""
    assert not check({"covariance": [[0.33, 0.67], [0.67, 1.33]]}).faults
    assert check({"covariance": [[0.33, 0.69], [0.69, 1.33]]}).faults


def test_two_sides_may_differ_by_a_rounded_root_but_are_otherwise_two_answers():
    problem = {"covariance": "[[576/13, 0], [0, 1]]"}
    assert status(problem, std="24/√13 = 6.667, 1") == "correct"
    assert status(problem, std="24/√13 = 6.720, 1") == "unreadable"


@pytest.mark.parametrize(
    ("pc1", "multiplied_by"), [("0.89, 0.44", (2, 1)), ("1, 0.5", (1, 0.5))], ids=["unit", "as found"]
)
def test_unscaled_scores_are_named_whether_or_not_pc1_was_typed_as_a_unit_vector(pc1, multiplied_by):
    data = np.array([[4, 2], [-4, -2], [1, -2], [-1, 2], [2, 1], [-2, -1]])
    assert verdict({"data": data}, pc1=pc1, scores=data @ multiplied_by).mistake == "not-normalized"


def test_unscaled_scores_are_named_for_a_component_of_two_digits():
    data = np.array([[24, 10], [-24, -10], [5, -12], [-5, 12]])
    assert verdict({"data": data}, scores=data @ (12, 5)).mistake == "not-normalized"


def test_a_vector_is_followed_from_two_rows_of_three_and_four_features_are_still_marked():
    """Their λ is 14, and they solve the first two equations."""
    shifted = np.array(THREE["covariance"]) - 14 * np.eye(3, dtype=int)
    assert status(THREE, eigenvalues="14, 5, 4", pc1=np.cross(shifted[0], shifted[1])) == "follows"
    assert status({"covariance": np.diag([4, 3, 2, 1]) + 1}, pc1="1, 2, 3, 4") == "wrong"


def test_a_row_of_three_eigenvectors_is_named():
    assert verdict(THREE, pc1="0.667, 0.707, 0.236").mistake == "rows-for-columns"


def test_one_slip_is_traced_in_a_table_of_ten_rows():
    data = np.array([[7, 9], [4, 2], [4, 4], [6, 5], [4, 5], [1, 3], [9, 8], [2, 1], [8, 6], [5, 7]])
    centered = data - 5
    centered[0, 0] += 1
    matrix = centered.T @ centered / 9
    values = np.linalg.eigvalsh(matrix)
    assert status({"data": data}, covariance=matrix.round(3), eigenvalues=values.round(3)) == "follows"


def test_a_slip_is_found_among_several_guesses_that_fit():
    """One sum of squares is off. The trace alone does not say which, and the determinant does."""
    data = [[4, 0], [9, 4], [11, 12], [12, 8], [6, 5], [6, 1]]
    assert status({"data": data}, trace="30.200", determinant="58.000") == "follows"


def test_rounding_that_could_explain_anything_does_not_excuse_a_textbooks_matrix():
    data = [[23245, 39153], [22700, 40575], [23800, 38546], [22316, 39923], [21344, 41541]]
    assert status({"data": data}, covariance="[[2.000, 1.000], [1.000, 2.000]]") == "wrong"


def test_a_component_that_was_not_shown_is_followed_by_any_route():
    """PC1 has its entries swapped, and PC2 is perpendicular to it."""
    problem = {"data": [[5, 12], [3, 2], [5, 8], [3, 6]], "divisor": "n"}
    projected = [[2.123, 4.635], [-2.123, -4.635], [1.203, 0.743], [-1.203, -0.743]]
    work = {"covariance": [[1, 3], [3, 13]], "eigenvalues": "13.708, 0.292", "pc1": "0.973, 0.230"}
    assert status(problem, **work, projected=projected) == "follows"


def test_a_vector_is_taken_as_typed_unless_it_is_roughly_a_unit_vector():
    """Scores over the squared length: of (−0.667, −1), and of (2, 1) for their own (0.88, 0.44)."""
    data = [[3, 7], [11, 13], [7, 8], [7, 3], [7, 9]]
    found = verdict({"data": data}, pc1="-0.667, -1", scores="2.54, -5.308, 0, 3.46, -0.692")
    assert found.mistake == "squared-length"
    scores = (np.array(CLOUD["data"]) - 5) @ (2, 1) / 5
    assert verdict(CLOUD, pc1="0.88, 0.44", scores=scores).mistake == "squared-length"


def test_a_component_is_found_in_whole_numbers_of_two_digits_but_not_of_three():
    for (a, b), is_named in (((12, 5), True), ((120, 119), False)):
        data = np.array([[2 * a, 2 * b], [-2 * a, -2 * b], [b, -a], [-b, a]])
        found = verdict({"data": data}, scores=data @ (a, b) / (a * a + b * b))
        assert (found.mistake == "squared-length") == is_named


def test_an_unseen_slip_may_be_a_few_units_but_not_dozens():
    data = np.array([[8, 5], [11, 2], [17, 5], [4, 0]])
    for slip, expected in ((4, "follows"), (-43, "wrong")):
        centered = data - data.mean(0)
        centered[2, 0] += slip
        pc1 = np.linalg.eigh(centered.T @ centered)[1][:, 1]
        assert status({"data": data}, pc1=pc1.round(5), scores=(centered @ pc1).round(5)) == expected


def test_each_of_a_hundred_roundings_counts_by_itself():
    """Two that shared a trial could cancel, as they do in a sum with alternating signs."""
    work = Work(Analysis(Problem(eigenvalues=(2, 1))), precision=Precision(2))
    terms = work.rounded(fixed(np.full(100, 1 / 3))) * fixed([1, -1] * 50)
    assert ENTRYWISE.reference(terms.sum(axis=0)).spread == pytest.approx(100 * 0.005)


def test_nobody_is_thought_to_round_by_hand_through_thousands_of_rows():
    for rows, is_allowed in ((600, True), (6000, False)):
        data = np.random.default_rng(0).integers(0, 200, (rows, 2))
        matrix = np.cov(data.T).round(2)
        assert (status({"data": data}, determinant=f"{np.linalg.det(matrix):.2f}") == "correct") == is_allowed


def test_rows_of_v_are_searched_for_with_four_features_but_not_five():
    for size in (4, 5):
        matrix = np.diag(np.arange(size, 0, -1)) + 1
        row = np.linalg.eigh(matrix)[1][0, ::-1]
        assert (verdict({"covariance": matrix}, pc1=row).mistake == "rows-for-columns") == (size == 4)


def test_a_slip_in_the_data_is_not_searched_for_in_a_long_table():
    data = np.random.default_rng(0).integers(0, 20, (200, 2))
    miscopied = data.copy()
    miscopied[7, 0] += 9
    matrix = np.cov(miscopied.T)
    assert status({"data": data}, covariance=matrix, eigenvalues=np.linalg.eigvalsh(matrix)) == "wrong"


def test_a_sheet_asks_for_two_more_decimals_at_most_for_the_sake_of_a_factor():
    """With x̄ from 0.167, Σx² − n·x̄² is far off for data that are large beside their spread."""
    data = [[2324, 3915], [2270, 4057], [2380, 3854], [2231, 3992], [2134, 4154], [2222, 4001]]
    assert "keep 5 decimals" in verdict({"data": data}, evr="1.0").message


def test_only_what_floating_point_could_do_is_allowed_of_an_exact_value():
    """The fraction is 3e-10 from the root, and a float of 10¹² has three decimals."""
    assert status({"covariance": [[2, 0], [0, 1]]}, std="47321/33461, 1") == "correct"
    assert status({"eigenvalues": [10**12, 2]}, trace="1000000000002 + 1/20") == "correct"


def test_three_digits_in_the_sums_of_squares_may_explain_a_matrix_that_is_a_twentieth_off():
    """The covariance matrix is [[36.67, 35], [35, 38.25]], and Σx² is 1406."""
    data = [[11, 12], [15, 19], [22, 21], [24, 27]]
    assert status({"data": data}, covariance="[[34.7, 36.3], [36.3, 40.1]]") == "imprecise"


@pytest.mark.parametrize(("pc1", "used"), [("0.54, 0.81", (2, 3)), ("0.6, 0.4", (0.6, 0.4))])
def test_an_unscaled_table_comes_from_the_typed_vector_unless_that_is_roughly_of_length_one(pc1, used):
    projected = (np.array(CLOUD["data"]) - 5) @ np.transpose([used, (2, -3)])
    assert verdict(CLOUD, pc1=pc1, projected=projected).mistake == "not-normalized"


def test_the_bound_for_a_long_table_takes_little_memory():
    data = np.random.default_rng(0).integers(0, 200, (601, 2))
    tracemalloc.start()
    try:
        assert status({"data": data}, covariance=np.cov(data.T).round(2) + 0.02) == "correct"
        assert tracemalloc.get_traced_memory()[1] < 30e6
    finally:
        tracemalloc.stop()


def works_for(monkeypatch, problem, **answer):
    """How often the problem is worked through for an answer that nothing explains."""
    works, start = [], Work.__init__
    monkeypatch.setattr(Work, "__init__", lambda *given, **more: works.append(start(*given, **more)))
    assert status(problem, **answer) == "wrong"
    return len(works)


def test_only_the_nearest_guesses_at_a_slip_are_worked_through(monkeypatch):
    """Beside data in the thousands, every slip of a few units comes near."""
    data = np.random.default_rng(0).integers(0, 2000, (5, 2))
    determinant = f"{np.linalg.det(np.cov(data.T)) * 1.01:.3f}"
    assert works_for(monkeypatch, {"data": data}, determinant=determinant) < 300


def test_only_so_many_routes_are_tried_through_steps_that_were_not_shown(monkeypatch):
    data = [[2, 2, 3], [2, 4, 7], [0, 5, 7], [0, 3, 8], [1, 1, 5]]
    work = {"eigenvalues": "7, 2, 1", "projected": np.arange(15).reshape(5, 3)}
    assert works_for(monkeypatch, {"data": data}, **work) < 300


def test_with_a_decimal_less_than_is_asked_a_value_may_be_slightly_off_or_really_rounded():
    """The error is 57.6. With PC1 as (0.95, 0.32) it is 56.79, and a bound on such rounding reaches 59."""
    problem = {"eigenvalues": [16, 34], "components": [[1, -3], [3, 1]], "mean": [4, 8], "point": [10, 18]}
    found = [status(problem, new_error=value) for value in ("57.93", "56.79", "56.6", "58.6", "58.61")]
    assert found == ["correct", "correct", "imprecise", "imprecise", "imprecise"]


def test_enough_routes_are_tried_to_follow_a_second_component_that_was_not_shown():
    """PC1 solves one row of C − λI with a wrong eigenvalue, and PC2 is perpendicular to it."""
    work = {"eigenvalues": "10, 5", "pc1": "-0.962, -0.275", "loadings": "[[-3.042, 0.614], [-0.87, -2.15]]"}
    problem = {"covariance": [[9, 2], [2, 6]], "change": {"kind": "scale_one", "feature": 2, "by": -2}}
    assert status(problem, covariance="9 -4; -4 24", **work) == "follows"
