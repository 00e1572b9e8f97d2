"""A QTI 2.1 package: an item for each variant, and a test that draws one variant of each problem.

Each part is right or wrong as a whole, so a component may have any sign and length.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from markupsafe import Markup

from pcagen.checker.model import Exercise
from pcagen.checker.support.archive import zipped
from pcagen.checker.support.display import plain
from pcagen.generator.exports.lms import qti_marking
from pcagen.generator.exports.lms.boxes import Menu, NumberBox
from pcagen.generator.exports.lms.essays import Essay, essays, in_quiz_order
from pcagen.generator.exports.lms.packages import identifier, packed
from pcagen.generator.exports.lms.parts import Part, Poser
from pcagen.generator.exports.lms.qti_marking import Answered, variable
from pcagen.generator.exports.lms.quiz import Quiz, marks_text
from pcagen.generator.exports.lms.targets import Target
from pcagen.generator.exports.lms.xhtml import xhtml
from pcagen.generator.figures import solution_figures

_TEMPLATE = "lms/qti.xml.j2"


@dataclass(frozen=True)
class _Item:
    ident: str
    xml: bytes
    pictures: dict[str, bytes]


@dataclass(frozen=True)
class _Field:
    """The places to answer one part."""

    xml: str
    # "float" or "identifier".
    kind: str
    # The right value of each response.
    key: dict[str, str]
    test: str


def export(quiz: Quiz) -> bytes:
    xml, ident = quiz.wording.macros(_TEMPLATE), identifier(quiz)
    variants: dict[str, list[_Item]] = {}
    for slot, _, item in quiz.each_variant(partial(_item, quiz)):
        variants.setdefault(quiz.slot_name(slot), []).append(item)
    sections = [(slot[0].id, section) for slot, section in zip(quiz.slots, variants.items(), strict=True)]
    sections += [(essay.problem, (essay.name, [_essay(quiz, essay)])) for essay in essays(quiz)]
    variants = dict(in_quiz_order(sections))
    items = [item for slot in variants.values() for item in slot]
    texts = {
        "imsmanifest.xml": xml.manifest(ident, items),
        "test.xml": xml.test(ident, quiz.title, quiz.total, variants),
        "quiz.css": quiz.wording.render("lms/qti.css"),
    }
    pictures = {path: content for item in items for path, content in item.pictures.items()}
    files = {name: str(text).encode() for name, text in texts.items()}
    return zipped(files | {f"{item.ident}.xml": item.xml for item in items} | pictures)


def _essay(quiz: Quiz, essay: Essay) -> _Item:
    ident, texts = identifier(quiz, essay.name), (Markup(xhtml(one)) for one in (essay.text, essay.solution))
    return _Item(ident, quiz.wording.macros(_TEMPLATE).essay(ident, essay, *texts).encode(), {})


def _item(quiz: Quiz, exercise: Exercise, name: str) -> _Item:
    poser, ident = Poser(exercise, quiz), identifier(quiz, name)
    parts = [poser.freely(step) for step in exercise.parts]
    opening, pictures = packed(*quiz.statement(exercise))
    body, marked = [opening, quiz.with_boxes(poser.notation())], []
    earlier: list[Answered] = []
    for part in parts:
        response = exercise.letters[part.step].upper()
        field = _field(poser, part, f"RESPONSE_{response}", earlier)
        body.append(quiz.with_block(part.text, field.xml))
        marked.append((f"RIGHT_{response}", marks_text(part.marks), field))
        if isinstance(target := part.boxes[0], Target):
            earlier.append(Answered(target, list(map(variable, field.key)), variable(f"RIGHT_{response}")))
    figures = solution_figures(exercise, quiz.wording)
    solution, drawn = packed(quiz.worked(exercise, poser.as_asked(parts), figures), figures)
    texts = (Markup(xhtml(text)) for text in ("\n".join(body), solution))
    xml = quiz.wording.macros(_TEMPLATE).item(ident, name, marks_text(exercise.worth), marked, *texts)
    return _Item(ident, xml.encode(), pictures | drawn)


def _field(poser: Poser, part: Part, response: str, earlier: list[Answered]) -> _Field:
    xml, (box,) = poser.quiz.wording.macros(_TEMPLATE), part.boxes
    if isinstance(box, Menu):
        options = {
            f"{response}_{at}": Markup(poser.quiz.phrase(one)) for at, one in enumerate(box.options, 1)
        }
        right = [name for at, name in enumerate(options) if at in box.right]
        test = qti_marking.chosen(variable(response), right)
        return _Field(xml.choice(response, options), "identifier", {response: right[0]}, test)
    if isinstance(box, NumberBox):
        key, test = plain(box.right[0].value, box.decimals), qti_marking.within(variable(response), box)
        return _Field(xml.boxes([[response]]), "float", {response: key}, test)
    rows = np.atleast_2d(box.value[:1] if box.record.asks_first_only else box.value)
    names = [[f"{response}_{i + 1}_{j + 1}" for j in range(len(line))] for i, line in enumerate(rows)]
    keys = {names[i][j]: plain(float(value), box.decimals) for (i, j), value in np.ndenumerate(rows)}
    test = qti_marking.is_right(box, list(map(variable, keys)), earlier, poser.analysis)
    return _Field(xml.boxes(names), "float", keys, test)
