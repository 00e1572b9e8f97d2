"""A student who follows a quiz's printed instructions, with values from the SVD oracle."""

import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
from by_hand import is_component
from oracle import CHOICES, Oracle
from quiz_readers import canvas_groups, shown

from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.replays import replays
from pcagen.checker.questions import question_named
from pcagen.generator.exports.lms import canvas
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.exports.lms.standalone import dealt
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.selection import Selection
from pcagen.templates.environment import Wording

WORDING = Wording()
FLIPS = ("scores", "new_score", "pc1_correlations", "projected", "components", "loadings", "pc_correlations")
_BEYOND = (
    "standardized polynomial components pc_std loadings shares kaiser variance_along new_scores new_error"
)
_FURTHER = "centered std correlation trace determinant new_score pc1_correlations cumulative k scores pc2"
RECIPES = {
    "usual": {"cells": tuple("ABCDEFGHIJKL")},
    "hard": {"cells": tuple("AEGIKL"), "level": "hard", "rows": 4},
    "three": {"cells": tuple("ABCDEIJK"), "features": 3},
    "unit": {"cells": tuple("ABDF"), "unit": True, "rows": 6, "divisor": "n"},
    "unit three": {"cells": tuple("BCD"), "unit": True, "features": 3, "given": "covariance"},
    "further": {"cells": tuple("ABDFH"), "ask": dict.fromkeys(_FURTHER.split(), Fraction(3, 2))},
    "beyond": {"cells": tuple("ACD"), "ask": dict.fromkeys(_BEYOND.split(), Fraction(1))},
    "compared": {
        "cells": tuple("AF"),
        "features": 3,
        "ask": dict.fromkeys(("raw_evr", "pc_correlations"), Fraction(1)),
    },
    "apply": {"cells": ("M",), "features": 3},
    "further three": {
        "cells": tuple("ACD"),
        "features": 3,
        "ask": dict.fromkeys([*_FURTHER.split(), "pc1", "pc3"], Fraction(1)),
    },
}


def quiz_of(variants=1, seed=1, for_each_part=False, **recipe):
    return Quiz(Selection(Recipe(seed=seed, **recipe)).variants(variants, for_each_part), WORDING)


def exercises_of(quiz):
    return [exercise for slot in quiz.slots for exercise in slot]


def fit_for_a_quiz(exercise):
    """Without the parts that have too many entries."""
    problem = exercise.problem
    large = (problem.rows or problem.dimension) * problem.dimension > 60 or problem.dimension > 7
    tables = ("centered", "projected", "reconstruction", "covariance", "correlation", "projected_covariance")
    tables += ("standardized", "components", "loadings", "pc_correlations")
    marks = {step: one for step, one in exercise.marks.items() if not (large and step in tables)}
    if problem.dimension == 1:
        del marks["unique"]  # The oracle cannot answer it.
    return replace(exercise, marks=marks)


def canvas_items(quiz):
    """Each (exercise, step, item)."""
    found = []
    for hand, (marks, items) in zip(
        dealt(quiz.slots).values(), canvas_groups(canvas.export(quiz)), strict=True
    ):
        assert marks == hand[0].exercise.parts[hand[0].part]
        found += [(one.exercise, one.part, item) for one, item in zip(hand, items, strict=True)]
    return found


def components(oracle):
    """By the printed rule for ties: try the most zeros at the end first."""
    if oracle.problem.components:
        return oracle.axes
    size, found = len(oracle.values), []
    for value in oracle.values:
        others = oracle.axes[np.abs(oracle.values - value) > 1e-10 * oracle.values[0]]
        for free in range(1, size + 1):
            _, singular, axes = np.linalg.svd(
                np.vstack([others, *found, *np.eye(size)[free:], np.zeros((size, size))])
            )
            if singular[-1] < 1e-8:
                found.append(axes[-1])
                break
    return found


def right_value(problem, step, sign=1):
    """For a choice, its position."""
    oracle = Oracle(problem)
    if step in CHOICES:
        return question_named(step).options(problem).index(oracle.choice(step))
    if step == "correction":
        return right_value(problem, oracle.first_error(), sign)
    if step == "singular_values":
        return np.sqrt(oracle.values * oracle.divisor)
    if step == "raw_pc1":
        return sign * oracle.raw_pc1
    if is_component(step):
        return sign * components(oracle)[int(step[2:]) - 1]
    if step in ("components", "loadings"):
        lengths = np.sqrt(oracle.values) if step == "loadings" else 1
        return np.array(components(oracle)).T * lengths * sign ** np.arange(1, problem.dimension + 1)
    if step == "pc_correlations":
        columns = [oracle.along(step, axis) for axis in components(oracle)]
        return np.transpose(columns) * sign ** np.arange(1, problem.dimension + 1)
    if step == "new_scores" and not problem.components:
        firsts = [axis[np.abs(axis) > 1e-9][0] for axis in oracle.axes[: problem.keep]]
        return oracle.value(step) * np.sign(firsts)
    if step == "projected":
        return oracle.points @ np.array(components(oracle)).T * sign ** np.arange(1, problem.dimension + 1)
    return np.asarray(
        oracle.along(step, sign * components(oracle)[0]) if step in FLIPS else oracle.value(step)
    )


