"""The YAML tables of wording, with a teacher's overrides laid over them."""

from pathlib import Path
from typing import Any

import yaml

from pcagen.templates.errors import BrokenTemplateError

BUILT_IN = Path(__file__).parent
# It converts nothing, so 0.50 keeps its zero. Not every PyYAML comes with the C parser.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Tables:
    def __init__(self, overrides: Path | None = None) -> None:
        self._overrides = overrides
        self._read: dict[str, dict[str, Any]] = {}

    def table(self, name: str) -> dict[str, Any]:
        """An override need only hold the entries that it changes."""
        if name not in self._read:
            table = _load(BUILT_IN / name)
            if self._overrides and (path := self._overrides / name).is_file():
                table = _merged(table, _load_override(path), path)
            self._read[name] = table
        return self._read[name]


def _load(path: Path) -> Any:
    return yaml.load(path.read_bytes(), LOADER)


def _load_override(path: Path) -> Any:
    try:
        return _load(path)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else str(path)
        raise BrokenTemplateError.unusable(getattr(error, "problem", str(error)), place) from error


def _merged(built_in: Any, override: object, path: Path, key: str = "") -> Any:
    if not isinstance(override, type(built_in)):
        wanted = "`name: value` lines" if isinstance(built_in, dict) else "one text"
        subject = f"The entry '{key}'" if key else "The file"
        raise BrokenTemplateError(f"{subject} must hold {wanted}.", f"See {BUILT_IN}.", str(path))
    if not isinstance(override, dict):
        return override
    return built_in | {
        name: _merged(built_in.get(name, ""), value, path, name) for name, value in override.items()
    }
