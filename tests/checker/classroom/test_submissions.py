import html
import json
import subprocess
import sys
import zipfile

import pytest
from marking_runs import NAMES, answers, exercise, key, moodle, pcacheck

from pcagen.checker.classroom import uploads


def own(file):
    return moodle("Student One", 7, file)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a.yaml": answers(), "b.yaml": answers(mean="[0, 1]")}, (5, "resubmitted")),
        ({"a.yaml": answers(), "b.yaml": answers(mean="")}, (5, "resubmitted", "older-has-more")),
        ({"a.yaml": answers(), "b.yaml": "["}, (6, "resubmitted", "newer-unreadable")),
        ({"a.yaml": answers(), "b.pdf": b"%PDF"}, (6, "other-files")),
        ({"a.yaml": answers(mean="", covariance="", eigenvalues="")}, (0, "no-answers")),
        ({"a.yaml": ""}, ("unreadable", "unreadable-file")),
        ({"a.yaml": answers() + "#" * 2_000_000}, ("unreadable", "unreadable-file")),
        ({"a.yaml": answers(id=9, problem=False)}, (0, "unknown-problem", "no-answers")),
        ({"a.yaml": answers(id=9)}, (6,)),
        ({"a.yaml": answers(eigenvaleus="[1, 2]")}, (6, "unknown-step")),
        ({"a.yaml": answers(extra="  marks: {mean: 99}\n  claims: {trace: -1}", trace="5")}, (6,)),
        ({"a.yaml": answers().replace("{data", "{divisor: n, data")}, (6, "edited-problem")),
        ({"a.yaml": answers().replace("[1, 2], [2, 4], [3, 6]", "oops")}, (6,)),
        ({"a.yaml": key(NAMES)}, (6, "looks-like-key")),
        ({"a.yaml": answers(), "._a.yaml": b"\0", ".DS_Store": b"\0"}, (6,)),
    ],
)
def test_what_a_students_files_come_to(desk, files, expected):
    assert desk.zip({own(name): content for name, content in files.items()}).marks()["s1"] == expected


def test_a_step_that_was_not_asked_earns_no_follow_through(desk):
    slipped = {
        "centered": "[[-1, -2], [0, 0], [1, 5]]",
        "covariance": "[[1, 3.5], [3.5, 14.5]]",
        "eigenvalues": "",
    }
    alone = json.loads(pcacheck(desk.write("alone.yaml", answers(**slipped)), "--json").output)
    assert alone["exercises"][0]["answer"]["covariance"]["status"] == "follows"
    assert desk.zip({own("a.yaml"): answers(**slipped)}).marks()["s1"] == (1,)


def test_renumbered_exercises_are_found_by_their_numbers(desk):
    desk.write("key.yaml", "exercises:\n" + exercise(0, 1) + exercise(1, 2))
    assert desk.files({"a.yaml": "exercises:\n" + exercise(1, 1)}).grades()["a"]["problem_2"] == "3"


def test_canvas_files_are_ordered_by_number_and_moodle_files_of_one_time_are_flagged(desk):
    files = {"onestudent_LATE_7_100_a.yaml": answers(), "onestudent_LATE_7_99_b.yaml": answers(mean="[0, 1]")}
    files |= {
        moodle("Student Two", 8, "a.yaml"): answers(1),
        moodle("Student Two", 8): answers(1, mean="[0, 1]"),
    }
    found = desk.zip(files, same_time=True).marks()
    assert found["s1"] == (6, "resubmitted", "late")
    assert found["s2"][1:] == ("resubmitted", "same-time")


def test_a_mended_copy_counts_instead_of_the_unreadable_file(desk):
    desk.zip({own("a.yaml"): "["})
    assert desk.marks(desk.write("mended/s1.yaml", answers()))["s1"] == (6, "resubmitted")


def test_files_after_the_due_time_are_late(desk):
    desk.zip({own("a.yaml"): answers(), moodle("Student Two", 8): answers(1)})
    found = desk.marks("--due", "2023-03-01 09:00")
    assert (found["s1"], found["s2"]) == ((6,), (6, "late"))


@pytest.mark.parametrize(
    "path", ["Student One_7_assignsubmission_onlinetext/onlinetext.html", "onestudent_7_text.html"]
)
def test_answers_pasted_into_the_lms_editor_are_read(desk, path):
    lines = [f"<p>{html.escape(line).replace('  ', '&nbsp; ')}</p>" for line in answers().splitlines()]
    page = f"<html><head><title>HW: One</title></head><body><h1>HW: One</h1>\n<div>\n  {''.join(lines)}</div>"
    assert desk.zip({path: page}).marks()["s1"] == (6,)


def test_an_editor_left_empty_is_no_submission(desk):
    empty = '<!DOCTYPE html><html><head><meta charset="UTF-8"></head><body></body></html>'
    files = {own("a.yaml"): answers(), "Student One_7_assignsubmission_onlinetext/onlinetext.html": empty}
    assert desk.zip(files).marks()["s1"] == (6,)


