"""Turns the options that a Plan declares into those of a command, and how a command reports back."""

import functools
import shlex
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from pcagen.checker.support.errors import printable
from pcagen.generator.plans.options import OneOf, Stated, Whole, flag, folder, path, paths, spelling
from pcagen.generator.plans.plan import OPTIONS

Command = Callable[..., Any]

PATH = click.Path(path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def click_option(name: str, **changes: Any) -> Callable[[Command], Command]:
    read, default, metavar, help, *_ = OPTIONS[name]
    settings: dict[str, Any] = {"metavar": metavar, "help": help}
    if isinstance(read, OneOf):
        choice = click.Choice(read.words, case_sensitive=False)
        settings |= {"type": choice, "default": default or None, "show_default": True}
    elif isinstance(read, Whole):
        settings["type"] = int if read.least is None else click.IntRange(read.least, read.most)
    elif read is flag:
        settings["is_flag"] = True
    elif read in (path, paths, folder):
        settings |= {"type": _FOLDER if read is folder else PATH, "multiple": read is paths}
    return click.option(f"--{spelling(name)}", name, **settings | changes)


def plan_options(product: tuple[str, ...], **changes: Mapping[str, Any]) -> Callable[[Command], Command]:
    """Adds the product's options, and passes on those that were typed. `changes` adapts their help."""
    names = [name for name, one in OPTIONS.items() if product[0] in one.products]

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def run(**values: Any) -> Any:
            source = click.get_current_context().get_parameter_source
            given = {name: Stated(values.pop(name), f"--{spelling(name)}") for name in names}
            typed = {name: one for name, one in given.items() if source(name) is ParameterSource.COMMANDLINE}
            return command(typed, **values)

        for name in reversed(names):
            click_option(name, **changes.get(name, {}))(run)
        return run

    return decorate


# The optional PLAN of sheet, export and practice.
plan_argument = click.argument("plan", required=False, type=PATH)


def seed_clause(seed: int | None) -> str:
    return "" if seed is None else f", seed {seed}"


def for_shell(path: Path) -> str:
    """A path in a command that the user may copy."""
    return printable(shlex.quote(path.as_posix()))


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(f"Note: {note}", err=True)
