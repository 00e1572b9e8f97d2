"""Reads the `choices` of a problem."""

from dataclasses import fields

from pcagen.checker.exercise_file.tree import Node
from pcagen.checker.model import LETTERS, Choice
from pcagen.checker.questions.multiple_choice import RULES
from pcagen.checker.support import limits
from pcagen.checker.support.errors import quoted

_KEYS = tuple(field.name for field in fields(Choice))


def read_choices(node: Node) -> tuple[Choice, ...]:
    if not isinstance(node.value, list) or len(node.value) > limits.CHOICES:
        raise node.error("choices_not_listed", limit=limits.CHOICES)
    return tuple(map(_choice, node.value))


def _choice(node: Node) -> Choice:
    entries = node.entries("block", _KEYS, "choices")
    rule, seal = (entries[key].text(key) if key in entries else "" for key in ("rule", "seal"))
    about, options = (_texts(entries[key]) if key in entries else () for key in ("about", "options"))
    if rule not in RULES:
        raise node.error("unknown_rule", text=quoted(rule), rules=", ".join(RULES))
    if not 2 <= len(set(options)) == len(options) <= len(LETTERS):
        raise node.error("bad_options", limit=len(LETTERS))
    return Choice(rule, options, about, seal)


def _texts(node: Node) -> tuple[str, ...]:
    return tuple(item.maths() for item in (node.value if isinstance(node.value, list) else [node]))
