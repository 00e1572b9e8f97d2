"""Numbers, sums, vectors and matrices as LaTeX."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import lcm

from pcagen.checker.comparing.reading import DECIMALS
from pcagen.checker.support.frozen import frozen
from pcagen.generator.engine import digits
from pcagen.generator.engine.numbers import ONE, Number, Row, Surd, readable, scaled, total
from pcagen.generator.worked.maths import ROOM, Maths, abridged, atom, grid, joined, over, row, shown, wrapped

_ROOT = r"\sqrt{%d}"
_DOTS = atom(r"\cdots")
# A matrix with more rows is shown by its first rows and its last.
TALLEST = 12
# More places than these would not be read, and floats do not always have them.
_MOST_PLACES = 10


def decimal(value: Number, places: int = DECIMALS) -> Maths:
    if exact := digits.ending(value, places + 1):
        return atom(exact)
    if not digits.is_moderate(value):
        mantissa, exponent = f"{float(value):.{places}e}".split("e")
        return atom(rf"{mantissa} \times 10^{{{int(exponent)}}}", True)
    return atom(digits.rounded(value, places), bool(value))


def percentage(share: Number, is_all: bool | None = None) -> Maths:
    """A float cannot say whether it is everything or only nearly, so `is_all` does."""
    exact = "100" if is_all else digits.ending(share * Fraction(100), 2)
    if exact or not share:
        return atom(rf"{exact or 0}\%")
    # Enough places that what is not everything, or not nothing, does not look it.
    for places in (1, 2, 3, 4):
        if 0 < float(text := f"{100 * float(share):.{places}f}") < 100:
            return atom(rf"{text}\%", True)
    return atom(r"{>}\,99.9999\%" if float(share) > 0.5 else r"{<}\,0.0001\%")


def first_share(values: Row) -> Maths:
    """PC1's percentage of these eigenvalues."""
    return percentage(values[0] / total(values), is_all=not any(values[1:]))


@lru_cache(maxsize=8192, typed=True)
def _surd(value: Surd) -> Maths:
    return atom(digits.on_one_line(value, _ROOT, ""))


@lru_cache(maxsize=8192)
def _fraction(ratio: tuple[int, int], decimals: bool, places: int) -> Maths:
    """It takes whole numbers, because a Fraction is slow to hash."""
    value = Fraction(*ratio)
    if not digits.stays_exact(value, decimals):
        return decimal(value, places)
    return atom((digits.ending(value) if decimals else None) or str(value))


