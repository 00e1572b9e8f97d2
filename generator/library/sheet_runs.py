"""Who gets which sheet under a plan: a new sheet, a key printed again, or a class extended."""

import json
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import field, replace
from itertools import product
from pathlib import Path
from string import ascii_uppercase

from pcagen.checker.classroom.people import folder_of
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.exercise_file.sheet_code import may_keep_code
from pcagen.checker.model import Audience, Exercise, ExerciseFile
from pcagen.checker.support import output
from pcagen.checker.support.errors import InputError, located
from pcagen.checker.support.frozen import frozen
from pcagen.generator.plans.options import Stated, as_typed, options_of, spelling
from pcagen.generator.plans.plan import OPTIONS, Plan
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.repeats import fingerprints
from pcagen.generator.problems.selection import Selection, problems_in, selection_of
from pcagen.generator.sheets.handout import KEY

_VERSION_CODES = (*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2)))
_LOOKS = tuple(name for name, one in OPTIONS.items() if one.kept)
_RECIPE = tuple(options_of(Recipe))
_DAMAGE = (ValueError, TypeError, IndexError)
_WITH_EXTEND = ("extend", "roster", "id_column", "name_columns", "exclude", "templates", "force")


@frozen
class Run:
    folder: Path
    selection: Selection
    audience: Audience
    # Id or version code → name. For one shared sheet the only id is "".
    names: Mapping[str, str]
    # It includes the options that a key supplies.
    plan: Plan
    # How the problems were drawn and for whom, as the key records it.
    origin: Mapping[str, str]
    # The key that is being extended.
    earlier: ExerciseFile = field(default=ExerciseFile(()))
    # The sheet's code, if a key supplies it. A key from before there were codes stays without one.
    code: str | None = None
    # How the roster was read.
    notes: tuple[str, ...] = ()

    @property
    def key_options(self) -> dict[str, str]:
        return {**self.origin, **_recorded(self.plan, _LOOKS)}


def run_of(plan: Plan) -> Run:
    if plan.extend:
        return _extension(plan, plan.extend)
    if (plan.id_column or plan.name_columns) and not plan.roster:
        raise InputError("--id-column and --name-columns name columns of a roster.", "Add --roster FILE.")
    if plan.roster and plan.versions:
        raise InputError("--roster and --versions both decide who gets which sheet.", "Use one of them.")
    selection = selection_of(plan, in_a_hall=plan.exam)
    folder = plan.out or output.unused(Path("pca-sheet"))
    first, *others = plan.entries
    if len(first.from_) == 1 and not (
        first.extra or others or first.cells or first.bank or plan.roster or plan.versions
    ):
        return _reprint(plan, folder, selection)
    if any(one.student for one in selection.fixed):
        remedy = "Give it alone to print it again, or add students with --extend."
        raise InputError("A key in --from already says who gets which problem.", remedy)
    origin = _problems_record(plan, selection) | _recorded(plan, ["exclude"])
    if plan.roster:
        origin |= _recorded(plan, ["roster", "id_column", "name_columns"])
        names, notes = _new_students(plan, plan.roster, {})
        return Run(folder, selection, "roster", names, plan, origin, notes=notes)
    if plan.versions:
        origin["versions"] = str(plan.versions)
        codes = dict.fromkeys(_VERSION_CODES[: plan.versions], "")
        return Run(folder, selection, "versions", codes, plan, origin)
    return Run(folder, selection, "everybody", {"": ""}, plan, origin)


def _new_students(
    plan: Plan, path: Path, in_key: Mapping[str, str]
) -> tuple[dict[str, str], tuple[str, ...]]:
    # A sheet without a roster need not wait for these.
    from pcagen.checker.classroom.newcomers import newcomers
    from pcagen.checker.classroom.roster import read_roster
    from pcagen.checker.classroom.roster_columns import NamedColumns

    roster = read_roster(path, NamedColumns(plan.id_column, plan.name_columns))
    with located(str(path)):
        names, notes = newcomers(roster.people, in_key)
    return names, (*roster.notes, *notes)


def _recorded(holder: Plan | Recipe, names: Iterable[str]) -> dict[str, str]:
    return {name: as_typed(value) for name in names if (value := getattr(holder, name)) or name == "seed"}


def _problems_record(plan: Plan, selection: Selection) -> dict[str, str]:
    """Records the recipes for --extend. In `problems`, null holds the place of an exercise as written."""
    if "problems" not in plan.stated:
        return _recorded(next(iter(selection.recipes), plan.defaults), _RECIPE)
    own = [name for name in _RECIPE if name != "seed"]
    listed = [_recorded(one, own) if isinstance(one, Recipe) else None for one in selection.items]
    return {"seed": str(selection.seed or 0), "problems": json.dumps(listed)}


