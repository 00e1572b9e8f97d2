"""Marks the steps of one piece of work in order, carrying the writer's own values forward."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from pcagen.checker.analysis import Analysis, Array, floats, unit
from pcagen.checker.grading import diagnosis, leeway, rounding
from pcagen.checker.grading.comparison import Attempt, references
from pcagen.checker.grading.entries import Entry, read_choice, read_entry
from pcagen.checker.grading.hints import hint
from pcagen.checker.grading.rounding import Reading
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.steps import Step
from pcagen.checker.steps.work import Work, truth

_MORE_DIGITS = f"This is too roughly rounded to tell. Give the exact value, or {rounding.DECIMALS} decimals."
_ROUNDED_TOO_EARLY = "Rounding has carried this too far. Keep more digits, here and in the steps before."


@dataclass(frozen=True)
class _Match:
    # The wrong steps that the value follows from: none, if it is right.
    sources: tuple[str, ...] = ()
    # It is rightly worked from fair roundings, but too far from the truth to count.
    drifted: bool = False


class Marker:
    def __init__(self, analysis: Analysis, claims: bool = False) -> None:
        self.analysis = analysis
        self.claims = claims
        self.truth = truth(analysis)
        self.right: dict[str, Array] = {}
        # Wrong values from which follow-through may start.
        self.wrong: dict[str, Array] = {}
        self.components: list[Reading] = []

    def mark(self, step: Step, text: str) -> Verdict:
        if step.choices:
            return self.mark_choice(step, read_choice(text, step.options(self.analysis.problem)))
        entry = read_entry(step, text, self.analysis, self.claims)
        return replace(self.mark_entry(entry), entry=entry)

    def mark_choice(self, step: Step, choice: str) -> Verdict:
        options = step.options(self.analysis.problem)
        if choice == options[int(self.truth[step.name])]:
            return Verdict("correct", entry=choice)
        work = Work(self.analysis, self.right | self.wrong)
        if self.wrong and choice == options[int(work[step.name])] and (sources := self.sources(work)):
            return replace(self.follows(sources), entry=choice)
        return Verdict("wrong", message=hint(None, step.family), entry=choice)

    def mark_entry(self, entry: Entry) -> Verdict:
        step = entry.step
        attempt = Attempt(
            step, entry.reading("claim" if self.claims else "answer"), self.analysis, entry.positions
        )
        if not entry.fits:
            return diagnosis.wrong_size(attempt, Work(self.analysis, self.right | self.wrong))
        if step.test == "component" and not attempt.reading.values.any():
            return Verdict("wrong", "zero-vector", hint("zero-vector", step.family))
        match = self.match(attempt)
        if match and not match.drifted:
            return self.mark_matching(entry, attempt, match.sources)
        if self.claims and leeway.fits_unrounded_givens(attempt):
            return self.mark_matching(entry, attempt, ())
        if match and not self.claims:
            return Verdict("imprecise", message=_ROUNDED_TOO_EARLY)
        finding = diagnosis.diagnose(attempt, self.bases(attempt))
        # A short entry that a mistake explains to the last digit is that mistake, and no rough rounding.
        is_a_mistake = finding.replayed and attempt.reading.values.size > 1
        if not is_a_mistake and self.passes_coarsely(entry, attempt):
            self.keep(attempt, self.wrong)
            return Verdict("imprecise", message=_MORE_DIGITS)
        # Two features have one correlation, so a right covariance is what shows that the work is their own.
        is_own_correlation = step.name == "correlation" and "covariance" in self.right
        if finding.may_be_followed or (finding.verdict.mistake and is_own_correlation):
            self.keep(attempt, self.wrong)
        return finding.verdict

    def mark_matching(self, entry: Entry, attempt: Attempt, sources: tuple[str, ...]) -> Verdict:
        flaw = self.flaw(attempt)
        self.keep(attempt, self.wrong if sources or flaw else self.right)
        if not flaw:
            return self.follows(sources) if sources else Verdict("correct")
        # (0.7, 0.7) has the right direction, and may be a rough unit vector.
        if entry.step.test == "component" and not self.flaw(
            replace(attempt, reading=entry.reading("coarse"))
        ):
            return Verdict("imprecise", message=_MORE_DIGITS)
        return Verdict("wrong", flaw, hint(flaw, entry.step.family))

    def match(self, attempt: Attempt, unit_length: bool = False) -> _Match | None:
        step, works = attempt.step, self.works(attempt)
        true_work = next(works)
        if attempt.matches(true_work.derive(step), true_work, unit_length):
            return _Match(drifted=not self.claims and leeway.is_lost_in_rounding(attempt, true_work))
        drifted = None
        for work in works:
            if not any(attempt.matches(other, work, unit_length) for other in references(step, work)):
                continue
            if sources := self.sources(work):
                if step.test != "component" or not self.is_trivial(step, attempt.reading.values):
                    return _Match(sources)
            # k is decided exactly, so a rounded share cannot make another k right.
            elif step.test != "exact":
                if not leeway.has_drifted(attempt, true_work):
                    return _Match()
                drifted = _Match(drifted=True)
        return drifted

    def passes_coarsely(self, entry: Entry, attempt: Attempt) -> bool:
        if self.claims or entry.step.test == "exact":
            return False
        coarse = entry.reading("coarse")
        is_short = entry.step.test == "component" or (coarse.slack > attempt.reading.slack).any()
        return bool(is_short and self.match(replace(attempt, reading=coarse)))

    def is_trivial(self, step: Step, value: Array) -> bool:
        # A tie has axis vectors among its right answers.
        is_free = step.test == "component" and len(self.truth.derive(step).T) > 1
        return not is_free and leeway.is_trivial(step, value, self.truth[step.name])

    def works(self, attempt: Attempt) -> Iterator[Work]:
        """Where references come from: the truth, the writer's right values, then the wrong ones too."""
        places = attempt.reading.places
        choices = self.free_choices(attempt)
        yield Work(self.analysis, choices) if choices else self.truth
        if self.right:
            yield from self.exact_and_rounded(choices | self.right, places)
        if places is not None:
            yield Work(self.analysis, choices, places)
        if self.wrong:
            yield from self.exact_and_rounded(choices | self.right | self.wrong, places)

    def exact_and_rounded(self, own: dict[str, Array], places: int | None) -> Iterator[Work]:
        return (Work(self.analysis, own, rounded_to) for rounded_to in dict.fromkeys((None, places)))

    def bases(self, attempt: Attempt) -> list[Work]:
        """Where a mistake may have started from."""
        choices = self.free_choices(attempt)
        own = choices | self.right | self.wrong
        start = Work(self.analysis, choices) if choices else self.truth
        return [start, Work(self.analysis, own)] if len(own) > len(choices) else [start]

    def free_choices(self, attempt: Attempt) -> dict[str, Array]:
        """Under a tie, scores go with the writer's own PC1 or, failing that, with the best fitting one."""
        if attempt.step.name != "scores" or not self.analysis.is_tied(0):
            return {}
        if "pc1" in self.right:
            return {"pc1": self.right["pc1"]}
        basis = self.truth.eigenspace(0)
        scores = attempt.reading.values
        fitted = basis @ np.linalg.lstsq(self.analysis.points[: len(scores)] @ basis, scores)[0]
        return {"pc1": unit(fitted) if fitted.any() else basis[:, 0]}

    def sources(self, work: Work) -> tuple[str, ...]:
        return tuple(
            name for name, value in self.wrong.items() if name in work.used and work.own[name] is value
        )

    def follows(self, sources: tuple[str, ...]) -> Verdict:
        message = f"Rightly worked from your own {' and '.join(sources)}."
        return Verdict("follows", message=message, sources=sources)

    def flaw(self, attempt: Attempt) -> str | None:
        """What can still be wrong with a value that matches its reference."""
        step, reading = attempt.step, attempt.reading
        if step.name == "new_score" and "scores" in self.right:
            turn = float(self.right["scores"] @ self.truth["scores"])
            flipped = turn * reading.values * self.truth["new_score"] < 0
            return "sign-slip" if flipped and not attempt.matches(floats(0)) else None
        if step.test != "component":
            return None
        if not self.claims and step.name != "raw_pc1" and self.analysis.is_tied(step.rank):
            if not all(rounding.perpendicular(reading, earlier) for earlier in self.components):
                return "not-orthogonal"
            if self.match(attempt) == _Match():
                self.components.append(reading)
        if self.analysis.problem.unit and not self.match(attempt, unit_length=True):
            return "not-normalized"
        return None

    def keep(self, attempt: Attempt, values: dict[str, Array]) -> None:
        step, value = attempt.step, attempt.reading.values
        full = self.truth[step.name]
        if step.test == "any order" and attempt.positions is None:
            value = np.sort(value)[::-1]
        if value.shape != full.shape:
            if step.name != "eigenvalues":
                return
            value, leading = full.copy(), value
            value[list(attempt.positions or range(len(leading)))] = leading
        if values is self.right or not self.is_trivial(step, value):
            values[step.name] = floats(value)
