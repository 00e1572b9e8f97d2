"""How the checker finds the right option of a multiple choice. Each rule is listed in multiple_choice.py."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import Choice


class Rule(NamedTuple):
    name: str
    # Whether one option is right. It must be so for exactly one, or else the choice cannot be asked.
    # A LookupError or a ValueError says that the choice, as typed, does not fit the problem.
    holds: Callable[[Analysis, Choice, str], object]
    needs_numbers: bool = True


def digest(*texts: str) -> str:
    # It loads OpenSSL, which most runs can do without.
    from hashlib import sha256

    return sha256("\n".join(texts).encode()).hexdigest()[:8]


def _seal(choice: Choice, option: str) -> str:
    return digest(choice.rule, *choice.about, *choice.options, option)


def sealed(choice: Choice, right: str) -> Choice:
    """This is for an answer that no givens prove. A seal hides it from the eye, but not from a search."""
    return replace(choice, seal=_seal(choice, right))


def fits_seal(analysis: Analysis, choice: Choice, option: str) -> bool:
    return choice.seal == _seal(choice, option)


CONCEPT = Rule("concept", fits_seal, needs_numbers=False)
RULES = (CONCEPT,)
