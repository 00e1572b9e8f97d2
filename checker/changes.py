"""A change to a data set with two features, and the covariance matrix that it leaves."""

from collections.abc import Sequence
from fractions import Fraction

from pcagen.checker.support.frozen import frozen

_Matrix = tuple[tuple[Fraction, ...], ...]

# Each kind of change, with the entries that describe it.
KINDS = {
    "shift": ("by",),
    "scale_all": ("by",),
    "scale_one": ("feature", "by"),
    "rotate": ("by",),
    "swap": (),
    "copy": ("feature",),
    "repeat": ("by", "samples", "divisor"),
    "divisor": ("samples", "divisor"),
}


@frozen
class Change:
    kind: str
    # The covariance matrix before it.
    before: _Matrix
    # The two amounts of a shift, the cosine and sine of a rotation, a factor, or a number of repeats.
    by: tuple[Fraction, ...] = ()
    # Counted from 1.
    feature: int = 0
    # These are as they were before it. A change of divisor is from "n-1" to "n", or the other way.
    samples: int = 0
    divisor: str = ""

    @property
    def weights(self) -> list[list[Fraction | int]]:
        """Each new feature as a combination of the old ones."""
        same: list[list[Fraction | int]] = [[1, 0], [0, 1]]
        match self.kind:
            case "scale_all" | "scale_one":
                first, second = (self.by[0] if self.feature in (0, j) else 1 for j in (1, 2))
                return [[first, 0], [0, second]]
            case "rotate":
                cosine, sine = self.by
                return [[cosine, -sine], [sine, cosine]]
            case "swap":
                return same[::-1]
            case "copy":
                return [*same, same[self.feature - 1]]
        return same

    @property
    def repeats(self) -> int:
        return int(self.by[0]) if self.kind == "repeat" else 1

    @property
    def divisors(self) -> tuple[int, int]:
        """The divisor as a number, before and after. Both are 1 where it plays no part."""
        if not self.samples:
            return 1, 1
        short = int(self.divisor == "n-1")
        return self.samples - short, self.repeats * self.samples - (short ^ (self.kind == "divisor"))

    @property
    def after(self) -> _Matrix:
        def product(left: Sequence[Fraction | int], right: Sequence[Fraction | int]) -> Fraction:
            return sum((left[i] * self.before[i][j] * right[j] for i in (0, 1) for j in (0, 1)), Fraction(0))

        rows, factor = self.weights, Fraction(*self.divisors) * self.repeats
        return tuple(tuple(product(left, right) * factor for right in rows) for left in rows)
