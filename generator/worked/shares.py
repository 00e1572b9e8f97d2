"""Shares of the variance, how many components to keep, and what to expect of a problem."""

from pcagen.checker.grading.rounding import DECIMALS
from pcagen.generator.engine.numbers import Row, total
from pcagen.generator.worked.desk import Desk, Working
from pcagen.generator.worked.maths import Equation, display, equation, over, row, shown
from pcagen.generator.worked.pen import TALLEST, decimal, percentage


def _over_total(desk: Desk, symbol: str, parts: Row, shares: Row, i: int, *working: str) -> Equation:
    write = desk.write
    fraction = over(write.flat(parts[i]), write.flat(desk.solution.trace))
    return equation(desk.symbol(symbol, i), *working, fraction, *write.forms(shares[i]))


def evr(desk: Desk) -> Working:
    solution, write = desk.solution, desk.write
    lines = (
        None if i is None else _over_total(desk, "share", solution.eigenvalues, solution.evr, i)
        for i in shown(desk.features)
    )
    return {
        "total": write.flat(solution.trace),
        "lines": display(lines),
        "percent": percentage(solution.evr[0]),
    }


def cumulative(desk: Desk) -> Working:
    solution, write = desk.solution, desk.write
    running = solution.running_totals

    def line(i: int) -> Equation:
        step = row(*write.terms((running[i - 1], solution.eigenvalues[i])))
        working = [over(step, write.flat(solution.trace))] if i else []
        return _over_total(desk, "cumulative", running, solution.cumulative, i, *working)

    return {
        "total": write.flat(solution.trace),
        "lines": display(None if i is None else line(i) for i in shown(desk.features)),
    }


def k(desk: Desk) -> Working:
    solution, threshold = desk.solution, desk.problem.threshold
    assert threshold
    kept = int(solution.k)

    def share(count: int) -> str:
        """With enough places to tell it from the threshold."""
        forms = [decimal(solution.cumulative[count - 1], places) for places in range(DECIMALS, 10)]
        clear = next((form for form in forms if form.rstrip("0") != decimal(threshold)), forms[0])
        return equation(desk.symbol("cumulative", count - 1), clear).inline

    return {
        "kept": kept,
        "threshold": decimal(threshold),
        "short": share(kept - 1) if kept > 1 else "",
        "enough": share(kept),
        "exactly": not total((solution.cumulative[kept - 1], -threshold)),
    }


def forecast(desk: Desk) -> Working:
    problem, write = desk.problem, desk.write
    if problem.eigenvalues:
        first, *rest = desk.solution.eigenvalues
        return {"first": write.flat(first), "rest": write.flat(total(rest))}
    between, variances = desk.solution.covariance[0][1], desk.solution.variances
    few = problem.data if problem.data and len(problem.data) <= TALLEST else ()
    return {
        "between": write.flat(between),
        # A correlation of less than a half is hard to see in a plot.
        "weak": 4 * between**2 < variances[0] * variances[1],
        "pairs": [write.point(pair) for pair in sorted(sample[:2] for sample in few)],
    }
