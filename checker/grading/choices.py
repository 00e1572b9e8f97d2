"""A typed choice, read as one of a question's options."""

import re
from functools import lru_cache

from pcagen.checker.notation.own_words import in_english, unaccented
from pcagen.checker.steps import STEPS, find_step
from pcagen.checker.support.errors import UnreadableError, quoted
from pcagen.checker.support.names import canonical
from pcagen.checker.support.wording import phrasebook, say
from pcagen.templates.phrases import Phrasebook

_WORDS = "checker/choices"
# The first point of an abbreviation ends nothing, or "n.a." would say no.
_BREAK = re.compile(r"[,;:!()=→–—]| - |(?<!\b[^\W\d])\.|\.(?! ?[^\W\d](?:\.|\Z))")


def read_choice(text: str, options: tuple[str, ...]) -> str:
    """The option named, alone or ahead of a reason that does not take it back."""
    meanings = _meanings(options, phrasebook())
    # Punctuation may fall inside one phrase, as in "both (unchanged)".
    if whole := meanings.get(_spelt(text)):
        return whole
    first, *later = [clause for clause in map(_spelt, _BREAK.split(text)) if clause] or [""]
    first = _after("lead_in", first)
    named = max((word for word in meanings if _begins(first, word)), key=len, default=None)
    if named:
        option, added = meanings[named], first[len(named) + 1 :]
        rest = "_".join(filter(None, (added, *later)))
        # A second guess takes it back, as in "a, c, d" and "no, actually yes". "Both" may list what it means.
        guesses = {meanings.get(_after("lead_in", _after("hedge", clause))) for clause in later} - {option}
        is_hedged = bool(guesses) and None not in guesses and option != "both"
        is_taken_back = is_hedged or meanings.get(rest, option) != option or _withdraws(rest, option)
        # Such an option only names a thing, and any clause may deny it, as in "direction (unchanged)".
        is_a_subject = "both" in options and option not in ("both", "neither")
        said = rest if is_a_subject else added
        if (meanings.get(said) == option or _leaves_it_standing(said)) and not is_taken_back:
            return option
    offered = ", ".join(phrasebook().choice_words(options).values())
    raise UnreadableError(say("checker/grading.not_a_choice", text=quoted(text), options=offered))


@lru_cache(maxsize=64)
def _meanings(options: tuple[str, ...], phrases: Phrasebook) -> dict[str, str]:
    """Each spelling with its option. What a sheet prints beside an option names it too."""
    known = [option for option in options if option in phrases.entry(_WORDS)]
    meanings = {word: option for option in known for word in _spellings(option)}
    for family in (step.family for step in STEPS.values() if step.choices == options):
        meanings |= {_spelt(say(f"steps/{family}.options.{option}")): option for option in options}
    for step in filter(None, map(find_step, options)):
        meanings[_spelt(say(f"steps/{step.family}.title", number=step.rank + 1))] = step.name
    return meanings | {option: option for option in options}


def _after(entry: str, clause: str) -> str:
    """A clause without the longest of the entry's words that opens it."""
    openings = (f"{word}_" for word in _spellings(entry) if clause.startswith(f"{word}_"))
    return clause.removeprefix(max(openings, key=len, default=""))


def _spelt(text: str) -> str:
    return canonical(re.sub(r"\W+", " ", unaccented(text)))


def _spellings(entry: str) -> list[str]:
    return [_spelt(word) for word in phrasebook().words(f"{_WORDS}.{entry}")]


def _begins(text: str, word: str) -> bool:
    return f"{text}_".startswith(f"{word}_")


def _leaves_it_standing(added: str) -> bool:
    """Other words in the same breath can turn it round, as in "no idea" and "PC1 stays"."""
    if not added or any(_begins(added, word) for word in _spellings("because")):
        return True
    padding = (word for word in _spellings("padding") if _begins(added, word))
    return any(_leaves_it_standing(added[len(word) + 1 :]) for word in padding)


def _withdraws(rest: str, option: str) -> bool:
    words = in_english(" ".join(["", *rest.split("_")])).split()
    has_reason = any(_begins(rest, word) for word in _spellings("because"))
    is_denied = words == ["not"] or rest in _spellings("no") or (option == "yes" and "not" in words[-2:])
    is_negative = option in ("no", "false", "neither")
    return words[:1] in (["or"], ["and"], ["then"]) or (is_denied and not has_reason and not is_negative)


def before_reason(text: str) -> str:
    """What stands before a word such as "because", or else the whole text. "As well" adds an answer."""
    words = "|".join(re.escape(unaccented(word)) for word in phrasebook().words(f"{_WORDS}.because"))
    value, *reason = re.split(rf"(?i)(?<=[\s(])(?:{words})\b(?! well)", unaccented(text), maxsplit=1)
    return value.rstrip(" \n,;(") if reason else text
