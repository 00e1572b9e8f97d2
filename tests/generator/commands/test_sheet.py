import errno
import json
import re
from pathlib import Path

import pypdfium2
import pytest
import yaml
from folders import contents

from pcagen.checker.exercise_file.reader import read_file
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.repeats import fingerprint

MD = ("--format", "md")
OWN = "problem:\n  data: [[1, 2], [2, 4], [3, 6], [4, 8]]\n"


def key_of(folder):
    return read_file(Path(folder, "teacher/key.yaml"))


def text_of(pdf):
    with pypdfium2.PdfDocument(Path(pdf).read_bytes()) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def test_the_main_job(pcagen, pcacheck):
    seed = re.search(r"seed (\d+)", pcagen("sheet", "--cells", "a,rank-1,D").stdout)[1]
    assert key_of("pca-sheet").options["seed"] == seed
    for stem in ("student/sheet", "teacher/solutions"):
        assert all(Path(f"pca-sheet/{stem}.{format}").stat().st_size for format in ("md", "tex", "pdf"))
    assert "Next to answer" in pcacheck("pca-sheet/student/answer.yaml", expect=1).stdout

    key, answers = (
        yaml.safe_load(Path("pca-sheet", name).read_text("utf-8"))
        for name in ("teacher/key.yaml", "student/answer.yaml")
    )
    for mine, right in zip(answers["exercises"], key["exercises"], strict=True):
        mine["answer"] = right["answer"]
    Path("filled.yaml").write_text(yaml.safe_dump(answers))
    reports = json.loads(pcacheck("filled.yaml", "--json").stdout)["exercises"]
    assert [one["score"] for one in reports] == [sum(one["marks"].values()) for one in key["exercises"]]


def test_the_same_seed_gives_the_same_files_in_a_new_folder(pcagen):
    for _ in range(2):
        pcagen("sheet", "--cells", "A,G,L", "--seed", 7, *MD)
    assert contents("pca-sheet") == contents("pca-sheet-2")


def test_nothing_for_students_names_the_cell_or_the_seed(pcagen):
    pcagen(
        "sheet", "--cells", "A,B,C,D,E", "--bank", "tie,rank-1", "--seed", 987654, "--format", "md,tex,html"
    )
    for path, content in contents("pca-sheet/student").items():
        if path.suffix not in (".pdf", ".png"):
            words = [CELLS[letter].name for letter in "ABCDE"]
            assert not re.search(rf"(?i)\b({'|'.join(words)}|987654|cell:)", content.decode()), path


def test_nothing_is_overwritten_without_force_and_a_key_never(pcagen):
    pcagen("sheet", "--cells", "A", "--versions", 2, "--out", "week", *MD)
    Path("week/student/other").mkdir()
    names = ("student/A/sheet.docx", "student/other/answer.yaml", "student/A/sheet-figures/logo.png")
    mine = [Path("week", name) for name in (*names, "teacher/A/solutions.pdf", "teacher/all-sheets.pdf")]
    for path in mine:
        path.write_text("mine")
    before = contents("week")
    assert "--force" in pcagen("sheet", "--cells", "B", "--out", "week", *MD, expect=2).stderr
    assert contents("week") == before
    pcagen("sheet", "--cells", "B", "--out", "week", "--force", *MD)
    assert Path("week/teacher/key-backup.yaml").read_bytes() == before[Path("teacher/key.yaml")]
    assert all(path.read_text() == "mine" for path in mine)
    assert not Path("week/student/B").exists()


@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize(
    ("failure", "code", "words"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 2, "week: No space left"),
        (KeyboardInterrupt(), 130, "Stopped"),
    ],
)
def test_a_failed_run_changes_nothing(pcagen, monkeypatch, method, failure, code, words):
    pcagen("sheet", "--cells", "A", "--out", "week", *MD)
    before, real, calls = contents("."), getattr(Path, method), []

    def fail_once(*arguments):
        calls.append(arguments)
        if len(calls) == 4:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(Path, method, fail_once)
    assert words in pcagen("sheet", "--cells", "B", "--out", "week", "--force", *MD, expect=code).stderr
    assert contents(".") == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "--cells"),
        ("--cells Z", "'Z'"),
        ("--cells A C", "C: There is no plan file of this name. Cells go after --cells"),
        ("--cells A --format docx", "'docx'"),
        ("--cells A --ask covarience:2", "Did you mean 'covariance'?"),
        ("--cells A --ask pc1:lots", "not a number of marks"),
        ("--cells A --roster absent.csv", "absent.csv: There is no such file"),
        ("--cells A --roster x --versions 2", "one of them"),
        ("--extend x --cells A", "from the key"),
        ("--bank tie --level hard", "stay as written"),
        ("--from table.csv", "pcagen solve"),
        ("--cells A --out sheet.pdf", "named like a file"),
        ("--bank broken-122", "broken"),
        ("--cells G --features 3", "--features 2"),
    ],
)
def test_bad_options_get_one_message_and_write_nothing(pcagen, arguments, words):
    message = pcagen("sheet", *arguments.split(), expect=2).stderr
    assert words in message
    assert message.count("\n") == 1
    assert not list(Path().iterdir())


