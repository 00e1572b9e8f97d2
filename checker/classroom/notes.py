"""What is noted about a student's submission. The wording is in templates/classroom/words.yaml."""

from collections.abc import Mapping
from dataclasses import field

from pcagen.checker.support.frozen import frozen

# These need no decision from the teacher. Every other kind goes on the list for a human look.
_FOR_THE_RECORD = (
    "late",
    "resubmitted",
    "combined",
    "other-code",
    "passed-over",
    "other-files",
    "lms-status",
    "anonymous",
    "regraded",
)
# With one of these, the answers seem to be to other problems than the student's own.
NOT_THEIR_OWN = ("other-sheet", "nothing-fits")


@frozen
class Note:
    kind: str
    details: Mapping[str, str] = field(default_factory=dict)

    @property
    def needs_a_look(self) -> bool:
        return self.kind not in _FOR_THE_RECORD


def note(kind: str, /, **details: str) -> Note:
    return Note(kind, details)
