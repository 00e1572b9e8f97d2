"""Drawing a sheet's problems: all different, and the same again for the same seed."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import cycle

from pcagen.checker.model import STYLES, Exercise, Problem
from pcagen.checker.support.errors import InputError, located
from pcagen.generator.plans.recipe import MATRICES, Recipe
from pcagen.generator.problems.asking import Fit, Parts, fair_parts, most_kept, uses_keep, with_givens
from pcagen.generator.problems.cell_forms import USUAL_ROWS, check_form, check_options, form_notes, spec_for
from pcagen.generator.problems.cells import CELLS, Cell, cell_named
from pcagen.generator.problems.cells.cell import Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.draw_one import fresh_problem
from pcagen.generator.problems.repeats import Fingerprint, fingerprint, fingerprints, spectrum_mark
from pcagen.generator.problems.versions import Seat, versions

__all__ = ["Fingerprint", "check", "draw", "draw_class", "fingerprint", "fingerprints", "notes"]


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


@lru_cache(maxsize=256)
def _fit(cell: Cell, spec: Spec, ask: tuple[tuple[str, Fraction], ...]) -> Fit:
    """What fits one problem of a cell fits them all, so a sample decides."""
    chance, wanted = Chance("sample"), dict(ask) or cell.parts(spec.features)
    sample = fresh_problem(chance, cell, spec, set())
    if sample is None:
        cause = f"Cell {cell} has no whole-number data with {spec.rows} rows under these options."
        raise InputError(cause, f"Use --rows {USUAL_ROWS}.")
    sample = with_givens(chance, sample, wanted, keep=spec.keep)
    fit = fair_parts(sample, wanted, spec.centered)
    # Unless one is chosen, the printouts vary along the sheet, and each gives other things.
    for style in STYLES if sample.printed and not spec.printed else ():
        other = fair_parts(replace(sample, printed=style), fit.parts, spec.centered)
        lost = {name: f"With --printed {style}, {reason}" for name, reason in other.reasons.items()}
        fit = other._replace(reasons=fit.reasons | lost)
    if spec.keep and uses_keep(fit.parts) and spec.keep > (most := most_kept(sample)):
        raise InputError(
            f"Cell {cell} cannot keep {spec.keep} components under these options.",
            f"The nearest is --keep {most}. With more --features, some cells can keep more.",
        )
    return fit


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
        for cell, (parts, reasons, *_) in fits.items():
            if not parts:
                own = _fit(cell, spec_for(recipe, cell), ()).parts
                raise InputError(
                    f"--ask leaves cell {cell} with no part: {' '.join(reasons.values())}",
                    f"Leave out that cell, or add one of its parts: {', '.join(own)}.",
                    recipe.place,
                )


def notes(recipe: Recipe) -> list[str]:
    """What a teacher should know about how the recipe was followed."""
    found, fits = [], _fits(recipe)
    if recipe.keep and not any(uses_keep(fit.parts) for fit in fits.values()):
        found.append("No part depends on --keep. Add one to --ask, such as retained or reconstruction.")
    if (recipe.printed or recipe.plot) and fits and not any(fit.is_printed for fit in fits.values()):
        found.append("Only cell N has a printout, so --printed and --plot change nothing.")
    for cell, (_, reasons, takes_hints, _) in fits.items():
        found += form_notes(recipe, cell)
        if recipe.hint and not takes_hints:
            found.append(f"{cell.letter} takes no hint.")
        found += [
            f"{cell.letter} leaves out a part: {reasons[name]}" for name in recipe.ask if name in reasons
        ]
    return [f"{recipe.place}: {note}" if recipe.place else note for note in found]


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
        fits = _fits(recipe)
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
