"""Somebody else's working: how it is shown, where it goes wrong, and its correction."""

from math import isclose, log10

from pcagen.checker import notation
from pcagen.checker.analysis import floats
from pcagen.checker.notation.number import Numeral
from pcagen.checker.questions import question_named
from pcagen.checker.questions.find_error import first_error
from pcagen.checker.support.errors import UnreadableError
from pcagen.generator.engine import Solution, Value, digits
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import Equation, Maths, atom, grid, joined, row
from pcagen.generator.worked.record import ChoiceRecord, Record, record_of
from pcagen.templates.escaping import Markdown, as_markdown


def as_written(desk: Desk, step: str, text: str) -> Maths | None:
    """The text may be a user's, so it is rebuilt from its numbers. It is None unless it holds numbers."""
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


def _divisors(desk: Desk, wrong: Record, text: str) -> tuple[int, ...]:
    """What the sums were divided by, and what they should have been."""
    right = wrong.divisor(desk.problem)
    if right is None:
        return ()
    claimed = max(abs(float(number.value)) for number in notation.read(text, dimension=desk.features).numbers)
    largest = abs(floats(wrong.question.right_answer(desk.solution.analysis))).max()
    return (round(right * largest / claimed), right) if claimed else ()


def _is_confused(desk: Desk, wrong: Record, text: str) -> bool:
    """Are these the values of the step that it is easily taken for?"""
    other = wrong.confused_with(desk.solution)
    claimed = notation.read(text, dimension=desk.features).numbers
    return len(claimed) == len(other) and all(
        isclose(float(number.value), float(share), abs_tol=float(number.place or 1e-9))
        for number, share in zip(claimed, other, strict=True)
    )


def _wrong_step(solution: Solution) -> Record:
    return record_of(first_error(solution.analysis)[0])


class FirstError(ChoiceRecord, family="first_error"):
    room, lesson = (6, 8), "find-error"

    def value(self, solution: Solution) -> str:
        return _wrong_step(solution).name

    def label(self, desk: Desk, option: str) -> Markdown:
        return Markdown(as_markdown(desk.wording.step_name(option)))

    def shown_after(self, desk: Desk) -> list[str]:
        claimed = [name for name, _ in desk.problem.working]
        return claimed[: claimed.index(self.value(desk.solution)) + 1]

    def explain(self, desk: Desk) -> Facts:
        name, mistake = first_error(desk.solution.analysis)
        wrong, names = record_of(name), [name for name, _ in desk.problem.working]
        place = names.index(name)
        text = desk.problem.working[place][1]
        return {
            "sound": names[:place],
            "wrong": name,
            "may_flip": wrong.step.any_sign or wrong.step.is_direction,
            "claimed": as_written(desk, name, text),
            "mistake": mistake,
            "divisors": _divisors(desk, wrong, text) if mistake == "wrong-divisor" else (),
            "swapped": mistake == "wrong-total" and _is_confused(desk, wrong, text),
            "later": names[place + 1 :],
        }


class Correction(Record, family="correction"):
    room, has_own_typing = (3, 3), True

    def value(self, solution: Solution) -> Value:
        return _wrong_step(solution).value(solution)

    def shown_after(self, desk: Desk) -> list[str]:
        return [FirstError.family]

    def left_side(self, desk: Desk) -> Maths:
        """It has no symbol, because the wrong step differs between the versions of a marking scheme."""
        return atom("")

    def stated(self, desk: Desk, *working: Maths) -> list[Equation]:
        return _wrong_step(desk.solution).stated(desk)
