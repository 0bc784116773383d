"""To be saved and applied, a new unit or writer of maps needs nothing but its own class."""

from dataclasses import dataclass, replace

import numpy as np

from urbanfabric.core.heights import Heights
from urbanfabric.core.raster import Raster, RasterWriter
from urbanfabric.core.recipe.units import UNITS, Pixel
from urbanfabric.core.scene import Inputs
from urbanfabric.models.inference.products import writers_of
from urbanfabric.models.inference.writers import MapWriter, write_maps
from urbanfabric.models.modelfile import Model

from geodata import read_raster
from modelfiles import FORMAT_1


@dataclass(frozen=True)
class Shifted(Pixel):
    """Gives a cell the class of the one so many rows below it."""

    SEES_ONE_CELL = False

    rows: int = 0

    def halo(self, recipe, smoothing):
        return super().halo(recipe, smoothing) + self.rows

    def classify(self, run, recipe, scene, window):
        below = replace(window, top=window.top + self.rows, bottom=window.bottom + self.rows)
        return super().classify(run, recipe, scene, below)


class DoubtWriter(MapWriter):
    def open(self, run):
        return RasterWriter(self.path, run.grid, run.region, run.job)

    def values(self, prediction):
        return 1 - prediction.probabilities.max(axis=0)


def test_a_new_unit_is_saved_opened_and_applied(village, job, tmp_path, monkeypatch):
    monkeypatch.setitem(UNITS, "shifted", Shifted)
    plain, inputs = Model.open(FORMAT_1), Inputs.of(Heights(Raster.open(village.dsm)))
    replace(plain, recipe=replace(plain.recipe, unit=Shifted(rows=7))).save(tmp_path / "m.onnx")
    for model, name in ((plain, "a.tif"), (Model.open(tmp_path / "m.onnx"), "b.tif")):
        write_maps(model, inputs, writers_of(model, tmp_path / name), job)
    usual, shifted = read_raster(tmp_path / "a.tif"), read_raster(tmp_path / "b.tif")
    assert (usual[:-7] != usual[7:]).any()
    np.testing.assert_array_equal(shifted[:-7], usual[7:])


def test_a_new_writer_works_beside_the_others(village, job, tmp_path):
    model, inputs = Model.open(FORMAT_1), Inputs.of(Heights(Raster.open(village.dsm)))
    writers = [DoubtWriter(tmp_path / "d.tif"), *writers_of(model, probability=tmp_path / "p.tif")]
    write_maps(model, inputs, writers, job)
    building = read_raster(tmp_path / "p.tif")
    expected = np.minimum(building, 1 - building)
    np.testing.assert_allclose(read_raster(tmp_path / "d.tif"), expected, atol=1e-5)
