"""Makes each constant of the grader ten times larger and smaller, and says whether the tests notice.

Usage: python benchmarks/constants.py [NAME ...]     Needs pcagen[test].
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
CONSTANT = re.compile(r"^(_?[A-Z_]+) = (\d[\d_.e/ -]*)$", re.MULTILINE)
PLACES = ("grading/*.py", "comparing/*.py", "steps/*.py", "analysis.py", "notation/values.py")
TESTS = [sys.executable, "-m", "pytest", "-xq", ROOT / "tests/checker/grading/test_constants.py"]


def changed(text):
    if re.fullmatch(r"[\d_]+", text):
        return int(text) * 10, int(text) // 10
    return f"({text}) * 10", f"({text}) / 10"


def passes(folder):
    environment = {**os.environ, "PYTHONPATH": folder, "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(TESTS, env=environment, capture_output=True).returncode == 0


with tempfile.TemporaryDirectory() as scratch:
    copy = Path(scratch, "pcagen")
    shutil.copytree(ROOT / ".mypy/pcagen", copy, ignore=shutil.ignore_patterns("__pycache__"))
    if not passes(scratch):
        sys.exit("The tests fail as they are.")
    for path in (path for place in PLACES for path in sorted((copy / "checker").glob(place))):
        source = path.read_text("utf-8")
        for found in CONSTANT.finditer(source):
            if found[1] in (sys.argv[1:] or [found[1]]):
                results = []
                for value in changed(found[2]):
                    path.write_text(source.replace(found[0], f"{found[1]} = {value}"), "utf-8")
                    results.append("UNNOTICED" if passes(scratch) else "noticed")
                print(f"{found[0]:<34} × 10 {results[0]:<10} ÷ 10 {results[1]}", flush=True)
        path.write_text(source, "utf-8")
