"""The slips of simulated students. Each changes the value at one point of the working in by_hand.py."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate

from pencil import columns, diagonal, dot, each, entries, is_diagonal, root, shifted, symmetric

SYMMETRIC = ("sums", "covariance", "correlation")


@dataclass(frozen=True)
class Slip:
    point: str
    # From the value, the student and a random source to the wrong value, or to None if it cannot be made.
    spoil: Callable
    # The routes on which the point lies.
    routes: Mapping[str, object] = field(default_factory=dict)
    # The known mistake that it is, and the steps at which the checker should say so.
    mistake: str = ""
    named_at: tuple[str, ...] = ()
    # Nothing can be worked from it, as from a zero vector.
    dead_end: bool = False


def one_entry(change, mirrored=False):
    """Changes a number, or one entry of a list or table. A mirrored one is copied across the diagonal."""

    def spoil(value, _, chance):
        if not isinstance(value, list):
            return change(value, chance)
        value, i = deepcopy(value), chance.randrange(len(value))
        if not isinstance(value[i], list):
            value[i] = change(value[i], chance)
        else:
            j = chance.randrange(len(value[i]))
            value[i][j] = change(value[i][j], chance)
            if mirrored:
                value[j][i] = value[i][j]
        return None if None in entries(value) else value

    return spoil


def miscounted(value, chance):
    """Off by a few units, or by ten, in a place that suits the number's size."""
    unit = Fraction(1)
    while value and unit > abs(value):
        unit /= 10
    unit = max(unit, Fraction(1, 1000))
    if abs(value) >= 200:
        unit = Fraction(10) ** chance.randrange(len(str(int(abs(value)))) - 1)
    return value + chance.choice((-1, 1)) * unit * chance.choice(
        (1, 1, 1, 2, 3, 10 if abs(value) > 20 else 1)
    )


def _far_off(value, chance):
    return value + chance.choice((-1, 1)) * chance.randint(4, 12) * max(1, round(abs(value) / 10))


def negated(value, _):
    return -value if value else None


def _product_sign(terms, _, chance):
    terms = deepcopy(terms)
    i, j = chance.sample(range(len(terms)), 2)
    terms[i][j][chance.randrange(len(terms[i][j]))] *= -1
    terms[j][i] = terms[i][j]
    return terms


def _covariance_sign(matrix, _, chance):
    pair = set(chance.sample(range(len(matrix)), 2))
    return symmetric(len(matrix), lambda i, j: -matrix[i][j] if {i, j} == pair else matrix[i][j])


def _gram(vectors):
    return symmetric(len(vectors), lambda i, j: dot(vectors[i], vectors[j]))


def _r_from_variances(matrix, me, _):
    c = me.covariance
    return symmetric(len(c), lambda i, j: matrix[i][j] if i == j else c[i][j] / (c[i][i] * c[j][j]))


def _swapped(vector, _, chance):
    vector = list(vector)
    i, j = chance.sample(range(len(vector)), 2)
    vector[i], vector[j] = vector[j], vector[i]
    return vector


def _component(matrix, rank, me):
    return me.tidied(me.solved(shifted(matrix, me.roots_of(matrix)[rank])))


def _row_of_v(_, me, __):
    """The first entries of the unit components, in the order of their eigenvalues or the reverse."""
    if sum(map(sum, me.ties)) > me.size:
        return None
    vectors = [_component(me.matrix, rank, me) for rank in range(me.size)]
    return [vector[0] / root(dot(vector, vector)) for vector in vectors]


def _row_as_vector(_, me, chance):
    rows = [row for row in shifted(me.matrix, me.eigenvalues[0]) if max(map(abs, row)) > me.trace / 100]
    return chance.choice(rows) if rows else None


def _leaning_on_pc1(vector, me, chance):
    if not me.ties[0][1]:
        return None
    lean = chance.choice((1, -1, 2)) * max(map(abs, vector)) / max(map(abs, me.directions[0]))
    return [a + lean * b for a, b in zip(vector, me.directions[0], strict=True)]


def _shifted_roots(values, _, chance):
    shift = values[0] * chance.randint(5, 30) / 100
    return [values[0] + shift, values[1] - shift, *values[2:]]


def _roots(values, *_):
    return [root(abs(value)) for value in values]


def _shares_of_roots(_, me, __):
    roots = _roots(me.eigenvalues)
    return [value / sum(roots) for value in roots]


def _of_raw_data(spoil):
    return lambda value, me, _: spoil(value, me) if me.problem.data and not me.problem.standardize else None


def _if_standardized(spoil):
    return lambda _, me, __: spoil(me) if me.problem.standardize else None


def known(mistake, point, spoil, *named_at, **more):
    step = point.removesuffix(" direction")
    return Slip(point, spoil, mistake=mistake, named_at=named_at or (step,), **more)


