"""Reads the `problem` of an exercise."""

import math
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from pcagen.checker import notation
from pcagen.checker.exercise_file.change_reader import COMPANIONS, read_change
from pcagen.checker.exercise_file.choice_reader import read_choices
from pcagen.checker.exercise_file.tree import Node
from pcagen.checker.grading.attempt import CLAIM_SHARE
from pcagen.checker.model import (
    DIVISORS,
    HINTS,
    STYLES,
    Divisor,
    Matrix,
    Problem,
    Vector,
    is_unit_as_printed,
    printed_variance,
)
from pcagen.checker.notation import Typed
from pcagen.checker.notation.number import Numeral
from pcagen.checker.questions import in_order
from pcagen.checker.questions.find_error import WORKABLE
from pcagen.checker.support import limits, roots
from pcagen.checker.support.errors import InputError, Line, UnreadableError, quoted
from pcagen.checker.support.names import truth_of
from pcagen.checker.support.wording import phrasebook
from pcagen.templates.phrases import Phrasebook

KEYS = (*(field.name for field in fields(Problem) if field.name != "places"), "sdev")
_MATRICES = ("covariance", "correlation")
_SPECTRA = ("eigenvalues", "singular_values", "sdev")
_SOURCES = ("data", *_MATRICES, *_SPECTRA, "components")
# Each of these follows from the givens listed with it, and so may not stand beside them.
_IMPLIED_BY = {
    "components": ("data", *_MATRICES),
    "mean": ("data",),
    "samples": ("data",),
    "std": ("data", "covariance"),
}
_VECTORS = ("candidate", "point", "direction", "mean", "std")


def read_problem(node: Node) -> Problem:
    entries = node.value.items() if isinstance(node.value, dict) else ()
    texts = tuple((name, one.value) for name, one in entries if isinstance(one.value, str))
    if len(texts) == len(entries):
        # An error must name its line, so it is met again below.
        with suppress(InputError):
            return _known(texts, phrasebook())
    return _problem(node)


# The files of a class repeat the problems of its key. How they are read depends on the language.
@lru_cache(maxsize=20_000)
def _known(texts: tuple[tuple[str, str], ...], phrases: Phrasebook) -> Problem:
    return _problem(Node({name: Node(text, "", 0) for name, text in texts}, "", 0))


def _problem(node: Node) -> Problem:
    given = {name: entry for name, entry in node.entries("problem", KEYS).items() if entry.value != ""}
    sources = [name for name in _SOURCES if name in given]
    choices = read_choices(given["choices"]) if "choices" in given else ()
    if not sources and choices and given.keys() <= {"choices", "text"}:
        return Problem(choices=choices, text=given["text"].text("text").strip() if "text" in given else "")
    if not sources:
        raise node.error("no_numbers")
    first = sources[0]
    clashing = [name for name in sources[1:] if name != "components"]
    for second in clashing + [name for name in given if first in _IMPLIED_BY.get(name, ())]:
        raise given[second].error("two_sources", first=first, second=second)
    problem = _from_source(first, given[first])
    if sources[1:]:
        problem = _beside_components(problem, first, given)
    if "change" in given:
        problem = _changed(problem, given)
    if given.keys() & {"printed", "biplot", "sdev"}:
        problem = _as_printed(problem, given)
    size = problem.dimension
    vectors: dict[str, Any] = {name: _vector(given[name], name, size) for name in _VECTORS if name in given}
    if problem.components and "point" in given:
        vectors.setdefault("mean", (Fraction(0),) * size)
    if "samples" in given:
        problem = replace(problem, samples=_samples(given["samples"]))
    return replace(
        problem,
        divisor=_divisor(given["divisor"], problem) if "divisor" in given else "n-1",
        standardize="standardize" in given and read_flag(given["standardize"], "standardize"),
        unit="unit" in given and read_flag(given["unit"], "unit"),
        table="table" not in given or read_flag(given["table"], "table"),
        threshold=read_number(given["threshold"], "threshold") if "threshold" in given else None,
        keep=_keep(given["keep"], problem.component_count) if "keep" in given else _usual_keep(problem),
        working=_working(given["working"]) if "working" in given else (),
        hints=_hints(given["hints"], problem) if "hints" in given else (),
        choices=choices,
        text=given["text"].text("text").strip() if "text" in given else "",
        features=_features(given["features"], size) if "features" in given else (),
        **vectors,
    )


