"""The Plan: all that a teacher asks of a sheet, a quiz or a page."""

import os
import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

from pcagen.checker.model import Exercise, Problem
from pcagen.checker.support import files, limits
from pcagen.checker.support.errors import InputError, located, quoted, suggestion
from pcagen.checker.support.names import canonical
from pcagen.generator.plans import options
from pcagen.generator.plans.options import (
    DRAWN,
    PAGE,
    QUIZ,
    SHEET,
    SOLUTION,
    OneOf,
    Stated,
    Whole,
    flag,
    folder,
    option,
    options_of,
    path,
    paths,
    placed,
    spelling,
    text,
)
from pcagen.generator.plans.recipe import MOST_PROBLEMS, Recipe

FilePath: TypeAlias = str | os.PathLike[str]
PlanSource: TypeAlias = "Plan | Mapping[str, object] | FilePath"

_PRINTED, _ALL = SHEET + SOLUTION, DRAWN + SOLUTION
# The codes run from A to Z, then from AA to ZZ.
_MOST_VERSIONS = 702
_SOURCES = ("cells", "bank", "from_")
# These make a problem of the teacher's own words, which has one part.
_OWN_PART = ("markdown", "marks", "solution")
# These are no options, and are read once the whole problem is known.
_OWN = (*_OWN_PART, "extra", "exercise")
_PROSE = ("markdown", "solution", "title", "course", "date", "instructions", "text")
# Each says who gets which sheet, so one that is typed takes the place of the other in a plan.
_RIVALS = {"versions": ("roster", "id_column", "name_columns"), "roster": ("versions",)}


@dataclass(frozen=True, kw_only=True)
class Entry(Recipe):
    """An item of a plan's `problems`: cells to draw, or exercises that stay as written."""

    bank: tuple[str, ...] = option(options.names, (), "NAME,…", "Ready-made problems: see 'pcagen bank'.")
    from_: tuple[Path, ...] = option(paths, (), "FILE", "Your own exercises, or a key.")
    # An exercise that is written out in the plan.
    exercise: Exercise | None = None


