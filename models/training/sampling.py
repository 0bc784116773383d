"""Draw a capped number of labelled cells of each class, with their features, in one pass."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import partial

import numpy as np
import scipy

from ...core.engine import Job
from ...core.geometry import Window
from ...core.recipe import Recipe
from ...core.scene.labels import NONE
from ..options import MAX_SAMPLES
from .labelled_scene import LabelledScene

TILE = 256  # fixed, so that the sample does not depend on the tile size
# A segment takes a label that covers this share of it, or that has this share of its patch in it.
# So a small sample teaches all that it touches, and the slivers along a traced outline do not.
OF_SEGMENT, OF_PATCH = 0.4, 0.04


@dataclass(frozen=True)
class Samples:
    features: np.ndarray
    places: np.ndarray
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
    """The scene with only the classes that have cells, their samples, and their cell counts."""
    classes = len(labelled.labels.classes)
    each = max(1, (most or MAX_SAMPLES) // classes)
    draw, side = (_from_segments, 2 * TILE) if recipe.segmentation else (_from_tile, TILE)
    tiles = labelled.labels.region.tiles(-(-side // recipe.step))
    drawn = job.map(partial(draw, labelled, recipe, each, job.seed), tiles, 2**27)
    kept, counts = next(drawn)
    for samples, found in drawn:
        if found.any():
            kept, counts = kept + samples, counts + found
        if len(kept.places) > 2 * each * classes:
            kept = kept[lowest_lots(kept.places, kept.lots, each)]
    kept = kept[lowest_lots(kept.places, kept.lots, each)]
    renumbered = replace(kept, places=(np.cumsum(counts > 0) - 1)[kept.places])
    return labelled.with_present_classes(counts, job.feedback), renumbered, counts[counts > 0]


def _from_tile(
    labelled: LabelledScene, recipe: Recipe, each: int, seed: int, tile: Window
) -> tuple[Samples, np.ndarray]:
    places, polygons = labelled.labels.read(tile)
    if (places == NONE).all():
        return _nothing(labelled, recipe)
    features, layers = recipe.blocks(labelled.scene, tile)
    places[~layers.measured] = NONE
    rows, columns = np.nonzero(places != NONE)
    counts = np.bincount(places[rows, columns], minlength=len(labelled.labels.classes))
    lots = np.random.default_rng([seed, tile.top, tile.left]).random(tile.shape)[rows, columns]
    chosen = lowest_lots(places[rows, columns], lots, each)
    at = rows[chosen], columns[chosen]
    owners = np.full(len(chosen), NONE) if polygons is None else polygons[at]
    samples = Samples(
        features[at],
        places[at],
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
    labels = labelled.labels
    if (labels.read(tile.padded(recipe.segment_span))[0] == NONE).all():
        return _nothing(labelled, recipe)
    features, segments, _ = recipe.compute_segments(labelled.scene, tile)
    places, polygons = labels.read(segments.window)
    owners = np.full(places.shape, NONE) if polygons is None else polygons
    known = np.flatnonzero((places != NONE) & (segments.numbers < segments.count))
    keys = segments.numbers.flat[known] * len(labels.classes) + places.flat[known]
    keys, first, cells = np.unique(keys, return_index=True, return_counts=True)
    numbers, at = keys // len(labels.classes), known[first]
    order = np.lexsort((-cells, numbers))
    leading = order[np.diff(numbers[order], prepend=-1) > 0]
    patches = scipy.ndimage.label(places != NONE)[0].ravel()
    enough = np.minimum(
        OF_SEGMENT * segments.sizes[numbers], OF_PATCH * np.bincount(patches)[patches[at]]
    )
    teaches = (cells >= enough) & segments.owned_by(tile, labels.region)[numbers]
    leading = leading[teaches[leading]]
    at, numbers, cells = at[leading], numbers[leading], cells[leading]
    rows, columns = np.divmod(at, segments.window.width)
    samples = Samples(
        features[numbers],
        places.flat[at],
        rows + segments.window.top,
        columns + segments.window.left,
        owners.flat[at],
        np.random.default_rng([seed, tile.top, tile.left]).random(len(at)),
        cells,
    )
    counts = np.bincount(samples.places, cells, len(labels.classes)).astype(int)
    return samples[lowest_lots(samples.places, samples.lots, each)], counts


def _nothing(labelled: LabelledScene, recipe: Recipe) -> tuple[Samples, np.ndarray]:
    features = np.empty((0, len(recipe.columns)), np.float32)
    return Samples(features, *np.empty((6, 0), int)), np.zeros(len(labelled.labels.classes), int)


def lowest_lots(places: np.ndarray, lots: np.ndarray, each: int) -> np.ndarray:
    order = np.argsort(places + lots)
    rank = np.arange(len(order)) - np.searchsorted(places[order], places[order])
    return order[rank < each]
