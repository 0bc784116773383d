"""A cell, classified from its own row of features."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from ...geometry import Window
from ...scene import Layers, Scene
from .base import USUAL_TILE, GraphRunner, MapUnit

if TYPE_CHECKING:
    from ..recipe import Recipe


@dataclass(frozen=True)
class Pixel(MapUnit):
    """With a `stride`, a square of so many cells to a side gets the class of its middle."""

    SEES_ONE_CELL = True
    PREFERRED_TILE: ClassVar[float] = USUAL_TILE

    stride: int = 1

    @property
    def step(self) -> int:
        return self.stride

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        return (len(recipe.columns),)

    def read(self, recipe: Recipe, scene: Scene, window: Window) -> tuple[np.ndarray, Layers]:
        """Give the features of a window of squares, and the layers at their middles.

        The features are a view of the shape (rows, columns, *shape).
        """
        cells = window.scaled(self.stride)
        padded = cells.padded(self.context)
        stack, layers = recipe.compute(scene, padded)
        middles = slice(self.stride // 2, None, self.stride)
        layers = layers.cropped(cells.within(padded)).cropped((..., middles, middles))
        return np.moveaxis(self._by_square(stack), 0, 2), layers

    def _by_square(self, stack: np.ndarray) -> np.ndarray:
        middles = slice(self.stride // 2, None, self.stride)
        return stack[:, middles, middles]

    def classify(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window
    ) -> tuple[np.ndarray, Layers]:
        features, layers = self.read(recipe, scene, window)
        probabilities = np.zeros((len(recipe.classes), window.cells), np.float32)
        if layers.valid.all() and features.ndim == 3:
            probabilities[:] = run.rows(features.reshape(window.cells, -1)).T
        else:  # blocks overlap, so only a batch of them is copied out at a time
            cells = np.flatnonzero(layers.valid)
            for start in range(0, len(cells), run.batch):
                batch = cells[start : start + run.batch]
                probabilities[:, batch] = run.rows(features[np.divmod(batch, window.width)]).T
        return probabilities.reshape(-1, *window.shape), layers
