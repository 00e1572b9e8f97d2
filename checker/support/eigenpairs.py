"""Eigenpairs whose zeros and ties are exact, and whose small eigenvalues are right beside huge ones.

Floating point is enough when the different eigenvalues lie well apart. Otherwise the precision rises until
they do. How many different ones there are is counted in whole numbers, so no tolerance decides a tie.
"""

from collections.abc import Sequence
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from math import inf, lcm, nextafter
from operator import mul
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from pcagen.checker.support.long_decimals import Decimals, long_eigenpairs

Array = NDArray[np.float64]
Rows = Sequence[Sequence[Fraction]]
Real = TypeVar("Real", float, Decimal)

# Relative to the terms of a sum, what is left of an exact zero after floating-point arithmetic.
NOISE = 1e-14
# Floating point keeps eleven digits of whatever is at least this share of the largest eigenvalue.
_RESOLVED = 1e-4
# It keeps nine at this share, which is enough for a matrix that somebody has rounded.
_ROUGHLY_RESOLVED = 1e-6
# The digits of a first long calculation, those that its rounding may spoil, and those that must be left.
_FIRST_DIGITS, _SPOILT_DIGITS, _SURE_DIGITS = 76, 6, 35
_PRIME = 2**255 - 19


class _Long(NamedTuple):
    values: list[Fraction]
    vectors: Decimals
    context: Context


class Eigenpairs:
    """Of an exact symmetric matrix or, if `standardize`, of the correlations that it implies.

    `values` are largest first. A true zero is 0.0, and two are the same float only if they are truly equal.
    `vectors` are unit columns. `rounded` is the matrix to analyze, in floats. If the exact matrix only stands
    for one with roots, what differs by no more than floating-point noise counts as equal.
    """

    def __init__(self, exact: Rows, rounded: Array, standardize: bool = False, noisy: bool = False) -> None:
        self._exact, self._standardize, self._noisy = exact, standardize, noisy
        found = spectrum(rounded) if noisy else self._in_floats(rounded)
        values, vectors = found or (distinct_floats(self._long.values), self._long.vectors)
        # Every direction is an eigenvector of a multiple of the identity, so the axes are taken in order.
        self.vectors = np.eye(len(values)) if values[0] == values[-1] else _oriented(vectors.astype(float))
        self.values = values

    def _in_floats(self, matrix: Array) -> tuple[Array, Array] | None:
        rising, vectors = np.linalg.eigh(matrix)
        values = rising.tolist()[::-1]
        largest = max(values[0], -values[-1])
        settled = _settled(values, [NOISE * largest * len(values)] * len(values))
        levels = sorted({0.0, *settled})
        if any(b - a < _RESOLVED * largest for a, b in pairwise(levels)):
            return None
        # A faint entry of the matrix makes faint weights, which could not be told from noise.
        if any(0 < abs(entry) < _RESOLVED**2 * largest for entry in matrix.ravel().tolist()):
            return None
        if not self._are_all(len(levels)):
            return None
        vectors[np.abs(vectors) < 100 * NOISE] = 0
        return np.array(settled), vectors[:, ::-1]

    def _are_all(self, levels: int) -> bool:
        """Is this the number of different values among the eigenvalues and zero?"""
        return levels > len(self._exact) or levels >= self._levels

    @cached_property
    def _levels(self) -> int:
        rows = self._exact
        if self._standardize:
            # Correlations may be irrational. Each row of covariances over its variance is a similar matrix.
            rows = [[entry / row[i] for entry in row] for i, row in enumerate(rows)]
        return 1 + _count_nonzero_eigenvalues(rows)

    @cached_property
    def _long(self) -> _Long:
        digits = _FIRST_DIGITS
        while not (found := self._to_digits(digits)):
            digits *= 2
        return found

    def _to_digits(self, digits: int) -> _Long | None:
        with localcontext(Context(prec=digits)) as context:
            matrix = np.array([[Decimal(x.numerator) / x.denominator for x in row] for row in self._exact])
            if self._standardize:
                matrix = matrix / np.outer(self._deviations(), self._deviations())
            values, vectors = long_eigenpairs(matrix)
            noise = np.abs(values).max().scaleb(_SPOILT_DIGITS - digits)
            settled = _settled(list(values), [noise] * len(values))
            levels = sorted({Decimal(0), *settled})
            gap = min((b - a for a, b in pairwise(levels)), default=Decimal(1))
            if gap < noise.scaleb(_SURE_DIGITS) or not self._are_all(len(levels)):
                return None
            vectors[np.abs(vectors) < noise / gap] = Decimal(0)
            return _Long(list(map(Fraction, settled)), vectors, context)

    def _deviations(self) -> Decimals:
        variances = (row[i] for i, row in enumerate(self._exact))
        return np.array([(Decimal(x.numerator) / x.denominator).sqrt() for x in variances])

    def surpluses(self, threshold: Fraction) -> list[Fraction]:
        """Each cumulative share less the threshold. The sign is right, and a share that meets it gives 0."""
        rough = surpluses(list(map(Fraction, self.values.tolist())), threshold)
        if self._noisy:
            return [x if abs(x) > NOISE else Fraction(0) for x in rough]
        if threshold == 1 or min(map(abs, rough)) > _ROUGHLY_RESOLVED:
            return rough
        noise = abs(1 - threshold) / 10**_SURE_DIGITS
        return [x if abs(x) > noise else Fraction(0) for x in surpluses(self._long.values, threshold)]

    def long_scores(self, whole: NDArray[np.object_], denominator: int, index: int) -> Array:
        """The scores of centered rows, given as whole numbers, with no digit lost to cancellation."""
        with localcontext(self._long.context):
            weights = self._long.vectors[:, index] / denominator
            scores = whole @ (weights / self._deviations() if self._standardize else weights)
        way = np.sign(self._long.vectors[:, index].astype(float) @ self.vectors[:, index])
        return np.array(scores if way > 0 else -scores, dtype=float)


