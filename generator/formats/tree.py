"""The Markdown dialect, parsed into the tree that every format prints."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

from pcagen.checker.support.errors import InputError, quoted

_CONTAINER = re.compile(
    r"(?P<kind>problem|part)(?: +(?:-|(?P<marks>\d[\d.,/]*)))?(?: +(?P<room>\d{1,3}))?"
    r"(?: +(?P<box>\d\d?))?|step +(?P<title>.+)"
)
# A container ends at a line of as many colons or more.
_FENCED = re.compile(
    r"^ {0,3}(?P<colons>:{3,}+)(?P<info>.*)\n(?P<body>(?:.*\n)*?)(?: {0,3}(?P=colons):*[ \t]*\n|\Z)",
    re.MULTILINE,
)
# A formula is named only if nothing in it could end a table's cell, a paragraph or a span of code.
_FORMULA = re.compile(
    r"\\.|\$\$(?:(?<![^\n]\$\$)(?<![^\n]\n\$\$)\n(?P<display>[^$]+)\n\$\$(?=\n)|[^$]*\$\$)"
    r"|\$(?:(?P<maths>[^$|`\n]+)(?<!\\)|(?:\\.|[^$\\])+)\$"
)
_GAP = "\ue000"
_GAPS = {"display": f"$$\n{_GAP}\n$$", "maths": f"${_GAP}$"}
_LONGEST_CHOICE = 45
# What fits beside a figure, in characters: a row of a table, the LaTeX of a formula, and all together.
_NARROW_ROW, _NARROW_FORMULA, _SHORT_TEXT = 42, 80, 900
_KINDS = {
    "bullet_list": "bullets",
    "ordered_list": "numbers",
    "list_item": "item",
    "blockquote": "quote",
    "tr": "row",
    "th": "cell",
    "td": "cell",
    "em": "emphasis",
    "text_special": "text",
    "code_inline": "code",
    "fence": "code_block",
    "hr": "rule",
    "hardbreak": "line_break",
    "math_inline": "maths",
    "math_inline_double": "display",
    "math_block": "display",
}


class Node(NamedTuple):
    kind: str
    children: tuple["Node", ...] = ()
    # Text, code or a formula; the address of a link or figure; a cell's alignment; the marks of a
    # problem, of its heading or of a part.
    text: str = ""
    # A heading's level, a list's first number, a part's lines of room.
    number: int = 0
    # The lines of a part's answer box.
    box: int = 0

    @property
    def length(self) -> int:
        """How many characters of text, code and formulas it holds."""
        return sum(len(node.text) for node in self.walk() if not node.children)

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.children[::-1]


@lru_cache(maxsize=4)
def parse(markdown: str) -> tuple[Node, ...]:
    """The first child of a step is its title, of a table its header, and of a `beside` its figure."""
    text = markdown.replace("\r\n", "\n").replace("\r", "\n")
    return _contained(text if text.endswith("\n") else text + "\n")


def _contained(text: str) -> tuple[Node, ...]:
    nodes: list[Node] = []
    start = at = 0
    while found := _FENCED.search(text, at):
        before, at = text[start : found.start()], found.start("body")
        if not _ends_in_code(before):
            _extend(nodes, _blocks(before))
            _extend(nodes, _container(found["info"].strip(), _contained(found["body"])))
            start = at = found.end()
    _extend(nodes, _blocks(text[start:]))
    return tuple(nodes)


def _ends_in_code(text: str) -> bool:
    return ("```" in text or "~~~" in text) and _blocks(f"{text}more\n")[-1].kind == "code_block"


@lru_cache(maxsize=256)
def _blocks(text: str) -> tuple[Node, ...]:
    """Versions of a text differ in little but their formulas, so it is parsed once, with gaps for those."""
    formulas = []

    def take_out(found: re.Match[str]) -> str:
        if not found.lastgroup:
            return found[0]
        formulas.append(found[found.lastgroup].strip())
        return _GAPS[found.lastgroup]

    nodes, gaps = _parsed(_FORMULA.sub(take_out, text))
    if gaps != len(formulas) or _GAP in text:
        # Some dollar signs were not those of a formula, as in code.
        return _parsed(text)[0]
    return _filled(nodes, iter(formulas)) if formulas else nodes


@lru_cache(maxsize=2048)
def _parsed(text: str) -> tuple[tuple[Node, ...], int]:
    """The blocks of a text that has no container, and the number of their gaps."""
    nodes = _nodes(iter(_parser().parse(text)))
    gaps = (node for node in Node("", nodes).walk() if node.text == _GAP and node.kind in _GAPS)
    return nodes, sum(1 for _ in gaps)


def _filled(nodes: tuple[Node, ...], formulas: Iterator[str]) -> tuple[Node, ...]:
    filled = list(nodes)
    for at, (kind, children, text, number, box) in enumerate(nodes):
        if children:
            filled[at] = Node(kind, _filled(children, formulas), text, number, box)
        elif text == _GAP:
            filled[at] = Node(kind, (), next(formulas))
    return tuple(filled)


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("reference")
    parser.use(dollarmath_plugin, allow_labels=False, double_inline=True)
    # A class's documents share most of their sentences, so _inline parses each one once.
    parser.core.ruler.enableOnly(["normalize", "block"])
    return parser


@lru_cache(maxsize=2048)
def _inline(source: str) -> tuple[Node, ...]:
    return _nodes(iter(_parser().inline.parse(source, _parser(), {}, [])))


def _nodes(tokens: Iterator[Token]) -> tuple[Node, ...]:
    """The nodes up to the next closing token."""
    nodes: list[Node] = []
    for token in tokens:
        if token.nesting < 0:
            break
        _extend(nodes, _opened(token, _nodes(tokens)) if token.nesting else _leaf(token))
    return tuple(nodes)


def _extend(nodes: list[Node], more: tuple[Node, ...]) -> None:
    """Neighbouring texts become one, and so do neighbouring rows of figures."""
    for node in more:
        if node.kind in ("text", "figures") and nodes and nodes[-1].kind == node.kind:
            earlier = nodes.pop()
            node = Node(node.kind, earlier.children + node.children, earlier.text + node.text)
        nodes.append(node)


def _leaf(token: Token) -> tuple[Node, ...]:
    if token.type == "inline":
        return _inline(token.content)
    if token.type == "softbreak":
        return (Node("text", text=" "),)
    if token.type == "image":
        return (Node("figure", text=str(token.attrs["src"])),)
    kind = _KINDS.get(token.type, token.type)
    if kind == "text" and not token.content:
        return ()
    return (Node(kind, text=token.content.strip() if kind in ("maths", "display") else token.content),)


def _opened(token: Token, children: tuple[Node, ...]) -> tuple[Node, ...]:
    name = token.type.removesuffix("_open")
    match name:
        case "thead" | "tbody":
            return children
        case "paragraph":
            return tuple(_paragraphs(children))
        case "heading":
            return (Node(name, children, number=int(token.tag[1])),)
    text = str(token.attrs.get("href") or token.attrs.get("style", "")).removeprefix("text-align:")
    return (Node(_KINDS.get(name, name), children, text, int(token.attrs.get("start", 1))),)


def _paragraphs(children: tuple[Node, ...]) -> Iterator[Node]:
    """Figures and displayed formulas leave their paragraph. Neighbouring figures then share a row."""
    run: list[Node] = []
    for child in (*children, None):
        if child and child.kind not in ("figure", "display"):
            run.append(child)
            continue
        if any(node.kind != "text" or node.text.strip() for node in run):
            yield Node("paragraph", tuple(run))
        run = []
        if child:
            yield Node("figures", (child,)) if child.kind == "figure" else child


def _container(info: str, children: tuple[Node, ...]) -> tuple[Node, ...]:
    return _illustrated(children) if info == "illustrated" else (_box(info, children),)


def _box(info: str, children: tuple[Node, ...]) -> Node:
    found = _CONTAINER.fullmatch(info)
    if not found:
        raise InputError(
            f"A template has the line ::: {quoted(info)}, which opens no container.",
            "Write `problem MARKS`, `part MARKS LINES`, `illustrated` or `step TITLE` after the colons.",
        )
    if found["title"]:
        return Node("step", (Node("title", _inline(found["title"])), *children))
    marks = found["marks"] or ""
    if found["kind"] == "part":
        # A list in a part that has a box is no list of options. On an exam, even long options are marked.
        to_mark = found["box"] == "0"
        inner = children if found["box"] and not to_mark else (_as_choices(one, to_mark) for one in children)
        return Node("part", tuple(inner), marks, int(found["room"] or 0), int(found["box"] or 0))
    heading = [child._replace(text=marks) for child in children[:1] if child.kind == "heading"]
    return Node("problem", (*heading, *_side_by_side(children[len(heading) :])), marks)


def _as_choices(node: Node, to_mark: bool) -> Node:
    """A list of short options is set in a row, which leaves more of the page to work in."""
    if node.kind != "bullets":
        return node
    for item in node.children:
        is_line = [child.kind for child in item.children] == ["paragraph"]
        if not is_line or item.length > _LONGEST_CHOICE:
            return node._replace(kind="long_choices") if to_mark else node
    return node._replace(kind="choices")


def _needs_whole_width(node: Node) -> bool:
    """A broken line would scramble a program's output, and a wide table would run into the figure."""
    return node.kind == "code_block" or (node.kind == "table" and len(node.children[0].children) > 3)


