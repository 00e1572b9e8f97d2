"""Answer files inside messages, or with their layout spoilt."""

import json
import random
import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from pcagen.checker.exercise_file.reader import read_file, read_text
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError

ONE = """\
problem:
  data: [[7, 9], [4, 2], [4, 4], [6, 5], [4, 5]]
  divisor: n
answer:
  mean: 5, 5
  eigenvalues: 6.4, 0.4
  pc1: (1, 2)
"""
SHEET = """\
# Type each answer after its colon, save this file, and run: pcacheck answer.yaml
format: 1
student: s042
name: "Student One"
exercises:
  - id: 1
    problem:
      text: "Five plants were measured indoors: each one by its height, and by the width of its crown."
      features: [height, width]
      data: [[7, 9], [4, 2], [4, 4], [6, 5], [4, 5]]
      divisor: n-1
    marks: {forecast: 1, mean: 1, covariance: 2, eigenvalues: 2, pc1: 2, unique: 1, scores: 2, evr: 1}
    answer:
      # (a) one of: rising, falling, flat
      forecast: rising
      mean: 5, 5
      covariance:
        2 3
        3 6.5
      eigenvalues: 8, 0.5
      # (e) 2 numbers, like [17/83, -1.234], or with one divisor: [17, -56]/sqrt(19)
      pc1: (1, 2)
      unique:
      # (h) 5 numbers, one for each sample, like [17/83, -1.234, sqrt(19), ...], or with one divisor: [17]
      scores:
      evr: 16/17

  - id: 2
    problem:
      data: [[10, 6], [5, 2], [1, 1], [12, 8], [7, 3]]
      working:
        mean: [8.75, 5]
        eigenvalues: [31.558, 0.52]
      divisor: n
    marks: {first_error: 2, correction: 3}
    answer:
      first_error: mean
      correction: [7, 4]
"""


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


def wrapped(line):
    return "\n".join(textwrap.wrap(line, 72, break_on_hyphens=False))


LAYOUTS = {
    "as it is": lambda text: text,
    "no indentation": each_line(str.strip),
    "one space": each_line(lambda line: re.sub("^ +", " ", line)),
    "first line lost its indentation": lambda text: textwrap.indent(text, "    ").lstrip(),
    "quoted": each_line(lambda line: f"> {line}"),
    "quoted twice": each_line(lambda line: f">> {line.strip()}"),
    "wrapped by mail": each_line(wrapped),
    "from a PDF": lambda text: each_line(str.strip)(text).replace("answer:", "\fanswer:").replace("fi", "ﬁ"),
    "bullets": lambda text: text.replace("- id", "• id"),
    "full-width": lambda text: text.replace("pc1: (", "ｐｃ１：("),
    "no dashes": lambda text: text.replace("- id", "  id"),
    "bold": lambda text: text.replace("answer:", "**answer:**").replace("pc1: (", "(e) pc1: ("),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
}
ABOVE = [
    "date: 4 March",
    "Date: 2027-03-04\nCourse: STAT 101\nStudent ID: 12345",
    "04/03/2027",
    "Hello, here is my homework.",
    "Dear Dr. Lee:\nHere are my answers:",
    "From: A <a@example.org>\nSubject: [STAT 101] Homework 3",
    "```yaml",
    "老师好！",
]
BELOW = [
    "Thanks!",
    "```",
    "Best regards,\nStudent One\n12345678",
    "--\nStudent One\nTel. 555 0100",
    "Sent from my phone",
    "Page 1 of 2",
    "4.3.2027",
    "date: 4 March",
    "PS: the last one took me 2 hours",
    "谢谢",
    "2",
    "- 2 -",
    "\n+49 170 1234567",
    "10:42",
    "Student ID: 12345",
    "On Monday you wrote:\n> problem:\n> answer:\n> mean: 1, 2",
]


def content(text, **options):
    file = read_text(text, "a.yaml", **options)
    return replace(file, passed_over=()), [text for _, text in file.passed_over]


