"""What the library's functions share: one kind of error, and the look that a plan asks for."""

from collections.abc import Iterator
from contextlib import contextmanager

from pcagen.checker.support.errors import InputError, disk_error
from pcagen.generator.formats.document import Page
from pcagen.generator.plans.plan import Plan
from pcagen.templates.errors import BrokenTemplateError


@contextmanager
def input_errors() -> Iterator[None]:
    """Whatever the user can put right leaves as an InputError, so that a caller needs one `except`."""
    try:
        yield
    except BrokenTemplateError as error:
        raise InputError(error.cause, error.remedy, error.place) from error
    except OSError as error:
        raise disk_error(error) from error


def page_of(plan: Plan) -> Page:
    return Page(plan.title, plan.course, plan.date, paper=plan.paper, compact=plan.compact)
