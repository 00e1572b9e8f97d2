"""Quick bounds on sizes. Measuring doubles typst's time, so a layout measures only what might not fit."""

from xml.etree.ElementTree import Element

from pcagen.generator.formats.tree import Node

_CHARACTERS_IN_A_LINE = 55
_FIGURE_LINES = 20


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


def table_ems(table: Node) -> float:
    columns = zip(*(row.children for row in table.children), strict=True)
    return sum(1.4 + max(cell.length for cell in column) for column in columns)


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
