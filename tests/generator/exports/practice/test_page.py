"""The page in Chromium, opened from a file. Python is slow to start, so it starts once."""

import json

import numpy as np
import pytest
import yaml
from browsing import (
    HOSTILE,
    KNOWN,
    RIGHT,
    Visit,
    accessibility_faults,
    clipped_or_tiny,
    downloaded,
    enter,
    go_to,
    press_check,
    ready,
    served,
    site_of,
    tool,
    typed,
    verdicts,
)
from click.testing import CliRunner
from printing import save

from pcagen.checker.cli import main as pcacheck
from pcagen.checker.exercise_file.reader import read_file, read_text
from pcagen.generator.exports.browser.runtime import ADDRESSES, CDN
from pcagen.generator.exports.practice.site import site
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.selection import Selection
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording

FIRST, *OTHERS = Selection(Recipe(cells=tuple(CELLS), seed=8), KNOWN).variants(2)
(MEAN_OF_ZERO,) = read_text("problem: {data: [[1, 2], [-1, -2]]}\nmarks: {mean: 1}", "zero").exercises
SLOTS = [[FIRST[0], MEAN_OF_ZERO, FIRST[1]], *(slot[:1] for slot in OTHERS)]
LAST = len(SLOTS)
FLIPPED = RIGHT | {"pc1": "-0,894; -0,447", "scores": "-3.578 2.683 -0.894 1.789 0"}
MISTAKEN = {
    "forecast": "falling",
    "mean": "4, 7",
    "covariance": [["4", "1.6"], ["1.6", "1.6"]],
    "eigenvalues": "4.8, 0.8",
    "pc1": "1, -2",
    "evr": "0.9",
}
PASTED = RIGHT | {"mean": "4,\u00a02", "eigenvalues": "6, 1 # mine", "pc1": r"\frac{1}{\sqrt5} \times (2, 1)"}
UNREADABLE = {
    "mean": "<b>four</b>",
    "covariance": [["5", ""], ["", "2"]],
    "pc1": "1/2sqrt(5), 1",
    "evr": "6/",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    save(site_of(SLOTS, HOSTILE), folder)
    return folder


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """The address of a page with only the known problem."""
    folder = tmp_path_factory.mktemp("small")
    save(site_of([[KNOWN]]), folder)
    return (folder / "index.html").as_uri()


@pytest.fixture(scope="module")
def visit(browser, folder):
    """Its one start of Python is a second try, with a check waiting for it."""
    with Visit(browser, cdn="down") as visit:
        page = visit.page
        page.goto((folder / "index.html").as_uri())
        go_to(page, LAST)
        enter(page, {"mean": RIGHT["mean"]})
        press_check(page, "mean")
        page.wait_for_selector("#mean[data-status=failed]")
        visit.cdn = "up"
        visit.outside.clear()
        page.click("#retry")
        ready(page)
        page.wait_for_selector("#mean[data-status=correct]")
        assert page.is_hidden("#failure")
        yield visit


@pytest.fixture
def page(visit):
    """On the known problem, with nothing typed."""
    page = visit.page
    page.set_viewport_size({"width": 1280, "height": 800})
    go_to(page, LAST)
    page.evaluate("problem.dataset.old = true")
    page.click("#clear")
    page.click("dialog [value=yes]")
    page.wait_for_selector("#problem[data-old]", state="detached")
    return page


def marked_by_pcacheck(page):
    path = downloaded(page)
    assert all(
        set(one) == {"id", "problem", "marks", "answer"}
        for one in yaml.safe_load(path.read_bytes())["exercises"]
    )
    return json.loads(CliRunner().invoke(pcacheck, [str(path), "--json"]).stdout)["exercises"]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        (RIGHT, dict.fromkeys(RIGHT, "correct")),
        (FLIPPED, dict.fromkeys(RIGHT, "correct")),
        (
            MISTAKEN,
            {
                "forecast": "wrong",
                "mean": "entry-slip",
                "covariance": "wrong-divisor",
                "eigenvalues": "follows",
            }
            | {"pc1": "wrong-component", "scores": "missing", "evr": "imprecise"},
        ),
        (UNREADABLE, dict.fromkeys(RIGHT, "missing") | dict.fromkeys(UNREADABLE, "unreadable")),
        (PASTED, dict.fromkeys(RIGHT, "correct") | {"eigenvalues": "unreadable"}),
    ],
    ids=["right", "flipped", "mistaken", "unreadable", "pasted"],
)
def test_verdicts_are_those_of_pcacheck_on_the_download(page, answers, expected):
    enter(page, answers)
    press_check(page)
    shown = verdicts(page)
    assert {step: mistake or status for step, (status, mistake, _) in shown.items()} == expected
    report = marked_by_pcacheck(page)[-1]
    if answers is UNREADABLE:
        report["answer"]["covariance"]["message"] = "Fill in every box."
    if answers is MISTAKEN:
        report["answer"]["eigenvalues"]["message"] = "Rightly worked from your own answer to part (c)."
    assert shown == {step: tuple(verdict.values()) for step, verdict in report["answer"].items()}
    assert page.inner_text("nav [aria-current=true] small") == f"{report['score']} of 10 marks"


