import csv
import re
import zipfile
from pathlib import Path

import pytest
from marking_runs import answers, key, moodle, rows_of

import pcagen.checker.classroom
from pcagen.generator.problems.cells import CELLS
from pcagen.templates.environment import Wording

WORKSHEET = """\
Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 7,Student One,Submitted for grading - 3 mins late,4.00,12.00,-,- my own words
Participant 8,Student Two,Submitted for grading,9.00,12.00,-,
"""
GRADEBOOK = """\
Student,ID,SIS Login ID,Section,Quiz (5),PCA (6),Final Score
    Points Possible,,,,10.00,12.00,(read only)
"One, Student",7,u7,A,9,,90
"Two, Student",8,u8,A,8,EX,80
"Student, Test",9,u9,A,,,
"""


def test_a_worksheet_changes_only_in_the_grades_of_marked_work(desk):
    desk.zip({moodle("Student One", 7): answers(mean=""), moodle("Student Three", 9): answers(2)})
    found = desk.marks("--gradebook", desk.write("book.csv", WORKSHEET))
    assert found == {"s1": (5, "late"), "s2": ("missing", "not-in-zip"), "s3": (6, "not-in-gradebook")}
    assert (desk.out / "upload-moodle.csv").read_text("utf-8-sig") == WORKSHEET.replace("4.00", "10.00")


def test_a_translated_worksheet_needs_its_column_named(desk):
    rows = "ID;Name;Zustand;Bewertung;Bestwertung;Geändert\nTeilnehmer/in7;Student One;x;;12,00;-\n"
    options = ("--gradebook", desk.zip({moodle("Student One", 7): answers()}).write("book.csv", rows))
    assert "--column" in desk.run(*options).output
    desk.grades(*options, "--column", "Bewertung")
    assert rows_of(desk.out / "upload-moodle.csv")[0]["Bewertung"] == "12.00"


def test_a_canvas_upload_has_one_assignment_and_leaves_the_excused_alone(desk):
    desk.zip({"onestudent_7_70_a.yaml": answers(mean=""), "twostudent_8_80_a.yaml": answers(1)})
    options = ("--gradebook", desk.write("book.csv", GRADEBOOK))
    assert "'Quiz (5)', 'PCA (6)'" in desk.run(*options).output
    assert list(desk.grades(*options, "--column", "pca")) == ["s1", "s2", "s3"]
    assert (desk.out / "upload-canvas.csv").read_text("utf-8").splitlines() == [
        "Student,ID,SIS Login ID,Section,PCA (6)",
        "Points Possible,,,,12.00",
        '"One, Student",7,u7,A,10.00',
        '"Two, Student",8,u8,A,EX',
        '"Student, Test",9,u9,A,',
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (WORKSHEET.replace("Participant ", "Participant 10"), "Nobody who sent a file"),
        (WORKSHEET.replace("Student One", "Other Person"), "Nobody who sent a file"),
        (WORKSHEET.replace("Maximum Grade", "Scale").replace("12.00", "Pass"), "grade type"),
        (WORKSHEET.replace("Participant 8", "Participant 7"), "no id of its own"),
        (GRADEBOOK.replace("Quiz (5)", "Notes").replace("12.00", '"1,200.00"'), "plain number"),
        ("PCA (6),Section,ID,Student\n,A,7,Student One\n", "order that Canvas needs"),
        ("id,name\ns1,Student One\n", "neither"),
    ],
)
def test_the_wrong_gradebook_is_refused(desk, text, message):
    result = desk.zip({moodle("Student One", 7): answers()}).run("--gradebook", desk.write("book.csv", text))
    assert (result.exit_code, desk.out.exists()) == (2, False)
    assert message in result.output


