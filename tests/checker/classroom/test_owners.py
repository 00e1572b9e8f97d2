import pytest
from marking_runs import NAMES, answers, exercise, key, moodle, rows_of

MISSING = ("missing",)
NAMESAKES = {"s1": "Same Name", "s2": "Same Name", "s3": "Student Three"}


@pytest.mark.parametrize(
    "path",
    [
        "Zoë OLearner-Two_17_assignsubmission_file/answer.yaml",
        "Zoë OLearner-Two_17_assignsubmission_file_/answer.yaml",
        "Zoe\u0308 OLearner-Two_17_assignsubmission_file_my_answer.yaml",
        "Zoë OLearner-Two_17_assignsubmission_file/Student One_5_assignsubmission_file_a.yaml",
        "olearnertwozoë_17_900_answer.yaml",
        "olearnertwozoe_17_900_s1_5_6_answer.yaml",
        "student/s2/answer.yaml",
        "S2.yml",
        "s2.zip/answer.yaml",
        "Zoe O'Learner-Two.txt",
    ],
)
def test_a_path_alone_names_the_student(desk, path):
    desk.write("key.yaml", key(NAMES | {"s2": "Zoë O'Learner-Two"}))
    assert desk.zip({path: answers(1)}).marks() == {"s1": MISSING, "s2": (6,), "s3": MISSING}


def test_the_lms_outranks_the_file_and_a_copy_does_not_displace_the_original(desk):
    original = answers(0, "s1", "Student One")
    desk.zip({moodle("Student One", 7): original, moodle("Student Two", 8): original})
    assert desk.marks() == {"s1": (6,), "s2": (0, "other-name", "other-sheet"), "s3": MISSING}
    assert "s1" not in desk.feedback("s2")
    assert "One" not in desk.feedback("s2")


def test_a_copy_shows_in_the_answers_when_the_file_has_no_problem(desk):
    desk.zip({moodle("Student Two", 8): answers(0, "s2", problem=False)})
    assert desk.marks()["s2"] == (0, "other-sheet")


def test_a_participant_number_is_not_taken_for_a_roster_id_by_chance(desk):
    desk.write("key.yaml", key(dict(zip("123", NAMES.values(), strict=True))))
    desk.zip({moodle("Student One", 2): answers(0), moodle("Student Two", 1): answers(1)})
    assert desk.marks() == {"1": (6,), "2": (6,), "3": MISSING}


def test_a_stranger_whose_number_is_a_roster_id_gets_another_row(desk):
    desk.write("key.yaml", key(dict(zip("123", NAMES.values(), strict=True))))
    found = desk.zip({moodle("Changed Name", 1): answers(1)}).marks()
    assert (found["1"], found["1 (2)"]) == (MISSING, ("unmatched", "not-on-roster"))
    desk.write("out/overrides.csv", "student,exercise,step,marks,same_as\n2,,,,1 (2)\n")
    assert desk.marks("--force") == {"1": MISSING, "2": (6,), "3": MISSING}


def test_namesakes_are_told_apart_by_the_lms_id(desk):
    desk.write("key.yaml", key({"7": "Same Name", "8": "Same Name"}))
    desk.zip({moodle("Same Name", 8): answers(1), moodle("Same Name", 7): answers(0)})
    assert desk.marks() == {"7": (6,), "8": (6,)}


def test_namesakes_are_told_apart_by_the_gradebook(desk):
    desk.write("key.yaml", key(NAMESAKES))
    rows = 'Student,ID,SIS User ID,Section,HW (1)\n"Name, Same",7,s2,A,\n"Name, Same",8,s1,A,\n'
    desk.zip({"namesame_7_1_a.yaml": answers(1), "namesame_8_2_a.yaml": answers(0)})
    assert desk.marks("--gradebook", desk.write("book.csv", rows)) == {"s1": (6,), "s2": (6,), "s3": MISSING}


def test_namesakes_told_apart_by_their_files_alone_are_flagged(desk):
    desk.write("key.yaml", key(NAMESAKES))
    desk.zip({moodle("Same Name", 7): answers(1, "s2"), moodle("Same Name", 8): answers(0, "s1")})
    assert desk.marks() == {"s1": (6, "matched-by-file"), "s2": (6, "matched-by-file"), "s3": MISSING}


