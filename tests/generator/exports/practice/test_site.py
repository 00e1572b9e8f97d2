"""The command, and what the page is made of. No browser is needed."""

import base64
import gzip
import hashlib
import json
import re
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from zipfile import ZipFile

import pytest
from browsing import KNOWN, runtime_file, tool
from click.testing import CliRunner

from pcagen.checker import browser
from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.replays import replays
from pcagen.checker.questions import question_named
from pcagen.generator.cli import main
from pcagen.generator.exports.browser.runtime import PACKAGES, RELEASE, SHA256, VERSION
from pcagen.generator.exports.practice.advice import known_mistakes, on_choice
from pcagen.generator.exports.practice.problem import has_one_try, problem_html
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.selection import Selection
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def practice(options):
    return CliRunner().invoke(main, ["practice", *options.split()])


def data_of(folder, name="data"):
    page = Path(folder, "index.html").read_text(encoding="utf-8")
    return json.loads(re.search(rf'id="{name}">(.*?)</script>', page)[1])


def test_it_writes_one_file_and_says_what_to_do():
    result = practice("--cells A,H --bank tie --variants 3 --seed 5")
    assert result.exit_code == 0
    assert re.fullmatch(r"Seed: 5\nWrote practice.index.html: 3 problems.*\nNext: .*\n", result.stdout)
    assert [path.name for path in Path("practice").iterdir()] == ["index.html"]
    assert [len({one["name"] for one in slot}) for slot in data_of("practice")["slots"]] == [3, 3, 1]
    practice("--cells A,H --bank tie --variants 3 --seed 5")
    assert Path("practice-2/index.html").read_bytes() == Path("practice/index.html").read_bytes()


def test_it_overwrites_only_with_force():
    Path("index.html").write_text("mine")
    assert practice("--cells A --variants 1 --out .").exit_code == 2
    assert Path("index.html").read_text() == "mine"
    assert practice("--cells A --variants 1 --out . --force").exit_code == 0
    assert len(data_of(".")["slots"]) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--cells A --runtime .", "has no pyodide.mjs"),
        ("--cells A --runtime nowhere", "does not exist"),
        ("--cells A,C --variants 5000", "at most"),
        ("--cells A --variants 0", "range"),
        ("--bank broken-122", "is broken"),
    ],
)
def test_a_refusal_leaves_nothing(options, message):
    result = practice(options)
    assert (result.exit_code, list(Path().iterdir())) == (2, [])
    assert message in result.stderr


def test_another_release_of_pyodide_is_refused():
    for name in RELEASE.values():
        Path(name).write_text('var version="0.29.0"')
    assert "another version" in practice("--cells A --runtime .").stderr


def test_the_cdn_addresses_agree_with_the_release():
    folder = tool("pyodide")
    assert json.loads((folder / "package.json").read_bytes())["version"] == VERSION
    numpy = json.loads((folder / RELEASE["lock"]).read_bytes())["packages"]["numpy"]
    assert (numpy["file_name"], numpy["depends"]) == (RELEASE["numpy"], [])
    found = {role: hashlib.sha256(runtime_file(role).read_bytes()).hexdigest() for role in RELEASE}
    assert found | {"numpy": numpy["sha256"]} == SHA256
    # Pyodide's loader names the folder that its packages are published in.
    pattern = re.escape(PACKAGES).replace(re.escape(VERSION), r"\$\{\w+\}")
    assert re.search(pattern, (folder / RELEASE["loader"]).read_text(encoding="utf-8"))


def test_the_words_can_be_replaced():
    Path("own/practice").mkdir(parents=True)
    Path("own/practice/words.yaml").write_text("check: Pruefen\nstatuses: {wrong: Falsch.}")
    assert practice("--cells H --variants 1 --templates own").exit_code == 0
    data = data_of("practice")
    assert (data["words"]["statuses"]["wrong"], data["words"]["statuses"]["correct"]) == (
        "Falsch.",
        "Correct.",
    )
    assert b">Pruefen<" in gzip.decompress(base64.b64decode(data["slots"][0][0]["body"]))


def test_data_in_small_units_ask_for_as_many_decimals_as_on_a_sheet():
    Path("small.yaml").write_text("problem: {data: [[0.001, 0.002], [0.003, 0.001], [0.005, 0.006]]}")
    asked = []
    for options, folder in (("--cells A", "usual"), ("--cells A --from small.yaml", "small")):
        practice(f"{options} --seed 1 --variants 1 --out {folder}")
        CliRunner().invoke(main, f"sheet {options} --seed 1 --format md --out {folder}-sheet")
        sheet = Path(f"{folder}-sheet/student/sheet.md").read_text("utf-8")
        asked.append(int(re.search(r"at least (\d+) decimal", sheet)[1]))
        assert f"at least {asked[-1]} places" in Path(folder, "index.html").read_text("utf-8")
    assert asked[0] == 3 and asked[1] >= 8


