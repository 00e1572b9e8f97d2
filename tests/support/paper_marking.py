"""Simulated papers, and a marker who enters them in the marking page by keyboard, going by what it shows."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from random import Random

import numpy as np
from by_hand import Student, is_component
from product import decimals_asked
from slips import SLIPS
from styles import obedient

from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Exercise, ExerciseFile


@dataclass
class Paper:
    student: str
    version: str
    # Each problem of the key, with the student who worked it.
    work: list

    def as_file(self):
        exercises = [Exercise(None, one.id, answer=student.answer(one.marks)) for one, student in self.work]
        return write_text(ExerciseFile(tuple(exercises), student=self.version, name=self.student))


def papers_for(key, count, seed):
    """About half of the problems have a slip."""
    chance, versions = Random(seed), list(key.students)
    papers = []
    for number in range(count):
        version = versions[number % len(versions)]
        exercises = [one for one in key.exercises if one.student == version]
        papers.append(Paper(f"s{number:03}", version, [(one, _student(one, chance)) for one in exercises]))
    return papers


def _student(exercise, chance):
    styles = obedient(decimals_asked(exercise))
    style = styles[chance.choice(("keeps fractions", "rounds only answers", "rounds everything"))]
    slips = chance.sample(list(SLIPS.values()), len(SLIPS)) if chance.random() < 0.5 else []
    alike = exercise.problem, style, chance.randrange(10**9), exercise.marks
    tried = (Student(*alike, slip, slip.routes) for slip in slips)
    return next((student for student in tried if student.slipped), None) or Student(*alike)


# The problem that has the focus: its id, the focused part, and what is shown of each part.
_ON_SCREEN = """() => {
    const focused = document.activeElement.closest(".part-row"), problem = focused?.closest(".problem");
    const last = values => values && [...values.lastChild.childNodes].map(cell => cell.textContent).join(" ");
    return problem && [problem.dataset.id, focused.dataset.step, [...problem.querySelectorAll(".part-row")]
        .map(row => ({
            ...row.dataset,
            right: last(row.querySelector(".right")),
            onward: last(row.querySelector(".onward:not([hidden]) .values")),
            options: [...row.querySelectorAll("[type=radio]")].map(option => option.value),
        }))];
}"""


def _looks_the_same(step, student, on_screen, needs_unit):
    """To a marker's eye: within a rounding of the third decimal."""
    if step not in student.values or on_screen is None:
        return False
    if isinstance(student.values[step], str):
        return student.values[step] == on_screen
    numbers = re.findall(r"(-?[\d.]+(?:e[-+]\d+)?)(?:/(\d+))?", on_screen.replace("−", "-"))
    shown = np.array([float(top) / float(bottom or 1) for top, bottom in numbers])
    written = np.array(student.values[step], dtype=float).ravel()
    if is_component(step) and written.any():
        written = written * np.sign(written @ shown) / (1 if needs_unit else np.linalg.norm(written))
    return written.shape == shown.shape and np.allclose(written, shown, rtol=0, atol=0.0011)


def open_paper(page, student, version=""):
    page.wait_for_selector("#student:focus")
    page.keyboard.type(f"{student}\n")
    if version:
        page.keyboard.type(f"{version.lower()}\n")


def wait_for_verdicts(page):
    page.wait_for_selector("#problems:not([aria-busy=true])")


def enter_paper(page, paper):
    """Returns how often each thing was done."""
    used, work = Counter(), {exercise.id: (exercise, student) for exercise, student in paper.work}
    open_paper(page, paper.student, paper.version)
    wait_for_verdicts(page)
    while screen := page.evaluate(_ON_SCREEN):
        id, step, rows = screen
        used[_enter_part(page, *work[id], step, {row["step"]: row for row in rows})] += 1
        wait_for_verdicts(page)
    return used


def _enter_part(page, exercise, student, step, rows):
    def agrees(step, shown):
        return _looks_the_same(step, student, rows[step][shown], exercise.problem.unit)

    steps, text, options = list(rows), student.answer(rows).get(step), rows[step]["options"]
    rest, is_recalled = steps[steps.index(step) :], rows[step]["status"] == "recalled"
    if not is_recalled and all(agrees(one, "right") for one in rest):
        page.keyboard.press("Space")
        return "whole problem" if rest == steps else "rest of problem"
    keys = {"/": text is None, "Enter": agrees(step, "right"), "=": agrees(step, "onward")}
    if not is_recalled and any(keys.values()):
        page.keyboard.press(key := max(keys, key=keys.get))
        return key
    if options:
        page.keyboard.press(str(options.index(text) + 1))
    else:
        page.keyboard.insert_text(text)
        page.keyboard.press("Enter")
    return "recalled" if is_recalled else "typed"


def saved(page, path):
    with page.expect_download() as download:
        page.press("#save", "Enter")
    download.value.save_as(path)
    return json.loads(path.read_text("utf-8"))
