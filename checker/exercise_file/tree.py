"""A YAML file as a tree of text, with line numbers. Nothing is converted, so 0.50 keeps its zero."""

import re
from collections.abc import Container, Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

import yaml

from pcagen.checker.exercise_file.prose import OWN_WORDS, refuse_cut, refuse_misread
from pcagen.checker.exercise_file.typed_lines import Lifted, lift_maths, split_lines
from pcagen.checker.support import limits
from pcagen.checker.support.errors import InputError, Line, quoted, suggestion
from pcagen.checker.support.names import canonical
from pcagen.checker.support.wording import say
from pcagen.templates.tables import LOADER

Part = Literal["file", "exercise", "problem", "working", "block"]
Value: TypeAlias = "str | list[Node] | dict[str, Node]"

_CONTROL = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
_LINE_END = r"\r\n?|[\n\x85\u2028\u2029]"
_NOTHING = ("~", "null")
# A backslash that starts none of the escapes that programs write.
_LATEX = r'\\(?![nt"u\n]|x[0-9A-F]|U[0-9a-fA-F]{8})|\\t(?:imes|ext|op|frac)'
_ALIAS = re.compile(r"[&*][\w-]+(?:\s|$)")


class Node(NamedTuple):
    value: Value
    source: str
    line: int

    @property
    def place(self) -> Line:
        return Line(self.source, self.line)

    def error(self, entry: str, /, **values: object) -> InputError:
        return InputError.worded(f"checker/exercise_file.{entry}", self.place, **values)

    def text(self, name: str) -> str:
        if not isinstance(self.value, str):
            raise self.error("not_text", name=name)
        return self.value

    def maths(self) -> str:
        if isinstance(self.value, str):
            return self.value
        if isinstance(self.value, list):
            items = [item.maths() for item in self.value]
            # YAML has split [0,447; 0,894] at its decimal commas.
            is_split = any(isinstance(item.value, str) and ";" in item.value for item in self.value)
            return "[" + ("," if is_split else ", ").join(items) + "]"
        return "[" + ", ".join(f"{label} = {item.maths()}" for label, item in self.value.items()) + "]"

    def entries(self, part: Part, known: tuple[str, ...] = (), name: str = "") -> "dict[str, Node]":
        """A mapping by canonical keys, which may be empty. Errors call a `block` by its `name`."""
        if not self.value:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(f"not_entries.{part}", name=name)
        entries: dict[str, Node] = {}
        for key, node in self.value.items():
            plain = canonical(key)
            if known and plain not in known:
                cause = say(f"checker/exercise_file.stray.{part}", key=quoted(key), name=name)
                raise InputError(cause, suggestion(plain, known), node.place)
            if plain in entries:
                raise _repeated(key, node, entries[plain])
            entries[plain] = node
        return entries


def _repeated(key: str, node: Node, earlier: Node) -> InputError:
    return node.error("repeated", key=quoted(key), line=earlier.line)


def compose(
    text: str, source: str, structure: Container[str] = (), prose: Container[str] = OWN_WORDS
) -> Node:
    """Given the keys that make the `structure` of an exercise file, typed maths is kept from YAML.

    The keys of `prose` hold sentences, which are refused if YAML would cut them short.
    """
    # The pattern is slow to compile, and few files need it.
    if not text.replace("\n", "").isprintable() and (control := re.search(_CONTROL, text)):
        line = text.count("\n", 0, control.start()) + 1
        raise Node("", source, line).error("control_character", text=quoted(repr(control[0])[1:-1]))
    lifted = lift_maths(text, structure) if structure else Lifted([text], {})
    try:
        return _Composer("\n".join(lifted.lines), lifted.maths, source, prose).document()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        context = str(getattr(error, "context", ""))
        if re.search("quoted|simple key|flow (?:map|seq)", context):
            mark = getattr(error, "context_mark", mark)
        entry = "bad_quotes" if "quoted" in context else "bad_brackets" if "flow" in context else "bad_layout"
        entry = "too_deep" if "nest" in str(getattr(error, "problem", "")) else entry
        # The parser may notice an open bracket only past the last line.
        line = min(mark.line if mark else 0, text.rstrip().count("\n"))
        shown = "".join(split_lines(text)[line : line + 1])
        refuse_misread(shown, prose, Line(source, line + 1))
        raise Node("", source, line + 1).error(entry, text=quoted(shown), limit=limits.NESTING) from None


