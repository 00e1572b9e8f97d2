import pytest
from checking import CLOUD, TIE, report

THREE_POINTS = "data: [[2, 10, 1], [8, 24, 13], [20, 26, 1]]"
PRINTED = "covariance: [[44, 40, 20], [40, 76, 40], [20, 40, 48]]\neigenvalues: [252]\npc1: [1, 2, 2]"


def statuses(verdicts):
    return {name: verdict.status for name, verdict in verdicts.items()}


def test_the_broken_lesson_is_explained_with_the_right_values():
    audit = report(THREE_POINTS, claims=PRINTED)
    said = {name: verdict.message for name, verdict in audit.claims.items()}
    assert audit.broken
    assert "[[84, 66, -12], [66, 76, 24], [-12, 24, 48]]" in said["covariance"]
    assert "rank is 3, but 3 points allow at most 2" in said["covariance"]
    assert "252 cannot be an eigenvalue: it exceeds the trace, 208" in said["eigenvalues"]
    assert "Cu = [192, 266, 132] is no multiple of u = [1, 2, 2]" in said["pc1"]
    assert "[164, 272, 196]" in said["pc1"]


def test_an_answer_to_a_broken_problem_is_never_wrong():
    audit = report(THREE_POINTS, answer="mean: [10, 20, 5]\npc1: [1, 2, 2]", claims=PRINTED)
    assert statuses(audit.answer) == {"mean": "correct", "pc1": "ungraded"}
    assert audit.score == audit.max_score


def test_later_claims_are_traced_to_the_first_wrong_one():
    audit = report(CLOUD, claims="covariance: [[8.8, 4.8], [4.8, 4.8]]\neigenvalues: [12, 1.6]\npc1: [3, 2]")
    assert statuses(audit.claims) == {"covariance": "wrong", "eigenvalues": "follows", "pc1": "correct"}
    assert "wrong divisor" in audit.claims["covariance"].message
    assert "follows from the wrong covariance. " in audit.claims["eigenvalues"].message
    assert "[15, 2]" in audit.claims["eigenvalues"].message


@pytest.mark.parametrize(
    ("problem", "claims", "holds"),
    [
        (CLOUD, "pc1: [0.8, 0.6]\neigenvalues: [15]\nevr: 0.9", True),
        (CLOUD, "evr: [0.882..., 0.117...]", True),
        (CLOUD, "eigenvalues: λ2 = 2", True),
        (CLOUD, "eigenvalues: [2]", False),
        (CLOUD, "scores: [-6.379, 0.277, ...]", True),
        (CLOUD, "scores: [6.379, 0.277, ...]", False),
        (TIE, "scores: [0.6, -0.6, 0.8]", True),
        ("covariance: [[5, 1], [1, 2]]", "eigenvalues: 0.5*(7 + sqrt(17)), 0.5*(7 - sqrt(17))", False),
        ("covariance: [[1, 0.8018733], [0.80187331, 1]]", "eigenvalues: [1.80187, 0.19813]", True),
        ("eigenvalues: [4.23, 0.24, 0.08, 0.02]", "evr: [0.9246, 0.0531, 0.0171, 0.0052]", True),
        ("eigenvalues: [4.23, 0.24, 0.08, 0.02]", "evr: [0.9146, 0.0631, 0.0171, 0.0052]", False),
        ("eigenvalues: [2.7295, 0.2705, -1.2e-12]", "trace: 3", True),
        ("covariance: [[1.67, 3.33], [3.33, 6.67]]", "determinant: 0", True),
        ("data: [[70,175,30],[80,182,41],[55,160,25]]", "mean: [68.33, 172.33, 32]", True),
        ("eigenvalues: [500,300,200,50]", "trace: 1050", True),
        (CLOUD, "pc1: [0.836, 0.549]", False),
        (TIE, "pc1: [1, 0]\npc2: [1, 1]", True),
        ("covariance: [[4, 2], [2, 3]]", "eigenvalues: [6, 1]", True),
        ("covariance: [[4, 1], [1, 3]]", "correlation: [[1, 0], [0, 1]]", False),
        ("covariance: [[16, 10], [10, 25]]", "eigenvalues: [31.47, 9.53]\npc1: [.646412, 1]", True),
    ],
)
def test_claims_may_be_coarse_or_partial_but_not_wrong(problem, claims, holds):
    assert report(problem, claims=claims).broken is not holds


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        ("covariance: [[1, 2, 3], [2, 5, 6]]", "2 × 3"),
        ("covariance: [[4, 2.5], [2.6, 3]]", "row 1, column 2 is 2.5, but row 2, column 1 is 2.6"),
        ("covariance: [[1, 2], [2, 1]]", "negative eigenvalue -1"),
        ("covariance: [[1, 1.1], [1.1, 1]]", "negative eigenvalue -0.1"),
        ("covariance: [[0.1, 0.2], [0.2, 0.1]]", "negative eigenvalue -0.1"),
        ("covariance: [[-1, 0], [0, 1]]", "variance of feature 1"),
        ("covariance: [[0, 1], [1, 0]]", "negative eigenvalue"),
        ("eigenvalues: [3, -1]", "-1 is negative"),
        ("eigenvalues: [0, 0]", "no variance"),
        ("data: [[1, 2]]", "one sample"),
        ("data: [[1, 2], [1, 2]]", "Nothing varies"),
        ("data: [[1, 2], [3, 2]]\nstandardize: true", "Feature 2 is constant"),
        ("eigenvalues: [3, 1]\nthreshold: 95", "threshold is 95"),
        ("eigenvalues: [3, 1]\nthreshold: 0", "threshold is 0"),
    ],
)
def test_faults_in_the_givens(problem, words):
    audit = report(problem, answer="trace: 77", claims="eigenvalues: [1, 1]")
    assert words in audit.faults[0]
    assert audit.broken
    assert audit.answer["trace"].status == "ungraded"


def test_a_negative_eigenvalue_that_rounding_explains_is_no_fault():
    assert report("covariance: [[0.33, 0.67], [0.67, 1.33]]", claims="eigenvalues: [1.67, 0]").all_correct
