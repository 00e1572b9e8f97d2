"""The blank answer file that a student fills in."""

from collections.abc import Sequence
from itertools import cycle, islice

from pcagen.checker.exercise_file.writer import Comments, write_text
from pcagen.checker.model import Exercise, ExerciseFile
from pcagen.generator.sheets.documents import decimals
from pcagen.generator.worked.records import Record, record_of
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled

_EXAMPLE_ENTRIES = ("17/83", "-1.234", "sqrt(19)", "56")
_WHOLE_ENTRIES = ("17", "-56", "83")


def blank_answers(
    exercises: Sequence[Exercise],
    wording: Wording,
    student: str = "",
    name: str = "",
    graded: bool = False,
    sheet: str = "",
) -> str:
    """The file holds nothing that is not on the sheet. If `graded`, it leaves out the problems too."""
    blanks = tuple(
        Exercise(
            None if graded else one.problem, one.id, marks=one.parts, answer=dict.fromkeys(one.parts, "")
        )
        for one in exercises
    )
    texts = wording.table("sheet/answers.yaml")
    steps = {
        (one.id, step): _how_to_type(one, record_of(step), wording) for one in exercises for step in one.parts
    }
    header = filled(
        texts["graded_heading" if graded else "heading"] + "\n" + texts["forms"], decimals=decimals(exercises)
    )
    file = ExerciseFile(blanks, student, name, sheet=sheet, language=wording.phrases.language)
    return write_text(file, Comments(header, steps))


def _how_to_type(exercise: Exercise, record: Record, wording: Wording) -> str:
    form, problem = record.question.form, exercise.givens
    size = (problem.rows or 0) if form in ("rows", "table") else problem.dimension
    if form in ("square", "table", "weights"):
        example = _listed([_example(problem.component_count, start) for start in range(min(size, 2))], size)
    else:
        example = _example(size)
    by_form = f"sheet/answers.{form}_with_divisor" if record.shares_a_divisor else f"sheet/answers.{form}"
    text = wording.phrases.say(
        f"steps/{record.family}.typing.file" if record.has_own_typing else by_form,
        size=size,
        example=wording.phrases.numbers(example),
        whole=wording.phrases.numbers(_listed(list(_WHOLE_ENTRIES[:size]), size)),
        options=", ".join(wording.phrases.choice_words(record.question.options(problem)).values()),
    )
    return f"({exercise.letters[record.name]}) {text}"


def _example(size: int, start: int = 0) -> str:
    return _listed(list(islice(cycle(_EXAMPLE_ENTRIES), 2 * start, 2 * start + min(size, 3))), size)


def _listed(items: list[str], size: int) -> str:
    return f"[{', '.join(items + ['...'] * (size > len(items)))}]"
