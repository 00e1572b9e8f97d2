"""Splits plainly spelt text into tokens."""

import re
from typing import NamedTuple

from pcagen.checker.notation.errors import NotationError
from pcagen.checker.support.errors import quoted


class Token(NamedTuple):
    # "number", "name", "label", "end", or the symbol itself.
    kind: str
    text: str
    after_space: bool


_TOKEN = re.compile(
    r"""(?P<space>\ *+)(?:
      (?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)
    | (?P<label>[^\W\d_]{1,20}+
        (?:\ ?_?[{(\[]?[0-9]{1,2}(?:,[0-9])?[})\]]?  # λ1, u_{2}
         | _\{?[a-z]{1,12}\}?                         # X_c
         | \ ?\([^\W\d]\w{0,12}\)                     # det(C)
        )?+(?:\^\(?2\)?)?+)
      \ ?[=:]
    | (?P<name>[xXzZ]_?\{[0-9]+\}|[xXzZI]_?[0-9]{1,2}|(?:float|int)(?:32|64)|[^\W\d_]+)
    | (?P<symbol>[-+*/^%=,;&()\[\]{}√±\n])
    | (?P<stray>.)
    )""",
    re.VERBOSE | re.DOTALL,
)
_OPERATORS = frozenset("-+*/^√")
_FUNCTION = r"(?i)sqrt|root|frac"


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    while found := _TOKEN.match(text, position):
        kind = found.lastgroup or ""
        word, position = found[kind], found.end()
        if kind == "stray":
            if word == " ":
                break
            raise NotationError("stray_character", text=quoted(word))
        if kind == "label" and (function := re.match(_FUNCTION, word)):
            # "sqrt(5) = 2.236" begins with a value, not with a label.
            kind, word, position = "name", function[0], found.start(kind) + function.end()
        token = Token(word if kind == "symbol" else kind, word, bool(found["space"]))
        # A line break after an operator, a comma or a label only continues the line.
        if token.kind != "\n" or (tokens and tokens[-1].kind not in (*_OPERATORS, ",", "=", "label")):
            tokens.append(token)
    return [*tokens, Token("end", "", False)]