def items_to_plan(key: ExerciseFile) -> Sequence[Recipe | Exercise]:
    """A key that has been edited may no longer fit its record. Then its problems are planned as written."""
    with suppress(InputError, *_DAMAGE):
        items = _items_recorded(key)
        if sum(item.size if isinstance(item, Recipe) else 1 for item in items) == len(_first_sheet(key)):
            return items
    return _first_sheet(key)


def _first_sheet(key: ExerciseFile) -> list[Exercise]:
    return [one for one in key.exercises if one.student == key.exercises[0].student]


def _items_recorded(key: ExerciseFile) -> list[Recipe | Exercise]:
    """The recipes that made a key, and among them its first sheet's exercises that were not drawn."""
    rest = _first_sheet(key)
    # A reprint's --ask is recorded at the top, and so outranks each problem's own.
    top = {name: key.options[name] for name in _RECIPE if name in key.options}
    items: list[Recipe | Exercise] = []
    for own in json.loads(key.options.get("problems", "[{}]")):
        if own is None:
            items.append(replace(rest.pop(0), student="", answer={}))
        elif (recipe := _recipe_recorded({**own, **top})).cells:
            items.append(
                replace(recipe, extra=tuple(rest[0].extra.values()), in_a_hall="exam" in key.options)
            )
            del rest[: recipe.size]
    return [*items, *(replace(one, student="", answer={}) for one in rest)]


def _recipe_recorded(recorded: Mapping[str, str]) -> Recipe:
    """A plan takes `redraw` only within a problem."""
    recipe = _with_kept(Plan(), recorded, set(_RECIPE) - {"redraw"}).defaults
    return replace(recipe, redraw=int(recorded.get("redraw", 0)))


def _with_kept(plan: Plan, recorded: Mapping[str, str], names: Container[str]) -> Plan:
    """The plan, with a key's options for those of `names` that it does not state."""
    kept = {name: value for name, value in recorded.items() if name in names and name not in plan.stated}
    try:
        return Plan(plan, **{name: Stated(value, f"--{spelling(name)}") for name, value in kept.items()})
    except InputError as error:
        cause = f"An option that the key records no longer works. {error.place}: {error.cause}"
        raise InputError(cause, "Type that option anew, or correct it under 'options' in the key.") from None


def _origin_of(key: ExerciseFile) -> dict[str, str]:
    return {name: value for name, value in key.options.items() if name not in _LOOKS}


def _reprint(plan: Plan, folder: Path, selection: Selection) -> Run:
    """Everybody gets the same problems again. A graded sheet stays graded, and can still be extended."""
    (entry,) = plan.entries
    key = read_file(entry.from_[0])
    origin = _origin_of(key) | _recorded(entry, ["ask"])
    owners = {one.student: key.students.get(one.student, "") for one in selection.fixed if one.student}
    plan = _with_kept(plan, key.options, _LOOKS)
    code = key.sheet if key.options and may_keep_code(key, plan.graded) else None
    return Run(folder, selection, key.audience, owners or {"": ""}, plan, origin, code=code)


def _extension(plan: Plan, folder: Path) -> Run:
    """Adds the students whom the key lacks."""
    if refused := [spelling(name) for name in plan.stated if name not in _WITH_EXTEND]:
        raise InputError(f"--extend takes its options from the key, --{refused[0]} too.", "Leave it out.")
    if not (roster := plan.roster):
        raise InputError("--extend needs the class list.", "Add --roster FILE.")
    if folder.exists() and not (folder / KEY).exists():
        cause = "This is a file." if folder.is_file() else f"This folder has no {KEY}."
        raise InputError(cause, "Give --extend the folder that holds teacher/.", str(folder))
    key, place = read_file(folder / KEY), str(folder / KEY)
    if "roster" not in key.options or not key.students:
        raise InputError("This sheet was not made with --roster.", "Hand out the same sheet.", place)
    plan = _with_kept(plan, key.options, (*_LOOKS, "exclude"))
    for path in plan.exclude:
        if not path.exists():
            cause = "This sheet excludes the problems of a key that is not there."
            raise InputError(cause, "Say where it is now, with --exclude KEY.", str(path))
    try:
        items = _items_recorded(key)
    except _DAMAGE:
        raise InputError("Its record of 'problems' is damaged.", "Restore it from a backup.", place) from None
    taken = problems_in(plan.exclude).union(*(fingerprints(one.givens) for one in key.exercises))
    names, notes = _new_students(plan, roster, key.students)
    output.refuse_existing((folder / "student" / folder_of(id) for id in names), plan.force)
    origin = _origin_of(key) | _recorded(plan, ["exclude"])
    selection = Selection(*items, excluded=taken, earlier=key.exercises)
    return Run(folder, selection, "roster", names, plan, origin, key, key.sheet, notes)
