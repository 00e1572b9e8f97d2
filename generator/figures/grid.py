"""Squared paper for a student's sketch. It has room for the points, and shows nothing of how they lie."""

from math import ceil, floor

from pcagen.checker.analysis import Array
from pcagen.generator.figures.axes import Scale, draw_grid, draw_names, framed, round_step, ticks, widest_tick
from pcagen.generator.figures.drawing import FONT_SIZE, Box, Drawing

# Across and up. With more, the squares would be too small to draw in.
_MOST_SQUARES = (15, 11)
_LABEL_GAP = 8


def draw_blank_grid(points: Array, names: tuple[str, str]) -> Drawing:
    sides = _sides(points)
    # The ends of each axis, counted in squares.
    across, up = (
        (ceil(min(column) / side) - 1, floor(max(column) / side) + 1)
        for column, side in zip(points.T.tolist(), sides, strict=True)
    )
    tick_width = widest_tick((up[0] - 1) * sides[1], (up[1] + 1) * sides[1], sides[1])
    drawing = framed(240, 180, tick_width, top=6, bottom=32)
    left, top, right, bottom = drawing.frame
    square = min((right - left) / (across[1] - across[0]), (bottom - top) / (up[1] - up[0]))
    x = _filling(across, sides[0], square, left, right)
    y = _filling(up, sides[1], square, bottom, top)
    drawing.frame = Box(left, y.end, x.end, bottom)
    columns = [((x(at), y.end), (x(at), bottom)) for at, _ in ticks(x.low, x.high, sides[0])]
    rows = [((left, y(at)), (x.end, y(at))) for at, _ in ticks(y.low, y.high, sides[1])]
    drawing.lines("fine", columns + rows)
    widest = widest_tick(x.low, x.high, sides[0])
    steps = (_numbered(sides[0], square, widest), _numbered(sides[1], square, FONT_SIZE))
    draw_grid(drawing, x, y, steps)
    draw_names(drawing, "", *names)
    return drawing


def _sides(points: Array) -> tuple[float, float]:
    """What a square stands for on each axis: the same on both, unless that would squash one feature flat."""
    whole = bool((points == points.round()).all())
    spans = [(max(column) - min(column)) or max(abs(column[0]), 1) for column in points.T.tolist()]
    x, y = (max(round_step(span / most), whole) for span, most in zip(spans, _MOST_SQUARES, strict=True))
    larger = max(x, y)
    return (larger, larger) if larger <= max(2 * min(x, y), min(spans) / 2) else (x, y)


def _filling(ends: tuple[int, int], side: float, square: float, start: float, end: float) -> Scale:
    """An axis with as many more squares, of `square` pixels, as fit between `start` and `end`."""
    count = floor(abs(end - start) / square + 1e-9)
    low = ends[0] - (count - (ends[1] - ends[0])) // 2
    # Squares below zero are of no use to data that have no negative values.
    low = max(low, min(ends[0], 0)) if ends[0] >= -1 else low
    return Scale(
        low * side, (low + count) * side, start, start + count * (square if end > start else -square)
    )


def _numbered(side: float, square: float, label: float) -> float:
    """The step between numbered lines, whose labels take `label` pixels each."""
    return side * next((count for count in (1, 2, 5) if count * square >= label + _LABEL_GAP), 10)