@pytest.mark.parametrize("clean", [ONE, SHEET], ids=["one", "sheet"])
@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_the_answers_are_read_and_every_other_line_is_named(clean, layout):
    chance = random.Random(14)
    for above, below in zip(ABOVE * 2, BELOW, strict=True):
        if ">" in below and ">" in layout(clean):
            continue
        gap, mode = chance.choice(["", "\n"]), chance.choice(["untidy", "submission"])
        text = f"{above}\n{gap}{layout(clean)}{gap}{below}\n"
        file, passed_over = content(text, **{mode: True})
        expected, _ = content(clean, **{mode: True})
        assert file == expected, text
        assert {*above.splitlines(), *below.splitlines()} - {""} <= set(passed_over), text
    assert content(clean, untidy=True) == content(clean)


@pytest.mark.parametrize(
    ("old", "new", "passed_over"),
    [
        ('"Student One"', '"Student One" (section 2)', ["(section 2)"]),
        ("s042", "s042 (Tuesday group)", ["(Tuesday group)"]),
        ("format: 1", "Title: Homework 3\nID: 12345\nformat: 1", ["Title: Homework 3", "ID: 12345"]),
        ("evr: 16/17", "evr: 16/17\n      PC1: [1,2]", ["PC1: [1,2]"]),
        ("evr: 16/17", "evr:\n      evr: 16/17", ["evr:"]),
        ("evr: 16/17", "evr: 16/17\n      note: I used a calculator", ["note: I used a calculator"]),
        ("unique:\n", "unique:\n      Not sure, sorry\n", ["Not sure, sorry"]),
        ("      pc1:", "name: One\n      pc1:", ["name: One"]),
        ("3 6.5\n", "3 6.5\n        Checked twice!\n", ["Checked twice!"]),
        ("      unique:", "      pc2 (2, -1)\n      unique:", ["pc2 (2, -1)"]),
        ("answer:\n      first", "answer: my best try\n      first", ["my best try"]),
        ("# Type", "[10:42] One: # Type", ["[10:42] One: " + SHEET.splitlines()[0]]),
        ("      pc1:", "Page 1 of 2\n      pc1:", ["Page 1 of 2"]),
        ("correction: [7, 4]\n", "correction: [7, 4]\n\nID: 12345\n", ["ID: 12345"]),
    ],
)
def test_a_remark_or_a_repeat_is_passed_over(old, new, passed_over):
    assert content(SHEET.replace(old, new), untidy=True) == (content(SHEET)[0], passed_over)


@pytest.mark.parametrize(
    "answer",
    [
        "eigenvalues: 6.4\n0.4",
        "eigenvalues: λ1 = 6.4\nλ2 = 0.4",
        "eigenvalues: [6.4,\n\n0.4]",
        "eigenvalues: 6.4\nand 0.4",
        "covariance:\nheight width\nheight 1.6 2.4\nwidth 2.4 5.2",
        "covariance:\n```\n1.6 2.4\n2.4 5.2\n```",
        "covariance: \\begin{pmatrix}\n1.6 & 2.4 \\\\\n2.4 & 5.2\n\\end{pmatrix}",
        "evr:\nImportance of components:\nPC1 PC2\nProportion of Variance 0.9412 0.0588",
        "eigenvalues:\n0 6.4\n1 0.4\nName: variance, dtype: float64",
        "unique:\nyes",
        "pc1:\n1/sqrt(4)\n1",
        "pc1: 0,5\n1",
    ],
)
def test_a_value_keeps_all_its_lines_without_any_indentation(answer):
    text = ONE.partition("answer:")[0] + f"answer:\n{answer}\n\nThanks!"
    file = read_text(text, "a.yaml", untidy=True)
    assert [verdict.status for verdict in grade(file.exercises[0]).answer.values()] == ["correct"]
    assert file.passed_over[-1][1] == "Thanks!"


def test_a_second_thought_is_not_passed_over():
    file = read_text(ONE + "sorry, I mean (2, 1)\n", "a.yaml", untidy=True)
    assert grade(file.exercises[0]).answer["pc1"].status == "unreadable"


