"""The generator as a library, and plans whose problems each have their own options."""

import doctest
import gzip
import re
import subprocess
import sys
from base64 import b64decode
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
import yaml
from folders import contents

from pcagen.checker.exercise_file.reader import read_file
from pcagen.generator import InputError, Plan, make_practice, make_quiz, make_sheet, solve
from pcagen.generator.problems.repeats import fingerprint

PAGE = Path(__file__).parents[3] / "docs/library.md"
MIXED = [
    {"cell": "A", "given": "covariance", "ask": {"eigenvalues": 2, "pc1": 3.5}},
    {"bank": "tie", "ask": ["unique"]},
    {"cell": "E", "features": 3, "rows": 6, "count": 2},
    {"cell": "A", "rows": 4, "unit": False},
]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def forms(key, student):
    own = [one for one in read_file(key).exercises if one.student == student]
    return [(one.cell, one.problem.rows, one.problem.dimension, one.problem.unit, one.marks) for one in own]


def test_the_examples_of_the_manual():
    text = PAGE.read_text("utf-8")
    examples = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, PAGE.name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert tried and not failed


def test_a_command_a_mapping_a_plan_and_a_file_write_the_same(pcagen):
    plan = {"cells": ["A", "tie"], "seed": 0, "centered": True, "ask": {"pc1": 2}, "format": "md"}
    Path("plan.yaml").write_text(yaml.safe_dump(plan))
    pcagen(*["sheet", "--cells=A,D", "--seed=0", "--centered", "--ask=pc1:2", "--format=md", "--out=typed"])
    for name, source in {"mapping": plan, "plan": Plan(**plan), "file": "plan.yaml"}.items():
        assert contents(make_sheet(source, name).folder) == contents("typed")


def test_listed_problems_are_those_that_the_same_cells_draw():
    shared = {"seed": 5, "versions": 2, "format": "md", "ask": "pc1,evr"}
    short = make_sheet({"cells": "A,H,A", **shared})
    listed = make_sheet({"problems": [{"cell": cell} for cell in "AHA"], **shared})
    assert read_file(listed.key).exercises == read_file(short.key).exercises
    assert [note[:33] for note in listed.notes] == ["The plan, problem 2: H leaves out"]


def test_each_problem_keeps_its_options_through_a_reprint_and_a_late_student(pcagen, pcacheck):
    Path("class.csv").write_text("id,name\ns1,One\ns2,Two\n")
    made = make_sheet({"problems": MIXED, "unit": True, "roster": "class.csv", "format": "md"}, "week")
    first = forms(made.key, "s1")
    assert [form[0] for form in first] == list("ADEEA")
    drawn = [form[1:4] for form in (first[0], *first[2:])]
    assert drawn == [(None, 2, True), (6, 3, True), (6, 3, True), (4, 2, False)]
    assert [form[4] for form in first[:2]] == [{"eigenvalues": 2, "pc1": Fraction(7, 2)}, {"unique": 1}]
    assert contents(make_sheet({"from": made.key}, "again").folder) == contents("week")

    Path("class.csv").write_text("id,name\ns3,Three\n")
    pcagen("sheet", "--extend", "again", "--roster", "class.csv")
    key = Path("again/teacher/key.yaml")
    assert forms(key, "s2") == forms(key, "s3") == first
    assert len({fingerprint(one.problem) for one in read_file(key).exercises}) == 3 * 4 + 1
    pcacheck(key)


def test_a_page_keeps_the_order_of_drawn_and_fixed_problems():
    assert make_practice({"problems": MIXED}, variants=2).variants == (2, 1, 2, 2, 2)


