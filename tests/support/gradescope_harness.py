"""Lays out Gradescope's folders and runs an autograder zip in them. It imports nothing from the product."""

import json
import shlex
import shutil
import subprocess
import sys
import zipfile


class Harness:
    """This Python stands in for the one that setup.sh installs."""

    def __init__(self, archive, root):
        self.root = root
        with zipfile.ZipFile(archive) as files:
            files.extractall(root / "source")
        shutil.copy(root / "source" / "run_autograder", root)
        python = root / "source" / "venv" / "bin" / "python"
        python.parent.mkdir(parents=True)
        python.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n')
        python.chmod(0o755)

    def run(self, files, *users):
        """A file is its text, or the path that it links to."""
        for name in ("submission", "results"):
            shutil.rmtree(self.root / name, ignore_errors=True)
            (self.root / name).mkdir()
        for name, content in files.items():
            path = self.root / "submission" / name
            path.write_text(content, "utf-8") if isinstance(content, str) else path.symlink_to(content)
        (self.root / "submission_metadata.json").write_text(json.dumps({"users": users}))
        subprocess.run(["bash", "run_autograder"], cwd=self.root, check=True)
        return Results(json.loads((self.root / "results" / "results.json").read_text()))


class Results:
    def __init__(self, results):
        self.score = results.get("score", sum(test["score"] for test in results["tests"]))
        self.tests = {"visible": [], "after_published": [], "hidden": []}
        for test in results["tests"]:
            self.tests[test.get("visibility", results.get("visibility", "visible"))].append(test)
        # All that a student sees before the grades are published. A hidden test also hides the total.
        total = None if self.tests["after_published"] or self.tests["hidden"] else self.score
        self.seen = (total, results.get("output"), results.get("stdout_visibility"), self.tests["visible"])

    def text(self, visibility):
        return " ".join(" ".join(test["output"] for test in self.tests[visibility]).split())
