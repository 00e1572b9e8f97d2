"""How many lines a sheet leaves to work each part in."""

from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions import question_named
from pcagen.checker.steps import component_index

# With two features, and with more.
_LINES = {
    "mean": (1, 1),
    "covariance": (5, 7),
    "std": (1, 2),
    "trace": (1, 1),
    "determinant": (1, 3),
    "eigenvalues": (3, 6),
    "singular_values": (4, 6),
    "pc1": (3, 5),
    "raw_pc1": (5, 8),
    "cu": (2, 3),
    "verdict": (3, 3),
    "first_error": (6, 8),
    "evr": (1, 1),
    "cumulative": (2, 4),
    "k": (1, 1),
    "error": (1, 1),
    "centered": (3, 3),
    "scores": (3, 3),
    "projected": (5, 7),
    "reconstruction": (5, 6),
}
# The long steps of the recipe, and how many of them a part rests on. A later component rests on all.
_RECIPE = ("covariance", "eigenvalues", "pc1")
_RESTS_ON = {
    **dict.fromkeys(("std", "correlation", "raw_pc1", "trace", "determinant", "cu", "verdict"), 1),
    **dict.fromkeys(("eigenvalues", "singular_values"), 1),
    **dict.fromkeys(("pc1", "unique", "evr", "cumulative", "k", "error", "projected_covariance"), 2),
    **dict.fromkeys(("meaning", "scores", "new_score", "pc1_correlations", "projected", "reconstruction"), 3),
}


def rooms(exercise: Exercise) -> dict[str, int]:
    """A part also gets the room of what it needs and no earlier part has asked.

    This never looks at the solution, so that the room cannot give it away.
    """
    problem = exercise.givens
    had = set(_RECIPE if problem.eigenvalues else _RECIPE[: bool(problem.covariance)])
    lines = {}
    for step in exercise.parts:
        needed = _RECIPE[: _RESTS_ON.get(step, 0 if component_index(step) is None else len(_RECIPE))]
        lines[step] = sum(_lines_for(one, problem) for one in {*needed} - had | {step})
        had |= {*needed, step}
    return lines


def _lines_for(step: str, problem: Problem) -> int:
    if step in _LINES:
        return _LINES[step][problem.dimension > 2]
    if component_index(step) is not None:
        return 1 if problem.dimension == 2 else 4
    return 0 if question_named(step).options(problem) else 3 if step == "correction" else 2
