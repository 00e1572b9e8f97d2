"""What a row under a table may say of the samples, and the labels that such a row has."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Array


class Statistic(NamedTuple):
    # Words that mean nothing else.
    plain: str
    # Words that may also name a sample: Max is a pupil, and SD a state.
    possible: str
    # Its values for a table, by each convention.
    of: Callable[[Array], list[Array]]

    def is_plainly(self, label: str) -> bool:
        return bool(re.fullmatch(rf"(?i)(?:{self.plain})(?:\W{{0,2}}| \(.*\):?)", label))


def _variances(table: Array) -> list[Array]:
    return [table.var(axis=0, ddof=lost) for lost in range(min(2, len(table)))]


SUM = Statistic(
    r"(?:grand |sub-?)?totals?|totale|totaal|sums?|summe|somme|suma|(?:ins)?gesamt|(?-i:[Σ∑])|合[计計]|总计",
    r"all|overall",
    lambda table: [table.sum(axis=0)],
)
MEAN = Statistic(
    r"means?|averages?|avg|mittelwert|durchschnitt|moyenne|promedio|平均[值値]?",
    r"all|overall|media|mw|^[mμø]$|x̄",
    lambda table: [table.mean(axis=0)],
)
DEVIATION = Statistic(
    r"st(?:d|andard)?[. _]*dev(?:iation)?|std|standardabweichung|[ée]cart[- ]type|desviación(?: \w+)?"
    r"|标准差|標準偏差",
    r"s\.?d|^[sσ]$",
    lambda table: [np.sqrt(variance) for variance in _variances(table)],
)
VARIANCE = Statistic(r"variance|varianza?", r"var|^s(?:²|\^2)$", _variances)
STATISTICS = (
    SUM,
    MEAN,
    DEVIATION,
    VARIANCE,
    Statistic(
        r"st(?:d|andard)[. _]*error", r"sem?", lambda table: [np.sqrt(_variances(table)[-1] / len(table))]
    ),
    Statistic(r"m[eé]dian[ea]?", r"^50%$", lambda table: [np.median(table, axis=0)]),
    Statistic(r"quartiles?", r"^[27]5%$", lambda table: list(np.quantile(table, [0.25, 0.75], axis=0))),
    Statistic(r"minimum", r"min", lambda table: [table.min(axis=0)]),
    Statistic(r"maximum", r"max", lambda table: [table.max(axis=0)]),
    Statistic(r"spannweite", r"range", lambda table: [np.ptp(table, axis=0)]),
    Statistic(r"count|anzahl", r"^n$", lambda table: [np.full(table.shape[1], float(len(table)))]),
)
_LABELS = [re.compile(rf"(?i)(?<![^\W_])(?:{one.plain}|{one.possible})(?![^\W_])") for one in STATISTICS]


def named_in(label: str) -> list[Statistic]:
    return [one for one, words in zip(STATISTICS, _LABELS, strict=True) if words.search(label)]