@dataclass(frozen=True, init=False, repr=False)
class Plan:
    """Options that have been read and checked. Keywords outrank the top level of `source`."""

    # What was given, by option. An Entry's options among these are defaults for each of `problems`.
    stated: Mapping[str, Any]

    exclude: tuple[Path, ...] = option(paths, (), "KEY", "Repeat no problem of this key.")
    roster: Path | None = option(path, None, "FILE", "A class list: each student gets other numbers.", SHEET)
    id_column: str = option(text, "", "NAME", "Of the roster: the heading of the ids.", SHEET)
    name_columns: tuple[str, ...] = option(
        options.headings, (), "NAME,…", "Of the roster: the headings of the names.", SHEET
    )
    versions: int | None = option(Whole(1, _MOST_VERSIONS), None, "N", "Versions of an exam.", SHEET)
    extend: Path | None = option(path, None, "DIR", "Add the new students of --roster to this folder.", SHEET)
    variants: int | None = option(
        Whole(1, MOST_PROBLEMS), None, "N", "Sets of numbers for each problem.", QUIZ + PAGE
    )
    columns: tuple[str, ...] = option(
        options.headings, (), "NAME,…", "Of a table: the features, by heading or letter.", SOLUTION
    )
    samples: tuple[range, ...] = option(
        options.spans, (), "2-9,…", "Of a table: the rows that are samples.", SOLUTION
    )
    worksheet: str = option(text, "", "NAME", "Of a workbook: the sheet to read.", SOLUTION)
    decimal: str = option(OneOf(("point", "comma")), "", None, "Of a table: its decimal mark.", SOLUTION)
    standardize: bool = option(flag, False, None, "Of a table: use the correlation matrix.", SOLUTION)
    format: tuple[str, ...] = option(
        options.formats,
        (),
        "md,tex,pdf,html",
        "One or more formats.  [default: md,tex,pdf]",
        _PRINTED,
        True,
    )
    title: str = option(text, "", "TEXT", "The heading of each document.", _ALL, kept=True)
    course: str = option(text, "", "TEXT", "Printed under the title.", _PRINTED, kept=True)
    date: str = option(text, "", "TEXT", "Printed under the title, as you type it.", _PRINTED, kept=True)
    paper: Literal["a4", "letter"] = option(
        OneOf(("a4", "letter")), "a4", None, "The size of the page.", _PRINTED, kept=True
    )
    exam: bool = option(
        flag, False, None, "A paper for a hall: answer boxes, a table of marks, no answer file.", SHEET, True
    )
    instructions: str = option(
        options.lines, "", "TEXT", "Printed above the first problem.", SHEET, kept=True
    )
    compact: bool = option(flag, False, None, "Leave no room to work.", SHEET, kept=True)
    graded: bool = option(
        flag,
        False,
        None,
        "For work that counts: pcacheck does not tell students what is right.",
        SHEET,
        kept=True,
    )
    decimal_comma: bool = option(
        flag, False, None, "Students type 0,25. Use it if their site's language does.", QUIZ
    )
    runtime: Path | None = option(
        folder, None, "DIR", "Bundle Pyodide and numpy from this folder with the page.", QUIZ + PAGE
    )
    language: str = option(
        options.language,
        "",
        "CODE",
        "For students: en, de, fr or es.  [default: that of --from, or en]",
        _ALL,
        True,
    )
    symbols: str = option(
        OneOf(("default", "statistics")), "default", None, "'statistics' writes S, R, e, Y and p.", _ALL, True
    )
    templates: Path | None = option(
        folder, None, "DIR", "A folder of templates that replace the built-in ones.", _ALL, kept=True
    )
    out: Path | None = option(path, None, "DIR", "The folder to write.", _ALL)
    force: bool = option(flag, False, None, "Replace files that exist.", _ALL)

    def __init__(self, source: "PlanSource | None" = None, /, **keywords: object) -> None:
        if isinstance(source, str | os.PathLike):
            stated = _read(_load(Path(source)), _TOP_KEYS, Path(source).parent)
        elif isinstance(source, Plan):
            stated = dict(source.stated)
        else:
            stated = _read(Stated({} if source is None else source, "The plan"), _TOP_KEYS, Path())
        typed = _read(Stated(keywords, "The plan"), _TOP_KEYS, Path())
        outranked = {rival for name in typed for rival in _RIVALS.get(name, ())}
        stated = {name: value for name, value in stated.items() if name not in outranked} | typed
        if "problems" in stated and (both := [name for name in _SOURCES if name in stated]):
            cause = f"The plan has both 'problems' and '{spelling(both[0])}'."
            raise InputError(cause, "List every problem under 'problems'.")
        for own, place in stated.get("problems", ()):
            if own.get("redraw") and "seed" not in stated:
                cause = "Without a 'seed' every problem is drawn anew, not only the one with 'redraw'."
                raise InputError(cause, "Add the seed of the earlier run, from its teacher/plan.yaml.", place)
        vars(self).update(_among(stated, options_of(Plan)), stated=stated)

    def __repr__(self) -> str:
        return f"Plan({self.stated})"

    @property
    def defaults(self) -> Entry:
        return Entry(**_among(self.stated, ENTRY_OPTIONS))

    @property
    def entries(self) -> list[Entry]:
        """The problems in order, with the defaults filled in. Without `problems` the top level is the one."""
        defaults = _among(self.stated, ENTRY_OPTIONS)
        problems = self.stated.get("problems", [Stated({}, "")])
        return [Entry(**defaults | own, place=place) for own, place in problems]

    def unused_by(self, product: tuple[str, ...]) -> list[str]:
        """A note for each option that this product has no use for, since one plan may serve several."""
        idle = [name for name, one in OPTIONS.items() if product[0] not in one.products]
        return [f"A {product[0]} does not use '{spelling(name)}'." for name in idle if name in self.stated]

    def unused_by_formats(self, formats: tuple[str, ...]) -> list[str]:
        changed = (name for name in ("paper", "compact") if getattr(self, name) != OPTIONS[name].default)
        idle = changed if formats == ("md",) else ()
        return [f"Markdown has no pages, so it does not use '{name}'." for name in idle]


ENTRY_OPTIONS = options_of(Entry)
OPTIONS = ENTRY_OPTIONS | options_of(Plan)
# These shape a drawn problem, and mean nothing to one that stays as written.
DRAWING_OPTIONS = tuple(name for name in options_of(Recipe) if name not in ("cells", "seed", "ask"))
_TOP_KEYS = (*(name for name, one in OPTIONS.items() if one.products), "problems")
_ENTRY_KEYS = (*(name for name in ENTRY_OPTIONS if name != "seed"), *_OWN)
_ALIASES = {"cell": "cells", "from": "from_"}


def _among(values: Mapping[str, Any], names: Container[str]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name in names}


def _load(file: Path) -> Stated:
    from pcagen.checker.exercise_file.tree import Node, compose

    def stated(node: Node) -> Stated:
        value, place = node.value, str(node.place)
        if isinstance(value, dict):
            return Stated({key: stated(item) for key, item in value.items()}, place)
        return Stated(value if isinstance(value, str) else [*map(stated, value)], place)

    if not file.suffix and not file.exists():
        remedy = "Cells go after --cells, with no spaces: --cells A,C. A title with spaces needs quotes."
        raise InputError("There is no plan file of this name.", remedy, str(file))
    content = files.read_text(file, limits.FILE_BYTES)
    # A plan that is copied from a web page or an email has no-break spaces where YAML needs plain ones.
    content = re.sub("(?m)^[ \xa0]+|(?<=[:,-])\xa0+", lambda found: " " * len(found[0]), content)
    root = compose(content, str(file), prose=_PROSE)
    top = root.value if isinstance(root.value, dict) else {}
    if not top:
        remedy = "A plan is a YAML file with lines such as 'versions: 4', and a list of 'problems'."
        raise InputError("This is not a plan.", f"{remedy} A class list goes after --roster.", str(file))
    for name in top.keys() & {"exercises", "problem"}:
        cause = f"It has '{name}', as an exercise file or a key has."
        remedy = "Give it after --from. If it is a plan, write 'problems' there."
        raise InputError(cause, remedy, top[name].place)
    return stated(root)


