"""pcagen export, as a teacher runs it."""

import base64
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from quiz_readers import canvas_groups, cloze_parts, questions


def test_a_category_for_each_problem_and_a_solution_with_its_figure(pcagen, tmp_path):
    said = pcagen("export", "moodle", "--cells", "A,tie", "--variants", "3", "--seed", "7").output
    assert "seed 7" in said and "Problem 2: D (tie), 3 variants, 13 marks" in said and "Next:" in said
    found = list(questions((tmp_path / "pca-moodle.xml").read_bytes()))
    assert [category.split(" / ")[1] for category, _ in found] == ["Problem 1"] * 3 + ["Problem 2"] * 3
    assert len({question.findtext("questiontext/text") for _, question in found}) == 6
    for _, question in found:
        files = {file.get("name"): file.text for file in question.iterfind("generalfeedback/file")}
        solution = question.findtext("generalfeedback/text")
        assert re.findall('src="@@PLUGINFILE@@/(.*?)"', solution) == list(files) != []
        assert all(
            ElementTree.fromstring(base64.b64decode(one)).tag.endswith("svg") for one in files.values()
        )


@pytest.mark.parametrize(
    ("format", "name"),
    [("moodle", "q.xml"), ("moodle-quiz", "q.mbz"), ("stack", "q.xml"), ("canvas", "q.zip")],
)
def test_the_same_seed_gives_the_same_file_and_none_is_overwritten(pcagen, tmp_path, format, name):
    arguments = ("export", format, "--cells", "B", "--variants", "2", "--seed", "3", "--out", name)
    pcagen(*arguments)
    first = (tmp_path / name).read_bytes()
    assert "--force" in pcagen(*arguments, expect=2).output
    pcagen(*arguments, "--force")
    assert (tmp_path / name).read_bytes() == first


def test_the_decimal_comma(pcagen, tmp_path):
    for format in ("moodle", "stack"):
        pcagen("export", format, "--cells", "A", "--variants", "1", "--decimal-comma")
        ((_, question),) = questions((tmp_path / f"pca-{format}.xml").read_bytes())
        assert "-0,1234" in question.findtext("questiontext/text")
    assert question.findtext("decimals") == ","


def test_bank_problems_and_fractional_marks(pcagen, tmp_path):
    chosen = ("--bank", "generic", "--ask", "mean:0.5,pc1:1.25")
    pcagen("export", "moodle", *chosen)
    pcagen("export", "canvas", *chosen)
    ((_, question),) = questions((tmp_path / "pca-moodle.xml").read_bytes())
    assert [part.weight for part in cloze_parts(question)] == [6, 15]
    groups = canvas_groups((tmp_path / "pca-canvas.zip").read_bytes())
    assert [(marks, len(items)) for marks, items in groups] == [(0.5, 1), (1.25, 1)]


def test_small_units_ask_for_more_decimals(pcagen, tmp_path):
    (tmp_path / "own.yaml").write_text("problem:\n  data: [[0.001, 0.002], [0.002, 0.001], [0.006, 0.009]]\n")
    pcagen("export", "moodle", "--from", "own.yaml", "--ask", "covariance")
    ((_, question),) = questions((tmp_path / "pca-moodle.xml").read_bytes())
    assert "at least 9 decimal places" in question.findtext("questiontext/text")
    (part,) = cloze_parts(question)
    assert part.is_right(["0.000007", "0.000011", "0.000019"])
    assert not any(field.mark("0")[0] for field in part.fields)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("canvas --cells A --out quiz.xml", "End the name with .zip"),
        (f"moodle-quiz --cells A --title {'x' * 256}", "at most 255 characters"),
        ("moodle --cells A --runtime .", "Only a scorm package"),
        ("moodle --cells A,B --variants 9000", "more than 10,000"),
        ("moodle --cells A --ask mean:0", "no marks"),
        ("moodle --from long.yaml", "at most 60"),
        ("canvas --from long.yaml --ask mean", "too long for Canvas"),
    ],
)
def test_refusals_leave_no_file(pcagen, tmp_path, arguments, message):
    (tmp_path / "long.yaml").write_text(f"problem:\n  data: {[[row, row * row % 7] for row in range(70)]}\n")
    assert message in pcagen("export", *arguments.split(), expect=2).output
    assert [path.name for path in tmp_path.iterdir()] == ["long.yaml"]


IN_WORKERS = """
import os
from pcagen.checker.support.errors import InputError
from pcagen.checker.support.workers import in_parallel

os.sched_getaffinity = lambda _: {0, 1, 2}

def job(index):
    if index == 70:
        raise InputError("Cause.", "Remedy.", "place")
    return index * index, os.getpid()

squares, processes = zip(*in_parallel(job, 60))
print(list(squares), len(set(processes)) > 1)
list(in_parallel(job, 90))
"""


def test_workers_keep_the_order_and_pass_on_a_refusal():
    # In a process of its own, since one with threads, such as this one, does not fork.
    run = subprocess.run([sys.executable, "-c", IN_WORKERS], capture_output=True, text=True)
    assert run.stdout == f"{[index * index for index in range(60)]} {sys.platform == 'linux'}\n"
    assert run.stderr.endswith("InputError: place: Cause. Remedy.\n")