def _side_by_side(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
    """One figure at the end of a statement stands beside it, for the same reason."""
    end = next((index for index, node in enumerate(nodes) if node.kind == "part"), 0)
    if end < 2 or nodes[end - 1].kind != "figures" or len(nodes[end - 1].children) > 1:
        return nodes
    if any(map(_needs_whole_width, nodes[:end])):
        return nodes
    return (Node("beside", (nodes[end - 1].children[0], *nodes[: end - 1])), *nodes[end:])


def _illustrated(nodes: tuple[Node, ...]) -> tuple[Node, ...]:
    """One figure stands beside a short and narrow text that has no other, and below any other text."""
    if len(nodes) < 2 or nodes[-1].kind != "figures" or len(nodes[-1].children) > 1:
        return nodes
    text = Node("text", nodes[:-1])
    fits = text.length <= _SHORT_TEXT and all(map(_is_narrow, text.walk()))
    return (Node("beside", (*nodes[-1].children, *text.children)),) if fits else nodes


def _is_narrow(node: Node) -> bool:
    if node.kind == "table":
        columns = zip(*(row.children for row in node.children), strict=True)
        return sum(3 + max(cell.length for cell in column) for column in columns) <= _NARROW_ROW
    if node.kind in ("maths", "display"):
        return node.length <= _NARROW_FORMULA
    return node.kind not in ("figure", "code_block")
