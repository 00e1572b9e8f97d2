"""A class that hands in its work through Moodle or Canvas, with planted mistakes and damaged files.

The answers, and the marks that they should get, come from numpy and the oracle, never from the checker.
For a benchmark:  python tests/simulated_class.py FOLDER SIZE [moodle|canvas]
"""

import csv
import random
import re
import sys
import zipfile
from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import numpy as np
from oracle import Oracle

from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import ExerciseFile
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.selection import Selection
from pcagen.generator.sheets.answer_file import blank_answers
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording

MORNING, EVENING = (2027, 3, 1, 9, 0, 0), (2027, 3, 1, 20, 0, 0)
EASY_DATA = tuple((Fraction(size), Fraction(size)) for size in (100, 200, 300))
# Names are made of these, so that each LMS has something to mangle.
FAMILY_NAMES = ("Student", "Étudiant", "O'Learner", "Pupil-Scholar", "van der Class", "学生")
TROUBLES = (
    *("missing", "pdf", "garbage", "layout", "edited", "deleted", "claims", "copied", "disguised"),
    *("twice", "late", "scan", "utf16"),
)


@dataclass
class Student:
    id: str
    given: str
    family: str
    account: int
    # What the marking should find. No score is not a score of zero.
    score: float | None = None
    status: str = "marked"
    flags: set = field(default_factory=set)
    mistakes: Counter = field(default_factory=Counter)
    # (name, bytes, time), oldest first.
    files: list = field(default_factory=list)

    @property
    def name(self):
        return f"{self.given} {self.family}"


@dataclass
class SimulatedClass:
    key: Path
    submissions: Path
    gradebook: Path
    students: list
    max_score: float


def decimals(value):
    return str((np.round(value, 4) + 0.0).tolist())


def right_answers(problem):
    oracle = Oracle(problem)
    values = {
        "mean": oracle.mean,
        "covariance": oracle.covariance,
        "eigenvalues": oracle.values,
        "pc1": oracle.axes[0],
        "pc2": oracle.axes[1],
        "scores": oracle.points @ oracle.axes[0],
        "evr": oracle.values[0] / oracle.values.sum(),
    }
    return {"forecast": oracle.trend, "unique": "yes"} | {step: decimals(one) for step, one in values.items()}


def slips(problem):
    """Each way to go wrong in this problem: {step: (what is typed, the mistake's name or the status)}."""
    oracle = Oracle(problem)
    rows, pc1, pc2 = len(oracle.data), oracle.axes[0], oracle.axes[1]
    share, deviations = oracle.values[0] / oracle.values.sum(), np.sqrt(oracle.values)
    yield {
        "covariance": (decimals(oracle.covariance * (rows - 1) / rows), "wrong-divisor"),
        "eigenvalues": (decimals(oracle.values * (rows - 1) / rows), "follows"),
    }
    yield {"pc1": (decimals(pc2), "wrong-component"), "pc2": (decimals(pc1), "follows")}
    yield {"pc2": ("[0, 0]", "zero-vector")}
    yield {
        "pc1": (decimals(3 * pc1), "correct"),
        "scores": (decimals(oracle.points @ pc1 * 3), "not-normalized"),
    }
    yield {"mean": (decimals(oracle.mean + np.array([37.123, 0])), "entry-slip")}
    yield {"scores": ("", "missing"), "evr": ("", "missing")}
    yield {"eigenvalues": ("see my paper", "unreadable")}
    yield {"unique": ("no", "wrong")}
    if abs(oracle.mean @ pc1) > 1:
        yield {"scores": (decimals(oracle.data @ pc1), "not-centered")}
    if oracle.values[1] > 1e-9:
        yield {"evr": (decimals(deviations[0] / deviations.sum()), "sigma-for-lambda")}
    if share < 0.94 and 0.015 < abs(share - round(share, 1)) < 0.045:
        yield {"evr": (f"{share:.1f}", "imprecise")}


