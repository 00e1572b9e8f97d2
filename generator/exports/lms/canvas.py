"""A QTI 1.2 zip for Canvas: a group of variants for each part.

Canvas draws from each group separately and takes one number a question, so every question stands alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from markupsafe import Markup

from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.support.archive import zipped
from pcagen.checker.support.command import progress
from pcagen.checker.support.display import plain
from pcagen.checker.support.errors import InputError
from pcagen.checker.support.workers import in_parallel
from pcagen.generator.exports.lms.boxes import Menu, NumberBox
from pcagen.generator.exports.lms.essays import essays, in_quiz_order
from pcagen.generator.exports.lms.packages import GAP, identifier, packed, spliced
from pcagen.generator.exports.lms.parts import Part, Poser
from pcagen.generator.exports.lms.quiz import Quiz, marks_text
from pcagen.generator.exports.lms.standalone import Standalone, dealt, given_results
from pcagen.generator.worked.key import keyed
from pcagen.templates.phrases import filled

# Canvas replaces a longer question with an apology.
LONGEST_QUESTION = 16 * 1024
# Canvas's importer puts the address of the course's files in its place.
_FILE_BASE = "%24IMS-CC-FILEBASE%24/"


@dataclass(frozen=True)
class _OnePart(Exercise):
    """Its worked solution has only the steps that lead to this part, which keeps its letter."""

    letter: str = ""

    @property
    def letters(self) -> dict[str, str]:
        return dict.fromkeys(self.parts, self.letter)


def export(quiz: Quiz) -> bytes:
    if quiz.decimal_mark != ".":
        raise InputError(
            "In a language with a decimal comma, Canvas can read 0,4472 as 4472 and mark it wrong.",
            "Leave it out, and set the course's language to one with a decimal point, such as English.",
            "--decimal-comma",
        )
    xml, ident, groups = quiz.wording.macros("lms/canvas.xml.j2"), identifier(quiz), dealt(quiz.slots)
    questions = [question for group in groups.values() for question in group]
    written = in_parallel(lambda index: _item(quiz, questions[index], index), len(questions))
    items = iter(list(progress(written, "Writing questions", len(questions))))
    sections: list[tuple[str, tuple[str, Sequence[str]]]] = []
    pictures: dict[str, bytes] = {}
    for (problem, part), group in groups.items():
        texts, shown = zip(*islice(items, len(group)), strict=True)
        pictures.update(picture for own in shown for picture in own.items())
        marks = marks_text(group[0].exercise.parts[part])
        section = xml.group(identifier(quiz, problem, part), _title(quiz, group[0]), marks, [GAP])
        sections.append((problem, (section, texts)))
    for essay in essays(quiz):
        # No other question here has "the" numbers of its problem, so an essay states some of its own.
        opening, shown_there = packed(*quiz.statement(essay.exercise), _FILE_BASE)
        pictures |= shown_there
        text = _within_limit(opening + essay.question, essay.problem)
        sections.append((essay.problem, (GAP, [xml.essay(identifier(quiz, essay.name), essay, text)])))
    description = quiz.html(quiz.wording.say("lms/standalone.description"))
    frames, runs = zip(*in_quiz_order(sections), strict=True)
    files = {
        "imsmanifest.xml": xml.manifest(ident, list(pictures)).encode(),
        f"{ident}/{ident}.xml": spliced(xml.assessment(ident, quiz.title, frames), runs),
        f"{ident}/assessment_meta.xml": xml.settings(ident, quiz.title, description).encode(),
    }
    return zipped(files | pictures)


def _title(quiz: Quiz, question: Standalone) -> str:
    letter = question.exercise.letters[question.part]
    return filled(quiz.words["part"], problem=quiz.slot_name([question.exercise]), letter=letter)


def _alone(question: Standalone) -> Exercise:
    exercise, part = question.exercise, question.part
    one = replace(exercise, marks={part: exercise.parts[part]})
    return keyed(_OnePart(**vars(one), letter=exercise.letters[part]))


def _text(poser: Poser, question: Standalone, part: Part) -> tuple[str, dict[str, bytes]]:
    quiz, asked = poser.quiz, question_named(question.part)
    text, pictures = packed(*quiz.statement(question.exercise), _FILE_BASE)
    text += quiz.html(given_results(poser.desk, question.given, poser.targets.decimals))
    if asked.is_about_working and not asked.choices:
        text += quiz.with_boxes(quiz.wording.say("lms/standalone.find_the_error"))
    text += quiz.with_boxes(part.text, [""]).replace("<p></p>", "")
    text += quiz.with_boxes(poser.notation())
    return _within_limit(text, poser.exercise.id), pictures


def _within_limit(text: str, problem: str) -> str:
    if len(text) > LONGEST_QUESTION:
        remedy = "Give fewer rows or the covariance matrix, or export it for Moodle."
        raise InputError("Its question is too long for Canvas.", remedy, f"problem {problem}")
    return text


def _item(quiz: Quiz, question: Standalone, index: int) -> tuple[Markup, dict[str, bytes]]:
    poser = Poser(_alone(question), quiz)
    part = poser.in_one_box(question.part)
    text, pictures = _text(poser, question, part)
    # It has no figure, since that would lie among the course's files, where students may find it.
    solution = quiz.worked(poser.exercise, poser.say.typed_as_asked(part.as_asked))
    xml, (box,) = quiz.wording.macros("lms/canvas.xml.j2"), part.boxes
    head = (identifier(quiz, index), _title(quiz, question), marks_text(part.marks), text, solution)
    if isinstance(box, Menu):
        return Markup(xml.choice(*head, [quiz.phrase(one) for one in box.options], *box.right)), pictures
    assert isinstance(box, NumberBox)
    # Canvas takes every range for a right answer, so the mistakes are left out.
    ranges = [
        (plain(value - tolerance, box.decimals), plain(value + tolerance, box.decimals))
        for value, tolerance in box.right
    ]
    return Markup(xml.number(*head, ranges)), pictures
