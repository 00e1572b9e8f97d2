"""The marking page in Chromium, opened from a file."""

import json
import os

import pytest
from browsing import HOSTILE, Visit, accessibility_faults, ready, stand_in_numpy
from marking_runs import pcacheck, rows_of
from paper_marking import enter_paper, open_paper, papers_for, saved, wait_for_verdicts

from pcagen.checker.exercise_file.reader import read_file
from pcagen.generator import make_sheet

PAPERS = int(os.environ.get("PCAGEN_PAPERS", "3"))
OWN = {"markdown": "Why is $C$ symmetric?", "marks": 3, "solution": "Products commute."}
# C = [[5, 2], [2, 2]], with eigenvalues 6 and 1, and PC1 along (2, 1).
KNOWN = """
problem: {data: [[7, 4], [1, 2], [5, 2], [3, 0], [4, 2]]}
marks: {forecast: 1, covariance: 2, eigenvalues: 2, pc1: 1}
"""


def made(folder, **plan):
    with stand_in_numpy():
        return make_sheet({"format": "md", "seed": 7, **plan}, out=folder / "exam").key


def marked(key, out, *given):
    result = pcacheck(*given, "--key", key, "--out", out)
    assert result.exit_code == 0, result.output
    return rows_of(out / "grades.csv"), rows_of(out / "steps.csv")


def opened(visit, key, page=None):
    page = page or visit.page
    page.goto(key.with_name("marking.html").as_uri())
    page.wait_for_selector("#kept:not(:empty)")
    return page


def statuses(page):
    return page.eval_on_selector_all(".part-row", "rows => rows.map(row => row.dataset.status)")


def keys(page, text):
    """Playwright would type a tab into the box."""
    for letter in text:
        page.keyboard.press({"\t": "Tab", "\n": "Enter"}.get(letter, letter))


@pytest.fixture
def known(tmp_path):
    (tmp_path / "known.yaml").write_text(KNOWN)
    return [{"from": str(tmp_path / "known.yaml")}, OWN]


def test_papers_get_the_marks_of_the_same_answers_in_files(browser, tmp_path):
    key = made(tmp_path, cells="A,F,K,H,D" if PAPERS > 3 else "A,H", versions=3, exam=True)
    papers, on_page = papers_for(read_file(key), PAPERS, seed=5), {}
    (tmp_path / "files").mkdir()
    with Visit(browser) as visit:
        ready(page := opened(visit, key))
        uses = []
        for paper in papers:
            uses.append(enter_paper(page, paper))
            on_page[paper.student] = page.text_content("#total").split()[0]
            (tmp_path / "files" / f"{paper.student}.yaml").write_text(paper.as_file(), "utf-8")
        assert accessibility_faults(page) == []
        saved(page, tmp_path / "marks.json")
    used = sum(uses[1:], uses[0])
    print(used)
    assert {"whole problem", "Enter", "=", "typed"} <= set(used)
    grades, steps = marked(key, tmp_path / "by-page", "--paper", tmp_path / "marks.json")
    expected, expected_steps = marked(key, tmp_path / "by-file", tmp_path / "files")
    assert [(row["student"], row["exercise"], row["step"], row["marks"]) for row in steps] == [
        (row["student"], row["exercise"], row["step"], row["marks"]) for row in expected_steps
    ]
    assert on_page == {row["student"]: row["score"] for row in grades}
    assert on_page == {row["student"]: row["score"] for row in expected}


def test_work_survives_a_reload_and_two_tabs_even_without_the_checker(browser, tmp_path, known):
    key = made(tmp_path, problems=known, versions=2, exam=True)
    with Visit(browser, cdn="down") as visit:
        page, other = opened(visit, key), opened(visit, key, visit.context.new_page())
        page.wait_for_selector("#failure:visible")
        open_paper(page, HOSTILE, "B")
        for text in ("2" + "4, 1.6; 1.6, 1.6", "0,5"):
            page.keyboard.type(text)
            page.keyboard.press("Tab")
        page.keyboard.type("Mind the divisor.\n" + "4.8, 0.8\n")
        open_paper(other, "s2", "A")
        other.keyboard.type("  ")
        page.reload()
        open_paper(page, HOSTILE.upper(), "B")
        assert statuses(page) == ["unchecked", "by-hand", "unchecked", "", ""]
        page.keyboard.type("/" + "4\n")
        assert page.is_visible(".given:focus[aria-invalid=true]")
        page.keyboard.type("1.5\n")
        page.wait_for_selector("#count:text('2 of 2 papers')")
        assert accessibility_faults(page) == []
        assert not page.evaluate("window.hacked")
        saved(other, tmp_path / "marks.json")
    grades, _ = marked(key, tmp_path / "out", "--paper", tmp_path / "marks.json")
    assert {row["student"]: (row["version"], row["score"]) for row in grades} == {
        HOSTILE: ("B", "4"),
        "s2": ("A", "9"),
    }


