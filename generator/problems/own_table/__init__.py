"""Finds the data in a teacher's own table. No row is dropped in silence, and a doubtful reading stops it."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from pcagen.checker.exercise_file.problem_reader import check_range, check_size, places_of
from pcagen.checker.model import Problem
from pcagen.checker.support.errors import BrokenProblemError, InputError
from pcagen.generator.problems.own_table.columns import column_named, measured_columns, refuse_counting
from pcagen.generator.problems.own_table.grid import Grid
from pcagen.generator.problems.own_table.headings import take_chosen_rows, take_headings
from pcagen.generator.problems.own_table.summaries import drop_remarks, drop_summaries


@dataclass(frozen=True)
class Dataset:
    problem: Problem
    # How each feature is named in a message.
    names: tuple[str, ...]
    # Which columns and rows were used, for the teacher to confirm.
    notes: tuple[str, ...]


def read_dataset(
    path: Path,
    columns: tuple[str, ...] = (),
    decimal: str | None = None,
    rows: tuple[range, ...] = (),
    worksheet: str = "",
) -> Dataset:
    """`columns` are headings or spreadsheet letters; `decimal` is the decimal mark."""
    grid = Grid(path, worksheet)
    notes = take_chosen_rows(grid, rows) if rows else take_headings(grid) + drop_remarks(grid)
    used = [column_named(name, grid) for name in columns] or measured_columns(grid)
    if not used or not grid.rows:
        remedy = "Put one sample in each row, one feature in each column."
        raise InputError("It has no column of numbers.", f"{remedy} {grid.sheet_note}".strip(), str(path))
    decimal = decimal or grid.decimal_mark(used)
    if not rows:
        notes += drop_summaries(grid, used, decimal)
    check_size(len(grid.rows), len(used), str(path))
    numbers = [[grid.number(at, column, decimal) for column in used] for at in grid.rows]
    check_range([number.value for row in numbers for number in row], "data", str(path))
    if not columns:
        refuse_counting(grid, used)
    first, last = min(grid.rows), max(grid.rows)
    reading = [f"Using {len(numbers)} samples (rows {first} to {last}) of the columns {grid.named(used)}."]
    if others := [index for index in grid.filled_columns() if index not in used]:
        reading.append(f"Not used: {grid.named(others)}. Choose the columns yourself with --columns.")
    headings = tuple(grid.headings[index] for index in used)
    problem = Problem(
        data=tuple(tuple(Fraction(number.value) for number in row) for row in numbers),
        places=places_of(number for row in numbers for number in row),
        features=headings if all(headings) else (),
    )
    names = tuple(grid.named([index]) for index in used)
    return Dataset(problem, names, tuple(filter(None, (*reading, *notes, grid.sheet_note))))


def refuse_without_spread(problem: Problem, dataset: Dataset, source: str) -> None:
    """These are all the faults that data can have, said in the terms of a table."""
    assert problem.data
    columns = zip(dataset.names, zip(*problem.data, strict=True), strict=True)
    constant = [name for name, values in columns if len(set(values)) == 1]
    if len(constant) == problem.dimension:
        cause = "It has one sample" if problem.rows == 1 else "Every sample is the same"
        raise BrokenProblemError(f"{cause}, so nothing varies.", "Give at least two that differ.", source)
    if constant and problem.standardize:
        raise BrokenProblemError(
            f"Column {constant[0]} is constant, so it cannot be standardized: its deviation is zero.",
            "Name the other columns with --columns, or leave out --standardize.",
            source,
        )
