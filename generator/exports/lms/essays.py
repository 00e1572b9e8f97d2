"""A teacher's own parts as essay questions. No LMS holds one within a question that it marks itself."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from pcagen.checker.model import Exercise
from pcagen.generator.exports.lms.quiz import Quiz, marks_text
from pcagen.generator.sheets import documents
from pcagen.generator.worked.records import record_of
from pcagen.templates.phrases import filled

Section = TypeVar("Section")

# Moodle offers boxes of 5 to 40 lines, in steps of 5.
_STEP, _MOST_LINES = 5, 40


@dataclass(frozen=True)
class Essay:
    # The first variant of its problem.
    exercise: Exercise
    name: str
    description: str
    marks: str
    lines: int
    # These three are HTML. The reference sends a student to the numbers that they were dealt.
    reference: str
    question: str
    solution: str

    @property
    def problem(self) -> str:
        return self.exercise.id

    @property
    def text(self) -> str:
        return self.reference + self.question


def essays(quiz: Quiz) -> list[Essay]:
    return [_essay(quiz, slot[0], name) for slot in quiz.problems for name in slot[0].extra]


def in_quiz_order(sections: Iterable[tuple[str, Section]]) -> list[Section]:
    """Each comes with its problem's number. Those of one problem keep their order."""
    return [section for _, section in sorted(sections, key=lambda pair: int(pair[0]))]


def _essay(quiz: Quiz, exercise: Exercise, name: str) -> Essay:
    part, problem, letter = exercise.extra[name], quiz.slot_name([exercise]), documents.letter(exercise, name)
    reference = quiz.wording.say("lms/words.continues") if exercise.has_givens else ""
    return Essay(
        exercise,
        filled(quiz.words["part"], problem=problem, letter=letter) if letter else problem,
        filled(quiz.words["essay"], marks=quiz.marks_for_teacher(part.marks)),
        marks_text(part.marks),
        min(_STEP * (record_of(name).lines(exercise) // _STEP + 1), _MOST_LINES),
        quiz.html(reference),
        quiz.html(part.markdown),
        quiz.html(part.solution),
    )
