"""LaTeX for pdflatex, with only the packages of a basic TeX Live. The layout is page/page.tex.j2."""

import re
import unicodedata
from itertools import groupby

from pcagen.generator.formats import typesetter
from pcagen.generator.formats.document import Document
from pcagen.generator.formats.extent import exam_lines
from pcagen.generator.formats.mathml import mathml
from pcagen.generator.formats.tree import Node
from pcagen.generator.formats.typst_maths import literal
from pcagen.generator.formats.writer import Writer, holds_prose, kept_with_next
from pcagen.templates.environment import Wording

_SYMBOLS = {"−": "-", "≤": r"\le", "≥": r"\ge", "≈": r"\approx", "≠": r"\ne", "λ": r"\lambda", "σ": r"\sigma"}
_ESCAPES = str.maketrans(
    {mark: "\\" + mark for mark in "#$%&_{}"}
    | {mark: f"{{{mark}}}" for mark in "[]*<>"}
    | {symbol: rf"\ensuremath{{{tex}}}" for symbol, tex in _SYMBOLS.items()}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"`": r"\textasciigrave{}", '"': r"\textquotedbl{}"}
)
_LIGATURES = re.compile(r"([-,'])(?=\1)")
# What pdflatex sets with the T1 and TS1 encodings: nearly all of Latin-1 and Latin Extended-A.
_FOREIGN = re.compile(f"[^\\s -~\xa0-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț–—‘’‚“”„†•…‰€™{''.join(_SYMBOLS)}]")
_ROWS_IN_A_BLOCK = 30
_CHARACTERS_IN_A_PICTURE = 16