def test_a_sheets_folder_in_place_of_its_key_is_named(pcagen, pcacheck):
    pcagen("sheet", "--cells", "A", "--out", "week", *MD)
    meant = "Did you mean 'week/teacher/key.yaml'?"
    assert meant in pcagen("sheet", "--from", "week", expect=2).stderr
    assert meant in pcagen("sheet", "--cells", "A", "--exclude", "week/teacher", expect=2).stderr
    assert meant in pcacheck("week/student", "--key", "week", expect=2).stderr
    refusal = pcagen("sheet", "--extend", "week/teacher", "--roster", "class.csv", expect=2).stderr
    assert "the folder that holds teacher/" in refusal


def test_a_sheet_among_several_answer_files_is_not_dropped(pcagen, pcacheck):
    pcagen("sheet", "--cells", "A", "--out", "week", *MD)
    marking = ("week/student", "--key", "week/teacher/key.yaml", "--out")
    pcacheck(*marking, "alone")
    assert "sheet.md" not in Path("alone/grades.csv").read_text("utf-8")
    Path("week/student/answer (1).yaml").write_bytes(Path("week/student/answer.yaml").read_bytes())
    pcacheck(*marking, "inbox")
    assert "sheet.md" in Path("inbox/grades.csv").read_text("utf-8")


def test_own_exercises_reach_a_sheet_only_if_sound(pcagen):
    Path("own.yaml").write_text(OWN + "claims:\n  pc1: [2, 1]\n")
    assert "'pc1'" in pcagen("sheet", "--from", "own.yaml", expect=3).stderr
    assert not Path("pca-sheet").exists()
    Path("own.yaml").write_text(OWN + "claims:\n  pc1: [1, 2]\nanswer:\n  eigenvalues: [7, 7]\n")
    pcagen("sheet", "--from", "own.yaml", *MD)
    assert key_of("pca-sheet").exercises[0].answer == {"eigenvalues": "[25/3, 0]"}
    assert "claims" not in Path("pca-sheet/student/answer.yaml").read_text("utf-8")


def test_a_roster_gives_equal_work_and_grows_without_changing_anybody(pcagen, pcacheck):
    Path("class.txt").write_text(
        "Student One\nStudent One\nO'Brien & Søn_#1 $5 <b> \\input{x} ../x\n", "utf-8"
    )
    options = (
        "--cells",
        "A,H",
        "--bank",
        "tie",
        "--ask",
        "eigenvalues:2.5,evr",
        "--format",
        "pdf",
        "--title",
        "Week 3",
    )
    pcagen("sheet", *options, "--roster", "class.txt", "--out", "week")
    first, before = key_of("week"), contents("week/student")
    assert len({path.parent for path in before}) == 3

    Path("class.txt").write_text("Late Comer\nStudent One\nstudent one\nStudent One\n")
    pcagen("sheet", "--extend", "week", "--roster", "class.txt")
    key = key_of("week")
    assert before.items() <= contents("week/student").items()
    assert key.exercises[:9] == first.exercises
    assert list(key.students)[3:] == ["late-comer", "student-one-3"]
    assert len({(one.id, one.problem.rows, *one.marks.items()) for one in key.exercises}) == 3
    assert len({fingerprint(one.problem) for one in key.exercises}) == 2 * 5 + 1
    pages = "".join(text_of("week/teacher/all-sheets.pdf"))
    assert all(name in pages for name in key.students.values())
    assert "Week 3" in text_of("week/teacher/late-sheets.pdf")[0]
    pcacheck("week/teacher/key.yaml")
    assert "Nothing was changed" in pcagen("sheet", "--extend", "week", "--roster", "class.txt").stdout


