"""The values of a key, read back from its own text. That is much quicker than solving again."""

from functools import lru_cache

from pcagen.checker import notation
from pcagen.checker.analysis import Array, floats
from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.generator.engine import solve
from pcagen.generator.worked.records import Record, record_of


def key_value(exercise: Exercise, step: str) -> Array | str:
    """For a choice it is the right option."""
    text = exercise.answer[step]
    return text if question_named(step).choices else _read(text).copy()


# The marking scheme and the marking page read the same texts.
@lru_cache(maxsize=16384)
def _read(text: str) -> Array:
    typed = notation.read(text)
    return floats([float(number.value) for number in typed.numbers]).reshape(typed.shape)


def as_asked(value: Array, exercise: Exercise, step: str) -> Array:
    """Without the entries that the key holds and the question leaves out."""
    return floats(value[0]) if record_of(step).asks_first_only and not exercise.givens.working else value


def tied_parts(exercise: Exercise) -> set[str]:
    """Those that rest on a component which is not the only right one."""
    analysis = solve(exercise.givens).analysis

    def is_tied(record: Record) -> bool:
        if record.spans_ties:
            return any(map(analysis.is_tied, range(exercise.givens.component_count)))
        return record.tied_component is not None and analysis.is_tied(record.tied_component)

    return {step for step in checked_parts(exercise) if is_tied(record_of(step))}


def checked_parts(exercise: Exercise) -> list[str]:
    return [step for step in exercise.parts if not question_named(step).is_by_hand]
