"""A given PCA, laid out as a table or as software prints it. The programs' own words are never translated."""

from collections.abc import Sequence

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.model import DEVIATION_PLACES, Problem
from pcagen.generator.worked.desk import Facts
from pcagen.generator.worked.maths import atom
from pcagen.templates.escaping import Markdown
from pcagen.templates.phrases import one_line


def _fixed(values: Array, places: int) -> list[str]:
    return [f"{value + 0.0:.{places}f}" for value in values.tolist()]


def _summary_places(column: Array) -> int:
    """R gives a column enough decimals for four digits of each entry, and has rounded the shares to five."""
    needed = (
        len(np.format_float_positional(one, 4, fractional=False, trim=".").split(".")[1]) for one in column
    )
    # With fewer, which R prints if the last digits are zeros, the square of a deviation would be too rough.
    return max(DEVIATION_PLACES, *needed)


def _r_matrix(names: Sequence[str], rows: Array, places: Sequence[int]) -> list[str]:
    columns = map(_fixed, rows.T, places)
    cells = [tuple(f"PC{rank + 1}" for rank in range(rows.shape[1])), *zip(*columns, strict=True)]
    margin, widths = max(map(len, names)), [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        " ".join([name.ljust(margin), *map(str.rjust, row, widths)])
        for name, row in zip(("", *names), cells, strict=True)
    ]


def _r(analysis: Analysis, names: list[str], places: int) -> list[str]:
    problem, weights, deviations = analysis.problem, analysis.given_components, np.sqrt(analysis.eigenvalues)
    lines = [f"> pca <- prcomp(X{', scale. = TRUE' * problem.standardize})"]
    if problem.printed == "summary":
        rows = np.array([deviations, analysis.shares.round(5), analysis.shares.cumsum().round(5)])
        titles = ("Standard deviation", "Proportion of Variance", "Cumulative Proportion")
        table = _r_matrix(titles, rows, list(map(_summary_places, rows.T)))
        lines += ["> summary(pca)", "Importance of components:", *table]
    else:
        listed = " ".join(_fixed(deviations, DEVIATION_PLACES))
        lines += [f"> round(pca$sdev, {DEVIATION_PLACES})", f"[1] {listed}"]
    command = f"> round(pca$rotation[, 1:{weights.shape[1]}], {places})"
    return [*lines, command, *_r_matrix(names, weights, [places] * weights.shape[1])]


def _sklearn(analysis: Analysis, names: list[str], places: int) -> list[str]:
    def printed(values: Array) -> str:
        return np.array_repr(values + 0.0, precision=places, suppress_small=True)

    # pandas divides by n - 1, as PCA does. After StandardScaler the eigenvalues would add up to more.
    data = "(X - X.mean()) / X.std()" if analysis.problem.standardize else "X"
    weights = analysis.given_components.T
    return [
        f">>> pca = PCA().fit({data})",
        ">>> list(X.columns)",
        repr(names),
        f">>> pca.explained_variance_.round({places})",
        printed(analysis.eigenvalues),
        f">>> pca.components_[:{len(weights)}].round({places})",
        printed(weights),
    ]


def printout(problem: Problem) -> Facts:
    analysis, places = Analysis(problem), problem.places or 0
    if problem.printed == "table":
        rows = (analysis.eigenvalues, *analysis.given_components)
        values, *weights = ([atom(text) for text in _fixed(row, places)] for row in rows)
        return {"eigenvalues": values, "weights": weights}
    names = list(map(one_line, problem.features)) or [f"x{j + 1}" for j in range(problem.dimension)]
    lines = (_sklearn if problem.printed == "sklearn" else _r)(analysis, names, places)
    # No line of a name and its numbers can close the fence, so a user's text stays text.
    return {"code": Markdown("\n".join(["```", *lines, "```"]))}
