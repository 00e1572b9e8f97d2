"""Replays the known mistakes of a step, and those of earlier steps that carry into it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Analysis, Array, unit
from pcagen.checker.comparing.comparers import Reference
from pcagen.checker.comparing.reading import as_if_typed
from pcagen.checker.grading.tolerance import Values, true_reference
from pcagen.checker.steps import Step
from pcagen.checker.steps.mistakes import BY_LIKELIHOOD, common_to
from pcagen.checker.steps.step import Earlier, Mistake
from pcagen.checker.steps.work import Work, Written, is_finite, truth

_REPLAYED = "replayed"


class Outcome(NamedTuple):
    """Where one mistake leads."""

    name: str
    reference: Reference
    # The mistaken earlier values that it comes from, if it was made before this step.
    earlier: Earlier


def mistakes_of(step: Step, analysis: Analysis) -> list[tuple[Step, Mistake]]:
    """Each comes with the step at which it is made, and the likeliest is first."""
    own = [(step, mistake) for mistake in (*step.mistakes, *common_to(step))]
    origins = [] if step.is_exact else step.ancestors(analysis.problem)
    carried = [(origin, mistake) for origin in origins for mistake in origin.mistakes if mistake.is_carried]
    return sorted(own + carried, key=lambda pair: BY_LIKELIHOOD.index(pair[1].name))


def supposing(written: Values, earlier: Values, analysis: Analysis) -> Values:
    """The written values with `earlier` in their place, less the right ones that would hide it."""

    def hides(step: object) -> bool:
        return isinstance(step, Step) and not earlier.keys().isdisjoint(step.ancestors(analysis.problem))

    is_free = analysis.is_tied(0)
    kept = {
        step: value
        for step, value in written.items()
        if value.source or not hides(step) or (is_free and isinstance(step, Step) and step.is_direction)
    }
    return {**kept, **earlier}


def replayed(step: Step, origin: Step, mistake: Mistake, work: Work) -> Iterator[Outcome]:
    for trials, earlier in _results(step, origin, mistake, work):
        yield Outcome(mistake.name, step.reference(trials), earlier)


def _results(step: Step, origin: Step, mistake: Mistake, work: Work) -> Iterator[tuple[Array, Earlier]]:
    # A mistake is carried into several steps, which share the work that follows from it.
    if (key := (origin, mistake)) not in work.memory:
        work.memory[key] = list(mistake.replay(work))
    for at, result in enumerate(work.memory[key]):
        earlier: Earlier = {}
        if isinstance(result, np.ndarray) and origin is step:
            trials = result
        else:
            earlier = {origin: result} if isinstance(result, np.ndarray) else result
            if (*key, at) not in work.memory:
                work.memory[*key, at] = _mistaken(work, earlier)
            trials, relied_on = next(work.memory[*key, at].by_each_route(step))
            if _REPLAYED not in relied_on:
                continue
        if is_finite(trials) and (not step.is_direction or np.count_nonzero(trials[..., 0])):
            yield trials, earlier


def _mistaken(work: Work, earlier: Earlier) -> Work:
    supposed = {quantity: Written(value, _REPLAYED) for quantity, value in earlier.items()}
    return Work(work.analysis, supposing(work.written, supposed, work.analysis), work.precision)


def outcomes(step: Step, work: Work) -> list[tuple[str, Array]]:
    """Each known mistake, with a value that it leads to. For a component that is a unit vector."""
    with np.errstate(all="ignore"):
        pairs = mistakes_of(step, work.analysis)
        found = [
            (mistake.name, trials[..., 0])
            for origin, mistake in pairs
            for trials, _ in _results(step, origin, mistake, work)
        ]
    return [(name, unit(value)) for name, value in found] if step.is_direction else found


def _distinct(analysis: Analysis, step: Step) -> list[tuple[str, Array]]:
    """The outcomes of the right shape. A value that several mistakes lead to belongs to the likeliest."""
    found: dict[bytes, tuple[str, Array]] = {}
    shape = step.shape(analysis)
    for mistake, value in outcomes(step, truth(analysis)):
        if value.shape == shape:
            found.setdefault((value.round(9) + 0.0).tobytes(), (mistake, value))
    return list(found.values())


def replays(analysis: Analysis, step: Step) -> list[tuple[str, Array]]:
    """The distinct wrong values of the right shape that known mistakes lead to."""
    return [(name, value) for name, value in _distinct(analysis, step) if not is_right(step, value, analysis)]


def replayed_mistakes(analysis: Analysis, step: Step) -> set[str]:
    """The names in `replays`. One wrong value is enough for each, so most values are never compared."""
    names: set[str] = set()
    for name, value in _distinct(analysis, step):
        if name not in names and not is_right(step, value, analysis):
            names.add(name)
    return names


def is_right(step: Step, value: Array, analysis: Analysis) -> bool:
    """Whether a computed value, typed to the decimals that sheets usually ask for, is the true one."""
    return step.comparer.matches(as_if_typed(value), true_reference(step, analysis))
