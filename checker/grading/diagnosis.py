"""Explains a wrong value: which known mistake gives it, and whether later steps may follow from it."""

from dataclasses import dataclass

import numpy as np

from pcagen.checker.grading.comparison import Attempt
from pcagen.checker.grading.hints import cause, hint
from pcagen.checker.grading.mistakes import MISTAKES, outcomes
from pcagen.checker.grading.rounding import NOISE, Mask
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.steps.work import Work


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    # A replay gives this very value, which is stronger evidence than a signature.
    replayed: bool
    may_be_followed: bool


def _replayed(attempt: Attempt, works: list[Work]) -> set[str]:
    found: set[str] = set()
    for work in works:
        for name, reference in outcomes(attempt.step, work, attempt.reading.places if work.is_true else None):
            if name not in found and attempt.matches(reference, work):
                found.add(name)
    return found


def diagnose(attempt: Attempt, works: list[Work]) -> Finding:
    step = attempt.step
    replayed = _replayed(attempt, works)
    fitting = [
        mistake.name
        for mistake in MISTAKES
        if mistake.name in replayed or any(mistake.signature(attempt, work) for work in works)
    ]
    masks = [mask for work in works if (mask := attempt.wrong_entries(work.derive(step))) is not None]
    wrong = min(masks, key=np.sum) if masks else None
    where = _slipped_entry(attempt, wrong) if wrong is not None else None
    if fitting:
        message = hint(fitting[0], step.family)
        if fitting[0] == "sign-slip" and where and step.test != "component":
            message += f" Look at {where}."
        if rivals := tuple(fitting[1:]):
            message += f" The same value comes out if {', or if '.join(cause(name) for name in rivals)}."
        return Finding(Verdict("wrong", fitting[0], message, rivals=rivals), bool(replayed), True)
    verdict = Verdict("wrong", message=hint(None, step.family))
    if where:
        verdict = Verdict("wrong", "entry-slip", f"All is right but {where}. {verdict.message}")
    return Finding(verdict, False, wrong is not None and _is_half_right(attempt, wrong))


def _slipped_entry(attempt: Attempt, wrong: Mask) -> str | None:
    """The one wrong entry, or symmetric pair, in words."""
    places = [tuple(int(index) + 1 for index in place) for place in np.argwhere(wrong)]
    pair = attempt.step.form == "square" and len(places) == 2 and places[0] == places[1][::-1]
    if wrong.size < 2 or not (len(places) == 1 or pair):
        return None
    if wrong.ndim == 1:
        return f"entry {places[0][0]}"
    return f"row {places[0][0]}, column {places[0][1]}" + (" and its mirror image" if pair else "")


def _is_half_right(attempt: Attempt, wrong: Mask) -> bool:
    """Zeros, and the ones on a correlation matrix's diagonal, take no work, so they do not count."""
    counted = (np.abs(attempt.reading.values) > NOISE) | wrong
    if attempt.step.name == "correlation":
        counted &= ~np.eye(len(wrong), dtype=bool)
    return bool(counted.any() and 2 * (counted & ~wrong).sum() >= counted.sum())


def wrong_size(attempt: Attempt, work: Work) -> Verdict:
    step = attempt.step
    for name, reference in outcomes(step, work):
        if (
            name == "transposed-data"
            and reference.shape == attempt.reading.values.shape
            and attempt.matches(reference)
        ):
            return Verdict("wrong", name, hint(name, step.family))
    wanted, given = size_in_words(step.shape(attempt.analysis)), size_in_words(attempt.reading.values.shape)
    reminder = " Include zeros and repeats." if step.test == "any order" else ""
    return Verdict("wrong", message=f"This step needs {wanted}, but this is {given}.{reminder}")


def size_in_words(shape: tuple[int, ...]) -> str:
    if len(shape) == 2:
        return f"a {shape[0]} × {shape[1]} matrix"
    return f"a list of {shape[0]} numbers" if shape and shape[0] > 1 else "one number"
