"""Works back from a wrong value to the slips in the data, the mean or the centering that could give it.

Each function returns its guesses as trials, so that a step is worked from all of them at once.
"""

from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Array, floats
from pcagen.checker.comparing.reading import DECIMALS

# A slip of unknown size is tried up to this many units. Many more would explain any value.
_MOST_UNITS = 10


class Guesses(NamedTuple):
    data: Array
    mean: Array
    centered: Array


def with_one_entry_moved(values: Array, sizes: Array) -> Array:
    """`sizes` has, for each entry of `values`, the amounts to try along its last axis."""
    entries, which = np.nonzero(np.nan_to_num(sizes, posinf=0, neginf=0).reshape(values.size, -1))
    trials = np.repeat(values.reshape(-1, 1), len(entries), axis=1)
    trials[entries, np.arange(len(entries))] += sizes.reshape(values.size, -1)[entries, which]
    return trials.reshape(*values.shape, len(entries))


def _sizes(linear: Array, square: float, change: float, places: int) -> Array:
    """The slips e for which square·e² + 2·linear·e = change.

    The change was read from rounded values, and a slip is a short number, so each root is rounded too.
    """
    reach = np.sqrt(np.maximum(linear * linear + square * change, 0))
    roots = np.stack([reach - linear, -reach - linear], axis=-1) / square
    tried = np.concatenate([roots, *(roots.round(places + more) for more in range(DECIMALS))], axis=-1)
    tried = np.sort(tried.round(places + 3 * DECIMALS), axis=-1)
    tried[..., 1:][np.diff(tried) == 0] = 0
    return tried


def changing_squares(data: Array, mean: Array, centered: Array, change: float, places: int) -> Guesses:
    """The slips that change the sum of all the squared deviations by this much."""
    rows = len(data)
    # A wrong mean enters through the centered values, or through the shortcut Σx² − n·x̄².
    of_mean = [_sizes(0 * mean, rows, change, places), _sizes(-rows * mean, -rows, change, places)]
    return Guesses(
        with_one_entry_moved(data, _sizes(centered, 1 - 1 / rows, change, places)),
        with_one_entry_moved(mean, np.concatenate(of_mean, axis=-1)),
        with_one_entry_moved(centered, _sizes(centered, 1, change, places)),
    )


def of_small_size(values: Array, places: int) -> Array:
    """One entry has lost its sign, or is a few units off. It serves where a slip's size is unknown."""
    units = np.arange(-_MOST_UNITS, _MOST_UNITS + 1) / 10**places
    return with_one_entry_moved(
        values, np.concatenate([-2 * values[..., None], 0 * values[..., None] + units], axis=-1)
    )


def in_one_product(matrix: Array, centered: Array, divisor: int, places: int) -> Array:
    """One sum of products is a few units off, or it or one of its terms has lost its sign."""
    terms = (centered[:, :, None] * centered[:, None]).transpose(1, 2, 0)
    units = 0 * terms[..., :1] + np.arange(-_MOST_UNITS, _MOST_UNITS + 1) / 100**places
    sizes = np.concatenate([-2 * terms, -2 * terms.sum(axis=-1, keepdims=True), units], axis=-1) / divisor
    trials = with_one_entry_moved(matrix, sizes * np.tri(len(matrix))[..., None])
    return np.where(np.tri(len(matrix))[..., None], trials, trials.swapaxes(0, 1))


def in_one_sum(matrix: Array, change_of_trace: float, determinant: float | None) -> Array:
    """A variance that accounts for the trace or, with two features, a covariance for the determinant."""
    trials = [with_one_entry_moved(matrix, np.eye(len(matrix))[..., None] * change_of_trace)]
    if len(matrix) == 2 and determinant is not None:
        between = np.sqrt(max(matrix[0, 0] * matrix[1, 1] - determinant, 0)) * floats([1, -1])
        trials.append(np.where(np.eye(2)[..., None], matrix[..., None], between))
    return np.concatenate(trials, axis=-1)
