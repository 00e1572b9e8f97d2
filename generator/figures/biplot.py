"""The samples' scores on PC1 and PC2, and an arrow for each feature's weights in them."""

from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from pcagen.checker.analysis import Array
from pcagen.checker.model import Problem
from pcagen.generator.figures.axes import MARGIN, draw_names, equal_axes, in_pixels
from pcagen.generator.figures.drawing import Drawing, Label, Point, direction, shortened, text_width
from pcagen.generator.figures.plane import MOST_SPECKS
from pcagen.templates.phrases import filled, one_line

# In pixels. The figure is wider by the room for names on each side.
_WIDTH, _WIDEST_NAME, _LINE = 230, 150, 13
# Of more features, only those with the longest arrows are drawn.
_MOST_ARROWS = 8
# The longest arrow, as a share of the furthest sample's distance.
_LONGEST = 0.9


def _places(names: Sequence[object], rows: Array, words: Mapping[str, str]) -> str:
    def shown(value: float) -> str:
        return f"{value:.3g}".replace(".", words["decimal_mark"])

    places = (
        filled(words["place"], name=name, x=shown(x), y=shown(y))
        for name, (x, y) in zip(names, rows.round(12).tolist(), strict=True)
    )
    return "; ".join(places)


def _name_at_edge(drawing: Drawing, named: list[tuple[Point, str]], side: int) -> None:
    """Related features have nearly the same arrow, so names stand in a column, each tied to its tip."""
    left, top, right, bottom = drawing.frame
    edge, level = right - 3 if side > 0 else left + 3, top
    for at, (tip, name) in enumerate(sorted(named, key=lambda one: one[0][1])):
        level = min(max(tip[1], level + _LINE), bottom - _LINE * (len(named) - at))
        drawing.lines("leader", [(tip, (edge - side * (text_width(name) + 1), level))])
        drawing.labels.append(
            Label("feature", name, edge, round(level + 3.5, 1), "end" if side > 0 else "start")
        )


def biplot(
    problem: Problem, scores: Array, weights: Array, words: Mapping[str, str], numbered: int = 0
) -> tuple[Drawing, str]:
    """The drawing and its description. Both arrays have two columns, and the first samples are `numbered`."""
    lengths = np.hypot(*weights.T)
    drawn = sorted(j for j in np.argsort(-lengths)[:_MOST_ARROWS].tolist() if lengths[j] > lengths.max() / 20)
    names = [
        one_line(problem.features[j]) if problem.features else filled(words["feature"], number=j + 1)
        for j in drawn
    ]
    tips = weights[drawn] * _LONGEST * np.hypot(*scores.T).max() / lengths.max()
    labels = [shortened(name, _WIDEST_NAME) for name in names]
    margin = round(max(map(text_width, labels))) + 12
    drawing, x, y = equal_axes(np.vstack([scores, tips, (0, 0)]), _WIDTH + 2 * margin, (margin, MARGIN[1]))
    title = words["biplot_title" if len(drawn) == len(weights) else "partial_biplot_title"]
    draw_names(drawing, title, words["pc1"], words["pc2"])
    pixels = partial(in_pixels, x, y)
    origin, named = (x(0), y(0)), list(zip(pixels(tips), labels, strict=True))
    _name_at_edge(drawing, [one for one in named if one[0][0] < origin[0]], -1)
    _name_at_edge(drawing, [one for one in named if one[0][0] >= origin[0]], 1)
    drawing.marks("faint", pixels(scores[numbered :: len(scores) // MOST_SPECKS + 1]))
    for tip in pixels(tips):
        drawing.arrow("pc2", origin, tip)
    drawing.marks("dot", pixels(scores[:numbered]))
    for number, point in enumerate(pixels(scores[:numbered]), 1):
        drawing.annotate("pc1", str(number), point, direction(origin, point))
    alt = filled(words["biplot_alt"], rows=len(scores), arrows=_places(names, weights[drawn], words))
    if numbered:
        samples = _places(range(1, len(scores) + 1)[:numbered], scores[:numbered], words)
        alt += " " + filled(words["numbered_alt"], samples=samples)
    return drawing, alt
