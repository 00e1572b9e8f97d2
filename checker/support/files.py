"""Reads a user's file, within a size limit."""

import json
import os
from pathlib import Path

from pcagen.checker.support.errors import InputError, Line
from pcagen.checker.support.wording import say

KEY_START = 2000
_OTHER_KINDS = {
    b"%PDF": "pdf",
    b"PK\x03\x04": "zip",
    b"\xd0\xcf\x11\xe0": "office",
    b"{\\rtf": "rich_text",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
}


def starts_like_a_key(file_start: bytes) -> bool:
    """Only a key records the options that made it, and it does so at its top."""
    return b"\noptions:" in file_start[:KEY_START]


def too_large(limit: int, source: str) -> InputError:
    return InputError.worded("checker/files.too_large", source, megabytes=limit // 10**6)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError.worded("checker/files.missing", str(path)) from None
    except OSError as error:
        failure = InputError.worded("checker/files.unreadable", str(path), reason=error.strerror)
        # A sheet's folder is easily named in place of its key.
        for key in filter(os.path.isfile, (path / "key.yaml", path / "teacher" / "key.yaml")):
            failure.remedy = say("checker/errors.nearest", name=key.as_posix())
        raise failure from None
    if len(data) > limit:
        raise too_large(limit, str(path))
    return data


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def decode(data: bytes, source: str) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark."""
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(say(f"checker/files.not_text.{kind}"), say("checker/files.save_as_text"), source)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError.worded("checker/files.not_utf8", Line(source, line)) from None
