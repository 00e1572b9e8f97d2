"""Lifts typed maths out of an exercise file before YAML sees it.

YAML refuses `[1, 2]/sqrt(5)` and silently splits `[0,447; 0,894]`, so the maths parser must own the brackets.
What is left keeps its line numbers.
"""

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from pcagen.checker.notation.pasted_tables import is_software_note
from pcagen.checker.questions import find_question, is_by_hand
from pcagen.checker.steps import find_step
from pcagen.checker.support.names import canonical

_KEY = re.compile(r"""( *+(?:- ++)*+)(["']?[A-Za-z][\w -]{0,40}?["']?) *+([:=])(.*)""")
_DASHES = re.compile(r" *+(?:-(?: ++|$))++")
_QUOTED = re.compile(r"""["](?:[^"\\]|\\.)*+"|(?<!\w)'[^']*+'""")
GIVENS = frozenset(("data", "threshold", "candidate", "point"))
_STEP_BLOCKS = frozenset(("answer", "claims"))
_TYPOGRAPHY = dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ") | {"：": ":", "＝": "=", "＃": "#"}
_TYPOGRAPHY |= dict.fromkeys(("\r\n", *"\r\x85\u2028\u2029"), "\n")


class Lifted(NamedTuple):
    lines: list[str]
    # The typed text of each lifted value, by the line of its key (from 0).
    maths: dict[int, str]


def split_lines(text: str) -> list[str]:
    """The lines, indented with plain spaces."""
    for typed, plain in _TYPOGRAPHY.items():
        text = text.replace(typed, plain)
    lines = text.split("\n")
    if "\t" not in text:
        return lines
    # Where tabs do all the indenting, one tab is one level, as wide as the "- " of a list.
    width = 4 if any(line.startswith(" ") for line in lines) else 2
    return [line.expandtabs(width) for line in lines]


def lift_maths(text: str, structure: Container[str]) -> Lifted:
    """`structure` holds the keys of a file and of an exercise: any of them ends a block of steps."""
    lifted = Lifted(split_lines(text), {})
    lines = lifted.lines
    at, block_indent = 0, None
    while at < len(lines):
        found = key_in(lines[at])
        if not found:
            starts_flow = lines[at].lstrip(" -").startswith("{")
            at = end_of_flow(lines, at) if starts_flow else at + 1
            continue
        prefix, key, _, rest = found.groups()
        name, indent = canonical(key), len(prefix)
        is_step = find_question(name) is not None
        if block_indent is not None and not is_step and (name in structure or indent <= block_indent):
            block_indent = None
        if block_indent is not None or is_step or name in GIVENS:
            stop = end_of_maths(lines, at, indent, name, rest, structure)
            lifted.maths[at] = (_prose if is_by_hand(name) else typed_text)([rest, *lines[at + 1 : stop]])
            # Steps belong to their block however they are indented.
            prefix = prefix if block_indent is None else " " * (block_indent + 2)
            lines[at:stop] = [f"{prefix}{key}:", *[""] * (stop - at - 1)]
            at = stop
            continue
        rest = rest.strip()
        lines[at] = f"{prefix}{key}: {_straight_quotes(rest)}"
        if rest.startswith(("{", "[")):
            at = end_of_flow(lines, at)
        elif rest and not rest.startswith("#"):
            at = _end_of_text(lines, at, indent)
        else:
            block_indent = indent if name in _STEP_BLOCKS else None
            at += 1
    return lifted


# Each line is asked several times, and the files of a class share most of theirs.
@lru_cache(maxsize=4096)
def key_in(line: str) -> re.Match[str] | None:
    """`trace = 7` starts a step, but `u = (1, 2)` is part of a value."""
    found = _KEY.match(line)
    if not found or is_software_note(line.strip()):
        return None
    return found if found[3] == ":" or find_question(canonical(found[2])) else None


def _straight_quotes(value: str) -> str:
    if len(value) > 1 and value[0] in "“„‘" and value[-1] in "”“’":
        return "'" + value[1:-1].replace("'", "''") + "'"
    return value


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def without_comment(line: str) -> str:
    return line.partition("#")[0].rstrip()


