"""Polygons that overrule a map."""

import pytest

from urbanfabric.core.engine import Feedback
from urbanfabric.core.errors import InputError
from urbanfabric.core.geometry import Grid
from urbanfabric.core.landcover.impervious import IMPERVIOUS_MASK, Corrections
from urbanfabric.core.legend import MapClass
from urbanfabric.core.vectors import read_features

from geodata import CRS, box, transform, write_layer

GRID = Grid(transform(), 20, 20, CRS)
NUMBERED = (MapClass(1, "1", ""), MapClass(2, "2", ""))


@pytest.mark.usefixtures("strict_gdal")
def test_corrections_without_a_field_suit_only_a_map_that_knows_what_is_impervious(tmp_path):
    path = write_layer(tmp_path / "a.gpkg", [box(2, 2, 8, 8)], ["2"])
    plain, classed = read_features(path), read_features(path, "class")
    with pytest.raises(InputError, match=r"Set `correction_field`.*1, 2"):
        Corrections(plain).on(GRID, NUMBERED, Feedback())
    for corrections, classes in (
        (Corrections(plain), IMPERVIOUS_MASK),
        (Corrections(plain, NUMBERED, {2}), NUMBERED),
        (Corrections(classed), NUMBERED),
    ):
        assert corrections.on(GRID, classes, Feedback()).allowed.tolist() == [[False, True]]
