"""The stories of cell G, read from problem_bank/stories.yaml, to which a teacher may add."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.generator.problems.bank import STORIES

TRENDS = ("rising", "falling")
SLOTS = ("{n}", "{x}", "{y}")
NARROWEST_RANGE = 12
NUMBER_WORDS = {4: "four", 5: "five", 6: "six"}


@dataclass(frozen=True)
class Feature:
    label: str
    low: int
    high: int


@dataclass(frozen=True)
class Story:
    name: str
    text: str
    trend: str
    features: tuple[Feature, Feature]

    def tell(self, data: Sequence[Sequence[int]]) -> str:
        text = self.text.replace("{n}", NUMBER_WORDS[len(data)])
        for slot, (*most, last) in zip(SLOTS[1:], zip(*data, strict=True), strict=True):
            text = text.replace(slot, f"{', '.join(map(str, most))} and {last}")
        return text


def _refusal(node: yaml.Node, cause: str, remedy: str) -> InputError:
    return InputError(cause, remedy, f"{node.start_mark.name}, line {node.start_mark.line + 1}")


def _entries(node: yaml.Node, keys: tuple[str, ...] = ()) -> dict[str, yaml.Node]:
    """A mapping that has exactly these keys, if any are given."""
    if not isinstance(node, yaml.MappingNode) or not node.value:
        wanted = ", ".join(keys) or "a name for each story"
        raise _refusal(node, "This should be a list of 'key: value' entries.", f"Give {wanted}.")
    entries = {}
    for key, value in node.value:
        name = _text(key)
        if name in entries:
            raise _refusal(key, f"{quoted(name)} appears twice.", "Rename or remove one.")
        if keys and name not in keys:
            raise _refusal(key, f"{quoted(name)} means nothing here.", suggestion(name, keys))
        entries[name] = value
    for name in keys:
        if name not in entries:
            raise _refusal(node, f"'{name}' is missing.", f"Give all of {', '.join(keys)}.")
    return entries


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode) or not node.value.strip():
        raise _refusal(node, "Some text is needed here.", "Put it in quotes if it starts with a bracket.")
    return " ".join(node.value.split())


def _whole_number(node: yaml.Node) -> int:
    if not re.fullmatch(r"-?[0-9]{1,6}", _text(node)):
        raise _refusal(
            node, f"{quoted(_text(node))} is not a whole number below a million.", "Change the unit."
        )
    return int(_text(node))


def _feature(node: yaml.Node) -> Feature:
    entries = _entries(node, ("name", "unit", "low", "high"))
    low, high = _whole_number(entries["low"]), _whole_number(entries["high"])
    if high - low < NARROWEST_RANGE:
        raise _refusal(
            node,
            f"The range from {low} to {high} leaves too little room for the data.",
            f"Make 'high' at least {low + NARROWEST_RANGE}, or use a smaller unit.",
        )
    return Feature(f"{_text(entries['name'])} ({_text(entries['unit'])})", low, high)


def _story(name: str, node: yaml.Node) -> Story:
    entries = _entries(node, ("text", "trend", "x", "y"))
    text, trend = _text(entries["text"]), _text(entries["trend"])
    if trend not in TRENDS:
        raise _refusal(entries["trend"], f"{quoted(trend)} is not a trend.", suggestion(trend, TRENDS))
    for slot in re.findall(r"\{[^{}]*\}", text):
        if slot not in SLOTS:
            raise _refusal(entries["text"], f"{quoted(slot)} stands for nothing.", f"Use {', '.join(SLOTS)}.")
    for slot in SLOTS[1:]:
        if slot not in text:
            raise _refusal(entries["text"], f"The text has no {slot}.", "Put it where those values belong.")
    return Story(name, text, trend, (_feature(entries["x"]), _feature(entries["y"])))


def read_stories(path: Path) -> tuple[Story, ...]:
    """In order of name, so that rearranging the file does not change what a seed gives."""
    try:
        with path.open("rb") as file:
            root = yaml.compose(file, yaml.BaseLoader)
    except (OSError, yaml.YAMLError) as error:
        cause = f"The stories cannot be read: {' '.join(str(error).split())}."
        raise InputError(cause, "Compare the entry with the others.", str(path)) from None
    if root is None:
        raise InputError("There are no stories.", "Add at least one.", str(path))
    return tuple(_story(name, node) for name, node in sorted(_entries(root).items()))


@cache
def stories() -> tuple[Story, ...]:
    return read_stories(STORIES)
