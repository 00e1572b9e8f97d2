"""Tidies an answer file as people hand it in: inside a message, or without its indentation.

Every key has one home, so the names alone give the structure. A line that is neither a key nor part of a
value is passed over, and recorded. What looks like a misspelt key is left in, for the reader to refuse.
"""

import re
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from pcagen.checker import notation
from pcagen.checker.exercise_file import comments, typed_lines
from pcagen.checker.exercise_file.copies import spare_copies
from pcagen.checker.exercise_file.remarks import (
    end_of_value,
    is_an_id,
    is_maths,
    is_sentence,
    is_wrapped_comment,
    resembles,
)
from pcagen.checker.exercise_file.typed_lines import indent_of, key_in, without_comment
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.questions import QUESTIONS, find_question, is_by_hand
from pcagen.checker.support import limits
from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.names import canonical

_BLOCKS = ("problem", "marks", "claims", "answer")
# No sentence is a value of these.
_SETTINGS = ("format", "sheet", "language", "graded")
_CAPTIONS = ("name", "title", "student")
# Before a key: a chat's time and sender, a bullet, a part's letter, bold type or backticks.
_DECORATED = (
    r"(?:\[[^\]]{4,30}\] [^:]{1,40}: )?"
    r"( *+)(?:([•–*]) ++|\(?[a-z]\) ++)?+[*`]*+([A-Za-z][\w -]{0,40}+)[*`]*+:(?:\*\*)?(.*)"
)
_WHOLLY_QUOTED = r"""("(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'|[“„‘][^”“’]*+[”“’])(?!\w) *+(.*)"""


class Keys(NamedTuple):
    file: tuple[str, ...]
    exercise: tuple[str, ...]
    problem: tuple[str, ...]


class Tidied(NamedTuple):
    # Every line keeps its number.
    text: str
    passed_over: tuple[tuple[int, str], ...]
    # The list of exercises, apart from `text`, if no line "exercises:" heads it.
    unheaded: str = ""


class _Block:
    def __init__(self, name: str, indent: int) -> None:
        self.name = name
        self.indent = indent
        # Whether its entries are indented under it, so that a line which is not stands outside it.
        self.indented = False


def tidy(text: str, keys: Keys) -> Tidied:
    lines = typed_lines.split_lines(text.replace("\f", " ").replace("ﬁ", "fi"))
    if len(lines) > limits.UNTIDY_LINES:
        return Tidied(text, ())
    tidier = _Tidier(lines, keys)
    tidier.drop_spare_copies()
    at = 0
    while at < len(tidier.lines):
        at = tidier.read(at)
    tidier.list_commented_answers()
    passed_over = tuple(sorted(tidier.passed_over.items()))
    if tidier.first_unheaded is None:
        return Tidied("\n".join(tidier.lines), passed_over)
    header, listed = (
        "\n".join(line * ((at in tidier.header) == side) for at, line in enumerate(tidier.lines))
        for side in (True, False)
    )
    return Tidied(header, passed_over, listed)


