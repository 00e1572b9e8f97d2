"""What a solution may open with: the data matrix, and what to expect before calculating."""

from collections.abc import Sequence

from pcagen.checker.model import Problem
from pcagen.generator.engine import Solution
from pcagen.generator.engine.numbers import total
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import display, equation
from pcagen.generator.worked.pen import TALLEST
from pcagen.generator.worked.record import ChoiceRecord, Passage
from pcagen.generator.worked.records.eigenvalues import Eigenvalues


class Data(Passage, family="data"):
    def opens(self, desk: Desk, outline: Sequence[Passage]) -> bool:
        return bool(desk.problem.data) and not desk.problem.table

    def explain(self, desk: Desk) -> Facts:
        return {"matrix": display([equation(desk.symbol("data"), desk.write.matrix(desk.solution.data))])}


class Forecast(ChoiceRecord, family="forecast"):
    invites_sketch, plot = True, "plane"

    def value(self, solution: Solution) -> str:
        return solution.forecast

    def variant(self, problem: Problem) -> list[str]:
        return ["spectrum" if problem.eigenvalues else "data" if problem.data else "matrix"]

    def shown_after(self, desk: Desk) -> list[str]:
        return [Eigenvalues.family] if desk.problem.singular_values else []

    def explain(self, desk: Desk) -> Facts:
        problem, write = desk.problem, desk.write
        if problem.eigenvalues:
            first, *rest = desk.solution.eigenvalues
            return {"first": desk.given(first), "rest": desk.given(total(rest))}
        between, variances = desk.solution.covariance[0][1], desk.solution.variances
        few = desk.solution.data if problem.data and len(problem.data) <= TALLEST else ()
        return {
            "between": write.flat(between),
            "constant": [j for j in (0, 1) if not variances[j]],
            # A correlation of less than a half is hard to see in a plot.
            "weak": 4 * float(between) ** 2 < float(variances[0] * variances[1]),
            "pairs": [write.point(pair) for pair in sorted(sample[:2] for sample in few)],
        }