def test_every_cell_takes_its_key_and_fits_a_phone(page):
    for number, slot in enumerate(SLOTS[:-1], 1):
        page.set_viewport_size({"width": 320, "height": 640})
        go_to(page, number)
        enter(page, keyed(slot[0]).answer)
        press_check(page)
        assert page.inner_text("#outcome") == "Every part is correct. Well done!", slot[0].cell
        # Its options are matrices, and its givens are pictures.
        assert slot[0].cell != "O" or accessibility_faults(page) == []
        page.click("#show-solution")
        page.click("#open-all")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, slot[0].cell
        page.set_viewport_size({"width": 360, "height": 640})
        assert clipped_or_tiny(page) == []
    assert all(one["score"] == one["max_score"] > 0 for one in marked_by_pcacheck(page)[:-1])


def test_typing_shows_the_reading_but_no_verdict(page):
    enter(page, {"pc1": "[2, -1]/sqrt(5)"})
    page.wait_for_selector("#pc1 .reading:text-is('Read as [0.894427, −0.447214]')")
    assert verdicts(page) == {}


def test_mending_a_step_updates_the_verdicts_that_rested_on_it(page):
    enter(page, MISTAKEN)
    press_check(page, "eigenvalues")
    assert [(step, verdict[0]) for step, verdict in verdicts(page).items()] == [("eigenvalues", "follows")]
    enter(page, {"covariance": RIGHT["covariance"]})
    press_check(page, "covariance")
    assert [verdict[0] for verdict in verdicts(page).values()] == ["correct", "wrong"]
    enter(page, {"covariance": MISTAKEN["covariance"]})
    assert "covariance" not in verdicts(page)


