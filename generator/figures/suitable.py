"""Which figures suit a problem. That follows from its properties, so a teacher's own problem has them too."""

from collections.abc import Callable, Iterator

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats
from pcagen.checker.model import Exercise
from pcagen.generator.engine import solve
from pcagen.generator.figures.biplot import biplot
from pcagen.generator.figures.drawing import Drawing
from pcagen.generator.figures.grid import draw_blank_grid
from pcagen.generator.figures.plane import Plane, draw_plane
from pcagen.generator.figures.rendering import as_figure, axis_names, figure_words
from pcagen.generator.figures.scree import draw_scree, percent, rough_percent
from pcagen.generator.formats.document import Figure
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.outline import outline_of
from pcagen.generator.worked.records import record_of
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled

_MOST_ROWS_TO_SKETCH = 10
# The name of a figure, its drawing and its description.
_Drawn = tuple[str, Drawing, str]


def solution_figures(exercise: Exercise, wording: Wording) -> tuple[Figure, ...]:
    return tuple(as_figure(exercise, wording, *drawn) for drawn in _drawings(exercise, wording))


def sheet_figures(exercise: Exercise, wording: Wording) -> tuple[Figure, ...]:
    """An empty grid to sketch on, if a forecast is asked of a few points in a plane."""
    problem = exercise.givens
    if not any(record_of(step).invites_sketch for step in exercise.parts) or not problem.data:
        return ()
    if problem.dimension != 2 or len(problem.data) > _MOST_ROWS_TO_SKETCH:
        return ()
    words = figure_words(wording)
    x, y = axis_names(problem, words)
    drawing = draw_blank_grid(floats(problem.data), (x, y))
    return (as_figure(exercise, wording, "grid", drawing, filled(words["grid_alt"], x=x, y=y)),)


def _drawings(exercise: Exercise, wording: Wording) -> Iterator[_Drawn]:
    problem, words, numbers = exercise.givens, figure_words(wording), wording.phrases.numbers
    # Somebody's working is corrected by its arithmetic, which no plot helps with.
    used = set() if problem.working else {passage.plot for passage in outline_of(Desk(exercise, wording))}
    analysis = solve(problem).analysis
    if problem.dimension < 2 or not problem.has_spectrum or not analysis.eigenvalues.any():
        return
    asked = any(record_of(step).draws_projection for step in exercise.parts)
    projected = bool(problem.data and problem.keep == 1 and asked)
    in_a_plane = problem.dimension == 2 and not problem.eigenvalues
    of_features = in_a_plane and "plane" in used
    if of_features and problem.standardize and not problem.correlation:
        yield _features("raw", analysis.standardized(False), False, words)
        yield _features("standardized", analysis, projected, words)
    elif of_features:
        yield _features("components", analysis, projected, words)
    elif problem.data and "scores" in used:
        yield _scores(analysis, projected, words, numbers)
    if (
        problem.data
        and analysis.eigenvalues[1]
        and any(record_of(step).draws_biplot for step in exercise.parts)
    ):
        # The engine's signs are those that the solution prints.
        weights = floats([list(map(float, one.unit)) for one in solve(problem).components[:2]]).T
        yield "biplot", *biplot(problem, analysis.points @ weights, weights, words)
    if "scree" in used and (problem.threshold is not None or not in_a_plane):
        yield _scree(analysis, words, numbers)


def _deviations(analysis: Analysis) -> Array:
    """With data these are the scores' own deviations, so that arrows fit the cloud whatever the divisor."""
    problem = analysis.problem
    factor = problem.divide_by / len(problem.data) if problem.data else 1
    return np.sqrt(np.maximum(analysis.eigenvalues[:2], 0) * factor)


def _features(name: str, analysis: Analysis, projected: bool, words: dict[str, str]) -> _Drawn:
    problem = analysis.problem
    points, center, new_point = np.empty((0, 2)), np.zeros(2), None
    if problem.data:
        points, center = (analysis.points, center) if problem.standardize else (analysis.data, analysis.mean)
        if problem.point:
            new_point = floats(problem.point)
            new_point = (new_point - analysis.mean) / analysis.std if problem.standardize else new_point
    tied = analysis.is_tied(0)
    plane = Plane(
        points, center, analysis.vectors, _deviations(analysis), tied, projected and not tied, new_point
    )
    x, y = axis_names(problem, words)
    if problem.standardize:
        x, y = (filled(words["standardized"], feature=feature) for feature in (x, y))
    shape = "tie" if tied else "cloud" if analysis.eigenvalues[1] else "line"
    title = name if name != "components" else "ellipse" if shape == "cloud" and not problem.data else shape
    across, up = analysis.vectors[:, 0]
    sentences = ["points_alt" if problem.data else "ellipse_alt", f"{shape}_alt"]
    alt = " ".join(words[key] for key in sentences + ["projection_alt"] * plane.projected)
    alt = filled(alt, rows=len(points), x=x, y=y, angle=round(np.degrees(np.arctan2(up, across))) % 180)
    return name, draw_plane(plane, words[f"{title}_title"], (x, y), words), alt


def _scores(
    analysis: Analysis, projected: bool, words: dict[str, str], numbers: Callable[[str], str]
) -> _Drawn:
    scores = analysis.points @ analysis.vectors[:, :2]
    tied = analysis.is_tied(0)
    plane = Plane(scores, np.zeros(2), np.eye(2), _deviations(analysis), tied, projected, arrows=False)
    x, y = (
        filled(words["score"], component=words[f"pc{index + 1}"], share=numbers(rough_percent(share)))
        for index, share in enumerate(analysis.shares[:2].tolist())
    )
    alt = filled(words["scores_alt"], rows=len(scores), x=x, y=y)
    return "scores", draw_plane(plane, words["scores_title"], (x, y), words), alt


def _scree(analysis: Analysis, words: dict[str, str], numbers: Callable[[str], str]) -> _Drawn:
    shares = np.maximum(analysis.shares, 0).tolist()
    alt = filled(words["scree_alt"], shares=numbers(", ".join(map(rough_percent, shares))))
    if analysis.problem.threshold is None:
        return "scree", draw_scree(shares, None, 0, words), alt
    threshold, k = float(analysis.problem.threshold), analysis.components_needed
    words = words | {
        key: filled(words[key], threshold=numbers(percent(threshold)), k=k)
        for key in ("threshold", "chosen", "threshold_alt")
    }
    return "scree", draw_scree(shares, threshold, k, words), f"{alt} {words['threshold_alt']}"
