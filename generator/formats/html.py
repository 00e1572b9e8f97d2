"""HTML: a whole page that needs no other file, or a fragment for a quiz or another page."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Literal

from markupsafe import Markup

from pcagen.generator.formats.document import Document, Figure
from pcagen.generator.formats.extent import exam_lines, formula_ems
from pcagen.generator.formats.mathml import mathml, mathml_tree
from pcagen.generator.formats.maths_font import font_face
from pcagen.generator.formats.tree import Node
from pcagen.generator.formats.wrapping import (
    LONGEST_DISPLAY_EMS,
    narrow_lines,
    pieces_of,
    serialized,
    sides_of,
)
from pcagen.generator.formats.writer import Writer
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled, one_line

# Punctuation moves into the formula's span, so that it cannot begin a line.
_AFTER_MATHS = re.compile(r"</math></span>([.,:;?)]+)")
# In lines. A longer problem of an exam starts a page.
_SHORT_PROBLEM = 18


def svg_address(figure: Figure) -> str:
    return "data:image/svg+xml;base64," + b64encode(figure.svg.encode()).decode()


@dataclass(frozen=True)
class Style:
    # "tex" writes \( \) and \[ \], for the MathJax of an LMS.
    maths: Literal["mathml", "tex"] = "mathml"
    # False: a step is a heading and its text.
    fold_steps: bool = True
    # Gives a figure's `src`.
    address: Callable[[Figure], str] = svg_address
    # True: tables and steps carry their own styles, for a page that lacks page/content.css.
    inline_styles: bool = False


def fragment(
    markdown: str, wording: Wording, figures: tuple[Figure, ...] = (), style: Style | None = None
) -> str:
    writer = HtmlWriter(Document(markdown, figures=figures), wording, style)
    return writer.blocks(writer.nodes)


@lru_cache(maxsize=1024)
def phrase(markdown: str, wording: Wording, style: Style | None = None) -> str:
    """A fragment without the <p> around a lone paragraph: a label, or an option of a choice."""
    writer = HtmlWriter(Document(markdown), wording, style)
    return writer.unwrapped(writer.nodes)


class HtmlWriter(Writer):
    def __init__(self, document: Document, wording: Wording, style: Style | None = None) -> None:
        super().__init__(document, wording)
        self.style = style or Style()
        # Only a whole page has these: the headings in its contents, and the form's parts still to come.
        self._listed: list[Node] = []
        self._fields: Iterator[str] = iter(())

    def source(self) -> str:
        fields, form = self.heading_fields(), self.document.form
        nodes = [node for top in self.nodes for node in top.walk()]
        has_steps = any(node.kind == "step" for node in nodes)
        self._listed = [node for node in nodes if has_steps and node.kind == "heading" and node.number == 2]
        # A teacher's template may lay out other parts, and then no field could be trusted to be its part's.
        if form and len(form.parts) == sum(node.kind == "part" for node in nodes):
            self._fields = iter(form.parts)
            hidden = f'<span class="on-paper">{form.paper_only}</span>'
            body = form.opening + self.blocks(self.nodes).replace(form.paper_only, hidden, 1) + form.closing
        else:
            body = self.blocks(self.nodes)
        return self.wording.render(
            "page/page.html.j2",
            body=Markup(body),
            words=self.words,
            running_head=Markup(self._running_head()),
            font=font_face(),
            has_steps=has_steps,
            contents=[Markup(self.write(node.children)) for node in self._listed],
            **{name: Markup(value) if isinstance(value, str) else value for name, value in fields.items()},
        )

    def _running_head(self) -> str:
        """The content of a CSS string, in which nothing of a user's text is left to act."""
        page, words = self.document.page, self.words
        blanks = {"name": page.name or "_" * 32, "student": page.student or "_" * 14}
        owner = "\u2003".join(f"{words[label]}{self.colon} {text}" for label, text in blanks.items())
        version = page.version and filled(words["version"], code=page.version)
        return "".join(f"\\{ord(char):06x}" for char in one_line(f"{owner}\u2003{version}"))

    def escape(self, text: str) -> str:
        if self.style.maths == "tex":
            # MathJax looks for its delimiters within one run of text, so an element keeps them apart.
            return escape(text).replace("\\", "<span>\\</span>").replace("$", "<span>$</span>")
        return escape(text)

    def write(self, nodes: Iterable[Node], separator: str = "") -> str:
        html = super().write(nodes, separator)
        # Blocks have a separator, and what is in them has been through here.
        is_done = separator or "</math>" not in html
        return html if is_done else _AFTER_MATHS.sub(lambda found: f"</math>{found[1]}</span>", html)

    def blocks(self, nodes: tuple[Node, ...]) -> str:
        return self.write(nodes, "\n")

    def unwrapped(self, nodes: tuple[Node, ...]) -> str:
        alone = len(nodes) == 1 and nodes[0].kind == "paragraph"
        return self.write(nodes[0].children) if alone else self.blocks(nodes)

    def _marks(self, node: Node) -> str:
        return f'<span class="marks">{self.marks(node)}</span>' if node.text else ""

    def problem(self, node: Node) -> str:
        kind = "problem"
        if self.document.page.exam:
            kind = (
                "exam-problem long" if exam_lines(node, self.room(node)) > _SHORT_PROBLEM else "exam-problem"
            )
        return f'<section class="{kind}">\n{self.blocks(node.children)}\n</section>'

    def part(self, node: Node) -> str:
        room = f'<div class="room" style="--lines:{self.room(node)}"></div>' if self.room(node) else ""
        field = next(self._fields, "")
        paper = ' class="on-paper"' if field else ""
        text = f"<div{paper}>{self.blocks(node.children)}</div>"
        part = f'<div class="part">{text}{field}{self._marks(node)}</div>{room}'
        if not self.document.page.exam:
            return part
        box = f'<div class="box" style="--lines:{node.box}">{self.plain(self.words["answer"])}</div>'
        return f'<div class="exam-part">{part}{box if node.box else ""}</div>'

    def step(self, node: Node) -> str:
        title, body = self.title(node.children[0]), self.blocks(node.children[1:])
        if self.style.fold_steps:
            return f'<details class="step"><summary>{title}</summary>\n{body}\n</details>'
        style = ' style="margin-top:1.2em"' if self.style.inline_styles else ""
        return f"<h4{style}>{title}</h4>\n{body}"

    def heading(self, node: Node) -> str:
        marks = node.text and " " + self._marks(node)
        target = next((f' id="section-{at}"' for at, one in enumerate(self._listed, 1) if one is node), "")
        return f"<h{node.number}{target}>{self.write(node.children)}{marks}</h{node.number}>"

    def paragraph(self, node: Node) -> str:
        return f"<p>{self.write(node.children)}</p>"

    def bullets(self, node: Node) -> str:
        return f"<ul>{self.write(node.children)}</ul>"

    def choices(self, node: Node) -> str:
        return f'<ul class="choices">{self.write(node.children)}</ul>'

    def long_choices(self, node: Node) -> str:
        return f'<ul class="long-choices">{self.write(node.children)}</ul>'

    def beside(self, node: Node) -> str:
        figure, text = self.figure(node.children[0]), self.blocks(node.children[1:])
        return f'<div class="beside"><div>{text}</div>{figure}</div>'

    def numbers(self, node: Node) -> str:
        return f'<ol start="{node.number}">{self.write(node.children)}</ol>'

    def item(self, node: Node) -> str:
        return f"<li>{self.unwrapped(node.children)}</li>"

    def quote(self, node: Node) -> str:
        return f"<blockquote>{self.blocks(node.children)}</blockquote>"

    def table(self, node: Node) -> str:
        header, *rows = node.children
        body = "".join(self._row(row, "td") for row in rows)
        style = ' style="border-collapse:collapse;margin:0.5em 0"' if self.style.inline_styles else ""
        head = self._row(header, "th", ' scope="col"')
        return f'<div class="wide"><table{style}><thead>{head}</thead><tbody>{body}</tbody></table></div>'

    def _row(self, row: Node, tag: str, scope: str = "") -> str:
        style = ";padding:0.2em 0.8em;border:1px solid #999" if self.style.inline_styles else ""
        cells = (
            f'<{tag}{scope} style="text-align:{cell.text or "left"}{style}">'
            f"{self.write(cell.children)}</{tag}>"
            for cell in row.children
        )
        return f"<tr>{''.join(cells)}</tr>"

    def figures(self, node: Node) -> str:
        return f'<p class="figures">{self.write(node.children, " ")}</p>'

    def figure(self, node: Node) -> str:
        figure = self.shown(node)
        width = f' width="{figure.width}"' if figure.width else ""
        return f'<img src="{escape(self.style.address(figure))}" alt="{escape(figure.alt)}"{width}>'

    def display(self, node: Node) -> str:
        if self.style.maths == "tex":
            return rf"<p>\[{escape(' '.join(node.text.split()), quote=False)}\]</p>"
        return _display(node.text, may_wrap=not self.style.inline_styles)

    def maths(self, node: Node) -> str:
        if self.style.maths == "tex":
            return rf"\({escape(' '.join(node.text.split()), quote=False)}\)"
        return _in_sentence(node.text)

    def strong(self, node: Node) -> str:
        return f"<strong>{self.write(node.children)}</strong>"

    def emphasis(self, node: Node) -> str:
        return f"<em>{self.write(node.children)}</em>"

    def link(self, node: Node) -> str:
        return f'<a href="{escape(node.text)}">{self.write(node.children)}</a>'

    def code(self, node: Node) -> str:
        return f"<code>{escape(node.text)}</code>"

    def code_block(self, node: Node) -> str:
        return f'<pre class="wide">{escape(node.text)}</pre>'

    def line_break(self, node: Node) -> str:
        return "<br>"

    def rule(self, node: Node) -> str:
        return "<hr>"


