"""All the components at once: their weights, their spread, and their loadings."""

from collections.abc import Sequence

from pcagen.generator.engine import Solution
from pcagen.generator.engine.numbers import Row, Rows, dot, scaled, sqrt
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import (
    Equation,
    Maths,
    abridged,
    display,
    equation,
    over,
    root,
    row,
    wrapped,
)
from pcagen.generator.worked.pen import TALLEST, decimal, divided, percentage
from pcagen.generator.worked.record import Record
from pcagen.generator.worked.records.moments import MOST_WORKED
from pcagen.generator.worked.records.projection import as_correlations, weights_of

# How many components a table lists.
MOST_COLUMNS = 6


def _side_by_side(columns: Sequence[Row]) -> Rows:
    return tuple(zip(*columns, strict=True))


def _deviations(solution: Solution) -> Row:
    """A printed spectrum may hold a negative zero."""
    return tuple(sqrt(-value if value < 0 else value) for value in solution.eigenvalues)


def _loadings(solution: Solution) -> list[Row]:
    return list(map(scaled, (one.unit for one in solution.components), _deviations(solution)))


class ComponentDeviations(Record, family="pc_std"):
    room, symbol, names_entries, plot = (1, 2), "component_std", True, "scree"

    def value(self, solution: Solution) -> Row:
        return _deviations(solution)

    def explain(self, desk: Desk) -> Facts:
        solution, write, values = desk.solution, desk.write, self.value(desk.solution)

        def line(i: int) -> Equation:
            return equation(
                desk.symbol(self.symbol, i),
                root(write.number(solution.eigenvalues[i])),
                write.number(values[i]),
            )

        lines = abridged(line, desk.features, MOST_WORKED)
        importance = [
            (
                decimal(value),
                percentage(share),
                percentage(running, not any(solution.eigenvalues[rank + 1 :])),
            )
            for rank, (value, share, running) in enumerate(
                zip(values, solution.evr, solution.cumulative, strict=True)
            )
        ]
        return {
            "lines": display(lines),
            "importance": importance[:TALLEST] if self.name in desk.exercise.parts else [],
        }


class _ByComponent(Record):
    room, spans_ties = (3, 5), True

    def shown_after(self, desk: Desk) -> list[str]:
        return super().shown_after(desk)[:MOST_WORKED]

    def stated(self, desk: Desk, *working: Maths) -> list[Equation]:
        return [equation(self.left_side(desk), *desk.write.matrices_over_root(self.table(desk.solution)))]

    def table(self, solution: Solution) -> Rows:
        return _side_by_side([one.unit for one in solution.components])

    def value(self, solution: Solution) -> Rows:
        return self.table(solution)


class Components(_ByComponent, family="components"):
    symbol, only_gathers = "components", True

    def explain(self, desk: Desk) -> Facts:
        components = desk.solution.components
        unknowns = [desk.symbol("placed_feature", j) for j in range(desk.features)]

        def line(rank: int) -> Equation:
            weights, length = weights_of(components[rank])
            terms = divided(desk.write.combination(weights, unknowns), desk.write.flat(length))
            return equation(desk.symbol("component_variable", rank), terms)

        return {
            "equations": display(abridged(line, len(components), MOST_COLUMNS)),
            "tied": not desk.problem.components and len(desk.solution.spectrum.spaces) < desk.features,
        }


class Loadings(_ByComponent, family="loadings"):
    symbol, draws_biplot = "loadings", True

    def table(self, solution: Solution) -> Rows:
        return _side_by_side(_loadings(solution))

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        columns, deviations = _loadings(solution), _deviations(solution)

        def line(rank: int) -> Equation:
            name = row(root(desk.symbol("eigenvalue", rank)), r" \, ", desk.symbol("component", rank))
            working = row(
                write.factor(deviations[rank]), r" \cdot ", write.point(solution.components[rank].unit)
            )
            return equation(name, working, write.point(columns[rank]))

        named = _side_by_side(columns[:MOST_COLUMNS]) if desk.problem.features else ()
        return {
            "lines": display(abridged(line, len(columns), MOST_WORKED)),
            "table": [list(map(decimal, feature)) for feature in named],
        }


class ComponentCorrelations(_ByComponent, family="pc_correlations"):
    symbol, spans_ties = "loading", False

    def table(self, solution: Solution) -> Rows:
        return _side_by_side([as_correlations(solution, column) for column in _loadings(solution)])

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        columns, deviations = _side_by_side(self.table(solution)), _deviations(solution)

        def line(rank: int, j: int) -> Equation:
            product = row(
                write.factor(solution.components[rank].unit[j]), r" \cdot ", write.factor(deviations[rank])
            )
            working = product if desk.problem.standardize else over(product, write.flat(solution.std[j]))
            name = desk.symbol(self.symbol, f"{j + 1},{rank + 1}")
            return equation(name, working, write.number(columns[rank][j]))

        places = [(rank, j) for rank in range(desk.features) for j in range(desk.features)]
        return {"lines": display(abridged(lambda at: line(*places[at]), len(places), MOST_WORKED**2))}


class Communalities(Record, family="communalities"):
    symbol, room, names_entries = "communality", (2, 3), True
    uses_keep = True

    def value(self, solution: Solution) -> Row:
        """λw²/(w·w) needs no root."""
        kept = solution.components[: solution.problem.keep]
        factors = [one.value / one.squared_length for one in kept]
        return tuple(
            dot(factors, [x * x for x in weights])
            for weights in _side_by_side([one.direction for one in kept])
        )

    def explain(self, desk: Desk) -> Facts:
        write, values = desk.write, self.value(desk.solution)
        loadings = _side_by_side(_loadings(desk.solution)[: desk.problem.keep])

        def line(j: int) -> Equation:
            return equation(
                desk.symbol(self.symbol, j), wrapped(write.squares(loadings[j])), write.number(values[j])
            )

        lines = abridged(line, desk.features, MOST_COLUMNS)
        return {
            "loadings": display(
                [equation(desk.symbol("loadings", desk.symbol("kept")), write.matrix(loadings))]
            ),
            "lines": display(lines),
        }
