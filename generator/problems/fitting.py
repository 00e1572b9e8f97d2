"""Which parts fit each cell of a recipe, and what the teacher is told of those that do not."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from pcagen.checker.model import STYLES
from pcagen.checker.support.errors import InputError, located
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.asking import Fit, fair_parts
from pcagen.generator.problems.cell_forms import USUAL_ROWS, check_form, check_options, form_notes, spec_for
from pcagen.generator.problems.cells import CELLS, Cell, cell_named
from pcagen.generator.problems.cells.cell import Spec
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.draw_one import fresh_problem
from pcagen.generator.problems.further_givens import most_kept, uses_keep, with_givens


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


def fits_of(recipe: Recipe) -> dict[Cell, Fit]:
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
    fitted = [(recipe, fits_of(recipe)) for recipe in recipes]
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
    found, fits = [], fits_of(recipe)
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
