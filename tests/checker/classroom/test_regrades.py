import openpyxl
import pytest
from marking_runs import Desk, answers, rows_of

HEADINGS = "student,exercise,step,marks,note\n"


@pytest.fixture
def desk(tmp_path):
    """s1 has 5 of 6 with an unreadable mean, s2 sent a PDF, and s3 nothing."""
    return Desk(tmp_path).files({"s1.yaml": answers(mean="two and four"), "s2.pdf": b"%PDF"})


def scores(desk, text):
    rows = desk.grades("--overrides", desk.write("regrades.csv", text))
    return [row["score"] for row in rows.values()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEADINGS + "s1,1,mean,0.5,", ["5.5", "", ""]),
        (HEADINGS + "s1,1.0,mean,1.0,", ["6", "", ""]),
        (HEADINGS + "student one,1,(a),1,", ["6", "", ""]),
        (HEADINGS + "S1,1,Eigenvalues,0,", ["2", "", ""]),
        (HEADINGS + "s1,1,mean,,A note alone", ["5", "", ""]),
        (HEADINGS + "s1,1,,4,\ns1,1,mean,1,", ["4", "", ""]),
        (HEADINGS + "s2,,,4.5,\ns3,,,0,", ["5", "4.5", "0"]),
        (HEADINGS + "s2,1,mean,1,\ns2,1,covariance,2,", ["5", "3", ""]),
        (HEADINGS + "*,1,mean,1,", ["6", "", ""]),
        (HEADINGS + "s1,1,mean,0.25,\n*,1,mean,1,", ["5.25", "", ""]),
        ("Regrades;;;;\n\nNote;Student;Problem;Part;Points\nok;s1;1;mean;0,5", ["5.5", "", ""]),
    ],
)
def test_a_row_sets_the_mark_of_a_step_a_problem_or_the_sheet(desk, text, expected):
    assert scores(desk, text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADINGS + "s9,1,mean,1,", "row 2: No student is called 's9'"),
        (HEADINGS + "s1,2,mean,1,", "no exercise '2'"),
        (HEADINGS + "s1,,mean,1,", "no exercise ''"),
        (HEADINGS + "*,1,maen,1,", "Did you mean 'mean'?"),
        (HEADINGS + "s1,1,mean,2,", "from 0 to 1"),
        (HEADINGS + "s1,1,mean,+1,", "the new mark"),
        (HEADINGS + "s1,1,mean,0,5,half", "no heading"),
        (HEADINGS + "s1,1,mean,0,5", "decimal comma"),
        (HEADINGS + "s1,1,mean,1,\ns1,1,a,0,", "row 3: An earlier row"),
        (HEADINGS + "*,1,mean,1,\n*,1,mean,0,", "row 3: An earlier row"),
        (HEADINGS + "s2,,,4,\nS2,,,5,", "row 3: An earlier row"),
        (HEADINGS + "s1,1,mean,,1", "row 2: The column 'note' holds the number '1'"),
        (HEADINGS + 's1,1,mean,,"0,5"', "The column 'note' holds"),
        (HEADINGS + "s2,,,,4/6", "The column 'note' holds"),
        (HEADINGS + "s2,,4.5,,", "The column 'step' holds"),
        ("student,exercise,step,marks,same_as\ns1,,,,x\ns3,,,,x", "row 3: An earlier row gives 'x' to 's1'"),
        ("student,exercise,stpe,marks\ns1,1,mean,1", "one column 'step'"),
        ("s1,1,mean,1", "no row of headings"),
        ("student,exercise,step,marks,same_as\ns1,,,,nothing", "'nothing'"),
    ],
)
def test_a_doubtful_row_stops_the_run(desk, text, message):
    result = desk.run("--overrides", desk.write("regrades.csv", text))
    assert (result.exit_code, desk.out.exists()) == (2, False)
    assert message in result.output


def test_two_files_may_not_mark_the_same_part(desk):
    desk.grades()
    (desk.out / "overrides.csv").write_text(HEADINGS + "s1,1,mean,1,")
    result = desk.run("--force", "--overrides", desk.write("more.csv", HEADINGS + "s1,1,mean,0,"))
    assert (result.exit_code, "more.csv, row 2: An earlier row" in result.output) == (2, True)


def test_the_regrade_round_trip_keeps_the_teachers_file(desk):
    assert [row["needs_look"] for row in desk.grades().values()] == ["yes", "yes", ""]
    path = desk.out / "overrides.csv"
    assert [list(row.values())[:3] for row in rows_of(path)] == [["s1", "1", "mean"], ["s2", "", ""]]
    typed = path.read_bytes().replace(b"mean,,", b"mean,1,Words will do.").replace(b"s2,,,,", b"s2,,,3,")
    path.write_bytes(typed)
    assert "--force" in desk.run().output
    for _ in range(2):
        found = [(row["score"], row["status"], row["needs_look"]) for row in desk.grades("--force").values()]
        assert found == [("6", "marked", ""), ("3", "marked by hand", ""), ("", "missing", "")]
        assert path.read_bytes() == typed
    assert "Your teacher set this mark. Words will do." in desk.feedback("s1")
    assert "Score: 3 of 6" in desk.feedback("s2")


def test_overrides_saved_as_a_workbook_count(desk):
    desk.grades()
    workbook = openpyxl.Workbook()
    for row in (HEADINGS.strip().split(","), ["s1", 1, "mean", 0.1 + 0.2, None]):
        workbook.active.append(row)
    workbook.save(desk.out / "overrides.xlsx")
    assert desk.grades("--force")["s1"]["score"] == "5.3"


def test_a_forgotten_overrides_option_is_pointed_out(desk):
    scores(desk, HEADINGS + "s1,1,mean,1,")
    assert "Did you leave out --overrides?" in desk.run("--force").output


@pytest.mark.parametrize(("credit", "score"), [("0", 1), ("0.5", 2.5), ("1/3", 2), ("100%", 4)])
def test_the_credit_for_follow_through(tmp_path, credit, score):
    undivided = answers(covariance="[[2, 4], [4, 8]]", eigenvalues="[10, 0]")
    assert Desk(tmp_path).files({"s1.yaml": undivided}).marks("--follow-credit", credit)["s1"] == (score,)


@pytest.mark.parametrize("part", ["1,mean", "1,", ","])
@pytest.mark.parametrize("rows", ["*,{0},1,For all.\ns1,{0},,See me.", "s1,{0},1,See me.\n*,{0},,For all."])
def test_a_note_alone_takes_away_neither_a_mark_nor_another_note(desk, part, rows):
    assert scores(desk, HEADINGS + rows.format(part))[0] == ("6" if part == "1,mean" else "1")
    assert "Your teacher set this mark. For all. See me." in desk.feedback("s1")


def test_a_note_alone_leaves_a_step_in_need_of_a_look(desk):
    path = desk.write("regrades.csv", HEADINGS + "s1,1,mean,,What does this say?")
    assert desk.grades("--overrides", path)["s1"]["needs_look"] == "yes"


def test_feedback_that_the_teacher_added_to_is_kept(desk):
    desk.grades()
    desk.write("out/feedback/s1.txt", mine := desk.feedback("s1") + "Well done.")
    assert "backup" in desk.run("--force").output
    assert [path.read_text("utf-8") for path in (desk.out / "backup").rglob("*.*")] == [mine]
