"""Makes the sheets of a plan, with their solutions and their key."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import chain
from pathlib import Path

from pcagen.checker.exercise_file.sheet_code import code_of, may_keep_code, random_code
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Audience, Exercise, ExerciseFile
from pcagen.checker.support import output
from pcagen.checker.support.command import progress
from pcagen.checker.support.errors import InputError, counted
from pcagen.checker.support.frozen import frozen
from pcagen.generator.formats import USUAL_FORMATS, Printer
from pcagen.generator.formats.joining import joined
from pcagen.generator.library.errors import input_errors
from pcagen.generator.library.language import Language
from pcagen.generator.library.plan_file import plan_text
from pcagen.generator.library.sheet_runs import Run, items_to_plan, run_of
from pcagen.generator.plans.options import SHEET
from pcagen.generator.plans.plan import FilePath, Plan, PlanSource
from pcagen.generator.problems.versions import shared_eigenvalues
from pcagen.generator.sheets.earlier_run import EarlierRun
from pcagen.generator.sheets.handout import (
    ALL_SHEETS,
    KEY,
    LATE_SHEETS,
    MARKING_PAGE,
    PLAN,
    Handout,
    page_of,
    titled,
    write_sheets,
)
from pcagen.generator.sheets.press import Press
from pcagen.templates.phrases import ENGLISH

_MOST_PROBLEMS = 50_000


@frozen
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
    exam: bool = False

    @property
    def key(self) -> Path:
        return self.folder / KEY


@input_errors()
def make_sheet(
    plan: "PlanSource | None" = None, out: FilePath | None = None, **options: object
) -> SheetResult:
    """Writes student/ and teacher/ into the folder `out`."""
    plan = Plan(plan, out=out, **options)
    folder = plan.extend or plan.out
    with output.locked(folder / KEY) if folder else nullcontext():
        return _made(run_of(plan))


def _made(run: Run) -> SheetResult:
    formats, teacher = run.plan.format or USUAL_FORMATS, run.folder / "teacher"
    together = output.unused(teacher / f"{LATE_SHEETS}.pdf").stem if run.plan.extend else ALL_SHEETS
    notes = [*run.plan.unused_by(SHEET), *run.plan.unused_by_formats(formats), *run.notes]
    if run.names:
        notes += [*run.selection.notes, *_write(run, formats, together)]
    if len(run.names) > 1 and any(one.has_givens and not one.student for one in run.selection.fixed):
        notes.append("A problem of the bank, or of your own, has the same numbers on every sheet.")
    if run.plan.exam and run.plan.graded:
        notes.append("An exam has no answer files, so 'graded' only makes its sheet code random.")
    is_joined = run.names and run.audience != "everybody" and "pdf" in formats
    to_print, seed = teacher / f"{together}.pdf" if is_joined else None, run.selection.seed
    sheets, graded, exam = tuple(run.names), run.plan.graded, run.plan.exam
    return SheetResult(run.folder, run.audience, sheets, formats, graded, to_print, seed, tuple(notes), exam)


def _write(run: Run, formats: tuple[str, ...], together: str) -> list[str]:
    """Returns what the teacher should be told."""
    plan, extends = run.plan, bool(run.plan.extend)
    if len(run.names) * run.selection.drawn > _MOST_PROBLEMS:
        raise InputError(f"That is more than {_MOST_PROBLEMS:,} problems.", "Ask for fewer.")
    language = Language(plan)
    wording = language.wording
    everybody = run.folder / "teacher" / f"{ALL_SHEETS}.pdf"
    first = next(rest := run.selection.sheets(run.names))
    earlier = EarlierRun(run.folder)
    is_reprint = not extends and code_of(first) in earlier.codes
    code = _code(run, first, earlier.key if is_reprint else None)
    worked_in = earlier.answered() if is_reprint else set()
    stale = [] if extends else [path for path in earlier.files() if path not in worked_in]
    handout = Handout(
        replace(page_of(plan), sheet=code, exam=plan.exam, instructions=plan.instructions),
        run.audience,
        plan.graded,
        wording,
        frozenset(path.relative_to(run.folder).as_posix() for path in worked_in),
        run.earlier,
    )
    sheets = progress(map(language.retold, chain([first], rest)), "Making sheets", len(run.names))
    with output.staged(run.folder, plan.force or extends, stale) as stage, Printer(wording) as printer:
        press = Press(stage, printer, formats)
        exercises = write_sheets(press, handout, sheets, run.names, together)
        students = {**run.earlier.students, **run.names} if run.audience != "everybody" else {}
        # A file of --from may have settled the language, and --extend must find it.
        options = run.key_options | ({} if language.code == ENGLISH else {"language": language.code})
        key = ExerciseFile(
            (*run.earlier.exercises, *exercises),
            students=students,
            options=options,
            sheet=code,
            language=language.code,
        )
        stage.write(KEY, write_text(key))
        if handout.is_marked_on_paper:
            # It loads the code that marks a class, which a single sheet need not wait for.
            from pcagen.generator.exports.marking_page import marking_page

            title = titled(handout.page, "marking", wording).title
            stage.write(MARKING_PAGE, marking_page(key, title, wording))
        if not extends:
            stage.write(PLAN, plan_text(items_to_plan(key), key.options))
        press.finish()
        if extends and "pdf" in formats and everybody.exists():
            late = stage.folder / "teacher" / f"{together}.pdf"
            stage.write(f"teacher/{everybody.name}", joined(path.read_bytes() for path in (everybody, late)))
    notes = [*language.notes, *printer.notes, *stage.notes]
    notes += shared_eigenvalues(exercises) if run.audience == "versions" else ()
    if worked_in:
        notes.append(f"Left {counted(len(worked_in), 'answer file')} as filled in, such as {min(worked_in)}.")
    return notes


def _code(run: Run, first: Sequence[Exercise], same: ExerciseFile | None) -> str:
    """`same` is the key in the folder, if it has the same problems."""
    if run.code is not None:
        return run.code
    if same and same.sheet and may_keep_code(same, run.plan.graded):
        return same.sheet
    return random_code() if run.plan.graded else code_of(first)
