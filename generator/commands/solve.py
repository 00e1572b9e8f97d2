"""pcagen solve."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pcagen.checker.model import DIVISORS, Exercise, ExerciseFile, Problem
from pcagen.checker.support import output, tables
from pcagen.checker.support.errors import InputError, printable
from pcagen.generator.commands import choosing, options
from pcagen.generator.commands.options import PATH

if TYPE_CHECKING:
    from pcagen.templates.environment import Wording

_TABLE_OPTIONS = ("columns", "decimal", "divisor", "standardize")
_MOST_COMPONENTS = 4


@click.command()
@click.argument("file", type=PATH)
@choosing.ask
@click.option("--columns", metavar="NAME,…", help="Of a table: the features, by heading or letter.")
@options.one_of("--decimal", ("point", "comma"), "Of a table: its decimal mark.", default=None)
@options.one_of("--divisor", DIVISORS, "Of a table: the divisor.  [default: n-1]", default=None)
@click.option("--standardize", is_flag=True, help="Of a table: use the correlation matrix.")
@options.page_options
@options.with_wording
@click.option("--out", type=PATH, metavar="PATH", help="A folder, or one file such as solution.pdf.")
@options.force
def command(file: Path, out: Path | None, force: bool, wording: "Wording", **values: Any) -> None:
    """Write the worked solution of an exercise file, or of a CSV or xlsx table.

    Without --out or --format it is printed as Markdown.

    \b
    Examples:
      pcagen solve exercise.yaml
      pcagen solve iris.csv --standardize --out iris.pdf
    """
    from pcagen.checker.exercise_file.writer import write_text
    from pcagen.generator.engine.key import keyed
    from pcagen.generator.formats import FORMATS, Printer, render
    from pcagen.generator.sheets import documents
    from pcagen.generator.sheets.handout import titled
    from pcagen.generator.sheets.press import Press

    suffix = out.suffix if out and out.suffix[1:].lower() in FORMATS else ""
    formats = _formats(values["format"], suffix)
    exercises = [keyed(exercise) for exercise in _exercises(file, values)]
    page = titled(options.page_from(values), "solutions", wording)
    if not out and values["format"] in (None, "md"):
        document = documents.solutions(exercises, page, wording, with_figures=False)
        click.echo(render(document, "md", "solutions", wording)["solutions.md"].decode(), nl=False)
        return
    out = out or output.unused(Path(f"{output.file_name(file.stem).replace('.', '-')}-solution"))
    folder, stem = (out.parent, out.stem) if suffix else (out, "solutions")
    with output.staged(folder, force, inputs=[file]) as stage, Printer(wording) as printer:
        press = Press(stage, printer, formats)
        press.print(documents.solutions(exercises, page, wording), "", stem)
        press.finish()
        if not suffix:
            stage.write("key.yaml", write_text(ExerciseFile(tuple(exercises))))
    options.tell(printer.notes)
    written = ", ".join(str(folder / name) for name in stage.names if "/" not in name)
    click.echo(printable(f"Wrote {written}."))
    click.echo(_next(file if suffix else folder / "key.yaml"))


def _formats(typed: str | None, suffix: str) -> tuple[str, ...]:
    """`suffix` is that of --out, if it names one file."""
    if not suffix:
        return options.formats_from(typed)
    if typed and options.formats_from(typed) != (suffix[1:].lower(),):
        cause = f"--out names one {suffix} file, but --format asks for another."
        raise InputError(cause, "Leave out --format.")
    return options.formats_from(suffix[1:])


def _next(source: Path) -> str:
    if tables.is_table(source):
        return "Next: open it. With a folder as --out, you also get the answers as an exercise file."
    return f"Next: to set it as an exercise, run: pcagen sheet --from {options.for_shell(source)}"


def _exercises(file: Path, values: dict[str, Any]) -> list[Exercise]:
    from pcagen.checker.exercise_file.reader import read_file
    from pcagen.generator.problems.own_table import read_dataset
    from pcagen.generator.problems.selection import prepared

    ask = choosing.parts(values["ask"])
    if not tables.is_table(file):
        if misplaced := [name for name in _TABLE_OPTIONS if values[name]]:
            raise InputError(
                f"--{misplaced[0]} is for tables.", "An exercise file says this under 'problem:'."
            )
        return [prepared(exercise, ask, str(file)) for exercise in read_file(file).exercises]
    columns = tuple(name.strip() for name in (values["columns"] or "").split(",") if name.strip())
    dataset = read_dataset(file, columns, {"point": ".", "comma": ","}.get(values["decimal"]))
    for note in dataset.notes:
        click.echo(note, err=True)
    problem = replace(dataset.problem, divisor=values["divisor"] or "n-1", standardize=values["standardize"])
    return [prepared(Exercise(problem), ask or _whole_analysis(problem), str(file))]


def _whole_analysis(problem: Problem) -> dict[str, Fraction]:
    components = (f"pc{rank + 1}" for rank in range(min(problem.dimension, _MOST_COMPONENTS)))
    matrices = ("covariance", "correlation") if problem.standardize else ("covariance",)
    return dict.fromkeys(
        ("mean", *matrices, "eigenvalues", *components, "scores", "evr", "cumulative"), Fraction(1)
    )
