"""The tests that STACK runs on an answer, in Maxima. They need nothing that plain Maxima lacks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.comparing.comparers import FAR, Reference
from pcagen.checker.comparing.reading import FEWEST_DECIMALS, FEWEST_DIGITS, as_if_typed
from pcagen.checker.support.display import plain
from pcagen.generator.exports.lms import boxes
from pcagen.generator.exports.lms.boxes import NumberBox
from pcagen.generator.exports.lms.targets import Target

RIGHT, WRONG, NOT_NUMBERS = "right", "wrong", "not-numbers"

LIBRARY = f"""\
pca_columns(ex) := float(if matrixp(ex) then args(transpose(ex)) else [[ex]]);
pca_numeric(ex) := every(lambda([xs], every(numberp, xs)), pca_columns(ex));
pca_list(ex) := first(pca_columns(ex));
pca_sorted(ex) := transpose(matrix(sort(pca_list(ex), ">")));
pca_dot(xs, ys) := apply("+", xs*ys);
pca_norm(xs) := sqrt(pca_dot(xs, xs));
pca_onto(xs, vs) := apply("+", map(lambda([vv], pca_dot(xs, vv)*vv), vs));
/* Each entry has a list of [value, tolerance]. Where flips is true, a column may change its sign. */
pca_fits(xs, ws) := every(lambda([xx, ww], some(lambda([pp], is(abs(xx-pp[1]) <= pp[2]+1e-12)), ww)), xs, ws);
pca_matches(ex, cs, flips) :=
  every(lambda([xs, ws], pca_fits(xs, ws) or (flips and pca_fits(-xs, ws))), pca_columns(ex), cs);
pca_about(ex, cs, reach, flips) :=
  pca_matches(ex, map(lambda([vs], map(lambda([vv], [[vv, reach]]), vs)), cs), flips);
/* The share of a vector's length that its last decimal place excuses. */
pca_place(xs) := first(append(sublist(makelist(10.0^(-kk), kk, {FEWEST_DECIMALS}, 8),
  lambda([pp], every(lambda([xx], is(abs(xx/pp-round(xx/pp)) < 1e-6)), xs))), [0]));
pca_slack(xs) := min(pca_place(xs)/pca_norm(xs), {FAR});
pca_rounded(ex) := if atom(ex) then floatnump(ex) else some(lambda([xx], pca_rounded(xx)), args(ex));
pca_allowed(ex, share) := if pca_rounded(ex) then max(share, pca_slack(pca_list(ex)))
  else if lmax(abs(pca_list(ex))) >= {10 ** (FEWEST_DIGITS - 1)} then share else 1e-9;
/* C u = lambda u holds just when u lies in the eigenspace of lambda, which has the orthonormal basis vs. */
pca_eigenvector(ex, vs, share) := pca_numeric(ex) and block([xs: pca_list(ex)],
  is(pca_norm(xs) > 0) and is(pca_norm(xs-pca_onto(xs, vs)) <= pca_allowed(ex, share)*pca_norm(xs)));
pca_unit(ex, share) := is(abs(pca_norm(pca_list(ex))-1) <= pca_allowed(ex, share));
pca_cosine(xs, ys) := abs(pca_dot(xs, ys))/(pca_norm(xs)*pca_norm(ys));
pca_slanted(ex, ey, vs, share) := pca_eigenvector(ey, vs, share) and
  is(pca_cosine(pca_list(ex), pca_list(ey)) > pca_allowed(ex, share)+pca_allowed(ey, share));
/* Under a tie: the direction that fits the scores best, and whether they are the scores on a direction. */
pca_fitted(ex, rs, vs) := pca_onto(apply("+", pca_list(ex)*rs), vs);
pca_scores(ex, rs, us, reach) := is(pca_norm(us) > 1e-9) and
  block([zs: map(lambda([rr], pca_dot(rr, us)), rs)],
    is(lmax(abs(pca_list(ex)-zs/pca_norm(us))) <= max(reach, pca_place(pca_list(ex)))));
"""


class Check(NamedTuple):
    # RIGHT, NOT_NUMBERS or a known mistake.
    finding: str
    test: str


def finding(checks: Iterable[Check]) -> str:
    """Sets pca_finding by the first check that holds."""
    branches = "\nelse".join(f'if {test} then "{name}"' for name, test in checks)
    return f'pca_finding: {branches}\nelse "{WRONG}";'


def literal(value: object, decimals: int = 12) -> str:
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, (float, int)):
        return plain(value, decimals)
    assert isinstance(value, (list, tuple))
    return f"[{','.join([literal(item, decimals) for item in value])}]"


def as_input(target: Target, text: str) -> str:
    """A number, a list or a list of rows, in the shape of the target's input."""
    if target.record.asks_first_only:
        return f"first({text})"
    return (text, f"transpose(matrix({text}))", f"apply(matrix, {text})")[target.value.ndim]


