"""Final values small enough for a cell of the marking scheme: exact above, decimals below."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil

from pcagen.checker.analysis import Array
from pcagen.checker.support.display import show
from pcagen.generator.engine import Value, digits
from pcagen.generator.engine.numbers import Row
from pcagen.generator.worked.maths import Maths, atom, grid, joined, row, shown
from pcagen.generator.worked.pen import Pen, decimal

# Entries of a list on one line, unless that would take more than two lines.
ACROSS = 3
# Enough to recognize a component or a score by, and few enough to keep a problem to one table.
PLACES = 2
# What is left of a zero is measured against this.
_LARGEST_TERM = 1000.0


def _stacked(lines: list[Maths]) -> Maths:
    return grid([[line] for line in lines], "matrix") if lines[1:] else lines[0]


def _decimals(values: Row, places: int) -> list[Maths]:
    cells = [r"\ldots" if i is None else decimal(values[i], places) for i in shown(len(values))]
    across = max(ACROSS, ceil(len(cells) / 2))
    lines = [joined(cells[at : at + across], ", ") for at in range(0, len(cells), across)]
    return [*(row(line, ",") for line in lines[:-1]), lines[-1]]


def brief_direction(write: Pen, direction: Row, unit: Row) -> Maths:
    return _stacked([write.point(direction), *_decimals(unit, PLACES)])


def brief_value(write: Pen, value: Value, per_sample: bool) -> Maths:
    assert not isinstance(value, str)
    if not isinstance(value, tuple):
        return _stacked(write.forms(value, flat=True))
    if isinstance(value[0], tuple):
        forms = write.matrices(value)
        return forms[-1] if r"\sqrt" in forms[0] else forms[0]
    if len(value) > ACROSS or all(map(digits.ending, value)):
        lines = _decimals(value, PLACES if per_sample else PLACES + 1)
        return _stacked(lines) if lines[1:] else row("(", lines[0], ")")
    return _stacked(write.points(value))


def brief_numbers(value: Array, per_sample: bool) -> Maths:
    """A value that was worked in floats, such as the outcome of a mistake."""
    if value.ndim == 2:
        rows = [None if i is None else value[i] for i in shown(len(value))]
        dots = [atom(r"\vdots")] * value.shape[1]
        return grid([dots if line is None else [decimal(x, PLACES) for x in _tidied(line)] for line in rows])
    lines = _decimals(_tidied(value), PLACES if per_sample else PLACES + 1)
    return _stacked(lines) if lines[1:] or not value.ndim else row("(", lines[0], ")")


def _tidied(values: Array) -> Row:
    """Without the noise of floats, so that 4.8 is not taken for a rounded number."""
    return tuple(Fraction(show(value, digits=10, terms=_LARGEST_TERM)) for value in values.ravel())


def row_mark(numbers: Callable[[str], str]) -> str:
    """What parts a matrix's rows on one line. Beside a decimal comma, the semicolon parts the entries."""
    return " | " if ";" in numbers(", ") else "; "


def on_one_line(value: Array, numbers: Callable[[str], str]) -> str:
    """Plain text, which a class's thousands of cells print far faster than maths."""
    if value.ndim:
        items = ("…" if i is None else on_one_line(value[i], numbers) for i in shown(len(value)))
        return (numbers(", ") if value.ndim == 1 else row_mark(numbers)).join(items)
    return numbers(show(value, PLACES + 1, terms=1.0)).replace("-", "−")