def test_a_rosters_columns_can_be_named_and_a_renumbered_list_extends(pcagen):
    columns = ("--roster", "class.csv", "--id-column", "Platz", "--name-columns", "Wer")
    Path("class.csv").write_text("Platz,Wer\n1,Student One\n")
    made = pcagen("sheet", "--cells", "H", "--out", "week", *columns, *MD)
    assert "ids from 'Platz' and names from 'Wer'" in made.stderr
    Path("class.csv").write_text("Platz,Wer\n1,Late Comer\n2,Student One\n")
    assert "gets the id 'late-comer'" in pcagen("sheet", "--extend", "week", *columns).stderr
    assert key_of("week").students == {"1": "Student One", "late-comer": "Late Comer"}


def test_a_make_up_repeats_no_problem_even_from_the_same_seed(pcagen):
    options = ("--cells", "A,C,D", "--versions", 4, "--seed", 1)
    pcagen("sheet", *options, "--out", "exam", "--format", "pdf")
    pcagen("sheet", *options, "--out", "make-up", "--exclude", "exam/teacher/key.yaml", *MD)
    assert (
        len({fingerprint(one.problem) for folder in ("exam", "make-up") for one in key_of(folder).exercises})
        == 24
    )
    assert "Problem 3 (" in text_of("exam/teacher/marking-scheme.pdf")[0]
    assert re.search(r"Version\s+C", text_of("exam/student/C/sheet.pdf")[0])


def test_a_key_prints_again_with_the_same_problems(pcagen):
    pcagen("sheet", "--cells", "G,L", "--versions", 2, "--graded", "--title", "Exam", "--out", "first", *MD)
    pcagen("sheet", "--from", "first/teacher/key.yaml", "--out", "again")
    assert contents("first") == contents("again")


def test_a_class_that_was_printed_again_can_still_be_extended(pcagen):
    Path("class.txt").write_text("Student One\n")
    pcagen("sheet", "--cells", "A", "--roster", "class.txt", "--out", "week", *MD)
    pcagen("sheet", "--from", "week/teacher/key.yaml", "--title", "Mended", "--out", "week", "--force")
    Path("class.txt").write_text("Student Two\n")
    pcagen("sheet", "--extend", "week", "--roster", "class.txt")
    assert len({fingerprint(one.problem) for one in key_of("week").exercises}) == 2
    assert "Mended" in Path("week/student/student-two/sheet.md").read_text("utf-8")


def test_small_data_ask_for_more_decimals(pcagen):
    Path("own.yaml").write_text("problem:\n  data: [[0.01, 0.02], [0.03, 0.01], [0.05, 0.04]]\n")
    pcagen("sheet", "--from", "own.yaml", *MD)
    # The determinant is 0.000000053, and the roots rest on it.
    assert "at least 9 decimal places" in Path("pca-sheet/student/sheet.md").read_text("utf-8")


def test_marking_replaces_neither_its_inputs_nor_the_teachers_notes(pcagen, pcacheck):
    pcagen("sheet", "--cells", "A", *MD)
    marking = ("pca-sheet/student", "--key", "pca-sheet/teacher/key.yaml", "--out", ".", "--force")
    pcacheck(*marking)
    Path("feedback/notes.txt").write_text("mine")
    pcacheck(*marking)
    assert Path("feedback/notes.txt").read_text() == "mine"
    gradebook = "Student,ID,Section,Homework (71)\nPoints Possible,,,10\nStudent One,5,A,\n"
    Path("grades.csv").write_text(gradebook)
    assert "would replace it" in pcacheck(*marking, "--gradebook", "grades.csv", expect=2).stderr
    assert Path("grades.csv").read_text() == gradebook


def test_a_graded_file_tells_only_what_is_readable(pcagen, pcacheck):
    pcagen("sheet", "--cells", "A", "--graded", "--ask", "mean,pc1", *MD)
    path = Path("pca-sheet/student/answer.yaml")
    blank = path.read_text("utf-8")
    assert "data" not in yaml.safe_load(blank)["exercises"][0].get("problem", {})
    path.write_text(blank.replace("mean:\n", "mean: [99, 99]\n").replace("pc1:\n", "pc1: [1, x]\n"))
    answer = json.loads(pcacheck(path, "--json", expect=1).stdout)["exercises"][0]["answer"]
    assert [verdict["status"] for verdict in answer.values()] == ["readable", "unreadable"]
