"""The YAML tables of wording, with a language and then a teacher's overrides laid over them."""

import os
from pathlib import Path
from typing import Any

import yaml

from pcagen.templates.errors import BrokenTemplateError
from pcagen.templates.overrides import BUILT_IN as BUILT_IN
from pcagen.templates.overrides import check_table, overriding_files
from pcagen.templates.phrases import ENGLISH

# It converts nothing, so 0.50 keeps its zero. Not every PyYAML comes with the C parser.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# The sentences of these folders are Markdown, in which `{sym_mean}` stands for a symbol.
_WITH_SYMBOLS = ("sheet/", "solution/", "steps/", "choices/", "concepts/", "lms/")
# These list the words that a student may type. English is read in every language.
_TYPED = ("checker/choices.yaml", "checker/typed_words.yaml")
# The tables concepts/… lie in the problem bank, where each text stands beside its answer.
CONCEPTS = BUILT_IN.parent / "problem_bank" / "concepts"
# This variable names a folder of a teacher's own languages, each in a folder named by its code.
OWN_LANGUAGES = "PCAGEN_LANGUAGES"


def languages() -> dict[str, Path]:
    """The folder of each language but English, by its code. A teacher's takes the place of a built-in one."""
    homes = (BUILT_IN / "languages", *map(Path, filter(None, [os.environ.get(OWN_LANGUAGES)])))
    return {path.parent.name: path.parent for home in homes for path in sorted(home.glob("*/language.yaml"))}


def path_in_a_language(name: str) -> str:
    return f"problem_bank/{name}" if name.startswith("concepts/") else name


def english_file(name: str) -> Path:
    path = path_in_a_language(name)
    return (BUILT_IN.parent if path.startswith("problem_bank/") else BUILT_IN) / path


class Tables:
    def __init__(self, overrides: Path | None = None, language: str = ENGLISH) -> None:
        self._translations = None if language == ENGLISH else languages()[language]
        self._read: dict[str, dict[str, Any]] = {}
        # Overrides are read at once, so that a fault shows even in a table that this run does not use.
        if overrides:
            for name in overriding_files(overrides):
                if name.endswith(".yaml"):
                    self._override(name, overrides / name)

    def table(self, name: str) -> dict[str, Any]:
        if name not in self._read:
            self._read[name] = self._translated(name, _load(english_file(name)))
        return self._read[name]

    def _translated(self, name: str, english: dict[str, Any]) -> Any:
        path = self._translations and self._translations / path_in_a_language(name)
        if not (path and path.is_file()):
            return english
        table = _laid_over(english, load_table(path))
        return {key: f"{table[key]}, {english[key]}" for key in english} if name in _TYPED else table

    def _override(self, name: str, path: Path) -> None:
        """An override need only hold the entries that it changes."""
        table, override = self.table(name), load_table(path) or {}
        symbols = self.table("symbols.yaml")["default"]
        # A preset lists only some symbols, but may change any.
        entries = dict.fromkeys(table, symbols) if name == "symbols.yaml" else table
        if name == "step_names.yaml":
            entries = {one.stem: "" for one in BUILT_IN.glob("steps/*.yaml")}
        placeholders = [f"{{sym_{one}}}" for one in symbols if name.startswith(_WITH_SYMBOLS)]
        check_table(entries, override, path, placeholders)
        self._read[name] = _merged(table, override)


def _load(path: Path) -> Any:
    return yaml.load(path.read_bytes(), LOADER)


def load_table(path: Path) -> Any:
    try:
        return _load(path)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else str(path)
        remedy = "Put a sentence in double quotes if it starts with a bracket or has ': ' in it."
        reason = getattr(error, "problem", str(error))
        raise BrokenTemplateError(f"This template cannot be used: {reason}.", remedy, place) from error


def _laid_over(english: Any, own: Any) -> Any:
    """What a translation lacks, or has in a form that English no longer has, stays English."""
    if isinstance(english, dict) and isinstance(own, dict):
        return {name: _laid_over(entry, own.get(name)) for name, entry in english.items()}
    return own if type(own) is type(english) else english


def _merged(built_in: Any, override: object) -> Any:
    if not isinstance(override, dict):
        return override
    return built_in | {name: _merged(built_in.get(name), value) for name, value in override.items()}
