import pytest
from marking_runs import Desk, answers


@pytest.mark.parametrize(
    ("line", "mean", "flag"),
    [
        ("Dear teacher,", "", "passed-over"),
        ("Date: 2 March 2027", "", "passed-over"),
        ("Sent 02.03.2027 17:05", "", "passed-over"),
        ("Here is homework 3", "[9, 9]", "passed-over"),
        ("I think the mean is (2, 4)", "[2, 4]", "passed-over"),
        ("I think it is (2, 4)", "[9, 9]", "stray-answer"),
        ("The mean should be 2 and 4", "[9, 9]", "stray-answer"),
        ("I got 2 and 4", "", "stray-answer"),
    ],
)
def test_the_student_hears_of_every_line_and_the_teacher_of_those_that_may_earn_marks(
    tmp_path, line, mean, flag
):
    desk = Desk(tmp_path).files({"s1.yaml": f"{line}\n{answers(mean=mean)}"})
    row = desk.grades()["s1"]
    assert (row["flags"], row["needs_look"]) == (flag, "yes" if flag == "stray-answer" else "")
    assert f"line 1: '{line}'" in " ".join(desk.feedback("s1").split())


def test_an_answer_behind_a_hash_needs_a_look(tmp_path):
    row = Desk(tmp_path).files({"s1.yaml": answers(mean="# 2, 4")}).grades()["s1"]
    assert (row["flags"], row["needs_look"]) == ("stray-answer", "yes")
