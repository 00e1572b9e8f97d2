"""The characteristic polynomial, how it factors, and the singular values."""

from fractions import Fraction
from itertools import combinations, groupby, starmap

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.engine import Solution
from pcagen.generator.engine.numbers import ONE, ZERO, Number, Row, Surd, difference, dot, scaled, sqrt, total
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
    shown,
    wrapped,
)
from pcagen.generator.worked.pen import Pen, added, divided
from pcagen.generator.worked.record import Place, Record, by_scaling, record_of
from pcagen.generator.worked.records import moments

# A quadratic whose roots are whole and no larger is factored by sight.
_LARGEST_SEEN = 30


class Eigenvalues(Record, family="eigenvalues"):
    symbol, room, names_entries, is_long, lesson = "eigenvalue", (3, 6), True, True, "generic"

    def value(self, solution: Solution) -> Row:
        return solution.eigenvalues

    def lines(self, exercise: Exercise) -> int:
        return 1 if exercise.givens.shows_deviations else super().lines(exercise)

    def explain(self, desk: Desk) -> Facts:
        if desk.problem.singular_values:
            return _from_singular_values(desk)
        if desk.problem.eigenvalues:
            return {"method": "from deviations" if desk.problem.shows_deviations else "given"}
        if SingularValues in desk.shown:
            return _from_singular_values(desk) if _by_scatter(desk) else {"method": "found before"}
        if desk.diagonal:
            return {"method": "diagonal"}
        if entry := desk.correlation_entry:
            return {"method": "correlation", "lines": _one_plus_or_minus(desk, entry)}
        if from_hint := _from_hint(desk):
            return from_hint
        if desk.plainly_rank_one:
            trace = moments.trace_line(desk, moments.trace_symbol(desk), desk.solution.matrix)
            return {"method": "rank one", "lines": display([trace])}
        if desk.features == 2:
            lines = _coefficients(desk)
            return {
                "method": "quadratic",
                "coefficients": lines and display(lines),
                **quadratic(desk, desk.solution.polynomial, exact=desk.solution.spectrum.exact),
            }
        if not desk.solution.spectrum.exact:
            return {"method": "numerical"}
        if desk.features == 3:
            return _cubic(desk)
        if blocks := _blocks(desk):
            return {"method": "blocks", "factored": display([_factored(desk, blocks)])}
        return {"method": "factored", "factored": display([_factored(desk, _expanded(desk))])}

    def checks(self, desk: Desk) -> Facts:
        if desk.problem.eigenvalues or desk.features == 1:
            return {}
        solution, write = desk.solution, desk.write
        sides = (
            wrapped(write.sum(solution.eigenvalues)),
            write.flat(solution.trace),
            moments.trace_symbol(desk),
        )
        return {"trace": display([equation(desk.sum_of("eigenvalue"), *sides)])}


def _one_plus_or_minus(desk: Desk, entry: Maths) -> str:
    between = desk.solution.matrix[0][1]
    size = desk.write.coefficient(between if float(between) > 0 else -between)
    formula = row(r"1 \pm \lvert ", entry, r" \rvert")
    return display([equation(desk.symbol("eigenvalue"), formula, row(r"1 \pm ", size))])


def _coefficients(desk: Desk) -> list[Equation]:
    """Works out the characteristic polynomial's coefficients that no earlier step has shown."""
    solution, write = desk.solution, desk.write
    lines: list[Equation] = []
    if Polynomial in desk.shown:
        return lines
    if moments.Trace not in desk.shown:
        lines.append(moments.trace_line(desk, moments.trace_symbol(desk), solution.matrix))
    if desk.features == 3:
        minors = (
            row("(", moments.minor(desk, solution.matrix, *pair), ")") for pair in combinations(range(3), 2)
        )
        lines.append(
            equation(desk.symbol("minors"), wrapped(added(minors)), write.number(solution.polynomial[2]))
        )
    if moments.Determinant not in desk.shown:
        lines.append(_determinant_line(desk))
    return lines


def _determinant_line(desk: Desk) -> Equation:
    working = record_of(moments.Determinant.family).lead_in(desk)
    return equation(moments.determinant_symbol(desk), *working, desk.write.number(desk.solution.determinant))


