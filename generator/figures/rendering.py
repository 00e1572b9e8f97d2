"""Turns a drawing into a figure: its words, its SVG and its file name."""

import re

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.figures.drawing import FONT_SIZE, Drawing
from pcagen.generator.formats.document import Figure
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled, one_line


def figure_words(wording: Wording) -> dict[str, str]:
    words = wording.table("figures/words.yaml")
    # A figure cannot set LaTeX, so only a plain letter can name its axes as the text does.
    letter = wording.symbols["feature"]
    names = {
        f"feature_{number}": letter + subscript
        if letter.isalpha()
        else filled(words["feature"], number=number)
        for number, subscript in enumerate("₁₂", 1)
    }
    return words | names | {"decimal_mark": "," if wording.phrases.has_decimal_comma else "."}


def as_figure(exercise: Exercise, wording: Wording, name: str, drawing: Drawing, alt: str) -> Figure:
    if wording.phrases.has_decimal_comma:
        drawing.labels = [
            one._replace(text=wording.phrases.numbers(one.text)) if one.kind == "tick" else one
            for one in drawing.labels
        ]
    svg = wording.render("figures/plot.svg.j2", canvas=drawing, alt=alt, font_size=FONT_SIZE)
    # An id may be a user's text. Spelling out its other characters keeps different ids apart.
    number = re.sub("[^a-z0-9]", lambda char: f"-{ord(char[0]):x}", exercise.id)[:80]
    return Figure(f"problem-{number}-{name}.svg", svg, alt, drawing.width)


def axis_names(problem: Problem, words: dict[str, str]) -> tuple[str, str]:
    x, y = problem.features or (words["feature_1"], words["feature_2"])
    return one_line(x), one_line(y)
