"""The templates of a solution hold logic and maths, and their tables hold every word."""

import re
from functools import cache

import jinja2
import pytest
from jinja2 import nodes
from own_problems import own_problem
from printing import save
from wording_keys import entries

from pcagen.checker.questions.find_error import WORKABLE
from pcagen.checker.steps import STEPS, step_named
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets import documents
from pcagen.templates.environment import Wording
from pcagen.templates.escaping import Tex
from pcagen.templates.tables import BUILT_IN

WORDING = Wording()
PARSER = jinja2.Environment("<%", "%>", "<<", ">>", "<#", "#>")
TEMPLATES = sorted(path.relative_to(BUILT_IN).as_posix() for path in BUILT_IN.glob("solution/**/*.j2"))
TABLES = sorted(
    path.relative_to(BUILT_IN).with_suffix("").as_posix() for path in BUILT_IN.glob("solution/**/*.yaml")
) + sorted(
    f"{folder}/{path.stem}.solution"
    for folder in ("steps", "choices")
    for path in (BUILT_IN / folder).glob("*.yaml")
)
PLACEHOLDER = re.compile(r"\{(\w+)\}")
NOT_WORDS = re.compile(r"\\operatorname\{tr\}|\\[a-z]+|_i\b|::: step|::: illustrated")
NEVER_PLANTED = {one.name for step in STEPS.values() for one in step.mistakes} - {
    one.name for name in WORKABLE for one in step_named(name).mistakes
}


@cache
def parsed(template):
    return PARSER.parse((BUILT_IN / template).read_text("utf-8"))


def speakers(tree):
    """The names that a template gives to `say_from` or `explain_from`, each with its table."""
    return {
        line.target.name: line.node.args[0].value
        for line in tree.find_all(nodes.Assign)
        if isinstance(line.node, nodes.Call) and getattr(line.node.node, "name", "").endswith("_from")
    }


def keys_of(expression):
    if isinstance(expression, nodes.CondExpr):
        return keys_of(expression.expr1) + keys_of(expression.expr2)
    if isinstance(expression, nodes.Concat):
        group, variable = expression.nodes
        assert variable.name == "mistake"
        return [
            group.value + mistake for mistake in WORDING.table("checker/mistakes.yaml").keys() - NEVER_PLANTED
        ]
    return [expression.value]


def calls(template):
    """For each sentence that a template says, the keys that it may have and the values that it is given."""
    tables = speakers(parsed(template))
    for call in parsed(template).find_all(nodes.Call):
        if table := tables.get(getattr(call.node, "name", "")):
            yield [f"{table}.{key}" for key in keys_of(call.args[0])], {value.key for value in call.kwargs}


def forms(key):
    entry = WORDING.phrases.entry(key)
    return [entry] if isinstance(entry, str) else [entry["one"], entry["other"]]


def printable(node):
    """The text that may reach the page, which leaves out conditions, keys and the names of files."""
    if isinstance(node, nodes.TemplateData | nodes.Const):
        yield str(node.as_const(nodes.EvalContext(PARSER)))
    elif isinstance(node, nodes.Call):
        for value in (*node.args[1:], *node.kwargs):
            yield from printable(value)
    elif isinstance(node, nodes.Filter) and node.name in ("map", "listed"):
        yield from printable(node.node)
    elif not isinstance(node, nodes.Compare | nodes.Include):
        for child in node.iter_child_nodes():
            yield from printable(child)


def words_in(tree):
    return [word for text in printable(tree) for word in re.findall(r"[^\W\d_]+", NOT_WORDS.sub("", text))]


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_holds_no_words(template):
    assert words_in(parsed(template)) == []


@pytest.mark.parametrize(
    "source", ["So $x$.", '<< "So" if a == "b" else "" >>', '<< say("a", b="So") >>', '<< a|join(" So ") >>']
)
def test_a_word_is_found_wherever_it_stands(source):
    assert "So" in words_in(PARSER.parse(source))


@pytest.mark.parametrize("template", TEMPLATES)
def test_each_sentence_exists_and_is_given_just_its_placeholders(template):
    symbols = {f"sym_{name}" for name in WORDING.symbols}
    said = list(calls(template))
    assert said
    for keys, given in said:
        wanted = {name for key in keys for form in forms(key) for name in PLACEHOLDER.findall(form)}
        wanted |= {"count" for key in keys if len(forms(key)) > 1}
        assert wanted - symbols == given, keys


def test_every_entry_is_used():
    used = {key for template in TEMPLATES for keys, _ in calls(template) for key in keys}
    assert {key for table in TABLES for key in entries(table)} == used


def test_no_placeholder_is_left_in_a_solution():
    keys = (key for table in (*TABLES, "lists") for key in entries(table))
    names = {name for key in keys for form in forms(key) for name in PLACEHOLDER.findall(form)}
    exercises = (*draw(Recipe(cells=tuple(CELLS), count=1, seed=1)), *map(own_problem, range(30)))
    for exercise in exercises:
        assert not names & set(PLACEHOLDER.findall(documents.worked_solution(exercise, WORDING)))


@pytest.mark.parametrize(
    ("items", "expected"),
    [([], ""), (["a*"], r"a\*"), (["{item}", Tex("{item}"), 3], r"\{item\} or {item} or 3")],
)
def test_a_list_is_escaped_once(items, expected):
    assert WORDING.listed(items, "or") == expected


def test_a_table_alone_rewords_a_solution(tmp_path):
    save(
        {"lists.yaml": b'comma: "{items}; {item}"', "solution/worked.yaml": b"answer: Also {equations}!"},
        tmp_path,
    )
    (exercise,) = draw(Recipe(cells=("A",), count=1, seed=1))
    solution = documents.worked_solution(exercise, Wording(tmp_path))
    assert re.search(r"Also \$\\lambda_\{1\} = [^$]+\$; \$\\lambda_\{2\} = [^$]+\$!", solution)
