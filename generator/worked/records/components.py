"""How each component is found, and what it says."""

from fractions import Fraction

from pcagen.checker.model import Problem
from pcagen.generator.engine import Solution, eigen
from pcagen.generator.engine.eigen import Component, Eigenspace
from pcagen.generator.engine.numbers import ONE, Row, Rows, difference, dot, scaled, sqrt
from pcagen.generator.worked.brief import ACROSS, brief_direction
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import (
    LINE,
    Equation,
    Maths,
    display,
    equation,
    joined,
    over,
    root,
    row,
    shown,
    wrapped,
)
from pcagen.generator.worked.pen import Pen, first_share
from pcagen.generator.worked.record import ChoiceRecord, Record, by_length
from pcagen.generator.worked.records import candidate, eigenvalues, moments

# How many named features a table of weights lists.
MOST_WEIGHTS = 6
# The subscript that keeps the eigenpair of the raw data apart from the standardized one.
RAW = r"\mathrm{raw}"


class PrincipalComponent(Record, family="pc"):
    variants, shares_a_divisor, plot = (by_length,), True, "plane"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.rank = self.tied_component = self.step.rank
        self.room, self.is_long = ((1, 4), False) if self.rank else ((3, 5), True)

    def value(self, solution: Solution) -> Row:
        return solution.components[self.rank].unit

    def variant(self, problem: Problem) -> list[str]:
        if problem.components:
            return ["given", *super().variant(problem)]
        return [("first", "second", "later")[min(self.rank, 2)], *super().variant(problem)]

    def placeholders(self, desk: Desk) -> Facts:
        return {"number": self.rank + 1}

    def rests_on(self, problem: Problem) -> list[str]:
        """A later component is asked to be perpendicular to the first."""
        return super().rests_on(problem) + (["pc1"] if self.rank else [])

    def shown_after(self, desk: Desk) -> list[str]:
        """In a plane or under a tie, a component is found from the one before it."""
        if desk.problem.components:
            return []
        follows = desk.solution.spectrum.space_of(self.rank)[1] or (self.rank and desk.features == 2)
        return super().shown_after(desk) + ([f"pc{self.rank}"] if follows else [])

    def explain(self, desk: Desk) -> Facts:
        solution, write, index = desk.solution, desk.write, self.rank
        if desk.problem.components:
            return _picked(desk, index)
        space, place = solution.spectrum.space_of(index)
        found, tied = space.components[place], len(space.components)
        facts: Facts = {"index": index + 1, "value": write.flat(found.value), "tied": tied, "place": place}
        facts["stated"] = equation(desk.symbol("eigenvalue", index), write.flat(found.value)).inline
        facts["direction"] = write.point(found.direction) if space.stages else ""
        if tied == desk.features or (desk.diagonal and tied == 1):
            axis = next(j for j, entry in enumerate(found.direction) if entry)
            return facts | {"method": "any" if tied > 1 else "axis", "axis": axis}
        if desk.features == 2 and index:
            return facts | {"method": "perpendicular"} | _turned(desk, found)
        if entry := desk.correlation_entry:
            between = equation(entry, write.flat(solution.matrix[0][1]))
            signs = (ONE, ONE if float(solution.matrix[0][1]) > 0 else -ONE)
            facts |= {"direction": write.point(signs), "length": root("2"), "correlation": between.inline}
            return facts | {"method": "correlation"}
        if desk.features == 2:
            working = _from_one_row(desk, desk.matrix, solution.matrix, found, 0)
            return facts | {"method": "one equation"} | working
        if not space.stages:
            heaviest = sorted(range(desk.features), key=lambda j: -abs(float(found.unit[j])))[:MOST_WEIGHTS]
            weights = [(j, write.flat(found.unit[j])) for j in sorted(heaviest) if desk.problem.features]
            return facts | {"method": "numerical", "weights": weights}
        facts["length"] = _length(write, desk.symbol("direction", index), found.direction)
        if desk.plainly_rank_one and not index:
            return facts | {"method": "rank one"}
        if place:
            return facts | {"method": "Gram–Schmidt"} | _gram_schmidt(desk, space, index, place)
        return facts | {"method": "elimination"} | _elimination(desk, space, index)

    def left_side(self, desk: Desk) -> Maths:
        return desk.symbol("component", self.rank)

    def stated(self, desk: Desk, *working: Maths) -> list[Equation]:
        """Where the unit vector can only be given in decimals, its exact direction comes first."""
        found, unit = desk.solution.components[self.rank], super().stated(desk, *working)
        if (
            desk.problem.unit
            or not isinstance(found.length, float)
            or desk.problem.components
            or not desk.solution.spectrum.exact
        ):
            return unit
        direction = desk.write.point(found.direction)
        return (
            unit if direction.rounded else [equation(desk.symbol("direction", self.rank), direction), *unit]
        )

    def brief(self, desk: Desk) -> str:
        found = desk.solution.components[self.rank]
        whole = found.direction != found.unit and all(isinstance(x, Fraction) for x in found.direction)
        if whole and not desk.problem.unit and desk.features <= ACROSS:
            return brief_direction(desk.write, found.direction, found.unit)
        return super().brief(desk)

    def checks(self, desk: Desk) -> Facts:
        if self.rank or desk.problem.components:
            return {}
        first = desk.solution.components[0]
        name = desk.symbol(
            "direction" if desk.solution.spectrum.exact and first.length != 1 else "component", 0
        )
        stretched = row(desk.write.coefficient(first.value), desk.write.column(first.direction))
        return {"eigenvector": display([candidate.applied(desk, name, first.direction, stretched)])}


