"""Apply a model to its inputs, a tile at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from ..core.classes import is_mask
from ..core.engine import MEMORY_BUDGET, Job
from ..core.geotiff import ClassMapWriter, RasterWriter
from ..core.grid import Extent, Grid
from ..core.recipe import Recipe
from ..core.resample import resample, source_window
from ..core.scene import Inputs, Layers, Scene
from ..core.window import Window
from .compatibility import fitted_to, unfamiliar_cells
from .modelfile import Model
from .networks.runtime import Runner

ROWS_AT_ONCE = 256  # of a pixel model, so that its hidden layer stays in the processor's cache
PIXEL_TILE, MAX_MAP_TILE = 256, 2560
NETWORK_BYTES = {"FCN-8s": 800}  # for each cell, measured, where it is more than the usual 200
SURVEY_SHARE = 0.12  # of the progress bar

Result = TypeVar("Result")


@dataclass(frozen=True)
class Prediction:
    """One tile of the map."""

    window: Window
    probabilities: np.ndarray  # (classes, rows, columns), meaningful where `valid`
    ground: np.ndarray
    above_ground: np.ndarray
    valid: np.ndarray
    unfamiliar: float = 0.0  # share of the valid cells with imagery outside the trained range

    def places(self) -> np.ndarray:
        """The place of the most probable class, and -1 for nodata."""
        places, best = np.zeros(self.window.shape, np.int16), self.probabilities[0]
        for place, probability in enumerate(self.probabilities[1:], 1):
            np.maximum(places, (probability > best) * np.int16(place), out=places)
            best = np.maximum(best, probability)
        places[~self.valid] = -1
        return places


@dataclass(frozen=True)
class Predictor:
    """A function from a window of the map's grid to its `Prediction`."""

    run: Runner
    recipe: Recipe
    scene: Scene
    grid: Grid

    def __call__(self, window: Window) -> Prediction:
        own = source_window(self.scene.grid, self.grid, window)
        padded = own.snapped(self.recipe.stride).padded(self.recipe.context)
        features, layers = self.recipe.compute(self.scene, padded)
        inner = own.within(padded)
        if layers.valid[inner].any():
            probabilities = self._probabilities(features, layers.valid)[inner]
        else:
            probabilities = np.zeros((len(self.recipe.classes), *own.shape), np.float32)
        unfamiliar = unfamiliar_cells(self.recipe, layers.cropped(inner))
        if self.grid != self.scene.grid:
            return self._on_map_grid(probabilities, layers.cropped(inner), own, window, unfamiliar)
        valid = (layers.measured | layers.roof_holes())[inner]
        height = layers.above_ground[inner]
        ground = self.scene.above_datum(layers.surface[inner] - height)
        return Prediction(window, probabilities, ground, height, valid, unfamiliar)

    def _probabilities(self, features: np.ndarray, valid: np.ndarray) -> np.ndarray:
        if self.recipe.unit == "patch":
            return self.run(features[None])[0]
        probabilities = np.zeros((len(self.recipe.classes), *valid.shape), np.float32)
        probabilities[:, valid] = classify_rows(self.run, features[:, valid].T).T
        return probabilities

    def _on_map_grid(
        self,
        probabilities: np.ndarray,
        layers: Layers,
        own: Window,
        window: Window,
        unfamiliar: float,
    ) -> Prediction:
        carried = partial(
            resample, source=self.scene.grid, held=own, target=self.grid, window=window
        )
        stack = np.concatenate(
            [probabilities, [layers.surface, layers.surface - layers.above_ground]]
        )
        stack[:, ~layers.valid] = np.nan
        stack = carried(stack)
        # Heights and the outline of nodata are the input's own, not blurred by the model's cells.
        surface = self.scene.heights.surface.read(self.grid, window)[0]
        measured, ground = ~np.isnan(surface), stack[-1]
        heights = np.where(measured, surface, stack[-2]) - ground
        holes = carried(layers.roof_holes()[None].astype(np.float32), nearest=True)[0] > 0
        valid = (measured | holes) & ~np.isnan(ground)
        return Prediction(
            window, stack[:-2], self.scene.above_datum(ground), heights, valid, unfamiliar
        )


def classify_rows(run: Runner, rows: np.ndarray) -> np.ndarray:
    """Probabilities as (rows, classes) from a pixel model."""
    batches = np.split(rows, range(ROWS_AT_ONCE, len(rows), ROWS_AT_ONCE))
    return np.concatenate([run(np.ascontiguousarray(batch)) for batch in batches])


