import re
import unicodedata
from xml.etree.ElementTree import tostring

import pytest
from printing import pdf_text

from pcagen.checker.support.errors import InputError
from pcagen.generator.formats import render
from pcagen.generator.formats.document import Document
from pcagen.generator.formats.mathml import mathml, mathml_tree
from pcagen.generator.formats.typst_maths import typst_maths
from pcagen.generator.formats.wrapping import serialized
from pcagen.templates.environment import Wording


@pytest.mark.parametrize(
    ("tex", "typst"),
    [
        (r"\frac{1}{2}", "frac(1, 2)"),
        (r"\frac{a,b}{2}", r"frac(a \, b, 2)"),
        (r"1/2", r"1 \/ 2"),
        (r"x_{12}^2", "attach(x, br: 12, tr: 2)"),
        (r"\bar{x}", "accent(x, macron)"),
        (r"\sqrt[3]{2}", "root(3, 2)"),
        (r"ab", "a b"),
        (r"x\text{ of }y", 'x" of "y'),
        (r"\left(-2\right)", r"lr(\( − 2 \))"),
        (r"\begin{vmatrix}1&2\\3&4\end{vmatrix}", 'display(mat(delim: #("|", "|"), 1, 2; 3, 4))'),
        (r"\begin{aligned}a&=1\\[2pt]&-2\end{aligned}", 'a & \\= 1 \\\n & class("binary", −) 2'),
    ],
)
def test_structure_is_kept(tex, typst):
    assert typst_maths(tex, True).source == typst


@pytest.mark.parametrize(
    "tex",
    [
        r"\bar{x}_1^{\top}\mathbf{u}\lVert u\rVert \det(C-\lambda I)",
        r"x\,\text{ a b}\quad\operatorname{tr} C = 5\%",
        r"\begin{bmatrix}1&-2\\3&\frac45\end{bmatrix}\left(-\tfrac12\right)^2\sqrt{5}\sum_{i=1}^n 7.25",
        r"\begin{array}{r|cl}1&2&3\\\hline 4&&6\end{array}",
        r"\hat{X}\tilde x\overline{AB} x' \boldsymbol{\mu}\mathrm{PC}\,1 = 2{,}000 \boxed{9}",
        r"\bigl(a\bigr)\underbrace{c}_{b}\!\cdots \begin{cases}1&2\end{cases}\left.d\right|\textbf{e}",
        r"\#1 \$2 \&3 \{4\} a<b; c: \max(1,2) {}^2 \pm 3 \Rightarrow x",
    ],
)
def test_every_letter_and_digit_reaches_the_pdf(tex):
    def symbols(text):
        return sorted(char for char in unicodedata.normalize("NFKD", text) if char.isalnum() and char != "ˆ")

    printed = pdf_text(render(Document(f"$$\n{tex}\n$$"), "pdf", "f", Wording())["f.pdf"])
    assert symbols(printed.replace("Page 1 of 1", "")) == symbols(
        re.sub(r"<.*?>|&\w+;", "", mathml(tex, True))
    )


@pytest.mark.parametrize("tex", [r"\cancel{x}", r"\binom{1}{2}", r"{\color{red} x}", r"\breve{x}"])
def test_what_has_no_layout_is_refused(tex):
    with pytest.raises(InputError, match="has no layout for"):
        typst_maths(tex, True)


@pytest.mark.parametrize("format", ["tex", "pdf", "html"])
@pytest.mark.parametrize("tex", [r"\lamda", r"\input{x}", r"\frac{1"])
def test_a_slip_in_a_formula_is_named(format, tex):
    with pytest.raises(InputError, match=re.escape(tex)):
        render(Document(f"Take ${tex}$."), format, "f", Wording())


@pytest.mark.parametrize("tex", [r"a<b\text{ \& }c>-1.5", r"\begin{bmatrix}1&\\\sqrt2&\quad x\end{bmatrix}"])
def test_mathml_is_written_as_elementtree_writes_it(tex):
    tree = mathml_tree(tex, True)
    assert serialized(tree) == tostring(tree, "unicode", short_empty_elements=False)
