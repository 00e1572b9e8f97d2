import random
import re

import pytest
from marking_runs import NAMES, answers, blackboard, key, moodle

MISSING = ("missing",)
WRONG = answers(mean="[0, 1]")


@pytest.mark.parametrize("word", ["attempt", "Tentative"])
def test_blackboards_receipts_name_the_students_and_are_nobodys_work(desk, word):
    files = blackboard("Student One", "one_x", {"a.yaml": answers()}, 30, word=word)
    files |= blackboard("Student One", "one_x", {"b.yaml": WRONG}, 10, word=word)
    files |= blackboard("Changed Name", "s2", {"answer.txt": answers(1)}, word=word)
    files |= blackboard("Student Three", "three_x", {}, typed=answers(2), word=word)
    found = desk.zip(files).marks("--due", "2023-03-01 09:20")
    assert found == {"s1": (6, "resubmitted", "late"), "s2": (6,), "s3": (6,)}


def test_a_receipt_that_came_alone_is_named(desk):
    assert desk.zip(blackboard("Student One", "s1", {})).marks()["s1"] == ("unreadable", "unreadable-file")


def test_without_receipts_user_names_that_end_alike_stay_apart(desk):
    desk.write("key.yaml", key())
    files = blackboard("", "a_x", {"a.yaml": answers()}) | blackboard("", "b_x", {"a.yaml": WRONG})
    found = desk.zip({name: text for name, text in files.items() if name.endswith(".yaml")}).marks()
    assert found == {"hw_3_a_x": (6,), "hw_3_b_x": (5,)}


@pytest.mark.parametrize("joint", [" - ", "/"])
@pytest.mark.parametrize(
    ("early", "late"),
    [("Mar 1, 2023 120 AM", "Mar 1, 2023 1105 AM"), ("9 March, 2023 959 PM", "10 March, 2023 1201 AM")],
)
def test_brightspaces_files_are_ordered_by_their_names_and_its_index_is_nobodys(desk, joint, early, late):
    files = {
        f"71-900 - Student One - {late}{joint}my - answer.yaml": answers(),
        f"71-900 - Student One - {early}{joint}index.html": WRONG,
        f"72-900 - s2 Changed Name - 1 mars 2023 10 h 05{joint}a.yaml": answers(1),
        "index.html": "<html></html>",
    }
    assert desk.zip(files).marks() == {"s1": (6, "resubmitted"), "s2": (6,), "s3": MISSING}


def test_a_file_named_in_another_lms_style_stays_its_senders(desk):
    files = {
        "onestudent_7_1_a.yaml": answers(),
        "twostudent_8_2_s3_attempt_2023-03-01-09-00-00_a.yaml": answers(1),
    }
    assert desk.zip(files).marks() == {"s1": (6,), "s2": (6,), "s3": MISSING}


def test_a_date_between_a_students_name_and_their_files_is_no_canvas_account(desk):
    files = {"studentone_2026_10_hw.yaml": answers(0, "s1"), "studenttwo_2026_10_hw.yaml": answers(1, "s2")}
    assert [row["lms_id"] for row in desk.files(files).grades().values()] == ["", "", ""]


def test_a_week_that_equals_an_id_of_the_gradebook_is_not_that_account(desk):
    book = desk.write("book.csv", 'Student,ID,Section,HW (1)\n"One, Student",3,A,\n')
    desk.files({f"hw_3_100{at}_a.yaml": answers(at, id) for at, id in enumerate(NAMES)})
    assert [marks[0] for marks in desk.marks("--gradebook", book).values()] == [6, 6, 6]


def test_an_empty_zip_in_a_folder_is_named(desk):
    desk.files({"s1.zip": b"PK\5\6" + bytes(18), "s2.yaml": answers(1)})
    assert desk.marks()["s1"] == ("unreadable", "unreadable-file")


# Each gives the path of a file from its owner's id, name and number, and from its own name and number.
LAYOUTS = {
    "moodle": lambda id, name, number, file, serial: moodle(name, number, file),
    "canvas": lambda id, name, number, file, serial: (
        f"{name.lower().replace(' ', '')}_{number}_{serial}_{file}"
    ),
    "blackboard": lambda id, name, number, file, serial: [*blackboard(name, id, {file: ""})][-1],
    "brightspace": lambda id, name, number, file, serial: (
        f"{number}-9 - {name} - Mar 1, 2023 901 AM - {file}"
    ),
    "folders": lambda id, name, number, file, serial: f"section {number % 2}/{id}/{file}",
    "sections": lambda id, name, number, file, serial: f"{number % 2 + 1}/{file}",
    "lookalikes": lambda id, name, number, file, serial: f"hw_3_{serial}_{file}",
    "by name": lambda id, name, number, file, serial: f"{name}/{file}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("seed", range(12))
def test_every_file_counts_for_exactly_its_student_or_is_named_to_the_teacher(desk, layout, seed):
    chance = random.Random(f"{layout} {seed}")
    ids = chance.choice([["s1", "s2", "s3"], ["1", "2", "3"], ["00123", "a_b", "c@example.org"]])
    names = chance.sample([*NAMES.values(), "学 生", "Zoë Learner", "Same Name", "Same Name"], 3)
    has_roster = chance.random() < 0.6
    desk.write("key.yaml", key(dict(zip(ids, names, strict=True)) if has_roster else None))
    files, owners = {}, {}
    for place, (id, name, number) in enumerate(zip(ids, names, chance.sample(range(1, 6), 3), strict=True)):
        signature = chance.choice([(id, name), ("", name), ("", "")])
        work = answers(place * has_roster, *signature, problem=chance.random() < 0.5)
        extras = chance.choices([("yaml", work), ("pdf", "%PDF"), ("yaml", "["), ("txt", "Hello")], k=2)
        for suffix, content in [("yaml", work), *extras[: chance.randrange(3)]]:
            mark = f"file{len(owners):02}"
            owners[mark] = place
            files[LAYOUTS[layout](id, name, number, f"{mark}.{suffix}", 100 + len(owners))] = content
        files |= blackboard(name, id, {}) if layout == "blackboard" else {}
    rows = desk.zip(dict(chance.sample([*files.items()], len(files)))).grades().values()

    named = [(row, set(re.findall(r"file\d\d", row["file"] + row["notes"]))) for row in rows]
    assert sorted(mark for _, marks in named for mark in marks) == sorted(owners)
    for row, marks in named:
        if marks and not row["needs_look"]:
            (place,) = {owners[mark] for mark in marks}
            assert row["score"] == "6"
            assert not has_roster or row["student"] == ids[place]
