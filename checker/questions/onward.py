"""What the later parts come to when they are rightly worked from somebody's own values."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.grading.follow_through import Trail
from pcagen.checker.grading.marker import Marker
from pcagen.checker.grading.replays import is_right, replays
from pcagen.checker.questions import in_order, mark_all, question_named
from pcagen.checker.questions.kind import marked
from pcagen.checker.steps import Step
from pcagen.checker.steps.mistakes import BY_LIKELIHOOD
from pcagen.checker.steps.work import Work, Written, fixed, truth
from pcagen.checker.support.display import show

# Enough to compare a value with a paper.
_DIGITS = 5
# A mistaken value is typed in full. What follows from it keeps fewer digits, so that equal values stay equal.
_ALL_DIGITS, _MANY_DIGITS = 14, 11
# A smaller entry of a unit vector does not decide its sign.
_NEARLY_ZERO = 1e-4
_EARNING = ("correct", "follows")


class Onward(NamedTuple):
    # For a component it is a unit vector, and for a choice the option.
    value: Array | str
    # False where the checker gives nothing for it, as when the error has left nothing to work out.
    earns: bool = True


class Consequence(NamedTuple):
    mistake: str
    # The first is the part in which the mistake shows. Parts that it leaves right are not among them.
    parts: dict[str, Onward]


def onward(
    analysis: Analysis, names: Iterable[str], typed: Mapping[str, str], digits: int = _DIGITS
) -> dict[str, Onward]:
    """The parts whose value the typed ones change. One that is not typed is taken to follow, to `digits`."""
    marker, found, is_named = Marker(analysis), {}, False
    for name in in_order(names):
        question = question_named(name)
        value = _worked_on(question.step, marker.trail, is_named) if question.step else None
        if value is None and name not in typed:
            continue
        verdict = marked(
            question, marker, typed[name] if value is None or name in typed else as_text(value, digits)
        )
        is_named |= verdict.mistake in BY_LIKELIHOOD
        if value is not None:
            is_barred = verdict.status not in _EARNING and bool(name not in typed or verdict.sources)
            found[name] = Onward(value, not is_barred)
    return found


def _worked_on(step: Step, trail: Trail, is_named: bool) -> Array | str | None:
    """A known mistake may lie in a step that was not asked, and the work then goes on from there."""
    analysis, own = trail.analysis, [*trail.mistaken()]
    if not (own or (trail.written and analysis.is_tied(0))):
        return None
    work = Work(analysis, own[-1] if is_named and len(own) == 2 else trail.written)
    for earlier in step.ancestors(analysis.problem):
        if earlier.eigenspace is None or earlier in work.written:
            continue
        # Under a tie, nothing can be said before the writer has chosen a first component.
        if not earlier.rank and earlier.eigenspace(work).shape[1] > 1:
            return None
        if (direction := _other_value(earlier, work)) is not None:
            work = work.having({earlier: Written(fixed(direction), earlier.name)})
    value = _other_value(step, work)
    return step.options(analysis.problem)[int(value)] if step.choices and value is not None else value


def _other_value(step: Step, work: Work) -> Array | None:
    """None if it is the right one. A component may also be found as the perpendicular of a wrong one."""
    with np.errstate(all="ignore"):
        # Where a mistake has undone a tie, the component is a right one, but it is no longer a free choice.
        space = step.eigenspace
        is_forced = space and space(work).shape[1] < space(truth(work.analysis)).shape[1]
        for derived in islice(work.by_each_route(step), None if step.is_direction else 1):
            value = derived.trials[..., 0]
            if step.is_direction:
                value = _upright(value / np.linalg.norm(value))
            if np.isfinite(value).all() and (is_forced or not is_right(step, value, work.analysis)):
                return value
    return None


def consequences(analysis: Analysis, right: Mapping[str, str], most: int) -> list[Consequence]:
    """The likeliest mistakes with where they lead, in the order of the parts. Each is shown in one part.

    `right` has the key's answer to each part.
    """
    found: dict[str, Consequence] = {}
    names = [*right]
    for mistake, step, value in _likeliest_first(analysis, names):
        if mistake not in found and len(found) < most:
            value = _upright(value) if step.is_direction else value
            later = onward(analysis, names, {step.name: as_text(value, _ALL_DIGITS)}, _MANY_DIGITS)
            # Where nothing that follows earns a mark, a marker has no use for the values.
            is_of_use = not later or any(part.earns for part in later.values())
            consequence = Consequence(mistake, {step.name: Onward(value), **later})
            if is_of_use and _is_marked_so(consequence, analysis, right):
                found[mistake] = consequence
    return sorted(found.values(), key=lambda one: question_named(next(iter(one.parts))).order)


def _is_marked_so(consequence: Consequence, analysis: Analysis, right: Mapping[str, str]) -> bool:
    """A paper also has the parts that stay right, and a later value may contradict one of those."""
    parts = consequence.parts
    verdicts = mark_all(analysis, {**right, **{name: as_text(part.value) for name, part in parts.items()}})
    lost = {name for name, verdict in verdicts.items() if verdict.status not in _EARNING}
    return lost == {next(iter(parts)), *(name for name, part in parts.items() if not part.earns)}


def _likeliest_first(analysis: Analysis, names: Sequence[str]) -> list[tuple[str, Step, Array]]:
    """Those that no later part rests on come last, but for the rare ones in a first step such as a mean."""
    problem = analysis.problem
    steps = [step for name in in_order(names) if (step := question_named(name).step) and not step.choices]
    leading = {earlier for step in steps for earlier in step.ancestors(problem)}
    is_first = {
        step: step.form == "features" and not step.prerequisites(problem) and bool(problem.data)
        for step in steps
    }
    made = [(mistake, step, value) for step in steps for mistake, value in replays(analysis, step)]
    # A lost sign is common between two features. Nobody writes a negative share or variance.
    made = [one for one in made if one[0] != "sign-slip" or one[1].form == "square" or one[1].is_direction]
    return sorted(
        made, key=lambda one: (is_first[one[1]], one[1] not in leading, BY_LIKELIHOOD.index(one[0]))
    )


def as_text(value: Array | str, digits: int = _DIGITS) -> str:
    """The whole value, as it could be typed."""
    if isinstance(value, str):
        return value
    if value.ndim:
        return f"[{', '.join(as_text(part, digits) for part in value)}]"
    return show(value, digits, terms=1.0)


def _upright(direction: Array) -> Array:
    return -direction if direction[np.abs(direction) > _NEARLY_ZERO][:1].sum() < 0 else direction
