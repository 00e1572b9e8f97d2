"""The teacher's key, checked before any mark is given."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from pcagen.checker.analysis import Analysis, floats
from pcagen.checker.classroom.key_check import fault_of
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.exercise_file.sheet_code import as_printed, code_of
from pcagen.checker.grading.entries import Entry, is_blank
from pcagen.checker.model import Audience, Exercise, Problem, total
from pcagen.checker.notation.plain_lists import plain_numbers
from pcagen.checker.questions import question_named
from pcagen.checker.questions.report import Report
from pcagen.checker.support.command import progress
from pcagen.checker.support.errors import BrokenProblemError, InputError
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import in_language
from pcagen.checker.support.workers import in_parallel
from pcagen.templates.phrases import ENGLISH

# Steps whose one right value tells one sheet from another.
_TELLING = ("mean", "covariance", "eigenvalues", "cumulative")
# A wrong divisor can turn a covariance and its eigenvalues into a classmate's by chance.
_NO_COINCIDENCE = 3


class Task:
    """An exercise of the key. Its true values are given out only once the key's own answers agree."""

    def __init__(self, written: Exercise, place: str) -> None:
        # It has `marks` for every asked step.
        self.exercise = replace(written, marks=written.parts, claims={})
        self.is_checked = False
        self._written = written
        self._place = place
        self._analysis = Analysis(written.givens)

    @property
    def analysis(self) -> Analysis:
        self.check()
        return self._analysis

    def check(self) -> None:
        if self.is_checked:
            return
        # A key's answers are English, whatever the language of its sheets.
        with in_language(ENGLISH):
            if fault := fault_of(self._written, self._analysis):
                remedy = "Nobody was marked. Correct the key, or restore it from a backup."
                raise BrokenProblemError(f"The key is broken. {fault}", remedy, self._place)
        self.is_checked = True

    def right_values(self, step: str) -> Iterable[Fraction | float]:
        """To read them in the key is quicker than to work them out."""
        if plain := plain_numbers(self.exercise.answer.get(step, "")):
            return [number.value for number in plain[0]]
        return floats(question_named(step).right_answer(self.analysis)).flat


Sheet = tuple[Task, ...]


def worth(sheet: Sheet) -> Fraction:
    return total(task.exercise.worth for task in sheet)


def numbers_of(problem: Problem) -> object:
    """The givens without their wording, and in any order of the rows."""
    # Fractions are slow to sort and to hash.
    rows = [tuple(map(Fraction.as_integer_ratio, row)) for row in problem.stated_rows]
    is_data = bool(problem.data)
    vectors = problem.candidate, problem.point, problem.direction, problem.mean, problem.std
    numbers = tuple(sorted(rows) if is_data else rows)
    return is_data, numbers, problem.threshold, vectors, problem.choices, problem.change


