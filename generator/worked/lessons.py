"""The lesson with which a solution ends."""

from collections.abc import Sequence

from pcagen.generator.problems.cells import CELLS
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.pen import first_share
from pcagen.generator.worked.record import Passage


def lesson(desk: Desk, outline: Sequence[Passage]) -> str:
    """The name of the cell whose lesson to teach: the exercise's own if it is true of this problem."""
    if not desk.features:
        return ""
    cell = CELLS.get(desk.exercise.cell.upper())
    own = cell.name if cell else desk.exercise.cell
    fitting = _fitting(desk, own, {passage.lesson for passage in outline})
    # A cell that is not listed there has no conditions: it teaches its lesson by construction.
    if fitting.get(own, cell is not None):
        return own
    return next((name for name, fits in fitting.items() if fits), "")


def _fitting(desk: Desk, own: str, illustrated: set[str]) -> dict[str, bool]:
    """Whether each lesson is true of the problem and the steps shown. The most telling come first."""
    problem, solution = desk.problem, desk.solution
    solved = "generic" in illustrated and problem.has_matrix and desk.features > 1
    raw = solved and not problem.standardize
    spread = solved and solution.unique == "yes"
    return {
        "find-error": "find-error" in illustrated,
        "verify": "verify" in illustrated,
        "what-if": bool(problem.change),
        "apply": "apply" in illustrated and (own == "apply" or bool(problem.components)),
        "scaling": solved and problem.standardize and not problem.correlation,
        "tie": solved and not spread,
        "rank-1": solved and not any(solution.eigenvalues[1:]),
        "axis-aligned": raw and spread and desk.diagonal,
        "choose-k": "choose-k" in illustrated,
        "project": solved and bool(problem.data) and "project" in illustrated,
        "svd": solved and bool(problem.data) and "svd" in illustrated,
        "story": raw
        and spread
        and not desk.diagonal
        and desk.features == 2
        and ("story" in illustrated or own == "story"),
        # Among many features, one negative covariance says little about PC1.
        "negative": spread
        and (desk.features == 2 or own == "negative")
        and min(map(min, solution.covariance)) < 0,
        "generic": spread,
    }


def lesson_facts(desk: Desk, name: str) -> Facts:
    if name in ("find-error", "verify") or not desk.problem.has_spectrum:
        return {}
    solution, write = desk.solution, desk.write
    facts: Facts = {"share": first_share(solution.eigenvalues)}
    if desk.problem.eigenvalues:
        return facts
    signs = {float(entry) > 0 for entry in solution.components[0].direction if entry}
    facts |= {"opposed": len(signs) > 1, "tied": len(solution.spectrum.spaces[0].components)}
    if name == "scaling":
        widest = max(range(desk.features), key=solution.variances.__getitem__)
        facts |= {
            "widest": widest,
            "dominant": 2 * solution.variances[widest] > sum(solution.variances),
            "raw_share": first_share(solution.raw_spectrum.values),
            "raw_tied": len(solution.raw_spectrum.spaces[0].components) > 1,
            "on_a_line": not any(solution.raw_spectrum.values[1:]),
            "raw_pc1": write.point(solution.raw_pc1),
        }
    return facts
