"""Reads a polynomial in one unknown, expanded or not, as its coefficients."""

import re
from functools import reduce
from itertools import zip_longest

from pcagen.checker.notation import number, values
from pcagen.checker.notation.errors import NotationError
from pcagen.checker.notation.number import Numeral
from pcagen.checker.notation.parser import Convention, Parser
from pcagen.checker.notation.spelling import plain_spelling
from pcagen.checker.notation.tokens import tokenize
from pcagen.checker.notation.values import Value
from pcagen.checker.support import limits

# The lowest power comes first.
_Terms = list[Numeral]

_UNKNOWN = r"(?i)\\?lam(?:b?da|b)?|[λ𝜆]|(?<![a-z\\])[lxt](?![a-z])"
# Such as p(λ), det(λI − C) or |C − λI|.
_ONLY_A_NAME = (
    rf"(?i).*(?:det|\|).*|[\s$\\]*[^\W\d]\w*\s*(?:\(\s*(?:{_UNKNOWN[4:]})\s*\))\s*|\s*[a-km-su-w]\w*\s*"
)
_CLOSER = {"(": ")", "[": "]", "{": "}"}


def coefficients_in(text: str) -> list[Numeral] | None:
    """Highest power first, or None without an unknown. An equation is divided by its first coefficient."""
    sides = [side for side in re.split(r"[=≈]", text) if not re.fullmatch(_ONLY_A_NAME, side)]
    if not any(re.search(_UNKNOWN, side) for side in sides):
        return None
    found = [_terms(side) for side in sides]
    polynomials = [terms for terms in found if len(terms) > 1 or terms[0].value]
    if not polynomials:
        raise NotationError("no_number")
    if len(polynomials) < len(found):
        polynomials = list(map(_monic, polynomials))
    lists: list[Value] = [list(reversed(terms)) for terms in polynomials]
    return list(values.numbers(reduce(values.most_exact, lists)))


def _terms(side: str) -> _Terms:
    text = re.sub(r"(?<=[0-9]),(?=[0-9])", ".", re.sub(_UNKNOWN, " q ", side))
    parser = _Polynomials(
        tokenize(plain_spelling(text).replace("\n", " ")), Convention(spaces_separate=False)
    )
    terms = parser.terms("end")
    while len(terms) > 1 and not terms[-1].value:
        terms.pop()
    return terms


def _monic(terms: _Terms) -> _Terms:
    if abs(terms[-1].value) == 1:
        return terms if terms[-1].value > 0 else list(map(number.negate, terms))
    return [number.divide(term, terms[-1]) for term in terms]


def _plus(left: _Terms, right: _Terms) -> _Terms:
    return [number.add(a, b) for a, b in zip_longest(left, right, fillvalue=number.ZERO)]


def _times(left: _Terms, right: _Terms) -> _Terms:
    if len(left) + len(right) - 2 > limits.FEATURES:
        raise NotationError("degree", limit=limits.FEATURES)
    shifted = (
        [number.ZERO] * power + [number.multiply(factor, term) for term in right]
        for power, factor in enumerate(left)
    )
    return reduce(_plus, shifted)


class _Polynomials(Parser):
    """The unknown is spelt q by now. Whatever holds no unknown is left to the parser of numbers."""

    def terms(self, closer: str) -> _Terms:
        total = self.term()
        while self.token.kind in ("+", "-"):
            total = _plus(total, self.term())
        if self.token.kind != closer:
            raise self.unexpected()
        return total

    def term(self) -> _Terms:
        negative, product = self.signs(), self.factor()
        while True:
            if self.take("/"):
                divisor = values.single(self.signed())
                product = [number.divide(term, divisor) for term in product]
            elif self.take("*") or self.token.kind in ("name", "√", *_CLOSER):
                product = _times(product, self.factor())
            else:
                return list(map(number.negate, product)) if negative else product

    def factor(self) -> _Terms:
        if self.token.text == "q":
            self.at += 1
            base = [number.ZERO, number.ONE]
        elif closer := _CLOSER.get(self.token.kind):
            self.deeper()
            self.at += 1
            base = self.terms(closer)
            self.at, self.depth = self.at + 1, self.depth - 1
        else:
            return [values.single(self.power())]
        if not self.take("^"):
            return base
        exponent = values.single(self.signed())
        if len(base) == 1:
            return [number.power(base[0], exponent)]
        if exponent.value not in range(limits.FEATURES + 1):
            raise NotationError("degree", limit=limits.FEATURES)
        return reduce(_times, [base] * int(exponent.value), [number.ONE])