def test_the_keyboard_is_enough_and_verdicts_are_announced(page):
    page.focus("h2")
    for key in ("Tab", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector("#announcer[role=status]:text-is('Part (a): Correct.')", state="attached")
    for key in ("Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("4, 2\n")
    for key in ("Tab", "Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("5\n2\n2\n3\n")
    page.wait_for_selector("#announcer:has-text('Part (c): Not yet.')", state="attached")
    assert [verdict[0] for verdict in verdicts(page).values()] == ["correct", "correct", "wrong"]


def test_each_set_of_numbers_keeps_its_own_work(page):
    go_to(page, 1)
    enter(page, {"mean": "71, 72"})
    first = page.inner_text(".givens")
    page.click("#new-numbers")
    page.wait_for_function("first => document.querySelector('.givens').innerText != first", arg=first)
    assert typed(page, "mean") == [""]
    page.select_option("#variant", index=0)
    page.wait_for_function("first => document.querySelector('.givens').innerText == first", arg=first)
    assert typed(page, "mean") == ["71, 72"]


@pytest.mark.parametrize("width", [1280, 320])
def test_axe_finds_nothing(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    enter(page, MISTAKEN | {"mean": "4, 2", "scores": "1 +"})
    press_check(page)
    assert len({verdict[0] for verdict in verdicts(page).values()}) == 5
    assert len(set(page.locator(".verdict b").all_inner_texts())) == 5
    assert page.is_hidden("#solution")
    page.click("#show-solution")
    page.click("#open-all")
    assert accessibility_faults(page) == []


def test_users_text_stays_text(page):
    assert page.title() == page.inner_text("h1") == HOSTILE
    assert HOSTILE in page.inner_text(".givens")
    assert page.evaluate("window.hacked") is None


def test_only_the_pinned_runtime_is_requested(visit, page):
    enter(page, RIGHT)
    press_check(page)
    assert sorted(visit.outside) == sorted(("GET", address) for address in ADDRESSES.values())


def test_the_score_falls_when_answers_are_erased(page):
    enter(page, RIGHT)
    press_check(page)
    assert "ticked" in page.get_attribute("nav [aria-current=true]", "class")
    enter(page, {"scores": "", "evr": ""})
    assert page.inner_text("nav [aria-current=true] small") == "7.5 of 10 marks"
    assert page.get_attribute("nav [aria-current=true]", "class") == ""


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2 2", "Type just one number in this box."),
        ("sqrt(", "It ends too early"),
        ("2]", "']' is not expected"),
    ],
)
def test_a_fault_in_a_grid_is_placed_in_its_box(page, text, reason):
    enter(page, {"covariance": [["5", "2"], [text, "2"]]})
    press_check(page, "covariance")
    status, _, message = verdicts(page)["covariance"]
    assert status == "unreadable" and message.startswith(f"Row 2, column 1: {reason}")
    assert page.input_value("[aria-invalid=true]") == text


def test_a_phone_shows_the_verdict_and_all_five_scores(page):
    page.set_viewport_size({"width": 360, "height": 500})
    enter(page, {"scores": "8/sqrt(5), -6/sqrt(5), 2/sqrt(5), -4/sqrt(5), 1/sqrt(5)"})
    page.eval_on_selector("#scores .answer", "row => row.scrollIntoView({block: 'end'})")
    page.press("#scores textarea", "Enter")
    page.wait_for_selector("#scores[data-status=wrong]")
    assert page.eval_on_selector("#scores .verdict", "line => line.getBoundingClientRect().bottom") <= 500
    hidden = "box => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth"
    assert page.eval_on_selector("#scores textarea", hidden) == 0


def test_a_hint_comes_before_the_first_try(page):
    assert page.is_hidden("#covariance .hint p")
    page.click("#covariance .hint summary")
    assert page.inner_text("#covariance .hint p") == Wording().phrases.say("steps/covariance.hint")
    assert "not a multiple" not in page.text_content("#pc1 .hint p")


def test_a_comma_after_an_entry_of_a_grid_does_no_harm(page):
    enter(page, {"covariance": [["5,", "2"], ["2,0 ,", "2"]]})
    press_check(page, "covariance")
    assert verdicts(page)["covariance"][0] == "correct"


def test_a_mistake_leads_to_fresh_numbers_in_which_it_can_be_made(page):
    enter(page, {"covariance": MISTAKEN["covariance"]})
    press_check(page, "covariance")
    page.eval_on_selector("#mistakes", "summary => summary.open = true")
    page.click("#mistakes li:has-text('the wrong divisor was used') button")
    page.wait_for_selector("#covariance.to-practice")
    slot = SLOTS[int(page.inner_text("h2").split()[-1]) - 1]
    problem = slot[int(page.input_value("#variant"))].problem
    assert problem != KNOWN.problem
    by_other_divisor = np.cov(np.array(problem.data, float).T, ddof=problem.divisor == "n")
    enter(page, {"covariance": [[f"{entry:.5f}" for entry in row] for row in by_other_divisor]})
    press_check(page, "covariance")
    assert verdicts(page)["covariance"][1] == "wrong-divisor"
    assert "in 2 sets" in page.inner_text("#mistakes li:has-text('the wrong divisor was used')")


def test_numbers_with_which_a_mistake_does_no_harm_are_passed_over(page):
    enter(page, {"mean": "-4, 2"})
    press_check(page, "mean")
    assert verdicts(page)["mean"][1] == "sign-slip"
    # With the first set's solution open, the set whose mean has no sign is next in line.
    go_to(page, 1)
    page.evaluate("problem.dataset.old = true")
    page.select_option("#variant", index=0)
    page.wait_for_selector("#problem[data-old]", state="detached")
    page.click("#show-solution")
    page.wait_for_selector("#mistakes li:has-text('sign') [data-slot='0'][data-set='2']", state="attached")


def test_a_wrong_choice_is_listed_by_its_question_and_leads_to_its_topic(page):
    cells = [slot[0].cell for slot in SLOTS]
    number = cells.index("O") + 1
    go_to(page, number)
    page.check(f"#choice1 input:not([value={keyed(SLOTS[number - 1][0]).answer['choice1']}])")
    press_check(page, "choice1")
    # Cell N has a first choice too, and is now unsolved.
    go_to(page, cells.index("N") + 1)
    enter(page, {"evr": ""})
    entry = page.text_content("#mistakes li:has-text('Which arrow can be PC')")
    assert entry.endswith(f"Practice this in problem {number}")


def test_the_students_line_is_drawn_and_turns(page):
    data = np.array(KNOWN.problem.data, float)

    def assert_variance_along(degrees):
        along = [np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]
        assert f"variance {np.var(data @ along, ddof=1):.4g}," in page.inner_text("#variance")
        ends = [float(page.get_attribute("#plot .direction", name)) for name in ("x2", "y2")]
        assert ends == pytest.approx([100 * along[0], -100 * along[1]])

    enter(page, {"pc1": "1, 2"})
    assert (page.locator("#plot .point").count(), page.locator("#plot .direction").count()) == (5, 0)
    press_check(page, "pc1")
    assert_variance_along(np.degrees(np.arctan2(2, 1)))
    page.press("#turning input", "ArrowRight")
    assert_variance_along(64)
    page.eval_on_selector("#plot svg", "svg => svg.scrollIntoView({block: 'center'})")
    box = page.locator("#plot svg").bounding_box()
    middle = box["width"] / 2
    page.click("#plot svg", position={"x": middle - 120, "y": middle - 120})
    assert page.inner_text("#variance").startswith("At 135°")
    page.click("#own-line")
    assert_variance_along(np.degrees(np.arctan2(2, 1)))


def test_two_tabs_keep_each_others_work(visit, page):
    visit.cdn, requests = "down", len(visit.outside)
    other = visit.context.new_page()
    other.goto(page.url)
    other.wait_for_selector("#failure:visible")
    enter(page, RIGHT | {"evr": ""})
    press_check(page)
    other.wait_for_selector("nav [aria-current=true]:has-text('9.5 of 10')")
    enter(other, {"evr": "6/7"})
    other.click("#show-solution")
    other.reload()
    other.wait_for_selector("#failure:visible")
    assert typed(other, "mean") + typed(other, "evr") == ["4, 2", "6/7"]
    other.close()
    del visit.outside[requests:]
    page.wait_for_selector("#evr .reading:has-text('Read as')")
    press_check(page, "evr")
    assert page.inner_text("nav [aria-current=true] small") == "10 of 10 marks"


def test_work_goes_on_without_the_checker_and_survives_a_reload(browser, folder):
    with served(folder) as address, Visit(browser, cdn="silent") as visit:
        page = visit.page
        page.goto(address + "index.html")
        go_to(page, LAST)
        enter(page, RIGHT)
        page.click("#mean button")
        assert verdicts(page)["mean"][0] == "waiting"
        visit.cut_off()
        page.wait_for_selector("#mean[data-status=failed]")
        assert "could not download https://cdn.jsdelivr.net/" in page.inner_text("#failure")
        assert read_file(downloaded(page)).exercises[-1].answer["scores"] == RIGHT["scores"]
        page.reload()
        page.wait_for_selector("#failure:visible")
        page.wait_for_selector("#mean")
        assert (typed(page, "forecast"), typed(page, "covariance")) == (["rising"], ["5", "2", "8/4", "2,0"])
        visit.cdn = "edited"
        page.click("#retry")
        page.wait_for_selector(f"#failure:has-text('{CDN}pyodide.mjs arrived damaged')")


def test_a_bundled_runtime_that_cannot_start_says_why(browser, tmp_path):
    files = site([[KNOWN]], Wording(), runtime=tool("pyodide"))
    save(files | {"runtime/pyodide.asm.wasm": b"<p>Please log in</p>"}, tmp_path)
    with served(tmp_path) as address, Visit(browser) as visit:
        visit.page.goto((tmp_path / "index.html").as_uri())
        visit.page.wait_for_selector("#failure:has-text('python -m http.server')")
        visit.page.goto(address + "index.html")
        visit.page.wait_for_selector("#failure:has-text('pyodide.asm.wasm arrived damaged')")
        assert visit.outside == []


def test_a_stalled_download_is_given_up(browser, small):
    with Visit(browser, cdn="silent") as visit:
        visit.page.clock.install()
        visit.page.goto(small)
        visit.page.clock.fast_forward(31_000)
        visit.page.wait_for_selector("#failure:has-text('has stalled')")


def test_a_refused_save_is_reported_and_tried_again(browser, small):
    with Visit(browser, cdn="down") as visit:
        page = visit.page
        page.clock.install()
        page.goto(small)
        page.evaluate("() => { window.put = Storage.prototype.setItem; Storage.prototype.setItem = null }")
        enter(page, {"mean": "1, 2"})
        assert "lost on a reload" in page.inner_text("#warning")
        page.evaluate("() => { Storage.prototype.setItem = put }")
        page.clock.fast_forward(3000)
        page.wait_for_selector("#warning:empty", state="attached")
        page.reload()
        page.wait_for_selector("#mean")
        assert typed(page, "mean") == ["1, 2"]


def test_blocked_storage_is_reported(browser, small):
    with Visit(browser, cdn="down") as visit:
        visit.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
        visit.page.goto(small)
        enter(visit.page, {"mean": "1, 2"})
        assert "lost on a reload" in visit.page.inner_text("#warning")
        assert typed(visit.page, "mean") == ["1, 2"]
