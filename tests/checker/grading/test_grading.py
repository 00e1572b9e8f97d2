import re

import pytest
from checking import CLOUD, LINE, SCALED, SPECTRUM, SURDS, TIE, last, report
from slips import SLIPS

from pcagen.checker import check
from pcagen.checker.grading.hints import hint
from pcagen.checker.questions import QUESTIONS
from pcagen.checker.support.wording import phrasebook

STANDARDIZED = SCALED + "\nstandardize: true"
TIE_OF_THREE = "covariance: [[10, 3, 3], [3, 10, -3], [3, -3, 10]]"
DISTINCT_THREE = "covariance: [[5, -1, -4], [-1, 13, 4], [-4, 4, 8]]"
POINT = CLOUD + "\npoint: [8, 7]"
WORKING = (
    CLOUD + "\nworking:\n  mean: [5, 5]\n  covariance: [[8.8, 4.8], [4.8, 4.8]]\n  eigenvalues: [12, 1.6]"
)
TINY = "data: [[0.1, 0.2], [0.2, 0.15], [0.14, 0.3], [0.27, 0.29]]"
SCORES = "scores: [23, -1, 0, -13, -9]/sqrt(13)"


@pytest.mark.parametrize(
    ("problem", "answer", "verdict"),
    [
        (CLOUD, "pc1: [-30, -20]", "correct"),
        (CLOUD, "pc1: [0.83, 0.55]", "correct"),
        (CLOUD, "pc1: [0.8, 0.6]", "imprecise"),
        (CLOUD, "pc1: [0.02, 0.01]", "imprecise"),
        (CLOUD, "pc1: [0.83, 0.58]", "wrong/entry-slip"),
        (CLOUD, "pc1: [0.812, 0.583]", "wrong"),
        (CLOUD, "pc1: [1, 0]/10^20", "wrong"),
        (CLOUD, "pc1: [3e-20, 2e-20]", "correct"),
        ("covariance: [[5e-14, 0], [0, 1e-14]]", "trace: 9.00e-14", "wrong"),
        ("data: [[0.1, 1], [0.2, 2], [-0.3, -3]]", "mean: [1.85e-17, 0]", "correct"),
        (SURDS, "pc1: [33, 10]", "wrong"),
        ("covariance: [[100, 1], [1, 100]]", "pc1: [0.80, 0.60]", "wrong"),
        ("covariance: [[10000, 0], [0, 1]]", "pc2: [0.004, 1.000]", "wrong/entry-slip"),
        (CLOUD, "evr: 0.88", "correct"),
        (CLOUD, "evr: 0.9", "imprecise"),
        (CLOUD, "evr: 0.8", "wrong"),
        (CLOUD, "evr: 1", "wrong"),
        (CLOUD, "mean: [5.01, 5]", "wrong/entry-slip"),
        (SCALED, "mean: [1751, 57.5]", "wrong/entry-slip"),
        (SCALED, "trace: 50126/3", "wrong"),
        (SCALED, "trace: 16700", "correct"),
        (SCALED, "eigenvalues: [16693.36, 30.00]", "wrong/entry-slip"),
        (SURDS, "eigenvalues: [5, 2]", "wrong/wrong-roots"),
        (LINE, "trace: 8", "imprecise"),
        ("covariance: [[1234, 100], [100, 500]]", "eigenvalues: [1250, 487]", "correct"),
        (SURDS, "eigenvalues: 0.5*(7 + sqrt(14)), 0.5*(7 - sqrt(14))", "wrong/wrong-roots"),
        (
            "data: [[6, 2], [6, 0], [3, 12]]\nstandardize: true",
            "std: [1.73, 6.43]\ncorrelation: [[1, -0.99], [-0.99, 1]]",
            "correct",
        ),
        # Fair roundings that have carried a later value far from the truth.
        (
            "data: [[101, 200], [102, 203], [104, 207]]",
            "mean: [102, 203]\ncovariance: [[104.5, 158], [158, 215.5]]",
            "imprecise",
        ),
        (TINY, "eigenvalues: [0.01, 0.00]", "imprecise"),
        (TINY, "eigenvalues: [0.01, 0.00]\nevr: [1, 0]", "imprecise"),
        (TINY, "covariance: [[0, 0], [0, 0]]", "imprecise"),
        (TINY, "eigenvalues: [0.0065, 0.0042]", "correct"),
        (TINY, "covariance: [[0.01, 0.01], [0.01, 0.01]]\neigenvalues: [0.02, 0]", "imprecise"),
        (LINE, "trace: 0.01*1000", "imprecise"),
        (LINE, "trace: 0.00*1000", "wrong"),
        (LINE, "eigenvalues: 25/3", "unreadable"),
        (LINE, "covariance: [[1.67, 3.33], [3.33, 6.67]]\ndeterminant: 0.05", "correct"),
        # 1.7 × 6.7 − 3.3² is 0.50.
        (LINE, "covariance: [[5/3, 10/3], [10/3, 20/3]]\ndeterminant: 0.50", "imprecise"),
        (LINE, "covariance: [[5/3, 10/3], [10/3, 20/3]]\ndeterminant: 0.40", "wrong"),
        # The products with this short vector are rounded, and their sums are then divided by its length.
        (
            "data: [[0.13, 0.14], [-0.05, 0.05], [0.17, 0.07], [0.08, 0.07], [0.14, 0.11]]",
            "pc1: [-0.00181, -0.000489]\nscores: [-0.0484285, 0.149241, -0.0688476, 0.0182275, -0.0502993]",
            "correct",
        ),
        # A factor such as 0.167 would have shown in the matrix.
        (
            "data: [[7, 9], [11, 4], [3, 15], [7, 12], [5, 11], [9, 9]]\ndivisor: n",
            "covariance: [[6.667, -8], [-8, 11.333]]\neigenvalues: [17.333, 0.647]",
            "wrong/entry-slip",
        ),
        # One sum is off by 1. Nobody finds the whole means of seven rows by a factor that could hide it.
        (
            "data: [[10, 1200], [6, 1500], [6, 300], [13, 600], [6, 1000], [10, 700], [5, 1000]]",
            "covariance: [[9, -299.833], [-299.833, 160000]]",
            "wrong/entry-slip",
        ),
        (
            "data: [[1, 10], [9, 0], [4, 7], [7, 4], [4, 9]]",
            "eigenvalues: [25.5, 0.5]\nerror: -0.5",
            "wrong/sign-slip",
        ),
        (
            "data: [[3, 7], [6, 5], [5, 6], [11, 3], [10, 4]]\nunit: true",
            "pc1: [1, -0.46]",
            "wrong/not-normalized",
        ),
        # With √½ as 0.70711, the reconstruction was not quite the 15 and 65 that it was written as.
        (
            "components: [[sqrt(1/2), sqrt(1/2)]]\nmean: [25, 85]\nstd: [5, 10]\n"
            "point: [10, 75]\nstandardize: true",
            "new_reconstruction: [15.000, 65.000]\nnew_error: 125.003",
            "correct",
        ),
        # The uncentered data give these shares too.
        ("data: [[14, 15], [12, 13], [13, 14], [15, 16], [16, 22]]", "evr: [1.0, 0.0]", "imprecise"),
        # (1, −3) over 3.2 is (0.3, −0.9).
        ("data: [[8, 0], [2, 18], [6, 6], [4, 12]]", "pc2: [1, 0.3]\nscores: [9, -9, 3, -3]", "imprecise"),
        (TINY, "eigenvalues: [0.00, 0.00]\npc1: [0.00, 0.00]", "imprecise"),
        (TIE, "pc1: [0.9, -0.5]\npc2: [0.5, 1.0]", "imprecise"),
        (LINE, "eigenvalues: [8.33, 0.05]", "wrong/entry-slip"),
        (STANDARDIZED, "correlation: [[1, 0], [0, 1]]", "wrong/entry-slip"),
        ("covariance: [[0.004, 0.001], [0.001, 0.002]]", "pc1: [0.00, 1.00]", "imprecise"),
        (CLOUD + "\nunit: true", "pc1: [3, 2]", "wrong/not-normalized"),
        (CLOUD + "\nunit: true", "pc1: [-0.83, -0.55]", "correct"),
        (TIE + "\nunit: true", "pc1: [0.7, 0.7]", "correct"),
    ],
)
def test_rounding(problem, answer, verdict):
    assert last(problem, answer) == verdict


