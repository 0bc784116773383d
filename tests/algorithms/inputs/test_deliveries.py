"""Folders of tiles as agencies deliver them, through the algorithms."""

import numpy as np
import pytest

from deliveries import BANDS, SIDE, part, tile, write_delivery
from geodata import COLOURS, CRS, GREY, read_raster
from toolbox import contents, logged, refused, run

pytestmark = pytest.mark.usefixtures("strict_gdal")


@pytest.fixture
def delivery(tmp_path):
    return write_delivery(tmp_path)


def test_a_run_names_what_it_leaves_out_and_changes_no_file(delivery):
    before = contents(delivery)
    _, log = logged("extractbuildings", DSM_FOLDER=delivery)
    assert "12 tiles" in log
    assert "logo.jpg" in log
    assert contents(delivery) == before


def test_image_tiles_in_any_format_band_order_and_transparency(tmp_path):
    expected = BANDS[:3].astype(float)
    tile(tmp_path / "0.tif", part(BANDS[:3], 0), 0, names=COLOURS[:3])
    tile(tmp_path / "1.tif", part(BANDS[2::-1], 1), 1, names=COLOURS[2::-1], options=GREY)
    transparent = part(BANDS, 2)
    transparent[3] = 255
    transparent[3, 4:9], expected[:, 4:9, 2 * SIDE : 3 * SIDE] = 0, np.nan
    tile(tmp_path / "2.png", transparent, 2, "PNG")
    lossy = tile(tmp_path / "3.JPG", part(BANDS[:3], 3), 3, "JPEG")
    expected[..., 3 * SIDE :] = read_raster(lossy)
    red, green, _ = expected
    made = run("indices", IMAGE_FOLDER=tmp_path, INDICES="NGRDI")["OUTPUT"]
    np.testing.assert_allclose(read_raster(made), (green - red) / (green + red), 1e-6)


def test_an_output_never_replaces_a_tile_in_a_subfolder(delivery):
    with refused("input", delivery):
        run("extractbuildings", DSM_FOLDER=delivery, CRS=CRS, MASK=delivery / "deep/er/B.TIFF")


@pytest.mark.parametrize("target", ["ndvi.tif", "results/ndvi.tif"])
def test_a_second_run_does_not_take_the_first_result_for_a_tile(tmp_path, target):
    for position in range(4):
        tile(
            tmp_path / f"{position}.tif",
            part(BANDS, position),
            position,
            names=COLOURS,
            options=GREY,
        )
    (tmp_path / "results").mkdir()
    red, _, _, nir = BANDS.astype(float)
    for _ in range(2):
        results, log = logged("ndvi", IMAGE_FOLDER=tmp_path, OUTPUT=tmp_path / target)
        np.testing.assert_allclose(read_raster(results["OUTPUT"]), (nir - red) / (nir + red), 1e-6)
    assert f"not read: {target}" in log
