"""The library raises one kind of error for whatever a user can put right."""

from collections.abc import Iterator
from contextlib import contextmanager

from pcagen.checker.support.errors import InputError, disk_error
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
