"""Students who are given a PCA: they apply it (cell M), read its printout (N), or change its data (P)."""

from fractions import Fraction
from itertools import accumulate
from random import Random

from by_hand import EVERY_STEP, Student
from pencil import StuckError, columns, diagonal, dot, each, root, symmetric
from styles import Digits

# The usual ways to do the jobs that cells A to L do not have.
ROUTES = {
    "printout": ("as printed", "as printed", "rounded"),
    "summary": ("read off", "read off", "square"),
    "standardized total": ("sum", "count"),
    "retained": ("shares", "eigenvalues"),
    "rebuild": ("scores", "scores", "projection"),
    "distance": ("residuals", "residuals", "Pythagoras", "dropped scores"),
    "communalities": ("loadings", "weights"),
    "what if": ("argue", "argue", "afresh"),
    "ratio": ("multiply, then divide", "decimal"),
}


def _printed(value):
    """As R prints it. It is a float, since nobody turns it into a fraction."""
    return float(Digits(4)(value))


class _Later(Student):
    """What all these students do alike, once they have the eigenvalues and the unit components."""

    def __init__(self, problem, style, seed=0, asked=None, slip=None, routes=(), knows_ties=False):
        chance = Random(f"routes {seed}")
        own = {job: chance.choice(ways) for job, ways in ROUTES.items()}
        asked = {*EVERY_STEP, "loadings"} if asked is None else asked
        # No problem of these cells has a tie.
        super().__init__(problem, style, seed, asked, slip, own | dict(routes), knows_ties=False)

    def count_shares(self, total):
        """Returns the cumulative shares from which k is read."""
        values, keep = self.eigenvalues, self.problem.keep
        total = self.at("total", total)
        single = self.at("single shares", [value / total for value in values])
        running = [part / total for part in accumulate(values)]
        first = self.write("evr", single)
        shares = self.write("shares", single) if "shares" in self.asked else first
        if "evr" in self.asked and "shares" not in self.asked and self.routes["shares"] == "first":
            shares = [first[0], *self.carry(single[1:])]
        by_shares = self.routes["cumulative"] == "shares"
        written = self.write("cumulative", list(accumulate(shares)) if by_shares else running)
        self.write(
            "retained", sum(shares[:keep]) if self.routes["retained"] == "shares" else running[keep - 1]
        )
        return written if self.routes["k"] == "cumulative" else running

    def count_components(self, cumulative, total):
        if threshold := self.problem.threshold:
            reached = (at + 1 for at, share in enumerate(cumulative) if share >= threshold)
            self.choose("k", next(reached, len(cumulative)))
        bar = self.at("bar", total / self.size)
        self.choose("kaiser", sum(value > bar for value in self.eigenvalues))

    def find_loadings(self, deviations):
        keep, weights = self.problem.keep, columns(self.units)
        deviations = self.at("deviations", deviations)[: len(self.units)]
        loadings = self.write(
            "loadings", [[u * s for u, s in zip(row, deviations, strict=True)] for row in weights]
        )
        keep = self.at("kept loadings", keep)
        if self.routes["communalities"] == "loadings":
            terms = [self.products(row[:keep], row[:keep]) for row in loadings]
        else:
            squares = [self.products(row[:keep], row[:keep]) for row in weights]
            terms = [self.products(row, self.eigenvalues[:keep]) for row in squares]
        self.loadings = loadings
        self.write("communalities", [sum(row) for row in terms])


