"""Work, keys and regrades of different weeks are never mixed in silence."""

import csv
import os
import shutil
import time
from pathlib import Path

import openpyxl
import pytest
import yaml
from folders import contents
from marking_runs import NAMES, Desk, answers, exercise, key, moodle, rows_of

from pcagen.generator import make_sheet

THIS, LAST = "K7M-2QX", "B22-CDF"
HEADINGS = "student,exercise,step,marks,note\n"


def stamped(text, code):
    return f"sheet: {code}\n{text}" if code else text


def elsewhere(**changes):
    """Answers to a problem that is on none of the sheets."""
    values = {"mean": "[40, 50]", "covariance": "[[70, 1], [1, 70]]", "eigenvalues": "[71, 69]"}
    return answers(**{"problem": False, **values, **changes}).replace(
        "[[1, 2], [2, 4], [3, 6]]", "[[7, 7], [8, 1]]"
    )


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.write("key.yaml", stamped(key(NAMES), THIS))
    return desk


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([stamped(answers(problem=False), "k7m2qx")], (6,)),
        ([answers(problem=False)], (6,)),
        ([stamped(answers(problem=False), "Homework 3")], (6,)),
        ([stamped(answers(), LAST)], (6,)),
        ([stamped(answers(problem=False), LAST)], (6, "other-code")),
        ([stamped(elsewhere(), LAST)], ("unmatched", "other-work")),
        ([stamped(elsewhere(), THIS)], (0, "at-stake-step")),
        ([elsewhere()], (0, "nothing-fits")),
        ([answers(), stamped(elsewhere(), LAST)], (6, "other-work")),
        ([answers(), elsewhere(problem=True)], (6, "other-work")),
    ],
)
def test_one_students_files_in_a_class_that_has_the_right_sheet(desk, files, expected):
    sent = {moodle("Student One", 7, f"{at}.yaml"): text for at, text in enumerate(files)}
    assert desk.zip(sent | {moodle("Student Two", 8): answers(1)}).marks()["s1"] == expected


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    """Each week has its own key for the same three students. The last two share a problem."""
    folder = tmp_path_factory.mktemp("weeks")
    (folder / "class.csv").write_text("id,name\n" + "".join(f"{id},{name}\n" for id, name in NAMES.items()))
    options = {"roster": folder / "class.csv", "format": "md", "graded": True}
    plans = [{"cells": "C,D"}] * 2 + [{"cells": "A", "bank": "generic"}] * 2
    return [make_sheet(plan, folder / str(seed), seed=seed, **options).key for seed, plan in enumerate(plans)]


def perfect(key_path, code, problems):
    read = yaml.safe_load(key_path.read_text("utf-8"))
    kept = ("id", "answer", *["problem"] * problems)
    own = {
        id: [{name: one[name] for name in kept} for one in read["exercises"] if one["student"] == id]
        for id in NAMES
    }
    return {
        f"{id}.yaml": stamped(yaml.safe_dump({"exercises": own[id]}), code and read["sheet"]) for id in own
    }


@pytest.mark.parametrize(
    ("week", "code", "problems", "evidence"),
    [
        (0, True, False, "sheet code of 3 of 3 files"),
        (0, False, True, "3 of 3 files hold problems"),
        (0, False, False, "numbers for problem 1, 2"),
        (2, True, True, "sheet code of 3 of 3 files"),
        (2, False, False, "numbers for problem 1 fit"),
    ],
)
def test_another_weeks_key_is_named_as_the_cause(desk, weeks, week, code, problems, evidence):
    desk.files(perfect(weeks[week], code, problems))
    shutil.copy(weeks[week + 1], desk.folder / "key.yaml")
    result = desk.run()
    assert (result.exit_code, desk.out.exists()) == (2, False)
    assert "key of another sheet" in result.output
    assert evidence in result.output
    assert all(row["score"] for row in desk.grades("--trust-key").values())
    shutil.copy(weeks[week], desk.folder / "key.yaml")
    assert all(
        row["score"] == row["max_score"] and not row["flags"] for row in desk.grades("--force").values()
    )


