"""The autograder, run in Gradescope's folders."""

import shutil
import zipfile

import pytest
import yaml
from gradescope_harness import Harness
from marking_runs import NAMES, answers, key

from pcagen.checker.support.errors import InputError
from pcagen.generator import make_quiz

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")

ONE = {"name": "Student One", "email": "one@example.edu", "id": 7}
TWO = {"name": "S. Zwei", "email": "s2@example.edu", "id": 8}


@pytest.fixture
def harness(pcagen, tmp_path):
    def made(text=None, path="key.yaml"):
        if text:
            (tmp_path / path).write_text(text)
        pcagen("export", "gradescope", "--from", path)
        return Harness(tmp_path / "pca-gradescope.zip", tmp_path / "autograder")

    return made


def filled(folder, change=lambda step, text: text):
    """A shared sheet's answer file, with the key's answers."""
    file = yaml.load((folder / "student" / "answer.yaml").read_text(), yaml.BaseLoader)
    solved = yaml.load((folder / "teacher" / "key.yaml").read_text(), yaml.BaseLoader)
    for own, right in zip(file["exercises"], solved["exercises"], strict=True):
        own["answer"] = {step: change(step, text) for step, text in right["answer"].items()}
    return {"answer.yaml": yaml.dump(file, default_flow_style=None, sort_keys=False).replace("'", "")}


def test_a_graded_sheet_shows_the_same_for_right_and_wrong_answers(pcagen, harness, tmp_path):
    pcagen("sheet", "--cells", "A", "--graded", "--format", "md", "--seed", "1", "--out", "hw")
    grader, folder = harness(path="hw/teacher/key.yaml"), tmp_path / "hw"
    right = grader.run(filled(folder), ONE)
    assert right.score == 13 and "Score: 13 of 13" in right.text("after_published")
    assert "Every entry is readable" in right.text("visible") and right.seen[0] is None
    # The same file is wrong for a key with other data.
    solved = tmp_path / "autograder" / "source" / "key.yaml"
    pcagen("sheet", "--cells", "E", "--graded", "--format", "md", "--seed", "2", "--out", "other")
    codes = [
        yaml.safe_load((tmp_path / one / "teacher/key.yaml").read_text())["sheet"] for one in ("other", "hw")
    ]
    solved.write_text((tmp_path / "other/teacher/key.yaml").read_text().replace(*map(str, codes)))
    wrong = grader.run(filled(folder), ONE)
    assert wrong.score < 5 and wrong.seen == right.seen


def test_a_sheet_that_students_can_check_shows_its_marks_at_once(pcagen, harness, tmp_path):
    pcagen("sheet", "--cells", "A", "--format", "md", "--seed", "1", "--out", "hw")
    files = filled(tmp_path / "hw", lambda step, text: "no" if step == "unique" else text)
    results = harness(path="hw/teacher/key.yaml").run(files, ONE)
    assert results.seen[0] == 12 and "0 of 1, wrong" in results.text("visible")


def test_an_exam_shows_no_marks_before_they_are_published(pcagen, harness):
    pcagen("sheet", "--cells", "A", "--exam", "--format", "md", "--seed", "1", "--out", "exam")
    results = harness(path="exam/teacher/key.yaml").run({"a.yaml": "answer:\n  unique: yes"}, ONE)
    assert results.score == 1 and results.seen[0] is None and "correct" not in results.text("visible")


def test_each_student_is_marked_on_their_own_sheet(harness):
    grader = harness(key(NAMES))
    by_number = {"name": "Student Three", "email": "x@example.edu", "sid": "s3"}
    for number, user in enumerate((ONE, TWO, by_number)):
        assert grader.run({"a.yaml": answers(number)}, user).score == 6
    copied = grader.run({"Student Two_2_assignsubmission_file_a.yaml": answers(1, "s2")}, ONE)
    assert copied.score == 0 and "Student Two" in copied.text("hidden")
    assert "Student Two (s2)" not in copied.text("visible") + copied.text("after_published")
    assert grader.run({"a.yaml": answers(1)}, ONE, TWO).score == 6


def test_the_marks_and_the_feedback_are_those_of_pcacheck(harness, pcacheck, tmp_path):
    text = answers(0, "s1", covariance="[[2/3, 4/3], [4/3, 8/3]]", eigenvalues="[10/3, 0]")
    results = harness(key(NAMES)).run({"answer.yaml": text, "scan.pdf": "%PDF"}, ONE)
    (tmp_path / "answer.yaml").write_text(text)
    feedback = pcacheck("answer.yaml", "--key", "key.yaml", expect=1).stdout
    assert results.score == 4 and "follows" in feedback
    assert results.text("after_published") == " ".join(feedback.split())


def test_a_part_that_is_marked_by_hand_is_left_out_of_the_points(harness):
    own = "  extra: [{markdown: Explain., marks: 4}]\n  answer:"
    results = harness(key().replace("  answer:", own)).run({"a.yaml": answers()}, ONE)
    assert (results.score, results.tests["after_published"][0]["max_score"]) == (6, 6)
    assert "marked by hand, out of 4" in results.text("after_published") and not results.tests["hidden"]


def test_a_version_is_found_by_the_files_own_line(harness):
    grader = harness(key({"A": "", "B": ""}, "versions"))
    assert grader.run({"a.yaml": answers(1, "B")}, ONE).score == 6
    lost = grader.run({"a.yaml": "answer:\n  mean: [6, 2]"}, ONE)
    assert lost.score == 0 and "which version" in lost.text("visible")