def _typed(node: Node, name: str, fits: Callable[[Typed], bool]) -> Typed:
    try:
        typed = notation.read(node.maths(), fits, large=name != "threshold")
    except UnreadableError as error:
        raise node.error("unreadable", name=name, reason=error) from None
    check_range([number.value for number in typed.numbers], name, node.place)
    return typed


def check_range(values: list[Fraction | float], name: str, place: str | Line) -> None:
    # Only the largest has a lower limit, since software prints 1e-17 for a zero.
    largest = max(map(abs, map(float, values)))
    if largest and abs(math.log10(largest)) > limits.GIVEN_EXPONENT:
        limit = limits.GIVEN_EXPONENT
        raise InputError.worded("checker/exercise_file.out_of_range", place, name=name, limit=limit)


def check_size(rows: int, features: int, place: str | Line) -> None:
    for what, count, limit in (("rows", rows, limits.ROWS), ("features", features, limits.FEATURES)):
        if count > limit:
            key = f"checker/exercise_file.too_many_{what}"
            raise InputError.worded(key, place, count=f"{count:,}", limit=f"{limit:,}")


def places_of(numbers: Iterable[Numeral]) -> int | None:
    finest = min((number.place for number in numbers if number.place), default=0)
    return max(0, round(-math.log10(finest))) if finest else None


def _values(typed: Typed) -> Vector:
    return tuple(
        value if isinstance(value := number.value, Fraction) else roots.settled(value)
        for number in typed.numbers
    )


def _evened_out(matrix: Typed) -> Typed:
    """R prints each column to its own number of digits, so the two copies of an entry can differ."""

    def finer(entry: Numeral, mirror: Numeral) -> Numeral:
        gap = abs(float(entry.value) - float(mirror.value))
        same = gap <= min(entry.place * 0.51, CLAIM_SHARE * abs(float(entry.value)))
        return mirror if same and 0 < mirror.place < entry.place else entry

    size, numbers = matrix.shape[0], matrix.numbers
    mirrored = (number for column in range(size) for number in numbers[column::size])
    return Typed(tuple(map(finer, numbers, mirrored)), matrix.shape)


def _without_noise(matrix: Matrix) -> Matrix:
    """numpy's corrcoef can be a last binary digit away from symmetry, and from 1 on the diagonal."""

    def settled(i: int, j: int) -> Fraction:
        entry, wanted = matrix[i][j], Fraction(1) if i == j else matrix[min(i, j)][max(i, j)]
        scale = math.sqrt(abs(matrix[i][i] * matrix[j][j]))
        return wanted if abs(entry - wanted) < roots.NOISE * scale else entry

    return tuple(tuple(settled(i, j) for j in range(len(matrix))) for i in range(len(matrix)))


def _from_source(name: str, node: Node) -> Problem:
    def fits(typed: Typed) -> bool:
        if name in _SPECTRA:
            return len(typed.extent) < 2
        if name == "components":
            return bool(typed.shape)
        return len(typed.shape) == 2 and (name == "data" or typed.shape[0] == typed.shape[1])

    typed = _typed(node, name, fits)
    if name in _MATRICES and fits(typed):
        typed = _evened_out(typed)
    values = _values(typed)
    stated: dict[str, Any] = {"places": places_of(typed.numbers)}
    if name in _SPECTRA:
        if not fits(typed):
            raise node.error("eigenvalues_not_listed", name=name)
        check_size(0, len(values), node.place)
        # A negative root keeps its sign, so that it is refused.
        stated |= {"eigenvalues": tuple(x * abs(x) for x in values)} if name == "sdev" else {name: values}
        return Problem(**stated)
    if name == "components" and len(typed.extent) == 1:
        typed = Typed(typed.numbers, (1, len(values)))
    if len(typed.shape) != 2:
        raise node.error("not_rows", name=name)
    rows, width = typed.shape
    check_size(rows, width if name == "data" else max(rows, width), node.place)
    matrix: Matrix = tuple(values[start : start + width] for start in range(0, len(values), width))
    stated[name] = _without_noise(matrix) if name in _MATRICES and rows == width else matrix
    return Problem(**stated)


def _changed(problem: Problem, given: Mapping[str, Node]) -> Problem:
    before = problem.covariance or ()
    if list(map(len, before)) != [2, 2] or not given.keys() <= COMPANIONS:
        others = ", ".join(sorted(COMPANIONS - {"covariance", "change"}))
        raise given["change"].error("change_needs_matrix", names=others)
    return replace(problem, change=read_change(given["change"], before, _vector))