@pytest.mark.parametrize(
    ("sent", "reply"),
    [
        ("Student One_7_assignsubmission_file/a.yaml", "Student One_7_assignsubmission_file/feedback.txt"),
        ("Student One_7_assignsubmission_file_/a.yaml", "Student One_7_assignsubmission_file_/feedback.txt"),
        ("Student One_7_assignsubmission_file_a.yaml", "Student One_7_assignsubmission_file_feedback.txt"),
        ("onestudent_LATE_7_70_a.yaml", "onestudent_LATE_7_70_feedback.txt"),
    ],
)
def test_feedback_is_zipped_under_the_name_that_came(desk, sent, reply):
    desk.zip({sent: answers()}).grades()
    with zipfile.ZipFile(next(desk.out.glob("feedback-*.zip"))) as archive:
        assert archive.namelist() == [reply]


def test_feedback_states_right_values_only_on_request(desk):
    desk.files({"s3.yaml": answers(2, mean="[1, 1]", covariance="", eigenvalues="[7, 2]")}).grades()
    assert not re.search(r"\b(11|12|16|25)\b", desk.feedback("s3"))
    assert "(c) Eigenvalues: 0 of 3, wrong\n      You wrote: [7, 2]" in desk.feedback("s3")
    desk.grades("--force", "--show-answers")
    assert "A right answer: [25, 0]" in desk.feedback("s3")


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", "your own answer to part (b)."), ("de", "Antwort zu Teilaufgabe (b) richtig")],
)
def test_feedback_names_the_part_that_a_value_follows_from_by_its_letter(desk, language, said):
    slipped = answers(covariance="[[2, 4], [4, 8]]", eigenvalues="[10, 0]")
    desk.files({"s1.yaml": f"language: {language}\n{slipped}"}).grades()
    assert said in desk.feedback("s1")


def test_answers_to_another_sheet_do_not_count_towards_what_to_reteach(desk):
    desk.files({"s2.yaml": answers(0, mean="[6, 1]"), "s1.yaml": answers()}).grades()
    assert "entry-slip" in (desk.out / "steps.csv").read_text("utf-8")
    assert "entry-slip" not in (desk.out / "report.html").read_text("utf-8")


def test_users_text_stays_text(desk):
    desk.write("key.yaml", key())
    texts = ["=1+1", "+A1", "-A1", "@SUM(A1)", "x;=1+1", "<img src=x> Ü"]
    files = {f"{at}.yaml": answers(0, text, text, mean="<b>") for at, text in enumerate(texts)}
    desk.zip(files | {"=2+2.pdf": b"%PDF"}).grades()
    assert (desk.out / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,score,max_score,")
    for path in desk.out.glob("*.csv"):
        for separator in ",;":
            rows = csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=separator)
            assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    page = (desk.out / "report.html").read_text("utf-8")
    assert "&lt;img src=x&gt; Ü" in page
    assert not re.search(r"<img|<b>|<script|https?:", page)


def test_a_guarded_id_can_be_pasted_into_the_overrides(desk):
    desk.write("key.yaml", key({"=1": "Student One", "007": "Student Two"}))
    desk.files({"x.pdf": b"%PDF"}).write("out/overrides.csv", "student,exercise,step,marks\n'=1,,,2\n7,,,3")
    found = desk.marks()
    assert (found["'=1"][0], found["007"][0]) == (2, 3)


def test_a_rerun_leaves_no_stale_feedback(desk):
    desk.files({"s1.yaml": answers(), "stray.pdf": b"%PDF"}).grades()
    (desk.inbox / "stray.pdf").unlink()
    desk.grades("--force")
    assert sorted(path.stem for path in (desk.out / "feedback").iterdir()) == ["s1", "s2", "s3"]


def test_every_flag_and_cell_has_its_words_and_its_line_in_the_manual():
    words = Wording().table("classroom/words.yaml")
    assert words["cells"] == {letter: cell.name for letter, cell in CELLS.items()}
    source = "".join(
        path.read_text("utf-8") for path in Path(pcagen.checker.classroom.__path__[0]).glob("*.py")
    )
    assert set(re.findall(r'\bnote\(\s*"([a-z-]+)"', source)) <= words["notes"].keys()
    manual = (Path(__file__).parents[3] / "docs" / "marking.md").read_text("utf-8")
    assert [flag for flag in words["notes"] if f"`{flag}`" not in manual] == []
