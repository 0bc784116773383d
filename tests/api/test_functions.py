"""The Python API, as a script without QGIS uses it."""

import inspect
import logging
import shutil
import subprocess
import sys
import typing
from dataclasses import dataclass
from typing import Annotated

import numpy as np
import pytest

import urbanfabric
from urbanfabric.api.operation import operation
from urbanfabric.api.parameters.values import Number
from urbanfabric.api.run import Run
from urbanfabric.core.engine import Feedback
from urbanfabric.core.errors import CancelledError, InputError, OutputError
from urbanfabric.core.geometry import Extent
from urbanfabric.tools.stub import STUB, stub

from geodata import NORTH, WEST, box, column, read_layer, read_raster, write_layer, write_raster


def test_one_call_publishes_the_buildings(village, tmp_path):
    made = urbanfabric.extract_buildings(dsm=village.dsm, output=tmp_path / "buildings.gpkg")
    assert made == {"output": str(tmp_path / "buildings.gpkg"), "count": len(village.houses)}
    assert len(read_layer(made["output"])) == len(village.houses)
    assert [path.name for path in tmp_path.iterdir()] == ["buildings.gpkg"]


def test_the_result_of_one_function_is_the_input_of_the_next(village, tmp_path):
    town = shutil.copy(village.labels, tmp_path / "town.gpkg")
    drawn = urbanfabric.footprints(mask=str(village.truth), output=f"{town}|layername=roofs")
    fees = urbanfabric.parcel_impervious(
        mask=village.truth, parcels=drawn["output"], unit_area=0.25, rate="0,5", output=town
    )
    assert fees["output"] == f"{town}|layername=town"
    assert fees["total_fee"] == village.mask.sum() * 0.5
    assert len(read_layer(f"{town}|layername=layer")) == len(read_layer(village.labels))
    with pytest.raises(OutputError, match="also an input"):
        urbanfabric.parcel_impervious(
            mask=village.truth, parcels=drawn["output"], output=drawn["output"]
        )


@pytest.mark.parametrize(
    "extent",
    [f"{WEST},{WEST + 10},{NORTH - 5},{NORTH}", Extent(WEST, NORTH - 5, WEST + 10, NORTH)],
)
def test_an_extent_is_text_as_in_qgis_or_a_value(village, tmp_path, extent):
    made = urbanfabric.ndvi(image=village.image, extent=extent, output=tmp_path / "ndvi.tif")
    red, nir = village.bands[[0, 3], :10, :20].astype(float)
    np.testing.assert_allclose(read_raster(made["output"]), (nir - red) / (nir + red), atol=1e-6)


def test_an_output_that_does_not_apply_is_left_out(tmp_path):
    maps = [write_raster(tmp_path / f"{n}.tif", np.full((4, 4), n, np.uint8)) for n in (1, 2)]
    earlier = write_layer(tmp_path / "fused.gpkg", [box(0, 0, 2, 2)], ["kept"])
    outputs = {"output": earlier, "output_raster": tmp_path / "fused.tif"}
    made = urbanfabric.majority_vote(rasters=[*maps, maps[1]], **outputs)
    assert list(made) == ["output_raster"]
    assert (read_raster(made["output_raster"]) == 2).all()
    assert column(earlier, "class") == ["kept"]


@pytest.mark.parametrize(
    ("given", "error", "message"),
    [
        ({"treshold": 0.3}, TypeError, "unexpected keyword argument 'treshold'"),
        ({"threshold": 7}, InputError, "`threshold` holds '7'"),
        ({"red": 1}, InputError, "as `red` and `nir`"),
        ({"image": None}, InputError, "either `image` or `band_files`"),
        ({"image": "missing.tif"}, InputError, "missing.tif"),
        ({"output": None}, InputError, "Give `output`"),
        ({"crs": "EPSG:0815"}, InputError, "EPSG:0815"),
        ({"extent": (0, 0, 1, 1)}, InputError, "west,east,south,north"),
    ],
)
def test_an_error_names_the_argument(village, tmp_path, given, error, message):
    with pytest.raises(error, match=message):
        urbanfabric.ndvi(**{"image": village.image, "output": tmp_path / "a.tif"} | given)
    assert not list(tmp_path.iterdir())


def test_messages_go_to_logging_and_a_feedback_can_cancel(village, tmp_path, caplog):
    class Impatient(Feedback):
        def cancelled(self):
            return True

    with pytest.raises(CancelledError):
        urbanfabric.ndvi(image=village.image, output=tmp_path / "a.tif", feedback=Impatient())
    assert not list(tmp_path.iterdir())
    with caplog.at_level(logging.INFO, "urbanfabric"):
        urbanfabric.ndvi(image=village.image, output=tmp_path / "a.tif")
    assert "are taken as: red, green, blue, nir" in caplog.text


@pytest.mark.parametrize("name", urbanfabric.__all__)
def test_every_function_is_typed_and_documented(name):
    function = getattr(urbanfabric, name)
    arguments = list(inspect.signature(function).parameters)
    assert list(typing.get_type_hints(function)) == arguments
    assert arguments[-2:] == ["feedback", "settings"]
    assert all(f"\n    {each}: " in function.__doc__ for each in arguments[:-2])


def test_the_stub_is_up_to_date():
    assert STUB.read_text("utf-8") == stub(), "Run ./dev reference"


def test_importing_the_package_loads_no_library():
    code = "import sys, urbanfabric; sys.exit('numpy' in sys.modules or 'osgeo' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
    with pytest.raises(AttributeError, match="extract_building"):
        urbanfabric.extract_building  # noqa: B018


@dataclass(frozen=True, kw_only=True)
class Plot:
    width: Annotated[float, Number("Width", 0, 100)]
    depth: Annotated[float, Number("Depth", 0, 100)] = 10


def test_a_group_declares_and_reads_itself_and_an_unknown_name_raises():
    @operation("Measure", area="Area")
    def measure(*, run: Run, plot: Plot):
        run.give(area=plot.width * plot.depth)

    @operation("Misspell", area="Area")
    def misspell(*, run: Run):
        run.give(aera=1)

    def twice(*, front: Plot, back: Plot):
        pass

    assert measure(width="2,5") == {"area": 25}
    with pytest.raises(KeyError, match="aera"):
        misspell()
    with pytest.raises(ValueError, match="twice"):
        operation("Twice")(twice)
