"""One misreading of a table of components costs one step."""

import pytest
from checking import report

# PC1 is (2, 1, 2)/3, PC2 is (1, 2, −2)/3, and the centered point is (5, −1, 4).
TABLE = """eigenvalues: [4, 9, 36]
components: [[2, -2, -1], [1, 2, -2], [2, 1, 2]]
mean: [8, 7, 5]
point: [13, 6, 9]
unit: true
keep: 2"""


def statuses(**answer):
    text = "\n".join(f"{step}: {value}" for step, value in answer.items())
    return [verdict.status for verdict in report(TABLE, text).answer.values()]


@pytest.mark.parametrize(
    "answer",
    [
        {"pc1": [2, 1, 2], "new_scores": [17, -5], "new_reconstruction": [37, 14, 49], "new_error": 64},
        {"pc1": "[2/9, 1/9, 2/9]", "new_scores": "[17/9, -5/9]", "new_error": "64/81"},
        {
            "pc1": "[2/3, -2/3, -1/3]",
            "loadings": "[[4/3, 1, 4], [-4/3, 2, 2], [-2/3, -2, 4]]",
            "communalities": "[25/9, 52/9, 40/9]",
            "retained": "13/49",
        },
        {"pc1": [2, 1, 2], "communalities": [153, 72, 180]},
        {"pc1": "[-1/3, -2/3, 2/3]", "new_scores": "[5/3, -8/3]"},
    ],
    ids=["not scaled", "over squared lengths", "in the table's order", "no loadings shown", "columns"],
)
def test_the_other_components_may_be_taken_as_pc1_was(answer):
    assert statuses(**answer) == ["wrong"] + ["follows"] * (len(answer) - 1)


def test_another_mistake_in_pc2_does_not_follow():
    assert statuses(pc1=[2, 1, 2], new_scores="[17, -5/9]") == ["wrong", "wrong"]
    assert statuses(pc1="[2/3, 1/3, 2/3]", new_scores="[17/3, -5]") == ["correct", "wrong"]


@pytest.mark.parametrize(
    ("scores", "rebuilt"),
    [("[17/3, 11/3]", "[13, 34/3, 101/9]"), ("[5.667, -1.443]", "[11.361, 8.056, 9.611]")],
    ids=["PC2 copied as (1, 2, 2)", "its squared length taken as 12"],
)
def test_a_slip_in_a_component_that_was_not_asked_is_inferred(scores, rebuilt):
    assert statuses(new_scores=scores, new_reconstruction=rebuilt) == ["wrong", "follows"]
    assert statuses(new_scores=scores, new_reconstruction=[13, 8, 11]) == ["wrong", "wrong"]
