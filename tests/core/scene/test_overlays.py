"""Polygons as extra layers."""

import numpy as np
import pytest

from urbanfabric.core.raster import Raster
from urbanfabric.core.scene.extras import Overlay
from urbanfabric.core.vectors import Features, read_features

from geodata import box, transform, write_raster, write_rows

pytestmark = pytest.mark.usefixtures("strict_gdal")


def test_polygons_become_shares_of_each_cell(tmp_path):
    rows = [
        {"shape": box(0, 0, 100, 200, 1), "landuse": "Forest", "height": "10"},
        {"shape": box(0, 0, 50, 50, 1), "landuse": "retail", "height": None},
    ]
    overlay = Overlay(read_features(write_rows(tmp_path / "a.gpkg", rows), keep_fields=True))
    grid = Raster.open(write_raster(tmp_path / "a.tif", np.zeros((1, 3)), transform(100))).grid
    assert dict(
        zip(overlay.columns, overlay.on(grid).read(grid, grid.window)[:, 0].tolist(), strict=True)
    ) == {
        "cover": [1, 1, 0],
        "height": [7.5, 10, 0],
        "landuse=forest": [0.75, 1, 0],
        "landuse=retail": [0.25, 0, 0],
    }


def test_heights_as_openstreetmap_has_them():
    rows = [("12 m", None), ("40'", "2"), (None, "3"), ("tall", None)]
    fields = {"height": str, "building:levels": str}
    overlay = Overlay(Features("osm", "", [None] * 4, None, fields, rows))
    assert overlay._values("height") == pytest.approx([12, 12.192, 9, 0])
