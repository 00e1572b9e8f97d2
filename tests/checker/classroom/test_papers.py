"""pcacheck --paper, with files as the marking page saves them."""

import json

import pytest
from marking_runs import NAMES, PROBLEMS, Desk, answers, key, pcacheck, rows_of

from pcagen.checker.classroom.key import read_key
from pcagen.checker.exercise_file.sheet_code import code_of

RIGHT = dict(zip(("mean", "covariance", "eigenvalues"), PROBLEMS[0][1:], strict=True))


class Marking(Desk):
    def saves(self, marker, parts, student="s1", sheet="s1", name=None, **head):
        """Each part is an answer, or a whole entry."""
        tasks = read_key(self.folder / "key.yaml").sheets[sheet]
        entries = [
            {"problem": "1", "step": step, **(one if isinstance(one, dict) else {"answer": one})}
            for step, one in parts.items()
        ]
        code = code_of(task.exercise for task in tasks)
        papers = [{"student": student, "sheet": sheet, "code": code, "parts": entries}]
        fields = {"pcagen_paper_marks": 1, "browser": marker, "marker": marker, "papers": papers, **head}
        return self.write(name or f"papers/{marker}.json", json.dumps(fields))

    def run(self, *options):
        given = ("--paper", self.folder / "papers", "--key", self.folder / "key.yaml")
        return pcacheck(*given, "--out", self.out, "--force", *options)


@pytest.fixture
def desk(tmp_path):
    return Marking(tmp_path)


def test_a_part_that_is_not_entered_waits_and_a_blank_earns_nothing(desk):
    desk.saves("ann", {"mean": RIGHT["mean"], "covariance": ""})
    assert desk.marks()["s1"] == ("waiting",)
    assert [row["status"] for row in rows_of(desk.out / "steps.csv")] == ["correct", "missing", "waiting"]
    desk.saves("bob", {"eigenvalues": {"marks": "2.5", "note": "A slip in the last line."}})
    assert desk.marks()["s1"] == (3.5,)
    assert "A slip in the last line." in desk.feedback("s1")


def test_follow_through_reaches_across_two_markers(desk):
    desk.saves("ann", {"mean": "2, 4", "covariance": "[[2, 4], [4, 8]]"})
    desk.saves("bob", {"eigenvalues": "10, 0"})
    assert desk.marks()["s1"] == (4,)
    assert desk.marks("--follow-credit", "0")["s1"] == (1,)


@pytest.mark.parametrize("other", ["2, 5", {"answer": "2, 4", "marks": "0"}])
def test_a_clash_waits_for_the_teacher(desk, other):
    desk.saves("ann", RIGHT)
    desk.saves("bob", {"mean": other})
    row = desk.grades()["s1"]
    assert (row["score"], row["needs_look"], row["so_far"]) == ("", "yes", "5")
    assert "problem 1 (a): 1 (ann), 0 (bob)" in row["notes"]
    assert "bob" not in desk.feedback("s1")
    desk.write("out/overrides.csv", "student,exercise,step,marks\ns1,1,a,0.5\n")
    row = desk.grades()["s1"]
    assert (row["score"], row["needs_look"]) == ("5.5", "")


def test_two_ways_to_type_one_value_are_no_clash(desk):
    desk.saves("ann", RIGHT)
    desk.saves("bob", RIGHT | {"mean": "4/2, 4.0"})
    assert desk.marks()["s1"] == (6,)


def test_only_the_newest_file_of_a_browser_counts(desk):
    desk.saves("ann", RIGHT, name="papers/a.json", saved="2027-03-02T09:00:00.000Z")
    desk.saves("ann", RIGHT | {"mean": ""}, name="papers/b.json", saved="2027-03-01T09:00:00.000Z")
    assert desk.marks()["s1"] == (6,)


def test_a_file_that_was_opened_and_carried_on_counts_once(desk):
    first, later = "2027-03-01T09:00:00.000Z", "2027-03-02T09:00:00.000Z"
    desk.saves("ann", RIGHT | {"mean": ""}, saved=first)
    desk.saves("home", RIGHT, saved=later, continues={"ann": first})
    assert desk.marks()["s1"] == (6,)
    # Work that went on in the first browser too is not lost.
    desk.saves("ann", RIGHT | {"mean": ""}, saved=later)
    assert desk.marks()["s1"] == ("waiting", "markers-clash")


