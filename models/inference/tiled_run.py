"""The run of one model over its inputs: the map's grid, its region and its tiles."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np

from ...core.engine import Job
from ...core.engine.job import MEMORY_BUDGET
from ...core.geometry import Extent, Window
from ...core.geometry.resample import source_window
from ...core.scene import Inputs, Scene
from ..modelfile import Model
from ..modelfile.compatibility import fitted_to, working_grid
from .colour_cache import ColourPredictor, goes_by_colour
from .tile import Prediction, Predictor

PIXEL_TILE, MAX_MAP_TILE = 512, 2560
NETWORK_BYTES = {"FCN-8s": 800}  # for each cell, measured, where it is more than the usual 200
SURVEY_SHARE = 0.12  # of the progress bar

Result = TypeVar("Result")


class Mapping:
    def __init__(self, model: Model, inputs: Inputs, extent: Extent | None, job: Job) -> None:
        self.model, recipe = model, model.recipe
        self.inputs = fitted_to(model, inputs)
        given, size = self.inputs.grid, recipe.map_cell_size
        self.grid = given.with_cell_size(size) if size else given
        self.own_grid = working_grid(given, recipe)
        self.region = self.grid.window_of(extent)

        ratio = self.own_grid.cell_size / self.grid.cell_size
        tile, self.bytes_each = _tile_plan(model, ratio, job)
        self.job = replace(job, tile_size=tile)
        self.tiles = self.region.tiles(tile)

    def skip_empty_tiles(self) -> None:
        self.tiles = self.inputs.with_data(self.grid, self.tiles)

    def map(
        self, then: Callable[[Prediction], Result], *, winners_only: bool = False
    ) -> Iterator[tuple[Window, Result]]:
        """Each tile with `then` of its prediction, which is worked out on the tile's thread."""
        job, recipe = self.job, self.model.recipe
        needed = source_window(self.own_grid, self.grid, self.region)
        needed = needed.padded(recipe.halo + recipe.stride)
        scene = self.inputs.surveyed(self.own_grid, needed, job.part(0, SURVEY_SHARE))
        predict = partial(_counted, self._predictor(scene, winners_only), then)
        results = job.part(SURVEY_SHARE, 1).spread(predict, self.tiles, self.bytes_each)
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

    def _predictor(self, scene: Scene, winners_only: bool) -> Callable[[Window], Prediction]:
        job, recipe = self.job, self.model.recipe
        # Threads for which there is no tile, or no memory, help inside the others' tiles.
        threads = job.threads // job.workers(len(self.tiles), self.bytes_each)
        carried = recipe.step == 1 and self.own_grid != self.grid
        winners_only &= not (carried or recipe.smoothing)
        run = self.model.runner(job, threads, winners_only=winners_only)
        if winners_only and goes_by_colour(recipe, scene):
            return ColourPredictor(run, recipe, scene)
        heights = None if recipe.on_image else scene.heights
        outline = Scene(heights, scene.images, (), self.grid) if carried else None
        return Predictor(run, recipe, scene, self.grid, outline)


def _tile_plan(model: Model, ratio: float, job: Job) -> tuple[int, int]:
    """The side of a tile on the map, which has `ratio` cells to one of the model's, and its bytes.

    A network's tiles are as large as lets two run at once, since their halo is wasted work.
    """
    recipe = model.recipe
    hidden = NETWORK_BYTES.get(model.method, 200)
    held = 16 if recipe.segmentation else len(recipe.columns)  # segments take a column at a time
    per_cell = hidden + 8 * held + 12 * len(recipe.classes)
    halo = 2 * recipe.halo
    if recipe.unit == "tile":  # its tiles are its own, and ours hold a few of them
        tile = job.tile_side(min(MAX_MAP_TILE, max(3 * recipe.stride, PIXEL_TILE) * ratio))
        return tile, MEMORY_BUDGET // 3
    side = max(math.sqrt(MEMORY_BUDGET / 2.25 / per_cell) - halo, halo)
    largest = min(side * ratio, MAX_MAP_TILE)
    preferred = min(largest, PIXEL_TILE * ratio) if recipe.unit == "pixel" else largest
    asked = min(job.tile_size or preferred // 128 * 128 or preferred, 2 * largest)
    tile = replace(job, tile_size=None).tile_side(asked)
    on_map = 0 if ratio == 1 else tile**2 * 16 * len(recipe.classes)
    return tile, math.ceil((tile / ratio + halo) ** 2 * per_cell + on_map + 2 * len(model.graph))


def _counted(
    predictor: Callable[[Window], Prediction], then: Callable[[Prediction], Result], window: Window
) -> tuple[Result, int, float]:
    prediction = predictor(window)
    return then(prediction), int(np.count_nonzero(prediction.valid)), prediction.unfamiliar
