"""teacher/marking.html, on which papers are marked. checker/classroom/paper_files.py reads what it saves."""

import json
from collections.abc import Sequence

from markupsafe import Markup

from pcagen.checker.browser import packed, shown_forms
from pcagen.checker.classroom.paper_files import FORMAT
from pcagen.checker.exercise_file.sheet_code import code_of
from pcagen.checker.model import PAPER_MARKS, Exercise, ExerciseFile
from pcagen.checker.questions import question_named
from pcagen.checker.support.display import show_marks
from pcagen.generator.exports.browser.bridge import bridge_to_checker, compressed
from pcagen.generator.figures import solution_figures
from pcagen.generator.formats.html import fragment
from pcagen.generator.formats.maths_font import font_face
from pcagen.generator.sheets.fields import Field
from pcagen.generator.sheets.key_values import checked_parts, key_value, tied_parts
from pcagen.generator.worked.records import record_of
from pcagen.generator.worked.records.by_hand import marked_by_hand
from pcagen.templates.environment import Wording


def marking_page(key: ExerciseFile, title: str, wording: Wording) -> str:
    """It holds every right answer, so that a paper can be entered even where the checker cannot load."""
    layouts = _Layouts(wording)
    listed = [
        {
            "owner": owner,
            "name": key.students.get(owner, ""),
            "code": code_of(exercises),
            "problems": [_problem(exercise, layouts) for exercise in exercises],
        }
        for owner, exercises in key.sheets.items()
    ]
    words, code = wording.table("marking/words.yaml"), key.sheet or listed[0]["code"]
    body = json.dumps({"sheets": listed, "layouts": layouts.html})
    return wording.render(
        "marking/page.html.j2",
        title=title,
        language=wording.table("page/words.yaml")["language"],
        words=words,
        # Only a teacher's own parts have formulas here.
        font=font_face() if any(exercise.extra for exercise in key.exercises) else "",
        audience=key.audience,
        data={
            "code": code,
            "audience": key.audience,
            "fileHead": {PAPER_MARKS: FORMAT},
            "words": words,
            "body": compressed(body),
        },
        bridge=bridge_to_checker(wording, None).data,
    )


class _Layouts:
    """The forms of the problems, without their numbers. Most sheets share them."""

    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        self.html: list[str] = []
        self._positions: dict[object, int] = {}

    def position_of(self, exercise: Exercise) -> int:
        tied = tied_parts(exercise)
        parts = tuple(
            (step, question_named(step).options(exercise.givens), _freedom(exercise, step, step in tied))
            for step in exercise.parts
        )
        is_drawn = any(record.answers_with_figure for record in marked_by_hand(exercise).values())
        alike = (
            exercise.id,
            parts,
            *exercise.parts.values(),
            *exercise.extra.values(),
            is_drawn and exercise.givens,
        )
        if alike not in self._positions:
            self._positions[alike] = len(self.html)
            described = [self._part(exercise, *part) for part in parts]
            self.html.append(
                self.wording.render(
                    "marking/problem.html.j2",
                    id=exercise.id,
                    layout=len(self.html),
                    parts=described,
                    words=self.wording.table("marking/words.yaml"),
                )
            )
        return self._positions[alike]

    def _part(self, exercise: Exercise, step: str, options: Sequence[str], freedom: str) -> dict[str, object]:
        labels = {word: Markup("<kbd>{}</kbd> {}").format(at, word) for at, word in enumerate(options, 1)}
        return {
            "step": step,
            "letter": exercise.letters[step],
            "title": self.wording.step_name(step),
            "marks": show_marks(exercise.parts[step]),
            "field": Field(labels, grid=None, how_to_type="", is_prose=False),
            "freedom": freedom,
            "components": _components_behind(exercise, step),
            "own": self._own(exercise, step),
        }

    def _own(self, exercise: Exercise, step: str) -> list[Markup]:
        """The question and a good answer, if a person marks the part."""
        if not (record := marked_by_hand(exercise).get(step)):
            return []
        part = record.part(exercise, self.wording)
        figures = solution_figures(exercise, self.wording)[:1] if record.answers_with_figure else ()
        answer = "\n\n".join((part.solution, *(f"![]({figure.name})" for figure in figures)))
        return [Markup(fragment(text, self.wording, figures)) for text in (part.markdown, answer)]


def _freedom(exercise: Exercise, name: str, is_tied: bool) -> str:
    """How a right answer may differ from the key's, as an entry of `freedom` in marking/words.yaml."""
    step = question_named(name).step
    if is_tied or step is None:
        return "tie" * is_tied
    if record_of(name).asks_first_only:
        return "first"
    if step.is_direction:
        return "unit" if exercise.givens.unit else "direction"
    return "sign" * step.any_sign


def _components_behind(exercise: Exercise, name: str) -> list[str]:
    """The components whose sign and length, as the student wrote them, may show in this part."""
    step = question_named(name).step
    if step is None or step.is_direction or step.choices:
        return []
    return [earlier.name for earlier in step.ancestors(exercise.givens) if earlier.is_direction]


def _problem(exercise: Exercise, layouts: _Layouts) -> dict[str, object]:
    right = {
        step: {"text": exercise.answer[step], **shown_forms(step, key_value(exercise, step))}
        for step in checked_parts(exercise)
    }
    return {
        "id": exercise.id,
        "exercise": packed(exercise),
        "layout": layouts.position_of(exercise),
        "key": right,
    }
