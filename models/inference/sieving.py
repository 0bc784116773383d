"""A class map whose small patches take the class beside them, in a second pass."""

import math
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from ...core.engine import Job
from ...core.geometry import Grid, Window
from ...core.ops.sieve import Sieve
from ...core.raster import Raster, RasterWriter
from ..modelfile import Model
from .corrections import Overruling
from .tiled_run import TiledRun
from .writers import ClassWriter


@dataclass(frozen=True)
class SievingWriter(ClassWriter):
    """Predictions go to a scratch file, from which the map is sieved."""

    FINISHING_EFFORT = 0.18

    min_patch: float  # m²

    def open(self, run: TiledRun) -> RasterWriter:
        path = run.job.scratch_path(".tif")
        return RasterWriter(
            path, run.grid, run.region, run.job, dtype=np.int16, nodata=-1, scratch=True
        )

    def finish(self, file: RasterWriter, run: TiledRun, job: Job) -> None:
        sieve = Sieve(math.ceil(self.min_patch / run.grid.cell_size**2 - 1e-6))
        sift = partial(_sieved, file.finish(), run.grid, sieve, run.overruling)
        sieved = super().open(run)
        for tile, class_indices in zip(run.tiles, job.spread(sift, run.tiles, 2**27), strict=True):
            sieved.write(tile, class_indices)
        super().finish(sieved, run, job)


def class_writer_of(model: Model, path: Path) -> ClassWriter:
    """Give the writer of a model's class map, which is sieved if the model asks for that."""
    min_patch = model.postprocessing.min_patch
    return SievingWriter(path, min_patch) if min_patch else ClassWriter(path)


def _sieved(
    unsieved: Raster, grid: Grid, sieve: Sieve, overruling: Overruling, tile: Window
) -> np.ndarray:
    """Sieve a tile. Corrected cells keep their class, however small their patch."""
    padded = tile.padded(sieve.reach)
    before = np.nan_to_num(unsieved.read(grid, padded)[0], nan=-1).astype(np.int16)
    inner = tile.within(padded)
    return np.where(overruling.cells(tile), before[inner], sieve(before)[inner])
