"""Input past a limit is refused before it costs much: each run has a cap on memory and time."""

import subprocess

import numpy as np
import pytest
from osgeo import gdal

from urbanfabric.core.errors import gdal_exceptions
from urbanfabric.tools.toolbox import command

from geodata import box, write_layer, write_raster

CAPPED = ["bash", "-c", 'ulimit -d 3000000 -t 30; exec "$@"', "capped"]


@pytest.fixture(scope="module")
@gdal_exceptions()
def cases(village, tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    image, labels = {"IMAGE": village.image}, {"LABELS": village.labels, "FIELD": "class"}
    raster, model = {"OUTPUT": folder / "a.tif"}, {"MODEL": folder / "a.onnx"}
    many = write_layer(folder / "many.gpkg", [box(0, 0, 9, 9)] * 1000, list(map(str, range(1000))))
    bands = write_raster(folder / "bands.tif", np.ones((257, 4, 4), np.uint8))
    vast = "-of VRT -outsize 1000000 1000000 -a_ullr 0 5700000 500000 5200000"
    gdal.Translate(folder / "vast.vrt", village.image, options=vast).Close()
    return {
        "distinct values": ("pixelclassifier", image | labels | model | {"LABELS": many}),
        "more than 256 bands": ("segments", raster | {"IMAGE": bands}),
        "the limit is": ("ndvi", raster | {"IMAGE": folder / "vast.vrt"}),
        "SMOOTHING can be at most": (
            "pixelclassifier",
            image | labels | model | {"SMOOTHING": 9999},
        ),
    }


@pytest.mark.parametrize(
    "message",
    ["distinct values", "more than 256 bands", "the limit is", "SMOOTHING can be at most"],
)
def test_a_quick_refusal(cases, message):
    algorithm, parameters = cases[message]
    done = subprocess.run(
        [*CAPPED, *command(algorithm, **parameters)], capture_output=True, text=True
    )
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr
