import openpyxl
import pytest

from pcagen.checker.classroom.roster import folder_of, read_roster
from pcagen.checker.support.errors import InputError


def roster(tmp_path, text, known=None):
    (tmp_path / "class.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_roster(tmp_path / "class.csv", known)


@pytest.mark.parametrize(
    "text",
    [
        "id,name\n007,Stüdent One\n42,Student Two\n",
        "\ufeffClass list\r\n\r\nName;Student ID\r\nStüdent One;007\r\n;\r\nStudent Two;42\r\n",
        "ID\tName\n007\tStüdent One\n42\tStudent Two\n".encode("utf-16"),
        "007,Stüdent One\n42,Student Two\n",
        'Identifier,"Full name","Email address",Grade\n'
        '"Participant 007","Stüdent One",,\n"Participant 42","Student Two",,\n',
        "First name,Last name,ID number,Email address\n"
        "Stüdent,One,007,a@example.org\nStudent,Two,42,b@example.org\n",
        "Student,ID,SIS User ID,Section\n    Points Possible,,,\n"
        'Stüdent One,007,x,A\nStudent Two,42,y,A\n"Student, Test",9,,A\n',
    ],
    ids=[
        "plain",
        "excel",
        "unicode text",
        "no headings",
        "moodle worksheet",
        "moodle participants",
        "canvas",
    ],
)
def test_a_roster_as_it_is_saved(tmp_path, text):
    assert roster(tmp_path, text) == {"007": "Stüdent One", "42": "Student Two"}


def test_a_workbook_keeps_whole_ids_whole(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["Autumn"], [], ["ID", "Name"], [20271234567, "Student One"]):
        workbook.active.append(row)
    workbook.save(tmp_path / "class.xlsx")
    assert read_roster(tmp_path / "class.xlsx") == {"20271234567": "Student One"}


def test_an_empty_id_column_gives_way_to_the_next(tmp_path):
    text = "First name,Last name,ID number,Email address\nStudent,One,,one@example.org\n"
    assert roster(tmp_path, text) == {"one@example.org": "Student One"}


def test_a_name_that_looks_like_a_heading_loses_nobody(tmp_path):
    names = ["Last, One", "Student Two", "Three, Student"]
    assert list(roster(tmp_path, "\n".join(names)).values()) == names


def test_names_keep_their_ids_in_any_order(tmp_path):
    known = roster(tmp_path, "Student One\nStudent-One\n")
    assert len(known) == 2
    later = roster(tmp_path, "Student/One\nStudent-One\nStudent One\n", known)
    assert known.items() < later.items()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("id,name\ns1,One\nS1,Two\n", "row 3: The id 'S1' is also in row 2"),
        ("id,name\ns1,One\n,Two\n", "row 3: This student has no id"),
        ("Kennung,Person\ns1,One\ns2,Two\n", "which columns"),
        ("id,name\n", "no student"),
    ],
)
def test_a_doubtful_roster_is_refused(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        roster(tmp_path, text)


def test_ids_become_distinct_harmless_folders():
    folders = [folder_of(id) for id in ("../x", "/x", "x", "..", "CON", "a:b", "a/b")]
    assert len(set(folders)) == len(folders)
    assert all(folder[0] != "." and folder != "CON" and not set(folder) & set("/\\:") for folder in folders)
