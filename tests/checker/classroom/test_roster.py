import random
from itertools import product

import openpyxl
import pytest

from pcagen.checker.classroom.newcomers import newcomers
from pcagen.checker.classroom.people import folder_of
from pcagen.checker.classroom.roster import read_roster
from pcagen.checker.classroom.roster_columns import NamedColumns
from pcagen.checker.support.errors import InputError


def students(path, known=None, **choice):
    return newcomers(read_roster(path, NamedColumns(**choice)).people, known or {})[0]


def workbook(tmp_path, hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "class.xlsx")
    return tmp_path / "class.xlsx"


def roster(tmp_path, text, known=None, **choice):
    (tmp_path / "class.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return students(tmp_path / "class.csv", known, **choice)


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
    path = workbook(tmp_path, Class=[["Autumn"], [], ["ID", "Name"], [20271234567, "Student One"]])
    assert students(path) == {"20271234567": "Student One"}


def test_the_class_is_on_the_first_visible_sheet_with_headings(tmp_path):
    cover, rows = [["Name:", "Statistics"], ["Winter term"]], [["id", "name"], ["s1", "Student One"]]
    path = workbook(tmp_path, ["Old"], About=cover, Old=[rows[0], ["s9", "Student Nine"]], Class=rows)
    assert students(path) == {"s1": "Student One"}
    assert "from the sheet 'Class'. Not read: 'About'." in read_roster(path, NamedColumns()).notes[-1]
    with pytest.raises(InputError, match="which of 'About', 'Class'"):
        students(workbook(tmp_path, About=cover[1:], Class=[["Student One"]]))


@pytest.mark.parametrize(
    "text",
    [
        "Roll No,Name\n11,Student One\n12,Student Two\n",
        "Sl. No,Reg. No.,Name,Email\n1,11,Student One,a@example.org\n2,12,Student Two,b@example.org\n",
        "Nr.;Name;Vorname;Matr.-Nr.\n1;One;Student;11\n2;Two;Student;12\n",
        "id,Name,Surname\n11,Student,One\n12,Student,Two\n",
        "id,First name,Full name\n11,Student,Student One\n12,Student,Student Two\n",
        "Student ID,Username,Name\n,11,Student One\n,12,Student Two\n",
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung\n"
        "Teilnehmer/in11,Student One,,Abgegeben,\nTeilnehmer/in12,Student Two,,Abgegeben,\n",
        "Tunniste,Koko nimi,Posti,Tila,Arvosana\n"
        "Osallistuja 11,Student One,,x,\nOsallistuja 12,Student Two,,x,\n",
        "Course\nStatistics 101\nid,name,a,b,c\n11,Student One,,,\n12,Student Two,,,\n",
        "Gruppe,Name,Matr.-Nr.,a,b\nÜbung 1,Student One,11,,\nÜbung 1,Student Two,12,,\n",
        "Name,Statistics\nTerm,Autumn\n\nNo,Student,Roll No\n1,Student One,11\n2,Student Two,12\n",
        "Name,Username,Grade\nStudent One,11,1\nStudent Two,12,2\nAverage,,1.5\n",
        "id,name\n11,Student One\n12,Student Two\nExported on 1 March,\n",
        "Students\nid,name\n11,Student One\n12,Student Two\n",
        "id,name\nSection A,\n11,Student One\nID,Name\n12,Student Two\nTotal,2\nPrinted: today,\n",
    ],
)
def test_ids_and_names_are_found_under_other_headings(tmp_path, text):
    assert roster(tmp_path, text) == {"11": "Student One", "12": "Student Two"}


def test_the_teacher_is_told_the_columns_and_can_name_them(tmp_path):
    text = "Autumn\nKennung,Name,Rufname\nk1,One,Student\nk2,Two,Student\n"
    assert roster(tmp_path, text) == {"one": "One", "two": "Two"}
    used, unused = read_roster(tmp_path / "class.csv", NamedColumns()).notes
    assert used == "Read 2 students from rows 3 to 4, with names from 'Name'."
    assert unused.startswith("Not used: 'Kennung', 'Rufname'.")
    assert roster(tmp_path, text, id="kennung") == {"k1": "One", "k2": "Two"}
    assert roster(tmp_path, text, id="Kennung", names=("Rufname", "Name"))["k2"] == "Student Two"
    with pytest.raises(InputError, match="Row 2 has 'Kennung', 'Name', 'Rufname'"):
        roster(tmp_path, text, id="Kenung")


@pytest.mark.parametrize("top", ["Students\n\nSeat,Name", "Name,Statistics\nTerm,Autumn\nNo,Student"])
def test_a_title_that_looks_like_a_heading_gives_way(tmp_path, top):
    assert roster(tmp_path, f"{top}\n1,One\n2,Two\n") == {"one": "One", "two": "Two"}


def test_ids_that_start_with_a_word_stay_whole(tmp_path):
    assert [*roster(tmp_path, "id,name,a,b,c\nstudent1,One,,,\n")] == ["student1"]


def test_a_number_that_each_section_starts_anew_is_no_id(tmp_path):
    assert [*roster(tmp_path, "Roll No,Name\n1,One\n1,Two\n")] == ["one", "two"]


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
    assert later == {"student-one-3": "Student/One"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("id,name\ns1,One\nS1,Two\n", "row 3: The id 'S1' is also in row 2"),
        ("id,name\ns1,One\n,Two\n", "row 3: This student has no id"),
        ("Kennung,Person\ns1,One\ns2,Two\n", "which columns"),
        ("id,name\n", "no student"),
        ("id,name\n2.02712E+11,One\n", "rounded the id"),
        ("Statistics 101\nStudent One\nStudent Two\n", "row 1: 'Statistics 101' may be a title"),
        ("Class list\nStudent One\n", "row 1: 'Class list' may be a title"),
        ("Linear algebra\n\nStudent One\nStudent Two\n", "row 1: 'Linear algebra' may be a title"),
        ("Student One\nSection B\nStudent Two\n", "row 2: 'Section B' may be a title"),
        ("Autumn 2027\ns1,Student One\ns2,Student Two\n", "row 1: 'Autumn 2027' may be a title"),
        ("Autumn\nStatistics\ns1,Student One\ns2,Student Two\n", "which columns"),
    ],
)
def test_a_doubtful_roster_is_refused(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        roster(tmp_path, text)


def test_ids_become_distinct_harmless_folders():
    folders = [folder_of(id) for id in ("../x", "/x", "x", "..", "CON", "a:b", "a/b")]
    assert len(set(folders)) == len(folders)
    assert all(folder[0] != "." and folder != "CON" and not set(folder) & set("/\\:") for folder in folders)


KEY = {"1": "Student One", "2": "Pupil Two", "00123": "Zoë van der Class"}


@pytest.mark.parametrize(
    ("text", "new"),
    [
        ("id,name\n123,Zoe van der Class\n4,New Comer", "4"),
        ("id\n123\n1.0\n4", "4"),
        ('id,name\n2,"Two, Pupil Middle"\n4,New Comer', "4"),
        ("van der Class, Zoë\nONE, Student\nNew Comer", "new-comer"),
        ("id,name\n1,New Comer\n2,Student One\n3,Pupil Two", "new-comer"),
        ("id,name\n1,Pupil Two\n2,Student One\n3,New Comer", "3"),
        ("id,name\n71,Pupil Two\n72,New Comer\n73,Student One", "72"),
        ("id,name\n4,Student One\n1,Student One", "4"),
        ("id,name\n123,New Comer\n00123,Zoë van der Class", "123"),
    ],
)
def test_only_the_late_student_is_new(tmp_path, text, new):
    assert [*roster(tmp_path, text, KEY)] == [new]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("id,name\n1,Student One\n2,Pupil Four", r"'Pupil Four .2.', where the key has 'Pupil Two .2.'"),
        ("id,name\n9,Student One", r"'Student One .9.' of the class list may be 'Student One .1.'"),
        ("Student Middle One\nPupil Two", "'Student Middle One' of the class list may be"),
    ],
)
def test_a_student_who_may_be_new_or_not_stops_the_extension(tmp_path, text, words):
    with pytest.raises(InputError, match=words):
        roster(tmp_path, text, KEY)


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ({"student-one": "Student One"}, "Roll No,Name\n11,Student One\n12,Pupil Two"),
        ({"a@example.org": "Old Name"}, "Roll No,Name,Email\n11,Student One,a@example.org\n12,Pupil Two,b"),
        ({"Teilnehmer/in11": ""}, "ID,Name,a,b,c\nTeilnehmer/in11,One,,,\nTeilnehmer/in12,Pupil Two,,,"),
        ({"una": "Una", "due": "Due"}, "Roll No,Name,Surname\n10,Una,X\n11,Due,Y\n12,Pupil,Two"),
    ],
)
def test_a_key_that_has_other_columns_of_the_same_list_extends(tmp_path, key, text):
    assert roster(tmp_path, text, key) == {"12": "Pupil Two"}


