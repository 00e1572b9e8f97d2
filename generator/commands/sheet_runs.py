"""What a `pcagen sheet` command asks for: a new sheet, a key printed again, or a class extended."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import click
from click.core import ParameterSource

from pcagen.checker.classroom.roster import folder_of, read_roster
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.model import Audience, ExerciseFile
from pcagen.checker.support import output
from pcagen.checker.support.errors import InputError
from pcagen.generator.commands import choosing
from pcagen.generator.problems import draw
from pcagen.generator.problems.selection import Selection
from pcagen.generator.sheets.handout import KEY

_VERSION_CODES = (*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2)))
_LOOKS = ("format", "title", "course", "date", "paper", "compact", "graded", "symbols", "templates")
_WITH_EXTEND = ("extend", "roster", "exclude", "templates", "force")

Values = Mapping[str, Any]


@dataclass(frozen=True)
class Run:
    folder: Path
    selection: Selection
    audience: Audience
    # Id or version code → name. For one shared sheet the only id is "".
    names: Mapping[str, str]
    # The command's options, with those that a key supplies.
    values: Values
    # How the problems were drawn and for whom, as the key records it.
    origin: Mapping[str, str]
    # The key that is being extended.
    earlier: ExerciseFile = field(default=ExerciseFile(()))

    @property
    def kept_options(self) -> dict[str, str]:
        looks = {
            name: one.resolve() if isinstance(one := self.values[name], Path) else one for name in _LOOKS
        }
        return {**self.origin, **{name: str(value) for name, value in looks.items() if value}}


def planned(context: click.Context) -> Run:
    values = context.params
    if values["extend"]:
        return _extension(context)
    if values["roster"] and values["versions"]:
        raise InputError("--roster and --versions both decide who gets which sheet.", "Use one of them.")
    selection = choosing.selection_from(dict(values))
    folder = values["out"] or output.unused(Path("pca-sheet"))
    alone = len(values["own"]) == 1 and not any(
        values[name] for name in ("cells", "bank", "roster", "versions")
    )
    if alone:
        return _reprint(context, folder, selection, read_file(values["own"][0]))
    if any(one.student for one in selection.fixed):
        remedy = "Give it alone to print it again, or add students with --extend."
        raise InputError("A key in --from already says who gets which problem.", remedy)
    origin = choosing.recipe_as_typed(selection.recipe) | _exclusions(values)
    if values["roster"]:
        origin["roster"] = values["roster"].name
        return Run(folder, selection, "roster", read_roster(values["roster"]), values, origin)
    if values["versions"]:
        origin["versions"] = str(values["versions"])
        codes = dict.fromkeys(_VERSION_CODES[: values["versions"]], "")
        return Run(folder, selection, "versions", codes, values, origin)
    return Run(folder, selection, "everybody", {"": ""}, values, origin)


def _exclusions(values: Values) -> dict[str, str]:
    return (
        {"exclude": "\n".join(str(path.resolve()) for path in values["exclude"])} if values["exclude"] else {}
    )


def _typed(context: click.Context) -> list[click.Parameter]:
    source = context.get_parameter_source
    return [one for one in context.command.params if source(one.name or "") is ParameterSource.COMMANDLINE]


def _with_kept(context: click.Context, key: ExerciseFile, names: tuple[str, ...]) -> Values:
    """The command's options, with the key's for those of `names` that were not typed."""
    kept = (set(names) & key.options.keys()) - {one.name for one in _typed(context)}
    flags = {one.name for one in context.command.params if getattr(one, "is_flag", False)}
    arguments = [
        f"--{name}" if name in flags else f"--{name}={item}"
        for name in kept
        for item in (key.options[name].splitlines() if name == "exclude" else [key.options[name]])
    ]
    try:
        parsed = context.command.make_context(context.info_name, arguments, context.parent).params
    except click.UsageError as error:
        cause = f"An option that the key records no longer works. {error.format_message()}"
        raise InputError(cause, "Type that option anew, or correct it under 'options' in the key.") from None
    return context.params | {name: parsed[name] for name in kept}


def _origin_of(key: ExerciseFile) -> dict[str, str]:
    return {name: value for name, value in key.options.items() if name not in _LOOKS}


def _reprint(context: click.Context, folder: Path, selection: Selection, key: ExerciseFile) -> Run:
    """Everybody gets the same problems again. A graded sheet stays graded, and can still be extended."""
    values = _with_kept(context, key, _LOOKS)
    origin = _origin_of(key) | ({"ask": values["ask"]} if values["ask"] else {})
    owners = {one.student: key.students.get(one.student, "") for one in selection.fixed if one.student}
    return Run(folder, selection, key.audience, owners or {"": ""}, values, origin)


def _extension(context: click.Context) -> Run:
    """Adds the students whom the key lacks."""
    folder, roster = context.params["extend"], context.params["roster"]
    if refused := [one.opts[0] for one in _typed(context) if one.name not in _WITH_EXTEND]:
        raise InputError(f"--extend takes its options from the key, {refused[0]} too.", "Leave it out.")
    if not roster:
        raise InputError("--extend needs the class list.", "Add --roster FILE.")
    key = read_file(folder / KEY)
    if "roster" not in key.options or not key.students:
        raise InputError(
            "This sheet was not made with --roster.", "Hand out the same sheet.", str(folder / KEY)
        )
    values = _with_kept(context, key, (*choosing.RECIPE_NAMES, *_LOOKS, "exclude"))
    for path in values["exclude"]:
        if not path.exists():
            cause = "This sheet excludes the problems of a key that is not there."
            raise InputError(cause, "Say where it is now, with --exclude KEY.", str(path))
    recipe = choosing.recipe_from({name: values[name] for name in choosing.RECIPE_NAMES})
    first = [one for one in key.exercises if one.student == key.exercises[0].student]
    fixed = tuple(replace(one, student="", answer={}) for one in first[len(recipe.cells) * recipe.count :])
    taken = choosing.problems_in(values["exclude"]).union(
        *(draw.fingerprints(one.givens) for one in key.exercises)
    )
    names = {id: name for id, name in read_roster(roster, key.students).items() if id not in key.students}
    output.refuse_existing((folder / "student" / folder_of(id) for id in names), values["force"])
    origin = _origin_of(key) | _exclusions(values)
    return Run(folder, Selection(recipe, fixed, taken), "roster", names, values, origin, key)
