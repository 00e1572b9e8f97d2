"""Keeps between runs what is slow to make, and depends only on the installed files."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import jinja2


def kept(name: str, make: Callable[[], bytes]) -> bytes:
    """`name` must change whenever the result would. Where nothing can be kept, it is made each time."""
    try:
        # jinja2 makes sure that no other user can write to its folder.
        path = Path(jinja2.FileSystemBytecodeCache().directory, f"pcagen-{name}")
    except (OSError, RuntimeError):
        return make()
    with suppress(OSError):
        # A crash can leave an empty file.
        if content := path.read_bytes():
            return content
    content = make()
    # Another run must never read half a file.
    with suppress(OSError), tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, name)
        draft.write_bytes(content)
        draft.replace(path)
    return content
