"""Plain Markdown, as GitHub and pandoc read it: no containers, and only the escapes that are needed."""

import re
from textwrap import indent

from pcagen.generator.formats import typesetter
from pcagen.generator.formats.document import Document
from pcagen.generator.formats.tree import Node
from pcagen.generator.formats.writer import Writer
from pcagen.templates.environment import Wording

_SPECIAL = re.compile(r"[\\`*_\[\]<>$|&#~^@{]|(?<=-)-|!$")
# What would begin a list, in CommonMark or in pandoc's Markdown, at the start of a paragraph.
_LIST_MARKER = re.compile(r"^(\(?\w{1,9}(?=[.)](?: |$))|(?=[-+:%=]))")
_BLANK = 40
_RULERS = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}


class MarkdownWriter(Writer):
    def __init__(self, document: Document, wording: Wording, stem: str) -> None:
        super().__init__(document, wording)
        self._stem = stem
        # File name → Typst source of a PNG. Pandoc needs another program to put an SVG into Word.
        self.pictures: dict[str, str] = {}
        self.svg_files: dict[str, bytes] = {}

    def source(self) -> str:
        return self.wording.render(
            "page/markdown.txt.j2", body=self.blocks(self.nodes), **self.heading_fields()
        )

    def escape(self, text: str) -> str:
        return _SPECIAL.sub(r"\\\g<0>", text)

    def blocks(self, nodes: tuple[Node, ...]) -> str:
        return self.write(nodes, "\n\n")

    def problem(self, node: Node) -> str:
        return self.blocks(node.children)

    def part(self, node: Node) -> str:
        blocks = [self.write([child]) for child in node.children]
        if node.text:
            ends_line = bool(blocks) and node.children[0].kind == "paragraph"
            marks = f"*{self.marks(node)}*"
            blocks[:1] = [f"{blocks[0]} {marks}"] if ends_line else [marks, *blocks[:1]]
        box = [f"**{self.plain(self.words['answer'] + self.colon)}** " + "\\_" * _BLANK] * (
            node.box > 0 and self.document.page.exam
        )
        return "\n\n".join(blocks + box)

    def step(self, node: Node) -> str:
        return "### " + self.blocks(node.children)

    def heading(self, node: Node) -> str:
        return f"{'#' * node.number} {self.write(node.children)} {self.marks(node)}".rstrip()

    def paragraph(self, node: Node) -> str:
        return _LIST_MARKER.sub(r"\1\\", self.write(node.children).strip())

    def bullets(self, node: Node) -> str:
        return "\n".join(self._item("- ", item) for item in node.children)

    choices = long_choices = bullets

    def beside(self, node: Node) -> str:
        return self.blocks((*node.children[1:], node.children[0]))

    def numbers(self, node: Node) -> str:
        return "\n".join(self._item(f"{n}. ", item) for n, item in enumerate(node.children, node.number))

    def _item(self, marker: str, item: Node) -> str:
        return marker + indent(self.blocks(item.children), " " * len(marker)).lstrip()

    def quote(self, node: Node) -> str:
        return indent(self.blocks(node.children), "> ", lambda _: True)

    def table(self, node: Node) -> str:
        rows = [[self.write(cell.children) for cell in row.children] for row in node.children]
        rows.insert(1, [_RULERS[cell.text] for cell in node.children[0].children])
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def figures(self, node: Node) -> str:
        return self.write(node.children, "\n")

    def figure(self, node: Node) -> str:
        figure = self.shown(node)
        path = f"{self._stem}-figures/{figure.name}"
        if typesetter.available():
            path = path.removesuffix(".svg") + ".png"
            self.pictures[path] = typesetter.svg_source(figure.svg)
        else:
            self.svg_files[path] = figure.svg.encode()
        return f"![{self.plain(figure.alt)}]({path.replace(' ', '%20')})"

    def display(self, node: Node) -> str:
        # On one line, so that no line of the formula can be taken for a list item or a heading's underline.
        return f"$$\n{' '.join(node.text.split())}\n$$"

    def maths(self, node: Node) -> str:
        return f"${' '.join(node.text.split())}$"

    def strong(self, node: Node) -> str:
        return f"**{self.write(node.children)}**"

    def emphasis(self, node: Node) -> str:
        return f"*{self.write(node.children)}*"

    def link(self, node: Node) -> str:
        return f"[{self.write(node.children)}](<{node.text}>)"

    def code(self, node: Node) -> str:
        return f"`` {node.text} ``" if "`" in node.text else f"`{node.text}`"

    def code_block(self, node: Node) -> str:
        return f"~~~~\n{node.text}~~~~"

    def line_break(self, node: Node) -> str:
        return "\\\n"

    def rule(self, node: Node) -> str:
        return "* * *"
