"""Windows, grids and resampling."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyproj import Geod

from urbanfabric.core.errors import InputError
from urbanfabric.core.geometry import Grid, Window
from urbanfabric.core.raster import Raster
from urbanfabric.core.raster import reading as raster_module

from geodata import CRS, NORTH, WEST, read_raster, transform, warp, write_raster

windows = st.builds(
    lambda top, left, height, width: Window(top, left, top + height, left + width),
    *[st.integers(-40, 40)] * 2,
    *[st.integers(1, 60)] * 2,
)


@given(windows, st.integers(1, 70))
def test_tiles_cover_a_window_once(window, side):
    counts = np.zeros(window.shape, int)
    for tile in window.tiles(side):
        assert max(tile.shape) <= side
        counts[tile.within(window)] += 1
    assert (counts == 1).all()


@given(windows, st.integers(1, 32))
def test_snapping_grows_a_window_by_less_than_a_step(window, step):
    snapped = window.snapped(step)
    assert snapped & window == window
    assert snapped & window.padded(step - 1) == snapped
    assert not any(
        side % step for side in (snapped.top, snapped.left, snapped.bottom, snapped.right)
    )


def test_cells_in_degrees_have_their_geodesic_size():
    grid = Grid((10, 1e-5, 0, 60.0005, 0, -1e-5), 100, 100, "EPSG:4326")
    geod = Geod(ellps="WGS84")
    sides = geod.inv(10, 60, 10.00001, 60)[2], geod.inv(10, 60, 10, 60.00001)[2]
    assert grid.cell_sides == pytest.approx(sides, rel=1e-5)
    assert grid.with_cell_size(0.5).cell_sides == pytest.approx((0.5, 0.5), rel=1e-4)


def test_an_absurd_grid_is_refused_before_anything_is_allocated():
    with pytest.raises(InputError, match="limit"):
        Grid(transform(1), 100_000, 100_000, CRS).with_cell_size(0.1)


@pytest.fixture(scope="module")
def holed(tmp_path_factory):
    values = np.random.default_rng(0).normal(size=(90, 70)).astype(np.float32)
    values[20:30, 15:40] = -9999
    return Raster.open(
        write_raster(tmp_path_factory.mktemp("holed") / "a.tif", values, nodata=-9999)
    )


@given(
    windows, st.sampled_from([0.2, 0.36, 0.5, 1.0, 1.7]), st.booleans(), st.sampled_from([0, 0.05])
)
def test_a_cell_does_not_depend_on_the_window_it_is_read_in(holed, window, cell, codes, shear):
    grid = Grid((WEST + 0.3, cell, shear, NORTH - 1, shear, -cell), 60, 60, CRS)
    around = Window(-40, -40, 100, 100)
    whole = holed.read(grid, around, codes=codes)
    part = holed.read(grid, window, codes=codes)
    np.testing.assert_allclose(part, whole[window.within(around)], atol=1e-5 if shear else 0)


@pytest.mark.parametrize(
    ("cell", "method"), [(0.2, "bilinear"), (1.0, "average"), (1.25, "average")]
)
def test_resampling_agrees_with_gdal(holed, tmp_path, cell, method):
    warped = warp(
        tmp_path / "w.tif", holed.path, xRes=cell, yRes=cell, resampleAlg=method, dstNodata=np.nan
    )
    grid = holed.grid.with_cell_size(cell)
    np.testing.assert_allclose(holed.read(grid, grid.window)[0], read_raster(warped), atol=1e-4)


def test_a_much_coarser_window_is_read_in_parts_with_the_same_result(holed, monkeypatch):
    grid = holed.grid.with_cell_size(2.2)
    whole = holed.read(grid, grid.window)
    monkeypatch.setattr(raster_module, "READ_CELLS", 200)
    np.testing.assert_array_equal(holed.read(grid, grid.window), whole)
