"""One exercise as the page shows it: its statement, a form for each part, and its worked solution."""

from dataclasses import dataclass

from markupsafe import Markup

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.support.display import show_marks
from pcagen.generator.figures import solution_figures
from pcagen.generator.formats.html import fragment, phrase
from pcagen.generator.sheets import documents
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
    analysis = Analysis(exercise.givens)
    return wording.render(
        "practice/problem.html.j2",
        words=wording.table("practice/words.yaml"),
        filled=filled,
        statement=Markup(fragment(documents.statement(exercise, wording), wording)),
        parts=[_part(exercise, step, analysis, wording) for step in exercise.parts],
        solution=Markup(fragment(documents.worked(exercise, wording, figures), wording, figures)),
    )


def _part(exercise: Exercise, name: str, analysis: Analysis, wording: Wording) -> Part:
    step, forms = question_named(name), wording.table("practice/words.yaml")["forms"]
    # The shape of a correction would give away which step is wrong.
    shape = step.step.shape(analysis) if step.step else ()
    is_grid = len(shape) == 2 and shape[0] <= _MOST_GRID_ROWS and shape[1] <= _MOST_GRID_COLUMNS
    form = forms["grid"] if is_grid else forms.get(name, forms.get(step.form, ""))
    labels = documents.option_labels(exercise, name, wording)
    return Part(
        step=name,
        letter=exercise.letters[name],
        marks=show_marks(exercise.parts[name]),
        question=Markup(phrase(documents.question(exercise, name, wording), wording)),
        options={word: Markup(phrase(label, wording)) for word, label in labels.items()},
        grid=shape if is_grid else None,
        how_to_type=filled(form, size=shape[0] if shape else 1),
        one_try=has_one_try(name),
    )
