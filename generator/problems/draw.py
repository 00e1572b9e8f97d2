"""Drawing a sheet's problems: all different, and the same again for the same seed."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import cycle

from pcagen.checker.model import Exercise, Problem
from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.recipe import MATRICES, Recipe
from pcagen.generator.problems.asking import Parts
from pcagen.generator.problems.cell_forms import spec_for
from pcagen.generator.problems.cells import Cell, cell_named
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.fitting import fits_of
from pcagen.generator.problems.further_givens import with_givens
from pcagen.generator.problems.repeats import Fingerprint, fingerprints, spectrum_mark
from pcagen.generator.problems.versions import Seat, versions

# This many problems at the start of a sheet avoid one another's eigenvalues. A longer run is a pool.
LONGEST_SHEET = 24


def _run_out(recipe: Recipe, cell: Cell, made: int) -> InputError:
    wider = [
        option
        for option, helps in (
            ("--given data", recipe.given in MATRICES),
            ("--level medium", recipe.level == "easy"),
            ("--rows 6", recipe.given == "data" and (recipe.rows or 0) < 6 and bool(cell.features)),
        )
        if helps
    ]
    return InputError(
        f"Cell {cell} has too few different problems with these options: "
        f"only {made:,} could be found for this run.",
        "Ask for fewer" + (f", or use {' or '.join(wider)}, which has more." if wider else "."),
        recipe.place,
    )


def _seat(recipe: Recipe, cell: Cell, index: int, student: str, nearby: set[Hashable]) -> Seat:
    """`index` counts the cell's problems along the sheet."""
    chance = Chance(recipe.seed, student, cell.letter, index)
    spec = replace(
        spec_for(recipe, cell),
        turn=Chance(recipe.seed, student, cell.letter).below(10**6) + index,
        place=index,
        secret=chance.below(10**6),
        shared=Chance(recipe.seed, cell.letter, index, "shared").below(10**6),
    )
    return Seat(chance, spec, nearby)


def _places(recipes: Sequence[Recipe]) -> Iterator[tuple[Recipe, Cell, int, Parts]]:
    made: Counter[Cell] = Counter()
    for recipe in recipes:
        fits = fits_of(recipe)
        for cell in map(cell_named, recipe.cells):
            parts = fits[cell].parts
            if recipe.hint == "polynomial" and not recipe.ask and spec_for(recipe, cell).level != "hard":
                # Roots that are read off their factors are worth little.
                parts = parts | {name: Fraction(1) for name in parts.keys() & {"eigenvalues"}}
            if recipe.in_a_hall and cell.exam_parts and not recipe.ask:
                parts = dict(cell.exam_parts())
            for _ in range(recipe.count):
                yield recipe, cell, made[cell], parts
                made[cell] += 1


def draw_class(
    recipes: Sequence[Recipe],
    students: Iterable[str],
    taken: set[Fingerprint],
    earlier: Sequence[Sequence[Problem]] = (),
) -> list[list[Exercise]]:
    """Each student's problems, without answers. None is in `taken`, and all are added to it.

    `earlier` has, for each place on the sheet, the versions that others were given before.
    """
    sheets: dict[str, list[Exercise]] = {student: [] for student in students}
    nearby: dict[str, set[Hashable]] = {student: set() for student in sheets}
    found: Counter[Cell] = Counter()
    for at, (recipe, cell, index, parts) in enumerate(_places(recipes) if sheets else ()):
        # Those who are served last get the edge of the band, so the order is by lot, anew for each problem.
        order = Chance(recipe.seed, cell.letter, index, "order").shuffled(sorted(sheets))
        seats = [_seat(recipe, cell, index, student, nearby[student]) for student in order]
        problems = versions(cell, seats, taken, earlier[at] if earlier else ())
        found[cell] += len(problems)
        # Sets of numbers for practice need not all differ.
        if len(problems) < (1 if recipe.published else len(seats)):
            raise _run_out(recipe, cell, found[cell])
        for student, seat, problem in zip(order, seats, cycle(problems), strict=False):
            mark, core = fingerprints(problem)
            taken |= {mark, core}
            nearby[student] = nearby[student] | {spectrum_mark(core)} if at + 1 < LONGEST_SHEET else set()
            problem = replace(problem, unit=recipe.unit or problem.unit)
            problem = with_givens(seat.chance, problem, parts, recipe.hint, recipe.keep)
            exercise = Exercise(problem, str(at + 1), cell.letter, student=student, marks=dict(parts))
            sheets[student].append(exercise)
    return list(sheets.values())


def draw(
    recipes: Recipe | Sequence[Recipe], student: str = "", taken: set[Fingerprint] | None = None
) -> list[Exercise]:
    """The problems of a sheet that has only one version."""
    recipes = [recipes] if isinstance(recipes, Recipe) else recipes
    return draw_class(recipes, [student], set() if taken is None else taken)[0]
