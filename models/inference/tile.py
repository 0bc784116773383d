"""Apply a model to one tile."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...core.geometry import Window
from ...core.geometry.resample import resample, source_window
from ...core.recipe import Recipe
from ...core.recipe.postprocessing import NO_SMOOTHING, Smoothing
from ...core.scene import Layers, Scene
from ..modelfile.compatibility import unfamiliar_cells
from ..modelfile.session import WALLS, Runner


@dataclass(frozen=True)
class Prediction:
    """One tile of the map."""

    window: Window
    probabilities: np.ndarray  # (classes, rows, columns), meaningful where `valid`
    surface: np.ndarray
    above_ground: np.ndarray
    valid: np.ndarray
    unfamiliar: float = 0.0  # share of the valid cells with imagery outside the trained range
    unsmoothed: np.ndarray | None = None
    winners: np.ndarray | None = None  # from a shortcut, which leaves out the probabilities
    walls: np.ndarray | None = None  # the probability of a party wall, if the model finds them

    def class_indices(self) -> np.ndarray:
        """Give the index of each cell's most probable class, and -1 for nodata."""
        indices = most_probable(self.probabilities) if self.winners is None else self.winners
        if not self.valid.all():
            indices[~self.valid] = -1
        return indices

    def probabilities_at(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Give the probabilities of some cells of the map's grid, as (cells, classes)."""
        return self.probabilities[:, rows - self.window.top, columns - self.window.left].T


def most_probable(probabilities: np.ndarray) -> np.ndarray:
    """Give the `argmax` over the first axis, several times as fast as NumPy does."""
    indices, best = np.zeros(probabilities.shape[1:], np.int16), probabilities[0]
    for class_index, probability in enumerate(probabilities[1:], 1):
        np.maximum(indices, (probability > best) * np.int16(class_index), out=indices)
        best = np.maximum(best, probability)
    return indices


@dataclass(frozen=True)
class Predictor:
    """A function from a window of the map's grid to its `Prediction`."""

    run: Runner
    recipe: Recipe
    scene: Scene
    smoothing: Smoothing = NO_SMOOTHING
    on_map: Scene | None = None  # the inputs on the map's grid, if `scene` is on another

    def __call__(self, window: Window) -> Prediction:
        recipe, on_map = self.recipe, self.on_map
        own = source_window(self.scene.grid, on_map.grid, window) if on_map else window
        decision = recipe.map_unit.decide(self.run, recipe, self.scene, own, self.smoothing)
        layers = decision.layers
        prediction = Prediction(
            window,
            decision.probabilities,
            layers.surface,
            layers.above_ground,
            layers.mapped,
            unfamiliar_cells(recipe, layers),
            decision.unsmoothed,
        )
        if on_map:
            prediction = self._resampled(prediction, layers, own, on_map)
        if WALLS not in self.run.outputs:
            return prediction
        planes, classes = prediction.probabilities, len(recipe.classes)
        # A tile with no data is not run, and so has no plane after its classes.
        walls = planes[classes] if len(planes) > classes else np.zeros_like(planes[0])
        return replace(prediction, probabilities=planes[:classes], walls=walls)

    def _resampled(
        self, prediction: Prediction, layers: Layers, own: Window, on_map: Scene
    ) -> Prediction:
        """Bring a prediction to the map's grid. Heights and nodata stay the input's, unblurred."""
        window, grid = prediction.window, on_map.grid
        to_map = partial(resample, source=self.scene.grid, held=own, target=grid, window=window)
        bands = list(prediction.probabilities)
        heights = None if self.recipe.on_image else on_map.heights
        if heights:
            bands += [layers.surface, layers.surface - layers.above_ground]
        stack = np.stack(bands)
        stack[:, ~layers.valid] = np.nan
        stack = to_map(stack)
        valid = ~np.isnan(stack[-1])
        if heights is None:
            given = on_map.read(window)
            surface, above_ground = given.surface, given.above_ground
            valid &= given.valid
        else:
            surface = heights.surface.read(grid, window)[0]
            measured = ~np.isnan(surface)
            surface = np.where(measured, surface, stack[-2])
            above_ground = surface - stack[-1]
            holes = to_map(layers.roof_holes()[None].astype(np.float32), nearest=True)[0] > 0
            valid &= measured | holes
        probabilities = stack[: len(prediction.probabilities)]
        return Prediction(
            window, probabilities, surface, above_ground, valid, prediction.unfamiliar
        )
