"""LaTeX maths as Typst maths, by way of MathML. What is not known here is refused, never guessed."""

import re
import string
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pcagen.generator.formats.extent import formula_ems, printed_ems
from pcagen.generator.formats.mathml import APPLY, mathml_tree, unprintable

_ESCAPES: dict[int, str] = {ord(mark): "\\" + mark for mark in string.punctuation}
_ESCAPES |= {ord(invisible): "" for invisible in "\u2061\u2062\u2063"}
_ACCENTS = {"¯": "macron", "ˆ": "hat", "˜": "tilde", "˙": "dot", "¨": "dot.double", "→": "arrow", "⃗": "arrow"}
_OVER = {"\u0332": "overline", "⏞": "overbrace"}
_UNDER = {"\u0332": "underline", "⏟": "underbrace"}
_SCRIPTS = {
    "msub": ("br",),
    "msup": ("tr",),
    "msubsup": ("br", "tr"),
    "munder": ("b",),
    "mover": ("t",),
    "munderover": ("b", "t"),
}
_WRAPPERS = {"msqrt": "sqrt({})", "mphantom": "std.hide({})", "mpadded": "{}", "mtd": "{}", "math": "{}"}
_TEXT_STYLES = {"b": "bold", "i": "italic", "code": "mono"}
# Typst spaces operators by TeX's rules itself, so the attributes that only adjust spacing are passed over.
_ATTRIBUTES = {
    *("display", "displaystyle", "scriptlevel", "lspace", "rspace", "form", "stretchy", "symmetric"),
    *("minsize", "maxsize", "movablelimits", "accent", "accentunder", "mathvariant", "notation", "style"),
}
_STYLES = re.compile(r"(?:(?:text-align|justify-items|(?:padding|margin)-\w+|border-(?:top|right)):[^;]*;)*")


class Formula(NamedTuple):
    source: str
    # A bound on its size.
    ems: int
    # For a display of several lines, a closer one. Set side by side, those nearly fill the page.
    printed_ems: float


class _UnknownError(Exception):
    pass


@lru_cache(maxsize=2048)
def typst_maths(tex: str, display: bool) -> Formula:
    root = mathml_tree(tex, display)
    ems = round(formula_ems(root))
    try:
        if display and len(root) == 1 and root[0].tag == "mtable" and root[0].get("displaystyle") == "true":
            source = " \\\n".join(map(_line, root[0]))
            return Formula(source, ems, printed_ems(root))
        return Formula(_converted(root), ems, ems)
    except _UnknownError as error:
        raise unprintable(tex, f"PDF output has no layout for {error}") from error


