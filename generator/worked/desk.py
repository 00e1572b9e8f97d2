"""What the question and the working of every step draw on."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from pcagen.checker.model import Exercise
from pcagen.checker.support.limits import DIGITS
from pcagen.generator.engine import digits, solve
from pcagen.generator.engine.numbers import Number, as_given, readable
from pcagen.generator.worked.maths import Maths, abridged, atom, equation, indexed, joined, row
from pcagen.generator.worked.pen import Pen, added, decimal
from pcagen.templates.environment import Wording
from pcagen.templates.escaping import Markdown
from pcagen.templates.phrases import squeezed

# What a template is given: formulas, and the facts that decide which sentences go around them.
Facts: TypeAlias = dict[str, object]


class Desk:
    def __init__(self, exercise: Exercise, wording: Wording) -> None:
        self.exercise = exercise
        self.problem = exercise.givens
        self.solution = solve(self.problem)
        self.write = Pen(digits.given_in_decimals(self.problem))
        self.features = self.problem.dimension
        self.wording = wording
        self.terms = wording.macros("sheet/terms.md.j2")
        # The classes of the passages that the solution has shown so far.
        self.shown: set[type] = set()

    def say(self, key: str, /, **values: object) -> Markdown:
        """A sentence about this problem, on one line."""
        return Markdown(squeezed(self.wording.say(key, **self._mentioned | values)))

    @cached_property
    def _mentioned(self) -> Facts:
        names = {f"feature_{j + 1}": self.terms.feature(self.problem, j) for j in range(self.features)[:2]}
        return {"matrix": self.matrix, "points": self.points, "features": self.features, **names}

    def symbol(self, name: str, *indices: int | str) -> Maths:
        symbol = self.wording.symbols[name]
        return indexed(symbol, *indices) if indices else atom(symbol)

    def sum_of(self, symbol: str) -> Maths:
        """The sum of a symbol over all components, such as λ₁ + λ₂."""
        return row(*added(abridged(lambda i: self.symbol(symbol, i), self.features, 3)))

    def given(self, value: Number) -> Maths:
        """A number that the problem gives is never rounded, unless it is a root without a short form."""
        (value,) = as_given([value]) if isinstance(value, Fraction) else (value,)
        if not isinstance(value, Fraction):
            return self.write.flat(value) if readable(value) else decimal(value, 2 * digits.MOST_PLACES)
        return atom((digits.ending(value, DIGITS) if self.write.decimals else None) or str(value))

    def given_vector(self, symbol: str, vector: Sequence[Fraction]) -> Maths:
        return equation(self.symbol(symbol), row("(", joined(map(self.given, vector), ", "), ")")).inline

    @property
    def matrix(self) -> Maths:
        """The symbol of the matrix whose eigenvectors are the components."""
        return self.symbol("correlation" if self.problem.standardize else "covariance")

    @property
    def points(self) -> Maths:
        """The symbol of the rows that are projected."""
        return self.symbol("standardized" if self.problem.standardize else "centered")

    @property
    def correlation_entry(self) -> Maths | None:
        """The symbol of r, if the matrix is that of the correlations of two features, by whatever name."""
        matrix = self.solution.matrix
        if self.features != 2 or not matrix[0][0] == matrix[1][1] == 1:
            return None
        return self.symbol("correlation_entry" if self.problem.standardize else "covariance_entry", 0, 1)

    @property
    def plainly_rank_one(self) -> bool:
        """Do the rows of a matrix larger than 2 × 2 show that they are multiples of each other?"""
        solution = self.solution
        is_whole = solution.spectrum.exact and not self.problem.standardize
        return self.features > 2 and is_whole and sum(map(bool, solution.eigenvalues)) == 1

    @cached_property
    def diagonal(self) -> bool:
        return not any(entry for i, line in enumerate(self.solution.covariance) for entry in line[:i])
