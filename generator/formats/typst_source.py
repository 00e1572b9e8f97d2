"""Typst source. All text goes into strings, where nothing is markup. The layout is page/layout.typ."""

import re
from functools import lru_cache
from math import ceil

from pcagen.generator.formats import extent
from pcagen.generator.formats.tree import Node
from pcagen.generator.formats.typst_maths import Formula, literal, typst_maths
from pcagen.generator.formats.writer import Writer, holds_prose, kept_with_next
from pcagen.templates.phrases import one_line

_SHORT_EMS = 14
_SHORT_LINES = 45
_HALF_LINE_EMS, _THIRD_LINE_EMS = 32, 19
_BESIDE_TITLE_EMS = 30
_NEW_LINE = " \\\n"
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


@lru_cache(maxsize=2048)
def _text(text: str) -> str:
    return f"#{literal(one_line(text))};"


def _is_whole_equation(line: str) -> bool:
    """It has a left side, which a line that carries on the one above has not."""
    left, *right = line.split(" & ")
    return bool(left.strip()) and len(right) == 1


def _formula(tex: str) -> Formula:
    """Short equations stand two or three to a line, since paper has the width that a phone lacks."""
    source, ems, printed = formula = typst_maths(tex, True)
    lines = source.split(_NEW_LINE)
    if len(lines) == 1 or ems > _HALF_LINE_EMS or not all(map(_is_whole_equation, lines)):
        return formula
    across = 3 if ems <= _THIRD_LINE_EMS and len(lines) not in (2, 4) else 2
    rows = (" & wide ".join(lines[at : at + across]) for at in range(0, len(lines), across))
    return Formula(_NEW_LINE.join(rows), across * (ems + 2), across * (printed + 2) - 2)


