"""The options that choose problems and parts, and the Selection that they come to."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pcagen.checker.model import DIVISORS, Exercise
from pcagen.checker.support import limits
from pcagen.checker.support.errors import InputError, quoted
from pcagen.checker.support.names import canonical
from pcagen.generator.commands.options import PATH, Command, listed, one_of, seed_or_fresh, stacked, tell
from pcagen.generator.problems.recipe import GIVENS, LEVELS, Recipe

if TYPE_CHECKING:
    from pcagen.generator.problems.draw import Fingerprint
    from pcagen.generator.problems.selection import Selection

ask = click.option(
    "--ask", metavar="STEP:MARKS,…", help="The parts and their marks, e.g. covariance:2,pc1:3."
)
_RECIPE = stacked(
    click.option("--cells", metavar="A,C,…", help="Kinds of problem, by letter or name: see 'pcagen cells'."),
    click.option("--count", type=click.IntRange(1), default=1, metavar="N", help="Problems for each cell."),
    click.option("--seed", type=int, metavar="N", help="The same seed gives the same problems."),
    one_of("--level", LEVELS, "Whole numbers, fractions, or square roots.", default="medium"),
    click.option("--features", type=int, default=2, metavar="D", help="2 (the default) or 3."),
    click.option("--rows", type=int, metavar="N", help="Samples in each dataset, 4 to 6."),
    one_of("--divisor", DIVISORS, "What the covariance is divided by."),
    one_of("--given", GIVENS, "Give the covariance matrix for a short question."),
    click.option("--centered", is_flag=True, help="Give data that are already centered."),
    click.option("--unit", is_flag=True, help="Require components of length 1."),
    ask,
)
RECIPE_NAMES = tuple(field.name for field in fields(Recipe))


def parts(text: str | None) -> dict[str, Fraction]:
    """A part without marks is worth one."""
    from pcagen.checker.questions import question_named

    asked: dict[str, Fraction] = {}
    for item in listed(re.sub(r"\s*[:=]\s*", ":", text or "")):
        name, _, marks = item.partition(":")
        name = question_named(canonical(name), "--ask").name
        if name in asked:
            raise InputError(f"'{name}' is asked twice.", "Keep one.", "--ask")
        if (
            not re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,2})?", marks or "1")
            or Fraction(marks or 1) > limits.MARKS
        ):
            remedy = f"Give a number from 0 to {limits.MARKS}, as in {name}:2."
            raise InputError(f"{quoted(marks)} is not a number of marks.", remedy, "--ask")
        asked[name] = Fraction(marks or 1)
    return asked


def recipe_from(values: Mapping[str, Any]) -> Recipe:
    from pcagen.generator.problems.cells import cell_named

    cells = tuple(cell_named(name).letter for name in listed(values["cells"]))
    return Recipe(
        **{**values, "cells": cells, "seed": seed_or_fresh(values["seed"]), "ask": parts(values["ask"])}
    )


def recipe_as_typed(recipe: Recipe) -> dict[str, str]:
    """For a key's `options`."""
    from pcagen.checker.exercise_file.writer import number_text

    typed = {name: getattr(recipe, name) for name in RECIPE_NAMES}
    typed["cells"] = ",".join(recipe.cells)
    typed["ask"] = ",".join(f"{name}:{number_text(marks, 0)}" for name, marks in recipe.ask.items())
    return {name: str(value) for name, value in typed.items() if value or name == "seed"}


def seed_clause(recipe: Recipe) -> str:
    """For the line that says what was written. Only drawn problems have a seed."""
    return f", seed {recipe.seed}" if recipe.cells else ""


def problems_in(keys: Iterable[Path]) -> frozenset["Fingerprint"]:
    from pcagen.checker.exercise_file.reader import read_file
    from pcagen.generator.problems.draw import fingerprints

    problems = [exercise.problem for path in keys for exercise in read_file(path).exercises]
    return frozenset(mark for problem in problems if problem for mark in fingerprints(problem))


def _refuse_idle_options(recipe: Recipe) -> None:
    usual = Recipe(cells=(), seed=recipe.seed, ask=recipe.ask)
    for name in RECIPE_NAMES:
        if getattr(recipe, name) != getattr(usual, name):
            cause = f"--{name} shapes the problems of --cells. Those of --bank and --from stay as written."
            raise InputError(cause, "Leave it out, or change the exercise file.")


def _fixed(names: Iterable[str], paths: Sequence[Path], recipe: Recipe) -> tuple[Exercise, ...]:
    """The exercises of --bank and --from."""
    from pcagen.checker.exercise_file.reader import read_file
    from pcagen.checker.support.tables import is_table
    from pcagen.generator.problems import bank
    from pcagen.generator.problems.selection import prepared

    sources = [(name, bank.load(name)) for name in names]
    for path in paths:
        if is_table(path) and path.suffix != ".txt":
            remedy = "Run 'pcagen solve' on it with --out DIR, and give the key.yaml that it writes."
            raise InputError("This is a table, not an exercise file.", remedy, str(path))
    sources += [(str(path), read_file(path).exercises) for path in paths]
    return tuple(prepared(one, recipe.ask, source) for source, exercises in sources for one in exercises)


def selection_from(values: dict[str, Any]) -> "Selection":
    """Takes its options out of `values`."""
    from pcagen.generator.problems import draw
    from pcagen.generator.problems.selection import Selection

    recipe = recipe_from({name: values.pop(name) for name in RECIPE_NAMES})
    fixed = _fixed(listed(values.pop("bank")), values.pop("own"), recipe)
    if not recipe.cells and not fixed:
        remedy = "Add --cells A,C,D (see 'pcagen cells'), --bank NAME (see 'pcagen bank') or --from FILE."
        raise InputError("No problem was chosen.", remedy)
    if recipe.cells:
        draw.check(recipe)
    else:
        _refuse_idle_options(recipe)
    excluded = problems_in(values.pop("exclude"))
    if any(draw.fingerprint(one.givens) in excluded for one in fixed):
        raise InputError(
            "A problem of --bank or --from is also in an excluded key.", "Leave it out.", "--exclude"
        )
    return Selection(recipe, fixed, excluded)


problem_options = stacked(
    _RECIPE,
    click.option("--bank", metavar="NAME,…", help="Ready-made problems: see 'pcagen bank'."),
    click.option(
        "--from", "own", type=PATH, multiple=True, metavar="FILE", help="Your own exercises, or a key."
    ),
    click.option("--exclude", type=PATH, multiple=True, metavar="KEY", help="Repeat no problem of this key."),
)


def with_selection(command: Command) -> Command:
    """Adds the options that choose problems, and passes `selection`."""

    @functools.wraps(command)
    def choose(**values: Any) -> Any:
        selection = selection_from(values)
        tell(selection.notes)
        return command(selection=selection, **values)

    return problem_options(choose)
