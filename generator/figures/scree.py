"""Each component's share of the variance, the running total, and the threshold."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from math import ceil, pi

from pcagen.generator.figures.axes import (
    HEIGHT,
    WIDTH,
    Scale,
    draw_grid,
    draw_levels,
    draw_names,
    framed,
    round_step,
    widest_tick,
)
from pcagen.generator.figures.drawing import Box, Drawing, Label, text_width

_MOST_TICKS = 12
_PLAIN_HEIGHT = 190


def percent(share: float) -> str:
    return f"{100 * share:.12g}%"


def rough_percent(share: float) -> str:
    """To one decimal, but a share that is not nothing, or not everything, does not look it."""
    rough = round(share, 3) + 0.0
    return percent(rough) if 0 < rough < 1 or rough == share else ">99.9%" if rough else "<0.1%"


def draw_scree(shares: list[float], threshold: float | None, k: int, words: Mapping[str, str]) -> Drawing:
    """`k` is how many components reach the threshold, if there is one."""
    drawing = framed(WIDTH, HEIGHT, text_width("100%"))
    left, top, right, bottom = drawing.frame
    x, y = Scale(0.4, len(shares) + 0.6, left, right), Scale(0, 1.18, bottom, top)
    draw_levels(drawing, [(y(fifth / 5), percent(fifth / 5)) for fifth in range(6)])
    draw_names(drawing, words["scree_title"], words["component"], words["share"])
    numbers = range(1, len(shares) + 1)
    every = ceil(len(shares) / _MOST_TICKS)
    drawing.labels += [Label("tick", str(n), round(x(n), 1), bottom + 13) for n in numbers[::every]]
    drawing.bars([Box(x(n - 0.3), y(share), x(n + 0.3), bottom) for n, share in enumerate(shares, 1)])
    totals = [(x(n), y(total)) for n, total in enumerate(accumulate(shares), 1)]
    drawing.lines("total", list(pairwise(totals)))
    for start, end in pairwise(totals):
        drawing.keep_clear(start, end)
    drawing.marks("dot" if every == 1 else "speck", totals)
    if threshold is not None:
        level = y(threshold)
        drawing.lines("threshold", [((left, level), (right, level))])
        drawing.keep_clear((left, level), (right, level))
        drawing.marks("chosen", [totals[k - 1]])
        drawing.annotate("pc1", words["chosen"], (x(k), totals[k - 1][1] - 4), -pi / 2)
        at = right - text_width(words["threshold"]) / 2 - 10
        drawing.annotate("pc2", words["threshold"], (at, level), pi / 2)
    drawing.legend([("bar", words["each"]), ("dot", words["cumulative"])])
    return drawing


def draw_eigenvalues(values: list[float], words: Mapping[str, str]) -> Drawing:
    """The plain scree plot, on which nothing is added up or marked."""
    step = round_step(values[0] / 6)
    drawing = framed(WIDTH, _PLAIN_HEIGHT, widest_tick(0, values[0], step), bottom=32)
    left, top, right, bottom = drawing.frame
    x, y = Scale(0.6, len(values) + 0.4, left, right), Scale(0, 1.1 * values[0], bottom, top)
    draw_grid(drawing, x, y, (1, step))
    draw_names(drawing, words["eigenvalues_title"], words["component"], words["eigenvalue"])
    points = [(x(number), y(value)) for number, value in enumerate(values, 1)]
    drawing.lines("total", list(pairwise(points)))
    drawing.marks("dot", points)
    return drawing