def test_paths_in_a_file_start_at_its_folder():
    Path("course").mkdir()
    Path("course/mine.yaml").write_text("problem:\n  covariance: [[2, 1], [1, 2]]\n")
    Path("course/plan.yaml").write_text("date: 2027-03-04\nout: week\nproblems:\n  - from: mine.yaml\n")
    make_sheet("course/plan.yaml", format="md")
    assert "2027-03-04" in Path("course/week/student/sheet.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cells: A\nversoins: 2", "line 2: There is no option 'versoins'. Did you mean 'versions'?"),
        ("cells: A\nversions: 2.5", "line 2: '2.5' is not a whole number"),
        ("cells: A\nversions: 0", "line 2: 0 is out of range"),
        ("cells: A\nunit: maybe", "line 2: 'maybe' is neither"),
        ("cells: A\ntitle: [a, b]", "line 2: .* is not one word"),
        ("cells: A\ntemplates: absent", "line 2: There is no folder 'absent'"),
        ("cells: A\ncell: B", "line 2: 'cells' is given twice"),
        ("cells: A\nproblems: [{cell: B}]", "both 'problems' and 'cells'"),
        ("- cell: A", "This is not a plan"),
        ("problems: A", "line 1: 'problems' must list"),
        ("problems:\n- {cell: A}\n- {cell: Z}", "line 3: There is no cell 'Z'"),
        ("problems:\n- {cell: A}\n- {cell: G, features: 3}", "line 3: Cell G .* no form with 3"),
        ("problems:\n- {cell: A}\n- {cell: H, ask: 'pc1,k'}", "line 3: The part 'pc1' fits none"),
        ("problems:\n- cell: A\n  level: hrad", "line 3: .* Did you mean 'hard'"),
        ("problems:\n- {cell: A, title: x}", "line 2: 'title' holds for all"),
        ("problems:\n- {cell: A, bank: tie}", "line 2: A problem has one of"),
        ("problems:\n- {bank: tie, level: easy}", "line 2: 'level' shapes"),
        ("problems:\n- {from: absent.yaml}", "line 2: absent.yaml: There is no such file"),
        ("count: 6000\nproblems: [{cell: A}, {cell: B}]", "more than 10,000"),
    ],
)
def test_a_bad_plan_is_refused_at_its_line(text, message):
    Path("plan.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        make_sheet("plan.yaml")
    assert [path.name for path in Path().iterdir()] == ["plan.yaml"]


def test_a_broken_template_and_a_failing_disk_are_input_errors():
    Path("own/sheet").mkdir(parents=True)
    Path("own/sheet/sheet.md.j2").write_text("<< absent >>")
    with pytest.raises(InputError, match=r"sheet\.md\.j2"):
        make_sheet({"cells": "A", "format": "md", "templates": "own"})
    with pytest.raises(InputError):
        make_sheet({"cells": "A", "format": "md"}, "x" * 300)


def test_nothing_is_printed_even_on_a_terminal(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    made = make_quiz({"cells": "H", "rows": 4, "versions": 2}, variants=20)
    assert made.notes[0] == "A quiz does not use 'versions'." and len(made.notes) == 2
    assert capsys.readouterr() == ("", "")


def test_givens_from_numpy_are_solved():
    data = np.array([[1, 2.5], [2, 4], [3, 7], [6, 8]])
    (exercise,) = solve({"data": data, "divisor": "n"}, ask=["trace"]).exercises
    assert float(Fraction(exercise.answer["trace"])) == pytest.approx(data.var(axis=0).sum(), abs=1e-3)


@pytest.mark.parametrize("arguments", [["--help"], ["sheet", "--help"], ["export", "--help"]])
def test_help_loads_nothing_heavy(arguments):
    start = ["-X", "importtime", "-c", "from pcagen.generator.cli import main; main()"]
    run = subprocess.run([sys.executable, *start, *arguments], capture_output=True, check=True)
    loaded = {line.split(b"|")[-1].strip() for line in run.stderr.splitlines()}
    assert b"click" in loaded and not loaded & {b"numpy", b"sympy", b"jinja2"}


def test_a_teachers_wording_of_stories_reaches_sheets_quizzes_and_pages():
    Path("mine").mkdir()
    Path("mine/stories.yaml").write_text("counts: {5: cinque}\nlist: '{others} und {last}'")
    plan = {"cells": "G", "rows": 5, "seed": 1, "templates": "mine"}
    sheet = make_sheet(plan, "own", format="md").folder / "student/sheet.md"
    quiz, page = make_quiz(plan, "moodle", variants=1).file, make_practice(plan, variants=1).page
    problem = gzip.decompress(b64decode(re.search(rb'"body": ?"(.*?)"', page.read_bytes())[1]))
    for text in (sheet.read_bytes(), quiz.read_bytes(), problem):
        assert re.search(rb"cinque .*\d und \d", text)
    assert "cinque" not in make_sheet(plan | {"templates": None}, format="md").key.read_text("utf-8")


def test_a_notebook_is_shown_the_solution_or_its_files():
    givens = {"data": [[1, 2], [2, 4], [3, 6], [4, 8]]}
    assert "25/3" in solve(givens)._repr_markdown_()
    written = solve(givens, out="solution.md")
    assert written._repr_markdown_() is None
    assert "solution.md" in repr(written) and len(repr(written)) < 200


def test_keywords_need_no_plan_and_a_quiz_is_described_in_english():
    made = make_quiz(cells="A", variants=2, language="de")
    assert made.problems == ("Aufgabe 1: A (generic), 2 variants, 13 marks",)
    assert make_sheet(cells="A", format="md").key.exists()
    assert make_practice(cells="A", variants=1).variants == (1,)


def test_an_array_a_plan_or_a_key_in_the_wrong_place_is_named():
    with pytest.raises(InputError, match=r"^'problem' must be a dict.*data=X"):
        solve(np.eye(3))
    made = make_sheet({"cells": "A", "format": "md"})
    with pytest.raises(InputError, match=r"plan\.yaml: This is a plan"):
        read_file(made.key.with_name("plan.yaml"))
    with pytest.raises(InputError, match=r"key\.yaml: This is a file.*the folder"):
        make_sheet({"extend": made.key, "roster": "class.csv"})


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert Plan(out="~/week1").out == tmp_path / "home/week1"


@pytest.mark.parametrize("option", ["graded", "exam"])
def test_the_key_of_a_sheet_that_counts_is_not_published_by_a_slip(option):
    key = make_sheet({"cells": "A", "format": "md", option: True}).key
    for publish in (make_practice, lambda plan: make_quiz(plan, "scorm")):
        with pytest.raises(InputError, match=f"would publish.*'{option}:'"):
            publish({"from": key})
    Path("over.yaml").write_text(re.sub(rf" *{option}:.*\n", "", key.read_text("utf-8")), "utf-8")
    assert make_practice({"from": "over.yaml"}).variants == (1,)