def surpluses(values: Sequence[Fraction], threshold: Fraction) -> list[Fraction]:
    """Each cumulative share of these eigenvalues, less the threshold."""
    sums = list(accumulate(values))
    return [running / sums[-1] - threshold for running in sums]


def distinct_floats(values: Sequence[Fraction]) -> Array:
    """Falling values as floats. Different ones that would round alike are set one last place apart."""
    result = [float(values[0])]
    for before, value in pairwise(values):
        result.append(result[-1] if value == before else min(float(value), nextafter(result[-1], -inf)))
    return np.array(result)


def spectrum(matrix: Array) -> tuple[Array, Array]:
    """Eigenvalues, largest first, and unit eigenvectors as columns, of a matrix with noise in its entries.

    Eigenvalues that this noise could make zero, or equal, are made so.
    """
    variances = [abs(entry) for entry in matrix.diagonal().tolist() if entry]
    if variances and min(variances) < _ROUGHLY_RESOLVED * max(variances) and np.isfinite(matrix).all():
        values, vectors = _of_mixed_scales(tuple(map(tuple, matrix.tolist())))
        noise = (NOISE * (np.abs(vectors) * (np.abs(matrix) @ np.abs(vectors))).sum(axis=0)).tolist()
    else:
        values, vectors = np.linalg.eigh(matrix)
        values, vectors = values[::-1], vectors[:, ::-1]
        noise = [NOISE * max(values[0], -values[-1])] * len(values)
    return np.array(_settled(values.tolist(), noise)), _oriented(vectors)


# Grading replays one student's matrix many times.
@lru_cache(maxsize=32)
def _of_mixed_scales(rows: tuple[tuple[float, ...], ...]) -> tuple[Array, Array]:
    size = range(len(rows))
    exact = [[Fraction(rows[max(i, j)][min(i, j)]) for j in size] for i in size]
    pairs = Eigenpairs(exact, np.array(rows))
    return pairs.values, pairs.vectors


def _oriented(vectors: Array) -> Array:
    """The first entry of each column that is not faint is made positive."""
    leading = np.argmax(np.abs(vectors) > 1e-9, axis=0)
    oriented: Array = vectors * np.sign(vectors[leading, np.arange(len(vectors))]) + 0.0
    return oriented


def _settled(values: list[Real], noise: Sequence[Real]) -> list[Real]:
    """Falling values, each made zero or equal to the one before if it is within its noise of that."""
    settled: list[Real] = []
    for value, slack in zip(values, noise, strict=True):
        if abs(value) <= slack:
            settled.append(value - value)
        else:
            settled.append(settled[-1] if settled and settled[-1] - value <= slack else value)
    return settled


def _count_nonzero_eigenvalues(matrix: Rows) -> int:
    """The different ones, which are as many as the independent vectors among Av, A²v, … for a generic v.

    Remainders keep the numbers short. They miscount only if a prime of 77 digits divides a certain minor.
    """
    scale = lcm(*(entry.denominator for row in matrix for entry in row))
    whole = [[x.numerator * (scale // x.denominator) % _PRIME for x in row] for row in matrix]
    vector = _generic_vector(len(whole))
    echelon: list[tuple[int, list[int]]] = []
    while True:
        vector = [sum(map(mul, row, vector)) % _PRIME for row in whole]
        for at, row in echelon:
            pivot, entry = row[at], vector[at]
            vector = [(pivot * x - entry * y) % _PRIME for x, y in zip(vector, row, strict=True)]
        if not any(vector):
            return len(echelon)
        echelon.append((next(at for at, entry in enumerate(vector) if entry), vector))


@lru_cache
def _generic_vector(size: int) -> list[int]:
    return [pow(3, (at + 20) ** 5, _PRIME) for at in range(size)]
