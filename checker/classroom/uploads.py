"""Lists the files that were handed in. A zip is read where it is, and never extracted."""

import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from datetime import datetime
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from pcagen.checker.support import files, limits
from pcagen.checker.support.errors import InputError
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.wording import say

MOST_FILES = 30_000
# This bounds the unpacked size of all the files that are opened.
MOST_BYTES = 100_000_000

_NEVER_TEXT = {
    ".pdf": "pdf",
    **dict.fromkeys((".doc", ".docx", ".odt", ".rtf", ".pages"), "document"),
    **dict.fromkeys((".xls", ".xlsx", ".ods", ".numbers"), "spreadsheet"),
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".heic", ".gif", ".webp", ".svg"), "picture"),
    **dict.fromkeys((".zip", ".rar", ".7z", ".gz"), "archive"),
}
_SYSTEM_FILES = (".DS_Store", "Thumbs.db", "desktop.ini", ".gitignore", ".gitkeep")
_SYSTEM_FOLDERS = frozenset(("__MACOSX", ".git", ".ipynb_checkpoints"))
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)


@frozen
class Upload:
    # A zip counts as a folder.
    path: PurePosixPath
    size: int
    modified: datetime
    content: Callable[[], bytes]

    @property
    def refusal(self) -> InputError | None:
        """The reason for not opening the file at all, if there is one."""
        if kind := _NEVER_TEXT.get(self.path.suffix.lower()):
            return InputError(say(f"checker/files.not_answers.{kind}"))
        return files.too_large(limits.FILE_BYTES, "") if self.size > limits.FILE_BYTES else None


def find_uploads(paths: Iterable[Path], ours: Iterable[Path], open_zips: ExitStack) -> list[Upload]:
    """`ours` are the teacher's own files and folders, which are left out of a folder that holds them."""
    seen = {path.resolve() for path in ours}
    found = (upload for path in paths for upload in _given(path, seen, open_zips))
    uploads = list(islice(found, MOST_FILES + 1))
    if len(uploads) > MOST_FILES:
        raise InputError(f"There are more than {MOST_FILES:,} files.", "Mark the class in parts.")
    if sum(upload.size for upload in uploads if not upload.refusal) > MOST_BYTES:
        cause = f"The text files come to more than {MOST_BYTES // 10**6} MB when unpacked."
        raise InputError(cause, "Take out those that are not answers, or mark the class in parts.")
    # Among several answer files, a sheet may be all that somebody else sent.
    answers = Counter(upload.path.parent for upload in uploads if upload.path.suffix == ".yaml")
    named = {upload.path.parent for upload in uploads if upload.path.name == "answer.yaml"}
    handed_out = {folder for folder in named if answers[folder] == 1}
    return [upload for upload in uploads if _folder_of_sheet(upload.path) not in handed_out]


def _folder_of_sheet(path: PurePosixPath) -> PurePosixPath | None:
    """A folder of pcagen's may come back whole, with the printed sheet beside the answers."""
    if path.parent.name == "sheet-figures":
        return path.parent.parent
    return path.parent if path.name in ("sheet.md", "sheet.tex", "sheet.pdf", "sheet.html") else None


def _given(path: Path, seen: set[Path], open_zips: ExitStack) -> Iterator[Upload]:
    if path.is_dir():
        return _in_folder(path, seen, open_zips)
    if not path.is_file():
        raise InputError("There is no such file or folder.", "Check its name.", str(path))
    return _in_file(path, seen, open_zips, must_open=True)


def _in_folder(folder: Path, seen: set[Path], open_zips: ExitStack) -> Iterator[Upload]:
    for path in sorted(folder.iterdir()):
        if _is_litter(PurePosixPath(path.name)):
            continue
        if path.is_file():
            yield from _in_file(path, seen, open_zips, must_open=False)
        elif path.is_dir() and _is_new(path, seen):
            yield from _in_folder(path, seen, open_zips)


def _is_new(path: Path, seen: set[Path]) -> bool:
    before = len(seen)
    seen.add(path.resolve())
    return len(seen) > before


def _is_litter(path: PurePosixPath) -> bool:
    """What operating systems and editors leave behind."""
    return (
        path.name in _SYSTEM_FILES
        or path.name.startswith(("._", "~$", ".~lock."))
        or not _SYSTEM_FOLDERS.isdisjoint(path.parts)
    )


def _in_file(path: Path, seen: set[Path], open_zips: ExitStack, must_open: bool) -> Iterator[Upload]:
    if not _is_new(path, seen):
        return
    place = PurePosixPath(path.as_posix().encode(errors="replace").decode())
    if path.suffix.lower() == ".zip":
        try:
            archive = open_zips.enter_context(zipfile.ZipFile(path))
        except _ZIP_ERRORS:
            if must_open:
                raise InputError("This zip is damaged.", "Download it again.", str(path)) from None
        else:
            # An empty zip in a folder was handed in too, so it is listed like any file that is not opened.
            if (members := list(_in_zip(archive, place))) or must_open:
                yield from members
                return
    status = path.stat()
    content = partial(files.read_bytes, path, limits.FILE_BYTES)
    yield Upload(place, status.st_size, datetime.fromtimestamp(status.st_mtime), content)


def _in_zip(archive: zipfile.ZipFile, place: PurePosixPath) -> Iterator[Upload]:
    for member in archive.infolist():
        path = PurePosixPath(member.filename.replace("\\", "/").lstrip("/"))
        if path.name and not member.is_dir() and not _is_litter(path):
            yield Upload(place / path, member.file_size, _time(member), partial(_unpacked, archive, member))


def _time(member: zipfile.ZipInfo) -> datetime:
    try:
        return datetime(*member.date_time)
    except ValueError:
        return datetime.min


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # zipfile unpacks the other methods without a bound, and raises RuntimeError for want of a password.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or member.flag_bits & 1:
        raise InputError.worded("checker/files.encrypted")
    try:
        with archive.open(member) as file:
            return file.read(limits.FILE_BYTES)
    except _ZIP_ERRORS:
        raise InputError(say("checker/files.damaged")) from None
