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


_ON_SCREEN = """row => [".right", ".onward:not([hidden]) .values"].map(where => {
    const last = row.querySelector(where)?.lastChild;
    return last && [...last.childNodes].map(cell => cell.textContent).join(" ");
})"""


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
    """Returns how often each key was used. "typed" counts the values that were typed."""
    used = Counter()
    open_paper(page, paper.student, paper.version)
    for exercise, student in paper.work:
        rows, steps = page.locator(f'.problem[data-id="{exercise.id}"] .part-row').all(), list(exercise.marks)
        texts, unit = student.answer(steps), exercise.problem.unit
        is_right = [
            _looks_the_same(step, student, row.evaluate(_ON_SCREEN)[0], unit)
            for step, row in zip(steps, rows, strict=True)
        ]
        for at, (step, row) in enumerate(zip(steps, rows, strict=True)):
            if all(is_right[at:]):
                page.keyboard.press("Space")
                used["whole problem" if at == 0 else "rest of problem"] += 1
                break
            wait_for_verdicts(page)
            follows = _looks_the_same(step, student, row.evaluate(_ON_SCREEN)[1], unit)
            key = "/" if step not in texts else "Enter" if is_right[at] else "=" if follows else "typed"
            used[key] += 1
            options = [one.get_attribute("value") for one in row.locator("[type=radio]").all()]
            if key != "typed":
                page.keyboard.press(key)
            elif options:
                page.keyboard.press(str(options.index(texts[step]) + 1))
            else:
                page.keyboard.insert_text(texts[step])
                page.keyboard.press("Enter")
    return used


def saved(page, path):
    with page.expect_download() as download:
        page.press("#save", "Enter")
    download.value.save_as(path)
    return json.loads(path.read_text("utf-8"))
