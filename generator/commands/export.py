"""pcagen export."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pcagen.checker.support import output
from pcagen.checker.support.errors import InputError, printable
from pcagen.generator.commands import choosing, options
from pcagen.generator.commands.options import PATH
from pcagen.generator.problems.recipe import MOST_PROBLEMS

if TYPE_CHECKING:
    from pcagen.generator.exports.lms.quiz import Quiz
    from pcagen.generator.problems.selection import Selection
    from pcagen.templates.environment import Wording

_SUFFIXES = {"moodle": ".xml", "stack": ".xml", "canvas": ".zip", "scorm": ".zip"}
_IN_MOODLE = (
    "Next: in Moodle open Question bank > Import, and choose 'Moodle XML format'. In a quiz, add one random\n"
    "question from each problem's category, and set its maximum mark as above. Under Review options, leave\n"
    "'General feedback' and 'Right answer' ticked only for 'After the quiz is closed'."
)
_NEXT = {
    "moodle": _IN_MOODLE,
    "stack": f"{_IN_MOODLE} The site needs STACK.",
    "canvas": "Next: in Canvas open Settings > Import Course Content, and choose 'QTI .zip file'. Until the\n"
    "quiz has closed, leave 'Let Students See Their Quiz Responses' unticked: they hold the solutions.",
    "scorm": "Next: add it to your course as a SCORM package. It marks in the browser: use it for practice.",
}


@click.command()
@click.argument("format", type=click.Choice(list(_SUFFIXES), case_sensitive=False))
@choosing.with_selection
@options.variants(20, "Variants of each problem. An attempt draws one.", MOST_PROBLEMS)
@options.title("The name of the quiz, or of its category.")
@click.option(
    "--decimal-comma", is_flag=True, help="Students type 0,25. Use it if their site's language does."
)
@options.runtime
@options.with_wording
@click.option("--out", type=PATH, metavar="FILE", help="The file to write.  [default: a new pca-FORMAT file]")
@options.force
def command(
    format: str,
    selection: "Selection",
    variants: int,
    title: str,
    decimal_comma: bool,
    runtime: Path | None,
    wording: "Wording",
    out: Path | None,
    force: bool,
) -> None:
    """Make a quiz for Moodle, STACK, Canvas or SCORM.

    \b
    moodle  works on every Moodle site; students type decimals
    stack   for Moodle with STACK; students type any vector, exact or rounded
    canvas  a QTI zip; each question asks for one number or one choice
    scorm   the practice page, reporting its score; it alone takes --runtime

    \b
    Example:
      pcagen export moodle --cells A,C,D --variants 50 --out quiz.xml
    """
    from pcagen.generator.exports.lms.quiz import Quiz

    out = out or output.unused(Path(f"pca-{format}{_SUFFIXES[format]}"))
    _check(format, selection, variants, runtime, out)
    output.refuse_existing([out], force)
    quiz = Quiz(selection.variants(variants), wording, title, decimal_comma)
    output.write_file(out, _content(format, quiz, runtime), force)
    click.echo(_summary(format, quiz, selection, out))


def _check(format: str, selection: "Selection", variants: int, runtime: Path | None, out: Path) -> None:
    if runtime and format != "scorm":
        raise InputError("Only a scorm package has a runtime.", "Leave it out.", "--runtime")
    if out.suffix.lower() != _SUFFIXES[format]:
        remedy = f"End the name with {_SUFFIXES[format]}."
        raise InputError(f"A {format} export is imported as a {_SUFFIXES[format]} file.", remedy, str(out))
    if variants * selection.recipe.count * len(selection.recipe.cells) > MOST_PROBLEMS:
        raise InputError(f"That is more than {MOST_PROBLEMS:,} problems.", "Ask for fewer --variants.")


def _content(format: str, quiz: "Quiz", runtime: Path | None) -> bytes:
    if format == "scorm":
        from pcagen.generator.exports.practice.scorm import package

        return package(quiz.slots, quiz.wording, quiz.title, runtime)
    from pcagen.generator.exports.lms import canvas, moodle, stack

    return {"moodle": moodle.export, "stack": stack.export, "canvas": canvas.export}[format](quiz)


def _summary(format: str, quiz: "Quiz", selection: "Selection", out: Path) -> str:
    seed = choosing.seed_clause(selection.recipe)
    lines = [f"Wrote '{quiz.title}' to {out} ({out.stat().st_size / 1e6:.2g} MB){seed}."]
    lines += [f"  {quiz.slot_name(slot)}: {quiz.description(slot)}" for slot in quiz.slots]
    return "\n".join((*map(printable, lines), _NEXT[format]))
