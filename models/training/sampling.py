"""Draw a capped number of labelled cells of each class, with their features, in one pass."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import partial

import numpy as np
import scipy

from ...core.engine import Job
from ...core.geometry import Window
from ...core.recipe import Recipe
from ...core.recipe.units import Pixel, Segment
from ...core.scene.labels import NONE
from ..options import MAX_SAMPLES
from .labelled_scene import LabelledScene

TILE = 256  # fixed, so that the sample does not depend on the tile size
# A segment takes a label that covers this share of it, or that has this share of its patch in it.
# So a small sample teaches all that it touches, and the slivers along a traced outline do not.
OF_SEGMENT, OF_PATCH = 0.4, 0.04


@dataclass(frozen=True)
class Samples:
    """Labelled cells or segments. Every array has an entry for each."""

    features: np.ndarray
    class_indices: np.ndarray
    rows: np.ndarray
    columns: np.ndarray
    polygons: np.ndarray  # -1 where labels are no separate samples
    lots: np.ndarray  # random numbers: the lowest of each class are kept
    cells: np.ndarray  # how many labelled cells each is

    def __getitem__(self, chosen: np.ndarray) -> Samples:
        return Samples(*(getattr(self, each.name)[chosen] for each in fields(self)))

    def __add__(self, other: Samples) -> Samples:
        names = [each.name for each in fields(self)]
        return Samples(*(np.concatenate([getattr(self, n), getattr(other, n)]) for n in names))


def draw_samples(
    labelled: LabelledScene, recipe: Recipe, job: Job, most: int | None = None
) -> tuple[LabelledScene, Samples, np.ndarray]:
    """Give the scene with only the classes that have cells, the samples, and the cell counts."""
    classes = len(labelled.labels.classes)
    each = max(1, (most or MAX_SAMPLES) // classes)
    draw, side = _from_cells, TILE
    if isinstance(recipe.unit, Segment):
        draw, side = _from_segments, 2 * TILE
    tiles = labelled.labels.region.tiles(-(-side // recipe.unit.step))
    bytes_each = 2**27 + sum(2 * len(base.graph) for base in labelled.bases)
    drawn = job.map(partial(draw, labelled, recipe, each, job.seed), tiles, bytes_each)
    kept, counts = next(drawn)
    for samples, found in drawn:
        if found.any():
            kept, counts = kept + samples, counts + found
        if len(kept.class_indices) > 2 * each * classes:
            kept = kept[lowest_lots(kept.class_indices, kept.lots, each)]
    kept = kept[lowest_lots(kept.class_indices, kept.lots, each)]
    renumbered = replace(kept, class_indices=(np.cumsum(counts > 0) - 1)[kept.class_indices])
    return labelled.with_present_classes(counts, job.feedback), renumbered, counts[counts > 0]


def _from_cells(
    labelled: LabelledScene, recipe: Recipe, each: int, seed: int, tile: Window
) -> tuple[Samples, np.ndarray]:
    """Give up to `each` samples of each class in a tile, and the classes' counts of cells."""
    class_indices, polygons = labelled.labels.read(tile)
    if (class_indices == NONE).all():
        return _nothing(labelled, recipe)
    features, layers = recipe.unit_as(Pixel).read(recipe, labelled.scene, tile)
    class_indices[~layers.measured] = NONE
    rows, columns = np.nonzero(class_indices != NONE)
    counts = np.bincount(class_indices[rows, columns], minlength=len(labelled.labels.classes))
    lots = np.random.default_rng([seed, tile.top, tile.left]).random(tile.shape)[rows, columns]
    chosen = lowest_lots(class_indices[rows, columns], lots, each)
    at = rows[chosen], columns[chosen]
    owners = np.full(len(chosen), NONE) if polygons is None else polygons[at]
    samples = Samples(
        features[at],
        class_indices[at],
        at[0] + tile.top,
        at[1] + tile.left,
        owners,
        lots[chosen],
        np.ones(len(chosen)),
    )
    return samples, counts


def _from_segments(
    labelled: LabelledScene, recipe: Recipe, each: int, seed: int, tile: Window
) -> tuple[Samples, np.ndarray]:
    """A segment has the class of most of its labelled cells, and lies at one of those."""
    labels, unit = labelled.labels, recipe.unit_as(Segment)
    if (labels.read(tile.padded(unit.span))[0] == NONE).all():
        return _nothing(labelled, recipe)
    features, segments, _ = unit.read(recipe, labelled.scene, tile)
    class_indices, polygons = labels.read(segments.window)
    owners = np.full(class_indices.shape, NONE) if polygons is None else polygons
    known = np.flatnonzero((class_indices != NONE) & (segments.numbers < segments.count))
    keys = segments.numbers.flat[known] * len(labels.classes) + class_indices.flat[known]
    keys, first, cells = np.unique(keys, return_index=True, return_counts=True)
    numbers, at = keys // len(labels.classes), known[first]
    order = np.lexsort((-cells, numbers))
    leading = order[np.diff(numbers[order], prepend=-1) > 0]
    patches = scipy.ndimage.label(class_indices != NONE)[0].ravel()
    enough = np.minimum(
        OF_SEGMENT * segments.sizes[numbers], OF_PATCH * np.bincount(patches)[patches[at]]
    )
    teaches = (cells >= enough) & segments.owned_by(tile, labels.region)[numbers]
    leading = leading[teaches[leading]]
    at, numbers, cells = at[leading], numbers[leading], cells[leading]
    rows, columns = np.divmod(at, segments.window.width)
    samples = Samples(
        features[numbers],
        class_indices.flat[at],
        rows + segments.window.top,
        columns + segments.window.left,
        owners.flat[at],
        np.random.default_rng([seed, tile.top, tile.left]).random(len(at)),
        cells,
    )
    counts = np.bincount(samples.class_indices, cells, len(labels.classes)).astype(int)
    return samples[lowest_lots(samples.class_indices, samples.lots, each)], counts


def _nothing(labelled: LabelledScene, recipe: Recipe) -> tuple[Samples, np.ndarray]:
    features = np.empty((0, len(recipe.columns)), np.float32)
    return Samples(features, *np.empty((6, 0), int)), np.zeros(len(labelled.labels.classes), int)


def lowest_lots(class_indices: np.ndarray, lots: np.ndarray, each: int) -> np.ndarray:
    """Give the positions of the `each` samples of each class whose lots, in [0, 1), are lowest."""
    order = np.argsort(class_indices + lots)
    rank = np.arange(len(order)) - np.searchsorted(class_indices[order], class_indices[order])
    return order[rank < each]