@pytest.mark.parametrize("seed", range(20))
def test_however_a_list_is_saved_again_exactly_the_late_students_are_new(tmp_path, seed):
    chance = random.Random(seed)
    names = chance.sample([*product(("Ána", "Bo", "学", "राम", "रमा"), ("Pupil", "O'Learner", "生"))], 12)
    key = {f"{number:03}": " ".join(name) for number, name in enumerate(names[:8], 1)}
    order = chance.sample(names, 12) if chance.random() < 0.5 else names
    style, id_style = chance.choice(["{0} {1}", "{1}, {0}", "{1} {0}"]), chance.choice(["{}", "{:03}", ""])
    rows = [f'{id_style.format(number)},"{style.format(*name)}"' for number, name in enumerate(order, 1)]
    new = roster(tmp_path, "\n".join(["id,name", *rows]), key)
    assert sorted(new.values()) == sorted(style.format(*name) for name in names[8:])
    assert not new.keys() & key.keys()
    assert not roster(tmp_path, "\n".join(["id,name", *rows]), key | new)


@pytest.mark.parametrize(
    "text", ["Ann Lee <a@example.org>; Bob Ray <b@example.org>", "Ann Lee, Bob Ray, Cy Young"]
)
def test_a_class_on_one_line_is_not_one_student(tmp_path, text):
    with pytest.raises(InputError, match="row 1: This row seems to list several"):
        roster(tmp_path, text)


@pytest.mark.parametrize("text", ["1. Ann Lee\n2. Bob Ray", "• Ann Lee\n• Bob Ray"])
def test_the_numbers_and_bullets_of_a_list_are_no_part_of_a_name(tmp_path, text):
    assert roster(tmp_path, text) == {"ann-lee": "Ann Lee", "bob-ray": "Bob Ray"}