def _beside_components(spectrum: Problem, name: str, given: Mapping[str, Node]) -> Problem:
    axes = _from_source("components", given["components"])
    if spectrum.dimension != axes.dimension:
        raise given[name].error("wrong_length", name=name, count=spectrum.dimension, size=axes.dimension)
    places = max(spectrum.places or 0, axes.places or 0) or None
    return replace(spectrum, components=axes.components, places=places)


def _as_printed(problem: Problem, given: Mapping[str, Node]) -> Problem:
    """A printout shows the givens digit for digit, so they must be decimals that software could print."""
    node = given.get("printed") or given.get("sdev") or given["biplot"]
    style = node.text("printed").strip() if "printed" in given else "prcomp" * ("sdev" in given)
    problem, rows = replace(problem, printed=style), problem.components or ()
    values = None if problem.singular_values else problem.eigenvalues
    if problem.shows_deviations and rows:
        problem = replace(problem, places=_from_source("components", given["components"]).places)
    is_printable = values and min(values) >= 0 and 2 <= len(rows) <= len(values) <= limits.PRINTED_FEATURES
    is_printable = is_printable and all(map(is_unit_as_printed, rows)) and 0 < (problem.places or 0) <= 8
    shown = rows if problem.shows_deviations else problem.stated_rows
    numbers = (x * 10 ** (problem.places or 0) for row in shown for x in row)
    if style not in STYLES or not is_printable or any(x.denominator != 1 for x in numbers):
        raise node.error("bad_printed", names=", ".join(STYLES), limit=limits.PRINTED_FEATURES)
    scores = _from_source("data", given["biplot"]).data if "biplot" in given else None
    if scores and (len(scores[0]) != 2 or not any(map(any, scores))):
        raise given["biplot"].error("bad_biplot")
    if problem.shows_deviations:
        problem = replace(problem, eigenvalues=tuple(map(printed_variance, values or ())))
    return replace(problem, biplot=scores)


def _usual_keep(problem: Problem) -> int:
    """Whoever gives only the leading components means to keep those."""
    return problem.component_count if problem.component_count < problem.dimension else 1


def _samples(node: Node) -> int:
    samples = read_number(node, "samples")
    if samples.denominator != 1 or samples < 2:
        raise node.error("bad_samples")
    return int(samples)


def read_number(node: Node, name: str) -> Fraction:
    typed = _typed(node, name, lambda typed: not typed.extent)
    if typed.extent:
        raise node.error("not_one_number", name=name)
    return _values(typed)[0]


def read_flag(node: Node, name: str) -> bool:
    word = node.text(name).strip().lower()
    if (truth := truth_of(word)) is None:
        raise node.error("not_a_flag", name=name, text=quoted(word))
    return truth


def _vector(node: Node, name: str, size: int) -> Vector:
    typed = _typed(node, name, lambda typed: len(typed.numbers) == size)
    if len(typed.numbers) != size:
        raise node.error("wrong_length", name=name, count=len(typed.numbers), size=size)
    return _values(typed)


def _divisor(node: Node, problem: Problem) -> Divisor:
    word = "".join(node.text("divisor").lower().split()).replace("−", "-").replace("–", "-").strip("()")
    # The number itself is as clear as its name.
    rows = problem.rows or problem.samples
    numbers: dict[str, Divisor] = {str(rows - 1): "n-1", str(rows): "n"} if rows else {}
    if divisor := (numbers | {name: name for name in DIVISORS}).get(word):
        return divisor
    raise node.error("bad_divisor", text=quoted(word))


def _keep(node: Node, size: int) -> int:
    keep = read_number(node, "keep")
    if keep not in range(1, size + 1):
        raise node.error("bad_keep", size=size)
    return int(keep)


def _working(node: Node) -> tuple[tuple[str, str], ...]:
    steps = node.entries("working", WORKABLE)
    return tuple((name, steps[name].maths()) for name in in_order(steps))


def _hints(node: Node, problem: Problem) -> tuple[str, ...]:
    names = {item.text("hints").strip() for item in (node.value if isinstance(node.value, list) else [node])}
    if not problem.has_matrix or not names <= set(HINTS):
        raise node.error("bad_hints", names=", ".join(HINTS))
    return tuple(name for name in HINTS if name in names)


def _features(node: Node, size: int) -> tuple[str, ...]:
    if not isinstance(node.value, list) or len(node.value) != size:
        raise node.error("bad_features", size=size)
    return tuple(item.text("features") for item in node.value)