class _Composer:
    """Builds from events, so that an alias or deep nesting is refused before it costs anything."""

    def __init__(self, text: str, maths: dict[int, str], source: str, prose: Container[str]) -> None:
        self.text = text
        self.events: Iterator[Any] = iter(LOADER(text).get_event, None)
        self.prose = prose
        self.maths = maths
        self.source = source

    def document(self) -> Node:
        starts = (next(self.events) for event in self.events if type(event) is yaml.DocumentStartEvent)
        nodes = [self.node(event, 0) for event in starts]
        nodes = [node for node in nodes if node.value]
        if len(nodes) > 1:
            raise nodes[1].error("second_document")
        return nodes[0] if nodes else Node("", self.source, 1)

    def node(self, event: Any, depth: int) -> Node:
        return Node(self.value(event, depth), self.source, event.start_mark.line + 1)

    def place(self, event: Any) -> Node:
        return Node("", self.source, event.start_mark.line + 1)

    def value(self, event: Any, depth: int) -> Value:
        if event.anchor:
            raise self.place(event).error("alias")
        if type(event) is yaml.ScalarEvent:
            return "" if event.value in _NOTHING and not event.style else event.value
        if depth > limits.NESTING:
            raise self.place(event).error("too_deep", limit=limits.NESTING)
        return self.sequence(depth + 1) if type(event) is yaml.SequenceStartEvent else self.mapping(depth + 1)

    def sequence(self, depth: int) -> list[Node]:
        items = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while type(key := next(self.events)) is not yaml.MappingEndEvent:
            name, line, start = self.value(key, depth), key.start_mark.line, next(self.events)
            if isinstance(name, str) and name.lower() in self.prose:
                self.check_prose(name, start)
            value = self.value(start, depth)
            if line in self.maths:
                if value:
                    raise self.place(key).error("indented_under_value")
                if _ALIAS.match(typed := self.maths.pop(line)):
                    raise self.place(key).error("alias")
                value = _unquoted(typed)
            if not isinstance(name, str):
                raise self.place(key).error("name_not_text")
            node = Node(value, self.source, line + 1)
            if entries.setdefault(name, node) is not node:
                raise _repeated(name, node, entries[name])
        return entries

    def check_prose(self, name: str, event: Any) -> None:
        end = event.end_mark
        line, place = "".join(self.lines[end.line : end.line + 1]), Line(self.source, end.line + 1)
        if event.anchor:
            refuse_misread(line, self.prose, place)
        if type(event) is yaml.ScalarEvent and not event.style and event.value:
            refuse_cut(name, line[end.column :], place)

    @cached_property
    def lines(self) -> list[str]:
        return re.split(_LINE_END, self.text)


def _unquoted(typed: str) -> str:
    if typed in _NOTHING:
        return ""
    # In double quotes YAML would read the \f of \frac as a form feed.
    has_latex = "\\" in typed and re.search(_LATEX, typed.replace("\\\\", ""))
    if typed[:1] in ("'", '"') and typed[-1] == typed[0] and not has_latex:
        try:
            events = [event for _, event in zip(range(5), yaml.parse(typed, LOADER), strict=False)]
        except yaml.YAMLError:
            return typed
        if type(events[2]) is yaml.ScalarEvent and type(events[4]) is yaml.StreamEndEvent:
            return str(events[2].value)
    return typed
