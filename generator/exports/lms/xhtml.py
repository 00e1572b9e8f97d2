"""A question's HTML in the subset that QTI 2.1 allows: XHTML without styles, and formulas in MathML 2."""

import re
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element

from pcagen.generator.formats.mathml import mathml_tree
from pcagen.generator.formats.wrapping import serialized

_MATHML = "http://www.w3.org/1998/Math/MathML"
# A backslash of a user's text stands alone in a span, so it opens no formula. Tags are passed over whole.
_FORMULA = re.compile(r"<[^>]*>|\\\((.*?)\\\)|\\\[(.*?)\\\]")
_VOID = re.compile(r"<((?:br|hr|img)\b[^>]*)>")
_STYLE = re.compile(r' (?:style|start)="[^"]*"')
_ALIGNMENT = re.compile(r"text-align: ?(left|right)")


def xhtml(html: str) -> str:
    closed = _STYLE.sub("", _VOID.sub(r"<\1/>", html))
    return _FORMULA.sub(_converted, closed)


def _converted(found: re.Match[str]) -> str:
    inline, display = found.groups()
    return _mathml(unescape(inline or display), not inline) if inline or display else found[0]


@lru_cache(maxsize=2048)
def _mathml(tex: str, display: bool) -> str:
    tree = mathml_tree(tex, display)
    for element in tree.iter():
        _without_style(element)
    tree.set("xmlns", _MATHML)
    return serialized(tree)


def _without_style(element: Element) -> None:
    """Aligned equations say by CSS what MathML 2 says by an attribute."""
    if aligned := _ALIGNMENT.search(element.attrib.pop("style", "")):
        element.set("columnalign", aligned[1])
    if element.tag != "mstyle":
        element.attrib.pop("scriptlevel", "")
