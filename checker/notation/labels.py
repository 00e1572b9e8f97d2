"""Takes primes and stars off variables, and shortens a formula that only names a value."""

import re

_LETTER = r"[^\W\d_]"
_INDEX = r"(?:_?\{[0-9]{1,2}\}|_?[0-9]{1,2}(?![0-9.]))"
_SYMBOL = rf"(?!sqrt|root|frac){_LETTER}{{1,20}}+{_INDEX}?+"
# A bare star multiplies, unless nothing that it could multiply follows it.
_DECORATION = r"(?:'{1,2}|\^(?:[*T']|[{(][*T'][})])|\*(?= ?(?:[=+,)\]_]|- |\Z)))"
# One side of an equation in which every digit belongs to a symbol, as in e1X or λ1/(λ1 + λ2).
_FORMULA = (
    rf"(?:n ?- ?1|1/(?=\(?n\b)|(?:sqrt|frac)(?=[({{ ]*+{_LETTER})|{_SYMBOL}|_\{{?{_LETTER}++|\^[({{]?2[)}}]?"
    r"|[-+*/(){} ]){2,40}+"
)
# This has no digit of its own, but it is a vector.
_SUM_OF_VARIABLES = rf"(?i)(?:[-+() ]|[xyzijk]{_INDEX}?+(?!\w))++"


def plain_labels(text: str) -> str:
    # Most labels are like "λ1 =", and need none of this.
    if not re.search(r"['xXzZ]|(?:[-+*/^_)}][^=,;]*|[^\W\d]\d?+ ?[^\W\d]\w*+ ?)=", text):
        return text
    text = re.sub(rf"(?<={_LETTER})_\{{(?=[^{{}}]*{_LETTER}[^{{}}]*?[-=])[^{{}}]{{1,12}}\}}(?= ?=)", "", text)
    text = re.sub(rf"(?<![\w.])((?:{_LETTER}++_){{2,5}}+{_LETTER}*+|{_LETTER}++_)(?= ?=)", "f", text)
    # The c of a centered variable, and the divisor of X'X.
    text = re.sub(r"(?<=[xX][0-9])_?c\b", "", text)
    text = re.sub(r"\(?1/[0-9]++\)? ?\*? ?(?=X_?c?(?:'|\^T) ?X_?c? ?=)", "", text)
    text = re.sub(rf"(?<={_LETTER})[\^_]\{{\(([0-9]{{1,2}})\)\}}", r"_\1", text)
    text = re.sub(rf"(?<!{_LETTER})({_SYMBOL}){_DECORATION}", r"\1", text)
    # A variable less its mean has the same weight. The bar of that mean is gone by now.
    text = re.sub(rf"\(([xX]({_INDEX})) ?- ?(?:\1|(?:μ|mu|m|[xX]_?bar)\2)\)", r"(\1)", text)
    return re.sub(rf"(?m)(?:^|(?<=[=,;]))({_FORMULA})(?==)", _shortened, text)


def _shortened(found: re.Match[str]) -> str:
    formula = found[1].strip()
    is_one_name = re.fullmatch(rf"{_SYMBOL}(?:_\{{?\w+\}}?| ?\(\w+\))?(?:\^\(?2\)?)?", formula)
    is_balanced = formula.count("(") == formula.count(")") and formula.count("{") == formula.count("}")
    if not formula or is_one_name or not is_balanced or re.fullmatch(_SUM_OF_VARIABLES, formula):
        return found[0]
    # λ2/(λ1 + λ2) says which share it is. Of λ1 + λ2 nothing is kept.
    subject = re.match(rf"(?:frac\{{|sqrt\()?({_SYMBOL})(?:\^\S{{1,3}})?(?: ?/|\}}\{{|\)?$)", formula)
    return f" {subject[1] if subject else 'f'} "
