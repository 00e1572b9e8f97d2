"""The marking scheme: the right values of all versions side by side, then what mistakes lead to in each."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from pcagen.checker.analysis import Array
from pcagen.checker.model import Exercise
from pcagen.checker.questions.onward import Consequence, Onward, consequences
from pcagen.checker.steps.components import whole_multiple
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.workers import in_parallel
from pcagen.generator.engine import solve
from pcagen.generator.formats.document import Document, Page
from pcagen.generator.sheets.documents import shown_marks
from pcagen.generator.sheets.key_values import as_asked, checked_parts, key_value, tied_parts
from pcagen.generator.worked.brief import brief_numbers, on_one_line, row_mark
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import Maths
from pcagen.generator.worked.records import record_of
from pcagen.generator.worked.records.by_hand import marked_by_hand
from pcagen.templates.environment import Wording
from pcagen.templates.escaping import Markdown

# In em. The marking scheme may be set a little smaller than the text. A wider table is split.
_WIDTH = 68
_LETTER_WIDTH = 0.47
_LONGEST_NAME = 24
_MOST_MISTAKES = 4
# With more versions than these, nobody would find their way through the mistakes of each.
_MOST_VERSIONS = 12


@frozen
class _Row:
    label: str
    # By part. A mistake's row has only those that it changes.
    cells: Mapping[str, str]
    is_tied: bool = False
    # The letter of the part in which the mistake shows, in a mistake's row.
    made_in: str = ""
    # The parts in which a value that follows from the mistake earns nothing.
    barred: frozenset[str] = frozenset()


def marking_scheme(
    exercises: Sequence[Exercise], page: Page, wording: Wording, names: Mapping[str, str] | None = None
) -> Document:
    """`exercises` are those of the key. A roster, whose `names` are given, gets a line for each student."""
    alike: dict[tuple[object, ...], list[Exercise]] = {}
    for exercise in exercises:
        alike.setdefault((exercise.id, *exercise.parts.items()), []).append(exercise)
    owners = {one.student for one in exercises}
    is_short = not lists_mistakes(len(owners), names is not None)
    shown = [_shown(same, len(owners)) for same in alike.values()]
    found = iter(() if is_short else _mistakes_of_each([*chain(*shown)]))
    problems, versions = [], defaultdict(list)
    for (first, *_), own_versions in zip(alike.values(), shown, strict=True):
        rows = []
        for one in own_versions:
            rows.append(
                _line(one, (names or {}).get(one.student, ""), wording) if is_short else _right(one, wording)
            )
            if mistakes := [_mistaken(mistake, one, wording) for mistake in next(found, ())]:
                changed = [step for step in one.parts if any(step in row.cells for row in mistakes)]
                tables = _tables(one, changed, [rows[-1], *mistakes], wording)
                versions[one.student].append({"id": one.id, "tables": tables})
        own = [
            {
                "letter": first.letters[step],
                "marks": shown_marks(first.parts[step], wording),
                "solution": Markdown(record.part(first, wording).solution),
            }
            for step, record in marked_by_hand(first).items()
        ]
        tables = _tables(first, checked_parts(first), rows, wording)
        problems.append(
            {"id": first.id, "marks": shown_marks(first.worth, wording), "tables": tables, "own": own}
        )
    markdown = wording.render(
        "solution/scheme.md.j2",
        problems=problems,
        versions=dict(sorted(versions.items(), key=lambda pair: not pair[0])),
        is_short=is_short,
        row_mark=row_mark(wording.phrases.numbers).strip(),
        is_roster=names is not None,
    )
    return Document(markdown, replace(page, one_page=len(owners) == 1))


def lists_mistakes(sheets: int, is_roster: bool) -> bool:
    return not is_roster and sheets <= _MOST_VERSIONS


def _shown(same: Sequence[Exercise], sheets: int) -> list[Exercise]:
    """A problem that everybody has is shown once."""
    is_shared = len(same) == sheets > 1 and all(one.problem == same[0].problem for one in same)
    return [*filter(checked_parts, [replace(same[0], student="")] if is_shared else same)]


def _line(exercise: Exercise, name: str, wording: Wording) -> _Row:
    values = {
        step: _as_written(key_value(exercise, step), exercise, step) for step in checked_parts(exercise)
    }
    label = f"{exercise.student} {name[:_LONGEST_NAME]}".strip()
    cells = {
        step: _word(value, exercise, step, wording)
        if isinstance(value, str)
        else on_one_line(value, wording.phrases.numbers)
        for step, value in values.items()
    }
    return _Row(label, cells, bool(tied_parts(exercise)))


def _right(exercise: Exercise, wording: Wording) -> _Row:
    desk = Desk(exercise, wording)
    cells = {step: record_of(step).brief(desk) for step in checked_parts(exercise)}
    return _Row(exercise.student, cells, bool(tied_parts(exercise)))


def _mistakes_of_each(exercises: Sequence[Exercise]) -> list[list[Consequence]]:
    # Each takes many times as long as starting a worker.
    return [*in_parallel(lambda at: _mistakes(exercises[at]), len(exercises), fewest_each=2)]


def _mistakes(exercise: Exercise) -> list[Consequence]:
    right = {step: exercise.answer[step] for step in checked_parts(exercise)}
    found = consequences(solve(exercise.givens).analysis, right, _MOST_MISTAKES)
    return [one for one in found if _shows(one, exercise)]


def _shows(consequence: Consequence, exercise: Exercise) -> bool:
    """A mistake may spoil only entries that are not asked, and its row would then call the key wrong."""
    step, part = next(iter(consequence.parts.items()))
    wrong, right = (_as_written(one, exercise, step) for one in (part.value, key_value(exercise, step)))
    return not np.allclose(wrong, right, rtol=1e-4, atol=0)


def _mistaken(consequence: Consequence, exercise: Exercise, wording: Wording) -> _Row:
    def cell(step: str, part: Onward) -> str:
        value = _as_written(part.value, exercise, step)
        return (
            _word(value, exercise, step, wording)
            if isinstance(value, str)
            else brief_numbers(value, record_of(step).question.form == "rows")
        )

    parts, words = consequence.parts, wording.table("checker/mistakes.yaml")[consequence.mistake]
    return _Row(
        words.get("label", words["cause"]),
        {step: cell(step, part) for step, part in parts.items()},
        made_in=exercise.letters[next(iter(parts))],
        barred=frozenset(step for step, part in parts.items() if not part.earns),
    )


def _word(option: str, exercise: Exercise, step: str, wording: Wording) -> str:
    question = record_of(step).question
    if question.is_about_working:
        return wording.step_name(option)
    return wording.phrases.choice_words(question.options(exercise.givens)).get(option, option)


def _as_written(value: Array | str, exercise: Exercise, step: str) -> Array | str:
    if isinstance(value, str):
        return value
    if record_of(step).question.is_direction and not exercise.givens.unit:
        # Nobody writes (1, 124.3, −126.3) for three features.
        multiple = whole_multiple(value)
        return multiple if len(value) == 2 or (multiple == multiple.round()).all() else value
    return as_asked(value, exercise, step)


def _tables(exercise: Exercise, parts: Sequence[str], rows: Sequence[_Row], wording: Wording) -> list[Facts]:
    """The parts are the columns, in as many tables as their width needs."""
    start = max((_width(row.label) for row in rows), default=0.0)
    groups: list[list[str]] = []
    width = 0.0
    for step in parts:
        needed = max(_width(row.cells.get(step, "")) for row in rows)
        if not groups or width + needed > _WIDTH:
            groups.append([])
            width = start
        width += needed
        groups[-1].append(step)
    return [
        {
            "columns": [_column(Desk(exercise, wording), step) for step in steps],
            "rows": [row for row in rows if not row.cells.keys().isdisjoint(steps)],
        }
        for steps in groups
    ]


def _column(desk: Desk, step: str) -> Facts:
    marks, symbol = shown_marks(desk.exercise.parts[step], desk.wording), record_of(step).left_side(desk)
    return {"step": step, "letter": desk.exercise.letters[step], "symbol": symbol, "marks": marks}


def _width(cell: str) -> float:
    return 1.5 + (cell.width if isinstance(cell, Maths) else max(3.0, _LETTER_WIDTH * len(cell)))
