"""What Moodle and Canvas call the columns and rows of the tables that they export."""

import re
from collections.abc import Sequence

from pcagen.checker.support.tables import heading

MOODLE_ID, MOODLE_NAME, MOODLE_STATUS = "identifier", "fullname", "status"
MOODLE_GRADE, MOODLE_MAXIMUM = "Grade", "maximumgrade"
CANVAS_ID, CANVAS_SECTION = "id", "section"
CANVAS_MAXIMUM, CANVAS_TEST_STUDENT = "Points Possible", "Student, Test"

_PARTICIPANT = re.compile(r"([^0-9]+)([0-9]{1,18})")


def participant(cell: str) -> tuple[str, str]:
    """The word and the number of a Moodle worksheet's "Participant 7", in any language."""
    found = _PARTICIPANT.fullmatch(cell.strip())
    return (found[1].strip(), found[2]) if found else ("", "")


def moodle_name_column(rows: Sequence[Sequence[str]]) -> int | None:
    """Moodle translates the headings, but the names come second. If it hides them, the status does."""
    headings = [heading(cell) for cell in rows[0]]
    if MOODLE_NAME in headings:
        return headings.index(MOODLE_NAME)
    cells = [row[1] for row in rows[1:]]
    return 1 if headings[1] != MOODLE_STATUS and 2 * len(set(cells)) > len(cells) else None
