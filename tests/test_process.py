"""The commands as whole processes."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from pcagen.generator.cli import COMMANDS

ROOT = Path(__file__).parents[1]
BROKEN = ROOT / "problem_bank/broken-122.yaml"
PCACHECK = [sys.executable, "-c", "from pcagen.checker.support.launch import pcacheck; pcacheck()"]
PCAGEN = [sys.executable, "-c", "from pcagen.checker.support.launch import pcagen; pcagen()"]


def imported_by(command, *arguments, status=0):
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *command[1:], *arguments],
        capture_output=True,
        text=True,
        errors="replace",
    )
    assert run.returncode == status
    return {line.split("|")[-1].strip() for line in run.stderr.splitlines()}


def test_pcacheck_starts_without_the_heavy_libraries():
    loaded = imported_by(PCACHECK, BROKEN, status=3)
    assert "numpy" in loaded
    assert not loaded & {"sympy", "jinja2", "pcagen.generator", "pcagen.checker.classroom"}
    assert not loaded & {"shutil", "hashlib"}


@pytest.mark.parametrize("line", ["cells", "bank", "design --pc1 1,2,2 --eigenvalue 252 --rows 3"])
def test_a_command_that_prints_no_document_starts_without_the_heavy_libraries(line):
    loaded = imported_by(PCAGEN, *line.split())
    assert "click" in loaded
    assert not loaded & {"sympy", "jinja2", "markdown_it", "typst", "pcagen.checker.classroom"}


def test_a_usual_sheet_needs_no_sympy(tmp_path):
    loaded = imported_by(
        PCAGEN,
        "sheet",
        "--cells",
        "A,C,D,F,N",
        "--features",
        "3",
        "--format",
        "md",
        "--seed",
        "1",
        "--out",
        tmp_path,
    )
    assert "jinja2" in loaded
    assert "sympy" not in loaded


def test_a_terminal_that_is_not_utf8_gets_the_symbols_spelt_out():
    run = subprocess.run(
        [*PCACHECK, BROKEN], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "latin-1"}
    )
    assert (run.returncode, run.stderr) == (3, b"")
    assert b"lambda = " in b" ".join(run.stdout.split())


def test_the_quick_exit_loses_no_output_and_no_clearing_up():
    start = """
import atexit
from pcagen.checker import cli
from pcagen.checker.support.launch import pcacheck
def main():
    atexit.register(print, "cleared up")
    print("unflushed")
    raise SystemExit(3)
cli.main = main
pcacheck()
"""
    run = subprocess.run([sys.executable, "-c", start], capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (3, "unflushed\ncleared up\n")


def test_a_closed_pipe_is_no_error_to_print():
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*PCACHECK, BROKEN], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert run.stderr == b""


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_a_killed_run_leaves_nothing(tmp_path):
    start = "from pcagen.generator.cli import main; main()"
    arguments = ["sheet", "--cells", "A", "--versions", "700", "--format", "html"]
    with subprocess.Popen(
        [sys.executable, "-c", start, *arguments], cwd=tmp_path, stderr=subprocess.PIPE
    ) as run:
        while run.poll() is None and not list(tmp_path.rglob("*.html")):
            time.sleep(0.05)
        run.terminate()
        assert b"Stopped" in run.communicate()[1]
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_each_command_has_an_example_and_a_version(pcagen, command):
    assert f"  pcagen {command}" in pcagen(*command.split(), "--help").stdout.partition("Example")[2]
    assert "version 0." in pcagen(*command.split(), "--version").stdout


def test_pcacheck_has_an_example_and_names_a_missing_file(pcacheck):
    assert "pcacheck answer.yaml" in pcacheck("--help").stdout
    assert "absent.yaml: There is no such file" in pcacheck("absent.yaml", expect=2).stderr


def test_a_marking_scheme_that_workers_share_is_that_of_one_process(pcagen, tmp_path, monkeypatch):
    line = ["sheet", "--cells", "A,C", "--exam", "--versions", "2", "--format", "md", "--seed", "1", "--out"]
    subprocess.run([*PCAGEN, *line, tmp_path / "shared"], check=True, capture_output=True)
    monkeypatch.setattr("pcagen.checker.support.workers._usable_cores", lambda: 1)
    pcagen(*line, tmp_path / "alone")
    shared, alone = (
        (tmp_path / one / "teacher/marking-scheme.md").read_bytes() for one in ("shared", "alone")
    )
    assert b"common mistakes" in alone
    assert shared == alone
