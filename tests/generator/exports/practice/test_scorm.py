"""The SCORM package in Chromium, with scorm-again as the LMS. Only the first test starts Python."""

import io
import json
from dataclasses import replace
from fractions import Fraction
from functools import cache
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
from printing import CHROMIUM_FLAGS, program

from pcagen.checker.support.errors import InputError
from pcagen.generator.exports.practice.scorm import MOST_PARTS, MOST_PROBLEMS, package
from pcagen.generator.exports.practice.site import name_of
from pcagen.generator.plans.recipe import Recipe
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


@cache
def package_of_two():
    return package(TWO, Wording(), "", None)


class Lms:
    """One tab. Like a real LMS, it knows of other tabs only what it was told when it was opened."""

    def __init__(self, visit, folder, address, tab, name="package"):
        self.visit, self.folder, self.address, self.tab, self.name = visit, folder, address, tab, name
        (folder / "lms.html").write_text("<!DOCTYPE html><body>")
        tab.goto(address + "lms.html")
        tab.add_script_tag(path=tool("scorm-again/dist/scorm12.min.js"))

    def upload(self, slots, runtime=None, name="package"):
        made = package_of_two() if slots is TWO and not runtime else package(slots, Wording(), "", runtime)
        ZipFile(io.BytesIO(made)).extractall(self.folder / name)
        self.name = name

    def launch(self, student="s042", earlier=""):
        self.tab.evaluate(LAUNCH, [student, earlier, f"{self.address}{self.name}/index.html"])
        frame = self.tab.frames[-1]
        frame.wait_for_selector(".givens")
        self.tab.wait_for_function("API.cmi.core.lesson_status != 'not attempted'")
        return frame

    def another_tab(self):
        return Lms(self.visit, self.folder, self.address, self.visit.context.new_page(), self.name)

    def record(self):
        cmi = self.tab.evaluate("JSON.parse(JSON.stringify(API.cmi))")
        assert len(cmi["suspend_data"].encode()) <= 4096
        return cmi["core"] | {"raw": cmi["core"]["score"]["raw"], "suspend_data": cmi["suspend_data"]}

    def leave(self):
        self.tab.frames[-1].goto("about:blank")
        assert self.tab.evaluate("finished")
        self.tab.evaluate("document.body.replaceChildren()")
        assert self.record()["exit"] == "suspend"
        return self.record()["suspend_data"]

    def refuse_saves(self, refuse=True):
        self.tab.evaluate("refuse => { API.LMSCommit = () => String(!refuse) }", refuse)

    def forget_the_browsers_copy(self):
        self.tab.evaluate("localStorage.clear()")


@pytest.fixture
def lms(browser, tmp_path):
    with served(tmp_path) as address, Visit(browser, cdn="down") as visit:
        yield Lms(visit, tmp_path, address, visit.page)


def ask_for_the_solution(page):
    page.click("#show-solution")
    page.click("dialog [value=yes]")


