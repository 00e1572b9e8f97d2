"""A Moodle backup of one finished quiz, which draws each problem from a category of its own."""

from collections.abc import Iterable, Iterator
from functools import partial
from hashlib import sha1
from itertools import count, groupby
from typing import NamedTuple

from pcagen.checker.support.archive import Content, zipped
from pcagen.checker.support.errors import InputError
from pcagen.generator.exports.lms.cloze import Cloze, Field, cloze
from pcagen.generator.exports.lms.essays import Essay, essays, in_quiz_order
from pcagen.generator.exports.lms.packages import GAP, spliced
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
    questions: tuple[str, ...] = (GAP,)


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
    return zipped(_files(quiz))


def _files(quiz: Quiz) -> Iterator[tuple[str, Content]]:
    """The questions take about 100 kB each, so they are packed as they are written."""
    title, xml, own = _title(quiz), quiz.wording.macros(_TEMPLATE), essays(quiz)
    described = [(quiz.slot_name(one), quiz.description(one), marks_text(one[0].worth)) for one in quiz.slots]
    described += [(essay.name, essay.description, essay.marks) for essay in own]
    categories = [Category(number, *one) for number, one in enumerate(described, _FIRST_CATEGORY)]
    numbers = [*(slot[0].id for slot in quiz.slots), *(essay.problem for essay in own)]
    problems, total = in_quiz_order(zip(numbers, categories, strict=True)), quiz.total
    figures: list[File] = []
    yield "moodle_backup.xml", xml.backup(title, quiz.code).encode()
    runs = _questions(quiz, problems, dict(zip(categories[len(quiz.slots) :], own, strict=True)), figures)
    yield "questions.xml", spliced(xml.categories(problems, quiz.code), runs)
    documents = {
        "files.xml": xml.files(figures),
        "activities/quiz_1/module.xml": xml.module(),
        "activities/quiz_1/quiz.xml": xml.quiz(title, quiz.words["introduction"], problems, total),
        "activities/quiz_1/grades.xml": xml.grades(title, total),
        "activities/quiz_1/inforef.xml": xml.references(problems),
        **{name: xml.empty(root) for name, root in xml.empty_files.items()},
    }
    yield from ((name, text.encode()) for name, text in documents.items())
    yield from {f"files/{one.digest[:2]}/{one.digest}": one.content for one in figures}.items()


def _questions(
    quiz: Quiz, problems: list[Category], own: dict[Category, Essay], figures: list[File]
) -> Iterator[Iterable[str]]:
    """The questions of each category in turn. Their figures are added to `figures`."""
    # Moodle renumbers everything as it restores, so one counter serves questions and answers alike.
    ids = count(1)

    def variant(question: Cloze, problem: Category) -> str:
        parent = next(ids)
        for area, text in (("questiontext", question.text), ("generalfeedback", question.solution)):
            figures.extend(File(parent, area, *file) for file in text.files.items())
        return _question(quiz, question, parent, problem, ids)

    slots = groupby(quiz.each_variant(partial(cloze, quiz)), lambda one: id(one[0]))
    for problem in problems:
        if problem in own:
            yield [quiz.wording.macros(_TEMPLATE).essay(next(ids), problem, own[problem], quiz.code)]
        else:
            yield (variant(question, problem) for *_, question in next(slots)[1])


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
