"""The multiple choices about a printed PCA. Components, features and samples are numbered from 1."""

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats
from pcagen.checker.model import Choice
from pcagen.checker.questions.choice_rules import Rule

# As shares of the largest eigenvalue: the least drop before an elbow, and the greatest after it.
STEEP, FLAT = 0.25, 0.07
SIGNS = ("positive", "negative", "depends")
LINKS = ("together", "unrelated", "opposed")
# The least cosine between two arrows for a clear correlation, and the greatest for hardly any.
ALIGNED, SQUARE = 0.9, 0.25
# So many of a biplot's samples have their numbers beside them.
NUMBERED = 4


def _position(text: str, count: int) -> int:
    return range(1, count + 1).index(int(text))


def _weights(analysis: Analysis, number: str) -> Array:
    """The component with the signs that it was given."""
    return analysis.given_components[:, _position(number, len(analysis.problem.components or ()))]


def _is_elbow(analysis: Analysis, choice: Choice, option: str) -> bool:
    if not analysis.problem.has_spectrum:
        return False
    values = analysis.eigenvalues
    drop, *later = -np.diff(values)[_position(option, len(values) - 1) :]
    return bool(drop >= STEEP * values[0] and max(later) <= FLAT * values[0])


def _are_heaviest(analysis: Analysis, choice: Choice, option: str) -> bool:
    (number,) = choice.about
    sizes = np.abs(_weights(analysis, number))
    first, second = (_position(feature, len(sizes)) for feature in option.split())
    return first != second and bool(sizes[[first, second]].min() > np.delete(sizes, [first, second]).max())


def _is_sign(analysis: Analysis, choice: Choice, option: str) -> bool:
    """The sample is above the mean in one feature, below it in another, and at it in the rest."""
    number, *features = choice.about
    weights = _weights(analysis, number)
    high, low = (_position(feature, len(weights)) for feature in features)
    terms = np.sign([weights[high], -weights[low]])
    found = 0 if terms.sum() > 0 else 1 if terms.sum() < 0 else 2
    return SIGNS.index(option) == found and high != low and bool(terms.any())


def _lies_furthest(analysis: Analysis, choice: Choice, option: str) -> bool:
    (feature,), samples = choice.about, (analysis.problem.biplot or ())[:NUMBERED]
    at, along = _position(option, len(samples)), _position(feature, analysis.problem.dimension)
    reach = floats(samples) @ analysis.given_components[along, :2]
    return bool(reach[at] > np.delete(reach, at).max())


def _is_link(analysis: Analysis, choice: Choice, option: str) -> bool:
    if not analysis.problem.biplot:
        return False
    features = (_position(feature, analysis.problem.dimension) for feature in choice.about)
    first, second = (analysis.given_components[feature, :2] for feature in features)
    product, lengths = first @ second, np.hypot(*first) * np.hypot(*second)
    found = (product > ALIGNED * lengths, abs(product) < SQUARE * lengths, product < -ALIGNED * lengths)
    return bool(found[LINKS.index(option)])


RULES = (
    Rule("elbow", _is_elbow),
    Rule("drivers", _are_heaviest),
    Rule("sign", _is_sign),
    Rule("biplot", _lies_furthest),
    Rule("arrows", _is_link),
)
