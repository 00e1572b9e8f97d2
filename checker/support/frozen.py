"""`@frozen` makes a dataclass that mypy keeps frozen, at a quarter of the cost of `dataclass(frozen=True)`.

That compiles six methods for each class as a command starts, and guards each field of each new instance.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Class) -> Class:
    """Instances are equal if their fields are."""
    values = attrgetter(*(one.name for one in fields(unique(cls)) if one.compare))

    def is_equal(self: object, other: object) -> Any:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    return _given(cls, __eq__=is_equal, __hash__=lambda self: hash(values(self)))


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def unique(cls: Class) -> Class:
    """It is frozen too, but an instance is equal only to itself."""
    dataclass(eq=False, repr=False)(cls)
    return _given(cls, __repr__=_shown)


def _given(cls: Class, **methods: Callable[..., object]) -> Class:
    """A method that the class itself defines is kept."""
    for name in methods.keys() - vars(cls).keys():
        setattr(cls, name, methods[name])
    return cls


def _shown(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
