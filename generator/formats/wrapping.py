"""Where a long formula may break in a browser, which never breaks one by itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape
from itertools import zip_longest
from xml.etree.ElementTree import Element

from pcagen.generator.formats.extent import formula_ems
from pcagen.generator.formats.mathml import mathml, mathml_tree

_LONGEST_PIECE_EMS = 12
LONGEST_DISPLAY_EMS = 20
# What fits in a solution on a phone of 360 pixels, as `formula_ems` counts.
_PHONE_EMS = 22
_RELATIONS = ("=", "≈", "≠", "<", ">", "≤", "≥")
_SIGNS = ("+", "−", "±")


def serialized(element: Element) -> str:
    """ElementTree's own writer takes several times as long, since it looks for namespaces."""
    opening, closing = _frame(element.tag, element.text, *element.items())
    if not len(element):
        return opening + closing
    return opening + "".join([serialized(child) for child in element]) + closing


@lru_cache(maxsize=2048)
def _frame(tag: str, text: str | None, *attributes: tuple[str, str]) -> tuple[str, str]:
    """What stands before an element's children, and what after them."""
    listed = "".join(f' {name}="{escape(value)}"' for name, value in attributes)
    return f"<{tag}{listed}>{escape(text or '', False)}", f"</{tag}>"


def sides_of(whole: Element) -> list[Element]:
    """A long display, cut before its equals signs, so that a phone can put each side on a line of its own."""
    sides, relations = [Element("math", whole.attrib)], 0
    for element in whole:
        if element.tag == "mo" and element.text in ("=", "≈"):
            relations += 1
            if relations > 1:
                sides.append(Element("math", whole.attrib))
        sides[-1].append(element)
    return sides


def narrow_lines(whole: Element) -> list[list[Element]]:
    """For a phone: each line of a display, as pieces between which it may wrap. Empty if the whole fits.

    The pieces are made of the elements of `whole`, which this changes.
    """
    if _width(whole) <= _PHONE_EMS:
        return []
    is_stacked = [element.tag for element in whole] == ["mtable"]
    lines: list[list[Element]] = []
    for row in whole[0] if is_stacked else [[whole]]:
        elements = [element for cell in row for element in cell]
        # A row that begins with a relation goes on from the row above.
        if lines and elements and _is_relation(elements[0]):
            lines[-1] += elements
        else:
            lines.append(elements)
    widths = {element: _width_of_one(element) for line in lines for element in line}
    pieces = (_pieces(line, widths) for line in lines if line)
    return [[_holding("math", piece, **whole.attrib) for piece in line] for line in pieces]


def _width(*elements: Element) -> float:
    """Unlike `formula_ems`, this does not count a tall table as wide."""
    return sum(map(_width_of_one, elements))


def _width_of_one(element: Element) -> float:
    if element.tag == "mtable":
        columns = zip_longest(*element, fillvalue=Element("mtd"))
        return sum(1 + max(map(_width_of_one, column)) for column in columns)
    if element.tag in ("math", "mrow", "mtd"):
        return sum(map(_width_of_one, element))
    return formula_ems(element)


def _holding(tag: str, elements: Iterable[Element], **attributes: str) -> Element:
    holder = Element(tag, attributes)
    holder.extend(elements)
    return holder


def _is_relation(element: Element) -> bool:
    return element.tag == "mo" and element.text in _RELATIONS


def _is_sign(element: Element) -> bool:
    """A minus that belongs to a number has its spacing taken away."""
    return element.tag == "mo" and element.text in _SIGNS and "lspace" not in element.attrib


def _is_factor(element: Element) -> bool:
    return element.tag == "mrow" or element.text == "("


def _cut(elements: Sequence[Element], starts_piece: Callable[[Element], bool]) -> list[list[Element]]:
    """Nothing is cut inside round brackets, or straight after an operator. Square ones hold long sums."""
    pieces: list[list[Element]] = [[]]
    depth = 0
    for element in elements:
        last = pieces[-1][-1] if pieces[-1] else None
        if (
            last is not None
            and not depth
            and starts_piece(element)
            and not (_is_relation(last) or _is_sign(last))
        ):
            pieces.append([])
        pieces[-1].append(element)
        # The bracket of (a + b)² is inside the power.
        sign = element[0].text if element.tag in ("msup", "msub", "msubsup") else element.text
        depth += (sign == "(") - (sign == ")")
    for first, *_ in pieces[1:]:
        if _is_sign(first):
            first.set("form", "infix")
    return pieces


def _is_gap(element: Element) -> bool:
    return element.get("width") in ("1em", "2em")


def _pieces(
    elements: list[Element],
    widths: Mapping[Element, float],
    cuts: Sequence[Callable[[Element], bool]] = (_is_gap, _is_relation, _is_sign, _is_factor),
) -> list[list[Element]]:
    """A formula is cut between its equations, then at relations, sums and products, while it is too wide."""
    if sum(map(widths.__getitem__, elements)) <= _PHONE_EMS:
        return [elements]
    for tried, starts_piece in enumerate(cuts, 1):
        if len(parts := _cut(elements, starts_piece)) > 1:
            return [piece for part in parts for piece in _pieces(part, widths, cuts[tried:])]
    for element in elements:
        _fold(element, _PHONE_EMS - min(_width(*elements) - _width(element), 4))
    return [elements]


def _fold(element: Element, room: float) -> None:
    """A long sum in a fraction, a root or a matrix cannot wrap, so it is set on several lines."""
    if _width(element) <= room:
        return
    terms = _cut(list(element), _is_sign) if element.tag in ("mrow", "msqrt", "mtd") else []
    if len(terms) < 2:
        for child in element:
            _fold(child, room / len(element) if element.tag == "mtr" else room - 0.6)
        return
    rows = [terms[0]]
    for term in terms[1:]:
        if _width(*rows[-1], *term) <= room - 1:
            rows[-1] += term
        else:
            rows.append(term)
    element[:] = [
        _holding("mtable", (_holding("mtr", [_holding("mtd", row)]) for row in rows), **{"class": "folded"})
    ]


def pieces_of(tex: str) -> Iterator[str]:
    """A long formula within a sentence, cut after its equals signs, commas and the signs of its sums."""
    piece, ems = "", 0.0
    *elements, last = list(mathml_tree(tex, False)) or [Element("mrow")]
    if sum(map(formula_ems, elements)) <= _LONGEST_PIECE_EMS:
        yield mathml(tex, False)
        return
    for element in elements:
        piece += serialized(element)
        ems += formula_ems(element)
        is_sign = element.tag == "mo" and not element.attrib
        if is_sign and (
            element.text in ("=", "≈") or (element.text in (",", *_SIGNS) and ems > _LONGEST_PIECE_EMS)
        ):
            yield f"<math>{piece}</math>"
            piece, ems = "", 0
    yield f"<math>{piece}{serialized(last)}</math>"
