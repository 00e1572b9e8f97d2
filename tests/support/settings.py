"""The problems that simulated students are set: every cell with its options, and teachers' own tables."""

from fractions import Fraction

import product

CELLS = tuple("ABCDEFGHIJKL")
NEAR_A_TENTH = "own: near 0.1"
# The decimals of the data, and the ranges of a feature's mean and spread in units of the last place.
OWN = {
    NEAR_A_TENTH: (2, (8, 16), (2, 6)),
    "own: one decimal": (1, (20, 80), (4, 20)),
    "own: whole": (0, (5, 30), (2, 9)),
    "own: large": (0, (2000, 50_000), (100, 3000)),
}
SETTINGS = (*CELLS, *OWN)

_USUAL = ("mean", "covariance", "eigenvalues", "pc1", "pc2", "scores", "evr")
# Those with a covariance matrix or later steps only, which fit a given matrix too.
_OF_A_MATRIX = (
    ("eigenvalues", "pc1", "pc2", "evr"),
    ("trace", "determinant", "eigenvalues", "pc1", "cumulative", "k"),
    ("pc1", "pc2", "evr"),
)
_OF_DATA = (
    ("covariance", "eigenvalues", "pc1", "scores"),
    ("mean", "centered", "covariance", "eigenvalues", "pc1", "scores"),
    ("eigenvalues", "pc1", "scores", "evr"),
    ("mean", "pc1", "scores"),
    ("covariance", "pc1", "scores", "new_score", "pc1_correlations"),
)
_OTHER_PARTS = {
    "F": (("std", "correlation", "eigenvalues", "pc1", "evr"), ("correlation", "eigenvalues", "pc1", "evr")),
    "H": (("evr", "cumulative", "k"), ("trace", "k")),
    "J": (("cu", "verdict"), ("covariance", "cu", "verdict")),
    "L": ((),),
}


def exercise_in(setting, chance):
    if setting in OWN:
        return _own(*OWN[setting], chance)
    return product.drawn(setting, chance.randrange(10**9), **options_for(setting, chance))


def options_for(cell, chance):
    options = {
        "level": chance.choice(("easy", "medium", "hard")),
        "divisor": chance.choice(("n-1", "n-1", "n-1", "n", "n", "1")),
        "rows": chance.choice((5, 6) if cell == "F" else (4, 5, 5, 6)),
        "unit": chance.random() < 0.25,
    }
    if cell in "ABCDEIK" and chance.random() < 0.3:
        options["features"] = 3
    if cell in "ABCDEFJ" and chance.random() < 0.15:
        return options | {"given": "covariance", "rows": None}
    if chance.random() < 0.25:
        options["ask"] = chance.choice(
            _OTHER_PARTS.get(cell, _OF_A_MATRIX + _OF_DATA[: 4 if cell == "D" else 5])
        )
    return options


def _own(places, means, spreads, chance):
    """Features that share a trend, none of them constant."""
    trend = [chance.gauss(0, 1) for _ in range(chance.randint(3, 10))]
    size, features = chance.choice((2, 2, 3)), []
    while len(features) < size:
        mean, spread, slope = (
            chance.randint(*means),
            chance.randint(*spreads),
            chance.choice((-0.8, 0.6, 0.9)),
        )
        values = [round(mean + spread * (slope * along + chance.gauss(0, 0.5))) for along in trend]
        if len(set(values)) > 1:
            features.append([Fraction(value, 10**places) for value in values])
    standardize = chance.random() < 0.2
    ask = chance.choice((_USUAL, _USUAL, _USUAL, *_OF_DATA[:3]))
    return product.own(
        (*ask, "std", "correlation") if standardize else ask,
        data=tuple(zip(*features, strict=True)),
        places=places or None,
        divisor=chance.choice(("n-1", "n-1", "n")),
        standardize=standardize,
        unit=chance.random() < 0.25,
    )
