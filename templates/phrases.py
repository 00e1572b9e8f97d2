"""Sentences by key, and what users' text may put into them. The browser runs this module too."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Phrasebook:
    """The key `steps/mean.hint` names the entry `hint` of the table steps/mean.yaml."""

    def __init__(self, table: Callable[[str], Mapping[str, Any]]) -> None:
        self.table = table

    def entry(self, key: str) -> Any:
        name, *path = key.split(".")
        found: Any = self.table(f"{name}.yaml")
        for part in path:
            found = found[part]
        return found

    def say(self, key: str, /, **values: object) -> str:
        """An entry with the forms `one` and `other` is chosen by the value `count`."""
        entry = self.entry(key)
        if not isinstance(entry, str):
            entry = entry["one" if str(values["count"]) == "1" else "other"]
        return filled(entry, **values)


def one_line(text: str) -> str:
    """Without control characters, or those that would turn the direction of the text around them."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text))


def filled(pattern: str, /, **values: object) -> str:
    """A phrase with its {names} filled in. Unlike str.format, this cannot fail or reach attributes."""
    return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), pattern)
