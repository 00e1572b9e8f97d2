"""The tests that a QTI 2.1 player runs on an answer, as the XML of its expressions.

A blank box is NULL, and so is most that is worked out from it. A player takes NULL for false.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.comparing.comparers import FAR
from pcagen.checker.comparing.reading import FEWEST_DECIMALS
from pcagen.generator.exports.lms import boxes
from pcagen.generator.exports.lms.boxes import NumberBox
from pcagen.generator.exports.lms.targets import Target

_LAST_PLACE = 10.0**-FEWEST_DECIMALS


class Answered(NamedTuple):
    """An earlier part, which a later one must agree with under a tie."""

    target: Target
    entries: Sequence[str]
    # The expression that says whether it is right.
    is_right: str


def variable(name: str) -> str:
    return f'<variable identifier="{name}"/>'


def operator(name: str, *operands: str) -> str:
    return f"<{name}>{''.join(operands)}</{name}>"


def chosen(response: str, options: Iterable[str]) -> str:
    values = (f'<baseValue baseType="identifier">{option}</baseValue>' for option in options)
    return _any(operator("match", response, value) for value in values)


def within(entry: str, box: NumberBox, sign: int = 1) -> str:
    def bound(relation: str, value: float) -> str:
        return operator(relation, entry, _number(round(value, box.decimals)))

    return _any(
        _all([bound("gte", sign * value - tolerance), bound("lte", sign * value + tolerance)])
        for value, tolerance in box.right
    )


def is_right(target: Target, entries: Sequence[str], earlier: Iterable[Answered], analysis: Analysis) -> str:
    """`entries` are the answer's boxes, row by row."""
    # Under a tie, an answer goes with the components that the student has chosen from the same space.
    axes = [one for one in earlier if target.is_tied and _is_an_axis_of(one.target, target)]
    if target.step.is_direction:
        return _component(target, entries, axes, analysis.problem.unit)
    if target.is_tied:
        return _tied_scores(target, entries, [one for one in axes if one.target.step.rank == 0], analysis)
    signed = replace(target, any_sign=False)
    windows = [boxes.entry(signed, place) for place in np.ndindex(target.value.shape)][: len(entries)]
    if target.step.any_order and entries[1:]:
        return _in_any_order(entries, windows)
    width = target.value.shape[1] if target.value.ndim == 2 else 1
    columns = (list(zip(entries, windows, strict=True))[first::width] for first in range(width))
    signs = (1, -1) if target.any_sign else (1,)
    return _all(
        _any(_all(within(entry, box, sign) for entry, box in column) for sign in signs) for column in columns
    )


def _is_an_axis_of(other: Target, target: Target) -> bool:
    if not other.step.is_direction or other.space is None or target.space is None:
        return False
    same_space = np.allclose(other.space @ other.space.T, target.space @ target.space.T)
    return same_space and not other.step.of_raw_data


def _in_any_order(entries: Sequence[str], windows: Sequence[NumberBox]) -> str:
    """Each entry is one of the values, and each value is typed as often as it occurs."""

    def typed_often_enough(box: NumberBox) -> str:
        times = sum(box.right[0].holds(other.right[0].value) for other in windows)
        return (
            f'<anyN min="{times}" max="{len(entries)}">{"".join(within(one, box) for one in entries)}</anyN>'
        )

    distinct = list({box.right: box for box in windows}.values())
    known = [_any(within(entry, box) for box in distinct) for entry in entries]
    return _all([*known, *map(typed_often_enough, distinct)])


def _component(target: Target, entries: Sequence[str], axes: Sequence[Answered], unit: bool) -> str:
    """Cu = λu holds just when u lies in the eigenspace of λ."""
    assert target.space is not None
    share, squared = float(target.tolerance[0]), _squares(entries)

    def fits(reach: float) -> str:
        near = _length_between(squared, 1 - reach, 1 + reach)
        return near if unit else operator("gt", squared, _number(0))

    fine = _all([_lies_in(entries, target.space, share), fits(share)])
    # Two decimals pass too, unless the vector is so short that they do not tell its direction.
    coarse = [
        *map(_has_few_decimals, entries),
        _lies_in(entries, target.space, FAR),
        _misses_by_at_most(entries, target.space, _LAST_PLACE),
        fits(_LAST_PLACE),
    ]
    upright = (_unless_wrong(one, _is_upright(entries, one.entries, share)) for one in axes)
    return _all([_any([fine, _all(coarse)]), *upright])


