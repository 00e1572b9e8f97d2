"""Typed maths. `read` tries each convention, and lets the expected shape settle which was meant."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from pcagen.checker.notation import number, values
from pcagen.checker.notation.errors import AmbiguousError, NotationError
from pcagen.checker.notation.number import Numeral
from pcagen.checker.notation.own_words import in_english
from pcagen.checker.notation.parser import Convention, parse
from pcagen.checker.notation.pasted_tables import table_readings
from pcagen.checker.notation.plain_lists import plain_numbers
from pcagen.checker.notation.polynomial import coefficients_in
from pcagen.checker.notation.spelling import plain_spelling
from pcagen.checker.notation.values import Value
from pcagen.checker.support import limits
from pcagen.checker.support.errors import quoted
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import phrasebook

_NUMBER = r"[0-9]++(?:\.[0-9]++)?+"
_BETWEEN_NUMBERS = r"(?:\s*+(?:[-−+*/.,;()\[\]eE]|sqrt)){0,12}+\s*+"
# Where the sheet has decimal commas, these show that an entry has them too: a semicolon between entries, a
# percentage such as 99,2 %, or one comma and no brackets. Two shares of 99 and 2 would fit as well.
_SURELY_DECIMAL = r";|[0-9],[0-9]+ ?%|\A[^,()\[\]]*,[^,()\[\]]*\Z"
_TIGHT_COMMA = r"(?<=[0-9]),(?=[0-9])"
# What stands alone in brackets after a factor is a pair, as in 1/sqrt(5) (2,1).
_PAIR_AFTER_A_FACTOR = r"(?:(?<=[0-9)] \()|(?<=[0-9)] \(-))[0-9]+,[0-9]+\)"
_DECIMAL_COMMA = rf"(?<![\w,])(?!{_PAIR_AFTER_A_FACTOR})([0-9]+),([0-9]+)(?![0-9]|,[0-9])"
_THOUSANDS = r"(?<![\w.])(?<![0-9],)[1-9][0-9]{0,2}(?:,[0-9]{3})++(?![0-9]|,[0-9])"
_POINTS_AND_COMMA = r"(?<![\w.,])[1-9][0-9]{0,2}(?:\.[0-9]{3})++,[0-9]++(?![.,][0-9])"


@frozen
class Typed:
    """The numbers of one entry, row by row."""

    numbers: tuple[Numeral, ...]
    shape: tuple[int, ...]

    @property
    def extent(self) -> tuple[int, ...]:
        """The shape, with a row, a column and a plain list all alike."""
        return tuple(size for size in self.shape if size != 1)

    def __str__(self) -> str:
        shown = [f"{float(entry.value):.6g}" for entry in self.numbers]
        if len(self.extent) == 2:
            width = self.extent[1]
            shown = [f"[{', '.join(shown[at : at + width])}]" for at in range(0, len(shown), width)]
        return phrasebook().numbers(f"[{', '.join(shown)}]" if self.extent else shown[0])


def read(
    text: str,
    fits: Callable[[Typed], bool] = lambda _: True,
    dimension: int | None = None,
    large: bool = False,
    combination: bool = False,
    polynomial: bool = False,
    decimal_comma: bool = False,
) -> Typed:
    """The reading that fits or, if none does, the most ordinary one.

    `large` says that values of 1000 or more are possible, so that 1,750 may not be a decimal.
    `combination` allows a vector to be written as 0.4 x1 + 0.9 x2.
    `polynomial` allows coefficients to be written as λ^2 - 7λ + 6.
    `decimal_comma` says that the sheet writes [1,5; 2,5] for two decimals, and 1,750 for one.
    """
    if len(text) > limits.FORMULA_LENGTH:
        _refuse_unless_a_table(text)
    elif polynomial and (coefficients := coefficients_in(text)):
        return Typed(tuple(coefficients), (len(coefficients),))
    if (plain := plain_numbers(text)) and fits(typed := Typed(*plain)):
        return typed
    convention = Convention(dimension=dimension, combination=combination)
    fitting: list[Typed] = []
    others: list[Typed | NotationError] = []
    for table in _tables(text):
        # Beside a decimal point, a comma is never a decimal one.
        as_taught = decimal_comma and not re.search(r"\.[0-9]", table)
        spellings = list(_comma_readings(table, large and not as_taught))
        is_settled = as_taught and bool(re.search(_SURELY_DECIMAL, table))
        for spelling in reversed(spellings) if is_settled else spellings:
            for attempt in _layouts(spelling, convention):
                if isinstance(attempt, Typed) and fits(attempt):
                    fitting.append(attempt)
                    break
                others.append(attempt)
        if fitting:
            return fitting[0] if is_settled else _only(fitting)
    doubts = [other for other in others if isinstance(other, AmbiguousError)]
    fallback = (doubts or others)[0]
    if isinstance(fallback, NotationError):
        raise fallback
    return fallback


def _tables(text: str) -> Iterator[str]:
    """The text as it stands comes second, for a letter that was a variable after all."""
    for words in dict.fromkeys((in_english(text), text)):
        yield from table_readings(plain_spelling(words))


def _refuse_unless_a_table(text: str) -> None:
    if len(re.findall(_NUMBER, text)) > limits.NUMBERS_IN_A_VALUE:
        raise NotationError("too_many_numbers", limit=f"{limits.NUMBERS_IN_A_VALUE:,}")
    if not re.fullmatch(f"(?:{_BETWEEN_NUMBERS}{_NUMBER})*+{_BETWEEN_NUMBERS}", text):
        raise NotationError("too_long", limit=f"{limits.FORMULA_LENGTH:,}")


def _only(readings: list[Typed]) -> Typed:
    first = readings[0]
    for rival in readings[1:]:
        # [3,1] is a pair, unless only one number can stand there.
        collapsed = len(rival.numbers) < len(first.numbers) and rival.shape[-1:] in ((), (1,))
        if not collapsed and len(rival.extent) == len(first.extent) and rival != first:
            raise NotationError(
                "two_comma_readings", first=quoted(str(first), 60), second=quoted(str(rival), 60)
            )
    return first


def _comma_readings(text: str, large: bool) -> Iterator[str]:
    if not re.search(_TIGHT_COMMA, text):
        yield text
        return
    has_points = re.search(r"\.[0-9]", text)
    # Nobody types 05 as an entry of its own.
    if has_points or not re.search(r"[0-9],0[0-9]", text):
        yield text
    if not has_points:
        yield re.sub(_DECIMAL_COMMA, r"\1.\2", text)
    if large and re.search(_THOUSANDS, text):
        yield re.sub(_THOUSANDS, lambda found: found[0].replace(",", ""), text)
    if large and re.search(_POINTS_AND_COMMA, text):
        yield re.sub(_POINTS_AND_COMMA, lambda found: found[0].replace(".", "").replace(",", "."), text)


def _layouts(text: str, convention: Convention) -> Iterator[Typed | NotationError]:
    """Spaces separate entries, or else they do not. Line breaks end rows, or else they only wrap."""
    for layout in dict.fromkeys((text, text.replace("\n", " "))):
        for spaces_separate in (True, False):
            try:
                yield _typed(layout, convention._replace(spaces_separate=spaces_separate))
            except NotationError as error:
                yield error
                # A long table is not worth reading again in every other way.
                if isinstance(error, AmbiguousError) or len(text) > limits.FORMULA_LENGTH:
                    return


# A class's files repeat many of their values.
@lru_cache(maxsize=4096)
def _typed(text: str, convention: Convention) -> Typed:
    value = parse(text, convention)
    if "±" in text:
        if text.count("±") > 1 and not re.search(r"[0-9] ?±", text):
            raise AmbiguousError("open_signs")
        value = _both_signs(value, parse(text, convention._replace(plus=False)), convention)
    if isinstance(value, dict) and convention.combination:
        if min(value) < 1:
            raise NotationError("variable_zero")
        value = [value.get(index + 1, number.ZERO) for index in range(max(*value, convention.dimension or 0))]
    typed = Typed(tuple(values.numbers(value)), values.shape(value))
    if not typed.numbers:
        raise NotationError("no_number")
    if len(typed.extent) > 2:
        raise NotationError("too_many_levels")
    return typed


def _both_signs(plus: Value, minus: Value, convention: Convention) -> Value:
    """(7 ± √13)/2 is two numbers; ±(1, 2) is one direction."""
    ours, theirs = list(values.numbers(plus)), list(values.numbers(minus))
    differing = [(first, second) for first, second in zip(ours, theirs, strict=True) if first != second]
    opposite = all(first.value == -second.value for first, second in zip(ours, theirs, strict=True))
    if opposite:
        return plus
    if convention.combination or len({first.value for first, _ in differing}) != 1:
        raise NotationError("open_signs")
    shared = [first for first, second in zip(ours, theirs, strict=True) if first == second]
    return [entry._replace(label=None) for entry in (*differing[0], *shared)]
