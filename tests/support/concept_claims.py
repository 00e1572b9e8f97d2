"""What each statement and option of the bank of concepts says, as a test of one data set, in plain numpy."""

from itertools import combinations

import numpy as np

ANGLES = np.linspace(0, np.pi, 720, endpoint=False)
FAN = np.stack([np.cos(ANGLES), np.sin(ANGLES)])


def close(first, second):
    return np.shape(first) == np.shape(second) and np.allclose(first, second, atol=1e-7)


def at_most(first, second):
    return bool(np.all(first <= second + 1e-7))


def unit(vector):
    return np.array(vector, dtype=float) / np.linalg.norm(vector)


class Pca:
    """By the SVD of the centered data."""

    def __init__(self, data, ddof=1):
        self.data, self.ddof = np.array(data, dtype=float), ddof
        self.n, self.d = self.data.shape
        self.mean = self.data.mean(axis=0)
        self.centered = self.data - self.mean
        self.cov = np.atleast_2d(np.cov(self.data.T, ddof=ddof))
        self.variances = self.cov.diagonal()
        _, singular, rows = np.linalg.svd(self.centered)
        self.singular = np.pad(singular, (0, self.d - len(singular)))
        self.values = self.singular**2 / (self.n - ddof)
        self.shares = self.values / self.values.sum()
        self.vectors, self.pc1 = rows.T, rows[0] * np.sign(rows[0].sum() or 1)
        self.scores = self.centered @ self.vectors
        self.zeros = int((self.values < 1e-9).sum())

    @classmethod
    def of(cls, problem):
        """For a matrix or a spectrum it makes up data that have it."""
        if problem.data:
            pca = cls(problem.data, {"n-1": 1, "n": 0}[problem.divisor])
        else:
            matrix = np.array(problem.covariance or np.diag(problem.eigenvalues), dtype=float)
            values, vectors = np.linalg.eigh(matrix)
            half = (vectors * np.sqrt(np.abs(values))).T * np.sqrt(len(matrix) - 0.5)
            pca = cls(np.vstack([half, -half]))
        return standardized(pca) if problem.standardize else pca

    def like(self, data):
        return Pca(data, self.ddof)

    def along(self, vectors):
        return (self.centered @ vectors).var(axis=0, ddof=self.ddof)

    def serves(self, vector, rank=0):
        return close(self.cov @ vector, self.values[rank] * vector) and close(vector @ vector, 1.0)

    def error(self, keep):
        kept = self.vectors[:, :keep]
        return ((self.centered - self.centered @ kept @ kept.T) ** 2).sum()


def standardized(p):
    return p.like(p.centered / np.sqrt(p.variances))


def first_times(factor):
    return lambda p: p.like(p.data * [factor, *[1] * (p.d - 1)])


def with_column(column):
    return lambda p: p.like(np.column_stack([p.data, column(p)]))


def plane(p):
    return p.like(p.data[:, :2])


def slanted(p, sign):
    """Two features whose covariance has this sign."""
    return p.like(p.data[:, :2] * [1, sign * np.sign(p.cov[0, 1])])


def equally_varied(p):
    return p.like(3 * standardized(p).data)


def round_cloud(p):
    return Pca(np.vstack([np.eye(3), -np.eye(3)]) * p.values[0])


def on_a_line(p):
    return Pca(np.outer(p.data[:, 0], [1, 2, p.values[0]]) + 1)


def gaps(rows):
    return np.array([np.linalg.norm(a - b) for a, b in combinations(rows, 2)])


def correlated(p):
    return not close(p.cov, np.diag(p.variances))


def best_in_fan(p, measure):
    """Does no direction in the plane of the first two features beat PC1?"""
    return at_most(measure(FAN).max(), measure(p.pc1[:, None])[0])


def least_distances(p, power, scale):
    def gain(lines):
        with np.errstate(divide="ignore", invalid="ignore"):
            across = np.abs(p.centered @ np.stack([-lines[1], lines[0]])) / scale(lines)
        return -np.nan_to_num(across**power, nan=np.inf, posinf=1e30).sum(axis=0)

    return best_in_fan(p, gain)


def splits(scores):
    """Does a threshold part the first two samples from the others?"""
    return any((sign * scores[:2]).min() > (sign * scores[2:]).max() + 1e-7 for sign in (1, -1))


