"""Drawing a sheet's problems: all different, and the same again for the same seed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from pcagen.checker.model import Exercise
from pcagen.checker.support.errors import InputError, located
from pcagen.generator.problems.asking import Fit, sorted_out, with_givens
from pcagen.generator.problems.cells import CELLS, Cell, cell_named
from pcagen.generator.problems.cells.cell import Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.integer_algebra import Ints
from pcagen.generator.problems.recipe import Recipe
from pcagen.generator.problems.repeats import (
    Fingerprint,
    fingerprint,
    fingerprints,
    fresh_problem,
    spectrum_mark,
)
from pcagen.generator.problems.validation import check_form, check_options, form_notes, spec_for

__all__ = ["Fingerprint", "check", "draw", "fingerprint", "fingerprints", "notes"]


# This many problems at the start of a sheet avoid one another's eigenvalues. A longer run is a pool.
LONGEST_SHEET = 24


def _run_out(recipe: Recipe, cell: Cell, made: int) -> InputError:
    wider = [
        option
        for option, helps in (
            ("--given data", recipe.given == "covariance"),
            ("--level medium", recipe.level == "easy"),
            ("--rows 6", recipe.given == "data" and recipe.rows != 6 and bool(cell.features)),
        )
        if helps
    ]
    return InputError(
        f"Cell {cell} has too few different problems with these options: "
        f"only {made:,} could be found for this run.",
        "Ask for fewer" + (f", or use {' or '.join(wider)}, which has more." if wider else "."),
        recipe.place,
    )


@lru_cache(maxsize=256)
def _fit(cell: Cell, spec: Spec, ask: tuple[tuple[str, Fraction], ...]) -> Fit:
    """What fits one problem of a cell fits them all, so a sample decides."""
    chance, wanted = Chance("sample"), dict(ask) or cell.parts(spec.features)
    sample = fresh_problem(chance, cell, spec, set())
    assert sample is not None
    return sorted_out(with_givens(chance, sample, wanted), wanted, spec.centered)


def _fits(recipe: Recipe) -> dict[Cell, Fit]:
    """For each cell, the parts that it asks, and why it leaves out the others."""
    with located(recipe.place):
        check_options(recipe)
        cells = dict.fromkeys(map(cell_named, recipe.cells))
        for cell in cells:
            check_form(recipe, cell)
    return {cell: _fit(cell, spec_for(recipe, cell), tuple(recipe.ask.items())) for cell in cells}


def _takers(name: str, features: int) -> list[str]:
    """The cells that can ask this part under the usual options."""
    recipe, ask = Recipe(cells=(), seed=0, features=features), ((name, Fraction(1)),)
    offered = (cell for cell in CELLS.values() if features in (2, *cell.features))
    return [cell.letter for cell in offered if _fit(cell, spec_for(recipe, cell), ask).parts]


def _fits_no_cell(name: str, reason: str, place: str) -> InputError:
    remedy, usual = "Leave it out of --ask.", _takers(name, 2)
    if usual:
        remedy += f" With the usual options it fits {', '.join(usual)}."
    if further := [letter for letter in _takers(name, 3) if letter not in usual]:
        remedy += f" With --features 3 it fits {', '.join(further)}."
    return InputError(f"The part '{name}' fits none of the chosen cells: {reason}", remedy, place)


def check(*recipes: Recipe) -> None:
    """Refuses recipes that cannot be made, naming the nearest that can."""
    fitted = [(recipe, _fits(recipe)) for recipe in recipes]
    # Recipes that share their `ask` need only one cell among them for each of its parts.
    asked = {(name, *one.ask) for one, fits in fitted for fit in fits.values() for name in fit.parts}
    for recipe, fits in fitted:
        for name in recipe.ask:
            if (name, *recipe.ask) not in asked:
                raise _fits_no_cell(name, next(iter(fits.values())).reasons[name], recipe.place)
        for cell, (parts, reasons) in fits.items():
            if not parts:
                own = _fit(cell, spec_for(recipe, cell), ()).parts
                raise InputError(
                    f"--ask leaves cell {cell} with no part: {' '.join(reasons.values())}",
                    f"Leave out that cell, or add one of its parts: {', '.join(own)}.",
                    recipe.place,
                )


def notes(recipe: Recipe) -> list[str]:
    """What a teacher should know about how the recipe was followed."""
    found = []
    for cell, (_, reasons) in _fits(recipe).items():
        found += form_notes(recipe, cell)
        found += [
            f"{cell.letter} leaves out a part: {reasons[name]}" for name in recipe.ask if name in reasons
        ]
    return [f"{recipe.place}: {note}" if recipe.place else note for note in found]


def draw(
    recipes: Recipe | Sequence[Recipe],
    student: str = "",
    taken: set[Fingerprint] | None = None,
    found: Counter[str] | None = None,
) -> list[Exercise]:
    """One student's problems, without answers. None is in `taken`, and all are added to it.

    `found` counts each cell's problems over a whole class, to say how many there were if they run out.
    """
    recipes = [recipes] if isinstance(recipes, Recipe) else recipes
    fitted = [(recipe, _fits(recipe)) for recipe in recipes]
    turns = [
        (recipe, cell, fits[cell].parts) for recipe, fits in fitted for cell in map(cell_named, recipe.cells)
    ]
    taken = set() if taken is None else taken
    found = Counter() if found is None else found
    made: Counter[Cell] = Counter()
    exercises: list[Exercise] = []
    nearby: set[Ints] = set()
    for recipe, cell, parts in turns:
        spec = spec_for(recipe, cell)
        first_turn = Chance(recipe.seed, student, cell.letter).below(10**6)
        for index in range(made[cell], made[cell] + recipe.count):
            chance = Chance(recipe.seed, student, cell.letter, index)
            shared = Chance(recipe.seed, cell.letter, index, "shared").below(10**6)
            spec = replace(
                spec, turn=first_turn + index, place=index, secret=chance.below(10**6), shared=shared
            )
            problem = fresh_problem(chance, cell, spec, taken, nearby)
            if problem is None:
                raise _run_out(recipe, cell, found[cell.letter])
            found[cell.letter] += 1
            nearby = nearby | {spectrum_mark(problem)} if len(exercises) + 1 < LONGEST_SHEET else set()
            problem = with_givens(chance, replace(problem, unit=recipe.unit), parts)
            number = str(len(exercises) + 1)
            exercises.append(Exercise(problem, number, cell.letter, student=student, marks=dict(parts)))
        made[cell] += recipe.count
    return exercises