@pytest.mark.parametrize(
    ("problem", "answer", "verdict"),
    [
        (TIE, "pc1: [3, -7]\npc2: [0.919, 0.394]", "correct"),
        (TIE, "pc1: [1, 0]\npc2: [0.05, 1.00]", "wrong/not-orthogonal"),
        (TIE, "pc1: [1, 0]\npc2: [2, 0]", "wrong/not-orthogonal"),
        (TIE, "scores: [0.28, -0.28, -0.96, 0.96]", "correct"),
        (TIE, "pc1: [3, 4]\nscores: [1, -1, 0, 0]", "wrong"),
        (TIE, "pc1: [1, 1]\nscores: [1, -1, 1, -1]", "wrong/not-normalized"),
        (TIE, "unique: no", "correct"),
        (TIE_OF_THREE, "pc1: [1, 1, 0]\npc2: [1, -1, 2]", "correct"),
        (TIE_OF_THREE, "pc1: [1, 1, 0]\npc2: [1, 0, 1]", "wrong/not-orthogonal"),
        (TIE_OF_THREE, "pc1: [1, -1, -1]", "wrong/wrong-component"),
        ("covariance: [[1, 0], [0, 1.000001]]", "unique: yes", "correct"),
        ("covariance: [[1e12, 0, 0], [0, 2, 0], [0, 0, 1]]", "pc2: [0, 0, 1]", "wrong/wrong-component"),
    ],
)
def test_ties(problem, answer, verdict):
    assert last(problem, answer) == verdict


