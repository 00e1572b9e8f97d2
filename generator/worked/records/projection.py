"""Scores, the projected data, and the way back."""

from collections.abc import Iterator
from fractions import Fraction

from pcagen.checker.model import Problem
from pcagen.generator.engine import Solution
from pcagen.generator.engine.eigen import Component
from pcagen.generator.engine.numbers import (
    ZERO,
    Number,
    Row,
    Rows,
    Surd,
    difference,
    dot,
    scaled,
    sqrt,
    total,
)
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import (
    ROOM,
    Equation,
    Maths,
    abridged,
    display,
    equation,
    grid,
    over,
    root,
    row,
    shown,
    wrapped,
)
from pcagen.generator.worked.pen import TALLEST, added, divided
from pcagen.generator.worked.record import Record, by_length, by_scaling
from pcagen.generator.worked.records.moments import MOST_WORKED, Standardized


def weights_of(component: Component) -> tuple[Row, Number]:
    """What to multiply by, then divide by: whole numbers and their length, or the unit vector and 1."""
    if all(isinstance(entry, Fraction) for entry in component.direction):
        return component.direction, component.length
    return component.unit, Fraction(1)


def score_line(desk: Desk, name: Maths, point: Row, value: Number, rank: int = 0) -> Equation:
    write = desk.write
    weights, length = weights_of(desk.solution.components[rank])
    working = [divided(write.products(point, weights), write.flat(length))]
    if length != 1:
        working.append(over(write.flat(dot(point, weights)), write.flat(length)))
    # −4/√5 needs no step to become itself.
    if length != 1 and working[-1].replace("-", "") == write.number(value).replace("-", ""):
        working.pop()
    return equation(name, *working, write.number(value))


def _score_column(desk: Desk, name: Maths, rank: int) -> Equation:
    """All the scores on one component, with their one divisor in front."""
    write, points = desk.write, desk.solution.points
    weights, length = weights_of(desk.solution.components[rank])
    factor = "" if length == 1 else over("1", write.flat(length))
    places = shown(len(points), TALLEST)
    sums = grid([[row(r"\vdots") if i is None else row(*write.products(points[i], weights))] for i in places])
    values = write.column([dot(point, weights) for point in points])
    return equation(name, row(factor, sums), row(factor, values))


def _as_worked(desk: Desk, value: Number) -> Number:
    """What follows from a PC1 in decimals is given in decimals: nobody gets a root back from them."""
    in_decimals = isinstance(desk.solution.components[0].length, float)
    return float(value) if in_decimals and isinstance(value, Surd) else value


