"""An exam from one plan: own parts, redraws, the plan that a run writes, and options that change nothing."""

import gzip
import json
import re
from base64 import b64decode
from pathlib import Path

import pytest
from folders import contents
from printing import pdf_text

from pcagen.checker.exercise_file.reader import read_file
from pcagen.generator import InputError, make_practice, make_quiz, make_sheet, solve

MIDTERM = r"""
title: Midterm
versions: 2
format: md
seed: 7
instructions: Ninety *minutes*.
problems:
  - {cell: A, level: easy, given: covariance, ask: {eigenvalues: 2, pc1: 3}}
  - {cell: E, features: 3, ask: 'eigenvalues,unique'}
  - from: mine.yaml
    extra:
      - {markdown: 'Would *other units* change $\mathbf v_1$?', marks: 2, solution: 'Secretly, yes.'}
  - {markdown: "- Show that $C$ has no negative eigenvalue.", marks: 4}
"""


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text("problem: {covariance: [[2, 1], [1, 2]]}\nmarks: {pc1: 3}\n")
    Path("midterm.yaml").write_text(MIDTERM)


def problems(folder):
    return [one.problem for one in read_file(Path(folder, "teacher/key.yaml")).exercises]


def test_the_written_plan_makes_the_same_exam_from_any_folder(pcagen, monkeypatch):
    pcagen("sheet", "midterm.yaml", "--title", "Resit", "--out", "first")
    Path("mine.yaml").unlink()
    monkeypatch.chdir("first/student")
    pcagen("sheet", "../teacher/plan.yaml", "--out", "../../same")
    pcagen("sheet", "../teacher/plan.yaml", "--seed", 2028, "--out", "../../next")
    monkeypatch.chdir("../..")
    pcagen("sheet", "--from", "first/teacher/key.yaml", "--out", "reprint")
    assert contents("first") == contents("same") == contents("reprint")
    first, later = (read_file(Path(name, "teacher/key.yaml")) for name in ("first", "next"))
    assert later.options == {**first.options, "seed": "2028"} and later.options["title"] == "Resit"
    assert [(one.parts, one.extra) for one in later.exercises] == [
        (one.parts, one.extra) for one in first.exercises
    ]
    assert [old == new for old, new in zip(problems("first"), problems("next"), strict=True)] == [
        *(False, False, True, True)
    ] * 2


def test_own_parts_reach_the_answer_file_and_only_the_teacher_has_their_solution(pcagen, pcacheck):
    pcagen("sheet", "midterm.yaml", "--out", "out")
    sheet = Path("out/student/A/sheet.md").read_text("utf-8")
    assert "**(b)** Would *other units* change $\\mathbf v_1$?" in sheet and r"Ninety \*minutes\*." in sheet
    assert "Secretly" in Path("out/teacher/A/solutions.md").read_text("utf-8")
    assert not [name for name, content in contents("out/student").items() if b"Secretly" in content]
    assert "with 6 more to be marked by hand" in pcacheck("out/student/A/answer.yaml", expect=1).output


def test_a_redraw_changes_that_problem_alone_for_late_students_too():
    Path("class.csv").write_text("id,name\n" + "".join(f"s{at},Student {at}\n" for at in range(4)))
    small = {"cell": "A", "level": "easy", "given": "covariance", "ask": "trace"}
    for redraw in (0, 1):
        listed = [{**small, "redraw": redraw, "extra": [{"markdown": "Why?"}]}, small]
        make_sheet({"problems": listed, "roster": "class.csv", "seed": 1, "format": "md"}, f"out{redraw}")
    old, new = problems("out0"), problems("out1")
    assert old[1::2] == new[1::2] and not set(old) & set(new[::2])
    Path("class.csv").write_text("id,name\nlate,Late Comer\n")
    late = read_file(make_sheet({"extend": "out1", "roster": "class.csv"}).key).exercises[-2]
    assert (late.student, late.extra["extra1"].markdown) == ("late", "Why?")
    assert "redraw: 1" in Path("out1/teacher/plan.yaml").read_text()


