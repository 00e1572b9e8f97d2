"""Finds the errors in the working that a find-the-error problem shows."""

from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.marker import mark_all


def errors_in(analysis: Analysis) -> list[tuple[str, str | None]]:
    """Each wrong step in order, with its known mistake."""
    verdicts = analysis.remembered("working", lambda: mark_all(analysis, dict(analysis.problem.working)))
    return [(name, verdict.mistake) for name, verdict in verdicts.items() if verdict.status == "wrong"]


def first_error(analysis: Analysis) -> tuple[str, str | None]:
    return errors_in(analysis)[0]
