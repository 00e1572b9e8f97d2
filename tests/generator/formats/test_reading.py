"""HTML solutions on a phone that has no maths font."""

import re
from base64 import b64decode
from io import BytesIO

import pytest
from browsing import accessibility_faults, clipped_or_tiny
from fontTools.ttLib import TTFont

from pcagen.generator.formats.document import Page
from pcagen.generator.formats.html import HtmlWriter
from pcagen.generator.formats.mathml import mathml_tree
from pcagen.generator.formats.maths_font import font_face
from pcagen.generator.formats.wrapping import narrow_lines
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets import documents
from pcagen.templates.environment import Wording

WORDING = Wording()


@pytest.fixture(scope="module")
def solutions():
    usual = draw(Recipe(cells=tuple(CELLS), seed=2))
    hard = draw(Recipe(cells=tuple(CELLS), level="hard", unit=True, seed=3))
    return documents.solutions([*usual, *hard], Page(title="Solutions"), WORDING, with_figures=False)


@pytest.fixture(scope="module")
def page(browser, solutions):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.set_content(HtmlWriter(solutions, WORDING).source())
    page.click("header button")
    page.evaluate("document.fonts.ready")
    return page


def test_no_formula_is_clipped_or_tiny(page):
    assert clipped_or_tiny(page) == []


def test_the_pages_own_font_is_what_stretches_brackets(page):
    shortest = """() => Math.min(...[...document.querySelectorAll("mo + mtable")]
      .filter(table => table.checkVisibility() && table.previousSibling.textContent == "[")
      .map(table => [table.previousSibling, table].map(element => element.getBoundingClientRect().height))
      .map(([bracket, rows]) => bracket / rows))"""
    assert 0.85 < page.evaluate(shortest) < 2
    style = page.add_style_tag(content="math { font-family: math !important }")
    assert page.evaluate(shortest) < 0.5
    style.evaluate("style => style.remove()")


def test_the_contents_lead_to_each_problem(page):
    assert page.locator("nav a").all_inner_texts() == page.locator("h2").all_inner_texts()
    page.click("nav li:nth-child(5) a")
    assert page.locator("h2").nth(4).bounding_box()["y"] == pytest.approx(0, abs=2)


def test_axe_finds_nothing(browser):
    page = browser.new_page(viewport={"width": 360, "height": 740})
    document = documents.solutions(draw(Recipe(cells=("A", "H"), seed=1)), Page(title="Solutions"), WORDING)
    page.set_content(HtmlWriter(document, WORDING).source())
    page.click("header button")
    assert accessibility_faults(page) == []


def test_breaking_a_formula_keeps_every_sign_in_order(solutions):
    formulas = re.findall(r"(?s)\$\$\n(.*?)\n\$\$", solutions.markdown)
    broken = {tex: narrow_lines(mathml_tree(tex, True)) for tex in formulas}
    assert sum(map(bool, broken.values())) > 20
    for tex, lines in broken.items():
        signs = [text for line in lines for piece in line for text in piece.itertext()]
        assert not lines or signs == list(mathml_tree(tex, True).itertext())


def test_the_font_has_every_sign_and_keeps_its_license(page):
    font = TTFont(BytesIO(b64decode(re.search(r"base64,(.*?)\)", font_face())[1])))
    used = set("".join(page.locator("math").all_text_contents())) - {"\u2061"}
    assert used - set(map(chr, font.getBestCmap())) == set()
    assert "SIL Open Font License" in font["name"].getDebugName(13) and "STIX" in font["name"].getDebugName(0)
