"""The problems that a plan comes to: drawn from cells, taken from the bank, or a teacher's own."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from pathlib import Path

from pcagen.checker.analysis import Analysis
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.model import Exercise
from pcagen.checker.questions import in_order, question_named
from pcagen.checker.questions.report import Report, grade
from pcagen.checker.support.errors import BrokenProblemError, InputError, located
from pcagen.checker.support.tables import is_table
from pcagen.generator.problems import bank, draw
from pcagen.generator.problems.asking import parts_for
from pcagen.generator.problems.cells import cell_named
from pcagen.generator.problems.construct.chance import fresh_seed
from pcagen.generator.problems.plan import DRAWING_OPTIONS, OPTIONS, Entry, Plan
from pcagen.generator.problems.recipe import MOST_PROBLEMS, Recipe


class Selection:
    """Recipes to draw from and fixed exercises, in the order of the sheet."""

    def __init__(
        self, *items: Recipe | Exercise, excluded: frozenset[draw.Fingerprint] = frozenset()
    ) -> None:
        self.items = items
        # Problems of earlier sheets, which are not drawn again.
        self.excluded = excluded
        self.recipes = [item for item in items if isinstance(item, Recipe)]
        # These are the same for everybody, unless one names its student.
        self.fixed = [item for item in items if isinstance(item, Exercise)]
        self.drawn = sum(recipe.size for recipe in self.recipes)
        self.seed = self.recipes[0].seed if self.recipes else None

    @property
    def notes(self) -> list[str]:
        return [note for recipe in self.recipes for note in draw.notes(recipe)]

    def sheets(self, students: Iterable[str]) -> Iterator[list[Exercise]]:
        """Each student's exercises, numbered from 1 and without answers. No drawn problem comes twice."""
        taken = {*self.excluded, *(draw.fingerprint(exercise.givens) for exercise in self.fixed)}
        found: Counter[str] = Counter()
        for student in students:
            drawn = iter(draw.draw(self.recipes, student, taken, found))
            sheet: list[Exercise] = []
            for item in self.items:
                if isinstance(item, Recipe):
                    sheet += islice(drawn, item.size)
                elif item.student in ("", student):
                    sheet.append(item)
            yield [replace(one, id=str(number), student=student) for number, one in enumerate(sheet, 1)]

    def variants(self, count: int, for_each_part: bool = False) -> list[list[Exercise]]:
        """For each problem of a quiz, `count` interchangeable exercises. A fixed problem has only itself.

        With `for_each_part`, it has that many for each of its parts, as far as its cell has them.
        """
        taken = set(self.excluded)
        found: Counter[str] = Counter()
        drawn = zip(
            *(draw.draw(self.recipes, f"v{at + 1}", taken, found) for at in range(count)), strict=True
        )
        slots: dict[object, list[Exercise]] = {}
        for position, item in enumerate(self.items):
            if isinstance(item, Recipe):
                for at in range(item.size):
                    slot = slots[position, at] = list(next(drawn))
                    if for_each_part:
                        further = _further(item, slot[0], taken)
                        slot += islice(further, count * (len(slot[0].parts) - 1))
            else:
                # The sheets of a class's key are variants of each other.
                slots.setdefault(item.id if item.student else position, []).append(item)
        return [
            [replace(exercise, id=str(number), student="") for exercise in slot]
            for number, slot in enumerate(slots.values(), 1)
        ]


def _further(recipe: Recipe, like: Exercise, taken: set[draw.Fingerprint]) -> Iterator[Exercise]:
    """More variants of a drawn problem, until its cell runs out."""
    alone = replace(recipe, cells=(like.cell,), count=1)
    with suppress(InputError):
        for number in range(MOST_PROBLEMS):
            yield from draw.draw(alone, f"v{like.id}.{number}", taken)


def selection_of(plan: Plan) -> Selection:
    """Reads the plan's files, and refuses what cannot be made. A plan without a seed gets a fresh one."""
    seed = plan.stated.get("seed", fresh_seed())
    items: list[Recipe | Exercise] = []
    for entry in plan.entries:
        with located(entry.place):
            if cells := tuple(cell_named(name).letter for name in entry.cells):
                items.append(replace(entry, cells=cells, seed=seed))
            items += _fixed(entry)
    if not items:
        remedy = "Add --cells A,C,D (see 'pcagen cells'), --bank NAME (see 'pcagen bank') or --from FILE."
        raise InputError("No problem was chosen.", remedy)
    selection = Selection(*items, excluded=problems_in(plan.exclude))
    draw.check(*selection.recipes)
    if selection.drawn > MOST_PROBLEMS:
        raise InputError(f"That is more than {MOST_PROBLEMS:,} problems.", "Ask for fewer.")
    for name in () if selection.recipes else DRAWING_OPTIONS:
        if getattr(plan.defaults, name) != OPTIONS[name].default:
            cause = f"--{name} shapes the problems of --cells. Those of --bank and --from stay as written."
            raise InputError(cause, "Leave it out, or change the exercise file.")
    if any(draw.fingerprint(one.givens) in selection.excluded for one in selection.fixed):
        cause = "A problem of --bank or --from is also in an excluded key."
        raise InputError(cause, "Leave it out.", "--exclude")
    return selection


def problems_in(keys: Iterable[Path]) -> frozenset[draw.Fingerprint]:
    problems = [exercise.problem for path in keys for exercise in read_file(path).exercises]
    return frozenset(mark for problem in problems if problem for mark in draw.fingerprints(problem))


def _fixed(entry: Entry) -> list[Exercise]:
    sources = [(name, bank.load(name)) for name in entry.bank]
    for path in entry.from_:
        if is_table(path) and path.suffix != ".txt":
            remedy = "Run 'pcagen solve' on it with --out DIR, and give the key.yaml that it writes."
            raise InputError("This is a table, not an exercise file.", remedy, str(path))
        sources.append((str(path), read_file(path).exercises))
    return [prepared(one, entry.ask, source) for source, exercises in sources for one in exercises]


def prepared(exercise: Exercise, ask: Mapping[str, Fraction], source: str) -> Exercise:
    """Settles the parts of a teacher's own exercise. A broken one is refused."""
    place = f"{source}, problem {exercise.id}"
    if exercise.problem is None:
        raise InputError("It holds answers, but not their problem.", "Use the key instead.", place)
    _refuse_broken(grade(replace(exercise, answer={}, marks={})), source)
    analysis = Analysis(exercise.problem)
    if exercise.marks and not ask:
        for name in exercise.marks:
            if reason := question_named(name).obstacle(analysis):
                raise InputError(f"The part {reason}", "Give the problem that, or take the part out.", place)
        marks = {name: exercise.marks[name] for name in in_order(exercise.marks)}
    else:
        answered = {
            name: marks
            for name, marks in exercise.parts.items()
            if not question_named(name).obstacle(analysis)
        }
        with located(place):
            marks = parts_for(exercise.problem, ask or answered, exercise.cell)
    return replace(exercise, marks=marks, claims={}, answer={})


def _refuse_broken(report: Report, source: str) -> None:
    claims = (f"'{name}': {one.message}" for name, one in report.claims.items() if one.status != "correct")
    if reason := next(iter((*report.faults, *claims)), None):
        error = BrokenProblemError if report.broken else InputError
        remedy = f"Run 'pcacheck {source}' for the whole audit, and correct the problem."
        raise error(
            f"This problem cannot be used. {reason}", remedy, f"{source}, problem {report.exercise.id}"
        )
