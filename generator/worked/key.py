"""The key: the engine's answers, once the checker has agreed with them."""

from dataclasses import replace

from pcagen.checker.model import Exercise
from pcagen.checker.questions import is_by_hand
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError, quoted
from pcagen.generator.engine import Solution, Value, digits, solve
from pcagen.generator.engine.numbers import Number, readable
from pcagen.generator.worked.records import record_of


class WrongKeyError(InputError):
    """The engine and the checker disagree. No key is better than a doubtful one."""


def keyed(exercise: Exercise) -> Exercise:
    """The exercise with the right answer to each of its parts."""
    solution = solve(exercise.givens)
    decimals = digits.given_in_decimals(exercise.givens)
    answer = {
        step: typed(record_of(step).value(solution), decimals, _places(solution, step))
        for step in exercise.parts
        if not is_by_hand(step)
    }
    result = replace(exercise, answer=answer)
    report = grade(result, solution.analysis)
    if report.broken or not report.all_correct:
        refused = [
            step for step, verdict in report.answer.items() if verdict.status not in ("correct", "waiting")
        ]
        raise WrongKeyError(
            f"There is no key, because the checker does not confirm {', '.join(refused) or 'the problem'}.",
            "Leave those parts out with --ask, and please report the problem.",
            f"problem {quoted(exercise.id)}",
        )
    return result


def _places(solution: Solution, step: str) -> int:
    """Tied columns are tested against each other, so the rounding of one entry counts against the rest."""
    ranks = range(solution.problem.dimension)
    is_open = record_of(step).spans_ties and any(map(solution.analysis.is_tied, ranks))
    return digits.MOST_PLACES * (2 if is_open else 1)


def typed(value: Value, decimals: bool = False, places: int = digits.MOST_PLACES) -> str:
    """Writes a value as plain YAML. All its entries are exact, or else all are decimals."""
    exact = all(digits.stays_exact(entry, decimals) or readable(entry) for entry in _entries(value))

    def text(part: Value) -> str:
        if isinstance(part, tuple):
            return f"[{', '.join(map(text, part))}]"
        return part if isinstance(part, str) else digits.typed(part, decimals, exact, places)

    return text(value)


def _entries(value: Value) -> list[Number]:
    if isinstance(value, tuple):
        return [entry for part in value for entry in _entries(part)]
    return [] if isinstance(value, str) else [value]