class Polynomial(Record, family="polynomial"):
    room, has_own_typing = (2, 5), True

    def value(self, solution: Solution) -> Row:
        if not solution.problem.eigenvalues and solution.is_by_hand:
            return solution.polynomial
        coefficients: Row = (ONE,)
        for value in solution.eigenvalues:
            coefficients = difference((*coefficients, ZERO), (ZERO, *scaled(coefficients, value)))
        return coefficients

    def _is_worked(self, desk: Desk) -> bool:
        return desk.features in (2, 3) and not desk.problem.eigenvalues

    def shown_after(self, desk: Desk) -> list[str]:
        return super().shown_after(desk) if self._is_worked(desk) else [Eigenvalues.family]

    def left_side(self, desk: Desk) -> Maths:
        return _characteristic(desk)

    def explain(self, desk: Desk) -> Facts:
        lines = _coefficients(desk) if self._is_worked(desk) else []
        return {"worked": self._is_worked(desk), "coefficients": lines and display(lines)}

    def stated(self, desk: Desk, *working: Maths) -> list[Equation]:
        terms = desk.write.polynomial(self.value(desk.solution), desk.symbol("eigenvalue"))
        return [equation(self.left_side(desk), wrapped(terms))]

    def worth_asking(self, places: list[Place]) -> list[Place]:
        """The first coefficient is always 1."""
        return places[1:]

    def most_telling(self, places: list[Place]) -> list[Place]:
        return places[::-1]


def quadratic(desk: Desk, polynomial: Row, unknown: str = "", exact: bool = True) -> Facts:
    """λ² − tλ + q = 0, and its roots by the formula: in decimals unless the next lines use them `exact`."""
    write, unknown = desk.write, row(unknown or desk.symbol("eigenvalue"))
    summed, product = -polynomial[1], polynomial[2]
    discriminant = summed * summed - Fraction(4) * product
    gap = sqrt(discriminant)
    if isinstance(gap, Surd) and (not exact or write.flat(discriminant).rounded):
        gap = float(gap)
    larger = (summed + gap) / Fraction(2)
    # Subtracting the gap would lose the digits of a small root.
    smaller = product / larger if larger else larger

    def gaps(pen: Pen) -> tuple[Number, Number, Number]:
        """What a reader gets from each stage of the formula."""
        by_formula = pen.read(summed) * pen.read(summed) - Fraction(4) * pen.read(product)
        return sqrt(float(by_formula)), sqrt(float(pen.read(discriminant))), pen.read(gap)

    def gives(pen: Pen, reach: Number, result: Number) -> bool:
        return write.leads_to((pen.read(summed) + reach) / Fraction(2), result)

    def gives_the_roots(pen: Pen) -> bool:
        return all(gives(pen, reach, larger) and gives(pen, -reach, smaller) for reach in gaps(pen))

    def gives_them_by_dividing(pen: Pen) -> bool:
        divides = write.leads_to(pen.read(product) / pen.read(larger), smaller)
        return divides and all(gives(pen, reach, larger) for reach in gaps(pen)[::2])

    is_rounded = product and any(write.flat(one).rounded for one in (summed, product, discriminant, gap))
    enough = write.finer(gives_the_roots) if is_rounded else write
    pen = enough or write.finer(gives_them_by_dividing) or write

    def halved(reach: Maths) -> Maths:
        return divided([pen.flat(summed), row(r" \pm " if enough else " + ", reach)], row("2"))

    stages = (
        halved(root(row(pen.square(summed), " - ", pen.product(Fraction(4), product)))),
        halved(root(pen.flat(discriminant))),
        halved(pen.flat(gap)),
    )
    # A discriminant with a power of ten has too few digits to lead anywhere, so it is left out.
    ending = stages[1:] if enough else (stages[2], pen.flat(larger))
    quotient = equation(unknown, over(pen.flat(product), pen.flat(larger)), write.flat(smaller))
    return {
        "polynomial": _is_zero(pen.polynomial(polynomial, unknown)),
        "roots": display([equation(unknown, stages[0], *ending)]),
        "smaller": "" if enough else display([quotient]),
        "factored": _by_sight(desk, unknown, larger, smaller),
    }


def _by_sight(desk: Desk, unknown: Maths, larger: Number, smaller: Number) -> str:
    """The quadratic in factors, if a root is zero or both are small whole numbers."""
    if not smaller:
        return _is_zero([unknown, _bracket(desk, (ONE, -larger))])
    if all(
        isinstance(one, Fraction) and one.denominator == 1 and one <= _LARGEST_SEEN
        for one in (larger, smaller)
    ):
        return _is_zero([_bracket(desk, (ONE, -one)) for one in (larger, smaller)])
    return ""


def _is_zero(pieces: list[Maths]) -> str:
    return equation(row(*pieces), "0").inline


