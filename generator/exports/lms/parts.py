"""How each step is asked: in many boxes, in one box, or freely where a server can test any answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np

from pcagen.checker.analysis import Array, floats, unit
from pcagen.checker.grading.entries import read_entry
from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.questions.find_error import first_error
from pcagen.checker.support.display import plain
from pcagen.checker.support.errors import InputError
from pcagen.generator.exports.lms import boxes
from pcagen.generator.exports.lms.boxes import Menu, NumberBox
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.exports.lms.targets import Target, Targets
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import Place, record_of
from pcagen.templates.escaping import Markdown
from pcagen.templates.phrases import filled

Box = NumberBox | Menu | Target

MOST_ENTRIES = 60


@dataclass(frozen=True)
class Part:
    step: str
    marks: Fraction
    # Markdown, with [](box) in the place of each box.
    text: str
    boxes: tuple[Box, ...]
    # Markdown: the answer, where the form that is asked is not that of the worked solution.
    as_asked: str = ""


class Poser:
    """Poses the parts of one exercise, which has its key."""

    def __init__(self, exercise: Exercise, quiz: Quiz) -> None:
        self.exercise = exercise
        self.problem = exercise.givens
        self.quiz = quiz
        self.desk = Desk(exercise, quiz.wording)
        self.analysis = self.desk.solution.analysis
        self.targets = Targets(self.analysis)
        self.say = quiz.wording.macros("lms/parts.md.j2")

    def notation(self, exact: bool = False) -> Markdown:
        """The note on how to type numbers."""
        decimals = self.targets.decimals
        return Markdown(self.say.notation(decimals, self.quiz.decimal_mark, exact))

    def in_boxes(self, name: str) -> Part:
        if _takes_one_box(name):
            return self._part(name, *self._one_box(name))
        target = self._target(name)
        step, size = target.step, len(np.atleast_1d(target.value))
        if step.is_direction and not self.problem.unit and size > 1:
            forms = [self.say.form(size, lead) for lead in range(size)]
            menu, numbers = boxes.ratios(target, forms)
            keys = [plain(box.right[0].value, box.decimals) for box in numbers]
            keys.insert(min(menu.right), "1")
            how = self.say.ratios(self.problem, target.record)
            return self._part(name, how, (menu, *numbers), self.say.vector_as_asked(keys))
        if step.is_direction:
            target = boxes.flippable(target)
        places = boxes.places(target)
        found: list[Box] = [boxes.entry(target, place) for place in places]
        menus = self._signs(target) if target.any_sign and size > 1 else []
        how = self.say.entries(self.problem, target.record, places, len(menus), min(size, boxes.MOST_SIGNS))
        return self._part(name, how, (*found, *menus))

    def in_one_box(self, name: str) -> Part:
        """A question that stands alone."""
        return self._part(name, *self._one_box(name), lettered=False)

    def freely(self, name: str) -> Part:
        if _takes_one_box(name):
            return self._part(name, *self._one_box(name))
        return self._part(name, self.say.freely(record_of(name)), (self._target(name),))

    def as_asked(self, parts: Sequence[Part]) -> str:
        answers = [(self.exercise.letters[one.step], one.as_asked) for one in parts if one.as_asked]
        return str(self.say.as_asked(answers))

    def _part(
        self, name: str, how: str, found: Sequence[Box], as_asked: str = "", lettered: bool = True
    ) -> Part:
        marks = self.exercise.parts[name]
        question = record_of(name).ask(self.desk)
        letter = self.exercise.letters[name] if lettered else ""
        text = self.say.part(letter, question, self.quiz.marks(marks), how)
        return Part(name, marks, text, tuple(found), as_asked)

    def _target(self, name: str) -> Target:
        size = int(np.prod(record_of(name).step.shape(self.analysis)))
        if size > MOST_ENTRIES:
            raise InputError(
                f"The part '{name}' has {size:,} entries, and a quiz takes at most {MOST_ENTRIES}.",
                "Choose other parts with --ask.",
                f"problem {self.exercise.id}",
            )
        return self.targets.of(name)

    def _signs(self, target: Target) -> list[Menu]:
        size = len(target.value)
        labels = _sign_labels(size, self.quiz.words["signs"])
        columns = zip(target.value.reshape(size, -1).T, target.tolerance.reshape(size, -1).T, strict=True)
        return [boxes.signs(values, tolerance, labels) for values, tolerance in columns]

    def _one_box(self, name: str) -> tuple[str, tuple[Box], str]:
        record = record_of(name)
        if labels := record.options(self.desk):
            right = list(labels).index(self.exercise.answer[name])
            return self.say.choice(), (Menu(tuple(labels.values()), frozenset({right})),), ""
        if record.question.is_about_working:
            return self._correction(name)
        place, box = boxes.singles(self._target(name))[0]
        how = self.say.single(self.problem, record, place)
        return how, (box,), self._number_as_asked(box)

    def _number_as_asked(self, box: NumberBox) -> str:
        return Markdown(self.say.number_as_asked(plain(box.right[0].value, box.decimals)))

    def _correction(self, part: str) -> tuple[str, tuple[Box], str]:
        """Boxes in the shape of the wrong step would name it, so one number is asked whichever step it is."""
        wrong = first_error(self.analysis)[0]
        # The number must show the error. It is drawn for the other steps too, so that it does not stand out.
        chance, asked = Chance(self.problem.data, self.problem.working), {}
        for name, printed in self.problem.working:
            target = self.targets.of(part if name == wrong else name)
            options = chance.shuffled(boxes.singles(target))
            if name == wrong:
                value = read_entry(target.step, printed, self.analysis).reading("answer").values
                options.sort(key=lambda one: boxes.accepts(one[1], _number_at(target, one[0], value)))
            asked[name] = options[0]
        rows = [
            (self.quiz.wording.step_name(name), record_of(name), place) for name, (place, _) in asked.items()
        ]
        box = asked[wrong][1]
        return self.say.correction(self.problem, rows), (box,), self._number_as_asked(box)


def _takes_one_box(name: str) -> bool:
    question = question_named(name)
    return bool(question.choices) or question.is_about_working


def _number_at(target: Target, place: Place, value: Array) -> float:
    """Takes from another value the number that `boxes.singles` asks for."""
    value = np.resize(value, target.value.shape)
    return float(unit(value) @ floats(place) if target.step.is_direction else value[place])


@cache
def _sign_labels(size: int, pattern: str) -> tuple[str, ...]:
    def spelt(signs: boxes.Signs, turn: int) -> str:
        return "(" + " ".join("+" if sign == turn else "−" for sign in signs) + ")"

    return tuple(
        filled(pattern, signs=spelt(one, 1), reversed=spelt(one, -1)) for one in boxes.patterns(size)
    )
