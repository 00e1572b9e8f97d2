"""What a teacher's own Markdown may hold: whatever every format can set, and nothing that one would run."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt

from pcagen.checker.support.errors import InputError, quoted
from pcagen.generator.formats.tree import Node, parse
from pcagen.generator.formats.typst_maths import typst_maths

_LONGEST = 10_000
_END = Node("paragraph", (Node("text", text="end"),))
_GREEK = """alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi
    rho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"""
_STYLES = """mathbf mathrm mathit mathsf mathtt mathcal mathbb mathfrak boldsymbol text textbf textit
    operatorname displaystyle textstyle bar hat tilde dot ddot vec overline underline overbrace underbrace
    overset underset boxed phantom frac tfrac dfrac sqrt left right big Big bigl bigr Bigl Bigr quad qquad"""
_SIGNS = """le leq ge geq ne neq approx sim simeq equiv propto ll gg succeq preceq succ prec in notin subset
    subseteq cup cap setminus emptyset forall exists neg land lor to mapsto rightarrow leftarrow Rightarrow
    Leftarrow Leftrightarrow implies iff pm mp times div cdot circ ast star otimes oplus odot perp parallel
    mid top intercal dagger prime infty partial nabla ell angle dots ldots cdots vdots ddots colon langle
    rangle lvert rvert lVert rVert vert Vert lfloor rfloor lceil rceil sum prod int lim min max sup inf arg
    det dim ker exp log ln sin cos tan arcsin arccos arctan Pr hline"""
# pdflatex runs whatever it is given, so only these reach it.
COMMANDS = frozenset(f"{_GREEK} {_STYLES} {_SIGNS}".split())
LAYOUTS = ("matrix", "pmatrix", "bmatrix", "vmatrix", "aligned", "cases", "array")
# Code, an escaped dollar or backslash, and formulas.
_NOT_WORDS = r"(?s)(`+|~~~).*?\1|\\[$\\]|(\$\$?)(?:\\.|[^\\])+?\2"
_REFUSED = {
    "heading": ("a heading", "Make the line **bold** instead."),
    "figure": ("a picture", "Leave it out, or hand it out separately."),
}


@lru_cache(maxsize=256)
def check(markdown: str) -> None:
    if len(markdown) > _LONGEST:
        raise InputError(f"The text has more than {_LONGEST:,} characters.", "Split it into parts.")
    if found := re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]|\t(?=[a-z])", markdown):
        cause = f"The text has the control character {quoted(ascii(found[0])[1:-1])}."
        raise InputError(cause, r"In double quotes YAML swallows the \f of \frac. Use single quotes.")
    _refuse_swallowed(markdown)
    if ":::" in markdown:
        raise InputError("The text has ':::', which only templates may use.", "Leave it out.")
    *nodes, last = parse(f"{markdown}\n\nend")
    if last != _END:
        raise InputError("A block of code or maths in the text is not closed.", "Close it.")
    for node in (inner for top in nodes for inner in top.walk()):
        _check_node(node)
    _refuse_html(re.sub(r"(?s)\$\$.*?\$\$|\$.*?\$", "", markdown))
    _refuse_bare_latex(re.sub(_NOT_WORDS, "", markdown))


def is_one_paragraph(markdown: str) -> bool:
    return [node.kind for node in parse(markdown)] == ["paragraph"]


def starts_with_paragraph(markdown: str) -> bool:
    return parse(markdown)[0].kind == "paragraph"


def _check_node(node: Node) -> None:
    if node.kind in _REFUSED:
        what, remedy = _REFUSED[node.kind]
        raise InputError(f"The text has {what}, which a part cannot hold.", remedy)
    if node.kind == "link" and not re.match("https?://|mailto:", node.text):
        raise InputError(f"The link {quoted(node.text)} is no web address.", "Start it with https://.")
    if node.kind in ("maths", "display"):
        _check_formula(node.text, node.kind == "display")


def _refuse_swallowed(markdown: str) -> None:
    """A formula between $$ may really start a line with these letters."""
    for formula in (found[0] for found in re.finditer(_NOT_WORDS, markdown) if found[2] == "$"):
        if rest := re.search(r"\n(u|e|eq|eg|otin|abla)(?![A-Za-z])", formula):
            raise InputError(rf"In double quotes YAML makes a new line of \n{rest[1]}.", "Use single quotes.")


def _refuse_bare_latex(words: str) -> None:
    """It would be printed as it is typed, or without its backslashes."""
    if "$" in words:
        raise InputError("A formula is not closed.", r"Write $x$ for maths, and \$ for a dollar.")
    if found := re.search(r"\\\(.*?\\\)|\\[A-Za-z]{2,}", words):
        remedy = "Put maths between $ signs, and use Markdown such as *emphasis* for the words."
        raise InputError(f"The text has the LaTeX {quoted(found[0])} outside a formula.", remedy)


def _refuse_html(markdown: str) -> None:
    for block in MarkdownIt("commonmark").parse(markdown):
        for token in (block, *(block.children or ())):
            if token.type.startswith("html"):
                cause = f"The text has the HTML {quoted(token.content)}, which is not printed."
                raise InputError(cause, r"Use Markdown, put maths between $ signs, or write \< for the sign.")


def _check_formula(tex: str, display: bool) -> None:
    def refusal(reason: str, remedy: str) -> InputError:
        return InputError(f"The formula {quoted(tex, 60)} cannot be printed: {reason}.", remedy)

    for layout, command, sign in re.findall(r"\\(?:begin|end)\{(\w*\*?)\}|\\([A-Za-z]+)|\\(.)", tex):
        if (layout or command or sign) not in (
            LAYOUTS if layout else COMMANDS if command else r"\{}|,;:! %&#_$"
        ):
            name = quoted(layout or f"\\{command or sign}")
            raise refusal(f"{name} is not among the commands that every format has", "Write it another way.")
    if found := re.search(r"[%#]|\^\^", re.sub(r"\\.", "  ", tex)):
        raise refusal(f"LaTeX would act on {quoted(found[0])}", r"Write \% and \# for those signs.")
    if found := re.search(r"[^\0-~]", re.sub(r"\\text\{[^{}\\]*\}", "", tex)):
        raise refusal(f"LaTeX has no {quoted(found[0])} in maths", r"Write its command, such as \lambda.")
    if found := re.search(r"\\text\w*\{[^{}]*?(?<!\\)([_^&])", tex):
        raise refusal(f"LaTeX has no {quoted(found[1])} within text", "Close the text before it.")
    try:
        typst_maths(tex, display)
    except InputError as error:
        raise InputError(error.cause, "Correct it, or write it another way.") from None
