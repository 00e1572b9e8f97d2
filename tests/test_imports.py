"""The imports show the design. Those inside functions and under TYPE_CHECKING count too."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FILES = {
    ".".join(("pcagen", *path.relative_to(ROOT).with_suffix("").parts)).removesuffix(".__init__"): path
    for folder in ("checker", "generator", "templates", "problem_bank")
    for path in (ROOT / folder).rglob("*.py")
}
# Each may import only those before it.
LAYERS = ("support", "notation", "comparing", "steps", "grading", "questions", "exercise_file", "classroom")


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in FILES else node.module for name in names)


IMPORTS = {module: set(imports_of(path)) for module, path in FILES.items()}


def test_no_modules_import_each_other_in_a_circle():
    assert FILES.keys() <= set(TopologicalSorter(IMPORTS).static_order())


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("checker", ("pcagen.generator", "pcagen.problem_bank", "sympy")),
        ("templates", ("pcagen.generator", "pcagen.checker", "sympy", "numpy")),
        ("problem_bank", ("pcagen",)),
        *(
            (f"checker.{layer}", tuple(f"pcagen.checker.{later}" for later in LAYERS[at + 1 :]))
            for at, layer in enumerate(LAYERS[:-1])
        ),
    ],
)
def test_imports_run_one_way(package, forbidden):
    inside = {module: names for module, names in IMPORTS.items() if module.startswith(f"pcagen.{package}")}
    assert inside
    assert [
        (module, name) for module in inside for name in inside[module] if name.startswith(forbidden)
    ] == []


@pytest.mark.parametrize("package", ["checker", "generator"])
def test_few_modules_lie_loose(package):
    assert len(list((ROOT / package).glob("*.py"))) <= 8
