"""The true values of a problem, by numpy: the route that is independent of the sympy engine."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from pcagen.checker.model import Matrix, Problem, is_unit_as_printed
from pcagen.checker.support import roots
from pcagen.checker.support.eigenpairs import NOISE as NOISE
from pcagen.checker.support.eigenpairs import Array as Array
from pcagen.checker.support.eigenpairs import Eigenpairs, distinct_floats, surpluses
from pcagen.checker.support.eigenpairs import spectrum as spectrum

Derived = TypeVar("Derived")

# Two computed values that differ by less than this share of their size are the same number.
SAME = 1e-9


def floats(values: object) -> Array:
    """An array of floats is not copied."""
    return np.asarray(values, float)


def unit(vector: Array) -> Array:
    length = float(np.sqrt(vector @ vector))
    return vector / length if length else vector


def equal_to(values: Array, index: int) -> list[int]:
    """The positions of the values that are exactly the one at `index`."""
    listed = values.tolist()
    return [at for at, value in enumerate(listed) if value == listed[index]]


def tied_with(values: Array, index: int) -> list[int]:
    """The positions of the eigenvalues that equal the one at `index`, but for noise in their last digits."""
    return np.flatnonzero(np.abs(values - values[index]) <= NOISE * abs(values[index])).tolist()


def correlation_of(covariance: Array) -> Array:
    deviations = np.sqrt(np.diag(covariance))
    return floats(covariance / np.outer(deviations, deviations))


class Analysis:
    """Each value is computed on first use. The problem must be free of faults, and have what is asked."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._memory: dict[object, Any] = {}

    def remembered(self, key: object, derive: Callable[[], Derived]) -> Derived:
        """Keeps what other modules derive from the problem alone, for the next student with the same one."""
        if key not in self._memory:
            self._memory[key] = derive()
        value: Derived = self._memory[key]
        return value

    def standardized(self, standardize: bool) -> "Analysis":
        """The same problem, standardized or not as told."""
        if standardize == self.problem.standardize:
            return self
        return self.remembered("other", lambda: Analysis(replace(self.problem, standardize=standardize)))

    @cached_property
    def data(self) -> Array:
        return floats(self.problem.data)

    @cached_property
    def _whole_data(self) -> tuple[NDArray[np.object_], int]:
        """The data as exact integers, and their common denominator."""
        assert self.problem.data
        scale = lcm(*(entry.denominator for row in self.problem.data for entry in row))
        whole = np.array(
            [[entry.numerator * (scale // entry.denominator) for entry in row] for row in self.problem.data],
            dtype=object,
        )
        return whole, scale

    @cached_property
    def _whole_centered(self) -> tuple[NDArray[np.object_], int]:
        whole, scale = self._whole_data
        return whole * len(whole) - whole.sum(axis=0), scale * len(whole)

    @cached_property
    def mean(self) -> Array:
        if self.problem.mean:
            return floats(self.problem.mean)
        whole, scale = self._whole_data
        return floats(whole.sum(axis=0) / (scale * len(whole)))

    @cached_property
    def centered(self) -> Array:
        whole, scale = self._whole_centered
        return floats(whole / scale)

    @cached_property
    def exact_covariance(self) -> Matrix:
        """For what must be decided exactly: a zero, a tie, a threshold."""
        if self.problem.covariance:
            return self.problem.covariance
        whole, scale = self._whole_centered
        denominator = scale * scale * self.problem.divide_by
        matrix = tuple(tuple(Fraction(entry, denominator) for entry in row) for row in whole.T @ whole)
        if not roots.has_roots(self.problem.stated_rows):
            return matrix
        # The corners of a regular triangle have a tie, which their nearest binary fractions lack.
        sizes = np.abs(self.centered).T @ np.abs(self.data) / self.problem.divide_by
        return tuple(
            tuple(map(roots.settled, map(float, row), terms))
            for row, terms in zip(matrix, (sizes + sizes.T).tolist(), strict=True)
        )

    @cached_property
    def covariance(self) -> Array:
        return floats(self.exact_covariance)

    @cached_property
    def std(self) -> Array:
        return floats(self.problem.std) if self.problem.std else np.sqrt(np.diag(self.covariance))

    @cached_property
    def correlation(self) -> Array:
        return correlation_of(self.covariance)

    @cached_property
    def matrix(self) -> Array:
        """The matrix whose eigenvectors are the components."""
        return self.correlation if self.problem.standardize else self.covariance

    @cached_property
    def points(self) -> Array:
        """The rows that are projected: centered, and standardized if the problem says so."""
        return self.centered / self.std if self.problem.standardize else self.centered

    @cached_property
    def raw_eigenpairs(self) -> Eigenpairs:
        """Of the covariance matrix, even if the problem is to standardize. It need only be symmetric."""
        return Eigenpairs(
            self.exact_covariance, self.covariance, noisy=roots.has_roots(self.exact_covariance)
        )

    @cached_property
    def _eigenpairs(self) -> Eigenpairs:
        if self.problem.standardize:
            noisy = roots.has_roots(self.exact_covariance)
            return Eigenpairs(self.exact_covariance, self.correlation, standardize=True, noisy=noisy)
        return self.raw_eigenpairs

    @cached_property
    def eigenvalues(self) -> Array:
        """Largest first. A true zero is 0.0, and two are the same float only if they are truly equal."""
        if self.problem.eigenvalues:
            return distinct_floats(sorted(self.problem.eigenvalues, reverse=True))
        return self._eigenpairs.values

    @cached_property
    def given_components(self) -> Array:
        """As columns from PC1 on, with the signs that they were given, and scaled unless printed as units."""
        rows = [(self.problem.components or ())[row] for row in self.problem.component_order]
        return np.transpose([floats(row) if is_unit_as_printed(row) else unit(floats(row)) for row in rows])

    @property
    def vectors(self) -> Array:
        """Unit components as columns."""
        if self.problem.components:
            return floats(self.given_components / np.linalg.norm(self.given_components, axis=0))
        return self._eigenpairs.vectors

    def scores_on(self, index: int) -> Array:
        """The scores on one component, which stay right when features are nearly collinear."""
        if not self.eigenvalues[index]:
            return np.zeros(len(self.points))
        vector = self.vectors[:, index]
        scores, terms = self.points @ vector, np.abs(self.points) @ np.abs(vector)
        # Where the terms nearly cancel, their noise would show in the scores.
        if SAME * np.abs(scores).max() < NOISE * terms.max():
            scores = self._eigenpairs.long_scores(*self._whole_centered, index)
            terms = np.abs(scores).max()
        return np.where(np.abs(scores) > NOISE * terms, scores, 0.0)

    @cached_property
    def surpluses(self) -> list[Fraction]:
        """Each cumulative share less the threshold. The sign is right, and a share that meets it gives 0."""
        threshold = self.problem.threshold
        assert threshold is not None
        if self.problem.eigenvalues:
            found = surpluses(sorted(self.problem.eigenvalues, reverse=True), threshold)
            noise = NOISE * roots.has_roots([self.problem.eigenvalues])
            return [surplus if abs(surplus) > noise else Fraction(0) for surplus in found]
        return self._eigenpairs.surpluses(threshold)

    @property
    def components_needed(self) -> int:
        """The fewest components whose cumulative share is at least the threshold."""
        return 1 + sum(surplus < 0 for surplus in self.surpluses[:-1])

    @cached_property
    def shares(self) -> Array:
        return floats(self.eigenvalues / self.eigenvalues.sum())

    @cached_property
    def has_large_values(self) -> bool:
        """Whether some step runs into the thousands."""
        problem = self.problem
        sizes = [abs(float(x)) for x in (*(problem.mean or ()), *(problem.point or ()), 0)]
        if problem.has_spectrum:
            sizes += [self.eigenvalues.sum(), self.eigenvalues.prod()]
        if self.problem.data:
            sizes += [np.abs(self.data).max(), np.trace(self.covariance)]
        return bool(max(sizes) >= 1000)

    def ties(self, index: int) -> list[int]:
        """The positions of the eigenvalues that are exactly the one at `index`."""
        return equal_to(self.eigenvalues, index) if self.problem.has_spectrum else [index]

    def is_tied(self, index: int) -> bool:
        return len(self.ties(index)) > 1
