"""Simulated students, who work by hand and round at every step. They share no code with the checker."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np

from pcagen.checker.questions.report import grade
from pcagen.generator.problems.draw import draw
from pcagen.generator.problems.recipe import Recipe

RECIPES = [
    *({"cells": (cell,)} for cell in "ABCDEFGHIJK"),
    *({"cells": (cell,), "level": "hard"} for cell in "AEIK"),
    *(
        {"cells": (cell,), "rows": rows, "divisor": by}
        for cell in "ACDE"
        for rows, by in ((4, "n-1"), (6, "n"))
    ),
    *({"cells": (cell,), "features": 3} for cell in "ACDK"),
]


def typed(value, places):
    if np.ndim(value):
        return "[" + ", ".join(typed(item, places) for item in value) + "]"
    return f"{value:.{places}f}"


class Student:
    """`slip` maps a step to a function that spoils its value; later steps are worked from the spoilt one."""

    def __init__(self, problem, places, chance, slip=None):
        self.problem, self.places, self.chance, self.slip = problem, places, chance, slip or {}
        self.values = {}
        if problem.eigenvalues:
            self.write("eigenvalues", sorted(map(float, problem.eigenvalues), reverse=True))
        else:
            self.find_matrix()
            self.find_components()
            self.project()
        self.find_shares()

    def short(self, value):
        return np.round(np.array(value, dtype=float), self.places)

    def write(self, step, value):
        value = self.short(value)
        self.values[step] = self.short(self.slip[step](value, self)) if step in self.slip else value
        return self.values[step]

    def find_matrix(self):
        problem = self.problem
        if problem.covariance:
            self.matrix = self.write("covariance", problem.covariance)
            return
        self.data = np.array(problem.data, dtype=float)
        self.rows = len(self.data)
        self.divisor = {"n-1": self.rows - 1, "n": self.rows, "1": 1}[problem.divisor]
        mean = self.write("mean", self.data.mean(axis=0))
        self.points = self.write("centered", self.data - mean)
        self.matrix = self.write("covariance", self.points.T @ self.points / self.divisor)
        if problem.standardize:
            self.write("raw_pc1", self.eigenvector(self.matrix, self.roots(self.matrix)[0], []))
            deviations = self.write("std", np.sqrt(np.diag(self.matrix)))
            self.points = self.short(self.points / deviations)
            self.matrix = self.write("correlation", self.matrix / np.outer(deviations, deviations))

    def roots(self, matrix):
        if len(matrix) > 2 or self.chance.random() < 0.5 or not matrix[0, 1]:
            return self.short(np.linalg.eigvalsh(matrix)[::-1])
        trace, determinant = self.short([np.trace(matrix), np.linalg.det(matrix)])
        spread = self.short(np.sqrt(max(self.short(trace**2 - 4 * determinant), 0)))
        return self.short([(trace + spread) / 2, (trace - spread) / 2])

    def eigenvector(self, matrix, value, earlier):
        """Solves (C − λI)u = 0 from its rows, choosing freely where they leave a choice."""
        rows = matrix - value * np.eye(len(matrix))
        lengths = np.linalg.norm(rows, axis=1)
        vanishing = 0.03 + 0.004 * abs(value)
        conditions = [
            row
            for row, length in zip(rows, lengths, strict=True)
            if length > max(vanishing, lengths.max() / 3)
        ]
        self.chance.shuffle(conditions)
        if len(matrix) == 3:
            conditions = [row for row in rows if np.linalg.norm(row) > vanishing]
        free = [np.array([self.chance.randint(-4, 4) for _ in matrix], dtype=float) for _ in range(9)]
        for pool in (conditions, conditions + earlier, conditions + earlier + free):
            if len(matrix) == 2:
                found = [np.array([-row[1], row[0]]) for row in pool if row.any()][:1]
            else:
                found = self.crossed(pool, len(conditions), len(earlier))
            if found:
                return self.short(found[0] / np.linalg.norm(found[0])) * self.chance.choice((1, -1))
        raise AssertionError("no eigenvector")

    def crossed(self, pool, conditions, earlier):
        """The best-conditioned cross product that uses the rows first, and the earlier components next."""
        units = [row / np.linalg.norm(row) for row in pool if row.any()]
        if len(units) > conditions and conditions:
            units = [max(pool[:conditions], key=np.linalg.norm), *units[conditions:]]
            units[0] = units[0] / np.linalg.norm(units[0])
            crosses = [np.cross(units[0], other) for other in units[1:]]
            return [cross for cross in crosses if np.linalg.norm(cross) > 0.3][:1]
        crosses = [np.cross(one, other) for one in pool for other in pool]
        best = max(crosses, key=np.linalg.norm, default=np.zeros(3))
        longest = max(map(np.linalg.norm, pool), default=1)
        return [best] if np.linalg.norm(best) > 0.006 * longest**2 else []

    def find_components(self):
        self.write("trace", np.trace(self.matrix))
        self.write("determinant", np.linalg.det(self.matrix))
        values = self.write("eigenvalues", self.roots(self.matrix))
        if self.problem.data:
            self.write("singular_values", np.sqrt(np.abs(np.linalg.eigvalsh(self.points.T @ self.points))))
        if self.problem.candidate:
            self.write("cu", self.matrix @ np.array(self.problem.candidate, dtype=float))
        self.units = []
        for rank, value in enumerate(values):
            tied = [
                unit for unit, other in zip(self.units, values, strict=False) if abs(other - value) < 0.05
            ]
            self.units.append(self.write(f"pc{rank + 1}", self.eigenvector(self.matrix, value, tied)))

    def project(self):
        if not self.problem.data:
            return
        columns, keep = np.array(self.units).T, self.problem.keep
        self.write("scores", self.points @ columns[:, 0] * self.chance.choice((1, -1)))
        projected = self.write("projected", self.points @ columns)
        self.write("projected_covariance", projected.T @ projected / self.divisor)
        rebuilt = self.write(
            "reconstruction", projected[:, :keep] @ columns[:, :keep].T + self.values["mean"]
        )
        by_residuals = ((self.data - rebuilt) ** 2).sum() / self.divisor
        self.write("error", self.chance.choice((by_residuals, self.values["eigenvalues"][keep:].sum())))

    def find_shares(self):
        values = self.values["eigenvalues"]
        shares = self.write("evr", values / values.sum())
        self.write("cumulative", np.cumsum(self.chance.choice((shares, values / values.sum()))))
        if self.problem.threshold:
            reached = np.cumsum(values) >= float(self.problem.threshold) * values.sum() - 1e-9
            self.write("k", 1 + reached.argmax())

    def answer(self, steps):
        """Components are handed in at any scale."""
        answer = {}
        for step in steps:
            if step in self.values:
                value = self.values[step]
                if "pc" in step and step not in self.slip:
                    value = value * self.chance.choice((1, 1, 1, 2, 3, 1 / np.abs(value).max()))
                answer[step] = typed(value, 0 if step == "k" else self.places)
        return answer


def exercises(count, seed):
    for number in range(count):
        chance = random.Random(f"{seed}-{number}")
        recipe = Recipe(seed=chance.randrange(10**9), **RECIPES[number % len(RECIPES)])
        yield draw(recipe)[0], chance


def honest_failures(count, places, seed=0):
    """The (exercise, verdicts) of each honest student who loses a mark."""
    failures = []
    for exercise, chance in exercises(count, seed):
        answer = Student(exercise.problem, places, chance).answer(exercise.marks)
        exercise = replace(exercise, marks={}, answer=answer)
        refused = {
            step: one.status for step, one in grade(exercise).answer.items() if one.status != "correct"
        }
        if refused:
            failures.append((exercise, refused))
    return failures


def _flip_one(value, student):
    value = value.copy()
    places = np.argwhere(np.abs(value) > 0.1)
    if len(places):
        place = tuple(student.chance.choice(places))
        value[place] *= -1
    return value


def _slip_one(value, student):
    value = value.copy()
    place = tuple(student.chance.randrange(size) for size in value.shape)
    value[place] += (
        student.chance.choice((-1, 1)) * student.chance.uniform(0.07, 0.4) * max(1, np.abs(value).max())
    )
    return value


def _raw_first_component(_, student):
    return np.linalg.eigh(student.data.T @ student.data)[1][:, -1]


def _row_of_eigh(_, student):
    return np.linalg.eigh(student.matrix)[1][-1]


def _shifted_roots(value, student):
    shift = student.chance.uniform(0.05, 0.3) * value[0]
    return value + np.array([shift, -shift, 0][: len(value)])


def _other_k(value, student):
    return value + (1 if value == 1 or student.chance.random() < 0.5 else -1)


MISTAKES = [
    ("zero-vector", "pc1", lambda value, _: value * 0),
    ("wrong-divisor", "covariance", lambda value, me: value * me.divisor / (2 * me.rows - 1 - me.divisor)),
    ("wrong-divisor", "covariance", lambda value, me: value * me.divisor),
    ("wrong-divisor", "eigenvalues", lambda value, me: value * me.divisor),
    ("wrong-component", "pc1", lambda _, me: np.linalg.eigh(me.matrix)[1][:, 0]),
    ("not-orthogonal", "pc2", lambda value, me: value + me.units[0] * me.chance.choice((0.5, 1, -2))),
    (
        "not-normalized",
        "scores",
        lambda value, me: value / np.abs(me.units[0]).max() * me.chance.choice((2, 3)),
    ),
    ("not-centered", "covariance", lambda _, me: me.data.T @ me.data / me.divisor),
    ("not-centered", "pc1", _raw_first_component),
    ("not-centered", "scores", lambda _, me: me.data @ me.units[0]),
    ("not-standardized", "eigenvalues", lambda _, me: np.linalg.eigvalsh(me.values["covariance"])),
    ("not-standardized", "pc1", lambda _, me: me.values["raw_pc1"]),
    (
        "sign-slip",
        "covariance",
        lambda value, _: 2 * np.diag(np.diag(value)) - value if len(value) == 2 else value,
    ),
    ("sign-slip", "pc1", _flip_one),
    ("sign-slip", "scores", _flip_one),
    ("transposed-data", "mean", lambda _, me: me.data.mean(axis=1)),
    ("transposed-data", "covariance", lambda _, me: me.points @ me.points.T / me.divisor),
    ("sigma-for-lambda", "eigenvalues", lambda value, _: np.sqrt(np.abs(value))),
    ("sigma-for-lambda", "singular_values", lambda _, me: me.values["eigenvalues"]),
    ("sigma-for-lambda", "evr", lambda value, _: np.sqrt(np.abs(value)) / np.sqrt(np.abs(value)).sum()),
    ("wrong-roots", "eigenvalues", _shifted_roots),
    ("wrong-total", "evr", lambda value, _: np.cumsum(value)),
    ("wrong-total", "evr", lambda value, me: value * me.chance.uniform(0.5, 0.9)),
    ("k-off-by-one", "k", _other_k),
    ("rows-for-columns", "pc1", _row_of_eigh),
    *(("entry-slip", step, _slip_one) for step in ("mean", "covariance", "eigenvalues", "scores")),
]
_ONLY_IN = {"not-orthogonal": "D", "not-standardized": "F"}


def _really_wrong(step, value, exercise, honest):
    """Clearly past the rounding rule: 2.5% of a vector's length, or 0.6% and two units of an entry."""
    right = honest.values[step]
    if value.shape != right.shape or (step.startswith("pc") and not value.any()):
        return True
    if step.startswith("pc"):
        values, vectors = np.linalg.eigh(honest.matrix)
        space = vectors[:, np.abs(values - values[-1]) < 0.05]
        if step == "pc2":
            return abs(value @ honest.units[0]) > 0.1
        return np.linalg.norm(value - space @ space.T @ value) > 0.025 * np.linalg.norm(value)
    if step in ("eigenvalues", "singular_values", "evr"):
        value, right = np.sort(value), np.sort(right)
    scale = np.abs(right).max() if step == "scores" else np.abs(right)
    # Roots of a value that was rounded to zero say little, and neither do a rounded tie's two roots.
    allowed = 0.006 * scale + (0.05 if step in ("eigenvalues", "singular_values", "evr") else 0.002)
    return all(
        (np.abs(value - sign * right) > allowed).any() for sign in ((1, -1) if step == "scores" else (1,))
    )


