"""Checks what a problem or its printed solution claims, and gives the evidence with the right values."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from pcagen.checker.analysis import Analysis, Array, unit
from pcagen.checker.grading.entries import Entry
from pcagen.checker.grading.hints import cause
from pcagen.checker.grading.mistakes import whole_multiple
from pcagen.checker.grading.rounding import Reading
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.questions import mark_all, question_named
from pcagen.checker.steps import Step
from pcagen.checker.steps.work import truth
from pcagen.checker.support.display import show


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
        yield f"It only follows from the wrong {' and '.join(verdict.sources)}."
    if isinstance(entry, Entry) and entry.fits:
        reading = entry.reading("claim")
        if entry.step.test == "component":
            yield from _against_component(entry.step, reading.values, verdicts, analysis)
        else:
            yield from _impossibilities(entry.step, reading, analysis)
    elif isinstance(entry, Entry) and not verdict.mistake:
        yield verdict.message
    if isinstance(right, str):
        yield f"The right choice is '{right}'."
    elif isinstance(entry, Entry) and entry.step.test == "component":
        yield _right_component(entry.step, right, analysis)
    else:
        per_sample = isinstance(entry, Entry) and entry.step.form in ("rows", "table")
        yield f"The right value is {show(right, terms=np.abs(right).max(axis=0) if per_sample else 0)}."
    if verdict.mistake:
        causes = (cause(mistake) for mistake in (verdict.mistake, *verdict.rivals))
        yield f"Likely cause: {', or '.join(causes)}."


def _right_component(step: Step, right: Array, analysis: Analysis) -> str:
    whole = whole_multiple(right)
    also = (
        f", or {show(whole)}" if np.allclose(whole, whole.round()) and not np.allclose(whole, right) else ""
    )
    tied = truth(analysis).derive(step).shape[1] > 1
    return f"{'One' if tied else 'The'} right direction is {show(right, 4)}{also}."


def _against_component(
    step: Step, vector: Array, verdicts: Mapping[str, Verdict], analysis: Analysis
) -> Iterator[str]:
    verdict = verdicts[step.name] if step.name in verdicts else verdicts["correction"]
    if not vector.any():
        yield "The zero vector has no direction."
        return
    if verdict.mistake == "not-normalized":
        yield f"Its length is {show(np.linalg.norm(vector), 4)}, not 1."
        return
    raw = step.name == "raw_pc1"
    matrix = analysis.covariance if raw else analysis.matrix
    value = np.linalg.eigvalsh(matrix)[-1] if raw else analysis.eigenvalues[step.rank]
    image, scaled = show(matrix @ vector, terms=np.abs(matrix) @ np.abs(vector)), show(value * vector)
    if verdict.mistake == "wrong-component":
        own = show(unit(vector) @ matrix @ unit(vector) if (matrix @ vector).round(9).any() else 0)
        yield f"u = {show(vector)} is an eigenvector, but of the eigenvalue {own}, not of {show(value)}."
        return
    yield f"Cu = {image} is no multiple of u = {show(vector)}: with λ = {show(value)}, λu = {scaled}."
    printed = verdicts.get("correlation" if analysis.problem.standardize and not raw else "covariance")
    entry = printed.entry if printed and printed.status == "wrong" and not verdict.sources else None
    if isinstance(entry, Entry) and entry.fits:
        other = entry.reading("claim").values @ vector
        if abs(unit(other) @ unit(vector)) < 0.9999:
            yield f"Nor is the printed matrix times u, {show(other)}."
    basis = truth(analysis).derive(step)
    angle = np.degrees(np.arccos(min(1.0, float(np.linalg.norm(basis.T @ unit(vector))))))
    yield f"The vector is {angle:.{1 if angle >= 1 else 2}f}° off."


def _impossibilities(step: Step, reading: Reading, analysis: Analysis) -> Iterator[str]:
    """Reasons that a reader can confirm without solving the problem."""
    values, slack, rows = reading.values, float(reading.slack.sum()) + 1e-9, analysis.problem.rows
    if step.name in ("covariance", "correlation"):
        yield f"This is not the {step.name} matrix of {'the data' if rows else 'the givens'}."
        if np.abs(values - values.T).max() > slack:
            yield "It is not symmetric."
        elif rows and (rank := np.linalg.matrix_rank(values, tol=slack)) >= rows:
            yield f"Its rank is {rank}, but {rows} points allow at most {rows - 1}."
        if step.name == "correlation" and np.abs(np.diag(values) - 1).max() > slack:
            yield "A correlation matrix has ones on its diagonal."
    elif step.name == "eigenvalues":
        yield from _against_eigenvalues(values, slack, analysis)
    elif (
        step.name in ("scores", "centered")
        and len(values) == rows
        and np.abs(values.sum(axis=0)).max() > slack
    ):
        sums = show(values.sum(axis=0), terms=np.abs(values).sum(axis=0))
        yield f"The sum over the samples must be zero, but it is {sums}."
    elif step.name == "evr" and len(values) == analysis.problem.dimension and abs(values.sum() - 1) > slack:
        yield f"Shares must add up to 1, but these add up to {show(values.sum())}."


def _against_eigenvalues(values: Array, slack: float, analysis: Analysis) -> Iterator[str]:
    trace, rows = analysis.eigenvalues.sum(), analysis.problem.rows
    product = analysis.eigenvalues.prod()
    if values.max() > trace + slack:
        yield (
            f"{show(values.max())} cannot be an eigenvalue: it exceeds the trace, {show(trace)}, "
            "which all the eigenvalues add up to."
        )
    elif values.min() < -slack:
        yield f"{show(values.min())} cannot be an eigenvalue: a variance is never negative."
    elif rows and (positive := int((values > slack).sum())) >= rows:
        yield f"{positive} eigenvalues are above zero, but {rows} points allow at most {rows - 1}."
    elif len(values) == analysis.problem.dimension:
        if abs(values.sum() - trace) > slack:
            yield f"They add up to {show(values.sum())}, but the trace is {show(trace)}."
        elif abs(values.prod() - product) > slack:
            yield f"Their product is {show(values.prod())}, but the determinant is {show(product)}."
