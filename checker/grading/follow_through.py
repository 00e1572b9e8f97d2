"""What one writer has put down so far, and which of their wrong values later steps may follow from."""

from collections.abc import Iterable, Iterator
from typing import Literal

import numpy as np

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.comparing.reading import DECIMALS, FEWEST_DECIMALS, Reading
from pcagen.checker.grading.replays import supposing
from pcagen.checker.grading.tolerance import Values
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.steps import Step
from pcagen.checker.steps.step import Earlier
from pcagen.checker.steps.work import Quantity, Work, Written, fixed, truth
from pcagen.checker.support.wording import say

# Why nothing is earned from a value: no slip links it to the data, or it leaves nothing to work out.
Bar = Literal["foreign", "trivial"]


class Trail:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.written: dict[Quantity, Written] = {}
        # Each is one guess at values that the writer had and did not show.
        self._suspected: list[Values] = []
        self._bars: dict[str, Bar] = {}
        # The steps that are off only through rounding.
        self.rough: set[str] = set()
        # The steps that were rightly worked and written in decimals. A calculator may have kept more digits.
        self._shortened: set[Quantity] = set()
        # The true values of the steps that were right to their last place. No earlier rounding passes them.
        self.settled: dict[Quantity, Written] = {}

    @property
    def right(self) -> Values:
        return {step: value for step, value in self.written.items() if not value.source}

    def mistaken(self) -> Iterator[Values]:
        """The writer's own values, alone and with each guess, once anything has gone wrong."""
        return self._with_each_guess(self.written)

    def starts(self) -> Iterator[Values]:
        """What a later step may follow from: the values as written, and then as a calculator kept them."""
        yield from self.mistaken()
        if self._shortened:
            kept = {step: value for step, value in self.written.items() if step not in self._shortened}
            yield from self._with_each_guess(kept)

    def _with_each_guess(self, written: Values) -> Iterator[Values]:
        if any(value.source for value in written.values()):
            yield written
        for suspected in self._suspected:
            yield supposing(written, suspected, self.analysis)

    def is_rounded_away(self, step: Step) -> bool:
        """Rounding has left nothing to work this step from, as when it made the eigenvalues equal."""
        earlier = (one.name for one in step.ancestors(self.analysis.problem))
        return any(name in self.rough and self._bars.get(name) == "trivial" for name in earlier)

    def add_right(self, step: Step, reading: Reading) -> None:
        if (value := self._whole(step, reading)) is None:
            return
        # It cannot be worked out again if it was a free choice, or if it left an earlier slip behind.
        if reading.places and not (
            any(self.mistaken()) or (step.is_direction and self.analysis.is_tied(step.rank))
        ):
            self._shortened.add(step)
        self.written[step] = Written(fixed(value))

    def settle(self, step: Step, reading: Reading, true: Array) -> None:
        """A component or its scores may have another sign or length than the true one."""
        if reading.values.shape == true.shape and not (step.is_direction or step.any_sign):
            doubt = np.full(true.shape, 10.0 ** -max(reading.places or 0, DECIMALS) / 2)
            self.settled[step] = Written(fixed(true), doubt=doubt, is_true=True)

    def add_followed(self, step: Step, reading: Reading, bar: Bar | None) -> None:
        self.add_wrong(step, reading, bar)
        if reading.places and step.name not in self._bars:
            self._shortened.add(step)

    def add_wrong(self, step: Step, reading: Reading, bar: Bar | None = None) -> None:
        value = self._whole(step, reading)
        if value is None:
            return
        doubt = _doubt(reading) if value.shape == reading.values.shape else 0.0
        self.written[step] = Written(fixed(value), step.name, doubt)
        earlier = (self._bars.get(one.name) for one in step.ancestors(self.analysis.problem))
        bar = bar or (
            "foreign" if "foreign" in earlier else "trivial" if self._is_trivial(step, value) else None
        )
        if bar:
            self._bars[step.name] = bar

    def suspect(self, step: Step, guesses: Iterable[Earlier]) -> None:
        """Later steps may follow from the slip that showed in `step`."""
        for guess in guesses:
            self._suspected.append({one: Written(value[..., :1], step.name) for one, value in guess.items()})

    def suspect_use(self, step: Step, reading: Reading, use: Quantity) -> None:
        """Later steps may take what was typed for `step` as this quantity."""
        self._suspected.append({use: Written(fixed(reading.values), step.name, _doubt(reading))})

    def judged(self, step: Step, value: Array, sources: frozenset[str]) -> tuple[Verdict, Bar | None]:
        """The verdict on a value that is rightly worked from these wrong steps."""
        names = tuple(step.name for step in self.written if step.name in sources) or tuple(sorted(sources))
        bars = {self._bars.get(name) for name in names}
        listed = say("checker/grading.and").join(names)
        if "foreign" in bars:
            return Verdict(
                "wrong", message=say("checker/grading.foreign"), sources=names, is_at_stake=True
            ), "foreign"
        if "trivial" in bars or self._is_trivial(step, value):
            return Verdict(
                "wrong", message=say("checker/grading.trivial", steps=listed), sources=names
            ), "trivial"
        return Verdict("follows", message=say("checker/grading.follows", steps=listed), sources=names), None

    def _is_trivial(self, step: Step, value: Array) -> bool:
        true = truth(self.analysis)
        right = true.value(step)
        if step.eigenspace and (space := step.eigenspace(true)).shape[1] > 1:
            # A tie may have an axis among its right answers, so the nearest of them counts.
            right = space @ (space.T @ value)
        return bool(step.is_trivial(value, right))

    def _whole(self, step: Step, reading: Reading) -> Array | None:
        """A value that stops early is completed from the work so far. A list of samples cannot be."""
        value = reading.values
        if step.any_order and reading.positions is None:
            value = np.sort(value)[::-1]
        if value.shape == step.shape(self.analysis):
            return value
        if step.form == "rows":
            return None
        whole = Work(self.analysis, self.written).value(step).copy()
        whole[..., list(reading.positions or range(value.shape[-1]))] = value
        return whole


def _doubt(reading: Reading) -> Array | float:
    """They may have carried on with more digits than they wrote."""
    if reading.places is None:
        return 0.0
    return np.full(reading.values.shape, 10.0 ** -max(reading.places, FEWEST_DECIMALS) / 2)