@pytest.mark.parametrize(
    ("problem", "answer", "mistake"),
    [
        (CLOUD, "pc1: [0, 0]", "zero-vector"),
        (CLOUD, "eigenvalues: [60, 8]", "wrong-divisor"),
        (CLOUD, "mean: [6.25, 6.25]", "wrong-divisor"),
        (STANDARDIZED, "correlation: [[0.75, 0.6], [0.6, 0.75]]", "wrong-divisor"),
        (CLOUD, "pc2: [3, 2]", "wrong-component"),
        (CLOUD, "scores: [23, -1, 0, -13, -9]", "not-normalized"),
        (CLOUD, "scores: [48, 24, 25, 12, 16]/sqrt(13)", "not-centered"),
        (POINT, "new_score: 38/sqrt(13)", "not-centered"),
        (STANDARDIZED, "eigenvalues: [16693.36, 14.98]", "not-standardized"),
        (STANDARDIZED, "raw_pc1: [1, 1]", "not-standardized"),
        (CLOUD, "covariance: [[11, -6], [-6, 6]]", "sign-slip"),
        (POINT, SCORES + "\nnew_score: -sqrt(13)", "sign-slip"),
        (CLOUD, "mean: [9.5, 4.5, 5, 2.5, 3.5]", "transposed-data"),
        (CLOUD, "eigenvalues: [7.746, 2.828]", "sigma-for-lambda"),
        (CLOUD, "singular_values: [15, 2]", "sigma-for-lambda"),
        (CLOUD, "eigenvalues: [14, 3]", "wrong-roots"),
        (CLOUD, "evr: [0.882, 1]", "wrong-total"),
        (SPECTRUM, "k: 4", "k-off-by-one"),
        (CLOUD, "pc1: [2, 3]", "rows-for-columns"),
        (DISTINCT_THREE, "pc1: [1, -3, -7]", "entry-slip"),
        (DISTINCT_THREE, "eigenvalues: [16, 1, 2]", "entry-slip"),
    ],
)
def test_a_known_mistake_is_named(problem, answer, mistake):
    assert last(problem, answer) == f"wrong/{mistake}"


