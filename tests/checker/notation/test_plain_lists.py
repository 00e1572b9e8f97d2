"""The short way for plain lists must give what the whole grammar gives."""

import random

import pytest

from pcagen.checker import notation
from pcagen.checker.notation.plain_lists import plain_numbers
from pcagen.checker.support.errors import UnreadableError

ENTRIES = (
    *("0", "7", "-12", "007", "1000", "0.50", "-0.0", "1.750", "33/2", "-4/5", "sqrt(2)", "-2*sqrt(5)/5"),
    *("(7+sqrt(13))/2", "-(1-sqrt(5))/(2*sqrt(4))", "1/2/3", "1-2", "(3)", "1/0", "(1", "2)", "9" * 50),
    *("1.", ".5", "1,5", "1 2", "2sqrt(3)", "0.5/2", "1/-2", "1+", "", "x", "[1]", "1e3", "5%"),
)


def typed(chance, depth):
    if not depth:
        return chance.choice(ENTRIES[: chance.choice((17, 17, 17, None))])
    items = [typed(chance, depth - 1) for _ in range(chance.choice((1, 2, 2, 2, 2, 3)))]
    return "[" + chance.choice((", ",) * 12 + (",", " ", "; ")).join(items) + "]"


def outcome(text, wanted, options):
    try:
        return repr(notation.read(text, lambda one: wanted in (None, len(one.numbers)), **options))
    except UnreadableError as error:
        return str(error)


def test_the_short_way_changes_no_reading(monkeypatch):
    chance = random.Random(5)
    flags = ("large", "combination", "decimal_comma")
    cases = [
        (
            typed(chance, chance.choice((0, 1, 1, 2, 2, 3))),
            chance.choice((None, None, 1, 2, 4)),
            {"dimension": 2} | {flag: chance.random() < 0.5 for flag in flags},
        )
        for _ in range(1500)
    ]
    assert 500 < sum(plain_numbers(text) is not None for text, _, _ in cases) < 1000
    short = [outcome(*case) for case in cases]
    monkeypatch.setattr(notation, "plain_numbers", lambda text: None)
    assert short == [outcome(*case) for case in cases]


@pytest.mark.parametrize("text", ["[[1, 2], [3]]", "[1, 2] ", "[1, 2]/sqrt(5)", "[1], [2]", "[]", "[", ""])
def test_other_text_is_left_to_the_grammar(text):
    assert plain_numbers(text) is None
