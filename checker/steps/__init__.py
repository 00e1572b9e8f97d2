"""The one table of steps: each one's shape, what it needs, how it is derived and how it is tested."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TYPE_CHECKING, Literal

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, tied_with
from pcagen.checker.model import Problem
from pcagen.checker.steps import formulas, needs
from pcagen.checker.support import limits
from pcagen.checker.support.wording import say

if TYPE_CHECKING:
    from pcagen.checker.steps.work import Work

Form = Literal["number", "features", "rows", "square", "table", "choice"]
# "any order": a list of all components' values. "any sign": each column may be flipped as a whole.
Test = Literal["entries", "any order", "any sign", "component", "exact"]
# What the rounding rule's percentage is taken of.
Scale = Literal["entry", "nothing", "largest", "spread", "diagonal", "offset"]

_YES_NO = ("yes", "no")
_TRENDS = ("rising", "falling", "flat")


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

    # Its place among all steps, in teaching order.
    order: float = 0

    @property
    def family(self) -> str:
        """The name of its table in templates/steps/, which all components share."""
        return "pc" if self.is_direction and not self.of_raw_data else self.name

    @property
    def is_direction(self) -> bool:
        return self.test == "component"

    @property
    def any_sign(self) -> bool:
        return self.test == "any sign"

    @property
    def any_order(self) -> bool:
        return self.test == "any order"

    @property
    def is_exact(self) -> bool:
        return self.test == "exact"

    @property
    def of_raw_data(self) -> bool:
        return self.name == "raw_pc1"

    @property
    def is_share(self) -> bool:
        return self.name in ("evr", "cumulative")

    def is_given(self, problem: Problem) -> bool:
        return self.name in ("covariance", "eigenvalues") and bool(getattr(problem, self.name))

    def prerequisites(self, problem: Problem) -> list[Step]:
        """The steps from which it is directly worked, leaving out those that the problem gives."""
        matrix = [] if problem.eigenvalues else ["correlation" if problem.standardize else "covariance"]
        names = {
            "centered": ["mean"],
            "covariance": ["centered"] if problem.data else [],
            **dict.fromkeys(("std", "raw_pc1"), ["covariance"]),  # noqa: RUF024
            "correlation": ["std"],
            **dict.fromkeys(("trace", "determinant", "eigenvalues", "cu"), matrix),
            **dict.fromkeys(("singular_values", "pc", "unique", "evr", "cumulative"), ["eigenvalues"]),  # noqa: RUF024
            **dict.fromkeys(("error", "projected_covariance"), ["eigenvalues"]),  # noqa: RUF024
            "k": ["cumulative"],
            **dict.fromkeys(("meaning", "new_score", "scores"), ["pc1"]),  # noqa: RUF024
            "pc1_correlations": ["pc1", "std"],
            "projected": [f"pc{rank + 1}" for rank in range(problem.dimension)],
            "reconstruction": [f"pc{rank + 1}" for rank in range(problem.keep)],
            "verdict": ["cu"],
        }.get(self.family, [])
        return [step for step in map(step_named, names) if not step.is_given(problem)]

    def obstacle(self, analysis: Analysis) -> str | None:
        """Why it cannot be asked of this problem, if it cannot."""
        for need in self.needs:
            if not need.is_met(analysis):
                present = analysis.problem.dimension
                return say(
                    f"checker/needs.{need.name}", step=self.name, needed=need.features, present=present
                )
        return None

    def options(self, problem: Problem) -> tuple[str, ...]:
        if self.name == "forecast":
            return _YES_NO if problem.eigenvalues else _TRENDS
        return self.choices

    def shape(self, analysis: Analysis) -> tuple[int, ...]:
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
def component(rank: int) -> Step:
    return Step(
        f"pc{rank + 1}",
        "features",
        lambda work: work.eigenspace(rank),
        (needs.MATRIX, needs.features(rank + 1)),
        "component",
        other_routes=(
            partial(formulas.rounded_component, index=rank),
            partial(formulas.component_from_row, index=rank, row=0),
            partial(formulas.component_from_row, index=rank, row=1),
            partial(formulas.component_at_right_angles, index=rank),
        ),
        rank=rank,
        order=1310 + rank,
    )


_DATA, _MATRIX, _VARIED = needs.DATA, needs.MATRIX, needs.EVERY_FEATURE_VARIES

# In teaching order. Later components come straight after pc1.
_TABLE = (
    _choice(
        "forecast",
        formulas.forecast,
        _TRENDS + _YES_NO,
        needs.features(2),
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
        (_MATRIX, needs.CANDIDATE),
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
    _choice("verdict", formulas.verdict, ("first", "lesser", "neither"), _MATRIX, needs.CANDIDATE),
    component(0),
    _choice("unique", lambda work: int(len(tied_with(work["eigenvalues"], 0)) > 1), _YES_NO),
    _choice("meaning", formulas.meaning, ("a", "b", "c", "d"), _MATRIX, needs.UNEQUAL_WEIGHTS),
    Step("scores", "rows", lambda work: work.points @ work.direction(0), (_DATA,), "any sign", "spread"),
    Step(
        "new_score",
        "number",
        lambda work: floats(formulas.offset_of_point(work) @ work.direction(0)),
        (_DATA, needs.POINT, needs.UNIQUE_PC1),
        "any sign",
        "offset",
    ),
    Step(
        "pc1_correlations",
        "features",
        formulas.pc1_correlations,
        (_MATRIX, _VARIED, needs.UNIQUE_PC1),
        "any sign",
        "largest",
        bounded=True,
    ),
    Step(
        "projected",
        "table",
        lambda work: work.points @ work.directions(work.problem.dimension),
        (_DATA, needs.NO_TIES),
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
        (_DATA, needs.CLEAN_CUT),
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
        (needs.THRESHOLD,),
        "exact",
        other_routes=(lambda work: formulas.components_needed(work, np.cumsum(work["evr"])),),
    ),
)
STEPS = {step.name: replace(step, order=100 * at + 10) for at, step in enumerate(_TABLE)}


def find_step(name: str) -> Step | None:
    if name in STEPS:
        return STEPS[name]
    numbered = re.fullmatch(r"pc([1-9][0-9]?)", name)
    return component(int(numbered[1]) - 1) if numbered and int(numbered[1]) <= limits.FEATURES else None


def component_index(name: str) -> int | None:
    """0 for pc1, 1 for pc2, and so on; None for any other name."""
    step = find_step(name) if name.startswith("pc") else None
    return step.rank if step and step.test == "component" else None


def step_named(name: str) -> Step:
    step = find_step(name)
    assert step, name
    return step


def true_value(analysis: Analysis, step: Step) -> Array | str:
    """For a choice, the right option. For a component, one right unit vector."""
    from pcagen.checker.steps.work import truth

    work = truth(analysis)
    if step.choices:
        return step.options(analysis.problem)[int(work[step.name])]
    return work.direction(step.rank) if step.family == "pc" else work[step.name]
