"""Misspelt overrides are refused, and nothing legitimate is refused."""

import shutil

import pytest
from printing import save

from pcagen.templates.environment import Wording
from pcagen.templates.errors import BrokenTemplateError
from pcagen.templates.tables import BUILT_IN


def wording(folder, files):
    save({name: text.encode() for name, text in files.items()}, folder)
    return Wording(folder)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("page/word.yaml", "", "replaces no .*mean 'page/words.yaml'"),
        ("page/words.yml", "", "mean 'page/words.yaml'"),
        ("layout.typ", "", "mean 'page/layout.typ'"),
        ("solution/sheet.md.j2", "", "mean 'sheet/sheet.md.j2'"),
        ("sheet/sheet.md", "", "mean 'sheet/sheet.md.j2'"),
        ("figures/plot.svg", "", "mean 'figures/plot.svg.j2'"),
        ("classroom/report.css", "p {}", "Only pcacheck uses"),
        ("qqq", '"qqq"', "replaces no .*Name it as in"),
        ("page/words.yaml", "studnet: x", "no entry 'studnet'.*mean 'student'"),
        ("practice/words.yaml", "statuses: {wrnog: x}", "no entry 'statuses.wrnog'.*mean 'wrong'"),
        ("page/words.yaml", "page: Seite {seite}", "fills {seite} in the entry 'page'.*{page}, {pages}"),
        ("page/words.yaml", "name: A {sym_mean}", "fills {sym_mean}.*no placeholder"),
        ("steps/mean.yaml", "hint: A {sym_maen}", "fills {sym_maen}"),
        ("symbols.yaml", "statistics: {maen: m}", "mean 'mean'"),
    ],
)
def test_what_would_have_no_effect_is_refused(tmp_path, name, text, message):
    with pytest.raises(BrokenTemplateError, match=message) as caught:
        wording(tmp_path, {name: text})
    assert caught.value.place == str(tmp_path / name)


def test_pictures_fonts_litter_and_included_files_pass(tmp_path):
    extras = "logo.png crest.svg fonts/a.otf fonts/OFL.txt README.md .DS_Store .git/HEAD titles.yaml~"
    extras += " page/.words.yaml.swp page/#words.yaml# Thumbs.db __MACOSX/a page/words.yaml.bak"
    files = {
        "page/page.css": "<% include 'brand/a.css' %><% include 'parts/' ~ 'c.css' %>",
        "brand/a.css": '<% include "brand/b.css" %>',
        "brand/b.css": "b",
        "parts/c.css": "c",
        "page/layout.typ": '#import "/brand/head.typ": *',
        "brand/head.typ": '#import "colors.typ": *',
        "brand/colors.typ": "",
        "titles.yaml": "# Nothing yet.",
    }
    assert wording(tmp_path, dict.fromkeys(extras.split(), "") | files).render("page/page.css") == "bc"


def test_a_whole_copy_of_the_built_in_folder_passes(tmp_path):
    shutil.copytree(BUILT_IN, tmp_path / "mine")
    assert Wording(tmp_path / "mine").table("page/words.yaml") == Wording().table("page/words.yaml")


def test_the_names_of_the_first_release_still_work(tmp_path):
    names = "titles.yaml symbols.yaml page/words.yaml figures/words.yaml figures/plot.svg.j2 page/layout.typ"
    names += " page/page.tex.j2 page/page.html.j2 page/page.css page/content.css page/markdown.txt.j2"
    files = dict.fromkeys(names.split(), "") | {"step_names.yaml": "mean: Mittelwert"}
    assert wording(tmp_path, files).step_name("mean") == "Mittelwert"


def test_latex_symbols_and_either_plural_form_pass(tmp_path):
    files = {
        "symbols.yaml": r"statistics: {std: '\hat{s}'}",
        "steps/mean.yaml": r"hint: $\frac{a}{n} x_{i}$ {sym_mean}",
        "checker/notation.yaml": "uneven_rows: {one: '{count}/{first}'}",
    }
    own = wording(tmp_path, files)
    assert own.table("symbols.yaml")["statistics"]["std"] == r"\hat{s}"
    assert own.phrases.say("checker/notation.uneven_rows", count=1, first=2) == "1/2"


def test_a_folder_without_a_template_is_refused(tmp_path):
    with pytest.raises(BrokenTemplateError, match="holds no template"):
        wording(tmp_path, {"logo.png": "", "titles.yaml.bak": ""})


def test_a_sentence_that_needs_quotes_is_told_so(tmp_path):
    with pytest.raises(BrokenTemplateError, match=r"double quotes.*words\.yaml, line 2"):
        wording(tmp_path, {"page/words.yaml": "student: Nummer\npage: {page} von {pages}"})
