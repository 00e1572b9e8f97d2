"""The statements and choices of cell Q, read from problem_bank/concepts/, to which a teacher may add."""

import re
from functools import cache
from pathlib import Path

from pcagen.checker.analysis import Analysis
from pcagen.checker.exercise_file.problem_reader import read_flag, read_problem
from pcagen.checker.exercise_file.tree import Node, compose
from pcagen.checker.grading.faults import faults_in
from pcagen.checker.model import LETTERS, TRUTH, Choice, Problem
from pcagen.checker.questions import question_named
from pcagen.checker.questions.choice_rules import CONCEPT, digest, sealed
from pcagen.checker.support import files, limits
from pcagen.checker.support.errors import InputError, located, quoted, suggestion
from pcagen.checker.support.frozen import frozen
from pcagen.generator.problems.construct.chance import Chance
from pcagen.templates.tables import CONCEPTS

_REQUIRED = ("question", "answer", "reason")
_KEYS = (*_REQUIRED, "options", "examples", "practice")
# A name becomes part of a key of the wording, in which a dot has a meaning.
_NAME = r"[\w-]+"


@frozen
class Example:
    problem: Problem
    # The steps whose values the solution prints.
    show: tuple[str, ...]


@frozen
class Concept:
    """Its texts are wording, under `key`: `question`, `reason` and `options.NAME`."""

    topic: str
    name: str
    # The names of its options. A statement has TRUTH.
    options: tuple[str, ...]
    answer: str
    examples: tuple[Example, ...]
    # Pages that publish solutions draw only from these, and sheets only from the others.
    is_for_practice: bool = False

    @property
    def key(self) -> str:
        return f"concepts/{self.topic}.{self.name}"

    @property
    def is_statement(self) -> bool:
        return self.options == TRUTH

    def token(self, option: str) -> str:
        """What stands for an option in a student's file, where its name could give the answer away."""
        return option if self.is_statement else "x" + digest(self.name, option)[:5]

    def posed(self, chance: Chance) -> Choice:
        order = self.options if self.is_statement else chance.shuffled(self.options)
        choice = Choice(CONCEPT.name, tuple(map(self.token, order)), (self.name,))
        return sealed(choice, self.token(self.answer))


def _check_name(name: str, place: object) -> None:
    if not re.fullmatch(_NAME, name):
        raise InputError(f"{quoted(name)} cannot be a name.", "Use letters, digits and hyphens.", str(place))


def _options(node: Node) -> tuple[str, ...]:
    if not isinstance(node.value, dict) or not 2 <= len(node.value) <= len(LETTERS):
        remedy = "Give each a line, such as 'a: its trace'."
        raise InputError(f"A choice has 2 to {len(LETTERS)} named options.", remedy, node.place)
    texts: set[str] = set()
    for name, option in node.value.items():
        _check_name(name, option.place)
        if not (text := _text(option, name)) or text in texts:
            raise InputError("This option is empty, or repeats another.", "Reword it.", option.place)
        texts.add(text)
    return tuple(node.value)


def _text(node: Node, name: str) -> str:
    text = node.text(name).strip()
    if text.replace(r"\$", "").count("$") % 2:
        raise InputError("A formula is not closed.", r"Write $x$ for maths, and \$ for a dollar.", node.place)
    # Plain words cannot fail to print, and checking them all would slow every run.
    if re.search(r"[$<\[]", text):
        # It loads every format, which a list of the cells need not wait for.
        from pcagen.generator.formats import own_text

        with located(str(node.place)):
            own_text.check(re.sub(r"\{sym_\w+\}", "{x}", text))
    return text


def _example(node: Node) -> Example:
    entries = node.entries("block", name="examples")
    shown = entries.pop("show", node._replace(value=[]))
    analysis = Analysis(read_problem(node._replace(value=entries)))
    for fault in faults_in(analysis):
        raise InputError(fault.message, "Correct the example.", node.place)
    steps = tuple(one.text("show") for one in (shown.value if isinstance(shown.value, list) else [shown]))
    for step in steps:
        question = question_named(step, str(shown.place))
        if reason := question.obstacle(analysis) or (question.choices and f"'{step}' has no number to show."):
            raise InputError(reason, "Leave it out of 'show'.", shown.place)
    return Example(analysis.problem, steps)


def _concept(topic: str, name: str, node: Node) -> Concept:
    _check_name(name, node.place)
    node.entries("block", _KEYS, name)
    # The wording finds the texts by the keys as they are spelt.
    entries = node.value if isinstance(node.value, dict) else {}
    for key in _REQUIRED:
        if key not in entries or not _text(entries[key], key):
            raise InputError(f"'{key}' is missing.", f"Give all of {', '.join(_REQUIRED)}.", node.place)
    options = _options(entries["options"]) if "options" in entries else TRUTH
    if (answer := entries["answer"].text("answer")) not in options:
        cause = f"The answer {quoted(answer)} is none of the options."
        raise InputError(cause, suggestion(answer, options), entries["answer"].place)
    examples = entries.get("examples", node._replace(value=[]))
    if not isinstance(examples.value, list):
        raise InputError("'examples' must be a list.", "Start each with a dash.", examples.place)
    is_for_practice = "practice" in entries and read_flag(entries["practice"], "practice")
    return Concept(topic, name, options, answer, tuple(map(_example, examples.value)), is_for_practice)


def read_concepts(folder: Path) -> dict[str, Concept]:
    """They come in order of name, so that rearranging the files does not change what a seed gives."""
    found: dict[str, Concept] = {}
    for path in sorted(folder.glob("[!.]*.yaml")):
        _check_name(path.stem, path)
        root = compose(files.read_text(path, limits.FILE_BYTES), str(path))
        if not isinstance(root.value, dict):
            raise InputError("There are no concepts.", "Start each with its name and a colon.", str(path))
        for name, node in root.value.items():
            if name in found:
                cause = f"{found[name].topic}.yaml has a concept {quoted(name)} too."
                raise InputError(cause, "Rename one of them.", node.place)
            found[name] = _concept(path.stem, name, node)
    return dict(sorted(found.items()))


@cache
def concepts() -> dict[str, Concept]:
    return read_concepts(CONCEPTS)


def concept_of(choice: Choice) -> Concept:
    """Printing a choice needs the bank as it was. Marking one does not."""
    name = " ".join(choice.about)
    concept = concepts().get(name)
    if concept is None or set(choice.options) != set(map(concept.token, concept.options)):
        cause = f"The bank no longer has the concept {quoted(name)} with the options of this problem."
        raise InputError(cause, "Restore it, or draw new problems. The key still marks answers.")
    return concept