def independent(first, second):
    first, second = first.round(7), second.round(7)
    return all(
        close(np.mean((first == a) & (second == b)), np.mean(first == a) * np.mean(second == b))
        for a in first
        for b in second
    )


def share_ignores_units(prepare):
    return lambda p, q: close(*(one.like(prepare(one)).shares[0] for one in (p, q)))


def pair_has(values):
    def claim(p):
        return close(np.sort(values(np.corrcoef(p.data.T)[0, 1])), np.sort(standardized(p).values))

    return claim


def approaches(direction):
    return lambda p, q: abs(first_times(1e6)(q).pc1 @ unit(direction(p))) > 1 - 1e-6


def keeps(count):
    def claim(p):
        enough = [k for k in range(1, p.d + 1) if p.error(k) <= 0.1 * p.error(0)]
        return count(p) == enough[0]

    return claim


def new_score_from(prepare):
    """A new sample that repeats an old one must get the old one's score."""
    return lambda p: close(np.array([prepare(p, row) for row in p.data]) @ p.vectors[:, 0], p.scores[:, 0])


def loses(amount):
    return lambda p: all(close(p.error(k) / (p.n - p.ddof), amount(p, k)) for k in range(1, p.d))


def adds(value):
    return lambda p, q: close(np.sort([*p.values, value]), np.sort(q.values))


def turned(p):
    return p.like(p.data @ np.linalg.qr(np.vander(np.arange(1.0, p.d + 1)))[0])


