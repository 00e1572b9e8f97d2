"""The PCA of points in a plane by its closed form, which shares nothing with the checker's route."""

from collections.abc import Sequence
from math import atan2, cos, degrees, hypot, radians, sin, sqrt
from statistics import fmean


class Spread:
    """Angles are in degrees."""

    def __init__(self, points: Sequence[Sequence[float]], divide_by: int = 1) -> None:
        self.mean = tuple(map(fmean, zip(*points, strict=True)))
        self._centered = [(x - self.mean[0], y - self.mean[1]) for x, y in points]
        across, between, up = (
            sum(point[i] * point[j] for point in self._centered) / divide_by
            for i, j in ((0, 0), (0, 1), (1, 1))
        )
        self.matrix = (across, between), (between, up)
        # That of PC1 to the horizontal axis, from 0 to 180.
        self.angle = degrees(atan2(2 * between, across - up)) / 2 % 180
        self.share = (1 + hypot(2 * between, across - up) / (across + up)) / 2

    @property
    def elongation(self) -> float:
        """The standard deviation along PC1, over that along PC2."""
        return sqrt(self.share / (1 - self.share))

    def away_from(self, angle: float) -> float:
        """The angle between PC1 and a line, from 0 to 90."""
        return abs((angle - self.angle + 90) % 180 - 90)

    def scores(self, rank: int) -> list[float]:
        turn = radians(self.angle + 90 * rank)
        return [x * cos(turn) + y * sin(turn) for x, y in self._centered]

    def gap(self, rank: int, classes: str) -> float:
        """The room between the scores of the classes A and B, over the range of all. Overlap is negative."""
        scores = self.scores(rank)
        a, b = ([one for one, own in zip(scores, classes, strict=True) if own == name] for name in "AB")
        return max(min(a) - max(b), min(b) - max(a)) / (max(scores) - min(scores))
