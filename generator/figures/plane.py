"""Points and components in a plane. Both axes have one scale, so that right angles look right."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from math import dist

import numpy as np

from pcagen.checker.analysis import Array
from pcagen.generator.figures.axes import (
    draw_names,
    equal_axes,
    in_pixels,
)
from pcagen.generator.figures.drawing import Drawing, Point, direction

_MOST_NUMBERED = 8
_MOST_DOTS = 40
# More points than this only blacken the plot, so they are thinned evenly.
MOST_SPECKS = 2000
_SHORTEST_ARROW = 24
# In standard deviations along its component.
_ARROW_LENGTH = 1.5


@dataclass(frozen=True)
class Plane:
    """What one plot shows."""

    # Rows of two coordinates; none if only a covariance is given.
    points: Array
    center: Array
    # The two components as columns, and the standard deviation along each.
    directions: Array
    deviations: Array
    tied: bool = False
    # Whether to drop each point onto PC1.
    projected: bool = False
    new_point: Array | None = None
    # False where the axes are the components.
    arrows: bool = True

    @property
    def reach(self) -> Array:
        """Each row leads from the center to an arrow's tip."""
        return np.asarray(_ARROW_LENGTH * (self.directions * self.deviations).T)

    @property
    def has_outline(self) -> bool:
        return self.tied or not len(self.points)

    @property
    def feet(self) -> Array:
        first = self.directions[:, 0]
        return np.asarray(self.center + np.outer((self.points - self.center) @ first, first))


def draw_plane(plane: Plane, title: str, names: tuple[str, str], words: Mapping[str, str]) -> Drawing:
    drawing, x, y = equal_axes(_extent(plane))
    draw_names(drawing, title, *names)
    pixels = partial(in_pixels, x, y)
    (center,), tips = pixels(plane.center), pixels(plane.center + plane.reach)
    thinned = slice(None, None, len(plane.points) // MOST_SPECKS + 1)
    points = pixels(plane.points[thinned])
    dot = "dot" if len(points) <= _MOST_DOTS else "speck"
    legend = [(dot, words["data"])] if points else []
    if plane.has_outline:
        drawing.ellipse(center, tips[0], dist(center, tips[1]))
    if not plane.tied:
        _draw_line(drawing, center, tips[0])
    if plane.projected:
        feet = pixels(plane.feet[thinned])
        drawing.lines("drop", list(zip(points, feet, strict=True)))
    arrows = _draw_arrows(drawing, plane, center, tips) if plane.arrows else []
    if plane.projected and dot == "dot":
        drawing.marks("foot", feet)
        legend.append(("foot", words["projection"]))
    drawing.marks(dot, points)
    if points:
        drawing.marks("mean", [center])
        legend.append(("mean", words["mean"]))
    if plane.new_point is not None:
        drawing.marks("new", pixels(plane.new_point))
        legend.append(("new", words["new_point"]))
    for kind, tip in arrows:
        drawing.annotate(kind, words["any_direction" if plane.tied else kind], tip, direction(center, tip))
    if len(points) <= _MOST_NUMBERED:
        _number(drawing, points, center)
    drawing.legend(legend)
    return drawing


def _extent(plane: Plane) -> Array:
    rows = [plane.points, plane.center + plane.reach, plane.center[None]]
    if plane.has_outline:
        rows.append(plane.center + np.outer((1, -1), np.hypot(*plane.reach)))
    if plane.projected:
        rows.append(plane.feet)
    if plane.new_point is not None:
        rows.append(plane.new_point[None])
    return np.vstack(rows)


def _draw_line(drawing: Drawing, center: Point, tip: Point) -> None:
    """The line of PC1, from edge to edge."""
    left, top, right, bottom = drawing.frame
    (x, y), dx, dy = center, tip[0] - center[0], tip[1] - center[1]
    spans = [
        sorted(((low - at) / speed, (high - at) / speed))
        for low, high, at, speed in ((left, right, x, dx), (top, bottom, y, dy))
        if speed
    ]
    enters, leaves = max(span[0] for span in spans), min(span[1] for span in spans)
    ends = ((x + enters * dx, y + enters * dy), (x + leaves * dx, y + leaves * dy))
    drawing.lines("line", [ends])
    drawing.keep_clear(*ends)


def _draw_arrows(drawing: Drawing, plane: Plane, center: Point, tips: list[Point]) -> list[tuple[str, Point]]:
    """The arrows to be labelled. A tie has a fan of equals, and a component with no variance has none."""
    if plane.tied:
        radius = dist(center, tips[0])
        fan = [
            (center[0] + radius * np.cos(turn), center[1] - radius * np.sin(turn)) for turn in (0.3, 1.2, 2.5)
        ]
        for tip in fan:
            drawing.arrow("pc1", center, tip)
        return [("pc1", tip) for tip in fan]
    arrows = []
    for kind, tip, (dx, dy), deviation in zip(
        ("pc1", "pc2"), tips, plane.directions.T.tolist(), plane.deviations, strict=True
    ):
        if deviation:
            length = max(dist(center, tip), _SHORTEST_ARROW)
            arrows.append((kind, (center[0] + length * dx, center[1] - length * dy)))
            drawing.arrow(kind, center, arrows[-1][1])
    return arrows


def _number(drawing: Drawing, points: list[Point], center: Point) -> None:
    """Rows that fall on one spot share a label. A comma between them could be a decimal one."""
    spots: dict[Point, list[str]] = {}
    for row, point in enumerate(points, 1):
        spot = next((spot for spot in spots if dist(spot, point) < 5), point)
        spots.setdefault(spot, []).append(str(row))
    for spot, rows in spots.items():
        drawing.annotate("row", "+".join(rows), spot, direction(center, spot))