def test_two_who_claim_one_id_keep_their_rows_until_the_teacher_decides(desk):
    desk.write("key.yaml", key(NAMESAKES))
    desk.zip({moodle("Same Name", 7): answers(0, "s1"), moodle("Same Name", 8): answers(0, "s1")})
    unmatched = ("unmatched", "not-on-roster")
    assert desk.marks() == {"s1": MISSING, "s2": MISSING, "s3": MISSING, "7": unmatched, "8": unmatched}
    desk.write("out/overrides.csv", "student,exercise,step,marks,note,same_as\ns1,,,,,7\n")
    assert desk.marks("--force") == {"s1": (6,), "s2": (0, "other-name", "other-sheet"), "s3": MISSING}


def test_a_stranger_with_a_copy_does_not_take_an_absent_students_row_silently(desk):
    desk.zip({moodle("Somebody Else", 9): answers(0, "s1", "Student One")})
    assert desk.marks()["s1"] == (6, "matched-by-file")


@pytest.mark.parametrize("path", [moodle("Participant", 9), "anon_a1B2c_55_answer.yaml"])
def test_anonymous_marking_goes_by_the_file(desk, path):
    assert desk.zip({path: answers(2, "s3")}).marks()["s3"] == (6, "anonymous")


def test_a_folder_outranks_the_file_unless_it_holds_several_peoples_files(desk):
    desk.files(
        {"s2/answer.yaml": answers(0, "s1"), "s3/a.yaml": answers(0, "s1"), "s3/b.yaml": answers(2, "s3")}
    )
    assert desk.marks() == {"s1": (6, "two-owners"), "s2": (0, "other-name", "other-sheet"), "s3": (6,)}


def test_the_outermost_folder_names_the_owner(desk):
    desk.files({"s1/answer.yaml": answers(), "s1/photos/a.jpg": b"", "s2/s1/answer.yaml": answers(1)})
    assert desk.marks() == {"s1": (6, "other-files"), "s2": (6, "two-owners"), "s3": MISSING}


def test_a_file_of_nobody_gets_a_row_and_can_be_given_to_its_owner(desk):
    desk.files({"mine.yaml": answers(1), "scan.pdf": b"%PDF", "old.yaml": answers(0, "x9", "Student One")})
    found = desk.marks()
    assert found["mine"] == found["old"] == ("unmatched", "not-on-roster")
    assert found["scan"] == ("unreadable", "unreadable-file", "not-on-roster")
    desk.write("out/overrides.csv", "student,exercise,step,marks,same_as\nStudent Two,,,,mine\n")
    found = desk.marks("--force")
    assert found["s2"] == (6,)
    assert "mine" not in found


def test_an_id_inside_a_file_name_is_used_and_flagged(desk):
    desk.write("key.yaml", key({"2": "Student Two", "20451": "Student One"}))
    assert desk.files({"hw_2_20451.pdf": b"%PDF"}).marks() == {
        "2": MISSING,
        "20451": ("unreadable", "unreadable-file", "matched-by-path"),
    }


def test_on_a_shared_sheet_everybody_gets_a_row(desk):
    desk.write("key.yaml", key())
    files = {"a.yaml": answers(0, "s9"), "b/answer.yaml": answers(), "b/scan.pdf": b"%PDF", "c.pdf": b"%PDF"}
    files |= {"d/answer.yaml": answers(mean=""), "e.yaml": answers(0, "", "Student Five")}
    files |= {"f_2026_10_hw.yaml": answers(), "g_2026_10_hw.yaml": answers(mean="")}
    assert desk.files(files).marks() == {
        "s9": (6,),
        "b": (6, "other-files"),
        "c": ("unreadable", "unreadable-file"),
        "d": (5,),
        "Student Five": (6,),
        "f_2026_10_hw": (6,),
        "g_2026_10_hw": (5,),
    }


def test_on_a_shared_sheet_a_file_that_disagrees_with_the_lms_is_flagged(desk):
    desk.write("key.yaml", key())
    signed = answers(0, "", "Pupil Un")
    desk.zip(
        {
            "unpupil_1_11_a.yaml": signed,
            "deuxpupil_2_12_a.yaml": signed,
            "dreilearner_3_13_a.yaml": answers(0, "x", "Drei"),
        }
    )
    assert desk.marks() == {"1": (6,), "2": (6, "other-name"), "3": (6,)}


def test_two_files_with_one_signature_are_flagged(desk):
    desk.write("key.yaml", key())
    desk.files({"a.yaml": answers(0, "", "Same Name"), "b.yaml": answers(0, "", "Same Name", mean="[0, 1]")})
    assert desk.marks() == {"Same Name": (5, "resubmitted", "same-signature")}


