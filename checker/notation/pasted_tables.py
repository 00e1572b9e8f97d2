"""Takes the headings, row titles and row numbers off a table that R or pandas has printed."""

import re
from collections.abc import Iterator

from pcagen.checker.notation.errors import NotationError

_SOFTWARE_NOTE = (
    r"(?:Name: .{1,60}, )?dtype: \w+|Importance of components:|\[\d+ rows x \d+ columns\]"
    r"|(?:[<\[](?:dbl|int)[>\]] *)+"
)
_SIGN_OF_A_NOTE = re.compile(r"dtype|Import|rows x|dbl|int[>\]]")
_NUMBER = r"[-+]?(?:[0-9]++(?:[.,/][0-9]*+)?|\.[0-9]++)(?:[eE][-+]?[0-9]++)?%?"
# A word that changes the number after it is no title.
_WORD = r"(?!sqrt|root|frac|(?i:minus|negative|not|twice|half)\b)(?:[^\W\d]|%(?= ))"
_WORD += r"(?:[\w.]|-(?=[^\W\d])){0,30}+(?: ?\([^\W\d]{1,9}\))?+"
_SUMMARY_TITLE = (
    r"(?i)standard deviations?|proportion(?: of)? var(?:iance)?|cumulative (?:proportion|var(?:iance)?)"
    r"|ss loadings|eigenvalues?|variances?|proportion|cumulative|mean|std"
    r"|(?:cumulative )?% of var(?:iance|\.)?|(?:proportion|variance) explained|explained variance(?: ratio)?"
)
_NUMBERED_TITLE = r"(?i)(?:pc|comp|dim|x|v|λ|lambda)[._]?([0-9]{1,2})"

Row = list[str]


def is_software_note(line: str) -> bool:
    """Whether R or pandas prints this line beside a table."""
    # Nearly every line fails the first test, which saves compiling the second.
    return bool(_SIGN_OF_A_NOTE.search(line) and re.fullmatch(_SOFTWARE_NOTE, line))


def without_notes(text: str) -> str:
    """The note under a pandas Series shows that its first column is an index, so it becomes a heading."""
    lines = text.split("\n")
    kept = [line for line in lines if not is_software_note(line)]
    is_series = len(kept) < len(lines) and "dtype" in lines[-1] and text[0].isdigit()
    return "\n".join(["values"] * is_series + kept)


def table_readings(text: str) -> Iterator[str]:
    """The likeliest first. Numbers that count rows or columns are values wherever the shape allows it.

    The exception is a table with a heading for every column but its first, which is how both programs print.
    """
    if "\n" not in text and ("=" in text or " " not in text or not (text[0].isalpha() or text[0] == "%")):
        yield text
        return
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    has_headings = len(lines) > 1 and re.fullmatch(rf"{_WORD}(?: {_WORD})*+", lines[0])
    headings = re.findall(_WORD, lines[0]) if has_headings else []
    body = [re.sub(r"\A([0-9]++): ", r"\1 ", line) for line in lines[1:]] if headings else lines
    found = [_title_and_numbers(line) for line in body]
    if len(headings) > 1 and len({len(numbers) for _, numbers in found}) > 1:
        found = [_title_and_numbers(line, len(headings)) for line in body]
    if not found or not all(numbers for _, numbers in found):
        yield "\n".join(lines[1:]) if len(headings) > 1 else text
        return
    titles, rows = [title for title, _ in found], [numbers for _, numbers in found]
    numbered = len(rows) > 1 and _counts([row[0] for row in rows]) and all(row[1:] for row in rows)
    bare = [row[1:] for row in rows]
    if any(titles):
        yield _without_titles(titles, rows, bool(headings)) or text
        if numbered and len(set(titles)) == 1:
            # The titles are "comp 1", "comp 2" and so on.
            yield _joined(bare)
        return
    if numbered and len(headings) > 1 and all(len(row) == len(headings) for row in bare):
        yield _joined(bare)
    yield _joined(rows)
    if numbered and (headings or _are_decimals(bare)):
        yield _joined(bare)
    if not headings and len(rows) > 1 and _counts(rows[0]):
        yield from _under_numbered_headings(rows[1:], len(rows[0]))


def _title_and_numbers(line: str, columns: int = 0) -> tuple[str, Row]:
    """A title such as "Hornet 4 Drive" may hold numbers only if the count of columns is given."""
    if columns and (
        found := re.fullmatch(rf"({_WORD}(?: {_WORD}| [0-9]\w*+)*)((?: {_NUMBER}){{{columns}}})", line)
    ):
        return found[1], found[2].split()
    found = re.fullmatch(rf"(?:({_WORD}(?: {_WORD})*+):? )?({_NUMBER}(?: {_NUMBER})*+)", line)
    return (found[1] or "", found[2].split()) if found else ("", [])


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
