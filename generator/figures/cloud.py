"""The scatter plots that a statement shows. They hold only what the asked parts need."""

from collections.abc import Iterator
from math import atan2

import numpy as np

from pcagen.checker.analysis import Array, floats, unit
from pcagen.checker.model import Choice, Exercise
from pcagen.checker.questions import picture
from pcagen.checker.questions.multiple_choice import CHOICES
from pcagen.generator.figures.axes import draw_names, equal_axes
from pcagen.generator.figures.drawing import Drawing, Point
from pcagen.generator.figures.rendering import axis_names, figure_words
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled

# Arrows reach past the furthest point, so that their heads and letters stand clear of the cloud.
_ARROW_LENGTH = 1.15
# In pixels.
_MARGIN = 17, 15
# The kind of mark, its name in the legend, and the points.
_Series = tuple[str, str, Array]


def clouds(exercise: Exercise, wording: Wording) -> Iterator[tuple[Drawing, str]]:
    problem = exercise.givens
    if not (picture.is_pictured(problem) or picture.DRAWING.name in exercise.parts):
        return
    words, points = figure_words(wording), floats(problem.data)
    names = axis_names(problem, words)
    choices = (CHOICES[name].choice(problem) for name in exercise.parts if name in CHOICES)
    asked = {choice.rule: choice for choice in choices}
    series = [("dot", "", points)]
    if classes := asked.get(picture.CLASSES.name):
        is_first = np.array([name == "A" for name in classes.about[0]])
        series = [
            ("dot", words["first_class"], points[is_first]),
            ("ring", words["second_class"], points[~is_first]),
        ]
    arrows = _arrows(asked.get(picture.ARROW.name))
    # Whoever cannot see the plot gets the numbers that it was drawn from.
    sentences = [
        filled(words["samples_alt"], x=names[0], y=names[1]),
        *(
            filled(words["series_alt"], name=name or words["data"], points=_listed(own, wording))
            for _, name, own in series
        ),
        *(
            filled(words["arrow_alt"], letter=letter, direction=_listed(one, wording))
            for letter, one in arrows.items()
        ),
    ]
    yield _plot(words["samples_title"], names, series, arrows), " ".join(sentences)
    if outlier := asked.get(picture.OUTLIER.name):
        far = picture.numbers_in(outlier.about[0], 1, 2)
        series = [("speck", words["data"], points), ("new", words["outlier"], far)]
        yield (
            _plot(words["outlier_title"], names, series, {}),
            filled(words["outlier_alt"], point=_listed(far, wording)),
        )


def _arrows(choice: Choice | None) -> dict[str, Array]:
    if not choice:
        return {}
    return {choice.word_for(option).upper(): picture.numbers_in(option, 2) for option in choice.options}


def _listed(points: Array, wording: Wording) -> str:
    text = ", ".join(f"({x:g}, {y:g})" for x, y in np.atleast_2d(points).tolist())
    return wording.phrases.numbers(text).replace("-", "−")


def _plot(title: str, names: tuple[str, str], series: list[_Series], arrows: dict[str, Array]) -> Drawing:
    points = np.vstack([own for *_, own in series])
    center = points.mean(axis=0)
    length = _ARROW_LENGTH * np.linalg.norm(points - center, axis=1).max()
    tips = {letter: center + length * unit(direction) for letter, direction in arrows.items()}
    drawing, x, y = equal_axes(np.vstack([points, *tips.values()]), margin=_MARGIN)
    draw_names(drawing, title, *names)

    def pixel(point: Array) -> Point:
        return x(point[0]), y(point[1])

    for tip in tips.values():
        drawing.arrow("option", pixel(center), pixel(tip))
    for kind, _, own in series:
        drawing.marks(kind, list(map(pixel, own)))
    for letter, (across, up) in arrows.items():
        drawing.annotate("title", letter, pixel(tips[letter]), atan2(-up, across))
    drawing.legend([(kind, name) for kind, name, _ in series if name])
    return drawing
