"""An exercise from a program's own values: lists, numpy arrays, sympy values, or typed text."""

from collections.abc import Iterable, Mapping
from itertools import islice

import numpy as np

from pcagen.checker.exercise_file.reader import read_exercise
from pcagen.checker.exercise_file.tree import Node
from pcagen.checker.model import Exercise
from pcagen.checker.support import limits
from pcagen.checker.support.errors import InputError


def exercise_from(**blocks: object) -> Exercise:
    """Each keyword is a block of an exercise file, such as `problem` or `answer`."""
    for name, block in blocks.items():
        if not isinstance(block, Mapping | None):
            raise InputError.worded("checker/exercise_file.not_a_dict", name=name)
    return read_exercise(Node({name: _node(block, name, 0) for name, block in blocks.items()}, "", 0))


def _node(value: object, place: str, depth: int) -> Node:
    if depth > limits.NESTING:
        raise Node("", place, 0).error("too_deep", limit=limits.NESTING)
    if isinstance(value, Mapping):
        return Node(
            {str(key): _node(item, f"{place}['{key}']", depth + 1) for key, item in value.items()}, place, 0
        )
    # A sympy matrix has no rows to iterate over, and a pandas table iterates over its headings.
    if hasattr(value, "__array__") and not isinstance(value, np.generic):
        array = (
            value.tolist() if hasattr(value, "is_Matrix") and hasattr(value, "tolist") else np.asarray(value)
        )
        value = array[()] if isinstance(array, np.ndarray) else array
    if isinstance(value, Iterable) and not isinstance(value, str):
        items = list(islice(value, limits.NUMBERS_IN_A_VALUE + 1))
        return Node([_node(item, place, depth + 1) for item in items], place, 0)
    return Node(_typed(value), place, 0)


def _typed(value: object) -> str:
    if isinstance(value, complex | np.complexfloating) and not value.imag:
        value = value.real
    return "" if value is None else str(value)
