"""Works back from a wrong value to the slips in the data, the mean or the centering that could give it.

Each function returns its guesses as trials, so that a step is worked from all of them at once.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from pcagen.checker.analysis import Array
from pcagen.checker.comparing.comparers import Mask
from pcagen.checker.comparing.reading import DECIMALS

# A slip of unknown size is tried up to this many units. Many more would explain any value.
_MOST_UNITS = 20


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
    return _mirrored(with_one_entry_moved(matrix, sizes * lower_triangle(len(matrix))))


def in_one_sum(sums: Array, change_of_trace: float, change_of_squares: float | None, places: int) -> Array:
    """A sum of squares that accounts for the trace, or a sum of products for the squares of all entries.

    Those squares add up to the squares of the eigenvalues.
    """
    size = len(sums)
    trials = [with_one_entry_moved(sums, np.eye(size)[..., None] * change_of_trace)]
    if change_of_squares is not None:
        sizes = _sizes(2 * sums, 2, change_of_squares, 2 * places) * np.tri(size, k=-1)[..., None]
        trials.append(_mirrored(with_one_entry_moved(sums, sizes)))
    return np.concatenate(trials, axis=-1)


@cache
def lower_triangle(size: int) -> Mask:
    """With the diagonal, and with the axis of trials."""
    return np.tri(size, dtype=bool)[..., None]


def _mirrored(trials: Array) -> Array:
    return np.where(lower_triangle(len(trials)), trials, trials.swapaxes(0, 1))
