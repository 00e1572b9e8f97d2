"""The oracle confirms each cell and its key, and the checker passes only the right key."""

import os
from dataclasses import replace
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from oracle import CHOICES, Oracle, number

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import DIVISORS
from pcagen.checker.questions import QUESTIONS, question_named
from pcagen.checker.questions.report import grade
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems import cells
from pcagen.generator.problems.draw import draw
from pcagen.generator.worked.key import keyed

# Seeds take turns at which value they spoil. With PCAGEN_THOROUGH=1 each spoils every value.
THOROUGH = os.environ.get("PCAGEN_THOROUGH") == "1"
# The other cells are confirmed in test files of their own.
CELLS = {letter: cell for letter, cell in cells.CELLS.items() if letter not in "NOPQ"}
FORMS = [
    (letter, features, level)
    for letter, cell in CELLS.items()
    for features, level in product(cell.features or (2,), cell.levels)
    if features < 3 or level != "hard" or not cell.rows
]


def spoilt(exercise, step, random):
    """The step's answer with one entry changed, or another of its options."""
    text = exercise.answer[step]
    if step in CHOICES:
        return str(
            random.choice(
                [o for o in question_named(step).options(exercise.problem) if o != text.strip("'\"")]
            )
        )
    if step in ("k", "kaiser"):
        return str(int(text) + 1)
    oracle, value = Oracle(exercise.problem), number(text)
    size = max(np.abs(value).max(), 1)
    # Changing an entry may leave a vector in or near its eigenspace. In a full tie, only zero is wrong.
    for at in random.permutation(value.size):
        changed = value.copy()
        changed.flat[at] += random.choice((-1, 1)) * 0.0789 * size
        wrong = str(changed.round(6).tolist())
        if step in oracle.wrong_steps({**exercise.answer, step: wrong}, slack=0.035 * size):
            return wrong
    return str(np.zeros(value.shape, dtype=int).tolist())


def confirm(exercise, level, random, turn=None):
    key, oracle = keyed(exercise), Oracle(exercise.problem)
    assert oracle.is_cell(exercise.cell), exercise
    assert oracle.is_level(level), exercise
    assert list(key.answer) == list(exercise.marks)
    assert oracle.wrong_steps(key.answer) == [], key
    # It is not the analysis that made the key.
    analysis = Analysis(key.problem)
    report = grade(key, analysis)
    assert report.all_correct and not report.broken and report.score == report.max_score, key
    steps = list(key.answer)
    for step in steps if THOROUGH or turn is None else [steps[turn % len(steps)]]:
        wrong = spoilt(key, step, random)
        verdict = grade(replace(key, answer={**key.answer, step: wrong}), analysis).answer[step]
        # A square doubles every rounding, so two decimals on the way can move this one as far. Neither earns.
        allowed = ("wrong", "imprecise") if (step, exercise.cell) == ("new_error", "M") else ("wrong",)
        assert verdict.status in allowed, (key, step, wrong)


@pytest.mark.parametrize("letter", CELLS)
def test_two_hundred_seeds(letter):
    random = np.random.default_rng(0)
    for seed in range(200):
        confirm(draw(Recipe(cells=(letter,), seed=seed))[0], "medium", random, turn=seed)


@pytest.mark.parametrize(("letter", "features", "level"), FORMS)
def test_every_combination_on_offer(letter, features, level):
    random, cell = np.random.default_rng(0), CELLS[letter]
    # Three points span only a plane, and no three of whole numbers make an equilateral triangle.
    least = 3 if letter == "C" or (features == 2 and letter != "D") else 4
    forms = [
        {"divisor": divisor, "rows": rows}
        for at, divisor in enumerate(DIVISORS)
        for rows in cell.rows
        if least <= rows and features < 4 and (rows < 7 or rows % 3 == at)
    ]
    if "covariance" in cell.givens:
        forms.append({"given": "covariance"})
    if cell.can_be_centered and features < 4:
        forms.append({"centered": True, "unit": True})
    for seed, form in enumerate(forms):
        (exercise,) = draw(Recipe(cells=(letter,), seed=seed, features=features, level=level, **form))
        if exercise.problem.data:
            assert (exercise.problem.rows, exercise.problem.dimension) == (form.get("rows", 5), features)
            assert letter in "FG" or np.abs(Oracle(exercise.problem).data).max() <= 20
        confirm(exercise, level, random, turn=seed)


@pytest.mark.parametrize(
    ("cells", "options"),
    [(CELLS, {}), ("ABCDEFGHIJKL", {"level": "hard"}), ("ABCDEFHJL", {"centered": True})],
)
def test_every_part_that_can_be_asked(cells, options):
    random = np.random.default_rng(0)
    names = [
        name
        for name in (*QUESTIONS, "pc2", "pc3")
        if not options.get("centered") or name not in ("mean", "centered")
    ]
    for exercise in draw(
        Recipe(cells=tuple(cells), seed=1, ask=dict.fromkeys(names, Fraction(1)), **options)
    ):
        level = options.get("level", "medium")
        confirm(exercise, level if level in CELLS[exercise.cell].levels else "medium", random)


@pytest.mark.parametrize("divisor", DIVISORS)
def test_h_from_singular_values(divisor):
    random = np.random.default_rng(0)
    ask = dict.fromkeys(("forecast", "trace", "eigenvalues", "shares", "k", "kaiser"), Fraction(1))
    recipe = Recipe(cells=("H",), count=12, given="singular-values", divisor=divisor, ask=ask)
    for turn, exercise in enumerate(draw(recipe)):
        assert exercise.problem.singular_values
        confirm(exercise, "medium", random, turn)
