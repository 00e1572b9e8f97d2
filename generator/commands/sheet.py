"""pcagen sheet."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pcagen import generator
from pcagen.checker.support.errors import counted, printable
from pcagen.generator.commands import options
from pcagen.generator.commands.sections import Sectioned
from pcagen.generator.plans.options import SHEET
from pcagen.generator.plans.plan import Plan

if TYPE_CHECKING:
    from pcagen.generator.library.sheet import SheetResult


@click.command(cls=Sectioned)
@options.plan_argument
@options.plan_options(SHEET, out={"help": "The folder to write.  [default: a new pca-sheet]"})
def command(typed: dict[str, Any], plan: Path | None) -> None:
    """Make a problem sheet, its worked solutions and its key.

    Hand out student/, and keep teacher/. With --format html, the sheet is also a form on which students
    type their answers.

    PLAN is a YAML file of options, in which each problem may have its own. Every run writes one,
    teacher/plan.yaml.

    \b
    Examples:
      pcagen sheet --cells A,C,D
      pcagen sheet --cells A,F --roster class.csv --graded --format pdf,html --out homework3
      pcagen sheet --cells B,H --exam --versions 4 --exclude homework3/teacher/key.yaml
      pcagen sheet midterm.yaml
    """
    made = generator.make_sheet(Plan(plan, **typed))
    options.tell(made.notes)
    click.echo(_summary(made))


def _summary(made: "SheetResult") -> str:
    folder, kinds = printable(str(made.folder)), f"({', '.join(made.formats)})"
    if not made.sheets:
        return f"Everybody on the roster has a sheet in {folder}. Nothing was changed."
    own = {"everybody": "", "roster": "<id>/", "versions": "<version>/"}[made.audience]
    what = counted(len(made.sheets), "version" if made.audience == "versions" else "sheet")
    teacher = [f"key.yaml, plan.yaml, {own}solutions {kinds}"]
    if made.to_print:
        teacher.append(f"{made.to_print.name} to print")
    if made.exam or made.audience != "everybody":
        teacher.append("marking-scheme, marking.html")
    told = "what is readable" if made.graded else "what is right. For work that counts, use --graded"
    seed, key = options.seed_clause(made.seed), options.for_shell(made.key)
    written = [
        f"Wrote {what} to {folder}{seed}.",
        f"  student/{own}  sheet {kinds}{'' if made.exam else ', answer.yaml'}",
        f"  teacher/{' ' * len(own)}  {', '.join(teacher)}",
    ]
    if made.exam:
        papers = printable(str(made.to_print)) if made.to_print else "what is in student/"
        page = printable(str(made.key.with_name("marking.html")))
        steps = [
            f"Next: read the papers and their solutions, then print {papers}.",
            f"To mark them, open {page}, and save its marks file.",
            f"Then: pcacheck --paper FILE --key {key} --out marks",
        ]
    else:
        handing = "give each student one folder of student/" if own else "hand out what is in student/"
        steps = [
            f"Next: {handing}.",
            f"'pcacheck answer.yaml' tells a student {told}.",
            f"To mark what comes back: pcacheck SUBMISSIONS --key {key} --out marks",
        ]
    return "\n".join((*written, *steps))
