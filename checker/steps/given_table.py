"""Whoever takes PC1 wrongly from a table of eigenvectors takes the other components in the same way."""

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Array, floats
from pcagen.checker.comparing.comparers import FAR
from pcagen.checker.steps.components import component, rounded_length
from pcagen.checker.steps.work import Work, fixed, stacked

# The table's order and the smallest eigenvalue first may begin with the same row, so each gets a route.
HABITS = (0, 1)


class Taken(NamedTuple):
    # The components as the writer multiplies by them, in columns.
    axes: Array
    # The true rank of the eigenvalue that stands beside each.
    ranks: list[int]


def taken_like_pc1(work: Work, habit: int) -> Taken | None:
    return next(islice(_habits(work), habit, None), None)


def _habits(work: Work) -> Iterator[Taken]:
    """The orders, layouts and lengths that give the wrong PC1 that was written."""
    problem, written = work.problem, work.written.get(component(0))
    if not (problem.components and written and written.source):
        return
    table, right, typed = floats(problem.components), problem.component_order, written.value[:, 0]
    layouts = [table, table.T] if len(table) == problem.dimension else [table]
    orders = dict.fromkeys(map(tuple, (right, sorted(right), right[::-1])))
    for layout, order, power in product(layouts, orders, (1, 0, 2)):
        first, *rest = layout[list(order)]
        first = first / np.linalg.norm(first) ** power
        if min(np.linalg.norm(typed - sign * first) for sign in (1, -1)) < FAR * np.linalg.norm(first):
            others = (_over_length(work, fixed(vector), power) for vector in rest)
            yield Taken(stacked([work[component(0)], *others], axis=1), [right.index(row) for row in order])


def _over_length(work: Work, vector: Array, power: int) -> Array:
    return work.rounded(work.over_length(vector, rounded_length(work, vector) ** power))
