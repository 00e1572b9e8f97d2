"""Turns the parts of a problem into questions that stand alone, for an LMS that draws each separately.

A question gives the results that its step starts from. Those are the answers to earlier parts, so the
variants are dealt out among the parts, and no two parts get the same numbers.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, partial
from itertools import chain, zip_longest

import numpy as np

from pcagen.checker.analysis import floats
from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions import in_order, question_named
from pcagen.checker.questions.multiple_choice import CHOICES
from pcagen.checker.steps import step_named
from pcagen.checker.steps.spectrum import EIGENVALUES
from pcagen.checker.support import roots
from pcagen.generator.engine import solve
from pcagen.generator.engine.numbers import Number, Row
from pcagen.generator.exports.lms.quiz import Slot
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.maths import Maths, equation, joined, row
from pcagen.generator.worked.pen import decimal
from pcagen.generator.worked.records import record_of
from pcagen.templates.escaping import Markdown

# A problem's id and one of its parts.
Group = tuple[str, str]
# The entries of a list or a matrix. They are sorted, since a student would know them in any order.
_Numbers = tuple[float, ...]
# Numbers, or the name of a statement that has none.
_Content = _Numbers | tuple[str, ...]


@dataclass(frozen=True)
class Standalone:
    # It keeps all its parts, so that its statement gives away none of them.
    exercise: Exercise
    part: str
    # The earlier steps whose results the question states.
    given: tuple[str, ...] = ()

    @property
    def group(self) -> Group:
        return self.exercise.id, self.part

    @cached_property
    def shown(self) -> list[_Content]:
        problem = self.exercise.givens
        if problem.dimension:
            return [_numbers(problem.stated_rows), *_results(problem, self.given)]
        return [CHOICES[self.part].choice(problem).about] if self.part in CHOICES else []

    @cached_property
    def answers(self) -> Sequence[_Content]:
        return _results(self.exercise.givens, [self.part])


def dealt(slots: Sequence[Slot]) -> dict[Group, list[Standalone]]:
    """The variants of each part. The parts of a problem with too few share them, and give nothing."""
    groups: dict[Group, list[Standalone]] = {}
    table, plentiful, left_over = _Table(), [], defaultdict(list)
    for slot in slots:
        is_shared = len(slot) < max(len(slot[0].parts), 2)
        plentiful += [] if is_shared else [slot]
        for part in slot[0].parts:
            groups[slot[0].id, part] = [Standalone(one, part) for one in slot] if is_shared else []
    for question in chain(*groups.values()):
        table.note(question)
    # Problems take turns, so that the first does not use up the numbers that they have in common.
    for exercises in zip_longest(*plentiful):
        for slot, exercise in zip(plentiful, exercises, strict=True):
            if exercise and not _deal(exercise, groups, table, len(slot) // len(exercise.parts)):
                left_over[exercise.id].append(exercise)
    return {
        (problem, part): hand or [Standalone(one, part) for one in left_over[problem]]
        for (problem, part), hand in groups.items()
    }


def _deal(exercise: Exercise, groups: dict[Group, list[Standalone]], table: "_Table", most: int) -> bool:
    """Gives it to the part with the fewest variants that can take it, if there is one."""
    hands = {part: groups[exercise.id, part] for part in exercise.parts}
    for part, hand in sorted(hands.items(), key=lambda pair: len(pair[1])):
        if len(hand) < most and table.allows(question := _posed(exercise, part)):
            table.note(question)
            hand.append(question)
            return True
    return False


class _Table:
    """Knows which parts show which numbers, and which parts show them or have them as answers."""

    def __init__(self) -> None:
        self._shown: defaultdict[_Content, set[Group]] = defaultdict(set)
        self._used: defaultdict[_Content, set[Group]] = defaultdict(set)

    def allows(self, question: Standalone) -> bool:
        rivals = [self._used[one] for one in question.shown] + [self._shown[one] for one in question.answers]
        return all(others <= {question.group} for others in rivals)

    def note(self, question: Standalone) -> None:
        for numbers in question.shown:
            self._shown[numbers].add(question.group)
        for numbers in (*question.shown, *question.answers):
            self._used[numbers].add(question.group)


def _numbers(values: object) -> _Numbers:
    return tuple(np.sort(floats(values), axis=None).round(9).tolist())


def _results(problem: Problem, names: Sequence[str]) -> list[_Numbers]:
    """A choice, a lone number or a direction is common to many problems, so it tells nothing about one."""
    questions, analysis = map(question_named, names), solve(problem).analysis
    telling = (one for one in questions if one.step and one.form not in ("choice", "number"))
    return [_numbers(one.right_answer(analysis)) for one in telling if not one.is_direction]


def _posed(exercise: Exercise, part: str) -> Standalone:
    step, problem = question_named(part).step, exercise.givens
    # After a change, each part is argued from the known PCA.
    if step is None or problem.change:
        return Standalone(exercise, part)
    earlier = step.ancestors(problem)
    needs_matrix = any(one.is_direction for one in (step, *earlier))
    for later_start in _later_starts(problem, EIGENVALUES in earlier and not needs_matrix):
        if any(one.is_given(later_start) for one in earlier) and not step.obstacle(
            solve(later_start).analysis
        ):
            problem = later_start
            break
    names = {*(one.name for one in step.prerequisites(problem)), *record_of(part).rests_on(problem)}
    if record_of(part).only_gathers:
        names = {one.name for name in names for one in step_named(name).prerequisites(problem)} - names
    # A step works on the samples or on the matrix, and gets these in the last form that they have reached.
    worked_on = "table" if problem.data else "square"
    names.update(in_order(one.name for one in step.ancestors(problem) if one.form == worked_on)[-1:])
    steps, analysis = map(step_named, in_order(names)), solve(problem).analysis
    given = tuple(one.name for one in steps if not (one.is_given(problem) or one.obstacle(analysis)))
    return Standalone(replace(exercise, problem=problem), part, given)


def _later_starts(problem: Problem, by_eigenvalues: bool) -> Iterator[Problem]:
    """The same problem, stated by its eigenvalues if they are rational, and by its covariance matrix."""
    if not problem.has_matrix or problem.correlation or roots.has_roots(problem.stated_rows):
        return
    bare = partial(replace, problem, data=None, point=None, mean=None, places=None, text="", table=True)
    if by_eigenvalues:
        spectrum = solve(problem).eigenvalues
        if len(rational := tuple(one for one in spectrum if isinstance(one, Fraction))) == len(spectrum):
            yield bare(covariance=None, eigenvalues=rational, candidate=None, features=(), hints=())
    yield bare(covariance=solve(problem).analysis.exact_covariance)


def given_results(desk: Desk, names: Sequence[str], decimals: int) -> Markdown:
    """Nothing is abridged, and what is not exact has more decimals than the student is to work with."""
    results = [(desk.wording.step_name(name), _result(desk, name, decimals + 2)) for name in names]
    return Markdown(desk.wording.macros("lms/standalone.md.j2").given(results))


def _result(desk: Desk, name: str, decimals: int) -> Markdown:
    record, say = record_of(name), desk.wording.macros("lms/standalone.md.j2")
    value, left = record.value(desk.solution), record.left_side(desk)

    def entry(number: Number) -> Maths:
        exact = desk.write.flat(number)
        return decimal(number, decimals) if exact.rounded else exact

    def entries(line: Row, separator: str) -> Maths:
        return joined(map(entry, line), separator)

    if isinstance(value, str):
        return record.options(desk)[value]
    if not isinstance(value, tuple):
        stated = [equation(left, entry(value))]
    elif isinstance(value[0], tuple):
        body = joined((entries(line, " & ") for line in value), r" \\ ")
        stated = [equation(left, row(r"\begin{bmatrix} ", body, r" \end{bmatrix}"))]
    elif record.names_entries:
        stated = [equation(desk.symbol(record.symbol, at), entry(one)) for at, one in enumerate(value)]
    else:
        stated = [equation(left, row("(", entries(value, ", "), ")"))]
    return Markdown(say.equations([one.inline for one in stated]))
