"""Sheets and worked solutions as Markdown, and the fragments that quizzes are made of."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import chain
from typing import NamedTuple

from pcagen.checker.grading.tolerance import Tolerance
from pcagen.checker.model import Exercise
from pcagen.checker.questions import decimals_asked
from pcagen.checker.support.display import show_marks
from pcagen.generator.engine import solve
from pcagen.generator.figures import sheet_figures, solution_figures, statement_figures
from pcagen.generator.formats.document import Document, Figure, Page
from pcagen.generator.sheets.writing_space import spaces
from pcagen.generator.worked import lessons, statements
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.explained import Explained
from pcagen.generator.worked.maths import display, fits_in_text
from pcagen.generator.worked.outline import outline_of
from pcagen.generator.worked.records import Passage, record_of
from pcagen.generator.worked.records.what_if import argued
from pcagen.templates.environment import Wording
from pcagen.templates.escaping import Markdown


class Statement(NamedTuple):
    markdown: Markdown
    # Whoever prints the Markdown needs these.
    figures: tuple[Figure, ...]


def sheet(exercises: Sequence[Exercise], page: Page, wording: Wording) -> Document:
    stated = [statement(exercise, wording) for exercise in exercises]
    figures = [sheet_figures(exercise, wording) for exercise in exercises]
    problems = [
        {
            "id": exercise.id,
            "marks": shown_marks(exercise.worth, wording),
            "statement": given.markdown,
            "figures": own,
            "parts": _parts(Desk(exercise, wording), page.exam),
        }
        for exercise, given, own in zip(exercises, stated, figures, strict=True)
    ]
    total = shown_marks(sum((exercise.worth for exercise in exercises), Fraction(0)), wording)
    markdown = wording.render(
        "sheet/exam.md.j2" if page.exam else "sheet/sheet.md.j2",
        problems=problems,
        total=total,
        page=page,
        decimals=decimals(exercises),
        has_numbers=any(exercise.givens.dimension for exercise in exercises),
        instructions=[line for line in page.instructions.splitlines() if line.strip()],
    )
    return Document(markdown, page, tuple(chain(*(given.figures for given in stated), *figures)))


def decimals(exercises: Sequence[Exercise]) -> int:
    """The number of decimal places that a sheet asks for."""
    return max(
        decimals_asked(Tolerance(solve(exercise.givens).analysis), exercise.parts) for exercise in exercises
    )


def solutions(
    exercises: Sequence[Exercise], page: Page, wording: Wording, with_figures: bool = True
) -> Document:
    stated = [statement(exercise, wording, True, with_figures) for exercise in exercises]
    explained = Explained(wording)
    figures = [solution_figures(exercise, wording) if with_figures else () for exercise in exercises]
    problems = [
        {
            "id": exercise.id,
            "title": exercise.title,
            "statement": given.markdown,
            "figures": own,
            "worked": worked_solution(exercise, wording, explained=explained),
        }
        for exercise, given, own in zip(exercises, stated, figures, strict=True)
    ]
    markdown = wording.render("solution/solutions.md.j2", problems=problems)
    return Document(markdown, page, tuple(chain(*(given.figures for given in stated), *figures)))


def statement(
    exercise: Exercise, wording: Wording, abridged: bool = False, with_figures: bool = True
) -> Statement:
    """Without figures, their descriptions stand in their place."""
    figures = statement_figures(exercise, wording)
    values = statements.statement(Desk(exercise, wording), abridged)
    values |= {"problem": exercise.givens, "figures": figures, "with_figures": with_figures}
    markdown = _rendered(wording, "sheet/statement", values, name=wording.step_name)
    return Statement(markdown, figures if with_figures else ())


def worked_solution(
    exercise: Exercise,
    wording: Wording,
    figures: Sequence[Figure] = (),
    explained: Explained | None = None,
    in_quiz: bool = False,
) -> Markdown:
    """The figures, the steps, the checks and the lesson. Without `explained` it is a document of its own.

    A quiz words its questions in its own way, and shows a choice's options without the words to type.
    """
    desk, explained = Desk(exercise, wording), explained or Explained(wording)
    terms, outline = desk.terms, outline_of(desk)
    shared: Facts = {
        "problem": desk.problem,
        "solution": desk.solution,
        "M": desk.matrix,
        "P": desk.points,
        "divisor": terms.divisor(desk.problem),
        "feature": partial(terms.feature, desk.problem),
        "display": terms.display,
        "name": wording.step_name,
        "explain_from": explained.explain_from,
    }
    steps = [_step(desk, passage, shared, in_quiz) for passage in outline]
    checks = {name: check for passage in outline for name, check in passage.checks(desk).items()}
    lesson = lessons.lesson(desk, outline)
    return _rendered(
        wording,
        "solution/worked",
        {"steps": steps, "figures": figures},
        checks=checks and _rendered(wording, "solution/checks", shared | checks),
        lesson=lesson
        and explained.is_new(lesson)
        and _rendered(wording, f"solution/lessons/{lesson}", shared | lessons.lesson_facts(desk, lesson)),
    )


def _step(desk: Desk, passage: Passage, shared: Facts, in_quiz: bool) -> Facts:
    shortcut, name = argued(desk, passage), passage.name
    folder, facts = ("what_if", shortcut) if shortcut else ("steps", passage.explain(desk))
    desk.shown.add(type(passage))
    asked = name in desk.exercise.parts
    repeats = asked and not in_quiz and not record_of(name).prints_question
    options = record_of(name).options(desk) if asked else {}
    choice = str(record_of(name).value(desk.solution)) if options else ""
    equations = passage.result(desk)
    inline = [equation.inline for equation in equations]
    large = not all(map(fits_in_text, inline))
    return {
        "letter": letter(desk.exercise, name) if asked else "",
        "title": passage.title(desk),
        "question": record_of(name).ask(desk) if repeats else "",
        "body": _rendered(desk.wording, f"solution/{folder}/{passage.family}", shared | facts),
        "choice": desk.wording.phrases.choice_words(options).get(choice, ""),
        "label": options[choice] if options else "",
        "in_quiz": in_quiz,
        "block": display(equations) if large else "",
        "inline": inline,
    }


def letter(exercise: Exercise, part: str) -> str:
    """A problem that is one question in the teacher's own words has no letter."""
    return exercise.letters[part] if exercise.has_givens or len(exercise.parts) > 1 else ""


def _parts(desk: Desk, exam: bool) -> list[Facts]:
    return [
        {
            "step": step,
            "letter": letter(desk.exercise, step),
            "marks": shown_marks(desk.exercise.parts[step], desk.wording),
            "room": room,
            "box": box,
            "question": record_of(step).ask(desk),
            "options": _by_word(record_of(step).options(desk), desk.wording),
        }
        for step, (room, box) in spaces(desk.exercise, exam).items()
    ]


def _by_word(labels: Mapping[str, Markdown], wording: Wording) -> dict[str, Markdown]:
    return {word: labels[option] for option, word in wording.phrases.choice_words(labels).items()}


def _rendered(wording: Wording, template: str, values: Facts, **more: object) -> Markdown:
    return Markdown(wording.render(f"{template}.md.j2", **values, **more).strip())


def shown_marks(marks: Fraction, wording: Wording) -> Markdown:
    return Markdown(wording.phrases.numbers(show_marks(marks)))
