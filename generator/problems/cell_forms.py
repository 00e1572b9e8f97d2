"""Which recipes can be made, and the form that each cell takes under one."""

from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.recipe import MATRICES, MOST_PROBLEMS, Recipe
from pcagen.generator.problems.cells import CELLS, Cell
from pcagen.generator.problems.cells.cell import Spec

# Five rows divide by 4 or by 5, so every decimal ends, and each cell has enough problems for a large class.
USUAL_ROWS = 5
MOST_FEATURES_OF_DATA = 3
FEATURES = sorted({count for cell in CELLS.values() for count in cell.features})


def spec_for(recipe: Recipe, cell: Cell) -> Spec:
    features = recipe.features if cell.features else 0
    if features < min(cell.features, default=0):
        features = cell.usual_features or min(cell.features)
    has_level = recipe.level in cell.levels and (recipe.level != "hard" or features < 3 or not cell.rows)
    return Spec(
        level=recipe.level if has_level else "medium",
        features=features,
        rows=recipe.rows or USUAL_ROWS,
        divisor=recipe.divisor,
        given=recipe.given,
        centered=recipe.centered,
        printed=recipe.printed,
        plot=recipe.plot,
        keep=recipe.keep,
        published=recipe.published,
    )


def form_notes(recipe: Recipe, cell: Cell) -> list[str]:
    """Says where the cell departs from the recipe."""
    notes = []
    if spec_for(recipe, cell).level != recipe.level:
        reason = " with more than two features" if recipe.level in cell.levels else ""
        notes.append(f"{cell.letter} has no {recipe.level} level{reason}, so it uses medium.")
    if recipe.features != 2 and (used := spec_for(recipe, cell).features) > recipe.features:
        notes.append(f"{cell.letter} has no form with {recipe.features} features, so it uses {used}.")
    has_samples = recipe.given == "singular-values" and recipe.given in cell.givens
    is_other_given = recipe.given != "data" and not has_samples
    about_data = recipe.rows or recipe.centered or recipe.features != 2 or is_other_given
    if about_data and not cell.features:
        notes.append(f"{cell.letter} gives no data, so the options about data do not change it.")
    has_data = recipe.given == "data" and cell.features and cell.rows
    if recipe.divisor != "n-1" and not (has_data or has_samples):
        notes.append(f"{cell.letter} gives no data here, so the divisor does not change it.")
    if cell.features and not cell.rows and (recipe.rows or recipe.centered or recipe.given != "data"):
        notes.append(f"{cell.letter} gives components, so --rows, --centered and --given do not change it.")
    return notes


def check_options(recipe: Recipe) -> None:
    if recipe.size > MOST_PROBLEMS:
        raise InputError(
            f"{recipe.size:,} problems cannot be made in one run.",
            f"Ask for 1 to {MOST_PROBLEMS // len(recipe.cells):,} of each cell.",
        )
    if recipe.features not in FEATURES:
        raise InputError(
            f"Problems to do by hand have {FEATURES[0]} to {FEATURES[-1]} features, not {recipe.features}.",
            f"The nearest is --features {FEATURES[0] if recipe.features < 2 else FEATURES[-1]}.",
        )
    if recipe.given in MATRICES and (recipe.rows is not None or recipe.centered):
        option = "--centered" if recipe.centered else "--rows"
        raise InputError(
            f"{option} describes data, and --given {recipe.given} gives none.", "Leave out one of the two."
        )


def check_form(recipe: Recipe, cell: Cell) -> None:
    if not cell.features:
        return
    if recipe.features > max(cell.features):
        able = ", ".join(other.letter for other in CELLS.values() if recipe.features in other.features)
        raise InputError(
            f"Cell {cell} has no form with {recipe.features} features.",
            f"The nearest is --features {max(cell.features)}; or choose from {able}.",
        )
    if not cell.rows:
        return
    if recipe.given == "data" and "covariance" in cell.givens and recipe.features > MOST_FEATURES_OF_DATA:
        raise InputError(
            f"Cell {cell} has {recipe.features} features only as a given matrix.",
            f"Add --given covariance. With data, the nearest is --features {MOST_FEATURES_OF_DATA}.",
        )
    if recipe.rows is not None and recipe.rows not in cell.rows:
        nearest = min(max(recipe.rows, min(cell.rows)), max(cell.rows))
        raise InputError(
            f"Cell {cell} has {min(cell.rows)} to {max(cell.rows)} rows, not {recipe.rows}.",
            f"The nearest is --rows {nearest}.",
        )
    if recipe.given not in cell.givens:
        able = ", ".join(
            other.letter
            for other in CELLS.values()
            if recipe.given in other.givens and (other.features or recipe.given != "covariance")
        )
        start = f"a {recipe.given} matrix" if recipe.given in MATRICES else "singular values"
        raise InputError(
            f"Cell {cell} {'cannot' if cell.givens[1:] else 'needs data, so it cannot'} start from {start}.",
            f"The nearest is --given data; or choose from {able}.",
        )
    if recipe.centered and not cell.can_be_centered:
        raise InputError(
            f"Cell {cell} has real-world values, which cannot have a mean of zero.",
            "Leave out --centered, or this cell.",
        )
