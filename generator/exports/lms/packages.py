"""What the zips share: identifiers, figures as files beside the questions, and large files in pieces."""

from collections.abc import Iterable, Iterator
from hashlib import sha256

from markupsafe import Markup

from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.formats.document import Figure

# A template gets this in the place of a run of questions, since each macro would copy them all.
# No user's text has this form, since that is escaped.
GAP = Markup("<!--questions-->")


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


def spliced(frame: str, runs: Iterable[Iterable[str]]) -> Iterator[bytes]:
    """The pieces of the file that has one run of questions in each of the frame's gaps."""
    first, *others = frame.split(GAP)
    yield first.encode()
    for run, after in zip(runs, others, strict=True):
        yield from (question.encode() for question in run)
        yield after.encode()