def mistakes(problem, step):
    """Under a tie, a replay of the scores starts from a direction of its own."""
    analysis = Analysis(problem)
    if step in CHOICES:
        return []
    graded = question_named(step).graded_as(analysis)
    return (
        []
        if not graded or (step in ("scores", "components", "loadings") and analysis.is_tied(0))
        else replays(analysis, graded)
    )


def differ(typed, right, step):
    """Beyond anything that the checker takes for rounding."""
    sizes = abs if step in FLIPS else float
    if [one for one in typed if isinstance(one, int)] != [one for one in right if isinstance(one, int)]:
        return step not in FLIPS and not is_component(step)
    pairs = np.array([(sizes(float(a)), sizes(float(b))) for a, b in zip(typed, right, strict=True)])
    allowed = 0.02 if is_component(step) or step in (*FLIPS, "reconstruction", "correction") else 0.005
    return bool((np.abs(pairs[:, 0] - pairs[:, 1]) > allowed + 0.0021 * np.abs(pairs[:, 1])).any())


def _typed(values, places):
    return [f"{value:.{places}f}" for value in np.ravel(values)]


def _sizes_and_signs(part, value, places):
    """Each entry's size, and the option for its sign unless it is marked as its column's reference."""
    table = value.reshape(len(value), -1)
    beside = re.findall(r"___\s(★|___)", shown(part.text))
    marked = np.array([one == "★" for one in beside]).reshape(table.shape)
    assert marked.sum(axis=0).tolist() == [1] * table.shape[1]
    options = next(field.options for field in part.fields if field.options)
    typed = []
    for (row, column), entry in np.ndenumerate(table):
        typed += _typed(abs(entry), places)
        if not marked[row, column]:
            same = (entry < 0) == (table[marked[:, column], column].item() < 0)
            typed.append(options.index("same sign" if same else "opposite sign"))
    return typed


def in_boxes(part, problem, step, value, places=4):
    """What goes into each field of a cloze part."""
    text = shown(part.text)
    if step in CHOICES or step == "correction":
        return [in_one_box(part.text, problem, step, value, places)]
    if "entry of largest size" in text:
        lead = int(np.argmax(np.abs(value).round(9)))
        assert part.fields[0].options[lead].strip("()").split(", ")[lead] == "1"
        return [lead, *_typed(np.delete(value / value[lead], lead), places)]
    if "upper triangle" in text:
        return _typed(
            value[np.triu_indices(len(value), int(step == "correlation" and len(value) > 1))], places
        )
    if step == "polynomial":
        return _typed(value[1:], places)
    if step in ("evr", "cumulative"):
        return _typed(value[: 1 if step == "evr" else max(1, len(value) - 1)], places)
    return _sizes_and_signs(part, value, places) if "without its sign" in text else _typed(value, places)


def in_one_box(markup, problem, step, value, places=4):
    if step in CHOICES:
        return value
    if step == "correction":
        row = [name for name, _ in problem.working].index(Oracle(problem).first_error())
        words = shown(re.findall(r"<li>(.*?)</li>", markup, re.S)[row])
    else:
        words = shown("".join(re.findall(r"<strong>Type only(.*?)</strong>", markup, re.S)))
    numbers = [int(one) for one in re.findall(r"-?\d+", words.split(":")[-1])]
    if "dot product" in words:
        value = value @ numbers[: len(value)] / np.linalg.norm(value)
    elif "coefficient of" in words:
        value = value[-1 - numbers[0]]
    elif np.ndim(value):
        value = value[tuple(one - 1 for one in numbers[: value.ndim]) or 0]
    return _typed(abs(value) if "absolute value" in words else value, places)[0]


def for_stack(question, problem, values, places=4):
    """Maxima's form of each answer in `values`, which has every step in order."""
    answers, text = {}, question.findtext("questiontext/text")
    for number, (step, value) in enumerate(values.items(), 1):
        if isinstance(value, str):
            typed = value
        elif step in CHOICES:
            typed = str(value + 1)
        elif step == "correction":
            typed = in_one_box(text, problem, step, value, places)
        elif step == "evr" or not value.ndim:
            typed = _typed(value, places)[0]
        else:
            typed = "matrix(" + ",".join(f"[{','.join(_typed(row, places))}]" for row in value) + ")"
        answers[f"ans{number}"] = typed
    return answers
