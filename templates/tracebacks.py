"""Finds what is wrong with a teacher's template, and on which line."""

import traceback
from pathlib import Path

import jinja2


def reason_for(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no template '{error.name}'"
    if isinstance(error, UnicodeDecodeError):
        return "it is not saved as UTF-8"
    return str(error.message if isinstance(error, jinja2.TemplateError) else error)


def place_of(error: Exception, overrides: Path, name: str) -> str:
    """The innermost line of an override on the way to the error. jinja2 puts templates in tracebacks."""
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        path = Path(frame.f_code.co_filename)
        if path.is_relative_to(overrides) and path.suffix != ".py":
            # In a macro called from Python, the line is still that of the compiled code.
            template = frame.f_globals.get("__jinja_template__")
            return f"{path}, line {template.get_corresponding_lineno(line) if template else line}"
    return str(overrides / name if (overrides / name).is_file() else overrides)
