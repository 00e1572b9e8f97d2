"""Several files of one student."""

import random

import pytest
from marking_runs import Desk, exercise, moodle

STEPS = ("mean", "covariance", "eigenvalues")
BLANK = dict.fromkeys(STEPS, "")


def file(*exercises):
    return "exercises:\n" + "".join(exercises)


FIRST, SECOND = exercise(0, 1), exercise(1, 2)


@pytest.fixture
def desk(tmp_path):
    """Two problems of three steps, each worth 1."""
    desk = Desk(tmp_path)
    desk.write("key.yaml", file(FIRST, SECOND))
    return desk


def send(desk, files, **options):
    names = (f"{at}.{'pdf' if text == '%PDF' else 'yaml'}" for at, text in enumerate(files))
    desk.zip(
        {moodle("Student One", 7, name): text for name, text in zip(names, files, strict=True)}, **options
    )
    return desk.marks("--force")["7"]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([file(FIRST), file(SECOND)], (6, "combined")),
        ([file(FIRST, exercise(1, 2, **BLANK)), file(exercise(0, 1, **BLANK), SECOND)], (6, "combined")),
        ([file(FIRST), file(exercise(1, 1))], (6, "combined")),
        ([file(exercise(0, 1, mean="[9, 9]")), file(SECOND), file(FIRST)], (6, "combined", "resubmitted")),
        ([file(exercise(0, 1, mean="[9, 9]"), SECOND), file(FIRST)], (6, "combined")),
        ([file(FIRST, SECOND), file(exercise(0, 1, mean="[9, 9]"), SECOND)], (5, "resubmitted")),
        ([file(FIRST, SECOND), file(exercise(0, 1, **BLANK))], (6, "resubmitted")),
        ([file(FIRST, SECOND), file(exercise(0, 1, mean=""))], (5, "combined", "older-has-more")),
        ([file(exercise(0, 1, mean="[2, 5]")), file(FIRST)], (3, "resubmitted")),
        (["[", file(SECOND)], (3, "resubmitted", "unused-file")),
        (["%PDF", file(SECOND)], (3, "other-files", "unused-file")),
        ([file(exercise(1, 1, problem=False)), file(FIRST)], (3, "resubmitted", "unused-file")),
    ],
)
def test_what_adds_up_and_what_is_replaced(desk, files, expected):
    assert send(desk, files) == expected


def test_the_student_is_told_which_files_were_added_up(desk):
    assert send(desk, [file(FIRST), file(SECOND)], same_time=True) == (6, "combined")
    assert "were added up: 0.yaml, 1.yaml." in desk.feedback("7")


@pytest.mark.parametrize("seed", range(12))
def test_right_answers_earn_full_marks_however_they_are_split(desk, seed):
    chance = random.Random(seed)
    homes = {(number, step): chance.randrange(3) for number in range(2) for step in STEPS}
    files = [
        file(
            *(
                exercise(
                    number,
                    number + 1,
                    problem=seed % 2,
                    **{step: "" for step in STEPS if homes[number, step] != at},
                )
                for number in range(2)
            )
        )
        for at in range(3)
    ]
    assert send(desk, files, same_time=seed % 3 == 0)[0] == 6
    assert desk.grades("--force")["7"]["needs_look"] == ""
