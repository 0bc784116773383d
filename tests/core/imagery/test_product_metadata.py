"""The metadata of satellite products."""

import hypothesis
import numpy as np
import pytest
from hypothesis import strategies as st

from urbanfabric.core.errors import InputError, gdal_exceptions
from urbanfabric.core.imagery.satellite.stack import open_product

from satellite_products import LANDSAT, NEW, product


def test_each_sensors_metadata_names_the_right_red_band_and_scaling(data):
    for pattern, name, scale, offset in (
        ("landsat_mtl_only/LE07*", "B3", 2.75e-5, -0.2),
        ("landsat_mtl_only/LT05*", "B3", 2.75e-5, -0.2),
        ("landsat_mtl_only/LC09*.txt", "B4", 2.75e-5, -0.2),
        ("landsat_mtl_only/LC08_L2SR*.xml", "B4", 2.75e-5, -0.2),
        ("s2_metadata_only/*N0212*", "B04", 1e-4, 0),
        ("s2_metadata_only/*N0509*", "B04", 1e-4, -0.1),
    ):
        (red,) = (b for b in open_product(product(data, pattern))[0].bands if b.role == "red")
        assert (red.name, red.scale, red.offset) == (name, scale, offset)


@pytest.mark.parametrize(
    "pattern", [f"{NEW}/MTD*", *(f"{LANDSAT}/*.{e}" for e in ("txt", "xml", "json"))]
)
@hypothesis.given(
    edits=st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 400), st.binary(max_size=6)), max_size=4
    )
)
def test_mangled_metadata_gives_finite_scaling_or_a_clear_error(
    data, tmp_path_factory, pattern, edits
):
    source = product(data, pattern)
    text = source.read_bytes()
    for where, length, new in edits:
        start = int(where * len(text))
        text = text[:start] + new + text[start + length :]
    path = tmp_path_factory.mktemp("mangled") / source.name
    path.write_bytes(text)
    try:
        with gdal_exceptions():
            bands = open_product(path)[0].bands
    except InputError as error:
        bands, message = (), str(error)
        assert "cannot be read" in message or "is no Sentinel-2" in message
    assert all(np.isfinite([band.scale, band.offset]).all() for band in bands)
