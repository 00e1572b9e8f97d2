"""What the writers of all formats share."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pcagen.checker.support.errors import InputError, quoted
from pcagen.generator.formats.document import Document, Figure
from pcagen.generator.formats.localized import localized
from pcagen.generator.formats.tree import Node, parse
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import ENGLISH, filled, one_line

# A table with a longer text than this in its body wraps its lines. Any other is made smaller to fit.
_LONGEST_LABEL = 24
_LINES_ON_A_PAGE = 32


def holds_prose(cells: Iterable[Node]) -> bool:
    return any(sum(len(n.text) for n in cell.walk() if n.kind == "text") > _LONGEST_LABEL for cell in cells)


def kept_with_next(nodes: Sequence[Node]) -> Iterator[tuple[Node, bool]]:
    """Each block, and whether a page must not end after it."""
    for before, node, after in zip((None, *nodes), nodes, (*nodes[1:], None), strict=False):
        if after is not None and before is None and node.kind == "quote":
            # A step's question stays with the start of its working.
            yield node, True
        elif after is None or node.kind not in ("paragraph", "display"):
            yield node, False
        elif after.kind == "paragraph" and after.children[0].kind == "strong":
            # An answer stays with the end of its working.
            yield node, True
        else:
            opens = before is not None and before.kind == "heading" and after.kind == "paragraph"
            yield node, node.kind == "paragraph" and (opens or after.kind in ("display", "table", "figures"))


class Writer:
    """A subclass has one method for each kind of node, named after it, and `escape` for plain text."""

    def __init__(self, document: Document, wording: Wording) -> None:
        self.document = document
        self.wording = wording
        self.words: dict[str, str] = wording.table("page/words.yaml")
        self.colon = wording.phrases.say("language.colon")
        self.nodes = parse(document.markdown)
        if wording.phrases.language != ENGLISH:
            self.nodes = localized(self.nodes, wording)

    def escape(self, text: str) -> str:
        raise NotImplementedError

    def write(self, nodes: Iterable[Node], separator: str = "") -> str:
        return separator.join([getattr(self, node.kind)(node) for node in nodes])

    def plain(self, text: str) -> str:
        return self.escape(one_line(text))

    def text(self, node: Node) -> str:
        return self.plain(node.text)

    def title(self, node: Node) -> str:
        return self.write(node.children)

    def marks(self, node: Node) -> str:
        if not node.text:
            return self.plain("")
        return self.plain(self.wording.phrases.marks("page/words", node.text))

    def room(self, node: Node) -> int:
        """The lines to work in that a part, or all the parts of a problem, ask for."""
        if self.document.page.compact:
            return 0
        return sum(
            min(part.number, _LINES_ON_A_PAGE) for part in (node, *node.children) if part.kind == "part"
        )

    def shown(self, node: Node) -> Figure:
        for figure in self.document.figures:
            if figure.name == node.text:
                return figure
        raise InputError(
            f"A template shows the picture {quoted(node.text)}, which is not one of the problem's figures.",
            "Remove it from the template.",
        )

    def heading_fields(self) -> dict[str, Any]:
        """What a page template prints around the body, escaped. A field that is not set is empty."""
        page = self.document.page
        version = page.version and filled(self.words["version"], code=page.version)
        sheet = page.sheet and filled(self.words["sheet"], code=page.sheet)
        owner = page.name or page.student
        if page.student not in ("", owner):
            owner += f" ({page.student})"
        whose = " · ".join(filter(None, (owner, version)))
        texts = {
            "title": page.title,
            "course": page.course,
            "date": page.date,
            "name": page.name,
            "student": page.student,
            "version": version,
            "owner": owner,
            "sheet": sheet,
            "footer": " · ".join(filter(None, (whose or page.title, sheet))),
            "colon": self.colon,
            "answer_label": self.words["answer"],
            "name_label": self.words["name"],
            "student_label": self.words["student"],
        }
        return {key: self.plain(text) for key, text in texts.items()} | {
            "paper": page.paper,
            "name_line": page.name_line,
            "compact": page.compact,
            "one_page": page.one_page,
            "exam": page.exam and page.name_line,
        }

    def page_number(self, page: str, pages: str) -> list[str]:
        """The pieces of "Page 1 of 3", given the format's own code for the two numbers."""
        pieces = re.split(r"(\{pages?\})", self.words["page"])
        return [{"{page}": page, "{pages}": pages}.get(piece) or self.plain(piece) for piece in pieces]
