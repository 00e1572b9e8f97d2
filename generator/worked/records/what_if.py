"""A change to the data: how it is stated, what it affects, and the steps that can be argued from it."""

from collections.abc import Callable
from fractions import Fraction

from pcagen.checker.changes import Change
from pcagen.checker.model import Problem
from pcagen.checker.steps.what_if import EFFECTS, is_round
from pcagen.generator.engine import Solution, solve
from pcagen.generator.engine.changed import common_factor
from pcagen.generator.engine.numbers import Row, Rows, difference, dot
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import Equation, Maths, display, equation, joined, row
from pcagen.generator.worked.pen import added
from pcagen.generator.worked.record import ChoiceRecord, Passage, record_of
from pcagen.generator.worked.records.components import PrincipalComponent
from pcagen.generator.worked.records.eigenvalues import Eigenvalues, quadratic
from pcagen.generator.worked.records.moments import Covariance
from pcagen.templates.escaping import Markdown


def _before(change: Change) -> Solution:
    return solve(Problem(covariance=change.before))


def _weights(change: Change) -> Rows:
    return tuple(tuple(map(Fraction, line)) for line in change.weights)


def _nature(change: Change) -> str:
    """The matrix is only multiplied, or the cloud is moved rigidly, or else it gets another shape."""
    if common_factor(change):
        return "multiple"
    return "rigid" if change.kind in ("rotate", "swap") else change.kind


def _described(desk: Desk, change: Change, group: str) -> Markdown:
    """The entry for this kind of change in a group of steps/effect.yaml."""
    write, names = desk.write, [desk.symbol("feature", j) for j in range(2)]
    rows, (old, new) = desk.symbol("rows"), change.divisors
    divisors = [row(rows, " - 1"), rows][:: 1 if change.divisor == "n-1" else -1]
    first, second, *_ = (row(*write.combination(line, names)) for line in _weights(change))
    values: Facts = {
        "by": write.point(change.by) if change.by[1:] else write.flat(change.by[0]) if change.by else "",
        "square": write.square(change.by[0]) if change.by else "",
        "feature": names[change.feature - 1],
        "third": desk.symbol("feature", 2),
        "samples": change.samples,
        "divisor": divisors[0],
        "other_divisor": divisors[1],
        "old": old,
        "new": new,
        "first": first,
        "second": second,
    }
    return desk.say(f"steps/effect.{group}.{change.kind}", **values)


def _old_symbol(desk: Desk) -> Maths:
    return desk.symbol("covariance", "0")


def statement_of(desk: Desk, change: Change) -> Facts:
    before, write = _before(change), desk.write
    return {
        "matrix": equation(_old_symbol(desk), write.matrix(change.before)).inline,
        "eigenvalues": list(map(write.flat, before.eigenvalues)),
        "direction": "" if is_round(change.before) else write.point(before.components[0].direction),
        "told": _described(desk, change, "change"),
    }


def _are_parallel(first: Row, second: Row) -> bool:
    return len(first) == len(second) and abs(float(first[0] * second[1] - first[1] * second[0])) < 1e-12


class Effect(ChoiceRecord, family="effect"):
    def value(self, solution: Solution) -> str:
        assert solution.problem.change
        before = _before(solution.problem.change)
        keeps_eigenvalues = before.raw_polynomial == solution.raw_polynomial
        old, new = (tuple(map(float, one.components[0].unit)) for one in (before, solution))
        return EFFECTS[(not keeps_eigenvalues) + 2 * (not _are_parallel(old, new))]

    def explain(self, desk: Desk) -> Facts:
        change = desk.problem.change
        assert change
        before, write = _before(change), desk.write
        return {
            "nature": _nature(change),
            "reason": _described(desk, change, "reason"),
            "factor": write.flat(common_factor(change) or Fraction(1)),
            "old_trace": write.flat(before.trace),
            "new_trace": write.flat(desk.solution.trace),
            "keeps_pc1": self.value(desk.solution) in EFFECTS[:2],
        }


def _combined(desk: Desk, change: Change, i: int, j: int) -> Equation:
    """An entry of the new matrix, as a weighted sum of the old variances and the old covariance."""
    (p, q), (r, s) = (_weights(change)[at] for at in (i, j))
    (a, b), (_, c) = change.before
    terms = [desk.write.product(*pair) for pair in ((p * r, a), (p * s + q * r, b), (q * s, c)) if pair[0]]
    result = desk.write.number(desk.solution.covariance[i][j])
    return equation(desk.symbol("covariance_entry", i, j), row(*added(terms)), result)


