"""Formulas are made with decimal points and English abbreviations. This gives them a language's own."""

import re
from collections.abc import Sequence

from pcagen.generator.formats.tree import Node
from pcagen.templates.environment import Wording

_ABBREVIATION = re.compile(r"(\\(?:mathrm|operatorname)\{)([a-z]+)(?=\})")
# Text, a length, an escaped sign and the comma of a subscript stay. A list's comma has a space after it.
_MARK = re.compile(
    r"\\text\w*\{[^{}]*\}|\.\d+(?:em|ex|pt|mm)\b|\\.|(?P<point>(?<=\d)\.(?=\d))|(?P<comma>,(?=[\s\\]))"
)
_MARKS = {"point": "{,}", "comma": ";"}
# A formula that ends in a value, and is not just a symbol.
_VALUE = re.compile(r"^[-\d(]|^\\(?:frac|sqrt)|=|\\approx")


def localized(nodes: Sequence[Node], wording: Wording) -> tuple[Node, ...]:
    done = [_node(node, wording) for node in nodes]
    if wording.phrases.has_decimal_comma:
        for at, (before, between, after) in enumerate(zip(nodes, nodes[1:], nodes[2:], strict=False), 1):
            is_a_list = before.kind == after.kind == "maths" and between == Node("text", text=", ")
            if is_a_list and _VALUE.search(before.text):
                done[at] = between._replace(text="; ")
    return tuple(done)


def _node(node: Node, wording: Wording) -> Node:
    if node.kind not in ("maths", "display"):
        return node._replace(children=localized(node.children, wording)) if node.children else node
    words = wording.table("abbreviations.yaml")
    tex = _ABBREVIATION.sub(lambda found: f"{found[1]}{words.get(found[2], found[2])}", node.text)
    if wording.phrases.has_decimal_comma:
        tex = _MARK.sub(lambda found: _MARKS.get(found.lastgroup or "", found[0]), tex)
    return node._replace(text=tex)