def test_what_cannot_be_marked_is_said_at_once(harness):
    grader = harness(key(NAMES))
    stranger = {"name": "Nobody Known", "email": "n@example.edu"}
    for files, user, message in (
        ({}, ONE, "no file"),
        ({"work.pdf": "%PDF"}, ONE, "work.pdf could not be read"),
        ({"a.yaml": answers(0, mean="[2, 4 +]")}, ONE, "Fix first: 'mean'"),
        ({"a.yaml": "sheet: VQ7-4P3\nanswer:\n  mean: [9, 9]\n"}, ONE, "code of another sheet"),
        ({"a.yaml": answers(0)}, stranger, "not clear which sheet"),
        ({"answer.yaml": grader.root / "source" / "key.yaml"}, ONE, "no file"),
    ):
        results = grader.run(files, user)
        assert message in results.text("visible") and results.score < 6


def test_a_mix_up_is_pointed_out_while_it_can_be_mended(harness):
    grader = harness(key(NAMES))
    tidy = grader.run({"answer.yaml": answers(0, "s1"), "answer (1).yaml": answers(0, "s1")}, ONE, TWO)
    assert tidy.text("visible").startswith("answer (1).yaml Every entry is readable")
    untidy = {"answer.yaml": answers(1, "s2"), "answer (1).yaml": answers(1, "s2", mean="[6, 2, 0]")}
    told = grader.run(untidy, ONE).text("visible")
    assert "several files" in told and "another student's sheet" in told and "Student Two" not in told
    assert "Fix first: 'mean'" in told and "Read as [6, 2, 0]. That is not as many numbers" in told


def test_a_file_that_would_lose_marks_unseen_is_not_called_ready(pcagen, harness, tmp_path):
    pcagen("sheet", "--cells", "A,Q", "--graded", "--format", "md", "--seed", "1", "--out", "hw")
    grader, folder = harness(path="hw/teacher/key.yaml"), tmp_path / "hw"
    slips = {"choice1": "c", "choice4": "e", "forecast": "yes"}
    told = grader.run(filled(folder, slips.get), ONE).text("visible")
    assert all(f"{step} unreadable '{text}' is not one of" in told for step, text in slips.items())
    renumbered = filled(folder)["answer.yaml"].replace("id: 1", "id: 3")
    told = grader.run({"answer.yaml": renumbered}, ONE).text("visible")
    assert "The sheet has no problem 3" in told and "Problem 1 forecast missing" in told


def test_a_submission_without_answers_is_asked_for_again(harness):
    grader = harness(key())
    for files in ({"photo.jpg": "x"}, {"a.yaml": answers(mean="", covariance="", eigenvalues="")}):
        told = grader.run(files, ONE).text("visible")
        assert "hand it in again" in told and "Your marks appear" not in told


def test_a_group_may_hand_in_each_members_file(harness):
    files = {"a.yaml": answers(0, "s1"), "b.yaml": answers(1, "s2")}
    assert "another student's" not in harness(key(NAMES)).run(files, ONE, TWO).text("visible")


def test_a_correction_of_any_size_is_readable(pcagen, harness, tmp_path):
    pcagen("sheet", "--cells", "L", "--graded", "--format", "md", "--seed", "1", "--out", "hw")
    files = filled(tmp_path / "hw", lambda step, text: "1 2 3 4 5 6 7" if step == "correction" else text)
    assert "Every entry is readable" in harness(path="hw/teacher/key.yaml").run(files, ONE).text("visible")


def test_a_correction_is_read_in_the_form_of_the_step_that_was_named(pcacheck, tmp_path):
    text = "language: de\ngraded: true\nanswer:\n  first_error: mean\n  correction: [6,5; 7]\n"
    (tmp_path / "a.yaml").write_text(text)
    assert "Gelesen als [6,5; 7]" in pcacheck("a.yaml").stdout


def test_the_zip_has_its_scripts_at_the_root_and_names_its_libraries(harness, tmp_path):
    harness(key())
    with zipfile.ZipFile(tmp_path / "pca-gradescope.zip") as archive:
        assert all(
            archive.getinfo(name).external_attr >> 16 & 0o100 for name in ("setup.sh", "run_autograder")
        )
        needed = archive.read("requirements.txt").decode()
    assert "numpy>=" in needed and "pcagen" not in needed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("--cells A", "by its key"), ("", "by its key"), ("--from a.yaml", "not a key")],
)
def test_only_a_key_is_taken(pcagen, tmp_path, arguments, message):
    (tmp_path / "a.yaml").write_text(answers(mean="", covariance="", eigenvalues=""))
    assert message in pcagen("export", "gradescope", *arguments.split(), expect=2).output
    assert [path.name for path in tmp_path.iterdir()] == ["a.yaml"]


def test_the_key_is_not_written_into_the_folder_that_is_handed_out(pcagen, tmp_path):
    pcagen("sheet", "--cells", "A", "--graded", "--format", "md", "--out", "hw")
    with pytest.raises(InputError, match="that folder is handed out"):
        make_quiz(None, "gradescope", tmp_path / "hw/student/a.zip", from_=tmp_path / "hw/teacher/key.yaml")
    assert not (tmp_path / "hw/student/a.zip").exists()
