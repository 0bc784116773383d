"""Squares in which a sample could be drawn, from a bounded sample of an image of any size."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import partial
from itertools import islice

import numpy as np

from ...core.engine import Job
from ...core.geometry import Window
from ...core.ops.filters import window_sum
from ...core.recipe import Recipe
from ...core.recipe.units import Pixel, Segment
from ...core.scene import Layers, Scene
from ...core.scene.labels import NONE
from ..modelfile import Model
from ..modelfile.session import Runner
from .labelled_scene import LabelledScene

WINDOWS, WINDOW_SIDE = 12, 192  # at most so many windows of about so many cells are looked at
ATTEMPTS = 256  # to find windows that hold data
SQUARE = 3.0  # m, the side of a sample
PARTS = 3  # to the side of a square, and only the middle cell of each part is classified
WIDEST_PART = 10  # cells
GAP = 2  # parts beyond the rim of a square that hold no label
# Multiples of these two spread evenly over a square, however many are taken (Roberts's R2).
STEPS = np.array([0.7548776662, 0.5698402910])


@dataclass(frozen=True)
class Candidates:
    """Squares that have data, and no label in or beside them. They overlap."""

    corners: np.ndarray  # (squares, 2): the row and column of the top left cell
    features: np.ndarray  # (squares, columns): the mean
    probabilities: np.ndarray  # (squares, classes): the mean
    patchiness: np.ndarray  # the spread of colour in and around each, as a share of its range

    def __getitem__(self, chosen: np.ndarray) -> Candidates:
        return Candidates(*(getattr(self, each.name)[chosen] for each in fields(self)))

    def __len__(self) -> int:
        return len(self.corners)


def square_side(cell_size: float) -> int:
    """Give the side of a square in cells: about 3 m, but from 3 to 30 cells."""
    return PARTS * int(np.clip(round(SQUARE / PARTS / cell_size), 1, WIDEST_PART))


def find_candidates(
    model: Model, labelled: LabelledScene, region: Window, job: Job
) -> Candidates | None:
    """Classify the squares of some windows of a region. Where there is no square, give None."""
    part = square_side(labelled.scene.grid.cell_size) // PARTS
    holding = filter(
        partial(_has_data, labelled.scene), _spread(region, WINDOW_SIDE // part * part)
    )
    windows = list(islice(holding, WINDOWS))
    look = partial(_in_window, Runner(model.graph, 1, model.batch), model.recipe, labelled, part)
    found = list(job.map(look, windows, 2**28))
    if not any(map(len, found)):
        return None
    names = [each.name for each in fields(Candidates)]
    return Candidates(*(np.concatenate([getattr(each, name) for each in found]) for name in names))


def _spread(region: Window, side: int) -> list[Window]:
    """Give tiles of the region, in an order of which every beginning is evenly spread."""
    counts = -(-np.array(region.shape) // side)
    places = ((0.5 + np.arange(ATTEMPTS)[:, None] * STEPS) % 1 * counts).astype(int) * side
    first = Window(0, 0, side, side).moved(region.top, region.left)
    return list(dict.fromkeys(first.moved(*place) & region for place in places.tolist()))


def _has_data(scene: Scene, window: Window) -> bool:
    """Judge by the middle row, which is far less to read."""
    row = window.top + window.height // 2
    return bool(scene.read(Window(row, window.left, row + 1, window.right)).valid.any())


def _in_window(
    run: Runner, recipe: Recipe, labelled: LabelledScene, part: int, window: Window
) -> Candidates:
    """Give the squares that start at every part of a window."""
    rows, columns = (-(-side // part) + PARTS + 1 for side in window.shape)
    covered = Window(0, 0, rows * part, columns * part).moved(window.top - part, window.left - part)
    features, layers = _features(recipe, labelled.scene, covered, part)
    probabilities = run.rows(features.reshape(-1, len(recipe.columns))).reshape(rows, columns, -1)

    def by_part(values: np.ndarray) -> np.ndarray:
        return values.reshape(len(values) // part, part, -1, part).mean(axis=(1, 3), dtype=float)

    def by_square(values: np.ndarray) -> np.ndarray:
        return window_sum(np.moveaxis(values[1:-1, 1:-1], 2, 0), PARTS) / PARTS**2

    # A rim of one part lies around each square: it must have data, and be as even as the square.
    usable = window_sum(by_part(~layers.measured), PARTS + 2) == 0
    is_labelled = labelled.labels.read(covered.padded(GAP * part))[0] != NONE
    usable &= window_sum(by_part(is_labelled), PARTS + 2 + 2 * GAP) == 0
    variance = np.zeros(usable.shape)
    for band in recipe.bands:
        colour = by_part(np.nan_to_num(layers.bands[band.key])) / (band.high - band.low or 1)
        mean, square = (
            window_sum(each, PARTS + 2) / (PARTS + 2) ** 2 for each in (colour, colour**2)
        )
        variance += (square - mean**2).clip(0) / len(recipe.bands)
    return Candidates(
        np.argwhere(usable) * part + [window.top, window.left],
        by_square(features)[:, usable].T,
        by_square(probabilities)[:, usable].T,
        np.sqrt(variance[usable]),
    )


def _features(recipe: Recipe, scene: Scene, window: Window, part: int) -> tuple[np.ndarray, Layers]:
    """Give the features at the middle of each part as (rows, columns, features), and the layers."""
    middles = slice(part // 2, None, part)
    if not isinstance(recipe.unit, Segment):
        features, layers = recipe.unit_as(Pixel).read(recipe, scene, window)
        return features[middles, middles], layers
    rows, segments, layers = recipe.unit.read(recipe, scene, window)
    numbers = segments.numbers[window.within(segments.window)][middles, middles]
    return np.pad(rows, [(0, 1), (0, 0)])[numbers], layers
