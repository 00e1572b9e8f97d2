"""Files that a release wrote open, whole, in every later one."""

from pathlib import Path

import pytest
import yaml

from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.questions.report import grade

FOLDER = Path(__file__).parent / "format-1"


@pytest.mark.parametrize(
    ("name", "status"), [("key.yaml", "correct"), ("answer.yaml", "missing"), ("graded.yaml", "missing")]
)
def test_format_1(name, status):
    file = read_file(FOLDER / name)
    assert {one.status for exercise in file.exercises for one in grade(exercise).answer.values()} == {status}
    released = yaml.safe_load((FOLDER / name).read_text("utf-8"))
    assert yaml.safe_load(write_text(file)) == released | {"format": 2}
