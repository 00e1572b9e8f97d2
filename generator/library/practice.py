"""Makes the practice page of a plan."""

from dataclasses import dataclass
from pathlib import Path

from pcagen.checker.support import output
from pcagen.checker.support.errors import InputError
from pcagen.generator.exports import PAGE_VARIANTS
from pcagen.generator.exports.practice.site import site
from pcagen.generator.library.errors import input_errors
from pcagen.generator.library.language import Language
from pcagen.generator.plans.options import PAGE
from pcagen.generator.plans.plan import FilePath, Plan, PlanSource
from pcagen.generator.problems.selection import selection_of

# At about 10 kB each, more would keep a student on a phone waiting.
MOST_EXERCISES = 1000


@dataclass(frozen=True)
class PracticeResult:
    page: Path
    # How many sets of numbers each problem has.
    variants: tuple[int, ...]
    seed: int | None
    notes: tuple[str, ...]


@input_errors()
def make_practice(
    plan: "PlanSource | None" = None, out: FilePath | None = None, **options: object
) -> PracticeResult:
    """Writes a web page on which students practice into the folder `out`."""
    plan = Plan(plan, out=out, **options)
    selection, variants = selection_of(plan, published=True), plan.variants or PAGE_VARIANTS
    if selection.drawn * variants > MOST_EXERCISES:
        cause = f"A page holds at most {MOST_EXERCISES:,} problems, counting each variant."
        raise InputError(cause, "Lower --variants or --count, or make several pages.")
    folder = plan.out or output.unused(Path("practice"))
    output.refuse_existing([folder / "index.html"], plan.force)
    language = Language(plan)
    slots = [*map(language.retold, selection.variants(variants))]
    with output.staged(folder, plan.force) as stage:
        for name, content in site(slots, language.wording, plan.title, plan.runtime).items():
            stage.write(name, content)
    notes = (*plan.unused_by(PAGE), *selection.notes, *language.notes, *stage.notes)
    return PracticeResult(folder / "index.html", tuple(map(len, slots)), selection.seed, notes)
