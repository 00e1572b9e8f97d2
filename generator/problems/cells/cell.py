"""What a cell is, and what it is told about the problem to build."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property

from pcagen.checker.model import Divisor, Problem, divisor_value
from pcagen.checker.support.frozen import frozen
from pcagen.generator.plans.recipe import GIVENS, LEVELS, MATRICES, Given, Level
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.repeats import Fingerprint
from pcagen.generator.problems.workload import Workload, with_the_eigenpairs

# How much larger than usual a matrix may be at each reach, in tenths.
GROWTH = (10, 14, 20, 28, 40, 56)
# Past this, a covariance matrix is made whole, since sevenths and ninths only test division.
LARGEST_SIMPLE_DIVISOR = 6


@frozen
class Spec:
    """The form of one problem. Every field is one that its cell offers."""

    level: Level
    features: int
    rows: int
    divisor: Divisor
    given: Given
    centered: bool
    # The style of a printout, and its plot. Where one is empty, the cell chooses.
    printed: str = ""
    plot: str = ""
    # How many components its parts keep. Without it, the cell chooses.
    keep: int | None = None
    # 0 asks for the smallest numbers. It rises as those run out.
    reach: int = 0
    # Both are fixed through every attempt at one problem, so rejections cannot bias what they choose.
    # `turn` rises by one along a sheet. `secret` cannot be told from the sheet's other problems.
    turn: int = 0
    secret: int = 0
    # How many problems of this cell come before it on the sheet.
    place: int = 0
    # The same for every student at this place on the sheet: for choices that change the amount of work.
    shared: int = 0
    # Whether its solution will be published, as on a practice page.
    published: bool = False
    # Whether a problem with this core is wanted. A cell may ask early, to spare itself a search for data.
    admits: Callable[[Fingerprint], bool] = bool

    @cached_property
    def divide_by(self) -> int:
        return 1 if self.given in MATRICES else divisor_value(self.divisor, self.rows)

    @cached_property
    def grain(self) -> int:
        """A cell chooses a matrix of whole numbers. The scatter XcᵀXc is this multiple of it."""
        if self.given in MATRICES:
            return 1
        # A cubic is factored by hand by trying whole numbers.
        is_whole = self.level == "easy" or self.features == 3 or self.divide_by > LARGEST_SIMPLE_DIVISOR
        return self.divide_by if is_whole else 1

    @cached_property
    def even(self) -> bool:
        """Must its diagonal be even? Whole numbers that sum to zero have an even sum of squares."""
        return self.given == "data" and self.grain % 2 == 1

    @cached_property
    def size(self) -> int:
        """The largest trace of that matrix."""
        if self.features > 2:
            usual = (24 if self.level == "easy" else 32) + (10 if self.even else 0)
        else:
            usual = 32 if self.given == "covariance" else max(32, 110 // self.grain)
        return usual * GROWTH[self.reach] // 10


def marks(**parts: int) -> dict[str, Fraction]:
    return {name: Fraction(worth) for name, worth in parts.items()}


def forecast(features: int) -> dict[str, Fraction]:
    """A trend is forecast from a sketch, which needs a plane."""
    return marks(forecast=1) if features == 2 else {}


def whole_recipe(features: int) -> dict[str, Fraction]:
    """The parts of A to E. They are the same for all five, so that the questions do not betray the cell."""
    if features > 2:
        return marks(mean=1, covariance=3, eigenvalues=3, pc1=2, pc2=2, unique=1, evr=1)
    return forecast(features) | marks(
        mean=1, covariance=2, eigenvalues=2, pc1=2, pc2=1, unique=1, scores=2, evr=1
    )


@frozen
class Cell:
    letter: str
    name: str
    # What holds by construction, and what the student learns from it.
    summary: str
    lesson: str
    # One attempt. None means that it failed one of the cell's rules, and another is made.
    build: Callable[[Chance, Spec], Problem | None]
    # The parts and their marks, for a number of features.
    parts: Callable[[int], Mapping[str, Fraction]] = whole_recipe
    # What it asks instead on a paper for a hall, which a person marks anyway.
    exam_parts: Callable[[], Mapping[str, Fraction]] | None = None
    levels: tuple[Level, ...] = LEVELS
    # Empty when the problem is a spectrum, to which no option about data applies.
    features: tuple[int, ...] = (2, 3)
    # It has so many where it is asked for fewer than it offers.
    usual_features: int = 0
    rows: tuple[int, ...] = tuple(range(3, 11))
    givens: tuple[Given, ...] = GIVENS
    can_be_centered: bool = True
    # New data with an earlier problem's covariance share most of its answers, so they are passed over this
    # many times. Numbers grow meanwhile, which is not worth it in a cell that has few covariances.
    patience: int = 14
    # The measure in which the versions of a problem are made equal. It is given the problem's core.
    workload: Callable[[Fingerprint], Workload] = with_the_eigenpairs

    def __str__(self) -> str:
        return f"{self.letter} ({self.name})"
