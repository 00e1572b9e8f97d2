"""Zip files that depend on nothing but their contents."""

import io
from collections.abc import Iterable, Iterator, Mapping
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pcagen.checker.support.errors import InputError

# A larger file needs another kind of header, which is written before the size is known.
_MOST_BYTES = 2 * 10**9

# A large file may come in pieces, so that it is never held whole.
Content = bytes | Iterable[bytes]


def zipped(files: Mapping[str, Content] | Iterator[tuple[str, Content]]) -> bytes:
    """Each file is packed before the next is taken."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items() if isinstance(files, Mapping) else files:
            entry = ZipInfo(name)
            entry.compress_type = ZIP_DEFLATED
            is_script = isinstance(content, bytes) and content.startswith(b"#!")
            # Some hosts unpack with the stored permissions, and could not serve the default of 0o600.
            entry.external_attr = (0o100755 if is_script else 0o100644) << 16
            with archive.open(entry, "w") as file:
                size = 0
                for piece in [content] if isinstance(content, bytes) else content:
                    if (size := size + len(piece)) > _MOST_BYTES:
                        raise InputError("It would be larger than 2 GB.", "Make less at a time.", name)
                    file.write(piece)
    return buffer.getvalue()
