"""The problem bank: every exercise file in problem_bank/, by its name."""

from dataclasses import replace
from pathlib import Path

from pcagen import problem_bank
from pcagen.checker.model import Exercise
from pcagen.checker.support.errors import InputError, quoted, suggestion

FOLDER = Path(problem_bank.__file__).parent
STORIES = FOLDER / "stories.yaml"


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml") if path != STORIES)


def path_of(name: str) -> Path:
    for known in names():
        if known.lower() == name.strip().lower():
            return FOLDER / f"{known}.yaml"
    raise InputError(
        f"The bank has no problem {quoted(name)}.",
        f"{suggestion(name, names())} 'pcagen bank' lists them all.",
    )


def read(name: str) -> tuple[Exercise, ...]:
    """Reads the exercises as written, sound or not."""
    from pcagen.checker.exercise_file.reader import read_file

    return read_file(path_of(name)).exercises


def is_broken(exercise: Exercise) -> bool:
    from pcagen.checker.questions.report import grade

    # The key has no say in it, and marking the key is most of the work.
    return grade(replace(exercise, answer={})).broken


def load(name: str) -> tuple[Exercise, ...]:
    """Reads the exercises for a sheet. A broken one is refused."""
    exercises = read(name)
    if any(map(is_broken, exercises)):
        stem = path_of(name).stem
        raise InputError(
            f"The bank's problem '{stem}' is broken, so it cannot go on a sheet.",
            f"To see why, run 'pcagen bank {stem} > {stem}.yaml' and then 'pcacheck {stem}.yaml'.",
        )
    return exercises