def test_a_slip_is_located_and_a_rival_is_named():
    assert "row 2, column 2" in report(CLOUD, "covariance: [[11, 6], [6, 7]]").answer["covariance"].message
    assert "rows of V" in report(CLOUD, "pc1: [3, -2]").answer["pc1"].message


def test_no_hint_holds_a_value():
    mistakes = (None, *phrasebook().entry("checker/mistakes"))
    for text in (hint(mistake, one.family) for mistake in mistakes for one in QUESTIONS.values()):
        assert not re.search(r"[0-9]", re.sub(r"PC1|length 1|= 0", "", text))


@pytest.mark.parametrize(
    ("problem", "answer", "verdict"),
    [
        (CLOUD, "covariance: [[8.8, 4.8], [4.8, 4.8]]\neigenvalues: [12, 1.6]", "follows"),
        (CLOUD, "covariance: [[8.8, 4.8], [4.8, 4.8]]\neigenvalues: [15, 2]", "correct"),
        (CLOUD, "covariance: [[11, 6], [6, 2]]\neigenvalues: [14, -1]\npc1: [2, 1]", "follows"),
        (CLOUD, "mean: [5, 4]\ncovariance: [[11, 6], [6, 7.25]]", "follows"),
        (CLOUD, "eigenvalues: [14, 3]\npc1: [2, 1]", "follows"),
        (CLOUD, "eigenvalues: [14, 3]\nevr: 14/17", "follows"),
        (CLOUD, "pc1: [3, -2]\nscores: [7, 7, 0, -5, -9]/sqrt(13)", "follows"),
        (CLOUD, "pc1: [3, -2]\npc2: [2, 3]", "follows"),
        (CLOUD, "pc1: [0.8, 0.6]\nscores: [6.4, -0.4, 0, -3.6, -2.4]", "follows"),
        (
            STANDARDIZED,
            "covariance: [[50000, 2000], [2000, 125]]/3\ncorrelation: [[1, 0.7], [0.7, 1]]\nevr: 0.85",
            "follows",
        ),
        (CLOUD, "pc1: [2, -3]\npc2: [3, 2]", "follows"),
        (STANDARDIZED, "correlation: [[1, 0.5], [0.5, 1]]\neigenvalues: [1.5, 0.5]", "follows"),
        # A classmate's matrix, and errors that leave nothing to do earn nothing.
        (CLOUD, "covariance: [[2, 1], [1, 2]]\neigenvalues: [3, 1]", "wrong"),
        (CLOUD, "covariance: [[11, 0], [0, 6]]\neigenvalues: [11, 6]", "wrong"),
        (CLOUD, "covariance: [[11, 0], [0, 6]]\npc1: [1, 0]", "wrong"),
        (CLOUD, "pc1: [1, 0]\nscores: [5, 1, 0, -3, -3]", "wrong"),
        (CLOUD, "covariance: [[11, 0.001], [0.001, 6]]\nevr: 11/17", "wrong"),
        (CLOUD, "eigenvalues: [11, 6]\npc1: [1, 0]", "wrong"),
        (CLOUD, "eigenvalues: [17, 0]\nevr: 100%", "wrong"),
        (CLOUD, "eigenvalues: [8.5, 8.5]\nunique: no", "wrong"),
        ("eigenvalues: [8996, 1004]\nthreshold: 0.9", "cumulative: [0.90, 1]\nk: 1", "imprecise"),
    ],
)
def test_follow_through(problem, answer, verdict):
    assert last(problem, answer) == verdict


