"""At the edges too, each sentence of a solution is true and its numbers give its results."""

import re
from fractions import Fraction
from random import Random

import mpmath
import numpy as np
import pytest
from arithmetic import chains, formulas, value
from own_problems import COUNTRIES, exact, with_every_part

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.engine import solve
from pcagen.generator.sheets import documents
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording

WORDING = Wording()


def solution(steps, **givens):
    for name in {"data", "covariance"} & set(givens):
        givens[name] = exact(givens[name])
    exercise = Exercise(Problem(**givens), marks=dict.fromkeys(steps.split(), Fraction(1)))
    return " ".join(documents.worked_solution(exercise, WORDING).split())


SCALED = {"steps": "raw_pc1 pc1", "standardize": True}
# The givens, what the solution must say, and what it must not.
SENTENCES = [
    ({"steps": "eigenvalues evr", "data": COUNTRIES}, r"130\.86\d.*\{>\}\\,99\.9999", r"one line|100\\%"),
    ({"steps": "k", "data": COUNTRIES, "threshold": Fraction(1)}, r"1 - \d.*short.*k = 3", "exceeds"),
    ({"steps": "k", "covariance": [[9, 0], [0, 1]], "threshold": Fraction("0.90001")}, r"0\.90001", "meets"),
    ({**SCALED, "covariance": [[5, 2], [2, 5]]}, "weights are equal", "largest weight"),
    ({**SCALED, "covariance": [[5, 2, 0], [2, 5, 0], [0, 0, 1]]}, "raw variance", "largest weight|are equal"),
    ({**SCALED, "covariance": [[2, 2], [2, 5]]}, r"x_\{?2\}?\$ has the largest weight", "are equal"),
    ({**SCALED, "covariance": [[5, 0], [0, 5]]}, "repeated.*directions tie", "largest weight|raw PC1 is"),
    ({**SCALED, "covariance": [[1, 2], [2, 4]]}, "still hold all", r"change both|about \$100"),
    (
        {"steps": "unique", "covariance": [[5, "1e-5"], ["1e-5", 5]]},
        r"5\.00001\$, is .* \$4\.99999",
        "repeated,",
    ),
    ({"steps": "unique", "covariance": [[5, "1e-15"], ["1e-15", 5]]}, "not exactly equal", "strictly"),
    ({"steps": "meaning", "covariance": [[5, 2], [2, 5.001]]}, r"0\.7070.*0\.7072", "agree"),
    ({"steps": "meaning", "covariance": [[5, 2], [2, "5.00000000000000001"]]}, "`b`", "is the larger:"),
    ({"steps": "forecast", "data": [[1, 3], [2, 3], [4, 3]]}, "never changes", "cancel"),
    ({"steps": "forecast", "data": [[1, 3], [2, 4], [3, 3]]}, "cancel", "never changes"),
    (
        {"steps": "pc1", "covariance": [["1e-9", 0], [0, "1e-9"]]},
        r"first axis.*= \(1, 0\)|first axis.*\(1\.000, 0\)",
        r"\(0, 1",
    ),
]


@pytest.mark.parametrize(("givens", "true", "false"), SENTENCES)
def test_what_is_said(givens, true, false):
    text = solution(**givens)
    assert re.search(true, text), text
    assert not re.search(false, text), text


@pytest.mark.parametrize("seed", range(40))
def test_the_printed_formula_gives_the_printed_roots(seed):
    random = Random(seed)
    scale = 10 ** (seed % 8)
    data = [[random.randint(1, 999) * scale, Fraction(random.randint(1, 999), 10)] for _ in range(7)]
    text = documents.worked_solution(
        Exercise(Problem(data=exact(data)), marks={"eigenvalues": Fraction(1)}), WORDING
    )
    equations = [chain for tex in formulas(text) for chain in chains(tex)]
    worked = [
        float(value(side, sign)[0])
        for chain in equations
        if chain[0] == r"\lambda"
        for side in chain[2::2]
        for sign in (1, -1)
    ]
    with mpmath.workdps(60):
        rows = solve(Problem(data=exact(data))).covariance
        roots = mpmath.eigsy(
            mpmath.matrix([[mpmath.mpf(x.numerator) / x.denominator for x in r] for r in rows])
        )[0]
    near = np.array(
        [[abs(x - root) <= (1e-3 * root if root > 1e9 else 1e-3) for root in roots] for x in worked]
    )
    assert near.any(axis=1).all() and near.any(axis=0).all(), text


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("columns", [(0, 1, 2), (2, 1, 0), (1, 0), (0, 2, 0)])
def test_the_checker_confirms_every_part_of_a_table_of_mixed_scale(columns, standardize):
    data = tuple(tuple(row[j] for j in columns) for row in COUNTRIES)
    exercise = keyed(with_every_part(Problem(data=data, standardize=standardize, threshold=Fraction(1))))
    assert exercise.answer["k"] == str(len(set(columns)))
    assert "on one line" not in documents.worked_solution(exercise, WORDING)
