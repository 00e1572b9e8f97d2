"""Tells a file that is still as pcagen wrote it from one that somebody has changed.

A checksum of the content is kept in the microseconds of the file's time, so no record has to lie beside a
single PDF or inside a folder that is handed out. Saving the file breaks the seal. So does a copy or a disk
that drops the microseconds, which errs on the safe side.
"""

import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

_MICROSECONDS = 10**6


def seal(path: Path, content: bytes) -> None:
    """Sets the file's time back by less than a second."""
    now = time.time_ns() // 1000
    sealed = now - (now - zlib.crc32(content)) % _MICROSECONDS
    # Some network drives let nobody set a time.
    with suppress(OSError):
        os.utime(path, ns=(1000 * now, 1000 * sealed))


def is_sealed(path: Path) -> bool:
    return (path.stat().st_mtime_ns // 1000 - zlib.crc32(path.read_bytes())) % _MICROSECONDS == 0
