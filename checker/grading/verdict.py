"""What is said of one step."""

from dataclasses import field
from typing import Literal

from pcagen.checker.grading.entries import Entry
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import phrasebook

# "ungraded": its problem is broken. "readable": its problem is withheld. "waiting": a person marks it.
Status = Literal[
    "correct", "follows", "imprecise", "wrong", "missing", "unreadable", "ungraded", "readable", "waiting"
]


@frozen
class Verdict:
    status: Status
    mistake: str | None = None
    message: str = ""
    # What the typed text was taken to mean.
    entry: Entry | str | None = field(default=None, repr=False)
    # The writer's own wrong steps that it was rightly worked from.
    sources: tuple[str, ...] = ()
    # Other mistakes that fit as well.
    rivals: tuple[str, ...] = ()
    # It is rightly worked from a matrix that is borrowed or has two slips. Only a person can tell which.
    is_at_stake: bool = False

    @property
    def doubt(self) -> str:
        """Why a teacher should look at it, if they should."""
        return (
            "at-stake"
            if self.is_at_stake
            else self.status
            if self.status in ("unreadable", "imprecise")
            else ""
        )

    @property
    def reading(self) -> str:
        """The entry as it was understood, in the language that is being spoken."""
        return phrasebook().answer(self.entry) if isinstance(self.entry, str) else str(self.entry or "")
