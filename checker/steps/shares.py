"""Shares of the variance, and how many components to keep."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from pcagen.checker.analysis import NOISE, SAME, Array, floats, tied_with, unit
from pcagen.checker.comparing.comparers import ANY_ORDER, EXACT, FAR
from pcagen.checker.comparing.reading import DECIMALS
from pcagen.checker.steps import mistakes, needs, objections
from pcagen.checker.steps.components import component, first_components
from pcagen.checker.steps.given_table import HABITS, taken_like_pc1
from pcagen.checker.steps.moments import COVARIANCE, diagonal
from pcagen.checker.steps.spectrum import (
    EIGENVALUES,
    TRACE,
    eigenvalues_by_hand,
    matrix_of,
    slips_in_squaring,
    stated_raw_eigenvalue,
)
from pcagen.checker.steps.step import Earlier, Mistake, Step
from pcagen.checker.steps.work import Work, fixed


def _shares(work: Work) -> Array:
    return floats(work[EIGENVALUES] / work[EIGENVALUES].sum(axis=0))


def _shares_of_trace(work: Work) -> Array:
    return work[EIGENVALUES] / work[TRACE]


def _shares_as_picked(work: Work) -> Array | None:
    """Whoever takes another component for PC1 takes its eigenvalue with it."""
    problem = work.problem
    if not (work.has_slipped and component(0) in work.written):
        return None
    own = [work.value(one) for one in first_components(problem.component_count) if one in work.written]
    cosines = [np.abs(unit(vector) @ work.analysis.vectors) for vector in own]
    if not problem.components and (cosines[0].max() < 1 - FAR**2 or work.analysis.is_tied(0)):
        return None
    picked = [int(one.argmax()) for one in cosines]
    return _shares(work)[list(dict.fromkeys([*picked, *range(problem.dimension)]))]


def _running(shares: Array) -> Array:
    return np.cumsum(shares, axis=0)


def _wrong_total(summed: Callable[[Array], Array], instead: Callable[[Array], Array]) -> Mistake:
    """`summed` makes what is asked of single shares, and `instead` what it is confused with."""

    def replay(work: Work) -> Iterator[Array]:
        values = work[EIGENVALUES]
        yield instead(_shares(work))
        totals = [values[1:].sum(axis=0), values.prod(axis=0), *[values[:-1].sum(axis=0)] * (len(values) > 2)]
        if not work.problem.eigenvalues:
            totals += [matrix_of(work).sum(axis=(0, 1)), matrix_of(work)[0].sum(axis=0)]
        yield from (summed(values / total) for total in totals if 0 < total[0] != values[0, 0])

    return Mistake(
        "wrong-total", replay, lambda work, typed: mistakes.multiple_of(summed(_shares(work)), typed)
    )


def _share_of_another(work: Work) -> Iterator[Array]:
    values = work.value(EIGENVALUES)
    return (
        np.roll(_shares(work), -at, axis=0) for at in range(len(values)) if at not in tied_with(values, 0)
    )


def _deviations_over_the_trace(work: Work) -> Iterator[Array]:
    if work.problem.shows_deviations and EIGENVALUES not in work.written:
        yield np.sqrt(work[EIGENVALUES]) / work[TRACE]


def _wrong_totals(work: Work, typed: Array) -> Iterator[Earlier]:
    """The total that would give this share. It was a short number, and the share is rounded."""
    if TRACE not in work.written and typed.all():
        total = work.value(EIGENVALUES)[0] / typed.max()
        yield {TRACE: floats([total, *(round(total, places) for places in range(DECIMALS))])}


EVR = Step(
    "evr",
    (_shares, _shares_as_picked, _shares_of_trace),
    order=2310,
    needs=(needs.SPECTRUM,),
    form="features",
    comparer=ANY_ORDER,
    rests_on=lambda problem: [EIGENVALUES],
    mistakes=(
        Mistake("wrong-component", _share_of_another),
        Mistake("sigma-for-lambda", _deviations_over_the_trace),
        _wrong_total(np.asarray, _running),
    ),
    is_trivial=lambda value, right: not value[1:].any() and right[1:].any(),
    objections=objections.to_shares,
    slips=lambda work, typed: chain(_wrong_totals(work, typed), slips_in_squaring(work, typed)),
    may_stop_after=lambda problem: [1],
    bounded=True,
    is_share=True,
)

# Every share is needed here, where `evr` may give that of PC1 alone.
SHARES = replace(EVR, name="shares", order=2320, may_stop_after=lambda problem: ())


def _raw_share(work: Work, largest: Array) -> Array:
    return floats(largest / work.rounded(diagonal(work[COVARIANCE]).sum(axis=0)))


def _raw_share_from_the_hint(work: Work) -> Array | None:
    if "raw_eigenvalue" not in work.problem.hints:
        return None
    return _raw_share(work, stated_raw_eigenvalue(work))


def _standardized_share(work: Work) -> Iterator[Array]:
    if other := mistakes.standardized(work, True):
        yield other.unrounded(EVR)[0]


RAW_EVR = Step(
    "raw_evr",
    (
        lambda work: _raw_share(work, work.rounded(eigenvalues_by_hand(work, work[COVARIANCE])[0])),
        _raw_share_from_the_hint,
    ),
    order=420,
    form="number",
    rests_on=lambda problem: [COVARIANCE],
    needs=(needs.MATRIX, needs.RAW_MATRIX),
    mistakes=(Mistake("not-standardized", _standardized_share),),
    bounded=True,
    is_share=True,
    of_raw_data=True,
)


def _own_shares(work: Work) -> Array:
    return work[SHARES if SHARES in work.written else EVR]


CUMULATIVE = Step(
    "cumulative",
    (
        lambda work: _running(_shares(work)),
        lambda work: _running(_shares_of_trace(work)),
        lambda work: _running(_own_shares(work)),
        lambda work: _running(work.rounded(_shares(work))),
        lambda work: _running(work.rounded(_shares_of_trace(work))),
    ),
    order=2410,
    needs=(needs.SPECTRUM,),
    form="features",
    rests_on=lambda problem: [EIGENVALUES],
    mistakes=(_wrong_total(_running, np.asarray),),
    slips=slips_in_squaring,
    is_trivial=lambda value, right: (value == 1).all() and right[0] != 1,
    bounded=True,
    is_share=True,
)


def _kept(values: Array, work: Work) -> Array:
    return floats(values[: work.problem.keep].sum(axis=0))


def _kept_like_pc1(work: Work, habit: int) -> Array | None:
    taken = taken_like_pc1(work, habit)
    return _kept(_shares(work)[taken.ranks], work) if taken and taken.ranks != sorted(taken.ranks) else None


def _another_part(work: Work) -> Iterator[Array]:
    yield from (1 - work.unrounded(RETAINED), _shares(work)[work.problem.keep - 1])


RETAINED: Step = Step(
    "retained",
    (
        lambda work: _kept(_shares(work), work),
        lambda work: None if (shares := _shares_as_picked(work)) is None else _kept(shares, work),
        lambda work: _kept(_shares_of_trace(work), work),
        lambda work: _kept(_own_shares(work), work),
        lambda work: work[CUMULATIVE][work.problem.keep - 1],
        *(partial(_kept_like_pc1, habit=habit) for habit in HABITS),
    ),
    order=2420,
    form="number",
    rests_on=lambda problem: [EIGENVALUES],
    needs=(needs.SPECTRUM,),
    mistakes=(Mistake("wrong-total", _another_part),),
    is_trivial=lambda value, right: value == 1 != right,
    bounded=True,
    is_share=True,
)


def _count(work: Work, cumulative: Array) -> Array:
    """A share equal to the threshold meets it."""
    assert work.problem.threshold is not None
    return fixed(1 + (cumulative[:-1, 0] < float(work.problem.threshold) * (1 - SAME)).sum())


def _off_by_one(work: Work) -> Iterator[Array]:
    right = work.unrounded(K)
    return (other for other in (right + 1, right - 1) if 1 <= other[0] <= work.problem.dimension)


K = Step(
    "k",
    (lambda work: _count(work, work[CUMULATIVE]), lambda work: _count(work, _running(_own_shares(work)))),
    exact=lambda analysis: analysis.components_needed,
    order=2510,
    form="number",
    comparer=EXACT,
    rests_on=lambda problem: [CUMULATIVE],
    needs=(needs.SPECTRUM, needs.THRESHOLD),
    mistakes=(Mistake("k-off-by-one", _off_by_one),),
)


def _above(work: Work, bar: float) -> Array:
    """An eigenvalue that equals the bar does not exceed it."""
    return fixed((work.value(EIGENVALUES) > bar * (1 + 100 * NOISE)).sum())


def _by_another_bar(work: Work) -> Iterator[Array]:
    yield from (_above(work, 1), _above(work, work.value(EIGENVALUES).mean() * (1 - SAME)))


KAISER = Step(
    "kaiser",
    (
        lambda work: _above(work, work.value(EIGENVALUES).mean()),
        lambda work: _above(work, float(work.value(TRACE)) / work.problem.dimension),
    ),
    order=2520,
    form="number",
    comparer=EXACT,
    rests_on=lambda problem: [EIGENVALUES],
    needs=(needs.SPECTRUM,),
    mistakes=(Mistake("wrong-bar", _by_another_bar),),
)

STEPS = (RAW_EVR, EVR, SHARES, CUMULATIVE, RETAINED, K, KAISER)
