"""Powers of ten, decorated labels, printed tables and full-width punctuation."""

import random

import pytest
from checking import CLOUD, last, report

from pcagen.checker import notation

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
POWERS = [
    "{m}*10^{e}",
    "{m} * 10^({e})",
    "{m}*10**{e}",
    "{m}×10{s}",
    "{m} x 10{s}",
    "{m} X 10^{e}",
    "{m}·10{s}",
    r"{m} \times 10^{{{e}}}",
    r"{m}\cdot10^{{{e}}}",
    "10^{e} * {m}",
    "({m})(10^{e})",
    "{m}*^{e}",
    "{m} E{e:+}",
    "{m}＊10＾{e}",
]


@pytest.mark.parametrize("form", POWERS)
def test_a_power_of_ten_is_as_precise_as_an_exponent(form):
    chance = random.Random(13)
    for digits in ("4.2", "4", "0.5", "1.0", "2.50", "-1.25", "9.999"):
        exponent = chance.choice([-9, -3, -1, 2, 4])
        typed = form.format(m=digits, e=exponent, s=str(exponent).translate(SUPERSCRIPTS))
        ours, (theirs,) = (
            notation.read(f"[{typed}, {typed}]").numbers,
            notation.read(f"{digits}e{exponent}").numbers,
        )
        assert [(one.value, one.form) for one in ours] == [(theirs.value, theirs.form)] * 2, typed
        assert ours[0].place == pytest.approx(theirs.place, rel=1e-14), typed


@pytest.mark.parametrize(
    ("typed", "value"), [("1/2*10^3", 500), ("2^3*10^2", 800), ("4.2/10^3", 0.0042), ("10^2*10^-3", 0.1)]
)
def test_a_power_of_ten_keeps_the_order_of_operations(typed, value):
    assert float(notation.read(typed).numbers[0].value) == value


# In CLOUD the covariance matrix is [[11, 6], [6, 6]], with the eigenvalues 15 and 2, and PC1 is (3, 2).
SCORES = ["6.3791", "-0.2774", "0.0000", "-3.6056", "-2.4962"]
SECOND = ["0.5547", "-2.2188", "0.0000", "0.0000", "1.6641"]


def printed(heading, titles, *columns):
    rows = ("  ".join(cells) for cells in zip(titles, *columns, strict=True))
    return "\n  " + "\n  ".join([heading, *rows])


