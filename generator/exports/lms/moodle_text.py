"""A problem's text and its worked solution, as every kind of Moodle question shows them."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass

from pcagen.generator.exports.lms.parts import Part, Poser
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.figures import solution_figures
from pcagen.generator.formats.document import Figure

# A theme may give a rule no margin and hardly any colour.
_BETWEEN_PARTS = '\n<hr style="margin:1.2em 0;border-top:1px solid #999;opacity:1">\n'


@dataclass(frozen=True)
class RichText:
    """HTML with the figures that it shows. They travel as files, since a site may strip inline SVG."""

    html: str
    figures: tuple[Figure, ...] = ()

    @property
    def files(self) -> dict[str, bytes]:
        return {figure.name: figure.svg.encode() for figure in self.figures}

    @property
    def files_in_base64(self) -> dict[str, str]:
        return {name: b64encode(content).decode() for name, content in self.files.items()}


def question(poser: Poser, notation: str, parts: Sequence[str]) -> RichText:
    """The statement, the note on typing (Markdown), and the parts (HTML)."""
    quiz = poser.quiz
    statement, figures = quiz.statement(poser.exercise)
    opening = f"{statement}\n{quiz.with_boxes(notation)}"
    # A table of boxes can be wider than the page.
    blocks = (f'<div style="overflow-x:auto">{block}</div>' for block in (opening, *parts))
    return RichText(_BETWEEN_PARTS.join(blocks), figures)


def option(quiz: Quiz, markdown: str) -> str:
    """Moodle leaves no room between radio buttons, so matrices would touch."""
    text = quiz.phrase(markdown)
    return f'<span style="display:inline-block;margin:0.3em 0">{text}</span>' if r"\begin" in text else text


def solution(poser: Poser, parts: Sequence[Part]) -> RichText:
    figures = solution_figures(poser.exercise, poser.quiz.wording)
    return RichText(poser.quiz.worked(poser.exercise, poser.as_asked(parts), figures), figures)
