"""What the matrix does to one vector: a claimed component, or any direction."""

from pcagen.generator.engine import Solution
from pcagen.generator.engine.numbers import Number, Row, as_given, dot, scaled, total
from pcagen.generator.problems.construct.integer_algebra import diagonal_of
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import Equation, Maths, display, equation, grid, over, row
from pcagen.generator.worked.pen import divided
from pcagen.generator.worked.record import ChoiceRecord, Record, by_scaling


def applied(desk: Desk, name: Maths, vector: Row, *more: Maths) -> Equation:
    """The matrix times a vector, row by row."""
    write, matrix = desk.write, desk.solution.matrix
    working = []
    if desk.features <= 3:
        working = [grid([[row(*write.products(line, vector))] for line in matrix])]
    product = write.column([dot(line, vector) for line in matrix])
    return equation(row(desk.matrix, " ", name), *working, product, *more)


class Product(Record, family="cu"):
    room = (2, 3)

    def value(self, solution: Solution) -> Row:
        return solution.cu

    def left_side(self, desk: Desk) -> Maths:
        return row(desk.matrix, " ", desk.symbol("candidate"))

    def explain(self, desk: Desk) -> Facts:
        candidate = as_given(desk.problem.candidate or ())
        return {"product": display([applied(desk, desk.symbol("candidate"), candidate)])}


def _shortcut(desk: Desk) -> str:
    """What settles the verdict without the other eigenvalues, if anything does."""
    solution = desk.solution
    if solution.stretch is None:
        return "no multiple"
    # A shortcut is no help unless its inequality shows in the digits that are printed.
    read, stretch = desk.write.read, solution.stretch
    if solution.verdict == "lesser":
        return "below a variance" if float(read(_largest_variance(desk)) - read(stretch)) > 0 else ""
    over_half = float(read(stretch) - read(total((solution.trace, -stretch)))) > 0
    return "over half" if over_half and solution.analysis.eigenvalues[-1] >= 0 else ""


def _largest_variance(desk: Desk) -> Number:
    return max(diagonal_of(desk.solution.matrix), key=float)


class Verdict(ChoiceRecord, family="verdict"):
    plot = "plane"
    room, lesson = (3, 3), "verify"

    def value(self, solution: Solution) -> str:
        return solution.verdict

    def shown_after(self, desk: Desk) -> list[str]:
        return super().shown_after(desk) + ([] if _shortcut(desk) else ["eigenvalues"])

    def explain(self, desk: Desk) -> Facts:
        solution, write, candidate = desk.solution, desk.write, as_given(desk.problem.candidate or ())
        name = desk.symbol("candidate")
        place = next(j for j, entry in enumerate(candidate) if entry)
        factor = solution.cu[place] / candidate[place] if solution.stretch is None else solution.stretch
        multiple = scaled(candidate, factor)
        if solution.stretch is None:
            write = (
                write.finer(lambda pen: list(map(pen.read, multiple)) != list(map(pen.read, solution.cu)))
                or write
            )
        return {
            "shortcut": _shortcut(desk),
            "place": place + 1,
            "ratio": equation(
                desk.symbol("eigenvalue"),
                row(write.factor(solution.cu[place]), "/", write.factor(candidate[place])),
                write.flat(factor),
            ).inline,
            "factor": write.flat(factor),
            "multiple": equation(row(desk.symbol("eigenvalue"), " ", name), write.point(multiple)).inline,
            "product": equation(row(desk.matrix, " ", name), write.point(solution.cu)).inline,
            "variance": write.flat(_largest_variance(desk)),
            "trace": write.flat(solution.trace),
            "left": write.flat(total((solution.trace, -factor))),
        }


class VarianceAlong(Record, family="variance_along"):
    room, given, variants = (2, 3), "direction", (by_scaling,)

    def value(self, solution: Solution) -> Number:
        direction = as_given(solution.problem.direction or ())
        return dot(direction, [dot(line, direction) for line in solution.matrix]) / dot(direction, direction)

    def placeholders(self, desk: Desk) -> Facts:
        return {"direction": desk.given_vector("direction", desk.problem.direction or ())}

    def left_side(self, desk: Desk) -> Maths:
        unit = desk.symbol("candidate")
        return row(unit, "^{", desk.symbol("transpose"), "} ", desk.matrix, " ", unit)

    def explain(self, desk: Desk) -> Facts:
        direction, write, name = as_given(desk.problem.direction or ()), desk.write, desk.symbol("direction")
        image = tuple(dot(line, direction) for line in desk.solution.matrix)
        quotient = over(row(name, r" \cdot ", desk.matrix, " ", name), row(name, r" \cdot ", name))
        working = divided(write.products(direction, image), write.flat(dot(direction, direction)))
        variance = equation(self.left_side(desk), quotient, working, write.number(self.value(desk.solution)))
        return {"product": display([applied(desk, name, direction)]), "variance": display([variance])}