def test_a_paper_for_a_hall():
    made = make_sheet("midterm.yaml", "out", exam=True, format="pdf,html,tex,md", versions=1)
    assert {path.stem for path in contents("out/student")} == {"sheet"}
    cover, *pages = pdf_text(Path("out/student/A/sheet.pdf").read_bytes()).rstrip("\f").split("\f")
    assert "Ninety *minutes*." in cover and {"Total", "16"} <= {*cover.split()} and "Problem 1" not in cover
    assert pages and all("Name:" in page and "Version A" in page for page in pages)
    # Every part but the one choice has a box.
    assert sum(page.count("Answer") for page in pages) == 6
    for format in ("md", "tex", "html"):
        text = Path(f"out/student/A/sheet.{format}").read_text("utf-8")
        assert not re.search(r"answer\.yaml|\bpc1\b|extra1|<script|<textarea", text)
    tex = Path("out/student/A/sheet.tex").read_text("utf-8")
    rooms = [int(lines) for lines in re.findall(r"begin\{examquestion\}\{.*\}\{(\d+)\}\{\d+\}", tex)]
    assert made.exam and rooms[2] > 3 * rooms[0]


def test_the_scheme_shows_a_problem_that_all_versions_have_once():
    scheme = make_sheet("midterm.yaml").key.with_name("marking-scheme.md").read_text("utf-8")
    assert [scheme.count(f"| Problem {number} |") for number in (1, 3)] == [2, 1]
    assert "**B**" not in scheme.partition("### Problem 3")[2]


def test_a_typed_option_takes_the_place_of_its_rival_in_the_plan():
    Path("class.csv").write_text("id,name\ns1,One\n")
    assert make_sheet("midterm.yaml", roster="class.csv").audience == "roster"


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ("cell: A\n  extra:\n  - markdown: ok\n    solution: '$\\input{x}$'", r"line 5: .*'\\input' is not"),
        ("markdown: ok\n  marks: lots", "line 3: .*'lots'"),
        ("cell: A\n  marks: 2", "line 3: 'marks' goes with 'markdown'"),
        ("cell: A\n  markdown: Why?", "line 2: A problem has one of"),
        ("markdown: Why?\n  ask: pc1", "no steps to ask"),
        ("cell: A\n  ask: extra1", "under 'extra'"),
        ("cell: A\n  extra: [{mardown: x}]", "line 3: .*Did you mean 'markdown'"),
        ("bank: tie\n  redraw: 1", "line 2: 'redraw' shapes"),
        ("bank: tie\n  ask: 'pc1,pc3'", "line 2: The part 'pc3' cannot be asked"),
        ("exercise: {problem: {covariance: [[1, 5], [5, 1]]}}", "line 2: This problem cannot be used"),
        ("cell: A\nredraw: 1", "line 3: 'redraw' belongs to one problem"),
        ("{cell: A, redraw: 1}", "line 2: Without a 'seed' every problem"),
        ("markdown: Which of #1 and #2 is right?", "line 2: YAML ends the text of 'markdown' at '#'"),
        ("markdown: What is the\n    best # of components?", "line 3: YAML ends the text"),
        ("cell: A\ntitle: Exam #2", "line 3: YAML ends the text of 'title'"),
        ("{markdown: Say, in words, why, marks: 2}", "line 2: YAML ends the text of 'markdown' at ','"),
        ("cell: A\ntitle: Stats II: final", "line 3: YAML takes a sign .* single quotes"),
        ("markdown: 'Why isn't it?'", "line 2: YAML takes a sign .* double each"),
        ("markdown: *Why* is it?", "line 2: YAML takes a sign"),
        ("{cell:A}", "line 2: .*space after the colon"),
        ("data: [[1, 2], [2, 3]]", "line 2: .*'exercise: {problem:"),
        ("{cell: A, ask: {pc1: 1,5}}", "line 2: .*marks with a point"),
    ],
)
def test_a_bad_problem_is_refused_at_its_line(problem, message):
    Path("plan.yaml").write_text(f"problems:\n- {problem}\n")
    with pytest.raises(InputError, match=message):
        make_sheet("plan.yaml")


def test_lists_and_comments_in_a_plan_are_read_as_they_are_meant():
    Path("plan.yaml").write_text(
        "title: Final  # spring\nformat: md\ninstructions:\n- No phones.\n- One hour.\n"
        "problems:\n- cell: H\n  ask:\n  - evr: 2\n  - k\n-\xa0{markdown:\xa0Why?, marks: 2}\n",
        "utf-8",
    )
    key = read_file(make_sheet("plan.yaml").key)
    assert (key.options["title"], key.options["instructions"]) == ("Final", "No phones.\nOne hour.")
    assert [one.parts for one in key.exercises] == [{"evr": 2, "k": 1}, {"extra1": 2}]


