"""Whether work answers this key at all, or another week's.

A file shows that by the problems that it holds, or by its sheet code. Without either, only its numbers can.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from statistics import fmean

from pcagen.checker.classroom.key import Key
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.exercise_file.sheet_code import as_printed
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.model import Problem
from pcagen.checker.questions import is_by_hand, question_named
from pcagen.checker.questions.report import Report
from pcagen.checker.support.errors import InputError

# Each student's file, with its reports if it was marked.
Work = Sequence[tuple[Submission, Sequence[Report]]]

# Answers to other problems fit this well by chance: a zero eigenvalue, or one entry of a mean.
_BY_CHANCE = 0.25
# Fewer answers than these say too little about one student, and about a class.
_FEWEST_OF_A_STUDENT = 3
_FEWEST_OF_A_CLASS = 6


def other_code(submission: Submission, key: Key) -> str:
    """The code that the file states, unless it is the key's or the file holds the key's problems."""
    code = _code(submission)
    return "" if code in key.codes or _holds_its_problems(submission, key) else code


def holds_other_problems(submission: Submission, key: Key) -> bool:
    problems = _problems(submission)
    return bool(problems) and not any(map(key.has, problems))


def is_vouched_for(submission: Submission, key: Key) -> bool:
    """Its code or its problems show that it is for this key."""
    stamped = _code(submission) in key.codes and not holds_other_problems(submission, key)
    return stamped or _holds_its_problems(submission, key)


def answers_fit(reports: Sequence[Report]) -> bool:
    """Mostly right numbers outweigh a code, since a student may type into a copy of last week's file."""
    by_problem = [fits for fits in map(_fits, reports) if fits]
    fits = [*chain(*by_problem)]
    # One number can be right by chance, and one problem can be on both sheets.
    return len(fits) > 1 and fmean(fits) > 2 * _BY_CHANCE and min(map(fmean, by_problem)) > _BY_CHANCE


def nothing_fits(reports: Sequence[Report]) -> bool:
    return _no_better_than_chance([fit for report in reports for fit in _fits(report)], _FEWEST_OF_A_STUDENT)


def refuse_another_key(work: Work, key: Key) -> None:
    """Stops if most of a class answered another sheet."""
    unproven = [(one, reports) for one, reports in work if not is_vouched_for(one, key)]
    if 2 * len(unproven) > len(work) and (evidence := _evidence(unproven, len(work), key)):
        remedy = "Give the key of the sheet that was handed out, or add --trust-key if this is it."
        cause = f"This seems to be the key of another sheet, so nobody was marked. {evidence}"
        raise InputError(cause, remedy, str(key.path))


def _evidence(work: Work, everybody: int, key: Key) -> str:
    codes = [code for one, reports in work if not reports and (code := other_code(one, key))]
    if 2 * len(codes) > everybody:
        (code, times), own = Counter(codes).most_common(1)[0], key.code or "none"
        whose = f"{times} of {everybody} files" if everybody > 1 else "the file"
        return f"The sheet code of {whose} is {code}, and the key has {own}."
    # Without a code, one student's file may just be badly done.
    if len(work) == 1:
        return ""
    others = sum(holds_other_problems(one, key) and not answers_fit(reports) for one, reports in work)
    if 2 * others > everybody:
        return f"{others} of {everybody} files hold problems that it lacks."
    ids = _misfits([reports for _, reports in work])
    return f"Hardly any of the class's numbers for problem {', '.join(ids)} fit it." if ids else ""


def _misfits(work: Sequence[Sequence[Report]]) -> list[str]:
    """The problems are judged one by one, since two weeks' sheets may share one from the bank."""
    fits: dict[str, list[float]] = defaultdict(list)
    for report in chain(*work):
        fits[report.exercise.id] += _fits(report)
    if _no_better_than_chance([*chain(*fits.values())], _FEWEST_OF_A_CLASS):
        return [id for id in fits if fits[id]]
    return [id for id in fits if _no_better_than_chance(fits[id], _FEWEST_OF_A_CLASS)]


def _no_better_than_chance(fits: Sequence[float], fewest: int) -> bool:
    return len(fits) >= fewest and fmean(fits) <= _BY_CHANCE


def _fits(report: Report) -> list[float]:
    """How well each telling answer fits. One that follows from an earlier answer says nothing new."""
    numeric = [
        step for step in report.answer if not (question_named(step).can_be_guessed or is_by_hand(step))
    ]
    verdicts = (report.answer[step] for step in [*filter(_is_telling, numeric)] or numeric)
    return [_fit(one) for one in verdicts if one.status not in ("missing", "unreadable", "follows")]


def _is_telling(name: str) -> bool:
    """A direction, a share or a single number is often right for other data too."""
    question = question_named(name)
    return not (
        question.form == "number" or question.is_direction or (question.step and question.step.is_share)
    )


def _fit(verdict: Verdict) -> float:
    """A known mistake counts a little, since other numbers often look like one."""
    if verdict.status == "wrong":
        return 1 / 3 if verdict.mistake else 0
    return 1


def _code(submission: Submission) -> str:
    return as_printed(submission.file.sheet) if submission.file else ""


def _problems(submission: Submission) -> list[Problem]:
    return [one.problem for one in submission.file.exercises if one.problem] if submission.file else []


def _holds_its_problems(submission: Submission, key: Key) -> bool:
    problems = _problems(submission)
    return bool(problems) and all(map(key.has, problems))
