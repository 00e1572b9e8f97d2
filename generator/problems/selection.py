"""The problems that a command is to use: drawn from cells, taken from the bank, or a teacher's own."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions import in_order, question_named
from pcagen.checker.questions.report import Report, grade
from pcagen.checker.support.errors import BrokenProblemError, InputError
from pcagen.generator.problems import draw
from pcagen.generator.problems.asking import parts_for
from pcagen.generator.problems.recipe import Recipe


@dataclass(frozen=True)
class Selection:
    # Its `cells` may be empty.
    recipe: Recipe
    # The same for everybody, unless one names its student. They come after the drawn problems.
    fixed: tuple[Exercise, ...] = ()
    # Problems of earlier sheets, which are not drawn again.
    excluded: frozenset[draw.Fingerprint] = frozenset()

    @property
    def notes(self) -> list[str]:
        return draw.notes(self.recipe) if self.recipe.cells else []

    def sheets(self, students: Iterable[str]) -> Iterator[list[Exercise]]:
        """Each student's exercises, numbered from 1 and without answers. No drawn problem comes twice."""
        taken = {*self.excluded, *(draw.fingerprint(exercise.givens) for exercise in self.fixed)}
        for student in students:
            drawn = draw.draw(self.recipe, student, taken) if self.recipe.cells else []
            own = [exercise for exercise in self.fixed if exercise.student in ("", student)]
            yield [
                replace(exercise, id=str(number), student=student)
                for number, exercise in enumerate((*drawn, *own), 1)
            ]

    def variants(self, count: int) -> list[list[Exercise]]:
        """For each problem of a quiz, `count` interchangeable exercises. A fixed problem has only itself."""
        sheets = replace(self, fixed=()).sheets(f"v{number + 1}" for number in range(count))
        slots = [list(slot) for slot in zip(*sheets, strict=True)]
        by_id: dict[tuple[int, str], list[Exercise]] = {}
        for position, exercise in enumerate(self.fixed):
            # The sheets of a class's key are variants of each other.
            by_id.setdefault((0, exercise.id) if exercise.student else (position, ""), []).append(exercise)
        return [
            [replace(exercise, id=str(number), student="") for exercise in slot]
            for number, slot in enumerate((*slots, *by_id.values()), 1)
        ]


def prepared(exercise: Exercise, ask: Mapping[str, Fraction], source: str) -> Exercise:
    """A teacher's own exercise with its parts settled. A broken one is refused."""
    place = f"{source}, problem {exercise.id}"
    if exercise.problem is None:
        raise InputError("It holds answers, but not their problem.", "Use the key instead.", place)
    _refuse_broken(grade(replace(exercise, answer={}, marks={})), source)
    _refuse_roots(exercise.problem, place)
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
        try:
            marks = parts_for(exercise.problem, ask or answered, exercise.cell)
        except InputError as error:
            raise InputError(error.cause, error.remedy, place) from None
    return replace(exercise, marks=marks, claims={}, answer={})


def _refuse_roots(problem: Problem, place: str) -> None:
    """The reader holds a root as the nearest binary fraction, which is fit to check with but not to print."""
    rows = (
        *(problem.data or problem.covariance or ()),
        problem.eigenvalues,
        problem.candidate,
        problem.point,
    )
    for denominator in {entry.denominator for row in rows for entry in row or ()}:
        if denominator > 2**24 and denominator.bit_count() == 1:
            remedy = "Write them as whole numbers, fractions or decimals. A candidate may have any length."
            raise InputError(
                "Its givens have a root, and a solution is worked from rational ones.", remedy, place
            )


def _refuse_broken(report: Report, source: str) -> None:
    claims = (f"'{name}': {one.message}" for name, one in report.claims.items() if one.status != "correct")
    if reason := next(iter((*report.faults, *claims)), None):
        error = BrokenProblemError if report.broken else InputError
        remedy = f"Run 'pcacheck {source}' for the whole audit, and correct the problem."
        raise error(
            f"This problem cannot be used. {reason}", remedy, f"{source}, problem {report.exercise.id}"
        )
