"""One typed entry, read as the value of a step."""

import math
from dataclasses import replace

from pcagen.checker import notation
from pcagen.checker.analysis import Analysis
from pcagen.checker.comparing.reading import Reading, Strictness, WholeNumbers, read_numerals
from pcagen.checker.notation import Typed
from pcagen.checker.notation.number import Numeral, percentage
from pcagen.checker.steps import Step
from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import phrasebook, say

# Rounded shares can add up to a little over 1 without being percentages.
_LARGEST_SHARE = 1.5


@frozen
class Entry:
    step: Step
    numbers: tuple[Numeral, ...]
    shape: tuple[int, ...]
    # Whether it has a size that this step can have.
    fits: bool
    # Which of the step's values these are, where labels say so.
    positions: tuple[int, ...] | None = None
    # Where numbers without a percent sign were taken for percentages: the entry without that guess.
    as_typed: "Entry | None" = None

    def reading(self, strictness: Strictness) -> Reading:
        step = self.step
        wholes: WholeNumbers = "direction" if step.is_direction else "share" if step.bounded else "rounded"
        reading = read_numerals(self.numbers, self.shape, strictness, wholes)
        return replace(reading, positions=self.positions) if self.positions else reading

    def __str__(self) -> str:
        return str(Typed(self.numbers, self.shape))


def is_blank(text: str) -> bool:
    return not text.strip(" \n\t[](),?\"'")


def read_entry(step: Step, text: str, analysis: Analysis, claim: bool = False) -> Entry:
    shape = step.shape(analysis)
    lengths = _allowed_lengths(step, analysis, claim)

    def laid_out(typed: Typed) -> tuple[Numeral, ...] | None:
        if len(shape) == 2:
            widths = sorted(lengths, reverse=True)
            return next(
                filter(None, (_as_matrix(typed, (shape[0], width), shape[1]) for width in widths)), None
            )
        if step.any_order and typed.extent == shape * 2:
            return _diagonal(typed)
        return typed.numbers if len(typed.extent) < 2 and len(typed.numbers) in lengths else None

    def fits(typed: Typed) -> bool:
        return laid_out(typed) is not None and (not step.is_share or _can_be_shares(typed, step.any_order))

    typed = notation.read(
        text,
        fits,
        analysis.problem.dimension,
        large=not step.bounded and not step.is_direction and analysis.has_large_values,
        combination=step.is_direction,
        decimal_comma=phrasebook().has_decimal_comma,
        polynomial=step.form == "coefficients",
    )
    numbers = laid_out(typed)
    if numbers is None:
        return Entry(step, typed.numbers, typed.extent, fits=False)
    entry = Entry(step, numbers, shape and (*shape[:-1], len(numbers) // math.prod(shape[:-1])), fits=True)
    entry = _ordered_by_labels(entry, shape[0]) if len(shape) == 1 else entry
    if step.is_share and any(number.value > _LARGEST_SHARE and not number.percent for number in numbers):
        percentages = tuple(number if number.percent else percentage(number) for number in entry.numbers)
        return replace(entry, numbers=percentages, as_typed=entry)
    return entry


def _allowed_lengths(step: Step, analysis: Analysis, claim: bool) -> set[int]:
    """They are those of a list, or of a table's rows. A claim may give only the leading values."""
    full = (step.shape(analysis) or (1,))[-1]
    is_by_component = step.any_order or step.is_share or (step.form in ("table", "weights") and step.any_sign)
    if claim and (is_by_component or step.form == "rows"):
        return set(range(1, full + 1))
    return {full, *(length for length in step.may_stop_after(analysis.problem) if 0 < length < full)}


def _as_matrix(typed: Typed, shape: tuple[int, int], full: int) -> tuple[Numeral, ...] | None:
    """`full` is the whole width. A table that stops short of it must show its layout."""
    rows, columns = shape
    if len(typed.numbers) != rows * columns:
        return None
    if (len(typed.extent) < 2 and columns in (1, full)) or typed.extent == shape:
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


def _can_be_shares(typed: Typed, are_single: bool) -> bool:
    """Tells 80,20 (two percentages) from 0,8 and 16/17,5 (one share)."""
    if not are_single or len(typed.numbers) != 2 or all(one.form != "whole" for one in typed.numbers):
        return True
    total = sum(float(number.value) * (100 if number.percent else 1) for number in typed.numbers)
    return total == 1 or abs(total - 100) <= 1


def _ordered_by_labels(entry: Entry, full: int) -> Entry:
    labels = [number.label for number in entry.numbers if number.label is not None]
    if len(labels) < len(entry.numbers):
        return entry
    first = min(1, *labels)
    if len(set(labels)) < len(labels) or max(labels) - first >= full:
        raise UnreadableError(say("checker/grading.bad_labels", last=full))
    numbers = tuple(sorted(entry.numbers, key=lambda number: number.label or 0))
    return replace(entry, numbers=numbers, positions=tuple(label - first for label in sorted(labels)))
