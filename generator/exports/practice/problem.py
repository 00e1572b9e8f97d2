"""One exercise as the page shows it: its statement, a form for each part, and its worked solution."""

from dataclasses import dataclass

from markupsafe import Markup

from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.support.display import show_marks
from pcagen.generator.exports.practice.advice import hint_on
from pcagen.generator.exports.practice.plot import plot_of
from pcagen.generator.figures import solution_figures
from pcagen.generator.formats.html import fragment, phrase
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.fields import Field, field_of
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import Record, record_of
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled


@dataclass(frozen=True)
class Part:
    step: str
    letter: str
    marks: str
    worth: str
    question: Markup
    field: Field
    hint: str
    one_try: bool


def has_one_try(step: str) -> bool:
    """A choice, or k, could be found by trying every value. In a scored attempt its first check counts."""
    return question_named(step).can_be_guessed


def problem_html(exercise: Exercise, wording: Wording) -> str:
    figures = solution_figures(exercise, wording)
    desk, statement = Desk(exercise, wording), documents.statement(exercise, wording)
    return wording.render(
        "practice/problem.html.j2",
        words=wording.table("practice/words.yaml"),
        filled=filled,
        plot=plot_of(exercise, wording),
        statement=Markup(fragment(statement.markdown, wording, statement.figures)),
        parts=[_part(desk, record_of(step)) for step in exercise.parts if step not in exercise.extra],
        own_parts=[
            (documents.letter(exercise, name), Markup(fragment(part.markdown, wording)))
            for name, part in exercise.extra.items()
        ],
        solution=Markup(fragment(documents.worked_solution(exercise, wording, figures), wording, figures)),
    )


def _part(desk: Desk, record: Record) -> Part:
    marks = show_marks(desk.exercise.parts[record.name])
    return Part(
        step=record.name,
        letter=desk.exercise.letters[record.name],
        marks=marks,
        worth=desk.wording.phrases.marks("practice/words", marks),
        question=Markup(phrase(record.ask(desk), desk.wording)),
        field=field_of(desk, record),
        hint=hint_on(record.question.hint_table(desk.problem), desk.wording),
        one_try=has_one_try(record.name),
    )
