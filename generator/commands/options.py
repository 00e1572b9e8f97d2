"""Options that several commands share, and how a command reports back."""

import functools
import re
import secrets
import shlex
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pcagen.checker.support.errors import printable

if TYPE_CHECKING:
    from pcagen.generator.formats.document import Page

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

PATH = click.Path(path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

runtime = click.option(
    "--runtime", type=_FOLDER, metavar="DIR", help="Bundle Pyodide and numpy from this folder with the page."
)
force = click.option("--force", is_flag=True, help="Replace files that exist.")


def one_of(name: str, values: Iterable[str], help: str, **more: Any) -> Decorator:
    """The first value is the default."""
    values = list(values)
    choice = click.Choice(values, case_sensitive=False)
    return click.option(name, type=choice, help=help, **{"default": values[0], "show_default": True, **more})


def title(help: str) -> Decorator:
    return click.option("--title", default="", metavar="TEXT", help=help)


def variants(default: int, help: str, most: int | None = None) -> Decorator:
    count = click.IntRange(1, most)
    return click.option("--variants", type=count, default=default, show_default=True, metavar="N", help=help)


def seed_or_fresh(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed


def stacked(*options: Decorator) -> Decorator:
    return lambda command: functools.reduce(lambda inner, option: option(inner), reversed(options), command)


def listed(text: str | None) -> list[str]:
    return [item for item in re.split(r"[,;\s]+", text or "") if item]


wording_options = stacked(
    click.option(
        "--templates",
        type=_FOLDER,
        metavar="DIR",
        help="A folder of templates that replace the built-in ones.",
    ),
    one_of("--symbols", ("default", "statistics"), "'statistics' writes S, R, e, Y and p."),
)


page_options = stacked(
    click.option("--format", metavar="md,tex,pdf,html", help="One or more formats.  [default: md,tex,pdf]"),
    title("The heading of each document."),
    click.option("--course", default="", metavar="TEXT", help="Printed under the title."),
    click.option("--date", default="", metavar="TEXT", help="Printed under the title, as you type it."),
    one_of("--paper", ("a4", "letter"), "The size of the page."),
)


def page_from(values: Mapping[str, Any]) -> "Page":
    from pcagen.generator.formats.document import Page

    return Page(values["title"], values["course"], values["date"], paper=values["paper"])


def formats_from(text: str | None) -> tuple[str, ...]:
    from pcagen.generator import formats

    chosen = tuple(dict.fromkeys(listed((text or "").lower()))) or formats.USUAL_FORMATS
    for format in chosen:
        formats.check(format)
    return chosen


def for_shell(path: Path) -> str:
    """A path in a command that the user may copy."""
    return printable(shlex.quote(path.as_posix()))


def tell(notes: Iterable[str]) -> None:
    for note in notes:
        click.echo(f"Note: {note}", err=True)


def with_wording(command: Command) -> Command:
    """Adds --templates and --symbols, and passes `wording`."""

    @functools.wraps(command)
    def word(templates: Path | None, symbols: str, **values: Any) -> Any:
        from pcagen.templates.environment import Wording

        return command(wording=Wording(templates, symbols), **values)

    return wording_options(word)
