"""Seeded simulations of how fairly real work is graded. Each gives one case for each student."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count as numbers
from itertools import islice
from random import Random

import product
from by_hand import Student, differs, first_error, is_component, truth
from pencil import norm
from settings import NEAR_A_TENTH, OWN, SETTINGS, exercise_in, options_for, slips_in, student_in
from slips import (
    SMALL_SLIPS,
    STRAY_ENDING,
    SYMMETRIC,
    Slip,
    made_up_matrix,
    nothing_left,
    one_entry,
    remembered_matrix,
)
from styles import EXACT, FOUR_DECIMALS_NEAR_A_TENTH, HONEST, Digits, Style, obedient

EARNING = ("correct", "follows")
_UNCHANGED = "that before the change"


@dataclass
class Case:
    setting: str
    kind: str
    exercise: object
    student: Student
    answer: dict
    # Whether it counts against the grader.
    counted: bool = False
    # What else is tallied, such as `imprecise`.
    remark: str = ""
    # Why it is left out of the row.
    aside: str = ""

    def __post_init__(self):
        self.verdicts = product.verdicts(self.exercise, self.answer)

    def steps(self, *statuses):
        return [step for step, verdict in self.verdicts.items() if verdict.status in statuses]

    @property
    def lost(self):
        return [step for step in self.verdicts if step not in self.steps(*EARNING)]

    def __str__(self):
        """An exercise file, with the verdicts as comments."""
        notes = [f"{self.setting}: {self.kind}", f"routes: {self.student.routes}"]
        notes += [f"{step}: {v.status} {v.mistake or ''} {v.message}" for step, v in self.verdicts.items()]
        comments = "".join(f"# {' '.join(note.split())}\n" for note in notes)
        return comments + product.file_text(self.exercise, self.answer)


def _case(setting, kind, exercise, student, steps=None):
    return Case(setting, kind, exercise, student, student.answer(steps or exercise.marks))


def _truth(setting, exercise):
    return truth(exercise.problem, student_in(setting))


def _careful(exercise, chance):
    """A style that leaves no doubt that a lost mark is the slip's doing."""
    styles = obedient(product.decimals_asked(exercise))
    return styles[chance.choice(("keeps fractions", "rounds only answers", "rounds everything"))]


def _slipping(setting, exercise, style, slip, chance, share=0.0, margin=0.0):
    """A student who makes the slip, and the first asked step that shows it by more than the margins."""
    alike = (exercise.problem, style, chance.randrange(10**9), exercise.marks)
    student = student_in(setting)(*alike, slip, slip.routes)
    if not student.slipped:
        return student, None
    twin = student_in(setting)(*alike, None, slip.routes)
    for step in student.values:
        if step in exercise.marks and step in twin.values and student.texts[step] != twin.texts[step]:
            value, right = student.values[step], twin.values[step]
            if step == "pc1" and exercise.problem.unit and abs(norm(value) - 1) > 0.03:
                return student, step
            if step == "evr" and student.routes["shares"] == "first":
                value, right = value[0], right[0]
            if differs(step, value, right, share, margin):
                return student, step
    return student, None


def one_slip(setting, kind, chance):
    if not (slip := slips_in(setting).get(kind)):
        return None
    exercise = exercise_in(setting, chance)
    student, shown = _slipping(setting, exercise, _careful(exercise, chance), slip, chance)
    if not shown and not (student.slipped and student.stuck):
        return None
    case = _case(setting, kind, exercise, student)
    case.aside = nothing_left(student, _truth(setting, exercise))
    case.counted, case.remark = len(case.lost) > 1, "" if case.lost else "lost nothing"
    return case


def invented_matrix(setting, kind, chance):
    if kind == _UNCHANGED and setting != "P":
        return None
    if setting in OWN:
        exercise, other = exercise_in(setting, chance), exercise_in(setting, chance)
    else:
        options = options_for(setting, chance)
        exercise, other = (product.drawn(setting, chance.randrange(10**9), **options) for _ in range(2))
    if "covariance" not in exercise.marks:
        return None
    right = _truth(setting, exercise).covariance
    if kind == "a classmate's":
        matrix = _truth(setting, other).covariance
    elif kind == _UNCHANGED:
        matrix = _truth(setting, exercise).before
    else:
        matrix = {"a textbook's": remembered_matrix, "made up": made_up_matrix}[kind](len(right), chance)
    if matrix == right or len(matrix) != len(right):
        return None
    student = student_in(setting)(
        exercise.problem,
        _careful(exercise, chance),
        chance.randrange(10**9),
        exercise.marks,
        Slip("covariance", lambda *_: matrix),
        {"correlation": "from C", "singular values": "from λ", "what if": "afresh"},
    )
    case = _case(setting, kind, exercise, student)
    case.counted = bool(case.steps("follows"))
    return case


