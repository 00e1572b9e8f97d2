"""How an option is declared, and how its value is read from a command, a mapping, a plan file or a key."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, fields
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from pcagen.checker.support import limits
from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.names import canonical, truth_of

# What a plan can make. Each product's command takes the options that name it.
SHEET, QUIZ, PAGE, SOLUTION = ("sheet",), ("quiz",), ("practice page",), ("solution",)
DRAWN = SHEET + QUIZ + PAGE


class Stated(NamedTuple):
    """A value, with the place that an error about it names."""

    value: Any
    place: str


def placed(value: object, place: str) -> Stated:
    return value if isinstance(value, Stated) else Stated(value, place)


class Option(NamedTuple):
    read: Callable[..., Any]
    default: Any
    metavar: str | None
    help: str
    products: tuple[str, ...]
    # A key records it, so that a reprint and a late student's sheet look like the first.
    kept: bool


def option(
    read: Callable[..., Any],
    default: Any,
    metavar: str | None,
    help: str,
    products: tuple[str, ...] = DRAWN,
    kept: bool = False,
) -> Any:
    """Declares a dataclass field that is also a key of plans and an option of commands."""
    metadata = {"option": Option(read, default, metavar, help, products, kept)}
    if isinstance(default, dict):
        return field(default_factory=dict, metadata=metadata)
    return field(default=default, metadata=metadata)


def options_of(declaring: type) -> dict[str, Option]:
    return {one.name: one.metadata["option"] for one in fields(declaring) if one.metadata}


def spelling(name: str) -> str:
    """The fields `decimal_comma` and `from_` are typed as `decimal-comma` and `from`."""
    return name.rstrip("_").replace("_", "-")


def text(value: object) -> str:
    if isinstance(value, bool | list | tuple | set | Mapping):
        raise InputError(f"{quoted(str(value))} is not one word, number or text.", "Give one.")
    return str(value)


def lines(value: object) -> str:
    """A text, or a list with an item for each of its lines."""
    return "\n".join(map(text, value)) if isinstance(value, list | tuple) else text(value)


def language(value: object) -> str:
    # It loads the YAML reader, which --help does without.
    from pcagen.checker.exercise_file.language import known_language

    return known_language(text(value).strip())


def flag(value: object) -> bool:
    if (truth := truth_of(str(value))) is None:
        raise InputError(f"{quoted(str(value))} is neither true nor false.", "Write one of the two.")
    return truth


@frozen
class Whole:
    least: int | None = None
    most: int | None = None

    def __call__(self, value: object) -> int:
        try:
            number = int(text(value))
        except ValueError:
            raise InputError(f"{quoted(str(value))} is not a whole number.", "Give one.") from None
        if self.least is not None and not self.least <= number <= (self.most or number):
            remedy = f"Give {self.least} to {self.most:,}." if self.most else f"Give {self.least} or more."
            raise InputError(f"{number} is out of range.", remedy)
        return number


@frozen
class OneOf:
    words: Sequence[str]

    def __call__(self, value: object) -> str:
        if (word := text(value).lower()) not in self.words:
            raise InputError(f"{quoted(word)} is not among the choices.", suggestion(word, self.words))
        return word


def _items(value: object, separator: str) -> tuple[str, ...]:
    """The items of a list, or the pieces of one text."""
    pieces = map(text, value) if isinstance(value, list | tuple) else re.split(separator, text(value))
    return tuple(piece for piece in pieces if piece.strip())


def names(value: object) -> tuple[str, ...]:
    return _items(value, r"[,;\s]+")


def headings(value: object) -> tuple[str, ...]:
    return tuple(map(str.strip, _items(value, ",")))


def spans(value: object) -> tuple[range, ...]:
    """Row numbers such as 2-9,11."""
    chosen = []
    for item in headings(value):
        found = re.fullmatch(r"([1-9][0-9]{0,6})(?: ?[-–:] ?([0-9]{1,7}))?", item)
        if not found or int(found[2] or found[1]) < int(found[1]):
            raise InputError(f"{quoted(item)} is not a row or a span of rows.", "Write it like 2-9,11.")
        chosen.append(range(int(found[1]), int(found[2] or found[1]) + 1))
    return tuple(chosen)


def formats(value: object) -> tuple[str, ...]:
    from pcagen.generator.formats import check

    chosen = tuple(dict.fromkeys(map(str.lower, names(value))))
    for format in chosen:
        check(format)
    return chosen


def path(value: object, base: Path) -> Path:
    """In a plan or a notebook, no shell has turned ~ into the home folder."""
    typed = Path(text(value))
    return typed.expanduser() if typed.parts[:1] == ("~",) else base / typed


def paths(value: object, base: Path) -> tuple[Path, ...]:
    return tuple(path(name, base) for name in _items(value, "\n"))


def folder(value: object, base: Path) -> Path:
    if not (found := path(value, base)).is_dir():
        raise InputError(f"There is no folder {quoted(str(found), 200)}.", "Check its name.")
    return found


def parts(value: object) -> dict[str, Fraction]:
    """Reads `{pc1: 3}`, `[{pc1: 3}, evr]` or `pc1:3,evr`. A part without marks is worth one."""
    from pcagen.checker.questions import by_hand, question_named

    asked: dict[str, Fraction] = {}
    for item in _asked(value):
        name, _, marks = item.partition(":")
        if name.isdecimal():
            raise InputError(f"{quoted(name)} is not a part.", "Write marks with a point, as in pc1:1.5.")
        name, marks = question_named(canonical(name)).name, marks or "1"
        if by_hand.NAME.fullmatch(name):
            raise InputError(f"'{name}' is a part of your own.", "Give its marks under 'extra'.")
        if name in asked:
            raise InputError(f"'{name}' is asked twice.", "Keep one.")
        if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,2})?", marks) or Fraction(marks) > limits.MARKS:
            remedy = f"Give a number from 0 to {limits.MARKS}, as in {name}:2."
            raise InputError(f"{quoted(marks)} is not a number of marks.", remedy)
        asked[name] = Fraction(marks)
    return asked


def _asked(value: object) -> list[str]:
    if isinstance(value, Mapping):
        return [f"{name}:{text(marks)}" for name, marks in value.items()]
    if isinstance(value, list | tuple):
        return [part for item in value for part in _asked(item)]
    return [*names(re.sub(r"\s*[:=]\s*", ":", text(value)))]


def as_typed(value: object) -> str:
    """The text that reads back as this value, from any folder."""
    from pcagen.checker.exercise_file.writer import number_text

    if isinstance(value, Mapping):
        return ",".join(f"{name}:{number_text(marks, 0)}" for name, marks in value.items())
    if isinstance(value, tuple):
        return ("\n" if isinstance(value[0], Path) else ",").join(map(as_typed, value))
    return str(value.resolve() if isinstance(value, Path) else value)