def test_scores_are_reported_and_work_resumes(lms):
    lms.upload(TWO, tool("pyodide"))
    # An LMS on plain http has no crypto.subtle.
    lms.tab.add_init_script("delete Crypto.prototype.subtle")
    page = lms.launch()
    assert (lms.record()["raw"], lms.record()["lesson_status"]) == ("", "incomplete")
    ready(page)
    assert page.is_hidden("#plot")
    idle = lms.another_tab()
    idle.tab.route("**/runtime/*", lambda route: route.abort())
    idle.launch(earlier=lms.record()["suspend_data"])
    press_check(page, "forecast")
    enter(page, RIGHT | {"forecast": "flat", "mean": "4, 3"})
    press_check(page)
    assert lms.record()["raw"] == "40"
    # While marks are at stake, the plot shows the student's own line, but no number, and does not turn.
    assert page.is_visible("#plot svg") and page.locator("#plot .direction").count() == 1
    assert page.locator("#plot text").all_text_contents() == ["Feature 1", "Feature 2"]
    assert page.is_hidden("#turning") and page.text_content("#variance") == ""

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

    # A tab that was opened before these marks were earned does not take them away as it closes.
    idle.tab.frames[-1].wait_for_selector("#total:text-is('Your score: 9 of 20')")
    idle.leave()
    assert idle.record()["raw"] == "45"
    idle.tab.close()

    go_to(page, 2)
    page.click("#show-solution")
    assert accessibility_faults(page) == []
    page.press("dialog .primary", "Escape")
    assert page.is_hidden("#solution")
    enter(page, {"forecast": "rising", "pc1": "−2, −1"})
    lms.visit.context.set_offline(True)
    press_check(page)
    page.wait_for_selector("#warning:has-text('has not reached')")
    assert lms.record()["raw"] == "45"
    lms.visit.context.set_offline(False)
    page.wait_for_selector("#warning:empty", state="attached")
    assert (lms.record()["raw"], lms.record()["lesson_status"]) == ("57.5", "incomplete")

    # Only what was checked gets its verdict back.
    enter(page, {"evr": "6/7"})
    go_to(page, 1)
    go_to(page, 2)
    page.wait_for_selector("#pc1[data-status=correct]")
    assert list(verdicts(page)) == ["forecast", "pc1"]

    ask_for_the_solution(page)
    page.wait_for_selector("#solution:visible")
    assert page.is_visible("#turning")
    enter(page, RIGHT)
    press_check(page)
    assert (lms.record()["raw"], lms.record()["lesson_status"]) == ("57.5", "completed")
    assert page.inner_text("#warning") == ""
    enter(page, {"pc1": "−2, −1", "evr": 'typed "just" before\\leaving'})
    earlier = lms.leave()

    lms.forget_the_browsers_copy()
    assert lms.visit.outside == []
    lms.tab.route("**/runtime/*", lambda route: route.abort())
    page = lms.launch(earlier=earlier)
    assert (page.inner_text("h2"), page.inner_text("#total")) == ("Problem 2", "Your score: 11.5 of 20")
    assert typed(page, "pc1") + typed(page, "evr") == ["−2, −1", 'typed "just" before\\leaving']
    # The rows also say which parts were checked, and how each first try went.
    assert json.loads(lms.record()["suspend_data"])["rows"] == json.loads(earlier)["rows"]
    assert (lms.record()["raw"], lms.record()["lesson_status"]) == ("57.5", "completed")


def test_a_double_click_does_not_give_up_the_marks(lms):
    lms.upload(TWO)
    page = lms.launch()
    page.click("#show-solution")
    box = page.locator("dialog [value=yes]").bounding_box()
    lms.tab.mouse.move(box["x"] + 10, box["y"] + 10)
    lms.tab.mouse.down(click_count=2)
    lms.tab.mouse.up(click_count=2)
    assert page.is_visible("dialog") and page.text_content("#outcome") == ""


def test_a_failed_save_is_tried_again(lms):
    lms.upload(TWO)
    lms.tab.clock.install()
    page = lms.launch()
    lms.refuse_saves()
    enter(page, {"mean": "4, 2"})
    page.wait_for_selector("#warning:has-text('has not reached')")
    lms.refuse_saves(False)
    lms.tab.clock.fast_forward(3000)
    page.wait_for_selector("#warning:empty", state="attached")


@pytest.mark.parametrize("fault", ["offline", "refused", "lost"])
def test_a_solution_is_withheld_until_the_course_knows_of_it(lms, fault):
    lms.upload(TWO)
    page = lms.launch()
    earlier = lms.record()["suspend_data"]

    def set_fault(on):
        if fault == "lost":
            lms.tab.route("**/index.html", lambda route: route.abort() if on else route.continue_())
        else:
            (lms.visit.context.set_offline if fault == "offline" else lms.refuse_saves)(on)

    set_fault(True)
    ask_for_the_solution(page)
    page.wait_for_selector("#withheld:visible")
    assert page.is_hidden("#solution")
    set_fault(False)
    page.click("#show-solution")
    page.wait_for_selector("#solution:visible")
    lms.leave()
    # Even an LMS that has lost every save cannot undo it.
    assert "are final" in lms.launch(earlier=earlier).inner_text("#outcome")


def test_tabs_share_their_typing_and_an_opened_solution(lms):
    lms.upload(TWO)
    page = lms.launch()
    second = lms.another_tab()
    other = second.launch(earlier=lms.record()["suspend_data"])
    enter(page, {"mean": "4, 2"})
    other.wait_for_function("document.querySelector('#mean textarea').value")
    enter(other, {"evr": "6/7"})
    ask_for_the_solution(other)
    page.wait_for_selector("#outcome:has-text('are final')")
    second.leave()
    earlier = lms.leave()
    lms.forget_the_browsers_copy()
    page = lms.launch(earlier=earlier)
    assert typed(page, "mean") + typed(page, "evr") == ["4, 2", "6/7"]
    assert "are final" in page.inner_text("#outcome")


