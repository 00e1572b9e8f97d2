"""The one table of steps: each one's shape, what it needs, how it is derived and how it is tested."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING, Literal

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, tied_with
from pcagen.checker.model import Problem
from pcagen.checker.steps import formulas, needs
from pcagen.checker.support import limits
from pcagen.checker.support.errors import InputError, quoted, suggestion

if TYPE_CHECKING:
    from pcagen.checker.steps.work import Work

Form = Literal["number", "features", "rows", "square", "table", "choice"]
# "any order": a list of all components' values. "any sign": each column may be flipped as a whole.
Test = Literal["entries", "any order", "any sign", "component", "exact"]
# What the rounding rule's percentage is taken of.
Scale = Literal["entry", "nothing", "largest", "spread", "diagonal", "offset"]

_YES_NO = ("yes", "no")
_TRENDS = ("rising", "falling", "flat")
# The steps that a problem's `working` may show.
WORKABLE = (
    *("mean", "centered", "covariance", "std", "correlation", "trace", "determinant", "singular_values"),
    *("eigenvalues", "pc1", "pc2", "pc3", "scores", "evr", "cumulative", "k"),
)


@dataclass(frozen=True)
class Step:
    name: str
    form: Form
    route: Callable[[Work], Array | int]
    needs: tuple[needs.Need, ...] = ()
    test: Test = "entries"
    scale: Scale = "entry"
    other_routes: tuple[Callable[[Work], Array | None], ...] = ()
    # Entries lie between −1 and 1.
    bounded: bool = False
    # Every option that a choice can have. Its route gives the right one's position in `options`.
    choices: tuple[str, ...] = ()
    # Of a component, from 0.
    rank: int = 0

    @property
    def is_share(self) -> bool:
        return self.name in ("evr", "cumulative")

    def options(self, problem: Problem) -> tuple[str, ...]:
        if self.name == "first_error":
            return _worked_steps(problem)
        if self.name == "forecast":
            return _YES_NO if problem.eigenvalues else _TRENDS
        return self.choices

    def shape(self, analysis: Analysis) -> tuple[int, ...]:
        if self.name == "correction":
            return graded_as(analysis, self.name).shape(analysis)
        rows, features = analysis.problem.rows or 0, analysis.problem.dimension
        shapes = {
            "features": (features,),
            "rows": (rows,),
            "square": (features,) * 2,
            "table": (rows, features),
        }
        return shapes.get(self.form, ())


def _choice(name: str, route: Callable[[Work], int], choices: tuple[str, ...], *needed: needs.Need) -> Step:
    return Step(name, "choice", route, needed, "exact", choices=choices)


@cache
def _component(rank: int) -> Step:
    return Step(
        f"pc{rank + 1}",
        "features",
        lambda work: work.eigenspace(rank),
        (needs.matrix, partial(needs.features, at_least=rank + 1)),
        "component",
        other_routes=(
            partial(formulas.rounded_component, index=rank),
            partial(formulas.component_from_row, index=rank, row=0),
            partial(formulas.component_from_row, index=rank, row=1),
            partial(formulas.component_at_right_angles, index=rank),
        ),
        rank=rank,
    )


def _first_wrong_step(analysis: Analysis) -> str:
    # Finding the error is grading, which itself stands on this table.
    from pcagen.checker.questions.find_error import first_error

    return first_error(analysis)[0]


def _worked_steps(problem: Problem) -> tuple[str, ...]:
    return tuple(name for name, _ in problem.working)


_DATA, _MATRIX, _VARIED = needs.data, needs.matrix, needs.every_feature_varies

# In teaching order. Later components come straight after pc1.
_TABLE = (
    _choice(
        "forecast",
        formulas.forecast,
        _TRENDS + _YES_NO,
        partial(needs.features, at_least=2),
    ),
    _choice(
        "first_error",
        lambda work: _worked_steps(work.problem).index(_first_wrong_step(work.analysis)),
        WORKABLE,
        needs.faulty_working,
    ),
    Step(
        "correction", "number", lambda work: work[_first_wrong_step(work.analysis)], (needs.faulty_working,)
    ),
    Step("mean", "features", lambda work: work.analysis.mean, (_DATA,), scale="nothing"),
    Step("centered", "table", lambda work: work.analysis.data - work["mean"], (_DATA,), scale="nothing"),
    Step(
        "covariance",
        "square",
        formulas.covariance,
        (_MATRIX,),
        other_routes=(formulas.covariance_by_shortcut,),
    ),
    Step(
        "raw_pc1",
        "features",
        formulas.raw_component,
        (_MATRIX,),
        "component",
        other_routes=(formulas.rounded_raw_component,),
    ),
    Step("std", "features", lambda work: np.sqrt(np.abs(np.diag(work["covariance"]))), (_MATRIX,)),
    Step(
        "correlation",
        "square",
        formulas.correlation,
        (_MATRIX, _VARIED),
        other_routes=(formulas.correlation_from_standardized,),
        bounded=True,
    ),
    Step(
        "cu",
        "features",
        lambda work: work.matrix @ floats(work.problem.candidate),
        (_MATRIX, needs.candidate),
    ),
    Step("trace", "number", formulas.trace),
    Step("determinant", "number", formulas.determinant),
    Step("singular_values", "features", formulas.singular_values, (_DATA,), "any order"),
    Step(
        "eigenvalues",
        "features",
        formulas.eigenvalues,
        test="any order",
        other_routes=(formulas.eigenvalues_by_formula, formulas.eigenvalues_from_singular_values),
    ),
    _choice("verdict", formulas.verdict, ("first", "lesser", "neither"), _MATRIX, needs.candidate),
    _component(0),
    _choice("unique", lambda work: int(len(tied_with(work["eigenvalues"], 0)) > 1), _YES_NO),
    _choice("meaning", formulas.meaning, ("a", "b", "c", "d"), _MATRIX, needs.unequal_weights),
    Step("scores", "rows", lambda work: work.points @ work.direction(0), (_DATA,), "any sign", "spread"),
    Step(
        "new_score",
        "number",
        lambda work: floats(formulas.offset_of_point(work) @ work.direction(0)),
        (_DATA, needs.point, needs.unique_pc1),
        "any sign",
        "offset",
    ),
    Step(
        "pc1_correlations",
        "features",
        formulas.pc1_correlations,
        (_MATRIX, _VARIED, needs.unique_pc1),
        "any sign",
        "largest",
        bounded=True,
    ),
    Step(
        "projected",
        "table",
        lambda work: work.points @ work.directions(work.problem.dimension),
        (_DATA, needs.no_ties),
        "any sign",
        "spread",
    ),
    Step(
        "projected_covariance",
        "square",
        lambda work: np.diag(work["eigenvalues"]),
        scale="diagonal",
        other_routes=(formulas.covariance_of_projected,),
    ),
    Step(
        "reconstruction",
        "table",
        formulas.reconstruction,
        (_DATA, needs.clean_cut),
        scale="spread",
        other_routes=(formulas.reconstruction_from_scores,),
    ),
    Step(
        "error",
        "number",
        lambda work: floats(work["eigenvalues"][work.problem.keep :].sum()),
        other_routes=(formulas.error_from_residuals,),
    ),
    Step(
        "evr",
        "features",
        lambda work: work["eigenvalues"] / work["eigenvalues"].sum(),
        test="any order",
        other_routes=(lambda work: work["eigenvalues"] / work["trace"],),
        bounded=True,
    ),
    Step(
        "cumulative",
        "features",
        formulas.cumulative,
        other_routes=(
            lambda work: np.cumsum(work["evr"]),
            lambda work: np.cumsum(work["eigenvalues"]) / work["trace"],
        ),
        bounded=True,
    ),
    Step(
        "k",
        "number",
        formulas.components_needed,
        (needs.threshold,),
        "exact",
        other_routes=(lambda work: formulas.components_needed(work, np.cumsum(work["evr"])),),
    ),
)
STEPS = {step.name: step for step in _TABLE}
_POSITION = {name: position for position, name in enumerate(STEPS)}


def find_step(name: str) -> Step | None:
    if name in STEPS:
        return STEPS[name]
    numbered = re.fullmatch(r"pc([1-9][0-9]?)", name)
    return _component(int(numbered[1]) - 1) if numbered and int(numbered[1]) <= limits.FEATURES else None


def component_index(name: str) -> int | None:
    """0 for pc1, 1 for pc2, and so on; None for any other name."""
    step = find_step(name) if name.startswith("pc") else None
    return step.rank if step and step.test == "component" else None


def step_named(name: str, place: str = "") -> Step:
    if step := find_step(name):
        return step
    raise InputError(
        f"There is no step called {quoted(name)}.", suggestion(name, [*STEPS, "pc2", "pc3"]), place
    )


def in_order(names: Iterable[str]) -> list[str]:
    return sorted(names, key=lambda name: (_POSITION.get(name, _POSITION["pc1"]), step_named(name).rank))


def obstacle(analysis: Analysis, name: str) -> str | None:
    """Why the step cannot be asked of this problem, if it cannot."""
    for need in step_named(name).needs:
        if lack := need(analysis):
            return f"'{name}' needs {lack}."
    return None


def graded_as(analysis: Analysis, name: str) -> Step:
    """A correction is graded as the step that it corrects."""
    return step_named(_first_wrong_step(analysis) if name == "correction" else name)


def true_value(analysis: Analysis, name: str) -> Array | str:
    """For a choice, the right option. For a component, one right unit vector."""
    from pcagen.checker.steps.work import truth

    step, work = graded_as(analysis, name), truth(analysis)
    if step.choices:
        return step.options(analysis.problem)[int(work[name])]
    rank = component_index(step.name)
    return work[step.name] if rank is None else work.direction(rank)
