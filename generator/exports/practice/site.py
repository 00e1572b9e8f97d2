"""The page: one file that holds the problems, the script and the checker's source."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from pathlib import Path

from pcagen import checker
from pcagen.checker.browser import SPOKEN, TABLES, packed
from pcagen.checker.model import Exercise
from pcagen.checker.support.archive import zipped
from pcagen.checker.support.command import progress
from pcagen.generator.engine.key import keyed
from pcagen.generator.exports.practice.problem import has_one_try, problem_html
from pcagen.generator.exports.practice.runtime import runtime_from
from pcagen.generator.exports.workers import shared
from pcagen.generator.sheets import documents
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled
from pcagen.templates.tables import BUILT_IN

Slots = Sequence[Sequence[Exercise]]


def site(
    slots: Slots, wording: Wording, title: str = "", runtime: Path | None = None, scorm: bool = False
) -> dict[str, bytes]:
    """The files by path. Each slot holds the variants of one problem."""
    python = runtime_from(runtime)
    words = wording.table("practice/words.yaml")
    exercises = [(number, exercise) for number, slot in enumerate(slots) for exercise in slot]
    variants: list[list[dict[str, object]]] = [[] for _ in slots]
    solved = shared(lambda index: _variant(keyed(exercises[index][1]), wording), len(exercises))
    for variant, (number, _) in zip(progress(solved, "Solving", len(exercises)), exercises, strict=True):
        variants[number].append(variant)
    data = {
        "name": name_of(exercise for _, exercise in exercises),
        "scorm": scorm,
        "runtime": python.addresses,
        "words": words,
        "slots": variants,
        "checker": b64encode(_checker_source(wording)).decode(),
    }
    page = wording.render(
        "practice/page.html.j2",
        title=title or words["title"],
        language=wording.table("page/words.yaml")["language"],
        words=words,
        typing=filled(words["typing"], decimals=documents.decimals([exercise for _, exercise in exercises])),
        data=data,
    )
    return {"index.html": page.encode(), **python.files}


def name_of(exercises: Iterable[Exercise]) -> str:
    """Work is saved under this name, so it is never restored into a different problem."""
    return hashlib.sha256("".join(map(packed, exercises)).encode()).hexdigest()[:16]


def _variant(exercise: Exercise, wording: Wording) -> dict[str, object]:
    # The page unpacks only the variant that it shows. MathML shrinks to a tenth.
    body = json.dumps({"exercise": packed(exercise), "html": problem_html(exercise, wording)})
    return {
        "name": name_of([exercise]),
        "parts": [
            {"step": step, "marks": float(marks), "oneTry": has_one_try(step)}
            for step, marks in exercise.parts.items()
        ],
        "body": b64encode(gzip.compress(body.encode(), 6, mtime=0)).decode(),
    }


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
    files[f"pcagen/checker/{TABLES}"] = json.dumps({name: wording.table(name) for name in names}).encode()
    return zipped(files)
