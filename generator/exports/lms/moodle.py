"""Moodle XML: one cloze question for each variant, and a category for each problem."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from html import escape
from io import BytesIO
from math import lcm

from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.support.display import plain
from pcagen.generator.exports.lms.boxes import Menu, NumberBox
from pcagen.generator.exports.lms.parts import Part, Poser
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.figures import solution_figures

# Moodle makes a box as wide as its longest answer, so each box gets a wrong one of this many digits.
_WIDTH = 10
# Moodle decodes a field's text once, and knows no other escape that works for all of these.
_IN_A_FIELD = str.maketrans({mark: f"&#{ord(mark)};" for mark in "{}~=%\\"} | {"&": "&amp;", "#": r"\#"})


def export(quiz: Quiz) -> bytes:
    return question_bank(quiz, _question)


def question_bank(quiz: Quiz, question: Callable[[Quiz, Exercise, str], str]) -> bytes:
    xml, file = quiz.wording.macros("lms/moodle.xml.j2"), BytesIO()
    file.write(xml.opening().encode())
    for slot, number, text in quiz.each_variant(partial(question, quiz)):
        if not number:
            path = [name.replace("/", "//") for name in (quiz.title, quiz.slot_name(slot))]
            file.write(xml.category(path, quiz.description(slot)).encode())
        file.write(text.encode())
    file.write(xml.closing().encode())
    return file.getvalue()


def solution(poser: Poser, parts: Sequence[Part]) -> tuple[str, dict[str, str]]:
    """The worked solution as HTML, and its figures in base64."""
    figures = solution_figures(poser.exercise, poser.quiz.wording)
    text = poser.quiz.worked(poser.exercise, poser.as_asked(parts), figures)
    return text, {figure.name: b64encode(figure.svg.encode()).decode() for figure in figures}


def _question(quiz: Quiz, exercise: Exercise, name: str) -> str:
    poser = Poser(exercise, quiz)
    parts = [poser.in_boxes(step) for step in exercise.parts]
    # A weight must be a whole number. The quiz scales the sum back to the problem's marks.
    shares = [part.marks / len(part.boxes) for part in parts]
    scale = lcm(*(share.denominator for share in shares))
    text = [quiz.statement(exercise), quiz.with_boxes(poser.notation())]
    for part, share in zip(parts, shares, strict=True):
        text.append(quiz.with_boxes(part.text, list(_fields(quiz, part, share * scale))))
    xml = quiz.wording.macros("lms/moodle.xml.j2")
    return str(xml.cloze(name, "\n".join(text), *solution(poser, parts)))


def _fields(quiz: Quiz, part: Part, weight: Fraction) -> Iterator[str]:
    for box in part.boxes:
        if isinstance(box, NumberBox):
            kind, answers = "NUMERICAL", _numbers(quiz, part.step, box)
        else:
            assert isinstance(box, Menu)
            # A dropdown cannot show a formula, but takes less room.
            kind = "MULTICHOICE" if len(part.boxes) > 1 else "MULTICHOICE_V"
            answers = _options(quiz, part.step, box)
        yield f"{{{weight}:{kind}:{'~'.join(answers)}}}"


def _numbers(quiz: Quiz, step: str, box: NumberBox) -> Iterator[str]:
    # The first answer that matches counts.
    for value, tolerance in box.right:
        yield f"={plain(value, box.decimals)}:{plain(tolerance, box.decimals)}"
    for (value, tolerance), mistakes in box.wrong.items():
        # A longer one would widen the box.
        if len(text := plain(value, box.decimals)) <= _WIDTH:
            yield f"%0%{text}:{plain(tolerance, box.decimals)}#{_feedback(quiz, step, mistakes)}"
    # Any other number. Moodle's own wildcard, *, makes its importer log a warning.
    yield f"%0%{'9' * _WIDTH}:1e30#{_feedback(quiz, step)}"


def _options(quiz: Quiz, step: str, menu: Menu) -> Iterator[str]:
    for index, option in enumerate(menu.options):
        label = _escaped(quiz.phrase(option))
        if index in menu.right:
            yield f"={label}"
        else:
            yield f"%0%{label}#{_feedback(quiz, step, menu.wrong.get(index, ()))}"


def _feedback(quiz: Quiz, step: str, mistakes: Sequence[str] = ()) -> str:
    if not mistakes and question_named(step).is_direction:
        # The checker's hint says that it is no eigenvector, which one box cannot know.
        return _escaped(escape(quiz.words["component_hint"]))
    return _escaped(quiz.hint(step, mistakes))


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    return text.translate(_IN_A_FIELD)