def literal(text: str) -> str:
    """A Typst string."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _converted(element: Element) -> str:
    return _laid_out(element) if len(element) else _leaf(element.tag, element.text, *element.items())


@lru_cache(maxsize=4096)
def _leaf(tag: str, text: str | None, *attributes: tuple[str, str]) -> str:
    """Formulas are mostly made of the same few signs and numbers."""
    element = Element(tag, dict(attributes))
    element.text = text
    return _laid_out(element)


def _laid_out(element: Element) -> str:
    tag = element.tag
    for name, value in element.items():
        known = _STYLES.fullmatch(value) if name == "style" else name in _ATTRIBUTES or tag == "mspace"
        if not known:
            raise _UnknownError(f"{name}='{value}'")
    if tag in _ELEMENTS:
        return _ELEMENTS[tag](element)
    if tag in _SCRIPTS:
        return _scripted(element)
    if tag in _WRAPPERS:
        return _WRAPPERS[tag].format(_sequence(list(element)))
    raise _UnknownError(f"<{tag}>")


def _line(row: Element) -> str:
    """Each pair of cells is an equation, and Typst leaves no gap between two."""
    cells = [*map(_aligned, row)]
    return " & quad ".join(" & ".join(cells[at : at + 2]) for at in range(0, len(cells), 2))


def _aligned(cell: Element) -> str:
    """As in LaTeX, a sign that carries a sum on to the next line is a binary one."""
    first = next((index for index, child in enumerate(cell) if child.text or len(child)), None)
    if first is not None and cell[first].text in ("+", "−") and "text-align: left" in cell.get("style", ""):
        cell[first].set("form", "infix")
    return _converted(cell)


def _sequence(elements: list[Element]) -> str:
    source = ""
    for piece in filter(None, map(_converted, elements)):
        # Beside a string Typst would print the space.
        source += piece if not source or source[-1] == '"' or piece[0] == '"' else " " + piece
    return source


def _argument(element: Element) -> str:
    return _converted(element) or '""'


def _number(element: Element) -> str:
    return (element.text or "").replace(",", r' class("normal", \,) ')


def _identifier(element: Element) -> str:
    text = element.text or ""
    if len(text) > 1:
        return literal(text)
    symbol = text.translate(_ESCAPES)
    if element.get("mathvariant") == "normal":
        return f"upright({symbol})"
    return symbol if text.isalpha() or not symbol else f'class("normal", {symbol})'


def _operator(element: Element) -> str:
    text = element.text or ""
    symbol = f"op({literal(text)})" if text.isalpha() and len(text) > 1 else text.translate(_ESCAPES)
    if element.get("form") == "infix":
        return f'class("binary", {symbol})'
    if size := element.get("minsize"):
        return f"lr({symbol}, size: #{size})"
    is_plain_bar = text in ("|", "‖") and element.get("stretchy") == "false"
    is_tight_comma = text == "," and element.get("rspace") == "0"
    if is_plain_bar or is_tight_comma:
        role = {"prefix": "opening", "postfix": "closing"}.get(element.get("form", ""), "normal")
        return f'class("{role}", {symbol})'
    return symbol


def _text(element: Element) -> str:
    if not len(element):
        text = (element.text or "").replace("\xa0", " ")
        # After a string, even a blank one, Typst would take a minus sign for a subtraction.
        return f"#h({len(text) / 3:.3f}em);" if text.isspace() else literal(text)
    if len(element) > 1 or element.text or element[0].tag not in _TEXT_STYLES:
        raise _UnknownError("styles within \\text")
    return f"{_TEXT_STYLES[element[0].tag]}({_text(element[0])})"


def _space(element: Element) -> str:
    width = element.get("width") or element.get("style", "").removeprefix("margin-left:").rstrip(";")
    # math-core puts 0.1667em around operator names, where Typst puts its own.
    return f"#h({width});" if width and width != "0.1667em" else ""


def _is_fence(element: Element) -> bool:
    stretches = element.get("stretchy") != "false" and not element.get("minsize")
    return element.tag == "mo" and stretches and (element.text or " ") in "()[]{}|‖⟨⟩⌊⌋⌈⌉\u2063"


def _row(element: Element) -> str:
    children = list(element)
    if len(children) > 1 and children[1].text == APPLY:
        name = children[0]
        return f"op({_argument(name)}) {_sequence(children[2:])}"
    if len(children) > 1 and _is_fence(children[0]) and _is_fence(children[-1]):
        if len(children) == 3 and children[1].tag == "mtable":
            fences = (literal(fence.text or "").replace('"\u2063"', "none") for fence in children[::2])
            return _table(children[1], f"({', '.join(fences)})")
        return f"lr({_sequence(children)})"
    # An empty group can carry a superscript.
    return _styled(element, _sequence(children) or "zws")


def _styled(element: Element, source: str) -> str:
    style = element.get("displaystyle")
    if style is None:
        return source
    size = {"1": "script", "2": "sscript"}.get(element.get("scriptlevel", ""))
    return f"{size or ('display' if style == 'true' else 'inline')}({source})"


def _fraction(element: Element) -> str:
    return _styled(element, f"frac({_argument(element[0])}, {_argument(element[1])})")


def _root(element: Element) -> str:
    return f"root({_argument(element[1])}, {_argument(element[0])})"


def _boxed(element: Element) -> str:
    if element.get("notation") != "box":
        raise _UnknownError(f"notation='{element.get('notation')}'")
    return f"boxed({_sequence(list(element))})"


def _scripted(element: Element) -> str:
    base, mark = _argument(element[0]), element[1].text or ""
    if element.get("accent") or element.get("accentunder"):
        marks = _ACCENTS | _OVER if element.tag == "mover" else _UNDER
        if mark not in marks:
            raise _UnknownError(f"the accent {mark}")
        return f"accent({base}, {marks[mark]})" if mark in _ACCENTS else f"{marks[mark]}({base})"
    places = _SCRIPTS[element.tag]
    scripts = ", ".join(f"{at}: {_argument(part)}" for at, part in zip(places, element[1:], strict=True))
    if places[0] in ("b", "t"):
        base = f"limits({base})"
    return f"attach({base}, {scripts})"


def _table(element: Element, fences: str = "none") -> str:
    cell = "display({})" if element.get("displaystyle") == "true" else "{}"
    rows = "; ".join(", ".join(cell.format(_argument(entry)) for entry in row) for row in element)
    options = f"delim: #{fences}"
    styles = [entry.get("style", "") for entry in element[0]]
    for side in ("left", "right"):
        if all(f"text-align: {side}" in style for style in styles):
            options += f", align: #{side}"
    columns = [f"{n}," for n, style in enumerate(styles[:-1], 1) if "border-right" in style]
    lines = [f"{n}," for n, row in enumerate(element) if n and "border-top" in row[0].get("style", "")]
    if columns or lines:
        options += f", augment: #(vline: ({''.join(columns)}), hline: ({''.join(lines)}))"
    # Without display(), Typst would set a matrix within a sentence in the size of a subscript.
    return f"display(mat({options}, {rows}))"


_ELEMENTS = {
    "mn": _number,
    "mi": _identifier,
    "mo": _operator,
    "mtext": _text,
    "mspace": _space,
    "mrow": _row,
    "mfrac": _fraction,
    "mroot": _root,
    "menclose": _boxed,
    "mtable": _table,
}
