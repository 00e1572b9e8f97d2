"""School arithmetic on lists. A number is a Fraction while it is exact, and a float after a root."""

import math
from fractions import Fraction


class StuckError(Exception):
    """The student cannot go on."""


def each(change, value):
    return [each(change, item) for item in value] if isinstance(value, list | tuple) else change(value)


def entries(value):
    return [entry for item in value for entry in entries(item)] if isinstance(value, list) else [value]


def columns(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def diagonal(matrix):
    return [row[at] for at, row in enumerate(matrix)]


def is_diagonal(matrix):
    return not any(entry for at, row in enumerate(matrix) for entry in row[:at])


def symmetric(size, entry):
    upper = {(i, j): entry(i, j) for i in range(size) for j in range(i, size)}
    return [[upper[min(i, j), max(i, j)] for j in range(size)] for i in range(size)]


def shifted(matrix, value):
    """The matrix minus `value` times the identity."""
    return [[entry - value * (i == j) for j, entry in enumerate(row)] for i, row in enumerate(matrix)]


def dot(one, other):
    return sum(a * b for a, b in zip(one, other, strict=True))


def cross(one, other):
    return [one[at - 2] * other[at - 1] - one[at - 1] * other[at - 2] for at in range(3)]


def norm(vector):
    return math.hypot(*vector)


def sine(one, other):
    """Of the angle between two directions."""
    along = dot(one, other) / dot(other, other)
    return norm([a - along * b for a, b in zip(one, other, strict=True)]) / norm(one)


def is_simple(value):
    return not isinstance(value, float) and value.denominator <= 1000


def root(value):
    if value < 0:
        raise StuckError("no real roots")
    if not isinstance(value, float):
        exact = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
        if exact * exact == value:
            return exact
    return math.sqrt(value)


def lowest_terms(vector):
    """The same direction in small whole numbers, if it has such."""
    if any(isinstance(entry, float) for entry in vector) or not any(vector):
        return vector
    common = math.lcm(*(entry.denominator for entry in vector))
    whole = [int(entry * common) for entry in vector]
    small = [Fraction(entry, math.gcd(*whole)) for entry in whole]
    return small if max(map(abs, small)) <= 30 else vector


def cubic_roots(trace, minors, determinant):
    """The real parts of the roots of λ³ − trace·λ² + minors·λ − determinant, and whether they are real."""
    trace, minors, determinant = map(Fraction, (trace, minors, determinant))
    third = trace / 3
    p, q = minors - trace * third, third * minors - 2 * third**3 - determinant
    excess = q * q / 4 + p**3 / 27
    if not excess:
        double = -3 * q / (2 * p) if p else 0
        return sorted([third + double, third + double, third - 2 * double], reverse=True), True
    if excess > 0:
        single = sum(math.cbrt(-q / 2 + sign * math.sqrt(excess)) for sign in (1, -1))
        return sorted([third + single, third - single / 2, third - single / 2], reverse=True), False

    def height(x):
        return ((x - trace) * x + minors) * x - determinant

    def polished(guess):
        x = Fraction(guess)
        x -= height(x) / ((3 * x - 2 * trace) * x + minors)
        simple = x.limit_denominator(1000)
        # The nearest simple fraction may be another root, as 0 is beside 0.0002.
        return float(x) if height(simple) or abs(simple - x) > abs(trace) / 10**9 else simple

    angle = math.atan2(math.sqrt(-excess), -q / 2)
    reach = 2 * math.sqrt(-p / 3)
    guesses = [third + reach * math.cos((angle + turn * math.tau) / 3) for turn in range(3)]
    return sorted(map(polished, guesses), reverse=True), True
