"""A QTI 1.2 zip for Canvas: a group of variants for each part.

Canvas draws from each group separately and takes one number a question, so every question stands alone.
"""

from dataclasses import replace
from functools import partial
from hashlib import sha256

from markupsafe import Markup

from pcagen.checker.model import Exercise
from pcagen.checker.support.archive import zipped
from pcagen.checker.support.display import plain
from pcagen.checker.support.errors import InputError
from pcagen.generator.exports.lms.boxes import Menu, NumberBox
from pcagen.generator.exports.lms.parts import Poser
from pcagen.generator.exports.lms.quiz import Quiz, marks_text
from pcagen.templates.phrases import filled

# Canvas replaces a longer question with an apology.
LONGEST_QUESTION = 16 * 1024


def export(quiz: Quiz) -> bytes:
    xml, ident = quiz.wording.macros("lms/canvas.xml.j2"), _ident(quiz)
    files = {
        "imsmanifest.xml": xml.manifest(ident),
        f"{ident}/{ident}.xml": xml.assessment(ident, quiz.title, _groups(quiz)),
        f"{ident}/assessment_meta.xml": xml.settings(ident, quiz.title),
    }
    return zipped({name: str(text).encode() for name, text in files.items()})


def _groups(quiz: Quiz) -> list[str]:
    items: dict[tuple[str, str], list[Markup]] = {}
    for slot, _, written in quiz.each_variant(partial(_items, quiz)):
        for step, item in zip(slot[0].parts, written, strict=True):
            items.setdefault((slot[0].id, step), []).append(item)
    xml = quiz.wording.macros("lms/canvas.xml.j2")
    return [
        xml.group(
            _ident(quiz, first.id, step), _title(quiz, first, step), marks_text(marks), items[first.id, step]
        )
        for first, *_ in quiz.slots
        for step, marks in first.parts.items()
    ]


def _ident(quiz: Quiz, *names: object) -> str:
    """Canvas overwrites an earlier import's question that has the same one."""
    return "pca" + sha256(repr((quiz.code, quiz.title, names)).encode()).hexdigest()[:24]


def _title(quiz: Quiz, exercise: Exercise, step: str) -> str:
    letter = exercise.letters[step]
    return filled(quiz.words["part"], problem=quiz.slot_name([exercise]), letter=letter)


def _items(quiz: Quiz, exercise: Exercise, name: str) -> list[Markup]:
    poser, statement = Poser(exercise, quiz), quiz.statement(exercise)
    return [
        _item(poser, statement, step, _ident(quiz, exercise.id, step, name), _title(quiz, exercise, step))
        for step in exercise.parts
    ]


def _item(poser: Poser, statement: str, step: str, ident: str, title: str) -> Markup:
    quiz, part = poser.quiz, poser.in_one_box(step)
    (box,) = part.boxes
    text = statement + quiz.with_boxes(part.text, [""]).replace("<p></p>", "")
    if isinstance(box, NumberBox):
        text += quiz.with_boxes(poser.notation())
    if len(text) > LONGEST_QUESTION:
        remedy = "Give fewer rows or the covariance matrix, or export it for Moodle."
        raise InputError("Its question is too long for Canvas.", remedy, f"problem {poser.exercise.id}")
    solution = quiz.worked(_only(poser.exercise, step), poser.say.typed_as_asked(part.as_asked))
    xml = quiz.wording.macros("lms/canvas.xml.j2")
    head = (ident, title, marks_text(part.marks), text, solution)
    if isinstance(box, Menu):
        return Markup(xml.choice(*head, [quiz.phrase(option) for option in box.options], *box.right))
    assert isinstance(box, NumberBox)
    # Canvas takes every range for a right answer, so the mistakes are left out.
    ranges = [
        (plain(value - tolerance, box.decimals), plain(value + tolerance, box.decimals))
        for value, tolerance in box.right
    ]
    return Markup(xml.number(*head, ranges))


def _only(exercise: Exercise, step: str) -> Exercise:
    """Its worked solution has the steps that lead to this one."""
    return replace(exercise, marks={step: exercise.parts[step]})
