"""A teacher's own part. Its question and its solution are the teacher's Markdown, which has been checked."""

from math import ceil

from pcagen.checker.model import Exercise, OwnPart
from pcagen.generator.engine import Solution
from pcagen.generator.formats.own_text import is_one_paragraph, starts_with_paragraph
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import Equation, Maths, atom
from pcagen.generator.worked.record import Record, record_of
from pcagen.templates.environment import Wording
from pcagen.templates.escaping import Markdown

_LINES_FOR_A_MARK = 2


class ByHand(Record, family="extra"):
    has_own_typing, prints_question = True, True
    # The solution's figure is its answer, so whoever marks it is shown that.
    answers_with_figure = False

    def part(self, exercise: Exercise, wording: Wording) -> OwnPart:
        return exercise.extra[self.name]

    def value(self, solution: Solution) -> str:
        return ""

    def lines(self, exercise: Exercise) -> int:
        return 1 + ceil(_LINES_FOR_A_MARK * exercise.parts[self.name])

    def ask(self, desk: Desk) -> Markdown:
        """Blank lines keep a list or a table apart from the part's letter, and from what follows it."""
        text = self.part(desk.exercise, desk.wording).markdown
        before = "" if starts_with_paragraph(text) else "\n\n"
        return Markdown(text if is_one_paragraph(text) else f"{before}{text}\n\n")

    def explain(self, desk: Desk) -> Facts:
        part = self.part(desk.exercise, desk.wording)
        return {"question": Markdown(part.markdown), "model_answer": Markdown(part.solution)}

    def left_side(self, desk: Desk) -> Maths:
        return atom("")

    def stated(self, desk: Desk, *working: Maths) -> list[Equation]:
        return []


def marked_by_hand(exercise: Exercise) -> dict[str, ByHand]:
    return {name: record for name in exercise.parts if isinstance(record := record_of(name), ByHand)}
