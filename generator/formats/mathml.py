"""LaTeX maths as MathML, which HTML shows and from which Typst's maths is made."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError, LatexToMathML

from pcagen.checker.support.errors import InputError, quoted

# The invisible operator between a function and its argument.
APPLY = "\u2061"
_CONVERTER = LatexToMathML(fancy_error=False)
# math-core would print the 2pt of \\[2pt]. Our layouts space the rows themselves.
_ROW_GAP = re.compile(r"(?<=\\\\)\[[\d.]+(?:pt|ex|em|mm)\]")
_DECIMAL_COMMA = re.compile(r"(?<=\d)\{,\}(?=\d)")


def unprintable(tex: str, reason: str) -> InputError:
    return InputError(
        f"The formula {quoted(tex, 60)} cannot be printed: {reason.rstrip('.')}.",
        "Correct it in the template or in symbols.yaml.",
    )


@lru_cache(maxsize=2048)
def mathml(tex: str, display: bool) -> str:
    try:
        if _DECIMAL_COMMA.search(tex) and not re.search(r"\d\.\d", tex):
            # math-core would make two numbers of 0{,}45, and a screen reader would say them so.
            return re.sub(r"(<mn>\d+)\.(?=\d)", r"\1,", mathml(_DECIMAL_COMMA.sub(".", tex), display))
        return _CONVERTER.convert_with_local_state(_ROW_GAP.sub("", tex), displaystyle=display)
    except LatexError as error:
        raise unprintable(tex, str(error)) from error


def mathml_tree(tex: str, display: bool) -> Element:
    # HTML knows these entities, and XML does not.
    return fromstring(mathml(tex, display).replace("&ApplyFunction;", APPLY).replace("&nbsp;", "\xa0"))
