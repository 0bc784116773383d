"""A fourth band that is tagged as alpha."""

import numpy as np

from urbanfabric.core.raster import Raster
from urbanfabric.core.scene import Image

from geodata import write_raster


def test_a_fourth_band_tagged_alpha_masks_unless_it_is_named(village, tmp_path):
    bands = village.bands.copy()
    bands[3, :10] = 0
    raster = Raster.open(write_raster(tmp_path / "a.tif", bands))
    as_alpha, as_data = (
        Image.of([raster], names).read(raster.grid, raster.grid.window)
        for names in ("", "r,g,b,nir")
    )
    assert (len(as_alpha), np.isnan(as_alpha[0]).sum()) == (3, 3100)
    np.testing.assert_array_equal(as_data, bands)
