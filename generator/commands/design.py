"""pcagen design."""

from fractions import Fraction
from pathlib import Path

import click

from pcagen.checker import notation
from pcagen.checker.exercise_file.writer import Comments, write_text
from pcagen.checker.model import Divisor, ExerciseFile, Vector
from pcagen.checker.support.command import Strict
from pcagen.checker.support.errors import InputError, UnreadableError, printable, quoted
from pcagen.checker.support.output import write_file
from pcagen.generator.commands import options
from pcagen.generator.problems.construct.chance import fresh_seed
from pcagen.generator.problems.design import design
from pcagen.generator.problems.wish import LARGEST_WEIGHT, Wish


def _numbers(text: str, option: str) -> list[Fraction | float]:
    """A comma always separates: 1,2 is never one and two tenths here."""
    try:
        return [number.value for number in notation.read(text.replace(",", ", ")).numbers]
    except UnreadableError as error:
        remedy = "Give numbers between commas, such as 1,2,2."
        raise InputError(f"{quoted(text)} cannot be read. {error}", remedy, option) from None


def _rationals(text: str, option: str) -> Vector:
    numbers = _numbers(text, option)
    if not all(isinstance(number, Fraction) for number in numbers):
        raise InputError(f"{quoted(text)} is not rational.", "Give whole numbers or fractions.", option)
    return tuple(Fraction(number) for number in numbers)


def _direction(text: str) -> Vector:
    """Only the ratios matter, so [1, 2]/sqrt(5) will do."""
    numbers = [Fraction(number) for number in _numbers(text, "--pc1")]
    largest = max(abs(number) for number in numbers) or 1
    ratios = [number / largest for number in numbers]
    simple = [ratio.limit_denominator(LARGEST_WEIGHT) for ratio in ratios]
    return tuple(
        near if abs(near - ratio) < 1e-12 else ratio for near, ratio in zip(simple, ratios, strict=True)
    )


@click.command("design", cls=Strict)
@click.option("--pc1", required=True, metavar="A,B[,C]", help="The first component, of any length.")
@click.option(
    "--eigenvalue",
    "--eigenvalues",
    "eigenvalues",
    multiple=True,
    metavar="L1[,L2…]",
    help="The leading eigenvalues, largest first. Those left out are chosen.",
)
@click.option("--mean", metavar="A,B[,C]", help="The mean of the data.")
@click.option("--rows", type=int, metavar="N", help="Samples, 2 to 6. By default 5, or else 4 or 6.")
@options.click_option("divisor")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same data.")
@click.option("--out", type=options.PATH, metavar="FILE", help="Write to this file instead of printing.")
@options.click_option("force")
def command(
    pc1: str,
    eigenvalues: tuple[str, ...],
    mean: str | None,
    rows: int | None,
    divisor: Divisor,
    seed: int | None,
    out: Path | None,
    force: bool,
) -> None:
    """Make an exercise file whose integer data have the answer that you name.

    \b
    Examples:
      pcagen design --pc1 1,2,2 --eigenvalue 252 --rows 3
      pcagen design --pc1 1,2 --eigenvalue 12,2 --mean 5,7 --out mine.yaml
      pcagen sheet --from mine.yaml
    """
    wish = Wish(
        pc1=_direction(pc1),
        eigenvalues=tuple(value for text in eigenvalues for value in _rationals(text, "--eigenvalue")),
        mean=None if mean is None else _rationals(mean, "--mean"),
        rows=rows,
        divisor=divisor,
        seed=fresh_seed() if seed is None else seed,
    )
    header = f"Made by pcagen design with --seed {wish.seed}. It holds the answers, so keep it from students."
    text = write_text(ExerciseFile((design(wish),)), Comments(header))
    if out is None:
        click.echo(text, nl=False)
        return
    options.tell(write_file(out, text, force))
    click.echo(
        printable(f"Wrote {out}. To make its sheet: pcagen sheet --from {options.for_shell(out)}"), err=True
    )
