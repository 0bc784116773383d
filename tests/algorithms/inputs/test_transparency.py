"""Alpha bands, colour tables and collars, through the algorithms."""

import numpy as np
import pytest

from urbanfabric.core.raster import Raster
from urbanfabric.core.scene.classmaps import ClassMap

from geodata import COLOURS, GREY, NORTH, WEST, read_raster, transform, write_raster
from holed_image import BANDS, COLUMNS, HOLE, block, paletted
from toolbox import run

pytestmark = pytest.mark.usefixtures("strict_gdal")
TABLE = [(200, 40, 10, 255), (20, 180, 60, 255), (90, 90, 250, 255), (7, 7, 7, 0)]


def test_bands_can_name_an_alpha_band_that_is_not_tagged(tmp_path):
    path = write_raster(tmp_path / "a.tif", np.vstack([BANDS[:4], ~HOLE[None]]), options=GREY)
    made = run("ndvi", IMAGE=path, BANDS="red,green,blue,nir,alpha")["OUTPUT"]
    np.testing.assert_array_equal(np.isnan(read_raster(made)), HOLE)


def test_a_colour_table_gives_an_image_its_colours_and_a_class_map_its_codes(tmp_path, job):
    codes = np.where(HOLE, 3, BANDS[0] % 3).astype(np.uint8)
    path = paletted(tmp_path / "a.png", codes, TABLE)
    red, green, _, _ = np.where(HOLE, np.nan, np.array(TABLE).T[:, codes])
    expected = (green - red) / (green + red)
    made = run("indices", IMAGE=path, INDICES="NGRDI")["OUTPUT"]
    np.testing.assert_allclose(read_raster(made), expected, 1e-6)
    raster = Raster.open(path)
    classes = ClassMap.of(raster, raster.grid, job).read(raster.grid.window)
    np.testing.assert_array_equal(classes[~HOLE], codes[~HOLE])

    paletted(tmp_path / "b.png", 3 - codes, TABLE[::-1], WEST + 200)
    made = run("indices", IMAGE_FOLDER=tmp_path, INDICES="NGRDI")["OUTPUT"]
    np.testing.assert_allclose(read_raster(made), np.hstack([expected, expected]), 1e-6)


def test_a_blank_margin_that_faces_a_gap_in_a_mosaic_is_nodata(tmp_path):
    margin, roof = COLUMNS >= 350, block(0, 100, 30, 140)
    options = {"names": COLOURS, "options": GREY}
    boundary = np.where(margin | roof, 255, BANDS[:4]).astype(np.uint8)
    write_raster(tmp_path / "a.tif", boundary, **options)
    for name, west in (("b", WEST), ("c", WEST + 200)):
        write_raster(
            tmp_path / f"{name}.tif", BANDS[:4], transform(0.5, west, NORTH - 150), **options
        )
    for size in (64, 1024):
        made = read_raster(run("ndvi", IMAGE_FOLDER=tmp_path, TILE_SIZE=size)["OUTPUT"])
        np.testing.assert_array_equal(np.isnan(made[:300, :400]), margin)
        assert not np.isnan(made[300:]).any()
