"""Parts that only a person can mark: in files, in pcacheck, and in a class's marks."""

import pytest
from marking_runs import Desk, answers, exercise, pcacheck, rows_of

from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.support.errors import InputError

OWN = r"""  marks: {mean: 1, covariance: 2, eigenvalues: 3}
  extra:
    - markdown: |
        Why is $\lambda_2 = 0$?

        data: think of "rank" # one
      marks: 2
      solution: The points lie on a line."""
KEY = f"exercises:\n{exercise(0, extra=OWN)}- id: 2\n  extra: [{{markdown: Prove it., marks: 4}}]\n"
PROSE = "Since PC #1 holds it all.\n      eigenvalues: are 5 and 0\n    Proof: by inspection"


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.write("key.yaml", KEY)
    return desk.files({"a.yaml": answers(0, "ann", extra1=PROSE), "b.yaml": answers(0, "bob", mean="[0, 0]")})


@pytest.mark.parametrize("untidy", [False, True])
def test_own_parts_are_read_and_written_whole(untidy):
    file = read_text(KEY, "key", untidy=untidy)
    first, second = file.exercises
    assert first.extra["extra1"].markdown == 'Why is $\\lambda_2 = 0$?\n\ndata: think of "rank" # one'
    assert (first.worth, second.worth, second.has_givens) == (8, 4, False)
    assert read_text(write_text(file), "again", untidy=untidy) == file


def test_an_answer_in_words_keeps_every_line_and_changes_no_step():
    text = answers(0, "ann", extra1=PROSE) + "Extra: thanks!\n"
    (one,) = read_text(text, "", submission=True).exercises
    assert one.answer["eigenvalues"] == "[5, 0]"
    assert one.answer["extra1"].startswith("Since PC #1 holds it all.\neigenvalues: are 5 and 0\nProof: by")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("marks: 4", "marks: many", "line 17"),
        ("markdown: Prove it., ", "", "no question"),
        ("eigenvalues: 3}", "extra1: 3}", "has its marks under 'extra'"),
        ("marks: 4}]", "marks: 4}]\n  marks: {pc1: 1}", "has no problem"),
    ],
)
def test_a_bad_own_part_is_refused(old, new, message):
    with pytest.raises(InputError, match=message):
        read_text(KEY.replace(old, new), "key")


def test_pcacheck_says_what_it_could_not_check(desk):
    shown = pcacheck(desk.folder / "key.yaml")
    assert shown.exit_code == 0
    assert "So far: 6 of 6, with 6 more to be marked by hand" in shown.output
    assert "All correct." not in shown.output


def test_nobody_has_a_score_until_the_overrides_give_every_mark(desk):
    rows = desk.grades()
    ann = rows["ann"]
    assert [ann[name] for name in ("status", "score", "problem_1", "so_far", "waiting_marks")] == [
        *("waiting", "", "", "6", "6")
    ]
    assert "No final score yet. So far: 6 of 6, with 6 more" in desk.feedback("ann")
    assert "Since PC #1 holds it all." in (desk.out / "report.html").read_text()
    starter = [(row["student"], row["exercise"], row["step"]) for row in rows_of(desk.out / "overrides.csv")]
    assert starter == [(id, problem, "extra1") for id in ("ann", "bob") for problem in "12"]

    desk.write("out/overrides.csv", "student,exercise,step,marks\nann,1,d,1.5\nann,2,,0\nbob,1,extra1,2\n")
    rows = desk.grades("--force")
    assert [rows["ann"][name] for name in ("status", "score", "so_far")] == ["marked", "7.5", ""]
    assert [rows["bob"][name] for name in ("status", "score", "problem_1")] == ["waiting", "", "7"]
    steps = {(row["student"], row["exercise"]): row for row in rows_of(desk.out / "steps.csv")}
    assert [(steps[id, "2"]["status"], steps[id, "2"]["marks"]) for id in ("bob",)] == [("waiting", "")]
    assert (steps["ann", "1"]["status"], steps["ann", "1"]["marks"]) == ("by-hand", "1.5")
    assert "(a) Written answer: still to be marked by hand, out of 4" in desk.feedback("bob")


def test_a_partial_total_is_never_uploaded(desk):
    heading = "Student,ID,SIS User ID,SIS Login ID,Section,HW (1)\n    Points Possible,,,,,12\n"
    book = desk.write("book.csv", f'{heading}"A, Ann",1,ann,ann,S,\n"B, Bob",2,bob,bob,S,\n')
    desk.write("out/overrides.csv", "student,exercise,step,marks\nann,1,d,2\nann,2,a,3\n")
    desk.grades("--gradebook", book)
    uploaded = {row["SIS User ID"]: row["HW (1)"] for row in rows_of(desk.out / "upload-canvas.csv")}
    assert (uploaded["ann"], uploaded.get("bob", "")) == ("11.00", "")
