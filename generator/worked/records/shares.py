"""Shares of the variance, and how many components to keep."""

from collections.abc import Iterator
from fractions import Fraction

from pcagen.checker.support.limits import DIGITS
from pcagen.generator.engine import Solution, Value, digits
from pcagen.generator.engine.numbers import CANCELLED, ONE, Number, Row, total
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import (
    Equation,
    Maths,
    abridged,
    atom,
    display,
    equation,
    over,
    row,
    wrapped,
)
from pcagen.generator.worked.pen import decimal, divided, first_share
from pcagen.generator.worked.record import Place, Record
from pcagen.generator.worked.records.components import RAW


def _over_total(desk: Desk, symbol: str, parts: Row, shares: Row, i: int, *working: str) -> Equation:
    write = desk.write
    fraction = over(write.flat(parts[i]), write.flat(desk.solution.trace))
    return equation(desk.symbol(symbol, i), *working, fraction, *write.forms(shares[i]))


def _of_total(desk: Desk, part: Number) -> Maths:
    return row(desk.write.factor(part), "/", desk.write.factor(desk.solution.trace))


class Shares(Record, family="evr"):
    symbol, room, names_entries, asks_first_only, has_own_typing = "share", (1, 1), True, True, True

    def value(self, solution: Solution) -> Row:
        return solution.evr

    def confused_with(self, solution: Solution) -> Row:
        return solution.cumulative

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        lines = abridged(
            lambda i: _over_total(desk, "share", solution.eigenvalues, solution.evr, i), desk.features
        )
        return {
            "total": write.flat(solution.trace),
            "lines": display(lines) if self._lists_all(desk) else "",
            "percent": first_share(solution.eigenvalues),
        }

    def _lists_all(self, desk: Desk) -> bool:
        """The other shares are worked out only where something uses them."""
        return bool(desk.problem.working or desk.problem.eigenvalues)

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        if not self._lists_all(desk):
            yield _of_total(desk, desk.solution.eigenvalues[0])

    def printed(self, desk: Desk) -> Value:
        """Somebody's working lists every share, and so does its correction."""
        return desk.solution.evr if desk.problem.working else desk.solution.evr[0]

    def left_side(self, desk: Desk) -> Maths:
        return super().left_side(desk) if desk.problem.working else desk.symbol(self.symbol, 0)

    def checks(self, desk: Desk) -> Facts:
        if not desk.problem.eigenvalues:
            return {}
        summed = wrapped(desk.write.sum(desk.solution.evr))
        return {"shares": display([equation(desk.sum_of(self.symbol), summed, "1")])}


class AllShares(Shares, family="shares"):
    room, asks_first_only, has_own_typing, plot = (2, 3), False, False, "scree"

    def printed(self, desk: Desk) -> Value:
        return desk.solution.evr

    def left_side(self, desk: Desk) -> Maths:
        return desk.symbol(self.symbol)

    def _lists_all(self, desk: Desk) -> bool:
        return True

    def explain(self, desk: Desk) -> Facts:
        return super().explain(desk) | {"again": Shares in desk.shown and super()._lists_all(desk)}


class RawShare(Record, family="raw_evr"):
    room = (1, 2)

    def value(self, solution: Solution) -> Number:
        return solution.raw_spectrum.values[0] / total(solution.variances)

    def left_side(self, desk: Desk) -> Maths:
        return desk.symbol("share", RAW)

    def explain(self, desk: Desk) -> Facts:
        largest = desk.write.flat(desk.solution.raw_spectrum.values[0])
        return {
            "eigenvalue": equation(desk.symbol("eigenvalue", RAW), largest).inline,
            "total": desk.write.flat(total(desk.solution.variances)),
        }

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        write, solution = desk.write, desk.solution
        yield over(write.flat(solution.raw_spectrum.values[0]), write.flat(total(solution.variances)))