_off, _sign = one_entry(miscounted), one_entry(negated)
_CENTERED = {"sums": "centered"}
_FORMULA = {"roots": "formula", "diagonal": "always solve"}
_AS_FOUND = {"hand in": "as found"}
_ALL_SHARES = {"shares": "all"}
_PC1 = "pc1 direction"

SLIPS = {
    "a miscopied datum": Slip("data", _off),
    "a mean": known("entry-slip", "mean", _off),
    "a centered entry": Slip("centered", _off, _CENTERED),
    "a centered entry, far off": Slip("centered", one_entry(_far_off), _CENTERED),
    "a centered entry's sign": Slip("centered", _sign, _CENTERED),
    "a product's sign": Slip("products", _product_sign, _CENTERED),
    "a sum": known("entry-slip", "sums", one_entry(miscounted, mirrored=True), "covariance"),
    "the covariance's sign": known("sign-slip", "covariance", _covariance_sign),
    "the other divisor": known(
        "wrong-divisor",
        "divisor",
        lambda by, me, _: len(me.data) - (by == len(me.data)),
        "covariance",
    ),
    "no divisor": known("wrong-divisor", "divisor", lambda *_: 1, "covariance"),
    "not centered": known("not-centered", "sums", lambda _, me, __: _gram(columns(me.data)), "covariance"),
    "means of rows": known(
        "transposed-data", "mean", lambda _, me, __: [sum(row) / me.size for row in me.data], dead_end=True
    ),
    "X·Xᵀ": known(
        "transposed-data",
        "covariance",
        lambda _, me, __: me.divided(_gram(me.points), me.divisor),
        dead_end=True,
    ),
    "a standard deviation": Slip("std", _off, {"correlation": "from C"}),
    "r from variances": Slip("correlation", _r_from_variances),
    "not standardized": known("not-standardized", "matrix", lambda _, me, __: me.covariance, "eigenvalues"),
    "the raw PC1": known(
        "not-standardized", _PC1, _if_standardized(lambda me: _component(me.covariance, 0, me))
    ),
    "one entry of Cu": Slip("cu", _off),
    "the trace": Slip("trace", _off, _FORMULA | {"total": "trace"}),
    "ad + bc": Slip("minus bc", lambda value, *_: -value, _FORMULA),
    "the determinant": Slip("determinant", _off, _FORMULA),
    "the discriminant": Slip("discriminant", _off, _FORMULA),
    "roots not halved": known("roots-not-halved", "halving", lambda *_: 1, "eigenvalues", routes=_FORMULA),
    "the trace's sign": known("trace-sign", "minus b", _sign, "eigenvalues", routes=_FORMULA),
    "wrong factors": known("wrong-roots", "eigenvalues", _shifted_roots),
    "one eigenvalue": known("entry-slip", "eigenvalues", _off),
    "eigenvalues of XᵀX": known(
        "wrong-divisor", "eigenvalues", _of_raw_data(lambda values, me: [v * me.divisor for v in values])
    ),
    "√λ for λ": known("sigma-for-lambda", "eigenvalues", _roots),
    "λ for σ": known("sigma-for-lambda", "singular_values", lambda _, me, __: me.roots_of(me.matrix)),
    "C + λI": known(
        "plus-lambda", "shifted", lambda _, me, __: shifted(me.matrix, -me.eigenvalues[0]), "pc1"
    ),
    "one entry of C − λI": Slip("shifted", _off),
    "a row as the vector": known("row-as-vector", _PC1, _row_as_vector),
    "swapped entries": Slip(_PC1, _swapped),
    "a sign in PC1": known("sign-slip", _PC1, _sign),
    "the last component for PC1": known(
        "wrong-component", _PC1, lambda _, me, __: None if me.ties[-1][-2] else _component(me.matrix, -1, me)
    ),
    "a row of V": known("rows-for-columns", _PC1, _row_of_v),
    "PC1 of the uncentered data": known(
        "not-centered", _PC1, _of_raw_data(lambda _, me: _component(_gram(columns(me.data)), 0, me))
    ),
    "the zero vector": known(
        "zero-vector", "pc1", lambda vector, *_: each(lambda _: Fraction(0), vector), dead_end=True
    ),
    "PC2 not perpendicular": known("not-orthogonal", "pc2 direction", _leaning_on_pc1),
    "the squared length": known(
        "squared-length",
        "length",
        lambda _, me, __: me.squared_length,
        "pc1",
        "scores",
        routes=_AS_FOUND,
    ),
    "not normalized": known("not-normalized", "length", lambda *_: 1, "pc1", "scores", routes=_AS_FOUND),
    "scores of the uncentered data": known(
        "not-centered", "points", _of_raw_data(lambda _, me: me.data), "scores"
    ),
    "one score": known("entry-slip", "scores", _off),
    "a score's sign": known("sign-slip", "scores", _sign),
    "one projected entry": Slip("projected", _off),
    "shares of √λ": known("sigma-for-lambda", "evr", _shares_of_roots),
    "a share of another total": known(
        "wrong-total",
        "total",
        lambda total, _, chance: total * chance.randint(110, 190) / 100,
        "evr",
        routes=_ALL_SHARES,
    ),
    "cumulative shares for single ones": known(
        "wrong-total", "evr", lambda shares, *_: list(accumulate(shares)), routes=_ALL_SHARES
    ),
    "k off by one": known(
        "k-off-by-one", "k", lambda k, _, chance: k + (1 if k == 1 else chance.choice((1, -1)))
    ),
}


