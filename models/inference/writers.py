"""Write any number of maps in one pass of a model. A new kind of map is a `MapWriter`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from ...core.engine import Job
from ...core.geometry import Extent
from ...core.legend import is_mask
from ...core.raster import ClassMapWriter, RasterWriter
from ...core.scene import Inputs
from ..modelfile import Model
from .tile import Prediction
from .tiled_run import TiledRun

if TYPE_CHECKING:
    from ...core.landcover.impervious import Corrections


@dataclass(frozen=True)
class MapWriter(ABC):
    """One raster that is made of predictions. It holds plain values, which can go to a cluster."""

    NEEDS_PROBABILITIES: ClassVar[bool] = True  # if no writer does, shortcuts find only the class
    FINISHING_EFFORT: ClassVar[float] = 0  # of `finish`, as a share of the effort of predicting

    path: Path

    @abstractmethod
    def open(self, run: TiledRun) -> RasterWriter:
        """Create the file that the tiles go to."""

    @abstractmethod
    def values(self, prediction: Prediction) -> np.ndarray:
        """Give what is written for one tile. This runs on the tile's thread."""

    def finish(self, file: RasterWriter, run: TiledRun, job: Job) -> None:
        """Complete the map once all tiles are in the file."""
        file.note_classes(run.model.recipe.classes, run.model.class_f1)
        file.close()


@dataclass(frozen=True)
class ClassWriter(MapWriter):
    """The most probable class of each cell."""

    NEEDS_PROBABILITIES = False

    def open(self, run: TiledRun) -> RasterWriter:
        return ClassMapWriter(self.path, run.grid, run.region, run.job, run.model.recipe.classes)

    def values(self, prediction: Prediction) -> np.ndarray:
        return prediction.class_indices()


@dataclass(frozen=True)
class ProbabilityWriter(MapWriter):
    """A band of probability for each class, from the one of this index on."""

    first_class: int = 0

    @classmethod
    def of(cls, model: Model, path: Path) -> ProbabilityWriter:
        """Give a writer of all classes, or for a mask of class 1 alone."""
        return cls(path, first_class=1 if is_mask(model.recipe.classes) else 0)

    def open(self, run: TiledRun) -> RasterWriter:
        names = [each.name for each in run.model.recipe.classes[self.first_class :]]
        return RasterWriter(self.path, run.grid, run.region, run.job, names=names)

    def values(self, prediction: Prediction) -> np.ndarray:
        bands = prediction.probabilities[self.first_class :].clip(0, 1)
        return np.where(prediction.valid, bands, np.nan)


@dataclass(frozen=True)
class AgreementWriter(MapWriter):
    """The share of the votes that a cell's class had there before smoothing."""

    def open(self, run: TiledRun) -> RasterWriter:
        return RasterWriter(self.path, run.grid, run.region, run.job, names=["agreement"])

    def values(self, prediction: Prediction) -> np.ndarray:
        shares = prediction.unsmoothed
        if shares is None:
            shares = prediction.probabilities
        chosen = np.take_along_axis(shares, prediction.class_indices()[None], 0)
        return np.where(prediction.valid, chosen, np.nan)


def write_maps(
    model: Model,
    inputs: Inputs,
    writers: Sequence[MapWriter],
    job: Job,
    extent: Extent | None = None,
    corrections: Corrections | None = None,
) -> None:
    """Predict each tile once, and give it to all writers. Without any, nothing is done."""
    if not writers:
        return
    effort = sum(writer.FINISHING_EFFORT for writer in writers)
    mapping, finishing = job.stages({"Mapping": 1, "Writing": effort})
    run = TiledRun(model, inputs, extent, mapping, corrections)
    run.skip_empty_tiles()
    files = [writer.open(run) for writer in writers]
    winners_only = not any(writer.NEEDS_PROBABILITIES for writer in writers)
    for tile, arrays in run.map(partial(_values, writers), winners_only=winners_only):
        for file, values in zip(files, arrays, strict=True):
            file.write(tile, values)
    for writer, file, step in zip(writers, files, finishing.steps(len(writers)), strict=True):
        writer.finish(file, run, step)


def _values(writers: Sequence[MapWriter], prediction: Prediction) -> list[np.ndarray]:
    return [writer.values(prediction) for writer in writers]