def test_a_hurried_marker_changes_no_mark_by_accident(browser, tmp_path, known):
    key = made(tmp_path, problems=known, versions=2, exam=True)
    with Visit(browser) as visit:
        ready(page := opened(visit, key))
        open_paper(page, "s1", "A")
        keys(page, "/" + "\n" + "6,, 1)\n" + "\t0\n" + "2\n")
        page.wait_for_selector("#papers small:text('1 part to go')")
        page.locator(".part-row > div:first-child").nth(2).click()
        keys(page, "\t1\n")
        entered = ["missing", "correct", "by-hand", "by-hand", "by-hand"]
        open_paper(page, "S1", "B")
        assert "paper of s1, version A already" in page.text_content("#said")
        page.keyboard.press("Escape")
        open_paper(page, "s1", "A")
        page.keyboard.type("\n2/ ")
        for name in ("ArrowDown", "Enter"):
            page.keyboard.press(name)
        wait_for_verdicts(page)
        assert statuses(page) == entered
        page.locator("[data-how=key]").nth(3).click()
        wait_for_verdicts(page)
        assert statuses(page)[3] == "correct"


def test_a_saved_file_is_carried_on_in_another_browser(browser, tmp_path, known):
    key, files = made(tmp_path, problems=known, exam=True), tmp_path / "files"

    def load(page, path, sentence):
        page.set_input_files("#file", path)
        page.wait_for_selector(f"#said:has-text('{sentence}')")

    with Visit(browser, cdn="down") as visit:
        open_paper(page := opened(visit, key), "s1")
        keys(page, "/" + "\n" + "7, 1\n" + "\t0.5\tNearly.\n" + "2\n")
        first = saved(page, files / "first.json")
    other = tmp_path / "other.json"
    other.write_text(json.dumps(first).replace(first["papers"][0]["code"], "AAA-AAA"))
    with Visit(browser, cdn="down") as visit:
        load(page := opened(visit, key), key, "not a marks file")
        load(page, other, "for other problems")
        load(page, files / "first.json", "with 1 paper")
        assert saved(page, tmp_path / "same.json")["papers"] == first["papers"]
        page.click("#papers button")
        page.locator("[data-how=key]").first.click()
        load(page, files / "first.json", "Save the marks file first")
        saved(page, files / "second.json")
        page.once("dialog", lambda dialog: dialog.accept())
        load(page, files / "first.json", "with 1 paper")
        assert saved(page, tmp_path / "same.json")["papers"] == first["papers"]
    (row,), _ = marked(key, tmp_path / "out", "--paper", files)
    assert (row["score"], row["flags"]) == ("5.5", "")


def test_a_paper_keeps_its_entries_when_its_student_is_corrected(browser, tmp_path, known):
    key = made(tmp_path, problems=known, exam=True)
    with Visit(browser, cdn="down") as visit:
        open_paper(page := opened(visit, key), "s1")
        page.keyboard.type("\n\n")
        page.click("#rename")
        page.fill("#student", "s7")
        page.keyboard.press("Enter")
        (paper,) = saved(page, tmp_path / "marks.json")["papers"]
    assert (paper["student"], [part["step"] for part in paper["parts"]]) == ("s7", ["forecast", "covariance"])


def test_a_passed_component_is_asked_for_when_a_later_part_may_follow_from_its_length(browser, tmp_path):
    problem = "problem: {data: [[4, 6], [3, 7], [3, 11], [8, 0], [7, 1]]}"
    (tmp_path / "own.yaml").write_text(problem + "\nmarks: {pc1: 1, scores: 2, reconstruction: 4}")
    key = made(tmp_path, problems=[{"from": str(tmp_path / "own.yaml")}], exam=True)
    with Visit(browser, cdn="down") as visit:
        open_paper(page := opened(visit, key), "s1")
        page.keyboard.type("\n" + "1.500, 3.000, 7.000, -6.500, -5.000\n")
        assert statuses(page) == ["recalled", "unchecked", ""]
        page.keyboard.type("-0.5, 1\n" + "4.250 6.500; 3.500 8; 1.500 12; 8.250 -1.500; 7.500 0\n")
        saved(page, tmp_path / "marks.json")
    _, steps = marked(key, tmp_path / "out", "--paper", tmp_path / "marks.json")
    assert [row["status"] for row in steps] == ["correct", "wrong", "follows"]


def test_a_roster_is_picked_by_name_and_late_students_join_it(browser, tmp_path):
    roster = tmp_path / "class.csv"
    roster.write_text("id,name\n1,Student One\n2,Student Twó\n", "utf-8")
    key = made(tmp_path, cells="H", roster=roster)
    roster.write_text(roster.read_text("utf-8") + "3,Student Three\n", "utf-8")
    make_sheet({"extend": key.parents[1], "roster": roster})
    with Visit(browser, cdn="down") as visit:
        open_paper(page := opened(visit, key), "student t")
        assert "No single student" in page.text_content("#said")
        page.keyboard.type("wo\n 3\n ")
        saved(page, tmp_path / "marks.json")
    grades, _ = marked(key, tmp_path / "out", "--paper", tmp_path / "marks.json")
    assert [row["score"] == row["max_score"] for row in grades] == [False, True, True]
    assert grades[0]["status"] == "missing"
    scheme = key.with_name("marking-scheme.md").read_text("utf-8")
    assert all(f"Student {name}" in scheme for name in ("One", "Three"))
