"""PCA by singular value decomposition, as a judge of cells and keys. It imports nothing from the product.

The checker diagonalizes the covariance and the engine factors its polynomial. This decomposes the data.
"""

import ast
import operator
from fractions import Fraction
from itertools import accumulate

import numpy as np

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
CHOICES = ("forecast", "unique", "meaning", "verdict", "first_error")


def number(text):
    """The value of a key's entry: numbers, + - * /, sqrt and lists."""

    def walk(node):
        match node:
            case ast.Constant(value=value):
                return float(value)
            case ast.List(elts=entries):
                return np.array([walk(entry) for entry in entries])
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -walk(operand)
            case ast.BinOp(left=left, op=op, right=right):
                return OPERATORS[type(op)](walk(left), walk(right))
            case ast.Call(func=ast.Name(id="sqrt"), args=[argument]):
                return np.sqrt(walk(argument))
        raise ValueError(f"Not an entry of a key: {text}")

    return np.asarray(walk(ast.parse(text, mode="eval").body))


def close(given, true, slack=1e-8):
    return np.shape(given) == np.shape(true) and bool(np.all(np.abs(given - true) <= slack * 1.0001))


def is_simple_fraction(values, largest_denominator):
    return all(abs(x - Fraction(x).limit_denominator(largest_denominator)) < 1e-9 for x in np.ravel(values))


