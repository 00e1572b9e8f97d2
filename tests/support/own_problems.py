"""Problems as a teacher might bring them, each with every part that can be asked of it."""

from fractions import Fraction
from random import Random

from pcagen.checker.analysis import Analysis
from pcagen.checker.model import DIVISORS, Exercise, Problem
from pcagen.checker.questions import QUESTIONS, in_order, question_named


def exact(rows):
    return tuple(tuple(Fraction(str(entry)) for entry in row) for row in rows)


# Population, life expectancy and fertility: the eigenvalues span eighteen powers of ten.
COUNTRIES = exact(
    [
        [1412000000, 78.2, 1.16],
        [1408000000, 67.2, 2.03],
        [332000000, 76.3, 1.66],
        [213000000, 52.7, 5.24],
        [83000000, 80.9, 1.58],
        [5400000, 83.2, 1.55],
    ]
)


def with_every_part(problem):
    analysis = Analysis(problem)
    steps = [step for step in (*QUESTIONS, "pc2", "pc3", "pc4") if step not in ("first_error", "correction")]
    asked = [step for step in in_order(steps) if not question_named(step).obstacle(analysis)]
    return Exercise(problem, marks=dict.fromkeys(asked, Fraction(1)))


def _data(random, features):
    """Tiny ranges bring ties, zeros and constant columns; the others bring long fractions."""
    reach, scale = random.choice([(1, 1), (1, 1), (2, 1), (9, 1), (60, 10), (9000, 1), (900, 10000)])
    rows = random.choice([2, 3, 4, 4, 5, 6, 9, 15])
    return tuple(
        tuple(Fraction(random.randint(-reach, reach), scale) for _ in range(features)) for _ in range(rows)
    )


def own_problem(seed):
    random = Random(seed)
    features = random.choice([1, 2, 2, 2, 3, 3, 3, 4, 5, 8])
    data = _data(random, features)
    data = (*data[:-1], (data[0][0] + 1, *data[-1][1:]))
    covariance = Analysis(Problem(data=data, divisor="1")).exact_covariance
    threshold = Fraction(random.choice([50, 80, 90, 100]), 100)
    if seed % 10 == 0:
        return with_every_part(
            Problem(eigenvalues=tuple(row[i] for i, row in enumerate(covariance)), threshold=threshold)
        )
    return with_every_part(
        Problem(
            **({"covariance": covariance} if seed % 5 == 0 else {"data": data, "point": data[0][::-1]}),
            divisor=random.choice(DIVISORS),
            standardize=random.random() < 0.3 and all(row[i] for i, row in enumerate(covariance)),
            unit=random.random() < 0.3,
            threshold=threshold,
            candidate=(Fraction(1), *(Fraction(random.randint(-1, 1)) for _ in range(features - 1))),
            direction=tuple(Fraction(j % 3 + 1) for j in range(features)),
            keep=random.randint(1, max(1, features - 1)),
        )
    )