def work(student, sheet, chance, follow_credit):
    """The student's answers by exercise. Sets the score and the mistakes that they deserve."""
    student.score, answers = 0.0, {}
    for exercise in sheet:
        slip = chance.choice(list(slips(exercise.problem))) if chance.random() < 0.6 else {}
        answers[exercise.id] = right_answers(exercise.problem) | {step: slip[step][0] for step in slip}
        for step, marks in exercise.marks.items():
            outcome = slip[step][1] if step in slip else "correct"
            student.score += float(marks) * {"correct": 1, "follows": follow_credit}.get(outcome, 0)
            if outcome in ("unreadable", "imprecise"):
                student.flags.add(f"{outcome}-step")
            elif "-" in outcome:
                student.mistakes[outcome] += 1
    return answers


@cache
def wording():
    return Wording()


_BLANKS = {}


def typed_in(sheet, answers, student="", name="", graded=False):
    """The blank answer file that was handed out, filled in as in an editor."""
    lines, id = [], None
    # The same class hands in through each LMS, and a blank file is slow to make.
    which = (repr(sheet), student, name, graded)
    if which not in _BLANKS:
        _BLANKS[which] = blank_answers(sheet, wording(), student, name, graded)
    for line in _BLANKS[which].splitlines():
        if line.startswith("  - id: "):
            id = line.removeprefix("  - id: ")
        step = re.fullmatch(r" {6}(\w+):", line)
        lines.append(f"{line} {answers[id].get(step[1], '')}" if step else line)
    return "\n".join(lines) + "\n"


def hand_in(student, sheet, classmate, chance, follow_credit, trouble):
    """`classmate` is (student, sheet). With a `trouble` the arithmetic is right, so that it alone shows."""
    right = {one.id: right_answers(one.problem) for one in sheet}
    answers = right if trouble else work(student, sheet, chance, follow_credit)
    if trouble:
        student.score = float(sum(sum(one.marks.values()) for one in sheet))
    text = typed_in(sheet, answers, student.id, student.name)
    if trouble in ("edited", "deleted", "claims", "copied", "disguised"):
        text = tampered(student, sheet, classmate, right, trouble)
    student.files = [("answer.yaml", text.encode("utf-16" if trouble == "utf16" else "utf-8"), EVENING)]
    damaged = {
        "pdf": ("answer.pdf", b"%PDF-1.7\n" + chance.randbytes(300)),
        "garbage": ("answer.yaml", b"\x80\x81" + chance.randbytes(300)),
        "layout": ("answer.yaml", text.replace("exercises:", "exercises: [").encode()),
    }
    if trouble == "missing":
        student.files, student.score, student.status = [], None, "missing"
    elif trouble in damaged:
        student.files, student.score, student.status = [(*damaged[trouble], EVENING)], None, "unreadable"
        student.flags.add("unreadable-file")
    elif trouble == "twice":
        draft = typed_in(sheet, {id: {"unique": "no"} for id in right}, student.id, student.name)
        student.files.insert(0, ("draft.yaml", draft.encode(), MORNING))
        student.flags.add("resubmitted")
    elif trouble == "scan":
        student.files.append(("working.pdf", b"%PDF-1.7\n", EVENING))
        student.flags.add("other-files")
    elif trouble == "late":
        student.flags.add("late")


def tampered(student, sheet, classmate, right, trouble):
    if trouble == "claims":
        text = typed_in(sheet, right, student.id, student.name)
        text = re.sub(r"marks: \{.*\}", "marks: {mean: 100}", text)
        return text.replace("    answer:", "    claims:\n      trace: -1\n    answer:")
    if trouble == "deleted":
        student.score -= float(sum(one.marks["scores"] for one in sheet))
        text = re.sub(r"(?m)^ +scores:.*\n", "", typed_in(sheet, right, student.id, student.name))
        return re.sub(r" scores: \d+,", "", text)
    # The first problem is swapped for one that is far from any drawn problem, and solved rightly.
    easy = replace(sheet[0], problem=replace(sheet[0].problem, data=EASY_DATA))
    other, theirs = classmate
    swapped = (
        [easy, *sheet[1:]]
        if trouble == "edited"
        else [theirs[0], *sheet[1:]]
        if trouble == "disguised"
        else theirs
    )
    answers = {}
    for own, used in zip(sheet, swapped, strict=True):
        answers[own.id] = right[own.id] if own is used else foreign_answers(own, used, student)
    student.flags |= {"edited": {"edited-problem"}, "disguised": {"other-sheet"}}.get(
        trouble, {"other-sheet", "other-name"}
    )
    signer = other if trouble == "copied" else student
    return typed_in(swapped, answers, signer.id, signer.name)