def test_an_exercise_file_does_not_lose_the_end_of_a_question():
    Path("mine.yaml").write_text("extra:\n  - markdown: Is PC #1 unique?\n")
    with pytest.raises(InputError, match="line 2: YAML ends the text"):
        make_sheet({"from": "mine.yaml"})


def test_a_repeated_option_is_refused(pcagen, pcacheck):
    said = pcagen("sheet", "--cells", "A", "--level", "easy", "--cells", "E", "--level=hard", expect=2).stderr
    assert "--cells is given more than once" in said and "plan" in said
    assert "--seed is given" in pcagen("design", "--pc1=1,2", "--seed=1", "--seed=2", expect=2).stderr
    assert "--key is given" in pcacheck("x", "--key", "a", "--key", "b", expect=2).stderr


def test_a_key_is_not_printed_again_under_a_new_seed():
    key = make_sheet({"cells": "H", "format": "md"}).key
    for make in (make_sheet, make_quiz, make_practice):
        with pytest.raises(InputError, match=r"plan\.yaml"):
            make({"from": key, "seed": 2028})


@pytest.mark.parametrize(
    ("plan", "note"),
    [
        ({"bank": "tie", "seed": 1}, "'seed' changes nothing"),
        ({"problems": [{"bank": "tie"}, {"bank": "tie"}]}, "problem 2: The same problem"),
        ({"cells": "H", "paper": "letter"}, "does not use 'paper'"),
        ({"cells": "H", "divisor": "n"}, "the divisor does not change it"),
        ({"cells": "H", "bank": "tie", "ask": "evr,k"}, "tie, problem 1 leaves out a part"),
        ({"level": "hard", "problems": [{"cell": "H", "level": "easy"}]}, "has its own 'level'"),
    ],
)
def test_an_option_that_changes_nothing_is_named(plan, note):
    assert note in " ".join(make_sheet(plan, format="md").notes)


def test_solve_refuses_a_part_that_does_not_fit():
    with pytest.raises(InputError, match="'mean' cannot be asked"):
        solve("mine.yaml", ask="pc1,mean")


def test_a_key_that_has_lost_a_problem_is_still_printed_and_planned(pcagen):
    key = make_sheet({"problems": [{"cell": "H"}, {"cell": "H"}], "format": "md"}).key
    key.write_text(key.read_text().partition("  - id: 2")[0])
    make_sheet({"from": key}, "shorter")
    make_sheet("shorter/teacher/plan.yaml", "again")
    assert len(problems("again")) == 1 and problems("again") == problems("shorter")
    assert "Give it after --from" in pcagen("sheet", key, expect=2).stderr


def test_a_page_shows_own_parts_and_scores_only_the_others():
    page = make_practice("midterm.yaml", variants=1).page.read_text("utf-8")
    slots = json.loads(re.search(r'(?s)id="data"[^>]*>(.*?)</script>', page)[1])["slots"]
    assert [[part["step"] for part in slot[0]["parts"]] for slot in slots[2:]] == [["pc1"], []]
    assert "<em>other units</em>" in json.loads(gzip.decompress(b64decode(slots[2][0]["body"])))["html"]


def test_a_page_does_not_publish_an_exams_own_problems():
    with pytest.raises(InputError, match="would publish the solutions"):
        make_practice("midterm.yaml", exam=True)


def test_a_marker_is_told_that_only_the_first_share_is_asked(tmp_path):
    made = make_sheet(cells="H", ask="evr,shares", exam=True, format="md", out=tmp_path / "exam")
    page = made.key.with_name("marking.html").read_bytes()
    (layout,) = json.loads(gzip.decompress(b64decode(re.search(rb'"body": ?"(.*?)"', page)[1])))["layouts"]
    assert layout.count("Only the first is asked.") == 1


def test_every_page_bears_its_own_version_though_typst_reuses_its_work():
    make_sheet(bank="generic,tie", exam=True, versions=3, format="pdf", out="exam")
    for version in "ABC":
        pages = pdf_text(Path("exam/student", version, "sheet.pdf").read_bytes()).split("\f")[:-1]
        assert len(pages) > 2
        for number, page in enumerate(pages, 1):
            # It stands at the head and at the foot.
            assert re.findall(r"Version (\w)\b", page) == [version, version]
            assert f"Page {number} of {len(pages)}" in page
