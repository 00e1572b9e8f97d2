"""The page: one file that holds the problems, the script and the checker's source."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from pcagen.checker.browser import packed
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Exercise, ExerciseFile
from pcagen.checker.support.command import progress
from pcagen.checker.support.workers import in_parallel
from pcagen.generator.exports.browser.bridge import bridge_to_checker, compressed
from pcagen.generator.exports.practice import advice
from pcagen.generator.exports.practice.plot import plot_of
from pcagen.generator.exports.practice.problem import has_one_try, problem_html
from pcagen.generator.formats.maths_font import font_face
from pcagen.generator.sheets import documents
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled

Slots = Sequence[Sequence[Exercise]]
# An answer file is this, and then one entry for each exercise.
_FILE_HEAD = write_text(ExerciseFile(()))
# Starting a worker costs about as much as one variant with its solution.
_FEWEST_EACH = 4


def site(
    slots: Slots, wording: Wording, title: str = "", runtime: Path | None = None, scorm: bool = False
) -> dict[str, bytes]:
    """The files by path. Each slot holds the variants of one problem."""
    bridge = bridge_to_checker(wording, runtime)
    words = wording.table("practice/words.yaml")
    exercises = [(number, exercise) for number, slot in enumerate(slots) for exercise in slot]
    variants: list[list[dict[str, object]]] = [[] for _ in slots]

    def solve(index: int) -> tuple[dict[str, object], int]:
        exercise = exercises[index][1]
        return _variant(keyed(exercise), wording), documents.decimals([exercise])

    solved, decimals = in_parallel(solve, len(exercises), fewest_each=_FEWEST_EACH), 0
    for (variant, needed), (number, _) in zip(
        progress(solved, "Solving", len(exercises)), exercises, strict=True
    ):
        variants[number].append(variant)
        decimals = max(decimals, needed)
    data = {
        "name": name_of(exercise for _, exercise in exercises),
        "scorm": scorm,
        "words": words,
        "slots": variants,
        "fileHead": write_text(ExerciseFile((), language=wording.phrases.language)),
        "steps": advice.on_steps((step for _, exercise in exercises for step in exercise.parts), wording),
        "mistakes": advice.on_mistakes(wording),
    }
    page = wording.render(
        "practice/page.html.j2",
        title=title or words["title"],
        language=wording.table("page/words.yaml")["language"],
        words=words,
        typing=filled(words["typing"], decimals=decimals),
        data=data,
        bridge=bridge.data,
        font=font_face(),
    )
    return {"index.html": page.encode(), **bridge.files}


def name_of(exercises: Iterable[Exercise]) -> str:
    """Work is saved under this name, so it is never restored into a different problem."""
    return hashlib.sha256("".join(map(packed, exercises)).encode()).hexdigest()[:16]


def _variant(exercise: Exercise, wording: Wording) -> dict[str, object]:
    blank = Exercise(
        exercise.problem, exercise.id, marks=exercise.parts, answer=dict.fromkeys(exercise.parts, "")
    )
    # The page unpacks only the variant that it shows. MathML shrinks to a tenth.
    body = json.dumps(
        {
            "exercise": packed(exercise),
            "plot": plot_of(exercise, wording),
            "html": problem_html(exercise, wording),
            "blank": write_text(ExerciseFile((blank,))).removeprefix(_FILE_HEAD),
        }
    )
    return {
        "name": name_of([exercise]),
        "parts": [
            {
                "step": step,
                "marks": float(marks),
                "oneTry": has_one_try(step),
                "mistakes": advice.known_mistakes(exercise, step),
                **advice.on_choice(exercise, step, wording),
            }
            for step, marks in exercise.parts.items()
            if step not in exercise.extra
        ],
        "body": compressed(body),
    }
