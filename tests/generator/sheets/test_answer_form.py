"""The HTML sheet as a form, in Chromium, with no Python and no network."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest
import yaml
from browsing import HOSTILE, Visit, accessibility_faults, downloaded, enter, typed

from pcagen.checker.exercise_file.reader import read_file
from pcagen.generator.problems.cells import CELLS
from pcagen.templates.environment import Wording


@pytest.fixture
def page(browser):
    with Visit(browser, cdn="down") as visit:
        visit.page.set_viewport_size({"width": 360, "height": 740})
        yield visit.page
        assert visit.outside == []


def open_sheet(page, folder=""):
    page.goto(Path("out/student", folder, "sheet.html").absolute().as_uri())


def test_a_graded_rosters_sheet_saves_a_file_that_earns_full_marks(page, pcagen, pcacheck):
    Path("class.csv").write_text("id,name\ns1,Søn O'Brien\ns2,Bo\n", encoding="utf-8")
    pcagen("sheet", "--cells=A,H,L,O,P,Q", "--roster=class.csv", "--graded", "--format=html", "--out=out")
    key = read_file(Path("out/teacher/key.yaml"))
    own = [exercise for exercise in key.exercises if exercise.student == "s1"]
    open_sheet(page, "s1")
    assert page.locator(".owner").count() == 0
    assert not re.search(r"\[(mean|evr)\]|brackets", page.inner_text("main"))
    for position, exercise in enumerate(own):
        enter(page, {f"part-{position}-{step}": text for step, text in exercise.answer.items()})
    page.reload()
    Path("in").mkdir()
    saved = read_file(Path(shutil.copy(downloaded(page, "#save"), "in/answer.yaml")))
    assert (saved.student, saved.name, saved.sheet) == ("s1", "Søn O'Brien", key.sheet)
    assert all(exercise.problem is None for exercise in saved.exercises)
    pcacheck("in", "--key=out/teacher/key.yaml", "--out=marks")
    total = sum(exercise.worth for exercise in own)
    assert re.search(rf"^s1,{total},{total},", Path("marks/grades.csv").read_text("utf-8-sig"), re.M)
    assert accessibility_faults(page) == []
    open_sheet(page, "s2")
    assert typed(page, "part-0-mean") == [""]
    slip = pcacheck("out/student/s1/sheet.html", expect=2).output
    assert "This is a web page" in slip and "save answer.yaml" in slip


def test_a_table_that_is_wider_than_a_phone_scrolls_by_keyboard(page, pcagen):
    pcagen("sheet", "--cells=N", "--printed=summary", "--seed=1", "--format=html", "--out=out")
    open_sheet(page)
    assert accessibility_faults(page) == [] and page.locator("main [tabindex='0']").count() > 0


def test_whatever_is_typed_is_read_back_exactly(page, pcagen):
    pcagen("sheet", f"--cells={','.join(CELLS)}", "--seed=1", "--format=html", "--out=out")
    open_sheet(page)
    blank = read_file(Path("out/student/answer.yaml"))
    steps = page.eval_on_selector_all("[data-step]", "parts => parts.map(part => part.dataset.step)")
    assert steps == [step for exercise in blank.exercises for step in exercise.parts]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    pieces = [
        *"\u00a0\u2028\u202f\x85\x7f\t\n ：＃＝#:'\"\\“”√−𝑥é&*~-|>[{,",
        "\\frac",
        "\\times",
        "$&",
        "null",
        "21",
    ]
    pieces += ["\n  - id: 2", "\nmean: 4", "```"]
    chance = random.Random(1)
    ids = page.eval_on_selector_all("[data-step]:has(.single)", "parts => parts.map(part => part.id)")
    texts = {id: "".join(chance.choices(pieces, k=8)).strip("\u00a0\u2028\u202f\x85\t\n ") for id in ids}
    page.evaluate(
        """texts => Object.entries(texts).forEach(([id, value]) =>
          Object.assign(document.querySelector(`#${id} textarea`), {value})
            .dispatchEvent(new Event("input", {bubbles: true})))""",
        texts,
    )
    page.fill("[name=name]", HOSTILE)
    page.fill("[name=student]", " 007 ")
    path = downloaded(page, "#save")
    saved, plain = read_file(path), yaml.safe_load(path.read_bytes())
    assert (saved.name, saved.student, saved.sheet) == (HOSTILE, "007", blank.sheet)
    assert [one.problem for one in saved.exercises] == [one.problem for one in blank.exercises]
    for answers in ([one.answer for one in saved.exercises], [one["answer"] for one in plain["exercises"]]):
        found = {f"part-{at}-{step}": text for at, one in enumerate(answers) for step, text in one.items()}
        assert {id: text for id, text in found.items() if text} == texts


def test_tabs_share_a_version_and_a_stale_file_is_pointed_out(page, pcagen):
    pcagen("sheet", "--cells=A", "--versions=2", "--format=html", "--out=out")
    code = min(path.name for path in Path("out/student").iterdir())
    other = page.context.new_page()
    for tab in (page, other):
        open_sheet(tab, code)
    enter(page, {"part-0-covariance": [["1", ""], ["", ""]], "part-0-mean": "4, 2"})
    assert page.inner_text("#part-0-covariance .how") == "Fill in every box."
    other.wait_for_selector("#answered:has-text('answered 1 of')")
    enter(other, {"part-0-pc1": "2, 1"})
    page.wait_for_selector("#answered:has-text('answered 2 of')")
    saved = read_file(downloaded(page, "#save"))
    answer = saved.exercises[0].answer
    assert (saved.student, answer["mean"], answer["pc1"]) == (code, "4, 2", "2, 1")
    enter(page, {"part-0-mean": "4, 3"})
    assert "Save it again" in page.inner_text("#saved")

    page.emulate_media(media="print")
    assert page.is_hidden("#part-0-mean") and "[mean]" in page.inner_text("main")
    page.emulate_media(media="screen")
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("text=Clear all")
    assert typed(page, "part-0-mean") == [""]


def test_a_teachers_own_parts_take_lines_of_prose_and_an_exam_has_no_form(page, pcagen):
    own = {"markdown": "Explain:\n\n- *why* $C$ is symmetric", "marks": 2}
    Path("plan.yaml").write_text(yaml.dump({"problems": [{"cell": "A", "extra": [own]}, dict(own)]}))
    pcagen("sheet", "plan.yaml", "--format=html", "--out=out")
    open_sheet(page)
    assert page.locator(".question li:has-text('why')").count() == 2
    for box in page.locator(".prose textarea").all():
        box.press_sequentially("So: #1\nmean: 4")
    for exercise in read_file(downloaded(page, "#save")).exercises:
        assert list(exercise.answer.values())[-1] == "So: #1\nmean: 4"
    pcagen("sheet", "plan.yaml", "--exam", "--format=html", "--out=exam")
    assert "<script" not in Path("exam/student/sheet.html").read_text("utf-8")


def test_the_form_holds_only_the_blank_answer_file_and_its_words(pcagen):
    pcagen("sheet", "--cells=A", "--graded", "--format=html", "--out=out")
    sheet = Path("out/student/sheet.html").read_text("utf-8")
    data = json.loads(re.search(r'id="form">(.*?)</script>', sheet)[1])
    assert data.pop("blank") == Path("out/student/answer.yaml").read_text("utf-8")
    assert data.pop("words") == Wording().table("sheet/form.yaml")
    assert list(data) == ["name"] and "built-in method" not in sheet
