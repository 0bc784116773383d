"""Heights that are not what they are given as, through the algorithms."""

import numpy as np
import pytest

from geodata import read_layer, read_raster, write_raster
from toolbox import logged, refused, run

FOOT = 0.3048
HOLE = np.s_[60:150, 100:160]


def test_the_algorithms_refuse_warn_and_mend(village, tmp_path):
    low = write_raster(tmp_path / "low.tif", village.ground - 3)
    with refused(r"about \+3.0 m from the DTM 'low'", tmp_path):
        run("footprints", MASK=village.truth, DSM=village.dsm, DTM=low)
    assert "is a terrain model" in logged("extractbuildings", DSM=village.dtm)[1]
    heights, truth = village.heights.copy(), village.mask.copy()
    heights[HOLE], truth[HOLE] = -99, 255
    dsm = write_raster(tmp_path / "holed.tif", heights)
    mask = read_raster(run("extractbuildings", DSM=dsm, MASK="TEMPORARY_OUTPUT")["MASK"])
    np.testing.assert_array_equal(mask == 255, truth == 255)


@pytest.mark.parametrize("factor", [1, 1 / FOOT, 100, 1000])
def test_an_earlier_survey_in_another_unit_gives_the_true_rise(village, tmp_path, factor):
    top, left, bottom, right = village.houses[0]
    earlier = village.heights + 40
    earlier[top:bottom, left:right] -= 3
    earlier *= factor
    earlier[HOLE] = -99
    layers = {"DETECTED": village.footprints, "REGISTER": village.footprints}
    path = write_raster(tmp_path / "earlier.tif", earlier)
    output = tmp_path / "changes.gpkg"
    results = run("buildingchanges", **layers, DSM=village.dsm, EARLIER_DSM=path, OUTPUT=output)
    rises = [row["rise_m"] for row in read_layer(results["OUTPUT"])]
    assert rises == [pytest.approx(3, abs=0.05)] + [None] * (len(village.houses) - 1)
    if factor != 1:
        with refused("HEIGHT_UNIT"):
            run("buildingchanges", **layers, DSM=path, EARLIER_DSM=village.dsm)


def test_flat_roofs_in_decimetres_look_like_towers_and_are_pointed_out(village, tmp_path):
    ndsm = write_raster(tmp_path / "a.tif", 60 * village.mask)
    _, log = logged("footprints", MASK=village.truth, NDSM=ndsm)
    assert "narrow towers of about 60 m. If it is in decimetres" in log
