"""A new point: treated as the data were, projected, and rebuilt."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from pcagen.checker.analysis import Array, floats
from pcagen.checker.comparing.comparers import ANY_SIGN
from pcagen.checker.steps import mistakes, needs
from pcagen.checker.steps.components import (
    NOT_NORMALIZED,
    SQUARED_LENGTH,
    component,
    directions,
    first_components,
    unit_component,
    whole_multiple,
)
from pcagen.checker.steps.given_table import HABITS, taken_like_pc1
from pcagen.checker.steps.moments import COVARIANCE, MEAN, STD
from pcagen.checker.steps.projection import SCORES
from pcagen.checker.steps.slips import with_one_entry_moved
from pcagen.checker.steps.step import Earlier, Mistake, Step
from pcagen.checker.steps.work import Quantity, Work, fixed, truth


def _offset(work: Work) -> Array:
    return fixed(work.problem.point) - work[MEAN]


def _placed(work: Work, offset: Array, power: int = 1) -> Array:
    return floats(offset / work[STD] ** power) if work.problem.standardize else offset


def _without_the_mean(work: Work) -> Iterator[Earlier]:
    kept: Earlier = {COVARIANCE: work.unrounded(COVARIANCE)} if work.problem.data else {}
    yield {MEAN: 0 * work.unrounded(MEAN), **kept}


def _with_power(name: str, power: int) -> Mistake:
    """The deviations enter with the wrong power."""
    return Mistake(
        name,
        lambda work: [_placed(work, _offset(work), power)] if work.problem.standardize else [],
        is_carried=True,
    )


NEW_CENTERED = Step(
    "new_centered",
    (lambda work: _placed(work, _offset(work)),),
    order=1705,
    form="features",
    rests_on=lambda problem: [MEAN, STD] if problem.standardize else [MEAN],
    needs=needs.NEW_POINT,
    mistakes=(
        Mistake("not-centered", lambda work: [_placed(work, fixed(work.problem.point))], is_carried=True),
        _with_power("not-standardized", 0),
        _with_power("variance-for-std", 2),
    ),
    is_trivial=lambda value, right: not value.any() and right.any(),
)


def _distance(work: Work) -> float:
    return float(np.linalg.norm(work.value(NEW_CENTERED)))


NEW_SCORE = Step(
    "new_score",
    (lambda work: work.total(work[NEW_CENTERED] * work[unit_component(0)]),),
    order=1710,
    form="number",
    comparer=ANY_SIGN,
    rests_on=lambda problem: first_components(1),
    needs=(*needs.NEW_POINT, needs.UNIQUE_PC1),
    mistakes=(NOT_NORMALIZED, SQUARED_LENGTH, Mistake("not-centered", _without_the_mean)),
    scale=_distance,
    signed_as=SCORES,
)

# Whether the writer takes each kept component as the key does (1), or turned round (−1).
_SIGNS = Quantity("signs", (lambda work: fixed(np.ones(work.problem.keep)),))


def _signs_between(first: Array, second: Array) -> Array:
    """For each column, whether the two point the same way."""
    return fixed(np.where((first * second)[..., 0].sum(axis=0) < 0, -1, 1))


def _scores(work: Work) -> Array:
    axes = directions(work, work.problem.keep)
    if _SIGNS in work.written:
        axes = axes * _signs_between(axes, directions(truth(work.analysis), work.problem.keep)) * work[_SIGNS]
    return work.total(work[NEW_CENTERED][:, None] * axes)


def _scores_like_pc1(work: Work, habit: int) -> Array | None:
    taken = taken_like_pc1(work, habit)
    return work.total(work[NEW_CENTERED][:, None] * taken.axes[:, : work.problem.keep]) if taken else None


def _slips_in_a_component(work: Work, typed: Array) -> Iterator[Earlier]:
    """One that was not shown has lost a weight's sign, or its squared length is a few units off."""
    for step in first_components(work.problem.keep):
        if step not in work.written:
            vector = work.value(unit_component(step.rank))
            yield {unit_component(step.rank): with_one_entry_moved(vector, -2 * vector[:, None])}
            if not step.is_given(work.problem):
                square = (whole_multiple(vector) ** 2).sum()
                others = square + floats([miss for miss in (-3, -2, -1, 1, 2, 3) if square + miss > 0])
                yield {unit_component(step.rank): vector[:, None] * np.sqrt(square / others)}


def _best_fitting_signs(work: Work, typed: Array) -> Earlier:
    """A component may point either way. A given one keeps its sign, unless the writer has turned it round."""
    true, keep = truth(work.analysis), work.problem.keep
    right = true.value(NEW_SCORES)[: len(typed)]
    turned = np.pad(typed * right < 0, (0, keep - len(typed)))
    if work.problem.components:
        turned &= _signs_between(directions(work, keep), directions(true, keep))[:, 0] < 0
    return {_SIGNS: fixed(1 - 2 * turned)} if turned.any() else {}


