"""What a page needs to run the checker.

Render `scripts/checker.html.j2` with `bridge=Bridge.data`, include `scripts/basics.js` and
`scripts/checker.js`, and write `Bridge.files` beside the page.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pcagen import checker
from pcagen.checker.browser import SPOKEN, TABLES
from pcagen.checker.support.archive import zipped
from pcagen.generator.exports.browser.runtime import runtime_from
from pcagen.templates.environment import Wording
from pcagen.templates.tables import BUILT_IN


@dataclass(frozen=True)
class Bridge:
    data: Mapping[str, object]
    files: Mapping[str, bytes]


def bridge_to_checker(wording: Wording, runtime: Path | None) -> Bridge:
    """Python comes from the folder `runtime`, or else from a CDN."""
    python, words = runtime_from(runtime), wording.table("practice/words.yaml")
    data = {
        "runtime": python.sources,
        "source": b64encode(_checker_source(wording)).decode(),
        "words": {name: words[name] for name in ("loading", "slow", "ready", "failures")},
    }
    return Bridge(data, python.files)


def compressed(body: str) -> str:
    """Text that a page carries packed, and unpacks only when it needs it."""
    return b64encode(gzip.compress(body.encode(), 6, mtime=0)).decode()


def _checker_source(wording: Wording) -> bytes:
    """What `browser.py` imports, and the tables from which it speaks."""
    folder = Path(checker.__file__).parent
    files = {
        f"pcagen/checker/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in sorted(folder.rglob("*.py"))
        if path.parent.name != "classroom"
    }
    names = [f"{group}/{path.name}" for group in SPOKEN for path in sorted((BUILT_IN / group).glob("*.yaml"))]
    files["pcagen/templates/phrases.py"] = (BUILT_IN / "phrases.py").read_bytes()
    tables = {name: wording.table(name) for name in ("language.yaml", *names)}
    files[f"pcagen/checker/{TABLES}"] = json.dumps([wording.phrases.language, tables]).encode()
    return zipped(files)
