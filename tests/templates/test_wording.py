from fractions import Fraction

import pytest
from printing import pdf_text, save

from pcagen.checker.support.errors import InputError
from pcagen.generator.formats import render
from pcagen.generator.formats.document import Document, Page
from pcagen.templates.environment import Wording
from pcagen.templates.errors import BrokenTemplateError
from pcagen.templates.escaping import Tex


def overriding(folder, name, content):
    save({name: content if isinstance(content, bytes) else content.encode()}, folder)
    return Wording(folder)


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("sheet/sheet.md.j2", "<< text >>", r"a\_b \<c\>"),
        ("sheet/sheet.md.j2", "<% macro m(x) %>*<< x >>*<% endmacro %><< m(m(text)) >>", r"**a\_b \<c\>**"),
        ("sheet/sheet.md.j2", "<< [text, tex]|join(', ') >>", r"a\_b \<c\>, x_1"),
        ("sheet/sheet.md.j2", r"$\lambda_{<< half >>} << tex >>$", r"$\lambda_{-1/2} x_1$"),
        ("page/page.html.j2", "<< text >>", "a_b\n&lt;c&gt;"),
        ("page/markdown.txt.j2", "<< text >>", "a_b\n<c>"),
    ],
)
def test_escaping_follows_the_file_name(tmp_path, name, source, expected):
    values = {"text": "a_b\n<c>", "tex": Tex("x_1"), "half": Fraction(-1, 2)}
    assert overriding(tmp_path, name, source).render(name, **values) == expected


@pytest.mark.parametrize(
    ("source", "cause", "line"),
    [
        ("fine\n<% if %>", "Expected an expression", 2),
        ("\n\n<< nmae >>", "'nmae' is undefined", 3),
        ("<< 1 / 0 >>", "division by zero", 1),
        ("\n<% include 'gone.j2' %>", "no template 'gone.j2'", 2),
        ("<< ''.__class__.__mro__ >>", "unsafe", 1),
        ("<% include '../outside.txt' %>", "no template", 1),
    ],
)
def test_a_broken_override_is_named_with_its_line(tmp_path, source, cause, line):
    with pytest.raises(BrokenTemplateError) as caught:
        overriding(tmp_path, "sheet/sheet.md.j2", source).render("sheet/sheet.md.j2")
    assert cause in caught.value.cause
    assert caught.value.place == f"{tmp_path / 'sheet/sheet.md.j2'}, line {line}"


def test_a_macro_that_fails_when_called_is_named_too(tmp_path):
    macros = overriding(tmp_path, "sheet/sheet.md.j2", "<% macro m() %>\n<< nope >><% endmacro %>").macros(
        "sheet/sheet.md.j2"
    )
    with pytest.raises(BrokenTemplateError, match="line 2"):
        macros.m()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name: [a, b]", "one text"),
        ("- a", "name: value"),
        ("a: b\nc: d: e", "line 2"),
        (b"a: \xe9", "UTF-8"),
    ],
)
def test_broken_words_are_refused(tmp_path, content, cause):
    with pytest.raises(BrokenTemplateError, match=cause):
        overriding(tmp_path, "page/words.yaml", content).table("page/words.yaml")


def test_a_few_words_translate_the_page(tmp_path):
    words = "language: de-AT\nmarks: ({marks} Punkte)\npage: Seite {page}/{pages} {page.__class__}"
    document = Document("::: part 2\nFrage\n:::", Page(name_line=True))
    printed = pdf_text(render(document, "pdf", "f", overriding(tmp_path, "page/words.yaml", words))["f.pdf"])
    for text in ("(2 Punkte)", "Seite 1/1 {page.__class__}", "Name:"):
        assert text in printed


def test_a_broken_layout_is_reported(tmp_path):
    with pytest.raises(InputError, match="unknown variable"):
        render(Document("a"), "pdf", "f", overriding(tmp_path, "page/layout.typ", "#nothing"))


def test_a_layout_reads_files_in_the_templates_folder_only(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save({"key.yaml": b"answers", "mine/motto.txt": b"Onward"}, tmp_path)

    def printed(path):
        layout = f'#read("{path}")\n// It can read "motto.txt".\n' + Wording().render("page/layout.typ")
        wording = overriding(tmp_path / "mine", "page/layout.typ", layout)
        return pdf_text(render(Document("a"), "pdf", "f", wording)["f.pdf"])

    assert "Onward" in printed("motto.txt")
    for path in ("key.yaml", "../key.yaml"):
        with pytest.raises(InputError, match="Typst cannot set the page"):
            printed(path)


def test_one_symbol_can_be_changed(tmp_path):
    name = next(iter(Wording().symbols))
    wording = overriding(tmp_path, "symbols.yaml", f"default:\n  {name}: \\Omega")
    assert wording.symbols == Wording().symbols | {name: r"\Omega"}
