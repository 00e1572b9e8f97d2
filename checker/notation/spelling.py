"""Rewrites Unicode, LaTeX and the output of numpy, R and MATLAB in the one spelling that is parsed."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

from pcagen.checker.notation.labels import plain_labels
from pcagen.checker.notation.pasted_tables import without_notes

_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
# These include hats and bars, but not the stroke of ≠.
_ACCENTS = "".join(map(chr, range(0x300, 0x334)))
_SAME_AS = {
    "-": "−–—‐‑‒﹣ー",
    "*": "×·∙⋅∗•✕⨯",
    "/": "÷⁄∕",
    "=": "≈≃≅≐∝≔",
    "[": "⟨〈〈<⎡⎢⎣【〔〖《「",
    "]": "⟩〉〉>⎤⎥⎦】〕〗》」",
    "'": "′’‘",
    '"': "“”„«»",
    "^T": "ᵀᵗ",
    "T": "⊤",
    "||": "‖",
    ", ": "、､",
    ".": "。｡",
    "~": "〜",
    "": "$`\u200b\u200e\u200f\u2060\ufeff\u20d1\u20d7" + _ACCENTS,
}
_CHARACTERS = {ord(char): plain for plain, chars in _SAME_AS.items() for char in chars}
_MATRIX = r"\{(?:[bpBvV]?matrix\*?|smallmatrix|array)\}"

Rule = tuple[str, str | Callable[[re.Match[str]], str]]

_STYLE = (
    r"(?:text(?:bf|it|rm)?|math[a-z]{2,4}|boldsymbol|operatorname|boxed|pmb|b[fm]|rm|bar|vec|(?:wide)?(?:hat|tilde)"
    r"|(?:over|under)line|overrightarrow)(?![a-zA-Z])"
)
_NAME = r"(?!sqrt|root|frac)[^\W\d][\w.]{0,30}+"
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def _r_matrix(call: re.Match[str]) -> str:
    """R fills a matrix column by column, unless told `byrow`."""
    entries, side = call[1].split(","), int(call[3])
    width = side if (call[2] or "").startswith("ncol") else max(1, len(entries) // side)
    if re.search(r"byrow ?= ?T", call[4]):
        rows = [entries[start : start + width] for start in range(0, len(entries), width)]
    else:
        height = max(1, len(entries) // width)
        rows = [entries[start::height] for start in range(height)]
    return "[" + "; ".join(", ".join(row) for row in rows) + "]"


_UNICODE: tuple[Rule, ...] = (
    (rf"(?<![0-9.])0·(?=[0-9])(?!10 ?[\^{_SUPERSCRIPTS}])", "0."),
    (f"⁽([{_SUPERSCRIPTS}])⁾", lambda found: f"_{unicodedata.normalize('NFKC', found[1])}"),
    (r" ?[>≥] ?(?=[λσ])", ", "),
    (f"[{_SUPERSCRIPTS}]+", lambda found: f"^({unicodedata.normalize('NFKC', found[0])})"),
    (
        r"([0-9]{0,9})([¼-¾⅐-⅞])",
        lambda found: f"({found[1] or 0}+{unicodedata.normalize('NFKC', found[2])})",
    ),
)
_LATEX: tuple[Rule, ...] = (
    # A YAML string in double quotes doubles each backslash.
    (r"(?<!\\)\\\\(?=[a-z]{2})", r"\\"),
    (r"\\\\(?:\[[0-9.]{1,5}[a-z]{2}\])?|\\cr\b", ";"),
    (r"\\(?:left|right|[bB]igg?[lr]?|displaystyle)(?![a-z])|\\[,!()\[\]]", ""),
    (r"\\(?:[;: ]|q?quad\b)", " "),
    (rf"\\begin{_MATRIX}(?:\{{[lcr|]+\}})?", "["),
    (rf"\\end{_MATRIX}", "]"),
    (r"(?<=[0-9.])\\overline\{([0-9]{1,6})\}", r"(\1)"),
    # Each pass takes off the innermost of nested styles, as in \hat{\mathbf{e}}.
    *[(rf"\\{_STYLE}\s?\{{((?:[^{{}}\\]|\\(?!{_STYLE})|\{{[^{{}}]*+\}})*+)\}}", r"\1")] * 2,
    (rf"\{{\\{_STYLE}\s?(\\?[a-zA-Z]++)\}}", r"\1"),
    (rf"\\{_STYLE}\s?", ""),
    (r"\\(?:ast|star)(?![a-z])", "*"),
    (r"\\[dtc]?frac\s?([0-9])\s?([0-9])", r"frac{\1}{\2}"),
    (r"\\[dtc]?frac", "frac"),
    (r"\\binom\{([^{}]*)\}\{([^{}]*)\}", r"[\1; \2]"),
    (r"\\(?:cdot|times)(?![a-z])", "*"),
    (r"\\(?:approx|simeq|propto)", "="),
    (r"\\(?:top|intercal|prime)", "T"),
    (r"\\langle", "["),
    (r"\\rangle", "]"),
    (r"\\pm", "±"),
    (r"\\l?dots", "..."),
    (r"\\(?=[a-zA-Z%{}])", ""),
)
_WORDS_AND_SOFTWARE: tuple[Rule, ...] = (
    # In Spain 0'914 is a decimal. 1'750 is left, since in Switzerland it is a thousand and more.
    (r"(?<=(?<![0-9])0)'(?=[0-9])|(?<=[0-9])'(?=[0-9])(?![0-9]{3}(?![0-9]))", "."),
    (r"\A'([^']*)'\Z", r"\1"),
    (r"(?<![)\]}\w])'([^'\n]*)'|\"", r"\1"),
    (r"(?i)\b(?:np|numpy|sp|sympy|math|torch)\.", ""),
    (r", ?dtype ?= ?[\w.]+", ""),
    # MATLAB prints a common factor on a line of its own.
    (r"(?s)1\.0e([-+][0-9]{1,3}) ?\*\s?\n(.*)", r"10^(\1)*[\2]"),
    # R prints row and column numbers.
    (r"\[,[0-9]+\]|(?m:^ ?\[[0-9]+,?\](?= -?[0-9]))", ""),
    (r"\|{1,2}([^\W\d]\w{0,3})\|{1,2}(?= ?=)", r"size(\1)"),
    (r"(?m)^\| ?| ?\|$", ""),
    (r"\|", ", "),
    (r" ?[-+] ?0\.0*j", ""),
    (r"(?<=[0-9])\.\.\.|,? ?\.\.\.(?=[)\]]?\Z)", ""),
    (r"(?<![0-9])([0-9]{1,9}\.[0-9]{0,9})\(([0-9]{1,6})\)", lambda found: found[1] + (found[2] * 12)[:12]),
    (
        r"matrix\(c\(((?:[^()]|\([^()]*+\))*+)\), ?"
        r"(nrow ?= ?|ncol ?= ?)?([1-9][0-9]?)((?:, ?[\w =]{1,20}){0,2})\)",
        _r_matrix,
    ),
    (r"\{,\}", ","),
    # In Germany λ1/2 names both roots of a quadratic.
    (r"\A(λ|[lL]ambda)_?1/2(?= ?=[^±]*(?:±|\+/?-))", r"\1"),
    (r"\*\*", "^"),
    (r"\+/-|\+-(?= ?(?:sqrt|√))|(?<=[0-9)] )\+-(?= )", "±"),
    (r"(?<=[0-9)\]]) ?[xX] ?(?=10 ?\^)", "*"),
    (r"(?<=[0-9])(?:\*\^| ?[eE] ?(?=[-+][0-9]))", "e"),
    (r"(?<=[0-9])e\{([-+]?[0-9]{1,3})\}", r"e\1"),
    (r"(?<=[)\]}]) ?(?:\^ ?[({]?[Tt][)}]?|\.?'|\.?T\b)", ""),
    (r"(?i),? (?:and\b|or (?=λ|lambda))", ","),
    (rf"\A[(\[]{_NAME}(?:, ?{_NAME})+[)\]] ?=", ""),
    (r"(?i) ?per ?cent\b", "%"),
    (r"(?i)(?:\b(?:about|approx(?:imately|\.)?|roughly)(?![a-z])|~=?) ?", "= "),
    # "25/3 (8.33)" and "0.882 (88.2%)" say one value twice.
    (r"(?<=[0-9)%]) \((-?[0-9]{0,9}(?:\.[0-9]{1,20} ?%?| ?%))\)|\(= ?([^()]{1,200})\)", r" = \1\2"),
    (r"(?<=[0-9)%]) \((-?[0-9]{1,9},[0-9]{1,20} ?%|-?0,[0-9]{3,20})\)", r" = \1"),
    (r"(?i) (?:principal )?(?:components?|pcs?)\.?\Z", ""),
    (rf"(?ai)\A(?:{'|'.join(_COUNTS)})\Z", lambda found: str(_COUNTS.index(found[0].lower()) + 1)),
    (r"(?i)([^,;\[ ]{1,60}) \(?(?:twice|repeated|double(?: root)?|multiplicity 2)\)?", r"\1, \1"),
    (r"(?<![0-9])\.\Z|(?<=[.,][0-9])([0-9]{0,40})\.\Z", r"\1"),
)
_PLAIN = re.compile(r"(?:[-0-9\[\], /]|sqrt\([0-9]+\)|\.[0-9])*+")


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def _rewritten(text: str, rules: tuple[Rule, ...]) -> str:
    for pattern, replacement in rules:
        text = _compiled(pattern).sub(replacement, text)
    return text


def _squeezed(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


def plain_spelling(text: str) -> str:
    # Most entries need no rewriting, and compiling the rules would be most of a short run.
    if _PLAIN.fullmatch(text) and not text.startswith("[1] "):
        return text.strip()
    if not text.isascii():
        text = _rewritten(text, _UNICODE).translate(_CHARACTERS)
        text = unicodedata.normalize("NFKD", text)
    text = _squeezed(text.translate(_CHARACTERS))
    if "\\" in text:
        text = _squeezed(_rewritten(text, _LATEX))
    text = without_notes(text)
    return plain_labels(_rewritten(text, _WORDS_AND_SOFTWARE)).strip()
