"""Reads the `change` of a problem."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from pcagen.checker.changes import KINDS, Change
from pcagen.checker.exercise_file.tree import Node
from pcagen.checker.model import Matrix, Vector
from pcagen.checker.support import limits
from pcagen.checker.support.errors import quoted

# The givens that may stand beside a change.
COMPANIONS = {"covariance", "change", "text", "unit", "threshold", "candidate", "direction", "choices"}

_IS_SOUND: dict[str, Callable[[Vector], object]] = {
    "rotate": lambda by: by[0] ** 2 + by[1] ** 2 == 1,
    "repeat": lambda by: by[0] in range(2, 101),
    "scale_all": all,
    "scale_one": all,
    "shift": lambda by: True,
}


def read_change(node: Node, before: Matrix, read_vector: Callable[[Node, str, int], Vector]) -> Change:
    entries = node.entries("block", name="change")
    kind = entries["kind"].text("kind") if "kind" in entries else ""
    if kind not in KINDS:
        raise node.error("unknown_change", text=quoted(kind), kinds=", ".join(KINDS))
    if entries.keys() != {"kind", *KINDS[kind]}:
        raise node.error("change_entries", kind=kind, names=", ".join(("kind", *KINDS[kind])))
    values: dict[str, Any] = {}
    for name in KINDS[kind]:
        entry = entries[name]
        if name == "by":
            values[name] = read_vector(entry, name, 2 if kind in ("shift", "rotate") else 1)
            is_sound = _IS_SOUND[kind](values[name])
        elif name == "divisor":
            values[name] = entry.text(name)
            is_sound = values[name] in ("n-1", "n")
        else:
            number: Fraction = read_vector(entry, name, 1)[0]
            values[name] = int(number)
            is_sound = number in ((1, 2) if name == "feature" else range(2, limits.ROWS + 1))
        if not is_sound:
            raise entry.error(f"bad_change.{kind if name == 'by' else name}", limit=f"{limits.ROWS:,}")
    return Change(kind, before, **values)
