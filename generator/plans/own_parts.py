"""A teacher's own parts and problems, as a plan states them. They are read as in an exercise file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pcagen.checker.exercise_file.reader import read_exercise
from pcagen.checker.exercise_file.tree import Node
from pcagen.checker.model import Exercise, OwnPart
from pcagen.checker.questions.by_hand import MOST, name_of
from pcagen.checker.support import limits
from pcagen.checker.support.errors import InputError, located
from pcagen.generator.formats import own_text
from pcagen.generator.plans.options import Stated, placed


def read_parts(listed: Stated) -> tuple[OwnPart, ...]:
    node = _node(listed)
    parts = tuple(read_exercise(node._replace(value={"extra": node})).extra.values()) if node.value else ()
    for item in node.value if isinstance(node.value, list) else ():
        for name, text in item.entries("block").items():
            if name != "marks":
                with located(text.source):
                    own_text.check(text.text(name).strip())
    return parts


def read_written(exercise: Stated) -> Exercise:
    return read_exercise(_node(exercise))


def check_texts(exercise: Exercise) -> None:
    for name, part in exercise.extra.items():
        with located(name):
            own_text.check(part.markdown)
            own_text.check(part.solution)


def with_parts(exercise: Exercise, further: Sequence[OwnPart]) -> Exercise:
    """They come after the own parts that it has."""
    if not further:
        return exercise
    parts = (*exercise.extra.values(), *further)
    extra = {name_of(position): part for position, part in enumerate(parts, 1)}
    if len(extra) > MOST:
        raise InputError(f"A problem has more than {MOST} parts under 'extra'.", "Split it.")
    return replace(exercise, extra=extra)


def _node(stated: Stated, depth: int = 0) -> Node:
    value, place = stated
    if depth > limits.NESTING:
        raise Node("", place, 0).error("too_deep", limit=limits.NESTING)
    if isinstance(value, Mapping):
        return Node({str(key): _node(placed(one, place), depth + 1) for key, one in value.items()}, place, 0)
    if isinstance(value, list | tuple):
        return Node([_node(placed(item, place), depth + 1) for item in value], place, 0)
    return Node("" if value is None else str(value), place, 0)