def _covariance(desk: Desk, change: Change, passage: Passage) -> Facts:
    write, factor, old = desk.write, common_factor(change), _old_symbol(desk)
    (a, b), (_, c) = change.before
    lines = []
    if factor:
        lines = [equation(desk.matrix, row(write.coefficient(factor), " ", old) if factor != 1 else old)]
    elif change.kind == "scale_one":
        j, (k,) = change.feature - 1, change.by
        lines = [
            equation(
                desk.symbol("covariance_entry", j, j),
                row(write.square(k), r" \cdot ", write.factor((a, c)[j])),
            ),
            equation(desk.symbol("covariance_entry", 0, 1), write.product(k, b)),
        ]
    elif change.kind == "rotate":
        lines = [_combined(desk, change, *pair) for pair in ((0, 0), (1, 1), (0, 1))]
    return {
        # The part that asks what changes has given the reason already.
        "reason": "" if Effect in desk.shown else _described(desk, change, "reason"),
        "kind": change.kind,
        "factor": factor,
        "lines": display(lines) if lines else "",
    }


def _eigenvalues(desk: Desk, change: Change, passage: Passage) -> Facts:
    before, solution, write = _before(change), desk.solution, desk.write
    facts: Facts = {"nature": _nature(change)}
    if factor := common_factor(change):
        lines = (
            equation(desk.symbol("eigenvalue", i), write.product(factor, old), write.number(new))
            for i, (old, new) in enumerate(zip(before.eigenvalues, solution.eigenvalues, strict=True))
        )
        return facts | {"lines": display(lines) if factor != 1 else ""}
    if facts["nature"] == "rigid":
        return facts
    # A copy adds the root 0, which leaves a quadratic.
    polynomial = solution.polynomial[:3]
    growth = change.by[0] ** 2 if change.by else Fraction(2)
    product = row(write.factor(growth), r" \cdot ", write.product(*before.eigenvalues))
    return (
        facts
        | quadratic(desk, polynomial, exact=solution.spectrum.exact)
        | {
            "total": write.flat(solution.trace),
            "product": equation(product, write.flat(polynomial[2])).inline,
        }
    )


def _with_a_copy(desk: Desk, change: Change, rank: int) -> Facts | None:
    """One row of the eigenvector's equation is enough, since the feature and its copy weigh the same."""
    solution, write = desk.solution, desk.write
    other, found = 2 - change.feature, solution.components[rank]
    if not (change.before[0][1] and found.value and solution.spectrum.exact):
        return None
    names = [desk.symbol("direction_entry", j) for j in range(3)]
    names[2] = names[change.feature - 1]
    left = write.combination(solution.covariance[other], names)
    return {
        "unknowns": row("(", joined(names, ", "), ")"),
        "number": other + 1,
        "says": equation(
            row(*left), row(*write.combination((found.value,), names[other : other + 1]))
        ).inline,
        "found": write.point(found.direction),
    }


def _component(desk: Desk, change: Change, passage: Passage) -> Facts | None:
    """Scaling one feature leaves no shortcut to the components."""
    nature, write = _nature(change), desk.write
    rank = record_of(passage.name).step.rank
    if nature == "copy":
        facts = _with_a_copy(desk, change, rank)
        return facts and facts | {"nature": nature}
    if nature == "scale_one" or is_round(change.before):
        return None
    old = _before(change).components[rank].direction
    moved = tuple(dot(line, old) for line in _weights(change)) if nature == "rigid" else old
    found = desk.solution.components[rank].direction
    return {
        "nature": nature,
        "old": write.point(old),
        "moved": write.point(moved),
        "simplified": write.point(found) if any(difference(moved, found)) else "",
    }


# By a step's family. Each has its template in solution/what_if/.
_ARGUMENTS: dict[str, Callable[[Desk, Change, Passage], Facts | None]] = {
    Covariance.family: _covariance,
    Eigenvalues.family: _eigenvalues,
    PrincipalComponent.family: _component,
}


def argued(desk: Desk, passage: Passage) -> Facts | None:
    """The facts of a working that starts from the known PCA, if this passage has one."""
    change, argue = desk.problem.change, _ARGUMENTS.get(passage.family)
    return argue(desk, change, passage) if change and argue else None
