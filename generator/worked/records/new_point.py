"""A new point: treated as the data were, projected, and rebuilt."""

from collections.abc import Iterator

from pcagen.checker.model import Problem
from pcagen.generator.engine import Solution
from pcagen.generator.engine.numbers import ONE, Number, Row, as_given, difference, dot, total
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import Maths, abridged, display, equation, grid, over, row, wrapped
from pcagen.generator.worked.record import Record, by_scaling
from pcagen.generator.worked.records.moments import MOST_WORKED
from pcagen.generator.worked.records.projection import score_line, weights_of

# The subscript of the new point's values.
NEW = r"\mathrm{new}"


def _point(solution: Solution) -> Row:
    return as_given(solution.problem.point or ())


def _score(solution: Solution, rank: int) -> Number:
    return dot(solution.new_point, solution.components[rank].direction) / solution.components[rank].length


def _projection(solution: Solution) -> Row:
    """(x·w / w·w)·w needs no root, so it stays exact where the length of w does not."""
    kept = solution.components[: solution.problem.keep]
    multiples = [dot(solution.new_point, one.direction) / one.squared_length for one in kept]
    return tuple(dot(multiples, weights) for weights in zip(*(one.direction for one in kept), strict=True))


def _rebuilt(solution: Solution) -> Row:
    units = solution.std if solution.problem.standardize else (ONE,) * len(solution.mean)
    features = zip(solution.mean, units, _projection(solution), strict=True)
    return tuple(total((mean, unit * step)) for mean, unit, step in features)


def _placed(desk: Desk) -> Maths:
    return desk.symbol("standardized_point" if desk.problem.standardize else "centered_point")


class _OfThePoint(Record):
    given, is_usual = "point", False


class NewCentered(_OfThePoint, family="new_centered"):
    room, variants = (1, 2), (by_scaling,)

    def value(self, solution: Solution) -> Row:
        return solution.new_point

    def left_side(self, desk: Desk) -> Maths:
        return _placed(desk)

    def explain(self, desk: Desk) -> Facts:
        solution, write, point = desk.solution, desk.write, _point(desk.solution)
        offset = difference(point, solution.mean)
        moved = equation(
            row(desk.symbol("point"), " - ", desk.symbol("mean")),
            row(write.column(point), " - ", write.column(solution.mean)),
            write.column(offset),
        )
        if not desk.problem.standardize:
            return {"moved": display([moved])}
        quotients = grid(
            [
                [row(write.factor(x), "/", write.factor(std))]
                for x, std in zip(offset, solution.std, strict=True)
            ]
        )
        divided = equation(self.left_side(desk), quotients, write.column(solution.new_point))
        return {"moved": display([moved]), "divided": display([divided])}


class NewScore(_OfThePoint, family="new_score"):
    room, is_usual = (2, 2), True

    def value(self, solution: Solution) -> Number:
        return _score(solution, 0)

    def left_side(self, desk: Desk) -> Maths:
        return desk.symbol("score", NEW)

    def shown_after(self, desk: Desk) -> list[str]:
        return [*super().shown_after(desk), NewCentered.family]

    def explain(self, desk: Desk) -> Facts:
        line = score_line(desk, self.left_side(desk), desk.solution.new_point, self.value(desk.solution))
        return {"score": display([line]), "point": _placed(desk)}


def _by_source(problem: Problem) -> str:
    return "given" if problem.components else "found"


class NewScores(_OfThePoint, family="new_scores"):
    symbol, room, variants, has_own_typing = "new_score", (2, 3), (_by_source,), True
    names_entries = True
    uses_keep = True

    def value(self, solution: Solution) -> Row:
        return tuple(_score(solution, rank) for rank in range(solution.problem.keep))

    def explain(self, desk: Desk) -> Facts:
        point, scores = desk.solution.new_point, self.value(desk.solution)
        lines = abridged(
            lambda i: score_line(desk, desk.symbol(self.symbol, i), point, scores[i], i),
            len(scores),
            MOST_WORKED,
        )
        lengths = (weights_of(one)[1] for one in desk.solution.components[: len(scores)])
        return {
            "point": _placed(desk),
            "lines": display(lines),
            "divides": any(length != 1 for length in lengths),
        }


class NewReconstruction(_OfThePoint, family="new_reconstruction"):
    symbol, room, lesson = "rebuilt_point", (2, 4), "apply"
    uses_keep = True

    def value(self, solution: Solution) -> Row:
        return _rebuilt(solution)

    def shown_after(self, desk: Desk) -> list[str]:
        """Under a tie the scores cannot be asked, but those on the components shown will do."""
        return [*super().shown_after(desk), NewScores.family]

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        names, terms = [], []
        for rank, component in enumerate(solution.components[: desk.problem.keep]):
            weights, length = weights_of(component)
            scaled = row("" if length == 1 else over("1", write.flat(length)), write.column(weights))
            plus = " + " * bool(rank)
            names.append(row(plus, desk.symbol("new_score", rank), " ", desk.symbol("component", rank)))
            terms.append(row(plus, write.factor(_score(solution, rank)), r" \cdot ", scaled))
        step = _projection(solution)
        moved = write.column(step)
        if desk.problem.standardize:
            moved = grid([[write.product(std, x)] for std, x in zip(solution.std, step, strict=True)])
        restored = row(write.column(solution.mean), " + ", moved)
        working = [wrapped(terms)] if len(terms) <= MOST_WORKED else []
        return {
            "projection": display(
                [
                    equation(
                        row(*names[:MOST_WORKED], r" + \cdots" * (not working)), *working, write.column(step)
                    )
                ]
            ),
            "restored": display([equation(self.left_side(desk), restored, write.column(_rebuilt(solution)))]),
        }


def _residual(solution: Solution) -> Row:
    return difference(_point(solution), _rebuilt(solution))


class NewError(_OfThePoint, family="new_error"):
    room, variants = (1, 2), (by_scaling,)
    uses_keep = True

    def value(self, solution: Solution) -> Number:
        return dot(_residual(solution), _residual(solution))

    def left_side(self, desk: Desk) -> Maths:
        return row(r"\lVert ", self._difference(desk), r" \rVert^2")

    def _difference(self, desk: Desk) -> Maths:
        return row(desk.symbol("point"), " - ", desk.symbol("rebuilt_point"))

    def explain(self, desk: Desk) -> Facts:
        return {
            "residual": equation(self._difference(desk), desk.write.point(_residual(desk.solution))).inline
        }

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        yield wrapped(desk.write.squares(_residual(desk.solution)))

    def checks(self, desk: Desk) -> Facts:
        """Rounded components are not quite perpendicular, so with them the check would not come out."""
        solution, write = desk.solution, desk.write
        scores = tuple(_score(solution, rank) for rank in range(desk.problem.keep))
        whole, error = dot(solution.new_point, solution.new_point), self.value(solution)
        if desk.problem.standardize or total((dot(scores, scores), error, -whole)):
            return {}
        name = row(r"\lVert ", _placed(desk), r" \rVert^2")
        parts = wrapped([*write.squares(scores), row(" + ", write.flat(error))])
        line = equation(name, wrapped(write.squares(solution.new_point)), write.number(whole), parts)
        return {"pythagoras": display([line])}
