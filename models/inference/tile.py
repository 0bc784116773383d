"""Apply a model to one tile."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...core.geometry import Grid, Window
from ...core.geometry.resample import resample, source_window
from ...core.recipe import Recipe
from ...core.scene import Layers, Scene
from ..modelfile.compatibility import unfamiliar_cells
from ..modelfile.session import Runner
from .units import UNITS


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

    def places(self) -> np.ndarray:
        """The place of the most probable class, and -1 for nodata."""
        places = most_probable(self.probabilities) if self.winners is None else self.winners
        if not self.valid.all():
            places[~self.valid] = -1
        return places


def most_probable(probabilities: np.ndarray) -> np.ndarray:
    """As `argmax` over the first axis, and several times as fast."""
    places, best = np.zeros(probabilities.shape[1:], np.int16), probabilities[0]
    for place, probability in enumerate(probabilities[1:], 1):
        np.maximum(places, (probability > best) * np.int16(place), out=places)
        best = np.maximum(best, probability)
    return places


@dataclass(frozen=True)
class Predictor:
    """A function from a window of the map's grid to its `Prediction`."""

    run: Runner
    recipe: Recipe
    scene: Scene
    grid: Grid
    outline: Scene | None = None  # on the map's grid, where the model decides on another

    def __call__(self, window: Window) -> Prediction:
        recipe = self.recipe
        own = source_window(self.scene.grid, self.grid, window) if self.outline else window
        decision = UNITS[recipe.unit](self.run, recipe, self.scene, own)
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
        return self._carried(prediction, layers, own, self.outline) if self.outline else prediction

    def _carried(
        self, prediction: Prediction, layers: Layers, own: Window, outline: Scene
    ) -> Prediction:
        """To the map's grid. Heights and the outline of nodata are the input's, not blurred."""
        window = prediction.window
        carry = partial(resample, source=self.scene.grid, held=own, target=self.grid, window=window)
        heights = [layers.surface, layers.surface - layers.above_ground] * bool(outline.heights)
        stack = np.stack([*prediction.probabilities, *heights])
        stack[:, ~layers.valid] = np.nan
        stack = carry(stack)
        valid, classes = ~np.isnan(stack[-1]), len(self.recipe.classes)
        prediction = replace(prediction, probabilities=stack[:classes], unsmoothed=None)
        if outline.heights is None:
            given = outline.read(window)
            return replace(
                prediction,
                surface=given.surface,
                above_ground=given.surface,
                valid=valid & given.valid,
            )
        surface = outline.heights.surface.read(self.grid, window)[0]
        measured = ~np.isnan(surface)
        surface = np.where(measured, surface, stack[-2])
        holes = carry(layers.roof_holes()[None].astype(np.float32), nearest=True)[0] > 0
        return replace(
            prediction,
            surface=surface,
            above_ground=surface - stack[-1],
            valid=valid & (measured | holes),
        )
