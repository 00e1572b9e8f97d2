"""Makes the sheets of a plan, with their solutions and their key."""

from dataclasses import dataclass
from pathlib import Path

from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Audience, ExerciseFile
from pcagen.checker.support import output
from pcagen.checker.support.command import progress
from pcagen.checker.support.errors import InputError
from pcagen.generator.formats import USUAL_FORMATS, Printer
from pcagen.generator.formats.joining import joined
from pcagen.generator.library.shared import input_errors, page_of, wording_of
from pcagen.generator.library.sheet_runs import Run, run_of
from pcagen.generator.problems.options import SHEET
from pcagen.generator.problems.plan import FilePath, Plan, PlanSource
from pcagen.generator.sheets.handout import (
    ALL_SHEETS,
    KEY,
    LATE_SHEETS,
    Handout,
    write_sheets,
    written_earlier,
)
from pcagen.generator.sheets.press import Press

_MOST_PROBLEMS = 50_000


@dataclass(frozen=True)
class SheetResult:
    folder: Path
    audience: Audience
    # The id or version code of each sheet that was written. That of a sheet for everybody is "".
    sheets: tuple[str, ...]
    formats: tuple[str, ...]
    graded: bool
    # The one PDF that holds all these sheets, if there is one.
    to_print: Path | None
    seed: int | None
    notes: tuple[str, ...]

    @property
    def key(self) -> Path:
        return self.folder / KEY


@input_errors()
def make_sheet(plan: PlanSource, out: FilePath | None = None, **options: object) -> SheetResult:
    """Writes student/ and teacher/ into the folder `out`."""
    run = run_of(Plan(plan, out=out, **options))
    formats, teacher = run.plan.format or USUAL_FORMATS, run.folder / "teacher"
    together = output.unused(teacher / f"{LATE_SHEETS}.pdf").stem if run.plan.extend else ALL_SHEETS
    notes = run.plan.unused_by(SHEET)
    if run.names:
        notes += [*run.selection.notes, *_write(run, formats, together)]
    if len(run.names) > 1 and any(not one.student for one in run.selection.fixed):
        notes.append("A problem of --bank or --from has the same numbers on every sheet.")
    is_joined = run.names and run.audience != "everybody" and "pdf" in formats
    to_print, seed = teacher / f"{together}.pdf" if is_joined else None, run.selection.seed
    return SheetResult(
        run.folder, run.audience, tuple(run.names), formats, run.plan.graded, to_print, seed, tuple(notes)
    )


def _write(run: Run, formats: tuple[str, ...], together: str) -> list[str]:
    """Returns what the teacher should be told."""
    plan, extends = run.plan, bool(run.plan.extend)
    if len(run.names) * run.selection.drawn > _MOST_PROBLEMS:
        raise InputError(f"That is more than {_MOST_PROBLEMS:,} problems.", "Ask for fewer.")
    wording = wording_of(plan)
    handout = Handout(page_of(plan), run.audience, plan.graded, wording)
    everybody = run.folder / "teacher" / f"{ALL_SHEETS}.pdf"
    sheets = progress(run.selection.sheets(run.names), "Making sheets", len(run.names))
    stale = [] if extends else written_earlier(run.folder)
    with output.staged(run.folder, plan.force or extends, stale) as stage, Printer(wording) as printer:
        exercises = write_sheets(Press(stage, printer, formats), handout, sheets, run.names, together)
        if extends and "pdf" in formats and everybody.exists():
            late = stage.folder / "teacher" / f"{together}.pdf"
            stage.write(f"teacher/{everybody.name}", joined(path.read_bytes() for path in (everybody, late)))
        students = {**run.earlier.students, **run.names} if run.audience != "everybody" else {}
        key = ExerciseFile((*run.earlier.exercises, *exercises), students=students, options=run.key_options)
        stage.write(KEY, write_text(key))
    return printer.notes