class Oracle:
    def __init__(self, problem):
        self.problem = problem
        if problem.mean:
            self.mean = np.array(problem.mean, dtype=float)
        n = problem.samples
        self.divisor = {"n-1": n - 1, "n": n, "1": 1}[problem.divisor] if n else 1
        if problem.components:
            rows = np.array(problem.components, dtype=float)
            rows /= np.linalg.norm(rows, axis=1, keepdims=True)
            # The matrix that has these eigenpairs is decomposed anew. The signs are those that were given.
            values = np.array(problem.eigenvalues or range(len(rows), 0, -1), dtype=float)[: len(rows)]
            _, singular, axes = np.linalg.svd(np.sqrt(values)[:, None] * rows, full_matrices=False)
            self.axes, self.values = (
                axes * np.sign((axes @ rows.T).round(6).sum(axis=1))[:, None],
                singular**2,
            )
            self.scale = np.array(problem.std or [1] * rows.shape[1], dtype=float)
            return
        if problem.singular_values:
            self.values = np.sort(np.array(problem.singular_values, dtype=float))[::-1] ** 2 / self.divisor
            return
        if problem.eigenvalues:
            self.values = np.array(sorted(problem.eigenvalues, reverse=True), dtype=float)
            return
        if problem.data:
            self.data = np.array(problem.data, dtype=float)
            n = len(self.data)
            self.divisor = {"n-1": n - 1, "n": n, "1": 1}[problem.divisor]
            self.mean = self.data.mean(axis=0)
            self.centered = self.data - self.mean
            root = self.centered / np.sqrt(self.divisor)
        else:
            _, values, vectors = np.linalg.svd(np.array(problem.covariance, dtype=float))
            root = np.sqrt(values)[:, None] * vectors
            self.mean = np.array(problem.mean or (), dtype=float)
        self.covariance = root.T @ root
        self.std = np.linalg.norm(root, axis=0)
        _, spreads, raw_axes = np.linalg.svd(root)
        self.raw_pc1, self.raw_evr = raw_axes[0], spreads[0] ** 2 / np.sum(spreads**2)
        self.scale = self.std if problem.standardize else np.ones(len(self.std))
        self.root = root / self.scale
        _, singular, self.axes = np.linalg.svd(self.root)
        self.values = np.pad(singular**2, (0, len(self.std) - len(singular)))
        if problem.std:
            self.scale = np.array(problem.std, dtype=float)

    @property
    def new_point(self):
        return (np.array(self.problem.point, dtype=float) - self.mean) / self.scale

    def new_rebuilt(self, kept):
        return self.new_point @ self.axes[kept].T @ self.axes[kept] * self.scale + self.mean

    def variance_along(self):
        direction = np.array(self.problem.direction, dtype=float)
        return np.sum((self.root @ direction) ** 2) / (direction @ direction)

    def has_columns(self, given, lengths, slack):
        """Are they perpendicular, of these lengths, and each in its own eigenspace?"""
        if given.shape != self.axes.T.shape or not close(
            given.T @ given, np.diag(lengths**2), 4 * slack * max(1, *lengths)
        ):
            return False
        return all(
            self.in_eigenspace(column, k, slack) for k, column in enumerate(given.T) if lengths[k] > 1e-6
        )

    @property
    def points(self):
        return self.centered / self.scale

    @property
    def trend(self):
        between = self.covariance[0, 1]
        return "flat" if abs(between) < 1e-9 else "rising" if between > 0 else "falling"

    @property
    def verdict(self):
        candidate = np.array(self.problem.candidate, dtype=float)
        if self.in_eigenspace(candidate, 0):
            return "first"
        lesser = any(self.in_eigenspace(candidate, k) for k in range(1, len(candidate)))
        return "lesser" if lesser else "neither"

    def in_eigenspace(self, vector, index, slack=1e-8):
        basis = self.axes[np.abs(self.values - self.values[index]) < 1e-8]
        return bool(np.any(vector)) and close(basis.T @ (basis @ vector), vector, slack)

    def first_error(self):
        for step, text in self.problem.working:
            # Scores carry the rounding of PC1, multiplied by the data.
            if not self.accepts(step, text, slack=0.02 if step == "scores" else 0.002):
                return step
        return None

    def choice(self, step):
        if step == "forecast" and self.problem.eigenvalues:
            return "yes" if 2 * max(self.problem.eigenvalues) > sum(self.problem.eigenvalues) else "no"
        if step == "meaning":
            x, y = self.axes[0]
            return "abcd"[2 * int(x * y < 0) + int(abs(y) > abs(x))]
        return {
            "forecast": lambda: self.trend,
            "unique": lambda: "yes" if self.values[0] - self.values[1] > 1e-8 else "no",
            "verdict": lambda: self.verdict,
            "first_error": self.first_error,
        }[step]()

    def k(self):
        if self.problem.eigenvalues:
            running = list(accumulate(sorted(self.problem.eigenvalues, reverse=True)))
            return 1 + sum(total < self.problem.threshold * running[-1] for total in running)
        return 1 + np.sum(self.values.cumsum() / self.values.sum() < float(self.problem.threshold) - 1e-12)

    def value(self, step):
        """For the steps that have one right value."""
        problem, values = self.problem, self.values
        kept = slice(problem.keep)
        return {
            "mean": lambda: self.mean,
            "std": lambda: self.std,
            "centered": lambda: self.centered,
            "covariance": lambda: self.covariance,
            "correlation": lambda: self.covariance / np.outer(self.std, self.std),
            "trace": values.sum,
            "determinant": values.prod,
            "eigenvalues": lambda: values,
            "singular_values": lambda: np.linalg.svd(self.points, compute_uv=False),
            "evr": lambda: values / values.sum(),
            "raw_evr": lambda: self.raw_evr,
            "cumulative": lambda: values.cumsum() / values.sum(),
            "k": self.k,
            "cu": lambda: self.root.T @ (self.root @ np.array(problem.candidate, dtype=float)),
            "projected_covariance": lambda: np.diag(values),
            "reconstruction": lambda: self.rebuilt(kept) * self.scale + self.mean,
            "error": lambda: self.error(kept),
            "squared_error": lambda: self.error(kept) * self.divisor,
            "standardized": lambda: self.centered / self.std,
            "polynomial": lambda: np.poly(values),
            "pc_std": lambda: np.sqrt(values),
            "communalities": lambda: values[kept] @ self.axes[kept] ** 2,
            "shares": lambda: values / values.sum(),
            "retained": lambda: values[kept].sum() / values.sum(),
            "kaiser": lambda: np.sum(values > values.mean() * (1 + 1e-10)),
            "variance_along": self.variance_along,
            "new_centered": lambda: self.new_point,
            "new_scores": lambda: self.axes[kept] @ self.new_point,
            "new_reconstruction": lambda: self.new_rebuilt(kept),
            "new_error": lambda: np.sum((np.array(problem.point, dtype=float) - self.new_rebuilt(kept)) ** 2),
        }[step]()

    def rebuilt(self, kept):
        return self.points @ self.axes[kept].T @ self.axes[kept]

    def error(self, kept):
        if not self.problem.data:
            return self.values.sum() - self.values[kept].sum()
        return np.sum((self.points - self.rebuilt(kept)) ** 2) / self.divisor

    def along(self, step, direction):
        """For the steps that change sign with PC1."""
        if step == "scores":
            return self.points @ direction
        if step == "new_score":
            return self.new_point @ direction
        scores = self.root @ direction
        return scores @ self.root / np.linalg.norm(scores) / np.linalg.norm(self.root, axis=0)

    def accepts(self, step, text, pc1=None, slack=None):
        """Is this the right value? Under a tie, `pc1` is the direction that scores are taken along."""
        if step in CHOICES:
            return text.strip("'\"") == self.choice(step)
        if step == "correction":
            return self.accepts(self.first_error(), text)
        given = number(text)
        # An entry with a decimal point may be rounded, to three places at the least.
        slack = slack or (1e-3 if "." in text else 1e-7)
        if step == "raw_pc1":
            return any(close(given / np.linalg.norm(given), sign * self.raw_pc1, slack) for sign in (1, -1))
        if step in ("pc1", "pc2", "pc3"):
            has_length = not self.problem.unit or abs(np.linalg.norm(given) - 1) < 2 * slack
            return has_length and self.in_eigenspace(given, int(step[2]) - 1, slack)
        if step in ("scores", "new_score", "pc1_correlations"):
            direction = number(pc1) if pc1 and self.choice("unique") == "no" else self.axes[0]
            true = self.along(step, direction / np.linalg.norm(direction))
            return close(given, true, slack) or close(given, -true, slack)
        if step == "projected":
            true = self.points @ self.axes.T
            return close(given, true * np.where(np.sum(given * true, axis=0) < 0, -1, 1), slack)
        if step == "pc_correlations":
            true = np.transpose([self.along(step, axis) for axis in self.axes])
            return close(given, true * np.where(np.sum(given * true, axis=0) < 0, -1, 1), slack)
        if step in ("components", "loadings"):
            lengths = np.sqrt(self.values) if step == "loadings" else np.ones(len(self.axes))
            return self.has_columns(given, lengths, slack)
        true = self.value(step)
        if step == "new_scores" and not self.problem.components:
            return close(np.abs(given), np.abs(true), slack)
        return close(given, true, slack) or (step == "evr" and close(given.ravel(), true[:1], slack))

    def wrong_steps(self, answer, slack=None):
        wrong = [
            step for step, text in answer.items() if not self.accepts(step, text, answer.get("pc1"), slack)
        ]
        if (
            "pc1" in answer
            and "pc2" in answer
            and abs(number(answer["pc1"]) @ number(answer["pc2"])) > (slack or 1e-3)
        ):
            wrong.append("pc2")
        return wrong

    def is_cell(self, letter):
        """Does the problem meet that cell's definition?"""
        problem, values = self.problem, self.values
        if letter == "H":
            return 4 <= len(values) <= 8 and values[-1] > 0 and 0 < problem.threshold < 1
        if letter == "M":
            rows = np.array(problem.components, dtype=float)
            products = rows @ rows.T
            are_axes = close(products, np.diag(np.diag(products))) and problem.keep < rows.shape[1]
            return are_axes and np.abs(self.value("new_scores")).min() > 1e-6 < self.value("new_error")
        d, matrix = len(values), self.covariance
        off_diagonal = matrix[np.triu_indices(d, 1)]
        separate = bool(np.all(-np.diff([*values, 0]) > 1e-8))
        zeros = np.abs(off_diagonal) < 1e-9
        slanted = separate and not zeros.any() and (d == 3 or values[0] >= 4 * values[1] - 1e-9)
        if d == 4:
            # Two pairs of features, each uncorrelated with the other.
            pairs = np.array([matrix[0, 1], matrix[2, 3]]) * {"A": 1, "E": -1}[letter]
            return separate and pairs.min() > 1e-9 and zeros.sum() == 4
        return {
            "A": lambda: slanted and off_diagonal.min() > 0,
            "B": lambda: separate and zeros.all(),
            "C": lambda: values[1] < 1e-9 and not zeros.any(),
            "D": lambda: values[0] - values[1] < 1e-8 < values[-1] and (d == 2 or not zeros.all()),
            "E": lambda: slanted and matrix[0, 1] < 0,
            "F": lambda: (
                problem.standardize
                and self.std.max() >= 10 * np.sort(self.std)[-2] - 1e-9
                and is_simple_fraction(self.std, 2)
                and is_simple_fraction(values, 25)
                and separate
            ),
            "G": lambda: slanted and bool(problem.text) and not problem.table,
            "I": lambda: slanted,
            "J": lambda: d == 3 and separate and any(problem.candidate),
            "K": lambda: separate and problem.keep < d,
            "L": lambda: self.first_error() is not None,
        }[letter]()

    def is_level(self, level):
        if self.problem.components:
            return level == ("hard" if self.problem.std else "medium" if self.problem.eigenvalues else "easy")
        if self.problem.singular_values:
            return is_simple_fraction(np.sqrt(self.values * self.divisor), 1)
        if self.problem.eigenvalues:
            return is_simple_fraction(self.values, 1 if level == "easy" else 10)
        denominator = 1 if level == "easy" else 6
        mean = self.mean if self.problem.data else []
        plain = is_simple_fraction(mean, denominator) and is_simple_fraction(self.covariance, denominator)
        if level == "hard":
            return plain and not is_simple_fraction(self.values, 100)
        return plain and is_simple_fraction(self.values, 25 if self.problem.standardize else denominator)
