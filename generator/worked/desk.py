"""What the working of every step draws on."""

from collections.abc import Mapping
from functools import cached_property
from typing import TypeAlias

from pcagen.checker.model import Exercise
from pcagen.generator.engine import solve
from pcagen.generator.engine.digits import given_in_decimals
from pcagen.generator.worked.maths import Maths, atom, indexed
from pcagen.generator.worked.pen import Pen

# What a template is given: formulas, and the facts that decide which sentences go around them.
Working: TypeAlias = dict[str, object]


class Desk:
    def __init__(self, exercise: Exercise, symbols: Mapping[str, str]) -> None:
        self.exercise = exercise
        self.problem = exercise.givens
        self.solution = solve(self.problem)
        self.write = Pen(given_in_decimals(self.problem))
        self.features = self.problem.dimension
        self._symbols = symbols
        # The steps that the solution has shown so far.
        self.done: set[str] = set()

    def symbol(self, name: str, *indices: int | str) -> Maths:
        return indexed(self._symbols[name], *indices) if indices else atom(self._symbols[name])

    @property
    def matrix(self) -> Maths:
        """The symbol of the matrix whose eigenvectors are the components."""
        return self.symbol("correlation" if self.problem.standardize else "covariance")

    @property
    def points(self) -> Maths:
        """The symbol of the rows that are projected."""
        return self.symbol("standardized" if self.problem.standardize else "centered")

    @cached_property
    def diagonal(self) -> bool:
        return not any(entry for i, line in enumerate(self.solution.covariance) for entry in line[:i])

    @cached_property
    def arrives_centered(self) -> bool:
        """Are the data centered, and may the statement say so without answering a part?"""
        hidden = {"mean", "centered"}.isdisjoint([*self.exercise.parts, *dict(self.problem.working)])
        return bool(self.problem.data) and hidden and not any(self.solution.sums)
