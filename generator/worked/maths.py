"""LaTeX that knows roughly how wide it is and whether it is rounded, so that equations lay themselves out."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pcagen.templates.escaping import Tex

Item = TypeVar("Item")

# Widths are in em. The text block of an A4 page is a little over 40 wide.
LINE = 38.0
# What is left of a line beside a short left-hand side.
ROOM = 31.0
RELATION = 1.4
# A list longer than this is shown by its first items and its last.
LONGEST = 10

_BREAK = r" \\ &\quad {}"
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|[_^]\{[^{}]*\}|[_^].|.")
_SILENT = r"{ } \left \right \mathbf \mathrm \bar \hat \operatorname \boldsymbol"
_WIDTHS = {
    **dict.fromkeys([" ", *_SILENT.split()], 0.0),
    **dict.fromkeys("0123456789/", 0.5),
    **dict.fromkeys(["+", "-", r"\pm", r"\times"], 1.25),
    **dict.fromkeys(["=", "<", ">", r"\approx", r"\to", r"\cdots", r"\det"], 1.5),
    **dict.fromkeys("()[],", 0.42),
    ".": 0.3,
    r"\quad": 1.0,
    r"\qquad": 2.0,
    r"\sqrt": 0.9,
}


class Maths(Tex):
    __slots__ = ("rounded", "width")

    width: float
    rounded: bool


def _made(tex: str, width: float, rounded: bool) -> Maths:
    maths = Maths(tex)
    maths.width, maths.rounded = width, rounded
    return maths


def _token_width(token: str) -> float:
    if token[0] in "_^":
        return 0.75 * atom(token[1:]).width
    return _WIDTHS.get(token, 0.75)


@lru_cache(maxsize=8192)
def atom(tex: str, rounded: bool = False) -> Maths:
    """Measures maths that stands on one level, with no fraction and no matrix."""
    width = sum(map(_token_width, _TOKEN.findall(tex)))
    # A sign has no space around it.
    return _made(tex, width - 0.45 * tex.startswith("-"), rounded)


def joined(pieces: Iterable[str], separator: str = "") -> Maths:
    parts = tuple(pieces)
    return _measured(separator.join(parts), parts, atom(separator).width * (len(parts) - 1))


def row(*pieces: str) -> Maths:
    return _measured("".join(pieces), pieces, 0.0)


def _measured(tex: str, pieces: Iterable[str], width: float) -> Maths:
    rounded = False
    for piece in pieces:
        part = piece if isinstance(piece, Maths) else atom(piece)
        width += part.width
        rounded |= part.rounded
    return _made(tex, width, rounded)


@lru_cache(maxsize=1024)
def indexed(symbol: str, *indices: int | str) -> Maths:
    """A symbol with a subscript. Whole numbers count from 0, and print counting from 1."""
    labels = [str(index + 1) if isinstance(index, int) else index for index in indices]
    separator = "," if any(len(label) > 1 for label in labels) else ""
    return atom(f"{symbol}_{{{separator.join(labels)}}}")


def over(top: str, bottom: str) -> Maths:
    above, below = row(top), row(bottom)
    if bottom == "1":
        return above
    width = max(above.width, below.width) + 0.3
    return _made(rf"\frac{{{top}}}{{{bottom}}}", width, above.rounded or below.rounded)


def root(inside: str) -> Maths:
    return row(r"\sqrt{", inside, "}")


def shown(count: int, most: int = LONGEST) -> list[int | None]:
    """The positions to show of a list, with None where some are left out."""
    return list(range(count)) if count <= most else [*range(min(4, most - 2)), None, count - 1]


def abridged(item: Callable[[int], Item], count: int, most: int = LONGEST) -> list[Item | None]:
    """The items at the positions that are shown, with None where some are left out."""
    return [None if at is None else item(at) for at in shown(count, most)]


def grid(cells: Sequence[Sequence[Maths]], kind: str = "bmatrix") -> Maths:
    """A matrix. Columns before the last are left out until it fits a line."""
    widths = [max(cell.width for cell in column) + 1 for column in zip(*cells, strict=True)]
    if sum(widths) > ROOM and len(widths) > 2:
        kept = next((n for n in range(len(widths) - 2, 1, -1) if sum(widths[:n]) + widths[-1] < ROOM - 3), 1)
        cells = [[*line[:kept], atom(r"\cdots"), line[-1]] for line in cells]
        widths = [*widths[:kept], 2.5, widths[-1]]
    body = r" \\ ".join(" & ".join(line) for line in cells)
    rounded = any(cell.rounded for line in cells for cell in line)
    return _made(rf"\begin{{{kind}}} {body} \end{{{kind}}}", sum(widths) + 0.5, rounded)


def wrapped(pieces: Sequence[Maths]) -> Maths:
    """A side of an equation, broken between its pieces where it is too long for one line."""
    whole = joined(pieces)
    if whole.width <= ROOM:
        return whole
    lines, width = [""], 0.0
    for piece in pieces:
        if width and width + piece.width > ROOM - 1:
            lines.append("")
            width = 0.0
        lines[-1] += piece
        width += piece.width
    return _made(_BREAK.join(lines), ROOM, whole.rounded)


def fits_in_text(maths: Maths) -> bool:
    """Can it stand in a sentence? A matrix may have three rows."""
    rows = maths.count(r"\\") / max(1, maths.count(r"\begin")) + 1
    return maths.width <= ROOM and rows <= 3 and _BREAK not in maths


class Equation(NamedTuple):
    """left = side = side …, with ≈ on either side of whatever is rounded."""

    left: Maths
    sides: tuple[Maths, ...]
    relation: str = "="

    def links(self, room: float) -> list[Maths]:
        """Each side after its relation. Working too wide to print is left out, but never the result."""
        links, previous = [], self.left
        for side in self.sides:
            if side != previous and (side.width <= room or side is self.sides[-1]):
                rounded = self.relation == "=" and (side.rounded or previous.rounded)
                relation = r"\approx" if rounded else self.relation
                links.append(_made(f"{relation} {side}", side.width + RELATION, side.rounded))
                previous = side
        return links

    @property
    def inline(self) -> Maths:
        return joined([self.left, *self.links(LINE)], " ")


def equation(left: str, *sides: str, relation: str = "=") -> Equation:
    return Equation(row(left), tuple(map(row, sides)), relation)


def display(equations: Iterable[Equation | None]) -> Tex:
    """Equations aligned at their first relation, each broken into lines that fit. None is a gap."""
    listed = list(equations)
    room = LINE - max(one.left.width for one in listed if one)
    lines = []
    for one in listed:
        if one is None:
            lines.append(r"&\;\;\vdots")
            continue
        lines.append(f"{one.left} &")
        width = 0.0
        for link in one.links(max(room - RELATION, ROOM * (room > ROOM))):
            if width and width + link.width > room:
                lines.append("&")
                width = 0.0
            lines[-1] += f" {link}" if width else link
            width += link.width
    if len(lines) == 1 and listed[0] and _BREAK not in lines[0]:
        left = listed[0].left
        return Tex(lines[0].replace(f"{left} &", f"{left} ", 1))
    return Tex("\\begin{aligned}\n" + " \\\\\n".join(lines) + "\n\\end{aligned}")
