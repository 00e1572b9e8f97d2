"""What the two QTI zips share: their identifiers, and figures as files beside the questions."""

from collections.abc import Iterable
from hashlib import sha256

from pcagen.checker.model import Exercise
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.figures import sheet_figures
from pcagen.generator.formats.document import Figure
from pcagen.generator.sheets import documents


def identifier(quiz: Quiz, *names: object) -> str:
    """An import overwrites an earlier import's question that has the same one."""
    return "pca" + sha256(repr((quiz.code, quiz.title, names)).encode()).hexdigest()[:24]


def statement(quiz: Quiz, exercise: Exercise) -> tuple[str, tuple[Figure, ...]]:
    """The statement as HTML, and the figures that it may show."""
    markdown = documents.statement(exercise, quiz.wording)
    figures = sheet_figures(exercise, quiz.wording) if "![" in markdown else ()
    return quiz.html(markdown, figures), figures


def packed(html: str, figures: Iterable[Figure], base: str = "") -> tuple[str, dict[str, bytes]]:
    """The HTML with addresses that start with `base`, and the files of the figures that it shows."""
    files = {}
    for figure in figures:
        if (source := f'src="@@PLUGINFILE@@/{figure.name}"') in html:
            # Variants share their figures' names, and the address of a solution's figure must not be guessed.
            content = figure.svg.encode()
            path = f"images/{sha256(content).hexdigest()[:20]}.svg"
            html, files[path] = html.replace(source, f'src="{base}{path}"'), content
    return html, files
