"""A segment of an image, classified from statistics of the features over its cells."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ...geometry import Window
from ...scene import Layers, Scene
from ...segments.segmentation import Segmentation, Segments
from ..postprocessing import NO_SMOOTHING, Smoothing
from .base import Decision, GraphRunner, MapUnit

if TYPE_CHECKING:
    from ..recipe import Recipe


@dataclass(frozen=True)
class Segment(MapUnit):
    """All cells of a segment get one class, also where probabilities are smoothed."""

    segmentation: Segmentation

    @property
    def span(self) -> int:
        """How many cells apart two cells of one segment can lie."""
        return 2 * self.segmentation.rounds

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        return (len(recipe.columns),)

    def check(self, recipe: Recipe) -> None:
        keys = {band.key for band in recipe.bands}
        if not keys.issuperset(self.segmentation.roles):
            raise ValueError("the segmentation does not fit the recipe")

    def halo(self, recipe: Recipe, smoothing: Smoothing) -> int:
        return self.span + max(recipe.reach, self.segmentation.reach) + self._margin(smoothing)

    def _margin(self, smoothing: Smoothing) -> int:
        return self.span + smoothing.reach if smoothing else 0

    def bytes_per_cell(self, recipe: Recipe) -> int:
        return 200 + 8 * 16  # features are computed and averaged a few columns at a time

    def read(
        self, recipe: Recipe, scene: Scene, window: Window
    ) -> tuple[np.ndarray, Segments, Layers]:
        """Give a row of features for each segment with a cell in the window, and its layers."""
        padded = window.padded(self.halo(recipe, NO_SMOOTHING))
        layers, seeds = scene.read(padded), np.full(padded.shape, -1)
        if layers.valid[window.within(padded)].any():
            seeds = self.segmentation.seeds(layers, padded)
        segments = Segments.touching(window, seeds, padded, recipe.reach)
        around = layers.cropped(segments.window.within(padded))
        rows = np.zeros((segments.count, len(recipe.columns)), np.float32)
        if segments.count:
            rows.T[:] = [c for each in recipe.features for c in each.of_segments(around, segments)]
        return rows, segments, layers.cropped(window.within(padded))

    def classify_segments(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window, smoothing: Smoothing
    ) -> tuple[np.ndarray, Segments, Layers]:
        """Give probabilities as (classes, segments), right for those with a cell in the window."""
        padded = window.padded(self._margin(smoothing))
        rows, segments, layers = self.read(recipe, scene, padded)
        probabilities = np.zeros((len(recipe.classes), len(rows)), np.float32)
        if len(rows):
            probabilities[:] = run.rows(rows).T
            if smoothing:
                smoothed = smoothing(segments.painted(probabilities))
                probabilities[:] = [segments.mean(band) for band in smoothed]
        return probabilities, segments, layers.cropped(window.within(padded))

    def decide(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window, smoothing: Smoothing
    ) -> Decision:
        found, segments, layers = self.classify_segments(run, recipe, scene, window, smoothing)
        return Decision(segments.painted(found)[window.within(segments.window)], layers)

    def classify(
        self, run: GraphRunner, recipe: Recipe, scene: Scene, window: Window
    ) -> tuple[np.ndarray, Layers]:
        decision = self.decide(run, recipe, scene, window, NO_SMOOTHING)
        return decision.probabilities, decision.layers
