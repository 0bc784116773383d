"""The map of climate zones for the weather model WRF, as a writer of maps."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.climate.wudapt import write_for_wrf
from ...core.climate.zones import are_zones
from ...core.engine import Job
from ...core.errors import InputError
from ...core.raster import Raster, RasterWriter
from ..inference.sieving import class_writer_of
from ..inference.tile import Prediction
from ..inference.tiled_run import TiledRun
from ..inference.writers import MapWriter
from ..modelfile import Model


@dataclass(frozen=True)
class WrfWriter(MapWriter):
    """Lets another writer make a class map in the scratch folder, and reprojects that."""

    NEEDS_PROBABILITIES = False

    zones: MapWriter

    @classmethod
    def of(cls, model: Model, path: Path, job: Job) -> WrfWriter:
        if not are_zones(model.recipe.classes):
            raise InputError(
                "`wrf` is for climate zones, and '{name}' maps others.", name=model.name
            )
        return cls(path, class_writer_of(model, job.scratch_path(".tif")))

    def open(self, run: TiledRun) -> RasterWriter:
        return self.zones.open(run)

    def values(self, prediction: Prediction) -> np.ndarray:
        return self.zones.values(prediction)

    def finish(self, file: RasterWriter, run: TiledRun, job: Job) -> None:
        sieving, reprojecting = job.steps(2)
        self.zones.finish(file, run, sieving)
        write_for_wrf(Raster.open(self.zones.path), self.path, reprojecting)
