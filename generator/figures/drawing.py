"""A drawing in pixels, with y downwards: what the SVG template is given."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from math import atan2, cos, dist, pi, sin
from typing import NamedTuple

Point = tuple[float, float]
FONT_SIZE = 11.5
# How much wider bold type is.
BOLD = 1.12
# Turns from the wanted direction, in eighths of a circle, in the order that a label tries them.
_TURNS = (0, 1, -1, 2, -2, 3, -3, 4)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other: "Box") -> bool:
        return (
            self.left <= other.left <= other.right <= self.right
            and self.top <= other.top <= other.bottom <= self.bottom
        )


class Shape(NamedTuple):
    """An SVG path. The template gives each kind its stroke and fill."""

    kind: str
    path: str


class Label(NamedTuple):
    kind: str
    text: str
    x: float
    y: float
    anchor: str = "middle"
    # 0 for the usual size of its kind.
    size: float = 0


@lru_cache(maxsize=1024)
def text_width(text: str) -> float:
    """A generous estimate, since the reader's own font may be used."""
    wide = sum(unicodedata.east_asian_width(char) == "W" or char in "%&#@<>…MWmw" for char in text)
    capitals, digits = (sum(map(test, text)) for test in (str.isupper, str.isdecimal))
    return FONT_SIZE * (0.53 * len(text) + 0.45 * wide + 0.2 * capitals + 0.06 * digits)


def shortened(text: str, width: float) -> str:
    if text_width(text) <= width:
        return text
    text = text[: int(width / text_width("x"))]
    while text and text_width(text + "…") > width:
        text = text[:-1]
    return text + "…"


def _outline(kind: str, at: Point) -> str:
    x, y = at
    if kind == "mean":
        return f"M{x - 5:.1f} {y:.1f}h10m-5-5v10"
    if kind == "new":
        return f"M{x - 5:.1f} {y:.1f}l5-5l5 5l-5 5z"
    if kind == "bar":
        return f"M{x - 4:.1f} {y - 4:.1f}h8v8h-8z"
    radius = {"speck": 1.7, "faint": 1.7, "chosen": 6}.get(kind, 3)
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


@dataclass
class Drawing:
    width: int
    height: int
    frame: Box
    shapes: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    # What a label should not cover: the sides of a box, and how much that would matter.
    _taken: list[tuple[float, float, float, float, int]] = field(default_factory=list)

    def lines(self, kind: str, segments: list[tuple[Point, Point]]) -> None:
        path = "".join(f"M{a[0]:.1f} {a[1]:.1f}L{b[0]:.1f} {b[1]:.1f}" for a, b in segments)
        self.shapes.append(Shape(kind, path))

    def keep_clear(self, start: Point, end: Point) -> None:
        steps = int(dist(start, end) / 8) + 1
        across, down = end[0] - start[0], end[1] - start[1]
        for step in range(steps + 1):
            x, y = start[0] + across * step / steps, start[1] + down * step / steps
            self._taken.append((x - 1, y - 1, x + 1, y + 1, 1))

    def marks(self, kind: str, points: list[Point]) -> None:
        self.shapes.append(Shape(kind, "".join(_outline(kind, point) for point in points)))
        self._taken += [(x - 3, y - 3, x + 3, y + 3, 1 if kind == "faint" else 4) for x, y in points]

    def bars(self, boxes: list[Box]) -> None:
        path = "".join(f"M{b.left:.1f} {b.top:.1f}H{b.right:.1f}V{b.bottom:.1f}H{b.left:.1f}z" for b in boxes)
        self.shapes.append(Shape("bar", path))
        self._taken += [(*box, 2) for box in boxes]

    def ellipse(self, center: Point, tip: Point, minor: float) -> None:
        """`tip` is one end of the long axis."""
        far = (2 * center[0] - tip[0], 2 * center[1] - tip[1])
        turn = atan2(tip[1] - center[1], tip[0] - center[0]) * 180 / pi
        arc = f"A{dist(center, tip):.2f} {minor:.2f} {turn:.2f} 1 0"
        start, end = (f"{x:.2f} {y:.2f}" for x, y in (tip, far))
        self.shapes.append(Shape("spread", f"M{start}{arc} {end}{arc} {start}"))

    def arrow(self, kind: str, start: Point, end: Point) -> None:
        turn = atan2(end[1] - start[1], end[0] - start[0])
        neck, *barbs = (
            (end[0] - length * cos(turn + side), end[1] - length * sin(turn + side))
            for length, side in ((7, 0), (9, 0.38), (9, -0.38))
        )
        self.lines(kind, [(start, neck)])
        self.shapes.append(
            Shape(f"{kind}-head", "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in (end, *barbs)) + "z")
        )
        self.keep_clear(start, end)

    def annotate(self, kind: str, text: str, at: Point, toward: float) -> None:
        """Puts a label by a point, as near the direction `toward` (in radians) as is clear."""
        best: tuple[int, Box] | None = None
        for box in _places(text_width(text) * (1 if kind == "row" else BOLD), at, toward):
            cost = self._cost(box)
            if best is None or cost < best[0]:
                best = (cost, box)
            if not cost:
                break
        assert best
        box = best[1]
        self._taken.append((*box, 50))
        self.labels.append(
            Label(kind, text, round((box.left + box.right) / 2, 1), round(box.bottom - 1.5, 1))
        )

    def legend(self, entries: list[tuple[str, str]]) -> None:
        """One row of (kind of mark, text) under the plot."""
        share = self.width / max(1, len(entries)) - 24
        if sum(text_width(text) + 24 for _, text in entries) > self.width:
            entries = [(kind, shortened(text, share)) for kind, text in entries]
        x = (self.width - sum(text_width(text) + 24 for _, text in entries)) / 2 + 10
        for kind, text in entries:
            self.shapes.append(Shape(kind, _outline(kind, (x, self.height - 8))))
            self.labels.append(Label("legend", text, round(x + 9, 1), self.height - 4, "start"))
            x += text_width(text) + 24

    def _cost(self, box: Box) -> int:
        left, top, right, bottom = box
        covered = sum(
            weight for a, b, c, d, weight in self._taken if a < right and left < c and b < bottom and top < d
        )
        return covered + (0 if self.frame.holds(box) else 30)


def _places(width: float, at: Point, toward: float) -> Iterator[Box]:
    across, up = width / 2 + 1, FONT_SIZE / 2
    for gap in (4.5, 10):
        for turn in _TURNS:
            dx, dy = cos(toward + turn * pi / 4), sin(toward + turn * pi / 4)
            # Onto the edge of a rectangle around the point, so that the label's corner clears it too.
            reach = max(abs(dx), abs(dy))
            x, y = at[0] + dx / reach * (across + gap), at[1] + dy / reach * (up + gap)
            yield Box(x - across, y - up, x + across, y + up)


def direction(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])