def test_many_people_share_a_version(desk):
    desk.write("key.yaml", key({"A": "", "B": ""}, "versions"))
    files = {
        "p.yaml": answers(0, "A"),
        "q.yaml": answers(0, "a"),
        "r.yaml": answers(1),
        "s.yaml": answers(1, "A"),
    }
    assert desk.files(files | {"t.yaml": answers(1, problem=False)}).marks() == {
        "p": (6,),
        "q": (6,),
        "r": (6,),
        "s": (0, "other-sheet"),
        "t": ("unmatched", "no-version"),
    }
    assert [row["version"] for row in desk.grades("--force").values()] == ["A", "A", "B", "A", ""]


def test_ids_that_give_one_file_name_get_separate_feedback(desk):
    desk.write("key.yaml", key({"a/b": "Student One", "a:b": "Student Two", "A-B": "Student Three"}))
    rows = desk.files({"x.yaml": answers(0, "a/b")}).grades()
    assert len({row["feedback"].casefold() for row in rows.values()}) == 3
    for row in rows.values():
        assert row["name"] in (desk.out / row["feedback"]).read_text(encoding="utf-8")


@pytest.mark.parametrize("pattern", ["hw_3_{}_a.yaml", "hw_{}_3_a.yaml", "{}/hw_3_1_a.yaml", "sec/{}.yaml"])
def test_names_that_only_look_like_an_lms_keep_students_apart(desk, pattern):
    desk.write("key.yaml", key())
    found = desk.files({pattern.format(number): answers() for number in (1001, 1002, 1003)}).marks()
    assert [*found.values()] == [(6,)] * 3


def test_one_accounts_files_that_state_two_ids_are_flagged(desk):
    desk.write("key.yaml", key())
    files = {"a_3_11_x.yaml": answers(0, "x1"), "a_3_12_y.yaml": answers(0, "x2"), "b_4_13_z.yaml": answers()}
    assert "other-name" in desk.zip(files).marks()["3"]


def test_a_sections_folder_keeps_its_students_apart(desk):
    desk.write("key.yaml", key())
    names = ("a/answer.yaml", "a/answer (1).yaml", "a/answer (2).yaml", "b/answer.yaml")
    assert [*desk.files(dict.fromkeys(names, answers())).marks().values()] == [(6,)] * 4


def test_a_section_whose_number_is_an_id_is_not_that_students(desk):
    desk.write("key.yaml", key(dict(zip("123", NAMES.values(), strict=True))))
    files = {f"1/{name}.yaml": answers(at, problem=False) for at, name in enumerate(NAMES.values())}
    assert desk.files(files | {"Student Two/1.jpg": b""}).marks() == {
        "1": (6,),
        "2": (6, "other-files"),
        "3": (6,),
    }


def test_unsigned_parts_of_one_sheet_in_one_folder_are_one_students(desk):
    desk.write("key.yaml", "exercises:\n" + exercise(0, 1) + exercise(1, 2))
    files = {f"{who}/p{id}.yaml": "exercises:\n" + exercise(id - 1, id) for who in "ab" for id in (1, 2)}
    rows = desk.files(files).grades()
    assert [*rows] == ["a", "b"]
    assert not any("same-signature" in row["flags"] for row in rows.values())


@pytest.mark.parametrize("name", ["学 生", "A B", "राम रमा", "김 수"])
def test_a_short_name_gets_its_grade_in_a_translated_worksheet(desk, name):
    desk.write("key.yaml", key(NAMES | {"s2": name}))
    rows = "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Feedback\n"
    rows += f"Teilnehmer/in7,Student One,Keine Abgabe,,12,\nTeilnehmer/in8,{name},Abgegeben,,12,\n"
    options = ("--gradebook", desk.write("book.csv", rows), "--column", "Bewertung")
    found = desk.zip({moodle(name, 8): answers(1)}).marks(*options)
    assert found == {"s1": MISSING, "s2": (6,), "s3": MISSING}
    assert [row["Bewertung"] for row in rows_of(desk.out / "upload-moodle.csv")] == ["", "12.00"]


def test_a_worksheet_that_ends_with_its_grades_is_filled(desk):
    rows = "Identifier,Full name,Maximum Grade,Grade\nParticipant 7,Student One,12,\n"
    desk.zip({moodle("Student One", 7): answers()}).grades("--gradebook", desk.write("book.csv", rows))
    assert [row["Grade"] for row in rows_of(desk.out / "upload-moodle.csv")] == ["12.00"]
