"""Which parts a problem asks, and the further givens that those parts need."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import gcd, isqrt
from typing import NamedTuple

from pcagen.checker.analysis import Analysis, floats, unit
from pcagen.checker.model import Problem, Vector
from pcagen.checker.questions import QUESTIONS, in_order
from pcagen.checker.questions.multiple_choice import CHOICES
from pcagen.checker.questions.picture import ARROW, DRAWING, is_pictured
from pcagen.checker.support.errors import InputError
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import can_be_sketched
from pcagen.generator.problems.construct.integer_algebra import diagonal_of
from pcagen.generator.worked.records import record_of

Parts = Mapping[str, Fraction]

THRESHOLDS = (80, 85, 90, 95, 98)
CLEAR_OF_THRESHOLD = 0.006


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


def sorted_out(problem: Problem, wanted: Parts, centered: bool = False) -> Fit:
    analysis = Analysis(problem)
    reasons = {name: why_not(analysis, name, centered) for name in in_order(wanted)}
    if DRAWING.name in reasons and (arrows := _with_arrows(problem, wanted)):
        reasons[DRAWING.name] = f"The arrows of '{arrows}' would give '{DRAWING.name}' away."
    fitting = {name: wanted[name] for name, reason in reasons.items() if not reason}
    left_out = {name: reason for name, reason in reasons.items() if reason}
    return Fit(fitting, left_out, _takes_hints(problem), bool(problem.printed))


def _with_arrows(problem: Problem, wanted: Parts) -> str | None:
    """The part that puts arrows on the plot, if one is asked."""
    named = zip(CHOICES, problem.choices, strict=False)
    return next((name for name, choice in named if name in wanted and choice.rule == ARROW.name), None)


def _takes_hints(problem: Problem) -> bool:
    """Beside somebody's working, a multiple choice or a change, a hint could be the answer."""
    return problem.has_matrix and not (problem.working or problem.choices or problem.change)


def fair_parts(problem: Problem, wanted: Parts, centered: bool) -> Fit:
    """As `sorted_out`, for a generated problem. A teacher's own data are the teacher's to judge."""
    fit = sorted_out(problem, wanted, centered)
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
    fitting, reasons, *_ = sorted_out(problem, ask or _usual_parts(problem, cell))
    if not fitting:
        usual = sorted_out(problem, _usual_parts(problem, cell)).parts
        raise InputError(
            f"None of the parts can be asked of this problem: {' '.join(reasons.values())}",
            f"Add one that can, such as {', '.join(usual)}." if usual else "Correct the problem.",
        )
    return fitting


def _ranges(problem: Problem) -> Iterator[range]:
    """For each feature, the values among the data or a step beyond, and as round as they are."""
    for column in zip(*problem.data or (), strict=True):
        values = [int(entry) for entry in column]
        step = 10 if gcd(*values) % 10 == 0 else 1
        yield range(min(values), max(values) + step + 1, step)
    for mean, variance in zip(problem.mean or (), diagonal_of(problem.covariance or ()), strict=True):
        reach = 2 * isqrt(int(variance)) + 1
        yield range(int(mean) - reach, int(mean) + reach + 1)


def _new_point(chance: Chance, problem: Problem) -> Vector:
    """A plausible point whose score is not zero, and would be another if it were not centered."""
    analysis = Analysis(problem)
    ranges = [
        chance.shuffled(Fraction(value) for value in within if value != mean)
        for within, mean in zip(_ranges(problem), analysis.mean, strict=True)
    ]
    weights = analysis.vectors[:, 0] / (analysis.std if problem.standardize else 1)

    def is_telling(point: Vector) -> bool:
        score, uncentered = abs((floats(point) - analysis.mean) @ weights), abs(floats(point) @ weights)
        is_lucky = abs(analysis.mean @ weights) > 1e-6 > abs(score - uncentered)
        return bool(score > 1e-6 and not is_lucky) and point not in (problem.data or ())

    return next(filter(is_telling, product(*ranges)))


def _slanted(chance: Chance, problem: Problem) -> Vector:
    """Small whole numbers along no component, and so near PC1 that rounding leaves the variance clear."""
    vectors = Analysis(problem).vectors
    options = chance.shuffled(product((1, 2, 3), *[(-2, -1, 1, 2, 3)] * (problem.dimension - 1)))

    def is_slanted(direction: tuple[int, ...]) -> bool:
        cosines = abs(unit(floats(direction)) @ vectors)
        return gcd(*direction) == 1 and cosines.min() > 1e-6 and cosines[0] > 0.4

    return tuple(map(Fraction, max(options, key=is_slanted)))


def _mean(chance: Chance, problem: Problem) -> Vector:
    """A mean for a given covariance matrix, which matters to a score."""
    variances, first = diagonal_of(problem.covariance or ()), Analysis(problem).vectors[:, 0]
    while True:
        mean = tuple(Fraction(isqrt(int(one)) + chance.between(1, 9)) for one in variances)
        if abs(floats(mean) @ first) > 1e-6:
            return mean


def _threshold(chance: Chance, problem: Problem) -> Fraction:
    """A share that only just misses or passes a threshold would be decided by how it was rounded."""
    shares = Analysis(problem).shares.cumsum()

    def is_close(percentage: int) -> bool:
        return any(1e-9 < abs(share - percentage / 100) < CLEAR_OF_THRESHOLD for share in shares)

    return Fraction(min(chance.shuffled(THRESHOLDS), key=is_close), 100)


def uses_keep(parts: Parts) -> bool:
    return any(record_of(name).uses_keep for name in parts)


def most_kept(problem: Problem) -> int:
    """With none dropped, there would be nothing to work out."""
    features = len(problem.change.before) if problem.change else problem.dimension
    return min(problem.component_count, features - 1)


def with_givens(
    chance: Chance, problem: Problem, parts: Parts, hint: str = "", keep: int | None = None
) -> Problem:
    """A generated problem, with the hints, threshold, new point and direction that its parts need."""
    needed = {record_of(name).given for name in parts}
    if keep and keep <= most_kept(problem) and uses_keep(parts):
        problem = replace(problem, keep=keep)
    if problem.printed and "point" not in needed:
        problem = replace(problem, mean=None, std=None, point=None)
    if "threshold" in needed and problem.threshold is None and problem.has_spectrum:
        problem = replace(problem, threshold=_threshold(chance, problem))
    # Beside a change, it would be unclear whether a mean is the old one or the new.
    if (
        "point" in needed
        and problem.has_matrix
        and not (problem.point or problem.change or problem.correlation)
    ):
        if not (problem.data or problem.mean):
            problem = replace(problem, mean=_mean(chance, problem))
        problem = replace(problem, point=_new_point(chance, problem))
    if "direction" in needed and problem.has_matrix:
        problem = replace(problem, direction=_slanted(chance, problem))
    if hint and _takes_hints(problem):
        problem = replace(problem, hints=(hint,))
    steps = (record_of(name).question.step for name in parts)
    # Before standardizing, the quadratic formula would need the root of a number of six to ten digits.
    if any(step and step.of_raw_data for step in steps):
        problem = replace(problem, hints=(*problem.hints, "raw_eigenvalue"))
    return problem