def _bare(value: object) -> object:
    """The value of an option as a file has it, without the places of its items."""
    if isinstance(value, Mapping):
        return {key: _bare(placed(item, "").value) for key, item in value.items()}
    return [_bare(placed(item, "").value) for item in value] if isinstance(value, list) else value


def _read(mapping: Stated, known: tuple[str, ...], base: Path) -> dict[str, Any]:
    """The values by option. Paths start at `base`, and None counts as not given."""
    if not isinstance(mapping.value, Mapping):
        raise InputError("This is not a mapping of options.", "Write {cell: A, level: easy}.", mapping.place)
    values: dict[str, Any] = {}
    for key, item in mapping.value.items():
        name = _ALIASES.get(name := canonical(str(key)), name)
        value, place = placed(item, f"{mapping.place}, {quoted(str(key))}")
        if name in _TOP_KEYS and name not in known:
            raise InputError(f"'{key}' holds for all problems.", "Move it to the top level.", place)
        if name in _ENTRY_KEYS and name not in known:
            raise InputError(f"'{key}' belongs to one problem.", "Move it to an item of 'problems'.", place)
        if name not in known:
            raise InputError(f"There is no option {quoted(str(key))}.", _remedy(str(key), known), place)
        if name in values:
            raise InputError(f"'{spelling(name)}' is given twice.", "Keep one.", place)
        if value is not None and name == "problems":
            values[name] = tuple(_problems(value, place, base))
        elif value is not None and name in _OWN:
            values[name] = Stated(value, place)
        elif value is not None:
            read, plain = OPTIONS[name].read, _bare(value)
            with located(place):
                values[name] = read(plain, base) if read in (path, paths, folder) else read(plain)
    return values


def _remedy(key: str, known: tuple[str, ...]) -> str:
    if ":" in key:
        return "Put a space after the colon."
    if "exercise" in known and canonical(key) in ("problem", "data", "covariance"):
        return "A problem of your own is written 'exercise: {problem: {data: [[1, 2], [3, 5], …]}}'."
    return suggestion(canonical(key), [*map(spelling, known)])


def _problems(items: object, place: str, base: Path) -> Iterator[Stated]:
    if not isinstance(items, list | tuple) or not items:
        raise InputError("'problems' must list some problems.", "Write [{cell: A}, {bank: tie}].", place)
    for number, item in enumerate(items, 1):
        entry = placed(item, f"The plan, problem {number}")
        own = _read(entry, _ENTRY_KEYS, base)
        if sum(bool(own.get(name)) for name in (*_SOURCES, "markdown", "exercise")) != 1:
            cause = "A problem has one of 'cell', 'bank', 'from', 'exercise' and 'markdown'."
            raise InputError(cause, "Give it one. Further parts of your own go under 'extra'.", entry.place)
        if own.keys() & _OWN:
            own = _with_own_words(own, entry.place)
        if not own.get("cells") and (idle := [name for name in own if name in DRAWING_OPTIONS]):
            cause = f"'{idle[0]}' shapes a cell's problems. This one stays as written."
            raise InputError(cause, "Leave it out, or change the problem itself.", entry.place)
        yield Stated(own, entry.place)


def _with_own_words(own: dict[str, Any], place: str) -> dict[str, Any]:
    from pcagen.generator.plans.own_parts import read_parts, read_written, with_parts

    if "markdown" not in own and (idle := [name for name in _OWN_PART if name in own]):
        remedy = "Give the parts' marks with 'ask', and put parts of your own under 'extra'."
        raise InputError(f"'{idle[0]}' goes with 'markdown'.", remedy, own[idle[0]].place)
    if "markdown" in own and "ask" in own:
        raise InputError("A problem in 'markdown' has no steps to ask.", "Leave out 'ask'.", place)
    read = {name: value for name, value in own.items() if name not in _OWN}
    if "markdown" in own:
        parts = read_parts(Stated([_among(own, _OWN_PART)], place))
        read["exercise"] = with_parts(Exercise(Problem()), parts)
    if "exercise" in own:
        read["exercise"] = read_written(own["exercise"])
    return read | {"extra": read_parts(own["extra"])} if "extra" in own else read