class LatexWriter(Writer):
    def __init__(self, document: Document, wording: Wording, stem: str) -> None:
        super().__init__(document, wording)
        self._stem = stem
        self._phrases: dict[str, int] = {}
        # File name → Typst source, for the figures and for the words that pdflatex has no letters for.
        self.pictures: dict[str, str] = {}
        self.left_out = False

    def source(self) -> str:
        phrases = f"{self._stem}-figures/words.pdf"
        source = self.wording.render(
            "page/page.tex.j2",
            body=self.blocks(self.nodes),
            page_number="".join(self.page_number(r"\thepage{}", r"\lastpage{}")),
            words_file=phrases,
            language=re.sub(r"(?s)[^A-Za-z].*", "", self.words["language"]),
            **self.heading_fields(),
        )
        if self._phrases:
            self.pictures[phrases] = self.wording.render("page/words.typ") + "#pagebreak()".join(
                f"#{literal(phrase)};" for phrase in self._phrases
            )
        return source

    def escape(self, text: str) -> str:
        if not _FOREIGN.search(text):
            return _LIGATURES.sub(r"\1{}", text.translate(_ESCAPES))
        pieces: list[str] = []
        # Words that run from right to left stay together, or they would come out in the wrong order.
        for backwards, words in groupby(text.split(" "), _runs_backwards):
            run = list(words)
            pieces += [self._pictured(" ".join(run))] if backwards else map(self._word, run)
        return " ".join(pieces)

    def _word(self, word: str) -> str:
        if not _FOREIGN.search(word):
            return self.escape(word)
        # Chinese and Japanese have no spaces at which a line could break.
        size = _CHARACTERS_IN_A_PICTURE if unicodedata.east_asian_width(word[0]) == "W" else len(word)
        return r"\allowbreak".join(self._pictured(word[at : at + size]) for at in range(0, len(word), size))

    def _pictured(self, phrase: str) -> str:
        if not typesetter.available():
            self.left_out = True
            return self.escape(re.sub("[^ -~]", lambda found: typesetter.code_point(found[0]), phrase))
        page = self._phrases.setdefault(phrase, len(self._phrases) + 1)
        return rf"\foreign{{{page}}}{{{phrase.translate(_ESCAPES)}}}"

    def blocks(self, nodes: tuple[Node, ...]) -> str:
        return "\n\n".join(self.write([node]) + "\n\\keep" * kept for node, kept in kept_with_next(nodes))

    def _environment(self, name: str, arguments: str, nodes: tuple[Node, ...]) -> str:
        return f"\\begin{{{name}}}{arguments}\n{self.blocks(nodes)}\n\\end{{{name}}}"

    def problem(self, node: Node) -> str:
        if self.document.page.exam:
            return self._environment("examproblem", f"{{{exam_lines(node, self.room(node))}}}", node.children)
        return self._environment("problem", f"{{{self.room(node)}}}", node.children)

    def part(self, node: Node) -> str:
        if self.document.page.exam:
            arguments = f"{{{self.marks(node)}}}{{{self.room(node)}}}{{{node.box}}}"
            return self._environment("examquestion", arguments, node.children)
        return self._environment("question", f"{{{self.marks(node)}}}{{{self.room(node)}}}", node.children)

    def step(self, node: Node) -> str:
        return f"\\step{{{self.title(node.children[0])}}}\n{self.blocks(node.children[1:])}"

    def heading(self, node: Node) -> str:
        if node.number > 2:
            return rf"\step{{{self.write(node.children)}}}"
        return rf"\titled{{{self.write(node.children)}}}{{{self.marks(node)}}}"

    def paragraph(self, node: Node) -> str:
        return self.write(node.children)

    def bullets(self, node: Node) -> str:
        return self._environment("itemize", r"\tight", node.children)

    def choices(self, node: Node) -> str:
        return "\n".join(rf"\choice{{{self.blocks(item.children)}}}" for item in node.children)

    def long_choices(self, node: Node) -> str:
        return self._environment("itemize", r"\tight\circles", node.children)

    def beside(self, node: Node) -> str:
        return self._environment("beside", f"{{{self.figure(node.children[0])}}}", node.children[1:])

    def numbers(self, node: Node) -> str:
        items = (
            rf"\item[{n}.] {self.blocks(item.children)}" for n, item in enumerate(node.children, node.number)
        )
        return "\n".join((r"\begin{itemize}\tight", *items, r"\end{itemize}"))

    def item(self, node: Node) -> str:
        return rf"\item {self.blocks(node.children)}"

    def quote(self, node: Node) -> str:
        return self._environment("quote", "", node.children)

    def table(self, node: Node) -> str:
        """A long table is cut into blocks, between which the page can break."""
        header, *rows = node.children
        prose = [holds_prose(column) for column in zip(*(row.children for row in rows), strict=True)]
        width = min(0.6, (1 - 0.1 * prose.count(False)) / max(1, prose.count(True)))
        columns = "".join(
            f"P{{{max(width, 0.2):.2f}\\linewidth}}" if wraps else cell.text[:1] or "l"
            for cell, wraps in zip(header.children, prose or [False] * len(header.children), strict=True)
        )
        size = _ROWS_IN_A_BLOCK // 2 if any(prose) else _ROWS_IN_A_BLOCK
        return "\\nopagebreak\n" + "\n\n".join(
            f"\\ruled{{{columns}}}{{{self.row(header)}}}{{%\n{self.write(rows[at : at + size])}}}"
            for at in range(0, len(rows) or 1, size)
        )

    def row(self, node: Node) -> str:
        cells = " & ".join(self.write(cell.children) for cell in node.children)
        # Without a gap, the brackets of matrices in neighbouring rows would touch.
        return cells + (r" \\ \addlinespace[3pt]" if r"\begin{" in cells else r" \\") + "\n"

    def figures(self, node: Node) -> str:
        return "\\figures{" + self.write(node.children, "\\figuregap\n") + "}"

    def figure(self, node: Node) -> str:
        figure = self.shown(node)
        if not typesetter.available():
            self.left_out = True
            return rf"\fbox{{\parbox{{6cm}}{{{self.plain(figure.alt)}}}}}"
        path = f"{self._stem}-figures/{figure.name.removesuffix('.svg')}.pdf"
        self.pictures[path] = typesetter.svg_source(figure.svg)
        return rf"\includegraphics{{{path}}}"

    def _formula(self, node: Node) -> str:
        # Refuses a slip in a teacher's formula now, by name, rather than in pdflatex's log.
        mathml(node.text, node.kind == "display")
        source = "\n".join(filter(str.strip, node.text.splitlines()))
        return re.sub(
            r"(?<=\\text\{)[^{}\\]*[^\0-~][^{}\\]*(?=\})", lambda text: self.escape(text[0]), source
        )

    def display(self, node: Node) -> str:
        return f"\\formula{{{self._formula(node)}}}"

    def maths(self, node: Node) -> str:
        source = f"${self._formula(node)}$"
        return rf"\fitted{{{source}}}" if r"\begin" in source or r"\left" in source else source

    def strong(self, node: Node) -> str:
        return rf"\textbf{{{self.write(node.children)}}}"

    def emphasis(self, node: Node) -> str:
        return rf"\emph{{{self.write(node.children)}}}"

    def link(self, node: Node) -> str:
        label, address = self.write(node.children), self.plain(node.text)
        return label if label == address else rf"{label} (\texttt{{{address}}})"

    def code(self, node: Node) -> str:
        return rf"\texttt{{{self.plain(node.text)}}}"

    def code_block(self, node: Node) -> str:
        lines = (self.plain(line).replace(" ", "~") for line in node.text.splitlines())
        return "{\\ttfamily " + "\\\\\n".join(rf"\mbox{{}}{line}" for line in lines) + "\\par}"

    def line_break(self, node: Node) -> str:
        return "\\newline\n"

    def rule(self, node: Node) -> str:
        return r"\noindent\rule{\linewidth}{0.4pt}"


def _runs_backwards(word: str) -> bool:
    return any(unicodedata.bidirectional(char) in ("R", "AL") for char in word)
