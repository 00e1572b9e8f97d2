"""What makes the HTML sheet a form that saves the answer file. Like the sheet, it holds no answer."""

import hashlib
from collections.abc import Sequence

from markupsafe import Markup

from pcagen.checker.model import Exercise
from pcagen.generator.formats.document import Form, Page
from pcagen.generator.formats.html import fragment, phrase
from pcagen.generator.sheets.documents import letter
from pcagen.generator.sheets.fields import field_of
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import record_of
from pcagen.templates.environment import Wording


def answer_form(exercises: Sequence[Exercise], page: Page, blank: str, wording: Wording) -> Form:
    """`blank` is the text of the sheet's answer file."""
    parts = [
        _part(desk, position, step)
        for position, desk in enumerate(Desk(exercise, wording) for exercise in exercises)
        for step in desk.exercise.parts
    ]
    words = wording.table("sheet/form.yaml")
    # The answer file has the sheet's code and student, so no other sheet's work is restored into this one.
    data = {"name": hashlib.sha256(blank.encode()).hexdigest()[:16], "blank": blank, "words": words}
    # A version's code stands where the student's id would.
    known = {"name": page.name, "student": page.student or page.version}
    asks = [key for key, value in known.items() if not value and not page.student]
    return Form(
        parts=tuple(parts),
        opening=wording.render("sheet/form_opening.html.j2", words=words, asks=asks),
        closing=wording.render("sheet/form_closing.html.j2", words=words, data=data),
        paper_only=phrase(wording.say("sheet/words.choices"), wording),
    )


def _part(desk: Desk, position: int, step: str) -> str:
    record, label = record_of(step), letter(desk.exercise, step)
    question = record.ask(desk)
    return desk.wording.render(
        "sheet/form_part.html.j2",
        exercise=position,
        step=step,
        question=Markup(fragment(f"**({label})** {question}" if label else question, desk.wording)),
        shape=field_of(desk, record),
    )
