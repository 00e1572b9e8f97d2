"""Real sheets and solutions, through the programs that people open them with."""

import re
import zipfile
from dataclasses import replace
from functools import cache

import pytest
from printing import AWKWARD, pdf_pages, pdflatex, run, save, words_in_margins

from pcagen.generator.formats import render
from pcagen.generator.formats.document import Document, Page
from pcagen.generator.formats.tree import parse
from pcagen.generator.formats.typesetter import typeset
from pcagen.generator.formats.typst_maths import literal, typst_maths
from pcagen.generator.plans.recipe import LEVELS, Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.marking_scheme import marking_scheme
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording

WORDING = Wording()
PAGE = Page(AWKWARD, "STAT 201", "3 May", "s042", "Student One", "K7", name_line=True)


@cache
def exercises():
    drawn = draw(Recipe(cells=tuple(CELLS), seed=8))
    drawn += draw(Recipe(cells=tuple("ADK"), seed=8, features=3, rows=6))
    drawn += draw(Recipe(cells=tuple("AK"), seed=8, level="hard", rows=6))
    return [replace(exercise, id=str(number)) for number, exercise in enumerate(drawn, 1)]


@cache
def document(kind):
    return getattr(documents, kind)(exercises(), PAGE, WORDING)


@pytest.mark.parametrize("cells", ["FHKL", "ACDG"])
def test_the_marking_scheme_of_four_versions_of_four_problems_starts_with_the_right_values(cells):
    versions = [keyed(one) for code in "ABCD" for one in draw(Recipe(cells=tuple(cells), seed=8), code)]
    scheme = marking_scheme(versions, Page("Marking scheme", compact=True), WORDING)
    pages = pdf_pages(render(scheme, "pdf", "scheme", WORDING)["scheme.pdf"])
    assert "Problem 4 (" in "".join(pages[:2])
    assert len(pages) <= 2 + 4 * 2


def formulas(document):
    nodes = [node for top in parse(document.markdown) for node in top.walk()]
    return [node for node in nodes if node.kind in ("maths", "display")]


def test_typst_sets_no_display_wider_than_the_bound_that_spares_it_measuring():
    displays = {node.text for node in formulas(document("solutions")) if "&" in node.text}
    checks = "".join(
        f"#context assert(measure($ {source} $).width <= {ems} * text.size, message: {literal(source)})\n"
        for source, _, ems in (typst_maths(tex, True) for tex in displays)
    )
    assert len(displays) > 50
    assert typeset(WORDING.render("page/layout.typ") + checks)


def pdf_of(document, format, folder):
    files = render(document, format, "f", WORDING)
    return files.get("f.pdf") or pdflatex(files, folder)


@pytest.mark.parametrize("format", ["pdf", "tex"])
def test_each_problem_of_a_sheet_is_whole_on_one_page(format, tmp_path):
    pdf = pdf_of(document("sheet"), format, tmp_path)
    pages = pdf_pages(pdf)
    assert "Problem 1 " in pages[0]
    for exercise in exercises():
        (page,) = (page for page in pages if f"Problem {exercise.id} " in page)
        assert all(step in page for step in exercise.parts)
    assert not words_in_margins(pdf)


@pytest.mark.parametrize("format", ["pdf", "tex"])
def test_solutions_keep_within_their_pages(format, tmp_path):
    pdf = pdf_of(document("solutions"), format, tmp_path)
    text = " ".join(pdf_pages(pdf))
    assert text.count("Answer") == document("solutions").markdown.count("Answer")
    assert "Standardized data" in text
    assert not words_in_margins(pdf)


@pytest.mark.parametrize("symbols", ["default", "statistics"])
@pytest.mark.parametrize("level", LEVELS)
def test_every_formula_converts_to_every_format(level, symbols, tmp_path):
    wording = Wording(symbols=symbols)
    drawn = draw(Recipe(cells=tuple(CELLS), seed=len(symbols), level=level))
    found = {
        node
        for make in (documents.sheet, documents.solutions)
        for node in formulas(make(drawn, PAGE, wording))
    }
    assert len(found) > 200
    listed = Document("\n\n".join(f"$${node.text}$$" for node in sorted(found)))
    assert render(listed, "html", "f", wording)["f.html"].count(b'"><math') == len(found)
    for format in ("pdf", "tex"):
        assert not words_in_margins(pdf_of(listed, format, tmp_path))


@pytest.mark.parametrize("kind", ["sheet", "solutions"])
def test_pandoc_makes_a_word_file_with_real_equations(kind, tmp_path):
    save(render(document(kind), "md", "f", WORDING), tmp_path)
    run("pandoc", "f.md", "-o", "f.docx", cwd=tmp_path)
    with zipfile.ZipFile(tmp_path / "f.docx") as word:
        body = word.read("word/document.xml").decode()
    assert body.count("<m:oMath>") == len(formulas(document(kind)))
    assert body.count("<w:drawing>") == len(document(kind).figures)
    assert ":::" not in body
    # Word measures in 914,400ths of an inch.
    inches = sorted(int(width) / 914400 for width in re.findall(r'<wp:extent cx="(\d+)"', body))
    assert inches == pytest.approx(sorted(one.width / 96 for one in document(kind).figures), rel=0.01)


def opened(browser, kind):
    page = browser.new_page(viewport={"width": 360, "height": 700}, offline=True)
    page.set_content(render(document(kind), "html", "f", WORDING)["f.html"].decode())
    return page


def test_steps_open_on_a_click_fit_a_phone_and_print_open(browser):
    page = opened(browser, "solutions")
    first = page.locator("details p").first
    assert not first.is_visible()
    printed = " ".join(pdf_pages(page.pdf(prefer_css_page_size=True)))
    assert printed.count("Answer") == document("solutions").markdown.count("Answer")
    page.locator("summary").first.click()
    assert first.is_visible()
    page.get_by_text("Open all steps").click()
    assert page.locator("details:not([open])").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")


def test_on_a_phone_an_equation_of_one_line_wraps_rather_than_being_cut_off(browser):
    page = opened(browser, "solutions")
    page.get_by_text("Open all steps").click()
    chains = page.locator(".wide:has(> math + math)").filter(has_text="±")
    assert chains.count() > 5
    assert chains.evaluate_all("all => all.filter(one => one.scrollWidth > one.clientWidth).length") == 0


def test_a_sheet_printed_from_a_browser_keeps_each_problem_on_a_page(browser):
    pages = pdf_pages(opened(browser, "sheet").pdf(prefer_css_page_size=True))
    assert "Problem 1 " in pages[0]
    for exercise in exercises():
        (page,) = (page for page in pages if re.search(rf"Problem {exercise.id}\b", page))
        assert all(step in page for step in exercise.parts)
