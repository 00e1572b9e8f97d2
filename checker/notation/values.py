"""Arithmetic on what the parser builds: numbers, nested lists, and sums such as 0.4 x1 + 0.9 x2."""

from collections.abc import Callable, Iterator

from pcagen.checker.notation import number
from pcagen.checker.notation.errors import NotationError
from pcagen.checker.notation.number import Numeral

# A weight for each variable, by its position from 1.
Combination = dict[int, Numeral]
Value = Numeral | Combination | list["Value"]

# In "24/√13 = 6.667" the root was rounded to 3.6, so two sides may differ by this share beyond their places.
_ROUNDED_ON_THE_WAY = 0.002


def each(value: Value, change: Callable[[Numeral], Numeral]) -> Value:
    if isinstance(value, Numeral):
        return change(value)
    if isinstance(value, dict):
        return {index: change(weight) for index, weight in value.items()}
    return [each(item, change) for item in value]


def numbers(value: Value) -> Iterator[Numeral]:
    if isinstance(value, Numeral):
        yield value
    elif isinstance(value, dict):
        raise NotationError("letter")
    else:
        for item in value:
            yield from numbers(item)


def shape(value: Value) -> tuple[int, ...]:
    if not isinstance(value, list):
        return ()
    shapes = [shape(item) for item in value]
    for row, found in enumerate(shapes, 1):
        if found != shapes[0]:
            sizes = [inner[0] if inner else 1 for inner in (found, shapes[0])]
            if sizes[0] == sizes[1]:
                raise NotationError("uneven_brackets", row=row)
            raise NotationError("uneven_rows", row=row, count=sizes[0], first=sizes[1])
    return (len(value), *(shapes[0] if shapes else ()))


def single(value: Value) -> Numeral:
    found = list(numbers(value))
    if len(found) != 1:
        raise NotationError("list")
    return found[0]


def _operand(value: Value) -> Numeral:
    return number.as_operand(single(value))


def _scaled(value: Value) -> Value:
    """The entries of a list keep their last places."""
    return _operand(value) if isinstance(value, Numeral) else value


def add(left: Value, right: Value) -> Value:
    if isinstance(left, dict) and isinstance(right, dict):
        return left | {
            key: number.add(left[key], term) if key in left else term for key, term in right.items()
        }
    return number.add(_operand(left), _operand(right))


def multiply(left: Value, right: Value) -> Value:
    if isinstance(left, Numeral) and isinstance(right, Numeral) and left.power_of_ten != right.power_of_ten:
        digits, power = (left, right) if right.power_of_ten else (right, left)
        return number.shifted(digits, power.value)
    if isinstance(left, Numeral):
        left, right = right, left
    if isinstance(left, dict):
        factor = single(right)
        # The weight of a bare variable is 1, so "2 x1" keeps the form in which 2 was typed.
        return each(left, lambda weight: factor if weight is number.ONE else number.multiply(weight, factor))
    factor = _operand(right)
    return each(_scaled(left), lambda entry: number.multiply(entry, factor))


def divide(left: Value, right: Value) -> Value:
    divisor = _operand(right)
    if divisor.power_of_ten and isinstance(left, Numeral) and left.form == "decimal":
        return number.shifted(left, 1 / divisor.value)
    return each(_scaled(left), lambda entry: number.divide(entry, divisor))


def diagonal(entries: list[Numeral]) -> Value:
    return [
        [entry if row == column else number.ZERO for column in range(len(entries))]
        for row, entry in enumerate(entries)
    ]


def most_exact(left: Value, right: Value) -> Value:
    """One side of "25/3 = 8.33". Sides that disagree would be two answers."""
    ours, theirs = list(numbers(left)), list(numbers(right))
    if len(ours) != len(theirs) or not all(map(_agree, ours, theirs)):
        raise NotationError("sides_differ")
    return min(left, right, key=lambda side: max((_doubt(entry) for entry in numbers(side)), default=0))


def _doubt(entry: Numeral) -> float:
    return 0.5 if entry.form == "whole" else entry.place


def _agree(left: Numeral, right: Numeral) -> bool:
    gap = abs(float(left.value - right.value))
    return gap <= left.place + right.place + _ROUNDED_ON_THE_WAY * abs(float(left.value))
