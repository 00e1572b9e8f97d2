"""Plants a known mistake in a working, for a find-the-error problem."""

from collections.abc import Iterable, Iterator

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.comparing.reading import DECIMALS, as_if_typed
from pcagen.checker.grading.replays import replays
from pcagen.checker.grading.tolerance import far_limit, true_reference
from pcagen.checker.model import Problem
from pcagen.checker.questions import in_order, mark_all
from pcagen.checker.steps import Step, step_named
from pcagen.checker.steps.work import Precision, Work, Written, fixed
from pcagen.checker.support.display import plain

# Mistakes that people make at this very step, as (step, mistake).
PLANTABLE = (
    ("mean", "wrong-divisor"),
    ("centered", "sign-slip"),
    ("covariance", "wrong-divisor"),
    ("covariance", "not-centered"),
    ("covariance", "sign-slip"),
    ("eigenvalues", "wrong-roots"),
    ("eigenvalues", "sigma-for-lambda"),
    ("pc1", "wrong-component"),
    ("pc1", "sign-slip"),
    ("pc1", "rows-for-columns"),
    ("scores", "not-normalized"),
    ("scores", "not-centered"),
    ("evr", "wrong-total"),
    ("evr", "sigma-for-lambda"),
)


def _as_decimals(value: Array) -> str:
    if value.ndim:
        return "[" + ", ".join(map(_as_decimals, value)) + "]"
    return plain(float(value), DECIMALS)


def _worked_with(analysis: Analysis, steps: Iterable[str], planted: dict[str, Array]) -> dict[str, Array]:
    """Each step as worked from the rounded ones before it, but for the planted values."""
    own: dict[str, Array] = {}
    for step in map(step_named, in_order(steps)):
        work = Work(
            analysis,
            {step_named(name): Written(fixed(value)) for name, value in own.items()},
            Precision(DECIMALS),
        )
        # A component is solved from a row, with the eigenvalue as written.
        results = [trials[..., 0] for trials, _ in work.by_each_route(step)]
        own[step.name] = planted.get(step.name, results[step.is_direction]).round(DECIMALS)
    return own


def _plain_to_see(analysis: Analysis, step: Step, mistake: str) -> Iterator[Array]:
    """The values that the mistake leads to, unless a reader could take them for rough rounding."""
    near = far_limit(step, true_reference(step, analysis), analysis)
    for name, value in replays(analysis, step):
        if name == mistake and not step.comparer.matches(as_if_typed(value), near):
            yield value


def mistaken_working(
    problem: Problem, steps: Iterable[str], step: str, mistake: str
) -> tuple[tuple[str, str], ...] | None:
    """Decimal working that is right before `step`, has the mistake there, and follows it through."""
    analysis, names = Analysis(problem), in_order(steps)
    for value in _plain_to_see(analysis, step_named(step), mistake):
        with np.errstate(all="ignore"):
            own = _worked_with(analysis, names, {step: value})
        working = {name: _as_decimals(value) for name, value in own.items()}
        verdicts = mark_all(analysis, working)
        at = names.index(step)
        if (
            verdicts[step].mistake == mistake
            and all(verdicts[name].status == "correct" for name in names[:at])
            and all(verdicts[name].status in ("correct", "follows") for name in names[at + 1 :])
        ):
            return tuple(working.items())
    return None