def small_slip(setting, kind, chance):
    if kind == STRAY_ENDING and setting not in ("F", "own: large"):
        return None
    exercise = exercise_in(setting, chance)
    problem, right = exercise.problem, _truth(setting, exercise)
    asked = [first_error(problem)] if problem.working else exercise.marks
    plain = [step for step in asked if step in right.unrounded and not is_component(step) and step != "evr"]
    if kind == "a sum off by 1":
        plain = [
            step
            for step in plain
            if step in ("covariance", "trace", "cu", "new_centered", "new_scores", "new_error")
        ]
    if not plain:
        return None
    step = chance.choice(plain)
    point = "sums" if (kind, step) == ("a sum off by 1", "covariance") and problem.data else step
    spoil = one_entry(SMALL_SLIPS[kind], mirrored=point in SYMMETRIC)
    value = right.sums if point == "sums" else right.values[step]
    spoilt = next((wrong for _ in range(8) if (wrong := spoil(value, right, chance))), None)
    if not spoilt:
        return None
    slip = Slip(point, lambda *_: spoilt)
    style = chance.choice((EXACT, Style(None, (Digits(max(4, product.decimals_asked(exercise))),))))
    routes = {"zeros": False} if chance.random() < 0.7 else {}
    student = student_in(setting)(problem, style, chance.randrange(10**9), exercise.marks, slip, routes)
    if not student.slipped or not differs(step, student.values[step], right.values[step]):
        return None
    case = _case(setting, kind, exercise, student)
    case.counted = ("correction" if problem.working else step) in case.steps("correct")
    return case


def _honest(setting, kind, exercise, style, chance):
    student = student_in(setting)(exercise.problem, style, chance.randrange(10**9), exercise.marks)
    blank = 0.3 if chance.random() < 0.2 else 0
    return _case(setting, kind, exercise, student, [s for s in exercise.marks if chance.random() >= blank])


def rounding_as_asked(setting, kind, chance):
    exercise = exercise_in(setting, chance)
    case = _honest(setting, kind, exercise, obedient(product.decimals_asked(exercise))[kind], chance)
    case.counted, case.remark = bool(case.lost), "follows" if case.steps("follows") else ""
    return case


def honest_rounding(setting, kind, chance):
    if kind == FOUR_DECIMALS_NEAR_A_TENTH and setting != NEAR_A_TENTH:
        return None
    case = _honest(setting, kind, exercise_in(setting, chance), HONEST[kind], chance)
    case.counted = bool(case.steps("wrong", "unreadable")) or any(v.mistake for v in case.verdicts.values())
    case.remark = "imprecise" if case.steps("imprecise") else ""
    return case


def planted_mistake(setting, kind, chance):
    """It is planted only where it is clearly more than rounding: 2.4% of a direction, or 0.6% of an entry."""
    if not (slip := slips_in(setting).get(kind)):
        return None
    exercise = exercise_in(setting, chance)
    if not set(slip.named_at) & set(exercise.marks):
        return None
    places = product.decimals_asked(exercise)
    margin = (50 if {"eigenvalues", "singular_values"} & set(slip.named_at) else 2) / 10**places
    student, step = _slipping(setting, exercise, Style(None, (Digits(places),)), slip, chance, 0.006, margin)
    if step not in slip.named_at or _is_in_a_tie(setting, exercise, student, step):
        return None
    written = list(student.values)
    case = _case(
        setting,
        kind,
        exercise,
        student,
        [s for s in written[: written.index(step) + 1] if s in exercise.marks],
    )
    verdict = case.verdicts[step]
    case.counted = verdict.status in EARNING
    named = "named" if verdict.mistake == slip.mistake else "rival" if slip.mistake in verdict.rivals else ""
    case.remark = "passed" if case.counted else named or "misnamed"
    return case


def _is_in_a_tie(setting, exercise, student, step):
    """Another direction of a tie is no mistake."""
    return step == "pc1" and _truth(setting, exercise).ties[0][1] and any(student.values[step])


@dataclass(frozen=True)
class Row:
    title: str
    # The largest share of the students that may be counted.
    target: float
    # From a setting, a kind and a random source to a case, or to None where they do not go together.
    attempt: Callable
    kinds: tuple[str, ...]
    settings: tuple[str, ...] = SETTINGS

    def cases(self, count, seed=0, settings=(), kinds=()):
        """The kinds take turns, and so do the settings in which each can occur."""
        settings = [one for one in self.settings if one in (settings or self.settings)]
        kinds = [one for one in self.kinds if one in (kinds or self.kinds)]
        turns = {kind: numbers(at) for at, kind in enumerate(kinds)}
        while count and turns and settings:
            for kind in list(turns)[:count]:
                for turn in islice(turns[kind], 400):
                    chance = Random(f"{seed} {kind} {turn}")
                    if case := self.attempt(settings[turn % len(settings)], kind, chance):
                        count -= 1
                        yield case
                        break
                else:
                    del turns[kind]


def _but(cells):
    return tuple(setting for setting in SETTINGS if setting not in set(cells))


_SLIPS = {kind: slip for setting in SETTINGS for kind, slip in slips_in(setting).items()}
ROWS = {
    "slip": Row(
        "One slip, carried on rightly, costs more than one step",
        0.02,
        one_slip,
        tuple(kind for kind, slip in _SLIPS.items() if not slip.dead_end),
        _but("L"),
    ),
    "invented": Row(
        "An invented or borrowed matrix earns follow-through",
        0.02,
        invented_matrix,
        ("a textbook's", "made up", "a classmate's", _UNCHANGED),
        _but("HLMN"),
    ),
    "small": Row("A small slip passes as rounding", 0.01, small_slip, tuple(SMALL_SLIPS)),
    "sheet": Row("Rounding as the sheet asks loses a mark", 0.002, rounding_as_asked, tuple(obedient(3))),
    "honest": Row("Honest rounding is called wrong", 0.01, honest_rounding, tuple(HONEST)),
    "planted": Row(
        "A known mistake earns marks",
        0,
        planted_mistake,
        tuple(kind for kind, slip in _SLIPS.items() if slip.mistake),
        _but("L"),
    ),
}
