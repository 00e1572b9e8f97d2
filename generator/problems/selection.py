"""The problems that a plan comes to: drawn from cells, taken from the bank, or a teacher's own."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions import is_by_hand
from pcagen.checker.support.errors import InputError, located
from pcagen.generator.plans.own_parts import with_parts
from pcagen.generator.plans.plan import Plan
from pcagen.generator.plans.recipe import MOST_PROBLEMS, Recipe
from pcagen.generator.problems import fitting, idle_options, redrawing
from pcagen.generator.problems.cells import cell_named
from pcagen.generator.problems.construct.chance import fresh_seed
from pcagen.generator.problems.draw import draw_class
from pcagen.generator.problems.fixed import FixedProblem, fixed_problems
from pcagen.generator.problems.repeats import Fingerprint, fingerprint, fingerprints


class Selection:
    """Recipes to draw from and fixed exercises, in the order of the sheet."""

    def __init__(
        self,
        *items: Recipe | Exercise,
        excluded: frozenset[Fingerprint] = frozenset(),
        notes: Iterable[str] = (),
        earlier: Sequence[Exercise] = (),
    ) -> None:
        self._notes = [*notes]
        self.items = items
        # Problems of earlier sheets, which are not drawn again.
        self.excluded = excluded
        # The sheets of the class that is being extended, whose amount of work the new ones match.
        self.earlier = earlier
        self.recipes = [item for item in items if isinstance(item, Recipe)]
        # These are the same for everybody, unless one names its student.
        self.fixed = [item for item in items if isinstance(item, Exercise)]
        self.drawn = sum(recipe.size for recipe in self.recipes)
        self.seed = self.recipes[0].seed if self.recipes else None

    @property
    def notes(self) -> list[str]:
        return [*(note for recipe in self.recipes for note in fitting.notes(recipe)), *self._notes]

    def sheets(self, students: Iterable[str]) -> Iterator[list[Exercise]]:
        """Each student's exercises, numbered from 1 and without answers. No drawn problem comes twice."""
        if redrawing.places(self.items):
            yield from self._redrawn_sheets([*students])
            return
        taken = {*self.excluded, *(fingerprint(exercise.givens) for exercise in self.fixed)}
        students = list(students)
        sheets = draw_class(self.recipes, students, taken, self._earlier_versions())
        for student, drawn in zip(students, map(iter, sheets), strict=True):
            sheet: list[Exercise] = []
            for item in self.items:
                if isinstance(item, Recipe):
                    sheet += (with_parts(one, item.extra) for one in islice(drawn, item.size))
                elif item.student in ("", student):
                    sheet.append(item)
            yield [replace(one, id=str(number), student=student) for number, one in enumerate(sheet, 1)]

    def _redrawn_sheets(self, students: list[str]) -> list[list[Exercise]]:
        """The problems are first drawn as ever, so that a redrawn one cannot displace another."""
        sheets = [*self._as_first_drawn.sheets(students)]
        for sheet, redrawn in zip(sheets, self._anew(sheets).sheets(students), strict=True):
            for at, exercise in zip(redrawing.places(self.items), redrawn, strict=True):
                sheet[at] = replace(exercise, id=sheet[at].id)
        return sheets

    @property
    def _as_first_drawn(self) -> "Selection":
        return Selection(
            *map(redrawing.as_first_drawn, self.items), excluded=self.excluded, earlier=self.earlier
        )

    def _anew(self, first: list[list[Exercise]]) -> "Selection":
        taken = self.excluded.union(*(fingerprints(one.givens) for row in first for one in row))
        numbers = {str(at + 1): str(number) for number, at in enumerate(redrawing.places(self.items), 1)}
        earlier = [replace(one, id=numbers[one.id]) for one in self.earlier if one.id in numbers]
        recipes = (redrawing.anew(one) for one in self.recipes if one.redraw)
        return Selection(*recipes, excluded=taken, earlier=earlier)

    def _earlier_versions(self) -> list[list[Problem]]:
        """For each drawn problem, what the earlier sheets have under its number."""
        is_drawn = chain(*([True] * one.size if isinstance(one, Recipe) else [False] for one in self.items))
        numbers = [str(number) for number, drawn in enumerate(is_drawn, 1) if drawn]
        return [[one.givens for one in self.earlier if one.id == number] for number in numbers]

    def variants(self, count: int, for_each_part: bool = False) -> list[list[Exercise]]:
        """For each problem of a quiz, `count` interchangeable exercises. A fixed problem has only itself.

        With `for_each_part`, it has that many for each of its parts, as far as its cell has them.
        """
        asked = chain(*(one.ask for one in self.recipes), *(one.marks for one in self.fixed))
        if on_paper := next(filter(is_by_hand, asked), None):
            raise InputError(
                f"The part '{on_paper}' needs a printed sheet.", "Choose other parts with --ask."
            )
        if places := redrawing.places(self.items):
            first = self._as_first_drawn.variants(count, for_each_part)
            for at, slot in zip(places, self._anew(first).variants(count, for_each_part), strict=True):
                first[at] = [replace(one, id=str(at + 1)) for one in slot]
            return first
        taken = set(self.excluded)
        drawn = zip(*draw_class(self.recipes, (f"v{at + 1}" for at in range(count)), taken), strict=True)
        slots: dict[object, list[Exercise]] = {}
        for position, item in enumerate(self.items):
            if isinstance(item, Recipe):
                for at in range(item.size):
                    different = {fingerprint(one.givens): one for one in next(drawn)}
                    slot = slots[position, at] = list(different.values())
                    if for_each_part:
                        slot += list(_further(item, slot, taken))
                    slot[:] = (with_parts(one, item.extra) for one in slot)
            else:
                # The sheets of a class's key are variants of each other.
                slots.setdefault(item.id if item.student else position, []).append(item)
        return [
            [replace(exercise, id=str(number), student="") for exercise in slot]
            for number, slot in enumerate(slots.values(), 1)
        ]


