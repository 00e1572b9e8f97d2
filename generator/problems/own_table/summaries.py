"""Finds the rows that are no samples: remarks, totals, means and the like.

A label alone is weak evidence, so the numbers are worked out too. Where they disagree, the teacher is asked.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Array
from pcagen.checker.notation.spreadsheet_numbers import is_number, parsed
from pcagen.checker.support.errors import UnreadableError, quoted
from pcagen.generator.problems.own_table.grid import Grid
from pcagen.generator.problems.own_table.statistics import DEVIATION, MEAN, SUM, VARIANCE, Statistic, named_in

# With fewer samples than this, a row is the sum of the others by chance.
_FEWEST_SUMMED = 3
# A sum, a mean and a deviation.
_MOST_UNLABELLED = 3
# How many of the suspects above and below the samples are tried as samples too.
_MOST_AT_THE_ENDS = 10
_NOISE = 1e-12


class _Row(NamedTuple):
    label: str
    named: Sequence[Statistic]
    # Not a number where a cell holds none.
    values: Array
    # Each cell's last decimal place, or zero for a whole number.
    places: Array

    def states(self, kinds: Iterable[Statistic], table: Array, whole_place: float = 1) -> bool:
        """Whether it is a rounding of one of these statistics of the table."""
        filled = ~np.isnan(self.values)
        slack = np.where(self.places, self.places, whole_place) / 2 + _NOISE * np.abs(self.values)
        values = (value for kind in kinds for value in kind.of(table))
        return bool(filled.any()) and any(
            (np.abs(value - self.values) <= slack)[filled].all() for value in values
        )


def drop_remarks(grid: Grid) -> list[str]:
    """Removes the remarks under the data, which begin after an empty row."""
    remarks: list[int] = []
    found: list[int] = []
    for at, row in reversed(grid.rows.items()):
        # Spaces part the words of a remark as they part numbers.
        cells = [" ".join(row).strip()] if grid.sheet.separator == " " else list(filter(None, row))
        if len(cells) > 1 or is_number(cells[0] if grid.sheet.separator != " " else cells[0].split()[-1]):
            break
        found.append(at)
        if at - 1 not in grid.rows:
            remarks = found.copy()
    return _dropped(grid, remarks)


def _dropped(grid: Grid, rows: list[int]) -> list[str]:
    notes = []
    for at in sorted(rows):
        words = next((cell for cell in grid.rows.pop(at) if cell and not is_number(cell)), "")
        notes.append(f"Row {at}{f', {quoted(words)},' if words else ''} is not taken as a sample.")
    return notes


def drop_summaries(grid: Grid, used: list[int], decimal: str) -> list[str]:
    rows = {at: _row(cells, used, decimal) for at, cells in grid.rows.items()}
    has_labels = 2 * sum(bool(row.label) for row in rows.values()) >= len(rows)
    suspects = {at: row for at, row in rows.items() if row.named or (has_labels and not row.label)}
    samples = {at: row.values for at, row in rows.items() if at not in suspects}
    summaries, doubts = _sorted_out(suspects, samples) if samples else ([], [])
    notes = _dropped(grid, summaries)
    if doubts:
        label = rows[doubts[0]].label
        what = f"The row {quoted(label)}" if label else "This row has no label, and"
        raise grid.doubt(doubts[0], f"{what} may be a sample, or a summary of the others.", doubts)
    _refuse_unlabelled_summary(grid, {at: rows[at] for at in grid.rows})
    kept = sorted({min(grid.rows), max(grid.rows)} & suspects.keys())
    return notes + [f"Row {at}, {quoted(rows[at].label)}, is taken as a sample." for at in kept]


def _row(cells: list[str], used: list[int], decimal: str) -> _Row:
    values, places = np.full(len(used), np.nan), np.zeros(len(used))
    for position, index in enumerate(used):
        with suppress(UnreadableError):
            if number := parsed(cells[index], decimal):
                values[position], places[position] = float(number.value), number.place
    others = [cell for index, cell in enumerate(cells) if cell and (index not in used or not is_number(cell))]
    label = next((cell for cell in others if named_in(cell)), "".join(others[:1]))
    return _Row(label, named_in(label), values, places)


def _sorted_out(suspects: dict[int, _Row], samples: dict[int, Array]) -> tuple[list[int], list[int]]:
    """The rows that are summaries, and those that may be. The other suspects are samples."""
    plain = {at for at, row in suspects.items() if any(one.is_plainly(row.label) for one in row.named)}
    inside = range(min(samples), max(samples))
    # A suspect among the samples is likely to be one, and so to be part of what the summaries sum up.
    among = {at: row.values for at, row in suspects.items() if at in inside and at not in plain}
    table, wider = np.array(list(samples.values())), np.array([*samples.values(), *among.values()])
    ends = {at: row for at, row in suspects.items() if at not in plain and at not in inside}
    summaries, doubts = [], []
    for at, row in suspects.items():
        kinds = row.named or (SUM, MEAN, DEVIATION, VARIANCE)
        if at not in inside:
            beside = [one.values for other, one in ends.items() if other != at][:_MOST_AT_THE_ENDS]
            tables = [table, wider, *(np.vstack([wider, one]) for one in beside)]
            if at in plain or any(row.states(kinds, one) for one in tables):
                summaries.append(at)
            elif not row.label:
                doubts.append(at)
        elif at in plain or len(row.label) > 1 or not row.label:
            # A subtotal is of the run of samples above it.
            agrees = any(row.states(kinds, one, at in plain) for one in (table, _run_above(at, samples)))
            if agrees and (at in plain or " " in row.label):
                summaries.append(at)
            elif agrees or at in plain:
                doubts.append(at)
    for at, row in suspects.items():
        neighbors = [suspects[other] for other in (at - 1, at + 1) if other in summaries]
        if neighbors and at not in inside and at not in summaries:
            counted = np.vstack([wider, row.values])
            if not any(one.states(one.named, counted) for one in neighbors):
                doubts.append(at)
    return summaries, sorted(doubts)


def _run_above(at: int, samples: dict[int, Array]) -> Array:
    while at not in samples:
        at -= 1
    run = []
    while at in samples:
        run.append(samples[at])
        at -= 1
    return np.array(run)


def _refuse_unlabelled_summary(grid: Grid, rows: dict[int, _Row]) -> None:
    """A row that no label gives away may still be the sum of the others, or their mean or deviation.

    Made-up data often hold their own mean, so that alone counts only if the row stands apart.
    """
    order, table = list(rows), np.array([row.values for row in rows.values()])
    if len(order) <= _FEWEST_SUMMED:
        return
    places = np.array([row.places for row in rows.values()])
    misses = np.abs(table.sum(axis=0) - 2 * table) - places / 2 - _NOISE * np.abs(table)
    # Centered data add up to nothing, so a sum must also be the largest of its column.
    is_sum = ((misses <= 0) & (np.abs(table) == np.abs(table).max(axis=0))).all(axis=1) & table.any(axis=1)
    if is_sum.any():
        cause = "Its numbers are the sums of the other rows, so it may be a total."
        raise grid.doubt(order[is_sum.argmax()], cause)
    for start in range(max(_FEWEST_SUMMED, len(order) - _MOST_UNLABELLED), len(order)):
        above, tail = table[:start], [rows[at] for at in order[start:]]
        if not all(row.states((SUM, MEAN, DEVIATION, VARIANCE), above, 0) for row in tail):
            continue
        finest = np.where(places, places, 1).min(axis=1)
        is_finer = finest[start:].min() < finest[:start].min()
        differ = len({row.values.tobytes() for row in tail}) > 1
        if order[start] - 1 not in rows or is_finer or differ:
            cause = "Its numbers sum up the rows above it, so it may be no sample."
            raise grid.doubt(order[start], cause, order[start:])