def nothing_left(student, right):
    """Why a slip has left nothing to work out where the truth does, if it has."""
    if student.stuck:
        return student.stuck
    if right.problem.change and student.size == 3 and not any(student.matrix[2][:2]):
        return "the old PCA beside an unrelated feature"
    if right.problem.has_matrix:
        for mine, true in ((student.covariance, right.covariance), (student.matrix, right.matrix)):
            if is_diagonal(mine) and not is_diagonal(true):
                return "a diagonal matrix"
        if len(set(diagonal(student.covariance))) == 1 < len(set(diagonal(right.covariance))):
            return "equal variances"
    if "eigenvalues" in student.values:
        mine, true = student.values["eigenvalues"], right.eigenvalues
        if len(set(mine)) == 1 < len(set(true)):
            return "equal eigenvalues"
        if _nonzero(mine) <= 1 < _nonzero(true):
            return "one eigenvalue"
    if "pc1" in student.values and _nonzero(student.values["pc1"]) == 1 < _nonzero(right.values["pc1"]):
        # Where every direction is a component, an axis is a fair choice.
        return "" if all(student.ties[0]) else "an axis"
    return ""


def _nonzero(values):
    return sum(map(bool, values))


TEXTBOOK = {
    2: ([[2, 1], [1, 2]], [[6, 3], [3, 6]], [[5, 2], [2, 2]], [[3, 1], [1, 3]], [[4, 2], [2, 3]],
        [[5, 4], [4, 5]], [[14, -11], [-11, 23]], [[5, -2], [-2, 8]], [[2, "0.8"], ["0.8", "0.6"]],
        [["0.6166", "0.6154"], ["0.6154", "0.7166"]]),
    3: ([[2, 1, 0], [1, 2, 1], [0, 1, 2]], [[2, 1, 1], [1, 2, 1], [1, 1, 2]],
        [[1, -2, 0], [-2, 5, 0], [0, 0, 2]], [[4, 2, 0], [2, 3, 2], [0, 2, 2]]),
}  # fmt: skip


def remembered_matrix(size, chance):
    return each(Fraction, chance.choice(TEXTBOOK[size]))


def made_up_matrix(size, chance):
    """Small whole numbers that could be a covariance matrix."""
    while True:
        matrix = symmetric(size, lambda i, j: chance.randint(1, 12) if i == j else chance.randint(-6, 6))
        if all(2 * row[at] > sum(map(abs, row)) for at, row in enumerate(matrix)):
            return each(Fraction, matrix)


def _digits_changed(change):
    """Changes the digits of a short decimal, unless the result is some rounding of it."""

    def changed(value, chance):
        if isinstance(value, float) or 100 % value.denominator or not value:
            return None
        places = next(count for count in range(3) if (value * 10**count).denominator == 1)
        digits = int(abs(value) * 10**places)
        wrong = change(digits, chance)
        if not wrong or any(wrong % 10**cut == 0 and abs(wrong - digits) < 10**cut for cut in range(1, 12)):
            return None
        return Fraction(wrong) / 10**places * (1 if value > 0 else -1)

    return changed


def _last_two_swapped(digits, _):
    return digits - digits % 100 + digits % 10 * 10 + digits // 10 % 10 if digits >= 100 else None


STRAY_ENDING = "a stray ending (40025 for 40000)"
# Each is for one entry of a step that needed no rounding.
SMALL_SLIPS = {
    "a sum off by 1": lambda value, chance: value + chance.choice((1, -1)),
    "a wrong last digit": _digits_changed(
        lambda digits, chance: digits + chance.choice((-2, -1, 1, 2)) if digits >= 100 else None
    ),
    "the last two digits swapped": _digits_changed(_last_two_swapped),
    "a digit too many (26.55 for 26.5)": _digits_changed(
        lambda digits, chance: (
            digits + Fraction(chance.choice((digits % 10, 5)), 10) if digits >= 100 else None
        )
    ),
    STRAY_ENDING: _digits_changed(
        lambda digits, chance: digits + chance.choice((1, 5, 25)) if digits >= 1000 else None
    ),
}
