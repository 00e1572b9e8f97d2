"""Sheets and worked solutions as Markdown, and the fragments that quizzes are made of."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from pcagen.checker.grading.rounding import decimals_for
from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.steps import component_index
from pcagen.checker.support.display import show_marks
from pcagen.generator.engine import solve
from pcagen.generator.figures import sheet_figures, solution_figures
from pcagen.generator.formats.document import Document, Figure, Page
from pcagen.generator.sheets.writing_space import rooms
from pcagen.generator.worked import closing, outline, results, statements
from pcagen.generator.worked.desk import Desk, Working
from pcagen.generator.worked.maths import display, fits_in_text
from pcagen.templates.environment import Wording
from pcagen.templates.escaping import Markdown


def sheet(exercises: Sequence[Exercise], page: Page, wording: Wording) -> Document:
    figures = [sheet_figures(exercise, wording) for exercise in exercises]
    problems = [
        {
            "id": exercise.id,
            "marks": shown_marks(exercise.worth),
            "statement": statement(exercise, wording),
            "figures": own,
            "parts": [_part(exercise, step, room, wording) for step, room in rooms(exercise).items()],
        }
        for exercise, own in zip(exercises, figures, strict=True)
    ]
    total = shown_marks(sum((exercise.worth for exercise in exercises), Fraction(0)))
    markdown = wording.render(
        "sheet/sheet.md.j2", problems=problems, total=total, decimals=decimals(exercises)
    )
    return Document(markdown, page, tuple(figure for own in figures for figure in own))


def decimals(exercises: Sequence[Exercise]) -> int:
    """How many a sheet asks for."""
    return max(decimals_for(solve(exercise.givens).analysis) for exercise in exercises)


def solutions(
    exercises: Sequence[Exercise], page: Page, wording: Wording, with_figures: bool = True
) -> Document:
    figures = [solution_figures(exercise, wording) if with_figures else () for exercise in exercises]
    problems = [
        {
            "id": exercise.id,
            "title": exercise.title,
            "statement": statement(exercise, wording, abridged=True),
            "worked": worked(exercise, wording, own),
        }
        for exercise, own in zip(exercises, figures, strict=True)
    ]
    markdown = wording.render("solution/solutions.md.j2", problems=problems)
    return Document(markdown, page, tuple(figure for own in figures for figure in own))


def statement(exercise: Exercise, wording: Wording, abridged: bool = False) -> Markdown:
    values = statements.statement(Desk(exercise, wording.symbols), abridged)
    return _rendered(wording, "sheet/statement", values, problem=exercise.givens, name=wording.step_name)


def question(exercise: Exercise, step: str, wording: Wording) -> Markdown:
    """One paragraph, without the part's letter, its marks or its options."""
    macros, index = wording.macros("sheet/questions.md.j2"), component_index(step)
    if index is not None:
        return _unwrapped(macros.pc(exercise.givens, index + 1))
    return _unwrapped(
        getattr(macros, step)(exercise.givens, *statements.in_question(Desk(exercise, wording.symbols), step))
    )


def option_labels(exercise: Exercise, step: str, wording: Wording) -> dict[str, Markdown]:
    """For a choice, each word to type and what it means. A word that explains itself is its own label."""
    words = question_named(step).options(exercise.givens)
    if step == "first_error":
        return {word: wording.macros("sheet/terms.md.j2").text(wording.step_name(word)) for word in words}
    macros = wording.macros("sheet/questions.md.j2")
    return {word: _unwrapped(getattr(macros, f"{step}_option")(exercise.givens, word)) for word in words}


def worked(exercise: Exercise, wording: Wording, figures: Sequence[Figure] = ()) -> Markdown:
    """The steps, the checks and the lesson, which shows the figures if there are any."""
    desk = Desk(exercise, wording.symbols)
    terms = wording.macros("sheet/terms.md.j2")
    shared: Working = {
        "problem": desk.problem,
        "solution": desk.solution,
        "M": desk.matrix,
        "P": desk.points,
        "divisor": terms.divisor(desk.problem),
        "feature": partial(terms.feature, desk.problem),
        "display": terms.display,
        "name": wording.step_name,
    }
    steps = [_step(desk, step, wording, shared) for step in outline.plan(desk)]
    checks, lesson = closing.checks(desk), closing.lesson(desk)
    return _rendered(
        wording,
        "solution/worked",
        {"steps": steps, "figures": figures},
        checks=checks and _rendered(wording, "solution/checks", shared | checks),
        lesson=lesson
        and _rendered(wording, f"solution/lessons/{lesson}", shared | closing.lesson_facts(desk, lesson)),
    )


def _step(desk: Desk, step: str, wording: Wording, shared: Working) -> Working:
    working = outline.work(desk, step)
    desk.done.add(step)
    template = step if component_index(step) is None else "pc"
    asked = step in desk.exercise.parts
    choice = desk.solution.value(step) if asked and question_named(step).options(desk.problem) else ""
    # Unasked, the roots that the working has just listed need no repeating.
    equations = results.result(desk, step) if asked or step != "std" else []
    inline = [equation.inline for equation in equations]
    large = not all(map(fits_in_text, inline))
    return {
        "letter": desk.exercise.letters[step] if asked else "",
        "title": wording.step_name(step),
        "body": _rendered(wording, f"solution/steps/{template}", shared | working),
        "choice": choice,
        "label": option_labels(desk.exercise, step, wording)[str(choice)] if choice else "",
        "block": display(equations) if large else "",
        "inline": inline,
    }


def _part(exercise: Exercise, step: str, room: int, wording: Wording) -> Working:
    return {
        "step": step,
        "letter": exercise.letters[step],
        "marks": shown_marks(exercise.parts[step]),
        "room": room,
        "question": question(exercise, step, wording),
        "options": option_labels(exercise, step, wording),
    }


def _rendered(wording: Wording, template: str, values: Working, **more: object) -> Markdown:
    return Markdown(wording.render(f"{template}.md.j2", **values, **more).strip())


def _unwrapped(markdown: str) -> Markdown:
    return Markdown(" ".join(markdown.split()))


def shown_marks(marks: Fraction) -> Markdown:
    return Markdown(show_marks(marks))
