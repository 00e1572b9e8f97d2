"""Somebody's working: the values they wrote, and every other step recomputed from those."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from pcagen.checker import steps
from pcagen.checker.analysis import Analysis, Array, floats, spectrum, tied_with, unit
from pcagen.checker.grading.rounding import COMPONENT_SHARE
from pcagen.checker.model import Problem

# The analysis has these from exact arithmetic, so that a true zero is zero.
_ANALYSED = frozenset(("mean", "centered", "covariance", "std", "correlation", "eigenvalues"))
# Of a step's largest entry: nobody carries on from a value that is rounded more coarsely than this.
_COARSEST = 0.1


def is_diagonal(matrix: Array) -> bool:
    return not np.any(matrix - np.diag(np.diag(matrix)))


class Work:
    """With nothing written it is the true solution. With `places`, each unwritten step is rounded."""

    def __init__(
        self,
        analysis: Analysis,
        own: Mapping[str, Array] | None = None,
        places: int | None = None,
        normalizes: bool = True,
    ) -> None:
        self.analysis: Analysis = analysis
        self.problem: Problem = analysis.problem
        self.own = own or {}
        self.places = places
        self.normalizes = normalizes
        self.is_true = not own and places is None
        # The written steps that the recomputed ones relied on.
        self.used: set[str] = set()
        self._derived: dict[str, Array] = {}

    def __getitem__(self, name: str) -> Array:
        if name in self.own:
            self.used.add(name)
            return self.own[name]
        if name not in self._derived:
            step = steps.step_named(name)
            value = self.derive(step)
            self._derived[name] = self.rounded(value[:, 0] if step.test == "component" else value)
        return self._derived[name]

    def derive(self, step: "steps.Step") -> Array:
        """The step by its main route. A component is an orthonormal basis of its eigenspace."""
        if self.is_true and step.name in _ANALYSED:
            return floats(getattr(self.analysis, step.name))
        return floats(step.route(self))

    def rounded(self, value: Array) -> Array:
        if self.places is None or 10.0**-self.places > _COARSEST * np.abs(value).max():
            return value
        short = value.round(self.places)
        wipes_out_covariances = value.ndim == 2 and len(value) == value.shape[1] and is_diagonal(short)
        return value if wipes_out_covariances and not is_diagonal(value.round(12)) else short

    @property
    def matrix(self) -> Array:
        return self["correlation" if self.problem.standardize else "covariance"]

    @cached_property
    def points(self) -> Array:
        return self.rounded(self["centered"] / self["std"]) if self.problem.standardize else self["centered"]

    @cached_property
    def eigenpairs(self) -> tuple[Array, Array]:
        if self.is_true:
            return self.analysis.eigenvalues, self.analysis.vectors
        return eigenpairs(self.matrix)

    def eigenspace(self, index: int) -> Array:
        values, vectors = self.eigenpairs
        return vectors[:, tied_with(values, index)]

    def direction(self, index: int) -> Array:
        """A component as the writer would multiply by it: of unit length, and rounded if they round."""
        name = f"pc{index + 1}"
        vector = self[name] if name in self.own else self.eigenpairs[1][:, index]
        typed_as_unit = name in self.own and abs(float(vector @ vector) - 1) < COMPONENT_SHARE
        as_typed = not self.normalizes or (typed_as_unit and self.places is not None)
        return vector if as_typed else self.rounded(unit(vector))

    def directions(self, count: int) -> Array:
        return np.column_stack([self.direction(index) for index in range(count)])


def eigenpairs(matrix: Array) -> tuple[Array, Array]:
    """Of a matrix as somebody wrote it, which a slip may have left asymmetric."""
    matrix = np.nan_to_num(matrix, posinf=0, neginf=0)
    if np.abs(matrix - matrix.T).max() > COMPONENT_SHARE * np.abs(matrix).max():
        values, vectors = np.linalg.eig(matrix)
        if np.isrealobj(values) and len(set(values)) == len(values):
            order = np.argsort(-values)
            return floats(values[order]), floats(vectors[:, order])
    return spectrum((matrix + matrix.T) / 2)


def truth(analysis: Analysis) -> Work:
    return analysis.remembered("truth", lambda: Work(analysis))
