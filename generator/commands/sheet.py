"""pcagen sheet."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from pcagen.checker.model import ExerciseFile
from pcagen.checker.support import output
from pcagen.checker.support.command import progress
from pcagen.checker.support.errors import InputError, counted, printable
from pcagen.generator.commands import choosing, options
from pcagen.generator.commands.options import PATH

if TYPE_CHECKING:
    from pcagen.generator.commands.sheet_runs import Run

# A to Z, then AA to ZZ.
_MOST_VERSIONS = 702
_MOST_PROBLEMS = 50_000


@click.command()
@choosing.problem_options
@click.option("--roster", type=PATH, metavar="FILE", help="A class list: each student gets other numbers.")
@click.option("--versions", type=click.IntRange(1, _MOST_VERSIONS), metavar="N", help="Versions of an exam.")
@click.option("--extend", type=PATH, metavar="DIR", help="Add the new students of --roster to this folder.")
@click.option("--graded", is_flag=True, help="Answer files hold no problem, so pcacheck gives no verdicts.")
@options.page_options
@click.option("--compact", is_flag=True, help="Leave no room to work.")
@options.wording_options
@click.option("--out", type=PATH, metavar="DIR", help="The folder to write.  [default: a new pca-sheet]")
@options.force
@click.pass_context
def command(context: click.Context, /, **_: Any) -> None:
    """Make a problem sheet, its worked solutions and its key.

    Hand out student/, and keep teacher/.

    \b
    Examples:
      pcagen sheet --cells A,C,D
      pcagen sheet --cells A,F --roster class.csv --title "Homework 3" --out homework3
      pcagen sheet --cells B,H --versions 4 --exclude homework3/teacher/key.yaml
    """
    from pcagen.generator.commands.sheet_runs import planned
    from pcagen.generator.sheets.handout import ALL_SHEETS, LATE_SHEETS

    run = planned(context)
    if not run.names:
        click.echo(
            f"Everybody on the roster has a sheet in {printable(str(run.folder))}. Nothing was changed."
        )
        return
    late = output.unused(run.folder / "teacher" / f"{LATE_SHEETS}.pdf")
    together = late.stem if run.earlier.exercises else ALL_SHEETS
    notes = _write(run, together)
    if len(run.names) > 1 and any(not one.student for one in run.selection.fixed):
        notes.append("A problem of --bank or --from has the same numbers on every sheet.")
    options.tell((*run.selection.notes, *notes))
    click.echo(_summary(run, together))


def _write(run: "Run", together: str) -> list[str]:
    """Returns what the teacher should be told."""
    from pcagen.checker.exercise_file.writer import write_text
    from pcagen.generator.formats import Printer
    from pcagen.generator.formats.joining import joined
    from pcagen.generator.sheets.handout import ALL_SHEETS, KEY, Handout, write_sheets, written_earlier
    from pcagen.generator.sheets.press import Press
    from pcagen.templates.environment import Wording

    values, recipe, extends = run.values, run.selection.recipe, bool(run.earlier.exercises)
    if len(run.names) * len(recipe.cells) * recipe.count > _MOST_PROBLEMS:
        raise InputError(f"That is more than {_MOST_PROBLEMS:,} problems.", "Ask for fewer.")
    wording = Wording(values["templates"], values["symbols"])
    page = replace(options.page_from(values), compact=values["compact"])
    formats = options.formats_from(values["format"])
    handout = Handout(page, run.audience, values["graded"], wording)
    everybody = run.folder / "teacher" / f"{ALL_SHEETS}.pdf"
    sheets = progress(run.selection.sheets(run.names), "Making sheets", len(run.names))
    stale = [] if extends else written_earlier(run.folder)
    with output.staged(run.folder, values["force"] or extends, stale) as stage, Printer(wording) as printer:
        exercises = write_sheets(Press(stage, printer, formats), handout, sheets, run.names, together)
        if extends and "pdf" in formats and everybody.exists():
            late = stage.folder / "teacher" / f"{together}.pdf"
            stage.write(f"teacher/{everybody.name}", joined(path.read_bytes() for path in (everybody, late)))
        students = {**run.earlier.students, **run.names} if run.audience != "everybody" else {}
        key = ExerciseFile((*run.earlier.exercises, *exercises), students=students, options=run.kept_options)
        stage.write(KEY, write_text(key))
    return printer.notes


def _summary(run: "Run", together: str) -> str:
    from pcagen.generator.sheets.handout import KEY

    formats, folder = options.formats_from(run.values["format"]), printable(str(run.folder))
    kinds = f"({', '.join(formats)})"
    own = {"everybody": "", "roster": "<id>/", "versions": "<version>/"}[run.audience]
    what = counted(len(run.names), "version" if run.audience == "versions" else "sheet")
    seed = choosing.seed_clause(run.selection.recipe)
    teacher = [f"key.yaml, {own}solutions {kinds}"]
    if own and "pdf" in formats:
        teacher.append(f"{together}.pdf to print")
    if run.audience == "versions":
        teacher.append("marking-scheme")
    told = "what is readable" if run.values["graded"] else "what is right"
    key = options.for_shell(run.folder / KEY)
    return "\n".join(
        (
            f"Wrote {what} to {folder}{seed}.",
            f"  student/{own}  sheet {kinds}, answer.yaml",
            f"  teacher/{' ' * len(own)}  {', '.join(teacher)}",
            f"Next: hand out what is in student/. 'pcacheck answer.yaml' tells a student {told}.",
            f"To mark what comes back: pcacheck SUBMISSIONS --key {key} --out marks",
        )
    )
