"""Finds the spare copies in a text that holds an answer file several times, as a reply to a mail does."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from pcagen.checker.exercise_file.remarks import is_maths
from pcagen.checker.exercise_file.typed_lines import key_in, without_comment
from pcagen.checker.support.names import canonical

_MOST_COPIES = 20


def spare_copies(lines: Sequence[str], counts: Callable[[str], bool]) -> list[range]:
    """The lines of each copy that says nothing but what another says too. `counts` tells a key's name."""
    starts = [at for at, line in enumerate(lines) if line.strip() == "exercises:"]
    if not 1 < len(starts) <= _MOST_COPIES:
        return []
    copies = [range(*ends) for ends in pairwise([*starts, len(lines)])]
    said = {copy: _entries(lines[copy.start : copy.stop], counts) for copy in copies}
    fullest = max(copies, key=lambda copy: len(said[copy]))
    return [copy for copy in copies if copy != fullest and said[copy] <= said[fullest]]


def _entries(lines: Sequence[str], counts: Callable[[str], bool]) -> set[tuple[str, str, tuple[str, ...]]]:
    """Each value that is not blank, with its exercise and its name."""
    values: list[tuple[str, str, list[str]]] = []
    exercise, words = "", []
    for line in lines:
        if found := key_in(line):
            name, words = canonical(found[2]), without_comment(found[4]).split()
            exercise = " ".join(words) if name == "id" else exercise
            values += [(exercise, name, words)] * counts(name)
        elif line.startswith(" ") or is_maths(line):
            words += without_comment(line).split()
    return {(exercise, name, tuple(words)) for exercise, name, words in values if words}
