"""What the later parts come to when they are rightly worked from somebody's own values."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.grading.marker import Marker
from pcagen.checker.grading.replays import is_right, replays
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.questions import in_order, question_named
from pcagen.checker.questions.kind import marked
from pcagen.checker.steps import Step
from pcagen.checker.steps.mistakes import BY_LIKELIHOOD
from pcagen.checker.steps.work import Work
from pcagen.checker.support.display import show

# A direction is shown in whole numbers if its smallest entry need be no larger than this.
_LARGEST_MULTIPLE = 20
_NEARLY_WHOLE = 1e-4


class Onward(NamedTuple):
    # For a component it is a unit vector, and for a choice the option.
    value: Array | str
    # What the checker says of it. There is none for a part that was typed.
    verdict: Verdict | None


class Consequence(NamedTuple):
    mistake: str
    # The first is the part in which the mistake shows. Parts that it leaves right are not among them.
    parts: dict[str, Onward]


def onward(analysis: Analysis, names: Iterable[str], typed: Mapping[str, str]) -> dict[str, Onward]:
    """The parts whose value the typed ones change. A part that is not typed is taken to follow on."""
    marker, found, is_named = Marker(analysis), {}, False
    for name in in_order(names):
        question = question_named(name)
        value = _worked_on(question.step, marker, is_named) if question.step else None
        if name in typed:
            is_named |= marked(question, marker, typed[name]).mistake in BY_LIKELIHOOD
        if value is not None:
            found[name] = Onward(value, None if name in typed else marked(question, marker, as_text(value)))
    return found


def _worked_on(step: Step, marker: Marker, is_named: bool) -> Array | str | None:
    """A known mistake may lie in a step that was not asked, and the work then goes on from there."""
    analysis, own = marker.analysis, [*marker.trail.mistaken()]
    if not (own or (marker.trail.written and analysis.is_tied(0))):
        return None
    written = own[-1] if is_named and len(own) == 2 else marker.trail.written
    with np.errstate(all="ignore"):
        value = next(Work(analysis, written).by_each_route(step)).trials[..., 0]
        if not np.isfinite(value).all() or (step.is_direction and not value.any()):
            return None
        if step.is_direction:
            value = _upright(value / np.linalg.norm(value))
        if is_right(step, value, analysis):
            return None
    return step.options(analysis.problem)[int(value)] if step.choices else value


def consequences(analysis: Analysis, names: Sequence[str], most: int) -> list[Consequence]:
    """Of the likeliest mistakes, each with where it leads, in the order of the parts.

    A mistake that leaves every later part right needs no help, so it comes last in the choice.
    """
    steps = [step for name in in_order(names) if (step := question_named(name).step) and not step.choices]
    leading = {earlier for step in steps for earlier in step.ancestors(analysis.problem)}
    first: dict[str, tuple[Step, Array]] = {}
    # A mean is rarely wrong in a known way, and the same mistakes show again in the step that rests on it.
    for step in sorted(steps, key=lambda step: not step.prerequisites(analysis.problem) and step.form != "square"):
        for mistake, value in replays(analysis, step):
            first.setdefault(mistake, (step, _upright(value) if step.is_direction else value))
    likeliest = sorted(first, key=lambda one: (first[one][0] not in leading, BY_LIKELIHOOD.index(one)))[:most]
    found = []
    for mistake in sorted(likeliest, key=lambda one: first[one][0].order):
        step, value = first[mistake]
        later = [name for name in names if question_named(name).order >= step.order]
        following = onward(analysis, later, {step.name: as_text(value, digits=9)})
        found.append(Consequence(mistake, {step.name: Onward(value, None), **following}))
    return found


def as_text(value: Array | str, digits: int = 5) -> str:
    """The whole value, as it could be typed."""
    if isinstance(value, str):
        return value
    if value.ndim:
        return f"[{', '.join(as_text(part, digits) for part in value)}]"
    return show(value, digits, terms=1.0)


def as_ratio(direction: Array) -> Array:
    """The multiple that somebody would write: small whole numbers, or else one that starts with 1."""
    sizes = np.abs(direction)
    entries = direction[sizes > _NEARLY_WHOLE * sizes.max()]
    for multiple in range(1, _LARGEST_MULTIPLE + 1):
        scaled: Array = direction * multiple / np.abs(entries).min()
        if np.abs(scaled - scaled.round()).max() < _NEARLY_WHOLE:
            return scaled.round()
    scaled = direction / entries[0]
    return scaled


def _upright(direction: Array) -> Array:
    return -direction if direction[np.abs(direction) > _NEARLY_WHOLE][:1].sum() < 0 else direction
