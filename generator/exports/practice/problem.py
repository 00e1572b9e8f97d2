"""One exercise as the page shows it: its statement, a form for each part, and its worked solution."""

from dataclasses import dataclass

from markupsafe import Markup

from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.support.display import show_marks
from pcagen.generator.figures import solution_figures
from pcagen.generator.formats.html import fragment, phrase
from pcagen.generator.sheets import documents
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import Record, record_of
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled

# A larger matrix would not fit on a phone, and is more likely to be pasted than typed.
_MOST_GRID_ROWS = 12
_MOST_GRID_COLUMNS = 4


@dataclass(frozen=True)
class Part:
    step: str
    letter: str
    marks: str
    question: Markup
    options: dict[str, Markup]
    # Rows and columns, or None for a single field.
    grid: tuple[int, ...] | None
    how_to_type: str
    one_try: bool


def has_one_try(step: str) -> bool:
    """A choice, or k, could be found by trying every value. In a scored attempt its first check counts."""
    return question_named(step).can_be_guessed


def problem_html(exercise: Exercise, wording: Wording) -> str:
    figures = solution_figures(exercise, wording)
    desk = Desk(exercise, wording)
    return wording.render(
        "practice/problem.html.j2",
        words=wording.table("practice/words.yaml"),
        filled=filled,
        statement=Markup(fragment(documents.statement(exercise, wording), wording)),
        parts=[_part(desk, record_of(step)) for step in exercise.parts],
        solution=Markup(fragment(documents.worked_solution(exercise, wording, figures), wording, figures)),
    )


def _part(desk: Desk, record: Record) -> Part:
    wording, question, options = desk.wording, record.question, record.options(desk)
    # The shape of a correction would give away which step is wrong.
    shape = question.step.shape(desk.solution.analysis) if question.step else ()
    is_grid = len(shape) == 2 and shape[0] <= _MOST_GRID_ROWS and shape[1] <= _MOST_GRID_COLUMNS
    by_form = f"practice/words.forms.{'grid' if is_grid else question.form}"
    typing = f"steps/{record.family}.typing.page" if record.has_own_typing else by_form
    return Part(
        step=record.name,
        letter=desk.exercise.letters[record.name],
        marks=show_marks(desk.exercise.parts[record.name]),
        question=Markup(phrase(record.ask(desk), wording)),
        options={word: Markup(phrase(label, wording)) for word, label in options.items()},
        grid=shape if is_grid else None,
        how_to_type="" if options else wording.phrases.say(typing, size=shape[0] if shape else 1),
        one_try=has_one_try(record.name),
    )
