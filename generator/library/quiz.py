"""Makes the quiz of a plan, in one of the registered exports."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from pcagen.checker.support import output
from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.generator.exports import EXPORTS, QUIZ_VARIANTS
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.library.shared import input_errors, wording_of
from pcagen.generator.problems.options import QUIZ
from pcagen.generator.problems.plan import FilePath, Plan, PlanSource
from pcagen.generator.problems.recipe import MOST_PROBLEMS
from pcagen.generator.problems.selection import selection_of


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
    plan: PlanSource, format: str = "moodle", out: FilePath | None = None, **options: object
) -> QuizResult:
    """Writes a quiz to the file `out`, in a format that `pcagen export` takes."""
    plan = Plan(plan, out=out, **options)
    if format not in EXPORTS:
        raise InputError(f"There is no export {quoted(format)}.", suggestion(format, list(EXPORTS)))
    export, selection, variants = EXPORTS[format], selection_of(plan), plan.variants or QUIZ_VARIANTS
    file = plan.out or output.unused(Path(f"pca-{format}{export.suffix}"))
    if plan.runtime and not export.has_runtime:
        raise InputError("Only a scorm package has a runtime.", "Leave it out.", "--runtime")
    if file.suffix.lower() != export.suffix:
        cause = f"A {format} export is imported as a {export.suffix} file."
        raise InputError(cause, f"End the name with {export.suffix}.", str(file))
    if variants * selection.drawn > MOST_PROBLEMS:
        raise InputError(f"That is more than {MOST_PROBLEMS:,} problems.", "Ask for fewer --variants.")
    output.refuse_existing([file], plan.force)
    slots = selection.variants(variants, export.deals_variants and variants > 1)
    quiz = Quiz(slots, wording_of(plan), plan.title, plan.decimal_comma)
    write = import_module(f"pcagen.generator.exports.{export.writer}").export
    content = write(quiz, plan.runtime) if export.has_runtime else write(quiz)
    notes = (*plan.unused_by(QUIZ), *selection.notes, *output.write_file(file, content, plan.force))
    problems = tuple(f"{quiz.slot_name(slot)}: {quiz.description(slot)}" for slot in quiz.slots)
    return QuizResult(file, quiz.title, problems, selection.seed, notes)
