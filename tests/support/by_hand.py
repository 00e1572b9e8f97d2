"""A student who works a problem by hand, and types the answers. No arithmetic is shared with the checker."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations
from random import Random

from pencil import (
    StuckError,
    columns,
    cross,
    cubic_roots,
    diagonal,
    dot,
    each,
    entries,
    is_diagonal,
    lowest_terms,
    norm,
    root,
    shifted,
    sine,
    symmetric,
)
from styles import EXACT, Digits

# The usual ways to do each job. A student keeps to one of each.
ROUTES = {
    "reuse": ("written", "carried"),
    "divide": ("divide", "divide", "factor"),
    "sums": ("centered", "centered", "shortcut"),
    "correlation": ("from C", "z-scores"),
    "diagonal": ("read off", "read off", "solve"),
    "roots": ("formula", "formula", "half trace", "calculator"),
    "singular values": ("from XᵀX", "from λ"),
    "row": (0, 1),
    "form": ("as found", "(1, t)", "(t, 1)"),
    "sign": (1, -1),
    "last component": ("perpendicular", "solve"),
    "hand in": ("as found", "unit"),
    "scores": ("unit", "unit", "divide last"),
    "total": ("trace", "sum"),
    "shares": ("first", "first", "all"),
    "cumulative": ("shares", "eigenvalues"),
    "k": ("cumulative", "eigenvalues"),
    "error": ("residuals", "eigenvalues"),
    "zeros": (True, False),
}
PROJECTIONS = {"projected", "projected_covariance", "reconstruction", "error"}
NEED_COMPONENTS = {"pc1", "pc2", "pc3", "meaning", "scores", "new_score", "pc1_correlations", *PROJECTIONS}
NEED_EIGENVALUES = {"eigenvalues", "singular_values", "unique", "evr", "cumulative", "k", *NEED_COMPONENTS}
EVERY_STEP = frozenset({"raw_pc1", *NEED_EIGENVALUES})


def is_component(step):
    return bool(re.fullmatch(r"(raw_)?pc\d+", step))


def _joined(texts):
    return "[" + ", ".join(map(_joined, texts)) + "]" if isinstance(texts, list) else texts


@lru_cache(maxsize=4)
def truth(problem, kind=None):
    """The work of a student who neither rounds nor slips."""
    routes = {"roots": "formula", "sums": "centered"}
    return (kind or Student)(problem, EXACT, routes=routes, knows_ties=False)


class Student:
    """`values` has each step as it was written, and `texts` as it was typed.

    A slip changes the value at one named point of the working, once. All the rest is rightly worked from it.
    """

    def __init__(self, problem, style, seed=0, asked=EVERY_STEP, slip=None, routes=(), knows_ties=True):
        self.problem, self.style, self.slip, self.seed = problem, style, slip, seed
        self.asked = EVERY_STEP if problem.working else set(asked)
        self.chance = Random(seed)
        self.routes = {job: self.chance.choice(ways) for job, ways in ROUTES.items()}
        self.routes |= {**style.routes, **dict(routes)}
        self.knows_ties = knows_ties
        self.values, self.texts, self.slipped, self.stuck = {}, {}, False, ""
        # The steps that were reached with no intermediate of more than two decimals.
        self.unrounded, self.all_short = set(), True
        try:
            self.work()
        except StuckError as error:
            self.stuck = str(error)
        except ZeroDivisionError:
            self.stuck = "a division by zero"

    def answer(self, steps):
        texts = self.texts
        if self.problem.working:
            step = first_error(self.problem)
            texts = {"first_error": step} | ({"correction": texts[step]} if step in texts else {})
        return {step: texts[step] for step in steps if step in texts}

    def at(self, point, value):
        if self.slip and self.slip.point == point and not self.slipped:
            spoilt = self.slip.spoil(value, self, Random(f"slip {self.seed}"))
            if spoilt is not None:
                self.slipped = True
                return spoilt
        return value

    def note(self, value):
        self.all_short = self.all_short and not isinstance(value, float) and 100 % value.denominator == 0
        return value

    def carry(self, value):
        return each(lambda entry: self.style.rounded(self.note(entry), self.style.carried), value)

    def products(self, one, other):
        return self.carry([a * b for a, b in zip(one, other, strict=True)])

    def dot(self, one, other):
        return sum(self.products(one, other))

    def divided(self, value, by):
        self.note(Fraction(1) / by)
        # Whoever sees that 42 ÷ 6 is 7 has no use for a factor.
        comes_out = all(
            not isinstance(entry / by, float) and (entry / by).denominator == 1 for entry in entries(value)
        )
        if self.routes["divide"] == "factor" and not comes_out:
            factor = self.style.reciprocal(by)
            return each(lambda entry: entry * factor, value)
        return each(lambda entry: entry / by, value)

    def write(self, step, value):
        """Writes a step down, and returns the value that later steps use."""
        style, value = self.style, self.at(step, value)
        digits, zeros = self.chance.choice(style.written), self.routes["zeros"]
        if style.percent is not None and step in ("evr", "shares", "cumulative", "retained"):
            shown = each(Digits(style.percent + 2), value)
            texts = each(lambda share: style.typed(share * 100, Digits(style.percent), zeros) + "%", shown)
        else:
            shown = each(lambda entry: style.rounded(entry, digits), value)
            texts = each(lambda entry: style.typed(entry, digits, zeros), shown)
        self.values[step] = shown
        # The sheet asks for PC1's share alone, but a correction must mend all the shares.
        alone = step == "evr" and self.routes["shares"] == "first" and not self.problem.working
        self.texts[step] = texts[0] if alone else _joined(texts)
        used = self.carry(shown if self.routes["reuse"] == "written" and step in self.asked else value)
        if self.all_short:
            self.unrounded.add(step)
        if self.slipped and self.slip.dead_end:
            raise StuckError("a dead end")
        return used

    def choose(self, step, word):
        self.values[step] = self.at(step, word)
        self.texts[step] = str(self.values[step])

    def work(self):
        problem = self.problem
        self.forecast()
        if problem.eigenvalues:
            self.eigenvalues = sorted(problem.eigenvalues, reverse=True)
            self.trace = self.write("trace", sum(self.eigenvalues))
            self.find_shares()
            return
        self.size = len((problem.data or problem.covariance)[0])
        self.matrix = self.find_covariance() if problem.data else each(Fraction, problem.covariance)
        self.covariance = self.matrix
        if problem.standardize:
            self.standardize()
        self.trace = self.write("trace", sum(diagonal(self.matrix)))
        if problem.candidate:
            self.verify(list(problem.candidate))
        if self.asked & {"determinant", *NEED_EIGENVALUES}:
            self.determinant = self.write("determinant", self.determinant_of(self.matrix, self.at))
        if self.asked & NEED_EIGENVALUES:
            self.find_eigenvalues()
            self.find_shares()
        if self.asked & NEED_COMPONENTS:
            self.find_components()
            if problem.data:
                self.project()

    def forecast(self):
        """It comes before any calculation, so no slip reaches it."""
        problem = self.problem
        if problem.eigenvalues:
            self.choose(
                "forecast", "yes" if 2 * max(problem.eigenvalues) > sum(problem.eigenvalues) else "no"
            )
            return
        if problem.data:
            x, y, *_ = columns(problem.data)
            trend = len(x) * dot(x, y) - sum(x) * sum(y)
        else:
            trend = problem.covariance[0][1]
        self.choose("forecast", "rising" if trend > 0 else "falling" if trend < 0 else "flat")

    def find_covariance(self):
        self.data = self.at("data", each(Fraction, self.problem.data))
        rows, raw = len(self.data), columns(self.data)
        self.divisor = self.at("divisor", {"n-1": rows - 1, "n": rows, "1": 1}[self.problem.divisor])
        self.mean = self.write("mean", self.divided([sum(column) for column in raw], rows))
        self.points = self.write("centered", [self.from_mean(row) for row in self.data])
        if self.routes["sums"] == "shortcut":
            mean = self.mean
            sums = symmetric(
                self.size, lambda i, j: self.dot(raw[i], raw[j]) - self.carry(rows * mean[i] * mean[j])
            )
        else:
            centered = columns(self.points)
            terms = symmetric(self.size, lambda i, j: self.products(centered[i], centered[j]))
            sums = [[sum(entry) for entry in row] for row in self.at("products", terms)]
        self.sums = self.at("sums", sums)
        return self.write("covariance", self.divided(self.sums, self.divisor))

    def from_mean(self, row):
        return [entry - mean for entry, mean in zip(row, self.mean, strict=True)]

    def sums_of_products(self, points):
        features = columns(points)
        return symmetric(self.size, lambda i, j: self.dot(features[i], features[j]))

    def scaled(self, row):
        return self.carry([entry / std for entry, std in zip(row, self.std, strict=True)])

    def standardize(self):
        covariance = self.matrix
        self.std = std = self.write("std", [root(variance) for variance in diagonal(covariance)])
        if self.problem.data:
            self.points = [self.scaled(row) for row in self.points]
            self.sums = self.sums_of_products(self.points)
        if self.problem.data and self.routes["correlation"] == "z-scores":
            ratios = self.divided(self.sums, self.divisor)
        else:
            ratios = symmetric(self.size, lambda i, j: covariance[i][j] / self.carry(std[i] * std[j]))
        ones = symmetric(self.size, lambda i, j: Fraction(1) if i == j else ratios[i][j])
        self.matrix = self.at("matrix", self.write("correlation", ones))
        if "raw_pc1" in self.asked:
            short = self.all_short
            rows = shifted(covariance, self.carry(self.roots_of(covariance)[0]))
            # A teacher's table may have a tie before it is standardized. Its raw PC1 is never asked.
            if any(found := self.solved(rows)) or self.slipped:
                self.hand_in("raw_pc1", self.tidied(found))
            self.all_short = short

    def verify(self, candidate):
        image = self.write("cu", [self.dot(row, candidate) for row in self.matrix])
        stretch = dot(image, candidate) / dot(candidate, candidate)
        rest = max(abs(a - stretch * b) for a, b in zip(image, candidate, strict=True))
        place = 10.0 ** -min(digits.places(max(map(abs, image))) for digits in self.style.written)
        if not self.knows_ties or self.slipped:
            parallel = rest <= place * sum(map(abs, candidate))
        else:
            parallel = truth(self.problem).values["verdict"] != "neither"
        values = self.roots_of(self.matrix)
        nearest = min(values, key=lambda value: abs(value - stretch))
        self.choose("verdict", "neither" if not parallel else "first" if nearest == values[0] else "lesser")

    def determinant_of(self, matrix, at):
        if self.size == 2:
            (a, b), (c, d) = matrix
            return self.carry(a * d) + at("minus bc", -self.carry(b * c))
        return self.dot(matrix[0], self.carry(cross(matrix[1], matrix[2])))

    def roots_of(self, matrix):
        """Of a matrix on the side, where no slip is made."""
        determinant = self.determinant_of(matrix, lambda _, value: value)
        return self.roots(matrix, sum(diagonal(matrix)), determinant, lambda _, value: value)

    def roots(self, matrix, trace, determinant, at):
        equal = len(set(diagonal(matrix))) < self.size
        if is_diagonal(matrix) and self.routes["diagonal"] in ("read off", "solve" if equal else ""):
            return sorted(diagonal(matrix), reverse=True)
        route = self.routes["roots"]
        carry = self.carry
        if route == "calculator":
            carry, trace = self.note, sum(diagonal(matrix))
            rest = cross(*matrix[1:]) if self.size == 3 else [matrix[1][1], -matrix[1][0]]
            determinant = dot(matrix[0], rest)
        if self.size == 3:
            pairs = combinations(range(3), 2)
            minors = sum(carry(matrix[i][i] * matrix[j][j]) - carry(matrix[i][j] ** 2) for i, j in pairs)
            values, real = cubic_roots(trace, minors, determinant)
        else:
            if route == "half trace":
                middle = carry(trace / 2)
                square, halve = carry(middle**2) - determinant, 1
            else:
                middle = at("minus b", trace)
                square, halve = at("discriminant", carry(trace**2) - 4 * determinant), at("halving", 2)
            spread, real = carry(root(max(square, 0))), square >= 0
            values = [(middle + spread) / halve, (middle - spread) / halve]
        # Where only rounding has pushed a double root off the real line, people take it as double.
        if self.slipped and not real:
            raise StuckError("no real roots")
        return values

    def find_eigenvalues(self):
        values = self.roots(self.matrix, self.trace, self.determinant, self.at)
        worked_rightly = not self.slipped
        if self.problem.data and "singular_values" in self.asked:
            if self.routes["singular values"] == "from λ" and (worked_rightly or min(values) >= 0):
                squares = [value * self.divisor for value in self.carry(values)]
            else:
                squares = self.roots_of(self.sums)
            squares = self.carry(squares)
            if self.slipped and min(squares) < -0.001 * max(squares):
                raise StuckError("no real roots")
            self.write("singular_values", [root(max(square, 0)) for square in squares])
        self.eigenvalues = sorted(self.write("eigenvalues", values), reverse=True)
        # People see a tie through their own rounding.
        seen = truth(self.problem) if self.knows_ties and not self.slipped else self
        pairs = list(zip(self.eigenvalues, seen.eigenvalues, strict=True))
        self.ties = [[mine == other or true == rival for other, rival in pairs] for mine, true in pairs]
        self.choose("unique", "no" if self.ties[0][1] else "yes")

    def find_shares(self):
        values = self.eigenvalues
        total = self.at("total", self.trace if self.routes["total"] == "trace" else sum(values))
        shares = self.write("evr", [value / total for value in values])
        running = [part / total for part in accumulate(values)]
        by_shares = self.routes["cumulative"] == "shares"
        written = self.write("cumulative", list(accumulate(shares)) if by_shares else running)
        if self.problem.threshold:
            used = written if self.routes["k"] == "cumulative" else running
            reached = (at + 1 for at, share in enumerate(used) if share >= self.problem.threshold)
            self.choose("k", next(reached, len(values)))

    def solved(self, rows):
        """A solution of one row of C − λI, or of two rows that are clearly different equations."""
        if self.size == 2:
            row, longest = rows[self.routes["row"]], max(rows, key=norm)
            # A row that all but vanishes is read as 0 = 0.
            a, b = row if rows[0][1] and norm(row) > norm(longest) / 500 else longest
            return [b, -a]
        crosses = sorted((cross(*pair) for pair in combinations(rows, 2)), key=norm, reverse=True)
        second = crosses[self.routes["row"]]
        return second if norm(second) > norm(crosses[0]) / 3 else crosses[0]

    def chosen_freely(self, rows, rank):
        """A direction of a tie, perpendicular to the earlier ones."""
        conditions = [self.directions[at] for at in range(rank) if self.ties[rank][at]]
        if not all(self.ties[rank]):
            conditions.append(max(rows, key=norm))
        if not all(map(any, conditions)):
            raise StuckError("a zero vector")
        while True:
            free = [[Fraction(self.chance.randint(-2, 2)) for _ in rows] for _ in rows]
            first, second, *_ = conditions + free
            found = [first[1], -first[0]] if self.size == 2 else cross(first, second)
            if len(conditions) >= self.size - 1 or norm(found) > 0.3 * norm(first) * norm(second):
                return found

    def tidied(self, vector):
        if not any(vector):
            raise StuckError("a zero vector")
        vector, form = lowest_terms(vector), self.routes["form"]
        pivot = vector[0 if form == "(1, t)" else -1]
        largest = max(vector, key=abs)
        if form != "as found" and abs(pivot) > abs(largest) / 100:
            vector = [entry / pivot for entry in vector]
        elif self.size == 3 and any(entry != round(entry) or abs(entry) > 30 for entry in vector):
            # Elimination sets one unknown to 1, and never sees the size of a cross product.
            vector = [entry / largest for entry in vector]
        return [entry * self.routes["sign"] for entry in vector]

    def normalized(self, vector, at):
        self.squared_length = self.dot(vector, vector)
        if not self.squared_length:
            # The squares have rounded to nothing, so the vector is scaled up first.
            return self.normalized([entry / max(map(abs, vector)) for entry in vector], at)
        length = at("length", self.carry(root(self.squared_length)))
        return length, self.divided(vector, length)

    def hand_in(self, step, vector):
        """Returns the direction, its length and the unit vector."""
        vector, at = (
            self.at(f"{step} direction", vector),
            self.at if step == "pc1" else lambda _, value: value,
        )
        how = "unit" if self.problem.unit else self.routes["hand in"]
        vector = self.write(step, vector) if how == "as found" else self.carry(vector)
        length, unit = self.normalized(vector, at)
        if how == "rescaled":
            unit = self.carry(unit)
            scale = self.chance.choice((2, 3, 10, 1 / max(map(abs, unit))))
            self.write(step, [entry * scale for entry in unit])
        return vector, length, self.write(step, unit) if how == "unit" else self.carry(unit)

    def find_components(self):
        self.directions, self.lengths, self.units = [], [], []
        for rank, value in enumerate(self.eigenvalues):
            rows = (
                self.at("shifted", shifted(self.matrix, value)) if rank == 0 else shifted(self.matrix, value)
            )
            if rank == self.size - 1 and self.routes["last component"] == "perpendicular":
                first = self.directions[0]
                found = [-first[1], first[0]] if self.size == 2 else cross(*self.directions)
            elif sum(self.ties[rank]) > 1:
                found = self.chosen_freely(rows, rank)
            else:
                found = self.solved(rows)
            direction, length, unit = self.hand_in(f"pc{rank + 1}", self.tidied(found))
            self.directions.append(direction)
            self.lengths.append(length)
            self.units.append(unit)
            if not self.asked & {f"pc{rank + 2}", "pc3", *PROJECTIONS}:
                break
        x, y, *_ = self.values["pc1"]
        self.choose("meaning", "abcd"[2 * (x * y < 0) + (abs(y) > abs(x))])

    def score(self, point, rank=0):
        if self.routes["scores"] == "unit" or self.problem.unit:
            return self.dot(point, self.units[rank])
        return self.divided(self.dot(point, self.directions[rank]), self.lengths[rank])

    def project(self):
        problem, points = self.problem, self.at("points", self.points)
        self.write("scores", [self.score(point) for point in points])
        if problem.point:
            point = self.from_mean(problem.point)
            self.write("new_score", self.score(self.scaled(point) if problem.standardize else point))
        if "pc1_correlations" in self.asked and all(diagonal(self.matrix)):
            spread, stds = self.carry([root(self.eigenvalues[0]), [root(v) for v in diagonal(self.matrix)]])
            loadings = zip(self.units[0], stds, strict=True)
            self.write("pc1_correlations", [self.carry(weight * spread) / std for weight, std in loadings])
        if not self.asked & PROJECTIONS:
            return
        projected = self.write(
            "projected", [[self.score(row, k) for k in range(self.size)] for row in points]
        )
        self.write("projected_covariance", self.divided(self.sums_of_products(projected), self.divisor))
        keep, stds = problem.keep, self.std if problem.standardize else [1] * self.size
        flat = [[self.dot(row[:keep], axis) for axis in columns(self.units[:keep])] for row in projected]
        rebuilt = [
            [x * std + mean for x, std, mean in zip(row, stds, self.mean, strict=True)] for row in flat
        ]
        rebuilt = self.write("reconstruction", rebuilt)
        if self.routes["error"] == "residuals":
            pairs = zip(entries(self.data), entries(rebuilt), stds * len(rebuilt), strict=True)
            residuals = self.carry([(datum - copy) / std for datum, copy, std in pairs])
            self.write("error", self.divided(self.dot(residuals, residuals), self.divisor))
        else:
            self.write("error", sum(self.eigenvalues[keep:]))


def differs(step, value, right, share=0.0, margin=0.0):
    """Whether a value is off by more than a share of the right one plus a margin, in every allowed form."""
    if isinstance(value, str | int):
        return value != right
    value, right = entries(value), entries(right)
    if len(value) != len(right):
        return True
    if is_component(step):
        return not any(value) or sine(value, right) > 4 * share + 1e-9
    if step in ("eigenvalues", "singular_values"):
        value, right = sorted(value), sorted(right)
    scores = step == "scores"
    sizes = [max(map(abs, right)) if scores else abs(entry) for entry in right]
    return all(
        any(abs(a - sign * b) > share * size + margin for a, b, size in zip(value, right, sizes, strict=True))
        for sign in ((1, -1) if scores else (1,))
    )


def first_error(problem):
    """The first step of somebody's working that is not the truth, rounded."""
    for step, text in problem.working:
        value = [Fraction(number) for number in re.findall(r"-?[\d./]+", text)]
        if differs(step, value, truth(problem).values[step], 0.002, 0.002):
            return step
    raise AssertionError(f"The working has no error: {problem}")
