"""Make a problem and show how it is solved. docs/library.md describes these names."""

from typing import TYPE_CHECKING

from pcagen.checker.support.errors import BrokenProblemError as BrokenProblemError
from pcagen.checker.support.errors import InputError as InputError

if TYPE_CHECKING:
    from pcagen.generator.library.practice import make_practice as make_practice
    from pcagen.generator.library.quiz import make_quiz as make_quiz
    from pcagen.generator.library.sheet import make_sheet as make_sheet
    from pcagen.generator.library.solution import solve as solve
    from pcagen.generator.plans.plan import Plan as Plan
else:
    from pcagen.checker.support.lazy import on_first_use

    # Each is imported on first use, so that `pcagen --help` loads neither sympy nor jinja2.
    _HOMES = {
        "make_practice": "library.practice",
        "make_quiz": "library.quiz",
        "make_sheet": "library.sheet",
        "solve": "library.solution",
        "Plan": "plans.plan",
    }
    __all__ = ["BrokenProblemError", "InputError", *_HOMES]
    __getattr__ = on_first_use(__name__, _HOMES)