def _bracket(desk: Desk, coefficients: Row) -> Maths:
    return row(r"\left(", *desk.write.polynomial(coefficients, desk.symbol("eigenvalue")), r"\right)")


def _characteristic(desk: Desk) -> Maths:
    return row(r"\det(", desk.symbol("eigenvalue"), " ", desk.symbol("identity"), " - ", desk.matrix, ")")


def _factors(desk: Desk) -> Maths:
    """A bracket for each rational root, and for each pair of conjugate ones."""
    unknown, factors = desk.symbol("eigenvalue"), []
    for value, repeats in groupby(reversed(desk.solution.eigenvalues)):
        count = len(list(repeats))
        power = f"^{{{count}}}" if count > 1 else ""
        if not isinstance(value, Surd):
            factors.append(row(_bracket(desk, (ONE, -value)) if value else unknown, power))
        elif value.terms[-1][1] > 0:
            summed = 2 * value.terms[0][1]
            factors.append(row(_bracket(desk, (ONE, -summed, value * (summed - value))), power))
    return wrapped(factors)


def _expanded(desk: Desk) -> Maths:
    return wrapped(desk.write.polynomial(desk.solution.polynomial, desk.symbol("eigenvalue")))


def _factored(desk: Desk, *working: Maths) -> Equation:
    return equation(_characteristic(desk), *working, _factors(desk))


def _blocks(desk: Desk) -> Maths | None:
    """Of a 4 × 4 matrix that is two blocks along its diagonal, the product of their polynomials."""
    matrix = desk.solution.matrix
    if desk.features != 4 or any(entry for line in matrix[:2] for entry in line[2:]):
        return None
    corners = ((matrix[i][i], matrix[i][i + 1], matrix[i + 1][i + 1]) for i in (0, 2))
    return wrapped([_bracket(desk, (ONE, -(a + c), a * c - b * b)) for a, b, c in corners])


def _easiest_root(solution: Solution) -> Number:
    rational = [value for value in solution.eigenvalues if isinstance(value, Fraction)]
    return min(rational, key=lambda value: (value.denominator, value), default=solution.eigenvalues[-1])


def stated_hint(desk: Desk, name: str) -> Maths:
    """The formula by which a statement gives this hint."""
    solution, unknown = desk.solution, desk.symbol("eigenvalue")
    if name == "polynomial":
        return equation(
            _characteristic(desk), _factors(desk) if solution.spectrum.exact else _expanded(desk)
        ).inline
    if name == "eigenvalue":
        return equation(unknown, desk.write.flat(_easiest_root(solution))).inline
    return equation(unknown, desk.write.flat(float(solution.raw_spectrum.values[0]))).inline


def _from_hint(desk: Desk) -> Facts:
    """The working where a hint spares the characteristic polynomial."""
    solution, write, hints = desk.solution, desk.write, desk.problem.hints
    if "polynomial" in hints and all(isinstance(value, Fraction) for value in solution.eigenvalues):
        return {"method": "read off", "factored": display([_factored(desk)])}
    found = _easiest_root(solution)
    if "eigenvalue" not in hints or not solution.spectrum.exact:
        return {}
    trace = moments.trace_line(desk, moments.trace_symbol(desk), solution.matrix)
    summed = write.minus(solution.trace, found), write.number(solution.trace - found)
    if desk.features == 2:
        lines = [trace, equation(desk.symbol("eigenvalue"), *summed)]
        return {"method": "by the trace", "root": write.flat(found), "lines": display(lines)}
    if desk.features != 3 or not found or not isinstance(found, Fraction):
        return {}
    product = over(write.flat(solution.determinant), write.flat(found))
    return {
        "method": "by the determinant",
        "root": write.flat(found),
        "lines": display([trace, _determinant_line(desk)]),
        "summed": equation(*summed).inline,
        "product": equation(product, write.number(solution.determinant / found)).inline,
        **quadratic(desk, _deflated(solution.polynomial, found)),
    }


