"""Numbers as text."""

from pcagen.checker.support.display import show


def test_a_small_value_survives_a_huge_neighbor():
    assert show([4.302e17, 130.86, 0]) == "[4.302e+17, 130.86, 0]"


def test_what_is_left_of_a_cancelled_sum_is_zero():
    assert show([0.1 + 0.2 - 0.3, 1e-17], terms=[0.6, 1e-17]) == "[0, 1e-17]"
