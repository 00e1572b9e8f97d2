"""Where the page gets Python and numpy: from Pyodide's CDN, or from copies beside it."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pcagen.checker.support.errors import InputError

VERSION = "314.0.8"
# The hashes below are those of the npm package, so its files are asked for under its own address.
CDN = f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/"
PACKAGES = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
PLATFORM = "pyemscripten_2026_0_wasm32"
# Each file's name in that release, by the name that the page's worker knows it by.
RELEASE = {
    "loader": "pyodide.mjs",
    "module": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "stdlib": "python_stdlib.zip",
    "lock": "pyodide-lock.json",
    "numpy": f"numpy-2.4.6-cp314-cp314-{PLATFORM}.whl",
}
ADDRESSES = {role: (PACKAGES if role == "numpy" else CDN) + name for role, name in RELEASE.items()}
# numpy's is from the release's lock file.
SHA256 = {
    "loader": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "module": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "stdlib": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "lock": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    "numpy": "a292c1f5d7d8a2208cd5e94fc467604c131cabcd2fc14fed6eefde121e7fabdf",
}
# Hosts refuse or mislabel endings that they do not know, such as .mjs and .whl.
_BUNDLED = RELEASE | {"loader": "pyodide.js", "module": "pyodide.asm.js", "numpy": "numpy.zip"}
_NOTICE = f"""Pyodide {VERSION} (https://github.com/pyodide/pyodide) is under the Mozilla Public License 2.0.
It includes CPython, under the Python Software Foundation License.
numpy.zip is NumPy's wheel, under the BSD 3-Clause License; its notices are inside it.
These files are unchanged, but for their names.
"""
_REMEDY = f"It needs Pyodide {VERSION} and a numpy wheel for it: see 'pcagen practice --help'."


@dataclass(frozen=True)
class Runtime:
    # Each file's address and hash, by its role. The page runs no file that has another hash.
    sources: Mapping[str, Mapping[str, str]]
    # What is written beside the page, by path.
    files: Mapping[str, bytes]


def runtime_from(folder: Path | None) -> Runtime:
    if folder is None:
        return Runtime({role: _source(ADDRESSES[role], bytes.fromhex(SHA256[role])) for role in RELEASE}, {})
    patterns = RELEASE | {"numpy": f"numpy-*-{PLATFORM}.whl"}
    contents = {role: _read(folder, pattern) for role, pattern in patterns.items()}
    # The loader holds its version as a string, and refuses a module of any other.
    if json.dumps(VERSION).encode() not in contents["loader"]:
        raise InputError("This is another version of Pyodide.", _REMEDY, str(folder))
    addresses = {role: f"runtime/{name}" for role, name in _BUNDLED.items()}
    files = {addresses[role]: content for role, content in contents.items()}
    sources = {
        role: _source(address, hashlib.sha256(files[address]).digest()) for role, address in addresses.items()
    }
    return Runtime(sources, files | {"runtime/NOTICE.txt": _NOTICE.encode()})


def _source(address: str, digest: bytes) -> dict[str, str]:
    return {"address": address, "hash": b64encode(digest).decode()}


def _read(folder: Path, pattern: str) -> bytes:
    found = max(folder.glob(pattern), default=None)
    if found is None:
        raise InputError(f"This folder has no {pattern}.", _REMEDY, str(folder))
    return found.read_bytes()
