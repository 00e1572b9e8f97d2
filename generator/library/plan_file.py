"""teacher/plan.yaml: the plan that makes a sheet again, or with another seed one like it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pcagen.checker.exercise_file.writer import exercise_lines, own_part_lines, yaml_text
from pcagen.checker.model import Exercise
from pcagen.generator.plans.options import as_typed, flag, options_of, spelling
from pcagen.generator.plans.plan import ENTRY_OPTIONS, OPTIONS
from pcagen.generator.plans.recipe import Recipe

_HEADING = """\
# The plan of this sheet. Keep it from students: it makes the key again.
# For the same sheet with new numbers: pcagen sheet plan.yaml --seed 2028
# For new numbers in one problem alone, add 'redraw: 1' to it."""
_OF_A_PROBLEM = [name for name in options_of(Recipe) if name not in ("cells", "seed")]


def plan_text(items: Sequence[Recipe | Exercise], recorded: Mapping[str, str]) -> str:
    """`recorded` has the key's options. Own problems are written out, so the plan needs no other file."""
    top = {name: value for name, value in recorded.items() if name in OPTIONS and name not in ENTRY_OPTIONS}
    top = {name: value for name, value in top.items() if value != OPTIONS[name].default}
    seeds = [item.seed for item in items if isinstance(item, Recipe)]
    lines = [_HEADING, *(f"seed: {seed}" for seed in seeds[:1]), *map(_line, top, top.values()), "problems:"]
    for item in items:
        first, *rest = _drawn(item) if isinstance(item, Recipe) else _written(item)
        lines += [f"  - {first}", *(f"    {line}" for line in rest)]
    return "\n".join(lines) + "\n"


def _line(name: str, typed: str) -> str:
    return f"{spelling(name)}: {typed.lower() if OPTIONS[name].read is flag else yaml_text(typed)}"


def _drawn(recipe: Recipe) -> Iterator[str]:
    yield f"cell: {recipe.cells[0]}" if len(recipe.cells) == 1 else f"cells: [{', '.join(recipe.cells)}]"
    for name in _OF_A_PROBLEM:
        if (value := getattr(recipe, name)) != OPTIONS[name].default:
            yield _line(name, as_typed(value))
    yield from own_part_lines(recipe.extra)


def _written(exercise: Exercise) -> list[str]:
    lines = exercise_lines(replace(exercise, student="", answer={}))
    return ["exercise:", *(f"  {line}" for line in lines)]
