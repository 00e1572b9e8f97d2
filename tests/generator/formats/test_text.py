"""Users' text stays text, in every place and every format."""

import string
import unicodedata
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from printing import AWKWARD, pdf_text, pdflatex, run

from pcagen.checker.support.errors import InputError
from pcagen.generator.formats import Printer, check, render, typesetter
from pcagen.generator.formats.document import Document, Figure, Page
from pcagen.generator.formats.html import Style, fragment, phrase
from pcagen.generator.formats.tree import Node, parse
from pcagen.templates.environment import Wording
from pcagen.templates.escaping import as_markdown

WORDING = Wording()
TEXTS = [AWKWARD, string.punctuation, '1. a -- b ,, << c" #x // y ::: @z', "(a) &amp; *b* $c$ [d](e) %"]
# A code point that is not assigned, so that no font has it.
UNASSIGNED = "\u0378"
PLACES = 9


def everywhere(text):
    escaped = as_markdown(text)
    markdown = f"{escaped}\n\n## {escaped}\n\n| {escaped} |\n|---|\n| 1 |\n\n- **x {escaped} x**\n"
    return Document(markdown, Page(text, text, text, "s042", text, text, name_line=True))


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())


class Visible(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(html)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("format", ["md", "tex", "pdf", "html"])
def test_text_is_printed_as_typed(format, text, tmp_path):
    document = everywhere(text)
    if format == "tex":
        # LaTeX's box for the version holds a short code.
        document = Document(document.markdown, Page(text, text, text, "s042", text, "K7", name_line=True))
    files = render(document, format, "f", WORDING)
    if format == "md":
        printed = run("pandoc", "--from=markdown-smart", "--to=plain", "--wrap=none", input=files["f.md"])
    elif format == "html":
        page = Visible(files["f.html"].decode())
        assert "b" not in page.tags
        printed = page.text
    else:
        printed = pdf_text(files.get("f.pdf") or pdflatex(files, tmp_path), "-raw")
    assert squeezed(printed).count(squeezed(text)) >= PLACES


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.text(string.punctuation + "a1 \né", min_size=1).filter(str.strip))
def test_any_text_survives_the_source_and_the_markdown_file(text):
    expected = (Node("paragraph", (Node("text", text=" ".join(text.split())),)),)
    assert parse(as_markdown(text)) == expected
    assert parse(render(Document(as_markdown(text)), "md", "f", WORDING)["f.md"].decode()) == expected


def test_pdflatex_sets_every_latin_letter_and_shows_other_scripts(tmp_path):
    latin = " ".join(map(chr, [*range(0xA1, 0x180), *range(0x218, 0x21C)])) + " – — ‘’‚“”„†•…‰€™ −≤≥≈≠λσ"
    document = Document(
        as_markdown(latin) + r" $\text{дисперсия}$", Page(name="Иван Nguyễn Ελένη", name_line=True)
    )
    printed = unicodedata.normalize(
        "NFC", pdf_text(pdflatex(render(document, "tex", "f", WORDING), tmp_path))
    )
    for word in ("Иван", "Nguyễn", "Ελένη", "дисперсия", "ß"):
        assert word in printed


def test_typst_s_own_fonts_have_every_character_that_is_taken_for_granted():
    import typst

    certain = [chr(code) for code in range(0xA0, 0x1D800) if not typesetter._UNCERTAIN.match(chr(code))]
    source = f'#set text(font: "New Computer Modern")\n#"{" ".join(certain)}"'
    assert typst.compile(source.encode(), ignore_system_fonts=True, pdf_standards=["a-2b"]).startswith(
        b"%PDF"
    )


@pytest.mark.parametrize("format", ["pdf", "tex"])
def test_a_letter_that_no_font_has_is_spelt_out_and_reported(format, tmp_path):
    with Printer(WORDING) as printer:
        files = printer.submit(Document("Hello", Page(name=f"A{UNASSIGNED}")), format, "f").result()
    assert "A[U+0378]" in pdf_text(files.get("f.pdf") or pdflatex(files, tmp_path))
    assert "U+0378" in printer.notes[0]


def test_a_chinese_name_is_printed_or_reported():
    with Printer(WORDING) as printer:
        printed = pdf_text(printer.submit(Document("Hello", Page(name="张伟")), "pdf", "f").result()["f.pdf"])
    assert ("[U+5F20][U+4F1F]" if printer.notes else "张伟") in printed


def test_without_typst_pdf_is_refused_and_latex_still_compiles(monkeypatch, tmp_path):
    monkeypatch.setattr(typesetter, "available", lambda: False)
    with pytest.raises(InputError, match="--format html"):
        check("pdf")
    document = Document("![a](a.svg)", Page(name="Ян"), (Figure("a.svg", "<svg/>", "Five points."),))
    with Printer(WORDING) as printer:
        printed = pdf_text(pdflatex(printer.submit(document, "tex", "f").result(), tmp_path))
    assert render(document, "md", "f", WORDING)["f-figures/a.svg"] == b"<svg/>"
    assert "Five points." in printed
    assert "[U+042F]" in printed
    assert "Without the typst package" in printer.notes[0]


def test_fragments_for_an_lms():
    style = Style(maths="tex", fold_steps=False, address=lambda figure: f"files/{figure.name}")
    figures = (Figure("a.svg", "<svg/>", 'A "plot"', 300),)
    assert fragment("::: step Go\n$a<b$\n\n![x](a.svg)\n:::", WORDING, figures, style) == (
        "<h4>Go</h4>\n<p>\\(a&lt;b\\)</p>\n"
        '<p class="figures"><img src="files/a.svg" alt="A &quot;plot&quot;" width="300"></p>'
    )
    assert "\\(" not in phrase(as_markdown(r"\(x\)"), WORDING, style)
    assert phrase("*yes*", WORDING) == "<em>yes</em>"
