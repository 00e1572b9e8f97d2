"""Checks a teacher's folder of templates, since a misspelt name would otherwise be ignored in silence."""

import posixpath
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from pcagen.templates.errors import BrokenTemplateError

BUILT_IN = Path(__file__).parent

# Hidden files, backups, notes, pictures, fonts and languages are never meant to replace a template.
_NO_TEMPLATE = (
    r"(?i)^languages/|(^|/)([.#]|__|~\$|readme|licen[cs]e|ofl\.txt|thumbs\.db|desktop\.ini)"
    r"|(~|\.(bak|orig|swp|tmp|py|png|jpe?g|gif|webp|pdf|(?<!plot\.)svg|[ot]t[fc]|woff2?))$"
)
# Braces after a command, a bracket, ^ or _ are LaTeX's own.
_PLACEHOLDER = r"(?:\\[a-zA-Z]+|[_^])(?:\{\w+\})+|(?<!\})(\{[^\W\d]\w*\})"


def overriding_files(folder: Path) -> list[str]:
    """The names of the files that replace a built-in one. Any other must be used by one of them."""
    names, known = _templates_in(folder), _templates_in(BUILT_IN)
    used = [name for name in names if name in known]
    # The list grows as it is walked, because an included file can include another.
    for user in used:
        text = "" if user.endswith(".yaml") else (folder / user).read_text("utf-8", "replace")
        quoted = re.findall(r"""(?=["']([^"'\n]+)["'])""", text)
        # Typst finds a file beside the one that imports it, and jinja2 can compute a name in a folder.
        paths = {
            posixpath.normpath(f"{at}/{path}").lstrip("/") for path in quoted for at in ("", user + "/..")
        }
        folders = tuple(path for path in quoted if path.endswith("/"))
        used += [one for one in names if one not in used and (one in paths or one.startswith(folders))]
    for name in names:
        if name not in used:
            elsewhere = [other for other in known if Path(other).name == Path(name).name]
            remedy = _nearest(name, elsewhere or known, 0 if elsewhere else 0.6)
            cause = "This file replaces no built-in template, and none of yours includes it."
            raise BrokenTemplateError(cause, remedy or f"Name it as in {BUILT_IN}.", str(folder / name))
    if not used:
        raise BrokenTemplateError("It holds no template.", f"Copy one from {BUILT_IN}.", str(folder))
    for name in used:
        if name.startswith("classroom/") and name in known and _is_edited(folder, name):
            cause = "Only pcacheck uses this template, and it takes none of yours."
            raise BrokenTemplateError(cause, "Remove it.", str(folder / name))
    return [name for name in names if name in known]


def _is_edited(folder: Path, name: str) -> bool:
    """A copy of the whole built-in folder is a fair start."""
    return (folder / name).read_bytes().split() != (BUILT_IN / name).read_bytes().split()


def _templates_in(folder: Path) -> list[str]:
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return sorted(name for name in names if not re.search(_NO_TEMPLATE, name))


def _nearest(name: str, known: Collection[str], likeness: float = 0.6) -> str:
    from difflib import get_close_matches

    return "".join(f"Did you mean '{one}'?" for one in get_close_matches(name, known, 1, likeness))


def check_table(built_in: Any, override: Any, path: Path, symbols: Collection[str], key: str = "") -> None:
    """Refuses an entry or a placeholder that the built-in table lacks. `symbols` may stand anywhere."""
    if not isinstance(override, type(built_in)):
        wanted = {"dict": "`name: value` lines", "list": "a list", "str": "one text"}[type(built_in).__name__]
        subject = f"The entry '{key}'" if key else "The file"
        raise BrokenTemplateError(f"{subject} must hold {wanted}.", f"See {BUILT_IN}.", str(path))
    if isinstance(override, dict):
        if built_in.keys() == {"one", "other"}:
            built_in = dict.fromkeys(built_in, " ".join(("{count}", *built_in.values())))
        for name, value in override.items():
            entry = f"{key}.{name}".removeprefix(".")
            if name not in built_in:
                remedy = _nearest(name, built_in) or f"Choose from: {', '.join(built_in)}."
                raise BrokenTemplateError(f"The built-in table has no entry '{entry}'.", remedy, str(path))
            check_table(built_in[name], value, path, symbols, entry)
    elif path.name != "symbols.yaml":
        supplied = dict.fromkeys(re.findall(r"\{[^\W\d]\w*\}", str(built_in)))
        for name in re.findall(_PLACEHOLDER, str(override)):
            if name and name not in (*supplied, *symbols):
                remedy = f"It can use {', '.join(supplied)}." if supplied else "It takes no placeholder."
                raise BrokenTemplateError(f"Nothing fills {name} in the entry '{key}'.", remedy, str(path))
