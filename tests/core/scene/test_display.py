"""Any image as a picture."""

import numpy as np
import pytest

from urbanfabric.core.raster import Raster
from urbanfabric.core.scene import Image
from urbanfabric.core.scene.display import Display

from geodata import transform, write_raster


def shown(folder, values, bands="", **options):
    image = Image.of([Raster.open(write_raster(folder / "image.tif", values, **options))], bands)
    return Display.of(image).pixels(image.grid, 235)


@pytest.mark.parametrize(("factor", "dtype"), [(1, np.uint8), (257, np.uint16)])
def test_an_orthophoto_keeps_its_colours(tmp_path, factor, dtype):
    photo = np.random.default_rng(0).integers(20, 200, (4, 40, 40))
    found = shown(tmp_path, (photo * factor).astype(dtype), "nir,blue,green,red")
    np.testing.assert_array_equal(found, np.dstack([photo[3], photo[2], photo[1]]))


@pytest.mark.parametrize("bands", ["pan", "vv,vh", "nir,red,green"])
def test_an_image_without_true_colours_is_stretched_too(tmp_path, bands):
    values = np.tile(np.linspace(-30, -5, 40, dtype=np.float32), (len(bands.split(",")), 40, 1))
    values[:, 0, 0] = np.nan
    found = shown(tmp_path, values, bands)
    assert [found[1, 0].tolist(), found[1, -1].tolist()] == [[25] * 3, [245] * 3]
    assert found[0, 0].tolist() == [235] * 3


def test_a_satellite_s_dark_bytes_are_stretched(tmp_path):
    values = np.tile(np.arange(30, 70, dtype=np.uint8), (3, 40, 1))
    found = shown(tmp_path, values, geotransform=transform(30))
    assert (found.min(), found.max()) == (25, 245)
