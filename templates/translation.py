"""Compares a language's folder with the English tables that it mirrors.

For each entry, checksums.yaml holds a checksum of the English text that was translated, and one of the
translation. The entry is stale when the first no longer fits, and has been reworded when the second does not.
"""

import re
import zlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pcagen.templates.tables import BUILT_IN, CONCEPTS, english_file, load_table

CHECKSUMS = "checksums.yaml"
# These are not wording, or only a teacher reads them.
_STAYS_ENGLISH = (
    r"marking/|(symbols|step_names)\.|checker/mistakes\..*\.reteach$|classroom/words\.(notes|outcomes|causes|cells)\."
    r"|classroom/gradescope\.(not_marked|doubtful|tests\.doubts)$"
    r"|lms/words\.(own|essay|one_variant|variants|tests\.\w+)$"
)
# Of the problem bank, only these entries are wording.
_BANK_WORDING = (
    r"concepts/.*\.(question|reason|options\.[\w-]+)|stories\.[\w-]+\.(text|[xy]\.(name|unit))"
    r"|(?!broken)[\w-]+\.(title|problem\.(text|features))"
)
_PLACEHOLDER = (
    r"\\(?:mathrm|operatorname|text|begin|end)\{\w+\}|(\{[a-z]\w+\}|(?<![\w^}])\{[a-z]\}|\[\]\(box\))"
)
_SETTINGS = {"language.singular": ("one", "below-two"), "language.decimal_mark": ("point", "comma")}


class Finding(NamedTuple):
    key: str
    # One of missing, unknown, broken, stale and unrecorded.
    kind: str
    detail: str = ""


def english_entries() -> dict[str, Any]:
    """Every entry that a language must have, by its key."""
    paths = [path.relative_to(BUILT_IN) for path in sorted(BUILT_IN.rglob("*.yaml"))]
    paths += [path.relative_to(BUILT_IN.parent) for path in sorted(CONCEPTS.parent.rglob("*.yaml"))]
    return {
        key: text
        for name in map(Path.as_posix, paths)
        if not name.startswith("languages/")
        for key, text in _entries(load_table(english_file(name)), name.removesuffix(".yaml"))
        if _is_wording(key)
    }


def _is_wording(key: str) -> bool:
    if key.startswith("problem_bank/"):
        return bool(re.fullmatch(_BANK_WORDING, key.removeprefix("problem_bank/")))
    return not re.match(_STAYS_ENGLISH, key)


def _entries(table: Any, key: str) -> Iterator[tuple[str, Any]]:
    if isinstance(table, dict) and table.keys() != {"one", "other"}:
        for name, value in table.items():
            yield from _entries(value, f"{key}.{name}")
    elif table is not None:
        yield key, table


class Translation:
    def __init__(self, folder: Path) -> None:
        self._record = folder / CHECKSUMS
        self.english = english_entries()
        self.entries = {
            key: text
            for path in sorted(folder.rglob("[!.]*.yaml"))
            if path != self._record
            for key, text in _entries(load_table(path), path.relative_to(folder).with_suffix("").as_posix())
        }
        recorded = dict(_entries(load_table(self._record), "")) if self._record.exists() else {}
        self._checksums = {key[1:]: str(both).partition(" ")[::2] for key, both in recorded.items()}
        self._symbols = {f"{{sym_{name}}}" for name in load_table(BUILT_IN / "symbols.yaml")["default"]}

    def findings(self) -> Iterator[Finding]:
        for key, english in self.english.items():
            if key not in self.entries:
                yield Finding(key, "missing", _text(english))
            elif fault := self._fault(key):
                yield Finding(key, "broken", fault)
            elif key not in self._checksums:
                yield Finding(key, "unrecorded")
            elif self._checksums[key][0] != _checksum(english):
                yield Finding(key, "stale", _text(english))
        for key in self.entries:
            if key not in self.english and not key.startswith("symbols."):
                yield Finding(key, "unknown", "English has no such entry to translate. Delete or rename it.")

    def record(self, still_right: Collection[str] = ()) -> None:
        """Notes what is new or reworded as up to date. A stale entry that is unchanged must be named."""
        old, self._checksums = self._checksums, {}
        for key in filter(self.entries.__contains__, self.english):
            own = _checksum(self.entries[key])
            is_untouched = key in old and old[key][1] == own and key not in still_right
            self._checksums[key] = old[key] if is_untouched else (_checksum(self.english[key]), own)
        lines = yaml.safe_dump({key: " ".join(both) for key, both in self._checksums.items()})
        self._record.write_text(f"# Written by: pcagen language CODE --record\n{lines}", "utf-8")

    def _fault(self, key: str) -> str:
        english, own = self.english[key], self.entries[key]
        if type(own) is not type(english) or (isinstance(own, list) and len(own) != len(english)):
            return (
                "It must have the form of the English entry: one text, `one` and `other`, or as long a list."
            )
        if key in _SETTINGS and own not in _SETTINGS[key]:
            return f"It must be {' or '.join(_SETTINGS[key])}."
        if key.startswith("abbreviations.") and not re.fullmatch("[A-Za-z]+", own):
            return "It must be one word of the letters a to z."
        forms = {form: (english[form], own[form]) for form in own} if isinstance(own, dict) else {}
        allowed = _placeholders(english) | ({"{count}"} if forms else set())
        if any(one.startswith("{sym_") for one in allowed):
            allowed |= self._symbols
        for form, (theirs, ours) in (forms or {"": (english, own)}).items():
            if _text(theirs) and not _text(ours):
                return "It is empty."
            if (
                lost := _placeholders(theirs)
                - _placeholders(ours)
                - ({"{count}"} if form == "one" else set())
            ):
                return f"It has lost {', '.join(sorted(lost))}."
            if added := _placeholders(ours) - allowed:
                return f"Nothing fills {', '.join(sorted(added))}."
            if _text(ours).count("$") % 2 != _text(theirs).count("$") % 2:
                return "A formula is not closed."
        return ""


def _text(entry: Any) -> str:
    parts = entry.values() if isinstance(entry, Mapping) else entry if isinstance(entry, list) else [entry]
    return " ".join(" | ".join(map(str, parts)).split())


def _placeholders(entry: Any) -> set[str]:
    return set(re.findall(_PLACEHOLDER, _text(entry))) - {""}


def _checksum(entry: Any) -> str:
    return f"{zlib.crc32(_text(entry).encode()):08x}"
