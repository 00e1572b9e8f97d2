"""pcagen bank."""

import click

from pcagen.checker.support.errors import printable
from pcagen.generator.problems import bank


@click.command("bank")
@click.argument("name", required=False)
def command(name: str | None) -> None:
    """List the ready-made problems, or print the exercise file of one.

    \b
    Examples:
      pcagen bank
      pcagen bank tie > mine.yaml
      pcagen sheet --bank generic,tie
    """
    if name is not None:
        click.echo(bank.path_of(name).read_bytes(), nl=False)
        return
    width = max(map(len, bank.names()))
    for known in bank.names():
        for exercise in bank.read(known):
            warning = " (broken: never put on a sheet)" if bank.is_broken(exercise) else ""
            click.echo(printable(f"{known:<{width}}  {exercise.cell:<1}  {exercise.title}{warning}"))
    click.echo("\nNext: pcagen sheet --bank NAME,…")
    click.echo("To change one: pcagen bank NAME > mine.yaml, and then pcagen sheet --from mine.yaml")