# The variants of a problem share many of their formulas.
@lru_cache(maxsize=2048)
def _display(tex: str, may_wrap: bool) -> str:
    """Only page/content.css sets the sides in a row again, and hides the form that is not needed."""
    whole = mathml_tree(tex, True)
    ems, shown = formula_ems(whole), mathml(tex, True)
    is_long = may_wrap and ems > LONGEST_DISPLAY_EMS
    if is_long and (sides := sides_of(whole))[1:]:
        ems, shown = max(map(formula_ems, sides)), "".join(map(serialized, sides))
    lines = narrow_lines(whole) if is_long else []
    if not lines:
        return f'<div class="wide" style="--ems:{ems:.0f}">{shown}</div>'
    narrow = "".join(f"<div>{''.join(map(serialized, line))}</div>" for line in lines)
    narrow_ems = max(formula_ems(piece) for line in lines for piece in line)
    return (
        f'<div class="wide unbroken" style="--ems:{ems:.0f}">{shown}</div>'
        f'<div class="wide broken" style="--ems:{narrow_ems:.0f}">{narrow}</div>'
    )


@lru_cache(maxsize=2048)
def _in_sentence(tex: str) -> str:
    return "<wbr>".join(f'<span class="maths">{piece}</span>' for piece in pieces_of(tex))
