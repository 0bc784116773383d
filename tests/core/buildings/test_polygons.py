"""Masks to polygons, across tiles."""

import numpy as np
import shapely
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from urbanfabric.core.buildings.footprints.drawer import Sources
from urbanfabric.core.buildings.footprints.drawing import Drawing
from urbanfabric.core.buildings.footprints.evidence import Evidence
from urbanfabric.core.buildings.footprints.regions import Stitcher, regions_of
from urbanfabric.core.buildings.footprints.writer import FootprintWriter, TracedTile
from urbanfabric.core.geometry import Grid, Window

from geodata import CRS, read_layer, read_raster, transform


def traced(mask, tile, window):
    return regions_of(mask[tile.within(window)], tile)


@given(st.integers(0, 10**6), st.floats(0.1, 0.9), st.integers(3, 30))
def test_regions_equal_the_union_of_their_cells_whatever_the_tiles(seed, density, side):
    rng = np.random.default_rng(seed)
    window = Window(5, 7, 24, 30)
    mask = rng.random(window.shape) < density
    stitcher = Stitcher(window)
    found = np.concatenate([stitcher.add(t, traced(mask, t, window)) for t in window.tiles(side)])

    numbers, count = ndimage.label(mask)
    assert len(found) == count
    assert shapely.is_valid(found).all()
    for polygon in found:
        x, y = shapely.get_coordinates(polygon.point_on_surface())[0].astype(int)
        cells = numbers == numbers[y - window.top, x - window.left]
        rows, columns = np.array(np.nonzero(cells)) + np.array([[window.top], [window.left]])
        expected = shapely.union_all(shapely.box(columns, rows, columns + 1, rows + 1))
        assert polygon.geom_type == "Polygon"
        assert polygon.equals(expected)
        assert shapely.get_num_coordinates(polygon) == shapely.get_num_coordinates(
            shapely.simplify(shapely.normalize(expected), 0)
        )


def test_the_stitcher_holds_no_more_as_the_raster_gets_longer():
    window = Window(0, 0, 2000, 60)
    mask = ndimage.uniform_filter(np.random.default_rng(0).random(window.shape), 5) > 0.55
    stitcher, held = Stitcher(window), []
    for tile in window.tiles(20):
        stitcher.add(tile, traced(mask, tile, window))
        held.append(len(stitcher.pieces) + sum(map(len, stitcher.row)))
    assert max(held) < 50 < ndimage.label(mask)[1] / 10
    assert held[-1] == 0


def test_footprints_follow_cell_edges_keep_courtyards_and_lose_specks(job, tmp_path):
    grid = Grid(transform(1), 70, 50, CRS)
    clean = np.zeros(grid.window.shape, bool)
    clean[2:12, 2:12] = clean[20:45, 20:45] = True
    clean[28:36, 28:36] = False
    noisy = clean.copy()
    noisy[5, 5], noisy[3, 31:33], noisy[40, 31:33] = False, True, False
    writer = FootprintWriter(
        tmp_path / "a.gpkg",
        grid,
        grid.window,
        Drawing(False),
        Sources(),
        job,
        mask=tmp_path / "a.tif",
    )
    for tile in grid.window.tiles(32):
        found = noisy[tile.within(grid.window)]
        level = np.ones(tile.shape, np.float32)
        writer.add(TracedTile.of(found, Evidence(tile, 0.5 * level, None, 7 * level), 1))
    writer.finish(job)

    rows = read_layer(tmp_path / "a.gpkg")
    assert [(row["area_m2"], row["shape"].area, len(row["shape"].interiors)) for row in rows] == [
        (100, 100, 0),
        (561, 561, 1),
    ]
    assert {(row["height_m"], row["confidence"]) for row in rows} == {(7, 0.5)}
    np.testing.assert_array_equal(read_raster(tmp_path / "a.tif"), clean)
