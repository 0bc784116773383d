"""What the algorithms say and do about the roles of bands."""

from pathlib import Path

import numpy as np

from urbanfabric.models.modelfile import Model

from geodata import GREY, read_raster, write_raster
from toolbox import logged, run


def test_training_says_which_roles_it_took_and_when_it_has_no_ndvi(village, tmp_path):
    given = {"LABELS": village.labels, "FIELD": "class", "CLASSIFIER": "maximum likelihood"}
    given |= {"TUNE": False, "SAMPLES": 300, "FEATURES": "bands and indices"}
    bare = write_raster(tmp_path / "a.tif", village.bands, options=GREY)
    _, log = logged("pixelclassifier", IMAGE=bare, **given)
    assert log.count("taken as: band1, band2, band3, band4") == 1
    assert "there is no NDVI" in log
    names = ["B04", "B03", "B02", "B08"]
    numbered = write_raster(tmp_path / "b.tif", village.bands, names=names, options=GREY)
    results, log = logged("pixelclassifier", IMAGE=numbered, **given)
    assert "taken as: red, green, blue, nir" in log
    assert "there is no NDVI" not in log
    assert "NDVI" in Model.open(Path(results["MODEL"])).recipe.columns
    results, log = logged("ndvi", IMAGE=bare, RED=1, NIR=4)
    assert log.count("taken as") == log.count("taken as: red, -, -, nir") == 1
    np.testing.assert_array_equal(
        read_raster(run("ndvi", IMAGE=numbered)["OUTPUT"]), read_raster(results["OUTPUT"])
    )
