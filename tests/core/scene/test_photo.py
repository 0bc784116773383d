"""Which images the network for orthophotos takes, and the collars of compressed ones."""

import numpy as np
import pytest

from urbanfabric.core.errors import InputError
from urbanfabric.core.raster import Raster
from urbanfabric.core.scene import Image
from urbanfabric.core.scene.photo import as_photo, is_stretched

from geodata import read_raster, write_raster


def image_of(folder, values, bands="", options=("PHOTOMETRIC=RGB",)):
    return Image.of([Raster.open(write_raster(folder / "a.tif", values, options=options))], bands)


@pytest.fixture(scope="module")
def rgbn(data):
    return read_raster(data / "flair/24576_rgbn.tif")


@pytest.mark.parametrize("bands", [[1, 1, 1], [3, 0, 1]], ids=["grey", "colour infrared"])
def test_other_colours_are_refused_whatever_their_tags_unless_the_user_insists(
    rgbn, tmp_path, bands
):
    with pytest.raises(InputError, match="looks grey or colour-infrared"):
        as_photo(image_of(tmp_path, rgbn[bands]))
    assert as_photo(image_of(tmp_path, rgbn[bands], "red,green,blue")).tone is None


@pytest.mark.parametrize(("factor", "stretched"), [(1, False), (257, False), (7, True)])
def test_only_what_is_not_bytes_counts_as_stretched(rgbn, tmp_path, factor, stretched):
    photo = as_photo(image_of(tmp_path, rgbn[:3].astype(np.uint16) * factor))
    assert is_stretched(photo) == stretched


@pytest.mark.parametrize("shade", [0, 255])
def test_the_ripples_of_a_compressed_collar_are_collar_too(rgbn, tmp_path, job, shade):
    depth = 230 - np.indices(rgbn.shape[1:]).sum(axis=0)
    values = np.where(depth > 0, shade, rgbn[:3]).astype(np.uint8)
    image = image_of(tmp_path, values, options=("COMPRESS=JPEG", "PHOTOMETRIC=YCBCR"))
    is_blank = np.isnan(image.without_collar(job).read(image.grid, image.grid.window)[0])
    assert is_blank[depth > 2].mean() > 0.9995
    assert not is_blank[depth < -24].any()
