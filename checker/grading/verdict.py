"""What is said of one step."""

from dataclasses import dataclass
from typing import Literal

from pcagen.checker.grading.entries import Entry

# "ungraded": its problem is broken. "readable": its problem is withheld.
Status = Literal["correct", "follows", "imprecise", "wrong", "missing", "unreadable", "ungraded", "readable"]


@dataclass(frozen=True)
class Verdict:
    status: Status
    mistake: str | None = None
    message: str = ""
    # What the typed text was taken to mean.
    entry: Entry | str | None = None
    # For "follows": the writer's own wrong steps that it was worked from.
    sources: tuple[str, ...] = ()
    # Other mistakes that fit as well.
    rivals: tuple[str, ...] = ()
