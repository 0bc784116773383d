"""How each of a recipe's units is put to a model. All give probabilities for a window of cells."""

from collections.abc import Callable

import numpy as np

from ..core.recipe import Recipe
from ..core.scene import Layers, Scene
from ..core.window import Window
from .networks.runtime import Runner

Decision = tuple[np.ndarray, Layers]  # probabilities as (classes, rows, columns)


def _by_pixel(run: Runner, recipe: Recipe, scene: Scene, window: Window) -> Decision:
    features, layers = recipe.compute(scene, window)
    probabilities = np.zeros((len(recipe.classes), *window.shape), np.float32)
    if layers.valid.all():
        probabilities[:] = run.rows(features.reshape(len(features), -1).T).T.reshape(
            -1, *window.shape
        )
    elif layers.valid.any():
        probabilities[:, layers.valid] = run.rows(features[:, layers.valid].T).T
    return probabilities, layers


def _by_patch(run: Runner, recipe: Recipe, scene: Scene, window: Window) -> Decision:
    padded = window.snapped(recipe.stride).padded(recipe.context)
    features, layers = recipe.compute(scene, padded)
    inner = window.within(padded)
    if layers.valid[inner].any():
        return run(features[None])[0][inner], layers.cropped(inner)
    return np.zeros((len(recipe.classes), *window.shape), np.float32), layers.cropped(inner)


def _by_segment(run: Runner, recipe: Recipe, scene: Scene, window: Window) -> Decision:
    rows, segments, layers = recipe.compute_segments(scene, window)
    probabilities = run.rows(rows) if len(rows) else np.zeros((0, len(recipe.classes)), np.float32)
    return segments.painted(probabilities.T)[window.within(segments.window)], layers


UNITS: dict[str, Callable[[Runner, Recipe, Scene, Window], Decision]] = {
    "pixel": _by_pixel,
    "segment": _by_segment,
    "patch": _by_patch,
}
