"""The measure of how much work a problem is, by which the versions of a problem are made equal."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from itertools import chain
from math import gcd
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Array, correlation_of, floats
from pcagen.generator.problems.construct.integer_algebra import diagonal_of
from pcagen.generator.problems.repeats import Fingerprint, has_matrix

# A unit vector without a root is whole once it is multiplied by one of these.
_LENGTHS = np.arange(1, 100)[:, None]


class Workload(NamedTuple):
    # Versions agree in this.
    kind: Hashable
    # And they are within a factor of each other in this.
    size: float


class SpectrumTraits(NamedTuple):
    # Those that a student has to find, but for zeros. They are rounded, so that equal ones compare equal.
    values: frozenset[float] = frozenset()
    # The common denominator of the eigenvalues, or 0 if they have roots.
    denominator: int = 1
    has_root_in_pc1: bool = False


def _are_whole(values: Iterable[float]) -> bool:
    return all(abs(value - round(value)) < 1e-7 for value in values)


def _has_root(unit: Array) -> bool:
    multiples = _LENGTHS * unit
    return bool(abs(multiples - np.rint(multiples)).max(axis=1).min() >= 1e-7)


@lru_cache(maxsize=8192)
def spectrum_of(core: Fingerprint) -> SpectrumTraits:
    kind, scale, grid = core
    if not has_matrix(core):
        return SpectrumTraits()
    matrix = floats(grid)
    values, vectors = np.linalg.eigh(correlation_of(matrix) * scale if kind == "standardized" else matrix)
    listed = values.tolist()
    # The rational eigenvalues of a matrix of whole numbers are whole.
    denominator = scale // gcd(scale, *map(round, listed)) if _are_whole(listed) else 0
    is_tied = len(listed) > 1 and listed[-1] - listed[-2] < 1e-7
    has_root = not is_tied and _has_root(vectors[:, -1])
    return SpectrumTraits(frozenset((values / scale).round(7).tolist()) - {0}, denominator, has_root)


def of_the_entries(core: Fingerprint) -> Workload:
    """The common denominator of the numbers, and their size: a matrix's trace, or else their sum."""
    _, scale, grid = core
    return Workload(scale, sum(diagonal_of(grid) if has_matrix(core) else map(abs, chain(*grid))) / scale)


@lru_cache(maxsize=8192)
def with_the_eigenpairs(core: Fingerprint) -> Workload:
    """Adds the denominator of the eigenvalues, and whether the unit PC1 has a root."""
    (scale, size), spectrum = of_the_entries(core), spectrum_of(core)
    return Workload((scale, spectrum.denominator, spectrum.has_root_in_pc1), size)
