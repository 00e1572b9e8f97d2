"""The blank answer file that a student fills in."""

from collections.abc import Sequence
from itertools import cycle, islice

from pcagen.checker.exercise_file.writer import Comments, write_text
from pcagen.checker.model import Exercise, ExerciseFile
from pcagen.checker.questions import question_named
from pcagen.checker.steps import component_index
from pcagen.generator.sheets.documents import decimals
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled

_EXAMPLE_ENTRIES = ("17/83", "-1.234", "sqrt(19)", "56")
_WHOLE_ENTRIES = ("17", "-56", "83")


def blank_answers(
    exercises: Sequence[Exercise], wording: Wording, student: str = "", name: str = "", graded: bool = False
) -> str:
    """It holds nothing that is not on the sheet. If `graded`, it leaves out the problems too."""
    blanks = tuple(
        Exercise(
            None if graded else one.problem, one.id, marks=one.parts, answer=dict.fromkeys(one.parts, "")
        )
        for one in exercises
    )
    texts = wording.table("sheet/answers.yaml")
    steps = {(one.id, step): _how_to_type(one, step, texts) for one in exercises for step in one.parts}
    header = filled(
        texts["graded_heading" if graded else "heading"] + "\n" + texts["forms"], decimals=decimals(exercises)
    )
    return write_text(ExerciseFile(blanks, student, name), Comments(header, steps))


def _how_to_type(exercise: Exercise, name: str, texts: dict[str, str]) -> str:
    step, problem = question_named(name), exercise.givens
    size = (problem.rows or 0) if step.form in ("rows", "table") else problem.dimension
    if step.form in ("square", "table"):
        example = _listed([_example(problem.dimension, start) for start in range(min(size, 2))], size)
    else:
        example = _example(size)
    text = filled(
        texts.get(name, texts[step.form]),
        size=size,
        example=example,
        options=", ".join(step.options(problem)),
    )
    if name in ("scores", "raw_pc1") or component_index(name) is not None:
        text = filled(texts["divided"], text=text, example=_listed(list(_WHOLE_ENTRIES[:size]), size))
    return f"({exercise.letters[name]}) {text}"


def _example(size: int, start: int = 0) -> str:
    return _listed(list(islice(cycle(_EXAMPLE_ENTRIES), 2 * start, 2 * start + min(size, 3))), size)


def _listed(items: list[str], size: int) -> str:
    return f"[{', '.join(items + ['...'] * (size > len(items)))}]"
