"""Writes a command's files all together or not at all, and never over a file without --force.

Even --force destroys only what is still as pcagen wrote it. Anything else in the way is kept as a backup.
"""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from pcagen.checker.support.errors import InputError, counted
from pcagen.checker.support.files import KEY_START, starts_like_a_key
from pcagen.checker.support.seal import is_sealed, seal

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
        # What the user should be told, once the files are in place.
        self.notes: list[str] = []

    def write(self, name: str, content: bytes | str) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content.encode() if isinstance(content, str) else content
        path.write_bytes(data)
        seal(path, data)
        self.names.append(name)


@contextmanager
def staged(
    folder: Path,
    force: bool = False,
    replaces: Sequence[Path] = (),
    inputs: Iterable[Path] = (),
    one_file: bool = False,
) -> Iterator[Stage]:
    """Moves what is written into `folder` once the block has ended well.

    `replaces` has an earlier run's files, which must not stay on beside the new ones. Not even `force`
    replaces one of the command's own `inputs`. Backups go into backup/, where they are not handed out with
    the rest. With `one_file` the folder is the user's own, and each stays beside its file.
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
    # Not mkdtemp: on Windows its access list admits only the owner, and files keep that when they are moved.
    scratch = home / f".pcagen-{os.urandom(8).hex()}"
    try:
        scratch.mkdir()
        stage = Stage(scratch / "new")
        stage.folder.mkdir()
        yield stage
        if folder.exists():
            _refuse_inputs((*replaces, *(folder / name for name in stage.names)), inputs)
            _merge(stage, folder, scratch, replaces, force, one_file)
        else:
            folder.parent.mkdir(parents=True, exist_ok=True)
            stage.folder.rename(folder)
    except OSError as error:
        if not error.filename or str(scratch) in str(error.filename):
            error.filename = str(folder)
        raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_file(path: Path, content: bytes | str, force: bool = False) -> list[str]:
    """Returns what the user should be told."""
    if path.is_dir():
        raise _folder_in_the_way(path)
    with staged(path.parent, force, one_file=True) as stage:
        stage.write(path.name, content)
    return stage.notes


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits until no other run is between reading this file and writing it back."""
    if not path.is_file():
        yield
        return
    from filelock import FileLock

    lock = path.with_name(f".{path.name}.lock")
    with FileLock(lock):
        try:
            yield
        finally:
            # A run that is waiting sees that its file is gone, and locks a new one. On Windows the file
            # is still open here, and the library removes it.
            with suppress(OSError):
                lock.unlink()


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


def _beside(path: Path) -> Path:
    return unused(path.with_stem(f"{path.stem}-backup"))


def _can_go(path: Path, successor: Path | None) -> bool:
    return is_sealed(path) or (successor is not None and successor.read_bytes() == path.read_bytes())


def _note_on_backups(backups: Mapping[Path, Path], folder: Path) -> str:
    (first, kept), *others = backups.items()
    if not others:
        return f"{first} may have been changed since it was written, so it is kept as {kept}."
    return (
        f"{first} and {counted(len(others), 'other file')} may have been changed since they were written, "
        f"so they are kept in {folder}."
    )


def _merge(
    stage: Stage, folder: Path, scratch: Path, stale: Sequence[Path], force: bool, one_file: bool
) -> None:
    targets = {folder / name: stage.folder / name for name in stage.names}
    for target in targets:
        if target.is_dir():
            raise _folder_in_the_way(target)
    refuse_existing(targets, force)
    replaced = [path for path in dict.fromkeys((*stale, *targets)) if path.exists()]
    keys = {path: _beside(path) for path in replaced if _is_key(path)}
    attic = folder if one_file else unused(folder / "backup")
    backups = {
        path: _beside(path) if one_file else attic / path.relative_to(folder)
        for path in replaced
        if path not in keys and not _can_go(path, targets.get(path))
    }
    kept = keys | backups
    moves = [(path, kept.get(path, scratch / f"old-{number}")) for number, path in enumerate(replaced)]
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
    if backups:
        stage.notes.append(_note_on_backups(backups, attic))
    for parent in sorted(
        {parent for path in stale for parent in path.parents if folder in parent.parents}, reverse=True
    ):
        if not any(parent.iterdir()):
            parent.rmdir()