@pytest.mark.parametrize("layout", ["as it is", "no indentation"])
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("divisor", "divsor", "Did you mean 'divisor'?"),
        ("  divisor", "divsor", "Did you mean 'divisor'?"),
        ("divisor: n", "scale: yes", "does not belong in the problem"),
        ("[[7, 9], [4, 2], [4, 4], [6, 5], [4, 5]]", "\n7 9\n4 2\nPage one\n4 4", "'data' cannot be read"),
        ("divisor: n", "divisor n", "no colon"),
        ("answer", "anwser", "anwser"),
        ("eigenvalues", "eigenvaleus", "Did you mean 'eigenvalues'?"),
        ("eigenvalues", "lambdas", "lambdas"),
        ("pc1: (1, 2)", "pc1: (1, 2)\n  pc1: (2, 1)", "given twice"),
        (ONE, "Hello,\nName: Student One\nsee the attachment", "holds no exercise"),
    ],
)
def test_what_may_change_a_mark_stays_an_error(layout, old, new, words):
    with pytest.raises(InputError) as caught:
        read_text(LAYOUTS[layout](ONE.replace(old, new)), "a.yaml", untidy=True)
    assert words in str(caught.value)


@pytest.mark.parametrize(("heading", "words"), [("My results:", "My results"), ("", "'pc1' does not belong")])
def test_answers_without_their_heading_are_not_lost_in_a_submission(heading, words):
    with pytest.raises(InputError, match=words):
        read_text(ONE.replace("answer:", heading), "", submission=True)


@pytest.mark.parametrize("text", ["Hello\n" + ONE, ONE + "date: today", LAYOUTS["no indentation"](ONE)])
def test_a_key_or_a_teachers_problem_is_read_strictly(tmp_path, text):
    (tmp_path / "key.yaml").write_text(text)
    with pytest.raises(InputError) as caught:
        read_file(tmp_path / "key.yaml")
    assert not re.search(
        "YAML|mapping|scalar|token|block|stream", f"{caught.value.cause} {caught.value.remedy}"
    )


def test_pcacheck_says_what_it_passed_over(pcacheck):
    Path("a.yaml").write_text(f"Hello \u202e\n{ONE}\nThanks!\n", "utf-8")
    assert "line 1: 'Hello \\u202e'\n  line 10: 'Thanks!'" in pcacheck("a.yaml").stdout
    assert json.loads(pcacheck("a.yaml", "--json").stdout)["passed_over"][1] == {
        "line": 10,
        "text": "Thanks!",
    }
    assert json.loads(pcacheck("a.yaml", "a.yaml", "--json").stdout)["passed_over"][3]["file"] == "a.yaml"


BLANK = re.sub(r"(?m)^( {6}(forecast|mean|eigenvalues|pc1|evr|first_error|correction):).*", r"\1", SHEET)
REPLY = "\nThanks!\n\n-----Original Message-----\nFrom: Teacher\nSent: 1 March 2027 10:00\n\n"


@pytest.mark.parametrize("copies", [(SHEET, BLANK), (BLANK, SHEET), (SHEET, SHEET), (BLANK, SHEET, BLANK)])
@pytest.mark.parametrize("layout", ["as it is", "no indentation", "wrapped by mail"])
def test_a_blank_or_equal_copy_in_the_same_mail_is_passed_over(copies, layout):
    file = read_text(LAYOUTS[layout](REPLY.join(copies)), "a.yaml", submission=True)
    alone = read_text(LAYOUTS[layout](SHEET), "a.yaml", submission=True)
    assert replace(file, passed_over=()) == replace(alone, passed_over=())
    assert "exercises:" in dict(file.passed_over).values()


@pytest.mark.parametrize(
    ("old", "new"), [("5, 5", "5, 6"), ("3 6.5", "3 7"), ("s042", "s043"), ("rising\n", "\n        flat\n")]
)
def test_copies_that_disagree_are_refused(old, new):
    with pytest.raises(InputError, match="given twice"):
        read_text(SHEET + REPLY + SHEET.replace(old, new), "a.yaml", submission=True)


