"""From the data to the matrix that is analyzed."""

from fractions import Fraction
from functools import cached_property

from pcagen.checker.model import Problem
from pcagen.checker.support.roots import has_roots
from pcagen.generator.engine.changed import changed_covariance
from pcagen.generator.engine.numbers import ONE, Row, Rows, as_given, difference, dot, scaled, sqrt, total
from pcagen.generator.problems.construct import integer_algebra
from pcagen.generator.problems.construct.integer_algebra import Grid, diagonal_of, without_fractions


class Moments:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @cached_property
    def data(self) -> Rows:
        assert self.problem.data
        return self.problem.data if self._whole else tuple(map(as_given, self.problem.data))

    @cached_property
    def _whole(self) -> tuple[Grid, int] | None:
        """Whole numbers are much quicker to add up, but data with roots have none."""
        assert self.problem.data
        return None if has_roots(self.problem.data) else without_fractions(self.problem.data)

    @cached_property
    def sums(self) -> Row:
        if not self._whole:
            return tuple(map(total, zip(*self.data, strict=True)))
        whole, scale = self._whole
        return tuple(Fraction(sum(column), scale) for column in zip(*whole, strict=True))

    @cached_property
    def mean(self) -> Row:
        return as_given(self.problem.mean) if self.problem.mean else scaled(self.sums, ONE / len(self.data))

    @cached_property
    def centered(self) -> Rows:
        return tuple(difference(row, self.mean) for row in self.data)

    @cached_property
    def covariance(self) -> Rows:
        if self.problem.change:
            return changed_covariance(self.problem.change)
        if self.problem.covariance:
            return tuple(map(as_given, self.problem.covariance))
        divisor = Fraction(self.problem.divide_by)
        if not self._whole:
            columns = list(zip(*self.centered, strict=True))
            return tuple(tuple(dot(left, right) / divisor for right in columns) for left in columns)
        whole, scale = self._whole
        features = list(zip(*whole, strict=True))
        # Σ(x − x̄)(y − ȳ) = Σxy − x̄·Σy
        return tuple(
            tuple(
                (Fraction(integer_algebra.dot(left, right), scale * scale) - mean * column_sum) / divisor
                for right, column_sum in zip(features, self.sums, strict=True)
            )
            for left, mean in zip(features, self.mean, strict=True)
        )

    @cached_property
    def variances(self) -> Row:
        return diagonal_of(self.covariance)

    @cached_property
    def std(self) -> Row:
        return as_given(self.problem.std) if self.problem.std else tuple(map(sqrt, self.variances))

    @cached_property
    def correlation(self) -> Rows:
        if self.problem.correlation:
            return self.covariance
        return tuple(
            tuple(ONE if i == j else entry / (self.std[i] * self.std[j]) for j, entry in enumerate(row))
            for i, row in enumerate(self.covariance)
        )

    @property
    def matrix(self) -> Rows:
        """The matrix whose eigenvectors are the components."""
        return self.correlation if self.problem.standardize else self.covariance
