"""A map of fewer classes than the model has, written in the same pass as the others."""

from copy import copy
from dataclasses import dataclass, replace

import numpy as np

from ...core.engine import Job
from ...core.legend import MapClass
from ...core.raster import RasterWriter
from .tile import Prediction
from .tiled_run import TiledRun
from .writers import MapWriter


@dataclass(frozen=True)
class SummedWriter(MapWriter):
    """Hands another writer the sums that a `matrix` of (our classes, the model's) makes."""

    writer: MapWriter
    matrix: np.ndarray
    classes: tuple[MapClass, ...]

    def open(self, run: TiledRun) -> RasterWriter:
        return self.writer.open(self._with_our_classes(run))

    def values(self, prediction: Prediction) -> np.ndarray:
        sums = np.tensordot(self.matrix, prediction.probabilities, 1)
        return self.writer.values(replace(prediction, probabilities=sums))

    def finish(self, file: RasterWriter, run: TiledRun, job: Job) -> None:
        self.writer.finish(file, self._with_our_classes(run), job)

    def _with_our_classes(self, run: TiledRun) -> TiledRun:
        run = copy(run)
        run.model = replace(run.model, recipe=replace(run.model.recipe, classes=self.classes))
        return run