def _open_brackets(line: str) -> int:
    return sum(map(line.count, "[{")) - sum(map(line.count, "]}"))


def end_of_flow(lines: list[str], at: int) -> int:
    """Inline mappings and JSON are left to YAML."""
    depth = 0
    for stop in range(at, len(lines)):
        depth += _open_brackets(without_comment(_QUOTED.sub("", lines[stop])))
        if depth <= 0:
            return stop + 1
    return len(lines)


def _end_of_text(lines: list[str], at: int, indent: int) -> int:
    at += 1
    while at < len(lines) and (not lines[at].strip() or indent_of(lines[at]) > indent):
        at += 1
    return at


def end_of_maths(
    lines: list[str], at: int, indent: int, name: str, rest: str, structure: Container[str]
) -> int:
    """A value runs on over pasted output, however it is indented, but never over the next key."""
    empty, is_prose = not without_comment(rest), is_by_hand(name)
    for stop in range(at + 1, len(lines)):
        line = without_comment(lines[stop])
        if not line:
            continue
        deeper = indent_of(line) > indent
        if is_prose and (deeper or not _may_end_prose(line, structure)):
            continue
        if found := key_in(line):
            other = canonical(found[2])
            labels_a_value = deeper and empty and (other == name or _is_by_component(name, other, found[4]))
            is_key = other in structure or other in GIVENS or find_question(other) or not deeper or not empty
            if is_key and not labels_a_value:
                return stop
        elif line.startswith(("---", "...")) or (
            indent_of(line) < indent and line.lstrip(" -")[:1] in ("", "{")
        ):
            return stop
    return len(lines)


def _may_end_prose(line: str, structure: Container[str]) -> bool:
    """A line of an answer in words may start like a key, as "Proof: …" does."""
    found = key_in(line)
    name = canonical(found[2]) if found else ""
    return not found or name in structure or (found[3] == ":" and find_question(name) is not None)


def _prose(lines: list[str]) -> str:
    """Only a whole line is a comment here, so that "PC #1" keeps its number."""
    kept = "\n".join(line.strip() for line in lines if not line.lstrip().startswith("#"))
    # A first word that starts with * or & would be taken for an alias.
    return re.sub(r"\A(?:[|>][-+]?\n|[*&](?=[\w-]+(?:\s|$)))", "", kept).strip()


def typed_text(lines: list[str]) -> str:
    if len(lines) > 1 or "#" in lines[0]:
        lines = [*filter(None, map(without_comment, lines))]
    if len(lines) > 1 and _DASHES.match(lines[0]):
        return _bracketed(lines)
    if lines and lines[0].strip() in ("|", "|-", "|+", ">", ">-", ">+"):
        lines = lines[1:]
    return "\n".join(map(str.strip, lines)).strip()


def _bracketed(lines: list[str]) -> str:
    """A YAML block list, nested or not, as a bracketed list."""
    columns: list[int] = []
    pieces = []
    for line in lines:
        found = _DASHES.match(line)
        dashes = found[0] if found else ""
        for column in (position for position, char in enumerate(dashes) if char == "-"):
            while len(columns) > 1 and columns[-1] > column:
                columns.pop()
                pieces.append("]")
            opens = not columns or column > columns[-1]
            columns += [column] * opens
            pieces.append("[" if opens else ";")
        pieces.append(line[len(dashes) :].strip())
    return " ".join(pieces) + "]" * len(columns)


def _is_by_component(name: str, label: str, text: str) -> bool:
    """Whether a line such as "PC1: 0.8" gives a value of the step above it, and is not the step pc1."""
    step = find_step(name)
    if not (step and re.fullmatch(r"pc[0-9]+", label)):
        return False
    is_a_vector = re.search(r"^ *[\[(]|, ", text)
    return step.form == "rows" or (
        (step.any_order or step.is_share or step.form == "kept") and not is_a_vector
    )
