"""The ground that a parcel covers, and shares with others."""

import hypothesis
import numpy as np
import pytest
import shapely
from hypothesis import strategies as st

from urbanfabric.core.geometry import Window
from urbanfabric.core.geometry.coverage import Edges
from urbanfabric.core.landcover.parcels.sharing import shared_ground

coordinate = st.integers(-12, 60).map(lambda quarters: quarters / 4) | st.floats(-3, 15, width=16)
polygons = st.lists(st.tuples(coordinate, coordinate), min_size=3, max_size=7).map(
    lambda points: shapely.make_valid(shapely.Polygon(points)).buffer(0)
)


@hypothesis.given(st.lists(polygons, min_size=1, max_size=3), st.integers(2, 12))
def test_sums_equal_exact_intersection_with_every_cell(shapes, side):
    whole, shapes = Window(0, 0, 10, 12), np.array(shapes)
    values = np.random.default_rng(0).random(whole.shape, np.float32)
    rows, columns = np.indices(whole.shape)
    cells = shapely.box(columns, rows, columns + 1, rows + 1)
    parts = shapely.area(shapely.intersection(shapes[:, None, None], cells))
    sums = sum(
        Edges.of(shapes).sums([values[tile.within(whole)]], tile, len(shapes))
        for tile in whole.tiles(side)
    )
    np.testing.assert_allclose(sums, [parts.sum((1, 2)), (parts * values).sum((1, 2))], atol=1e-4)


@pytest.mark.parametrize("seed", range(6))
def test_shared_faces_are_exactly_what_is_claimed_more_than_once(job, seed):
    rng = np.random.default_rng(seed)
    shapes = shapely.buffer(shapely.points(rng.random((40, 2)) * 300), rng.uniform(8, 25, 40), 2)
    shapes = np.concatenate([shapes, shapes[:3], [shapely.box(0, 400, 90, 400.6)] * 2])
    shared = shared_ground(shapes, Edges.of(shapes), 1.0, job)
    twice = shapely.area(shared.faces) @ (np.bincount(shared.face_of) - 1)
    assert shapely.area(shapes).sum() - twice == pytest.approx(
        shapely.union_all(shapes).area, abs=1
    )


@pytest.mark.parametrize("count", [100, 800])
def test_a_crowd_of_wild_outlines_is_cut_into_few_faces_and_is_approximate(job, count):
    corners = shapely.get_coordinates(shapely.box(20, 20, 35, 32))[:4]
    shapes = shapely.polygons(corners + np.random.default_rng(0).uniform(-3, 3, (count, 4, 2)))
    shared = shared_ground(shapes, Edges.of(shapes), 1.0, job)
    assert len(shared.faces) < 5000
    assert shared.is_approximate[shared.plot_of != np.arange(count)].all()


def test_long_strips_under_one_overlap_keep_their_own_outlines(job):
    lefts = np.arange(100)
    shapes = np.append(shapely.box(lefts, 0, lefts + 1, 20_000), shapely.box(0, 10, 100, 20))
    shared = shared_ground(shapes, Edges.of(shapes), 1.0, job)
    assert shared.plot_of.tolist() == list(range(101))
    assert shapely.area(shared.faces).tolist() == [10] * 100
