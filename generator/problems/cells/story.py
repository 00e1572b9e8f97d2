"""Cell G: data told in words, and what PC1 means."""

from fractions import Fraction

from pcagen.checker.model import Problem
from pcagen.checker.support.wording import phrasebook
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.datasets import cloud_for, hides_centering, is_wanted, shifted
from pcagen.generator.problems.construct.integer_algebra import exact, scaled
from pcagen.generator.problems.construct.matrices import falling, rising
from pcagen.generator.problems.stories import stories


def build(chance: Chance, spec: Spec) -> Problem | None:
    # A story with narrow ranges runs out first in a large class, and then the next one stands in.
    story = stories()[(spec.turn + spec.reach // 2) % len(stories())]
    matrix = (rising if story.trend == "rising" else falling)(chance, spec)
    # With equal variances neither feature weighs more, and the meaning has no answer.
    if not matrix or matrix[0][0] == matrix[1][1]:
        return None
    scatter = scaled(matrix, spec.grain)
    cloud = cloud_for(chance, spec, scatter) if is_wanted(spec, scatter) else None
    if not cloud:
        return None
    mean = []
    for feature, column in zip(story.features, zip(*cloud, strict=True), strict=True):
        lowest, highest = feature.low - min(column), feature.high - max(column)
        if lowest > highest:
            return None
        mean.append(chance.between(lowest, highest))
    if hides_centering(scatter, mean):
        return None
    data = shifted(cloud, mean)
    text = story.tell(data, phrasebook())
    return Problem(data=exact(data), divisor=spec.divisor, text=text, features=story.labels, table=False)


def parts(features: int) -> dict[str, Fraction]:
    return marks(forecast=1, mean=1, covariance=2, eigenvalues=2, pc1=2, evr=1, meaning=2)


CELL = Cell(
    letter="G",
    name="story",
    summary="a word problem with plausible values, units and trend",
    lesson="build X from words, and say what PC1 means",
    build=build,
    parts=parts,
    features=(2,),
    givens=("data",),
    can_be_centered=False,
)
