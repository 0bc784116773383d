"""Folders and archives of tiles as agencies deliver them, against the raster they were cut from."""

import bz2
import shutil

import numpy as np
import pytest
from osgeo import gdal

from urbanfabric.core.engine import Feedback
from urbanfabric.core.errors import InputError
from urbanfabric.core.geometry import Grid
from urbanfabric.core.heights import Heights
from urbanfabric.core.raster import Raster, RasterWriter
from urbanfabric.core.raster import reading as raster_module
from urbanfabric.core.raster.mosaic import mosaic_of
from urbanfabric.core.raster.retile import retiled
from urbanfabric.core.scene import Image

from deliveries import BANDS, HEIGHTS, SIDE, part, tile, write_delivery
from geodata import CRS, NORTH, WEST, transform

pytestmark = pytest.mark.usefixtures("strict_gdal")


def described(path, **settings):
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        for name, value in settings.items():
            getattr(dataset.GetRasterBand(1), f"Set{name}")(value)


def cells(raster):
    return raster.read(raster.grid, raster.grid.window)


@pytest.fixture
def delivery(tmp_path):
    return write_delivery(tmp_path)


def test_every_tile_of_a_delivery_is_used_and_nothing_else(delivery):
    before, mosaic = set(delivery.rglob("*")), mosaic_of(delivery)
    np.testing.assert_array_equal(cells(mosaic)[0], HEIGHTS)
    assert mosaic.left_out == ("a.png", "a.xyz", "all.vrt", "index.csv", "logo.jpg", "readme.txt")
    on_disk = {str(delivery / name) for name in ("[ü] two.ZIP", "outer.zip", "f.tif.gz")}
    assert on_disk <= set(mosaic.files) <= set(map(str, before))
    assert set(delivery.rglob("*")) == before
    zipped = mosaic_of(delivery / "[ü] two.ZIP")
    np.testing.assert_array_equal(cells(zipped)[0], HEIGHTS[:, 6 * SIDE : 8 * SIDE])


def test_sequential_tiles_are_decoded_once(delivery, job, monkeypatch):
    mosaic, opened, real_open = mosaic_of(delivery), [], raster_module._open
    monkeypatch.setattr(
        raster_module,
        "_open",
        lambda path, options: opened.append(path) or real_open(path, options),
    )
    mosaic = retiled(mosaic, mosaic.grid, mosaic.grid.window, job)
    for window in mosaic.grid.window.tiles(5, 12 * SIDE):
        expected = HEIGHTS[window.top : window.bottom]
        np.testing.assert_array_equal(mosaic.read(mosaic.grid, window)[0], expected)
    sequential = [path for path in opened if "/vsi" in path or path.endswith((".xyz", ".ASC"))]
    assert len(sequential) == len(set(sequential)) == 7


def test_each_tile_is_read_by_its_own_description(tmp_path):
    stored = [part(HEIGHTS, position) for position in range(5)]
    stored[1] = ((stored[1] - 40) * 100).astype(np.int16)
    stored[4] *= 100
    for values, gap in zip(stored, (-1, -9999, 3, -9999, 0), strict=True):
        values[5] = gap
    described(tile(tmp_path / "0.tif", stored[0], 0, nodata=-1, names=["a"]), UnitType="m")
    described(tile(tmp_path / "1.tif", stored[1], 1), Scale=0.01, Offset=40, UnitType="m")
    with_alpha = np.stack([stored[2], 255 * (stored[2] != 3)]).astype(np.float32)
    described(tile(tmp_path / "2.tif", with_alpha, 2, options=["ALPHA=YES"]), UnitType="metre")
    described(tile(tmp_path / "3.tif", stored[3], 3, crs=None, names=["b"]), UnitType="m")
    described(tile(tmp_path / "4.tif", stored[4], 4, nodata=0), UnitType="cm")
    expected = HEIGHTS[:, : 5 * SIDE].copy()
    expected[5] = np.nan
    for unit, factor in ((None, 1), ("feet", 0.3048)):
        surface = Heights(mosaic_of(tmp_path)).in_metres(unit, Feedback()).surface
        np.testing.assert_allclose(cells(surface)[0], expected * factor, 1e-6)


