"""The raster of an image's textures."""

from functools import partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..features import Textures
from ..geometry import Extent, Window
from ..raster import RasterWriter
from ..scene import Inputs, Scene

TILE = 1024


def write_textures(
    inputs: Inputs, textures: Textures, path: Path, job: Job, extent: Extent | None = None
) -> None:
    """Write a named band for each measure of texture."""
    reading, mapping = job.stages({"Reading": 1, "Mapping": 19})
    grid, region = inputs.grid, inputs.grid.window_of(extent)
    scene = inputs.surveyed(grid, region, reading)
    writer = RasterWriter(path, grid, region, job, names=textures.measures)
    tiles = region.tiles(job.tile_side(TILE))
    bytes_each = tiles[0].cells * (64 + 12 * len(textures.measures))
    tiles = inputs.with_data(grid, tiles)
    results = mapping.spread(partial(_values, textures, scene), tiles, bytes_each)
    for tile, values in zip(tiles, results, strict=True):
        writer.write(tile, values)
    writer.close()


def _values(textures: Textures, scene: Scene, tile: Window) -> np.ndarray:
    """Compute (measures, *tile.shape), with NaN where an input has no data."""
    padded = tile.padded(textures.reach(scene.grid.cell_size))
    layers, inner = scene.read(padded), tile.within(padded)
    if not layers.valid.any():
        return np.full((len(textures.columns), *tile.shape), np.nan, np.float32)
    values = np.stack([column[inner] for column in textures.compute(layers)])
    if not layers.valid[inner].all():
        np.copyto(values, np.nan, where=~layers.valid[inner])
    return values