def _on_other_components(work: Work) -> Iterator[Earlier]:
    """They are taken in the order of their table, or from the smallest eigenvalue up."""
    ranks = list(range(work.problem.component_count))
    as_listed = np.argsort(work.problem.component_order).tolist() or ranks
    for order in (as_listed, ranks[::-1]):
        if order != ranks:
            yield {component(rank): work.unrounded(component(other)) for rank, other in enumerate(order)}


NEW_SCORES: Step = Step(
    "new_scores",
    (_scores, *(partial(_scores_like_pc1, habit=habit) for habit in HABITS)),
    order=1720,
    form="kept",
    rests_on=lambda problem: [*first_components(problem.keep), NEW_CENTERED],
    needs=(*needs.NEW_POINT, needs.KEPT_ARE_UNIQUE),
    mistakes=(NOT_NORMALIZED, SQUARED_LENGTH, Mistake("wrong-component", _on_other_components)),
    scale=_distance,
    slips=_slips_in_a_component,
    free_choices=_best_fitting_signs,
)


def _projection(work: Work, own_signs: bool = False, axes: Array | None = None) -> Array:
    """The nearest point that the kept components reach from the mean, in the units of the analysis."""
    axes = directions(work, work.problem.keep) if axes is None else axes[:, : work.problem.keep]
    worked = work.total(work[NEW_CENTERED][:, None] * axes)
    if NEW_SCORES not in work.written:
        return work.total(axes * work.rounded(worked), axis=1)
    scores = work[NEW_SCORES]
    # The writer's scores may run against the writer's components.
    return work.total(
        axes * scores * (1 if own_signs else _signs_between(scores[None], worked[None])), axis=1
    )


def _restored(work: Work, projection: Array) -> Array:
    return floats(
        (work.rounded(projection * work[STD]) if work.problem.standardize else projection) + work[MEAN]
    )


def _with_a_lost_sign(work: Work) -> Array | None:
    is_wrong = NEW_SCORES in work.written and work.written[NEW_SCORES].source
    return _restored(work, _projection(work, own_signs=True)) if is_wrong else None


def _rebuilt_like_pc1(work: Work, habit: int) -> Array | None:
    taken = taken_like_pc1(work, habit)
    return _restored(work, _projection(work, axes=taken.axes)) if taken else None


def _left_standardized(work: Work) -> Iterator[Array]:
    if work.problem.standardize:
        yield from (_projection(work), _projection(work) + work[MEAN])


NEW_RECONSTRUCTION: Step = Step(
    "new_reconstruction",
    (
        lambda work: _restored(work, _projection(work)),
        _with_a_lost_sign,
        *(partial(_rebuilt_like_pc1, habit=habit) for habit in HABITS),
    ),
    order=1730,
    form="features",
    rests_on=lambda problem: [*first_components(problem.keep), NEW_CENTERED],
    needs=(*needs.NEW_POINT, needs.KEPT_SPACE),
    mistakes=(
        NOT_NORMALIZED,
        SQUARED_LENGTH,
        Mistake("not-centered", lambda work: [work.unrounded(NEW_RECONSTRUCTION) - work[MEAN]]),
        Mistake("not-standardized", _left_standardized),
    ),
    slips=lambda work, typed: () if NEW_SCORES in work.written else _slips_in_a_component(work, typed),
    scale=lambda work: float(np.linalg.norm(_offset(work)[..., 0])),
)


def _error(work: Work) -> Array:
    return work.total((fixed(work.problem.point) - work[NEW_RECONSTRUCTION]) ** 2)


def _error_by_pythagoras(work: Work) -> Array | None:
    if work.problem.standardize:
        return None
    return work.total(work[NEW_CENTERED] ** 2) - work.total(work[NEW_SCORES] ** 2)


def _error_of_dropped_scores(work: Work, habit: int | None = None) -> Array | None:
    """A table of all the components invites this route."""
    problem = work.problem
    if problem.standardize or len(problem.components or ()) != problem.dimension:
        return None
    if habit is None:
        axes = directions(work, problem.dimension)
    elif taken := taken_like_pc1(work, habit):
        axes = taken.axes
    else:
        return None
    return work.total(work.rounded(work.total(work[NEW_CENTERED][:, None] * axes[:, problem.keep :])) ** 2)


NEW_ERROR: Step = Step(
    "new_error",
    (
        _error,
        _error_by_pythagoras,
        *(partial(_error_of_dropped_scores, habit=habit) for habit in (None, *HABITS)),
    ),
    order=1740,
    form="number",
    rests_on=lambda problem: [NEW_RECONSTRUCTION],
    needs=NEW_RECONSTRUCTION.needs,
    mistakes=(Mistake("not-squared", lambda work: [np.sqrt(work.unrounded(NEW_ERROR))]),),
    is_trivial=mistakes.vanishes,
    scale=lambda work: min(1.0, float((_offset(work)[..., 0] ** 2).sum())),
)

STEPS = (NEW_CENTERED, NEW_SCORE, NEW_SCORES, NEW_RECONSTRUCTION, NEW_ERROR)
