"""`@frozen` makes a frozen dataclass in a quarter of the time, which every command pays as it starts.

`dataclass(frozen=True)` compiles six methods for each class. Here it compiles `__init__` alone.
"""

from collections.abc import Callable
from dataclasses import FrozenInstanceError, dataclass, field, fields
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
    return _given(cls, __repr__=_shown, __setattr__=_set_once, __delattr__=_refuse)


def _given(cls: Class, **methods: Callable[..., object]) -> Class:
    """A method that the class itself defines is kept."""
    for name in methods.keys() - vars(cls).keys():
        setattr(cls, name, methods[name])
    return cls


def _shown(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _set_once(self: Any, name: str, value: object) -> None:
    known = self.__dict__
    if name in known or name not in self.__dataclass_fields__:
        _refuse(self, name)
    known[name] = value


def _refuse(self: object, name: str) -> None:
    raise FrozenInstanceError(f"cannot change {name!r} of a {type(self).__name__}")
