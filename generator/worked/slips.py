"""Somebody else's working: how it is shown, and where it goes wrong."""

from math import isclose, log10

from pcagen.checker import notation
from pcagen.checker.notation.number import Numeral
from pcagen.checker.questions import question_named
from pcagen.checker.support.errors import UnreadableError
from pcagen.generator.engine import digits
from pcagen.generator.worked.desk import Desk, Working
from pcagen.generator.worked.maths import Maths, atom, grid, joined, row


def as_written(desk: Desk, step: str, text: str) -> Maths | None:
    """Rebuilt from its numbers, since the text may be a user's. None if it is not a value of numbers."""
    if question_named(step).options(desk.problem):
        return None
    try:
        typed = notation.read(text, dimension=desk.features)
    except UnreadableError:
        return None
    entries = [_as_typed(desk, number) for number in typed.numbers]
    if len(typed.extent) == 2:
        width = typed.extent[1]
        return grid([entries[at : at + width] for at in range(0, len(entries), width)])
    return row("(", joined(entries, ", "), ")") if typed.extent else entries[0]


def _as_typed(desk: Desk, number: Numeral) -> Maths:
    if not number.place:
        return desk.write.flat(number.value)
    return atom(digits.fixed(number.value, max(1, round(-log10(number.place)))))


def _divisors(desk: Desk, step: str, text: str) -> tuple[int, ...]:
    """What the sums were divided by, and what they should have been."""
    if step not in ("mean", "covariance") or not desk.problem.data:
        return ()
    right = len(desk.problem.data) if step == "mean" else desk.problem.divide_by
    claimed = max(abs(float(number.value)) for number in notation.read(text, dimension=desk.features).numbers)
    largest = abs(getattr(desk.solution.analysis, step)).max()
    return (round(right * largest / claimed), right) if claimed else ()


def _swaps_shares(desk: Desk, step: str, text: str) -> bool:
    """Are these the cumulative shares in place of the single ones, or the other way round?"""
    other = desk.solution.cumulative if step == "evr" else desk.solution.evr
    claimed = notation.read(text, dimension=desk.features).numbers
    return len(claimed) == len(other) and all(
        isclose(float(number.value), float(share), abs_tol=float(number.place or 1e-9))
        for number, share in zip(claimed, other, strict=True)
    )


def first_error(desk: Desk) -> Working:
    step, mistake = desk.solution.planted
    names = [name for name, _ in desk.problem.working]
    place = names.index(step)
    text = desk.problem.working[place][1]
    return {
        "sound": names[:place],
        "wrong": step,
        "claimed": as_written(desk, step, text),
        "mistake": mistake,
        "divisors": _divisors(desk, step, text) if mistake == "wrong-divisor" else (),
        "swapped": mistake == "wrong-total" and _swaps_shares(desk, step, text),
        "later": names[place + 1 :],
    }
