"""The givens that a drawn problem gets only if one of its parts needs them."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import gcd, isqrt

from pcagen.checker.analysis import Analysis, floats, unit
from pcagen.checker.model import Problem, Vector
from pcagen.generator.problems.asking import Parts, takes_hints
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.integer_algebra import diagonal_of
from pcagen.generator.worked.records import record_of

THRESHOLDS = (80, 85, 90, 95, 98)
CLEAR_OF_THRESHOLD = 0.006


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
    if hint and takes_hints(problem):
        problem = replace(problem, hints=(hint,))
    steps = (record_of(name).question.step for name in parts)
    # Before standardizing, the quadratic formula would need the root of a number of six to ten digits.
    if any(step and step.of_raw_data for step in steps):
        problem = replace(problem, hints=(*problem.hints, "raw_eigenvalue"))
    return problem
