"""Prints documents in the chosen formats, into a command's output folder."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future

from pcagen.checker.support.output import Stage
from pcagen.generator.formats import Printer
from pcagen.generator.formats.document import Document


class Press:
    """Writes each file as soon as it is printed, so that a large class does not fill the memory."""

    def __init__(self, stage: Stage, printer: Printer, formats: Iterable[str]) -> None:
        self.stage = stage
        self.printer = printer
        self.formats = tuple(formats)
        self._waiting: list[tuple[str, Future[dict[str, bytes]]]] = []

    def print(self, document: Document, folder: str, stem: str) -> None:
        self._waiting += [(folder, self.printer.submit(document, format, stem)) for format in self.formats]
        while self._waiting and self._waiting[0][1].done():
            self._write_next()

    def print_together(self, documents: Sequence[Document], folder: str, stem: str) -> None:
        """Prints the documents as one PDF, if PDFs are printed at all."""
        if "pdf" in self.formats:
            self._waiting.append((folder, self.printer.submit_together(documents, stem)))

    def _write_next(self) -> None:
        folder, job = self._waiting.pop(0)
        for name, content in job.result().items():
            self.stage.write(folder + name, content)

    def finish(self) -> None:
        while self._waiting:
            self._write_next()