@frozen
class Pen:
    # True: write 2.5 rather than 5/2.
    decimals: bool = False
    places: int = DECIMALS

    def read(self, value: Number) -> Number:
        """What a reader takes the written value to be."""
        return digits.as_printed(value, self.places) if self.flat(value).rounded else value

    def finer(self, is_enough: Callable[["Pen"], bool]) -> "Pen | None":
        """The pen with the fewest places that are enough, if there is one."""
        pens = (replace(self, places=places) for places in range(self.places, _MOST_PLACES + 1))
        return next(filter(is_enough, pens), None)

    def telling_apart(self, larger: Number, smaller: Number) -> "Pen | None":
        """The pen with which the larger number also looks larger."""
        return self.finer(lambda pen: float(pen.read(larger) - pen.read(smaller)) > 0)

    def leads_to(self, worked: Number, result: Number) -> bool:
        """Does what a reader works out round as the result does?"""
        return len({digits.as_printed(float(value), self.places) for value in (worked, result)}) == 1

    def flat(self, value: Number) -> Maths:
        """Writes a number on one level, for a matrix, a product or a line of text."""
        if isinstance(value, Surd):
            return _surd(value) if readable(value) else decimal(value, self.places)
        if isinstance(value, float):
            return decimal(value, self.places)
        return _fraction(value.as_integer_ratio(), self.decimals, self.places)

    def number(self, value: Number) -> Maths:
        """Writes a number with its fraction built up, for a display."""
        flat = self.flat(value)
        if isinstance(value, float) or "/" not in flat:
            return flat
        sign, top, bottom = digits.spelt(value, _ROOT, "")
        return row(sign, over(top, bottom))

    def forms(self, value: Number, flat: bool = False) -> list[Maths]:
        """The exact value, and the decimal beside it if that says more."""
        exact = self.flat(value) if flat else self.number(value)
        return [exact, decimal(value)] if _has_decimal_form(exact) else [exact]

    def factor(self, value: Number) -> Maths:
        """Writes a number in brackets, unless it is a plain positive number."""
        flat = self.flat(value)
        return flat if flat.replace(".", "").isdigit() else atom(f"({flat})", flat.rounded)

    def product(self, left: Number, right: Number) -> Maths:
        first, second = (
            flat if set(flat := self.flat(value)).isdisjoint("+-/ ") else self.factor(value)
            for value in (left, right)
        )
        return atom(rf"{first} \cdot {second}", first.rounded or second.rounded)

    def square(self, value: Number) -> Maths:
        base = self.factor(value)
        return atom(f"{base}^2", base.rounded)

    def minus(self, left: Number, right: Number) -> Maths:
        return row(self.flat(left), " - ", self.factor(right))

    def coefficient(self, size: Number) -> Maths:
        """A positive number that something will follow."""
        text = self.number(size)
        return row("(", text, ")") if _is_bare_sum(text) else text

    def terms(self, values: Sequence[Number]) -> list[Maths]:
        """The pieces of 3 + 4 − 2."""
        pieces = []
        for i, value in enumerate(values):
            sign, size = _sign(value, first=not i)
            text = self.flat(size)
            pieces.append(row(sign, self.factor(size) if _is_bare_sum(text) else text))
        return pieces

    def combination(self, factors: Sequence[Number], symbols: Sequence[str]) -> list[Maths]:
        """The pieces of 2x − y + 3."""
        pieces: list[Maths] = []
        for factor, symbol in zip(factors, symbols, strict=True):
            if factor:
                sign, size = _sign(factor, first=not pieces)
                pieces.append(row(sign, "" if symbol and size == 1 else self.coefficient(size), symbol))
        return pieces

    def polynomial(self, coefficients: Sequence[Number], unknown: str) -> list[Maths]:
        powers = [f"{unknown}^{{{power}}}" for power in range(len(coefficients) - 1, 1, -1)]
        return self.combination(coefficients, [*powers, unknown, ""])

    def products(self, left: Row, right: Row) -> list[Maths]:
        return added(abridged(lambda i: self.product(left[i], right[i]), len(left)))

    def squares(self, values: Row) -> list[Maths]:
        return added(abridged(lambda i: self.square(values[i]), len(values)))

    def sum(self, values: Row) -> list[Maths]:
        places = shown(len(values))
        pieces = self.terms([values[i] for i in places if i is not None])
        return pieces if None not in places else [*pieces[:-1], atom(r" + \cdots"), pieces[-1]]

    def _alike(self, rows: Sequence[Sequence[Number]]) -> list[list[list[Maths]]]:
        """The entries exactly and as decimals; only one of the two if any is rounded, or all are plain."""
        exact = [[self.flat(entry) for entry in line] for line in rows]
        cells = [cell for line in exact for cell in line]
        if not any(map(_has_decimal_form, cells)):
            return [exact]
        decimals = [[decimal(entry, self.places) for entry in line] for line in rows]
        return [decimals] if any(cell.rounded for cell in cells) else [exact, decimals]

    def matrices(self, rows: Sequence[Sequence[Number]]) -> list[Maths]:
        places = shown(len(rows), TALLEST)
        forms = self._alike([rows[i] for i in places if i is not None])
        if len(forms) > 1:
            columns = zip(*(rows[i] for i in places if i is not None), strict=True)
            forms[0] = [list(line) for line in zip(*map(self.over_one_root, columns), strict=True)]
        if None in places:
            forms = [[*form[:-1], [atom(r"\vdots")] * len(rows[0]), form[-1]] for form in forms]
        return [grid(form) for form in forms]

    def over_one_root(self, column: Sequence[Number]) -> list[Maths]:
        """1/√14, 2/√14, 3/√14, which shows the direction as 1/√14, √14/7, 3/√14 does not."""
        length = _common_root(column)
        if not length or _are_whole(scaled(column, ONE / length)):
            return list(map(self.flat, column))
        return [row(self.flat(top), self._below(length) if top else "") for top in scaled(column, length)]

    def _below(self, length: Surd) -> Maths:
        below = self.flat(length)
        return row("/", below if below.startswith("\\") else self.factor(length))

    def matrix(self, rows: Sequence[Sequence[Number]]) -> Maths:
        return self.matrices(rows)[0]

    def column(self, vector: Sequence[Number]) -> Maths:
        return self.matrix([(entry,) for entry in vector])

    def points(
        self, vector: Sequence[Number], most: int = 6, join: Callable[[list[Maths]], Maths] = joined
    ) -> list[Maths]:
        """(a, b, c) exactly and in decimals. Only an equation in a display may have it `wrapped`."""
        places = shown(len(vector), most)
        forms = [form[0] for form in self._alike([[vector[i] for i in places if i is not None]])]
        if None in places:
            forms = [[*form[:-1], atom(r"\ldots"), form[-1]] for form in forms]
        listed = [join(_bracketed(form)) for form in forms]
        if len(forms) > 1 and (length := _common_root(vector)):
            listed[0] = self._by_root(vector, length, most, join)
        return listed

    def _by_root(
        self, vector: Sequence[Number], length: Surd, most: int, join: Callable[[list[Maths]], Maths]
    ) -> Maths:
        """(1, 2)/√5, but √5(1, 2) rather than (5, 10)/√5."""
        if _are_whole(multiples := scaled(vector, ONE / length)):
            return row(self.flat(length), self.points(multiples, most, join)[0])
        return row(self.points(scaled(vector, length), most, join)[0], self._below(length))

    def matrices_over_root(self, rows: Sequence[Sequence[Number]]) -> list[Maths]:
        """A root that divides every entry is written once, in front of the matrix."""
        forms = self.matrices(rows)
        if len(forms) > 1 and (length := _common_root([entry for line in rows for entry in line])):
            whole = self.matrix([scaled(line, length) for line in rows])
            forms[0] = row(over("1", self.flat(length)), whole)
        return forms

    def point(self, vector: Sequence[Number]) -> Maths:
        """The vector will stand in a sentence, so it is shortened rather than broken."""
        whole = self.points(vector)[0]
        return whole if whole.width < ROOM - 5 else self.points(vector, 3)[0]


