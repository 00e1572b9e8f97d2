"""pcagen practice."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pcagen.checker.support import output
from pcagen.checker.support.errors import InputError, counted, printable
from pcagen.generator.commands import choosing, options
from pcagen.generator.commands.options import PATH
from pcagen.generator.exports.practice.runtime import PLATFORM, VERSION

if TYPE_CHECKING:
    from pcagen.generator.problems.selection import Selection
    from pcagen.templates.environment import Wording

# At about 7 kB each, more would keep a student on a phone waiting.
MOST_EXERCISES = 1000

_HELP = f"""Make a web page on which students practice, with nothing to install.

It runs the same checker as pcacheck, inside the browser.

\b
Example:
  pcagen practice --cells A,C,D --out practice

\b
The page loads Python from a public CDN. To serve that yourself:
  npm install pyodide@{VERSION}
  pip download numpy --no-deps --python-version 3.14 \\
    --platform {PLATFORM} --dest node_modules/pyodide
  pcagen practice --cells A,C,D --runtime node_modules/pyodide
"""


@click.command("practice", help=_HELP)
@choosing.with_selection
@options.variants(10, "Sets of numbers for each problem.")
@options.title("The page's heading.")
@options.runtime
@options.with_wording
@click.option("--out", type=PATH, metavar="DIR", help="The folder to write.  [default: practice]")
@options.force
def command(
    selection: "Selection",
    variants: int,
    title: str,
    runtime: Path | None,
    wording: "Wording",
    out: Path | None,
    force: bool,
) -> None:
    from pcagen.generator.exports.practice.site import site

    recipe = selection.recipe
    if len(recipe.cells) * recipe.count * variants > MOST_EXERCISES:
        cause = f"A page holds at most {MOST_EXERCISES:,} problems, counting each variant."
        raise InputError(cause, "Lower --variants or --count, or make several pages.")
    out = out or output.unused(Path("practice"))
    output.refuse_existing([out / "index.html"], force)
    slots = selection.variants(variants if recipe.cells else 1)
    with output.staged(out, force) as stage:
        for name, content in site(slots, wording, title, runtime).items():
            stage.write(name, content)
    if recipe.cells:
        click.echo(f"Seed: {recipe.seed}")
    problems = counted(len(slots), "problem")
    if (exercises := sum(map(len, slots))) > len(slots):
        problems += f" in {exercises} sets of numbers"
    click.echo(printable(f"Wrote {out / 'index.html'}: {problems}."))
    if runtime:
        click.echo("Next: put the whole folder on any web host. To try it first, run this inside it:")
        click.echo("  python -m http.server --bind 127.0.0.1")
    else:
        click.echo("Next: open it in a browser to try it, then put it on any web host.")