def foreign_answers(own, used, student):
    """Only the two choices are answered, since other numbers can match a mistake or the truth by chance."""
    true, given = right_answers(own.problem), right_answers(used.problem)
    answers = {step: given[step] for step in ("forecast", "unique")}
    student.score -= float(sum(marks for step, marks in own.marks.items() if answers.get(step) != true[step]))
    return answers


@cache
def sheets_for(ids, seed):
    selection = Selection(Recipe(cells=("A", "C", "E"), seed=seed))
    return [[keyed(exercise) for exercise in sheet] for sheet in selection.sheets(ids)]


def simulate(folder, size, lms="moodle", seed=1, follow_credit=1.0):
    """One student in six has one of the TROUBLES."""
    students = [
        Student(f"s{number:04}", letters(number), FAMILY_NAMES[number % len(FAMILY_NAMES)], 5000 + number)
        for number in range(size)
    ]
    sheets, chance = sheets_for(tuple(one.id for one in students), seed), random.Random(seed)
    for number, (student, sheet) in enumerate(zip(students, sheets, strict=True)):
        trouble = TROUBLES[number // 6 % len(TROUBLES)] if number % 6 == number // 6 % 5 + 1 else None
        hand_in(student, sheet, (students[number - 1], sheets[number - 1]), chance, follow_credit, trouble)
    folder.mkdir(parents=True, exist_ok=True)
    exercises = tuple(exercise for sheet in sheets for exercise in sheet)
    names, options = {one.id: one.name for one in students}, {"roster": "class.csv", "title": "Homework 3"}
    (folder / "key.yaml").write_bytes(
        write_text(ExerciseFile(exercises, students=names, options=options)).encode()
    )
    write_zip(folder / "submissions.zip", students, lms)
    write_gradebook(folder / "gradebook.csv", students, lms)
    most = float(sum(sum(one.marks.values()) for one in sheets[0]))
    return SimulatedClass(
        folder / "key.yaml", folder / "submissions.zip", folder / "gradebook.csv", students, most
    )


def letters(number):
    return "".join("abcdefghij"[int(digit)] for digit in f"{number:04}").title()


def write_zip(path, students, lms):
    with zipfile.ZipFile(path, "w") as archive:
        for student in students:
            for serial, (name, content, time) in enumerate(student.files, 10 * student.account):
                if lms == "moodle":
                    sender = student.name.replace("'", "")
                    member = zipfile.ZipInfo(f"{sender}_{student.account}_assignsubmission_file/{name}", time)
                else:
                    sender = re.sub(r"\W", "", (student.family + student.given).lower())
                    late = "_LATE" * ("late" in student.flags)
                    member = zipfile.ZipInfo(f"{sender}{late}_{student.account}_{serial}_{name}", EVENING)
                archive.writestr(member, content, zipfile.ZIP_DEFLATED)


def write_gradebook(path, students, lms):
    if lms == "moodle":
        headings = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed"
        rows = [f"{headings},Last modified (submission),Last modified (grade),Feedback comments".split(",")]
        for one in students:
            status = "Submitted for grading" if one.files else "No submission"
            status += " - 2 hours late" * ("late" in one.flags)
            who = [f"Participant {one.account}", one.name, f"{one.id}@example.org"]
            rows.append([*who, status, "", "100.00", "Yes", "-", "-", ""])
    else:
        rows = [
            ["Student", "ID", "SIS Login ID", "Section", "Homework 3 (71)", "Current Score"],
            ["", "", "", "", "Manual Posting", ""],
            ["    Points Possible", "", "", "", "100.00", "(read only)"],
            *(
                [f"{one.family}, {one.given}", one.account, f"u{one.account}", "PCA", "", ""]
                for one in students
            ),
        ]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)


if __name__ == "__main__":
    simulate(Path(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:])