def _has_decimal_form(exact: Maths) -> bool:
    return "/" in exact or "\\sqrt" in exact or "\\frac" in exact


def _are_whole(values: Row) -> bool:
    return all(isinstance(value, Fraction) and value.denominator == 1 for value in values)


def _is_bare_sum(text: Maths) -> bool:
    return "\\sqrt" in text and not text.startswith(("(", "\\frac")) and ("+" in text or "-" in text)


def _sign(value: Number, first: bool) -> tuple[str, Number]:
    """How a term of a sum begins, and its size."""
    if float(value) < 0:
        return "-" if first else " - ", -value
    return "" if first else " + ", value


def _common_root(vector: Sequence[Number]) -> Surd | None:
    """The least k√r that makes every entry whole: (2, 1, 1)/√6 says more than (√6/3, 1/√6, 1/√6)."""
    surds = [entry for entry in vector if isinstance(entry, Surd)]
    radicands = {radicand for entry in surds for radicand, _ in entry.terms}
    if len(radicands) != 1 or len(surds) < sum(map(bool, vector)):
        return None
    radicand = radicands.pop()
    return Surd(
        ((radicand, Fraction(lcm(*((entry.terms[0][1] * radicand).denominator for entry in surds)))),)
    )


def _bracketed(entries: Sequence[Maths]) -> list[Maths]:
    ends = [", "] * (len(entries) - 1) + [")"]
    return [row("(" * (not i), entry, ends[i]) for i, entry in enumerate(entries)]


def added(terms: Iterable[Maths | None]) -> list[Maths]:
    """The pieces of a sum whose terms carry no sign. None is a gap."""
    return [row(" + " * bool(i), _DOTS if term is None else term) for i, term in enumerate(terms)]


def divided(pieces: Sequence[Maths], divisor: Maths) -> Maths:
    """A sum over a number: as a fraction if it fits on a line."""
    if divisor == "1":
        return wrapped(pieces)
    whole = joined(pieces)
    if whole.width < ROOM - 1:
        return over(whole, divisor)
    return wrapped([row(over("1", divisor), "[", pieces[0]), *pieces[1:-1], row(pieces[-1], "]")])
