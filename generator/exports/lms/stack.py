"""Moodle XML for STACK. Each part has one input and one response tree, and is right or wrong as a whole."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from itertools import islice
from typing import NamedTuple

from pcagen.checker.model import Exercise
from pcagen.generator.exports.lms import maxima, moodle, moodle_text
from pcagen.generator.exports.lms.boxes import Menu, NumberBox
from pcagen.generator.exports.lms.maxima import NOT_NUMBERS, RIGHT, WRONG, Check
from pcagen.generator.exports.lms.parts import Part, Poser
from pcagen.generator.exports.lms.quiz import Quiz, inert, marks_text
from pcagen.generator.exports.lms.targets import Target


class Trial(NamedTuple):
    """An answer for STACK's own question tests, and the finding that it must get."""

    answer: str
    finding: str


@dataclass(frozen=True)
class Input:
    kind: str
    # The teacher's answer, which also gives a matrix its size and a choice its options.
    model: str
    checks: tuple[Check, ...]
    # The key, the key in another right form, and a wrong answer.
    trials: tuple[Trial, Trial, Trial]


def export(quiz: Quiz) -> bytes:
    return moodle.question_bank(quiz, _question)


def _question(quiz: Quiz, exercise: Exercise, name: str) -> str:
    poser = Poser(exercise, quiz)
    parts = [poser.freely(step) for step in exercise.parts]
    text, trees = [], []
    variables = [maxima.LIBRARY]
    earlier: dict[str, Target] = {}
    for number, part in enumerate(parts, 1):
        answer, (box,) = f"ans{number}", part.boxes
        if isinstance(box, Menu):
            field = _choice(quiz, answer, box)
        elif isinstance(box, NumberBox):
            field = _number(answer, box)
        else:
            field = _free(poser, answer, box, earlier)
            earlier[answer] = box
        places = f"<div>[[input:{answer}]] [[validation:{answer}]]</div>[[feedback:prt{number}]]"
        text.append(quiz.with_block(part.text, places))
        variables.append(f"pca_key{number}: {field.model};")
        trees.append(_tree(quiz, part, field))
    xml = quiz.wording.macros("lms/stack.xml.j2")
    marks, mark = marks_text(exercise.worth), quiz.decimal_mark
    question = moodle_text.question(poser, poser.notation(exact=True), text)
    solution = moodle_text.solution(poser, parts)
    return str(xml.question(name, question, solution, marks, mark, "\n".join(variables), trees))


def _tree(quiz: Quiz, part: Part, field: Input) -> dict[str, object]:
    hints = {RIGHT: "", NOT_NUMBERS: inert(escape(quiz.words["not_numbers"]))}
    nodes = [
        (finding, hints[finding] if finding in hints else quiz.hint(part.step, part.hint_table, [finding]))
        for finding, _ in field.checks
    ]
    is_component = isinstance(part.boxes[0], Target) and part.boxes[0].step.is_direction
    return {
        "step": part.step,
        "marks": marks_text(part.marks),
        "input": field,
        "variables": maxima.finding(field.checks),
        # STACK skips a tree that reads a blank input, and under a tie later trees read the components.
        "may_be_blank": is_component,
        "nodes": nodes,
        "hint": quiz.hint(part.step, part.hint_table),
    }


def _string(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _choice(quiz: Quiz, answer: str, menu: Menu) -> Input:
    (right,) = menu.right
    options = (
        f"[{index + 1},{str(index == right).lower()},{_string(moodle_text.option(quiz, option))}]"
        for index, option in enumerate(menu.options)
    )
    key, other = Trial(str(right + 1), RIGHT), Trial(str((right + 1) % len(menu.options) + 1), WRONG)
    check = Check(RIGHT, f"is({answer} = {key.answer})")
    return Input(
        "radio", f"[{','.join(options)}]", (check,), (key, key, other if len(menu.options) > 1 else key)
    )


def _number(answer: str, box: NumberBox) -> Input:
    key = Trial(maxima.literal(box.right[0].value), RIGHT)
    checks = tuple(maxima.number_checks(answer, box))
    return Input("algebraic", key.answer, checks, (key, key, Trial("x", NOT_NUMBERS)))


def _free(poser: Poser, answer: str, target: Target, earlier: Mapping[str, Target]) -> Input:
    model = maxima.as_input(target, poser.exercise.answer[target.step.name])
    factor = -3 if target.step.is_direction and not poser.problem.unit else -1
    flipped = f"({factor})*{model}" if target.step.is_direction or target.any_sign else model
    wrong = Trial(f"x+{model}", NOT_NUMBERS)
    for mistake, value in islice(maxima.failing(target), 1):
        wrong = Trial(maxima.as_input(target, maxima.literal(value, target.decimals + 2)), mistake)
    checks = tuple(maxima.checks(answer, target, earlier, poser.analysis))
    kind = "algebraic" if maxima.is_number(target) else "matrix"
    return Input(kind, model, checks, (Trial(model, RIGHT), Trial(flipped, RIGHT), wrong))
