"""Draw a capped number of labelled cells of each class, with their features, in one pass."""

from __future__ import annotations

from dataclasses import dataclass, fields, replace
from functools import partial

import numpy as np

from ..core.engine import Job
from ..core.labels import NONE
from ..core.recipe import Recipe
from ..core.window import Window
from .options import MAX_SAMPLES
from .training import LabelledScene

TILE = 256  # fixed, so that the sample does not depend on the tile size


@dataclass(frozen=True)
class Samples:
    features: np.ndarray
    places: np.ndarray
    rows: np.ndarray
    columns: np.ndarray
    polygons: np.ndarray  # -1 where labels are no separate samples
    lots: np.ndarray  # random numbers: the lowest of each class are kept
    cells: np.ndarray  # how many labelled cells each is
    teaches: np.ndarray  # false for those that are only scored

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
    draw = partial(_from_tile, labelled, recipe, each, job.seed)
    drawn = job.map(draw, labelled.labels.region.tiles(TILE))
    kept, counts = next(drawn)
    for samples, found in drawn:
        if found.any():
            kept, counts = kept + samples, counts + found
        if len(kept.places) > 2 * each * classes:
            kept = kept[_lowest_lots(kept.places, kept.lots, each)]
    kept = kept[_lowest_lots(kept.places, kept.lots, each)]
    renumbered = replace(kept, places=(np.cumsum(counts > 0) - 1)[kept.places])
    return labelled.with_present_classes(counts, job.feedback), renumbered, counts[counts > 0]


def _from_tile(
    labelled: LabelledScene, recipe: Recipe, each: int, seed: int, tile: Window
) -> tuple[Samples, np.ndarray]:
    places, polygons = labelled.labels.read(tile)
    features = np.empty((len(recipe.columns), *tile.shape), np.float32)
    if (places != NONE).any():
        features, layers = recipe.compute(labelled.scene, tile)
        places[~layers.measured] = NONE
    rows, columns = np.nonzero(places != NONE)
    counts = np.bincount(places[rows, columns], minlength=len(labelled.labels.classes))
    lots = np.random.default_rng([seed, tile.top, tile.left]).random(tile.shape)[rows, columns]
    chosen = _lowest_lots(places[rows, columns], lots, each)
    at = rows[chosen], columns[chosen]
    owners = np.full(len(chosen), NONE) if polygons is None else polygons[at]
    samples = Samples(
        features[:, at[0], at[1]].T,
        places[at],
        at[0] + tile.top,
        at[1] + tile.left,
        owners,
        lots[chosen],
        np.ones(len(chosen)),
        np.ones(len(chosen), bool),
    )
    return samples, counts


def _lowest_lots(places: np.ndarray, lots: np.ndarray, each: int) -> np.ndarray:
    order = np.argsort(places + lots)
    rank = np.arange(len(order)) - np.searchsorted(places[order], places[order])
    return order[rank < each]
