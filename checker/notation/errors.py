"""Why typed maths is not understood."""

from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.wording import say


class NotationError(UnreadableError):
    """It is put into words only when shown, because most are dropped once another reading fits."""

    def __init__(self, entry: str, /, **values: object) -> None:
        super().__init__(entry)
        self.values = values

    def __str__(self) -> str:
        return say(f"checker/notation.{self.args[0]}", **self.values)


class AmbiguousError(NotationError):
    """Two readings remain, whatever the shape."""
