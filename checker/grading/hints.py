"""What a student is told. A hint teaches the step, and never states its value."""

from collections.abc import Mapping

from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.support.wording import phrasebook, say


def hint(mistake: str | None, family: str) -> str:
    """Without a known mistake, it is a reminder of the step's method."""
    if mistake is None:
        return say(f"steps/{family}.hint")
    own = phrasebook().entry(f"steps/{family}").get("mistakes", {})
    return say(f"steps/{family}.mistakes.{mistake}" if mistake in own else f"checker/mistakes.{mistake}.hint")


def cause(mistake: str) -> str:
    return say(f"checker/mistakes.{mistake}.cause")


def reteach(mistake: str) -> str:
    return say(f"checker/mistakes.{mistake}.reteach")


def lettered_message(verdict: Verdict, letters: Mapping[str, str]) -> str:
    """For a reader who knows the parts by their letters, and has never seen the names of their steps."""
    if not verdict.sources or verdict.is_at_stake or not letters.keys() >= set(verdict.sources):
        return verdict.message
    *others, last = (f"({letter})" for step, letter in letters.items() if step in verdict.sources)
    parts = say("checker/grading.and").join(filter(None, (", ".join(others), last)))
    entry = "follows_from" if verdict.status == "follows" else "left_nothing"
    return say(f"checker/grading.{entry}", parts=parts, count=len(verdict.sources))


def imprecise(decimals: int) -> Verdict:
    return Verdict("imprecise", message=say("checker/grading.imprecise", decimals=decimals))
