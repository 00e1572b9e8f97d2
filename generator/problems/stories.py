"""The stories of cell G, read from problem_bank/stories.yaml, to which a teacher may add."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

from pcagen.checker.exercise_file.tree import Node, compose
from pcagen.checker.support import files, limits
from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.checker.support.frozen import frozen
from pcagen.generator.problems.bank import STORIES
from pcagen.templates.phrases import Phrasebook, squeezed

TRENDS = ("rising", "falling")
SLOTS = ("{n}", "{x}", "{y}")
NARROWEST_RANGE = 12


@frozen
class Feature:
    label: str
    low: int
    high: int


@frozen
class Story:
    name: str
    text: str
    trend: str
    features: tuple[Feature, Feature]

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(feature.label for feature in self.features)

    def worded(self, phrases: Phrasebook) -> "Story":
        entry = phrases.table("problem_bank/stories.yaml")[self.name]
        x, y = (
            replace(feature, label=_label(entry[axis]["name"], entry[axis]["unit"]))
            for feature, axis in zip(self.features, "xy", strict=True)
        )
        return replace(self, text=entry["text"].strip(), features=(x, y))

    def tell(self, data: Sequence[Sequence[int | Fraction]], phrases: Phrasebook) -> str:
        say = phrases.say
        text = self.text.replace("{n}", say(f"stories.counts.{len(data)}"))
        for slot, (*most, last) in zip(SLOTS[1:], zip(*data, strict=True), strict=True):
            others = say("stories.separator").join(map(str, most))
            text = text.replace(slot, say("stories.list", others=others, last=last))
        return text


def _label(name: str, unit: str) -> str:
    return f"{name} ({unit})"


def _entries(node: Node, name: str, keys: tuple[str, ...]) -> dict[str, Node]:
    entries = node.entries("block", keys, name)
    for key in keys:
        if key not in entries or not entries[key].value:
            raise InputError(f"'{key}' is missing.", f"Give all of {', '.join(keys)}.", node.place)
    return entries


def _text(entries: dict[str, Node], key: str) -> str:
    return squeezed(entries[key].text(key))


def _whole_number(entries: dict[str, Node], key: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,6}", text := _text(entries, key)):
        cause = f"{quoted(text)} is not a whole number below a million."
        raise InputError(cause, "Change the unit.", entries[key].place)
    return int(text)


def _feature(node: Node, axis: str) -> Feature:
    entries = _entries(node, axis, ("name", "unit", "low", "high"))
    low, high = _whole_number(entries, "low"), _whole_number(entries, "high")
    if high - low < NARROWEST_RANGE:
        cause = f"The range from {low} to {high} leaves too little room for the data."
        remedy = f"Make 'high' at least {low + NARROWEST_RANGE}, or use a smaller unit."
        raise InputError(cause, remedy, node.place)
    return Feature(_label(_text(entries, "name"), _text(entries, "unit")), low, high)


def _story(name: str, node: Node) -> Story:
    entries = _entries(node, name, ("text", "trend", "x", "y"))
    text, trend, place = _text(entries, "text"), _text(entries, "trend"), entries["text"].place
    if trend not in TRENDS:
        cause = f"{quoted(trend)} is not a trend."
        raise InputError(cause, suggestion(trend, TRENDS), entries["trend"].place)
    for slot in re.findall(r"\{[^{}]*\}", text):
        if slot not in SLOTS:
            raise InputError(f"{quoted(slot)} stands for nothing.", f"Use {', '.join(SLOTS)}.", place)
    for slot in SLOTS[1:]:
        if slot not in text:
            raise InputError(f"The text has no {slot}.", "Put it where those values belong.", place)
    return Story(name, text, trend, (_feature(entries["x"], "x"), _feature(entries["y"], "y")))


def read_stories(path: Path) -> tuple[Story, ...]:
    """They come in order of name, so that rearranging the file does not change what a seed gives."""
    root = compose(files.read_text(path, limits.FILE_BYTES), str(path))
    if not root.value or not isinstance(root.value, dict):
        raise InputError("There are no stories.", "Start each with its name and a colon.", str(path))
    return tuple(_story(name, root.value[name]) for name in sorted(root.value))


@cache
def stories() -> tuple[Story, ...]:
    return read_stories(STORIES)
