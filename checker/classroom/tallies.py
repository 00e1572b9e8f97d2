"""How the class did. Steps and mistakes are counted as the checker judged them, before any regrade."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from pcagen.checker.classroom.marking import Result
from pcagen.checker.classroom.notes import NOT_THEIR_OWN
from pcagen.checker.support.frozen import frozen

_MOST_BARS = 14
_BAR_WIDTHS = (1, 2, 3, 4, 5, 10, 20, 25, 50, 100, 200, 500, 1000)
# How each status is counted in a step's bar.
_OUTCOMES = {"imprecise": "doubtful", "unreadable": "doubtful"}


@frozen
class Bar:
    low: int
    # Scores below this are in the bar. The last bar also holds full marks.
    high: int
    count: int


@dataclass
class StepTally:
    outcomes: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)


@dataclass
class ProblemTally:
    cell: str
    steps: dict[str, StepTally] = field(default_factory=dict)
    earned: Fraction = Fraction(0)
    worth: Fraction = Fraction(0)


@dataclass
class MistakeTally:
    # By id, in the order of the class.
    students: dict[str, Result] = field(default_factory=dict)
    steps: Counter[str] = field(default_factory=Counter)


def on_their_own_sheet(results: Sequence[Result]) -> list[Result]:
    """Answers to other problems match a mistake only by chance, and say nothing about what to reteach."""
    return [
        one for one in results if one.reports and all(note.kind not in NOT_THEIR_OWN for note in one.notes)
    ]


def histogram(scores: Sequence[Fraction], most: Fraction) -> list[Bar]:
    width = next((one for one in _BAR_WIDTHS if most <= one * _MOST_BARS), ceil(most / _MOST_BARS))
    last = max(0, ceil(most / width) - (width > 1))
    counts = Counter(min(score // width, last) for score in scores)
    return [Bar(index * width, (index + 1) * width, counts[index]) for index in range(last + 1)]


def by_problem(results: Sequence[Result]) -> dict[str, ProblemTally]:
    problems: dict[str, ProblemTally] = {}
    for result in results:
        for report in result.reports:
            id = report.exercise.id
            tally = problems.setdefault(id, ProblemTally(report.exercise.cell))
            tally.earned += result.so_far[id, ""]
            tally.worth += report.exercise.worth - sum(
                result.waiting.get((id, one), 0) for one in report.answer
            )
            for name, verdict in report.answer.items():
                if result.needs_a_person(report, name):
                    continue
                step = tally.steps.get(name) or tally.steps.setdefault(name, StepTally())
                step.outcomes[_OUTCOMES.get(verdict.status, verdict.status)] += 1
                if verdict.mistake:
                    step.mistakes[verdict.mistake] += 1
    return problems


def by_mistake(results: Sequence[Result]) -> dict[str, MistakeTally]:
    """Those that most students made come first."""
    mistakes: dict[str, MistakeTally] = defaultdict(MistakeTally)
    for result in results:
        for report in result.reports:
            for step, verdict in report.answer.items():
                if verdict.mistake:
                    mistakes[verdict.mistake].students[result.person.id] = result
                    mistakes[verdict.mistake].steps[step] += 1
    return dict(sorted(mistakes.items(), key=lambda item: (-len(item[1].students), item[0])))
