"""A teacher's own Markdown is either set by every format, or refused."""

import shutil
import subprocess

import pytest

from pcagen.checker.support.errors import InputError
from pcagen.generator.formats import own_text, render
from pcagen.generator.formats.document import Document
from pcagen.templates.environment import Wording

USES = {
    **dict.fromkeys(("left", "right"), r"\left( x \right)"),
    **{size: rf"\{size}( x" for size in ("big", "Big", "bigl", "bigr", "Bigl", "Bigr")},
    "hline": r"\begin{array}{c} 1 \\ \hline 2 \end{array}",
}


def every_command():
    formulas = [USES.get(name, rf"\{name}{{x}}{{y}}") for name in sorted(own_text.COMMANDS)]
    formulas += [
        rf"\begin{{{name}}}{'{cc}' * (name == 'array')} 1 & 2 \\ 3 & 4 \end{{{name}}}"
        for name in own_text.LAYOUTS
    ]
    formulas.append(r"\{ a \} \| b \, c \; d \: e \! f \ g \% \& \# \_ \text{für alle}")
    return " ".join(f"${formula}$" for formula in formulas)


def test_every_allowed_command_is_set_as_pdf():
    own_text.check(every_command())
    assert render(Document(every_command()), "pdf", "f", Wording())["f.pdf"].startswith(b"%PDF")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_every_allowed_command_is_known_to_pdflatex(tmp_path):
    (tmp_path / "f.tex").write_bytes(render(Document(every_command()), "tex", "f", Wording())["f.tex"])
    run = subprocess.run(["pdflatex", "-halt-on-error", "f.tex"], cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stdout[-600:]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (r"$\input{key}$", r"'\\input' is not among"),
        (r"$\begin{tabular}{c} 1 \end{tabular}$", "'tabular' is not among"),
        (r"$\text{^^5cinput}$", "would act on"),
        ("$50%$", "would act on '%'"),
        ("$λ_1$", "no 'λ' in maths"),
        (r"$\text{a_b}$", "within text"),
        (r"$\frac{1}$", "cannot be printed"),
        ("$\frac12$", "single quotes"),
        ("<b>Why?</b>", "HTML"),
        ("# Why?", "heading"),
        ("![](key.png)", "picture"),
        ("[](box)", "no web address"),
        ("Why?\n\n:::::", "only templates"),
        ("```\nopen", "not closed"),
        ("Is $C symmetric?", "formula is not closed"),
        (r"Is \(C\) symmetric?", "outside a formula"),
        (r"Is $C$ \emph{always} symmetric?", "emph' outside a formula"),
        ("Why is $\nu \ne 0$?", r"new line of \\nu"),
    ],
)
def test_what_a_format_cannot_set_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        own_text.check(text)


def test_signs_that_only_look_like_html_or_a_template_pass():
    own_text.check("Is $a<b$ and $c>d$? Is 1 < 2, `<b>` or << 1 + 1 >>?\n\n| a |\n|--|\n| $x$ |")
    own_text.check(r"It costs \$5, or $\$6$. Run `pca$sdev` in `C:\data` \[1\]." + "\n\n$$\nu = 1\n$$")
