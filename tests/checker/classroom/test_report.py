"""The class report in a browser."""

import pytest
from marking_runs import Desk, answers, key
from printing import pdf_text

UNDIVIDED = {"covariance": "[[2, 4], [4, 8]]", "eigenvalues": "[10, 0]"}
IDS = [f"s{number:02}" for number in range(45)]


@pytest.fixture
def page(browser, tmp_path):
    """So many students that the lists are folded. The first 13 left out the divisor."""
    desk = Desk(tmp_path)
    desk.write("key.yaml", key())
    files = {
        f"{id}.yaml": answers(0, id, "Zoë Ωmega " + id, **UNDIVIDED if at < 13 else {})
        for at, id in enumerate(IDS)
    }
    desk.files(files).grades()
    page = browser.new_page()
    # Like many a web server, this one names no charset.
    kinds = {".html": "text/html", ".txt": "text/plain"}

    def serve(route):
        path = desk.out / route.request.url.removeprefix("http://localhost/")
        route.fulfill(body=path.read_bytes(), content_type=kinds[path.suffix])

    page.route("**", serve)
    page.goto("http://localhost/report.html")
    yield page
    page.close()


def test_a_mistake_leads_to_its_students_and_their_readable_feedback(page):
    mistake = page.locator(".mistakes li").first
    mistake.locator("summary").click()
    assert mistake.locator("a").all_inner_texts() == [f"Zoë Ωmega {id} ({id})" for id in IDS[:13]]
    mistake.locator("a").first.click()
    page.wait_for_url("**/s00.txt")
    assert page.inner_text("body").startswith("Feedback for Zoë Ωmega s00")


def test_everybody_has_marks_by_problem_and_links_to_their_mistakes(page):
    page.locator("#everybody + details summary").click()
    rows = page.locator(".everybody tbody tr")
    assert rows.first.locator(".number").all_inner_texts() == ["4 of 6", "4"]
    assert rows.last.locator(".number").all_inner_texts() == ["6 of 6", "6"]
    assert (
        page.locator(rows.first.locator("td a").get_attribute("href")).get_attribute("data-students") == "13"
    )


def test_folded_parts_are_printed(page):
    assert "s44" not in page.inner_text("body")
    printed = pdf_text(page.pdf())
    assert [printed.count(f"({id})") for id in IDS] == [2] * 13 + [1] * 32