def _picked(desk: Desk, index: int) -> Facts:
    """A given component is found in its table, and scaled."""
    found, name = desk.solution.components[index], desk.symbol("direction", index)
    return {
        "method": "given",
        "by_rank": desk.problem.component_order == sorted(desk.problem.component_order),
        "index": index + 1,
        "row": desk.problem.component_order[index] + 1,
        "stated": equation(desk.symbol("eigenvalue", index), desk.write.flat(found.value)).inline,
        "vector": equation(name, desk.write.point(found.direction)).inline,
        "length": "" if found.length == 1 else _length(desk.write, name, found.direction),
    }


def _turned(desk: Desk, second: Component) -> Facts:
    """PC1 turned by a right angle. With roots in it, the simplest PC2 may be a multiple of that."""
    a, b = desk.solution.components[0].direction
    turned: Row = (b, -a) if float(b * second.direction[0] - a * second.direction[1]) > 0 else (-b, a)
    differs = desk.solution.spectrum.exact and turned != second.direction
    return {
        "turned": desk.write.point(turned),
        "simplified": desk.write.point(second.direction) if differs else "",
        "same_length": not differs and desk.solution.spectrum.exact and second.length != 1,
    }


def _shifted_symbol(desk: Desk, matrix: Maths, index: int | str) -> Maths:
    return row(matrix, " - ", desk.symbol("eigenvalue", index), " ", desk.symbol("identity"))


def _unknowns(desk: Desk) -> Maths:
    entries = (r"\ldots" if j is None else desk.symbol("direction_entry", j) for j in shown(desk.features, 3))
    return equation(desk.symbol("direction"), row("(", joined(entries, ", "), ")")).inline


def _says(desk: Desk, write: Pen, coefficients: Row) -> Maths:
    """One row of a matrix as an equation in the unknown entries."""
    unknowns = [desk.symbol("direction_entry", j) for j in range(desk.features)]
    return equation(row(*write.combination(coefficients, unknowns)), "0").inline


def _length(write: Pen, name: Maths, direction: Row) -> str:
    squared = dot(direction, direction)
    if squared == 1:
        return ""
    working = [root(row(*write.squares(direction)))]
    if not write.flat(squared).rounded:
        working.append(root(write.number(squared)))
    return display([equation(row(r"\lVert ", name, r" \rVert"), *working, write.number(sqrt(squared)))])


def _from_one_row(desk: Desk, symbol: Maths, matrix: Rows, found: Component, index: int | str) -> Facts:
    """With two features, the row (a, b) of C − λI is solved by (b, −a)."""
    exact = not isinstance(found.value, float)
    write, name = desk.write if exact else Pen(decimals=True), desk.symbol("direction", index)
    left = eigen.shifted(matrix, found.value)
    if not exact:
        # Subtracting λ would lose digits, so the diagonal is found from the eigenvector that solves each row.
        (x, y), between = found.direction, matrix[0][1]
        left = ((-between * y / x, between), (between, -between * x / y))
    # For a reader who subtracts decimals, the diagonal entry that is nearer zero has lost most digits.
    which = 0 if exact or abs(float(left[0][0])) >= abs(float(left[1][1])) else 1
    a, b = left[which]
    plain: Row = (b, -a) if float(b) > 0 else (-b, a)
    direction = found.direction if exact else plain
    return {
        "unknowns": _unknowns(desk),
        "shifted": display([equation(_shifted_symbol(desk, symbol, index), write.matrix(left))]),
        "row": which + 1,
        "says": _says(desk, write, left[which]),
        "solved": equation(name, write.point(direction)).inline,
        "plain": write.point(plain),
        "simplified": write.point(direction) if direction != plain else "",
        "length": _length(write, name, direction),
    }


