"""Quick bounds on sizes. Measuring doubles typst's time, so a layout measures only what might not fit."""

from functools import lru_cache
from itertools import zip_longest
from xml.etree.ElementTree import Element

from pcagen.generator.formats.tree import Node

_CHARACTERS_IN_A_LINE = 55
_FIGURE_LINES = 20
# In the font of a PDF: each sign alone, and with the space that it has between two terms.
_SIGN_EMS = {"(": (0.39, 0.39), ")": (0.39, 0.39), "/": (0.5, 0.5), ",": (0.45, 0.45), "⋅": (0.28, 0.73)}
_SIGN_EMS |= {"+": (0.78, 1.23), "−": (0.78, 1.23), "=": (1.34, 1.34)}


def formula_ems(element: Element) -> float:
    """No less than the width of some MathML, nor than half its height."""
    text = element.text or ""
    match element.tag:
        case "mn":
            return 0.6 * len(text)
        case "mspace":
            return max(0.4, float(element.get("width", "0").rstrip("emxpt")))
        case "mfrac":
            return 0.4 + max(map(formula_ems, element))
        case "mtable":
            columns: dict[int, float] = {}
            for row in element:
                for index, cell in enumerate(row):
                    columns[index] = max(columns.get(index, 0), formula_ems(cell))
            return max(sum(columns.values()) + len(columns), 2 * len(element))
    if len(element):
        return sum(map(formula_ems, element)) + (element.tag in ("msqrt", "mroot", "menclose"))
    return len(text) * (0.55 if text in "()[]," else 1.35 if element.tag == "mo" else 0.9)


def printed_ems(element: Element) -> float:
    """A closer bound, which holds only in a PDF. It knows what a line of arithmetic is made of."""
    tag, text = element.tag, element.text or ""
    if tag == "mn":
        return 0.5 * len(text)
    if tag == "mo" and text in _SIGN_EMS and element.get("stretchy") == ("false" if text in "()" else None):
        return _SIGN_EMS[text][element.get("lspace") != "0"]
    if tag in ("math", "mrow", "mtd"):
        return sum(map(printed_ems, element))
    if tag in ("msub", "msup", "msubsup"):
        return printed_ems(element[0]) + 0.06 + 0.82 * max(map(printed_ems, element[1:]))
    if tag == "mfrac":
        return 0.2 + max(map(printed_ems, element))
    if tag == "mtable" and element.get("displaystyle") == "true":
        columns = zip_longest(*element, fillvalue=Element("mtd"))
        widths = [max(map(printed_ems, column)) for column in columns]
        return max(sum(widths) + max(0, len(widths) - 2), 2 * len(element))
    return formula_ems(element)


def table_ems(table: Node) -> float:
    columns = zip(*(row.children for row in table.children), strict=True)
    return sum(1.4 + max(cell.length for cell in column) for column in columns)


# The sheets of a class have most of their parts in common.
@lru_cache(maxsize=512)
def lines(node: Node) -> float:
    """Roughly the height of a block in lines of text, without its room to work."""
    match node.kind:
        case "paragraph" | "heading" | "row":
            stacked = sum(inner.text.count("\\\\") for inner in node.walk())
            return 1.4 + node.length // _CHARACTERS_IN_A_LINE + stacked
        case "display":
            return 3 * (1 + node.text.count("\\\\"))
        case "figure":
            return _FIGURE_LINES
        case "beside":
            return max(_FIGURE_LINES, sum(map(lines, node.children[1:])))
    return node.text.count("\n") + sum(map(lines, node.children))


def exam_lines(problem: Node, room: int) -> int:
    """Roughly its whole height on an exam, in lines of room. Each holds about two lines of text."""
    return round(lines(problem) / 2) + room + sum(part.box for part in problem.children)
