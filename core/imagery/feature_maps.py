"""The raster of one feature of an image."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..features import Feature
from ..geometry import Extent, Window
from ..raster import RasterWriter
from ..scene import Inputs, Scene

TILE = 1024


def write_feature(
    inputs: Inputs,
    feature: Feature,
    names: Sequence[str],
    path: Path,
    job: Job,
    extent: Extent | None = None,
) -> None:
    grid = inputs.grid
    region = grid.window_of(extent)
    scene = inputs.surveyed(grid, region, job.part(0, 0.05))
    writer, tiles = (
        RasterWriter(path, grid, region, job, names=names),
        region.tiles(job.tile_side(TILE)),
    )
    bytes_each, tiles = tiles[0].cells * (64 + 12 * len(names)), inputs.with_data(grid, tiles)
    results = job.part(0.05, 1).spread(partial(_values, feature, scene), tiles, bytes_each)
    for tile, values in zip(tiles, results, strict=True):
        writer.write(tile, values)
    writer.close()


def _values(feature: Feature, scene: Scene, tile: Window) -> np.ndarray:
    padded = tile.padded(feature.reach(scene.grid.cell_size))
    layers, inner = scene.read(padded), tile.within(padded)
    if not layers.valid.any():
        return np.full((len(feature.columns), *tile.shape), np.nan, np.float32)
    values = np.stack([column[inner] for column in feature.compute(layers)])
    if not layers.valid[inner].all():
        np.copyto(values, np.nan, where=~layers.valid[inner])
    return values
