"""Finds the known mistakes that a problem lets pass unnoticed."""

import numpy as np

from pcagen.checker.analysis import Analysis
from pcagen.checker.grading.replays import is_right, outcomes
from pcagen.checker.questions import question_named
from pcagen.checker.steps import step_named
from pcagen.checker.steps.work import truth

# Where a mistake changes the value in most problems, but not in all.
_MAY_BE_LUCKY = (
    ("covariance", "not-centered"),
    ("covariance", "not-standardized"),
    ("eigenvalues", "sigma-for-lambda"),
    ("eigenvalues", "wrong-roots"),
    ("singular_values", "sigma-for-lambda"),
    ("raw_pc1", "not-centered"),
    ("pc1", "not-centered"),
    ("pc1", "not-standardized"),
    ("scores", "not-centered"),
    ("scores", "not-normalized"),
    ("evr", "sigma-for-lambda"),
)


def lucky_mistakes(problem, steps):
    """The known mistakes that give a right value at one of these steps."""
    analysis, lucky = Analysis(problem), set()
    with np.errstate(all="ignore"):
        for name in steps:
            if question_named(name).obstacle(analysis) or not any(name == step for step, _ in _MAY_BE_LUCKY):
                continue
            step = step_named(name)
            for mistake, value in outcomes(step, truth(analysis)):
                if (name, mistake) in _MAY_BE_LUCKY and is_right(step, value, analysis):
                    lucky.add(mistake)
    return lucky
