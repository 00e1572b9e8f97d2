"""Tells the columns that measure something from those that name or count the rows."""

import re
import shlex

from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.generator.problems.own_table.grid import Grid, letter

# Such columns hold numbers that name a row, its date or its group, and measure nothing.
_LABEL_HEADING = re.compile(
    r"(?i)(.*[ _.-])?(id|no\.?|nr\.?)|#|n[°º]|№|index|idx|row[ _.]?(name|num|number)?s?|obs\.?"
    r"|observation|sample|name|class|label|target|species|group"
    r"|date|datum|fecha|timestamp|unnamed: 0(\.[0-9])?|\.\.\.1|(?-i:[A-Za-z]*[a-z]I[Dd])"
)
# Made-up data often count 1, 2, 3 under such a heading.
_VARIABLE = re.compile(r"(?i)[a-z]|(?:[a-z]|var|feature)[ _]?[0-9]{1,2}")
_FEWEST_COUNTED = 3
# By chance a column that is not the first counts this far too seldom to matter.
_FEWEST_COUNTED_ELSEWHERE = 5


def names_rows(heading: str) -> bool:
    return bool(_LABEL_HEADING.fullmatch(heading))


def column_named(name: str, grid: Grid) -> int:
    for known in (
        [heading.lower() for heading in grid.headings],
        [letter(at).lower() for at in range(grid.width)],
    ):
        if name.lower() in known:
            return known.index(name.lower())
    known = [heading or letter(index) for index, heading in enumerate(grid.headings)]
    raise InputError(f"There is no column {quoted(name)}.", suggestion(name, known), "--columns")


def measured_columns(grid: Grid) -> list[int]:
    # R and pandas write row numbers under an empty first heading.
    unnamed = [0] if any(grid.headings) and not grid.headings[0] else []
    numeric = grid.numeric_columns()
    return [index for index in numeric if index not in unnamed and not names_rows(grid.headings[index])]


def refuse_counting(grid: Grid, used: list[int]) -> None:
    """A column that goes up by one may be row numbers or years, unless too few features would be left."""
    headings = [grid.headings[index] for index in used]
    if len(used) < 3 or (all(map(_VARIABLE.fullmatch, headings)) and _are_alike(headings)):
        return
    for index in used:
        cells = [row[index] for row in grid.rows.values()]
        if len(cells) < (_FEWEST_COUNTED if index == used[0] else _FEWEST_COUNTED_ELSEWHERE):
            continue
        if all(cell.isdecimal() for cell in cells) and all(
            int(cell) == int(cells[0]) + at for at, cell in enumerate(cells)
        ):
            without = _as_option(grid, [other for other in used if other != index])
            raise InputError(
                f"Column {grid.named([index])} counts from {cells[0]} to {cells[-1]}, "
                "so it may only number the rows.",
                f"Say which columns are features: --columns {without} leaves it out, "
                f"and --columns {_as_option(grid, used)} keeps it.",
                str(grid.path),
            )


def _as_option(grid: Grid, columns: list[int]) -> str:
    """Letters need no quotes in a shell. But a heading such as "b" outranks the letter B."""
    return ",".join(
        letter(index) if column_named(letter(index), grid) == index else shlex.quote(grid.headings[index])
        for index in columns
    )


def _are_alike(headings: list[str]) -> bool:
    """As x, y, z or x1, x2, x3 are, but not i, x, y or X, h, w."""
    if len(headings[0]) > 1:
        return True
    return all(len(one) == 1 and ord(one) == ord(headings[0]) + at for at, one in enumerate(headings))
