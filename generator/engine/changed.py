"""The covariance matrix after a change, entry by entry, as a student reasons it out."""

from fractions import Fraction

from pcagen.checker.changes import Change
from pcagen.checker.model import Matrix


def common_factor(change: Change) -> Fraction | None:
    """What the whole matrix is multiplied by, if the change does no more than that."""
    n, is_short = change.samples, change.divisor == "n-1"
    match change.kind:
        case "shift":
            return Fraction(1)
        case "scale_all":
            return change.by[0] ** 2
        case "repeat":
            return change.by[0] * (n - 1) / (change.by[0] * n - 1) if is_short else Fraction(1)
        case "divisor":
            return Fraction(n - 1, n) if is_short else Fraction(n, n - 1)
    return None


def changed_covariance(change: Change) -> Matrix:
    (a, b), (_, c) = change.before
    if factor := common_factor(change):
        a, b, c = factor * a, factor * b, factor * c
    elif change.kind == "scale_one":
        (k,) = change.by
        a, b, c = (k * k * a, k * b, c) if change.feature == 1 else (a, k * b, k * k * c)
    elif change.kind == "rotate":
        cos, sin = change.by
        first = cos * cos * a - 2 * cos * sin * b + sin * sin * c
        a, b, c = first, cos * sin * (a - c) + (cos * cos - sin * sin) * b, a + c - first
    elif change.kind == "swap":
        a, c = c, a
    else:
        sources = (0, 1, change.feature - 1)
        return tuple(tuple(change.before[i][j] for j in sources) for i in sources)
    return (a, b), (b, c)
