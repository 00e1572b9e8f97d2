"""Marks what pcagen sheet really hands out."""

import re

import pytest
from marking_runs import rows_of

from pcagen.checker.exercise_file.reader import read_file

ROSTER = "id,name\ns1,Student One\na/b,Same Name\na:b,Same Name\n"


@pytest.mark.parametrize(
    "options",
    [(), ("--roster", "class.csv"), ("--roster", "class.csv", "--graded"), ("--versions", "2", "--graded")],
)
def test_the_keys_answers_earn_the_marks_on_the_sheet(pcagen, pcacheck, tmp_path, options):
    (tmp_path / "class.csv").write_text(ROSTER)
    pcagen("sheet", "--cells", "D,F,G,H,J,K,L", "--seed", "3", "--format", "md", "--out", "hw", *options)
    key = read_file(tmp_path / "hw/teacher/key.yaml")
    paths = list((tmp_path / "hw/student").rglob("answer.yaml"))
    for path in paths:
        student = read_file(path).student
        right = iter(text for one in key.exercises if one.student == student for text in one.answer.values())
        blank = path.read_text("utf-8")
        filled = re.sub(
            r"(?m)^ {6}(?!working)\w+:$", lambda line, right=right: f"{line[0]} {next(right)}", blank
        )
        path.write_text(filled, "utf-8")
    pcacheck("hw/student", "--key", "hw/teacher/key.yaml", "--out", "marks")
    printed = paths[0].with_name("sheet.md").read_text("utf-8")
    total = str(sum(map(int, re.findall(r"(?m)^## Problem.*?(\d+) marks", printed))))
    found = [(row["score"], row["max_score"], row["flags"]) for row in rows_of(tmp_path / "marks/grades.csv")]
    assert found == [(total, total, "")] * len(paths)
