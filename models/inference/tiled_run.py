"""The run of one model over its inputs: the map's grid, its region and its tiles."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from ...core.engine import Job
from ...core.engine.job import MEMORY_BUDGET, TILE_STEP
from ...core.errors import InputError
from ...core.geometry import Extent, Window
from ...core.geometry.resample import source_window
from ...core.scene import Inputs, Scene
from ..modelfile import Model
from ..modelfile.compatibility import fitted_to, working_grid
from .colour_cache import ColourPredictor, goes_by_colour
from .corrections import Overruling
from .opinions import reach_of, with_opinions
from .tile import Prediction, Predictor

if TYPE_CHECKING:
    from ...core.landcover.impervious import Corrections

MANY_UNFAMILIAR = 0.05  # of the cells: if more lie outside the trained range, that is a warning
SMALL_TILE = 384  # cells

Result = TypeVar("Result")


class TiledRun:
    """Maps are on `grid`, and features are computed on `model_grid`, which may be the same."""

    def __init__(
        self,
        model: Model,
        inputs: Inputs,
        extent: Extent | None,
        job: Job,
        corrections: Corrections | None = None,
    ) -> None:
        if not model.capabilities.makes_maps:
            raise InputError(
                "'{name}' is a model of building use. Use it in 'Predict building use'.",
                name=model.name,
            )
        self.model, recipe = model, model.recipe
        self.inputs = fitted_to(model, inputs)
        given, size = self.inputs.grid, recipe.map_cell_size
        self.grid = given.with_cell_size(size) if size else given
        self.model_grid = working_grid(given, recipe, smoothed=bool(model.smoothing))
        self.region = self.grid.window_of(extent)
        corrector = corrections.on(self.grid, recipe.classes, job.feedback) if corrections else None
        self.overruling = Overruling(corrector)

        side, self.bytes_each = self._tile_plan(job)
        self.job = replace(job, tile_size=side)
        self.tiles = self.region.tiles(side)

    def _tile_plan(self, job: Job) -> tuple[int, int]:
        """Give a tile's side in cells, and its bytes in the model and in any bases together."""
        models = (self.model, *self.model.bases)
        sizes = (self.model_grid.cell_size, *(base.recipe.cell_size for base in self.model.bases))

        def plans(job: Job) -> list[tuple[int, int]]:
            return [
                each.recipe.map_unit.tile_plan(
                    each.recipe, each.halo, size / self.grid.cell_size, len(each.graph), job
                )
                for each, size in zip(models, sizes, strict=True)
            ]

        side = min(side for side, _ in plans(job))
        while True:
            total = sum(size for _, size in plans(replace(job, tile_size=side)))
            # Each plan lets two tiles run at once, but their sum may not.
            if (
                len(models) == 1
                or job.tile_size
                or 2 * total <= MEMORY_BUDGET
                or side <= SMALL_TILE
            ):
                return side, total
            side -= 2 * TILE_STEP

    def skip_empty_tiles(self) -> None:
        self.tiles = self.inputs.with_data(self.grid, self.tiles)

    def map(
        self, then: Callable[[Prediction], Result], *, winners_only: bool = False
    ) -> Iterator[tuple[Window, Result]]:
        """Yield each tile with `then` of its prediction, which is worked out on the tile's thread.

        With `winners_only`, the predictions need not have their probabilities.
        """
        recipe, feedback = self.model.recipe, self.job.feedback
        reading, mapping = self.job.stages({"Reading": 12, "Mapping": 88})
        needed = source_window(self.model_grid, self.grid, self.region)
        halo = self.model.halo + recipe.map_unit.stride
        needed = needed.padded(halo + reach_of(self.model.bases, self.model_grid))
        scene = self.inputs.surveyed(self.model_grid, needed, reading)
        predict = partial(_process, self._predictor(scene, winners_only), self.overruling, then)
        results = mapping.spread(predict, self.tiles, self.bytes_each)
        cells, unfamiliar = 0, 0.0
        for tile, (result, valid, share) in zip(self.tiles, results, strict=True):
            cells += valid
            unfamiliar += valid * share
            yield tile, result
        if not cells:
            raise self.inputs.no_data()
        if recipe.bands and not recipe.as_photo:
            say = feedback.warn if unfamiliar > MANY_UNFAMILIAR * cells else feedback.info
            say(
                "{share:.1%} of the cells have image values outside the trained range.",
                share=unfamiliar / cells,
            )

    def _predictor(self, scene: Scene, winners_only: bool) -> Callable[[Window], Prediction]:
        job, recipe, smoothing = self.job, self.model.recipe, self.model.smoothing
        # Threads for which there is no tile, or no memory, help inside the others' tiles.
        threads = job.threads // job.workers(len(self.tiles), self.bytes_each)
        is_resampled = recipe.unit.step == 1 and self.model_grid != self.grid
        if is_resampled or smoothing or self.overruling.needs_probabilities:
            winners_only = False
        run = self.model.runner(job, threads, winners_only=winners_only)
        scene = with_opinions(scene, self.model.bases, job, threads)
        if winners_only and goes_by_colour(recipe, scene):
            return ColourPredictor(run, recipe, scene)
        if not is_resampled:
            return Predictor(run, recipe, scene, smoothing)
        on_map = replace(scene, extras=(), opinions=(), grid=self.grid)
        return Predictor(run, recipe, scene, smoothing, on_map)


def _process(
    predictor: Callable[[Window], Prediction],
    overruling: Overruling,
    then: Callable[[Prediction], Result],
    tile: Window,
) -> tuple[Result, int, float]:
    """Give a tile's result, its number of valid cells, and the unfamiliar share of those."""
    prediction = predictor(tile)
    valid = int(np.count_nonzero(prediction.valid))
    return then(overruling(prediction)), valid, prediction.unfamiliar
