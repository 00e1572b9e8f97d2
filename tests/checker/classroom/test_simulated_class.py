import re
import subprocess
import sys
import zipfile
from collections import Counter

import pytest
from marking_runs import pcacheck, rows_of
from simulated_class import simulate

CREDIT = {"moodle": 1.0, "canvas": 0.5}


@pytest.fixture(scope="module", params=CREDIT)
def marked(request, tmp_path_factory):
    lms, folder = request.param, tmp_path_factory.mktemp("class")
    planted = simulate(folder, 150, lms, follow_credit=CREDIT[lms])
    files = ("--key", planted.key, "--gradebook", planted.gradebook, "--out", folder / "out")
    result = pcacheck(planted.submissions, *files, "--follow-credit", CREDIT[lms])
    assert result.exit_code == 0, result.output
    return lms, planted, folder / "out"


def test_everybody_gets_exactly_the_planted_marks_and_flags(marked):
    _, planted, out = marked
    found = [
        (
            row["student"],
            float(row["score"]) if row["score"] else None,
            row["status"],
            set(row["flags"].split()),
        )
        for row in rows_of(out / "grades.csv")
    ]
    assert found == [(one.id, one.score, one.status, one.flags) for one in planted.students]
    assert len({flag for one in planted.students for flag in one.flags}) == 9


def test_the_report_counts_exactly_the_planted_mistakes(marked):
    _, planted, out = marked
    times = sum((one.mistakes for one in planted.students), Counter())
    students = Counter(name for one in planted.students for name in one.mistakes)
    pattern = r'data-mistake="(.*?)" data-students="(\d+)" data-times="(\d+)"'
    listed = re.findall(pattern, (out / "report.html").read_text(encoding="utf-8"))
    assert {name: (int(a), int(b)) for name, a, b in listed} == {n: (students[n], times[n]) for n in times}
    assert [int(count) for _, count, _ in listed] == sorted(students.values(), reverse=True)
    assert Counter(row["mistake"] for row in rows_of(out / "steps.csv") if row["mistake"]) == times
    assert len(times) == 7


def test_the_histogram_holds_every_score(marked):
    _, planted, out = marked
    page = (out / "report.html").read_text(encoding="utf-8")
    bars = re.findall(r"<li>(\d*)<i style=.*?<small>(\d+)<span>–(\d+)<", page)
    scores = [one.score for one in planted.students if one.score is not None]
    assert sum(int(count or 0) for count, _, _ in bars) == len(scores)
    for count, low, high in bars:
        assert int(count or 0) == sum(int(low) <= score < int(high) + 1 for score in scores)


def test_the_upload_has_each_score_scaled_and_no_zero_for_unmarked_work(marked):
    lms, planted, out = marked
    rows = rows_of(out / f"upload-{lms}.csv")
    id, grade = ("Identifier", "Grade") if lms == "moodle" else ("ID", "Homework 3 (71)")
    assert {row[id].split()[-1]: row[grade] for row in rows if row[id]} == {
        str(one.account): "" if one.score is None else f"{100 * one.score / planted.max_score:.2f}"
        for one in planted.students
    }


def test_feedback_goes_back_to_its_sender_and_names_nobody_else(marked):
    lms, planted, out = marked
    by_account = {str(one.account): one for one in planted.students if one.files}
    with zipfile.ZipFile(out / f"feedback-{lms}.zip") as archive:
        for name in archive.namelist():
            # Both importers take the first number between underscores for the student.
            student = by_account.pop(next(piece for piece in name.split("_") if piece.isdecimal()))
            text = archive.read(name).decode("utf-8-sig")
            assert set(re.findall(r"\bs\d{4}\b", text)) == {student.id}
            assert text == (out / "feedback" / f"{student.id}.txt").read_text(encoding="utf-8-sig")
    assert not by_account


def marked_by(cores, submissions, key, out):
    """In a process of its own, since one with threads, such as this one, does not fork."""
    start = f"""
import os
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.sched_getaffinity = lambda _: range({cores})
from pcagen.checker.classroom import submissions
from pcagen.checker.cli import main
submissions._FEWEST_EACH = 8
main()
"""
    line = [sys.executable, "-c", start, submissions, "--key", key, "--out", out]
    return subprocess.run(line, capture_output=True)


@pytest.fixture(scope="module")
def small_class(tmp_path_factory):
    return simulate(tmp_path_factory.mktemp("small"), 48, "moodle")


def test_several_cores_write_the_same_files_as_one(small_class, tmp_path):
    written = []
    for cores in (1, 3):
        out = tmp_path / f"out{cores}"
        assert marked_by(cores, small_class.submissions, small_class.key, out).returncode == 0
        written.append({path.name: path.read_bytes() for path in out.rglob("*.*") if path.suffix != ".zip"})
    assert written[0] == written[1] and len(written[0]) > 48


def test_a_worker_that_finds_the_key_damaged_stops_the_run(small_class, tmp_path):
    before, student, after = small_class.key.read_text(encoding="utf-8").partition("student: s0007\n")
    key = tmp_path / "key.yaml"
    key.write_text(before + student + after.replace("data: [[", "data: [[1", 1), encoding="utf-8")
    run = marked_by(3, small_class.submissions, key, tmp_path / "out")
    assert (run.returncode, list(tmp_path.iterdir())) == (3, [key])
    assert b"problem 1 of s0007: The key is broken." in run.stderr