def _elimination(desk: Desk, space: Eigenspace, index: int) -> Facts:
    stages = space.stages if desk.features == 3 else (space.stages[0], space.stages[-1])
    first, *later = map(desk.write.matrix, stages)
    start = row(_shifted_symbol(desk, desk.matrix, index))
    # The first link is an equality and the others are row operations.
    shifted = equation(start, first)
    lines = [shifted]
    if later:
        on_one_line = equation(shifted.inline, *later, relation=r"\to")
        fits = on_one_line.inline.width <= LINE
        lines = [on_one_line] if fits else [shifted, equation("", *later, relation=r"\to")]
    return {
        "unknowns": _unknowns(desk),
        "reduction": display(lines),
        "equations": [_says(desk, desk.write, line) for line in space.stages[-1] if any(line)],
        "basis": [
            equation(desk.symbol("basis", i), desk.write.point(vector)).inline
            for i, vector in enumerate(space.basis)
        ],
    }


def _gram_schmidt(desk: Desk, space: Eigenspace, index: int, place: int) -> Facts:
    write, vector, name = desk.write, space.basis[place], desk.symbol("basis", place)
    earlier = [one.direction for one in space.components[:place]]
    names = [desk.symbol("direction", index - place + i) for i in range(place)]
    overlaps = [eigen.overlap(vector, direction) for direction in earlier]
    left = vector
    for factor, direction in zip(overlaps, earlier, strict=True):
        left = difference(left, scaled(direction, factor))
    formula = [row(" - ", over(row(name, r" \cdot ", w), row(w, r" \cdot ", w)), w) for w in names]
    numbers = [
        row(" - ", over(write.factor(dot(vector, w)), write.flat(dot(w, w))), write.column(w))
        for w in earlier
    ]
    if place > 1:
        line = equation(row(name, "'"), wrapped([name, *formula]), write.column(left))
    else:
        line = equation(row(name, *formula), row(write.column(vector), *numbers), write.column(left))
    return {"already": not any(overlaps), "subtraction": display([line])}


class RawComponent(Record, family="raw_pc1"):
    room, variants, shares_a_divisor, plot = (5, 8), (by_length,), True, "plane"

    def value(self, solution: Solution) -> Row:
        return solution.raw_pc1

    def left_side(self, desk: Desk) -> Maths:
        return desk.symbol("component", RAW)

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        found, symbol = solution.raw_spectrum.components[0], desk.symbol("covariance")
        sizes = [abs(float(write.read(float(weight)))) for weight in found.unit]
        facts: Facts = {
            "stated": equation(desk.symbol("eigenvalue", RAW), write.flat(found.value)).inline,
            "share": first_share(solution.raw_spectrum.values),
            "heaviest": [j for j, size in enumerate(sizes) if size == max(sizes)],
            "tied": len(solution.raw_spectrum.spaces[0].components) > 1,
            "by_hand": desk.features == 2 and not desk.diagonal,
        }
        if not facts["by_hand"]:
            return facts
        coefficients = moments.trace_and_determinant(
            desk, symbol, solution.covariance, solution.raw_polynomial[2]
        )
        return (
            facts
            | {"coefficients": coefficients}
            | eigenvalues.quadratic(desk, solution.raw_polynomial, exact=False)
            | _from_one_row(desk, symbol, solution.covariance, found, RAW)
        )


class Unique(ChoiceRecord, family="unique"):
    def value(self, solution: Solution) -> str:
        return solution.unique

    def explain(self, desk: Desk) -> Facts:
        first, *rest = desk.solution.eigenvalues
        apart = desk.write.telling_apart(first, rest[0]) if rest else None
        write = apart or desk.write
        return {"first": write.flat(first), "second": write.flat(rest[0]) if rest else "", "apart": apart}


class Meaning(ChoiceRecord, family="meaning"):
    lesson = "story"

    def value(self, solution: Solution) -> str:
        return solution.meaning

    def explain(self, desk: Desk) -> Facts:
        weights = list(map(float, desk.solution.components[0].unit))
        apart = desk.write.telling_apart(*sorted(map(abs, weights), reverse=True))
        return {"weights": list(map((apart or desk.write).flat, weights)), "apart": apart}
