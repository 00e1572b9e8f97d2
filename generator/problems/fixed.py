"""The exercises that stay as written: those of the bank, and a teacher's own."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from pcagen.checker.analysis import Analysis
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.model import Exercise
from pcagen.checker.questions import by_hand, in_order, is_by_hand, question_named
from pcagen.checker.questions.report import Report, grade
from pcagen.checker.support.errors import BrokenProblemError, InputError, located
from pcagen.checker.support.tables import is_surely_table
from pcagen.generator.plans.own_parts import check_texts, with_parts
from pcagen.generator.plans.plan import Entry
from pcagen.generator.problems import bank
from pcagen.generator.problems.asking import parts_for


class FixedProblem(NamedTuple):
    """A problem that stays as written, with the parts that it was asked to have."""

    exercise: Exercise
    ask: Mapping[str, Fraction]
    place: str


def fixed_problems(entry: Entry, wants_new_numbers: bool, published: bool) -> list[FixedProblem]:
    sources = [(name, bank.load(name)) for name in entry.bank]
    for path in entry.from_:
        if is_surely_table(path):
            remedy = "Run 'pcagen solve' on it with --out DIR, and give the key.yaml that it writes."
            raise InputError("This is a table, not an exercise file.", remedy, str(path))
        file = read_file(path)
        if wants_new_numbers and "seed" in file.options:
            cause = "A key's problems stay as they are, so --seed would not give them new numbers."
            remedy = f"Leave it out, or give {path.with_name('plan.yaml')} in place of --from and the key."
            raise InputError(cause, f"{remedy} A reprint of the key writes that plan too.", str(path))
        if published and (secret := [name for name in ("graded", "exam") if name in file.options]):
            cause = "This would publish the solutions of a sheet that counts for marks."
            remedy = (
                f"Use --cells for other numbers. If it is over, use a copy without the line '{secret[0]}:'."
            )
            raise InputError(cause, remedy, str(path))
        sources.append((str(path), file.exercises))
    if entry.exercise:
        sources.append(("", (entry.exercise,)))
    return [
        FixedProblem(
            with_parts(prepared(one, entry.ask, source), entry.extra),
            entry.ask,
            entry.place or f"{source}, problem {one.id}",
        )
        for source, exercises in sources
        for one in exercises
    ]


def prepared(exercise: Exercise, ask: Mapping[str, Fraction], source: str) -> Exercise:
    """Settles the parts of a teacher's own exercise. A broken one is refused."""
    place = source and f"{source}, problem {exercise.id}"
    if exercise.problem is None:
        raise InputError("It holds answers, but not their problem.", "Use the key instead.", place)
    if unwritten := [name for name in exercise.marks if by_hand.NAME.fullmatch(name)]:
        raise InputError(f"It lacks the text of its part '{unwritten[0]}'.", "Use the key instead.", place)
    with located(place):
        check_texts(exercise)
    if not exercise.has_givens:
        return replace(exercise, answer={})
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
            if not (is_by_hand(name) or question_named(name).obstacle(analysis))
        }
        with located(place):
            marks = parts_for(exercise.problem, ask or answered, exercise.cell)
    return replace(exercise, marks=marks, claims={}, answer={})


def _refuse_broken(report: Report, source: str) -> None:
    claims = (f"'{name}': {one.message}" for name, one in report.claims.items() if one.status != "correct")
    if reason := next(iter((*report.faults, *claims)), None):
        error = BrokenProblemError if report.broken else InputError
        audit = f"Run 'pcacheck {source}' for the whole audit, and correct the problem."
        place = source and f"{source}, problem {report.exercise.id}"
        raise error(f"This problem cannot be used. {reason}", audit if source else "Correct it.", place)