def test_a_class_that_shares_one_mistake_is_marked(desk):
    desk.write("key.yaml", key())
    undivided = answers(problem=False, covariance="[[2, 4], [4, 8]]", eigenvalues="[10, 0]")
    assert set(desk.files({f"{id}.yaml": undivided for id in NAMES}).marks().values()) == {(4,)}


def next_week(desk, code=LAST):
    desk.write("key.yaml", stamped(f"exercises:\n{exercise(2, extra='  student: s1')}", code))
    return desk.files({"s1.yaml": answers(2)})


def appended(desk):
    with (desk.out / "overrides.csv").open("a") as file:
        file.write("s1,,,1,Last week.\n")
    return ()


def rewritten(desk):
    desk.write("out/overrides.csv", HEADINGS + "s1,,,1,Last week.")
    return ()


def as_workbook(desk):
    workbook = openpyxl.Workbook()
    for row in (
        next(csv.reader((desk.out / "overrides.csv").read_text("utf-8-sig").splitlines())),
        ["s1", "", "", 1],
    ):
        workbook.active.append(row)
    workbook.save(desk.folder / "mine.xlsx")
    return "--overrides", desk.folder / "mine.xlsx"


def kept_elsewhere(desk):
    return "--overrides", desk.write("mine.csv", HEADINGS + "s1,,,1,Last week.")


def as_released(desk):
    """Release 0.1 wrote no code into the grades or the overrides."""
    path = desk.out / "grades.csv"
    path.write_bytes(b"".join(line.rpartition(b",")[0] + b"\n" for line in path.read_bytes().splitlines()))
    return rewritten(desk)


@pytest.mark.parametrize("codes", [(THIS, LAST), ("", "")])
@pytest.mark.parametrize("regrade", [appended, rewritten, as_workbook, kept_elsewhere])
def test_regrades_apply_to_their_own_sheet_and_stop_any_other(desk, regrade, codes):
    desk.write("key.yaml", stamped(key(NAMES), codes[0]))
    desk.files({"s1.yaml": answers(mean="[9, 9]")}).grades()
    options = regrade(desk)
    assert desk.grades("--force", *options)["s1"]["score"] == "1"
    before = contents(desk.out)
    result = next_week(desk, codes[1]).run("--force", *options)
    assert (result.exit_code, contents(desk.out)) == (2, before)
    assert "These regrades" in result.output


@pytest.mark.parametrize("mean", ["[9, 9]", "[2, 4]"])
@pytest.mark.parametrize("code", ["", LAST])
def test_released_regrades_apply_to_the_work_that_they_were_made_for(desk, mean, code):
    desk.write("key.yaml", key({"s1": ""}))
    desk.files({"s1.yaml": answers(mean=mean)}).grades()
    as_released(desk)
    first = shutil.copytree(desk.out, desk.folder / "first")
    assert desk.grades("--force")["s1"]["score"] == "1"
    next_week(desk, code).out = first
    os.utime(desk.inbox / "s1.yaml", (time.time() + 60,) * 2)
    assert "These regrades" in desk.run("--force").output


def test_last_weeks_overrides_are_known_from_another_folder_and_can_be_adopted(desk):
    desk.files({"s1.yaml": answers()}).grades()
    rewritten(desk)
    path, desk.out = desk.out / "overrides.csv", desk.folder / "new"
    assert f"'sheet {LAST}'" in next_week(desk).run("--overrides", path).output
    path.write_text(path.read_text().replace("note", f"note,sheet {LAST}"))
    assert desk.grades("--overrides", path)["s1"]["score"] == "1"


def test_a_folder_without_regrades_can_be_used_for_the_next_sheet(desk):
    desk.files({"s1.yaml": answers(mean="what")}).grades()
    assert next_week(desk).grades("--force")["s1"]["sheet"] == LAST
    assert rows_of(desk.out / "overrides.csv") == []
    appended(desk)
    assert desk.grades("--force")["s1"]["score"] == "1"


def test_the_label_of_a_key_without_a_code_never_changes(desk):
    """Regrades are filed under it, so a later release must arrive at the same one."""
    released = Path(__file__).parents[2] / "format-1"
    shutil.copy(released / "key.yaml", desk.folder / "key.yaml")
    rows = desk.files({"a.yaml": (released / "answer.yaml").read_bytes()}).grades()
    assert {row["sheet"] for row in rows.values()} == {"KC5-4VT"}
