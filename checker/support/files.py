"""Reads a user's file, within a size limit."""

import json
from pathlib import Path

from pcagen.checker.support.errors import InputError

KEY_START = 2000
_OTHER_KINDS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip, Word or Excel file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def starts_like_a_key(file_start: bytes) -> bool:
    """Only a key records the options that made it, and it does so at its top."""
    return b"\noptions:" in file_start[:KEY_START]


def too_large(limit: int, source: str) -> InputError:
    return InputError(
        f"The file is larger than {limit // 10**6} MB.", "Check that it is the right file.", source
    )


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError("There is no such file.", "Check its name and folder.", str(path)) from None
    except OSError as error:
        raise InputError(
            f"It cannot be read: {error.strerror}.", "Name a readable file.", str(path)
        ) from None
    if len(data) > limit:
        raise too_large(limit, str(path))
    return data


def decode(data: bytes, source: str) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark."""
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(f"This is {kind}, not a text file.", "Save it as plain text.", source)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        remedy = "Save it with the encoding UTF-8 (in Excel: 'CSV UTF-8')."
        raise InputError("This is not UTF-8 text.", remedy, f"{source}, line {line}") from None
