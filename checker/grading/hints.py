"""What a student is told. A hint teaches the step, and never states its value."""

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


def imprecise(decimals: int) -> Verdict:
    return Verdict("imprecise", message=say("checker/grading.imprecise", decimals=decimals))
