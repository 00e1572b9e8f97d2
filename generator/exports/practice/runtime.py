"""Where the page gets Python and numpy: from Pyodide's CDN, or from copies beside it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pcagen.checker.support.errors import InputError

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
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
    addresses: Mapping[str, str]
    # What is written beside the page, by path.
    files: Mapping[str, bytes]


def runtime_from(folder: Path | None) -> Runtime:
    if folder is None:
        return Runtime({role: CDN + name for role, name in RELEASE.items()}, {})
    patterns = RELEASE | {"numpy": f"numpy-*-{PLATFORM}.whl"}
    contents = {role: _read(folder, pattern) for role, pattern in patterns.items()}
    # The loader holds its version as a string, and refuses a module of any other.
    if json.dumps(VERSION).encode() not in contents["loader"]:
        raise InputError("This is another version of Pyodide.", _REMEDY, str(folder))
    addresses = {role: f"runtime/{name}" for role, name in _BUNDLED.items()}
    files = {addresses[role]: content for role, content in contents.items()}
    return Runtime(addresses, files | {"runtime/NOTICE.txt": _NOTICE.encode()})


def _read(folder: Path, pattern: str) -> bytes:
    found = max(folder.glob(pattern), default=None)
    if found is None:
        raise InputError(f"This folder has no {pattern}.", _REMEDY, str(folder))
    return found.read_bytes()
