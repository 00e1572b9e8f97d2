"""Explains a wrong value by a known mistake or by one slip, in words that are true of what was written."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from pcagen.checker.comparing.comparers import Mask
from pcagen.checker.grading.attempt import Attempt
from pcagen.checker.grading.hints import cause, hint
from pcagen.checker.grading.replays import Outcome, mistakes_of, replayed
from pcagen.checker.grading.tolerance import Bases, Values, true_reference
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.steps.mistakes import BY_LIKELIHOOD
from pcagen.checker.steps.step import Earlier
from pcagen.checker.steps.work import Work, Written, fixed, truth
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import say

# So many guesses of one kind are kept, the nearest first.
_MOST_SUSPECTS = 12


@frozen
class Finding:
    verdict: Verdict
    # Each is a guess at the earlier values that the writer had, and did not show.
    suspects: Sequence[Earlier] = ()
    # A known mistake gives this value to its last digit, which says more than any rough rounding.
    is_exact: bool = False
    # So does one slip in the data, which says more than a bound on rough rounding.
    is_traced: bool = False


def diagnose(attempt: Attempt, bases: Bases) -> Finding:
    step = attempt.step
    fitting, is_exact = _fitting_mistakes(attempt, bases)
    slips = list(_fitting_slips(attempt, bases.own))
    names = list(dict.fromkeys(outcome.name for outcome in fitting))
    if attempt.reading.positions and _is_only_mislabelled(attempt):
        names = ["wrong-component"]
    if names:
        sentences = [hint(names[0], step.family)]
        if names[0] == "sign-slip" and not step.is_direction and (where := _slipped_entry(attempt, bases)):
            sentences.append(say(f"checker/grading.look_at.{where[0]}", **where[1]))
        sentences += [say("checker/grading.rival", cause=cause(name)) for name in names[1:]]
        verdict = Verdict("wrong", names[0], " ".join(sentences), rivals=tuple(names[1:]))
    elif where := _slipped_entry(attempt, bases):
        message = say(f"checker/grading.all_but.{where[0]}", **where[1])
        verdict = Verdict("wrong", "entry-slip", f"{message} {hint(None, step.family)}")
    elif slips and step.ties_work_to_data:
        verdict = Verdict("wrong", "entry-slip", say("checker/grading.earlier_slip"))
    else:
        verdict = Verdict("wrong", message=hint(None, step.family))
    suspects = [*filter(None, (_left_unseen(attempt, outcome) for outcome in fitting)), *slips]
    return Finding(verdict, suspects, is_exact, bool(slips and step.ties_work_to_data))


def is_known_mistake(attempt: Attempt, bases: Bases) -> bool:
    """Whether one gives the value to its last digit."""
    return _fitting_mistakes(attempt, bases)[1]


def _left_unseen(attempt: Attempt, outcome: Outcome) -> Earlier:
    """A list that passes in any order may stop early, or be in an order that only the mistake explains."""
    value = outcome.reference.value
    if outcome.earlier or not attempt.step.any_order:
        return outcome.earlier
    is_plain = attempt.reading.values.shape == value.shape and (np.diff(value) <= 0).all()
    return {} if is_plain else {attempt.step: fixed(value)}


def _fitting_mistakes(attempt: Attempt, bases: Bases) -> tuple[list[Outcome], bool]:
    """The likeliest is first. They come with whether any fits without rounding on the way."""
    step, analysis = attempt.step, attempt.analysis
    works = [Work(analysis, written) if written else truth(analysis) for written in bases]
    mistakes, tried = mistakes_of(step, analysis), []
    exact: list[Outcome] = []
    for work in works:
        # Replays are slow, and their own right values say little more than the true ones.
        for origin, mistake in mistakes if work.has_slipped or not exact else ():
            outcomes = list(replayed(step, origin, mistake, work))
            exact += _matching(attempt, outcomes)
            tried.append((origin, mistake, work, outcomes))
    found = list(exact)
    for origin, mistake, work, outcomes in tried:
        # A mistake that needs no rounding is the better explanation.
        if not exact and any(attempt.is_near(one.reference) for one in outcomes) and attempt.fair:
            rounded = attempt.tolerance.work(work.written, attempt.fair, {})
            found += _matching(attempt, replayed(step, origin, mistake, rounded))
        fits = mistake.fit(work, attempt.reading.values) if origin is step else ()
        found += _matching(attempt, (Outcome(mistake.name, step.reference(one), {}) for one in fits))
    return sorted(found, key=lambda one: BY_LIKELIHOOD.index(one.name)), bool(exact)


def _matching(attempt: Attempt, outcomes: Iterable[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if attempt.matches(outcome.reference)]


def _fitting_slips(attempt: Attempt, written: Values) -> Iterator[Earlier]:
    """All guesses of one kind are worked at once, as trials. The nearest are then tried rounded."""
    step, analysis = attempt.step, attempt.analysis
    if attempt.reading.values.shape != step.shape(analysis) and not step.is_share:
        return
    work = Work(analysis, written)
    for guesses in step.slips(work, attempt.reading.values):
        count = max(values.shape[-1] for values in guesses.values())
        guessed = work.having({quantity: Written(values) for quantity, values in guesses.items()})
        results = (
            [trials for trials, _ in guessed.by_each_route(step) if trials.shape[-1] == count]
            if count
            else []
        )
        if not results:
            continue
        distances = np.min(
            [step.comparer.apart(attempt.reading.values, trials) for trials in results], axis=0
        )
        for index in np.argsort(distances)[:_MOST_SUSPECTS]:
            references = [step.reference(trials[..., index : index + 1]) for trials in results]
            if not any(map(attempt.is_near, references)):
                break
            guess = {quantity: values[..., index : index + 1] for quantity, values in guesses.items()}
            supposed = {**written, **{quantity: Written(value) for quantity, value in guess.items()}}
            if any(map(attempt.matches, references)) or any(attempt.explained(supposed, attempt.fair)):
                yield guess


def _is_only_mislabelled(attempt: Attempt) -> bool:
    unlabelled = replace(attempt, reading=replace(attempt.reading, positions=None))
    return attempt.step.any_order and unlabelled.matches(true_reference(attempt.step, attempt.analysis))


def _slipped_entry(attempt: Attempt, bases: Bases) -> tuple[str, dict[str, int]] | None:
    """The one wrong entry, or symmetric pair: the name of its sentence, and its place."""
    wrong = _fewest_wrong_entries(attempt, bases) if attempt.reading.values.size > 1 else None
    if wrong is None:
        return None
    places = (np.argwhere(wrong) + 1).tolist()
    is_pair = attempt.step.form == "square" and len(places) == 2 and places[0] == places[1][::-1]
    if not (len(places) == 1 or is_pair):
        return None
    if wrong.ndim == 1:
        return "entry", {"number": places[0][0]}
    return "pair" if is_pair else "cell", {"row": places[0][0], "column": places[0][1]}


def _fewest_wrong_entries(attempt: Attempt, bases: Bases) -> Mask | None:
    found = []
    for way in chain(*(attempt.tolerance.ways(attempt.step, base, attempt.fair) for base in bases)):
        if (wrong := attempt.step.comparer.wrong_entries(attempt.reading, way.reference)) is not None:
            found.append(wrong)
            if wrong.sum() < 2:
                break
    return min(found, key=np.sum, default=None)


def wrong_layout(attempt: Attempt, written: Values) -> Verdict:
    """Nothing can be said of such a value, unless it is what swapping rows and columns gives."""
    step, analysis, typed = attempt.step, attempt.analysis, attempt.reading.values
    for mistake in step.mistakes:
        for outcome in replayed(step, step, mistake, Work(analysis, written)):
            if outcome.reference.value.shape == typed.shape and attempt.matches(outcome.reference):
                return Verdict("wrong", mistake.name, hint(mistake.name, step.family))
    sentences = [_size("needs", step.shape(analysis)), _size("this_is", typed.shape)]
    sentences += [say("checker/grading.include_zeros")] * step.any_order
    return Verdict("wrong" if attempt.is_claim else "unreadable", message=" ".join(sentences))


def _size(sentence: str, shape: tuple[int, ...]) -> str:
    if len(shape) == 2:
        return say(f"checker/grading.{sentence}.matrix", rows=shape[0], columns=shape[1])
    return say(f"checker/grading.{sentence}.list", count=shape[0] if shape else 1)