def is_number(target: Target) -> bool:
    return target.step.form == "number" or target.record.asks_first_only


def _unreadable(answer: str, number: bool) -> Check:
    # Any expression can be typed in a lone box.
    return Check(NOT_NUMBERS, f"not numberp(float({answer}))" if number else f"not pca_numeric({answer})")


def number_checks(answer: str, box: NumberBox) -> Iterator[Check]:
    yield _unreadable(answer, True)
    yield Check(RIGHT, f"pca_matches({answer}, {literal([[box.right]])}, false)")


def checks(answer: str, target: Target, earlier: Mapping[str, Target], analysis: Analysis) -> Iterator[Check]:
    """`earlier` maps the inputs before this one to their targets."""
    yield _unreadable(answer, is_number(target))
    # Under a tie, an answer goes with the components that the student has chosen from the same space.
    tied = {name: one for name, one in earlier.items() if target.is_tied and one.is_tied}
    axes = {name: one for name, one in tied.items() if one.step.is_direction and not one.step.of_raw_data}
    chosen = {name: one for name, one in axes.items() if _basis(one) == _basis(target)}
    if target.step.is_direction:
        yield from _component_checks(answer, target, list(chosen), analysis.problem.unit)
    elif target.is_tied:
        yield Check(RIGHT, _tied_scores(answer, target, chosen, analysis))
    else:
        yield Check(RIGHT, _matches(answer, target))
    tests: dict[str, dict[str, None]] = {}
    for mistake, value in failing(target):
        tests.setdefault(mistake, {})[_shows(answer, target, value)] = None
    yield from (Check(mistake, " or ".join(each)) for mistake, each in tests.items())


def failing(target: Target) -> Iterator[tuple[str, Array]]:
    """The known mistakes that change what is asked."""
    if target.step.is_direction:
        return iter(target.mistakes)
    asked = slice(1) if target.record.asks_first_only else ...
    right = Reference(target.value[asked], target.tolerance[asked])
    return (
        (mistake, value)
        for mistake, value in target.mistakes
        if not target.step.comparer.matches(as_if_typed(value[asked], target.decimals), right)
    )


def _basis(target: Target) -> str:
    assert target.space is not None
    return literal(target.space.T)


def _component_checks(answer: str, target: Target, chosen: list[str], unit: bool) -> Iterator[Check]:
    share = literal(float(target.tolerance[0]))
    right = f"pca_eigenvector({answer}, {_basis(target)}, {share})"
    yield Check("zero-vector", f"is(pca_norm(pca_list({answer})) < 1e-30)")
    if chosen:
        slanted = (f"pca_slanted({answer}, {other}, {_basis(target)}, {share})" for other in chosen)
        yield Check("not-orthogonal", f"{right} and ({' or '.join(slanted)})")
    if unit:
        yield Check("not-normalized", f"{right} and not pca_unit({answer}, {share})")
    yield Check(RIGHT, right)


def _tied_scores(answer: str, target: Target, chosen: Mapping[str, Target], analysis: Analysis) -> str:
    rows = literal(analysis.points)
    direction = f"pca_fitted({answer}, {rows}, {_basis(target)})"
    reach = float(target.tolerance.max())
    test = f"pca_scores({answer}, {rows}, {direction}, {literal(reach)})"
    for name, first in chosen.items():
        if first.step.rank == 0:
            own = f"pca_eigenvector({name}, {_basis(target)}, {literal(float(first.tolerance[0]))})"
            least = literal(float(np.sqrt(1 - FAR**2)))
            test += f" and (not {own} or is(pca_cosine({direction}, pca_list({name})) >= {least}))"
    return test


def _columns(target: Target, value: Array) -> Array:
    if target.record.asks_first_only:
        value = value[:1]
    elif target.step.any_order:
        value = np.sort(value)[::-1]
    return value.T if value.ndim == 2 else value.reshape(1, -1)


def _ordered(answer: str, target: Target) -> str:
    return f"pca_sorted({answer})" if target.step.any_order else answer


def _flips(target: Target) -> str:
    return str(target.any_sign).lower()


def _matches(answer: str, target: Target) -> str:
    signed = replace(target, any_sign=False)
    places = [(0,)] if target.record.asks_first_only else list(np.ndindex(target.value.shape))
    width = len(_columns(target, target.value))
    columns = [[boxes.entry(signed, place).right for place in places[first::width]] for first in range(width)]
    return f"pca_matches({_ordered(answer, target)}, {literal(columns)}, {_flips(target)})"


def _shows(answer: str, target: Target, value: Array) -> str:
    if target.step.is_direction:
        return f"pca_eigenvector({answer}, {literal([value])}, {literal(float(target.tolerance[0]))})"
    columns = _columns(target, value)
    reach = literal(boxes.reach(target), target.decimals + 1)
    values = literal(columns, target.decimals)
    return f"pca_about({_ordered(answer, target)}, {values}, {reach}, {_flips(target)})"
