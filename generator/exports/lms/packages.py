"""What the two QTI zips share: their identifiers, and figures as files beside the questions."""

from collections.abc import Iterable
from hashlib import sha256

from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.formats.document import Figure


def identifier(quiz: Quiz, *names: object) -> str:
    """An import overwrites an earlier import's question that has the same one."""
    return "pca" + sha256(repr((quiz.code, quiz.title, names)).encode()).hexdigest()[:24]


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
