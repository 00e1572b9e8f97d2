"""Cell H: how many components to keep."""

from fractions import Fraction
from itertools import accumulate, pairwise

from pcagen.checker.model import Problem
from pcagen.generator.plans.recipe import GIVENS
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.construct.chance import Chance

PERCENTAGES = (70, 75, 80, 85, 90, 95)
# Totals, in units of the last place, over which every share is a decimal that ends within three places.
TOTALS = {"easy": (40, 50, 100, 200), "medium": (100, 200, 250, 500)}


def _split(chance: Chance, total: int, count: int) -> list[int]:
    """`count` whole numbers with this sum, largest first."""
    cuts = sorted(chance.between(0, total) for _ in range(count - 1))
    return sorted((high - low for low, high in pairwise([0, *cuts, total])), reverse=True)


def _kept(values: list[int], percentage: int) -> int:
    return 1 + sum(100 * running < percentage * sum(values) for running in accumulate(values))


def _from_singular_values(chance: Chance, spec: Spec) -> Problem | None:
    count, percentage = 4 + spec.shared % 3, chance.pick(PERCENTAGES)
    values = sorted(chance.shuffled(range(1, (13 if spec.level == "easy" else 21) + 4 * spec.reach))[:count])[
        ::-1
    ]
    squares = [value * value for value in values]
    percentages = [100 * running / sum(squares) for running in accumulate(squares)]
    # No share is close enough to the threshold, or the first to a half, for rounding to decide.
    is_clear = all(abs(one - percentage) > 0.6 for one in percentages) and abs(percentages[0] - 50) > 5
    # Forgetting to square must give another count.
    if not (is_clear and 1 < _kept(squares, percentage) < _kept(values, percentage)):
        return None
    if (percentages[0] > 50) != (spec.secret % 2 == 0):
        return None
    return Problem(
        singular_values=tuple(map(Fraction, values)),
        samples=10 + (spec.divisor == "n-1"),
        divisor=spec.divisor,
        threshold=Fraction(percentage, 100),
    )


def build(chance: Chance, spec: Spec) -> Problem | None:
    if spec.given == "singular-values":
        return _from_singular_values(chance, spec)
    count = 4 + spec.shared % 5
    total, percentage = chance.pick(TOTALS[spec.level]), chance.pick(PERCENTAGES)
    met_exactly = spec.secret % 3 == 0
    if met_exactly:
        kept, head = chance.between(2, count - 1), total * percentage // 100
        values = _split(chance, head, kept) + _split(chance, total - head, count - kept)
    else:
        values = _split(chance, total, count)
    if values[-1] == 0 or any(earlier <= later for earlier, later in pairwise(values)):
        return None
    excess = [100 * running - percentage * total for running in accumulate(values)]
    # Keeping one or all would be guessed.
    if excess[0] >= 0 or excess[-2] < 0 or (0 in excess) != met_exactly:
        return None
    # A share between 45% and 55% cannot be told from a half before calculating.
    if 10 * abs(2 * values[0] - total) < total:
        return None
    # Left alone, a long spectrum would nearly always answer the forecast with "no".
    if (2 * values[0] > total) != (spec.secret // 3 % 2 == 0):
        return None
    unit = 1 if spec.level == "easy" else 10
    return Problem(
        eigenvalues=tuple(Fraction(value, unit) for value in values), threshold=Fraction(percentage, 100)
    )


def parts(features: int) -> dict[str, Fraction]:
    return marks(forecast=1, trace=1, evr=1, cumulative=2, k=2)


CELL = Cell(
    letter="H",
    name="choose-k",
    summary="4 to 8 eigenvalues and a threshold, sometimes met exactly",
    lesson="keep the smallest k whose cumulative share reaches the threshold",
    build=build,
    parts=parts,
    levels=("easy", "medium"),
    features=(),
    givens=(*GIVENS, "singular-values"),
)
