"""One typed entry, read as the value of a step."""

import re
from dataclasses import dataclass, replace

import numpy as np

from pcagen.checker import notation
from pcagen.checker.analysis import Analysis
from pcagen.checker.grading import rounding
from pcagen.checker.notation import Typed
from pcagen.checker.notation.number import Numeral, percentage
from pcagen.checker.steps import Step
from pcagen.checker.support.errors import UnreadableError, quoted
from pcagen.checker.support.names import canonical

_SYNONYMS = {
    "yes": ("y", "true", "unique"),
    "no": ("n", "false", "not_unique"),
    "rising": ("positive", "up", "increasing"),
    "falling": ("negative", "down", "decreasing"),
    "flat": ("zero", "none", "no_trend"),
    "first": ("pc1",),
    "neither": ("none",),
}
# Rounded shares can add up to a little over 1 without being percentages.
_LARGEST_SHARE = 1.5


@dataclass(frozen=True)
class Entry:
    step: Step
    numbers: tuple[Numeral, ...]
    shape: tuple[int, ...]
    # Whether it has a size that this step can have.
    fits: bool
    # Which of the step's values these are, where labels say so.
    positions: tuple[int, ...] | None = None

    def reading(self, strictness: rounding.Strictness) -> rounding.Reading:
        step = self.step
        flat = rounding.reading(
            self.numbers,
            strictness,
            "direction" if step.test == "component" else "share" if step.bounded else "round",
        )
        return flat.rearranged(np.arange(len(self.numbers)).reshape(self.shape))

    def __str__(self) -> str:
        return str(Typed(self.numbers, self.shape))


def is_blank(text: str) -> bool:
    return not text.strip(" \n\t[](),?\"'")


def read_choice(text: str, options: tuple[str, ...]) -> str:
    """The option named, alone or ahead of a reason that does not take it back."""
    meanings = {word: option for option in options for word in (*_SYNONYMS.get(option, ()), option)}
    words = canonical(re.sub(r"\W+", " ", text)).split("_")
    for length in range(min(len(words), 2), 0, -1):
        if option := meanings.get("_".join(words[:length])):
            reason = words[length:]
            contrary = meanings.get("_".join(reason), option) != option or (
                option == "yes" and "not" in reason[-2:]
            )
            if (
                not contrary
                and reason[:1] not in (["or"], ["and"], ["then"])
                and (len(option) > 1 or _is_a_letter(text))
            ):
                return option
            break
    raise UnreadableError(f"{quoted(text)} is not one of the choices. Type one of: {', '.join(options)}.")


def _is_a_letter(text: str) -> bool:
    """Not the "a" of "a contrast"."""
    return bool(re.match(r"\W*\w(?:\W*$|[).:,]| [-–—(])", text))


def read_entry(step: Step, text: str, analysis: Analysis, claim: bool = False) -> Entry:
    shape = step.shape(analysis)
    lengths = _allowed_lengths(step, analysis, claim)

    def laid_out(typed: Typed) -> tuple[Numeral, ...] | None:
        if len(shape) == 2:
            return _as_matrix(typed, shape)
        if step.test == "any order" and typed.extent == shape * 2:
            return _diagonal(typed)
        return typed.numbers if len(typed.extent) < 2 and len(typed.numbers) in lengths else None

    def fits(typed: Typed) -> bool:
        return laid_out(typed) is not None and (step.name != "evr" or _can_be_shares(typed))

    typed = notation.read(
        text,
        fits,
        analysis.problem.dimension,
        large=not step.bounded and step.test != "component" and analysis.has_large_values,
        combination=step.test == "component",
    )
    numbers = laid_out(typed)
    if numbers is None:
        return Entry(step, typed.numbers, typed.extent, fits=False)
    if step.is_share and any(number.value > _LARGEST_SHARE and not number.percent for number in numbers):
        numbers = tuple(number if number.percent else percentage(number) for number in numbers)
    entry = Entry(step, numbers, (len(numbers),) if len(shape) == 1 else shape, fits=True)
    return _ordered_by_labels(entry, shape[0]) if len(shape) == 1 else entry


def _allowed_lengths(step: Step, analysis: Analysis, claim: bool) -> set[int]:
    full = (step.shape(analysis) or (1,))[0]
    if claim and (step.test == "any order" or step.is_share or step.form == "rows"):
        return set(range(1, full + 1))
    if step.name == "singular_values":
        return {full, min(full, analysis.problem.rows or full)}
    return {full, 1} if step.name == "evr" else {full}


def _as_matrix(typed: Typed, shape: tuple[int, ...]) -> tuple[Numeral, ...] | None:
    rows, columns = shape
    if len(typed.numbers) != rows * columns:
        return None
    if len(typed.extent) < 2 or typed.extent == shape:
        return typed.numbers
    if typed.extent == (columns, rows):
        # Many books write samples as columns. The values are the same.
        return tuple(number for row in range(rows) for number in typed.numbers[row::rows])
    return None


def _diagonal(typed: Typed) -> tuple[Numeral, ...] | None:
    """MATLAB prints eigenvalues and singular values as a diagonal matrix."""
    stride = typed.extent[0] + 1
    if any(number.value for position, number in enumerate(typed.numbers) if position % stride):
        return None
    return typed.numbers[::stride]


def _can_be_shares(typed: Typed) -> bool:
    """Tells 80,20 (two percentages) from 0,8 (one decimal)."""
    if len(typed.numbers) != 2 or typed.numbers[0].form != "whole":
        return True
    total = sum(float(number.value) * (100 if number.percent else 1) for number in typed.numbers)
    return total == 1 or abs(total - 100) <= 1


def _ordered_by_labels(entry: Entry, full: int) -> Entry:
    labels = [number.label for number in entry.numbers if number.label is not None]
    if len(labels) < len(entry.numbers):
        return entry
    first = min(1, *labels)
    if len(set(labels)) < len(labels) or max(labels) - first >= full:
        raise UnreadableError(f"Its labels are not the numbers 1 to {full}, each used once.")
    numbers = tuple(sorted(entry.numbers, key=lambda number: number.label or 0))
    return replace(entry, numbers=numbers, positions=tuple(label - first for label in sorted(labels)))
