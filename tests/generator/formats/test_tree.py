"""A text is parsed with gaps for its formulas, and its containers are found apart from its blocks."""

import pytest

from pcagen.generator.formats.tree import Node, parse


def leaves(markdown):
    return [(node.kind, node.text) for node in Node("", parse(markdown)).walk() if not node.children]


def test_versions_of_a_text_keep_their_own_formulas():
    for a, b in ("12", "34", "21"):
        text = f"**So** ${a}$:\n\n$$\nx\n- {b}\n$$\n\n| $p$ |\n|-|\n| ${b}$ |"
        formulas = [text for kind, text in leaves(text) if kind != "text"]
        assert formulas == [a, f"x\n- {b}", "p", b]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("`$a$` $b$", [("code", "$a$"), ("text", " "), ("maths", "b")]),
        ("```\n$a$\n```\n$b$", [("code_block", "$a$\n"), ("maths", "b")]),
        ("![$a$](f.svg)\n\n$b$", [("figure", "f.svg"), ("maths", "b")]),
        (r"\$a\$ $b$", [("text", "$a$ "), ("maths", "b")]),
        ("$|a|$ or $b$", [("maths", "|a|"), ("text", " or "), ("maths", "b")]),
        ("$$a$$ or $b$", [("display", "a"), ("text", " or "), ("maths", "b")]),
        ("\ue000$b$", [("text", "\ue000"), ("maths", "b")]),
    ],
)
def test_only_formulas_are_taken_out(markdown, expected):
    assert leaves(markdown) == expected


def test_containers_nest_and_end_with_the_text():
    problem, step = parse(":::: problem 2\r\n::: part 2 3\r\nAsk.\r\n:::\r\n::::\r\n::: step Last\r\nSay.")
    assert [(part.kind, part.number) for part in problem.children] == [("part", 3)]
    assert [node.kind for node in step.children] == ["title", "paragraph"]


def test_colons_in_code_open_no_container():
    code, step = parse("~~~\n::: step In code\n~~~\n::: step Real\nSay.\n:::")
    assert (code.text, step.kind) == ("::: step In code\n", "step")