class _OnComponents(Record):
    """A solution that shows scores checks that their variance is λ₁."""

    plot = "scores"

    def checks(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        weights, length = weights_of(solution.components[0])
        squares = write.squares(tuple(dot(point, weights) for point in solution.points))
        divisor = Fraction(desk.problem.divide_by)
        below = write.flat(length * length * divisor)
        if length != 1 and divisor != 1:
            below = write.product(length * length, divisor)
        name = row(r"\operatorname{var}(", desk.symbol("score"), ")")
        variance = write.number(_as_worked(desk, solution.eigenvalues[0]))
        line = equation(name, divided(squares, below), variance, desk.symbol("eigenvalue", 0))
        return {"scores": display([line]), "denominator": "" if length == 1 else write.flat(length)}


def _with_points(desk: Desk, steps: list[str]) -> list[str]:
    """Standardized rows are shown just before they are projected."""
    return [*steps, Standardized.family] if desk.problem.standardize else steps


class Scores(_OnComponents, family="scores"):
    symbol, room, variants = "score", (3, 3), (by_length, by_scaling)
    tied_component, shares_a_divisor = 0, True

    def value(self, solution: Solution) -> Row:
        return solution.scores

    def shown_after(self, desk: Desk) -> list[str]:
        return _with_points(desk, super().shown_after(desk))

    def explain(self, desk: Desk) -> Facts:
        write, points, scores = desk.write, desk.solution.points, desk.solution.scores
        weights, length = weights_of(desk.solution.components[0])
        if length == 1 and 1 in weights and sum(map(bool, weights)) == 1:
            return {"axis": weights.index(Fraction(1))}
        lines: list[Equation | None] = [column := _score_column(desk, self.left_side(desk), 0)]
        # A column cannot be broken into lines, so long sums stand one by one.
        if column.sides[0].width > ROOM:
            lines = abridged(
                lambda i: score_line(desk, desk.symbol("score", i), points[i], scores[i]), len(points)
            )
        return {"lines": display(lines), "weights": write.point(weights), "length": write.flat(length)}


def as_correlations(solution: Solution, loadings: Row) -> Row:
    if solution.problem.standardize:
        return loadings
    return tuple(loading / std for loading, std in zip(loadings, solution.std, strict=True))


class Correlations(Record, family="pc1_correlations"):
    symbol, room, names_entries = "loading", (2, 2), True

    def value(self, solution: Solution) -> Row:
        return as_correlations(solution, scaled(solution.components[0].unit, sqrt(solution.eigenvalues[0])))

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        spread, values = root(write.flat(solution.eigenvalues[0])), self.value(solution)
        weights = write.over_one_root(solution.components[0].unit)

        def line(j: int) -> Equation:
            product = row("(", weights[j], r") \cdot ", spread)
            working = product if desk.problem.standardize else over(product, write.flat(solution.std[j]))
            return equation(desk.symbol("loading", j), working, write.number(values[j]))

        return {"lines": display(abridged(line, desk.features, MOST_WORKED))}


class Projected(_OnComponents, family="projected"):
    symbol, room, variants, lesson, draws_projection = "projected", (5, 7), (by_scaling,), "project", True

    def value(self, solution: Solution) -> Rows:
        return solution.projected

    def shown_after(self, desk: Desk) -> list[str]:
        components = super().shown_after(desk)
        return _with_points(desk, components if desk.features <= MOST_WORKED else components[:1])

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write

        def column(j: int) -> str:
            return display([_score_column(desk, row(desk.points, " ", desk.symbol("component", j)), j)])

        axes = list(zip(*(one.unit for one in solution.components), strict=True))
        small = desk.features <= 3 and len(solution.points) <= TALLEST
        return {
            "axes": display([equation(desk.symbol("components"), write.matrices_over_root(axes)[0])]),
            "columns": [column(j) for j in range(desk.features)] if small else [],
        }

    def stated(self, desk: Desk, *working: Maths) -> list[Equation]:
        return [equation(self.left_side(desk), *desk.write.matrices_over_root(desk.solution.projected))]


class ProjectedCovariance(Record, family="projected_covariance"):
    symbol, room = "eigenvalues", (2, 2)

    def value(self, solution: Solution) -> Rows:
        places = range(len(solution.eigenvalues))
        return tuple(tuple(solution.eigenvalues[i] if i == j else ZERO for j in places) for i in places)


class Reconstruction(Record, family="reconstruction"):
    plot = "scores"
    symbol, room, lesson, draws_projection = "reconstruction", (5, 6), "project", True
    uses_keep = True

    def value(self, solution: Solution) -> Rows:
        return solution.reconstruction

    def shown_after(self, desk: Desk) -> list[str]:
        return _with_points(desk, super().shown_after(desk)[:MOST_WORKED])

    def printed(self, desk: Desk) -> Rows:
        return tuple(
            tuple(_as_worked(desk, entry) for entry in line) for line in desk.solution.reconstruction
        )

    def explain(self, desk: Desk) -> Facts:
        solution, write, keep = desk.solution, desk.write, desk.problem.keep
        kept = solution.components[:keep]
        if desk.features > 3 or desk.problem.standardize:
            return {"lines": ""}
        weights, samples = [weights_of(one) for one in kept], self.printed(desk)

        def line(i: int) -> Equation:
            pieces = [write.point(solution.mean)]
            for vector, length in weights:
                multiple = dot(solution.points[i], vector) / (length * length)
                sign, size = (" - ", -multiple) if float(multiple) < 0 else (" + ", multiple)
                pieces.append(row(sign, "" if size == 1 else write.coefficient(size), write.point(vector)))
            return equation(desk.symbol("reconstructed_sample", i), wrapped(pieces), write.point(samples[i]))

        def squared_length(j: int, length: Number) -> Maths:
            name = desk.symbol("direction", j)
            return equation(row(name, r" \cdot ", name), write.flat(length * length)).inline

        return {
            "lines": display(abridged(line, len(solution.points))),
            "squared": [squared_length(j, length) for j, (_, length) in enumerate(weights) if length != 1],
        }


class Error(Record, family="error"):
    symbol, room, variants, lesson, draws_projection = "error", (1, 1), (by_scaling,), "project", True
    uses_keep = True

    def value(self, solution: Solution) -> Number:
        return total(solution.eigenvalues[solution.problem.keep :])

    def variant(self, problem: Problem) -> list[str]:
        division = "as_variance" if not problem.data else "undivided" if problem.divisor == "1" else "divided"
        return [*super().variant(problem), division]

    def placeholders(self, desk: Desk) -> Facts:
        return {"count": desk.problem.keep, "divisor": desk.terms.divisor(desk.problem)}

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        solution, write, keep = desk.solution, desk.write, desk.problem.keep
        dropped = solution.eigenvalues[keep:]
        names = row(
            *added(abridged(lambda i: desk.symbol("eigenvalue", keep + i), len(dropped), MOST_WORKED))
        )
        if dropped:
            yield names
        if dropped[1:]:
            yield wrapped(write.sum(dropped))

    def checks(self, desk: Desk) -> Facts:
        if Reconstruction not in desk.shown or desk.problem.standardize:
            return {}
        solution, write = desk.solution, desk.write
        misses = map(difference, solution.data, solution.reconstruction)
        squared = tuple(_as_worked(desk, dot(miss, miss)) for miss in misses)
        summed = divided(write.sum(squared), row(str(desk.problem.divide_by)))
        error = write.number(_as_worked(desk, self.value(solution)))
        return {"error": display([equation(self.left_side(desk), summed, error)])}


class SquaredError(Error, family="squared_error"):
    symbol = "squared_error"

    def value(self, solution: Solution) -> Number:
        return super().value(solution) * Fraction(solution.problem.divide_by)

    def variant(self, problem: Problem) -> list[str]:
        return [by_scaling(problem)]

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        divisor = desk.problem.divide_by
        for dropped in super().lead_in(desk):
            yield dropped if divisor == 1 else row(f"{divisor} \\,(", dropped, ")")

    def checks(self, desk: Desk) -> Facts:
        return {}
