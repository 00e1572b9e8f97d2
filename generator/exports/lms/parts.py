"""How each step is asked: in many boxes, in one box, or freely where a server can test any answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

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
from pcagen.generator.exports.lms.quiz import PARTS, Quiz
from pcagen.generator.exports.lms.targets import Target, Targets
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import Place, record_of
from pcagen.templates.escaping import Markdown

Box = NumberBox | Menu | Target

MOST_ENTRIES = 60


@dataclass(frozen=True)
class Part:
    step: str
    marks: Fraction
    # Markdown, with [](box) in the place of each box.
    text: str
    boxes: tuple[Box, ...]
    # The table of wording that has its hint.
    hint_table: str
    # Markdown: the answer, where the form that is asked is not that of the worked solution.
    as_asked: str = ""


class Form(NamedTuple):
    """All that a part's layout knows of the problem. So it gives nothing away, and variants share it."""

    dimension: int
    rows: int | None
    component_count: int
    features: tuple[str, ...]


class Poser:
    """Poses the parts of one exercise, which has its key."""

    def __init__(self, exercise: Exercise, quiz: Quiz) -> None:
        self.exercise = exercise
        self.problem = exercise.givens
        self.quiz = quiz
        self.desk = Desk(exercise, quiz.wording)
        self.analysis = self.desk.solution.analysis
        self.targets = Targets(exercise, self.analysis)
        self.say = quiz.wording.macros(PARTS)
        self.layout = quiz.layout
        problem = self.problem
        self.form = Form(problem.dimension, problem.rows, problem.component_count, problem.features)

    def notation(self, exact: bool = False) -> Markdown:
        """The note on how to type numbers, unless there are only choices."""
        if all(question_named(name).choices for name in self.exercise.parts):
            return Markdown()
        decimals = self.targets.decimals
        return self.layout("notation", decimals, self.quiz.decimal_mark, exact)

    def in_boxes(self, name: str) -> Part:
        if _takes_one_box(name):
            return self._part(name, *self._one_box(name))
        target, tie = self._target(name), self._tie_rule(name)
        step, size = target.step, len(np.atleast_1d(target.value))
        if step.is_direction and not self.problem.unit and size > 1:
            return self._ratios(name, target, tie)
        if step.is_direction:
            target = boxes.flippable(target)
        if target.any_sign and size > 1:
            return self._sizes_and_signs(name, target, tie)
        places = boxes.places(target)
        how = self.layout("entries", self.form, target.record, places, tie)
        return self._part(name, how, [boxes.entry(target, place) for place in places])

    def in_one_box(self, name: str) -> Part:
        """A question that stands alone."""
        question = self._without_length(name) if question_named(name).is_direction else ""
        return self._part(name, *self._one_box(name), lettered=False, question=question)

    def freely(self, name: str) -> Part:
        if _takes_one_box(name):
            return self._part(name, *self._one_box(name))
        record = record_of(name)
        tie = self.layout("tie_rule", self.form, False) if record.spans_ties else Markdown()
        return self._part(name, self.layout("freely", record, tie), (self._target(name),))

    def as_asked(self, parts: Sequence[Part]) -> str:
        answers = [(self.exercise.letters[one.step], one.as_asked) for one in parts if one.as_asked]
        return str(self.say.as_asked(answers))

    def _part(
        self,
        name: str,
        how: str,
        found: Sequence[Box],
        as_asked: str = "",
        lettered: bool = True,
        question: str = "",
    ) -> Part:
        marks = self.exercise.parts[name]
        question = question or record_of(name).ask(self.desk)
        letter = self.exercise.letters[name] if lettered else ""
        text = self.layout("part", letter, question, self.quiz.marks(marks), how)
        return Part(name, marks, text, tuple(found), question_named(name).hint_table(self.problem), as_asked)

    def _target(self, name: str) -> Target:
        size = int(np.prod(record_of(name).step.shape(self.analysis)))
        if size > MOST_ENTRIES:
            raise InputError(
                f"The part '{name}' has {size:,} entries, and a quiz takes at most {MOST_ENTRIES}.",
                "Choose other parts with --ask.",
                f"problem {self.exercise.id}",
            )
        return self.targets.of(name)

    def _tie_rule(self, name: str) -> str:
        """A problem states it once, in the first part that needs it."""
        needing = [step for step in self.exercise.parts if _depends_on_a_tie(step)]
        if needing[:1] != [name]:
            return Markdown()
        return self.layout("tie_rule", self.form, len(needing) > 1)

    def _without_length(self, name: str) -> str:
        """The question for a component that the quiz scales. The last level of a sheet's gives the length."""
        record = record_of(name)
        entry = ".".join(["quiz.question", *record.variant(self.problem)[:-1]])
        return self.desk.say(f"steps/{record.family}.{entry}", number=record.step.rank + 1)

    def _ratios(self, name: str, target: Target, tie: str) -> Part:
        size = len(target.value)
        menu, numbers = boxes.ratios(target, [self.layout("form", size, lead) for lead in range(size)])
        keys = [plain(box.right[0].value, box.decimals) for box in numbers]
        keys.insert(min(menu.right), "1")
        how, question = self.layout("ratios", self.form, tie), self._without_length(name)
        return self._part(name, how, (menu, *numbers), self.say.vector_as_asked(keys), question=question)

    def _sizes_and_signs(self, name: str, target: Target, tie: str) -> Part:
        """A box cannot see which sign its neighbours took, so the signs are asked relative to one entry."""
        size = len(target.value)
        # If the reference were the first entry that is not zero, its place would show the zeros.
        order = Chance(self.problem.data, self.problem.covariance, name).shuffled(range(size))
        labels = [self.layout("same_sign"), self.layout("opposite_sign")]
        columns = zip(target.value.reshape(size, -1).T, target.tolerance.reshape(size, -1).T, strict=True)
        signs = [boxes.signs(values, tolerance, order, labels) for values, tolerance in columns]
        places = boxes.places(target)
        menus = {place: signs[place[1] if place[1:] else 0][place[0]] for place in places}
        found = [box for place in places for box in (boxes.size(target, place), menus[place]) if box]
        references = tuple(place for place in places if not menus[place])
        how = self.layout("entries", self.form, target.record, places, tie, references)
        return self._part(name, how, found)

    def _one_box(self, name: str) -> tuple[str, tuple[Box], str]:
        record = record_of(name)
        if labels := record.options(self.desk):
            right = list(labels).index(self.exercise.answer[name])
            return self.layout("choice"), (Menu(tuple(labels.values()), frozenset({right})),), ""
        if record.question.is_about_working:
            return self._correction(name)
        place, box = self._single(self._target(name))
        tie = self.layout("tie_rule", self.form, False) if _depends_on_a_tie(name) else Markdown()
        how = self.layout("single", self.form, record, place, tie)
        return how, (box,), self._number_as_asked(box)

    def _single(self, target: Target) -> tuple[Place, NumberBox]:
        """After a change, the entry can be neither copied from the old matrix nor got by a mistake."""
        singles = boxes.singles(target)
        if not (self.problem.change and target.step.form == "square"):
            return next(singles)
        old = floats(self.problem.change.before)
        rivals = [np.pad(old, (0, len(target.value) - len(old))), *(value for _, value in target.mistakes)]
        return min(singles, key=lambda one: [boxes.accepts(one[1], rival[one[0]]) for rival in rivals])

    def _number_as_asked(self, box: NumberBox) -> str:
        """It has the decimal mark that the quiz asks for, which need not be the language's."""
        typed = plain(box.right[0].value, box.decimals).replace(".", self.quiz.decimal_mark)
        return Markdown(self.say.number_as_asked(typed))

    def _correction(self, part: str) -> tuple[str, tuple[Box], str]:
        """Boxes in the shape of the wrong step would name it, so one number is asked whichever step it is."""
        wrong = first_error(self.analysis)[0]
        # The number must show the error. It is drawn for the other steps too, so that it does not stand out.
        chance, asked = Chance(self.problem.data, self.problem.working), {}
        for name, printed in self.problem.working:
            target = self.targets.of(part if name == wrong else name)
            options = chance.shuffled([*boxes.singles(target)])
            options.sort(key=lambda one: boxes.blindness(target, *one))
            if name == wrong:
                value = read_entry(target.step, printed, self.analysis).reading("answer").values
                options.sort(key=lambda one: boxes.accepts(one[1], _number_at(target, one[0], value)))
            asked[name] = options[0]
        rows = [
            (self.quiz.wording.step_name(name), record_of(name), place) for name, (place, _) in asked.items()
        ]
        box = asked[wrong][1]
        return self.say.correction(self.form, rows), (box,), self._number_as_asked(box)


def _takes_one_box(name: str) -> bool:
    question = question_named(name)
    return bool(question.choices) or question.is_about_working


def _depends_on_a_tie(name: str) -> bool:
    record = record_of(name)
    return record.question.is_direction or record.tied_component is not None or record.spans_ties


def _number_at(target: Target, place: Place, value: Array) -> float:
    """Takes from another value the number that `boxes.singles` asks for."""
    value = np.resize(value, target.value.shape)
    return float(unit(value) @ floats(place) if target.step.is_direction else value[place])
