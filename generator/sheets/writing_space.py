"""How many lines a sheet leaves to work each part in."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from pcagen.checker.model import Exercise
from pcagen.generator.worked.records import Record, record_of

# Nobody in a hall has paper of their own, so an exam leaves more room than homework does: so many times as
# much with two features, and with more.
_IN_A_HALL = (1.5, 2)
# The question, its room and its box must fit on one page.
_MOST_LINES = 24


class Space(NamedTuple):
    """In lines."""

    room: int
    box: int = 0


def spaces(exercise: Exercise, exam: bool) -> dict[str, Space]:
    if not exam:
        return {step: Space(lines) for step, lines in rooms(exercise).items()}
    return {step: _in_a_hall(exercise, record_of(step), lines) for step, lines in rooms(exercise).items()}


def _in_a_hall(exercise: Exercise, record: Record, lines: int) -> Space:
    """The box follows from the question's form alone, so it gives nothing away."""
    problem, question = exercise.givens, record.question
    if question.is_by_hand:
        return Space(0, min(ceil(_IN_A_HALL[0] * lines), _MOST_LINES))
    room = ceil(_IN_A_HALL[problem.dimension > 2] * lines)
    rows = {"choice": 0, "square": problem.dimension + 1, "table": (problem.rows or problem.dimension) + 1}
    # A correction may be a number or a whole table.
    form = "table" if question.is_about_working and not question.choices else question.form
    box = min(rows.get(form, 2), _MOST_LINES // 2)
    return Space(min(room, _MOST_LINES - box), box)


def rooms(exercise: Exercise) -> dict[str, int]:
    """A part also gets the room of the long steps that it needs and no earlier part has asked.

    This never looks at the solution, so that the room cannot give it away.
    """
    problem, lines = exercise.givens, {}
    had: set[Record] = set()

    def newly_needed(record: Record) -> Iterator[Record]:
        had.add(record)
        for earlier in map(record_of, record.rests_on(problem)):
            if earlier not in had:
                yield earlier
                yield from newly_needed(earlier)

    for record in map(record_of, exercise.parts):
        needed = [record, *(one for one in newly_needed(record) if one.is_long)]
        lines[record.name] = sum(one.lines(exercise) for one in needed)
    return lines
