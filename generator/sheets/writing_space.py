"""How many lines a sheet leaves to work each part in."""

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.worked.records import Record, record_of


def rooms(exercise: Exercise) -> dict[str, int]:
    """A part also gets the room of the long steps that it needs and no earlier part has asked.

    This never looks at the solution, so that the room cannot give it away.
    """
    problem, lines = exercise.givens, {}
    had: set[Record] = set()
    for record in map(record_of, exercise.parts):
        needed = {one for one in _all_before(record, problem) if one.is_long} - had | {record}
        lines[record.name] = sum(one.room[problem.dimension > 2] for one in needed)
        had |= needed
    return lines


def _all_before(record: Record, problem: Problem) -> set[Record]:
    earlier = set(map(record_of, record.rests_on(problem)))
    return earlier.union(*(_all_before(one, problem) for one in earlier))