class TypstWriter(Writer):
    def source(self) -> str:
        fields = {
            name.replace("_", "-"): str(value).lower() if isinstance(value, bool) else value
            for name, value in self.heading_fields().items()
        }
        fields |= {
            "worked": str(any(node.kind == "step" for node in self.nodes)).lower(),
            "paper": '"us-letter"' if self.document.page.paper == "letter" else '"a4"',
            "language": literal(self.words["language"].split("-")[0]),
            "page-number": f"(page, pages) => {' + '.join(self.page_number('page', 'pages'))}",
        }
        given = ", ".join(f"{name}: {value}" for name, value in fields.items())
        return self.wording.render("page/layout.typ") + f"#handout(({given}), top => [\n{self._body()}\n])\n"

    def _body(self) -> str:
        """The first problem is told what stands above it, so that it can fit on the first page too."""
        kinds = [node.kind for node in self.nodes]
        if "problem" not in kinds:
            return f"#top\n{self.blocks(self.nodes)}"
        first = kinds.index("problem")
        opening = self.problem(self.nodes[first], above=f"[#top\n{self.blocks(self.nodes[:first])}]")
        return f"{opening}\n\n{self.blocks(self.nodes[first + 1 :])}"

    def escape(self, text: str) -> str:
        return literal(text)

    def text(self, node: Node) -> str:
        return _text(node.text)

    def blocks(self, nodes: tuple[Node, ...]) -> str:
        return "\n\n".join(
            f"#lead-in[{self.write([node])}]" if kept else self.write([node])
            for node, kept in kept_with_next(nodes)
        )

    def problem(self, node: Node, above: str = "none") -> str:
        if self.document.page.exam:
            lines = extent.exam_lines(node, self.room(node))
            return f"#exam-problem({lines}, {above})[\n{self.blocks(node.children)}\n]"
        height = round(extent.lines(node))
        return f"#problem({self.room(node)}, {height}, {above})[\n{self.blocks(node.children)}\n]"

    def part(self, node: Node) -> str:
        if self.document.page.exam:
            sizes = f"{self.room(node)}, {node.box}, {self.plain(self.words['answer'])}"
            return f"#exam-part({self.marks(node)}, {sizes})[{self.blocks(node.children)}]"
        return f"#part({self.marks(node)}, {self.room(node)})[{self.blocks(node.children)}]"

    def step(self, node: Node) -> str:
        """A question of one paragraph, quoted at the start of a step, runs on from its title."""
        title, body, question = node.children[0], node.children[1:], ""
        if [one.kind for one in body] == ["display"] and _formula(body[0].text).ems <= _BESIDE_TITLE_EMS:
            return f"#short-step[{self.title(title)}][{self.write(body)}]"
        if body and body[0].kind == "quote" and [one.kind for one in body[0].children] == ["paragraph"]:
            question, body = self.write(body[0].children), body[1:]
        return f"#step[{self.title(title)}][{question}][\n{self.blocks(body)}\n]"

    def heading(self, node: Node) -> str:
        return f"#titled({node.number}, {self.marks(node)})[{self.write(node.children)}]"

    def paragraph(self, node: Node) -> str:
        return self.write(node.children)

    def bullets(self, node: Node) -> str:
        return f"#list({self.write(node.children, ', ')})"

    def choices(self, node: Node) -> str:
        return f"#choices({self.write(node.children, ', ')})"

    def long_choices(self, node: Node) -> str:
        return f"#long-choices({self.write(node.children, ', ')})"

    def beside(self, node: Node) -> str:
        breaks = str(extent.lines(node) > _SHORT_LINES).lower()
        return f"#beside({self.figure(node.children[0])}, {breaks})[{self.blocks(node.children[1:])}]"

    def numbers(self, node: Node) -> str:
        return f"#enum(start: {node.number}, {self.write(node.children, ', ')})"

    def item(self, node: Node) -> str:
        return f"[{self.blocks(node.children)}]"

    def quote(self, node: Node) -> str:
        return f"#aside[{self.blocks(node.children)}]"

    def table(self, node: Node) -> str:
        aligns = "".join(f"{cell.text or 'left'}," for cell in node.children[0].children)
        wraps = holds_prose(cell for row in node.children[1:] for cell in row.children)
        ems = 0 if wraps else round(extent.table_ems(node))
        return f"#ruled(({aligns}), {ems}, {self.write(node.children, ', ')})"

    def row(self, node: Node) -> str:
        return "(" + "".join(f"[{self._cell(cell.children)}]," for cell in node.children) + ")"

    def _cell(self, nodes: tuple[Node, ...]) -> str:
        """Typst sets each cell three times, and a number far more quickly as text than as maths."""
        if len(nodes) == 1 and nodes[0].kind == "maths" and _NUMBER.fullmatch(nodes[0].text):
            nodes = (Node("text", text=nodes[0].text.replace("-", "−")),)
        return self.write(nodes)

    def figures(self, node: Node) -> str:
        return f"#figures({self.write(node.children, ', ')})"

    def figure(self, node: Node) -> str:
        figure = self.shown(node)
        return f'image(bytes({literal(figure.svg)}), format: "svg", alt: {self.plain(figure.alt)})'

    def display(self, node: Node) -> str:
        source, _, ems = _formula(node.text)
        return f"#formula({ceil(ems)}, $ {source} $)"

    def maths(self, node: Node) -> str:
        source, ems, _ = typst_maths(node.text, False)
        if "mat(" in source or "lr(" in source:
            return f"#unbroken({ems}, ${source}$);"
        # Typst would break a line between brackets.
        return f"#box(${source}$);" if "\\(" in source and ems <= _SHORT_EMS else f"${source}$"

    def strong(self, node: Node) -> str:
        return f"#strong[{self.write(node.children)}];"

    def emphasis(self, node: Node) -> str:
        return f"#emph[{self.write(node.children)}];"

    def link(self, node: Node) -> str:
        label = self.write(node.children)
        return f"#link({literal(node.text)})[{label}];" if node.text else label

    def code(self, node: Node) -> str:
        return f"#raw({literal(node.text)});"

    def code_block(self, node: Node) -> str:
        return f"#raw(block: true, {literal(node.text.rstrip())})"

    def line_break(self, node: Node) -> str:
        return "#linebreak();"

    def rule(self, node: Node) -> str:
        return "#line(length: 100%, stroke: 0.4pt)"