def test_a_markers_typing_slip_is_no_zero(desk):
    desk.saves("ann", RIGHT | {"eigenvalues": "5,, 0)"})
    row = desk.grades()["s1"]
    assert (row["score"], row["needs_look"], row["so_far"]) == ("", "yes", "3")
    desk.saves("ann", RIGHT | {"eigenvalues": {"answer": "5,, 0)", "marks": "1"}})
    assert desk.marks()["s1"] == (4,)
    assert "Overrides" not in desk.run().output


def test_an_override_outranks_a_marker_and_keeps_their_other_marks(desk):
    desk.saves("ann", {step: {"marks": "1"} for step in RIGHT})
    desk.write("out/overrides.csv", "student,exercise,step,marks\n*,1,c,3\n")
    assert desk.marks()["s1"] == (5, "regraded")


def test_with_versions_a_student_is_known_by_what_was_typed(desk):
    desk.write("key.yaml", key({"A": "", "B": ""}, "versions"))
    desk.saves("ann", {"mean": "2, 4", "covariance": ""}, student="Zoë One", sheet="A")
    desk.saves("bob", {"eigenvalues": "5, 0"}, student="one, zoe", sheet="A")
    assert desk.marks() == {"Zoë One": (4,)}
    desk.saves("cy", {"mean": "6, 2"}, student="Zoe One", sheet="B")
    assert desk.marks() == {"Zoë One": ("unmatched", "versions-clash")}


def test_a_paper_reaches_the_gradebook_by_an_id_or_by_same_as(desk):
    desk.write("key.yaml", key({"A": "", "B": ""}, "versions"))
    book = desk.write(
        "book.csv",
        "Student,ID,SIS User ID,SIS Login ID,Section,Exam (7)\n    Points Possible,,,,,6\n"
        '"One, Student",11,u1,one,1,\n"Two, Student",12,u2,two,1,\n',
    )
    desk.saves("ann", RIGHT, student="u1", sheet="A")
    desk.saves("bob", RIGHT, student="u22", sheet="A")
    assert desk.marks("--gradebook", book) == {"11": (6,), "12": ("missing",), "u22": (6, "not-in-gradebook")}
    desk.write("out/overrides.csv", "student,exercise,step,marks,same_as\nu2,,,,u22\n")
    assert desk.marks("--gradebook", book) == {"11": (6,), "12": (6,)}
    assert [row["Exam (7)"] for row in rows_of(desk.out / "upload-canvas.csv")][-2:] == ["6.00", "6.00"]


def test_a_marks_file_among_the_submissions_earns_nothing(tmp_path):
    path = Marking(tmp_path).saves("s1", {step: {"marks": "1"} for step in RIGHT}, name="inbox/s1.json")
    desk = Desk(tmp_path).files({"s2.yaml": answers(1, "s2", NAMES["s2"])})
    marks = desk.marks()
    assert (marks["s1"][0], marks["s2"]) == ("unreadable", (6,))
    assert "put --paper before it" in pcacheck(path, "--key", tmp_path / "key.yaml").stderr
    assert "goes after --paper" in pcacheck(path).stderr


def test_a_paper_outranks_a_file_and_the_teacher_is_told(desk):
    desk.saves("ann", RIGHT | {"mean": ""})
    desk.files({"s1.yaml": answers(0, "s1")})
    assert desk.marks(desk.inbox)["s1"] == (5, "paper-and-file")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"sheet": "s1"', '"sheet": "s2"', "other problems than the key's"),
        ('"mean"', '"pc1"', "does not ask 'pc1'"),
        ('"answer": "[2, 4]"', '"marks": "2"', "from 0 to 1"),
        ('"answer": "[2, 4]"', '"answer": 7', "not a file as the marking page saves it"),
        ('"papers"', '"papers', "not a file as the marking page saves it"),
        ('_marks": 1', '_marks": 2', "Upgrade"),
    ],
)
def test_a_faulty_file_is_named_and_nobody_is_marked(desk, old, new, cause):
    path = desk.saves("ann", RIGHT)
    path.write_text(path.read_text().replace(old, new))
    result = desk.run()
    assert (result.exit_code, desk.out.exists()) == (2, False)
    assert cause in result.stderr
    assert "ann.json" in result.stderr