def test_no_word_is_shadowed_by_a_method():
    """In a template, words.clear would be dict.clear."""
    assert not set(Wording().table("practice/words.yaml")) & set(dir(dict))


def test_the_packed_checker_needs_only_numpy():
    practice("--cells A --variants 1")
    Path("checker.zip").write_bytes(base64.b64decode(data_of("practice", "checker-bridge")["source"]))
    ZipFile("checker.zip").extractall("alone")
    Path("alone/pcagen/__init__.py").touch()
    script = """import sys
sys.modules.update(yaml=None, click=None, sympy=None, jinja2=None)
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in repr(finder)]
from pcagen.checker import browser
assert "alone" in browser.__file__
browser.start()
print(browser.check(input()))"""
    request = json.dumps({"exercise": browser.packed(KNOWN), "answer": {"pc1": "1, -2"}})
    result = subprocess.run(
        [sys.executable, "-c", script], cwd="alone", input=request, capture_output=True, text=True, check=True
    )
    assert json.loads(result.stdout)["pc1"]["mistake"] == "wrong-component"


@pytest.mark.parametrize("options", [{}, {"level": "hard", "unit": True}, {"level": "easy", "divisor": "n"}])
def test_every_kind_of_problem_reaches_the_checker_unchanged(options):
    for (exercise,) in Selection(Recipe(cells=tuple(CELLS), seed=3, **options)).variants(1):
        request = {"exercise": browser.packed(exercise), "answer": keyed(exercise).answer}
        verdicts = json.loads(browser.check(json.dumps(request)))
        assert {step: one["earned"] for step, one in verdicts.items()} == exercise.marks
        assert browser.unpacked(**request) == replace(keyed(exercise), cell="", title="")


def test_a_field_does_not_betray_its_answer():
    (slot,) = Selection(Recipe(cells=("L",), seed=1)).variants(8)
    forms = {re.search(r'(?s)id="correction".*?</form>', problem_html(one, Wording()))[0] for one in slot}
    assert len({keyed(one).answer["first_error"] for one in slot}) > 1
    assert len(forms) == 1


def test_a_long_table_gets_one_field():
    rows = tuple((Fraction(row), Fraction(row * row % 7)) for row in range(30))
    exercise = replace(KNOWN, problem=replace(KNOWN.problem, data=rows), marks={"centered": Fraction(1)})
    assert problem_html(exercise, Wording()).count("<textarea") == 1


def test_the_summary_does_not_pass_a_statement_off_as_true():
    ((exercise,),) = Selection(Recipe(cells=("Q",), seed=1)).variants(1)
    asked = [on_choice(exercise, step, Wording())["question"] for step in exercise.parts]
    assert [one.startswith("(true / false) ") for one in asked] == [True, True, True, False]


def test_only_what_can_be_found_by_trying_has_one_try():
    steps = ("forecast", "unique", "meaning", "verdict", "first_error", "k", "pc1", "trace", "correction")
    assert [step for step in steps if not has_one_try(step)] == ["pc1", "trace", "correction"]


def test_export_writes_the_same_page_as_a_package():
    result = CliRunner().invoke(
        main, ["export", "scorm", "--cells=H", "--variants=2", "--seed=5", "--out=p.zip"]
    )
    assert result.exit_code == 0
    with ZipFile("p.zip") as archive:
        assert archive.namelist() == ["imsmanifest.xml", "index.html"]
        archive.extractall("package")
    practice("--cells H --variants 2 --seed 5")
    assert data_of("package") == data_of("practice") | {"scorm": True}


def test_a_parts_possible_mistakes_are_those_that_lead_to_a_wrong_value():
    for (exercise,) in Selection(Recipe(cells=("A", "C", "D"), seed=1)).variants(1):
        possible = json.loads(browser.possible_mistakes(json.dumps({"exercise": browser.packed(exercise)})))
        for name in exercise.parts:
            step = question_named(name).step
            wrong = replays(Analysis(exercise.givens), step) if step else []
            assert possible[name] == sorted({mistake for mistake, _ in wrong})
            assert set(possible[name]) <= set(known_mistakes(exercise, name))
    assert "wrong-divisor" in known_mistakes(KNOWN, "covariance")
    assert "wrong-divisor" not in known_mistakes(KNOWN, "forecast")
