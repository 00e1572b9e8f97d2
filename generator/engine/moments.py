"""From the data to the matrix that is analyzed."""

from fractions import Fraction
from functools import cached_property

from sympy import ZZ
from sympy.polys.matrices import DomainMatrix

from pcagen.checker.model import Matrix, Problem, Vector
from pcagen.generator.engine.numbers import ONE, Row, Rows, sqrt
from pcagen.generator.problems.construct.integer_algebra import Grid, diagonal_of, without_fractions


class Moments:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @property
    def data(self) -> Matrix:
        assert self.problem.data
        return self.problem.data

    @cached_property
    def _whole(self) -> tuple[Grid, int]:
        return without_fractions(self.data)

    @cached_property
    def sums(self) -> Vector:
        whole, scale = self._whole
        return tuple(Fraction(sum(column), scale) for column in zip(*whole, strict=True))

    @cached_property
    def mean(self) -> Vector:
        return tuple(entry / len(self.data) for entry in self.sums)

    @cached_property
    def centered(self) -> Matrix:
        return tuple(tuple(x - m for x, m in zip(row, self.mean, strict=True)) for row in self.data)

    @cached_property
    def covariance(self) -> Matrix:
        if self.problem.covariance:
            return self.problem.covariance
        whole, scale = self._whole
        data = DomainMatrix([list(map(ZZ, row)) for row in whole], (len(whole), len(whole[0])), ZZ)
        # Σ(x − x̄)(y − ȳ) = Σxy − x̄·Σy
        return tuple(
            tuple(
                (Fraction(int(product), scale * scale) - mean * column_sum) / self.problem.divide_by
                for product, column_sum in zip(row, self.sums, strict=True)
            )
            for row, mean in zip(data.transpose().matmul(data).to_list(), self.mean, strict=True)
        )

    @cached_property
    def variances(self) -> Vector:
        return diagonal_of(self.covariance)

    @cached_property
    def std(self) -> Row:
        return tuple(map(sqrt, self.variances))

    @cached_property
    def correlation(self) -> Rows:
        return tuple(
            tuple(ONE if i == j else entry / (self.std[i] * self.std[j]) for j, entry in enumerate(row))
            for i, row in enumerate(self.covariance)
        )

    @property
    def matrix(self) -> Rows:
        """The matrix whose eigenvectors are the components."""
        return self.correlation if self.problem.standardize else self.covariance
