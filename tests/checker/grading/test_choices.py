import pytest
from checking import SPECTRUM, last

from pcagen.checker.grading.choices import read_choice
from pcagen.checker.support.errors import UnreadableError

EFFECTS = ("neither", "eigenvalues", "direction", "both")
YES_NO = ("yes", "no")
LETTERS = ("a", "b", "c")


@pytest.mark.parametrize(
    ("text", "options", "option"),
    [
        ("Eigenvalues only.", EFFECTS, "eigenvalues"),
        ("PC1 changes", EFFECTS, "direction"),
        ("both: eigenvalues and direction change", EFFECTS, "both"),
        ("no since λ1 = λ2", YES_NO, "no"),
        ("Not unique (a tie)", YES_NO, "no"),
        ("yes, because they are not equal", YES_NO, "yes"),
        ("yes it is", YES_NO, "yes"),
        ("Covariance matrix", ("mean", "covariance", "pc1"), "covariance"),
        ("Principal component 1", ("mean", "covariance", "pc1"), "pc1"),
        ("both (unchanged)", EFFECTS, "neither"),
        ("both: eigenvalues, direction", EFFECTS, "both"),
        ("The eigenvalues change, but PC1 stays.", EFFECTS, "eigenvalues"),
        ("direction (the eigenvalues stay, but PC1 changes)", EFFECTS, "direction"),
        ("yes unique", YES_NO, "yes"),
        ("false, y = 2x", ("true", "false"), "false"),
        ("b. It is the longest.", LETTERS, "b"),
        ("(b)", LETTERS, "b"),
        ("Arrow C", LETTERS, "c"),
        ("a - they rise together", LETTERS, "a"),
        ("first principal component", ("first", "lesser", "neither"), "first"),
    ],
)
def test_a_choice_may_come_with_a_reason(text, options, option):
    assert read_choice(text, options) == option


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("eigenvalues stay, but PC1 changes", EFFECTS),
        ("pc1 stays", EFFECTS),
        ("eigenvalues: same, direction: turns", EFFECTS),
        ("eigenvalues, direction", EFFECTS),
        ("eigenvalues: no", EFFECTS),
        ("direction (unchanged)", EFFECTS),
        ("direction, the eigenvalues too", EFFECTS),
        ("no change", ("true", "false")),
        ("no idea", YES_NO),
        ("yes it is not", YES_NO),
        ("yes, it is not unique", YES_NO),
        ("a contrast", LETTERS),
        ("a, b", LETTERS),
        ("a, b, c", LETTERS),
        ("a, maybe b", LETTERS),
        ("no, actually yes", YES_NO),
        ("nothing, except direction", EFFECTS),
        ("n.a.", YES_NO),
        ("N. A.", ("true", "false")),
        ("...", LETTERS),
    ],
)
def test_words_that_may_turn_a_choice_round_are_not_guessed_at(text, options):
    with pytest.raises(UnreadableError):
        read_choice(text, options)


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("k: 3, since 0.95 meets the threshold", "correct"),
        ("trace: 20 (because 12 + 5 + 3 = 20)", "correct"),
        ("k: 6 because 3 is too few", "wrong"),
        ("k: 3 or 4, because it is close", "unreadable"),
        ("k: because 3", "unreadable"),
        ("k: 3 as well as 4", "unreadable"),
    ],
)
def test_a_number_may_come_with_a_reason_too(answer, status):
    assert last(SPECTRUM, answer) == status
