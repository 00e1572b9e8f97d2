"""The exercise: one model for answers, keys, the bank and problems to audit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import hypot, sqrt
from typing import Literal

from pcagen.checker.changes import Change
from pcagen.checker.support import roots
from pcagen.checker.support.frozen import frozen

# The format that is written. Every earlier one is read alike.
FORMAT = 2
# The first key of a file that the marking page saves. Its value is the number of that file's format.
PAPER_MARKS = "pcagen_paper_marks"

Vector = tuple[Fraction, ...]
Matrix = tuple[Vector, ...]
# Who shares a sheet: the whole class, nobody, or those with the same version code.
Audience = Literal["everybody", "roster", "versions"]
Divisor = Literal["n-1", "n", "1"]
DIVISORS: tuple[Divisor, ...] = ("n-1", "n", "1")
# What a statement may give away: one eigenvalue, the factored polynomial, or λ1 before standardizing.
HINTS = ("eigenvalue", "polynomial", "raw_eigenvalue")
# How a given PCA may be printed. R's two give each component's standard deviation, to so many places.
STYLES = ("table", "prcomp", "summary", "sklearn")
DEVIATION_PLACES = 4


def printed_deviation(variance: Fraction) -> Fraction:
    return Fraction(round(sqrt(variance) * 10**DEVIATION_PLACES), 10**DEVIATION_PLACES)


def printed_variance(variance: Fraction) -> Fraction:
    """The shortest decimal that has the same printed root. A printout tells no more than that."""
    root = printed_deviation(variance)
    decimals = (round(root**2, places) for places in range(2 * DEVIATION_PLACES))
    return next((one for one in decimals if printed_deviation(one) == root), root**2)


def divisor_value(divisor: Divisor, rows: int) -> int:
    return {"n-1": rows - 1, "n": rows, "1": 1}[divisor]


def total(marks: Iterable[Fraction]) -> Fraction:
    """Most marks are whole, and to add fractions is slow."""
    return Fraction(sum(one.numerator if one.denominator == 1 else one for one in marks))


# What is typed for an option of a multiple choice.
LETTERS = tuple("abcdefgh")
TRUTH = ("true", "false")


@frozen
class Choice:
    """A multiple choice. It holds no wording, and the checker's `rule` finds its right option."""

    rule: str
    # In the order of the sheet, and in the rule's own terms: a name, a number or a matrix.
    options: tuple[str, ...]
    # What it is asked of, such as a component's number.
    about: tuple[str, ...] = ()
    # A digest of the right option, where the givens cannot prove it.
    seal: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        return TRUTH if self.options == TRUTH else LETTERS[: len(self.options)]

    def word_for(self, option: str) -> str:
        return self.words[self.options.index(option)]


def is_decimal(value: Fraction) -> bool:
    """Whether its decimals end, as those of a typed number do."""
    return 10**30 % value.denominator == 0


# A unit vector that is printed to one or two decimals can miss length 1 by this much.
_PRINTED_LENGTH = 0.015


def is_unit_as_printed(vector: Vector) -> bool:
    """Such a component is used as it stands, as (0.71, 0.71) is."""
    miss = abs(hypot(*vector) - 1)
    in_decimals = all(is_decimal(entry) and abs(entry) <= 1 for entry in vector)
    return miss < (_PRINTED_LENGTH if in_decimals else 1e-14)


