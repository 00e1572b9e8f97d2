"""What must hold for any input. Property tests and benchmarks/fuzz.py both call these."""

from contextlib import suppress

from checking import CLOUD, SCALED, TIE

from pcagen.checker.exercise_file.reader import read_bytes, read_text
from pcagen.checker.model import Exercise
from pcagen.checker.printout import as_json, as_text
from pcagen.checker.questions import QUESTIONS
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError

PROBLEMS = [
    read_text(f"problem: {{{given}, threshold: 0.9, point: [1, 2], candidate: [3, 2]}}", "")
    .exercises[0]
    .problem
    for given in (CLOUD, TIE, SCALED + ", standardize: true")
]
_SYMBOLS = r"""0 1 2 15 0.5 .83 1e3 1e-99 1,5 1,000 - + * / ^ % = , ; & ( ) [ ] { } √ ± ² ½ . ... ' " \\ # : |
    sqrt \frac \begin{bmatrix} \end{bmatrix} λ1= λ2= x1 x2 y I diag c( matrix(c( nrow= ^T yes twice"""
PIECES = [*_SYMBOLS.split(), " ", "\n", "\t", "\x1b", "\u202e"]


def _shown(reports):
    as_json(reports)
    text = as_text(reports)
    for style in ("0m", "1m", "31m", "32m", "33m", "36m"):
        text = text.replace(f"\x1b[{style}", "")
    assert text.replace("\n", "").isprintable(), text


def check_entries(texts, choice):
    """Any text, under any steps, gets a verdict as an answer and as a claim."""
    names = [*QUESTIONS, "pc2"]
    typed = {names[(choice // 3 + offset * 5) % len(names)]: text for offset, text in enumerate(texts)}
    problem = PROBLEMS[choice % 3]
    _shown(
        [
            grade(Exercise(problem, answer=typed)),
            grade(Exercise(problem, claims=typed)),
            grade(Exercise(None, answer=typed)),
        ]
    )


def check_file(data):
    for untidy in (False, True):
        with suppress(InputError):
            _shown([grade(exercise) for exercise in read_bytes(data, "answer.yaml", untidy=untidy).exercises])
