"""The SCORM package in Chromium, with scorm-again as the LMS. Pyodide starts twice."""

import io
import json
from dataclasses import replace
from fractions import Fraction
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from browsing import (
    HOSTILE,
    KNOWN,
    RIGHT,
    Visit,
    accessibility_faults,
    enter,
    go_to,
    press_check,
    ready,
    served,
    tool,
    typed,
    verdicts,
)

from pcagen.checker.support.errors import InputError
from pcagen.generator.exports.practice.scorm import MOST_PARTS, MOST_PROBLEMS, package
from pcagen.generator.problems.recipe import Recipe
from pcagen.generator.problems.selection import Selection
from pcagen.templates.environment import Wording

TWO = [[KNOWN], [replace(KNOWN, id="2")]]
# The package sits two frames below the API, as it does in some LMSs.
LAUNCH = """([student, earlier, address]) => {
  window.API = new Scorm12API({logLevel: 5});
  API.loadFromJSON({cmi: {core: {student_id: student}, suspend_data: earlier}});
  window.finished = false;
  API.on("LMSFinish", () => finished = true);
  const outer = document.body.appendChild(document.createElement("iframe"));
  const inner = outer.contentDocument.body.appendChild(document.createElement("iframe"));
  outer.style = inner.style = "width: 98%; height: 700px";
  inner.src = address;
  return new Promise(loaded => inner.onload = () => loaded());
}"""


class Lms:
    def __init__(self, visit, folder, address):
        self.visit, self.folder, self.address = visit, folder, address
        (folder / "lms.html").write_text("<!DOCTYPE html><body>")
        visit.page.goto(address + "lms.html")
        visit.page.add_script_tag(path=tool("scorm-again/dist/scorm12.min.js"))

    def upload(self, slots, runtime=None, name="package"):
        ZipFile(io.BytesIO(package(slots, Wording(), "", runtime))).extractall(self.folder / name)
        self.name = name

    def launch(self, student="s042", earlier=""):
        self.visit.page.evaluate(LAUNCH, [student, earlier, f"{self.address}{self.name}/index.html"])
        frame = self.visit.page.frames[-1]
        frame.wait_for_selector(".givens")
        return frame

    def record(self):
        cmi = self.visit.page.evaluate("JSON.parse(JSON.stringify(API.cmi))")
        assert len(cmi["suspend_data"].encode()) <= 4096
        return cmi["core"] | {"raw": cmi["core"]["score"]["raw"], "suspend_data": cmi["suspend_data"]}

    def leave(self):
        self.visit.page.frames[-1].goto("about:blank")
        assert self.visit.page.evaluate("finished")
        self.visit.page.evaluate("document.body.replaceChildren()")
        assert self.record()["exit"] == "suspend"
        return self.record()["suspend_data"]


@pytest.fixture
def lms(browser, tmp_path):
    with served(tmp_path) as address, Visit(browser, cdn="down") as visit:
        yield Lms(visit, tmp_path, address)


def test_scores_are_reported_and_work_resumes(lms):
    lms.upload(TWO, tool("pyodide"))
    page = lms.launch()
    assert (lms.record()["raw"], lms.record()["lesson_status"]) == ("", "incomplete")
    ready(page)
    press_check(page, "forecast")
    enter(page, RIGHT | {"forecast": "flat", "mean": "4, 3"})
    press_check(page)
    assert lms.record()["raw"] == "40"

    # A number may be mended, but a second guess at a choice earns nothing.
    enter(page, RIGHT)
    press_check(page)
    assert verdicts(page)["forecast"] == (
        "correct",
        None,
        "Your first check was wrong, so this part earns no marks.",
    )
    assert lms.record()["raw"] == "45"
    enter(page, {"mean": "0, 0"})
    press_check(page, "mean")
    assert lms.record()["raw"] == "45"

    go_to(page, 2)
    page.click("#show-solution")
    assert accessibility_faults(page) == []
    page.press("dialog .primary", "Escape")
    assert page.is_hidden("#solution")
    enter(page, {"forecast": "rising", "pc1": "−2, −1"})
    lms.visit.context.set_offline(True)
    press_check(page)
    assert lms.record()["raw"] == "45" and "has not reached" in page.inner_text("#warning")
    lms.visit.context.set_offline(False)
    page.wait_for_selector("#warning:empty", state="attached")
    assert (lms.record()["raw"], lms.record()["lesson_status"]) == ("57.5", "incomplete")
    enter(page, {"evr": 'typed "just" before\\leaving'})
    earlier = lms.leave()
    assert lms.visit.outside == []

    page = lms.launch(earlier=earlier)
    assert (page.inner_text("h2"), page.inner_text("#total")) == ("Problem 2", "Your score: 11.5 of 20")
    assert typed(page, "pc1") + typed(page, "evr") == ["−2, −1", 'typed "just" before\\leaving']
    page.wait_for_selector("#pc1[data-status=correct]")
    assert list(verdicts(page)) == ["forecast", "pc1"]

    page.click("#show-solution")
    page.click("dialog [value=yes]")
    page.wait_for_selector("#solution:visible")
    enter(page, RIGHT)
    press_check(page)
    go_to(page, 1)
    enter(page, RIGHT)
    press_check(page)
    assert (lms.record()["raw"], lms.record()["lesson_status"]) == ("57.5", "completed")
    assert page.inner_text("#warning") == ""

    lms.visit.page.evaluate("() => { API.LMSCommit = () => 'false' }")
    press_check(page)
    assert "has not reached" in page.inner_text("#warning")