class _Tidier:
    def __init__(self, lines: list[str], keys: Keys) -> None:
        self.keys = keys
        self.structure = frozenset(keys.file + keys.exercise)
        self.lines = [self.undecorated(line) for line in _unquoted(lines)]
        self.typed = self.lines.copy()
        self.passed_over: dict[int, str] = {}
        # The indentation of "exercises:", once it has been met.
        self.list_indent: int | None = None
        self.exercise = 0
        # The lines that belong to no exercise, and the first line of each answer block.
        self.header: set[int] = set()
        self.answers: dict[int, int] = {}
        self.blocks: list[_Block] = []
        # The lines of each entry, by its exercise, its block and its name.
        self.seen: dict[tuple[int, str, str], range] = {}

    @property
    def block(self) -> str:
        return self.blocks[-1].name if self.blocks else ""

    @property
    def margin(self) -> int:
        return 0 if self.list_indent is None else 4

    def is_known(self, name: str) -> bool:
        return name in self.structure or name in self.keys.problem or find_question(name) is not None

    def undecorated(self, line: str) -> str:
        start = line.lstrip(" ").partition(":")[0]
        if start[:1] in ("", "#"):
            return line
        if not start.isascii() and self.is_known(canonical(start)):
            # It is in full-width letters.
            return line.replace(start, canonical(start), 1)
        if start.removeprefix("- ").isidentifier():
            return line
        found = re.match(_DECORATED, line)
        if not found or not self.is_known(canonical(found[3])):
            return line
        return f"{found[1]}{'- ' if found[2] else ''}{found[3]}:{found[4]}"

    @cached_property
    def names(self) -> dict[int, str]:
        return {at: canonical(found[2]) for at, found in enumerate(map(key_in, self.typed)) if found}

    def name_after(self, at: int) -> str:
        later = filter(self.names.__contains__, range(at + 1, len(self.typed)))
        return self.names.get(next(later, -1), "")

    @cached_property
    def first_unheaded(self) -> int | None:
        """Where a list of several exercises starts, if it has lost its line "exercises:"."""
        if "exercises" in self.names.values():
            return None
        inside = set(self.keys.exercise) - {"id"}
        ids = [at for at, name in self.names.items() if name == "id" and self.name_after(at) in inside]
        problems = [at for at, name in self.names.items() if name == "problem"]
        dashed = [at for at in problems if self.typed[at].lstrip(" ").startswith("-")]
        return next((starts[0] for starts in (ids, dashed) if starts[1:]), None)

    def list_commented_answers(self) -> None:
        """What follows a # is never read, so where a step is blank it is listed as passed over."""
        found: list[int] = []
        for (exercise, start), (_, stop) in pairwise([*self.answers.items(), (0, len(self.typed))]):
            steps = {
                name: lines
                for (number, block, name), lines in self.seen.items()
                if (number, block) == (exercise, "answer") and find_question(name)
            }
            answered = {name for name, lines in steps.items() if not is_blank(self.value(lines))}
            found += comments.commented_out(self.typed, range(start, stop), answered)
            for name in steps.keys() - answered:
                found += comments.around_blank_step(self.typed, steps[name].start, name)
        self.passed_over |= {at + 1: self.typed[at].strip() for at in found}

    def pass_over(self, lines: range) -> int:
        for at in lines:
            if without_comment(self.typed[at]).strip():
                self.passed_over[at + 1] = self.typed[at].strip()
            self.lines[at] = ""
        return lines.stop

    def drop_spare_copies(self) -> None:
        """Their headers stay, so that a copy of another sheet or student is still refused."""
        header = set(self.keys.file) - {"exercises"}
        for at in chain(*spare_copies(self.typed, lambda name: name not in header and self.is_known(name))):
            if not ((found := key_in(self.typed[at])) and canonical(found[2]) in header):
                self.pass_over(range(at, at + 1))
                self.typed[at] = ""

    def move(self, lines: range, prefix: str, indent: int) -> int:
        """Puts `prefix` in place of the first `indent` characters, and moves the other lines alike."""
        self.lines[lines.start] = prefix + self.lines[lines.start][indent:]
        for at in lines[1:] if len(prefix) != indent else ():
            line = self.lines[at]
            self.lines[at] = " " * max(0, indent_of(line) + len(prefix) - indent) + line.lstrip(" ")
        return lines.stop

    def read(self, at: int) -> int:
        """Deals with what starts on this line, and gives the line after it."""
        line = without_comment(self.lines[at])
        if line.strip() in ("", "---", "..."):
            self.lines[at] = ""
            return at + 1
        found = key_in(self.lines[at])
        if not found:
            return self.read_keyless(at, line)
        prefix, name, rest = found[1], canonical(found[2]), without_comment(found[4]).strip()
        if at == self.first_unheaded:
            self.list_indent = 0
        if name in self.structure:
            return self.read_structure(at, name, prefix, rest)
        indent, is_step = len(prefix), find_question(name) is not None
        if self.block == "answer" and not is_step and is_wrapped_comment(self.typed, at):
            return self.pass_over(range(at, at + 1))
        if self.is_aside(at, name, rest):
            return self.pass_over(range(at, at + 1))
        if not self.is_known(name) and not self.may_be_misspelt(at, name, indent, rest):
            return self.pass_over(range(at, at + 1))
        is_heading = rest[:1] in ("", "{") and not self.is_known(name) and self.block != "answer"
        if is_heading and (not self.blocks or indent <= self.blocks[0].indent):
            self.blocks = [_Block(name, indent)]
            return self.move(range(at, at + 1), " " * self.margin, indent)
        return self.read_entry(at, name, indent, rest)

    def read_keyless(self, at: int, line: str) -> int:
        """JSON and inline mappings are left to YAML, as is a dash that stands alone above an exercise."""
        content = line.lstrip(" -")
        starts_exercise = self.list_indent is not None and line.lstrip(" ")[:2] in ("-", "- ")
        if starts_exercise and (content or self.name_after(at) in self.keys.exercise):
            if content[:1] in ("", "{"):
                self.exercise, self.blocks = self.exercise + 1, []
                stop = typed_lines.end_of_flow(self.lines, at)
                return self.move(range(at, stop), "  - ", len(line) - len(content))
        elif content == "{" or (content.startswith("{") and ":" in content):
            stop = typed_lines.end_of_flow(self.lines, at)
            return self.move(range(at, stop), " " * (self.margin + 2 * len(self.blocks)), indent_of(line))
        return self.pass_over(range(at, at + 1))

    def read_structure(self, at: int, name: str, prefix: str, rest: str) -> int:
        indent, listed = len(prefix), self.list_indent is not None
        in_exercise = name not in self.keys.file or (
            name in self.keys.exercise and self.list_indent is not None and indent > self.list_indent
        )
        is_first = not self.exercise or (name == "id" and (self.exercise, "", "id") in self.seen)
        starts_exercise = listed and in_exercise and ("-" in prefix or is_first)
        if self.is_letterhead(at, name, starts_exercise and "-" not in prefix):
            return self.pass_over(range(at, at + 1))
        is_inside_block = bool(self.blocks) and self.is_value(self.name_after(at)) and not starts_exercise
        if is_inside_block and (name in ("name", "title") or (name == self.block and not rest)):
            return self.pass_over(range(at, at + 1))
        if name in _BLOCKS and rest and not re.search("[:{]", rest):
            is_second = (self.exercise, "", name) in self.seen and not starts_exercise
            if self.heads_entries(at, name):
                self.passed_over[at + 1], self.lines[at], rest = rest, f"{prefix}{name}:", ""
            elif is_sentence(rest, name) or (is_second and not is_maths(rest)):
                return self.pass_over(range(at, at + 1))
        self.exercise += starts_exercise
        if name == "answer":
            self.answers.setdefault(self.exercise, at)
        opens = not rest and name in (*_BLOCKS, "exercises")
        lines = range(at, at + 1 if opens else self.end_of_text(at, name, indent, rest))
        if self.is_repeated((self.exercise * in_exercise, "", name), lines, opens):
            return lines.stop
        if name in _CAPTIONS and len(lines) == 1:
            self.set_caption(at, name, prefix)
        self.blocks = [_Block(name, indent)] if opens and name in _BLOCKS else []
        if name == "exercises":
            self.list_indent = indent
        if not (listed and in_exercise):
            self.header.update(lines)
        return self.move(lines, "  - " if starts_exercise else " " * self.margin * in_exercise, indent)

    def is_aside(self, at: int, name: str, rest: str) -> bool:
        """A sentence that only starts like a step or a given, as "Scores: when do we get them?" does."""
        if not self.is_known(name):
            return False
        if find_question(name):
            is_misplaced = not self.blocks and not self.seen
            is_outside = is_misplaced or (rest.endswith("?") and not indent_of(self.typed[at]))
        else:
            is_outside = self.block == "answer" and (name in typed_lines.GIVENS or rest.endswith("?"))
        return is_outside and is_sentence(rest, name) and not any(map(is_maths, self.typed[at + 1 : at + 2]))

    def heads_entries(self, at: int, name: str) -> bool:
        return self.name_after(at) == name or self.is_value(self.name_after(at))

    def is_letterhead(self, at: int, name: str, starts_exercise: bool) -> bool:
        """An "ID:" or a "Title:" above the list of exercises, or under it, belongs to none of them.

        Nor does a student's remark that starts with "Extra:".
        """
        if name == "extra":
            return not any("markdown" in line for line in self.typed[at : at + 5])
        if name not in ("id", "title"):
            return False
        if self.list_indent is None:
            return "exercises" in self.names.values() or self.first_unheaded is not None
        return starts_exercise and self.name_after(at) not in self.keys.exercise

    def set_caption(self, at: int, name: str, prefix: str) -> None:
        """A remark after a quoted name, or in brackets after an id, is passed over."""
        text = self.lines[at].partition(":")[2].strip()
        if found := re.fullmatch(_WHOLLY_QUOTED, text) or (
            name == "student" and re.fullmatch(r"([\w.@-]++) ++(\(.*)", text)
        ):
            text = found[1]
            if remark := without_comment(found[2]):
                self.passed_over[at + 1] = remark
        elif re.search(r"""^["'\[{@`%*&!]|^- |:(?: |$)""", without_comment(text)):
            text = "'" + without_comment(text).strip("\"'").replace("'", "''") + "'"
        self.lines[at] = f"{prefix}{name}: {text}"

    def may_be_misspelt(self, at: int, name: str, indent: int, rest: str) -> bool:
        inside = bool(self.blocks) and (indent > self.blocks[0].indent or not self.blocks[0].indented)
        if (inside and self.block != "answer") or resembles(name, (*QUESTIONS, *self.keys.problem)):
            return True
        if not rest:
            following = self.name_after(at)
            if self.block == "answer":
                return inside and any(map(is_maths, self.typed[at + 1 : at + 2])) and at + 1 not in self.names
            return resembles(name, ("exercises",)) if following == "id" else self.is_value(following)
        return rest.startswith(("{", "[[")) or (inside and is_maths(rest) and not is_an_id(rest))

    def is_value(self, name: str) -> bool:
        return self.is_known(name) and name not in self.structure

    def read_entry(self, at: int, name: str, indent: int, rest: str) -> int:
        """A given or a step. One that has no block is put outside all blocks, where the reader names it."""
        is_given, is_step = name in self.keys.problem, find_question(name) is not None
        if self.blocks and indent <= self.blocks[-1].indent:
            if self.block == "working":
                if self.blocks[-1].indented or not is_step:
                    self.blocks.pop()
            elif (not is_given and is_step) if self.block == "problem" else (is_given and not is_step):
                self.blocks = []
        if self.blocks:
            self.blocks[-1].indented |= indent > self.blocks[-1].indent
        prefix = " " * (self.margin + 2 * len(self.blocks))
        if name == "working" and self.block == "problem" and not rest:
            self.blocks.append(_Block(name, indent))
            return self.move(range(at, at + 1), prefix, indent)
        if is_step or name in typed_lines.GIVENS or not is_given:
            stop = typed_lines.end_of_maths(self.lines, at, indent, name, rest, self.structure)
            end = stop if is_by_hand(name) else end_of_value(self.lines, range(at, stop), indent, name, rest)
            # A given that was cut short would be another problem, so it keeps its words and is refused.
            if self.block != "problem" or not any(map(is_maths, self.lines[end:stop])):
                stop = end
        else:
            stop = self.end_of_text(at, name, indent, rest)
        if self.is_repeated((self.exercise, self.block, name), range(at, stop)):
            return stop
        return self.move(range(at, stop), prefix, indent)

    def end_of_text(self, at: int, name: str, indent: int, rest: str) -> int:
        if rest.startswith(("{", "[")) and name not in _CAPTIONS:
            return typed_lines.end_of_flow(self.lines, at)
        text = self.lines[at].partition(":")[2].strip()
        if name == "text" and text.startswith('"') and not re.match(_WHOLLY_QUOTED, text):
            # A mail program has wrapped it.
            closing = (later for later in range(at + 1, len(self.lines)) if self.lines[later].endswith('"'))
            return next(closing, at) + 1
        stop = at + 1
        while stop < len(self.lines):
            line, found = self.lines[stop], key_in(self.lines[stop])
            # A YAML library sets a list of records level with its key.
            is_record = name == "choices" and indent_of(line) == indent
            is_item = not rest and (is_record or not found) and line.lstrip(" ").startswith("- ")
            # Only a block of text or a record can hold a line that looks like a key.
            is_key = bool(found) and (
                rest[:1] not in ("", "|", ">", '"', "'") or bool(re.match(_WHOLLY_QUOTED, text))
            )
            is_key |= not rest and name in _CAPTIONS and bool(found)
            if line.strip() and not is_item and (indent_of(line) <= indent or is_key):
                break
            stop += 1
        while not self.lines[stop - 1].strip() and rest[:1] not in ("|", ">"):
            stop -= 1
        return stop

    def is_repeated(self, entry: tuple[int, str, str], lines: range, opens: bool = False) -> bool:
        """Of two entries that say the same, or of which one is blank or a remark, one is passed over."""
        earlier = self.seen.setdefault(entry, lines)
        if earlier is lines or opens:
            return False
        first, second = self.value(earlier), self.value(lines)
        name = entry[2]
        takes_no_words = name in _SETTINGS or (entry[1] == "answer" and find_question(name) is not None)
        if takes_no_words and not is_blank(first) and is_sentence(second, name):
            self.pass_over(lines)
            return True
        if is_blank(first) or (takes_no_words and is_sentence(first, name) and not is_blank(second)):
            self.seen[entry] = lines
            self.pass_over(earlier)
        elif is_blank(second) or name in ("name", "title") or _alike(first, second):
            self.pass_over(lines)
            return True
        return False

    def value(self, lines: range) -> str:
        found = key_in(self.typed[lines.start])
        assert found
        return typed_lines.typed_text([found[4], *self.typed[lines.start + 1 : lines.stop]])


def _unquoted(lines: list[str]) -> list[str]:
    """Takes a mail program's quote marks away, unless the file stands outside the quotation."""
    starts = (line for line in lines if line.strip("> ").lower() in ("problem:", "exercises:"))
    if len({line.startswith(">") for line in starts}) > 1:
        return lines
    return [re.sub(r"\A(?:> ?)++", "", line) if line[:1] == ">" else line for line in lines]


def _alike(first: str, second: str) -> bool:
    if first.casefold().split() == second.casefold().split():
        return True
    try:
        return notation.read(first) == notation.read(second)
    except UnreadableError:
        return False
