"""Takes the headings, row titles and row numbers off a table that R or pandas has printed."""

import re
from collections.abc import Iterator

from pcagen.checker.notation.errors import NotationError

_SOFTWARE_NOTE = re.compile(
    r"(?:Name: .{1,60}, )?dtype: \w+|Importance of components:|\[\d+ rows x \d+ columns\]"
    r"|(?:[<\[](?:dbl|int)[>\]] *)+"
)
_NUMBER = r"[-+]?(?:[0-9]++(?:[.,/][0-9]*+)?|\.[0-9]++)(?:[eE][-+]?[0-9]++)?%?"
# A word that changes the number after it is no title.
_WORD = r"(?!sqrt|root|frac|(?i:minus|negative|not|twice|half)\b)[^\W\d][\w.]{0,30}+"
_SUMMARY_TITLE = (
    r"(?i)standard deviations?|proportion(?: of)? var(?:iance)?|cumulative (?:proportion|var(?:iance)?)"
    r"|ss loadings|eigenvalues?|variances?|proportion|cumulative|mean|std"
)
_NUMBERED_TITLE = r"(?i)(?:pc|comp|dim|x|v|λ|lambda)[._]?([0-9]{1,2})"

Row = list[str]


def is_software_note(line: str) -> bool:
    """Whether R or pandas prints this line beside a table."""
    return bool(_SOFTWARE_NOTE.fullmatch(line))


def table_readings(text: str) -> Iterator[str]:
    """The likeliest first. Numbers that count rows or columns are values wherever the shape allows it.

    The exception is a table with a heading for every column but its first, which is how both programs print.
    """
    if "\n" not in text and not text[:1].isalpha():
        yield text
        return
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    headings = (
        lines[0].split() if len(lines) > 1 and re.fullmatch(rf"{_WORD}(?: {_WORD})*+", lines[0]) else []
    )
    found = [
        re.fullmatch(rf"((?:{_WORD} )*+)({_NUMBER}(?: {_NUMBER})*+)", line)
        for line in lines[bool(headings) :]
    ]
    if not found or not all(found):
        yield "\n".join(lines[1:]) if len(headings) > 1 else text
        return
    titles = [match[1].strip() for match in found if match]
    rows = [match[2].split() for match in found if match]
    if any(titles):
        yield _without_titles(titles, rows, bool(headings)) or text
        return
    numbered = len(rows) > 1 and _counts([row[0] for row in rows]) and all(row[1:] for row in rows)
    bare = [row[1:] for row in rows]
    if numbered and len(headings) > 1 and all(len(row) == len(headings) for row in bare):
        yield _joined(bare)
    yield _joined(rows)
    if numbered and (headings or _are_decimals(bare)):
        yield _joined(bare)
    if not headings and len(rows) > 1 and _counts(rows[0]):
        yield from _under_numbered_headings(rows[1:], len(rows[0]))


def _without_titles(titles: list[str], rows: list[Row], has_headings: bool) -> str | None:
    """Words before a lone row may be anything, such as "less than", so only known titles are taken off."""
    known = [title for title in titles if re.fullmatch(_SUMMARY_TITLE, title)]
    if len(known) > 1:
        raise NotationError("whole_summary")
    indices = [re.fullmatch(_NUMBERED_TITLE, title) for title in titles]
    if len(rows) == 1:
        return _joined(rows) if known or has_headings or (indices[0] and len(rows[0]) > 1) else None
    if all(indices) and all(len(row) == 1 for row in rows):
        return "\n".join(f"f{index[1]} = {row[0]}" for index, row in zip(indices, rows, strict=True) if index)
    if not titles[0] and all(titles[1:]) and _counts(rows[0]):
        # pandas numbers the columns that have no names.
        return _joined(rows[1:])
    return _joined(rows)


def _under_numbered_headings(rows: list[Row], width: int) -> Iterator[str]:
    if all(len(row) == width + 1 for row in rows) and _counts([row[0] for row in rows]):
        yield _joined([row[1:] for row in rows])
    elif len(rows) == 1 and len(rows[0]) == width > 2 and _are_decimals(rows):
        yield _joined(rows)


def _counts(cells: Row) -> bool:
    return any(cells == [str(first + at) for at in range(len(cells))] for first in (0, 1))


def _are_decimals(rows: list[Row]) -> bool:
    return all("." in cell for row in rows for cell in row)


def _joined(rows: list[Row]) -> str:
    return "\n".join(map(" ".join, rows))
