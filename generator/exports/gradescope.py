"""An autograder zip for Gradescope: the key, the checker's own source, and the scripts that run it."""

import re
from importlib.metadata import requires
from pathlib import Path

from pcagen import checker
from pcagen.checker.classroom import gradescope
from pcagen.checker.classroom.key import Key
from pcagen.checker.support.archive import zipped
from pcagen.templates.environment import Wording
from pcagen.templates.tables import BUILT_IN, languages

# What marking imports. The rest of pcagen's libraries only make problems and documents.
_LIBRARIES = ("click", "jinja2", "numpy", "python-calamine", "pyyaml")


def export(key: Key, wording: Wording) -> bytes:
    scripts = {
        name: wording.render(f"gradescope/{name}.j2", module=gradescope.__name__)
        for name in ("setup.sh", "run_autograder")
    }
    needed = (line for line in requires("pcagen") or () if re.split(r"[^\w-]", line)[0] in _LIBRARIES)
    scripts["requirements.txt"] = "".join(f"{line}\n" for line in needed)
    files = {name: text.encode() for name, text in scripts.items()} | {gradescope.KEY: key.path.read_bytes()}
    for package, folder in (("checker", Path(checker.__file__).parent), ("templates", BUILT_IN)):
        for path in sorted(folder.rglob("*")):
            if path.suffix in (".py", ".yaml", ".j2"):
                files[f"pcagen/{package}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    # A teacher's own language is not in the package.
    if own := languages().get(key.language):
        for path in sorted(own.rglob("*.yaml")):
            files[f"pcagen/templates/languages/{key.language}/{path.relative_to(own).as_posix()}"] = (
                path.read_bytes()
            )
    return zipped(files)
