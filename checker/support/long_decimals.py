"""The eigenpairs of a symmetric matrix of Decimals, to the precision of the current context."""

from decimal import Decimal, getcontext

import numpy as np
from numpy.typing import NDArray

Decimals = NDArray[np.object_]

_ZERO, _ONE = Decimal(0), Decimal(1)


def long_eigenpairs(matrix: Decimals) -> tuple[Decimals, Decimals]:
    """Eigenvalues, largest first, and unit eigenvectors as columns."""
    negligible = np.abs(matrix).max().scaleb(1 - getcontext().prec)
    reduced, basis = _tridiagonal(matrix)
    diagonal, beside = list(reduced.diagonal()), list(reduced.diagonal(-1))
    for last in range(len(matrix) - 1, 0, -1):
        while abs(beside[last - 1]) > negligible:
            first = next((at for at in range(last - 1, 0, -1) if abs(beside[at - 1]) <= negligible), 0)
            _qr_step(diagonal, beside, basis, first, last)
    order = sorted(range(len(matrix)), key=diagonal.__getitem__, reverse=True)
    return np.array(diagonal, dtype=object)[order], basis[order].T


def _tridiagonal(matrix: Decimals) -> tuple[Decimals, Decimals]:
    """Householder's reduction. Only the lower triangle of the result counts, and the basis is in rows."""
    matrix = matrix.copy()
    basis = np.eye(len(matrix), dtype=object) * _ONE
    for start in range(1, len(matrix) - 1):
        normal = matrix[start:, start - 1].copy()
        if not any(normal[1:]):
            continue
        length = (normal @ normal).sqrt().copy_sign(normal[0])
        matrix[start, start - 1] = -length
        normal[0] += length
        doubled = normal * (2 / (normal @ normal))
        image = matrix[start:, start:] @ doubled
        change = np.outer(normal, image - doubled * (image @ normal / 2))
        matrix[start:, start:] -= change + change.T
        basis[start:] -= np.outer(doubled, normal @ basis[start:])
    return matrix, basis


def _qr_step(diagonal: list[Decimal], beside: list[Decimal], basis: Decimals, first: int, last: int) -> None:
    """One implicit QR step on a block, in place. With Wilkinson's shift the steps always converge."""
    half, corner = (diagonal[last - 1] - diagonal[last]) / 2, beside[last - 1] ** 2
    shift = diagonal[last] - corner / (half + (half * half + corner).sqrt().copy_sign(half))
    kept, bulge = diagonal[first] - shift, beside[first]
    for at in range(first, last):
        length = (kept * kept + bulge * bulge).sqrt()
        cos, sin = (kept / length, bulge / length) if length else (_ONE, _ZERO)
        if at > first:
            beside[at - 1] = length
        gap = diagonal[at + 1] - diagonal[at]
        moved = sin * (sin * gap + 2 * cos * beside[at])
        diagonal[at] += moved
        diagonal[at + 1] -= moved
        kept = beside[at] = cos * sin * gap + (cos * cos - sin * sin) * beside[at]
        if at + 1 < last:
            bulge = sin * beside[at + 1]
            beside[at + 1] *= cos
        upper, lower = basis[at], basis[at + 1]
        basis[at], basis[at + 1] = upper * cos + lower * sin, lower * cos - upper * sin
