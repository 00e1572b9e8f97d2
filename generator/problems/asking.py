"""Which parts can be asked of a problem, and which are asked of a teacher's own."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Problem
from pcagen.checker.questions import QUESTIONS, in_order
from pcagen.checker.questions.multiple_choice import CHOICES
from pcagen.checker.questions.picture import ARROW, DRAWING, is_pictured
from pcagen.checker.support.errors import InputError
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.construct.datasets import can_be_sketched
from pcagen.generator.worked.records import record_of

Parts = Mapping[str, Fraction]


class Fit(NamedTuple):
    # Those that can be asked, in teaching order.
    parts: dict[str, Fraction]
    # Why each of the rest cannot.
    reasons: dict[str, str]
    takes_hints: bool
    is_printed: bool


def why_not(analysis: Analysis, name: str, centered: bool = False) -> str | None:
    """Why this part cannot be asked of the problem, or would be pointless."""
    problem, record = analysis.problem, record_of(name)
    question, step = record.question, record.question.step
    if lack := question.obstacle(analysis):
        return lack
    if step and is_pictured(problem):
        return f"'{name}' cannot be calculated from a plot."
    if step and step.is_given(problem):
        return f"'{name}' is given."
    if record.reveals_mean and centered:
        return f"'{name}' leaves nothing to do when the data are already centered."
    if step and step.of_raw_data and not problem.standardize:
        return f"'{name}' is the same as '{name.removeprefix('raw_')}' unless the data are standardized."
    if problem.working and not question.is_about_working:
        return f"'{name}' cannot be asked beside a worked solution, which could give it away."
    return None


def possible_parts(problem: Problem, wanted: Parts, centered: bool = False) -> Fit:
    analysis = Analysis(problem)
    reasons = {name: why_not(analysis, name, centered) for name in in_order(wanted)}
    if DRAWING.name in reasons and (arrows := _with_arrows(problem, wanted)):
        reasons[DRAWING.name] = f"The arrows of '{arrows}' would give '{DRAWING.name}' away."
    fitting = {name: wanted[name] for name, reason in reasons.items() if not reason}
    left_out = {name: reason for name, reason in reasons.items() if reason}
    return Fit(fitting, left_out, takes_hints(problem), bool(problem.printed))


def _with_arrows(problem: Problem, wanted: Parts) -> str | None:
    """The part that puts arrows on the plot, if one is asked."""
    named = zip(CHOICES, problem.choices, strict=False)
    return next((name for name, choice in named if name in wanted and choice.rule == ARROW.name), None)


def takes_hints(problem: Problem) -> bool:
    """Beside somebody's working, a multiple choice or a change, a hint could be the answer."""
    return problem.has_matrix and not (problem.working or problem.choices or problem.change)


def fair_parts(problem: Problem, wanted: Parts, centered: bool) -> Fit:
    """As `possible_parts`, for a generated problem. A teacher's own data are the teacher's to judge."""
    fit = possible_parts(problem, wanted, centered)
    for name in [name for name in fit.parts if record_of(name).invites_sketch]:
        if problem.data and not can_be_sketched(problem.data):
            del fit.parts[name]
            fit.reasons[name] = f"'{name}' needs a sketch, of two features and at least four points."
    return fit


def _usual_parts(problem: Problem, cell: str) -> Parts:
    choices = dict.fromkeys(list(CHOICES)[: len(problem.choices)], Fraction(1))
    if problem.printed:
        return {**CELLS["N"].parts(problem.dimension), **choices}
    if choices:
        return choices
    if problem.working:
        cell = "L"
    elif problem.change:
        cell = "P"
    elif problem.components:
        beside = {} if problem.point else dict.fromkeys(("shares", "loadings"), Fraction(2))
        return {**beside, **CELLS["M"].parts(problem.dimension)}
    elif problem.eigenvalues:
        cell = "H"
    elif problem.candidate:
        cell = "J"
    elif problem.standardize and not problem.correlation:
        cell = "F"
    elif cell not in ("G", "I", "K"):
        cell = "A"
    # Where a teacher's own problem has a threshold or a point, the part that uses it is asked.
    records = map(record_of, QUESTIONS)
    extra = {
        one.name: Fraction(2) for one in records if one.is_usual and one.given and getattr(problem, one.given)
    }
    return {**extra, **CELLS[cell].parts(problem.dimension)}


def parts_for(problem: Problem, ask: Parts, cell: str = "") -> dict[str, Fraction]:
    """The parts to ask of a teacher's own sound problem: those of `ask` that fit, or else the usual ones."""
    fitting, reasons, *_ = possible_parts(problem, ask or _usual_parts(problem, cell))
    if not fitting:
        usual = possible_parts(problem, _usual_parts(problem, cell)).parts
        raise InputError(
            f"None of the parts can be asked of this problem: {' '.join(reasons.values())}",
            f"Add one that can, such as {', '.join(usual)}." if usual else "Correct the problem.",
        )
    return fitting
