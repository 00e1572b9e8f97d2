"""Keeps one sheet's regrades from being applied to another. The run stops, and the file is left as it is."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from pcagen.checker.classroom.earlier_marks import EarlierMarks
from pcagen.checker.classroom.key import Key
from pcagen.checker.classroom.marking import Result
from pcagen.checker.classroom.overrides import OverrideFile, label
from pcagen.checker.support.errors import InputError


def refuse_labelled_otherwise(files: Iterable[OverrideFile], key: Key) -> None:
    for file in files:
        if file.rows and file.code and file.code not in key.codes:
            raise _refusal(
                file, f"These regrades are for sheet {file.code}, and the key is for sheet {key.label}.", key
            )


def refuse_unlabelled_of_another(
    files: Iterable[OverrideFile], out: Path | None, key: Key, results: Sequence[Result]
) -> None:
    """A file without a code belongs to the marks beside it, or to those in --out if it went into them."""
    for file in (one for one in files if one.rows and not one.code):
        beside, within = EarlierMarks(file.path.parent), out and EarlierMarks(out)
        is_their_own = file.path.stem == "overrides" and beside.grades
        marks = beside if is_their_own else within if within and _went_into(file, within) else None
        if marks and marks.is_for_another(key, results):
            cause = (
                f"These regrades go with {marks.folder / 'grades.csv'}, which seems to be another sheet's."
            )
            raise _refusal(file, cause, key)


def _went_into(file: OverrideFile, marks: EarlierMarks) -> bool:
    # The time of a file that pcagen wrote may be up to a second early.
    return (
        bool(marks.regraded) and file.path.stat().st_mtime < (marks.folder / "grades.csv").stat().st_mtime + 1
    )


def _refusal(file: OverrideFile, cause: str, key: Key) -> InputError:
    remedy = (
        "Nothing was changed. Give each sheet its own --out and its own overrides. "
        f"If they are for this sheet, make '{label(key.label)}' the last of their headings."
    )
    return InputError(cause, remedy, str(file.path))
