"""`redraw`: other numbers for one problem, while every other problem keeps its own."""

from collections.abc import Iterable
from dataclasses import replace

from pcagen.checker.model import Exercise
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.construct.chance import Chance


def as_first_drawn(item: Recipe | Exercise) -> Recipe | Exercise:
    return replace(item, redraw=0) if isinstance(item, Recipe) else item


def anew(recipe: Recipe) -> Recipe:
    return replace(recipe, redraw=0, seed=Chance(recipe.seed, "redraw", recipe.redraw).below(10**15))


def places(items: Iterable[Recipe | Exercise]) -> list[int]:
    """The positions on a sheet of the problems that are redrawn."""
    each = (item for item in items for _ in range(item.size if isinstance(item, Recipe) else 1))
    return [at for at, item in enumerate(each) if isinstance(item, Recipe) and item.redraw]