def test_a_damaged_member_does_not_stop_the_others_and_nothing_is_extracted(desk):
    desk.zip({own("a.yaml"): answers(), "../../s2.yaml": answers(1)})
    with zipfile.ZipFile(desk.inbox, "a") as archive:
        archive.writestr(moodle("Student Three", 9), answers(2) + "# intact")
    desk.inbox.write_bytes(desk.inbox.read_bytes().replace(b"intact", b"broken"))
    assert desk.marks() == {"s1": (6,), "s2": (6,), "s3": ("unreadable", "unreadable-file")}
    assert {path.name for path in desk.folder.iterdir()} == {"inbox.zip", "key.yaml", "out"}


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILES", 1), ("MOST_BYTES", 200)])
def test_a_zip_past_a_limit_is_refused(desk, monkeypatch, limit, value):
    monkeypatch.setattr(uploads, limit, value)
    result = desk.zip({"a.yaml": answers(), "b.yaml": answers()}).run()
    assert result.exit_code == 2
    assert "more than" in result.output
    assert not desk.out.exists()


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        (key(NAMES).replace("[25, 0]", "[24, 1]"), 3, "problem 1 of s3"),
        (key().replace("[2, 4], [3, 6]", "[1, 2], [1, 2]"), 3, "Nothing varies"),
        (key().replace("mean: 1", "k: 1"), 3, "needs a threshold"),
        (answers(mean="", covariance="", eigenvalues=""), 2, "not a key"),
        (key(NAMES).replace("students: {", "students: {s4: x, "), 2, "no problem for 's4'"),
    ],
)
def test_a_broken_key_stops_the_run(desk, text, code, message):
    desk.write("key.yaml", text)
    result = desk.files({"s1.yaml": answers()}).run()
    assert (result.exit_code, desk.out.exists()) == (code, False)
    assert message in result.output


def test_the_teachers_own_files_are_not_taken_for_submissions(desk):
    desk.write("s1.yaml", answers())
    desk.inbox = desk.folder
    assert desk.marks() == desk.marks("--force") == {"s1": (6,), "s2": ("missing",), "s3": ("missing",)}


def test_without_out_one_file_is_marked_on_the_terminal(desk):
    path = desk.write("a.yaml", answers(1, "s2", problem=False, mean="[0, 1]"))
    result = pcacheck(path, "--key", desk.folder / "key.yaml")
    assert (result.exit_code, "Score: 5 of 6" in result.output) == (1, True)
    data = json.loads(pcacheck(path, "--key", desk.folder / "key.yaml", "--json").output)
    assert (data["students"][0]["score"], data["exercises"][0]["student"]) == (5, "s2")
    assert pcacheck(desk.write("b.pdf", b"%PDF"), "--key", desk.folder / "key.yaml").exit_code == 2


def test_without_a_key_several_files_are_checked_in_turn(desk):
    paths = [
        desk.write(name, text) for name, text in {"a": "[", "b": answers(), "c": answers(mean="")}.items()
    ]
    result = pcacheck(*paths)
    assert result.exit_code == 2
    assert f"== {paths[1]}\nAll correct." in result.output
    assert [one["score"] for one in json.loads(pcacheck(*paths, "--json").stdout)["exercises"]] == [3, 2]
    assert "--key" in pcacheck(paths[1], "--out", desk.out).output


def test_marking_loads_neither_sympy_nor_the_generator(desk):
    desk.files({"s1.yaml": answers()})
    command = [sys.executable, "-X", "importtime", "-c", "from pcagen.checker.cli import main; main()"]
    options = {"capture_output": True, "text": True, "check": True, "cwd": desk.folder}
    whole = subprocess.run([*command, "inbox", "--key", "key.yaml", "--out", "out"], **options).stderr
    assert ("classroom" in whole, "sympy" in whole, "pcagen.generator" in whole) == (True, False, False)
    assert "classroom" not in subprocess.run([*command, "inbox/s1.yaml"], **options).stderr


@pytest.mark.parametrize("folder", ["", "first try"])
def test_an_earlier_runs_marks_among_the_submissions_are_nobodys_work(desk, folder):
    desk.files({"s1.yaml": answers()})
    assert (
        pcacheck(desk.inbox, "--key", desk.folder / "key.yaml", "--out", desk.inbox / folder).exit_code == 0
    )
    marks = desk.marks()
    assert (marks["s1"], marks.keys()) == ((6,), NAMES.keys())


@pytest.mark.parametrize("name", ["overrides (1).csv", "Copy of overrides.csv", "overrides.csv.xls"])
def test_regrades_that_were_saved_under_another_name_are_not_ignored_in_silence(desk, name):
    assert "not applied" not in desk.files({"s1.yaml": answers()}).run().output
    desk.write(f"out/{name}", "student,exercise,step,marks\ns1,,,2")
    assert f"{name} is not applied" in desk.run("--force").output
