"""Files that a release wrote open, whole, in every later one."""

from pathlib import Path

import pytest
import yaml
from marking_runs import rows_of

from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.questions.report import grade

TESTS = Path(__file__).parent
EXAM = TESTS / "format-2" / "exam"
STATUSES = {"key.yaml": "correct", "answer.yaml": "missing", "graded.yaml": "missing"}
SAMPLES = {f"format-{version}/{name}": status for version in (1, 2) for name, status in STATUSES.items()}


@pytest.mark.parametrize(("name", "status"), [*SAMPLES.items(), ("format-2/key-de.yaml", "correct")])
def test_an_exercise_file_opens_whole(name, status):
    file = read_file(TESTS / name)
    assert {one.status for exercise in file.exercises for one in grade(exercise).answer.values()} == {status}
    released = yaml.safe_load((TESTS / name).read_text("utf-8"))
    assert yaml.safe_load(write_text(file)) == released | {"format": 2}


def test_a_markers_file_and_regrades_give_the_same_marks(pcacheck, tmp_path):
    files = (
        "--paper",
        EXAM / "marks.json",
        "--key",
        EXAM / "key.yaml",
        "--overrides",
        EXAM / "overrides.csv",
    )
    pcacheck(*files, "--out", "marks")
    steps = rows_of(tmp_path / "marks" / "steps.csv")
    assert [row["marks"] for row in steps] == ["2", "3", "0", "2", "1.5"]


def test_a_plan_gives_a_sheet_of_the_same_parts(pcagen, tmp_path):
    pcagen("sheet", EXAM / "plan.yaml", "--out", "again")
    old, new = (read_file(folder / "key.yaml").exercises for folder in (EXAM, tmp_path / "again" / "teacher"))
    assert [(one.student, one.parts, one.extra) for one in new] == [
        (one.student, one.parts, one.extra) for one in old
    ]
