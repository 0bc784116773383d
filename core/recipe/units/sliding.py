"""Overlapping windows, for a network in which every cell of a window sees every other."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from ...deserialize import within
from ...engine import Job
from ...geometry import Window
from ...scene import Layers, Scene
from ..postprocessing import Smoothing
from .base import MAX_HALO, GraphRunner, MapUnit

if TYPE_CHECKING:
    from ..recipe import Recipe

TOKEN = 16  # cells: a window's sides are multiples of this
TILE = 768  # cells
HIDDEN_BYTES = 400  # for each cell of a window


@dataclass(frozen=True)
class Sliding(MapUnit):
    """Windows lie at most `stride` cells apart, and overlap by at least twice the `context`.

    Their places follow from the grid alone, so tiles do not change a result. In an overlap, one
    window's probabilities fade into the other's, which leaves no seam.
    """

    CAN_BE_FINE_TUNED = True

    context: int = 0
    stride: int = TOKEN

    @property
    def side(self) -> int:
        return self.stride + 2 * self.context

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        return len(recipe.columns), 0, 0

    def check(self, recipe: Recipe) -> None:
        super().check(recipe)
        within(self.side, TOKEN, MAX_HALO, "the side of a window")
        within(self.context, 0, self.stride / 2, "the context in cells")
        if recipe.inputs != ["image"]:
            raise ValueError("windows slide over an image alone")

    def halo(self, recipe: Recipe, smoothing: Smoothing) -> int:
        return recipe.reach + self.side + smoothing.reach

    def bytes_per_cell(self, recipe: Recipe) -> int:
        return 40 + 8 * len(recipe.columns)

    def tile_plan(
        self, recipe: Recipe, halo: int, ratio: float, graph_bytes: int, job: Job
    ) -> tuple[int, int]:
        """Windows are read one at a time, so tiles need no halo of them, and need not be large."""
        job = replace(job, tile_size=job.tile_size or round(min(TILE * ratio, 2 * TILE)))
        side, tile_bytes = super().tile_plan(recipe, halo - self.side, ratio, graph_bytes, job)
        return side, tile_bytes + HIDDEN_BYTES * self.side**2

    def windows(self, whole: Window, wanted: Window) -> list[Window]:
        """Give those of the windows that cover a `whole` grid which reach into a part of it."""
        rows = self._spans(whole.height, wanted.top, wanted.bottom)
        columns = self._spans(whole.width, wanted.left, wanted.right)
        return [Window(top, left, bottom, right) for top, bottom in rows for left, right in columns]

    def _spans(self, length: int, first: int, end: int) -> list[tuple[int, int]]:
        """Spread windows evenly along an axis, so that none is wasted on what lies beyond it."""
        side = min(self.side, math.ceil(length / TOKEN) * TOKEN)
        room = max(length - side, 0)
        starts = np.linspace(0, room, math.ceil(room / self.stride) + 1).round().astype(int)
        starts = starts[(starts < end) & (starts + side > first)]
        return [(start, start + side) for start in starts.tolist()]

    def classify(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window
    ) -> tuple[np.ndarray, Layers]:
        layers = scene.read(window)
        source = scene.grid, *((each.path, each.bands) for each in scene.images[0].rasters)
        sums, weights = np.zeros((len(recipe.classes), *window.shape), np.float32), None
        for each in self.windows(scene.grid.window, window):
            shared = each & window
            if not layers.valid[shared.within(window)].any():
                continue
            predict = partial(_packed_prediction, run, recipe, scene, each)
            packed = run.remembered((source, each), predict)  # other tiles need it too
            if weights is None:
                sums = np.zeros((len(packed), *window.shape), np.float32)
                weights = np.full(window.shape, 1e-12, np.float32)
            fade = np.outer(*map(self._fade, each.shape))[shared.within(each)]
            roots = packed[shared.within(each)] / np.float32(255)
            sums[shared.within(window)] += roots * roots * fade
            weights[shared.within(window)] += fade
        if weights is not None:
            classes = len(recipe.classes)
            sums[:classes] /= np.maximum(sums[:classes].sum(axis=0), 1e-12)
            sums[classes:] /= weights
        return sums, layers

    def _fade(self, side: int) -> np.ndarray:
        """Give the weight of each cell along a window's side, which is least at its ends."""
        inwards = np.minimum(np.arange(side), np.arange(side)[::-1]) + 1
        return np.minimum(inwards / (2 * self.context + 1), 1).astype(np.float32) ** 2


def _packed_prediction(
    run: GraphRunner, recipe: Recipe, scene: Scene, window: Window
) -> np.ndarray:
    """Give the square roots of a window's probabilities as bytes, which keeps small ones apart."""
    features, _ = recipe.compute(scene, window)
    return (np.sqrt(run(features[None])[0]) * 255 + 0.5).astype(np.uint8)
