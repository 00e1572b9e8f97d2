"""Finds the row of headings, and passes over the titles above it."""

import re
from itertools import pairwise

from pcagen.checker.notation.spreadsheet_numbers import is_number, parsed
from pcagen.checker.support import tables
from pcagen.checker.support.errors import InputError, quoted
from pcagen.generator.problems.own_table.columns import names_rows
from pcagen.generator.problems.own_table.grid import Grid, spans

_YEARS = range(1800, 2101)
# A first row is suspect if it lies this many times the range of each column outside that range.
_FAR = 2


def take_headings(grid: Grid) -> list[str]:
    """Removes the title rows and the row of headings, and gives notes on what may surprise."""
    numeric, notes = grid.numeric_columns(), []
    top = list(grid.rows)[: tables.TITLE_ROWS]
    for at in top:
        row = _aligned(grid, at)
        has_words_later = any(_are_words(_aligned(grid, later), numeric) for later in top if later > at)
        if _are_words(row, numeric) or (not has_words_later and _are_numbered(grid, at, row, numeric)):
            grid.headings = row
            del grid.rows[at]
            if not _are_words(row, numeric):
                notes.append(
                    f"Row {at} is taken as the headings. Choose the samples yourself with --samples."
                )
            break
        cells = [grid.rows[at][index] for index in numeric]
        first = next(filter(None, row))
        is_title = not is_number(first) and (sum(map(bool, row)) == 1 or not all(cells))
        if not is_title or (any(map(is_number, cells)) and not has_words_later):
            break
        if (
            sum(map(bool, cells)) > 1
            and not has_words_later
            and at + 1 in grid.rows
            and grid.sheet.separator != " "
        ):
            raise InputError(
                "This row has fewer headings than the rows below it have numbers.",
                "Give every column a heading. With decimal commas, part the cells with semicolons.",
                f"{grid.path}, row {at}",
            )
        if sum(map(bool, row)) > 1 or first != row[0] or not has_words_later:
            notes.append(f"Row {at}, {quoted(first)}, is taken as a title.")
        del grid.rows[at]
    return notes


def take_chosen_rows(grid: Grid, chosen: tuple[range, ...]) -> list[str]:
    """The headings are the fullest row above the chosen ones: of equals, the nearest row of words."""
    samples = {at: row for at, row in grid.rows.items() if any(at in span for span in chosen)}
    last = max(grid.rows, default=0)
    if not samples or max(span[-1] for span in chosen) > last:
        raise InputError(f"The table has the rows {spans(grid.rows)}.", "Choose among them.", "--samples")
    above = {at: _aligned(grid, at) for at in list(grid.rows)[: tables.TITLE_ROWS] if at < min(samples)}
    left = [at for at in grid.rows if at not in samples]
    grid.rows = samples
    numeric = grid.numeric_columns()
    full = [row for row in above.values() if all(row[index] for index in numeric if index)]
    grid.headings = next(
        (row for row in full if _are_words(row, numeric)), full[0] if full else grid.headings
    )
    return [f"Not taken as samples: row{'s' * (len(left) > 1)} {spans(left)}."] if left else []


def _aligned(grid: Grid, at: int) -> list[str]:
    """R writes no heading above its row names, so that its headings stand one column too far left."""
    row = grid.rows[at]
    if not grid.sheet.separator or len(row) < 3 or row[-1] or not all(row[:-1]) or any(map(is_number, row)):
        return row
    below = [cells for later, cells in grid.rows.items() if later > at]
    names = [cells[0] for cells in below]
    if not below or not all(cells[-1] for cells in below) or len(set(names)) < len(names):
        return row
    if len(grid.sheet.rows[at - 1]) == grid.width:
        return row
    counting = names == [str(number + 1) for number in range(len(names))]
    rising = all(name.isdecimal() and len(name) < 10 for name in names) and sorted(names, key=int) == names
    is_named = counting or (rising and grid.sheet.separator != ",") or not any(map(is_number, names))
    return ["", *row[:-1]] if is_named else row


def _are_words(row: list[str], numeric: list[int]) -> bool:
    cells = [row[index] for index in numeric if index or row[index]]
    return bool(cells) and all(cell and not is_number(cell) for cell in cells)


def _are_numbered(grid: Grid, at: int, row: list[str], numeric: list[int]) -> bool:
    """Are these numbers headings, such as years, wavelengths or pandas' 0, 1, 2? If it is doubtful, stop."""
    columns = [index for index in numeric if is_number(row[index])]
    if not columns or not all(re.fullmatch(r"[0-9]{1,9}", row[index]) for index in columns):
        return False
    numbers = [int(row[index]) for index in columns]
    steps = {second - first for first, second in pairwise(numbers)}
    if not all(row[index] for index in numeric if index) or (steps and min(steps) <= 0 <= max(steps)):
        return False
    below = [cells for later, cells in grid.rows.items() if later > at]
    values = [[value for cells in below if (value := _value(cells[index])) is not None] for index in columns]
    if not all(values):
        return False
    are_years = all(number in _YEARS for number in numbers)
    if len(columns) < len([index for index in numeric if row[index]]):
        # Beside headings in words, only years are plain; but "id" may head a column of numbers.
        return are_years or (len(columns) > 1 and names_rows(row[0]))
    if len(columns) < 2:
        return False
    has_labels = 0 not in columns and all(cells[0] for cells in below[:3])
    if has_labels and (names_rows(row[0]) or (not row[0] and (are_years or len(steps) == 1))):
        return True
    outside = [_distance(number, column) for number, column in zip(numbers, values, strict=True)]
    if are_years:
        like_years = all(all(1000 <= value <= 3000 for value in column) for column in values)
        if not like_years and (steps <= {1, -1} or min(outside) > 0):
            return True
        raise grid.doubt(at, "Its numbers may be years that head the columns, or a sample.")
    is_even = len(steps) == 1 and len(columns) > 2 and has_labels
    is_finer_below = not any(value.is_integer() for column in values for value in column[:3])
    if len(below) > 2 and (min(outside) > _FAR or (is_even and (max(outside) > 0 or is_finer_below))):
        raise grid.doubt(at, "Its numbers are unlike those below them, so they may be headings.")
    return False


def _value(cell: str) -> float | None:
    """Roughly, since the decimal mark is not yet known."""
    number = (parsed(cell, ".") or parsed(cell, ",")) if len(cell) < 20 and "e" not in cell.lower() else None
    return float(number.value) if number else None


def _distance(number: int, column: list[float]) -> float:
    low, high = min(column), max(column)
    return max(low - number, number - high, 0) / (high - low or 1)
