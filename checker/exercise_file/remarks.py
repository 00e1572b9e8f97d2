"""Tells a line of words from a line of a value. A line that could be either stays in the value."""

import re
from collections.abc import Sequence

from pcagen.checker import notation
from pcagen.checker.exercise_file.typed_lines import indent_of, without_comment
from pcagen.checker.grading.choices import read_choice
from pcagen.checker.questions import find_question, is_by_hand
from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.names import canonical

# The patterns are compiled on use, since a tidy file needs none of them.
_DATE = r"[0-9]{4}([-./])[0-9]{1,2}\1[0-9]{1,2}|[0-9]{1,2}([-./])[0-9]{1,2}\2[0-9]{2,4}|[0-9]{1,2}:[0-9]{2}$"
# An equation, LaTeX, a bracketed pair, or the end of a bracket or of a table's row.
_SIGNS_OF_MATHS = (
    r"= ?[-−\w(\[]|\\[a-z]{3}|√|[(\[（] ?[-−]?[0-9.]++[,;，/ ] ?[-−]?[.0-9]|^[)\]}]"
    r"|(?<![\w.])[0-9]++[.,][0-9]++%?$"
)
_ROW = r"\S++(?: ++[-−]?[0-9.]++){2,}+"
_PAGE_NUMBER = r"[0-9]++(?: ?/ ?[0-9]++)?|- [0-9]++ -"
# Of a long value, only this many characters are looked at again for each line.
_REMEMBERED = 1000
# Mail programs wrap lines at 72 characters or a little later.
_WRAPPED_LENGTH = 56
_RESEMBLANCE = 0.8


def resembles(word: str, names: Sequence[str]) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(word, names, n=1, cutoff=_RESEMBLANCE))


def is_an_id(text: str) -> bool:
    """Or a telephone number."""
    return bool(re.fullmatch(r"[0-9]{5,}|\+[0-9][-0-9 ()]{8,}", text.strip()))


def is_maths(line: str) -> bool:
    line = without_comment(line).strip()
    if re.match(_DATE, line) or "://" in line:
        return False
    if re.search(_SIGNS_OF_MATHS, line):
        return True
    if not re.search(r"[^\W\d_]", line):
        return bool(re.search(r"\d|[\[\]]", line))
    try:
        notation.read(line, combination=True)
    except UnreadableError:
        return False
    return True


def is_sentence(text: str, key: str) -> bool:
    """Words that cannot be the value of this key. Only a question may have a number among them."""
    words = text.split()
    if len(words) < 2 or is_by_hand(key) or "\n" in text or is_maths(text):
        return False
    if any(
        _is_a_choice(" ".join(words[at : at + 3]), key) or _is_a_choice(word, key)
        for at, word in enumerate(words)
    ):
        return False
    return text.endswith("?") or not re.search(r"\d", text)


def is_wrapped_comment(lines: Sequence[str], at: int) -> bool:
    above = lines[at - 1] if at else ""
    is_long_comment = len(above) >= _WRAPPED_LENGTH and above.lstrip().startswith("#")
    return is_long_comment and indent_of(lines[at]) == 0


def _is_a_choice(line: str, step: str) -> bool:
    question = find_question(step)
    try:
        return bool(question and question.choices and read_choice(line, question.choices))
    except UnreadableError:
        return False


def end_of_value(lines: Sequence[str], span: range, indent: int, step: str, rest: str) -> int:
    """A value ends at its first line of words. Any digit keeps a line that is indented under it."""
    value, stop = rest, span.start + 1
    for at in span[1:]:
        line = without_comment(lines[at]).strip()
        if not line:
            continue
        has_numbers = bool(re.search(r"(?<!\w)\d", value))
        is_open = sum(map(value.count, "([{")) > sum(map(value.count, ")]}"))
        if indent_of(lines[at]) > indent:
            if has_numbers and not is_open and not re.search(r"\d", line) and not is_maths(line):
                break
        elif is_wrapped_comment(lines, at) or (not is_open and _is_foreign(line, value, rest, at > stop)):
            break
        elif not is_maths(line):
            goes_on = at == stop and (re.fullmatch(_ROW, line) or (is_open and re.search(r"\d", line)))
            is_heading = not has_numbers and any(map(_is_a_row, lines[at + 1 : min(at + 3, span.stop)]))
            is_choice = (at == stop or " " not in line) and _is_a_choice(line, step)
            if not (goes_on or is_heading or is_choice):
                break
        value, stop = f"{value[-_REMEMBERED:]}\n{line}", at + 1
    return stop


def _is_a_row(line: str) -> bool:
    return not is_an_id(line) and (is_maths(line) or bool(re.fullmatch(_ROW, line.strip())))


def _is_foreign(line: str, value: str, rest: str, stands_apart: bool) -> bool:
    """Quoted mail, another step, an id and a page number have digits, but are no part of the value."""
    if line.startswith(">") or (rest and find_question(canonical(line.split()[0]))):
        return True
    is_whole_list = re.search(r"[,;] [^,;\n]*[\w)]\Z|,[^,(\n]*\)\Z|\]\Z", value[-_REMEMBERED:])
    return bool(
        (value and stands_apart and is_an_id(line)) or (is_whole_list and re.fullmatch(_PAGE_NUMBER, line))
    )