def _further(recipe: Recipe, slot: Sequence[Exercise], taken: set[Fingerprint]) -> Iterator[Exercise]:
    """As many variants again for each further part of a drawn problem, until its cell runs out."""
    alone, like = replace(recipe, cells=(slot[0].cell,), count=1), [one.givens for one in slot]
    with suppress(InputError):
        for part in range(1, len(slot[0].parts)):
            names = (f"v{slot[0].id}.{part}.{at}" for at in range(len(slot)))
            for (exercise,) in draw_class([alone], names, taken, [like]):
                like.append(exercise.givens)
                yield exercise


def selection_of(plan: Plan, published: bool = False, in_a_hall: bool = False) -> Selection:
    """Reads the plan's files, and refuses what cannot be made. A plan without a seed gets a fresh one."""
    seed = plan.stated.get("seed", fresh_seed())
    items: list[Recipe | Exercise] = []
    is_idle_seed = "seed" in plan.stated and not any(entry.cells for entry in plan.entries)
    written: list[FixedProblem] = []
    for entry in plan.entries:
        with located(entry.place):
            if cells := tuple(cell_named(name).letter for name in entry.cells):
                items.append(replace(entry, cells=cells, seed=seed, published=published, in_a_hall=in_a_hall))
            fixed = fixed_problems(entry, is_idle_seed, published)
        items += (one.exercise for one in fixed)
        written += fixed
    if not items:
        remedy = "Add --cells A,C,D (see 'pcagen cells'), --bank NAME (see 'pcagen bank') or --from FILE."
        raise InputError("No problem was chosen.", remedy)
    asks = [item.ask for item in items if isinstance(item, Recipe)]
    notes = [*idle_options.left_out_parts(written, asks), *idle_options.outranked(plan)]
    notes += idle_options.repeated(written)
    notes += () if asks else idle_options.without_cells(plan)
    if published and plan.exam and (written or any(entry.extra for entry in plan.entries)):
        cause = "This would publish the solutions of an exam's own problems and parts, which stay as written."
        raise InputError(cause, "Copy the plan without them, or take out 'exam' if the exam is over.")
    selection = Selection(*items, excluded=problems_in(plan.exclude), notes=notes)
    fitting.check(*selection.recipes)
    if selection.drawn > MOST_PROBLEMS:
        raise InputError(f"That is more than {MOST_PROBLEMS:,} problems.", "Ask for fewer.")
    if any(one.has_givens and fingerprint(one.givens) in selection.excluded for one in selection.fixed):
        cause = "A problem of --bank or --from is also in an excluded key."
        raise InputError(cause, "Leave it out.", "--exclude")
    return selection


def problems_in(keys: Iterable[Path]) -> frozenset[Fingerprint]:
    problems = [exercise.problem for path in keys for exercise in read_file(path).exercises]
    return frozenset(mark for problem in problems if problem for mark in fingerprints(problem))