class Applier(_Later):
    """They have the components, and perhaps the eigenvalues, from a table or from software."""

    def work(self):
        problem = self.problem
        self.size = len(problem.components[0])
        self.ties = [[i == j for j in range(self.size)] for i in range(self.size)]
        if problem.eigenvalues:
            self.read_eigenvalues()
        self.afresh(self.read_components)
        if problem.point:
            self.afresh(self.apply)
        if problem.eigenvalues:
            self.find_loadings(self.deviations)
            self.afresh(self.read_shares)

    def afresh(self, job):
        """A job that starts from the givens needs no rounding just because an earlier one did."""
        self.all_short = True
        job()

    def copied(self, values):
        return self.carry(values) if self.routes["printout"] == "rounded" and self.problem.printed else values

    def read_eigenvalues(self):
        given = self.problem.eigenvalues
        self.order = sorted(range(len(given)), key=lambda row: -given[row])
        if not self.problem.printed:
            self.order = self.at("order", self.order)
        values = [given[row] for row in self.order]
        if self.problem.printed in ("prcomp", "summary"):
            self.deviations = self.copied([_printed(root(value)) for value in values])
            self.eigenvalues = self.write("eigenvalues", [deviation**2 for deviation in self.deviations])
        else:
            self.eigenvalues = self.copied(values)
            self.deviations = self.carry([root(value) for value in self.eigenvalues])

    def read_components(self):
        problem = self.problem
        rows = each(Fraction, problem.components)
        self.must_scale = bool(problem.eigenvalues and not problem.printed)
        if self.must_scale:
            rows = [rows[row] for row in self.order]
        self.directions = self.at("components", rows)
        if not self.must_scale:
            self.units = self.copied(self.directions) if problem.printed else self.directions
            self.lengths = [1] * len(rows)
            if self.routes["scores"] == "unit" and not problem.printed:
                self.units = self.carry(self.units)
            return
        if not all(map(any, self.directions)):
            raise StuckError("a zero vector")
        self.squares = self.at("squares", [self.dot(row, row) for row in self.directions])
        self.lengths = self.at("lengths", self.carry([root(square) for square in self.squares]))
        first, *rest = map(self.divided, self.directions, self.lengths)
        self.units = [self.write("pc1", first), *self.carry(rest)]

    def score(self, point, rank=0):
        by_length = self.must_scale and self.routes["scores"] == "divide last"
        terms = self.products(point, self.directions[rank] if by_length else self.units[rank])
        total = sum(self.at("terms", terms) if rank < self.problem.keep else terms)
        return self.divided(total, self.lengths[rank]) if by_length else total

    def apply(self):
        problem, keep = self.problem, self.problem.keep
        mean, stds = list(problem.mean), list(problem.std or [1] * self.size)
        offset = self.at("offset", [x - m for x, m in zip(problem.point, mean, strict=True)])
        scales = self.at("scales", stds) if problem.std else stds
        point = self.write("new_centered", [x / s for x, s in zip(offset, scales, strict=True)])
        each(self.note, self.units[:keep])
        scores = self.write("new_scores", [self.score(point, rank) for rank in range(keep)])
        flat = self.rebuilt(point, scores)
        if problem.std:
            flat = self.products(flat, self.at("scales back", stds))
        rebuilt = self.write(
            "new_reconstruction", [x + m for x, m in zip(flat, self.at("mean back", mean), strict=True)]
        )
        route = "residuals" if problem.std else self.routes["distance"]
        if route == "Pythagoras":
            error = self.dot(point, point) - self.dot(scores, scores)
        elif route == "dropped scores" and len(self.units) == self.size:
            dropped = self.carry([self.score(point, rank) for rank in range(keep, self.size)])
            error = self.dot(dropped, dropped)
        else:
            misses = self.at("misses", [x - y for x, y in zip(problem.point, rebuilt, strict=True)])
            error = self.dot(misses, misses)
        if error < 0 and self.slipped:
            raise StuckError("a negative squared distance")
        self.write("new_error", error)

    def rebuilt(self, point, scores):
        """From the scores, or as (x·w / w·w) w, which needs no root."""
        keep = self.at("kept scores", len(scores))
        axes = self.units[:keep]
        if self.must_scale and self.routes["rebuild"] == "projection":
            axes = self.directions[:keep]
            scores = self.carry([self.dot(point, w) / self.squares[at] for at, w in enumerate(axes)])
        return [self.dot(scores[:keep], weights) for weights in columns(axes)]

    def read_shares(self):
        problem = self.problem
        by_count = problem.standardize and self.routes["standardized total"] == "count"
        total = Fraction(self.size) if by_count else sum(self.eigenvalues)
        if problem.printed == "summary" and self.routes["summary"] == "read off":
            # Nobody pads a number that they copy.
            self.routes["zeros"] = False
            true = [value / sum(problem.eigenvalues) for value in problem.eigenvalues]
            self.all_short = False
            single = self.at("single shares", each(_printed, true))
            cumulative = each(_printed, list(accumulate(true)))
            self.write("evr", single)
            self.write("shares", single)
            self.write("cumulative", cumulative)
            self.write("retained", cumulative[problem.keep - 1])
        else:
            cumulative = self.count_shares(total)
        self.count_components(cumulative, total)


