"""Is this answer, or this problem, right? docs/library.md describes these names."""

from typing import TYPE_CHECKING

from pcagen.checker.support.errors import InputError as InputError

if TYPE_CHECKING:
    from pcagen.checker.grading.verdict import Verdict as Verdict
    from pcagen.checker.library import CheckReport as CheckReport
    from pcagen.checker.library import check as check
else:
    from pcagen.checker.support.lazy import on_first_use

    # numpy must not be loaded before the commands have set it up, and the browser has no YAML reader.
    _HOMES = {"check": "library", "CheckReport": "library", "Verdict": "grading.verdict"}
    __all__ = ["InputError", *_HOMES]
    __getattr__ = on_first_use(__name__, _HOMES)