@pytest.mark.parametrize(
    ("problem", "answer", "verdict"),
    [
        (POINT, "new_score: -3.606", "correct"),
        (CLOUD, "pc1_correlations: [0.972, 0.877]", "correct"),
        (CLOUD, "projected: [[23, 2], [-1, -8], [0, 0], [-13, 0], [-9, 6]]/sqrt(13)", "correct"),
        (CLOUD, "projected: [[23, -2], [-1, 8], [0, 0], [-13, 0], [-9, -6]]/sqrt(13)", "correct"),
        (CLOUD, "reconstruction: [[134, 111], [62, 63], [65, 65], [26, 39], [38, 47]]/13", "correct"),
        (
            CLOUD,
            "reconstruction: [[69, 46], [-3, -2], [0, 0], [-39, -26], [-27, -18]]/13",
            "wrong/not-centered",
        ),
        (CLOUD, "error: 8", "wrong/wrong-divisor"),
        (CLOUD, "meaning: (a)", "correct"),
        (DISTINCT_THREE + "\ncandidate: [1, -3, -2]", "cu: [16, -48, -32]\nverdict: first", "correct"),
        (DISTINCT_THREE + "\ncandidate: [1, 1, -1]", "verdict: first", "wrong"),
        (DISTINCT_THREE + "\ncandidate: [1, 2, 2]", "verdict: neither", "correct"),
        (WORKING, "first_error: covariance", "correct"),
        (WORKING, "first_error: eigenvalues", "wrong"),
        (WORKING, "correction: [[11, 6], [6, 6]]", "correct"),
        (WORKING, "correction: [15, 2]", "wrong"),
    ],
)
def test_further_parts(problem, answer, verdict):
    assert last(problem, answer) == verdict


def test_simulated_students_make_every_known_mistake():
    # They work from data. The mistakes that need a change are made in test_what_if.py.
    # Those of steps beyond the recipe are made in test_further_steps.py.
    further = ("vectors-for-loadings", "variance-for-std", "not-squared", "negated-polynomial", "wrong-bar")
    assert {
        "factor-not-squared",
        "change-misread",
        *further,
        *(slip.mistake for slip in SLIPS.values() if slip.mistake),
    } == set(phrasebook().entry("checker/mistakes"))


def test_of_two_equal_eigenvalues_the_second_is_the_wrong_one():
    verdict = check({"covariance": [[11, 6], [6, 6]]}, {"eigenvalues": "15, 15"}).answer["eigenvalues"]
    assert "entry 2" in verdict.message


def test_k_from_ones_own_rounded_shares_is_imprecise_and_no_mistake():
    """Five components have 93.5%, and the shares of two decimals add up to 0.95."""
    problem = {"eigenvalues": [8.1, 3.4, 3.1, 2.5, 1.6, 0.7, 0.6], "threshold": 0.95}
    rounded = {"cumulative": "0.41, 0.58, 0.74, 0.87, 0.95, 0.99, 1.02"}
    assert check(problem, rounded | {"k": 5}).answer["k"].status == "imprecise"
    assert check(problem, rounded | {"k": 7}).answer["k"].status == "wrong"
    assert check(problem, {"k": 5}).answer["k"].mistake == "k-off-by-one"


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        # It is (1.333, −1) over 1.666.
        ({"covariance": [[32, -24], [-24, 18]], "unit": True}, {"pc1": "0.80012, -0.60024"}),
        # The sums are multiplied by 0.1666667.
        ({"data": [[20881], [20910], [19292], [24447], [25236], [22736]]}, {"mean": "22250.33778"}),
        (
            {"covariance": [[8, -4, 0], [-4, 8, 0], [0, 0, 12]]},
            {"pc1": "0.3333, -0.3333, 1", "pc2": "-1.5015, 1.5015, 1"},
        ),
    ],
)
def test_the_decimals_that_are_carried_need_not_be_those_that_are_written(problem, answer):
    assert check(problem, answer).all_correct


def test_after_rounding_has_made_a_tie_no_direction_is_called_wrong_or_earns_a_mark():
    """The discriminant of 0.0000015 has been rounded to 0."""
    problem = {"covariance": [[0.0015, -0.0001], [-0.0001, 0.0003]]}
    report = check(problem, {"eigenvalues": "0.0009, 0.0009", "pc1": "0, 1"})
    assert {one.status for one in report.answer.values()} == {"imprecise"}
