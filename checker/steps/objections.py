"""What an audit can hold against a claim: reasons that a reader confirms without solving the problem."""

from collections.abc import Iterator

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.support.display import show
from pcagen.checker.support.wording import say


def to_covariance(values: Array, slack: float, analysis: Analysis, kind: str = "covariance") -> Iterator[str]:
    rows = analysis.problem.rows
    yield say(f"checker/audit.not_the_{kind}_of_{'data' if rows else 'givens'}")
    if np.abs(values - values.T).max() > slack:
        yield say("checker/audit.not_symmetric")
    elif rows and (rank := np.linalg.matrix_rank(values, tol=slack)) >= rows:
        yield say("checker/audit.rank", rank=rank, rows=rows, most=rows - 1)


def to_correlation(values: Array, slack: float, analysis: Analysis) -> Iterator[str]:
    yield from to_covariance(values, slack, analysis, "correlation")
    if np.abs(np.diag(values) - 1).max() > slack:
        yield say("checker/audit.diagonal")


def to_deviations(values: Array, slack: float, analysis: Analysis) -> Iterator[str]:
    if len(values) == analysis.problem.rows and np.abs(values.sum(axis=0)).max() > slack:
        yield say(
            "checker/audit.sum_not_zero", total=show(values.sum(axis=0), terms=np.abs(values).sum(axis=0))
        )


def to_shares(values: Array, slack: float, analysis: Analysis) -> Iterator[str]:
    if len(values) == analysis.problem.dimension and abs(values.sum() - 1) > slack:
        yield say("checker/audit.sum_not_one", total=show(values.sum()))


def to_eigenvalues(values: Array, slack: float, analysis: Analysis) -> Iterator[str]:
    trace, product, rows = analysis.eigenvalues.sum(), analysis.eigenvalues.prod(), analysis.problem.rows
    if values.max() > trace + slack:
        yield say("checker/audit.over_trace", value=show(values.max()), trace=show(trace))
    elif values.min() < -slack:
        yield say("checker/audit.negative", value=show(values.min()))
    elif rows and (positive := int((values > slack).sum())) >= rows:
        yield say("checker/audit.too_many", positive=positive, rows=rows, most=rows - 1)
    elif len(values) == analysis.problem.dimension:
        if abs(values.sum() - trace) > slack:
            yield say("checker/audit.wrong_sum", total=show(values.sum()), trace=show(trace))
        elif abs(values.prod() - product) > slack:
            yield say("checker/audit.wrong_product", product=show(values.prod()), determinant=show(product))
