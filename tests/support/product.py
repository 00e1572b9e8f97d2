"""All that the simulations ask of pcagen: problems, the decimals that a sheet asks for, and verdicts."""

from dataclasses import replace
from fractions import Fraction

from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Exercise, ExerciseFile, Problem
from pcagen.checker.questions.report import grade
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets.documents import decimals


def _marks(steps):
    return dict.fromkeys(steps, Fraction(1))


def drawn(cell, seed, ask=(), **options):
    return draw(Recipe(cells=(cell,), seed=seed, ask=_marks(ask), **options))[0]


def own(ask, **givens):
    return Exercise(Problem(**givens), marks=_marks(ask))


def decimals_asked(exercise):
    return decimals([exercise])


def verdicts(exercise, answer):
    """The verdict on each step that was answered."""
    graded = grade(replace(exercise, answer=answer)).answer
    return {step: graded[step] for step in answer}


def file_text(exercise, answer):
    return write_text(ExerciseFile((replace(exercise, answer=answer),)))