class Changer(_Later):
    """They argue from the old PCA where the change allows it, or start again from their new matrix."""

    def work(self):
        change = self.problem.change
        self.before = each(Fraction, change.before)
        self.size = 3 if change.kind == "copy" else 2
        self.choose("effect", self.effect(change))
        self.matrix = self.covariance = self.write("covariance", self.changed(change))
        self.trace = self.write("trace", sum(diagonal(self.matrix)))
        self.argues = self.routes["what if"] == "argue" and change.kind != "scale_one"
        if not self.argues:
            self.determinant = self.write("determinant", self.determinant_of(self.matrix, self.at))
        self.find_eigenvalues()
        self.find_components()
        if "loadings" in self.asked:
            # A zero that only rounding has made negative is taken as zero.
            values = self.eigenvalues if self.slipped else [max(value, 0) for value in self.eigenvalues]
            self.find_loadings(self.carry(each(root, values)))
        total = self.trace if self.routes["total"] == "trace" else sum(self.eigenvalues)
        self.count_components(self.count_shares(total), total)

    def effect(self, change):
        if change.kind in ("rotate", "swap"):
            return "direction"
        if change.kind in ("scale_one", "copy"):
            return "both"
        return (
            "neither"
            if change.kind == "shift" or (change.kind, change.divisor) == ("repeat", "n")
            else "eigenvalues"
        )

    def changed(self, change):
        old, kind, n = self.before, change.kind, change.samples
        self.factor, self.turn = Fraction(1), [[1, 0], [0, 1]]
        if kind == "scale_all":
            self.factor = self.at("square", change.by[0] ** 2)
        elif kind == "divisor":
            self.factor = self.at(
                "ratio", Fraction(n - 1, n) if change.divisor == "n-1" else Fraction(n, n - 1)
            )
        elif kind == "repeat":
            times, short = change.by[0], change.divisor == "n-1"
            self.factor = self.at("ratio", times * (n - short) / (times * n - short))
        elif kind == "scale_one":
            scaled, by = self.at("feature", change.feature - 1), change.by[0]
            square, mixed = self.at("square", by**2), self.at("mixed", by)
            return symmetric(2, lambda i, j: old[i][j] * (mixed if i != j else square if i == scaled else 1))
        elif kind == "copy":
            source = [0, 1, self.at("feature", change.feature - 1)]
            return self.at("copied", [[old[i][j] for j in source] for i in source])
        elif kind == "swap":
            self.turn = [[0, 1], [1, 0]]
        elif kind == "rotate":
            cosine, sine = change.by
            self.turn = self.at("turn", [[cosine, -sine], [sine, cosine]])
        half = [[self.dot(row, column) for column in old] for row in self.turn]
        return self.stretched(symmetric(2, lambda i, j: self.dot(half[i], self.turn[j])))

    def stretched(self, values):
        factor = self.factor
        if self.routes["ratio"] == "decimal":
            factor = self.carry(factor)
            return each(lambda value: value * factor, values)
        return self.divided(each(lambda value: value * factor.numerator, values), factor.denominator)

    def old_pca(self):
        """The sheet states it."""
        (a, b), (_, c) = self.before
        spread = root((a - c) ** 2 + 4 * b * b)
        values = [(a + c + spread) / 2, (a + c - spread) / 2]
        return values, [b, values[0] - a]

    def find_eigenvalues(self):
        if not self.argues:
            super().find_eigenvalues()
            return
        values, _ = self.old_pca()
        if self.size == 3:
            # One is zero, and the copy doubles the product of the others.
            spread = self.carry(root(self.carry(self.trace**2) - 8 * values[0] * values[1]))
            values = [(self.trace + spread) / 2, (self.trace - spread) / 2, Fraction(0)]
        else:
            values = self.stretched(values)
        self.eigenvalues = sorted(self.write("eigenvalues", values), reverse=True)
        self.ties = [[i == j for j in range(self.size)] for i in range(self.size)]

    def solved(self, rows):
        if not self.argues or self.size == 3:
            return super().solved(rows)
        x, y = (dot(row, self.old_pca()[1]) for row in self.turn)
        return [-y, x] if self.directions else [x, y]

    def find_components(self):
        self.asked |= {"pc3"} if "loadings" in self.asked else set()
        super().find_components()
