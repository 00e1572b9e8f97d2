"""Turns documents into files. Typst runs on other threads while the caller makes the next document."""

import os
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import BoundedSemaphore
from typing import Self
from weakref import WeakKeyDictionary

from pcagen.checker.support.errors import InputError, quoted, suggestion
from pcagen.generator.formats import typesetter
from pcagen.generator.formats.document import Document
from pcagen.generator.formats.html import HtmlWriter
from pcagen.generator.formats.joining import joined
from pcagen.generator.formats.latex import LatexWriter
from pcagen.generator.formats.markdown import MarkdownWriter
from pcagen.generator.formats.typst_source import TypstWriter
from pcagen.templates.environment import Wording

FORMATS = ("md", "tex", "pdf", "html")
USUAL_FORMATS = ("md", "tex", "pdf")
Files = dict[str, bytes]
# Python prepares a document in at least half the time that typst takes over it, so more would stand idle.
_MOST_THREADS = 3


def check(format: str) -> None:
    if format not in FORMATS:
        raise InputError(f"There is no format {quoted(format)}.", suggestion(format, FORMATS))
    if format == "pdf":
        typesetter.require()


def render(document: Document, format: str, stem: str, wording: Wording) -> Files:
    """File name → content. Markdown and LaTeX keep their figures in the folder `<stem>-figures`."""
    with Printer(wording) as printer:
        return printer.submit(document, format, stem).result()


class Printer:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._folder = wording.overrides and wording.overrides.resolve()
        threads = min(os.cpu_count() or 1, _MOST_THREADS)
        self._pool = ThreadPoolExecutor(threads)
        # The caller waits rather than run far ahead, so its progress is true and memory stays flat.
        self._queue = BoundedSemaphore(4 * threads)
        # Weak, so that a PDF is kept for joining only while its caller keeps the document.
        self._pdfs: WeakKeyDictionary[Document, Future[Files]] = WeakKeyDictionary()
        self._missing: set[str] = set()
        self._left_out = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self._pool.shutdown(cancel_futures=failure is not None)

    @property
    def notes(self) -> list[str]:
        """What the user should be told about the files that are finished."""
        notes = []
        if self._missing:
            first = min(self._missing)
            notes.append(
                f"No font on this computer has {quoted(''.join(sorted(self._missing)))}, so PDF and LaTeX "
                f"show codes such as {typesetter.code_point(first)} instead. Install a font for that script "
                "(Noto has one for each), or use --format html."
            )
        if self._left_out:
            notes.append(
                "Without the typst package, LaTeX has a description in place of each figure, "
                "and a code in place of each letter that is not Latin. HTML has both."
            )
        return notes

    def submit(self, document: Document, format: str, stem: str) -> Future[Files]:
        check(format)
        if format == "pdf":
            source = TypstWriter(document, self._wording).source()
            self._pdfs[document] = self._finish({}, {f"{stem}.pdf": source})
            return self._pdfs[document]
        if format == "md":
            plain = MarkdownWriter(document, self._wording, stem)
            return self._finish({f"{stem}.md": plain.source().encode()} | plain.svg_files, plain.pictures)
        if format == "html":
            return self._finish({f"{stem}.html": HtmlWriter(document, self._wording).source().encode()}, {})
        writer = LatexWriter(document, self._wording, stem)
        source = writer.source()
        self._left_out |= writer.left_out
        return self._finish({f"{stem}.tex": source.encode()}, writer.pictures)

    def submit_together(self, documents: Sequence[Document], stem: str) -> Future[Files]:
        """One PDF for two-sided printing: each document starts on an odd page."""
        parts = [self._pdfs.get(document) or self.submit(document, "pdf", stem) for document in documents]
        # The parts are ahead of this task in the queue, so it cannot wait for them for ever.
        pdfs = (pdf for part in parts for pdf in part.result().values())
        return self._pool.submit(lambda: {f"{stem}.pdf": joined(pdfs)})

    def _finish(self, files: Files, sources: dict[str, str]) -> Future[Files]:
        future: Future[Files]
        if sources:
            typesetter.load()
            self._queue.acquire()
            future = self._pool.submit(lambda: files | {n: self._typeset(n, s) for n, s in sources.items()})
            future.add_done_callback(lambda _: self._queue.release())
        else:
            future = Future()
            future.set_result(files)
        return future

    def _typeset(self, name: str, source: str) -> bytes:
        from typst import TypstError

        self._missing.update(typesetter.missing(source))
        try:
            return typesetter.typeset(source, self._folder, "png" if name.endswith(".png") else "pdf")
        except TypstError as error:
            if self._wording.overrides is None:
                raise
            raise InputError(
                f"Typst cannot set the page: {error.message}.",
                "Compare page/layout.typ, page/words.yaml and the figure template with the built-in ones.",
                str(self._wording.overrides),
            ) from error