def _is_upright(entries: Sequence[str], others: Sequence[str], share: float) -> str:
    def cosine_at_most(bound: float) -> str:
        lengths = operator("product", _number(bound**2), _squares(entries), _squares(others))
        return operator("lte", _square(_products(entries, others)), lengths)

    # Each vector that has two decimals excuses a last place of the other's length.
    coarse = (
        _all(
            [
                *map(_has_few_decimals, one),
                cosine_at_most(FAR),
                operator(
                    "lte",
                    _square(_products(one, other)),
                    operator("product", _number(2 * _LAST_PLACE**2), _squares(other)),
                ),
            ]
        )
        for one, other in ((entries, others), (others, entries))
    )
    return _any([cosine_at_most(2 * share), *coarse])


def _tied_scores(
    target: Target, entries: Sequence[str], firsts: Sequence[Answered], analysis: Analysis
) -> str:
    """The scores on all unit vectors of the eigenspace have one length, and fill a space of their own."""
    assert target.space is not None
    on_basis = analysis.points @ target.space
    length = float(np.linalg.norm(on_basis[:, 0]))
    basis = on_basis / length

    def fits(reach: float) -> str:
        size = _length_between(_squares(entries), length - reach, length + reach)
        return _all([_misses_by_at_most(entries, basis, reach), size])

    last_places = min(_LAST_PLACE * math.sqrt(len(entries)), FAR * length)
    coarse = [*map(_has_few_decimals, entries), fits(last_places)]
    tests = [_any([fits(float(np.linalg.norm(target.tolerance))), _all(coarse)])]
    for first in firsts:
        along = _products(_coordinates(entries, basis), _coordinates(first.entries, target.space))
        least = _number(1 - FAR**2)
        lengths = operator("product", least, _squares(entries), _squares(first.entries))
        tests.append(_unless_wrong(first, operator("gte", _square(along), lengths)))
    return _all(tests)


def _unless_wrong(earlier: Answered, test: str) -> str:
    return _any([operator("not", earlier.is_right), test])


def _lies_in(entries: Sequence[str], basis: Array, share: float) -> str:
    """It misses the span of the orthonormal columns by at most this share of its length."""
    return operator(
        "lte", _squared_miss(entries, basis), operator("product", _number(share**2), _squares(entries))
    )


def _misses_by_at_most(entries: Sequence[str], basis: Array, distance: float) -> str:
    return operator("lte", _squared_miss(entries, basis), _number(distance**2))


def _squared_miss(entries: Sequence[str], basis: Array) -> str:
    return operator("subtract", _squares(entries), _squares(_coordinates(entries, basis)))


def _coordinates(entries: Sequence[str], basis: Array) -> list[str]:
    return [_products(entries, list(map(_number, column))) for column in basis.T.tolist()]


def _length_between(squared: str, least: float, most: float) -> str:
    return _all([operator("gte", squared, _number(least**2)), operator("lte", squared, _number(most**2))])


def _has_few_decimals(entry: str) -> str:
    places = operator("product", _number(1 / _LAST_PLACE), entry)
    return operator("lte", _square(operator("subtract", places, operator("round", places))), _number(1e-12))


def _products(left: Sequence[str], right: Sequence[str]) -> str:
    return operator("sum", *(operator("product", *pair) for pair in zip(left, right, strict=True)))


def _squares(entries: Sequence[str]) -> str:
    return operator("sum", *map(_square, entries))


def _square(value: str) -> str:
    return operator("power", value, _number(2))


def _number(value: float) -> str:
    """Some players refuse an exponent."""
    text = np.format_float_positional(value, precision=14, fractional=False, trim="-")
    return f'<baseValue baseType="float">{text}</baseValue>'


def _all(tests: Iterable[str]) -> str:
    first, *others = tests
    return operator("and", first, *others) if others else first


def _any(tests: Iterable[str]) -> str:
    first, *others = tests
    return operator("or", first, *others) if others else first
