"""Alpha bands, colour tables and collars: which cells of an image are data, and what they hold."""

import numpy as np
import pytest
from osgeo import gdal

from urbanfabric.core.raster import Raster
from urbanfabric.core.raster.mosaic import mosaic_of
from urbanfabric.core.raster.retile import copied
from urbanfabric.core.scene import Image

from geodata import COLOURS, GREY, write_raster
from holed_image import BANDS, COLUMNS, HOLE, NOTHING, ROWS, block, paletted

pytestmark = pytest.mark.usefixtures("strict_gdal")


def with_alpha(path, bands, **options):
    alpha = np.where(HOLE, 0, 255 if bands.dtype == np.uint8 else 65535).astype(bands.dtype)
    write_raster(path, np.vstack([bands, alpha[None]]), options=GREY, **options)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(len(bands) + 1).SetColorInterpretation(gdal.GCI_AlphaBand)
    return path


def cells(image):
    return image.read(image.grid, image.grid.window)


@pytest.mark.parametrize("nodata", [None, 3])
@pytest.mark.parametrize(
    ("count", "dtype"), [(1, "f4"), (2, "u1"), (3, "u1"), (4, "u2"), (5, "u1")]
)
def test_alpha_after_any_number_of_bands_is_nodata(tmp_path, job, count, dtype, nodata):
    raster = Raster.open(with_alpha(tmp_path / "a.tif", BANDS[:count].astype(dtype), nodata=nodata))
    for each in (raster, copied(raster, raster.grid.window, job), mosaic_of(tmp_path)):
        np.testing.assert_array_equal(
            cells(Image.of([each])), np.where(HOLE, np.nan, BANDS[:count])
        )
        as_data = cells(Image.of([each], ",".join("uvwxyz"[: count + 1])))
        np.testing.assert_array_equal(as_data[:count], BANDS[:count])
        np.testing.assert_array_equal(as_data[-1] == 0, HOLE)


def test_a_mask_beside_the_bands_survives_a_copy(tmp_path, job):
    with gdal.Open(str(write_raster(tmp_path / "a.tif", BANDS[:3])), gdal.GA_Update) as dataset:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(np.where(HOLE, 0, 255))
    raster = Raster.open(tmp_path / "a.tif")
    for each in (raster, copied(raster, raster.grid.window, job)):
        np.testing.assert_array_equal(cells(each), np.where(HOLE, np.nan, BANDS[:3]))


def test_a_table_of_greys_gives_one_band_of_their_levels(tmp_path):
    path = paletted(tmp_path / "a.png", BANDS[0], [(255 - level,) * 3 for level in range(256)])
    np.testing.assert_array_equal(cells(Image.of([Raster.open(path)])), 255 - BANDS[:1])


EDGES = {  # the cells of a collar, and those of saturated roofs
    "roofs at each side": (
        NOTHING,
        block(70, 0, 110, 40) | block(0, 200, 30, 290) | block(250, 240, 300, 270),
    ),
    "a turned roof": (NOTHING, abs(ROWS - 150) + abs(COLUMNS - 390) < 40),
    "a roof in a corner": (NOTHING, block(260, 370, 300, 400) | HOLE),
    "a blank corner": (block(260, 370, 300, 400), NOTHING),
    "a wedge, and a roof": (ROWS + COLUMNS < 60, block(200, 0, 240, 30) | HOLE),
    "a roof on a margin": (COLUMNS < 20, block(100, 20, 140, 60)),
    "a roof on a turned scan": (
        COLUMNS < 30 - ROWS // 10,
        block(100, 0, 140, 60) & (COLUMNS >= 30 - ROWS // 10),
    ),
    "a winding boundary": (280 + 25 * np.sin(ROWS / 14) < COLUMNS, HOLE),
    "a long sliver": (4 - abs(COLUMNS - 200) / 45 > ROWS, NOTHING),
    "a turned scan": (abs(ROWS - 150) / 150 + abs(COLUMNS - 200) / 200 > 1, HOLE),
}


@pytest.mark.parametrize("shade", [0, 255])
@pytest.mark.parametrize("case", EDGES)
def test_a_collar_is_nodata_and_a_saturated_roof_at_the_edge_is_not(tmp_path, job, case, shade):
    collar, roofs = EDGES[case]
    bands = np.where(collar | roofs, shade, BANDS[:4]).astype(np.uint8)
    path = write_raster(tmp_path / "a.tif", bands, names=COLOURS, options=GREY)
    image = Image.of([Raster.open(path)]).without_collar(job)
    np.testing.assert_array_equal(np.isnan(cells(image)[0]), collar)
