"""What the exports share: the quiz, its names, and its text as HTML."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from hashlib import sha256
from html import escape
from typing import TypeVar

from pcagen.checker.grading.hints import hint
from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.support.command import progress
from pcagen.checker.support.display import show_marks
from pcagen.checker.support.errors import InputError
from pcagen.checker.support.wording import phrasebook_of, say, speaking
from pcagen.checker.support.workers import in_parallel
from pcagen.generator.formats import html
from pcagen.generator.formats.document import Figure
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.sheets import documents
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording
from pcagen.templates.errors import BrokenTemplateError
from pcagen.templates.escaping import Markdown
from pcagen.templates.phrases import ENGLISH, filled, one_line

Slot = Sequence[Exercise]
Result = TypeVar("Result")

PARTS = "lms/parts.md.j2"

_STYLE = html.Style("tex", False, lambda figure: f"@@PLUGINFILE@@/{figure.name}", inline_styles=True)
# A template marks a place to answer with the link [](box), which no user's text can become.
_BOX = '<a href="box"></a>'
# The first character of what Moodle or STACK would act on: a cloze field, a CAS expression, a block, a
# comment, a backup's code for a link, and the emoticons that a part's letter would be taken for.
_ACTIVE = re.compile(r"\{(?=\d*:|[#@])|\}(?<=[#@]\})|\[(?=\[)|/(?=\*)|\$(?=@)|\((?=[hny]\))")
# A box cannot see its neighbours, so it often cannot tell two mistakes apart.
_MOST_HINTS = 2


def inert(text: str) -> str:
    """HTML that reads the same in a browser, and that is only text to the LMS."""
    return _ACTIVE.sub(lambda found: f"&#{ord(found[0])};", text)


def marks_text(marks: Fraction) -> str:
    """An LMS adds these up, so they keep more decimals than a reader needs."""
    return show_marks(marks, decimals=7)


def _check(slot: Slot) -> None:
    place = f"problem {slot[0].id}"
    if not any(slot[0].parts.values()):
        raise InputError("It has no marks.", "Give a part some marks.", place)
    if any(one.parts != slot[0].parts for one in slot):
        raise InputError("Its variants differ in their parts or marks.", "Choose these with --ask.", place)


class Quiz:
    """Each slot holds the variants of one problem. They come in the order of their numbers."""

    def __init__(
        self, slots: Sequence[Slot], wording: Wording, title: str = "", decimal_comma: bool = False
    ) -> None:
        self.problems = slots
        # What an LMS marks itself. A teacher's own parts become essays.
        self.slots = [[replace(one, extra={}) for one in slot] for slot in slots if slot[0].has_givens]
        self.wording = wording
        self.decimal_mark = "," if decimal_comma else "."
        self.words: dict[str, str] = wording.table("lms/words.yaml")
        self.title = one_line(title).strip() or filled(self.words["title"], code=self.code[:4])
        # Variants share the wording of their parts.
        self.layout = lru_cache(maxsize=None, typed=True)(self._layout)
        self._pieces: dict[str, list[str]] = {}
        self._hints: dict[tuple[str, ...], str] = {}
        for slot in (*slots, *self.slots):
            _check(slot)

    @cached_property
    def code(self) -> str:
        """Tells one export from another. The seed would too, but with it students could make the key."""
        problems = ((one.givens, one.parts, *one.extra.values()) for slot in self.problems for one in slot)
        return sha256("".join(map(repr, problems)).encode()).hexdigest()[:16]

    @property
    def total(self) -> str:
        return marks_text(sum((slot[0].worth for slot in self.problems), Fraction(0)))

    def each_variant(self, write: Callable[[Exercise, str], Result]) -> Iterator[tuple[Slot, int, Result]]:
        """Each variant's slot, its position there, and `write` of the keyed variant and its name."""
        variants = [(slot, number) for slot in self.slots for number in range(len(slot))]

        def job(index: int) -> Result:
            slot, number = variants[index]
            padded = str(number + 1).zfill(len(str(len(slot))))
            name = filled(self.words["variant"], problem=self.slot_name(slot), number=padded)
            return write(keyed(slot[number]), name)

        results = progress(in_parallel(job, len(variants)), "Writing questions", len(variants))
        for (slot, number), result in zip(variants, results, strict=True):
            yield slot, number, result

    def slot_name(self, slot: Slot) -> str:
        """Students may see it, so it does not name the cell."""
        return filled(self.words["problem"], number=slot[0].id)

    def description(self, slot: Slot) -> str:
        """Describes the problem to the teacher."""
        first = slot[0]
        kind = one_line(first.title) or str(CELLS.get(first.cell) or self.words["own"])
        variants = filled(self.words["one_variant" if len(slot) == 1 else "variants"], count=len(slot))
        return f"{kind}, {variants}, {self.marks_for_teacher(first.worth)}"

    def marks_for_teacher(self, marks: Fraction) -> str:
        """A description is English in every language, as the messages of pcagen are."""
        return phrasebook_of(ENGLISH).marks("lms/words", show_marks(marks))

    def marks(self, marks: Fraction) -> str:
        return self.wording.phrases.marks("lms/words", show_marks(marks))

    def _layout(self, macro: str, *values: Hashable) -> Markdown:
        return Markdown(getattr(self.wording.macros(PARTS), macro)(*values))

    def worked(self, exercise: Exercise, as_asked: str, figures: tuple[Figure, ...] = ()) -> str:
        solution = documents.worked_solution(exercise, self.wording, figures, in_quiz=True)
        return self.html(f"{solution}\n\n{as_asked}", figures)

    def html(self, markdown: str, figures: tuple[Figure, ...] = ()) -> str:
        return inert(html.fragment(markdown, self.wording, figures, _STYLE))

    def phrase(self, markdown: str) -> str:
        return inert(html.phrase(markdown, self.wording, _STYLE))

    def hint(self, step: str, table: str, mistakes: Sequence[str] = ()) -> str:
        """The hints for these mistakes as HTML, or else the table's reminder of the method."""
        question = question_named(step)
        # A mistake's hint would tell which step a correction is about.
        named = mistakes[:_MOST_HINTS] if question.step else ()
        if (key := (table, *named)) not in self._hints:
            with speaking(self.wording.phrases):
                hints = [hint(mistake, question.family) for mistake in named] or [say(f"{table}.hint")]
            self._hints[key] = inert(escape(f" {self.words['or']} ".join(hints), quote=False))
        return self._hints[key]

    def statement(self, exercise: Exercise) -> tuple[str, tuple[Figure, ...]]:
        """The statement as HTML, and the figures that it shows."""
        markdown, figures = documents.statement(exercise, self.wording)
        return self.html(markdown, figures), figures

    def with_block(self, markdown: str, block: str) -> str:
        """A table or a choice in the place of the one box. A paragraph cannot hold it."""
        return self.with_boxes(markdown, [f"</p>{block}<p>"]).replace("<p></p>", "")

    def with_boxes(self, markdown: str, boxes: Sequence[str] = ()) -> str:
        if markdown not in self._pieces:
            self._pieces[markdown] = self.html(markdown).split(_BOX)
        pieces = self._pieces[markdown]
        if len(pieces) != len(boxes) + 1:
            raise BrokenTemplateError(
                f"A part has {len(pieces) - 1} places marked [](box), and needs {len(boxes)}.",
                "Compare it with the built-in template.",
                PARTS,
            )
        return "".join(piece + box for piece, box in zip(pieces, (*boxes, ""), strict=True))
