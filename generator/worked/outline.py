"""Which steps a solution shows: the parts that are asked, each after whatever it needs."""

from collections.abc import Callable

from pcagen.checker.steps import component_index
from pcagen.generator.worked import candidate, components, eigenvalues, moments, projection, shares, slips
from pcagen.generator.worked.desk import Desk, Working

# Each function has the name of its step.
WORKINGS: dict[str, Callable[[Desk], Working]] = {
    working.__name__: working
    for working in (
        *(shares.forecast, moments.data, moments.mean, moments.centered, moments.covariance, moments.std),
        *(moments.correlation, moments.standardized, slips.first_error),
        *(eigenvalues.eigenvalues, eigenvalues.singular_values),
        *(components.raw_pc1, components.unique, components.meaning, candidate.cu, candidate.verdict),
        *(shares.evr, shares.cumulative, shares.k),
        *(projection.scores, projection.new_score, projection.pc1_correlations, projection.projected),
        projection.reconstruction,
    )
}


def work(desk: Desk, step: str) -> Working:
    index = component_index(step)
    if index is not None:
        return components.component(desk, index)
    # The other steps are one line long, and that line is their result.
    return WORKINGS[step](desk) if step in WORKINGS else {}


def plan(desk: Desk) -> list[str]:
    steps: list[str] = []

    def add(step: str) -> None:
        if step not in steps:
            for earlier in _needs(desk, step):
                add(earlier)
            steps.append(step)

    for part in desk.exercise.parts:
        add(part)
    problem = desk.problem
    if "eigenvalues" in steps and "forecast" not in steps and desk.features > 1 and not problem.working:
        steps.insert(0, "forecast")
    if problem.data and not problem.table:
        steps.insert(0, "data")
    return steps


def _pcs(count: int) -> list[str]:
    return [f"pc{index + 1}" for index in range(count)]


def _needs(desk: Desk, step: str) -> list[str]:
    problem = desk.problem
    covariance = ["covariance"] if problem.data else []
    matrix = ["correlation"] if problem.standardize and not problem.eigenvalues else covariance
    values = [] if problem.eigenvalues else ["eigenvalues"]
    points = ["standardized"] if problem.standardize else []
    if (index := component_index(step)) is not None:
        place = desk.solution.spectrum.space_of(index)[1]
        return ["eigenvalues", *([f"pc{index}"] if place or (index and desk.features == 2) else [])]
    match step:
        case "centered":
            return [] if desk.arrives_centered else ["mean"]
        case "covariance":
            return ["centered"] if problem.data else []
        case "std" | "raw_pc1":
            return covariance
        case "correlation":
            return ["std"]
        case "trace" | "eigenvalues" | "cu":
            return matrix
        case "determinant":
            return matrix if desk.features in (2, 3) else values
        case "singular_values":
            return matrix if eigenvalues.by_scatter(desk) or "eigenvalues" in desk.exercise.parts else values
        case "unique" | "evr" | "cumulative" | "error" | "projected_covariance":
            return values
        case "k":
            return ["cumulative"]
        case "meaning" | "new_score":
            return ["pc1"]
        case "scores":
            return ["pc1", *points]
        case "pc1_correlations":
            return ["pc1", "std"]
        case "projected":
            return [*_pcs(desk.features if desk.features <= moments.MOST_WORKED else 1), *points]
        case "reconstruction":
            return [*_pcs(min(problem.keep, moments.MOST_WORKED)), *points]
        case "verdict":
            return ["cu"] if candidate.verdict_shortcut(desk) else ["cu", "eigenvalues"]
        case "first_error":
            claimed = [name for name, _ in problem.working]
            return claimed[: claimed.index(desk.solution.first_error) + 1]
        case "correction":
            return ["first_error"]
    return []
