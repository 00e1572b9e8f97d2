"""Random choices that are the same on every machine."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises a stable sequence only from `random()`, so every choice is made from it."""

    def __init__(self, *seed: object) -> None:
        self.fraction = Random("/".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + self.below(high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def sign(self) -> int:
        return self.pick((1, -1))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())


def fresh_seed() -> int:
    return secrets.randbelow(10**9)
