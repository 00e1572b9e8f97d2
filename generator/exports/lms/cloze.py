"""A problem as one Moodle cloze question, which has a field for each box."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from html import escape
from math import ceil, lcm
from typing import NamedTuple

from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.support.display import plain
from pcagen.generator.exports.lms import moodle_text
from pcagen.generator.exports.lms.boxes import Menu, NumberBox
from pcagen.generator.exports.lms.moodle_text import RichText
from pcagen.generator.exports.lms.parts import Box, Part, Poser
from pcagen.generator.exports.lms.quiz import Quiz

NUMBER, DROPDOWN, RADIO = "NUMERICAL", "MULTICHOICE", "MULTICHOICE_V"

# Moodle makes a box as wide as its longest answer, so each box gets a wrong one of this many digits.
_WIDTH = 10
# Moodle stores the sum of the weights with five digits before the point. This leaves room for rounding up.
_MOST_WEIGHT = 90_000
# It stands for a field until the text is written. No user's text has this form, since `inert` breaks it up.
_PLACE = "{#}"
# Moodle decodes a field's text once, and knows no other escape that works for all of these.
_IN_A_FIELD = str.maketrans({mark: f"&#{ord(mark)};" for mark in "{}~=%\\"} | {"&": "&amp;", "#": r"\#"})
# The many wrong answers have few tolerances between them.
_tolerance = lru_cache(maxsize=1024)(plain)


class Answer(NamedTuple):
    is_right: bool
    # A number, or an option as HTML.
    text: str
    # An option has none.
    tolerance: str = ""
    # HTML.
    feedback: str = ""

    @property
    def source(self) -> str:
        text = f"{self.text}:{self.tolerance}" if self.tolerance else _escaped(self.text)
        return f"={text}" if self.is_right else f"%0%{text}#{_escaped(self.feedback)}"


@dataclass(frozen=True)
class Field:
    kind: str
    marks: Fraction
    # The cloze syntax takes only a whole number. It is in proportion to the marks.
    weight: int
    # The first that matches counts.
    answers: tuple[Answer, ...]

    @property
    def source(self) -> str:
        """The field in the cloze syntax."""
        return f"{{{self.weight}:{self.kind}:{'~'.join(answer.source for answer in self.answers)}}}"


@dataclass(frozen=True)
class Cloze:
    name: str
    text: RichText
    fields: tuple[Field, ...]
    solution: RichText

    def text_with(self, fields: Sequence[str]) -> RichText:
        """The question's text, with one of these in the place of each field."""
        pieces = zip(self.text.html.split(_PLACE), (*fields, ""), strict=True)
        return replace(self.text, html="".join(piece + field for piece, field in pieces))


def cloze(quiz: Quiz, exercise: Exercise, name: str) -> Cloze:
    poser = Poser(exercise, quiz)
    parts = [poser.in_boxes(step) for step in exercise.parts]
    boxes = [(part, *share) for part in parts for share in _shares(part)]
    scale = min(Fraction(lcm(*(marks.denominator for *_, marks in boxes))), _MOST_WEIGHT / exercise.worth)
    fields = tuple(_field(quiz, part, box, marks, ceil(marks * scale)) for part, box, marks in boxes)
    texts = [quiz.with_boxes(part.text, [_PLACE] * len(part.boxes)) for part in parts]
    text = moodle_text.question(poser, poser.notation(), texts)
    return Cloze(name, text, fields, moodle_text.solution(poser, parts))


def _shares(part: Part) -> list[tuple[Box, Fraction]]:
    """Each box with its marks. A list can be guessed, so it counts half as much as a number."""
    counts = [1 if isinstance(box, Menu) else 2 for box in part.boxes]
    return [(box, part.marks * count / sum(counts)) for box, count in zip(part.boxes, counts, strict=True)]


def _field(quiz: Quiz, part: Part, box: Box, marks: Fraction, weight: int) -> Field:
    if isinstance(box, NumberBox):
        return Field(NUMBER, marks, weight, tuple(_numbers(quiz, part, box)))
    assert isinstance(box, Menu)
    # A dropdown cannot show a formula, but takes less room.
    kind = DROPDOWN if len(part.boxes) > 1 else RADIO
    return Field(kind, marks, weight, tuple(_options(quiz, part, box)))


def _numbers(quiz: Quiz, part: Part, box: NumberBox) -> Iterator[Answer]:
    for value, tolerance in box.right:
        yield Answer(True, plain(value, box.decimals), plain(tolerance, box.decimals))
    for (value, tolerance), mistakes in box.wrong().items():
        # A longer one would widen the box.
        if len(text := plain(value, box.decimals)) <= _WIDTH:
            yield Answer(False, text, _tolerance(tolerance, box.decimals), _feedback(quiz, part, mistakes))
    # Any other number. Moodle's own wildcard, *, makes its importer log a warning.
    yield Answer(False, "9" * _WIDTH, "1e30", _feedback(quiz, part))


def _options(quiz: Quiz, part: Part, menu: Menu) -> Iterator[Answer]:
    for index, option in enumerate(menu.options):
        feedback = "" if index in menu.right else _feedback(quiz, part, menu.wrong.get(index, ()))
        yield Answer(index in menu.right, moodle_text.option(quiz, option), feedback=feedback)


def _feedback(quiz: Quiz, part: Part, mistakes: Sequence[str] = ()) -> str:
    if not mistakes and question_named(part.step).is_direction:
        # The checker's hint says that it is no eigenvector, which one box cannot know.
        return escape(quiz.words["component_hint"])
    return quiz.hint(part.step, part.hint_table, mistakes)


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    return text.translate(_IN_A_FIELD)
