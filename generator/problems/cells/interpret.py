"""Cell N: read the printed PCA of a simulated study."""

from fractions import Fraction
from itertools import accumulate, combinations, pairwise, permutations

import numpy as np

from pcagen.checker.analysis import Array, floats
from pcagen.checker.model import STYLES, Choice, Problem, Vector
from pcagen.checker.questions.reading_output import ALIGNED, FLAT, LINKS, NUMBERED, SIGNS, SQUARE, STEEP
from pcagen.checker.support.wording import say
from pcagen.generator.problems.cells.cell import Cell, Spec, marks
from pcagen.generator.problems.cells.choose_k import PERCENTAGES
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.integer_algebra import exact
from pcagen.generator.problems.construct.studies import SAMPLES, SCALES, STUDIES, simulated

PLACES = 3
PRINTED_COMPONENTS = 3
# The least gap between eigenvalues, weights, or a biplot's samples, where it decides a part.
CLEAR_EIGENVALUE, CLEAR_WEIGHT, CLEAR_SCORE = 0.05, 0.1, 0.7
# A smaller weight might be taken for none.
NOTABLE_WEIGHT = 0.25
# The least length of a biplot's arrow whose angle is asked, and the correlations that each answer stands for.
LONG_ARROW = 0.35
CORRELATIONS = dict(zip(LINKS, ((0.55, 1), (-0.2, 0.2), (-1, -0.55)), strict=True))


def _rounded(values: Array, places: int = PLACES) -> Vector:
    return tuple(Fraction(round(value * 10**places), 10**places) for value in values.tolist())


def _numbered(*positions: int) -> tuple[str, ...]:
    return tuple(str(position + 1) for position in positions)


def _threshold(chance: Chance, values: Vector) -> Fraction | None:
    """One that no cumulative share comes close to. Every count that one can give is as likely."""
    shares = [100 * float(running) / len(values) for running in accumulate(values)]
    clear = [one for one in chance.shuffled(PERCENTAGES) if all(abs(one - share) > 1 for share in shares)]
    by_count = {sum(share < one for share in shares): one for one in clear}
    return Fraction(chance.pick(list(by_count.values())), 100) if by_count else None


def _elbow(values: Array, kept: int) -> Choice | None:
    drop, *later = -np.diff(values)[kept - 1 :] / values[0]
    # The margin is for rounding. An earlier drop that is much steeper would look like the elbow.
    if drop < 1.01 * STEEP or max(later) > 0.99 * FLAT or -np.diff(values).min() > 1.5 * drop * values[0]:
        return None
    return Choice("elbow", _numbered(*range(_most_causes(len(values)))))


def _furthest(chance: Chance, data: Array, axes: Array, winner: int) -> Choice | None:
    """The biplot shows the feature well, and its leader is the leader in the data too."""
    scores = data @ axes[:2].T
    if min(np.hypot(*(a - b)) for a, b in combinations(scores[:NUMBERED], 2)) < CLEAR_SCORE:
        return None
    for feature in chance.shuffled(range(len(axes))):
        arrow = axes[:2, feature]
        reach = scores[:NUMBERED] @ arrow / np.hypot(*arrow)
        is_shown = (scores @ arrow).var(ddof=1) > 0.7 and data[:NUMBERED, feature].argmax() == winner
        if is_shown and reach[winner] > max(0, *np.delete(reach, winner)) + CLEAR_SCORE:
            return Choice("biplot", _numbered(*range(NUMBERED)), _numbered(feature))
    return None


def _link(chance: Chance, signs: tuple[int, ...], causes: int) -> str:
    """Only features with different causes can be unrelated, so that answer is then drawn more often."""
    together, unrelated, opposed = LINKS
    return chance.pick([together, opposed if -1 in signs else together, *[unrelated] * 2 * (causes > 1)])


def _arrows(chance: Chance, data: Array, axes: Array, link: str) -> Choice | None:
    """The angle is clear, and the data bear it out."""
    arrows, correlations, (low, high) = axes[:2].T, floats(np.corrcoef(data.T)), CORRELATIONS[link]
    lengths = np.hypot(*arrows.T)
    for first, second in chance.shuffled(combinations(np.flatnonzero(lengths > LONG_ARROW).tolist(), 2)):
        cosine = arrows[first] @ arrows[second] / (lengths[first] * lengths[second])
        # The margins are for rounding.
        is_clear = abs(cosine) < 0.9 * SQUARE if low * high < 0 else cosine * np.sign(low) > 1.01 * ALIGNED
        if is_clear and low < correlations[first, second] < high:
            return Choice("arrows", LINKS, _numbered(first, second))
    return None


