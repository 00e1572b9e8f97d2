"""Grades a snippet of an exercise file, as pcacheck would."""

import textwrap

from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.questions.report import grade

# C = [[5/3, 10/3], [10/3, 20/3]], λ = 25/3 and 0, PC1 = (1, 2).
LINE = "data: [[1, 2], [2, 4], [3, 6], [4, 8]]"
# Mean (5, 5), C = [[11, 6], [6, 6]], λ = 15 and 2, PC1 = (3, 2).
CLOUD = "data: [[10, 9], [6, 3], [5, 5], [2, 3], [2, 5]]"
TIE = "data: [[1, 0], [-1, 0], [0, 1], [0, -1]]"
SCALED = "data: [[1600, 50], [1700, 60], [1800, 55], [1900, 65]]"
SURDS = "covariance: [[5, 1], [1, 2]]"
SPECTRUM = "eigenvalues: [12, 5, 2, 0.6, 0.3, 0.1]\nthreshold: 95%"


def report(problem, answer="", claims=""):
    blocks = {"problem": problem, "claims": claims, "answer": answer}
    text = "".join(f"{key}:\n{textwrap.indent(block, '  ')}\n" for key, block in blocks.items() if block)
    return grade(read_text(text, "answer.yaml").exercises[0])


def last(problem, answer):
    """The verdict of the last step in teaching order, as status or status/mistake."""
    verdict = list(report(problem, answer).answer.values())[-1]
    return verdict.status + (f"/{verdict.mistake}" if verdict.mistake else "")