# Many exercises may share one, so not even untyped code may change it.
@dataclass(frozen=True)
class Problem:
    """The givens: data, a matrix or a spectrum, or else components, which may stand beside a spectrum.

    A problem that is all in a teacher's own words has none of them.
    """

    data: Matrix | None = None
    covariance: Matrix | None = None
    eigenvalues: Vector | None = None
    divisor: Divisor = "n-1"
    standardize: bool = False
    unit: bool = False
    threshold: Fraction | None = None
    candidate: Vector | None = None
    point: Vector | None = None
    # How many components a reconstruction keeps.
    keep: int = 1
    # Somebody's worked steps, in order, as (step, typed value): the exercise is to find their error.
    working: tuple[tuple[str, str], ...] = ()
    # A problem that has these needs no numbers.
    choices: tuple[Choice, ...] = ()
    # The most decimal places in the data, covariance or eigenvalues as typed; None if they have none.
    places: int | None = None
    text: str = ""
    features: tuple[str, ...] = ()
    # False when `text` already states the data in words.
    table: bool = True
    # It is the covariance matrix of the standardized features, so it sets `covariance` and `standardize`.
    correlation: Matrix | None = None
    # They set `eigenvalues`: up to a common factor, unless the divisor is known.
    singular_values: Vector | None = None
    # How many samples there were, where the data are not given.
    samples: int | None = None
    # One in each row, of any length. A full set goes with the eigenvalues as listed; fewer are the first.
    components: Matrix | None = None
    mean: Vector | None = None
    # It sets `standardize`.
    std: Vector | None = None
    direction: Vector | None = None
    # It sets `covariance` to that of the changed data, which every step is then about.
    change: Change | None = None
    # Names from HINTS. Their values are worked out from the other givens, so a hint cannot be wrong.
    hints: tuple[str, ...] = ()
    # One of STYLES. The eigenvalues and components are then shown in that way, with a plot.
    printed: str = ""
    # Each sample's scores on PC1 and PC2. Without them, the plot is a scree plot.
    biplot: Matrix | None = None

    def __post_init__(self) -> None:
        if self.change:
            object.__setattr__(self, "covariance", self.change.after)
        if self.correlation:
            object.__setattr__(self, "covariance", self.correlation)
        if self.correlation or self.std:
            object.__setattr__(self, "standardize", True)
        if values := self.singular_values:
            squares = (roots.settled(float(x * x)) if roots.is_irrational(x) else x * x for x in values)
            variances = (
                roots.settled(float(x / self.divide_by)) if roots.is_irrational(x) else x / self.divide_by
                for x in squares
            )
            object.__setattr__(self, "eigenvalues", tuple(variances))

    @property
    def has_matrix(self) -> bool:
        return bool(self.data or self.covariance)

    @property
    def has_spectrum(self) -> bool:
        return self.has_matrix or bool(self.eigenvalues)

    @property
    def has_divisor(self) -> bool:
        return bool(self.data or self.samples) or self.divisor == "1"

    @property
    def shows_deviations(self) -> bool:
        return self.printed in ("prcomp", "summary")

    @property
    def stated_rows(self) -> Matrix:
        """The numbers that tell it from other problems."""
        if self.components:
            return (*self.components, *filter(None, (self.eigenvalues, self.mean, self.std, self.point)))
        return self.data or self.covariance or (self.eigenvalues or (),)

    @property
    def component_order(self) -> list[int]:
        """The row of `components` that holds PC1, that which holds PC2, and so on."""
        rows, values = range(len(self.components or ())), self.eigenvalues or ()
        return sorted(rows, key=lambda row: -values[row]) if len(values) == len(rows) else list(rows)

    @property
    def component_count(self) -> int:
        """How many components can be known."""
        return len(self.components) if self.components else self.dimension

    @property
    def rows(self) -> int | None:
        return len(self.data) if self.data else None

    @cached_property
    def dimension(self) -> int:
        if table := self.data or self.components:
            return len(table[0])
        return len(self.covariance or self.eigenvalues or ())

    @property
    def divide_by(self) -> int:
        """The divisor as a number. It counts as 1 where it is not known."""
        rows = self.rows or self.samples
        return divisor_value(self.divisor, rows) if rows else 1


@frozen
class OwnPart:
    """A part that a teacher wrote, and marks by hand. Both texts are Markdown with maths."""

    markdown: str
    marks: Fraction = Fraction(1)
    solution: str = ""


@dataclass(frozen=True)
class Exercise:
    """A problem, and what is said about it. Claims and answers map a step to its text as typed."""

    # None in the answer file of a graded sheet, which withholds the problem.
    problem: Problem | None
    id: str = "1"
    cell: str = ""
    title: str = ""
    student: str = ""
    marks: Mapping[str, Fraction] = field(default_factory=dict)
    claims: Mapping[str, str] = field(default_factory=dict)
    answer: Mapping[str, str] = field(default_factory=dict)
    # By their names, extra1, extra2 and so on. A student's file has only those names, under `marks`.
    extra: Mapping[str, OwnPart] = field(default_factory=dict)

    @property
    def givens(self) -> Problem:
        assert self.problem is not None
        return self.problem

    @property
    def parts(self) -> dict[str, Fraction]:
        """The asked steps with their marks. Without stated marks, each answered step is worth one."""
        own = {name: part.marks for name, part in self.extra.items()}
        return (dict(self.marks) or dict.fromkeys(self.answer, Fraction(1))) | own

    @property
    def has_givens(self) -> bool:
        """It is false of a problem that is all in a teacher's own words, and of one that is withheld."""
        return bool(self.problem and (self.problem.dimension or self.problem.choices))

    @property
    def worth(self) -> Fraction:
        return total(self.parts.values())

    @property
    def letters(self) -> dict[str, str]:
        """Each part's letter on the sheet: a to z, then aa, bb and so on."""
        return {step: chr(ord("a") + at % 26) * (at // 26 + 1) for at, step in enumerate(self.parts)}


@frozen
class ExerciseFile:
    exercises: tuple[Exercise, ...]
    # Whose answers these are: an id from the roster, a version code, or what the student typed.
    student: str = ""
    name: str = ""
    # In a key: the code of a sheet's version, or a student's id, mapped to the name on the sheet.
    students: Mapping[str, str] = field(default_factory=dict)
    # In a key: the options that made it, as they would be typed on the command line.
    options: Mapping[str, str] = field(default_factory=dict)
    # What the reader left unread, such as a greeting: each line's number, with its text as typed.
    passed_over: tuple[tuple[int, str], ...] = ()
    # The code that is printed on the sheet which this file answers, or is the key of.
    sheet: str = ""
    # The code of the language in which it is read and answered. Most English files name none.
    language: str = ""

    @property
    def sheets(self) -> dict[str, list[Exercise]]:
        """A key's exercises by student or version, the common ones first. A sheet for all is under ""."""
        owned: dict[str, list[Exercise]] = {}
        for exercise in self.exercises:
            owned.setdefault(exercise.student, []).append(exercise)
        common = owned.pop("", [])
        return {owner: [*common, *own] for owner, own in owned.items()} or {"": common}

    @property
    def audience(self) -> Audience:
        """Who shares a sheet, if this file is a key."""
        if not any(exercise.student for exercise in self.exercises):
            return "everybody"
        return "versions" if "versions" in self.options else "roster"
