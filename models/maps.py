"""Write a model's class map and probabilities."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ..core.classes import is_mask
from ..core.engine import Job
from ..core.errors import InputError
from ..core.geotiff import ClassMapWriter, RasterWriter
from ..core.grid import Extent, Grid
from ..core.raster import Raster
from ..core.scene import Inputs
from ..core.sieve import Sieve
from ..core.window import Window
from ..core.wudapt import write_for_wrf
from ..core.zones import are_zones
from .mapping import Mapping
from .modelfile import Model
from .prediction import Prediction

if TYPE_CHECKING:
    from ..core.impervious import Corrections
    from ..core.labels import Labels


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
    if corrections and not is_mask(legend):
        raise InputError("CORRECTIONS apply to masks, and '{name}' maps classes.", name=model.name)
    if wrf and not are_zones(legend):
        raise InputError("WRF is for climate zones, and '{name}' maps others.", name=model.name)
    classes = classes or (wrf and job.scratch_path(".tif"))
    mapping = Mapping(model, inputs, extent, job.part(0, 0.85 if recipe.min_patch else 1))
    mapping.skip_empty_tiles()
    grid, place = mapping.grid, (mapping.grid, mapping.region, mapping.job)
    corrected = corrections.on(grid, job.feedback) if corrections else None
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
    for tile, arrays in mapping.map(layers, winners_only=not (probability or agreement)):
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
    corrections: Labels | None

    def __call__(self, prediction: Prediction) -> list[np.ndarray]:
        return [getattr(self, name)(prediction) for name in self.names]

    def unsieved(self, prediction: Prediction) -> np.ndarray:
        return prediction.places()

    def places(self, prediction: Prediction) -> np.ndarray:
        return _corrected(prediction.places(), prediction.window, self.corrections)

    def probabilities(self, prediction: Prediction) -> np.ndarray:
        bands = prediction.probabilities[self.is_mask :].clip(0, 1)
        bands = np.where(prediction.valid, bands, np.nan)
        return _corrected(bands, prediction.window, self.corrections)

    def agreement(self, prediction: Prediction) -> np.ndarray:
        """The share of the votes that a cell's class had there before smoothing."""
        shares = (
            prediction.probabilities if prediction.unsmoothed is None else prediction.unsmoothed
        )
        chosen = np.take_along_axis(shares, prediction.places()[None], 0)
        return np.where(prediction.valid, chosen, np.nan)


def _corrected(values: np.ndarray, window: Window, corrections: Labels | None) -> np.ndarray:
    if corrections is not None and (window & corrections.region).cells:
        known, _ = corrections.read(window)
        np.copyto(values, known, where=known >= 0)
    return values


def _sifted(
    unsieved: Raster, grid: Grid, sieve: Sieve, corrections: Labels | None, tile: Window
) -> np.ndarray:
    padded = tile.padded(sieve.reach)
    places = np.nan_to_num(unsieved.read(grid, padded)[0], nan=-1).astype(np.int16)
    return _corrected(sieve(places)[tile.within(padded)], tile, corrections)