def _cubic(desk: Desk) -> Facts:
    solution, write = desk.solution, desk.write
    found = _easiest_root(solution)
    assert isinstance(found, Fraction)
    rest = _deflated(solution.polynomial, found)
    others = quadratic(desk, rest)
    first = _bracket(desk, (ONE, -found)) if found else desk.symbol("eigenvalue")
    powers: list[Number] = [entry * found ** (3 - i) for i, entry in enumerate(solution.polynomial)]
    return {
        "method": "cubic",
        "coefficients": (lines := _coefficients(desk)) and display(lines),
        "cubic": _is_zero(write.polynomial(solution.polynomial, desk.symbol("eigenvalue"))),
        "root": write.flat(found),
        "whole": all(float(entry).is_integer() for entry in solution.polynomial),
        "trial": equation(row(*write.terms(powers)), write.flat(total(powers))).inline,
        "division": display([_factored(desk, _expanded(desk), row(first, _bracket(desk, rest)))]),
        "irrational": any(isinstance(value, Surd) for value in solution.eigenvalues),
        "roots": others["roots"],
        "smaller": others["smaller"],
    }


def _deflated(polynomial: Row, found: Fraction) -> Row:
    """Divides the polynomial by (λ − found), by Horner's rule."""
    quotient = [polynomial[0]]
    for coefficient in polynomial[1:-1]:
        quotient.append(coefficient + quotient[-1] * found)
    return tuple(quotient)


def _by_scatter(desk: Desk) -> bool:
    """Are the singular values found first, from XᵀX? A cubic is easier with the smaller numbers of C."""
    return desk.features == 2 and not desk.problem.standardize and Eigenvalues not in desk.shown


def _scatter(desk: Desk) -> Facts:
    solution, write = desk.solution, desk.write
    divisor = Fraction(desk.problem.divide_by)
    name = row(desk.points, "^{", desk.symbol("transpose"), "} ", desk.points)
    matrix = tuple(scaled(line, divisor) for line in solution.matrix)
    polynomial = tuple(entry * divisor**power for power, entry in enumerate(solution.polynomial))
    multiple = row(write.flat(divisor), " ", desk.matrix) if divisor > 1 else desk.matrix
    return {
        "scatter": display([equation(name, multiple, write.matrix(matrix))]),
        "coefficients": moments.trace_and_determinant(desk, name, matrix, polynomial[2]),
        **quadratic(desk, polynomial, desk.symbol("squared_singular_value"), solution.spectrum.exact),
    }


def _from_singular_values(desk: Desk) -> Facts:
    write, divisor = desk.write, Fraction(desk.problem.divide_by)

    def line(i: int, value: Number) -> Equation:
        squared = [row(desk.symbol("singular_value", i), "^2"), write.flat(value * divisor)]
        if desk.problem.singular_values:
            squared.insert(1, write.square(desk.solution.singular_values[i]))
        working = (divided([top], write.flat(divisor)) for top in squared)
        return equation(desk.symbol("eigenvalue", i), *working, write.number(value))

    return {
        "method": "from singular values",
        "lines": display(starmap(line, enumerate(desk.solution.eigenvalues))),
    }


class SingularValues(Record, family="singular_values"):
    symbol, room, variants, names_entries, lesson = "singular_value", (4, 6), (by_scaling,), True, "svd"

    def value(self, solution: Solution) -> Row:
        return solution.singular_values

    def rests_on(self, problem: Problem) -> list[str]:
        """Its own working can find the eigenvalues on the way."""
        return record_of(Eigenvalues.family).rests_on(problem)

    def shown_after(self, desk: Desk) -> list[str]:
        on_the_way = _by_scatter(desk) or Eigenvalues.family in desk.exercise.parts
        return self.rests_on(desk.problem) if on_the_way else super().shown_after(desk)

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        divisor, first = Fraction(desk.problem.divide_by), _by_scatter(desk)

        def line(i: int) -> Equation:
            value = solution.eigenvalues[i]
            working = [root(write.product(divisor, value)), root(write.number(divisor * value))][first:]
            return equation(
                desk.symbol("singular_value", i), *working, write.number(solution.singular_values[i])
            )

        lines = display(abridged(line, desk.features, moments.MOST_WORKED))
        if first:
            return {"values": lines, "method": "scatter"} | _scatter(desk)
        if Eigenvalues in desk.shown:
            return {"values": lines, "method": ""}
        # The eigenvalues are a later part, so they are found here, to keep the parts in their order.
        found = [
            r"\ldots" if i is None else write.flat(solution.eigenvalues[i]) for i in shown(desk.features)
        ]
        return {"values": lines, "found": list(map(row, found))} | record_of(Eigenvalues.family).explain(desk)

    def checks(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        summed = write.number(total(dot(point, point) for point in solution.points))
        name = row(r"\operatorname{tr}(", desk.points, "^{", desk.symbol("transpose"), "} ", desk.points, ")")
        return {
            "squares": display([equation(name, summed, wrapped(write.squares(solution.singular_values)))])
        }