def test_another_student_and_a_new_attempt_start_blank(lms):
    lms.upload(TWO)
    page = lms.launch()
    enter(page, {"mean": "4, 2"})
    other = lms.another_tab()
    assert typed(other.launch("s043"), "mean") == [""]
    other.leave()
    assert typed(other.launch(), "mean") == [""]
    page.wait_for_selector("#warning:has-text('Reopen the activity')")


def test_a_reloaded_frame_says_to_reopen_the_activity(lms):
    lms.upload(TWO)
    page = lms.launch()
    enter(page, {"mean": "4, 2"})
    page.goto(page.url)
    page.wait_for_selector("#warning:has-text('Reopen the activity')")
    assert page.is_hidden("#problem") and page.is_hidden("#download")
    assert typed(lms.launch(earlier=lms.leave()), "mean") == ["4, 2"]


def test_a_reloaded_frame_keeps_its_work_where_the_lms_starts_over(lms):
    """Moodle takes a second LMSInitialize, and goes back to the values that its own page was loaded with."""
    lms.upload(TWO)
    page = lms.launch()
    lms.tab.evaluate("""() => {
      const start = API.LMSInitialize.bind(API);
      const first = {cmi: {core: {student_id: "s042"}}};
      API.LMSInitialize = () => (API.reset(), API.loadFromJSON(first), start(""));
    }""")
    enter(page, {"mean": "4, 2"})
    page.goto(page.url)
    page.wait_for_selector("#mean")
    assert typed(page, "mean") == ["4, 2"]
    lms.tab.wait_for_function("API.cmi.suspend_data.includes('4, 2')")


def test_the_back_button_revives_no_finished_visit(browser, tmp_path):
    cached = browser.browser_type.launch(
        executable_path=program("chromium"),
        args=CHROMIUM_FLAGS,
        ignore_default_args=["--disable-back-forward-cache"],
    )
    with cached, served(tmp_path) as address, Visit(cached, cdn="down") as visit:
        lms = Lms(visit, tmp_path, address, visit.page)
        lms.upload(TWO)
        page = lms.launch()
        page.wait_for_selector("#failure:visible")
        enter(page, {"mean": "4, 2"})
        # Playwright loses track of a revived page, so the page itself reports what it shows.
        lms.tab.evaluate("""() => addEventListener("pageshow", () => setInterval(() => {
          const shown = frames[0][0].document.body?.innerText;
          if (shown?.includes("Reopen"))
            location = "lms.html?" + encodeURIComponent(shown + API.cmi.suspend_data);
        }, 50))""")
        lms.tab.goto(address + "lms.html?elsewhere")
        with visit.context.expect_event("request", lambda request: "Reopen" in request.url) as report:
            lms.tab.evaluate("history.back()")
        assert "Problem" not in report.value.url and "4%2C%202" in report.value.url


def test_work_that_the_first_release_suspended_resumes(lms):
    lms.upload([[KNOWN]])
    row = [1, 0, "4100000", [["flat"], ["4, 2"], [], [], [], [], []]]
    page = lms.launch(earlier=json.dumps({"name": name_of([KNOWN]), "time": 1, "slot": 0, "rows": [row]}))
    assert (page.inner_text("#total"), typed(page, "mean")) == ("Your score: 1 of 10", ["4, 2"])
    assert "earns no marks" in page.inner_text("#forecast .verdict")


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
    earlier = lms.leave()
    lms.forget_the_browsers_copy()
    page = lms.launch(earlier=earlier)
    assert typed(page, "scores") == [""]
    go_to(page, 1)
    assert typed(page, "mean") == ["4, 2"]


def test_the_largest_package_keeps_all_its_marks():
    rows = [[99999.9999, 1, "5" * (MOST_PARTS // MOST_PROBLEMS)]] * MOST_PROBLEMS
    assert (
        len(
            json.dumps(
                {"name": "f" * 16, "id": "f" * 8, "time": 10**13, "slot": 99, "rows": rows},
                separators=(",", ":"),
            )
        )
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
    enter(lms.tab, {"mean": "4, 2"})
    assert lms.tab.evaluate("localStorage.length") == 0


def test_the_manifest_lists_every_file_and_keeps_the_title_as_text():
    archive = ZipFile(io.BytesIO(package([[KNOWN]], Wording(), HOSTILE + "\x07", tool("pyodide"))))
    manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
    listed = {file.get("href") for file in manifest.findall(".//{*}file")}
    assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
    assert manifest.find(".//{*}resource").get("href") in listed
    assert not any(name.endswith(".mjs") for name in listed)
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == HOSTILE + "\\x07"
