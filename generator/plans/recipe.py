"""The options that each problem of a plan may have for itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pcagen.checker.model import DIVISORS, STYLES, Divisor, OwnPart
from pcagen.generator.plans.options import DRAWN, SOLUTION, OneOf, Whole, flag, names, option, parts

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
Given = Literal["data", "covariance", "correlation", "singular-values"]
# Those that most cells offer.
GIVENS: tuple[Given, ...] = ("data", "covariance")
MATRICES: tuple[Given, ...] = ("covariance", "correlation")
# Cell H may have as few as four eigenvalues, and one must be left to drop.
MOST_KEPT = 3

MOST_PROBLEMS = 10_000


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Which cells to draw, how many of each, and in what form."""

    # A repeat gives another problem.
    cells: tuple[str, ...] = option(
        names, (), "A,C,…", "Kinds of problem, by letter or name: see 'pcagen cells'."
    )
    count: int = option(Whole(1), 1, "N", "Problems for each cell.")
    seed: int = option(Whole(), 0, "N", "The same seed gives the same problems.")
    level: Level = option(OneOf(LEVELS), "medium", None, "Whole numbers, fractions, or square roots.")
    features: int = option(
        Whole(), 2, "D", "2 (the default), 3, or 4 with --given covariance. M has up to 5, and N 4 to 6."
    )
    rows: int | None = option(Whole(), None, "N", "Samples in each dataset, 3 to 10.")
    divisor: Divisor = option(
        OneOf(DIVISORS), "n-1", None, "What the covariance is divided by.", DRAWN + SOLUTION
    )
    given: Given = option(
        OneOf(("data", *MATRICES, "singular-values")),
        "data",
        None,
        "Give the covariance matrix for a short question, correlations in F, or singular values in H.",
    )
    centered: bool = option(flag, False, None, "Give data that are already centered.")
    unit: bool = option(flag, False, None, "Require components of length 1.")
    keep: int | None = option(
        Whole(1, MOST_KEPT), None, "K", "The components kept in parts such as retained and reconstruction."
    )
    hint: str = option(
        OneOf(("eigenvalue", "polynomial")), "", None, "State one eigenvalue, or the factored polynomial."
    )
    printed: str = option(OneOf(STYLES), "", None, "How cell N prints its PCA. Otherwise that varies.")
    plot: str = option(OneOf(("scree", "biplot")), "", None, "The plot of cell N. Otherwise that varies.")
    # When it is empty, each cell asks its own parts.
    ask: Mapping[str, Fraction] = option(
        parts, {}, "STEP:MARKS,…", "The parts and their marks, e.g. covariance:2,pc1:3.", DRAWN + SOLUTION
    )
    redraw: int = option(Whole(0), 0, "N", "Of one problem: another number gives it other numbers.", ())
    # Further parts, which are marked by hand.
    extra: tuple[OwnPart, ...] = ()
    # Where the plan states this recipe, for errors and notes.
    place: str = ""
    # A page that publishes its solutions draws from a share of the problems that nothing else draws from.
    published: bool = False
    # It is drawn for the paper of --exam.
    in_a_hall: bool = False

    @property
    def size(self) -> int:
        return len(self.cells) * self.count
