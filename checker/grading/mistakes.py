"""The known mistakes. Each is one function that replays it, and some have a signature that is wider."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import lcm

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, tied_with, unit
from pcagen.checker.grading import rounding
from pcagen.checker.grading.comparison import Attempt, references
from pcagen.checker.steps import Step, formulas, needs, step_named
from pcagen.checker.steps.work import Work, truth

# A replay yields the step's mistaken value, or mistaken earlier steps from which it is then worked.
Outcome = Array | dict[str, Array]
Replay = Callable[[Step, Work], Iterator[Outcome]]

_PROJECTIONS = ("scores", "new_score", "projected", "reconstruction")
# Past these sizes, trying every sign would be slow and would explain anything.
_MOST_SIGNS = 64
_MOST_ROWS_FOR_COLUMNS = 4


def _at(origin: str, value: Array, step: Step) -> Outcome:
    return value if step.name == origin else {origin: value}


def wrong_divisor(step: Step, work: Work) -> Iterator[Outcome]:
    rows = work.problem.rows
    if not rows:
        return
    if step.name == "mean":
        yield from (work.analysis.mean * rows / other for other in (rows - 1, 1))
        return
    for other in (rows, rows - 1, 1):
        factor = work.problem.divide_by / other
        if factor != 1:
            yield _at("covariance", work["covariance"] * factor, step)
            if work.problem.standardize:
                yield _at("correlation", work["correlation"] * factor, step)


def wrong_component(step: Step, work: Work) -> Iterator[Outcome]:
    if work.problem.eigenvalues and step.name != "evr":
        return
    if step.name == "raw_pc1":
        yield from wrong_component(step_named("pc1"), _standardized_otherwise(work, False))
        return
    values = work["eigenvalues"] if work.problem.eigenvalues else work.eigenpairs[0]
    for index in sorted(set(range(len(values))) - set(tied_with(values, step.rank))):
        if step.test == "component":
            yield work.eigenspace(index)
        elif step.name == "evr":
            yield np.roll(work.derive(step), -index)
        elif step.name in (*_PROJECTIONS, "pc1_correlations") and step.name != "projected":
            yield {"pc1": work.eigenpairs[1][:, index]}


def whole_multiple(vector: Array) -> Array:
    """(1, 2) for (0.447, 0.894): the vector as found before it is scaled. Else its first weight is 1."""
    ratios = vector / vector[np.abs(vector) > 1e-9][0]
    simple = [Fraction(ratio).limit_denominator(100) for ratio in ratios]
    exact = np.allclose(floats(simple), ratios, rtol=0, atol=1e-9)
    return floats(ratios * lcm(*(ratio.denominator for ratio in simple)) if exact else ratios)


def not_normalized(step: Step, work: Work) -> Iterator[Outcome]:
    if step.name in _PROJECTIONS:
        names = [f"pc{rank + 1}" for rank in range(work.problem.dimension)]
        found = [
            work[name] if name in work.own else whole_multiple(work.direction(rank))
            for rank, name in enumerate(names)
        ]
        careless = Work(work.analysis, {**work.own, **dict(zip(names, found, strict=True))}, normalizes=False)
        yield careless.derive(step)


def _is_a_multiple(attempt: Attempt, work: Work) -> bool:
    right, typed = work.derive(attempt.step), attempt.reading.values
    if right.shape != typed.shape or np.count_nonzero(typed) < 2 or not right.any():
        return False
    if attempt.step.test == "any order":
        typed = np.sort(typed)[::-1]
    factor = float(typed @ right / (right @ right))
    return abs(abs(factor) - 1) > 0.02 and attempt.matches(right * factor)


def not_centered(step: Step, work: Work) -> Iterator[Outcome]:
    if not work.problem.data or step.name == "mean":
        return
    data = work.analysis.data
    if step.name == "new_score":
        yield {**work.own, "mean": np.zeros(work.problem.dimension), "covariance": work["covariance"]}
    elif step.name == "reconstruction":
        yield work.derive(step) - work["mean"]
    elif step.name in _PROJECTIONS:
        yield {**work.own, "centered": data, "covariance": work["covariance"]}
    yield _at("centered", data, step)


def _standardized_otherwise(work: Work, standardize: bool) -> Work:
    other = work.analysis.remembered(
        ("standardize", standardize), lambda: Analysis(replace(work.problem, standardize=standardize))
    )
    raw_steps = {name: work[name] for name in ("mean", "centered", "covariance", "std") if name in work.own}
    return Work(other, raw_steps)


def not_standardized(step: Step, work: Work) -> Iterator[Outcome]:
    if work.problem.eigenvalues or not needs.EVERY_FEATURE_VARIES.is_met(work.analysis):
        return
    if step.name in ("covariance", "correlation"):
        yield work["correlation" if step.name == "covariance" else "covariance"]
    elif step.name == "centered":
        yield _standardized_otherwise(work, True).points
    elif step.name == "raw_pc1":
        yield _standardized_otherwise(work, True).eigenspace(0)
    elif step.name not in ("mean", "std"):
        yield _standardized_otherwise(work, not work.problem.standardize).derive(step)


def sign_slip(step: Step, work: Work) -> Iterator[Outcome]:
    right = work.derive(step)
    if step.test == "component":
        yield from (
            right * np.where(np.arange(len(right)) == row, -1, 1)[:, None] for row in range(len(right))
        )
        return
    if right.size > _MOST_SIGNS:
        return
    pairs = np.argwhere(np.triu(right, 1)).tolist() if step.form == "square" else []
    for places in (
        *([(row, column), (column, row)] for row, column in pairs),
        *([at] for at in np.ndindex(right.shape)),
    ):
        slipped = right.copy()
        for at in places:
            slipped[at] *= -1
        yield slipped


def transposed_data(step: Step, work: Work) -> Iterator[Outcome]:
    if not work.problem.data:
        return
    data, features = work.analysis.data, work.problem.dimension
    by_row = data - data.mean(axis=1, keepdims=True)
    if step.name == "mean":
        yield data.mean(axis=1)
    elif step.name == "centered":
        yield by_row
    elif step.name == "covariance" and len(data) <= _MOST_SIGNS:
        yield by_row.T @ by_row / work.problem.divide_by
        for rows, divisor in product(
            (work["centered"], by_row), {work.problem.divide_by, features - 1, features}
        ):
            yield rows @ rows.T / max(divisor, 1)


def sigma_for_lambda(step: Step, work: Work) -> Iterator[Outcome]:
    values, divisors = np.abs(work["eigenvalues"]), (work.problem.divide_by, 1) if work.problem.data else (1,)
    if step.name == "singular_values":
        yield from (values, values * divisors[0], np.sqrt(values))
    elif step.name in ("eigenvalues", "evr", "cumulative", "error", "projected_covariance"):
        yield from (_at("eigenvalues", np.sqrt(values * divisor), step) for divisor in divisors)


def wrong_roots(step: Step, work: Work) -> Iterator[Outcome]:
    if step.name == "eigenvalues" and not work.problem.eigenvalues:
        matrix = work.matrix
        if len(matrix) == 2:
            # The off-diagonal entry was not squared.
            yield formulas.roots(np.trace(matrix), np.diag(matrix).prod() - abs(matrix[0, 1]))
        yield np.sort(np.diag(matrix))[::-1]


def _has_the_right_sum(attempt: Attempt, work: Work) -> bool:
    reading = attempt.reading
    if attempt.step.name != "eigenvalues" or reading.values.shape != (work.problem.dimension,):
        return False
    only_the_order_is_wrong = replace(attempt, positions=None).matches(work.derive(attempt.step))
    gap = abs(float(reading.values.sum() - work["trace"]))
    return not only_the_order_is_wrong and gap <= max(reading.slack.sum(), rounding.NOISE)


def wrong_total(step: Step, work: Work) -> Iterator[Outcome]:
    if not step.is_share:
        return
    values = work["eigenvalues"]
    yield formulas.cumulative(work) if step.name == "evr" else values / values.sum()
    totals = [values[1:].sum(), values[:-1].sum() if len(values) > 2 else 0, values.prod()]
    if not work.problem.eigenvalues:
        totals += [work.matrix.sum(), work.matrix[0].sum()]
    parts = values if step.name == "evr" else np.cumsum(values)
    yield from (parts / total for total in totals if total > 0 and parts[0] / total != 1)


def k_off_by_one(step: Step, work: Work) -> Iterator[Outcome]:
    if step.name == "k":
        right = work.derive(step)
        yield from (floats(other) for other in (right + 1, right - 1) if 1 <= other <= work.problem.dimension)


def rows_for_columns(step: Step, work: Work) -> Iterator[Outcome]:
    size = work.problem.dimension
    if step.test == "component" and step.name != "raw_pc1" and size <= _MOST_ROWS_FOR_COLUMNS:
        vectors = work.eigenpairs[1]
        # Software gives each column either sign, and often puts the largest eigenvalue last.
        for row in (vectors[step.rank], vectors[::-1, ::-1][step.rank], vectors[step.rank, ::-1]):
            for signs in product((1, -1), repeat=size - 1):
                yield unit(row * (1, *signs))[:, None]


@dataclass(frozen=True)
class Mistake:
    name: str
    replay: Replay
    signature: Callable[[Attempt, Work], bool] = lambda attempt, work: False


# The first that fits is reported. Grading itself finds zero-vector, not-orthogonal and entry-slip.
MISTAKES = (
    Mistake("wrong-divisor", wrong_divisor),
    Mistake("wrong-component", wrong_component),
    Mistake(
        "not-normalized",
        not_normalized,
        lambda attempt, work: attempt.step.name == "scores" and _is_a_multiple(attempt, work),
    ),
    Mistake("not-centered", not_centered),
    Mistake("not-standardized", not_standardized),
    Mistake("sign-slip", sign_slip),
    Mistake("transposed-data", transposed_data),
    Mistake("sigma-for-lambda", sigma_for_lambda),
    Mistake("wrong-roots", wrong_roots, _has_the_right_sum),
    Mistake(
        "wrong-total",
        wrong_total,
        lambda attempt, work: attempt.step.is_share and _is_a_multiple(attempt, work),
    ),
    Mistake("k-off-by-one", k_off_by_one),
    Mistake("rows-for-columns", rows_for_columns),
)


def outcomes(step: Step, work: Work, places: int | None = None) -> list[tuple[str, Array]]:
    """Every (mistake, reference) that a replay leads to. With `places`, also as rounded along the way."""
    if work.is_true:
        return work.analysis.remembered(
            ("outcomes", step.name, places), lambda: _outcomes(step, work, places)
        )
    return _outcomes(step, work, places)


def _outcomes(step: Step, work: Work, places: int | None) -> list[tuple[str, Array]]:
    found = []
    for mistake in MISTAKES:
        if step.form == "choice" or (step.name == "k") != (mistake.name == "k-off-by-one"):
            continue
        for outcome in mistake.replay(step, work):
            values = (
                _worked_on(outcome, step, work, places) if isinstance(outcome, dict) else [floats(outcome)]
            )
            found += [(mistake.name, value) for value in values if np.isfinite(value).all()]
    if step.test == "component":
        # A whole space would explain any vector.
        found = [(name, basis) for name, basis in found if basis.shape[1] < len(basis)]
    return found


def _worked_on(earlier: dict[str, Array], step: Step, work: Work, places: int | None) -> Iterator[Array]:
    for rounded_to in dict.fromkeys((None, places)):
        mistaken = Work(work.analysis, earlier, rounded_to)
        mistaken.own = {name: mistaken.rounded(value) for name, value in earlier.items()}
        value = next(references(step, mistaken), None)
        if value is not None and mistaken.used:
            yield value


def replays(analysis: Analysis, step: Step) -> list[tuple[str, Array]]:
    """The wrong values of the right shape that known mistakes lead to; a component as a unit vector."""
    work = truth(analysis)
    found: dict[bytes, tuple[str, Array]] = {}
    with np.errstate(all="ignore"):
        for mistake, reference in outcomes(step, work):
            value = reference[:, 0] if step.test == "component" else reference
            if value.shape == step.shape(analysis) and not is_right(step, value, analysis):
                found.setdefault((value.round(9) + 0.0).tobytes(), (mistake, value))
    return list(found.values())


def is_right(step: Step, value: Array, analysis: Analysis) -> bool:
    """Whether a computed value, typed to the decimals that sheets ask for, would pass."""
    return Attempt(step, rounding.exactly(value), analysis).matches(truth(analysis).derive(step))