def _drivers(chance: Chance, axes: Array, causes: int) -> Choice | None:
    """The wrong options are what leads by sign, or leads in another component."""

    def leading(weights: Array) -> tuple[int, ...]:
        return tuple(sorted(np.argsort(-weights, kind="stable")[:2].tolist()))

    for rank in chance.shuffled(range(max(causes, 2))):
        *_, third, second, _ = sorted(np.abs(axes[rank]))
        if second - third > CLEAR_WEIGHT:
            rivals = [*np.abs(axes[[rank]]), axes[rank], *np.abs(axes[:PRINTED_COMPONENTS])]
            others = chance.shuffled(combinations(range(len(axes)), 2))
            pairs = list(dict.fromkeys([*map(leading, rivals), *others]))[:4]
            options = (" ".join(_numbered(*pair)) for pair in chance.shuffled(pairs))
            return Choice("drivers", tuple(options), _numbered(rank))
    return None


def _sign(chance: Chance, axes: Array, answer: str) -> Choice | None:
    fitting = [
        (rank, high, low)
        for rank in range(2)
        for high, low in permutations(np.flatnonzero(np.abs(axes[rank]) > NOTABLE_WEIGHT).tolist(), 2)
        if answer == SIGNS[2 if axes[rank, high] * axes[rank, low] > 0 else int(axes[rank, high] < 0)]
    ]
    return Choice("sign", SIGNS, _numbered(*chance.pick(fitting))) if fitting else None


def _new_sample(chance: Chance, axes: Array) -> list[int] | None:
    """Its standardized values are small and whole, and no score is so small that rounding hides it."""
    steps = [chance.pick((-2, -1, -1, 0, 1, 1, 2)) for _ in axes]
    return steps if np.abs(axes[:PRINTED_COMPONENTS] @ steps).min() > CLEAR_WEIGHT else None


def _most_causes(features: int) -> int:
    return (features + 1) // 2


def build(chance: Chance, spec: Spec) -> Problem | None:
    # The answers are chosen before the data, so that none is a better guess than another.
    size, answers = spec.features, Chance(spec.secret)
    causes, sign, winner = (
        answers.between(1, _most_causes(size)),
        answers.pick(SIGNS),
        answers.below(NUMBERED),
    )
    # Everyone at this place on a sheet has the same kind of printout and of plot.
    style = spec.printed or STYLES[spec.shared // 2 % len(STYLES)]
    has_biplot = spec.plot == "biplot" if spec.plot else spec.shared % 2
    study = list(STUDIES)[spec.turn % len(STUDIES)]
    data = simulated(chance, STUDIES[study][:size], causes)
    values, vectors = np.linalg.eigh(data.T @ data / (SAMPLES - 1))
    values, axes = values[::-1], vectors.T[::-1]
    printed = _rounded(values)
    is_apart = all(a - b > CLEAR_EIGENVALUE for a, b in pairwise(values[: PRINTED_COMPONENTS + 1]))
    if sum(printed) != size or not is_apart or np.abs(values - 1).min() < CLEAR_EIGENVALUE:
        return None
    # scikit-learn makes the largest weight positive. R's signs follow no rule.
    flips = floats([1 if style == "sklearn" else chance.sign() for _ in axes])
    axes = axes * (flips * np.sign(axes[range(size), np.abs(axes).argmax(axis=1)]))[:, None]
    if (values > 1).sum() != causes:
        return None
    plotted = _furthest(chance, data, axes, winner) if has_biplot else _elbow(values, causes)
    drivers, signed, threshold = (
        _drivers(chance, axes, causes),
        _sign(chance, axes, sign),
        _threshold(chance, printed),
    )
    if not (plotted and drivers and signed and threshold and (steps := _new_sample(chance, axes))):
        return None
    choices = [plotted, drivers, signed]
    if has_biplot:
        if not (arrows := _arrows(chance, data, axes, _link(answers, STUDIES[study][:size], causes))):
            return None
        choices.append(arrows)
    mean, std = exact(zip(*SCALES[study][:size], strict=True))
    return Problem(
        text=say(f"studies.{study}.text", count=SAMPLES),
        features=tuple(say(f"studies.{study}.features.{number}") for number in _numbered(*range(size))),
        eigenvalues=printed,
        components=tuple(map(_rounded, axes[:PRINTED_COMPONENTS])),
        places=PLACES,
        standardize=True,
        mean=mean,
        std=std,
        point=tuple(m + s * step for m, s, step in zip(mean, std, steps, strict=True)),
        keep=2,
        threshold=threshold,
        printed=style,
        biplot=tuple(_rounded(row, 2) for row in data @ axes[:2].T) if has_biplot else None,
        choices=tuple(choices),
    )


def parts(features: int) -> dict[str, Fraction]:
    return marks(evr=1, retained=1, k=1, kaiser=1, choice1=1, choice2=1, choice3=1)


CELL = Cell(
    letter="N",
    name="interpret",
    summary="a study's PCA as a table, or as R or scikit-learn prints it, with a scree plot or a biplot",
    lesson="eigenvalues say how much a component matters, and its weights say what it means",
    build=build,
    parts=parts,
    levels=("medium",),
    features=(4, 5, 6),
    usual_features=6,
    rows=(),
)
