"""An exercise file as a tree of text, with line numbers. Nothing is converted, so 0.50 keeps its zero."""

import re
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

import yaml

from pcagen.checker.exercise_file.typed_lines import lift_maths
from pcagen.checker.support import limits
from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.checker.support.names import canonical

# Pyodide's PyYAML may come without the C parser.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_NOTHING = ("~", "null")
_ALIAS = re.compile(r"[&*][\w-]+(?:\s|$)")
_LAYOUT = "Put each 'name: value' on a line of its own, indented like its neighbors with spaces, not tabs."


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    source: str
    line: int

    @property
    def place(self) -> str:
        return f"{self.source}, line {self.line}"

    def error(self, cause: str, remedy: str) -> InputError:
        return InputError(cause, remedy, self.place)

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"'{what}' must be one piece of text.", "Put it in quotes.")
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

    def entries(self, what: str, known: tuple[str, ...] | None = None) -> "dict[str, Node]":
        """A mapping by canonical keys. Nothing at all counts as an empty one."""
        if not self.value:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(f"{what} must hold entries of the form 'name: value'.", _LAYOUT)
        entries: dict[str, Node] = {}
        for key, node in self.value.items():
            name = canonical(key)
            if known is not None and name not in known:
                raise node.error(f"{quoted(key)} does not belong in {what.lower()}.", suggestion(name, known))
            if name in entries:
                raise _repeated(key, node, entries[name])
            entries[name] = node
        return entries


def _repeated(key: str, node: Node, earlier: Node) -> InputError:
    return node.error(f"{quoted(key)} is given twice, here and on line {earlier.line}.", "Keep one of them.")


def compose(text: str, source: str, structure: Container[str]) -> Node:
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Node("", source, line).error(
            f"It has the control character {quoted(repr(control[0])[1:-1])}.", "Delete it."
        )
    lifted = lift_maths(text, structure)
    try:
        return _Composer(yaml.parse("\n".join(lifted.lines), _LOADER), lifted.maths, source).document()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        if "quoted" in str(getattr(error, "context", "")) or "simple key" in str(
            getattr(error, "context", "")
        ):
            mark = getattr(error, "context_mark", mark)
        cause = f"The layout is not understood here ({getattr(error, 'problem', 'bad text')})."
        raise Node("", source, mark.line + 1 if mark else 1).error(cause, _LAYOUT) from None


class _Composer:
    """Builds from events, so that an alias or deep nesting is refused before it costs anything."""

    def __init__(self, events: Iterator[Any], maths: dict[int, str], source: str) -> None:
        self.events = events
        self.maths = maths
        self.source = source

    def document(self) -> Node:
        nodes = [
            self.node(next(self.events), 0) for event in self.events if type(event) is yaml.DocumentStartEvent
        ]
        nodes = [node for node in nodes if node.value]
        if len(nodes) > 1:
            raise nodes[1].error("A second document starts here.", "List the exercises under 'exercises:'.")
        return nodes[0] if nodes else Node("", self.source, 1)

    def node(self, event: Any, depth: int) -> Node:
        here = Node("", self.source, event.start_mark.line + 1)
        if event.anchor:
            raise _alias(here)
        if type(event) is yaml.ScalarEvent:
            return (
                here
                if not event.style and event.value in _NOTHING
                else Node(event.value, self.source, here.line)
            )
        if depth > limits.NESTING:
            raise here.error(f"It is nested more than {limits.NESTING} deep.", "Remove the extra brackets.")
        if type(event) is yaml.SequenceStartEvent:
            return here._replace(value=self.sequence(depth + 1))
        return here._replace(value=self.mapping(depth + 1))

    def sequence(self, depth: int) -> list[Node]:
        items = []
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            items.append(self.node(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            key = self.node(event, depth)
            value = self.node(next(self.events), depth).value
            if (typed := self.maths.pop(key.line - 1, None)) is not None:
                if value:
                    raise key.error("The lines below this one are indented under it.", _LAYOUT)
                value = _unquoted(typed, key)
            name, node = key.text("A name"), Node(value, self.source, key.line)
            if name in entries:
                raise _repeated(name, node, entries[name])
            entries[name] = node
        return entries


def _alias(node: Node) -> InputError:
    return node.error("YAML anchors and aliases (&name, *name) are not accepted.", "Write the value out.")


def _unquoted(typed: str, key: Node) -> str:
    if _ALIAS.match(typed):
        raise _alias(key)
    if typed in _NOTHING:
        return ""
    # In double quotes YAML would read the \f of \frac as a form feed.
    has_latex = (
        re.search(r"(?<!\\)\\(?![\\nt\"u]|x[0-9A-F]|\n)|\\times|\\text", typed) if "\\" in typed else None
    )
    if typed[:1] in ("'", '"') and typed[-1] == typed[0] and not has_latex:
        try:
            events = [event for _, event in zip(range(5), yaml.parse(typed, _LOADER), strict=False)]
        except yaml.YAMLError:
            return typed
        if type(events[2]) is yaml.ScalarEvent and type(events[4]) is yaml.StreamEndEvent:
            return str(events[2].value)
    return typed
