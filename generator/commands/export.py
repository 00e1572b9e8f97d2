"""pcagen export."""

from pathlib import Path
from typing import Any

import click

from pcagen import generator
from pcagen.checker.support.errors import printable
from pcagen.generator.commands import options
from pcagen.generator.commands.sections import Sectioned
from pcagen.generator.exports import EXPORTS, QUIZ_VARIANTS
from pcagen.generator.plans.options import QUIZ
from pcagen.generator.plans.plan import Plan

_FORMATS = "\n".join(f"{name:<{max(map(len, EXPORTS))}}  {one.summary}" for name, one in EXPORTS.items())
_HELP = f"""Make a quiz for an LMS, or an autograder for Gradescope. FORMAT is one of these:

\b
{_FORMATS}

\b
Example:
  pcagen export moodle-quiz --cells A,C,D --variants 50 --out quiz.mbz
"""


@click.command(cls=Sectioned, help=_HELP)
@click.argument("format", metavar="FORMAT", type=click.Choice(list(EXPORTS), case_sensitive=False))
@options.plan_argument
@options.plan_options(
    QUIZ,
    variants={"help": f"Variants of each problem. An attempt draws one.  [default: {QUIZ_VARIANTS}]"},
    title={"help": "The name of the quiz, or of its category."},
    out={"metavar": "FILE", "help": "The file to write.  [default: a new pca-FORMAT file]"},
)
def command(typed: dict[str, Any], format: str, plan: Path | None) -> None:
    made = generator.make_quiz(Plan(plan, **typed), format)
    options.tell(made.notes)
    size, seed = f"{made.file.stat().st_size / 1e6:.2g} MB", options.seed_clause(made.seed)
    click.echo(printable(f"Wrote '{made.title}' to {made.file} ({size}){seed}."))
    for line in made.problems:
        click.echo(printable(f"  {line}"))
    click.echo(EXPORTS[format].next_step)
