"""What a document has explained so far, so that it explains nothing twice."""

from collections.abc import Callable

from pcagen.templates.environment import Wording
from pcagen.templates.escaping import Markdown


class Explained:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._said: set[str] = set()

    def is_new(self, key: str) -> bool:
        """True the first time only."""
        new = key not in self._said
        self._said.add(key)
        return new

    def explain_from(self, table: str) -> Callable[..., Markdown]:
        """Like `Wording.say_from`, but an entry that has been said before is empty."""
        say = self._wording.say_from(table)
        return lambda key, /, **values: say(key, **values) if self.is_new(f"{table}.{key}") else Markdown()