# A claim about one data set. A choice has one for each option.
CLAIMS = {
    "flipped-component": lambda p: p.serves(-p.pc1),
    "right-angles": lambda p: all(
        close(a, b) or close(u @ v, 0.0)
        for (a, u), (b, v) in combinations(
            zip(np.linalg.eig(p.cov)[0], np.linalg.eig(p.cov)[1].T, strict=True), 2
        )
    ),
    "widest-direction": lambda p: at_most(p.along(turned(p).vectors), p.along(p.pc1)),
    "squared-weights": lambda p: close((p.vectors[:, 1] ** 2).sum(), 1.0),
    "pc2-in-a-plane": lambda p: all(p.serves(sign * p.pc1[::-1] * [1, -1], 1) for sign in (1, -1)),
    "pc2-in-space": lambda p: p.d != 3 or p.serves(p.vectors[:, 2], 1),
    "singular-vector": lambda p: p.serves(np.linalg.svd(p.centered)[2][0]),
    "inverse-of-components": lambda p: close(np.linalg.inv(p.vectors), p.vectors.T),
    "narrowest-direction": lambda p: at_most(p.values[1], p.along(np.eye(p.d))),
    "second-pca": lambda p: close(p.like(p.scores).values, p.values),
    "curved-cloud": lambda p: len(set(p.data[:, 0])) < p.n or close(p.error(1), 0.0),
    "zero-score": lambda p: not p.centered[np.abs(p.scores[:, 0]) < 1e-9].round(9).any(),
    "one-pc1": lambda p: not p.serves(p.vectors[:, 1]),
    "widest-feature": lambda p: (
        len(set(p.variances.round(7))) < p.d or p.serves(np.eye(p.d)[p.variances.argmax()])
    ),
    "summed-weights": lambda p: close(abs(p.pc1.sum()), 1.0),
    "any-eigenvector": lambda p: all(map(p.serves, np.linalg.eigh(p.cov)[1].T)),
    "regression-line": lambda p: not correlated(p) or p.serves(unit([1, np.polyfit(*p.data.T, 1)[0]])),
    "aim-of-pc1": {
        "widest": lambda p: best_in_fan(p, p.along),
        "narrowest": lambda p: best_in_fan(p, lambda lines: -p.along(lines)),
        "range": lambda p: best_in_fan(p, lambda lines: np.ptp(p.data @ lines, axis=0)),
        "mean": lambda p: best_in_fan(p, lambda lines: np.abs(p.mean @ lines)),
    },
    "closest-line": {
        "perpendicular": lambda p: least_distances(p, 2, lambda lines: 1),
        "vertical": lambda p: least_distances(p, 2, lambda lines: np.abs(lines[0])),
        "horizontal": lambda p: least_distances(p, 2, lambda lines: np.abs(lines[1])),
        "unsquared": lambda p: least_distances(p, 1, lambda lines: 1),
    },
    "falling-cloud": {
        "opposite": lambda p: p.pc1.prod() < -1e-9,
        "negative": lambda p: p.pc1.prod() > 1e-9,
        "equal": lambda p: close(*np.abs(p.pc1)),
        "zero": lambda p: close(p.pc1.prod(), 0.0),
    },
    "sign-of-eigenvalues": lambda p: at_most(0, np.linalg.eigvalsh(p.cov)),
    "first-against-features": lambda p: at_most(p.variances, p.values[0]),
    "product-of-eigenvalues": lambda p: close(p.values.prod(), np.linalg.det(p.cov)),
    "zero-and-combination": lambda p: p.zeros and close(np.ptp(p.data @ p.vectors[:, -1]), 0.0),
    "few-samples": lambda p: (np.linalg.eigvalsh(p.cov) > 1e-9).sum() <= p.n - 1,
    "positive-eigenvalues": lambda p: not p.variances.all() or not p.zeros,
    "diagonal-entries": lambda p: close(p.values, np.sort(p.variances)[::-1]),
    "negative-entry": lambda p: p.cov.min() >= 0 or np.linalg.eigvalsh(p.cov)[0] < 0,
    "equal-variances": lambda p: np.ptp(p.variances) > 1e-7 or np.ptp(p.values) < 1e-7,
    "spread-of-scores": lambda p: close(p.scores.std(axis=0, ddof=p.ddof), p.values),
    "eigenvalue-sum": {
        "variances": lambda p: close(p.values.sum(), p.variances.sum()),
        "count": lambda p: close(p.values.sum(), p.d),
        "entries": lambda p: close(p.values.sum(), p.cov.sum()),
        "determinant": lambda p: close(p.values.sum(), np.linalg.det(p.cov)),
    },
    "from-singular-values": {
        name: lambda p, top=top, bottom=bottom: close(
            p.singular[0] ** top / (p.n - 1) ** bottom, np.linalg.eigvalsh(np.cov(p.data.T))[-1]
        )
        for name, top, bottom in (
            ("squared-divided", 2, 1),
            ("divided", 1, 1),
            ("squared", 2, 0),
            ("all-squared", 2, 2),
        )
    },
    "samples-on-a-line": {
        name: lambda p, count=count: p.zeros == count
        for count, name in enumerate(("none", "one", "two", "three"))
    },
    "second-against-first": lambda p: at_most(*p.along(p.vectors)[1::-1]),
    "least-share": lambda p: at_most(1 / p.d, p.shares[0]),
    "all-components": lambda p: close(p.along(p.vectors).sum(), p.variances.sum()),
    "kaiser-keeps-some": lambda p: (p.values > p.values.mean() + 1e-9).any(),
    "strictly-more": lambda p: not at_most(p.shares[0], p.shares[1]),
    "half-the-variance": lambda p: at_most(0.5, p.shares[0]),
    "separating-classes": lambda p: not any(map(splits, p.scores.T)) or splits(p.scores[:, 0]),
    "share-and-correlation": lambda p: p.shares[0] <= 0.9 or correlated(p),
    "share-of-pc1": {
        name: lambda p, share=share: close(p.along(p.pc1) / p.variances.sum(), share(p))
        for name, share in {
            "sum": lambda p: p.values[0] / p.values.sum(),
            "others": lambda p: p.values[0] / p.values[1:].sum(),
            "squares": lambda p: p.values[0] ** 2 / (p.values**2).sum(),
            "singular": lambda p: p.singular[0] / p.singular.sum(),
        }.items()
    },
    "reaching-a-threshold": {
        "reach": keeps(lambda p: np.argmax(p.shares.cumsum() >= 0.9) + 1),
        "below": keeps(lambda p: (p.shares.cumsum() < 0.9).sum()),
        "own": keeps(lambda p: (p.shares >= 0.1).sum()),
        "count": keeps(lambda p: np.ceil(0.9 * p.d)),
    },
    "round-cloud": {
        name: lambda p, share=share: close(p.shares[0], share)
        for name, share in {"third": 1 / 3, "half": 0.5, "all": 1, "none": 0}.items()
    },
    "matrix-of-z-scores": lambda p: close(standardized(p).cov, np.corrcoef(p.data.T)),
    "correlation-trace": lambda p: close(standardized(p).values.sum(), p.d),
    "units-and-correlation": lambda p, q: close(standardized(p).values, standardized(q).values),
    "standardized-pair": lambda p: close(*standardized(p).pc1),
    "alike-already": lambda p, q: close(p.shares[0], q.shares[0]),
    "standardized-pc1": lambda p, q: q.serves(p.pc1),
    "standardized-and-uncorrelated": lambda p: not correlated(standardized(p)),
    "standardized-weights": lambda p: np.ptp(np.abs(standardized(p).pc1)) < 1e-7,
    "standardized-share": lambda p, q: at_most(q.shares[0], p.shares[0]),
    "unrelated-units": {
        "standardize": share_ignores_units(lambda p: p.data / np.sqrt(p.variances)),
        "center": share_ignores_units(lambda p: p.centered),
        "variance": share_ignores_units(lambda p: p.data / p.variances),
        "common": share_ignores_units(lambda p: p.data / np.sqrt(p.variances.max())),
    },
    "eigenvalues-of-a-pair": {
        "plus-minus": pair_has(lambda r: [1 + r, 1 - r]),
        "squared": pair_has(lambda r: [1 + r * r, 1 - r * r]),
        "entries": pair_has(lambda r: [1, r]),
        "shares": pair_has(lambda r: [r * r, 1 - r * r]),
    },
    "ever-smaller-unit": {
        "first": approaches(lambda p: [1, 0]),
        "second": approaches(lambda p: [0, 1]),
        "diagonal": approaches(lambda p: np.sign(p.pc1)),
        "same": approaches(lambda p: p.pc1),
    },
    "shifted-data": lambda p, q: close(p.values, q.values),
    "all-tripled": lambda p, q: close(p.shares, q.shares),
    "rotated-eigenvalues": lambda p, q: close(p.values, q.values),
    "divisor-and-components": lambda p, q: q.serves(p.pc1) and p.serves(q.pc1),
    "further-feature": lambda p, q: at_most(p.values[0], q.values[0]),
    "copied-and-zero": lambda p, q: q.zeros > 0,
    "one-doubled": lambda p, q: q.serves(p.pc1),
    "all-doubled": lambda p, q: close(2 * p.values, q.values),
    "divisor-and-eigenvalues": lambda p, q: close(p.values, q.values),
    "one-outlier": lambda p, q: p.n < 5 or at_most(np.sqrt(0.5), abs(p.pc1 @ q.pc1)),
    "copied-and-largest": lambda p, q: close(p.values[0], q.values[0]),
    "without-centering": lambda p: p.serves(np.linalg.eigh(p.data.T @ p.data)[1][:, -1]),
    "negated-feature": {
        "first": lambda p, q: q.serves(p.pc1 * [-1, 1]),
        "same": lambda p, q: q.serves(p.pc1),
        "swap": lambda p, q: q.serves(p.pc1[::-1]),
        "turn": lambda p, q: q.serves(p.pc1[::-1] * [-1, 1]),
    },
    "listed-twice": {
        name: lambda p, q, factor=factor: close(factor * p.values, q.values)
        for name, factor in {"same": 1, "double": 2, "half": 0.5, "fourfold": 4}.items()
    },
    "constant-feature": {"zero": adds(0), "one": adds(1), "value": adds(5), "square": adds(25)},
    "mean-of-scores": lambda p: close(p.scores.sum(axis=0), np.zeros(p.d)),
    "covariance-of-scores": lambda p: close(np.cov(p.scores.T)[0, 1], 0.0),
    "distances-on-all": lambda p: close(gaps(p.scores), gaps(p.data)),
    "distances-on-pc1": lambda p: at_most(gaps(p.scores[:, :1]), gaps(p.data)),
    "one-more-component": lambda p: all(at_most(p.error(k + 1), p.error(k)) for k in range(p.d)),
    "independent-scores": lambda p: independent(*p.scores.T[:2]),
    "above-the-mean": lambda p: p.pc1.min() <= 0 or (p.centered[p.centered @ p.pc1 > 0] > 0).all(),
    "selecting-features": lambda p: close(np.abs(p.pc1).max(), 1.0),
    "rebuilding-a-sample": lambda p: close(p.scores @ p.vectors.T, p.data),
    "farthest-sample": lambda p: at_most(
        np.abs(p.scores[:, 0]), abs(p.scores[(p.centered**2).sum(axis=1).argmax(), 0])
    ),
    "score-of-a-new-sample": {
        "centered": new_score_from(lambda p, row: row - p.mean),
        "raw": new_score_from(lambda p, row: row),
        "own": new_score_from(lambda p, row: row - row.mean()),
        "scaled": new_score_from(lambda p, row: unit(row)),
    },
    "matrix-of-scores": {
        "eigenvalues": lambda p: close(p.like(p.scores).cov, np.diag(np.linalg.eigvalsh(p.cov)[::-1])),
        "variances": lambda p: close(p.like(p.scores).cov, np.diag(np.sort(p.variances)[::-1])),
        "identity": lambda p: close(p.like(p.scores).cov, np.eye(p.d)),
        "same": lambda p: close(p.like(p.scores).cov, p.cov),
    },
    "what-is-lost": {
        "dropped": loses(lambda p, k: p.values[k:].sum()),
        "kept": loses(lambda p, k: p.values[:k].sum()),
        "squares": loses(lambda p, k: (p.values[k:] ** 2).sum()),
        "share": loses(lambda p, k: p.shares[k:].sum()),
    },
}