def test_the_collar_of_an_overlapping_tile_gives_way_to_its_neighbour(tmp_path):
    first = BANDS[:3, :, : 2 * SIDE].copy()
    first[..., -8:] = 0
    tile(tmp_path / "a.tif", first, 0)
    tile(tmp_path / "b.tif", BANDS[:3, :, SIDE:], 1)
    image = Image.of([mosaic_of(tmp_path)])
    np.testing.assert_array_equal(image.read(image.grid, image.grid.window), BANDS[:3])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("sub/cut.tif", "cannot be read"),
        ("cut.zip", "cannot be listed"),
        ("tiles.7z", "cannot be listed"),
        ("b.tif.bz2", "cannot be listed"),
        ("sub/tiles.tar.xz", "cannot be listed"),
        ("b.xyz.ZST", "cannot be listed"),
        ("unplaced.jpg", "not a georeferenced"),
        ("other/a.tif", "same ground with different values"),
        ("deep.tif", "in another data type"),
        ("grey.tif", "differ in their bands"),
    ],
)
def test_a_raster_that_cannot_be_used_is_refused_by_name(tmp_path, name, cause):
    tile(tmp_path / "a.tif", part(BANDS[:3], 0), 0)
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    if name == "unplaced.jpg":
        tile(path, part(BANDS[:3], 1), 1, "JPEG").with_suffix(".wld").unlink()
    elif name == "other/a.tif":
        tile(path, part(BANDS[:3], 1), 0)
    elif name == "deep.tif":
        tile(path, part(BANDS[:3], 1) * np.uint16(256), 1)
    elif name == "grey.tif":
        tile(path, part(BANDS[0], 1), 1)
    else:
        path.write_bytes(b"PK and no more")
    with pytest.raises(InputError, match=cause) as refusal:
        mosaic_of(tmp_path)
    assert name in str(refusal.value)


def test_packed_copies_and_files_of_unknown_formats_are_named_as_left_out(tmp_path):
    plain = tile(tmp_path / "a.tif", part(HEIGHTS, 0), 0)
    (tmp_path / "a.tif.bz2").write_bytes(bz2.compress(plain.read_bytes()))
    (tmp_path / "a.xml.bz2").write_bytes(bz2.compress(b"<flight/>"))
    part(HEIGHTS, 1).tofile(tmp_path / "b.raw")
    mosaic = mosaic_of(tmp_path)
    np.testing.assert_array_equal(cells(mosaic)[0], part(HEIGHTS, 0))
    assert mosaic.left_out == ("a.tif.bz2", "b.raw")


def test_gdals_reason_is_passed_on(tmp_path):
    points = [(x, y) for x in range(20) for y in range(20) if x > 3 or not 8 < y < 12]
    (path := tmp_path / "a.xyz").write_text(
        "".join(f"{WEST + x} {NORTH + y} 5\n" for x, y in points)
    )
    with pytest.raises(InputError, match=r"Sort its lines.*Ungridded dataset"):
        Raster.open(path)
    with pytest.raises(InputError, match="not recognized as"):
        Raster.open(shutil.copy(__file__, tmp_path / "a.tif"))


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        (None, "surface", "class"),
        (None, "surface", "terrain"),
        ("surface", "surface", "class"),
        ("class", "class", "class"),
        ("class", "class", "NDVI"),
    ],
)
def test_our_own_tiles_make_a_mosaic_without_our_results(tmp_path, job, first, second, result):
    def write(name, band, values, position):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        grid = Grid(transform(1, WEST + position * SIDE), SIDE, SIDE, CRS)
        unit = "m" if band in ("surface", "terrain") else ""
        writer = RasterWriter(tmp_path / name, grid, grid.window, job, names=[band], unit=unit)
        writer.write(grid.window, values)
        writer.close()

    if first:
        write("a.tif", first, part(HEIGHTS, 0), 0)
    else:
        tile(tmp_path / "a.tif", part(HEIGHTS, 0), 0)
    write("more/b.tif", second, part(HEIGHTS, 1), 1)
    write("0 results/c.tif", result, part(HEIGHTS, 5), 0)
    mosaic = mosaic_of(tmp_path)
    np.testing.assert_array_equal(cells(mosaic)[0], HEIGHTS[:, : 2 * SIDE])
    assert mosaic.left_out == ("0 results/c.tif",)
