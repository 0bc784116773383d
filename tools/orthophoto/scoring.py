"""How a network does on the labelled tiles of one place."""

from pathlib import Path

import numpy as np
from osgeo import gdal

from ...core.engine import Job
from ...core.raster import Raster
from ...core.scene import Image, Inputs
from ...models.inference.opinions import with_opinions
from ...models.modelfile import Model
from . import labels
from .sheets import beside, tile_paths

MOST_TILES = 60


def building_f1(model: Model, data: Path, place: str, job: Job) -> float:
    """Give the F1 of the cells of buildings, on tiles that are spread over a place."""
    tiles = tile_paths(data, place)
    both = either = np.int64(0)
    for tile in tiles[:: -(-len(tiles) // MOST_TILES)]:
        found = probabilities_of(model, tile, job).argmax(axis=0) == 0
        truth = gdal.Open(str(beside(tile, "label" if place == "flair" else "buildings")))
        actual = truth.ReadAsArray() == 1
        both += np.count_nonzero(found & actual)
        either += np.count_nonzero(found) + np.count_nonzero(actual)
    return float(2 * both / either)


def probabilities_of(model: Model, tile: Path, job: Job) -> np.ndarray:
    """Give the probabilities of a tile's own cells, as (classes, rows, columns)."""
    raster = Raster.open(tile)
    bands = ",".join(["red", "green", "blue", "nir"][: len(raster.bands)])
    inputs = Inputs.of(None, Image.of([raster], bands))
    scene = with_opinions(inputs.surveyed(inputs.grid, inputs.grid.window, job), [model], job)
    return scene.opinions[0].read(inputs.grid, inputs.grid.window)[: len(labels.BITS)]
