"""How each of a recipe's units is put to a model. All give probabilities for a window of cells."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import scipy

from ...core.errors import InputError
from ...core.geometry import Window
from ...core.recipe import Recipe
from ...core.scene import Layers, Scene
from ...core.segments.segmentation import Segments
from ..modelfile.session import Runner

Raw = tuple[np.ndarray, Layers]


@dataclass(frozen=True)
class Decision:
    probabilities: np.ndarray  # (classes, rows, columns)
    layers: Layers
    unsmoothed: np.ndarray | None = None


def _smoothed(probabilities: np.ndarray, recipe: Recipe) -> np.ndarray:
    """Cells whose probabilities are all 0 have no say."""
    total = probabilities
    for axis in (1, 2):
        total = scipy.ndimage.correlate1d(total, recipe.smoothing_weights, axis, mode="constant")
    return total / np.maximum(sum(total[1:], total[0]), 1e-30)


def _with_smoothing(
    classify: Callable[[Runner, Recipe, Scene, Window], Raw],
    run: Runner,
    recipe: Recipe,
    scene: Scene,
    window: Window,
) -> Decision:
    padded = window.padded(recipe.smoothing_reach)
    (raw, layers), inner = classify(run, recipe, scene, padded), window.within(padded)
    probabilities = _smoothed(raw * layers.valid, recipe) if recipe.smoothing else raw
    return Decision(probabilities[inner], layers.cropped(inner), raw[inner])


def _by_block(run: Runner, recipe: Recipe, scene: Scene, window: Window) -> Raw:
    """A pixel is a block of one cell. Patches overlap, so only a few are copied out at a time."""
    features, layers = recipe.blocks(scene, window)
    probabilities = np.zeros((len(recipe.classes), window.cells), np.float32)
    if layers.valid.all() and features.ndim == 3:
        probabilities[:] = run.rows(features.reshape(window.cells, -1)).T
    else:
        cells = np.flatnonzero(layers.valid)
        for some in (cells[start : start + run.batch] for start in range(0, len(cells), run.batch)):
            probabilities[:, some] = run.rows(features[np.divmod(some, window.width)]).T
    return probabilities.reshape(-1, *window.shape), layers


def _by_patch(run: Runner, recipe: Recipe, scene: Scene, window: Window) -> Raw:
    padded = window.snapped(recipe.stride).padded(recipe.context)
    features, layers = recipe.compute(scene, padded)
    inner = window.within(padded)
    if layers.valid[inner].any():
        return run(features[None])[0][inner], layers.cropped(inner)
    return np.zeros((len(recipe.classes), *window.shape), np.float32), layers.cropped(inner)


def _by_tile(run: Runner, recipe: Recipe, scene: Scene, window: Window) -> Raw:
    """For a foreign model of one size. Its tiles overlap, and lie on a lattice of their own."""
    covered = window.snapped(recipe.stride)
    padded = covered.padded(recipe.context)
    features, layers = recipe.compute(scene, padded)
    probabilities = np.zeros((len(recipe.classes), *covered.shape), np.float32)
    for tile in covered.tiles(recipe.stride):
        if layers.valid[(tile & window).within(padded)].any():
            given = tile.padded(recipe.context)
            shares = run.adapter.after(
                run(run.adapter.before(features[given.within(padded)])[None])[0]
            )
            if shares.shape != (len(recipe.classes), *given.shape):
                raise InputError("The model does not give a class to every cell of its input.")
            probabilities[tile.within(covered)] = shares[tile.within(given)]
    return probabilities[window.within(covered)], layers.cropped(window.within(padded))


def classified_segments(
    run: Runner, recipe: Recipe, scene: Scene, window: Window
) -> tuple[np.ndarray, Segments, Layers]:
    """Probabilities as (classes, segments), right for those with a cell in the window.

    Smoothing gives a segment's neighbours a say, and leaves it one class.
    """
    padded = window.padded(recipe.segment_span + recipe.smoothing_reach if recipe.smoothing else 0)
    rows, segments, layers = recipe.compute_segments(scene, padded)
    probabilities = np.zeros((len(recipe.classes), len(rows)), np.float32)
    if len(rows):
        probabilities[:] = run.rows(rows).T
    if len(rows) and recipe.smoothing:
        probabilities[:] = list(
            map(segments.mean, _smoothed(segments.painted(probabilities), recipe))
        )
    return probabilities, segments, layers.cropped(window.within(padded))


def _by_segment(run: Runner, recipe: Recipe, scene: Scene, window: Window) -> Decision:
    probabilities, segments, layers = classified_segments(run, recipe, scene, window)
    return Decision(segments.painted(probabilities)[window.within(segments.window)], layers)


UNITS: dict[str, Callable[[Runner, Recipe, Scene, Window], Decision]] = {
    "pixel": partial(_with_smoothing, _by_block),
    "block": partial(_with_smoothing, _by_block),
    "tile": partial(_with_smoothing, _by_tile),
    "segment": _by_segment,
    "patch": partial(_with_smoothing, _by_patch),
}
