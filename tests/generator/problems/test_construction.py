"""The pieces that cells are built from, against brute force."""

from itertools import product

import numpy as np
import pytest

from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.construct.clouds import points_with
from pcagen.generator.problems.construct.matrices import FRAMES, matrix_along


@pytest.mark.parametrize(("rows", "sums"), [(3, (0, 0)), (4, (0, 0)), (4, (2, 1))])
def test_points_are_found_exactly_when_they_exist(rows, sums):
    columns = np.array(list(product(range(-4, 5), repeat=rows)))
    firsts, seconds = (
        columns[(columns.sum(axis=1) == total) & ((columns**2).sum(axis=1) <= 16)] for total in sums
    )
    exist = {(x @ x, x @ y, y @ y) for x in firsts for y in seconds}
    found = 0
    for a, b, c in product(range(17), range(-16, 17), range(17)):
        if b * b > a * c:
            continue
        points = points_with(Chance(a, b, c), ((a, b), (b, c)), sums, rows)
        assert (points is not None) == ((a, b, c) in exist)
        if points:
            found += 1
            assert (np.array(points).T @ points).tolist() == [[a, b], [b, c]]
            assert tuple(np.sum(points, axis=0)) == sums
    assert found > 20


def test_the_scatter_of_any_three_columns_is_reproduced():
    random = np.random.default_rng(1)
    for rows in [2, 3, 4, 5, 6] * 10:
        data = random.integers(-4, 5, (rows, 3))
        products = tuple(map(tuple, (data.T @ data).tolist()))
        points = np.array(points_with(Chance(rows), products, tuple(data.sum(axis=0).tolist()), rows))
        assert np.array_equal(points.T @ points, products)
        assert np.array_equal(points.sum(axis=0), data.sum(axis=0))


@pytest.mark.parametrize("frame", FRAMES)
def test_a_frame_gives_the_matrix_with_its_eigenvectors(frame):
    vectors = np.array(frame)
    values = (vectors**2).sum(axis=1) * (5, 2, 1)
    assert np.array_equal(matrix_along(frame, tuple(values.tolist())) @ vectors.T, vectors.T * values)
    assert matrix_along(frame, (1, 0, 0)) is None
