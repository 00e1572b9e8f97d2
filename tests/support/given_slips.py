"""The slips of the students in given_pca.py, by cell."""

from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from pencil import columns, each, root, symmetric
from slips import SLIPS, Slip, known, miscounted, negated, one_entry

_off, _sign = one_entry(miscounted), one_entry(negated)
_SQUARES = {"summary": "square"}
_ALL_SHARES = {"shares": "all"}
_LOADINGS = {"communalities": "loadings"}
_SCORES = {"rebuild": "scores"}


def _in_a_kept_row(spoil):
    def spoilt(rows, me, chance):
        rank = chance.randrange(me.problem.keep)
        row = spoil(rows[rank], me, chance)
        return None if row is None else [*rows[:rank], row, *rows[rank + 1 :]]

    return spoilt


def _columns_for_rows(_, me, __):
    vectors = columns(each(Fraction, me.problem.components))
    return [vectors[at] for at in me.order] if me.must_scale else None


def _another_kept(keep, me, _):
    return keep + 1 if keep < len(me.units) else None


def _sdev_for_eigenvalues(_, me, __):
    return me.deviations if me.problem.printed in ("prcomp", "summary") else None


def _of_printed_components(_, me, __):
    return sum(me.eigenvalues[: len(me.units)]) if len(me.units) < me.size else None


def _fill(value):
    return lambda values, *_: [Fraction(value)] * len(values)


_OF_A_NEW_POINT = {
    "an entry of the new point": known("entry-slip", "new_centered", _off),
    "a sign in the new point": known("sign-slip", "new_centered", _sign),
    "the mean less the point": Slip("offset", lambda offset, *_: [-entry for entry in offset]),
    "the new point not centered": known(
        "not-centered", "offset", lambda _, me, __: list(me.problem.point), "new_centered", "new_scores"
    ),
    "the new point not standardized": known(
        "not-standardized", "scales", _fill(1), "new_centered", "new_scores"
    ),
    "the new point over variances": known(
        "variance-for-std", "scales", lambda stds, *_: [s * s for s in stds], "new_centered", "new_scores"
    ),
    "a miscopied weight's sign": Slip("components", _in_a_kept_row(_sign)),
    "components in the table's order": known(
        "wrong-component", "order", lambda rows, *_: sorted(rows), "pc1", "new_scores"
    ),
    "components from the smallest up": known(
        "wrong-component", "order", lambda rows, *_: rows[::-1], "pc1", "new_scores"
    ),
    "columns of the table as components": Slip("components", _columns_for_rows),
    "a squared length": Slip(
        "squares", _in_a_kept_row(lambda square, _, chance: square + chance.choice((1, 2)))
    ),
    "no component normalized": known(
        "not-normalized", "lengths", _fill(1), "pc1", "new_scores", routes=_SCORES
    ),
    "components over squared lengths": known(
        "squared-length", "lengths", lambda _, me, __: me.squares, "pc1", "new_scores", routes=_SCORES
    ),
    "a product's sign in a new score": Slip("terms", _sign),
    "one new score": known("entry-slip", "new_scores", _off),
    "a new score's sign": known("sign-slip", "new_scores", _sign),
    "rebuilt from too few components": Slip("kept scores", lambda keep, *_: keep - 1 or None),
    "the mean not added back": known("not-centered", "mean back", _fill(0), "new_reconstruction"),
    "not scaled back": known("not-standardized", "scales back", _fill(1), "new_reconstruction"),
    "one rebuilt entry": known("entry-slip", "new_reconstruction", _off),
    "one residual": Slip("misses", _off, {"distance": "residuals"}),
    "the distance not squared": known("not-squared", "new_error", lambda error, *_: root(error)),
}

_OF_LOADINGS = {
    "weights for loadings": known(
        "vectors-for-loadings", "deviations", _fill(1), "loadings", "communalities", routes=_LOADINGS
    ),
    "λ for √λ in loadings": known(
        "variance-for-std", "deviations", lambda _, me, __: me.eigenvalues, "loadings", routes=_LOADINGS
    ),
    "one loading": known("entry-slip", "loadings", _off, routes=_LOADINGS),
    "a loading's sign": known("sign-slip", "loadings", _sign),
    "loadings added without squaring": known(
        "not-squared", "communalities", lambda _, me, __: [sum(row[: me.problem.keep]) for row in me.loadings]
    ),
    "communalities of another component too": Slip("kept loadings", _another_kept),
    "one communality": known("entry-slip", "communalities", _off),
}

