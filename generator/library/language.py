"""The language of a run: the one that is asked for, or else the one that its exercise files record."""

from collections.abc import Iterable
from pathlib import Path

from pcagen.checker.exercise_file.language import language_of
from pcagen.checker.model import Exercise
from pcagen.checker.support import files, limits, tables
from pcagen.checker.support.errors import InputError
from pcagen.checker.support.wording import phrasebook_of
from pcagen.generator.plans.plan import Plan
from pcagen.generator.problems.translating import translated
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import ENGLISH
from pcagen.templates.tables import BUILT_IN, languages
from pcagen.templates.translation import Translation


class Language:
    def __init__(self, plan: Plan, *paths: Path) -> None:
        paths = (*paths, *(path for entry in plan.entries for path in entry.from_))
        recorded = [code for path in paths if (code := _recorded_in(path))]
        self.code = plan.language or next(iter(recorded), ENGLISH)
        sources = dict.fromkeys((ENGLISH, *recorded))
        self._sources = [phrasebook_of(code) for code in sources if code != self.code or plan.templates]
        self.notes = _notes_on(self.code)
        self.wording = Wording(plan.templates, plan.symbols, self.code)

    def retold(self, exercises: Iterable[Exercise]) -> list[Exercise]:
        """Problems are drawn in English, so that a seed gives the same numbers in every language."""
        told = list(exercises)
        for source in self._sources:
            told = [translated(one, source, self.wording.phrases) for one in told]
        return told


def _recorded_in(path: Path) -> str:
    if tables.is_surely_table(path):
        return ""
    return language_of(files.read_bytes(path, limits.KEY_BYTES).decode(errors="replace"), str(path))


def _notes_on(code: str) -> list[str]:
    """A test keeps our own languages whole. A teacher's is checked on each run."""
    folder = None if code == ENGLISH else languages()[code]
    if folder is None or folder.is_relative_to(BUILT_IN):
        return []
    findings, remedy = list(Translation(folder).findings()), f"'pcagen language {code}' lists them."
    for one in findings:
        if one.kind == "broken":
            raise InputError(
                f"The entry '{one.key}' cannot be used. {one.detail}", "Correct it.", str(folder)
            )
    behind = sum(one.kind in ("missing", "stale") for one in findings)
    return [f"Entries of this language that are out of date, or still English: {behind}. {remedy}"] * bool(
        behind
    )