class Retained(Record, family="retained"):
    room = (1, 1)
    uses_keep = True

    def value(self, solution: Solution) -> Number:
        return solution.cumulative[solution.problem.keep - 1]

    def left_side(self, desk: Desk) -> Maths:
        return desk.symbol("cumulative", desk.problem.keep - 1)

    def explain(self, desk: Desk) -> Facts:
        return {"total": desk.write.flat(desk.solution.trace)}

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        kept = desk.solution.eigenvalues[: desk.problem.keep]
        write, trace = desk.write, desk.solution.trace
        if kept[1:]:
            yield divided(write.sum(kept), write.flat(trace))
        yield _of_total(desk, total(kept))


def _mean_eigenvalue(solution: Solution) -> Number:
    return solution.trace / Fraction(len(solution.eigenvalues))


class Kaiser(Record, family="kaiser"):
    plot = "scree"
    symbol, room, has_own_typing = "kept_by_kaiser", (1, 1), True

    def value(self, solution: Solution) -> Fraction:
        return Fraction(sum(total((one, -_mean_eigenvalue(solution))) > 0 for one in solution.eigenvalues))

    def explain(self, desk: Desk) -> Facts:
        solution, kept = desk.solution, int(self.value(desk.solution))
        mean, values = _mean_eigenvalue(solution), solution.eigenvalues
        write = (desk.write.telling_apart(values[kept - 1], mean) if kept else None) or desk.write

        def stated(rank: int) -> Maths:
            return equation(desk.symbol("eigenvalue", rank), *write.forms(values[rank], flat=True)).inline

        return {
            "mean": equation(
                over(write.flat(solution.trace), str(desk.features)), *write.forms(mean, flat=True)
            ).inline,
            "last": stated(kept - 1) if kept else "",
            "next": stated(kept),
        }


class Cumulative(Record, family="cumulative"):
    plot = "scree"
    symbol, room, names_entries, ends_in_one = "cumulative", (2, 4), True, True

    def value(self, solution: Solution) -> Row:
        return solution.cumulative

    def confused_with(self, solution: Solution) -> Row:
        return solution.evr

    def explain(self, desk: Desk) -> Facts:
        solution, write = desk.solution, desk.write
        running = solution.running_totals

        def line(i: int) -> Equation:
            step = row(*write.terms((running[i - 1], solution.eigenvalues[i])))
            working = [over(step, write.flat(solution.trace))] if i else []
            return _over_total(desk, "cumulative", running, solution.cumulative, i, *working)

        return {
            "total": write.flat(solution.trace),
            "lines": display(abridged(line, desk.features)),
        }

    def worth_asking(self, places: list[Place]) -> list[Place]:
        return places[:-1] or places

    def most_telling(self, places: list[Place]) -> list[Place]:
        """The first needs no adding up."""
        return places[1:] + places[:1]


class Kept(Record, family="k"):
    plot = "scree"
    symbol, room, given, lesson, has_own_typing = "kept", (1, 1), "threshold", "choose-k", True

    def value(self, solution: Solution) -> Fraction:
        return ONE + sum(float(surplus) < 0 for surplus in solution.surpluses)

    def placeholders(self, desk: Desk) -> Facts:
        assert desk.problem.threshold
        percent = desk.problem.threshold * 100
        return {"threshold": atom(rf"{digits.ending(percent, DIGITS) or percent}\%")}

    def explain(self, desk: Desk) -> Facts:
        solution, threshold = desk.solution, desk.problem.threshold
        assert threshold
        kept, written = int(self.value(solution)), atom(digits.ending(threshold, DIGITS) or str(threshold))

        def share(count: int) -> str:
            """The share is given enough places to tell it from the threshold."""
            value, surplus = solution.cumulative[count - 1], float(solution.surpluses[count - 1])
            name = desk.symbol("cumulative", count - 1)
            if not surplus:
                return equation(name, written).inline
            clear = desk.write.finer(
                lambda pen: (digits.as_printed(value, pen.places) - threshold) * surplus > 0
            )
            if clear and abs(surplus) > CANCELLED:
                return equation(name, decimal(value, clear.places)).inline
            return equation(name, row(written, " + " if surplus > 0 else " - ", decimal(abs(surplus)))).inline

        return {
            "kept": kept,
            "threshold": written,
            "short": share(kept - 1) if kept > 1 else "",
            "enough": share(kept),
            "exactly": not solution.surpluses[kept - 1],
        }