_OF_SHARES = {
    "the sum of the eigenvalues": Slip("total", _off, _SQUARES | {"standardized total": "sum"}),
    "one share": Slip("single shares", _off),
    "cumulative shares read as single ones": known(
        "wrong-total", "shares", lambda shares, *_: list(accumulate(shares)), routes=_ALL_SHARES
    ),
    "the share that is lost": known("wrong-total", "retained", lambda share, *_: 1 - share),
    "Kaiser's bar at 1": known("wrong-bar", "bar", lambda *_: 1, "kaiser"),
    "k off by one": SLIPS["k off by one"],
}

_OF_A_PRINTOUT = {
    "sdev not squared": known(
        "sigma-for-lambda", "eigenvalues", _sdev_for_eigenvalues, "eigenvalues", "evr", routes=_SQUARES
    ),
    "one square of sdev": known("entry-slip", "eigenvalues", _off, routes=_SQUARES),
    "the total of the printed components": known(
        "wrong-total", "total", _of_printed_components, "evr", routes=_SQUARES
    ),
}


def _ratio_mixed_up(ratio, me, _):
    """It is upside down, or the sums grow with the repeats and the divisor does not."""
    change = me.problem.change
    return change.by[0] if change.kind == "repeat" else 1 / ratio


def _copy_unrelated(matrix, *_):
    return symmetric(3, lambda i, j: Fraction(0) if i < j == 2 else matrix[i][j])


def _scaled_with_the_feature(_, me, __):
    change, vector = me.problem.change, me.old_pca()[1]
    if change.kind != "scale_one":
        return None
    return me.tidied([x * (change.by[0] if at == change.feature else 1) for at, x in enumerate(vector, 1)])


def _another_effect(effect, _, chance):
    return chance.choice([one for one in ("neither", "eigenvalues", "direction", "both") if one != effect])


_OF_A_CHANGE = {
    "the wrong effect": Slip("effect", _another_effect),
    "the factor not squared": known(
        "factor-not-squared", "square", lambda _, me, __: me.problem.change.by[0], "covariance"
    ),
    "the divisors mixed up": known("wrong-divisor", "ratio", _ratio_mixed_up, "covariance"),
    "the covariance not scaled": Slip("mixed", lambda *_: 1),
    "the covariance scaled by the square": Slip("mixed", lambda by, *_: by * by),
    "the other feature changed": known(
        "change-misread", "feature", lambda feature, *_: 1 - feature, "covariance"
    ),
    "turned the other way": known("change-misread", "turn", lambda turn, *_: columns(turn), "covariance"),
    "a copy with no covariances": Slip("copied", _copy_unrelated, {"what if": "afresh"}),
    "one entry of the new matrix": known("entry-slip", "covariance", one_entry(miscounted, mirrored=True)),
    "the old eigenvalues": Slip("eigenvalues", lambda _, me, __: me.old_pca()[0] if me.size == 2 else None),
    "the old PC1": Slip(
        "pc1 direction", lambda _, me, __: me.tidied(me.old_pca()[1]) if me.size == 2 else None
    ),
    "PC1 scaled with the feature": Slip("pc1 direction", _scaled_with_the_feature),
}
# Whoever starts again from the new matrix can slip as in any other cell.
_AFRESH = {
    kind: replace(slip, routes={**slip.routes, "what if": "afresh"})
    for kind, slip in SLIPS.items()
    if slip.point
    in (
        *("trace", "minus bc", "determinant", "discriminant", "halving", "minus b", "eigenvalues"),
        *("shifted", "pc1 direction", "pc1", "length"),
    )
    and slip.mistake not in ("wrong-divisor", "not-standardized", "not-centered")
}

_APPLYING = _OF_A_NEW_POINT | _OF_LOADINGS | _OF_SHARES | _OF_A_PRINTOUT
LATER_SLIPS = {
    "M": _APPLYING,
    "N": _APPLYING,
    "P": _OF_A_CHANGE
    | _AFRESH
    | _OF_LOADINGS
    | _OF_SHARES
    | {"the covariance's sign": SLIPS["the covariance's sign"]},
}
