"""pcagen practice."""

from pathlib import Path
from typing import Any

import click

from pcagen import generator
from pcagen.checker.support.errors import counted, printable
from pcagen.generator.commands import options
from pcagen.generator.commands.sections import Sectioned
from pcagen.generator.exports import PAGE_VARIANTS
from pcagen.generator.exports.browser.runtime import PLATFORM, VERSION
from pcagen.generator.plans.options import PAGE
from pcagen.generator.plans.plan import Plan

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


@click.command("practice", cls=Sectioned, help=_HELP)
@options.plan_argument
@options.plan_options(
    PAGE,
    variants={"default": PAGE_VARIANTS, "show_default": True},
    title={"help": "The page's heading."},
    out={"help": "The folder to write.  [default: practice]"},
)
def command(typed: dict[str, Any], plan: Path | None) -> None:
    whole = Plan(plan, **typed)
    made = generator.make_practice(whole)
    options.tell(made.notes)
    if made.seed is not None:
        click.echo(f"Seed: {made.seed}")
    problems = counted(len(made.variants), "problem")
    if sum(made.variants) > len(made.variants):
        problems += f" in {sum(made.variants)} sets of numbers"
    click.echo(printable(f"Wrote {made.page}: {problems}."))
    if whole.runtime:
        click.echo("Next: put the whole folder on any web host. To try it first, run this inside it:")
        click.echo("  python -m http.server --bind 127.0.0.1")
    else:
        click.echo("Next: open it in a browser to try it, then put it on any web host.")
