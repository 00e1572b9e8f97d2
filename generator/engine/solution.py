"""The exact values of one problem that several records or templates use. Each is derived on first use."""

from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import TypeAlias

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Problem
from pcagen.generator.engine import eigen
from pcagen.generator.engine.eigen import Component, Spectrum
from pcagen.generator.engine.moments import Moments
from pcagen.generator.engine.numbers import (
    ONE,
    ZERO,
    Number,
    Row,
    Rows,
    as_given,
    difference,
    dot,
    readable,
    scaled,
    sqrt,
    total,
)
from pcagen.generator.problems.construct.integer_algebra import diagonal_of

Value: TypeAlias = Number | Row | Rows | str

# Factoring a characteristic polynomial of higher degree can take seconds, and nobody does it by hand.
MOST_EXACT_FEATURES = 10


class Solution(Moments):
    """The problem must be free of faults, and have what is asked of it."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.analysis = Analysis(problem)

    @cached_property
    def is_by_hand(self) -> bool:
        entries = (entry for row in self.matrix for entry in row)
        return len(self.matrix) <= MOST_EXACT_FEATURES and all(map(readable, entries))

    @cached_property
    def polynomial(self) -> Row:
        """The coefficients of det(λI − matrix), highest power first."""
        if not self.problem.standardize:
            return self.raw_polynomial
        # Correlations may be irrational. Each row of covariances over its variance is a similar matrix.
        rows = zip(self.covariance, self.variances, strict=True)
        return eigen.characteristic_polynomial(tuple(tuple(x / var for x in row) for row, var in rows))

    @cached_property
    def raw_polynomial(self) -> Row:
        return eigen.characteristic_polynomial(self.covariance)

    @cached_property
    def trace(self) -> Number:
        return total(self.eigenvalues if self.problem.eigenvalues else diagonal_of(self.matrix))

    @cached_property
    def determinant(self) -> Number:
        if self.problem.eigenvalues or not self.is_by_hand:
            product: Number = ONE
            for value in self.eigenvalues:
                product = product * value
            return product
        return -self.polynomial[-1] if len(self.matrix) % 2 else self.polynomial[-1]

    @cached_property
    def spectrum(self) -> Spectrum:
        exact = eigen.exact_spectrum(self.matrix, self.polynomial) if self.is_by_hand else None
        return exact or eigen.numerical_spectrum(self.analysis.eigenvalues, self.analysis.vectors)

    @cached_property
    def raw_spectrum(self) -> Spectrum:
        """The spectrum of the covariance matrix, even if the problem is to standardize."""
        if not self.problem.standardize:
            return self.spectrum
        raw = self.analysis.raw_eigenpairs
        return eigen.numerical_spectrum(raw.values, raw.vectors)

    @cached_property
    def components(self) -> tuple[Component, ...]:
        problem = self.problem
        if not problem.components:
            return self.spectrum.components
        values = self.eigenvalues if problem.eigenvalues else (ZERO,) * problem.dimension
        rows = [problem.components[row] for row in problem.component_order]
        return tuple(map(eigen.given_component, values, rows))

    @cached_property
    def eigenvalues(self) -> Row:
        if self.problem.eigenvalues:
            return as_given(sorted(self.problem.eigenvalues, reverse=True))
        return self.spectrum.values

    @property
    def raw_pc1(self) -> Row:
        return self.raw_spectrum.components[0].unit

    @cached_property
    def singular_values(self) -> Row:
        return tuple(map(sqrt, scaled(self.eigenvalues, Fraction(self.problem.divide_by))))

    @cached_property
    def evr(self) -> Row:
        return scaled(self.eigenvalues, ONE / self.trace)

    @cached_property
    def running_totals(self) -> Row:
        return (*accumulate(self.eigenvalues[:-1]), self.trace)

    @cached_property
    def cumulative(self) -> Row:
        return scaled(self.running_totals, ONE / self.trace)

    @cached_property
    def surpluses(self) -> Row:
        """Each cumulative share less the threshold."""
        threshold = self.problem.threshold
        assert threshold is not None
        if self.problem.eigenvalues or self.spectrum.exact:
            return tuple(share - threshold for share in self.cumulative)
        return tuple(self.analysis.surpluses)

    @property
    def forecast(self) -> str:
        if self.problem.eigenvalues:
            return "yes" if self.eigenvalues[0] > total(self.eigenvalues[1:]) else "no"
        between = self.covariance[0][1]
        return "rising" if between > 0 else "falling" if between < 0 else "flat"

    @property
    def unique(self) -> str:
        if self.problem.eigenvalues:
            return "yes" if self.eigenvalues.count(self.eigenvalues[0]) == 1 else "no"
        return "yes" if len(self.spectrum.spaces[0].components) == 1 else "no"

    @property
    def meaning(self) -> str:
        # PC1 leans towards the feature with the larger variance, however slightly.
        (first, between), (_, second) = self.covariance
        return ("ab" if between > 0 else "cd")[second > first]

    @cached_property
    def cu(self) -> Row:
        assert self.problem.candidate
        return tuple(dot(row, as_given(self.problem.candidate)) for row in self.matrix)

    @cached_property
    def stretch(self) -> Number | None:
        """The candidate's eigenvalue, or None if it is no eigenvector."""
        candidate = as_given(self.problem.candidate or ())
        factor = eigen.overlap(self.cu, candidate)
        return None if any(difference(self.cu, scaled(candidate, factor))) else factor

    @property
    def verdict(self) -> str:
        if self.stretch is None:
            return "neither"
        if self.spectrum.exact:
            return "first" if self.stretch == self.eigenvalues[0] else "lesser"
        # Eigenvalues may be too close to tell apart, but their eigenspaces are perpendicular.
        candidate = as_given(self.problem.candidate or ())
        inside = sum(float(dot(candidate, one.unit)) ** 2 for one in self.spectrum.spaces[0].components)
        return "first" if 2 * inside > float(dot(candidate, candidate)) else "lesser"

    def placed(self, deviations: Row) -> Row:
        """A centered sample in the units of the analysis."""
        if not self.problem.standardize:
            return deviations
        return tuple(x / std for x, std in zip(deviations, self.std, strict=True))

    @cached_property
    def points(self) -> Rows:
        """The rows that are projected: centered, and standardized if the problem says so."""
        if self.spectrum.exact:
            return tuple(map(self.placed, self.centered))
        return tuple(map(tuple, self.analysis.points.tolist()))

    def scores_on(self, index: int) -> Row:
        if not self.spectrum.exact:
            return tuple(self.analysis.scores_on(index).tolist())
        component = self.components[index]
        return scaled([dot(point, component.direction) for point in self.points], ONE / component.length)

    @cached_property
    def scores(self) -> Row:
        return self.scores_on(0)

    @cached_property
    def new_point(self) -> Row:
        assert self.problem.point
        return self.placed(difference(as_given(self.problem.point), self.mean))

    @cached_property
    def projected(self) -> Rows:
        return tuple(zip(self.scores, *map(self.scores_on, range(1, len(self.components))), strict=True))

    @cached_property
    def reconstruction(self) -> Rows:
        kept = self.components[: self.problem.keep]
        # z·v = (x·w / w·w)·w needs no root, so it stays exact where the length of w does not.
        steps = [scaled(one.direction, ONE / dot(one.direction, one.direction)) for one in kept]
        units = self.std if self.problem.standardize else (ONE,) * len(self.mean)
        features = list(zip(self.mean, units, zip(*steps, strict=True), strict=True))
        weights = ([dot(point, one.direction) for one in kept] for point in self.points)
        return tuple(
            tuple(total((mean, unit * dot(row, step))) for mean, unit, step in features) for row in weights
        )


# The key, the worked solution and the marking scheme of a class's problems then share one derivation.
@lru_cache(maxsize=1024)
def solve(problem: Problem) -> Solution:
    return Solution(problem)