@frozen
class Key:
    path: Path
    title: str
    audience: Audience
    # By a student's id or a version's code. A sheet for everybody is under "".
    sheets: Mapping[str, Sheet]
    names: Mapping[str, str]
    # As printed on the sheets. A teacher's own key, and one from release 0.1, has none.
    code: str = ""
    # Its answer files are known to hold their problems, so that students can get the verdicts themselves.
    shows_verdicts: bool = False
    language: str = ""

    @cached_property
    def label(self) -> str:
        """The code under which its marks and regrades are filed."""
        return self.code or self._code_of_problems

    @cached_property
    def codes(self) -> set[str]:
        """Work is this sheet's under either code, since the sheet may have been made `--graded` since."""
        return {self.label, self._code_of_problems}

    @property
    def _code_of_problems(self) -> str:
        return code_of(task.exercise for task in next(iter(self.sheets.values())))

    @property
    def tasks(self) -> list[Task]:
        return [task for sheet in self.sheets.values() for task in sheet]

    @property
    def problems(self) -> list[Problem]:
        return [task.exercise.givens for task in self.tasks]

    def has(self, problem: Problem) -> bool:
        return numbers_of(problem) in self._by_numbers

    def owner_of_problems(self, problems: Iterable[Problem]) -> str | None:
        """Whose sheet holds most of these problems."""
        owners = Counter(owner for one in problems for owner in self._by_numbers.get(numbers_of(one), ()))
        best = owners.most_common(2)
        return best[0][0] if best and (len(best) == 1 or best[0][1] > best[1][1]) else None

    def owner_of_answers(self, reports: Iterable[Report]) -> str | None:
        """The sheet for which these wrong answers are right. It shows a copy in a file without problems."""
        wrong = [
            _signature(report.exercise.id, step, [number.value for number in verdict.entry.numbers])
            for report in reports
            for step, verdict in report.answer.items()
            if step in _TELLING and verdict.status != "correct" and isinstance(verdict.entry, Entry)
        ]
        if len(wrong) < _NO_COINCIDENCE or self.audience == "everybody":
            return None
        owners = Counter(owner for signature in wrong for owner in self._by_values.get(signature, ()))
        return next((owner for owner, hits in owners.most_common(1) if hits >= _NO_COINCIDENCE), None)

    @cached_property
    def _by_numbers(self) -> dict[object, list[str]]:
        owners = defaultdict(list)
        for owner, sheet in self.sheets.items():
            for task in filter(lambda task: task.exercise.has_givens, sheet):
                owners[numbers_of(task.exercise.givens)].append(owner)
        return owners

    @cached_property
    def _by_values(self) -> dict[object, list[str]]:
        owners = defaultdict(list)
        for owner, sheet in self.sheets.items():
            for task in sheet:
                for step in task.exercise.marks.keys() & _TELLING:
                    owners[_signature(task.exercise.id, step, task.right_values(step))].append(owner)
        return owners


def _signature(exercise: str, step: str, values: Iterable[Fraction | float]) -> object:
    # By way of three decimals, so that an exact value and its honest rounding agree.
    return exercise, step, tuple(round(round(1000 * float(value)) / 100) for value in values)


def read_key(path: Path) -> Key:
    key = open_key(path)
    _check(key.tasks)
    return key


def open_key(path: Path) -> Key:
    """Leaves each student's own tasks to be checked by the worker that marks them, which shares the sums."""
    file = read_file(path)
    tasks = [_task(exercise, path) for exercise in file.exercises]
    _check([task for task in tasks if file.audience != "roster" or not task.exercise.student])
    task_of = dict(zip(map(id, file.exercises), tasks, strict=True))
    sheets = {owner: tuple(task_of[id(one)] for one in own) for owner, own in file.sheets.items()}
    for owner in (*file.students, *sheets) if file.audience != "everybody" else ():
        ids = [task.exercise.id for task in sheets.get(owner, ())]
        if not ids or len(set(ids)) < len(ids):
            fault = "two problems with one id" if ids else "no problem"
            raise InputError(f"The key has {fault} for '{owner}'.", "Restore it from a backup.", str(path))
    title, is_open = (
        file.options.get("title", ""),
        bool(file.sheet and file.options and {"graded", "exam"}.isdisjoint(file.options)),
    )
    return Key(
        path, title, file.audience, sheets, file.students, as_printed(file.sheet), is_open, file.language
    )


def _task(exercise: Exercise, path: Path) -> Task:
    place = f"{path}, problem {exercise.id}" + (f" of {exercise.student}" if exercise.student else "")
    if exercise.problem is None or (exercise.answer and all(map(is_blank, exercise.answer.values()))):
        raise InputError("This is an answer file, not a key.", "Use the sheet's teacher/key.yaml.", place)
    if not exercise.parts:
        raise InputError("The problem asks nothing.", "Give it 'marks:' or 'answer:'.", place)
    return Task(exercise, place)


def _check(tasks: Sequence[Task]) -> None:
    tasks = [task for task in dict.fromkeys(tasks) if not task.is_checked]
    checks = in_parallel(lambda at: tasks[at].check(), len(tasks))
    for task, _ in zip(tasks, progress(checks, "Checking the key", len(tasks)), strict=True):
        task.is_checked = True
