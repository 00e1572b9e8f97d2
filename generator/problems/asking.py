"""Which parts a problem asks, and the further givens that those parts need."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import gcd
from typing import NamedTuple

from pcagen.checker.analysis import Analysis, floats
from pcagen.checker.model import Problem, Vector
from pcagen.checker.questions import QUESTIONS, in_order
from pcagen.checker.questions.multiple_choice import CHOICES
from pcagen.checker.support.errors import InputError
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import can_be_sketched
from pcagen.generator.worked.records import record_of

Parts = Mapping[str, Fraction]

THRESHOLDS = (80, 85, 90, 95, 98)
CLEAR_OF_THRESHOLD = 0.006


class Fit(NamedTuple):
    # Those that can be asked, in teaching order.
    parts: dict[str, Fraction]
    # Why each of the rest cannot.
    reasons: dict[str, str]


def why_not(analysis: Analysis, name: str, centered: bool = False) -> str | None:
    """Why this part cannot be asked of the problem, or would be pointless."""
    problem, record = analysis.problem, record_of(name)
    question, step = record.question, record.question.step
    if lack := question.obstacle(analysis):
        return lack
    if step and step.is_given(problem):
        return f"'{name}' is given."
    if record.reveals_mean and centered:
        return f"'{name}' leaves nothing to do when the data are already centered."
    if step and step.of_raw_data and not problem.standardize:
        return f"'{name}' is the same as 'pc{step.rank + 1}' unless the data are standardized."
    if problem.working and not question.is_about_working:
        return f"'{name}' cannot be asked beside a worked solution, which could give it away."
    return None


def sorted_out(problem: Problem, wanted: Parts, centered: bool = False) -> Fit:
    analysis = Analysis(problem)
    reasons = {name: why_not(analysis, name, centered) for name in in_order(wanted)}
    fitting = {name: wanted[name] for name, reason in reasons.items() if not reason}
    return Fit(fitting, {name: reason for name, reason in reasons.items() if reason})


def fair_parts(problem: Problem, wanted: Parts, centered: bool) -> Fit:
    """As `sorted_out`, for a generated problem. A teacher's own data are the teacher's to judge."""
    fit = sorted_out(problem, wanted, centered)
    for name in [name for name in fit.parts if record_of(name).invites_sketch]:
        if problem.data and not can_be_sketched(problem.data):
            del fit.parts[name]
            fit.reasons[name] = f"'{name}' needs a sketch, of two features and at least four points."
    return fit


def _usual_parts(problem: Problem, cell: str) -> Parts:
    if problem.choices:
        return dict.fromkeys(list(CHOICES)[: len(problem.choices)], Fraction(1))
    if problem.working:
        cell = "L"
    elif problem.change:
        cell = "P"
    elif problem.components and not problem.eigenvalues:
        return {"pc1": Fraction(1), "new_score": Fraction(2)}
    elif problem.eigenvalues:
        cell = "H"
    elif problem.candidate:
        cell = "J"
    elif problem.standardize:
        cell = "F"
    elif cell not in ("G", "I", "K"):
        cell = "A"
    # Where a teacher's own problem has a threshold or a point, the part that uses it is asked.
    records = map(record_of, QUESTIONS)
    extra = {one.name: Fraction(2) for one in records if one.given and getattr(problem, one.given)}
    return {**extra, **CELLS[cell].parts(problem.dimension)}


def parts_for(problem: Problem, ask: Parts, cell: str = "") -> dict[str, Fraction]:
    """The parts to ask of a teacher's own sound problem: those of `ask` that fit, or else the usual ones."""
    fitting, reasons = sorted_out(problem, ask or _usual_parts(problem, cell))
    if not fitting:
        usual = sorted_out(problem, _usual_parts(problem, cell)).parts
        raise InputError(
            f"None of the parts can be asked of this problem: {' '.join(reasons.values())}",
            f"Add one that can, such as {', '.join(usual)}." if usual else "Correct the problem.",
        )
    return fitting


def _new_point(chance: Chance, problem: Problem) -> Vector:
    """A point among the data or a step beyond, as round as they are, whose score is not zero."""
    assert problem.data
    analysis = Analysis(problem)
    ranges = []
    for column, mean in zip(zip(*problem.data, strict=True), analysis.mean, strict=True):
        values = [int(entry) for entry in column]
        step = 10 if gcd(*values) % 10 == 0 else 1
        within = range(min(values), max(values) + step + 1, step)
        ranges.append(chance.shuffled(Fraction(value) for value in within if value != mean))
    weights = analysis.vectors[:, 0] / (analysis.std if problem.standardize else 1)
    return next(
        point
        for point in product(*ranges)
        if point not in problem.data and abs((floats(point) - analysis.mean) @ weights) > 1e-6
    )


def _threshold(chance: Chance, problem: Problem) -> Fraction:
    """A share that only just misses or passes a threshold would be decided by how it was rounded."""
    shares = Analysis(problem).shares.cumsum()

    def is_close(percentage: int) -> bool:
        return any(1e-9 < abs(share - percentage / 100) < CLEAR_OF_THRESHOLD for share in shares)

    return Fraction(min(chance.shuffled(THRESHOLDS), key=is_close), 100)


def with_givens(chance: Chance, problem: Problem, parts: Parts) -> Problem:
    """A generated problem, with the threshold and the new point that its parts need."""
    needed = {record_of(name).given for name in parts}
    if "threshold" in needed and problem.threshold is None:
        problem = replace(problem, threshold=_threshold(chance, problem))
    if "point" in needed and problem.data:
        problem = replace(problem, point=_new_point(chance, problem))
    return problem
