"""Checks what a problem or its printed solution claims, and gives the evidence with the right values."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from pcagen.checker.analysis import Analysis, Array, unit
from pcagen.checker.comparing.comparers import EIGENVECTOR
from pcagen.checker.grading.entries import Entry
from pcagen.checker.grading.hints import cause
from pcagen.checker.grading.tolerance import true_reference
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.questions import mark_all, question_named
from pcagen.checker.steps import Step
from pcagen.checker.steps.components import whole_multiple
from pcagen.checker.steps.moments import analyzed
from pcagen.checker.steps.work import fixed
from pcagen.checker.support.display import show
from pcagen.checker.support.wording import phrasebook, say
from pcagen.templates.phrases import Numbers


def audit(analysis: Analysis, claims: Mapping[str, str]) -> dict[str, Verdict]:
    verdicts = mark_all(analysis, claims, claims=True)
    with np.errstate(all="ignore"):
        return {
            name: replace(verdict, message=" ".join(_evidence(name, verdicts, analysis)))
            if verdict.status in ("wrong", "follows")
            else verdict
            for name, verdict in verdicts.items()
        }


def _evidence(name: str, verdicts: Mapping[str, Verdict], analysis: Analysis) -> Iterator[str]:
    verdict, right = verdicts[name], question_named(name).right_answer(analysis)
    entry = verdict.entry
    if verdict.sources:
        yield say("checker/audit.only_follows", steps=say("checker/grading.and").join(verdict.sources))
    if isinstance(entry, Entry) and entry.fits:
        reading = entry.reading("claim")
        if entry.step.is_direction:
            yield from _against_component(entry, verdict, verdicts, analysis)
        else:
            yield from entry.step.objections(reading.values, float(reading.slack.sum()) + 1e-9, analysis)
    elif isinstance(entry, Entry) and not verdict.mistake:
        yield verdict.message
    if isinstance(right, str):
        yield say("checker/audit.right_choice", value=phrasebook().answer(right))
    elif isinstance(entry, Entry) and entry.step.is_direction:
        yield _right_component(entry.step, right, analysis)
    else:
        per_sample = isinstance(entry, Entry) and entry.step.form in ("rows", "table")
        yield say(
            "checker/audit.right_value",
            value=show(right, terms=np.abs(right).max(axis=0) if per_sample else 0),
        )
    if verdict.mistake:
        causes = map(cause, (verdict.mistake, *verdict.rivals))
        yield say("checker/audit.likely_cause", causes=say("checker/audit.or").join(causes))


def _right_component(step: Step, right: Array, analysis: Analysis) -> str:
    whole = whole_multiple(right)
    has_whole = np.allclose(whole, whole.round()) and not np.allclose(whole, right)
    key = "one_direction" if true_reference(step, analysis).value.shape[1] > 1 else "right_direction"
    return say(f"checker/audit.{key}{'_whole' * has_whole}", vector=show(right, 4), whole=show(whole))


def _against_component(
    entry: Entry, verdict: Verdict, verdicts: Mapping[str, Verdict], analysis: Analysis
) -> Iterator[str]:
    step, reading = entry.step, entry.reading("claim")
    vector, space = reading.values, true_reference(step, analysis).value
    if not vector.any():
        yield say("checker/audit.zero_vector")
        return
    if verdict.mistake in ("not-normalized", "squared-length"):
        yield say("checker/audit.length", length=show(np.linalg.norm(vector), 4))
        return
    if not analysis.problem.has_matrix:
        return
    source = analysis.standardized(False) if step.of_raw_data else analysis
    image, value = source.matrix @ vector, source.eigenvalues[step.rank]
    if verdict.mistake == "wrong-component" and not verdict.sources:
        own = unit(vector) @ source.matrix @ unit(vector) if image.round(9).any() else 0
        yield say("checker/audit.other_eigenvalue", vector=show(vector), own=show(own), value=show(value))
        return
    shown = show(image, terms=np.abs(source.matrix) @ np.abs(vector))
    yield say(
        "checker/audit.no_multiple",
        image=shown,
        vector=show(vector),
        value=show(value),
        scaled=show(value * vector),
    )
    printed = verdicts.get(analyzed(source.problem).name)
    matrix = printed.entry if printed and printed.status == "wrong" and not verdict.sources else None
    if isinstance(matrix, Entry) and matrix.fits:
        other = matrix.reading("claim").values @ vector
        if other.any() and not EIGENVECTOR.matches(reading, EIGENVECTOR.reference(fixed(other))):
            yield say("checker/audit.nor_printed", image=show(other))
    angle = np.degrees(np.arccos(min(1.0, float(np.linalg.norm(space.T @ unit(vector))))))
    yield say("checker/audit.angle", angle=Numbers(f"{angle:.{1 if angle >= 1 else 2}f}"))
