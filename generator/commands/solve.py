"""pcagen solve."""

from pathlib import Path
from typing import Any

import click

from pcagen import generator
from pcagen.checker.support import tables
from pcagen.checker.support.command import Strict
from pcagen.checker.support.errors import printable
from pcagen.generator.commands import options
from pcagen.generator.plans.options import SOLUTION


@click.command(cls=Strict)
@click.argument("file", type=options.PATH)
@options.plan_options(
    SOLUTION,
    divisor={"help": "Of a table: the divisor."},
    out={"metavar": "PATH", "help": "A folder, or one file such as solution.pdf."},
)
def command(typed: dict[str, Any], file: Path) -> None:
    """Write the worked solution of an exercise file, or of a CSV or xlsx table.

    Without --out or --format it is printed as Markdown.

    \b
    Examples:
      pcagen solve exercise.yaml
      pcagen solve iris.csv --standardize --out iris.pdf
    """
    made = generator.solve(file, **typed)
    for note in made.table_notes:
        click.echo(note, err=True)
    options.tell(made.notes)
    click.echo(made.markdown, nl=False)
    if made.files:
        click.echo(printable(f"Wrote {', '.join(map(str, made.files))}."))
        click.echo(_next(next((path for path in made.files if path.name == "key.yaml"), file)))


def _next(source: Path) -> str:
    if tables.is_table(source):
        return "Next: open it. With a folder as --out, you also get the answers as an exercise file."
    return f"Next: to set it as an exercise, run: pcagen sheet --from {options.for_shell(source)}"
