"""A window of one fixed size, to each of whose cells a foreign network gives a class."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ...engine.job import MEMORY_BUDGET, Job
from ...errors import InputError
from ...geometry import Window
from ...scene import Layers, Scene
from .base import MAX_MAP_TILE, USUAL_TILE, GraphRunner, MapUnit

if TYPE_CHECKING:
    from ..recipe import Recipe


@dataclass(frozen=True)
class Tile(MapUnit):
    """Tiles lie `stride` cells apart, and each reaches `context` cells into its neighbours."""

    context: int = 0
    stride: int = 1

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        side = self.stride + 2 * self.context
        return len(recipe.columns), side, side

    def tile_plan(
        self, recipe: Recipe, halo: int, ratio: float, graph_bytes: int, job: Job
    ) -> tuple[int, int]:
        """A tile of the map holds a few of the network's, whose memory is not known."""
        side = min(MAX_MAP_TILE, max(3 * self.stride, USUAL_TILE) * ratio)
        return job.tile_side(side), MEMORY_BUDGET // 3

    def classify(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window
    ) -> tuple[np.ndarray, Layers]:
        covered = window.snapped(self.stride)
        padded = covered.padded(self.context)
        features, layers = recipe.compute(scene, padded)
        probabilities = np.zeros((len(recipe.classes), *covered.shape), np.float32)
        for tile in covered.tiles(self.stride):
            if layers.valid[(tile & window).within(padded)].any():
                given = tile.padded(self.context)
                found = run(features[given.within(padded)][None])[0]
                if found.shape != (len(recipe.classes), *given.shape):
                    raise InputError("The model does not give a class to every cell of its input.")
                probabilities[tile.within(covered)] = found[tile.within(given)]
        return probabilities[window.within(covered)], layers.cropped(window.within(padded))
