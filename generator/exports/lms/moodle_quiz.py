"""A Moodle backup of one finished quiz, which draws each problem from a category of its own."""

from collections.abc import Iterator
from functools import partial
from hashlib import sha1
from itertools import count
from typing import NamedTuple

from pcagen.checker.support.archive import zipped
from pcagen.checker.support.errors import InputError
from pcagen.generator.exports.lms.cloze import Cloze, Field, cloze
from pcagen.generator.exports.lms.essays import essays, in_quiz_order
from pcagen.generator.exports.lms.quiz import Quiz, inert, marks_text

# The width of the column in which Moodle keeps a quiz's name.
LONGEST_TITLE = 255
# The category 1 is the top of the quiz's bank.
_FIRST_CATEGORY = 2
_TEMPLATE = "lms/moodle_quiz.xml.j2"


class Category(NamedTuple):
    category: int
    name: str
    description: str
    marks: str
    # The XML of its variants.
    questions: list[str]


class File(NamedTuple):
    question: int
    # The column of the question whose HTML shows it.
    area: str
    name: str
    content: bytes

    @property
    def digest(self) -> str:
        return sha1(self.content, usedforsecurity=False).hexdigest()


def export(quiz: Quiz) -> bytes:
    title, xml = _title(quiz), quiz.wording.macros(_TEMPLATE)
    problems: list[Category] = []
    figures: list[File] = []
    # Moodle renumbers everything as it restores, so one counter serves questions and answers alike.
    ids = count(1)
    for slot, number, question in quiz.each_variant(partial(cloze, quiz)):
        if not number:
            described = quiz.slot_name(slot), quiz.description(slot), marks_text(slot[0].worth)
            problems.append(Category(_FIRST_CATEGORY + len(problems), *described, []))
        parent = next(ids)
        problems[-1].questions.append(_question(quiz, question, parent, problems[-1], ids))
        for area, text in (("questiontext", question.text), ("generalfeedback", question.solution)):
            figures += [File(parent, area, *file) for file in text.files.items()]
    numbered = [(slot[0].id, problem) for slot, problem in zip(quiz.slots, problems, strict=True)]
    for essay in essays(quiz):
        problem = Category(_FIRST_CATEGORY + len(numbered), essay.name, essay.description, essay.marks, [])
        problem.questions.append(str(xml.essay(next(ids), problem, essay, quiz.code)))
        numbered.append((essay.problem, problem))
    problems, total = in_quiz_order(numbered), quiz.total
    documents = {
        "moodle_backup.xml": xml.backup(title, quiz.code),
        "questions.xml": xml.categories(problems, quiz.code),
        "files.xml": xml.files(figures),
        "activities/quiz_1/module.xml": xml.module(),
        "activities/quiz_1/quiz.xml": xml.quiz(title, quiz.words["introduction"], problems, total),
        "activities/quiz_1/grades.xml": xml.grades(title, total),
        "activities/quiz_1/inforef.xml": xml.references(problems),
        **{name: xml.empty(root) for name, root in xml.empty_files.items()},
    }
    files = {name: str(text).encode() for name, text in documents.items()}
    return zipped(files | {f"files/{one.digest[:2]}/{one.digest}": one.content for one in figures})


def _title(quiz: Quiz) -> str:
    """Moodle shows a name as HTML, without any tags."""
    title = inert(quiz.title.replace("<", "&lt;").replace(">", "&gt;"))
    if len(title) > LONGEST_TITLE:
        cause = f"A Moodle quiz's name has at most {LONGEST_TITLE} characters."
        raise InputError(cause, "Shorten it.", "--title")
    return title


def _question(quiz: Quiz, question: Cloze, parent: int, problem: Category, ids: Iterator[int]) -> str:
    """A backup holds a cloze as Moodle has parsed it: each field is a question under the whole."""
    xml = quiz.wording.macros(_TEMPLATE)
    children = {next(ids): field for field in question.fields}
    text = question.text_with([f"{{#{number}}}" for number in range(1, len(children) + 1)])

    def child(own: int, field: Field) -> str:
        answers = {next(ids): answer for answer in field.answers}
        marks = marks_text(field.marks)
        return str(xml.field(own, parent, problem, question.name, field, marks, answers, quiz.code))

    whole = xml.cloze(parent, problem, question.name, text, question.solution, list(children), quiz.code)
    return str(whole) + "".join(child(*one) for one in children.items())
