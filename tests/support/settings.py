"""The problems that simulated students are set: every cell with its options, and teachers' own tables."""

from fractions import Fraction

import product
from by_hand import Student
from given_pca import Applier, Changer
from given_slips import LATER_SLIPS
from slips import SLIPS

CELLS = tuple("ABCDEFGHIJKL")
NEAR_A_TENTH = "own: near 0.1"
# The decimals of the data, and the ranges of a feature's mean and spread in units of the last place.
OWN = {
    NEAR_A_TENTH: (2, (8, 16), (2, 6)),
    "own: one decimal": (1, (20, 80), (4, 20)),
    "own: whole": (0, (5, 30), (2, 9)),
    "own: large": (0, (2000, 50_000), (100, 3000)),
}
FROM_SCRATCH = (*CELLS, *OWN)
# The cells that give a PCA, with their students. Nothing is calculated in O and Q.
GIVEN_PCA = {"M": Applier, "N": Applier, "P": Changer}
SETTINGS = (*FROM_SCRATCH, *GIVEN_PCA)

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
_NEW_POINT = ("new_centered", "new_scores", "new_reconstruction", "new_error")
# Parts that a problem gives, or cannot have, are left out of it.
_PARTS_OF_A_GIVEN_PCA = {
    "M": (
        ("new_scores", "new_reconstruction", "new_error"),
        ("new_reconstruction", "new_error"),
        ("pc1", "new_scores", "loadings", "communalities"),
        ("new_centered", "new_scores", "shares", "retained", "k", "kaiser"),
    ),
    "N": (
        _NEW_POINT,
        ("new_scores", "loadings", "communalities"),
        ("new_centered", "new_scores", "communalities", "evr"),
        ("eigenvalues", "shares", "cumulative", "k", "kaiser"),
        ("eigenvalues", "loadings", "communalities", "retained"),
    ),
    "P": (
        ("effect", "covariance", "eigenvalues", "pc1", "evr"),
        ("eigenvalues", "pc1", "evr"),
        ("covariance", "eigenvalues", "pc1", "pc2", "shares", "k"),
        ("covariance", "eigenvalues", "pc1", "loadings", "communalities"),
    ),
}


def student_in(setting):
    return GIVEN_PCA.get(setting, Student)


def slips_in(setting):
    return LATER_SLIPS.get(setting, SLIPS)


def exercise_in(setting, chance):
    if setting in OWN:
        return _own(*OWN[setting], chance)
    return product.drawn(setting, chance.randrange(10**9), **options_for(setting, chance))


def _options_of_a_given_pca(cell, chance):
    options = {}
    if cell == "M":
        level, features = chance.choice(("easy", "medium", "medium", "hard")), chance.randint(2, 5)
        options = {"level": level, "features": features}
        if level == "medium" and chance.random() < 0.3:
            options["keep"] = chance.randint(1, min(3, features - 1))
    elif cell == "N":
        options = {"features": chance.randint(4, 6), "keep": chance.choice((None, None, None, 1, 3))}
        options["printed"] = chance.choice(("table", "prcomp", "summary", "sklearn"))
    else:
        options = {"level": chance.choice(("easy", "medium", "medium")), "unit": chance.random() < 0.25}
    if chance.random() < (0.6 if cell == "N" else 0.3):
        options["ask"] = chance.choice(_PARTS_OF_A_GIVEN_PCA[cell])
    return options


def options_for(cell, chance):
    if cell in GIVEN_PCA:
        return _options_of_a_given_pca(cell, chance)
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