@pytest.mark.parametrize("line_break", [" ", "\\n"])
def test_a_file_that_lost_its_line_breaks_is_not_called_empty(line_break):
    with pytest.raises(InputError, match=r"all of it is a comment.*line breaks"):
        read_text(SHEET.replace("\n", line_break), "a.yaml", submission=True)
    with pytest.raises(InputError, match="is empty"):
        read_text(" \n", "a.yaml", submission=True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("mean:\n", "mean: # 5, 5\n"),
        ("mean:\n", "# mean: 5, 5\n"),
        ("unique:\n", "unique: #yes\n"),
        ("falling, flat", "falling, flat rising"),
        ("falling, flat", "falling, flat, rising"),
        ("one of: rising, falling, flat", "rising"),
        ("like [17/83, -1.234], or", "like [1, 2], or"),
        ("-56]/sqrt(19)", "-56]/sqrt(19) (1,2)"),
        ("correction:\n", "correction:\n      # [7, 4]\n"),
        ("      evr:", "      # 16/17\n      evr:"),
    ],
)
def test_an_answer_in_a_comment_is_listed(old, new):
    assert content(BLANK, submission=True)[1] == []
    text = BLANK.replace(old, new)
    (listed,) = content(text, submission=True)[1]
    assert listed not in map(str.strip, BLANK.splitlines())
    assert listed in map(str.strip, text.splitlines())


def test_a_comment_beside_an_answer_is_only_a_comment():
    text = ONE.replace("pc1: (1, 2)", "# pc1: (2, 1)\n  pc1: (1, 2)  # or (2, 4)")
    assert content(text, untidy=True) == content(ONE)


@pytest.mark.parametrize("layout", ["as it is", "no indentation", "no dashes", "quoted"])
@pytest.mark.parametrize("header", [True, False])
def test_a_list_of_exercises_needs_no_heading(layout, header):
    above, _, listed = SHEET.partition("exercises:\n")
    above *= header
    file, passed_over = content(LAYOUTS[layout](f"Hello\n{above}{listed}Thanks!"), submission=True)
    assert file == content(f"{above}exercises:\n{listed}", submission=True)[0]
    assert passed_over == ["Hello", "Thanks!"]


@pytest.mark.parametrize("clean", [ONE + "  scores: 1, 2\n  unique: yes\n", SHEET], ids=["one", "sheet"])
@pytest.mark.parametrize("layout", ["as it is", "no indentation"])
@pytest.mark.parametrize(
    "line",
    [
        "Scores: when do we get them?",
        "Scores: will they come by 5 March?",
        "Unique: what does this mean?",
        "Marks: when do we get them?",
        "Answer: see above",
        "Problem: I could not do 2",
        "Data: I copied it from the sheet",
    ],
)
def test_a_closing_sentence_may_start_like_a_key(clean, layout, line):
    found = content(f"{LAYOUTS[layout](clean)}\n{line}\n", submission=True)
    assert found == (content(clean, submission=True)[0], [line])


@pytest.mark.parametrize("line", ["Mean: that was hard", "Format: I hope this is fine"])
def test_a_sentence_does_not_repeat_a_value(line):
    assert content(f"format: 2\n{ONE}{line}\n", untidy=True) == (content(ONE)[0], [line])


@pytest.mark.parametrize("line", ["Mean: sorry, 5 and 6", "Mean: is it (5, 6)?", "Unique: no after all"])
def test_a_sentence_that_may_be_a_second_answer_stays_an_error(line):
    with pytest.raises(InputError, match="given twice"):
        read_text(f"{ONE}  unique: yes\n{line}\n", "a.yaml", submission=True)


def test_the_heading_of_the_list_may_lose_its_colon():
    found = content(SHEET.replace("exercises:", "exercises"), submission=True)
    assert found == (content(SHEET, submission=True)[0], ["exercises"])


@pytest.mark.parametrize(
    ("step", "values"), [("shares", (0.8, 0.2)), ("pc_std", (2, 1)), ("cumulative", (0.8, 1))]
)
def test_any_list_by_component_may_have_a_line_for_each(step, values):
    lines = "".join(f"    PC{at}: {value}\n" for at, value in enumerate(values, 1))
    file = read_text(f"problem:\n  covariance: [[4, 0], [0, 1]]\nanswer:\n  {step}:\n{lines}", "")
    assert {name: one.status for name, one in grade(file.exercises[0]).answer.items()} == {step: "correct"}
