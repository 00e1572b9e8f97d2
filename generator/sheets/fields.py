"""The field in which a part is answered on a web page. `page/field.html.j2` draws it."""

from markupsafe import Markup

from pcagen.checker.support.frozen import frozen
from pcagen.generator.formats.html import phrase
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import Record

# A larger matrix would not fit on a phone, and is more likely to be pasted than typed.
_MOST_GRID_ROWS = 12
_MOST_GRID_COLUMNS = 4


@frozen
class Field:
    options: dict[str, Markup]
    # Rows and columns, or None for a single box.
    grid: tuple[int, ...] | None
    how_to_type: str
    # It takes sentences, on as many lines as they need.
    is_prose: bool


def field_of(desk: Desk, record: Record) -> Field:
    wording, question, options = desk.wording, record.question, record.options(desk)
    # The shape of a correction would give away which step is wrong.
    shape = question.step.shape(desk.solution.analysis) if question.step else ()
    is_grid = len(shape) == 2 and shape[0] <= _MOST_GRID_ROWS and shape[1] <= _MOST_GRID_COLUMNS
    by_form = f"practice/words.forms.{'grid' if is_grid else question.form}"
    typing = f"steps/{record.family}.typing.page" if record.has_own_typing else by_form
    labels = {word: Markup(phrase(label, wording)) for word, label in options.items()}
    # A formula gives its button no name for a screen reader, so such options keep the paper's letters.
    if any(label.startswith("$") for label in options.values()):
        labels = {word: Markup("<b>{}</b>&ensp;{}").format(word, label) for word, label in labels.items()}
    return Field(
        options=labels,
        grid=shape if is_grid else None,
        how_to_type="" if options else wording.phrases.say(typing, size=shape[0] if shape else 1),
        is_prose=question.is_by_hand,
    )
