"""Cell O: a cloud of points to be read by eye. Every wrong option is far from the right one."""

from collections.abc import Iterable
from fractions import Fraction
from math import sqrt
from statistics import fmean, pstdev

from pcagen.checker.model import Choice, Problem
from pcagen.checker.questions import picture
from pcagen.checker.questions.choice_rules import Rule
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.spread import Spread
from pcagen.generator.problems.workload import Workload

ROWS = 20
# In percent. Each cloud is about twice as slender as the one before.
SHARES = (80, 95, 99)
# These lie well between an axis and a diagonal, so the covariance's sign and the larger variance both show.
SLOPES = ((5, 2), (2, 1), (2, 5), (1, 2))
# Where the outlier lies, along PC1 and across it, in standard deviations of PC1.
OUTLIERS = {"turns": (1, 9), "gains": (6, 0), "loses": (0, 2.2)}
SEPARATORS = ("first", "second", "neither")
# As shares of the scores' range.
LEAST_GAP, LEAST_OVERLAP = 0.2, 0.6


def _standard(values: list[float]) -> list[float]:
    mean, deviation = fmean(values), pstdev(values)
    return [(value - mean) / deviation for value in values]


def _scores(chance: Chance, separator: str) -> tuple[Iterable[tuple[float, float]], str]:
    """Uncorrelated scores of variance 1, and each one's class. Even steps keep the points apart."""
    steps = [(2 * at + 0.6 + 0.8 * chance.fraction()) / ROWS - 1 for at in range(ROWS)]
    sides = [side for _ in range(ROWS // 2) for side in chance.shuffled((-1, 1))]
    if separator == "second":
        across = [side * (0.6 + chance.fraction()) for side in sides]
    else:
        # The cloud tapers toward its ends.
        widths = [(0.1 + chance.fraction()) * sqrt(1 - 0.7 * at * at) for at in steps]
        across = [side * width for side, width in zip(sides, widths, strict=True)]
        sides = [side for _ in range(ROWS // 2) for side in chance.shuffled((-1, 1))]
    if separator == "first":
        sides = sorted(sides)
        steps = [at + 0.25 * side for at, side in zip(steps, sides, strict=True)]
    pairs = list(zip(_standard(steps), _standard(across), strict=True))
    trend = fmean(first * second for first, second in pairs)
    scores = [(first, (second - trend * first) / sqrt(1 - trend * trend)) for first, second in pairs]
    names = chance.shuffled("AB")
    return scores, "".join(names[side > 0] for side in sides)


def _share_is_clear(spread: Spread, share: int) -> bool:
    """The eye measures a cloud by its outline, so that must agree with its standard deviations."""
    length, width = (max(scores) - min(scores) for scores in map(spread.scores, (0, 1)))
    is_honest = 0.85 < length / width / spread.elongation < 1.2
    return is_honest and abs(100 * spread.share - share) < (100 - share) / 10


def _classes_are_clear(spread: Spread, classes: str, separator: str) -> bool:
    return all(
        spread.gap(rank, classes) > LEAST_GAP
        if name == separator
        else spread.gap(rank, classes) < -LEAST_OVERLAP
        for rank, name in enumerate(SEPARATORS[:2])
    )


def _outlier_is_clear(before: Spread, after: Spread, effect: str) -> bool:
    turn, rest = before.away_from(after.angle), (1 - after.share) / (1 - before.share)
    return {"turns": turn > 70, "gains": turn < 3 and rest < 0.6, "loses": turn < 3 and rest > 1.5}[effect]


def _arrows(chance: Chance, x: int, y: int) -> list[list[int]]:
    """Four lines at equal angles, so that the arrows alone do not tell which is a component."""
    lines = ((x, y), (x - y, x + y), (-y, x), (-x - y, x - y))
    return [[sign * entry for entry in line] for line in lines for sign in [chance.sign()]]


def _matrices(spread: Spread) -> list[list[list[int]]]:
    """Those of the cloud and of its three mirror images."""
    (a, b), (_, c) = (map(round, row) for row in spread.matrix)
    return [[[first, side], [side, second]] for first, second in ((a, c), (c, a)) for side in (b, -b)]


def build(chance: Chance, spec: Spec) -> Problem | None:
    lot = Chance(spec.secret)
    share, effect, separator = lot.pick(SHARES), lot.pick(list(OUTLIERS)), lot.pick(SEPARATORS)
    x, y = lot.pick(SLOPES)
    y *= lot.sign()
    size, width = chance.between(16, 24) / sqrt(x * x + y * y), sqrt(100 / share - 1)
    center = chance.between(45, 65), chance.between(45, 65)

    def placed(along: float, across: float) -> list[int]:
        offset = along * x - across * y, along * y + across * x
        return [round(middle + size * entry) for middle, entry in zip(center, offset, strict=True)]

    scores, names = _scores(chance, separator)
    rows = sorted(zip((placed(first, width * second) for first, second in scores), names, strict=True))
    points, classes = [point for point, _ in rows], "".join(name for _, name in rows)
    outlier = placed(*(chance.sign() * entry for entry in OUTLIERS[effect]))
    spread = Spread(points, ROWS - 1)
    if not (
        _share_is_clear(spread, share)
        and _classes_are_clear(spread, classes, separator)
        and _outlier_is_clear(spread, Spread([*points, outlier]), effect)
    ):
        return None

    def choice(rule: Rule, options: Iterable[object], *about: object) -> Choice:
        return Choice(rule.name, tuple(map(str, options)), tuple(map(str, about)))

    choices = (
        choice(picture.ARROW, chance.shuffled(_arrows(chance, x, y)), 1),
        choice(picture.MATRIX, chance.shuffled(_matrices(spread))),
        choice(picture.SHARE, SHARES),
        choice(picture.CLASSES, SEPARATORS, classes),
        choice(picture.OUTLIER, OUTLIERS, outlier),
    )
    return Problem(data=tuple(tuple(map(Fraction, point)) for point in points), choices=choices)


CELL = Cell(
    letter="O",
    name="picture",
    summary="a scatter plot with arrows, two classes and an outlier, to be read by eye",
    lesson="what the components, the covariance and the shares look like",
    build=build,
    parts=lambda features: marks(choice1=1, choice2=1, choice3=1, choice4=1, choice5=1),
    # The drawing takes the place of the arrows, which would give it away.
    exam_parts=lambda: marks(drawing=2, choice2=1, choice3=1, choice4=1, choice5=1),
    levels=("medium",),
    features=(),
    # Nothing is calculated, so every cloud is as much work.
    workload=lambda core: Workload(None, 1),
)
