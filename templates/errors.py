"""The error for a teacher's template that cannot be used."""

from pathlib import Path


class BrokenTemplateError(Exception):
    """A teacher's template cannot be used. It has the fields of the checker's InputError."""

    def __init__(self, cause: str, remedy: str = "", place: str = "") -> None:
        super().__init__(cause, remedy, place)
        self.cause = cause
        self.remedy = remedy
        self.place = place

    @classmethod
    def unusable(cls, reason: str, place: str) -> "BrokenTemplateError":
        remedy = f"Compare it with the built-in one in {Path(__file__).parent}, or remove it."
        return cls(f"This template cannot be used: {reason.rstrip('.')}.", remedy, place)
