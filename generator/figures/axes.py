"""Scales, ticks and the frame of a plot."""

from math import ceil, floor, log10
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Array
from pcagen.generator.figures.drawing import (
    BOLD,
    FONT_SIZE,
    Box,
    Drawing,
    Label,
    Point,
    shortened,
    text_width,
)

WIDTH, HEIGHT = 305, 275
MARGIN = 28, 26
_TICK_GAP = 24
_SMALLEST_NAME = 0.72


class Scale(NamedTuple):
    """Maps the values from `low` to `high` onto the pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)

    @property
    def per_pixel(self) -> float:
        return (self.high - self.low) / abs(self.end - self.start)


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20 … (or 0.5, 0.2 …) that is at least `least`."""
    power = 10.0 ** floor(log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least * (1 - 1e-9))


def ticks(low: float, high: float, step: float) -> list[tuple[float, str]]:
    values = [count * step for count in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)]
    largest = max(abs(low), abs(high))
    if 1e-4 < largest < 1e7:
        texts = [f"{value:.{max(0, -floor(log10(step) + 1e-9))}f}" for value in values]
    else:
        texts = [f"{value:.{floor(log10(largest / step)) + 2}g}" for value in values]
    return [(value, text.replace("-", "−")) for value, text in zip(values, texts, strict=True)]


def widest_tick(low: float, high: float, step: float) -> float:
    return max((text_width(text) for _, text in ticks(low, high, step)), default=0)


def tick_step(scale: Scale, across: bool) -> float:
    step = round_step(_TICK_GAP * scale.per_pixel)
    if across:
        return max(step, round_step((widest_tick(scale.low, scale.high, step) + 8) * scale.per_pixel))
    return step


def in_pixels(x: Scale, y: Scale, rows: Array) -> list[Point]:
    return [(x(across), y(up)) for across, up in np.atleast_2d(rows).tolist()]


def draw_grid(drawing: Drawing, x: Scale, y: Scale, steps: tuple[float, float]) -> None:
    left, top, right, bottom = drawing.frame
    across = [(round(x(value), 1), text) for value, text in ticks(x.low, x.high, steps[0])]
    drawing.lines("grid", [((at, top), (at, bottom)) for at, _ in across])
    drawing.labels += [
        Label("tick", text, at, bottom + 13)
        for at, text in across
        if text_width(text) / 2 < min(at, drawing.width - at)
    ]
    draw_levels(drawing, [(y(value), text) for value, text in ticks(y.low, y.high, steps[1])])
    zeros = [((x(0), top), (x(0), bottom))] if x.low < 0 < x.high else []
    drawing.lines("zero", zeros + ([((left, y(0)), (right, y(0)))] if y.low < 0 < y.high else []))


def draw_levels(drawing: Drawing, levels: list[tuple[float, str]]) -> None:
    left, _, right, _ = drawing.frame
    drawing.lines("grid", [((left, at), (right, at)) for at, _ in levels])
    drawing.labels += [Label("tick", text, left - 4, round(at + 3.5, 1), "end") for at, text in levels]


def draw_names(drawing: Drawing, title: str, across: str, up: str) -> None:
    frame = drawing.frame
    middle = (frame.left + frame.right) / 2
    room = 2 * (drawing.width - middle)
    drawing.labels += [
        _name("title", title, room / BOLD, (middle, frame.top - 7)),
        _name("axis", across, room, (middle, frame.bottom + 27)),
        _name("upright", up, frame.bottom + frame.top - 6, (11, (frame.top + frame.bottom) / 2)),
    ]


def _name(kind: str, text: str, room: float, at: Point) -> Label:
    """A long name is first set smaller, and only then cut short: its end is often its unit."""
    if text_width(text) <= room:
        return Label(kind, text, *at)
    scale = max(room / text_width(text), _SMALLEST_NAME)
    return Label(kind, shortened(text, room / scale + 1), *at, size=round(FONT_SIZE * scale, 1))


def framed(width: int, height: int, tick_width: float, top: int = 22, bottom: int = 50) -> Drawing:
    return Drawing(
        width, height, Box(round(22 + min(tick_width, width / 3)), top, width - 8, height - bottom)
    )


def equal_axes(extent: Array, width: int = WIDTH, margin: Point = MARGIN) -> tuple[Drawing, Scale, Scale]:
    """At least `margin` pixels stay free beside the extent, and above and below it."""
    low, high = extent.min(axis=0), extent.max(axis=0)
    (across, up), (wide, tall) = ((low + high) / 2).tolist(), (high - low).tolist()
    # Floating point cannot resolve ticks any finer than this.
    least = max(abs(across), abs(up)) * 1e-12
    tick_width = 16.0
    # The labels' width depends on the scale, and the scale on the room that they leave.
    for attempt in range(4):
        drawing = framed(width, HEIGHT, tick_width)
        left, top, right, bottom = drawing.frame
        half = max(wide / (right - left - 2 * margin[0]), tall / (bottom - top - 2 * margin[1]), least) / 2
        x = Scale(across - half * (right - left), across + half * (right - left), left, right)
        y = Scale(up - half * (bottom - top), up + half * (bottom - top), bottom, top)
        needed = widest_tick(y.low, y.high, tick_step(y, across=False))
        if attempt and needed <= tick_width:
            break
        tick_width = needed
    draw_grid(drawing, x, y, (tick_step(x, across=True), tick_step(y, across=False)))
    return drawing, x, y
