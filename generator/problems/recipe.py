"""What a teacher asks for: which cells, how many, and in what form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from pcagen.checker.model import Divisor

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
Given = Literal["data", "covariance"]
GIVENS: tuple[Given, ...] = ("data", "covariance")

MOST_PROBLEMS = 10_000


@dataclass(frozen=True, kw_only=True)
class Recipe:
    # Letters. A repeat gives another problem.
    cells: tuple[str, ...]
    # Problems per entry of `cells`.
    count: int = 1
    seed: int
    level: Level = "medium"
    features: int = 2
    rows: int | None = None
    divisor: Divisor = "n-1"
    given: Given = "data"
    centered: bool = False
    unit: bool = False
    # Parts and their marks. When empty, each cell asks its own.
    ask: Mapping[str, Fraction] = field(default_factory=dict)
