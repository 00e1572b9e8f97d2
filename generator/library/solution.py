"""Works the solution of an exercise file, a table, or givens that a program holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from os import PathLike
from pathlib import Path

from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.exercise_file.values import exercise_from
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Exercise, ExerciseFile, Problem
from pcagen.checker.support import output, tables
from pcagen.checker.support.errors import InputError
from pcagen.generator.formats import FORMATS, USUAL_FORMATS, Printer, render
from pcagen.generator.library.errors import input_errors
from pcagen.generator.library.language import Language
from pcagen.generator.plans.options import SOLUTION
from pcagen.generator.plans.plan import FilePath, Plan
from pcagen.generator.problems.fixed import FixedProblem, prepared
from pcagen.generator.problems.idle_options import left_out_parts
from pcagen.generator.problems.own_table import read_dataset, refuse_without_spread
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.handout import page_of, titled
from pcagen.generator.sheets.press import Press
from pcagen.generator.worked.key import keyed

_TABLE_OPTIONS = ("columns", "samples", "worksheet", "decimal", "divisor", "standardize")
_MOST_COMPONENTS = 4


@dataclass(frozen=True)
class SolveResult:
    # Each one's `answer` maps its parts to their right values.
    exercises: tuple[Exercise, ...] = field(repr=False)
    # Which rows and columns of a table were used.
    table_notes: tuple[str, ...]
    notes: tuple[str, ...]
    # The solution is either here or in `files`.
    markdown: str = ""
    files: tuple[Path, ...] = ()

    def _repr_markdown_(self) -> str | None:
        """A notebook shows the worked solution itself."""
        return self.markdown or None


@input_errors()
def solve(
    problem: FilePath | Mapping[str, object], out: FilePath | None = None, **options: object
) -> SolveResult:
    """Returns the solution as Markdown, or writes it to `out`: a folder, or one file such as solution.pdf."""
    plan = Plan(out=out, **options)
    source = Path(problem) if isinstance(problem, str | PathLike) else problem
    unsolved, table_notes = _exercises(source, plan)
    inputs = [source] if isinstance(source, Path) else []
    language = Language(plan, *inputs)
    exercises, wording = tuple(map(keyed, language.retold(unsolved))), language.wording
    written = [FixedProblem(one, plan.defaults.ask, f"Problem {one.id}") for one in exercises]
    notes = [*plan.unused_by(SOLUTION), *left_out_parts(written), *language.notes]
    notes += plan.unused_by_formats(plan.format or (USUAL_FORMATS if plan.out else ("md",)))
    result = SolveResult(exercises, table_notes, tuple(notes))
    page = titled(page_of(plan), "solutions", wording)
    if not plan.out and plan.format in ((), ("md",)):
        document = documents.solutions(exercises, page, wording, with_figures=False)
        return replace(result, markdown=render(document, "md", "solutions", wording)["solutions.md"].decode())
    name = output.file_name(inputs[0].stem if inputs else "pca").replace(".", "-")
    out = plan.out or output.unused(Path(f"{name}-solution"))
    format = out.suffix[1:].lower()
    is_file = format in FORMATS
    if is_file and plan.format not in ((), (format,)):
        cause = f"--out names one {out.suffix} file, but --format asks for another."
        raise InputError(cause, "Leave out --format.")
    folder, stem = (out.parent, out.stem) if is_file else (out, "solutions")
    with (
        output.staged(folder, plan.force, inputs=inputs, one_file=is_file) as stage,
        Printer(wording) as printer,
    ):
        press = Press(stage, printer, [format] if is_file else plan.format or USUAL_FORMATS)
        press.print(documents.solutions(exercises, page, wording), "", stem)
        press.finish()
        if not is_file:
            stage.write("key.yaml", write_text(ExerciseFile(exercises, language=language.code)))
    files = tuple(folder / name for name in stage.names if "/" not in name)
    return replace(result, files=files, notes=(*result.notes, *printer.notes, *stage.notes))


def _exercises(source: Path | Mapping[str, object], plan: Plan) -> tuple[list[Exercise], tuple[str, ...]]:
    """The exercises, and the notes on how a table was read."""
    ask = plan.defaults.ask
    if isinstance(source, Path) and tables.is_table(source):
        decimal = {"point": ".", "comma": ","}.get(plan.decimal)
        dataset = read_dataset(source, plan.columns, decimal, plan.samples, plan.worksheet)
        problem = replace(dataset.problem, divisor=plan.defaults.divisor, standardize=plan.standardize)
        refuse_without_spread(problem, dataset, str(source))
        exercise = prepared(Exercise(problem), ask or _whole_analysis(problem), str(source))
        return [exercise], tuple(dataset.notes)
    if misplaced := [name for name in _TABLE_OPTIONS if plan.stated.get(name)]:
        raise InputError(f"--{misplaced[0]} is for tables.", "An exercise file says this under 'problem:'.")
    if isinstance(source, Path):
        return [prepared(one, ask, str(source)) for one in read_file(source).exercises], ()
    return [prepared(exercise_from(problem=source), ask, "The givens")], ()


def _whole_analysis(problem: Problem) -> dict[str, Fraction]:
    components = (f"pc{rank + 1}" for rank in range(min(problem.dimension, _MOST_COMPONENTS)))
    matrices = ("covariance", "correlation") if problem.standardize else ("covariance",)
    return dict.fromkeys(
        (
            "mean",
            *matrices,
            "eigenvalues",
            "pc_std",
            *components,
            "components",
            "scores",
            "loadings",
            "evr",
            "cumulative",
        ),
        Fraction(1),
    )
