"""pcagen cells."""

import textwrap

import click

from pcagen.generator.problems.cells import CELLS, Cell


def _forms(cell: Cell) -> str:
    forms = [", ".join(cell.levels)]
    if cell.features:
        *others, last = map(str, cell.features)
        forms.append(f"{', '.join(others)} or {last} features" if others else f"{last} features")
    if cell.features and cell.rows:
        forms.append(f"{min(cell.rows)} to {max(cell.rows)} rows")
        if "covariance" in cell.givens:
            forms[-1] += " or a covariance"
    return "; ".join(forms)


@click.command("cells")
def command() -> None:
    """List the kinds of problem that can be generated.

    Choose them by letter or by name.

    \b
    Example:
      pcagen cells
      pcagen sheet --cells A,rank-1,tie
    """
    for cell in CELLS.values():
        parts = cell.parts(min(cell.features, default=0))
        heading = f"{cell.letter}  {cell.name}"
        opening = textwrap.fill(f"{heading}: {cell.summary}", 79, subsequent_indent=" " * 3)
        click.echo(click.style(heading, bold=True) + opening.removeprefix(heading))
        for label, text in (
            ("Teaches", cell.lesson),
            ("Asks", ", ".join(f"{name}:{worth}" for name, worth in parts.items())),
            ("Forms", _forms(cell)),
        ):
            click.echo(textwrap.fill(text, 79, initial_indent=f"   {label:<9}", subsequent_indent=" " * 12))
        click.echo()
    click.echo("With three features the hard level is the same as medium, except in M.")
