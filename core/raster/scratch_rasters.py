"""Survey passes: rasters in the scratch folder, made on fixed tiles whatever the tile size."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ..engine import Job
from ..geometry import Grid, Window
from .geotiff import RasterWriter
from .reading import Raster

TILE_BYTES = 2**28

Solver = Callable[[np.ndarray], np.ndarray]


def to_scratch(
    function: Callable[[Window], np.ndarray],
    grid: Grid,
    tiles: Sequence[Window],
    job: Job,
    bands: int = 1,
    dtype: type = np.float32,
) -> Raster:
    """Make a raster of `function` over some tiles. The nodata between them is not stored."""
    job, path, region = replace(job, tile_size=None), job.scratch_path(".tif"), Window.around(tiles)
    names, nodata = [""] * bands, np.nan if dtype is np.float32 else 0
    writer = RasterWriter(
        path, grid, region, job, names=names, dtype=dtype, nodata=nodata, scratch=True
    )
    for tile, values in zip(tiles, job.spread(function, tiles, TILE_BYTES), strict=True):
        writer.write(tile, values)
    return writer.finish()


def solved_in_blocks(
    solve: Solver,
    source: Raster,
    grid: Grid,
    blocks: Sequence[Window],
    halo: int,
    job: Job,
    bands: int = 1,
) -> Raster:
    """Make a raster by a method that is not local, on blocks with a halo.

    `solve` turns the cells of a padded block of `source` into those of the result. It gets (bands,
    rows, columns), or (rows, columns) if there is one band.
    """
    return to_scratch(partial(_solved, solve, source, grid, halo, bands), grid, blocks, job, bands)


def _solved(
    solve: Solver, source: Raster, grid: Grid, halo: int, bands: int, block: Window
) -> np.ndarray:
    padded = block.padded(halo) & grid.window
    values = source.read(grid, padded)
    if np.isnan(values).all():
        return np.full((bands, *block.shape), np.nan, np.float32)
    return solve(values[0] if len(values) == 1 else values)[block.within(padded)]
