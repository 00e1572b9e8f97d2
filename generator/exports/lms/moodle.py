"""Moodle XML: one cloze question for each variant, and a category for each problem."""

from collections.abc import Callable
from functools import partial
from io import BytesIO

from pcagen.checker.model import Exercise
from pcagen.generator.exports.lms.cloze import cloze
from pcagen.generator.exports.lms.essays import essays
from pcagen.generator.exports.lms.moodle_text import RichText
from pcagen.generator.exports.lms.quiz import Quiz


def export(quiz: Quiz) -> bytes:
    return question_bank(quiz, _question)


def question_bank(quiz: Quiz, question: Callable[[Quiz, Exercise, str], str]) -> bytes:
    xml, file = quiz.wording.macros("lms/moodle.xml.j2"), BytesIO()

    def open_category(name: str, description: str) -> None:
        path = [one.replace("/", "//") for one in (quiz.title, name)]
        file.write(xml.category(path, description).encode())

    file.write(xml.opening().encode())
    for slot, number, text in quiz.each_variant(partial(question, quiz)):
        if not number:
            open_category(quiz.slot_name(slot), quiz.description(slot))
        file.write(text.encode())
    for essay in essays(quiz):
        open_category(essay.name, essay.description)
        file.write(xml.essay(essay, RichText(essay.text), RichText(essay.solution)).encode())
    file.write(xml.closing().encode())
    return file.getvalue()


def _question(quiz: Quiz, exercise: Exercise, name: str) -> str:
    question = cloze(quiz, exercise, name)
    text = question.text_with([field.source for field in question.fields])
    return str(quiz.wording.macros("lms/moodle.xml.j2").cloze(name, text, question.solution))
