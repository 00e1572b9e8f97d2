"""The examples in the docs run, and print what the docs say."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from pcagen.checker.cli import main as pcacheck
from pcagen.checker.questions import QUESTIONS
from pcagen.checker.support.wording import phrasebook
from pcagen.generator.cli import main as pcagen
from pcagen.generator.problems.cells import CELLS
from pcagen.templates.environment import Wording

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?ms)^```(\w+) ?(\S*)\n(.*?)^```$")
CLASSROOM = Wording().table("classroom/words.yaml")


def run(example):
    line, *shown = example.splitlines()
    name, *arguments = shlex.split(line, comments=True)
    result = CliRunner().invoke(
        {"pcagen": pcagen, "pcacheck": pcacheck}[name], arguments, catch_exceptions=False
    )
    assert result.exit_code == 0 or shown, result.output
    pieces = [re.escape(" ".join(piece.split())) for piece in " ".join(shown).split("…")]
    assert re.search(".*".join(pieces), " ".join(result.output.split())), result.output


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```console" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for language, name, body in BLOCK.findall(page.read_text("utf-8")):
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(body, "utf-8")
        elif language == "console":
            for example in re.split(r"(?m)^\$ ", body)[1:]:
                run(example)


def test_each_kind_of_exam_question_can_be_set_as_shown(tmp_path, monkeypatch):
    section = (ROOT / "docs/cells.md").read_text("utf-8").split("## What exams ask")[1].split("\n## ")[0]
    monkeypatch.chdir(tmp_path)
    Path("table.csv").write_text("a,b,c\n1,2,7\n4,3,1\n5,9,2\n2,2,8\n", "utf-8")
    for _, name, body in BLOCK.findall(section):
        Path(name).write_text(body, "utf-8")
    commands = re.findall(r"`pcagen ([^`]*)`", section)
    assert len(commands) > 20
    for command in commands:
        arguments = shlex.split(command) + ["--format", "md"] * command.startswith("sheet")
        result = CliRunner().invoke(pcagen, arguments, catch_exceptions=False)
        assert result.exit_code == 0 and "Note:" not in result.output, (command, result.output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("exercise-file.md", QUESTIONS),
        ("grading.md", phrasebook().entry("checker/mistakes")),
        ("marking.md", CLASSROOM["notes"]),
    ],
)
def test_every_step_mistake_and_flag_is_documented(page, names):
    text = (ROOT / "docs" / page).read_text("utf-8")
    assert [name for name in names if f"`{name}`" not in text] == []


def test_the_manual_and_the_class_report_name_every_cell():
    names = {letter: cell.name for letter, cell in CELLS.items()}
    listed = re.findall(r"(?m)^\| ([A-Z]) \| ([a-z][\w-]*) \|", (ROOT / "docs/cells.md").read_text("utf-8"))
    assert dict(listed) == CLASSROOM["cells"] == names