@pytest.mark.parametrize(
    "answer",
    [
        "pc1: Y1 = e1'X = 0.832X1 + 0.555X2",
        "pc1: e1' = [0.832, 0.555]",
        "pc1: e′₁ = (3, 2)",
        "pc1: ŷ₁ = ê₁′x = 0.832x₁ + 0.555x₂",
        "pc1: y_1 = 0.832x_1^* + 0.555x_2^*",
        "pc1: y1* = 0.832 x1* + 0.555 x2*",
        "pc1: 0.832 x1' + 0.555 x2'",
        "pc1: x1*0.832 + x2*0.555",
        "pc1: 0.832(x1 - x̄1) + 0.555(x2 - x̄2)",
        "pc1: 0.832(X1 - μ1) + 0.555(X2 - μ2)",
        "pc1: 0.832x̃₁ + 0.555x̃₂",
        "pc1: u_1^T = (3, 2)",
        "pc1: v⁽¹⁾ = (3, 2)",
        r"pc1: \boldsymbol w_1=(3,2)/\sqrt{13}",
        r"pc1: \hat{\mathbf{e}}_1^{\prime} = (3, 2)",
        r"pc1: \mathbf{v}^{(1)} = (3, 2)",
        r"pc1: {\bf a}_1^\top \mathbf x = 0.832\tilde x_1 + 0.555\tilde{x}_{2}^{\ast}",
        r"eigenvalues: \hat\lambda_2 = 2, \hat{\lambda}_1 = 15",
        "eigenvalues: λ2* = 2, λ1* = 15",
        "eigenvalues: Var(Y1) = λ1 = 15, Var(Y2) = λ2 = 2",
        "trace: λ1 + λ2 = 11 + 6 = 17",
        "determinant: |C| = 30",
        "covariance: X'X/(n-1) = [[11, 6], [6, 6]]",
        "evr: λ2/(λ1 + λ2) = 2/17, λ1/(λ1 + λ2) = 15/17",
        r"evr: \frac{\lambda_1}{\lambda_1 + \lambda_2} = 0.882",
        "evr: Proportion of Variance 0.8824 0.1176",
        "evr:\n    PC1 PC2\n  Proportion of Variance 0.8824 0.1176",
        "cumulative: Cumulative Proportion  0.8824 1.0000",
        "evr:\n  PC1 PC2\n  0.8824 0.1176",
        "evr:\n  PC2 0.1176\n  PC1 0.8824",
        "pc1: PC1 0.832 0.555",
        "pc1:\n  PC1\n  sepal length 0.832\n  sepal width 0.555",
        "covariance:\n  0 1\n  0 11.0 6.0\n  1 6.0 6.0",
        "covariance:\n  0 1\n  a 11.0 6.0\n  b 6.0 6.0",
        "projected:" + printed("PC1 PC2", "12345", SCORES, SECOND),
        "projected:" + printed("PC1 PC2", "01234", SCORES, SECOND) + "\n\n  [5 rows x 2 columns]",
        "projected:" + printed("Comp.1 Comp.2", ["New York", "Ohio", "a", "b", "c"], SCORES, SECOND),
        "projected:" + printed("", "12345", SCORES, SECOND),
        "scores:" + printed("", "01234", SCORES) + "\n  Name: PC1, dtype: float64",
        "scores:" + printed("PC1", "12345", SCORES),
        "scores:\n  1 2 3 4 5\n  " + " ".join(SCORES),
        "pc1: 0.832 X1c + 0.555 X2c",
        "pc1: u1 = v1/||v1|| = (0.832, 0.555)",
        "pc1: v_{λ=15} ∝ (3, 2)",
        "covariance: S_{n-1} = (1/4) X'X = [[11, 6], [6, 6]]",
        "covariance:\n  größe a-b (cm)\n  größe 11 6\n  a-b (cm) 6 6",
        "eigenvalues:\n  comp 1 15.0\n  comp 2 2.0",
        "eigenvalues:\n  0 15\n  1 2\n  dtype: int64",
        "evr: Proportion of Variance: 0.8824 0.1176",
        "evr: % of variance 88.24 11.76",
        "evr: explained_variance_ratio_ = [0.882, 0.118]",
        "projected:" + printed("PC1 PC2", ["Hornet 4 Drive", "Duster 360", "a", "b", "c"], SCORES, SECOND),
        "projected:" + printed("PC1 PC2", ["1:", "2:", "3:", "4:", "5:"], SCORES, SECOND),
        "pc1：（３，２）。",
        "pc1: 【3、2】／√13",
        "pc1: （－0。832；－0．555）",
        "trace＝17",
        "unique: ｙｅｓ。",
        "evr: 88.2％，11.8％",
        "eigenvalues: λ１＝15，λ２＝2",
    ],
)
def test_a_right_answer_is_read(answer):
    assert last(CLOUD, answer) == "correct"


@pytest.mark.parametrize(
    "answer",
    [
        "trace: less than 17",
        "trace: minus 17",
        "trace: t ≠ 17",
        "trace: 2 λ1 = 17",
        "trace: 5 + λ2 = 17",
        "trace: sqrt5 = 17",
        "pc1: Y1 = X1 - X2 = 0.832X1 + 0.555X2",
        "pc1:\n  1 3\n  2 2",
        "evr: λ2/(λ1 + λ2) = 0.882",
        "evr:\n  PC2 0.8824\n  PC1 0.1176",
        "covariance:\n  1 11 6\n  2 6 6",
        "projected:" + printed("PC1 PC2", "21345", SCORES, SECOND),
    ],
)
def test_no_number_or_word_that_may_count_is_dropped(answer):
    assert last(CLOUD, answer) not in ("correct", "follows")


def test_numbers_that_count_are_values_where_the_shape_needs_them():
    assert report("data:\n  x y\n  1 2\n  2 4\n  3 7").exercise.problem.data == ((1, 2), (2, 4), (3, 7))
    assert report("data:\n  x y\n  1 5 2\n  2 6 4\n  3 9 7").exercise.problem.data == ((5, 2), (6, 4), (9, 7))
    assert report("data:\n  My plants\n  a 7 5 2\n  b 9 6 4").exercise.problem.dimension == 3
    assert report("data:\n  1 5.5 2.5\n  2 6.5 4.5").exercise.problem.dimension == 3
    assert last("covariance: [[1, 2], [2, 5]]", "covariance:\n  The matrix\n  1 2\n  2 5") == "correct"


def test_a_whole_summary_asks_for_one_row():
    rows = "Standard deviation 3.873 1.414\n  Proportion of Variance 0.8824 0.1176"
    assert "only the row" in report(CLOUD, f"evr:\n  PC1 PC2\n  {rows}").answer["evr"].message
