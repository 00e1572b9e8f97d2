import json
from fractions import Fraction

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from pcagen.checker.exercise_file.reader import read_bytes, read_file, read_text
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Exercise, ExerciseFile, Problem
from pcagen.checker.questions.report import grade
from pcagen.checker.support import limits
from pcagen.checker.support.errors import InputError

CLEAN = """\
student: s042
exercises:
  - id: 1
    problem:
      text: |
        A note with a line such as
        mean: not a step
      data: [[1, 2], [2, 4], [3, 6], [4, 8]]
      divisor: n-1
    answer:
      mean: [2.5, 5]
      centered: [[-1.5, -3], [-0.5, -1], [0.5, 1], [1.5, 3]]
      eigenvalues: 25/3, 0
      pc1: "[1, 2]/√5"
      evr:
  - id: 2
    problem:
      eigenvalues: [3, 1]
      threshold: 0.75
    answer:
      k: 2
"""
VERDICTS = [["correct"] * 4 + ["missing"], ["wrong"]]
LOADED = yaml.safe_load(CLEAN)

SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace("      mean: [", "\tmean: [").replace("      k:", "\t\t\tk:\t"),
    "only tabs": CLEAN.replace("  ", "\t"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "curly quotes": CLEAN.replace('"[', "“[").replace('5"', "5”").replace("s042", "“s042”"),
    "case and spelling": CLEAN.replace("centered", "Centred")
    .replace("answer", "ANSWER")
    .replace("n-1", "N − 1"),
    "ragged indents": CLEAN.replace("      pc1", "         pc1").replace(
        "      eigenvalues: 25", "eigenvalues: 25"
    ),
    "no space after colons": CLEAN.replace(": ", ":").replace("mean:not", "mean: not"),
    "comments": CLEAN.replace("5]\n", "5]  # sure\n# aside: [\n"),
    "markers": f"---\n{CLEAN}...\n",
    "block lists": yaml.safe_dump(LOADED),
    "inline mappings": yaml.safe_dump(LOADED, default_flow_style=None, width=40),
    "all inline": yaml.safe_dump(LOADED, default_flow_style=True, width=40),
    "json": json.dumps(LOADED),
    "indented json": json.dumps(LOADED, indent=2),
}


@pytest.mark.parametrize("untidy", [False, True])
@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_gives_the_clean_result(saved, untidy):
    file = read_bytes(saved if isinstance(saved, bytes) else saved.encode(), "answer.yaml", untidy=untidy)
    assert not file.passed_over
    assert file.student == "s042"
    assert [
        [one.status for one in grade(exercise).answer.values()] for exercise in file.exercises
    ] == VERDICTS
    assert "mean: not a step" in file.exercises[0].problem.text


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (CLEAN.replace("eigenvalues: 25", "eigenvaleus: 25"), 13, "Did you mean 'eigenvalues'?"),
        (CLEAN.replace("divisor", "divsor"), 9, "Did you mean 'divisor'?"),
        (CLEAN.replace("answer:\n      k", "anwser:\n      k"), 20, "Did you mean 'answer'?"),
        (CLEAN.replace("evr:", "Mean:"), 15, "twice, here and on line 11"),
        (CLEAN.replace("evr:", "mean:"), 15, "twice, here and on line 11"),
        (CLEAN.replace("[3, 6]", "[3]"), 8, "Row 3 has 1 entry, but row 1 has 2"),
        (CLEAN.replace("[3, 6]", "[3, abc]"), 8, "'abc' is not a number"),
        (CLEAN.replace("n-1", "n-2"), 9, "n-1, n or 1"),
        (CLEAN.replace("id: 2", "id: 1"), 16, "Two exercises"),
        (CLEAN.replace("divisor: n-1", "covariance: [[1, 0], [0, 1]]"), 9, "both"),
        (CLEAN.replace("s042", '"s042'), 1, "not closed"),
        (CLEAN.replace("s042", "\x1b[2J"), 1, "control character"),
        (CLEAN.replace("[2.5, 5]", "&a [2.5, 5]"), 11, "& or *"),
        ("a: &a [1]\nb: [*a, *a]", 1, "& or *"),
        ("title: " + "[" * 100_000, 1, "nest"),
        ("format: 3\nnew: key", 1, "Upgrade pcagen"),
        ("answer:\n  pc1: [1, 2]", 1, "no problem"),
        ("problem:\ndata: [[1, 2], [3, 4]]", 2, "Indent it under 'problem:'"),
        ("problem:\n  data: [[1e99, 2], [3, 4]]", 2, "Change its units"),
        ("problem:\n  data: " + str([[1, 2]] * (limits.ROWS + 1)), 2, "limit is 10,000"),
        ("problem:\n  data: " + str([[1] * (limits.FEATURES + 1)] * 2), 2, "limit is 50"),
        ("problem:\n  data: " + str([[1, 2]] * 100_000), 2, "100,000 numbers"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_bad_input_names_the_line_and_the_cause(text, line, words):
    with pytest.raises(InputError) as caught:
        read_text(text, "answer.yaml")
    assert str(caught.value).startswith(f"answer.yaml, line {line}: ")
    assert words in str(caught.value)
    assert caught.value.remedy


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "a PDF"),
        ("name: Søn".encode("cp1252"), "UTF-8"),
        (b"#" * 2_000_001, "2 MB"),
    ],
    ids=["empty", "pdf", "cp1252", "large"],
)
def test_a_file_of_the_wrong_kind_is_named(tmp_path, data, words):
    (tmp_path / "a.yaml").write_bytes(data)
    with pytest.raises(InputError, match=words):
        read_file(tmp_path / "a.yaml")


TEXT = st.text(st.characters(exclude_categories=("Cs",)), min_size=1).filter(
    lambda text: text == text.strip()
)
NUMBER = st.fractions(-1000, 1000, max_denominator=20)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(TEXT, st.lists(st.tuples(NUMBER, NUMBER), min_size=1, max_size=4))
def test_what_is_written_is_plain_yaml_and_reads_back_whole(text, data):
    problem = Problem(tuple(data), divisor="n", text=text, features=(text, "null"), point=data[0], keep=2)
    exercise = Exercise(
        problem, text, "A", text, text, {"pc1": Fraction(3, 2)}, answer={"pc1": "[1, 2]/sqrt(5)"}
    )
    file = ExerciseFile((exercise,), text, text, {text[:99]: text, "mean": "~"}, {"seed": "007"})
    written = write_text(file)
    assert read_text(written, "key.yaml") == read_text(written, "key.yaml", untidy=True) == file
    assert str(yaml.safe_load(written)["name"]) == text


@pytest.mark.parametrize(
    "text",
    ["1,\u00a02", "1\u2009000\u200b", "\U000e0001", "1\text", "1\f2\r3\b", r"2\times\frac{1}{2}", '"a"\n\\'],
)
def test_an_answer_with_odd_characters_is_read_back_as_it_was(text):
    written = write_text(ExerciseFile((Exercise(None, answer={"mean": text}),)))
    assert yaml.safe_load(written)["exercises"][0]["answer"] == {"mean": text}
    assert read_text(written, "a.yaml").exercises[0].answer == {"mean": text}
