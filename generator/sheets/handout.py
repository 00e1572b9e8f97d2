"""Writes the folder of a sheet: student/ to hand out, and teacher/ to keep."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from itertools import chain

from pcagen.checker.classroom.people import folder_of
from pcagen.checker.model import Audience, Exercise, ExerciseFile
from pcagen.checker.support.frozen import frozen
from pcagen.generator.formats.document import Document, Page
from pcagen.generator.plans.plan import Plan
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.answer_file import blank_answers
from pcagen.generator.sheets.answer_form import answer_form
from pcagen.generator.sheets.marking_scheme import lists_mistakes, marking_scheme
from pcagen.generator.sheets.press import Press
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording

KEY = "teacher/key.yaml"
PLAN = "teacher/plan.yaml"
ANSWERS = "answer.yaml"
ALL_SHEETS = "all-sheets"
LATE_SHEETS = "late-sheets"
SCHEME = "marking-scheme"
MARKING_PAGE = "teacher/marking.html"


@frozen
class Handout:
    page: Page
    audience: Audience
    graded: bool
    wording: Wording
    # Answer files that somebody has filled in, and that no blank one is to replace.
    filled_in: frozenset[str] = frozenset()
    # The key of the class that these sheets are added to.
    earlier: ExerciseFile = field(default=ExerciseFile(()))

    @property
    def is_marked_on_paper(self) -> bool:
        """If so, it gets a marking scheme and a marking page."""
        return self.page.exam or self.audience != "everybody"


def write_sheets(
    press: Press,
    handout: Handout,
    sheets: Iterable[Sequence[Exercise]],
    names: Mapping[str, str],
    together: str,
) -> list[Exercise]:
    """Returns the exercises of the key, while the press still works.

    `together` is the stem of the one PDF of a class's sheets.
    """
    answered: Iterable[list[Exercise]] = ([*map(keyed, exercises)] for exercises in sheets)
    # A scheme with mistakes takes longest, and can be shared between cores only before Typst's threads start.
    scheme_first = handout.is_marked_on_paper and lists_mistakes(len(names), handout.audience == "roster")
    if scheme_first:
        answered = [*answered]
        _write_scheme(press, handout, [*chain(*answered)], names)
    key: list[Exercise] = []
    printed: list[Document] = []
    for exercises in answered:
        key += exercises
        printed.append(_write_one(press, handout, exercises, names))
    # The scheme takes Typst longer than the sheets take to join, so it must not be the last to start.
    if handout.is_marked_on_paper and not scheme_first:
        _write_scheme(press, handout, key, names)
    if handout.audience != "everybody":
        press.print_together(printed, "teacher/", together)
    return key


def _write_scheme(press: Press, handout: Handout, key: Sequence[Exercise], names: Mapping[str, str]) -> None:
    page, earlier = replace(titled(handout.page, "scheme", handout.wording), compact=True), handout.earlier
    roster = {**earlier.students, **names} if handout.audience == "roster" else None
    press.print(marking_scheme([*earlier.exercises, *key], page, handout.wording, roster), "teacher/", SCHEME)


def _write_one(
    press: Press, handout: Handout, exercises: Sequence[Exercise], names: Mapping[str, str]
) -> Document:
    student, wording = exercises[0].student, handout.wording
    name = names.get(student, "")
    if handout.audience == "versions":
        page = replace(handout.page, version=student)
    else:
        page = replace(handout.page, student=student, name=name)
    own = f"{folder_of(student)}/" if student else ""
    # The solutions take Typst longer, so it starts on them while the sheet is made.
    solutions = documents.solutions(exercises, titled(page, "solutions", wording), wording)
    press.print(solutions, f"teacher/{own}", "solutions")
    sheet = documents.sheet(exercises, replace(titled(page, "sheet", wording), name_line=True), wording)
    blank = blank_answers(exercises, wording, student, name, handout.graded, page.sheet)
    if "html" in press.formats and not page.exam:
        sheet = replace(sheet, form=answer_form(exercises, page, blank, wording))
    press.print(sheet, f"student/{own}", "sheet")
    if (answers := f"student/{own}{ANSWERS}") not in handout.filled_in and not page.exam:
        press.stage.write(answers, blank)
    return sheet


def titled(page: Page, kind: str, wording: Wording) -> Page:
    titles = wording.table("titles.yaml")
    return replace(page, title=f"{page.title or titles['default']}{titles[kind]}")


def page_of(plan: Plan) -> Page:
    return Page(plan.title, plan.course, plan.date, paper=plan.paper, compact=plan.compact)