class Mapping:
    """The run of one model over its inputs: the map's grid, its region and its tiles."""

    def __init__(self, model: Model, inputs: Inputs, extent: Extent | None, job: Job) -> None:
        self.model = model
        self.inputs = fitted_to(model, inputs)
        recipe = model.recipe
        self.own_grid = inputs.grid.with_cell_size(recipe.cell_size)
        size = recipe.map_cell_size
        self.grid = inputs.grid.with_cell_size(size) if size else inputs.grid
        self.region = self.grid.window_of(extent)

        tile, self.bytes_each = _tile_plan(model, recipe.cell_size / self.grid.cell_size, job)
        self.job = replace(job, tile_size=tile)
        self.tiles = self.region.tiles(tile)

    def map(self, then: Callable[[Prediction], Result]) -> Iterator[tuple[Window, Result]]:
        """Each tile with `then` of its prediction, which is worked out on the tile's thread."""
        job, recipe = self.job, self.model.recipe
        needed = source_window(self.own_grid, self.grid, self.region)
        needed = needed.padded(recipe.context + recipe.stride + recipe.reach)
        scene = self.inputs.surveyed(self.own_grid, needed, job.part(0, SURVEY_SHARE))
        # Threads for which there is no tile, or no memory, help inside the others' tiles.
        threads = job.threads // job.workers(len(self.tiles), self.bytes_each)
        predictor = Predictor(Runner(self.model.graph, threads), recipe, scene, self.grid)
        results = job.part(SURVEY_SHARE, 1).map(
            partial(_counted, predictor, then), self.tiles, self.bytes_each
        )
        cells, unfamiliar = 0, 0.0
        for tile, (result, valid, share) in zip(self.tiles, results, strict=True):
            cells, unfamiliar = cells + valid, unfamiliar + valid * share
            yield tile, result
        if not cells:
            raise self.inputs.no_data()
        if recipe.bands:
            say = job.feedback.warn if unfamiliar > 0.05 * cells else job.feedback.info
            say(
                "{share:.1%} of the cells have image values outside the trained range.",
                share=unfamiliar / cells,
            )


def _tile_plan(model: Model, ratio: float, job: Job) -> tuple[int, int]:
    """The side of a tile on the map, which has `ratio` cells to one of the model's, and its bytes.

    A network's tiles are as large as lets two run at once, since their halo is wasted work.
    """
    recipe = model.recipe
    hidden = NETWORK_BYTES.get(model.method, 200)
    per_cell = hidden + 8 * len(recipe.columns) + 12 * len(recipe.classes)
    halo = 2 * (recipe.context + recipe.reach)
    side = max(math.sqrt(MEMORY_BUDGET / 2.25 / per_cell) - halo, halo)
    largest = min(side * ratio, MAX_MAP_TILE)
    preferred = largest if recipe.unit == "patch" else min(largest, PIXEL_TILE * ratio)
    asked = min(job.tile_size or preferred // 128 * 128 or preferred, 2 * largest)
    tile = replace(job, tile_size=None).tile_side(asked)
    on_map = 0 if ratio == 1 else tile**2 * 16 * len(recipe.classes)
    return tile, math.ceil((tile / ratio + halo) ** 2 * per_cell + on_map + 2 * len(model.graph))


def _counted(
    predictor: Predictor, then: Callable[[Prediction], Result], window: Window
) -> tuple[Result, int, float]:
    prediction = predictor(window)
    return then(prediction), int(np.count_nonzero(prediction.valid)), prediction.unfamiliar


def write_maps(
    model: Model,
    inputs: Inputs,
    job: Job,
    classes: Path | None = None,
    probability: Path | None = None,
    extent: Extent | None = None,
) -> None:
    """The class map, and a band of probability for each class (of a mask, for class 1 alone)."""
    mapping, legend = Mapping(model, inputs, extent, job), model.recipe.classes
    first = int(is_mask(legend))
    writers: list[RasterWriter] = []
    layers: list[Callable[[Prediction], np.ndarray]] = []
    if classes:
        writers.append(ClassMapWriter(classes, mapping.grid, mapping.region, mapping.job, legend))
        layers.append(Prediction.places)
    if probability:
        names = [each.name for each in legend[first:]]
        writers.append(
            RasterWriter(probability, mapping.grid, mapping.region, mapping.job, names=names)
        )
        layers.append(partial(_probability_bands, first))
    for tile, arrays in mapping.map(partial(_each_of, layers)):
        for writer, values in zip(writers, arrays, strict=True):
            writer.write(tile, values)
    for writer in writers:
        writer.close()


def _probability_bands(first: int, prediction: Prediction) -> np.ndarray:
    return np.where(prediction.valid, prediction.probabilities[first:].clip(0, 1), np.nan)


def _each_of(
    layers: list[Callable[[Prediction], np.ndarray]], prediction: Prediction
) -> list[np.ndarray]:
    return [layer(prediction) for layer in layers]
