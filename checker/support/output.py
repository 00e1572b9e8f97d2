"""Writes a command's files all together or not at all, and never over a file without --force."""

import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from pcagen.checker.support.errors import InputError
from pcagen.checker.support.files import KEY_START, starts_like_a_key

_RESERVED_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")
_LONGEST_NAME = 60
_FILE_ENDINGS = (".pdf", ".docx", ".html", ".md", ".tex", ".yaml", ".csv", ".xlsx", ".xml", ".zip")


def file_name(text: str) -> str:
    """A user's text as one harmless file name. Different texts can give the same name."""
    name = re.sub(r"[^\w.@+-]+", "-", unicodedata.normalize("NFC", text))
    name = re.sub(r"\.\.+", ".", name).strip(".-")[:_LONGEST_NAME].rstrip(".-")
    return f"_{name}" if not name or _RESERVED_ON_WINDOWS.match(name) else name


def refuse_existing(paths: Iterable[Path], force: bool) -> None:
    for path in paths:
        if not force and (path.exists() or path.is_symlink()):
            raise InputError(
                "It already exists.", "Choose another --out, or add --force to replace it.", str(path)
            )


def unused(path: Path) -> Path:
    """`path`, or else the first of path-2, path-3 … that does not exist."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(option for option in numbered if not option.exists()) if path.exists() else path


class Stage:
    """Files wait here until all of them are written."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.names: list[str] = []

    def write(self, name: str, content: bytes | str) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        self.names.append(name)


@contextmanager
def staged(
    folder: Path, force: bool = False, replaces: Sequence[Path] = (), inputs: Iterable[Path] = ()
) -> Iterator[Stage]:
    """Moves what is written into `folder` once the block has ended well.

    `replaces` has an earlier run's files, which must not stay on beside the new ones. Not even `force`
    replaces one of the command's own `inputs`.
    """
    home = next(parent for parent in (folder, *folder.absolute().parents) if os.path.lexists(parent))
    if not home.is_dir():
        raise InputError(
            "It is not a folder, and a folder is needed here.", "Choose another --out.", str(home)
        )
    if not folder.exists() and folder.suffix.lower() in _FILE_ENDINGS:
        raise InputError(
            "It is named like a file, but a folder is written.", "Choose another --out.", str(folder)
        )
    refuse_existing(replaces, force)
    try:
        scratch = Path(tempfile.mkdtemp(prefix=".pcagen-", dir=home))
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(folder)) from None
    try:
        stage = Stage(scratch / "new")
        stage.folder.mkdir()
        yield stage
        if folder.exists():
            _refuse_inputs((*replaces, *(folder / name for name in stage.names)), inputs)
            _merge(stage, folder, scratch, replaces, force)
        else:
            folder.parent.mkdir(parents=True, exist_ok=True)
            stage.folder.rename(folder)
    except OSError as error:
        if not error.filename or str(scratch) in str(error.filename):
            error.filename = str(folder)
        raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_file(path: Path, content: bytes | str, force: bool = False) -> None:
    if path.is_dir():
        raise _folder_in_the_way(path)
    with staged(path.parent, force) as stage:
        stage.write(path.name, content)


def _folder_in_the_way(path: Path) -> InputError:
    return InputError("It is a folder, where a file is to be written.", "Choose another --out.", str(path))


def _refuse_inputs(targets: Iterable[Path], inputs: Iterable[Path]) -> None:
    read = {os.path.realpath(path) for path in inputs}
    for target in targets if read else ():
        if os.path.realpath(target) in read:
            raise InputError(
                "This command reads it, and would replace it.", "Choose another --out.", str(target)
            )


def _is_key(path: Path) -> bool:
    """A key cannot be made again without its seed, so none is ever lost, whatever it is called."""
    if path.suffix != ".yaml":
        return False
    with path.open("rb") as file:
        return path.name == "key.yaml" or starts_like_a_key(file.read(KEY_START))


def _merge(stage: Stage, folder: Path, scratch: Path, stale: Sequence[Path], force: bool) -> None:
    targets = {folder / name: stage.folder / name for name in stage.names}
    for target in targets:
        if target.is_dir():
            raise _folder_in_the_way(target)
    refuse_existing(targets, force)
    replaced = [path for path in dict.fromkeys((*stale, *targets)) if path.exists()]
    moves = [
        (path, unused(path.with_stem(f"{path.stem}-backup")) if _is_key(path) else scratch / f"old-{number}")
        for number, path in enumerate(replaced)
    ]
    moves += [(source, target) for target, source in targets.items()]
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            done.append((source, target))
            source.replace(target)
    except BaseException:
        for source, target in reversed(done):
            if not source.exists():
                target.replace(source)
        raise
    for parent in sorted(
        {parent for path in stale for parent in path.parents if folder in parent.parents}, reverse=True
    ):
        if not any(parent.iterdir()):
            parent.rmdir()
