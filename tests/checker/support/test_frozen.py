import pickle
from dataclasses import KW_ONLY, field, replace

import pytest

from pcagen.checker.model import OwnPart
from pcagen.checker.support.frozen import frozen, unique


@frozen
class Point:
    x: int
    y: int = 0
    tags: tuple = field(default_factory=tuple, repr=False)
    note: str = field(default="", compare=False)


@frozen
class Named(Point):
    def __repr__(self):
        return "its own"


@unique
class Token:
    name: str
    _: KW_ONLY
    order: int = 0


def test_instances_are_equal_if_their_class_and_compared_fields_are():
    assert len({Point(1), Point(1, 0, note="other"), Point(1, 2), Point(1, tags=("a",)), Named(1)}) == 4
    assert Point(1) != Named(1) != (1, 0, ())
    assert replace(Point(1), y=2) == Point(1, 2)
    assert pickle.loads(pickle.dumps(OwnPart("Why?"))) == OwnPart("Why?")


def test_a_unique_instance_is_equal_only_to_itself():
    token = Token("a")
    assert len({token, token, Token("a")}) == 2
    with pytest.raises(TypeError):
        Token("a", 1)


def test_it_is_shown_as_a_dataclass_is():
    assert (repr(Point(1)), repr(Named(1))) == ("Point(x=1, y=0, note='')", "its own")
