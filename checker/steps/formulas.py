"""How each step follows from earlier ones. A route returns None where a person would not take it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from pcagen.checker.analysis import Array, floats, tied_with, unit

if TYPE_CHECKING:
    from pcagen.checker.steps.work import Work


def covariance(work: Work) -> Array:
    if work.problem.covariance:
        return work.analysis.covariance
    return work["centered"].T @ work["centered"] / work.problem.divide_by


def covariance_by_shortcut(work: Work) -> Array | None:
    """Σxy − n·x̄·ȳ, which magnifies the rounding of the mean."""
    if not work.problem.data:
        return None
    data = work.analysis.data
    return floats(data.T @ data - len(data) * np.outer(work["mean"], work["mean"])) / work.problem.divide_by


def correlation(work: Work) -> Array:
    matrix = work["covariance"] / np.outer(work["std"], work["std"])
    np.fill_diagonal(matrix, 1)
    return floats(matrix)


def correlation_from_standardized(work: Work) -> Array | None:
    if not (work.problem.data and work.problem.standardize):
        return None
    matrix = work.points.T @ work.points / work.problem.divide_by
    np.fill_diagonal(matrix, 1)
    return matrix


def trace(work: Work) -> Array:
    return floats(work["eigenvalues"].sum() if work.problem.eigenvalues else np.trace(work.matrix))


def determinant(work: Work) -> Array:
    if work.is_true or work.problem.eigenvalues:
        return floats(work.analysis.eigenvalues.prod())
    return floats(np.linalg.det(work.matrix))


def eigenvalues(work: Work) -> Array:
    return work.analysis.eigenvalues if work.problem.eigenvalues else work.eigenpairs[0]


def roots(total: float, product: float) -> Array:
    spread = np.sqrt(max(total * total - 4 * product, 0))
    return floats([total + spread, total - spread]) / 2


def eigenvalues_by_formula(work: Work) -> Array | None:
    if work.problem.dimension != 2 or work.problem.eigenvalues:
        return None
    return roots(float(work["trace"]), float(work["determinant"]))


def eigenvalues_from_singular_values(work: Work) -> Array | None:
    return work["singular_values"] ** 2 / work.problem.divide_by if "singular_values" in work.own else None


def singular_values(work: Work) -> Array:
    return floats(np.sqrt(np.maximum(work["eigenvalues"], 0) * work.problem.divide_by))


def component_from_row(work: Work, index: int, row: int) -> Array | None:
    """A wrong λ has no eigenvector, so whoever uses one solves a single row of (C − λI)u = 0."""
    if work.problem.dimension != 2 or "eigenvalues" not in work.own or not work.matrix[row, 1 - row]:
        return None
    value = work["eigenvalues"][index]
    if eigenvalue_is_near(work, value):
        return None
    first, second = (work.matrix - value * np.eye(2))[row]
    return unit(floats([-second, first]))[:, None]


def rounded_component(work: Work, index: int) -> Array | None:
    """Rescaling a rounded unit vector, (0.95, 0.32) to (9.50, 3.20), shows more digits than it has."""
    return None if work.places is None else unit(work.direction(index))[:, None]


def rounded_raw_component(work: Work) -> Array | None:
    return None if work.places is None else unit(work["raw_pc1"])[:, None]


def eigenvalue_is_near(work: Work, value: float) -> bool:
    return bool(np.abs(work.eigenpairs[0] - value).min() <= 0.02 + 0.005 * abs(value))


def component_at_right_angles(work: Work, index: int) -> Array | None:
    if work.problem.dimension != 2 or index != 1 or "pc1" not in work.own:
        return None
    first = unit(work["pc1"])
    # Swapped components each have the wrong eigenvalue, and (1, ±1) is the pair that everybody remembers.
    if abs(first @ work.analysis.vectors[:, 1]) > 0.999 or abs(abs(first[0]) - abs(first[1])) < 0.01:
        return None
    return floats([[-first[1]], [first[0]]])


def raw_component(work: Work) -> Array:
    from pcagen.checker.steps.work import eigenpairs

    values, vectors = eigenpairs(work["covariance"])
    return vectors[:, tied_with(values, 0)]


def offset_of_point(work: Work) -> Array:
    offset = floats(work.problem.point) - work["mean"]
    return offset / work["std"] if work.problem.standardize else offset


def pc1_correlations(work: Work) -> Array:
    return floats(work.direction(0) * np.sqrt(np.abs(work["eigenvalues"][0] / np.diag(work.matrix))))


def reconstruction(work: Work, scores: Array | None = None) -> Array:
    directions = work.directions(work.problem.keep)
    projected = work.rounded(work.points @ directions)
    if scores is not None:
        # The writer's scores may run against the writer's component.
        projected = scores * np.where((scores * projected).sum(axis=0) < 0, -1, 1)
    scale = work["std"] if work.problem.standardize else 1.0
    return floats(projected @ directions.T * scale + work["mean"])


def reconstruction_from_scores(work: Work) -> Array | None:
    if "projected" in work.own:
        return reconstruction(work, work["projected"][:, : work.problem.keep])
    if "scores" in work.own and work.problem.keep == 1:
        return reconstruction(work, work["scores"][:, None])
    return None


def covariance_of_projected(work: Work) -> Array | None:
    if not work.problem.data:
        return None
    return work["projected"].T @ work["projected"] / work.problem.divide_by


def error_from_residuals(work: Work) -> Array | None:
    if not work.problem.data:
        return None
    residuals = (work.analysis.data - work["reconstruction"]) / (
        work["std"] if work.problem.standardize else 1
    )
    return floats((residuals**2).sum() / work.problem.divide_by)


def cumulative(work: Work) -> Array:
    return floats(np.cumsum(work["eigenvalues"]) / work["eigenvalues"].sum())


def components_needed(work: Work, shares: Array | None = None) -> Array:
    """A share equal to the threshold meets it."""
    threshold = work.problem.threshold
    assert threshold is not None
    if work.is_true and shares is None:
        return floats(work.analysis.components_needed)
    shares = work["cumulative"] if shares is None else shares
    return floats(1 + (shares[:-1] < float(threshold) - 1e-12).sum())


def forecast(work: Work) -> int:
    if spectrum := work.problem.eigenvalues:
        return 0 if 2 * max(spectrum) > sum(spectrum) else 1
    together = work.analysis.exact_covariance[0][1]
    return 0 if together > 0 else 1 if together < 0 else 2


def meaning(work: Work) -> int:
    first, second = work.direction(0)
    return 2 * int(first * second < 0) + int(abs(second) > abs(first))


def verdict(work: Work) -> int:
    analysis = work.analysis
    candidate = unit(floats(work.problem.candidate))
    for index in range(work.problem.dimension):
        basis = analysis.vectors[:, tied_with(analysis.eigenvalues, index)]
        if candidate.any() and np.abs(candidate - basis @ (basis.T @ candidate)).max() < 1e-9:
            return min(index, 1)
    return 2
