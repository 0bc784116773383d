"""Write a model's class map and probabilities."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ...core.climate.wudapt import write_for_wrf
from ...core.climate.zones import are_zones
from ...core.engine import Job
from ...core.errors import InputError
from ...core.geometry import Extent, Grid, Window
from ...core.legend import is_mask
from ...core.ops.sieve import Sieve
from ...core.raster import ClassMapWriter, Raster, RasterWriter
from ...core.scene import Inputs
from ..modelfile import Model
from .tile import Prediction
from .tiled_run import Mapping

if TYPE_CHECKING:
    from ...core.landcover.impervious import Corrections, Corrector


def write_maps(
    model: Model,
    inputs: Inputs,
    job: Job,
    classes: Path | None = None,
    probability: Path | None = None,
    extent: Extent | None = None,
    *,
    corrections: Corrections | None = None,
    agreement: Path | None = None,
    wrf: Path | None = None,
) -> None:
    """The class map, and a band of probability for each class (of a mask, for class 1 alone)."""
    recipe, legend = model.recipe, model.recipe.classes
    if wrf and not are_zones(legend):
        raise InputError("`wrf` is for climate zones, and '{name}' maps others.", name=model.name)
    classes = classes or (wrf and job.scratch_path(".tif"))
    mapping = Mapping(model, inputs, extent, job.part(0, 0.85 if recipe.min_patch else 1))
    mapping.skip_empty_tiles()
    grid, place = mapping.grid, (mapping.grid, mapping.region, mapping.job)
    corrected = corrections.on(grid, legend, job.feedback) if corrections else None
    sieve = Sieve(math.ceil(recipe.min_patch / grid.cell_size**2 - 1e-6))

    writers: dict[str, RasterWriter] = {}
    if classes and sieve.cells > 1:
        writers["unsieved"] = RasterWriter(
            job.scratch_path(".tif"), *place, dtype=np.int16, nodata=-1, scratch=True
        )
    elif classes:
        writers["places"] = ClassMapWriter(classes, *place, legend)
    if probability:
        names = [each.name for each in legend[is_mask(legend) :]]
        writers["probabilities"] = RasterWriter(probability, *place, names=names)
    if agreement:
        writers["agreement"] = RasterWriter(agreement, *place, names=["agreement"])
    layers = _Layers(tuple(writers), is_mask(legend), corrected)
    needs_probabilities = probability or agreement or (corrected and corrected.needs_probabilities)
    for tile, arrays in mapping.map(layers, winners_only=not needs_probabilities):
        for writer, values in zip(writers.values(), arrays, strict=True):
            writer.write(tile, values)
    for writer in writers.values():
        writer.carry(legend, model.class_f1)
        writer.close()
    if classes and sieve.cells > 1:
        sift = partial(_sifted, Raster.open(writers["unsieved"].path), grid, sieve, corrected)
        writer = ClassMapWriter(classes, *place, legend)
        for tile, places in zip(
            mapping.tiles, job.part(0.85, 1).spread(sift, mapping.tiles, 2**27), strict=True
        ):
            writer.write(tile, places)
        writer.carry(legend, model.class_f1)
        writer.close()
    if wrf and classes:
        write_for_wrf(Raster.open(classes), wrf, job.part(1, 1))


@dataclass(frozen=True)
class _Layers:
    """Turns a prediction into what is written, by the names of its methods."""

    names: tuple[str, ...]
    is_mask: bool
    corrector: Corrector | None

    def __call__(self, prediction: Prediction) -> list[np.ndarray]:
        if self.corrector and (prediction.window & self.corrector.region).cells:
            prediction = _corrected(prediction, self.corrector)
        return [getattr(self, name)(prediction) for name in self.names]

    def unsieved(self, prediction: Prediction) -> np.ndarray:
        return prediction.places()

    places = unsieved

    def probabilities(self, prediction: Prediction) -> np.ndarray:
        bands = prediction.probabilities[self.is_mask :].clip(0, 1)
        return np.where(prediction.valid, bands, np.nan)

    def agreement(self, prediction: Prediction) -> np.ndarray:
        """The share of the votes that a cell's class had there before smoothing."""
        shares = (
            prediction.probabilities if prediction.unsmoothed is None else prediction.unsmoothed
        )
        chosen = np.take_along_axis(shares, prediction.places()[None], 0)
        return np.where(prediction.valid, chosen, np.nan)


def _corrected(prediction: Prediction, corrector: Corrector) -> Prediction:
    """Give the classes that a correction leaves possible all of a cell's probability."""
    cells, allowed = corrector.covers(prediction.window)
    if prediction.winners is None:
        shares = (np.nan_to_num(prediction.probabilities[:, cells]).clip(0) + 1e-9) * allowed
        prediction.probabilities[:, cells] = shares / shares.sum(axis=0)
    else:
        prediction.winners[cells] = allowed.argmax(axis=0)
    return replace(prediction, valid=prediction.valid | cells)


def _sifted(
    unsieved: Raster, grid: Grid, sieve: Sieve, corrector: Corrector | None, tile: Window
) -> np.ndarray:
    """Sieve a tile. Corrected cells keep their class, however small their patch."""
    padded = tile.padded(sieve.reach)
    before = np.nan_to_num(unsieved.read(grid, padded)[0], nan=-1).astype(np.int16)
    after = sieve(before)[tile.within(padded)]
    if corrector is None:
        return after
    return np.where(corrector.covers(tile)[0], before[tile.within(padded)], after)
