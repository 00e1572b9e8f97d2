"""A sheet's code, and what happens to its folder when it is written again."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from printing import pdf_text

MD = ("--format", "md")
RELEASED = Path(__file__).parents[2] / "format-1"


def code_in(path):
    return yaml.safe_load(Path(path).read_text("utf-8")).get("sheet")


def code_of(folder):
    (code,) = map(code_in, [f"{folder}/teacher/key.yaml"])
    assert {code_in(path) for path in Path(folder).glob("student/**/answer.yaml")} == {code}
    return code


def test_every_document_shows_the_code(pcagen):
    pcagen("sheet", "--cells", "H", "--versions", 2, "--format", "md,tex,html,pdf", "--out", "exam")
    code = code_of("exam")
    assert re.fullmatch("[A-Z][A-Z2-9]{2}-[A-Z2-9]{3}", code)
    for stem in ("student/B/sheet", "teacher/A/solutions", "teacher/marking-scheme"):
        assert code in pdf_text(Path(f"exam/{stem}.pdf").read_bytes())
        for format in ("md", "tex", "html"):
            assert code in Path(f"exam/{stem}.{format}").read_text("utf-8").replace("{-}", "-").replace(
                "-{}", "-"
            )


@pytest.mark.parametrize("graded", [(), ("--graded",)])
def test_the_code_lasts_as_long_as_the_problems(pcagen, graded):
    Path("class.txt").write_text("Student One\n")
    options = ("--cells", "H", "--roster", "class.txt", "--out", "week", *graded, *MD)
    pcagen("sheet", *options, "--seed", 1)
    code = code_of("week")
    pcagen("sheet", *options, "--seed", 1, "--title", "Mended", "--force")
    Path("class.txt").write_text("Student Two\nStudent One\n")
    pcagen("sheet", "--extend", "week", "--roster", "class.txt")
    pcagen("sheet", "--from", "week/teacher/key.yaml", "--out", "again")
    assert code_of("week") == code_of("again") == code
    pcagen("sheet", *options, "--seed", 2, "--force")
    assert code_of("week") != code


def test_a_graded_sheets_code_does_not_follow_from_its_seed_or_its_problems(pcagen):
    options = ("--cells", "H", "--seed", 1, *MD)
    for folder in ("open", "forced"):
        pcagen("sheet", *options, "--out", folder)
    for folder in ("a", "b", "forced"):
        pcagen("sheet", *options, "--graded", "--out", folder, "--force")
    pcagen("sheet", "--from", "open/teacher/key.yaml", "--graded", "--out", "c")
    assert len(set(map(code_of, ("open", "a", "b", "c", "forced")))) == 5


def test_a_released_key_prints_again_without_a_code_that_it_would_not_know(pcagen):
    pcagen("sheet", "--from", RELEASED / "key.yaml", "--out", "again", *MD)
    assert code_of("again") is None


@pytest.mark.parametrize("typed", ["mean: [1, 2]\n", "mean: [1, 2]\n}: [\n"])
@pytest.mark.parametrize("sealed", [True, False])
def test_typed_answers_stay_on_a_reprint_and_are_kept_from_a_new_sheet(pcagen, typed, sealed):
    pcagen("sheet", "--cells", "A", "--versions", 2, "--out", "made", *MD)
    shutil.copytree("made", "week", copy_function=shutil.copy2 if sealed else shutil.copyfile)
    path = Path("week/student/A/answer.yaml")
    filled = path.read_text("utf-8").replace("mean:\n", typed)
    path.write_text(filled, "utf-8")
    said = pcagen("sheet", "--from", "week/teacher/key.yaml", "--out", "week", "--force").stderr
    assert (path.read_text("utf-8"), str(path) in said) == (filled, True)
    assert not Path("week/backup").exists()

    pcagen("sheet", "--cells", "B", "--out", "week", "--force", *MD)
    assert Path("week/backup/student/A/answer.yaml").read_text("utf-8") == filled
    assert not Path("week/student/A").exists()


def test_runs_that_extend_a_class_at_once_all_reach_the_key(pcagen):
    for name in "abcd":
        Path(f"{name}.csv").write_text(f"id,name\n{name}1,Student {name * 3}\n")
    pcagen("sheet", "--cells", "A", "--roster", "a.csv", "--out", "week", *MD)
    command = [
        sys.executable,
        "-c",
        "from pcagen.generator.cli import main; main()",
        "sheet",
        "--extend",
        "week",
    ]
    runs = [subprocess.Popen([*command, "--roster", f"{name}.csv"]) for name in "bcd"]
    assert [run.wait(120) for run in runs] == [0, 0, 0]
    key = yaml.safe_load(Path("week/teacher/key.yaml").read_text("utf-8"))
    assert sorted(one["student"] for one in key["exercises"]) == ["a1", "b1", "c1", "d1"]
    assert not list(Path("week").rglob(".*"))
