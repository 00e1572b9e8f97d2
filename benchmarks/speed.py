"""Times every command and format as a whole process, on small inputs and on ten times as much.

Usage: python benchmarks/speed.py [WORD]     Only the cases whose name has WORD. Needs Linux or macOS.

A unit is the median wall time of `python -c "import sympy"`, taken after each run. Seeds are fresh.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np

BIN = Path(sys.executable).parent
SIMULATED_CLASS = Path(__file__).parents[1] / "tests" / "support" / "simulated_class.py"
# Without compiled bytecode, importing sympy takes five times as long.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
SHEET = "pcagen sheet --cells A,C,D --out out"
EVERY_CELL = "--cells A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q"
EXPORTS = {
    "moodle": "xml",
    "moodle-quiz": "mbz",
    "stack": "xml",
    "canvas": "zip",
    "qti": "zip",
    "scorm": "zip",
}

CASES = {
    "check one sheet": "pcacheck sheet1/teacher/key.yaml",
    "check 30 problems": "pcacheck sheet10/teacher/key.yaml --json",
    "audit": "pcacheck broken.yaml",
    "cells": "pcagen cells",
    "bank": "pcagen bank",
    "design": "pcagen design --pc1 1,2,2 --eigenvalue 252 --rows 3",
    **{
        f"sheet, {format}": f"{SHEET} --format {format}"
        for format in ("md", "tex", "html", "pdf", "md,tex,pdf")
    },
    **{
        f"sheet of 30 problems, {format}": f"{SHEET} --count 10 --format {format}"
        for format in ("md", "tex", "html", "pdf")
    },
    "sheet of every cell, pdf": f"pcagen sheet {EVERY_CELL} --format pdf --out out",
    **{f"roster of {size}, pdf": f"{SHEET} --roster class{size}.csv --format pdf" for size in (30, 300)},
    "roster of 30, md,tex,pdf": f"{SHEET} --roster class30.csv",
    "sheet in German, pdf": f"{SHEET} --format pdf --language de",
    **{
        f"exam in {count} versions, pdf": f"{SHEET} --exam --versions {count} --format pdf"
        for count in (4, 40)
    },
    **{f"solve {rows} × 4 table": f"pcagen solve table{rows}.csv --out out" for rows in (150, 1500)},
    **{
        f"export {format}, {variants} of A": f"pcagen export {format} --cells A --variants {variants} "
        f"--out out/quiz.{ending}"
        for format, ending in EXPORTS.items()
        for variants in (100, 1000)
    },
    "export moodle, 10 of every cell": f"pcagen export moodle {EVERY_CELL} --variants 10 --out out/quiz.xml",
    **{
        f"export gradescope, {size} students": f"pcagen export gradescope --from returned{size}/key.yaml "
        "--out out/autograder.zip"
        for size in (100, 1000)
    },
    **{
        f"practice, {variants} of A, C, D": f"pcagen practice --cells A,C,D --variants {variants} --out out"
        for variants in (10, 100)
    },
    **{
        f"mark {size} submissions": f"pcacheck returned{size}/submissions.zip "
        f"--key returned{size}/key.yaml --out out"
        for size in (100, 1000)
    },
}


def run(arguments):
    """Seconds and peak megabytes."""
    shutil.rmtree("out", ignore_errors=True)
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(arguments, stdout=output, stderr=output, env=ENVIRONMENT)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != (3 if "broken.yaml" in arguments else 0):
            output.seek(0)
            sys.exit(f"{arguments} failed:\n{output.read().decode()}")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def command(line):
    name, *arguments = line.split()
    return [BIN / name, *arguments]


def prepare(lines):
    shutil.copy(Path(__file__).parents[1] / "problem_bank" / "broken-122.yaml", "broken.yaml")
    for count in (1, 10):
        run(command(f"pcagen sheet --cells A,C,D --count {count} --format md --out sheet{count}"))
    for size in (30, 300):
        Path(f"class{size}.csv").write_text(
            "id,name\n" + "".join(f"s{at},Student {at}\n" for at in range(size))
        )
    chance = np.random.default_rng()
    for rows in (150, 1500):
        data = chance.normal(size=(rows, 4)) @ chance.normal(size=(4, 4)) + 10
        np.savetxt(f"table{rows}.csv", data, "%.1f", ",", header="a,b,c,d", comments="")
    for size in (100, 1000):
        if f"returned{size}/" in lines:
            run([sys.executable, SIMULATED_CLASS, f"returned{size}", str(size)])


def main():
    cases = {name: line for name, line in CASES.items() if "".join(sys.argv[1:2]) in name}
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        prepare(" ".join(cases.values()))
        results, units = {}, []
        for name, line in cases.items():
            print(name, file=sys.stderr)
            warm_up = run(command(line))
            # A long run warms the caches too early to matter.
            results[name] = [warm_up] if warm_up[0] >= 8 else []
            for _ in range(7 if warm_up[0] < 1 else 3 if warm_up[0] < 8 else 0):
                results[name].append(run(command(line)))
                units.append(run([sys.executable, "-c", "import sympy"])[0])
        os.chdir(BIN)
    unit = median(units)
    print(f"One unit: {unit:.3f} s\n\n| Case | Seconds | Units | Peak MB |\n|---|--:|--:|--:|")
    for name, runs in results.items():
        seconds, memory = median(seconds for seconds, _ in runs), max(memory for _, memory in runs)
        print(f"| {name} | {seconds:.2f} | {seconds / unit:.2f} | {memory:.0f} |")


main()
