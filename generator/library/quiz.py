"""Makes the quiz of a plan, in one of the registered exports."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from pcagen.checker.support import output
from pcagen.checker.support.display import show_marks
from pcagen.checker.support.errors import InputError, counted, quoted, suggestion
from pcagen.generator.exports import EXPORTS, QUIZ_VARIANTS, Export
from pcagen.generator.exports.lms.essays import essays, in_quiz_order
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.library.errors import input_errors
from pcagen.generator.library.language import Language
from pcagen.generator.plans.options import QUIZ, spelling
from pcagen.generator.plans.plan import FilePath, Plan, PlanSource
from pcagen.generator.plans.recipe import MOST_PROBLEMS
from pcagen.generator.problems.selection import selection_of
from pcagen.templates.environment import Wording

_FOR_AN_AUTOGRADER = ("from_", "problems", "out", "force", "templates")


@dataclass(frozen=True)
class QuizResult:
    file: Path
    title: str
    # A line for each problem, with its kind, variants and marks.
    problems: tuple[str, ...]
    seed: int | None
    notes: tuple[str, ...]


@input_errors()
def make_quiz(
    plan: "PlanSource | None" = None, format: str = "moodle", out: FilePath | None = None, **options: object
) -> QuizResult:
    """Writes a quiz to the file `out`, in a format that `pcagen export` takes."""
    plan = Plan(plan, out=out, **options)
    if format not in EXPORTS:
        raise InputError(f"There is no export {quoted(format)}.", suggestion(format, list(EXPORTS)))
    export = EXPORTS[format]
    file = plan.out or output.unused(Path(f"pca-{format}{export.suffix}"))
    if plan.runtime and not export.is_a_page:
        raise InputError("Only a scorm package has a runtime.", "Leave it out.", "--runtime")
    if file.suffix.lower() != export.suffix:
        cause = f"A {format} export is imported as a {export.suffix} file."
        raise InputError(cause, f"End the name with {export.suffix}.", str(file))
    output.refuse_existing([file], plan.force)
    _refuse_a_hand_out_folder(file)
    write = import_module(f"pcagen.generator.exports.{export.writer}").export
    content, made = (
        _autograder(plan, file, write) if export.marks_a_sheet else _quiz(plan, file, export, write)
    )
    return replace(made, notes=(*made.notes, *output.write_file(file, content, plan.force)))


def _refuse_a_hand_out_folder(file: Path) -> None:
    for folder in file.resolve().parents:
        if folder.name == "student" and (folder.parent / "teacher").is_dir():
            cause = "This file holds the answers, and that folder is handed out."
            raise InputError(cause, "Write it into teacher/.", str(file))


def _quiz(plan: Plan, file: Path, export: Export, write: Callable[..., bytes]) -> tuple[bytes, QuizResult]:
    selection, variants = selection_of(plan, export.is_a_page), plan.variants or QUIZ_VARIANTS
    if variants * selection.drawn > MOST_PROBLEMS:
        raise InputError(f"That is more than {MOST_PROBLEMS:,} problems.", "Ask for fewer --variants.")
    language = Language(plan)
    slots = [*map(language.retold, selection.variants(variants, export.deals_variants and variants > 1))]
    quiz = Quiz(slots, language.wording, plan.title, plan.decimal_comma)
    content = write(quiz, plan.runtime) if export.is_a_page else write(quiz)
    notes = [*plan.unused_by(QUIZ), *selection.notes, *language.notes]
    lines = [(slot[0].id, f"{quiz.slot_name(slot)}: {quiz.description(slot)}") for slot in quiz.slots]
    if not export.is_a_page:
        lines += [(one.problem, f"{one.name}: {one.description}") for one in essays(quiz)]
    elif essays(quiz):
        notes.append("This package shows your own parts and their solutions, but gives no marks for them.")
    if export.is_a_page and plan.decimal_comma:
        notes.append("This package reads both decimal marks, so it does not use 'decimal-comma'.")
    elif quiz.wording.phrases.has_decimal_comma and not plan.decimal_comma and export.takes_decimal_comma:
        notes.append(
            "Students are told to type 0.25. If the site's own language writes 0,25, add --decimal-comma."
        )
    return content, QuizResult(file, quiz.title, tuple(in_quiz_order(lines)), selection.seed, tuple(notes))


def _autograder(plan: Plan, file: Path, write: Callable[..., bytes]) -> tuple[bytes, QuizResult]:
    # A quiz starts sooner without the marking of a class.
    from pcagen.checker.classroom.gradescope import points
    from pcagen.checker.classroom.key import read_key, worth

    entry, *others = plan.entries
    if others or entry.cells or entry.bank or len(entry.from_) != 1:
        remedy = "Make the sheet with 'pcagen sheet', and give only --from with its teacher/key.yaml."
        raise InputError("An autograder marks one sheet, by its key.", remedy)
    key = read_key(entry.from_[0])
    totals = " or ".join(map(show_marks, sorted({points(sheet) for sheet in key.sheets.values()})))
    when = "at once, as pcacheck shows them" if key.shows_verdicts else "only once you publish the grades"
    lines = (
        f"{counted(len(key.sheets), 'sheet')}. Autograder points: {totals}.",
        f"Students see their marks {when}.",
    )
    idle = [name for name in plan.stated if name not in _FOR_AN_AUTOGRADER]
    notes = tuple(f"An autograder does not use '{spelling(name)}'." for name in idle)
    if by_hand := max(worth(sheet) - points(sheet) for sheet in key.sheets.values()):
        notes += (
            f"Switch on manual grading for the parts that are marked by hand, worth {show_marks(by_hand)}.",
        )
    return write(key, Wording(plan.templates)), QuizResult(file, key.title or key.label, lines, None, notes)