def test_an_opened_solution_stays_opened_and_other_problems_start_afresh(lms):
    lms.upload([[KNOWN]])
    page = lms.launch()
    page.click("#show-solution")
    page.click("dialog [value=yes]")
    page.wait_for_selector("#solution:visible")
    earlier = lms.leave()
    assert "are final" in lms.launch(earlier=earlier).inner_text("#outcome")
    lms.leave()
    lms.upload(TWO, name="other")
    assert lms.launch(earlier=earlier).text_content("#outcome") == ""


def test_the_id_picks_the_variant(lms):
    lms.upload(Selection(Recipe(cells=("A",), seed=1)).variants(4))
    seen = []
    for student in ("s000", "s004", "s008", "s012", "s016", "s020", "s000"):
        page = lms.launch(student)
        seen.append(page.inner_text(".givens"))
        assert page.is_hidden("#new-numbers") and page.is_hidden("#variant") and page.is_hidden("#clear")
        lms.leave()
    assert seen[0] == seen[-1]
    assert len(set(seen)) >= 3


def test_long_answers_give_way_to_the_limit_and_the_rest_stay(lms):
    lms.upload(TWO)
    page = lms.launch()
    enter(page, {"mean": "4, 2"})
    go_to(page, 2)
    enter(page, {"scores": "√" * 1000})
    page.wait_for_selector("#warning:has-text('cannot hold')")
    page = lms.launch(earlier=lms.leave())
    assert typed(page, "scores") == [""]
    go_to(page, 1)
    assert typed(page, "mean") == ["4, 2"]


def test_the_largest_package_keeps_all_its_marks():
    rows = [[99999.9999, 1, "5" * (MOST_PARTS // MOST_PROBLEMS)]] * MOST_PROBLEMS
    assert (
        len(json.dumps({"name": "f" * 16, "time": 10**13, "slot": 99, "rows": rows}, separators=(",", ":")))
        <= 4096
    )
    many = replace(KNOWN, marks={f"pc{number}": Fraction(1) for number in range(1, 51)})
    for slots in ([[KNOWN]] * (MOST_PROBLEMS + 1), [[many]] * 21):
        with pytest.raises(InputError, match="several packages"):
            package(slots, Wording(), "", None)


def test_outside_a_course_it_says_that_no_score_is_recorded(lms):
    lms.upload([[KNOWN]])
    lms.visit.page.goto(lms.address + "package/index.html")
    lms.visit.page.wait_for_selector("#warning:has-text('no score is recorded')")
    assert lms.visit.page.is_hidden("#total")


def test_the_manifest_lists_every_file_and_keeps_the_title_as_text():
    archive = ZipFile(io.BytesIO(package([[KNOWN]], Wording(), HOSTILE + "\x07", tool("pyodide"))))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    listed = {file.get("href") for file in manifest.findall(".//{*}file")}
    assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
    assert manifest.find(".//{*}resource").get("href") in listed
    assert not any(name.endswith(".mjs") for name in listed)
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == HOSTILE + "\\x07"
