"""The end of a solution: checks by another route, and the lesson that the problem teaches."""

from pcagen.checker.model import Exercise
from pcagen.checker.steps import component_index
from pcagen.generator.engine import solve
from pcagen.generator.engine.numbers import difference, dot, total
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.worked import candidate, moments, projection
from pcagen.generator.worked.desk import Desk, Working
from pcagen.generator.worked.maths import Equation, Maths, display, equation, row, shown, wrapped
from pcagen.generator.worked.pen import added, divided, percentage


def checks(desk: Desk) -> Working:
    """Those that the steps shown allow."""
    problem, done = desk.problem, desk.done
    possible = (
        ("shares", _shares, problem.eigenvalues and "evr" in done),
        ("trace", _trace, "eigenvalues" in done and not problem.eigenvalues and desk.features > 1),
        ("eigenvector", _eigenvector, "pc1" in done),
        ("scores", projection.variance_of_scores, done & {"scores", "projected"}),
        ("squares", _squares, "singular_values" in done),
        ("error", _error, {"reconstruction", "error"} <= done and not problem.standardize),
    )
    shown_checks: Working = {name: display([check(desk)]) for name, check, applies in possible if applies}
    if "scores" in shown_checks:
        shown_checks["denominator"] = projection.denominator_of_scores(desk)
    return shown_checks


def _names(desk: Desk, symbol: str) -> Maths:
    return row(*added(None if i is None else desk.symbol(symbol, i) for i in shown(desk.features, 3)))


def _shares(desk: Desk) -> Equation:
    return equation(_names(desk, "share"), wrapped(desk.write.sum(desk.solution.evr)), "1")


def _trace(desk: Desk) -> Equation:
    solution, write = desk.solution, desk.write
    summed = wrapped(write.sum(solution.eigenvalues))
    return equation(
        _names(desk, "eigenvalue"), summed, write.flat(solution.trace), moments.trace_symbol(desk)
    )


def _eigenvector(desk: Desk) -> Equation:
    first = desk.solution.components[0]
    name = desk.symbol("direction" if desk.solution.spectrum.exact and first.length != 1 else "component", 0)
    stretched = row(desk.write.coefficient(first.value), desk.write.column(first.direction))
    return candidate.applied(desk, name, first.direction, stretched)


def _squares(desk: Desk) -> Equation:
    solution, write = desk.solution, desk.write
    summed = write.number(total(dot(point, point) for point in solution.points))
    name = row(r"\operatorname{tr}(", desk.points, "^{", desk.symbol("transpose"), "} ", desk.points, ")")
    return equation(name, summed, wrapped(write.squares(solution.singular_values)))


def _error(desk: Desk) -> Equation:
    solution, write = desk.solution, desk.write
    misses = map(difference, solution.data, solution.reconstruction)
    squared = tuple(projection.as_worked(desk, dot(miss, miss)) for miss in misses)
    summed = divided(write.sum(squared), row(str(desk.problem.divide_by)))
    return equation(desk.symbol("error"), summed, write.number(projection.as_worked(desk, solution.error)))


def has_tie(exercise: Exercise) -> bool:
    """Is a component asked for that is not the only right one?"""
    solution = solve(exercise.givens)
    asked = (0 if step == "scores" else component_index(step) for step in exercise.parts)
    return any(
        len(solution.spectrum.space_of(index)[0].components) > 1 for index in asked if index is not None
    )


def lesson(desk: Desk) -> str:
    """The name of the cell whose lesson to teach: the exercise's own if it is true of this problem."""
    cell = CELLS.get(desk.exercise.cell.upper())
    own = cell.name if cell else desk.exercise.cell
    fitting = _fitting(desk, own)
    # A cell that is not listed there has no conditions: it teaches its lesson by construction.
    if fitting.get(own, cell is not None):
        return own
    return next((name for name, fits in fitting.items() if fits), "")


def _fitting(desk: Desk, own: str) -> dict[str, bool]:
    """Whether each lesson is true of the problem and the steps shown. The most telling come first."""
    problem, solution, done = desk.problem, desk.solution, desk.done
    solved = "eigenvalues" in done and not problem.eigenvalues and desk.features > 1
    raw = solved and not problem.standardize
    spread = solved and solution.unique == "yes"
    rebuilt = bool(done & {"projected", "reconstruction", "error"})
    return {
        "find-error": "first_error" in done,
        "verify": "verdict" in done,
        "scaling": solved and problem.standardize,
        "tie": solved and not spread,
        "rank-1": solved and not solution.eigenvalues[1],
        "axis-aligned": raw and spread and desk.diagonal,
        "choose-k": "k" in done,
        "project": solved and bool(problem.data) and rebuilt,
        "svd": solved and bool(problem.data) and "singular_values" in done,
        "story": raw and spread and desk.features == 2 and ("meaning" in done or own == "story"),
        # Among many features, one negative covariance says little about PC1.
        "negative": spread
        and (desk.features == 2 or own == "negative")
        and min(map(min, solution.covariance)) < 0,
        "generic": spread,
    }


def lesson_facts(desk: Desk, name: str) -> Working:
    if name in ("find-error", "verify"):
        return {}
    solution, write = desk.solution, desk.write
    facts: Working = {"share": percentage(solution.evr[0])}
    if desk.problem.eigenvalues:
        return facts
    signs = {float(entry) > 0 for entry in solution.components[0].direction if entry}
    facts |= {"opposed": len(signs) > 1, "tied": len(solution.spectrum.spaces[0].components)}
    if name == "scaling":
        widest = max(range(desk.features), key=solution.variances.__getitem__)
        facts |= {
            "widest": widest,
            "dominant": 2 * solution.variances[widest] > sum(solution.variances),
            "raw_share": percentage(solution.raw_spectrum.values[0] / total(solution.variances)),
            "raw_pc1": write.point(solution.raw_pc1),
        }
    return facts
