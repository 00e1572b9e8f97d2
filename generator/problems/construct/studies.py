"""Simulated studies, whose features come in related pairs. Their words are in templates/studies.yaml."""

from statistics import NormalDist

from pcagen.checker.analysis import Array, floats
from pcagen.generator.problems.construct.chance import Chance

# Whether each feature rises or falls with what all of a study's features have in common.
STUDIES = {
    "athletes": (1, 1, 1, 1, 1, -1),
    "cars": (1, 1, 1, -1, 1, 1),
    "countries": (1, -1, 1, 1, 1, -1),
    "flats": (1, 1, -1, 1, -1, 1),
    "pupils": (1, 1, 1, 1, 1, -1),
    "lakes": (1, -1, 1, 1, 1, -1),
}
# A round mean and standard deviation for each feature, in units that suit it.
SCALES = {
    "athletes": ((30, 2), (60, 10), (90, 20), (40, 5), (50, 10), (55, 5)),
    "cars": ((120, 20), (190, 10), (1400, 200), (16, 4), (6, 2), (70, 10)),
    "countries": ((30, 10), (15, 5), (10, 2), (85, 5), (72, 4), (50, 20)),
    "flats": ((80, 20), (4, 1), (50, 5), (30, 10), (45, 20), (6, 2)),
    "pupils": ((60, 10), (55, 10), (70, 5), (65, 10), (8, 2), (10, 4)),
    "lakes": ((30, 10), (6, 2), (50, 20), (25, 10), (14, 4), (20, 5)),
}
SAMPLES = 25
_NORMAL = NormalDist()


def _noise(chance: Chance, columns: int) -> Array:
    draws = [_NORMAL.inv_cdf(0.001 + 0.998 * chance.fraction()) for _ in range(SAMPLES * columns)]
    return floats(draws).reshape(SAMPLES, columns)


def simulated(chance: Chance, signs: tuple[int, ...], causes: int) -> Array:
    """Standardized samples. The pairs of features share so many hidden causes between them."""
    size, hidden = len(signs), _noise(chance, causes + 1)
    cause_of = chance.shuffled(pair % causes for pair in range((size + 1) // 2))
    own = hidden[:, [cause_of[feature // 2] for feature in range(size)]]
    if size % 2 and cause_of.count(cause_of[-1]) == 1:
        # A feature with a cause to itself has an eigenvalue near 1, so that cause splits the first pair too.
        own[:, :2] += own[:, -1:] * floats((0.5, -0.5))
    common = hidden[:, -1:] * 0.7 * chance.fraction()
    blur = floats([0.4 + 0.4 * chance.fraction() for _ in signs])
    data = (own + common + blur * _noise(chance, size)) * floats(signs)
    return floats((data - data.mean(axis=0)) / data.std(axis=0, ddof=1))
