"""Finds the comments that may hold the answer to a step which is blank."""

import re
from collections.abc import Container, Iterator, Sequence

from pcagen.checker.exercise_file.typed_lines import key_in
from pcagen.checker.questions import find_question
from pcagen.checker.support.names import canonical
from pcagen.checker.support.wording import phrasebook

# Above each step of a blank answer file, a hint starts with the part's letter.
_HINT = r" *+# *+\([a-z]{1,2}\)(.*)"
# The examples in those hints have no other numbers.
_EXAMPLES = frozenset(("17", "83", "1.234", "19", "56", "0.205", "20.5"))
# The hints of these forms also say how many numbers or rows to type.
_COUNTED = ("features", "rows", "square", "table", "weights")


def around_blank_step(lines: Sequence[str], at: int, step: str) -> Iterator[int]:
    """The comment on the step's own line, and those next to it that are not hints as they were handed out."""
    if lines[at].partition("#")[2].strip("# "):
        yield at
    for direction in (-1, 1):
        near = at + direction
        while 0 <= near < len(lines) and lines[near].lstrip(" ").startswith("#"):
            hint = re.match(_HINT, lines[near])
            if hint and direction > 0:
                # It is the next step's.
                break
            if lines[near].strip("# ") and not (hint and _is_untouched(hint[1], step)):
                yield near
            if hint:
                break
            near += direction


def offered_words(choices: Sequence[str]) -> set[str]:
    """The options by their names, and as the file's language offers them."""
    return {*choices, *(phrasebook().choice_words([option])[option] for option in choices)}


def _is_untouched(hint: str, step: str) -> bool:
    question = find_question(step)
    assert question
    if question.choices:
        listed = [word.strip() for word in hint.rpartition(":")[2].split(",")]
        return len(listed) > 1 and len(offered_words(question.choices).intersection(listed)) == len(listed)
    numbers = re.findall(r"(?<![\w^.])\d++(?:[.,]\d++)?", hint)
    own = [number for number in numbers if number.replace(",", ".") not in _EXAMPLES]
    return len(own) <= (question.form in _COUNTED)


def commented_out(lines: Sequence[str], span: range, answered: Container[str]) -> Iterator[int]:
    """Lines such as "# mean: 5, 5", unless the step has another answer."""
    for at in span:
        found = lines[at].lstrip(" ").startswith("#") and key_in(lines[at].lstrip("# "))
        step = canonical(found[2]) if found and found[4].strip() else ""
        if step and find_question(step) and step not in answered:
            yield at
