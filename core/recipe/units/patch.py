"""A window of any size, to each of whose cells a fully convolutional network gives a class."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ...geometry import Window
from ...scene import Layers, Scene
from .base import GraphRunner, MapUnit

if TYPE_CHECKING:
    from ..recipe import Recipe

DEEP_STRIDE = 32  # five poolings, as in FCN-8s


@dataclass(frozen=True)
class Patch(MapUnit):
    """`context` covers the network's receptive field, and `stride` is that of its last layer."""

    CAN_BE_FINE_TUNED = True

    context: int = 0
    stride: int = 1

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        return len(recipe.columns), 0, 0

    def bytes_per_cell(self, recipe: Recipe) -> int:
        hidden = 800 if self.stride >= DEEP_STRIDE else 200  # measured
        return hidden + 8 * len(recipe.columns)

    def classify(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window
    ) -> tuple[np.ndarray, Layers]:
        padded = window.snapped(self.stride).padded(self.context)
        features, layers = recipe.compute(scene, padded)
        inner = window.within(padded)
        if layers.valid[inner].any():
            return run(features[None])[0][inner], layers.cropped(inner)
        return np.zeros((len(recipe.classes), *window.shape), np.float32), layers.cropped(inner)
