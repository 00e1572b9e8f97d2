"""Questions about a scatter plot. Each rule allows as much as the eye needs."""

from math import cos, radians

import numpy as np

from pcagen.checker import notation
from pcagen.checker.analysis import Analysis, Array, floats, spectrum, unit
from pcagen.checker.model import Choice, Problem
from pcagen.checker.questions.by_hand import ByHand
from pcagen.checker.questions.choice_rules import Rule
from pcagen.checker.support.wording import say

# Cosines: two lines look alike within the first angle, and plainly differ beyond the second.
_ALIKE, _APART = cos(radians(10)), cos(radians(45))
# Of the trace, in each entry.
_MATRIX_SLACK = 0.1
# Of the share that is left for PC2.
_SHARE_SLACK = 1 / 3


def numbers_in(text: str, *shape: int) -> Array:
    return floats([float(number.value) for number in notation.read(text).numbers]).reshape(shape)


def _can_be_plotted(analysis: Analysis) -> bool:
    problem = analysis.problem
    return bool(problem.data) and problem.dimension == 2 and not (problem.standardize or analysis.is_tied(0))


def _axes(analysis: Analysis) -> Array:
    """The components of a cloud, as rows."""
    if not (_can_be_plotted(analysis) and analysis.eigenvalues[1]):
        raise ValueError
    return analysis.vectors.T


def _points_along(analysis: Analysis, choice: Choice, option: str) -> object:
    component, arrow = _axes(analysis)[("1", "2").index(choice.about[0])], numbers_in(option, 2)
    if not arrow.any():
        raise ValueError
    return abs(component @ unit(arrow)) > _ALIKE


def _matrix_fits(analysis: Analysis, choice: Choice, option: str) -> object:
    _axes(analysis)
    miss = np.abs(numbers_in(option, 2, 2) - analysis.covariance).max()
    return miss <= _MATRIX_SLACK * analysis.eigenvalues.sum()


def _share_fits(analysis: Analysis, choice: Choice, option: str) -> object:
    _axes(analysis)
    rest = 1 - numbers_in(option) / 100
    return abs(analysis.shares[1] - rest) <= _SHARE_SLACK * rest


def _outlier_does(analysis: Analysis, choice: Choice, option: str) -> object:
    first = _axes(analysis)[0]
    values, vectors = spectrum(np.cov(np.vstack([analysis.data, numbers_in(choice.about[0], 2)]).T))
    cosine, gain = abs(first @ vectors[:, 0]), values[0] / values.sum() - analysis.shares[0]
    stays = cosine > _ALIKE
    return {"turns": cosine < _APART, "gains": stays and gain > 0, "loses": stays and gain < 0}[option]


def _separates(analysis: Analysis, choice: Choice, option: str) -> object:
    classes, scores = np.array(list(choice.about[0])), analysis.centered @ _axes(analysis).T
    if set(classes) != {"A", "B"}:
        raise ValueError
    ours, theirs = scores[classes == "A"], scores[classes == "B"]
    first, second = (ours.max(axis=0) < theirs.min(axis=0)) | (theirs.max(axis=0) < ours.min(axis=0))
    return {"first": first > second, "second": second > first, "neither": not (first or second)}[option]


ARROW = Rule("arrow", _points_along)
MATRIX = Rule("cloud_matrix", _matrix_fits)
SHARE = Rule("cloud_share", _share_fits)
OUTLIER = Rule("outlier", _outlier_does)
CLASSES = Rule("classes", _separates)
RULES = (ARROW, MATRIX, SHARE, OUTLIER, CLASSES)


def is_pictured(problem: Problem) -> bool:
    """Its data are then shown only as a plot, so nothing can be calculated from them."""
    is_flat = bool(problem.data) and problem.dimension == 2
    return is_flat and any(choice.rule == rule.name for choice in problem.choices for rule in RULES)


class Drawing(ByHand):
    """The components are drawn on the plot. It comes just before the choices."""

    family = "drawing"

    def __init__(self) -> None:
        self.name, self.order = self.family, 9_999

    def obstacle(self, analysis: Analysis) -> str | None:
        return None if _can_be_plotted(analysis) else say("checker/needs.plot", step=self.name)


DRAWING = Drawing()
