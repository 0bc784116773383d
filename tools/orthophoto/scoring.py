"""How a network does on the labelled tiles of one place."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from osgeo import gdal

from ...core.engine import Job
from ...core.raster import Raster
from ...core.scene import Image, Scene
from ...models.inference.opinions import NetworkLayer
from ...models.modelfile import Model
from . import labels
from .sheets import CELL, beside, tile_paths

MOST_TILES = 60


def predictions(
    model: Model, data: Path, place: str, job: Job
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield the probabilities (classes, rows, columns) and codes of tiles from all over a place."""
    tiles, run = tile_paths(data, place), model.runner(job, job.threads)
    for tile in tiles[:: -(-len(tiles) // MOST_TILES)]:
        image = Image.of([Raster.open(tile)]).picked([0, 1, 2])
        scene = Scene(None, (image,), (), image.grid.with_cell_size(CELL))
        found = NetworkLayer(run, model.recipe, scene).read(image.grid, image.grid.window)
        truth = gdal.Open(str(beside(tile, "label" if place == "flair" else "buildings")))
        yield found[: len(labels.BITS)], truth.ReadAsArray()


def building_f1(model: Model, data: Path, place: str, job: Job) -> float:
    """Give the F1 of the cells of buildings."""
    both = either = np.int64(0)
    for probabilities, codes in predictions(model, data, place, job):
        found, actual = probabilities.argmax(axis=0) == 0, codes == 1
        both += np.count_nonzero(found & actual)
        either += np.count_nonzero(found) + np.count_nonzero(actual)
    return float(2 * both / either)