# These turn any data set into one of the kind that the concept speaks of.
PREMISES = {
    **dict.fromkeys(("pc2-in-a-plane", "aim-of-pc1", "closest-line", "eigenvalues-of-a-pair"), plane),
    **dict.fromkeys(("ever-smaller-unit", "negated-feature"), plane),
    "falling-cloud": lambda p: slanted(p, -1),
    "standardized-pair": lambda p: slanted(p, 1),
    "zero-and-combination": with_column(lambda p: 7 + p.data[:, 0] - 2 * p.data[:, 1]),
    "samples-on-a-line": on_a_line,
    "round-cloud": round_cloud,
    "alike-already": equally_varied,
    "listed-twice": lambda p: Pca(p.data, 0),
}

# These claims compare a data set with what the change makes of it.
CHANGES = {
    **dict.fromkeys(("alike-already", "standardized-pc1", "standardized-share"), standardized),
    **dict.fromkeys(("units-and-correlation", "ever-smaller-unit"), first_times(100)),
    **dict.fromkeys(("unrelated-units", "one-doubled"), first_times(2)),
    **dict.fromkeys(("divisor-and-components", "divisor-and-eigenvalues"), lambda p: Pca(p.data, 1 - p.ddof)),
    **dict.fromkeys(("copied-and-zero", "copied-and-largest"), with_column(lambda p: p.data[:, 0])),
    "shifted-data": lambda p: p.like(p.data + 100 * np.eye(p.d)[0]),
    "all-tripled": lambda p: p.like(3 * p.data),
    "all-doubled": lambda p: p.like(2 * p.data),
    "rotated-eigenvalues": turned,
    "further-feature": with_column(lambda p: np.sin(p.data[:, 0])),
    "one-outlier": lambda p: p.like([*p.data, (0, 6)]),
    "negated-feature": first_times(-1),
    "listed-twice": lambda p: p.like([*p.data, *p.data]),
    "constant-feature": with_column(lambda p: np.full(p.n, 5)),
}


def holds(name, option, pca):
    """`option` is None for a statement."""
    claim = CLAIMS[name] if option is None else CLAIMS[name][option]
    return bool(claim(pca, CHANGES[name](pca)) if name in CHANGES else claim(pca))


def random_data(count):
    """Small whole numbers bring ties and zeros. Every feature varies, and the first two covary."""
    random, found = np.random.default_rng(0), []
    while len(found) < count:
        size, reach = random.integers(2, [9, 6]), random.choice([1, 2, 9])
        data = random.integers(-reach, reach + 1, size) + random.integers(0, 9, size[1])
        if np.ptp(data, axis=0).all() and abs(np.cov(data.T)[0, 1]) > 1e-9:
            found.append(Pca(data, len(found) % 2))
    return found