def planted_outcomes(count, seed=0):
    """Counts (mistake, outcome), where the outcome is 'named', 'rival', 'misnamed' or 'passed'."""
    outcomes = Counter()
    for exercise, chance in exercises(count, seed):
        problem = exercise.problem
        usable = [
            mistake
            for mistake in MISTAKES
            if mistake[1] in exercise.marks and exercise.cell in _ONLY_IN.get(mistake[0], exercise.cell)
            if problem.data or mistake[1] in ("evr", "k")
            if not problem.standardize
            or mistake[0] not in ("not-centered", "wrong-divisor", "transposed-data")
        ]
        name, step, spoil = chance.choice(usable)
        honest = Student(problem, 3, chance)
        value = honest.short(spoil(honest.values[step], honest))
        if not _really_wrong(step, value, exercise, honest):
            continue
        steps = list(exercise.marks)
        answer = honest.answer(steps[: steps.index(step)]) | {step: typed(value, 0 if step == "k" else 3)}
        verdict = grade(replace(exercise, marks={}, answer=answer)).answer[step]
        if verdict.status in ("correct", "follows"):
            outcome = "passed"
        else:
            outcome = (
                "named" if verdict.mistake == name else "rival" if name in verdict.rivals else "misnamed"
            )
        outcomes[name, outcome] += 1
    return outcomes
